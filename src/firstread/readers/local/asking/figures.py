"""The figures in a passage that may answer a question, and which of them does."""

import re
from collections.abc import Sequence
from itertools import pairwise

from firstread.contract.figures import fees
from firstread.contract.figures.figure import Figure
from firstread.contract.figures.limits import in_words
from firstread.contract.figures.listing import figures_in
from firstread.contract.figures.numerals import DIGITS, WORDS
from firstread.contract.figures.places import narrowest, place
from firstread.domain.clause import Clause, Value, ValueKind
from firstread.domain.document import Quote
from firstread.readers.local.models.ranking import Query, Ranker
from firstread.readers.local.models.vectors import vectors
from firstread.readers.local.scores import Scores

MEASURES: tuple[ValueKind, ...] = ("money", "percent", "fee_multiple", "period", "date")
RUN_ON, MOST_RUN_ON = 600, 8  # characters and lines by which a passage that stops short is continued
SIDE_BY_SIDE, PLAINLY = 60, 0.2  # figures this near are given together; else one must lead by this much
AROUND = 60  # characters either side of a figure that say what it is the figure of

_COUNT = re.compile(
    rf"(?<![\w$€£.§(])(?<!section )(?<!clause )(?:(?:{WORDS})(?: \({DIGITS}\))?|{DIGITS}(?: million)?)"
    r"(?: (?!(?:of|or|and|to|in|the|per)\b)[a-z]{3,}){1,2}",
    re.IGNORECASE,
)


def passage(scores: Scores, at: int) -> Quote:
    """With what follows, if it breaks off: a definition's value on the next line, or the rows under "as follows:"."""
    quote, outline, text = scores.quote(at), scores.evidence.passages.outline, scores.document.text
    end = quote.end
    for following in (each for each in outline[at + 1 : at + 1 + MOST_RUN_ON] if each.end > end):
        opens = text[outline[at].end - 1] == ":"
        if text[end - 1] in '.;!?”")' or following.end - quote.end > RUN_ON or (end > quote.end and not opens):
            break
        if not opens and (following.is_heading or "\t" in quote.text):
            break
        end = following.end
    return scores.document.quote(quote.start, end)


def listed(scores: Scores, quote: Quote, kinds: Sequence[ValueKind], clause_type: str) -> list[Figure]:
    text = scores.document.text
    found = figures_in(text, quote.start, quote.end, kinds, clause_type)
    if "words" in kinds:
        found += [Figure("words", each[0], *each.span()) for each in _COUNT.finditer(text, quote.start, quote.end)]
    return narrowest(fees.formula(text, quote.start, quote.end, found))


def answering(
    scores: Scores, question: str, quote: Quote, kinds: Sequence[ValueKind], clause: Clause | None
) -> str | None:
    """The figure that the encoder marks as the clause's; or else the one that stands among the question's words."""
    text = scores.document.text
    marked = [
        each
        for each in (clause.values if clause else ())
        if quote.start <= each.quote.start < quote.end and each.kind != "blank" and each.kind in (kinds or [each.kind])
    ]
    found = listed(scores, quote, kinds, clause.type if clause else "")
    values = marked or [each.value(scores.document) for each in found if each.kind in _first_kinds(kinds, found)]
    values = [each for each in values if each.kind != "place" or place(each.text)]  # not "the State of the Plaintiff"
    if not values or not (kinds or question.casefold().startswith(("what", "which")) or "?" not in question):
        return None
    if len(limbs := [each for each in values if each.among]) > 1:
        return f"the {limbs[0].among} of {' and '.join(map(_in_words, limbs))}"
    return _among(text, question, sorted(values, key=lambda each: each.quote.start))


def _among(text: str, question: str, values: Sequence[Value]) -> str | None:
    """Where it isn't plain which one is meant, none is given alone."""
    first, last = values[0].quote, values[-1].quote
    if len({each.text for each in values}) == 1:
        return _in_words(values[0])
    if last.end - first.start <= SIDE_BY_SIDE:
        return " ".join(text[first.start : last.end].split())
    cuts = [0, *((one.quote.end + two.quote.start) // 2 for one, two in pairwise(values)), len(text)]
    around = [
        text[max(each.quote.start - AROUND, start) : min(each.quote.end + AROUND, end)]
        for each, (start, end) in zip(values, pairwise(cuts), strict=True)
    ]
    scores = Ranker(vectors(), around).match(Query.of(vectors(), question)).score
    second, best = scores.argsort()[-2:].tolist()
    return _in_words(values[best]) if scores[best] - scores[second] >= PLAINLY else None


def _first_kinds(kinds: Sequence[ValueKind], found: Sequence[Figure]) -> Sequence[ValueKind]:
    """ "How much" is answered by a length of time only where there is no sum."""
    return (
        [kind for kind in kinds if kind != "period"]
        if "money" in kinds and {f.kind for f in found} - {"period"}
        else kinds
    )


def _in_words(value: Value) -> str:
    """A period reads better in the contract's words than as "P90D"."""
    if value.kind in ("place", "date", "name", "fee_multiple") or (value.kind == "percent" and " a " in value.text):
        return in_words(value)
    return " ".join(value.quote.text.split())
