"""Processor time that reading meaning adds to a review, on contracts and on a contract repeated 10 and 100 times.

python -m benchmarks.values_speed FOLDER
"""

import sys
import time
from datetime import date
from pathlib import Path
from statistics import median

from firstread.contract.deadlines.schedule import deadlines
from firstread.contract.definitions.instruments import not_supplied
from firstread.contract.definitions.references import related
from firstread.contract.parties.identify import parties
from firstread.contract.parties.sides import mutual
from firstread.documents.read import read
from firstread.domain.clause import Clause
from firstread.domain.document import Document, File
from firstread.readers.local.extract import extract
from firstread.readers.values.values import with_values


def milliseconds(document: Document, clauses: tuple[Clause, ...]) -> float:
    document, began = document.model_copy(), time.process_time()  # a copy, so that nothing is remembered
    clauses = with_values(document, clauses)
    deadlines(document, clauses, date(2027, 1, 1))
    not_supplied(document)
    for clause in clauses:
        if clause.status == "found":
            related(document, clause.quotes)
            mutual(document, clause.quotes, clause.type, parties(document))
    return (time.process_time() - began) * 1000


def main(folder: Path) -> None:
    documents = [read(File(name=path.name, data=path.read_bytes())) for path in sorted(folder.iterdir())]
    times = [milliseconds(document, extract(document)) for document in documents]
    print(f"{len(times)} contracts: median {median(times):.0f} ms, most {max(times):.0f} ms")
    typical = min(documents, key=lambda document: abs(len(document.text) - 33_000))
    for copies in (1, 10, 100):
        document = read(File(name="long.txt", data=(typical.text * copies).encode()))
        print(f"{len(document.text):>9,} characters: {milliseconds(document, extract(document)):.0f} ms")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
