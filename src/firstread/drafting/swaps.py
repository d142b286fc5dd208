"""The fewest words that bring a sentence to a position."""

import re
from collections.abc import Iterator, Sequence

from firstread.contract.figures.periods import periods
from firstread.contract.figures.restyling import restyle
from firstread.domain.clause import Clause, Value
from firstread.domain.document import Quote
from firstread.domain.reviews.edit import Splice
from firstread.domain.spans import quote_holding
from firstread.drafting.context import DraftingContext
from firstread.drafting.wording import place_name
from firstread.judging import figures
from firstread.judging.outcome import Outcome
from firstread.playbook import limits as bounds
from firstread.playbook.schema import Position

MAX_OTHER_USES = 4

_EXCLUSIVE = re.compile(r"\b(an )?(?:sole and )?(?<!non-)(?<!non )exclusive\b(?! of| remed| juris)")
_OF_A_RATE = re.compile(r"[^.;]{0,25}\b(?:of|above|over|plus) the [\w -]{0,30}(?:rate|index)", re.IGNORECASE)
_FIRST_TERM = re.compile(r"[^.;,()]{0,40}\([^()]{0,10}initial", re.IGNORECASE)
_FROM_A_MILESTONE = re.compile(r" (?:of|after|from|following) the (?!Invoice|Bill|Due|Deliv|Ship)(?:[A-Z]\w+ )+Date\b")
_OVER_TIME = re.compile(r"renew|annu|year|anniversar|\bterm\b|month|notice", re.IGNORECASE)
_AS_VENUE = re.compile(
    r"court|venue|locat|sitting|arbitra|office|forum|submit|brought|organi[sz]ed|incorporated", re.IGNORECASE
)
_BEFORE_PLACE = re.compile(
    r"(?:the )?(?:(?:State|Commonwealth|Province|(?:Federal )?Republic|Kingdom) of )?\Z", re.IGNORECASE
)
_AFTER_PLACE = re.compile(r",? (?:\(?U\.?S\.?A\b\.?\)?(?=[ ,])|USA\b|United States(?: of America)?|Canada|Australia)")


def swaps(ctx: DraftingContext, clause: Clause, position: Position, failed: Outcome) -> list[Splice] | None:
    """None where no swap of a few words would do."""
    if not failed.values:
        return None
    if failed.condition == "at_least" or failed.condition == "at_most":
        values = failed.values
        if not all(_is_only_this(ctx, clause, value) for value in values):
            return None
        limits = bounds.limits_of(getattr(position, failed.condition))
        repeats = [again for value in values for again in _repeats(ctx, clause, value)]
        splices = _figures((*values, *repeats), failed.condition, limits)
        return None if any(_has_a_twin(ctx, clause, value, splices or []) for value in values) else splices
    if failed.condition == "place" and position.one_of and clause.type == "governing_law":
        wrong = [value for value in failed.values if not figures.is_among(value, position.one_of)]
        return _all([splice for value in wrong for splice in _law(ctx, clause, value, position.one_of[0])])
    return None


def non_exclusive(quotes: Sequence[Quote]) -> list[Splice]:
    """An exclusive grant or appointment is kept, and made non-exclusive."""
    return [
        Splice(quote.start + found.start(), quote.start + found.end(), f"{'a ' * bool(found[1])}non-exclusive")
        for quote in quotes
        for found in _EXCLUSIVE.finditer(quote.text)
    ]


def _all(splices: list[Splice | None]) -> list[Splice] | None:
    return None if not splices or None in splices else [splice for splice in splices if splice]


def _repeats(ctx: DraftingContext, clause: Clause, value: Value) -> Iterator[Value]:
    """The same period again: "such five-year term". The clause would contradict itself if only one changed."""
    text = ctx.document.text
    # Another clause's figure is its own, unless that clause was read from this very figure too.
    rivals = (other for other in ctx.clauses if all(each.quote != value.quote for each in other.values))
    taken = [each.quote for other in (clause, *rivals) for each in other.values]

    def next_word(end: int) -> str:
        return "".join(re.findall(r"\w+", text[end : end + 30].lower())[:1]).removesuffix("s")

    for quote in clause.quotes if value.kind == "period" else ():
        for again in periods(text, quote.start, quote.end):
            if again.amount != value.amount or any(f.start < again.end and again.start < f.end for f in taken):
                continue
            points_back = text[: again.start].endswith(("such ", "said "))
            if points_back or next_word(again.end) == next_word(value.quote.end) not in ("", "of", "after"):
                yield again.value(ctx.document)


def _has_a_twin(ctx: DraftingContext, clause: Clause, value: Value, splices: list[Splice]) -> bool:
    """An equal period stays in the sentence, and nothing shows that it measures something else."""
    text = ctx.document.text
    others = [each.quote for other in ctx.clauses if other.type != clause.type for each in other.values]
    taken = [(splice.start, splice.end) for splice in splices] + [(quote.start, quote.end) for quote in others]
    return value.kind == "period" and any(
        again.amount == value.amount
        and not any(start < again.end and again.start < end for start, end in taken)
        and not _FIRST_TERM.match(text, again.end)
        for quote in clause.quotes
        if quote.start <= value.quote.start < quote.end
        for again in periods(text, quote.start, quote.end)
    )


def _is_only_this(ctx: DraftingContext, clause: Clause, value: Value) -> bool:
    """Not a share of another rate, the first term, a surcharge, a one-off payment, or a term used elsewhere."""
    text = ctx.document.text
    if value.kind == "percent" and _OF_A_RATE.match(text, value.quote.end):
        return False
    if clause.type == "payment_terms" and _FROM_A_MILESTONE.match(text, value.quote.end):
        return False
    if clause.type == "renewal_term" and _FIRST_TERM.match(text, value.quote.end):
        return False
    if home := quote_holding(value.quote, clause.quotes):
        return clause.type not in ("price_increase", "rent_increase") or bool(_OVER_TIME.search(home.text))
    term = re.search(r"[“\"]([^”\"]+)[”\"]", text[text.rfind("\n", 0, value.quote.start) + 1 : value.quote.start])
    return not term or text.count(term[1]) - sum(quote.text.count(term[1]) for quote in clause.quotes) <= MAX_OTHER_USES


def _figures(values: tuple[Value, ...], bound: bounds.Bound, limits: list[Value]) -> list[Splice] | None:
    splices: list[Splice | None] = []
    for value in values:
        limit = bounds.limit_for(value, limits)
        if limit and value.text.endswith("Y") and limit.amount and limit.amount % 360 == 0:
            limit = bounds.limit_of(f"{limit.amount / 360:g} years")  # keep the contract's unit
        if not bounds.is_within(value, bound, limits):
            words = restyle(value, limit) if limit else ""
            splices.append(Splice(value.quote.start, value.quote.end, words) if words else None)
    if values and values[0].among in (("greater", "sum") if bound == "at_least" else ("lesser",)):
        return [splice for splice in splices if splice][:1] or None  # one limb is enough
    return _all(splices)


def _law(ctx: DraftingContext, clause: Clause, value: Value, wanted: str) -> Iterator[Splice | None]:
    """Each mention of the place as a law. forum.py moves the courts."""
    text, name = ctx.document.text, place_name(wanted)
    home = quote_holding(value.quote, clause.quotes) or value.quote
    for mention in re.finditer(re.escape(value.quote.text), home.text):
        start, end = home.start + mention.start(), home.start + mention.end()
        lead = _BEFORE_PLACE.search(text, max(0, start - 30), start)
        before = text[max(0, start - 60) : lead.start() if lead else start]
        tail = _AFTER_PLACE.match(text, end)
        if lead and re.search(r"\blaws?(?: in force| in effect)? (?:of|in) \Z", before, re.IGNORECASE):
            yield Splice(lead.start(), tail.end() if tail else end, name.upper() if home.text.isupper() else name)
        elif re.match(r" (?:state )?laws?\b", text[end : end + 12], re.IGNORECASE):
            plain = name.removeprefix("the State of ")
            yield Splice(start, end, plain.upper() if home.text.isupper() else plain) if plain != name else None
        elif start == value.quote.start:  # alone in a cell of a cover page
            alone = lead and re.search(r"[\t\n:] *\Z", before)
            yield Splice(start, end, name.removeprefix("the State of ")) if alone else None
        elif not _AS_VENUE.search(home.text[: mention.end() + 12].rpartition("law")[2]):
            yield Splice(lead.start() if lead else start, end, name.upper() if home.text.isupper() else name)
