"""Search over a team's reviews by words, type and value. The index is an item per review in the table."""

import re
import zlib
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice

from firstread.domain.clause import Clause
from firstread.domain.document import Document, Quote
from firstread.domain.model import Model, Stored
from firstread.domain.ports import MAX_ITEM_BYTES, Home
from firstread.domain.report import Report
from firstread.domain.review import Review, Status
from firstread.outputs import words
from firstread.workflow import reviews

WORD = re.compile(r"\w+")
ENDING = re.compile(r"(?<=\w{4})(?:ing|ion|ed|es|e|s|y|ies)$")
FILLERS = frozenset(WORD.findall("a an and any as at be by clause clauses for in is of on or that the to with"))
QUOTES_PER_CLAUSE, QUOTE_LENGTH = 3, 1200
MAX_QUERY_WORDS = 40


class Passage(Model):
    type: str | None
    value: str | None  # "P90D"
    value_in_words: str | None = None  # "90 days"
    quote: Quote


class Indexed(Stored):
    passages: tuple[Passage, ...]


class Hit(Passage):
    id: str
    file: str
    status: Status
    counterparties: tuple[str, ...]


def add(home: Home, review: Review, report: Report, document: Document) -> None:
    """Stored as the contract's vocabulary, a line, then its clauses: most items are ruled out without parsing."""
    passages = tuple(passage for clause in report.clauses for passage in _passages(document, clause))
    labels = " ".join(_labels(passage) for passage in passages)
    vocabulary = " ".join(sorted(set(WORD.findall(f"{document.text} {labels}".casefold()))))
    item = zlib.compress(f" {vocabulary[:MAX_ITEM_BYTES]}\n{Indexed(passages=passages).model_dump_json()}".encode(), 1)
    home.table.put(_partition(review.team), review.id, item)


def forget(home: Home, review: Review) -> None:
    home.table.delete(_partition(review.team), review.id)


def search(
    home: Home, team: str, query: str, *, clause: str | None = None, value: str | None = None, limit: int = 20
) -> list[Hit]:
    """Passages that hold every word, in any inflection. Known clauses come first, and among them the closest."""
    stems = _stems(query)
    if not (stems or clause or value):
        return []
    phrase, needed = (
        " ".join(query.casefold().split()),
        [*stems, *_stems(value or ""), *_stems((clause or "").replace("_", " "))],
    )
    ranked: list[tuple[tuple[bool, bool], str, Passage]] = []
    elsewhere = []
    for item in home.table.scan(_partition(team), reverse=True):
        vocabulary, _, indexed = zlib.decompress(item.value).partition(b"\n")
        if not _holds(vocabulary.decode(), needed):
            continue
        matches = [
            each for each in Indexed.model_validate_json(indexed).passages if _matches(each, stems, clause, value)
        ]
        ranked += [
            ((not _holds(_labels(each), stems), phrase not in each.quote.text.casefold()), item.key, each)
            for each in matches
        ]
        ranked = sorted(ranked, key=lambda entry: entry[0])[: 5 * limit] if len(ranked) > 10 * limit else ranked
        if not (clause or value):
            elsewhere.append(item.key)
    ranked.sort(key=lambda entry: entry[0])
    distinct: dict[tuple[str, int], tuple[str, Passage]] = {}
    for _, review_id, each in ranked:
        distinct.setdefault((review_id, each.quote.start), (review_id, each))
    found = chain(distinct.values(), _in_other_sections(home, team, elsewhere[: 5 * limit], stems, distinct))
    hits = (_hit(review, passage) for review_id, passage in found if (review := reviews.find(home, team, review_id)))
    return list(islice(hits, limit))


def type_named(typed: str) -> str:
    return "_".join(WORD.findall(typed.casefold()))


def _in_other_sections(
    home: Home, team: str, ids: Sequence[str], stems: Sequence[str], shown: Collection[tuple[str, int]]
) -> Iterator[tuple[str, Passage]]:
    """A few paragraphs of each contract, so that one long contract doesn't crowd out the others."""
    for review_id in ids:
        review = reviews.find(home, team, review_id)
        document = review and reviews.document(home, review)
        if not document:
            continue
        starts = [start for each, start in shown if each == review_id]
        holding = (line.span() for line in re.finditer(r".+", document.text) if _holds(line[0], stems))
        others = (span for span in holding if not any(span[0] <= start < span[1] for start in starts))
        for span in islice(others, QUOTES_PER_CLAUSE):
            yield review_id, Passage(type=None, value=None, quote=document.quote(*span))


def _passages(document: Document, clause: Clause) -> Iterator[Passage]:
    """The value stands beside the passage that states it, or beside each if it is defined elsewhere."""
    stating = clause.stating
    quotes = list(dict.fromkeys([*stating, *clause.quotes])) if clause.status in ("found", "denied") else []
    for quote in quotes[:QUOTES_PER_CLAUSE]:
        value = clause.value if quote in stating or not stating else None
        short = document.quote(quote.start, min(quote.end, quote.start + QUOTE_LENGTH))
        yield Passage(
            type=clause.type,
            value=value,
            value_in_words=value and words.value(clause.values[0]),
            quote=short,
        )


def _matches(passage: Passage, stems: Sequence[str], clause: str | None, value: str | None) -> bool:
    if clause and passage.type != type_named(clause):
        return False
    if value and not _holds(_value_labels(passage), _stems(value)):
        return False
    return _holds(f"{_labels(passage)} {passage.quote.text}", stems)


def _labels(passage: Passage) -> str:
    return f"{(passage.type or '').replace('_', ' ')} {_value_labels(passage)}"


def _value_labels(passage: Passage) -> str:
    return f"{passage.value} {passage.value_in_words}" if passage.value else ""


def _stems(text: str) -> list[str]:
    typed = WORD.findall(text.casefold().replace("_", " "))[:MAX_QUERY_WORDS]
    return [ENDING.sub("", word) for word in typed if word not in FILLERS]


def _holds(text: str, stems: Sequence[str]) -> bool:
    folded = text.casefold()
    return all(stem in folded and re.search(rf"\b{stem}" + r"\b" * stem.isdigit(), folded) for stem in stems)


def _hit(review: Review, passage: Passage) -> Hit:
    return Hit(
        **dict(passage), id=review.id, file=review.file, status=review.status, counterparties=review.counterparties
    )


def _partition(team: str) -> str:
    return f"search#{team}"
