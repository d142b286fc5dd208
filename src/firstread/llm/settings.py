"""How to reach Claude. Light to import, so a command can check it before it starts any work."""

from typing import Literal

from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from firstread.domain.errors import Refused
from firstread.domain.ports import Home

PREFIX = "FIRSTREAD_CLAUDE_"

Phase = Literal["extract", "judge", "draft", "deep", "answer"]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    provider: Literal["anthropic", "bedrock"] = "anthropic"
    base_url: str | None = Field(default=None, pattern=r"^https?://")
    bedrock_geography: str = "us"  # the inference profile's prefix, which bounds where the text may travel
    extract_model: str = "claude-haiku-5-5"
    judge_model: str = "claude-haiku-5-5"
    draft_model: str = "claude-haiku-5-5"
    deep_model: str = "claude-sonnet-5-6"
    answer_model: str = "claude-haiku-5-5"
    parallelism: int = Field(default=4, ge=1, le=64)  # requests in flight for one review
    attempts: int = Field(default=4, ge=1, le=10)
    backoff: float = Field(default=1.0, ge=0)  # seconds before the second attempt; it doubles from there
    longest_timeout: float = Field(default=240.0, gt=0)

    def model_for(self, phase: Phase) -> str:
        name: str = getattr(self, f"{phase}_model")
        if self.provider == "bedrock" and name.startswith("claude-"):
            return f"{self.bedrock_geography}.anthropic.{name}"
        return name


def load() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        raise Refused(f"{PREFIX}{str(problem['loc'][0]).upper()} is not valid: {problem['msg']}.") from None


def check_ready(home: Home, *, batch: bool = False) -> None:
    """Raises Refused, in one sentence, if the Claude engine can't work here."""
    settings = load()
    if settings.provider == "bedrock":
        if batch:
            raise Refused("Bedrock has no Message Batches: run without batches, or use the Anthropic API.")
    elif not home.claude_key():
        raise Refused(
            "The Claude engine needs an API key: set ANTHROPIC_API_KEY (on AWS, put it in the stack's secret), "
            "or use --engine local."
        )
