"""How fast files are read, how that grows with their length, and how fast bad ones are refused.

Times are processor time. Linux only.

python -m benchmarks.speed.reading [CORPUS]
"""

import random
import re
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from benchmarks.targets import at_most, finish, require
from firstread.documents import limits
from firstread.documents.read import read
from firstread.documents.wrappers.containers import unpack
from firstread.domain.document import File
from firstread.domain.errors import Unreadable

CAP, SECONDS = 512 * limits.MEGABYTE, 10
WORDS = re.findall(
    r"\w+", "the Supplier shall not be liable to the Customer for any loss of profit or data under this deal"
)


def seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def against_pypdf(corpus: Path) -> None:
    from pypdf import PdfReader

    for suffix in ("pdf", "docx"):
        files = [File(name=path.name, data=path.read_bytes()) for path in sorted(corpus.rglob(f"*.{suffix}"))]
        read(files[0])
        ours = [seconds(lambda file=file: read(file)) for file in files]
        print(f"{len(files)} .{suffix} files: median {median(ours) * 1000:.0f} ms, slowest {max(ours) * 1000:.0f} ms")
        if suffix == "pdf":
            theirs = [
                seconds(lambda file=file: [page.extract_text() for page in PdfReader(BytesIO(file.data)).pages])
                for file in files
            ]
            print(f"  pypdf: median {median(theirs) * 1000:.0f} ms, slowest {max(theirs) * 1000:.0f} ms")
            at_most("times pypdf's median", median(ours) / median(theirs), 1, ".2f")


def contract(kind: str, pages: int) -> bytes:
    from testbed.pdfs import pdf  # here, so that the measured process does not hold them
    from testbed.word import docx, p

    choose = random.Random(1).choices
    clauses = [
        ["Heading. ", *(" ".join(choose(WORDS, k=20)) + " " for _ in range(5)), "ends."] for _ in range(7 * pages)
    ]
    if kind == "docx":
        return docx(*(p(*runs, level=min(index % 7, 1)) for index, runs in enumerate(clauses)))
    text = "\n".join(f"{index // 7 + 1}.{index % 7 + 1} {''.join(runs)}" for index, runs in enumerate(clauses))
    return pdf(text) if kind == "pdf" else text.encode()


def bomb(name: str, inside: bytes = b"") -> bytes:
    buffer = BytesIO(inside)
    with ZipFile(buffer, "a", ZIP_DEFLATED) as archive, archive.open(name, "w") as member:
        for _ in range(1024):
            member.write(bytes(limits.MEGABYTE))
    return buffer.getvalue()


def bad_files() -> dict[str, Callable[[], bytes]]:
    from testbed.formats import odt, picture, portfolio, signed, winmail
    from testbed.pdfs import encrypted, packed_twice, pdf
    from testbed.word import docx, zipped

    return {
        "oversize.pdf": lambda: b"%PDF-1.7" + bytes(limits.MAX_BYTES),
        "many-pages.pdf": lambda: pdf(*[[]] * 20_000),
        "locked.pdf": lambda: encrypted(pdf("Terms"), user_password="secret"),
        "bomb.pdf": lambda: pdf([" " * 300 * limits.MEGABYTE]),
        "encrypted-bomb.pdf": lambda: encrypted(pdf([" " * 300 * limits.MEGABYTE]), user_password=""),
        "twice-packed-bomb.pdf": lambda: packed_twice(pdf([" " * 300 * limits.MEGABYTE])),
        "bomb.zip": lambda: bomb("terms.txt"),
        "nested-bomb.zip": lambda: zipped(dict.fromkeys("abcdefgh", zipped({"a": bytes(90 * limits.MEGABYTE)}))),
        "bomb.docx": lambda: bomb("word/media/a.png", docx("Terms")),
        "many-tags.docx": lambda: docx("<w:p/>" * 4_000_000),
        "many-words.rtf": lambda: b"{\\rtf1 " + b"\\b a" * 20_000_000 + b"}",
        "many-runs.rtf": lambda: b"{\\rtf1 " + b"{\\b a}b" * 1_400_000 + b"}",
        "long.rtf": lambda: b"{\\rtf1 " + b"word " * 19_000_000 + b"}",
        "escaped.rtf": lambda: b"{\\rtf1 " + b"\\'e9" * 24_000_000 + b"}",
        "bomb.odt": lambda: bomb("Pictures/a.png", odt("")),
        "many-tags.odt": lambda: odt("<text:p/>" * 1_400_000),
        "spaces.odt": lambda: odt("<text:p>" + '<text:s text:c="99999999"/>' * 900_000 + "</text:p>"),
        "bomb.png": lambda: picture("PNG", size=(30_000, 30_000), mode="1"),
        "largest.png": lambda: picture("PNG", size=(8_000, 8_000), mode="RGBA"),
        "many-pages.tiff": lambda: picture("TIFF", size=(1, 1), pages=2_001),
        "bomb-portfolio.pdf": lambda: portfolio("Cover", {"a": bytes(51 * limits.MEGABYTE)}),
        "largest-winmail.dat": lambda: winmail("Hello", {"a.png": b"\x89PNG" + bytes(99 * limits.MEGABYTE)}),
        "largest.p7m": lambda: signed(b"\x89PNG" + bytes(39 * limits.MEGABYTE)),
        "sentences.txt": lambda: b"We pay. " * 600_000,
        "long.txt": lambda: b"word " * 9_000_000,
    }


def in_a_capped_process(path: Path) -> None:
    """Prints the time, the peak memory and the outcome."""
    resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))
    started = time.process_time()
    try:
        outcome = (
            f"{sum(len(read(file).text) for file in unpack(File(name=path.name, data=path.read_bytes()))):,} characters"
        )
    except Unreadable as refusal:
        outcome = str(refusal)
    peak = int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) // 1024
    at_most(f"{path.name} ({peak} MB, {outcome}), seconds", time.process_time() - started, SECONDS, ".2f")


def main(corpus: Path | None) -> None:
    sized = {
        f"{pages}-pages.{kind}": lambda kind=kind, pages=pages: contract(kind, pages)
        for kind in ("pdf", "docx", "txt")
        for pages in (1, 50, 500, 1000)
    }
    with TemporaryDirectory() as folder:
        for name, build in (sized | bad_files()).items():
            Path(folder, name).write_bytes(build())
            if subprocess.run(
                [sys.executable, "-m", __spec__.name, "--one", Path(folder, name)], check=False
            ).returncode:
                require(f"{name} is read or refused within the cap", False)
    if corpus:
        against_pypdf(corpus)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--one"]:
        in_a_capped_process(Path(sys.argv[2]))
    else:
        main(Path(sys.argv[1]) if sys.argv[1:] else None)
    finish()
