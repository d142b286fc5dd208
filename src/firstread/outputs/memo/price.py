"""Where a contract states its price. No clause type reads one, so it is quoted and never worked out."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from firstread.contract.figures.figure import Figure
from firstread.contract.figures.money import sums
from firstread.contract.nearby import sentence_at
from firstread.domain.clause import Clause
from firstread.domain.document import Document, Quote, Section, Span
from firstread.domain.spans import touches
from firstread.outputs import words
from firstread.outputs.memo.passages import IN_A_ROW, cited
from firstread.outputs.outline import Run, Text, text

_HEADINGS = {"lease": r"\brent\b", "employment": "compensation|salary|remuneration"}
_FEES = r"payment|fees?\b|invoic|charges|pric(?:e|ing)|compensation|consideration|remuneration"
_PAYS = ("payment_terms", "revenue_sharing", "rent", "salary")
_NO_PRICE = ("liability_cap", "insurance", "liquidated_damages", "late_fees", "indemnity", "audit_rights", "severance")
_BLANK = re.compile(r"\W\n")
_QUOTED = 2  # sentences; of more, one


def price(document: Document, kind: str, clauses: Mapping[str, Clause]) -> Text:
    """The sums under a heading about payment, or in a clause read as one on payment, less those read as another's."""
    pays, others = ([q for name in own if name in clauses for q in clauses[name].quotes] for own in (_PAYS, _NO_PRICE))
    spans = [*_on_price(document, kind), *(each for quote in pays for each in _with_its_list(document, quote))]
    every = {each.start: each for span in spans for each in sums(document.text, span.start, span.end)}
    # A sign at the end of a line is a blank in a form, whatever number follows it.
    found = [each for _, each in sorted(every.items()) if each.amount and not _BLANK.match(document.text, each.start)]
    found = [each for each in found if not touches(Span(start=each.start, end=each.end), others)]
    sentences = list({sentence_at(document, each.start): each for each in reversed(found)}.values())[::-1]
    if len(sentences) <= _QUOTED:
        return text(*(_quoted(document, each) for each in sorted(sentences, key=lambda each: each.start)))
    # A total is the largest sum. Rent and pay rise over the years, so what they start at comes first.
    which, one = ("first", found[0]) if kind in _HEADINGS else ("largest", max(found, key=lambda f: f.amount or 0))
    return text(f"The {which} of several sums: ", _quoted(document, one))


def clause_on_price(document: Document, kind: str) -> str:
    return words.citations(document.quote(each.start, each.start) for each in islice(_on_price(document, kind), 1))


def _on_price(document: Document, kind: str) -> Iterator[Section]:
    """The sections with such a heading, and those within them."""
    headings, under = re.compile(_HEADINGS.get(kind, _FEES), re.IGNORECASE), None
    for section in document.sections:
        if under is None or section.level <= under:
            under = section.level if headings.search(section.heading or "") else None
        if under is not None:
            yield section


def _with_its_list(document: Document, quote: Quote) -> list[Quote]:
    leads_in = quote.text.endswith(":") and quote.end + 1 < len(document.text)
    return [quote, document.quote(*sentence_at(document, quote.end + 1))] if leads_in else [quote]


def _quoted(document: Document, figure: Figure) -> Text:
    """Its sentence; of a long one, the words around the sum."""
    start, end = sentence_at(document, figure.start)
    parts, at = document.text[start:end].split(), len(document.text[start : figure.end].split())
    first = max(min(at - IN_A_ROW * 2 // 3, len(parts) - IN_A_ROW), 0)
    shown = ["…"] * (first > 0) + parts[first : first + IN_A_ROW] + ["…"] * (first + IN_A_ROW < len(parts))
    where = words.citations([document.quote(figure.start, figure.end)])
    return text(Run(f"“{' '.join(shown)}”", "quoted"), cited(where), " ")
