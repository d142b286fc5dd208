"""Which words go when a provision is struck, and whether they can go without harm to the rest of the contract."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from firstread.contract.nearby import sentences_in
from firstread.documents.structure.sentences import outline
from firstread.domain.clause import OTHER_SIDE
from firstread.domain.document import Document, Quote, Section
from firstread.domain.spans import touches
from firstread.drafting.context import DraftingContext
from firstread.drafting.habits import habit, habits
from firstread.readers.catalogue.statements import statements

MOST_SENTENCES = 8
MOST_MODALS = 3  # a sentence with more does several things
LONGEST = 2500  # characters
NEAR = 2500  # characters
PROVIDES = 0.6  # the chance from which a sentence is taken to do something else as well

_MODAL = re.compile(r"\b(?:shall|will|may|must)\b", re.IGNORECASE)
_WHOLE = re.compile(r"[“\"]?[A-Z][^\t]*\.[”\")]?", re.DOTALL)
_LISTS = re.compile(r"\((?:b|ii|2)\) ")
_DEFINED = re.compile(r"\([^()]{0,40}[“\"]([^”\"]+?),?[”\"]|[“\"]([^”\"]+)[”\"] (?:shall )?means?\b")
_POINTS_ON = re.compile(r"\b(?:as follows|the following|(?:listed|set (?:out|forth)) below)\b[^:]*$")
_POINTS_BACK = re.compile(
    r"However|But\b|Provided|Such\b|These (?!Terms)|This (?!Agreement)|If (?:so|we do)\b"
    r"|[^.]{0,60}\b(?:foregoing|FOREGOING|such(?! as)|th(?:is|at) (?:right|case|event))\b"
    r"|THIS (?!AGREEMENT)|THESE (?!TERMS)|SUCH "
)


class Unit(NamedTuple):
    quote: Quote
    is_item: bool = False  # of a list whose other items stay


def struck(ctx: DraftingContext, clause_type: str, quotes: Sequence[Quote], *, reworded: bool) -> list[Unit] | None:
    """The passages, with all that only works them. None if any of them does other work too.

    `quotes` have the surest first. If it is `reworded`, our wording is to take the place of the first unit.
    """
    own, document = habit(clause_type), ctx.document
    units = [_unit(document, quote, one_list=own.one_list) for quote in operative_first(quotes)]
    if own.woven or not all(_stands_alone(ctx, clause_type, unit) for unit in units):
        return None
    homes = [document.section_at(unit.quote.start) for unit in units]
    if own.one_place and len({*homes, *_homes_of_the_rest(ctx, clause_type, quotes)}) > 1:
        return None
    for passage in (each for name in own.goes_with for each in ctx.stating(name)):
        unit = _unit(document, passage.quote, one_list=True)
        if document.section_at(unit.quote.start) in homes and _stands_alone(ctx, clause_type, unit):
            units.append(unit)
    for unit in islice(units, own.sequel and reworded, None):  # grows, as one sentence leans on the last
        for following in leaning_on(document, unit.quote):
            if not _stands_alone(ctx, clause_type, Unit(following)):
                return None
            units.append(Unit(following))
    distinct = [unit for at, unit in enumerate(units) if not touches(unit.quote, [u.quote for u in units[:at]])]
    if not 0 < len(distinct) <= MOST_SENTENCES:
        return None
    return [distinct[0], *sorted(distinct[1:], key=lambda unit: unit.quote.start)]


def _homes_of_the_rest(ctx: DraftingContext, clause_type: str, quotes: Sequence[Quote]) -> list[Section | None]:
    """Of all that provides the same, for the same side."""
    sides = {each.binds for each in ctx.fact(clause_type).passages if touches(each.quote, quotes)}
    return [ctx.document.section_at(each.quote.start) for each in ctx.stating(clause_type) if each.binds in sides]


def operative_first(quotes: Sequence[Quote]) -> list[Quote]:
    """A provision begins at the earliest sentence near its surest one. What follows only says how it works."""
    near = (quote for quote in quotes if abs(quote.start - quotes[0].start) < NEAR)
    return list(dict.fromkeys([*sorted(near, key=lambda quote: quote.start)[:1], *quotes]))


def whole_of(document: Document, quote: Quote) -> Quote:
    return _unit(document, quote, one_list=True).quote


def _unit(document: Document, quote: Quote, *, one_list: bool) -> Unit:
    """An item is quoted from the words that open its list. Either it goes alone, or the whole list goes."""
    every, last = outline(document), sentences_in(document, quote.start, quote.end)[-1:]
    if not last or last[0].lead_in is None:
        return Unit(_without_its_heading(document, quote))
    if not one_list:
        return Unit(document.quote(last[0].start, last[0].end), is_item=True)
    items = [each for each in every[last[0].lead_in :] if each.lead_in == last[0].lead_in]
    return Unit(document.quote(every[last[0].lead_in].start, items[-1].end))


def _without_its_heading(document: Document, quote: Quote) -> Quote:
    """A heading may be run into the first sentence: "Termination: We may…"."""
    home = document.section_at(quote.start)
    run_in = home and home.heading and re.match(rf"{re.escape(home.heading)}\W*[:.–—-]\s+(?=\S)", quote.text)
    return document.quote(quote.start + run_in.end(), quote.end) if run_in else quote


def _stands_alone(ctx: DraftingContext, clause_type: str, unit: Unit) -> bool:
    words, own = unit.quote.text, habit(clause_type)
    if not (unit.is_item or _WHOLE.fullmatch(words)) or len(words) > LONGEST or _POINTS_ON.search(words):
        return False
    if "\n" in words and ctx.document.text[unit.quote.end : unit.quote.end + 1] == " ":  # its last item goes on
        return False
    if not own.one_list and (_LISTS.search(words) or len(_MODAL.findall(words)) > MOST_MODALS):
        return False
    terms = (found[1] or found[2] for found in _DEFINED.finditer(words))
    if any(ctx.document.text.count(term) > words.count(term) for term in terms):
        return False
    theirs = ctx.we and OTHER_SIDE[ctx.we]
    for name, binds in _provisions(ctx, unit.quote):
        is_ours = theirs in binds and name in statements() and statements()[name].x
        if name == clause_type:  # a restriction on both sides can go, but not a right that we share, or their own duty
            if is_ours and (statements()[name].x == "favoured" or len(binds) == 1):
                return False
        elif name not in (*own.covers, *own.goes_with) and (is_ours or name in habits().essential):
            return False
    return True


def _provisions(ctx: DraftingContext, quote: Quote) -> Iterator[tuple[str, Sequence[str]]]:
    """What the words provide, and whom that binds."""
    for fact in ctx.facts.entries:
        for passage in fact.passages:
            if passage.chance > PROVIDES and quote.start < passage.quote.end <= quote.end:
                yield fact.subject, passage.binds


def leaning_on(document: Document, quote: Quote) -> list[Quote]:
    """The next sentence of the paragraph, if it would be left pointing at nothing."""
    following = sentences_in(document, quote.end, quote.end + 3)[:1]
    return [
        document.quote(each.start, each.end)
        for each in following
        if "\n" not in document.text[quote.end : each.start] and _POINTS_BACK.match(document.text, each.start, each.end)
    ]
