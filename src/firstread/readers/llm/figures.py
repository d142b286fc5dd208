"""A model points at the words of a figure, and code reads its value."""

from collections.abc import Sequence

from firstread.contract.figures.blanks import chosen, gaps
from firstread.contract.figures.figure import Figure
from firstread.contract.figures.listing import figures_in
from firstread.contract.figures.places import narrowest
from firstread.domain.clause import Value
from firstread.domain.document import Document, Quote
from firstread.readers.catalogue.clause_types import built_in
from firstread.readers.catalogue.statements import reading_of
from firstread.readers.llm.replies import Limit
from firstread.readers.local.values import OF_A_CUSTOM_TYPE, OPEN


def values_of(
    document: Document, clause_type: str, pointed: Sequence[tuple[Quote, Quote]], limit: Limit
) -> tuple[Value, ...]:
    """`pointed` holds each figure's sentence and its words. Half a formula would mislead, so it is all or none."""
    kinds = reading_of(clause_type).kinds if clause_type in built_in() else OF_A_CUSTOM_TYPE
    if not kinds or not pointed:
        return ()
    text, found = document.text, list[Figure]()
    unread = Value(kind="words", text="a figure that is not a plain number", quote=pointed[0][1])
    for sentence, words in pointed:
        listed = figures_in(text, sentence.start, sentence.end, kinds, clause_type)
        picked = [figure for figure in listed if figure.start < words.end and words.start < figure.end]
        picked = chosen(text, sentence.start, sentence.end, picked) or gaps(text, [(words.start, words.end)])
        if not picked:
            return (unread,)
        found += picked
    found = narrowest(list(dict.fromkeys(found)))
    if limit == "open":
        found = [figure._replace(caveat=figure.caveat or OPEN) for figure in found]
    elif limit != "each":
        if len(found) < 2:
            return (unread,)
        found = [figure._replace(among=limit) for figure in found]
    return tuple(figure.value(document) for figure in found)
