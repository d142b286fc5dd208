"""Each clause's values: from its quotes, behind the terms that they use, or on the cover page."""

from collections.abc import Mapping, Sequence

from firstread.contract.deadlines import dating
from firstread.contract.definitions.instruments import annexed
from firstread.contract.definitions.references import struck_out
from firstread.contract.figures.blanks import chosen, placeholders, unticked
from firstread.contract.figures.figure import Cue, Figure
from firstread.contract.nearby import sentences_in
from firstread.contract.parties.identify import parties
from firstread.domain.clause import Clause, ValueKind
from firstread.domain.document import Document
from firstread.readers.catalogue.clause_types import catalogue
from firstread.readers.values import reader
from firstread.readers.values.caveats import with_caveat
from firstread.readers.values.lookup import behind_terms, labelled
from firstread.readers.values.overlooked import elsewhere, if_hinted, if_plainly_stated
from firstread.readers.values.readings import CUSTOM, READINGS, Reading
from firstread.readers.values.reversals import negated_twice, undercut
from firstread.readers.values.standing import denies, for_the_wrong_side, hollow

KINDS: Mapping[str, tuple[ValueKind, ...]] = {name: reading.kinds for name, reading in READINGS.items()}

_SAME_AGAIN = Cue(
    r"(?:equal (?:in \w+ )?to|same (?:length|duration) as) the (?:initial|original)|\blike (?:term|period)"
    r"|of (?:equal|the same) (?:length|duration)"
)
_LAW = Cue(r"law|govern|constru")
_UNIT_NEXT = Cue(r"[\s)]{0,3}(?:business )?(?:day|month|year|hour|week|%)")
_SIGN_BEFORE = Cue(r"(?:[$€£]|\b(?:of|net|exceed|to|by|in|on|within|dated|until|is|be)) ?$")


def with_values(document: Document, clauses: Sequence[Clause]) -> tuple[Clause, ...]:
    """Also sets right a clause that is only a heading, or that says the opposite."""
    standing = [_as_it_stands(document, clause) for clause in clauses]
    return tuple(_with_values(document, clause, standing) for clause in standing)


def _as_it_stands(document: Document, clause: Clause) -> Clause:
    if clause.status == "absent" and clause.quotes and all(hollow(document, quote) for quote in clause.quotes):
        return clause.but(unsure=False, quotes=())
    if clause.status == "denied" and any(negated_twice(quote) for quote in clause.quotes):
        return clause.but(unsure=clause.unsure or clause.type == "ai_training")
    if clause.status != "found" or not clause.quotes:
        return clause
    quotes = tuple(quote for quote in clause.quotes if not hollow(document, quote))
    if not quotes:
        return clause.but(status="unread" if document.unread else "absent", quotes=())
    clause = clause.but(quotes=quotes, unsure=clause.unsure or any(struck_out(document, quote) for quote in quotes))
    if denies(document, clause, parties(document)):
        return clause.but(status="denied")
    meant = tuple(q for q in quotes if not for_the_wrong_side(document, q, clause.type, parties(document)))
    return clause.but(quotes=meant or quotes, unsure=clause.unsure or not meant or undercut(clause.type, quotes))


def _with_values(document: Document, clause: Clause, others: Sequence[Clause]) -> Clause:
    reading = READINGS.get(clause.type) or (None if clause.type in catalogue() else CUSTOM)
    if clause.status == "found" and (option := _not_chosen(document, clause)):
        return clause.but(values=(option.value(document),))
    if not reading or clause.status == "denied":
        return if_hinted(document, clause, others)
    if clause.status != "found":
        return if_plainly_stated(document, clause, reading, others)
    figures = _figures(document, clause, reading)
    unquoted = elsewhere(document, clause.type, reading, others) if all(figure.scope for figure in figures) else []
    figures = unquoted + figures
    if not figures and clause.type == "renewal_term" and any(_SAME_AGAIN.within(quote.text) for quote in clause.quotes):
        first = [other for other in others if other.type == "expiration_date" and other.status == "found"]
        figures = [f for other in first for f in _figures(document, other, READINGS[other.type]) if f.kind == "period"]
    distinct: dict[tuple[object, ...], Figure] = {}
    for figure in sorted(figures, key=lambda figure: figure.scope is not None):
        key, weighed = (figure.text, figure.scope, figure.protects), with_caveat(document.text, figure, clause.type)
        if key not in distinct or (weighed.caveat and not distinct[key].caveat):
            distinct[key] = weighed
    values = tuple(figure.value(document) for figure in distinct.values())
    only_venue = not any(_LAW.within(quote.text) for quote in clause.quotes)
    return clause.but(
        values=values, unsure=clause.unsure or (clause.type == "governing_law" and bool(only_venue or unquoted))
    )


def _not_chosen(document: Document, clause: Clause) -> Figure | None:
    """The unticked option, if the clause stands nowhere else."""
    options = []
    for quote in clause.quotes:
        around = [
            o
            for o in unticked(document.text, quote.start, quote.end)
            if o.start <= quote.start + 3 and o.end >= quote.end - 3
        ]
        if not around:
            return None
        options += around
    return options[0] if options else None


def _figures(document: Document, clause: Clause, reading: Reading) -> list[Figure]:
    text = document.text
    if clause.type == "parties":
        named = [(party.name, text.find(party.name)) for party in parties(document) if party.name]
        return [Figure("name", name, at, at + len(name)) for name, at in named if at >= 0]
    spans = [span for quote in clause.quotes for span in sentences_in(text, quote.start, quote.end)]
    found: reader.Ranked = []
    for start, end in spans:
        ranks = {
            figure: rank for rank, figure in reader.read(text, start, end, clause.type, reading, parties(document))
        }
        found += [(ranks.get(figure, 9), figure) for figure in chosen(text, start, end, list(ranks))]
        found += behind_terms(document, start, end, clause.type, reading)
    best = min((rank for rank, figure in found if not figure.scope), default=9)
    figures = [figure for rank, figure in found if rank == best or figure.scope]
    if clause.type == "agreement_date":
        made = next(filter(None, (dating.made_in(text, *span) for span in spans)), [])
        usual = dating.made_on(document)
        made = usual if usual and usual[0].start < dating.OPENING and (not made or usual[0].start < 1500) else made
        return made or figures[:1] or usual or _gaps(text, spans) or dating.defined_date(document, "Effective Date")
    if clause.type == "effective_date":
        return (
            dating.defined_date(document, "Effective Date")
            or figures
            or labelled(document, clause.type, reading)
            or _gaps(text, spans)
            or dating.made_on(document)
        )
    if clause.type == "termination_for_cause" and all(figure.scope == "non payment" for figure in figures):
        figures = [figure._replace(scope=None) for figure in figures]
    # A cover page states the deal's own figure, so it comes before the standard terms' default.
    rows = labelled(document, clause.type, reading, rows_only=True)
    rows = [row for row in rows if row.start not in {figure.start for figure in figures}]
    figures = [f for f in figures if f.protects or not any(g.start == f.start and g.protects for g in figures)]
    if clause.type == "expiration_date" and figures:
        # An order or a statement of work ends on its own date, which is not the agreement's.
        return [f for f in figures if not annexed(document, f.start)] or figures
    if any(not figure.scope for figure in figures):
        return [row for row in rows if row.kind != "blank"] + figures
    return (rows or _gaps(text, spans)) + figures


def _gaps(text: str, spans: Sequence[tuple[int, int]]) -> list[Figure]:
    """A placeholder where a figure belongs."""
    gaps = (gap for start, end in spans for gap in placeholders(text, start, end))
    return [gap for gap in gaps if _UNIT_NEXT.at(text, gap.end) or _SIGN_BEFORE.before(text, gap.start, 12)][:1]
