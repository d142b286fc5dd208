"""The passages of one review that answer a search, read from its text."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import or_

from firstread.domain.document import Document, Span
from firstread.domain.portfolio.searching import Filters, Hit, Whose
from firstread.domain.reviews.review import Review
from firstread.readers.local.models.ranking import Ranker
from firstread.readers.local.models.vectors import vectors
from firstread.workflow.portfolio.index import cards
from firstread.workflow.portfolio.index.query import ANSWERS, SearchQuery
from firstread.workflow.portfolio.index.shards import IndexedClause

BY_MEANING, BY_WORDS = 6, 8  # how many passages each puts forward
RARE = 4.0
MOST, NEARLY = 3, 0.45  # a further passage is shown if it scores within this of the best
KNOWN, WRONG_SIDE = 0.05, 0.3  # what a clause of a known type gains; and loses if it is only the other side's right

_WHOSE: dict[int, Whose] = {cards.OURS: "ours", cards.THEIRS: "theirs", cards.OURS | cards.THEIRS: "both"}


def hits(
    review: Review,
    document: Document,
    passages: Sequence[Span],
    clauses: Sequence[IndexedClause],
    wanted: SearchQuery,
    by: Filters,
) -> tuple[float, list[Hit]]:
    """With the best one's score. `passages` are all that might answer, the likeliest first."""
    if by.are_on_clauses:
        own = list({each.span: each for each in reversed(clauses) if each.is_wanted}.values())[::-1]
        found: Sequence[tuple[Span, IndexedClause | None]] = [(each.span, each) for each in own]
    elif wanted.is_blank:  # filters alone ask for contracts, so each is shown by one passage
        telling = [
            (each.span, each) for each in clauses if each.type == ("expiration_date" if by.date == "end" else "parties")
        ]
        found = telling[:1] or [(span, None) for span in passages[:1]]
    else:
        found = [(span, _label(span, clauses, wanted)) for span in _worth_reading(document, passages, wanted)]
    kinds = [(each.span.start, each.span.end, each.type) for each in clauses]
    scores = wanted.scores([cards.with_heading(document, span, kinds) for span, _ in found]).tolist()
    answering = [
        (score + _bonus(clause, wanted), span, clause)
        for score, (span, clause) in zip(scores, found, strict=True)
        if score >= ANSWERS - 1e-6
    ]
    answering.sort(key=lambda each: -each[0])
    best = answering[0][0] if answering else 0
    shown = [(span, clause) for score, span, clause in answering[:MOST] if score >= best - NEARLY]
    marking = SearchQuery.of(by.value) if by.value and wanted.is_blank else wanted
    return best, [_hit(review, document, span, clause, marking) for span, clause in shown]


def _worth_reading(document: Document, passages: Sequence[Span], wanted: SearchQuery) -> Iterator[Span]:
    ordered = sorted(passages, key=lambda span: span.start)
    starts, counts = [span.start for span in ordered], dict.fromkeys(passages, 0)
    for place in wanted.places_in(document.text, RARE):
        if (at := bisect_right(starts, place) - 1) >= 0 and place < ordered[at].end:
            counts[ordered[at]] += 1
    by_words = (span for span in sorted(counts, key=lambda span: -counts[span]) if counts[span])
    yield from dict.fromkeys([*passages[:BY_MEANING], *islice(by_words, BY_WORDS)])


def _label(span: Span, clauses: Sequence[IndexedClause], wanted: SearchQuery) -> IndexedClause | None:
    """Of the clauses in a passage, the one whose type is nearest the query."""
    inside = [each for each in clauses if each.is_wanted and each.span.start < span.end and span.start < each.span.end]
    if len(inside) < 2:
        return next(iter(inside), None)
    best = inside[int(Ranker(vectors(), [each.type for each in inside]).match(wanted.query).score.argmax())]
    # One paragraph may give each side the right in a sentence of its own.
    return best._replace(flags=reduce(or_, (each.flags for each in inside if each.type == best.type)))


def _bonus(clause: IndexedClause | None, wanted: SearchQuery) -> float:
    if clause is None:
        return 0
    is_wrong = wanted.whose and (clause.flags & cards.DENIED or _whose(clause) not in (None, "both", wanted.whose))
    return KNOWN * (1 + bool(clause.value)) - WRONG_SIDE * bool(is_wrong)


def _whose(clause: IndexedClause) -> Whose | None:
    return None if clause.flags & cards.DENIED else _WHOSE.get(clause.flags & (cards.OURS | cards.THEIRS))


def _hit(review: Review, document: Document, span: Span, clause: IndexedClause | None, wanted: SearchQuery) -> Hit:
    quote, section = document.quote(span.start, span.end), document.section_at(span.end - 1)
    if section and span.start < section.start < span.start + cards.SHORT:  # the headings above it were joined to it
        quote = quote.but(section=document.quote(section.start, span.end).section)
    return Hit(
        type=clause.type if clause else None,
        value=clause.value if clause else None,
        value_in_words=clause.in_words if clause else None,
        whose=_whose(clause) if clause else None,
        denied=bool(clause and clause.flags & cards.DENIED),
        quote=quote,
        marks=wanted.marks(quote.text, quote.start),
        id=review.id,
        file=review.file,
        status=review.status,
        counterparties=review.counterparties,
    )
