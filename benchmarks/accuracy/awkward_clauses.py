"""Verdicts on short clauses written to be awkward, from text to finding.

python -m benchmarks.accuracy.awkward_clauses [SET…]    # the .txt files of awkward/ by default
"""

import sys
from collections import Counter
from pathlib import Path

from firstread.domain.deal import DealContext
from firstread.judging.assess import assess_rule
from firstread.playbook.library import Library
from firstread.review.trials import context_for

FOLDER = Path(__file__).with_name("awkward")
OPENING = 'This Agreement is made between Alder Systems Ltd ("Vendor") and Birchfield Retail Inc. ("Customer").\n\n'
CONTEXT = DealContext(names=("Birchfield Retail Inc.",), playbook="playbook")


def score(library: Library, path: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            continue
        rule, expected, text = (cell.strip() for cell in line.split("|"))
        case = context_for(library, OPENING + text.replace("\\n", "\n\n"), CONTEXT)
        finding = assess_rule(case, case.playbook.rule(rule))
        result = "unsure" if finding.verdict == "unsure" else "right" if finding.verdict == expected else "wrong"
        counts[result] += 1
        if result != "right" and finding.verdict != expected:
            print(f"{result:6} {rule}: {expected} -> {finding.verdict}. {finding.reason}\n         {text}")
    return counts


def main() -> int:
    library = Library.starters().including_file(FOLDER / "playbook.yaml")
    results = {path.stem: score(library, path) for path in [*map(Path, sys.argv[1:])] or sorted(FOLDER.glob("*.txt"))}
    for name, counts in [*results.items(), ("all", sum(results.values(), Counter()))]:
        print(
            f"{name}: {counts.total()} clauses,", *(f"{counts[each]} {each}" for each in ("right", "wrong", "unsure"))
        )
    return any(counts["wrong"] for counts in results.values())


if __name__ == "__main__":
    sys.exit(main())
