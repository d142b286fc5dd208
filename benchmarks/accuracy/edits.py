"""The edits that the starters propose on real contracts: how many words a swap changes, and a sample to grade.

python -m benchmarks.accuracy.edits CORPUS [--sample 30] [--seed 1]

The contracts are those of CUAD that the shipped model was not trained on.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.accuracy.held_out import held_out
from firstread.domain.deal import DealContext
from firstread.drafting.context import DraftingContext
from firstread.drafting.findings import findings
from firstread.playbook.library import Library
from firstread.review.trials import read_locally


def cases(corpus: Path, chance: random.Random) -> Iterator[DraftingContext]:
    """Contracts with a customer and a vendor, each as one of the two under that side's rules for services."""
    for contract in held_out(corpus / "cuad/train.json.gz"):
        side = chance.choice(["customer", "vendor"])
        case = read_locally(
            Library.starters(), contract.document, DealContext(side=side, playbook=f"msa-{side}"), "msa"
        )
        if case.us and case.us.role:
            yield case


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--sample", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance = random.Random(options.seed)
    kinds: dict[str, list[str]] = {}
    swaps: Counter[bool] = Counter()
    for case in cases(options.corpus, chance):
        for finding in findings(case):
            standard = case.playbook.rule(finding.rule).standard
            valued = finding.value and (standard.at_least or standard.at_most or standard.one_of)
            for edit in finding.edits:
                kind = "swap" if valued and edit.kind == "replace" else edit.kind
                swaps[edit.words_changed <= 6] += kind == "swap"
                marked = "".join(
                    {"removed": "[-{}-]", "added": "[+{}+]"}.get(p.kind, "{}").format(p.text) for p in edit.diff
                )
                section = case.document.section_at(max(edit.start - 1, 0))
                before = case.document.text[edit.start - 110 : edit.start]
                following = case.document.text[edit.end : edit.end + 110]
                after = f"in {section and (section.label, section.heading)}, between {before!r} and {following!r}"
                shown = f"{finding.rule}, we are {case.us and case.us.label}: {after}\n  {marked}"
                kinds.setdefault(kind, []).append(shown + (f"\n  comment: {edit.comment}" if kind == "comment" else ""))
    # In turn from each kind, so that the many insertions don't crowd out the rest.
    piles = [
        [f"{kind}: {edit}" for edit in chance.sample(sorted(set(edits)), len(set(edits)))]
        for kind, edits in sorted(kinds.items())
    ]
    sample = [pile[at] for at in range(options.sample) for pile in piles if at < len(pile)][: options.sample]
    print(*(f"{number}. {edit}" for number, edit in enumerate(sample, 1)), sep="\n")
    print({kind: len(edits) for kind, edits in kinds.items()})
    print(f"{swaps[True]} of {swaps.total()} value edits change six words or fewer")


if __name__ == "__main__":
    main()
