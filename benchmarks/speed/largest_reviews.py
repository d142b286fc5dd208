"""The peak memory of a whole review, up to its redline, of files that are just inside the limits.

Exits with 1 if any would not fit a worker on AWS. Run from the checkout, on Linux. It takes about five minutes.

python -m benchmarks.speed.largest_reviews [NAME...]
"""

import json
import os
import random
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from firstread.documents import limits

WORKER_MEGABYTES = 2048
OPENING = [
    "Software Subscription Agreement",
    "This Agreement is between Heron Software Ltd (“Provider”) and Alder Bakeries Inc. (“Customer”).",
    "1. Payment. Customer shall pay each invoice within 7 days after the invoice date.",
]
WORDS = "the Provider shall not be liable to Customer for any loss of fees or data under this Agreement".split()  # noqa: SIM905


def sentences() -> list[str]:
    """As many as are allowed, and as long."""
    count, choose = limits.MAX_SENTENCES - 50, random.Random(1).choices
    length = limits.MAX_CHARACTERS // count - 2
    return [f"The {' '.join(choose(WORDS, k=30))}"[:length].rstrip() + "." for _ in range(count)]


def word() -> bytes:
    """With nearly as many tags as are allowed, too."""
    from testbed.word import docx, p, r

    own = sentences()
    runs = limits.MAX_TAGS // len(own) // 9
    size = -(-len(own[0]) // runs) + 1
    return docx(
        *OPENING, *(p(*(r(text[at : at + size], "<w:b/>") for at in range(0, len(text), size))) for text in own)
    )


FILES = {
    "longest.txt": lambda: "\n\n".join([*OPENING, *sentences()]).encode(),
    "longest.docx": word,
    "longest.rtf": lambda: b"{\\rtf1 %s}" % "\\par ".join([*OPENING, *sentences()]).encode("cp1252"),
}


def run(home: Path, *arguments: object) -> tuple[dict, int, float]:
    """What the command printed, its peak in megabytes and its processor time."""
    command = [sys.executable, "-m", "firstread", "--home", home, *arguments, "--json"]
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE) as process:
        printed = process.stdout.read()
        _, _, usage = os.wait4(process.pid, 0)
    return json.loads(printed), usage.ru_maxrss // 1024, usage.ru_utime + usage.ru_stime


def main(names: list[str]) -> bool:
    fits = True
    for name in names:
        with TemporaryDirectory() as folder:
            file, home = Path(folder, name), Path(folder, "home")
            subprocess.run([sys.executable, "-m", __spec__.name, "--write", file], check=True)
            review, reading, seconds = run(home, "review", file, "--side", "customer", "--playbook", "saas-customer")
            decided, writing, more = run(home, "approve", review["id"])
        print(f"{name}: reviewed in {seconds:.0f} s and {reading} MB; approved in {more:.0f} s and {writing} MB")
        fits &= decided["status"] == "approved" and max(reading, writing) < WORKER_MEGABYTES
    return fits


if __name__ == "__main__":
    if sys.argv[1:2] == ["--write"]:  # apart, since a child's peak counts what its parent held
        Path(sys.argv[2]).write_bytes(FILES[Path(sys.argv[2]).name]())
    else:
        sys.exit(not main(sys.argv[1:] or list(FILES)))
