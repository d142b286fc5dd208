"""The edits that the starters propose on real contracts: how many words a swap changes, and a sample to grade.

python benchmarks/edits.py CORPUS [--contracts 408] [--sample 30] [--seed 1] [--half odd] [--predictions FILE]

Drafting was corrected on the even half of CUAD. FILE holds the out-of-fold clauses that `firstread train` saves:
with it, CUAD's clause types are not read by a model that saw the contract. `--cuad-only` leaves out CORPUS/contracts.
"""

import argparse
import gzip
import json
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from forms import cases

from firstread.contract.parties.identify import find_us, parties
from firstread.documents.read import read
from firstread.domain.clause import Clause
from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.judging.assess import assess
from firstread.judging.context import JudgingContext
from firstread.judging.trials import case_for
from firstread.playbook.library import Library
from firstread.readers.values.values import with_values
from firstread.training.predictions import Prediction, read_predictions

# These describe an agreement. Nobody would redline them.
FILINGS = ("employment-1043186", "employment-893816", "employment-910108")


def cuad_cases(options: argparse.Namespace, chance: random.Random) -> Iterator[JudgingContext]:
    """Contracts with a customer and a vendor, each as one of the two under that side's rules for services."""
    entries = json.loads(gzip.decompress((options.corpus / "cuad/train.json.gz").read_bytes()))["data"]
    entries = entries[options.half == "odd" :: 2] if options.half else entries
    said = {each.title: each for each in read_predictions(options.predictions)} if options.predictions else {}
    for entry in chance.sample(entries, min(options.contracts, len(entries))):
        text = entry["paragraphs"][0]["context"]
        found = parties(read(File(name="contract.txt", data=text.encode())))
        sides = [side for side in ("customer", "vendor") if find_us(found, DealContext(side=side))]
        if len(sides) == 2:
            side = chance.choice(sides)
            case = case_for(Library.starters(), text, DealContext(side=side, playbook=f"msa-{side}"))
            if not said:
                yield case
            elif unseen := out_of_fold(case, said.get(entry["title"].strip())):
                yield unseen


def out_of_fold(case: JudgingContext, prediction: Prediction | None) -> JudgingContext | None:
    """None if the contract has no prediction, or has been read differently since."""
    fields = {"type", "status", "unsure", "confidence"}
    clauses = [
        Clause(**each.model_dump(include=fields), quotes=each.quotes or each.nearest)
        for each in (prediction.clauses if prediction else ())
    ]
    if not clauses or not all(case.document.holds(quote) for clause in clauses for quote in clause.quotes):
        return None
    unseen = {clause.type: clause for clause in with_values(case.document, clauses)}
    return replace(case, clauses=tuple(unseen.get(clause.type, clause) for clause in case.clauses))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--contracts", type=int, default=408)
    parser.add_argument("--sample", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--half", choices=["even", "odd"])
    parser.add_argument("--predictions", type=Path)
    parser.add_argument("--cuad-only", action="store_true")
    options = parser.parse_args()
    chance = random.Random(options.seed)
    forms = (case for name, case, _ in cases(options.corpus / "contracts") if not name.startswith(FILINGS))
    kinds: dict[str, list[str]] = {}
    swaps: Counter[bool] = Counter()
    for case in (*(() if options.cuad_only else forms), *cuad_cases(options, chance)):
        for finding in assess(case):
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
