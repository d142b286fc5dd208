"""The parts of a contract that no rule looked at."""

from collections.abc import Iterator, Sequence

from firstread.domain.document import Document, Section
from firstread.domain.reviews.finding import Finding

SHORTEST_CLAUSE = 25  # characters; anything shorter is a bare heading


def unexamined(document: Document, findings: Sequence[Finding]) -> tuple[str, ...]:
    """The sections from which no finding quotes: a whole article where it can be, else its clauses."""
    quotes = [quote for finding in findings for quote in (*finding.quotes, *(each.quote for each in finding.related))]
    sections = [section for section in document.sections if section.label]
    if sections and not sections[0].number and any(section.number for section in sections):
        sections.pop(0)  # the title and the preamble

    def untouched(among: Sequence[Section]) -> Iterator[str]:
        for first, *under in _families(among):
            start, end = first.start, (under or [first])[-1].end
            if any(quote.start < end and start < quote.end for quote in quotes):
                yield from untouched([each for each in under if each.heading or not (each.number or "").endswith(")")])
            elif end - start > SHORTEST_CLAUSE + len(first.heading or ""):
                yield f"{first.label} {first.heading}" if first.number and first.heading else first.label or ""

    return tuple(dict.fromkeys(untouched(sections)))


def _families(sections: Sequence[Section]) -> list[list[Section]]:
    families: list[list[Section]] = []
    for section in sections:
        if families and section.level > families[-1][0].level and section.instrument == families[-1][0].instrument:
            families[-1].append(section)
        else:
            families.append([section])
    return families
