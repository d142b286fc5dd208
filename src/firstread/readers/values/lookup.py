"""Values that stand outside the clause: behind a defined term, or in a cover page's row."""

from collections.abc import Iterator

from firstread.contract.definitions.glossary import Definition, definitions, terms_used
from firstread.contract.figures import caps
from firstread.contract.figures.blanks import blank, chosen, placeholders
from firstread.contract.figures.figure import Cue, Figure
from firstread.contract.figures.periods import periods
from firstread.contract.nearby import line_at
from firstread.contract.parties.identify import parties
from firstread.domain.document import Document
from firstread.readers.values import reader
from firstread.readers.values.purposes import purpose
from firstread.readers.values.readings import READINGS, Reading

# A name that says that the term stands for a figure, unlike "Services" or "Confidential Information".
_STANDS_FOR = {
    "period": Cue(r"(?:period|term|notice|window|duration|days|date|deadline|time)s?$"),
    "money": Cue(r"(?:amount|cap|limit|sum|deposit|rent|salary|minimums?|threshold|ceiling)$"),
    "percent": Cue(r"(?:rate|percentage|uptime|availability|cap|level|increase|uplift|target|commitment)$"),
    "place": Cue(r"(?:law|state|jurisdiction|courts?|country|forum|venue|seat)$"),
}
_WHOLE_TERM = Cue(r"(?:initial |subscription |lease |renewal |agreement )?term$|subscription period|\w+ date$")
_TOO_GENERAL = Cue(
    r"(?:date|time|amount|rate|period|law|state|country|notice|day|limit|duration)s?$|(?:business|working) days?$"
)
_AS_LONG_AS = Cue(r"(?:equal (?:in \w+ )?to|same (?:length|duration) as|additional|successive) (?:the )?$")


def behind_terms(
    document: Document, start: int, end: int, clause_type: str, reading: Reading
) -> Iterator[tuple[int, Figure]]:
    text = document.text
    for at, after, entries in terms_used(document, start, end):
        name = entries[0].name
        own = reading.label and reading.label.at(name)
        if clause_type == "renewal_term" and not own and _AS_LONG_AS.before(text, at, 50):
            first = (
                f
                for entry in entries
                for f in _defined(document, entry, "expiration_date", READINGS["expiration_date"])
            )
            yield from ((1, figure) for figure in first if figure.kind in ("period", "blank"))
            continue
        if not own:
            if (
                _TOO_GENERAL.at(name)
                or _WHOLE_TERM.at(name)
                or not any(_STANDS_FOR[kind].within(name) for kind in reading.kinds if kind in _STANDS_FOR)
            ):
                continue
            if reading.about and not reading.about.within(text, start, end):
                continue
            if "period" in reading.kinds and not _serves(
                text, Figure("period", "", at, after), name, (start, end), reading
            ):
                continue
        for figure in (f for entry in entries for f in _defined(document, entry, clause_type, reading)):
            if clause_type == "liability_cap":
                a, b = next((a, b) for a, b in caps.parts(text, start, end) if at < b)
                scope = caps.scope(name, False) or caps.scope(text[a:b], a == start)
                figure = figure._replace(
                    scope=figure.scope or scope, protects=caps.protected(text, a, b, parties(document))
                )
            elif not figure.scope:
                used = reader.placed(
                    text, figure._replace(start=at, end=after), (start, end), clause_type, reading, parties(document)
                )
                figure = figure._replace(scope=used.scope, protects=used.protects)
            yield (0 if figure.kind != "blank" else 8), figure


def labelled(document: Document, clause_type: str, reading: Reading, rows_only: bool = False) -> list[Figure]:
    if not reading.label:
        return []
    entries = [entry for group in definitions(document).values() if reading.label.at(group[0].name) for entry in group]
    return [
        figure._replace(
            scope=figure.scope or (caps.scope(entry.name, False) if clause_type == "liability_cap" else None)
        )
        for entry in entries
        if not rows_only or (entry.style == "row" and line_at(document.text, entry.after)[1] - entry.after < 400)
        for figure in _defined(document, entry, clause_type, reading)
    ]


def _serves(text: str, use: Figure, name: str, sentence: tuple[int, int], reading: Reading) -> bool:
    """Whether a term such as "Notice Period" is used as the period that the clause's value is."""
    by_name = next((word for word in ("notice", "cure", "renewal") if word in name.lower()), None)
    if by_name:
        return by_name in reading.purposes or (by_name == "notice" and "deadline" in reading.purposes)
    return not reading.purposes or purpose(text, use, *sentence) in reading.purposes


def _defined(document: Document, definition: Definition, clause_type: str, reading: Reading) -> list[Figure]:
    text = document.text
    start, end = definition.meaning(text)
    if definition.style == "bracket":
        figures = reader.stated(text, start, end, clause_type, reading)
        figures = figures or [
            f for f in periods(text, start, end)[-1:] if "period" in reading.kinds and end - f.end < 12
        ]
        return [figure for figure in figures if figure.start == figures[-1].start or figure.among]
    figures = chosen(text, start, end, reader.stated(text, start, end, clause_type, reading))
    return figures or placeholders(text, start, end)[:1] or [blank(*definition.whole(text))] * (start == end)
