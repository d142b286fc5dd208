"""The texts that training is given, joined to the labels that it has for them."""

import gzip
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from zlib import crc32

from firstread.documents.read import read
from firstread.domain.document import Document, File
from firstread.domain.errors import Refused
from firstread.training.labelled import Labelled, load
from firstread.training.tags import TaggedContract, tagged_contracts

HELD_OUT = 6  # one in so many contracts calibrates the models, and is never trained on


@dataclass(frozen=True)
class Source:
    name: str
    document: Document
    public: Labelled | None = None  # lawyers' labels, or a reviewer's corrections
    tagged: TaggedContract | None = None

    def is_held_out(self, seed: int) -> bool:
        """By vendor or filer, whose documents are much alike. Corrections are too few to spare."""
        if self.public and len(self.public.labels) < 17:
            return False
        place, _, title = self.name.rpartition(":")[2].rpartition("/")
        family = place if title.endswith(".md") and place else title.partition("_")[0]
        return crc32(f"{seed} {family.casefold()}".encode()) % HELD_OUT == 0


@dataclass
class Corpus:
    sources: list[Source] = field(default_factory=list)
    rated: list[tuple[str, str, int]] = field(default_factory=list)  # a clause, a query, and its rating
    missing: int = 0  # contracts that we have labels for, and whose text was not given or now reads differently


def gather(paths: Sequence[Path]) -> Corpus:
    tagged, corpus = tagged_contracts(), Corpus()

    def add(name: str, document: Document, public: Labelled | None = None) -> None:
        fits = name in tagged and tagged[name].crc == crc32(document.text.encode())
        if fits or public:
            corpus.sources.append(Source(name, document, public, tagged.pop(name) if fits else None))

    for path in paths:
        if (path / "qrels").is_dir():
            corpus.rated += _rated(path)
        elif path.is_dir():
            for file in sorted(file for file in path.iterdir() if file.name in tagged):
                add(file.name, read(File(name=file.name, data=file.read_bytes())))
        elif ".jsonl" in path.suffixes:
            for record in (record for record in records(path, "source") if record["source"] in tagged):
                name = "text.md" if record["source"].endswith(".md") else "text.txt"
                add(record["source"], read(File(name=name, data=record["text"].encode())))
        else:
            for contract in load(path):
                add(contract.source or contract.title, contract.document, contract)
    corpus.missing = len(tagged)
    return corpus


def records(path: Path, key: str) -> list[dict[str, str]]:
    try:
        raw = path.read_bytes()
        parsed = map(json.loads, (gzip.decompress(raw) if path.suffix == ".gz" else raw).strip().splitlines())
        return [record | {key: record[key], "text": str(record["text"])} for record in parsed]
    except (OSError, ValueError, EOFError, KeyError, TypeError):
        raise Refused(f'{path} can\'t be read as a JSON object a line, each with "{key}" and "text".') from None


def _rated(folder: Path) -> Iterator[tuple[str, str, int]]:
    """The training queries of a set in BEIR's layout, such as ACORD, whose ratings run from 0 to 4."""
    clauses, queries = (
        {each["_id"]: each["text"] for each in records(folder / f"{name}.jsonl", "_id")}
        for name in ("corpus", "queries")
    )
    for line in (folder / "qrels" / "train.tsv").read_text("utf-8").splitlines()[1:]:
        query, clause, rating = line.split("\t")
        if clause in clauses:
            yield clauses[clause], queries[query], int(rating)
