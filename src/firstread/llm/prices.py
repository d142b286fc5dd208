"""What a request may cost, and what it did cost."""

import json
import math

import genai_prices
from anthropic.types import Usage
from anthropic.types.message_create_params import MessageCreateParamsNonStreaming as Request

from firstread.llm.errors import Fault
from firstread.llm.ledger import PER_DOLLAR

_ADDED_BY_THE_API = 1_500  # tokens of its own instructions for tools and structured output


def worst_case(request: Request, *, batch: bool) -> int:
    """No token is shorter than a byte, a cache write is the dearest way to read, and `max_tokens` bounds the reply."""
    most = len(json.dumps(request, ensure_ascii=False).encode(errors="replace")) + _ADDED_BY_THE_API
    usage = Usage(input_tokens=0, cache_creation_input_tokens=most, output_tokens=request["max_tokens"])
    return cost(request["model"], usage, batch=batch)


def tokens_read(usage: Usage) -> int:
    return usage.input_tokens + (usage.cache_creation_input_tokens or 0) + (usage.cache_read_input_tokens or 0)


def cost(model: str, usage: Usage, *, batch: bool) -> int:
    tokens = genai_prices.Usage(
        input_tokens=tokens_read(usage),
        cache_write_tokens=usage.cache_creation_input_tokens or 0,
        cache_read_tokens=usage.cache_read_input_tokens or 0,
        output_tokens=usage.output_tokens,
    )
    try:
        price = genai_prices.calc_price(
            tokens,
            model,
            provider_id="aws" if "anthropic." in model else "anthropic",
            price_context={"processing": "batch"} if batch else None,
        )
    except LookupError:
        raise Fault(f"the price of {model} is not known, so its spending could not be capped") from None
    return math.ceil(price.total_price * PER_DOLLAR)
