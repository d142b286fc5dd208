"""Is every contract in the corpus read, or is it said why not? OCR is left off.

python -m benchmarks.accuracy.documents.readable CORPUS
"""

import gzip
import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.targets import at_least, finish
from firstread.documents.read import read
from firstread.documents.screening import objection
from firstread.domain.document import File
from firstread.domain.errors import Unreadable


def files(corpus: Path) -> Iterator[File]:
    for pattern in ("contracts/*", "*/pdf/*", "tracked-changes/*"):
        for path in sorted(corpus.glob(pattern)):
            yield File(name=path.name, data=path.read_bytes())
    for path in sorted(corpus.glob("*/*.json.gz")):
        labelled = json.loads(gzip.decompress(path.read_bytes()))
        for entry in labelled.get("data", []):
            yield File(name=entry["title"], data=entry["paragraphs"][0]["context"].encode())
        for entry in labelled.get("documents", []):
            yield File(name=f"nda-{entry['id']}", data=entry["text"].encode())


def outcome(file: File) -> tuple[str, str]:
    try:
        document = read(file)
    except Unreadable as refusal:
        return "refused", str(refusal)
    if reason := objection(document):
        return "handed to a person", reason
    return ("partly read", " ".join(document.unread)) if document.unread else ("read", "")


def main(corpus: Path) -> None:
    counts = Counter[str]()
    for file in files(corpus):
        kind, reason = outcome(file)
        counts[kind] += 1
        if reason:
            print(f"{file.name[:40]}: {kind}. {reason}")
    print(f"{counts.total()} files: " + ", ".join(f"{count} {kind}" for kind, count in counts.most_common()))
    at_least("read whole", counts["read"] / counts.total(), 0.99)
    finish()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
