"""The provider that the settings name. Only its own SDK is loaded."""

from functools import lru_cache

from firstread.domain.ports import ChatModel
from firstread.llm.settings import OpenAISettings, Settings


@lru_cache(maxsize=4)
def connect(settings: Settings, key: str | None) -> ChatModel:
    if isinstance(settings, OpenAISettings):
        from firstread.llm.providers.completions import CompletionsModel

        return CompletionsModel(settings, key)
    from firstread.llm.providers.claude import ClaudeModel

    if settings.provider == "bedrock":
        return ClaudeModel.on_bedrock(settings)
    return ClaudeModel.on_anthropic(settings, key)
