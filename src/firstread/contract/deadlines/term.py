"""When the first term starts and ends. The reader has found the sentences and marked their figures."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from firstread.contract.cue import Cue
from firstread.contract.deadlines import counting, dating
from firstread.contract.definitions.glossary import definitions
from firstread.contract.figures.dates import dates, spelt
from firstread.contract.figures.figure import Figure
from firstread.contract.figures.limits import in_words
from firstread.contract.nearby import sentence_at
from firstread.domain.clause import Clause, Value
from firstread.domain.document import Document, Span
from firstread.domain.portfolio.dates import Day, Source

SAME_CLAUSE = 1200  # characters
LATER = "Its term ends on the later of several events."

# What a period is counted from is the noun after its preposition.
_FROM = Cue(
    r"(?:(?: ?\([^()]{1,40}\))?,?(?: (?!and|with|unless|until)[\w-]+){0,3}? (?:from|after|following|subsequent to)"
    r"| of)(?: and (?:after|including))? "
)
_STARTING = Cue(
    r"\b(?:(?:commenc|begin|start)\w*|effective(?! date)|takes? effect) (?:on|upon|with|from|as of|as from|at)"
    r"(?: and (?:after|including|from))? |\b(?:commencing|beginning|starting) (?=\w+ \w+,? \d{4})"
)
_OPENS = Cue(r"\b(?:from|(?:commenc|begin|start)\w*(?: on| as of)?)(?: and (?:after|including))? (?:the )?$")
_OWN_START = Cue(
    r"(?:the )?(?:(?:execution|agreement|signing|signature) date|its date|date of its |date (?:hereof|of this|first"
    r"|above|written|set forth|set out|of (?:the )?(?:last )?(?:agreement|execution|sign)|signed|last)"
    r"|(?:such|that|this|said|same) date|this |(?:its )?(?:execution|signing|signature)|agreement)"
)
_NAMED_DATE = Cue(r"(?:[Tt]he )?[“\"]?((?:[A-Z][A-Za-z]+ ){1,3}(?:Date|DATE)|(?i:(?:effective|commencement) date))", 0)
_LATER_OF = Cue(r"\b(?:later|longer|last) (?:to occur )?of\b|whichever (?:\w+ ){1,2}(?:later|longer|last)")
_EVE = Cue(r"\b(?:prior to|before|preceding) (?:the )?$")
_CALENDAR_YEAR = Cue(r"\b(?:by|per|current|that) calendar year\b")
_A_UNIT = ("year", "month", "quarter")


def stated(clauses: Mapping[str, Clause], clause_type: str, *kinds: str) -> list[Value]:
    given = clauses[clause_type].values if clause_type in clauses else ()
    return [v for v in given if v.kind in kinds and not v.scope and (v.amount or 0) < counting.LONGEST_DAYS]


def source(document: Document, offset: int) -> Source:
    return Source.of(document.quote(*sentence_at(document, offset)))


def starts(document: Document, clauses: Mapping[str, Clause]) -> tuple[Day, ...]:
    if _is_an_event(document, "Effective Date"):
        return ()
    effective = stated(clauses, "effective_date", "date", "blank")
    effective = effective or [day.value(document) for day in dating.defined_date(document, "Effective Date")]
    basis = "The effective date." if effective else "The date of the agreement."
    return tuple(
        Day(on=date.fromisoformat(value.text), basis=basis, sources=(source(document, value.quote.start),))
        for value in effective or stated(clauses, "agreement_date", "date")
        if value.kind == "date"
    )


def lengths(document: Document, clauses: Mapping[str, Clause], renewal: Span | None) -> list[Value]:
    """The first term's. A figure that is also marked as a renewal's or a notice's counts only if there is no other."""
    marked = [v for v in stated(clauses, "expiration_date", "period") if (v.amount or 0) >= 1]
    marked = sorted((v for v in marked if not _defines_a_unit(document, v)), key=lambda value: value.quote.start)
    others = {v.quote.start for name in ("renewal_term", "renewal_notice") for v in stated(clauses, name, "period")}
    return _beside([value for value in marked if value.quote.start not in others] or marked[:1], renewal)


def ends(
    document: Document, clauses: Mapping[str, Clause], begins: Sequence[Day], renewal: Span | None
) -> tuple[tuple[Day, ...], str | None]:
    """The term's last day; and why not, if there is none or it is only the earliest that it can be."""
    periods = lengths(document, clauses, renewal)
    values = _beside([*_end_dates(document, clauses, periods, begins), *periods], renewal or _quote(clauses))
    if not values:
        days = tuple(_calendar_year(document, clauses, begins, renewal))
        return days, None if days else "The length of its term was not found, or is left blank."
    given = {
        day: Day(on=day, basis="The contract states it.", sources=(source(document, value.quote.start),))
        for value in values
        if value.kind == "date" and (day := date.fromisoformat(value.text))
    }
    counted = [end for value in values if value.kind == "period" for end in _counted(document, value, begins)]
    # A day or two apart is only a way of counting.
    found = given | {end.on: end for end in counted if all(abs(end.on - day).days > 2 for day in given)}
    sentences = (sentence_at(document, value.quote.start) for value in values)
    if later := next(filter(None, (_LATER_OF.within(document.text, *each) for each in sentences)), None):
        is_of_the_start = _STARTING.within(document.text, later.start() - 45, later.start())
        last = [found[max(found)]] if found and not is_of_the_start else []
        return tuple(day.but(basis=f"At the earliest. {day.basis} {LATER}") for day in last), LATER
    why = f"Its term of {in_words(values[0])} runs from a day that the contract does not give."
    return tuple(found[day] for day in sorted(found)), None if found else why


def _quote(clauses: Mapping[str, Clause]) -> Span | None:
    """The sentence likeliest to state the term."""
    return next(iter(clauses["expiration_date"].quotes), None) if "expiration_date" in clauses else None


def _beside(values: list[Value], clause: Span | None) -> list[Value]:
    """The term is the one in the renewal's or the term's own clause, and not a warranty's or an option's."""
    near = [value for value in values if clause and abs(value.quote.start - clause.start) < SAME_CLAUSE]
    return near or values


def _end_dates(
    document: Document, clauses: Mapping[str, Clause], periods: Sequence[Value], begins: Sequence[Day]
) -> list[Value]:
    text, marked = document.text, stated(clauses, "expiration_date", "date")
    quoted = [value.quote for value in periods] or filter(None, [_quote(clauses)])
    places = [sentence_at(document, each.start) for each in quoted]
    listed = [day.value(document) for place in places for day in dates(text, *place) if dating.ends_on(text, day.start)]
    after = [v for v in marked or listed if all(date.fromisoformat(v.text) > start.on for start in begins[:1])]
    after = [value for value in after if not _OPENS.before(text, value.quote.start)]
    return [value for value in after if dating.ends_on(text, value.quote.start)] or after


def _defines_a_unit(document: Document, value: Value) -> bool:
    """ "Contract Year" means twelve months, which is not how many of them the term has."""
    units = (entry for name, entries in definitions(document).items() if name[-1] in _A_UNIT for entry in entries)
    return any(start <= value.quote.start < end for start, end in (unit.meaning(document) for unit in units))


def _counted(document: Document, length: Value, begins: Sequence[Day]) -> Iterator[Day]:
    own, text = source(document, length.quote.start), document.text
    to_anniversary = "anniversary" in length.quote.text.lower() and not _EVE.before(text, length.quote.start)
    for start in _counted_from(document, length, own, begins):
        end = counting.shift(start.on, length.text) if to_anniversary else counting.last_day(start.on, length.text)
        basis = (
            f"{in_words(length).capitalize()} from {spelt(start.on)}{'' if to_anniversary else ', counting that day'}."
        )
        yield Day(on=end, basis=basis, sources=tuple(dict.fromkeys((own, *start.sources))))


def _counted_from(document: Document, length: Value, sentence: Span, begins: Sequence[Day]) -> Sequence[Day]:
    """A term that runs from a launch or a first order has no date."""
    text, after = document.text, length.quote.end
    cue = _FROM.at(text, after, sentence.end) or _STARTING.within(text, after, min(after + 70, sentence.end))
    cue = cue or _STARTING.within(text, sentence.start, sentence.end)
    if cue is None:
        return begins
    days: Sequence[Figure] = [day for day in dates(text, cue.end(), cue.end() + 70) if day.start - cue.end() < 12]
    if not days and (name := _NAMED_DATE.at(text, cue.end())):
        days = dating.defined_date(document, name[1])
        is_own = _OWN_START.at(name[1]) or name[1].lower().split() in (["effective", "date"], ["commencement", "date"])
        if not days and is_own and not _is_an_event(document, name[1]):
            return begins
    elif not days and _OWN_START.at(text, cue.end()):
        return begins
    return [
        Day(on=date.fromisoformat(day.text), basis="", sources=(source(document, day.start),))
        for day in days
        if day.kind == "date"
    ]


def _is_an_event(document: Document, name: str) -> bool:
    """The contract defines this day, and by something other than a date or its own signing."""
    defined = definitions(document).get(tuple(name.casefold().split()), ())
    return bool(defined) and not dating.defined_date(document, name) and not dating.is_signing(document, defined)


def _calendar_year(
    document: Document, clauses: Mapping[str, Clause], begins: Sequence[Day], renewal: Span | None
) -> Iterator[Day]:
    spans = filter(None, [_quote(clauses), renewal])
    if words := next(filter(None, (_CALENDAR_YEAR.within(document.text, s.start, s.end) for s in spans)), None):
        for start in begins:
            sources = tuple(dict.fromkeys((source(document, words.start()), *start.sources)))
            yield Day(on=date(start.on.year, 12, 31), basis="The end of its first calendar year.", sources=sources)
