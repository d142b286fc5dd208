"""Verdicts on short whole contracts, each with one awkward clause. The expected verdicts are model-labelled.

    python -m benchmarks.accuracy.short_contracts [--unsure]

A frame is a contract with a gap, headed "## name | customer | vendor". A case is headed
"## frame playbook | rule=verdict/verdict…", where a star after the playbook makes us the vendor. Its text fills the
gap, and a line "--- name" begins another file of the deal.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from firstread.documents.read import read_deal
from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.judging.assess import assess_rule
from firstread.playbook.library import Library
from firstread.review.trials import read_locally

FOLDER = Path(__file__).with_name("contracts")
SETS = ("first", "second", "third", "fourth", "fifth", "sixth", "traps")


def blocks(name: str) -> Iterator[tuple[list[str], str]]:
    for block in re.split(r"(?m)^## (?=[\w* -]+ \|)", (FOLDER / f"{name}.txt").read_text(encoding="utf-8"))[1:]:
        heading, _, text = block.partition("\n")
        yield [cell.strip() for cell in heading.split("|")], text.strip()


def score(library: Library, name: str, shown: tuple[str, ...]) -> Counter[str]:
    frames = {frame: (names, text) for (frame, *names), text in blocks("frames")}
    counts: Counter[str] = Counter()
    for (setting, expected), text in blocks(name):
        frame, playbook = setting.split()
        names, whole = frames[frame]
        clause, *others = re.split(r"(?m)^--- (\S+)\n", text)
        main = "contract.md" if whole.startswith("#") else "contract.txt"
        texts = {main: whole.replace("{}", clause.strip())}
        texts |= {f"{title}.txt": words for title, words in zip(others[::2], others[1::2], strict=True)}
        document = read_deal([File(name=file, data=words.encode()) for file, words in texts.items()])
        context = DealContext(playbook=playbook.rstrip("*"), names=(names[playbook.endswith("*")],))
        case = read_locally(library, document, context, "other")
        for rule, allowed in (pair.split("=") for pair in expected.split()):
            finding = assess_rule(case, case.playbook.rule(rule))
            result = (
                "right"
                if finding.verdict in allowed.split("/")
                else "unsure"
                if finding.verdict == "unsure"
                else "wrong"
            )
            counts[result] += 1
            if result in shown:
                print(f"{result:6} {rule}: {allowed} -> {finding.verdict}. {finding.reason}\n       {text[:200]!r}")
    return counts


def main() -> int:
    library = Library.starters().including_file(FOLDER / "example.yaml")
    shown = ("wrong", "unsure") if "--unsure" in sys.argv else ("wrong",)
    results = {name: score(library, name, shown) for name in SETS}
    for name, counts in results.items():
        print(
            f"{name}: {counts.total()} verdicts,", *(f"{counts[each]} {each}" for each in ("right", "wrong", "unsure"))
        )
    return any(counts["wrong"] for counts in results.values())


if __name__ == "__main__":
    sys.exit(main())
