"""Every clause type in one contract, as `extract`, the register and search show it."""

from collections.abc import Sequence

import numpy as np

from firstread.contract.deadlines.dating import dated, made_on
from firstread.contract.definitions.instruments import annexed
from firstread.domain.clause import Clause, ClauseStatus, Value
from firstread.domain.document import Document, Quote, Span
from firstread.domain.facts import Fact
from firstread.domain.spans import touches
from firstread.readers.catalogue.clause_types import catalogue
from firstread.readers.catalogue.statements import reading_of
from firstread.readers.local.facts import fact
from firstread.readers.local.models.features import Floats
from firstread.readers.local.scores import Scores
from firstread.readers.local.topics import DENIES, SAYS, public_topic, topics
from firstread.readers.local.values import from_the_cover, values_at

FOUND = 0.45
# A missed clause costs more than a false alarm, so absence has to be much surer than presence.
SURELY_ABSENT, SURELY_THERE = 0.06, 0.66
MOST_QUOTES, NEAREST_QUOTES = 8, 3
QUOTED, NEARLY = 0.35, 0.35  # a sentence is quoted if it is this likely, or this nearly as likely as the best


def clauses(scores: Scores) -> tuple[Clause, ...]:
    return tuple(with_values(scores, _clause(scores, name)) for name in catalogue())


def clause_of(document: Document, found: Fact) -> Clause:
    """For a team's own type."""
    quotes = tuple(dict.fromkeys(each.quote for each in found.passages if each.chance >= NEARLY * found.chance))
    values = tuple(dict.fromkeys(value for each in found.passages if each.quote in quotes for value in each.values))
    clause = _weighed(document, found.subject, "found", found.chance, 0, quotes)
    return clause.but(values=values) if clause.status == "found" else clause


def with_values(scores: Scores, clause: Clause) -> Clause:
    if clause.status != "found" or not reading_of(clause.type).kinds:
        return clause
    distinct: dict[tuple[object, ...], Value] = {}
    for value in sorted(_values(scores, clause), key=lambda value: (value.scope is not None, value.kind == "blank")):
        if value.kind != "words" and value.text != "nothing":
            distinct.setdefault((value.text, value.scope, value.protects), value)
    return clause.but(values=tuple(distinct.values()))


def _clause(scores: Scores, name: str) -> Clause:
    """A type that lawyers have labelled is shown as they drew it, which for CUAD is wider than a playbook's."""
    own = [topics()[each] for each in reading_of(name).by]
    columns = [topics()[topic]] if (topic := public_topic(name)) else own
    deniable = own if topic and topic.startswith("cuad:") else columns
    said = float(scores.chances.contract[columns, SAYS].max())
    if name == "agreement_date" and said > SURELY_ABSENT and made_on(scores.document):  # a date in its usual place
        said = max(said, SURELY_THERE)
    denied = float(scores.chances.contract[deniable, DENIES].max(initial=0))
    if topic == name and denied > said:  # ContractNLI's lawyers gave one answer, so the two compete
        status, chance, rival, rows = "denied", denied, said, scores.chances.sentences[:, columns, DENIES]
    elif topic != name and said < FOUND <= denied:
        status, chance, rival, rows = "denied", denied * (1 - said), said, scores.chances.sentences[:, deniable, DENIES]
    else:
        status, chance, rival, rows = (
            "found",
            said,
            denied * (topic == name),
            scores.chances.sentences[:, columns, SAYS],
        )
    quotes = _quotes(scores, rows.max(axis=1, initial=0)) if chance + rival > SURELY_ABSENT else ()
    return _weighed(scores.document, name, "denied" if status == "denied" else "found", chance, rival, quotes)


def _weighed(
    document: Document, name: str, status: ClauseStatus, chance: float, rival: float, quotes: tuple[Quote, ...]
) -> Clause:
    """`chance` is that of `status`, and `rival` that of its opposite."""
    total = max(chance + rival, 1)
    chance, rival = chance / total, rival / total
    if quotes and chance >= FOUND * (1 - rival):
        return Clause(
            type=name, status=status, unsure=chance < SURELY_THERE, confidence=round(chance, 3), quotes=quotes
        )
    unsure = chance + rival > SURELY_ABSENT
    return Clause(
        type=name,
        status="unread" if document.unread else "absent",
        unsure=unsure or bool(document.unread),
        confidence=round(1 - chance - rival, 3),
        quotes=quotes[:NEAREST_QUOTES] if unsure else (),
    )


def _quotes(scores: Scores, chances: Floats) -> tuple[Quote, ...]:
    """The best sentence and those nearly as likely, best first. Items of one list make one quote."""
    ranked = np.argsort(-chances, kind="stable")[:MOST_QUOTES]
    kept: list[Quote] = []
    for row in (row for row in ranked if chances[row] >= min(QUOTED, NEARLY * chances[ranked[0]])):
        quote = scores.quote(int(scores.evidence.read[row]))
        if (at := next((n for n, other in enumerate(kept) if touches(quote, [other])), None)) is None:
            kept.append(quote)
        else:
            kept[at] = scores.document.quote(min(quote.start, kept[at].start), max(quote.end, kept[at].end))
    return tuple(kept)


def _values(scores: Scores, clause: Clause) -> Sequence[Value]:
    document, name = scores.document, clause.type
    if name == "parties":
        named = [(party.name, document.text.find(party.name)) for party in scores.parties if party.name]
        return [Value(kind="name", text=n, quote=document.quote(at, at + len(n))) for n, at in named if at >= 0]
    if name in ("agreement_date", "effective_date"):
        spans = [(quote.start, quote.end) for quote in clause.quotes]
        days = dated(document, spans, effective=name == "effective_date")
        return [day.value(document) for day in days] or from_the_cover(scores, name)
    stated = [p for p in fact(scores, name).passages if p.chance > QUOTED or touches(p.quote, clause.quotes)]
    stated.sort(key=lambda passage: not touches(passage.quote, clause.quotes[:1]))
    values = [value for passage in stated for value in passage.values]
    if not values:  # the clause was quoted on the word of another model
        statement, outline = next(iter(reading_of(name).by), name), scores.evidence.passages.outline
        inside = [at for at, s in enumerate(outline) if touches(Span(start=s.start, end=s.end), clause.quotes)]
        values = [value for at in inside for value in values_at(scores, at, name, statement, "customer")]
    if name == "liability_cap":
        higher = scores.evidence.read[scores.of(["super_cap"])[:, SAYS] > 0.5].tolist()
        special = (value for at in higher for value in values_at(scores, at, name, "super_cap", "customer"))
        values += [value.but(scope="special claims") for value in special]
    if name == "expiration_date":  # an order or a statement of work ends on its own date, which is not the agreement's
        values = [value for value in values if not annexed(document, value.quote.start)] or values
    return values or from_the_cover(scores, name)
