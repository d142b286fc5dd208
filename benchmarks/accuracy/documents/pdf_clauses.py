"""Does a PDF give the same clauses as its reference text? Of those found in either, the share found in both.

This compares two readings of one contract. It says nothing of whether the clauses are right.

python -m benchmarks.accuracy.documents.pdf_clauses CORPUS            the PDFs as they are
python -m benchmarks.accuracy.documents.pdf_clauses CORPUS --scans    ten of them turned into images, read by OCR
"""

import gzip
import json
import sys
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from pathlib import Path

from benchmarks.accuracy.held_out import clauses_of
from benchmarks.targets import at_least, finish
from firstread.documents.pdf.pdfium import opened
from firstread.documents.read import read
from firstread.domain.document import Document, File
from firstread.local.ocr import local_ocr

SCAN_DPI = 200
LONGEST_SCAN = 12  # pages, to keep the run to minutes


def pairs(corpus: Path) -> Iterator[tuple[str, Path, str]]:
    cuad = json.loads(gzip.decompress((corpus / "cuad/train.json.gz").read_bytes()))["data"]
    ndas = json.loads(gzip.decompress((corpus / "contractnli/dev.json.gz").read_bytes()))["documents"]
    texts = {entry["title"].strip(): entry["paragraphs"][0]["context"] for entry in cuad}
    texts |= {f"nda-{entry['id']}": entry["text"] for entry in ndas}
    for path in sorted(corpus.glob("*/pdf/*")):
        yield path.parent.parent.name, path, texts[path.stem.strip()]


def page_count(path: Path) -> int:
    with opened(path.read_bytes()) as pdf:
        return len(pdf)


def scanned(data: bytes) -> bytes:
    images = []
    with opened(data) as pdf:
        for page in pdf:
            with closing(page), closing(page.render(scale=SCAN_DPI / 72, grayscale=True)) as bitmap:
                images.append(bitmap.to_pil().copy())
    images[0].save(saved := BytesIO(), "PDF", save_all=True, append_images=images[1:], resolution=SCAN_DPI)
    return saved.getvalue()


def found(document: Document) -> set[str]:
    return {clause.type for clause in clauses_of(document) if clause.status == "found"}


def main(corpus: Path, as_scans: bool) -> None:
    chosen = list(pairs(corpus))
    if as_scans:
        short = [pair for pair in chosen if page_count(pair[1]) <= LONGEST_SCAN]
        chosen = [short[index * len(short) // 10] for index in range(10)]
    counts = {"all": [0, 0, 0]}
    for group, path, text in chosen:
        data = path.read_bytes()
        pdf = (
            read(File(name=path.name, data=scanned(data)), local_ocr())
            if as_scans
            else read(File(name=path.name, data=data))
        )
        ours, theirs = found(pdf), found(read(File(name="reference.txt", data=text.encode())))
        if ours != theirs:
            print(
                f"{path.stem[:40]}: only in the PDF {sorted(ours - theirs)}, only in the text {sorted(theirs - ours)}"
            )
        for name in (group, "all"):
            before = counts.get(name, [0, 0, 0])
            counts[name] = [before[0] + 1, before[1] + len(ours & theirs), before[2] + len(ours | theirs)]
    for name, (files, both, either) in counts.items():
        at_least(f"{name}: {both} of {either} clauses in {files} files are found in both", both / either, 0.95)
    finish()


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--scans" in sys.argv[2:])
