"""What a request may cost, and what it did cost. A model with no list price is counted in tokens instead."""

import math
from typing import Any

import genai_prices

from firstread.domain.chat import ChatRequest, Tokens
from firstread.llm.ledger import PER_DOLLAR, Charge
from firstread.llm.settings import OpenAISettings, Settings

_ADDED_BY_THE_API = 1_500  # tokens of its own instructions for tools and structured output


def worst_case(settings: Settings, request: ChatRequest, *, batch: bool) -> Charge:
    """No token is shorter than a byte, a cache write is the dearest way to read, and `max_tokens` bounds the reply."""
    most = len(request.model_dump_json().encode()) + _ADDED_BY_THE_API
    return cost(settings, request.model, Tokens(read=most, into_cache=most, written=request.max_tokens), batch=batch)


def cost(settings: Settings, model: str, tokens: Tokens, *, batch: bool) -> Charge:
    usage = genai_prices.Usage(
        input_tokens=tokens.read,
        cache_write_tokens=tokens.into_cache,
        cache_read_tokens=min(tokens.from_cache, tokens.read),
        output_tokens=tokens.written,
    )
    seller: dict[str, Any] = {"provider_id": "aws" if "anthropic." in model else "anthropic"}
    if isinstance(settings, OpenAISettings):
        seller = {"provider_api_url": settings.base_url}
    try:
        price = genai_prices.calc_price(
            usage, model, **seller, price_context={"processing": "batch"} if batch else None
        )
    except LookupError:
        return Charge(tokens=tokens.read + tokens.written)
    return Charge(amount=math.ceil(price.total_price * PER_DOLLAR))
