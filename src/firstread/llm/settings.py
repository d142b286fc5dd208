"""How to reach a language model. Light to import, so a command can check it before it starts any work."""

import os
import re
from collections.abc import Mapping
from importlib.util import find_spec
from typing import Any, ClassVar, Literal, TypeVar, get_args

from pydantic import AliasChoices, Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from firstread.domain.deal import EngineName
from firstread.domain.errors import Refused
from firstread.domain.ports import Home

Phase = Literal["extract", "judge", "draft", "deep", "answer"]
PHASES: tuple[Phase, ...] = get_args(Phase)

# By the start of a region's name: the geography whose inference profiles can be called from it.
_GEOGRAPHIES: Mapping[str, tuple[str, ...]] = {
    "us-gov": ("us-gov-",),
    "us": ("us-",),
    "ca": ("ca-",),  # `us` can be called from Canada too, but takes the text out of the country
    "eu": ("eu-",),
    "jp": ("ap-northeast-1", "ap-northeast-3"),
    "au": ("ap-southeast-2", "ap-southeast-4"),
}
# Bedrock knows the older models by date and version alone.
_ON_BEDROCK: Mapping[str, str] = {
    "claude-haiku-4-5": "claude-haiku-4-5-20251001",
    "claude-sonnet-4-5": "claude-sonnet-4-5-20250929",
    "claude-opus-4-5": "claude-opus-4-5-20251101",
    "claude-opus-4-6": "claude-opus-4-6-v1",
}


class _Shared(BaseSettings):
    parallelism: int = Field(default=4, ge=1, le=64)  # requests in flight for one review
    attempts: int = Field(default=4, ge=1, le=10)
    backoff: float = Field(default=1.0, ge=0)  # seconds before the second attempt; it doubles from there
    longest_timeout: float = Field(default=240.0, gt=0)
    tokens_a_second: float = Field(default=50.0, gt=0)  # the slowest writing that is waited for
    longest_reply: int = Field(default=32_000, ge=16)  # tokens
    # Under the 100,000 tokens above which Claude's small model costs five times more.
    part_characters: int = Field(default=240_000, ge=1_000)


class ClaudeSettings(_Shared):
    model_config = SettingsConfigDict(
        env_prefix="FIRSTREAD_CLAUDE_", env_ignore_empty=True, frozen=True, validate_by_name=True
    )
    name: ClassVar[str] = "Claude"

    provider: Literal["anthropic", "bedrock"] = "anthropic"
    base_url: str | None = Field(default=None, pattern=r"^https?://")
    workspace_id: str | None = Field(
        default=None, validation_alias=AliasChoices("FIRSTREAD_CLAUDE_WORKSPACE_ID", "ANTHROPIC_WORKSPACE_ID")
    )
    bedrock_region: str | None = None
    bedrock_geography: str | None = None  # the inference profile's prefix, which bounds where the text may travel
    extract_model: str = "claude-haiku-5-5"
    judge_model: str = "claude-haiku-5-5"
    draft_model: str = "claude-haiku-5-5"
    deep_model: str = "claude-sonnet-5-6"
    answer_model: str = "claude-haiku-5-5"

    def model_for(self, phase: Phase) -> str:
        name: str = getattr(self, f"{phase}_model")
        if self.provider != "bedrock" or not name.startswith("claude-"):
            return name
        name = re.sub(r"-\d{8}$", r"\g<0>-v1:0", _ON_BEDROCK.get(name, name))
        return f"{self.bedrock_geography or self._geography()}.anthropic.{name}"

    def region(self) -> str:
        region = self.bedrock_region or os.environ.get("AWS_REGION")
        if not region:
            import boto3

            region = boto3.Session().region_name
        if not region:
            raise Refused("Bedrock needs a region: set AWS_REGION.")
        return region

    def _geography(self) -> str:
        """Never `global` unasked: that would let the text go anywhere."""
        region = self.region()
        for geography, starts in _GEOGRAPHIES.items():
            if region.startswith(starts):
                return geography
        raise Refused(
            f"No Bedrock geography is known for {region}: set FIRSTREAD_CLAUDE_BEDROCK_GEOGRAPHY (on AWS, the stack's "
            "BedrockGeography), to global if the text may be processed anywhere."
        )


class OpenAISettings(_Shared):
    model_config = SettingsConfigDict(env_prefix="FIRSTREAD_OPENAI_", env_ignore_empty=True, frozen=True)
    name: ClassVar[str] = "The language model"
    provider: ClassVar[Literal["openai"]] = "openai"

    base_url: str = Field(
        default="https://api.openai.com/v1", pattern=r"^https?://", validation_alias="OPENAI_BASE_URL"
    )
    limit_field: Literal["max_tokens", "max_completion_tokens"] | None = None  # by default, chosen by the host
    model: str = ""
    extract_model: str = ""
    judge_model: str = ""
    draft_model: str = ""
    deep_model: str = ""
    answer_model: str = ""

    def model_for(self, phase: Phase) -> str:
        if not (name := str(getattr(self, f"{phase}_model") or self.model)):
            raise Refused("The openai engine needs a model: set FIRSTREAD_OPENAI_MODEL.")
        return name


Settings = ClaudeSettings | OpenAISettings
_SettingsT = TypeVar("_SettingsT", bound=_Shared)


def load(home: Home, engine: EngineName) -> Settings:
    """On a stack, its own settings prevail over those of the terminal that it is used from."""
    if engine == "claude":
        return claude(home)
    if home.stack_settings is not None:
        raise Refused("The openai engine runs on one machine only: a stack's package has no room for its SDK.")
    if not find_spec("openai"):
        raise Refused("The openai engine needs its SDK: install firstread[openai].")
    return _validated(OpenAISettings)


def claude(home: Home) -> ClaudeSettings:
    return _validated(ClaudeSettings, **home.stack_settings or {})


def key_for(home: Home, settings: Settings) -> str | None:
    if settings.provider == "openai":
        return os.environ.get("OPENAI_API_KEY")
    return home.claude_key() if settings.provider == "anthropic" else None


def check_ready(home: Home, engine: EngineName, *, batch: bool = False) -> None:
    """Raises Refused, in one sentence, if this engine can't work here."""
    settings = load(home, engine)
    for phase in PHASES:
        settings.model_for(phase)
    if batch and settings.provider != "anthropic":
        who = "Bedrock" if settings.provider == "bedrock" else "The openai engine"
        raise Refused(f"{who} has no Message Batches: run without batches, or use the Anthropic API.")
    if settings.provider == "anthropic" and not key_for(home, settings):
        raise Refused(
            "The Claude engine needs an API key: set ANTHROPIC_API_KEY (on AWS, put it in the stack's secret), "
            "or use --engine local."
        )
    if settings.provider == "openai" and "base_url" not in settings.model_fields_set and not key_for(home, settings):
        raise Refused("The openai engine needs OPENAI_BASE_URL for a server of your own, or else OPENAI_API_KEY.")


def _validated(kind: type[_SettingsT], **given: Any) -> _SettingsT:
    try:
        return kind(**given)
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        variable = name if name.isupper() else kind.model_config["env_prefix"] + name.upper()
        raise Refused(f"{variable} is not valid: {problem['msg']}.") from None
