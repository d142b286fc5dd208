"""The sentences that may answer a question, each with its signs."""

from collections.abc import Sequence

from firstread.domain.clause import Clause, ValueKind
from firstread.readers.catalogue.statements import reading_of
from firstread.readers.local.asking import figures
from firstread.readers.local.models.vectors import terms, vectors
from firstread.readers.local.scores import Scores
from firstread.readers.local.signs import Search, Sentence, Signs, Subject
from firstread.readers.local.topics import SAYS

READ, READ_CLOSELY = 6, 2
LOOKED_AT = 16  # of which those with the right kind of figure are read first
WITH_FIGURE = 4  # the places that one moves up
TYPED = 0.4  # the chance from which a question is taken to be about a clause type


def for_yes_or_no(scores: Scores, subject: Subject) -> tuple[list[Sentence], Signs]:
    search = Search(scores, subject)
    best = search.likeliest(READ)
    return [search.sentence(at, closely=rank < READ_CLOSELY) for rank, at in enumerate(best)], search.silence()


def for_a_value(
    scores: Scores, subject: Subject, kinds: Sequence[ValueKind], clause: Clause | None
) -> tuple[list[Sentence], Signs]:
    search, kind = Search(scores, subject), type_of(subject)
    stated, asked = clause.values[:1] if clause else (), vectors().of([terms(subject.wordings[0])])[0]
    extra: dict[int, Signs] = {}
    for at in search.likeliest(LOOKED_AT):
        quote, heading = figures.passage(scores, at), scores.evidence.passages.context(at).partition(" | ")[0]
        extra[at] = {
            "kind": bool(figures.listed(scores, quote, kinds, kind)),
            "figure": bool(figures.listed(scores, quote, figures.MEASURES, kind)),
            "value": subject.types.get(kind, 0) * any(quote.start <= each.quote.start < quote.end for each in stated),
            "heading": float(vectors().of([terms(heading)])[0] @ asked),
            "brief": len(scores.evidence.passages.sentence(at)) < 60,
        }
    order = {at: rank - WITH_FIGURE * (own["kind"] + 2 * own["value"]) for rank, (at, own) in enumerate(extra.items())}
    read = [search.sentence(at) for at in sorted(order, key=order.__getitem__)[: READ + 2]]
    return [each._replace(signs=each.signs | extra[each.at]) for each in read], search.silence() | {"kind": bool(kinds)}


def look_alikes(scores: Scores, subject: Subject) -> set[int]:
    """The sentences that lawyers file under the question's type, but that don't provide it: a waiver is no cap."""
    reading = reading_of(type_of(subject))
    if not reading.wider:
        return set()
    alike = scores.of(reading.wider)[:, SAYS] > 3 * scores.of(reading.by)[:, SAYS].clip(min=0.1)
    return set(scores.evidence.read[alike].tolist())


def type_of(subject: Subject) -> str:
    return next((name for name, chance in subject.types.items() if chance >= TYPED), "")
