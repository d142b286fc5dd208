"""Whether sentences can be struck out, or replaced whole, without harm to the rest of the contract."""

import re
from collections.abc import Sequence

from firstread.domain.clause import Clause
from firstread.domain.document import Quote
from firstread.drafting.context import DraftingContext

MAX_SENTENCES = 3

# Restrictions that come bundled in one sentence, and go together.
_BUNDLED = {
    *("non_compete", "exclusivity", "competition_exception"),
    *("no_solicit_customers", "no_solicit_employees", "nda_no_solicit"),
}
# These are woven into definitions, assignment clauses and lists of defaults.
_WOVEN_IN = ("change_of_control", "uncapped_liability", "nda_marking_required", "nda_technical_only", "ip_assignment")
_MODAL = re.compile(r"\b(?:shall|will|may|must|agrees?|hereby|reserves?)\b", re.IGNORECASE)
_THE_DEAL_ITSELF = re.compile(
    r"\b(?:grant(?:s|ed)?|appoint(?:s|ed)?|licen[cs]es? to|engages|terminat(?:es?|ed))\b", re.I
)
_FORBIDS = re.compile(r"\b(?:not(?! unreasonably)|neither|no circumstances|no event|refrain|exclusively)\b", re.I)
_FORUM = re.compile(r"court|arbitra|venue|jurisdiction|jury", re.IGNORECASE)
_POINTS_BACK = re.compile(r"\b(?:such an?|the foregoing|as (?:described|set \w+) above)\b")
_DEFINES = re.compile(r"\((?:the |each,? an? |an? |collectively,? )*[“\"]|[”\"] (?:shall )?means?\b")
_LOOKS_BACK = re.compile(
    r" *(?:However|But|In addition|Provided|Such|These|This (?!Agreement)|[^.\n]{0,120}\b(?:foregoing|such|these)\b)"
)


def may_strike(ctx: DraftingContext, clause: Clause, quotes: Sequence[Quote]) -> bool:
    if clause.unsure or clause.type in _WOVEN_IN or not 0 < len(quotes) <= MAX_SENTENCES:
        return False
    if len(quotes) > 1 and not all(_MODAL.search(quote.text) for quote in quotes):
        return False  # one of them only explains
    return all(_stands_alone(ctx, clause.type, quote) and not _is_leaned_on(ctx, quote, quotes) for quote in quotes)


def _stands_alone(ctx: DraftingContext, clause_type: str, quote: Quote) -> bool:
    """A whole sentence that does nothing but this."""
    words, before = quote.text, ctx.document.text[max(quote.start - 20, 0) : quote.start]
    whole = re.match(r"[“\"]?[A-Z]", words) and re.search(r"\.[”\")]?$", words) and not re.search(r"[\t\n]", words)
    listed = re.search(r"(?:[:;]|; (?:and|or))\s*\S{0,6}\s*$", before)
    if not whole or listed or _DEFINES.search(words) or len(_MODAL.findall(words)) > 2:
        return False
    if _THE_DEAL_ITSELF.search(words) and "termination" not in clause_type:
        return False
    if _POINTS_BACK.search(words):
        return False  # the rest of the restriction is in the sentences before it
    if clause_type in _BUNDLED and (not _FORBIDS.search(words) or "provided that" in words):
        return False
    if clause_type == "governing_law" and _FORUM.search(words):
        return False
    kin = _BUNDLED if clause_type in _BUNDLED else {clause_type}
    others = (other for other in ctx.clauses if other.status == "found" and other.type not in kin)
    return not any(not other.unsure and other.quotes[:1] == (quote,) for other in others)


def _is_leaned_on(ctx: DraftingContext, quote: Quote, going: Sequence[Quote]) -> bool:
    """The next sentence would be left pointing at nothing."""
    goes_too = any(0 <= other.start - quote.end <= 2 for other in going)
    return not goes_too and bool(_LOOKS_BACK.match(ctx.document.text, quote.end))
