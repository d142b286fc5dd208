"""Whether a term renews by itself and whose notice stops it are the reader's facts. Their figures are counted here."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from firstread.contract.cue import Cue
from firstread.contract.deadlines import counting, term
from firstread.contract.figures.dates import dates, days_of_the_year
from firstread.contract.figures.listing import figures_in
from firstread.contract.figures.periods import periods
from firstread.contract.nearby import sentence_at
from firstread.domain.clause import SIDES, Clause, Party, Side, Value
from firstread.domain.document import Document
from firstread.domain.facts import Fact, Passage
from firstread.domain.portfolio.dates import Day, RenewalNotice, Renews, Source

PLAINLY, SURELY, MAYBE = 0.9, 0.8, 0.3  # that it renews by itself
A_SURE_NOTICE = 0.5
A_NOTICE = 0.15  # beside a sure renewal, a passage need be no likelier to be its notice

# How many renewals there are is a matter of number: "one (1) additional term", "a further year", "terms".
_ONE = Cue(r"\b(?:one|1|a single)(?: \(1\))? (?:(?:additional|further|renewal|more|final) (?:\w+ ){0,3})?\(?$|\bonce\b")
_PLURAL = Cue(
    r"\b(?:successive|consecutive|each|every|any|subsequent|then[-\s]+(?:current|applicable|existing)|terms(?! (?:and"
    r"|of this|here))|periods|renewals|extensions|annual(?:ly)?|yearly|monthly|(?:year|month)[-\s]+to[-\s]+)"
)
_SAME_LENGTH = Cue(r"\b(?:same|like|equal|equivalent|similar) (?:in )?(?:duration|length|periods?|term\b)")
_EARLIEST = Cue(r"\b(?:(?:more|earlier|sooner|greater) than|at most|and) $")
_FORWARD = Cue(r"['’]?s? (?:after|following|from)\b")
_BEFORE = Cue(r"[^.;,]{0,40}?\b(?:before|prior to|in advance of|preceding) (?:each |any |the )?")


def renews(auto: Fact, notice: Fact) -> bool | None:
    """None where the reader is in doubt."""
    # An option to extend is worded much like a renewal, but nobody need give notice to stop it.
    enough = A_NOTICE if auto.chance >= PLAINLY else A_SURE_NOTICE
    is_borne_out = any(each.chance >= enough for each in notice.passages) or any(
        each.chance >= PLAINLY for each in auto.passages
    )
    if auto.chance >= SURELY and auto.denied < 0.5 and is_borne_out:
        return True
    is_denied = auto.denied > auto.chance + 0.2
    return False if is_denied or (auto.chance < MAYBE and notice.chance < SURELY) else None


def length(document: Document, clauses: Mapping[str, Clause], auto: Fact, firsts: Sequence[Value]) -> Value | None:
    """Of each renewal: not the first term's figure, which the same sentence often gives or repeats."""
    text, at = document.text, [passage.quote for passage in auto.passages[:1]]
    marked = [v for v in term.stated(clauses, "renewal_term", "period") if (v.amount or 0) >= 1 and not v.caveat]
    marked = [v for v in marked if any(q.start <= v.quote.start < q.end for q in at)] or marked
    others = [value for value in marked if all(value.quote.start != first.quote.start for first in firsts)]
    if others:
        return min(others, key=lambda value: value.quote.start)
    # A clause lists a length once, though its sentence may give it for the first term and again for the renewal.
    again = (
        each
        for v in marked
        for q in at
        for each in periods(text, max(v.quote.end, q.start), q.end)
        if each.amount == v.amount
    )
    if repeated := next(again, None):
        return repeated.value(document)
    if firsts and any(_SAME_LENGTH.within(text, quote.start, quote.end) for quote in at):
        return firsts[0]
    # Where one figure is marked as both, "for a year, and then it renews", a renewal is as long as the term.
    is_endless = any(figures_in(text, quote.start, quote.end, ["unlimited"], "renewal_term") for quote in at)
    return marked[0] if marked and not is_endless else None


def how_often(document: Document, renewal: Value | None, auto: Fact, firsts: Sequence[Value]) -> Renews:
    if renewal is None or any(renewal.quote == first.quote for first in firsts):
        return "always"
    text, quote = document.text, renewal.quote
    start, end = sentence_at(document, quote.start)
    counted = _ONE.before(text, quote.start, 50)
    if counted and not _PLURAL.within(text, quote.end, quote.end + 12):
        return "once"
    spans = [(start, end), *((each.quote.start, each.quote.end) for each in auto.passages[:1])]
    return "always" if any(_PLURAL.within(text, *span) for span in spans) else "once_or_more"


def notices(
    document: Document, fact: Fact, auto: Fact, ends: Sequence[Day], parties: Sequence[Party], we: Side | None
) -> tuple[RenewalNotice, ...]:
    def is_beside_the_renewal(passage: Passage) -> bool:
        return any(abs(passage.quote.start - each.quote.start) < term.SAME_CLAUSE for each in auto.passages[:1])

    credible = (each for each in fact.passages if each.chance >= A_SURE_NOTICE or is_beside_the_renewal(each))
    stating = [(each, found) for each in credible if (found := list(_stated(document, each, ends)))]
    likeliest = max((passage.chance for passage, _ in stating), default=0)
    return tuple(
        notice.but(party=party_on(passage.binds, parties), theirs=bool(we) and we not in (passage.binds or SIDES))
        for passage, found in stating
        if passage.chance >= max(A_NOTICE, likeliest / 2)
        for notice in found
    )


def party_on(sides: Sequence[Side], parties: Sequence[Party]) -> str | None:
    if len(sides) != 1:
        return None
    return next((party.label for party in parties if party.side == sides[0]), f"the {sides[0]}")


def _stated(document: Document, passage: Passage, ends: Sequence[Day]) -> Iterator[RenewalNotice]:
    text, quote = document.text, passage.quote
    sources = (Source.of(quote),)
    marked = [v for v in passage.values if v.kind == "period" and 0 < (v.amount or 0) < counting.LONGEST_DAYS]
    marked = [value for value in marked if not value.caveat] or marked
    if len(marked) > 1:  # a window's far edge is the first day for notice, and not the last
        nearest = min(marked, key=lambda value: value.amount or 0)
        marked = [v for v in marked if v is nearest or not _EARLIEST.before(text, v.quote.start)]
    yearly = [day for day in days_of_the_year(text, quote.start, quote.end) if not _is_an_edge(day[0], ends)]
    for value in marked:
        if not _FORWARD.at(text, value.quote.end) and not _counts_from_another_day(text, value, ends):
            yield RenewalNotice(period=value.text, clear="clear" in value.quote.text.lower(), sources=sources)
    if not marked and passage.chance >= A_SURE_NOTICE:
        yield from (RenewalNotice(yearly=day, sources=sources) for day, _ in yearly)
        for day in (date.fromisoformat(each.text) for each in dates(text, quote.start, quote.end)):
            if any(0 < (end.on - day).days < 366 for end in ends) and not _is_an_edge((day.month, day.day), ends):
                yield RenewalNotice(on=day, sources=sources)


def _is_an_edge(yearly: tuple[int, int], ends: Sequence[Day]) -> bool:
    """The day on which each term ends or begins."""
    edges = (end.on + counting.DAY * n for end in ends for n in (0, 1, 2))
    return any(yearly == (edge.month, edge.day) for edge in edges)


def _counts_from_another_day(text: str, period: Value, ends: Sequence[Day]) -> bool:
    if not (before := _BEFORE.at(text, period.quote.end)):
        return False
    at = before.end()
    named = [day for day, start in days_of_the_year(text, at, at + 30) if start == at]
    named += [(int(day.text[5:7]), int(day.text[8:])) for day in dates(text, at, at + 30) if day.start == at]
    return any(not _is_an_edge(day, ends) for day in named)
