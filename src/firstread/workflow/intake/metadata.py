"""Deal context as people write it: object metadata, or a row of a spreadsheet."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from pydantic import ValidationError

from firstread.contract.parties.roles import slip_in
from firstread.domain.deal import DealContext
from firstread.domain.errors import Refused

FIELDS = {
    "party": "names",
    "side": "side",
    "playbook": "playbook",
    "type": "contract_type",
    "paper": "paper",
    "strictness": "strictness",
    "value": "value",
    "instructions": "instructions",
    "matter": "matter",
    "follows": "follows",
    "executed": "executed",
}
SYNONYMS = {
    "contract type": "type",
    "our side": "side",
    "our name": "party",
    "deal value": "value",
    "signed": "executed",
}
CURRENCY = r"(?!mil|mio|mln|mrd|bil|bln|tsd|lac)[a-z]{3}|[$€£¥₹]"  # "5 mio" is not five of something
SCALES = {"k": 10**3, "m": 10**6, "bn": 10**9}
ANY_CASE = {"side", "type", "paper", "strictness"}


def field(heading: str) -> str:
    name = re.sub(r"[\W_]+", " ", heading.lower()).strip()
    return SYNONYMS.get(name, name)


def context_from(written: Mapping[str, str]) -> DealContext:
    """Other keys are ignored: tools add metadata of their own."""
    values = {field(key): text.strip() for key, text in written.items() if field(key) in FIELDS and text.strip()}
    try:
        return DealContext.model_validate({FIELDS[key]: _parsed(key, text) for key, text in values.items()})
    except ValidationError as error:
        problem = error.errors()[0]
        key = next(key for key, name in FIELDS.items() if name == problem["loc"][0])
        raise Refused(f"The {key} {values[key]!r} can't be used: {problem['msg'].replace('Input', 'it')}.") from None


def typed(
    settings: Sequence[str],
    *,
    names: Sequence[str] = (),
    side: str | None = None,
    playbook: str | None = None,
    executed: bool = False,
) -> DealContext:
    """From a command's options. Here a key that isn't known is a slip, and is refused."""
    written = {key: text for key, _, text in (setting.partition("=") for setting in settings)}
    for key, text in written.items():
        if field(key) not in FIELDS or not text:
            raise Refused(f"Write --set KEY=VALUE, where KEY is one of: {', '.join(FIELDS)}.")
    named = DealContext(names=names_in(*names), playbook=playbook, executed=executed)
    return context_from(written | ({"side": side} if side else {})).overridden_by(named)


def names_in(*texts: str) -> tuple[str, ...]:
    return tuple(name.strip() for text in texts for name in text.split(";") if name.strip())


def from_uploader(metadata: Mapping[str, str]) -> DealContext:
    """Whoever can upload may describe the deal, but can't spare it a reviewer or retire another's review."""
    context = context_from(metadata).but(executed=False, follows=None)
    return context.but(from_uploader=context != DealContext())


def to_metadata(context: DealContext) -> dict[str, str]:
    given = context.model_dump(exclude_defaults=True)
    return {
        key: "; ".join(given[name]) if key == "party" else str(given[name])
        for key, name in FIELDS.items()
        if name in given
    }


def _parsed(key: str, text: str) -> Any:
    if key == "party":
        return names_in(text)
    if key == "value":
        return _amount(text)
    if key == "side" and (slip := slip_in(text)):
        raise Refused(slip)
    return text.lower().replace("license", "licence") if key in ANY_CASE else text


def _amount(text: str) -> str:
    """Thousands may be grouped by commas, points or spaces; "1.234" alone could be either, and is refused."""
    digits = re.sub(rf"^(?:{CURRENCY})|(?:{CURRENCY})$|[\s'’]", "", text, flags=re.IGNORECASE)
    if short := re.fullmatch(rf"(\d+(?:\.\d\d?)?)({'|'.join(SCALES)})", digits.lower()):
        return str(Decimal(short[1]) * SCALES[short[2]])
    number = re.fullmatch(r"(\d+|\d{1,3}(?:([,.])\d{2,3})*[,.]\d{3})(?:[,.](\d\d?))?", digits)
    if not number or re.fullmatch(r"\d{1,3}\.\d{3}", digits):
        raise Refused(f"The value {text!r} is not a plain amount: write it like 250000, 250k or 1.5m.")
    return f"{re.sub(r'[,.]', '', number[1])}.{number[3] or 0}"
