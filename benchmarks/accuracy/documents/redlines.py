"""Redlines every Word file under a folder with seeded random edits, and checks each result with a second reader.

Each file's first redline may also break no rule of the Open XML schemas that the file kept.

python -m benchmarks.accuracy.documents.redlines CORPUS [--rounds 10] [--keep FOLDER]
"""

import argparse
import random
import re
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

from benchmarks.targets import at_least, at_most, finish
from firstread.documents.read import read
from firstread.documents.word.reader import WordMap
from firstread.domain.document import Document, File
from firstread.domain.reviews.collisions import without_collisions
from firstread.domain.reviews.edit import Edit
from firstread.outputs.redline.write import redline
from testbed import open_xml, revisions

AUTHOR = "Customer counsel"
AT = datetime(2027, 1, 1, tzinfo=UTC)
EDITS = 12


def random_edit(document: Document, dice: random.Random, number: int) -> Edit:
    """What it adds is a word that no contract holds, so that it can be found again."""
    kind = dice.choice(["replace", "replace", "replace", "delete", "delete", "insert", "comment"])
    shared = {"rule": f"rule-{number}", "kind": kind, "comment": f"Comment {number}."}
    section = dice.choice(document.sections) if document.sections else None
    if kind == "insert":
        end = len(document.text[: section.end].rstrip()) if section else len(document.text)
        wording = f"Each party shall keep added{number}x insurance for the term of this Agreement."
        return Edit(start=end, end=end, new=wording, heading="Cover and claims", **shared)
    start, end = dice.choice([line.span() for line in re.finditer(r"\S.*", document.text)])
    if kind == "delete" and section and dice.random() < 0.4:
        start, end = section.start, len(document.text[: section.end].rstrip())
    words = [word.span() for word in re.finditer(r"\S+", document.text[start:end])]
    first = dice.randrange(len(words))
    left, right = words[first][0], words[min(first + dice.randrange(6), len(words) - 1)][1]
    old = document.text[start:end]
    new = f"{old[:left]}added{number}x{old[right:]}" if kind == "replace" else ""
    return Edit(start=start, end=end, old=old, new=new, **shared)


def problems(original: bytes, written: bytes, edits: list[Edit]) -> list[str]:
    found = [fault for fault in revisions.faults(written) if fault not in revisions.faults(original)]
    if revisions.rejected(written, AUTHOR) != revisions.rejected(original, AUTHOR):
        found.append("rejecting does not restore the original")
    after = "".join(WordMap(written).text.split())
    before = "".join(WordMap(original).text.split())
    for edit in edits:
        alone = not any(other is not edit and other.start <= edit.end and edit.start <= other.end for other in edits)
        # A line may begin with a number that Word supplies, and that another edit shifts.
        old, new = ("".join(re.sub(r"(?m)^\S{1,8} ", "", words).split()) for words in (edit.old, edit.new))
        if alone and edit.kind in ("replace", "insert") and new not in after:
            found.append(f"accepting lacks the wording of {edit.rule}")
        if (
            alone
            and edit.kind == "delete"
            and len(old) > 60
            and old in before
            and after.count(old) >= before.count(old)
        ):
            found.append(f"accepting keeps the wording of {edit.rule}")
    return found


def opened_by_libreoffice(folder: Path) -> int:
    with tempfile.TemporaryDirectory() as profile:
        command = ["soffice", f"-env:UserInstallation=file://{profile}", "--headless", "--convert-to", "pdf"]
        subprocess.run([*command, "--outdir", folder, *folder.glob("*.docx")], check=True, capture_output=True)
    return len(list(folder.glob("*.pdf")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--keep", type=Path, help="write each file's first redline here, and open it in LibreOffice")
    options = parser.parse_args()
    paths, counts, seconds = sorted(options.corpus.rglob("*.docx")), Counter[str](), []
    for path in paths:
        data = path.read_bytes()
        document = read(File(name=path.name, data=data))
        for round_ in range(options.rounds):
            dice = random.Random(f"{path.name} {round_}")
            edits, _ = without_collisions(random_edit(document, dice, number) for number in range(EDITS))
            began = time.process_time()
            try:
                written = redline(data, document.sections, edits, AUTHOR, AT)
            except Exception as error:
                found = [repr(error)]
            else:
                seconds.append(time.process_time() - began)
                found = problems(data, written.data, [edit for edit in edits if edit not in written.commented])
                counts.update(f"commented because {why}" for why in written.commented.values())
                if not round_:
                    found += open_xml.errors(written.data) - open_xml.errors(data)
                if options.keep and not round_:
                    options.keep.mkdir(parents=True, exist_ok=True)
                    (options.keep / path.name).write_bytes(written.data)
            counts.update({"edits": len(edits), "redlines": 1, "redlines that pass": not found})
            for problem in found:
                print(f"{path.name}, round {round_}: {problem}")
    print(f"{len(paths)} files", *(f"{number} {what}" for what, number in counts.items()), sep="\n")
    print(f"processor time a redline: median {statistics.median(seconds):.3f} s, most {max(seconds):.3f} s")
    at_least("redlines that pass", counts["redlines that pass"] / counts["redlines"], 1)
    commented = sum(number for what, number in counts.items() if what.startswith("commented"))
    at_most("edits left as a comment", commented / counts["edits"], 0.1)
    if options.keep:
        at_least("LibreOffice opens", opened_by_libreoffice(options.keep) / len(paths), 1)
    finish()


if __name__ == "__main__":
    main()
