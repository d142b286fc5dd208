"""Labelled contracts: CUAD, ContractNLI, and reviewers' corrections, which use CUAD's layout with our type names."""

import gzip
import json
import unicodedata
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from firstread.documents.read import read
from firstread.domain.clause import ClauseStatus, Side
from firstread.domain.document import Document, File, Span
from firstread.domain.errors import Refused
from firstread.readers.catalogue.clause_types import catalogue, packaged_yaml

_PUBLIC = packaged_yaml("public.yaml")
HEADLINE: tuple[str, ...] = tuple(_PUBLIC["headline"])
CUAD: Mapping[str, str] = _PUBLIC["cuad"]
CONTRACT_NLI: Mapping[str, str] = _PUBLIC["contractnli"]
_TYPE_OF = {label: name for name, label in {**CUAD, **CONTRACT_NLI}.items()}
_CHOICES: Mapping[str, ClauseStatus] = {"Entailment": "found", "Contradiction": "denied", "NotMentioned": "absent"}

FEWEST_CONTRACTS = 100

_Raw = dict[str, tuple[ClauseStatus, list[tuple[int, int]]]]
_Freed = tuple[tuple[str, Side], ...]


@dataclass(frozen=True)
class Label:
    status: ClauseStatus
    spans: tuple[Span, ...]  # in the document as it was read


@dataclass(frozen=True)
class Labelled:
    title: str
    document: Document
    labels: Mapping[str, Label]  # a type that is left out was not labelled, which is not the same as absent
    frees: tuple[tuple[str, Side], ...] = ()  # each type that a reviewer found not to bind one side
    source: str = ""  # the name under which our own labels know it


def load(path: Path) -> list[Labelled]:
    try:
        raw = path.read_bytes()
        data = json.loads(gzip.decompress(raw) if path.suffix == ".gz" else raw)
        entries = list(_contract_nli(data) if "documents" in data else _cuad(data))
    except OSError as error:
        raise Refused(f"{path} can't be read: {error.strerror or 'it is not a gzip file'}.") from None
    except (ValueError, LookupError, TypeError, EOFError):
        raise Refused(f"{path} is not a labelled set in the layout of CUAD or ContractNLI.") from None
    contracts = [_as_read(*entry) for entry in entries if entry[2] or entry[3]]
    if not contracts:
        raise Refused(f"{path} labels no contract with a known clause type.")
    return contracts


def check_enough(contracts: Sequence[Labelled]) -> None:
    """Training starts from nothing, so corrections alone would give a model that misses most clauses."""
    counts = Counter(name for contract in contracts for name in contract.labels)
    if short := next((name for name in (*CUAD, *CONTRACT_NLI) if counts[name] < FEWEST_CONTRACTS), None):
        raise Refused(
            f"Training needs CUAD and ContractNLI as well as your own sets: {short} is labelled in "
            f"{counts[short]} contracts, and needs {FEWEST_CONTRACTS}."
        )


def _cuad(data: Any) -> Iterator[tuple[str, str, _Raw, _Freed, str]]:
    for entry in data["data"]:
        page, labels = entry["paragraphs"][0], _Raw()
        for question in page["qas"]:
            label = question["id"].rsplit("__", 1)[1]
            spans = [(each["answer_start"], each["answer_start"] + len(each["text"])) for each in question["answers"]]
            if (name := _TYPE_OF.get(label, label)) in catalogue():
                labels[name] = ("absent" if not spans else "denied" if question.get("denied") else "found", spans)
        freed = tuple((each["clause"], each["side"]) for each in entry.get("not_bound", ()))
        yield entry["title"].strip(), page["context"], labels, freed, entry["title"]


def _contract_nli(data: Any) -> Iterator[tuple[str, str, _Raw, _Freed, str]]:
    for entry in data["documents"]:
        labels: _Raw = {
            _TYPE_OF[label]: (_CHOICES[answer["choice"]], [entry["spans"][index] for index in answer["spans"]])
            for label, answer in entry["annotation_sets"][0]["annotations"].items()
        }
        yield f"nda-{entry['id']}", entry["text"], labels, (), entry.get("file_name", "")


def _as_read(title: str, text: str, labels: _Raw, frees: _Freed, source: str) -> Labelled:
    document = read(File(name=f"{title}.txt", data=text.encode("utf-8-sig")))
    move = _mover(text, document.text)
    return Labelled(
        title,
        document,
        {
            name: Label(status, tuple(span for start, end in spans if (span := move(start, end))))
            for name, (status, spans) in labels.items()
        },
        frees,
        source,
    )


def _mover(before: str, after: str) -> Callable[[int, int], Span | None]:
    """Reading changes spaces and line breaks but keeps letters and digits in order, so counting those moves a span."""
    old, new = _letter_offsets(before), _letter_offsets(after)

    def move(start: int, end: int) -> Span | None:
        first, last = bisect_left(old, start), min(bisect_left(old, end), len(new))
        return Span(start=new[first], end=new[last - 1] + 1) if first < last else None

    return move


def _letter_offsets(text: str) -> list[int]:
    """A ligature counts once for each of its letters, because reading spells it out."""
    offsets = [index for index, char in enumerate(text) if char.isalnum()]
    if text.isascii():
        return offsets
    return [at for at in offsets for _ in (unicodedata.normalize("NFKC", text[at]) if "ﬀ" <= text[at] <= "ﬆ" else "x")]
