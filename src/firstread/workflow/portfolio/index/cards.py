"""What search keeps of one review: a few kilobytes that say which of its passages are worth opening it for."""

import json
import re
import struct
import zlib
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import cache
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from firstread.domain.clause import Clause, Side, Value
from firstread.domain.document import Document, Span
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Review
from firstread.outputs import words
from firstread.readers.local.models.vectors import sketches, terms, vectors
from firstread.workflow.portfolio.index.amounts import Amount, figures

FORMAT = 2
SHORT, LONG = 120, 1000  # characters: a shorter line joins the next, and a longer one is cut between sentences
MOST = 5000  # passages, figures and rare words each, so that a card fits an item of the table
QUOTES_PER_CLAUSE, QUOTE_LENGTH = 3, 1200
OURS, THEIRS, DENIED, MAIN = 1, 2, 4, 8  # a clause's flags; MAIN marks the row of the value that is shown

HEAD = np.dtype([("type", "<u4"), ("start", "<i4"), ("end", "<i4"), ("received", "<i4")])
SPAN = np.dtype([("start", "<u4"), ("length", "<u2")])
FIGURE = np.dtype([("unit", "<u4"), ("number", "<f8"), ("passage", "<u2")])
CLAUSE = np.dtype([*SPAN.descr, ("type", "<u4"), ("flags", "u1"), ("unit", "<u4"), ("number", "<f8")])
SECTIONS = ("head", "names", "words", "rare", "spans", "sketches", "figures", "clauses", "labels")

_SIZES = struct.Struct(f"<{len(SECTIONS)}I")
_LINE = re.compile(r"\S.*")
_STOP = re.compile(r"[.;:]\s+")


@cache
def stamp() -> bytes:
    """A card means nothing under other word vectors."""
    return struct.pack("<BI", FORMAT, zlib.crc32(vectors().scales.tobytes()))


def hashed(name: str) -> int:
    return zlib.crc32(name.encode(errors="replace"))


def card(review: Review, report: Report, document: Document, favours: Mapping[tuple[str, int], set[Side]]) -> bytes:
    """`favours` has the sides whose right each clause is, by its type and where its quote starts."""
    spans, clauses = passages(document.text), list(_clauses(report, favours))
    kinds = [(row[0], row[0] + row[1], label[0]) for row, label in clauses]
    stems = [terms(with_heading(document, span, kinds)) for span in spans]
    distinct = sorted(set(chain(*stems)))
    rows = np.where([stem[0].isdigit() for stem in distinct], -1, vectors().rows(distinct))
    held = np.zeros(len(vectors().words), bool)
    held[rows[rows >= 0]] = True
    texts = (document.text[span.start : span.end] for span in spans)
    amounts = dict.fromkeys((*Amount.of(figure), at) for at, text in enumerate(texts) for figure in figures(text))
    head = hashed(report.contract_type), *_days(review, report), review.created.date().toordinal()
    sections = [
        np.array([head], HEAD).tobytes(),
        "\n".join(report.counterparties).casefold().encode(errors="replace"),
        np.packbits(held).tobytes(),
        np.array([hashed(distinct[at]) for at in np.flatnonzero(rows < 0)[: 4 * MOST]], "<u4").tobytes(),
        np.array([(span.start, span.end - span.start) for span in spans], SPAN).tobytes(),
        sketches(vectors().of(stems)).tobytes(),
        np.array(list(amounts)[: MOST // 2], FIGURE).tobytes(),
        np.array([row for row, _ in clauses], CLAUSE).tobytes(),
        zlib.compress(json.dumps([label for _, label in clauses]).encode()),
    ]
    return b"".join([stamp(), _SIZES.pack(*map(len, sections)), *sections])


def sections_of(stored: bytes) -> list[memoryview]:
    view, at, found = memoryview(stored), len(stamp()) + _SIZES.size, []
    for size in _SIZES.unpack_from(stored, len(stamp())):
        found.append(view[at : at + size])
        at += size
    return found


def labels_of(section: bytes) -> list[list[Any]]:
    """For each row of clauses: its type, and its value both as it is stored and in words."""
    return list(json.loads(zlib.decompress(section)))


def passages(text: str) -> list[Span]:
    """Paragraphs, more or less. Those of a vast contract are longer, so that there are not too many."""
    short = min(max(SHORT, 2 * len(text) // MOST), 20_000)
    longest, found, start = max(LONG, 3 * short), [], None
    for line in _LINE.finditer(text):
        start = line.start() if start is None else start
        while line.end() - start > longest:
            stops = [stop.start() + 1 for stop in _STOP.finditer(text, start + short, start + longest)]
            end = max(stops, default=max(text.rfind(" ", start, start + longest), start + short))
            found.append(Span(start=start, end=end))
            start = end + (text[end] == " ")
        if line.end() - start >= short or (line.end() - start > 40 and line[0].rstrip().endswith(".")):
            found.append(Span(start=start, end=line.end()))
            start = None
    return found if start is None else [*found, Span(start=start, end=len(text.rstrip()))]


def with_heading(document: Document, span: Span, kinds: Sequence[tuple[int, int, str]]) -> str:
    """A passage is also found by its heading, and by the types of the clauses in it."""
    section = document.section_at(span.end - 1)
    heading = section.heading if section and section.heading and section.start < span.start else ""
    names = dict.fromkeys(name for start, end, name in kinds if start < span.end and span.start < end)
    return " ".join([heading[:80], *names, document.text[span.start : span.end]])


def quoted(clause: Clause) -> Sequence[Span]:
    is_there = clause.status in ("found", "denied")
    return list(dict.fromkeys([*clause.stating, *clause.quotes]))[:QUOTES_PER_CLAUSE] if is_there else ()


def _clauses(report: Report, favours: Mapping[tuple[str, int], set[Side]]) -> Iterator[tuple[Any, Any]]:
    """A row for each quote and amount. The value stands beside the passage that states it, or each if none does."""
    we = report.us and report.us.side
    for clause in report.clauses:
        for quote in quoted(clause):
            sides = favours.get((clause.type, quote.start), set()) if we else set()
            flags = OURS * (we in sides) + THEIRS * bool(sides - {we}) + DENIED * (clause.status == "denied")
            is_main = bool(clause.value) and (quote in clause.stating or not clause.stating)
            own = [
                each for each in clause.values if quote.start <= each.quote.start < quote.end and each.kind != "blank"
            ]
            span = quote.start, min(quote.end - quote.start, QUOTE_LENGTH), hashed(clause.type)
            if not is_main:
                yield (*span, flags | MAIN, 0, 0), (clause.type, None, None)
            for n, value in enumerate(dict.fromkeys([*clause.values[:is_main], *own[:4]])):
                for m, amount in enumerate(_amounts(value)):
                    label = clause.type, value.text[:200], words.value(value)[:200]
                    yield (*span, flags | MAIN * (is_main and not n and not m), *amount), label


def _amounts(value: Value) -> list[Amount]:
    """A cap of "twelve months' fees" is also found by "12 months", and "1.5% a month" by "1.5%" and by "18%"."""
    return list(dict.fromkeys([Amount.of(value), *map(Amount.of, figures(value.quote.text[:300]))]))


def _days(review: Review, report: Report) -> tuple[int, int]:
    """When it starts, and when its first term ends; 0 where that isn't known."""
    if entered := review.dates.term:
        start, end = (days[0].on.toordinal() if days else 0 for days in (entered.starts, entered.ends))
        return start, end
    term = report.schedule.term if report.schedule else None
    stated = {each.type: each.values[0].text for each in report.clauses if each.value and each.values[0].kind == "date"}

    def day(known: Sequence[Any], kind: str, *types: str) -> int:
        read = (*(each.on for each in known), *(each.on for each in report.deadlines if each.kind == kind))
        return next(
            (on.toordinal() for on in (*read, *(date.fromisoformat(stated[t]) for t in types if t in stated))), 0
        )

    return (
        day(term.starts if term else (), "start", "effective_date", "agreement_date"),
        day(term.ends if term else (), "expiry", "expiration_date"),
    )


def column(sections: Sequence[memoryview], kind: np.dtype[Any]) -> tuple[NDArray[Any], NDArray[np.int64]]:
    """One section of many cards as one array, and where each card's rows begin and end."""
    edges = np.cumsum([0, *map(len, sections)]) // kind.itemsize
    return np.frombuffer(b"".join(sections), kind), edges
