"""Seeds changes into real contracts, and counts those that `compare` reports.

python -m benchmarks.accuracy.documents.comparing CUAD_JSON [SEED]
"""

import gzip
import json
import random
import re
import sys
import time
from collections import Counter
from pathlib import Path

from benchmarks.targets import at_least, at_most, finish
from firstread.contract.compare.changes import compare
from firstread.documents.read import read
from firstread.domain.document import File

CONTRACTS = 30
NEW_SENTENCE = " The supplier may also raise any price at will."
CHANGES = {
    "a number": (
        r"(?<=\()\d+(?=\) (?:days|months|years))|\b\d+(?= (?:days|months|years))",
        lambda m: str(int(m[0]) + 7),
    ),
    'a dropped "not"': (r"(?<=shall) not\b|(?<=will) not\b|(?<=may) not\b", lambda m: ""),
    "a new sentence": (r"(?<=[a-z]{4})\.$", lambda m: f".{NEW_SENTENCE}"),
}


def reread(lines):
    return read(File(name="draft.txt", data="\n\n".join(lines).encode()))


def renumbered(document):
    """Every top-level number is one higher, in the clauses' labels and in the references to them."""
    numbered = {section.start for section in document.sections if section.number}
    tops = {section.number.partition(".")[0] for section in document.sections if section.number}

    def shifted(number):
        return str(int(number[0]) + 1) if number[0] in tops else number[0]

    lines = []
    for line in re.finditer(r".+", document.text):
        words = (
            re.sub(r"^\d+|(?<=^Section )\d+|(?<=^SECTION )\d+", shifted, line[0])
            if line.start() in numbered
            else line[0]
        )
        labels = {section.number for section in document.sections}
        lines.append(
            re.sub(
                r"(?<=.Section )(\d+)((?:\.\d+)*+)(?![\d-])",
                lambda m, labels=labels: f"{int(m[1]) + 1}{m[2]}" if m[0] in labels else m[0],
                words,
            )
        )
    return lines


def seeded(lines, chance):
    """The changed lines, and for each change the end of the paragraph that must be reported."""
    lines, expected = list(lines), {}
    free = [at for at, line in enumerate(lines) if len(line) > 200 and lines.count(line) == 1]
    chance.shuffle(free)
    for name, (pattern, change) in CHANGES.items():
        if (at := next((at for at in free if re.search(pattern, lines[at])), None)) is not None:
            free.remove(at)
            lines[at] = re.sub(pattern, change, lines[at], count=1)
            expected[name] = lines[at][15:]
    at = free[0]
    expected["a moved clause"] = lines[at][15:]
    lines.insert(next(to for to in free if abs(to - at) > 5), lines.pop(at))
    return lines, expected


def main(path, seed="1"):
    chance, counts, seconds = random.Random(int(seed)), Counter(), 0.0
    texts = [
        entry["paragraphs"][0]["context"] for entry in json.loads(gzip.decompress(Path(path).read_bytes()))["data"]
    ]
    chance.shuffle(texts)
    for text in texts:
        original = reread(read(File(name="draft.txt", data=text.encode())).text.split("\n"))
        if sum(bool(re.match(r"\d", section.number or "")) for section in original.sections) < 15:
            continue
        counts["contracts"] += 1
        counts["changes reported for renumbering alone"] += len(compare(original, reread(renumbered(original))).changes)
        lines, expected = seeded(renumbered(original), chance)
        changed, start = reread(lines), time.process_time()
        changes = compare(original, changed).changes
        seconds += time.process_time() - start
        for name, words in expected.items():
            counts[f"{name}: seeded"] += 1
            counts[f"{name}: reported"] += any(change.after and words in change.after.text for change in changes)
        counts["other changes reported"] += max(len(changes) - len(expected), 0)
        if counts["contracts"] == CONTRACTS:
            break
    print(json.dumps({**counts, "milliseconds a contract": round(1000 * seconds / CONTRACTS)}, indent=1))
    for name in (*CHANGES, "a moved clause"):
        at_least(f"{name} is reported", counts[f"{name}: reported"] / counts[f"{name}: seeded"], 1)
    at_most(
        "false changes for renumbering, a contract",
        counts["changes reported for renumbering alone"] / CONTRACTS,
        0.5,
        ".2f",
    )
    finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
