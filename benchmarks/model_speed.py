"""Processor time of the local model: the first contract of a process, a usual one, and one ten times the longest.

python benchmarks/model_speed.py CORPUS/cuad/pdf
"""

import sys
from pathlib import Path
from statistics import mean, median
from time import process_time

from firstread.documents.read import read
from firstread.domain.document import Document, File
from firstread.readers.local.classify import classify
from firstread.readers.local.model import score


def seconds(document: Document) -> float:
    start = process_time()
    classify(document)
    score(document)
    return process_time() - start


def main(folder: Path) -> None:
    documents = [read(File(name=path.name, data=path.read_bytes())) for path in sorted(folder.iterdir())]
    first, *rest = map(seconds, documents)
    print(f"first, with loading: {first:.3f} s; then median {median(rest):.3f} s, mean {mean(rest):.3f} s")
    longest = max(documents, key=lambda document: len(document.text))
    for times in (1, 10):
        document = Document(text=longest.text * times, parts=())
        print(f"{len(document.text):,} characters: {seconds(document):.2f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
