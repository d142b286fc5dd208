"""Verdicts on short contracts of our own, each with an awkward clause. All are model-written and model-labelled.

python -m benchmarks.accuracy.cases [SET…] [--verdicts VERDICTS] [--misses]
python -m benchmarks.accuracy.cases --quick    # CI's check

The sets are the files of cases/. The denials are judged by VERDICTS/saas.yaml, and are left out without it.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from benchmarks.accuracy.verdicts import AT_LEAST, AT_MOST
from benchmarks.targets import at_least, at_most, finish
from firstread.documents.read import read_deal
from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.judging.assess import assess_rule
from firstread.judging.verdict import ACCEPTED
from firstread.playbook.library import Library
from firstread.review.trials import read_locally

FOLDER = Path(__file__).with_suffix("")
TARGETS = {"right": AT_LEAST["right"], "unsure": AT_MOST["unsure"], "false all-clears": AT_MOST["false all-clears"]}
QUICK_SETS = ("clauses", "contracts")
QUICK_FLOORS = TARGETS | {"false all-clears": 0.12}  # what it holds today, so that CI notices a fall


def lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def deal(case):
    return DealContext(
        playbook=case.get("playbook"), names=tuple(filter(None, [case.get("party")])), side=case.get("side")
    )


def document(case):
    frame = next((FOLDER / "frames").glob(f"{case['frame']}.*")) if "frame" in case else None
    whole = frame.read_text(encoding="utf-8").replace("{}", case["text"]) if frame else case["text"]
    texts = {f"contract{frame.suffix if frame else '.txt'}": whole, **case.get("others", {})}
    return read_deal([File(name=name, data=text.encode()) for name, text in texts.items()])


def marked(finding, allowed):
    """All that the finding counts towards. "Unsure" is right only where the label says that nobody could be sure."""
    result = "right" if finding.verdict in allowed else "unsure" if finding.verdict == "unsure" else "wrong"
    must_raise = set(ACCEPTED).isdisjoint(allowed)
    marks = {"must raise": must_raise, "false all-clears": must_raise and finding.verdict in ACCEPTED}
    return Counter({"verdicts": 1, result: 1, **marks})


def score(library, cases, show_misses):
    counts = Counter()
    for case in cases:
        ctx = read_locally(library, document(case), deal(case), case.get("type", "other"))
        for rule, allowed in case["rules"].items():
            finding = assess_rule(ctx, ctx.playbook.rule(rule))
            counts.update(marks := marked(finding, allowed))
            if show_misses and not marks["right"]:
                print(f"{rule}: {'/'.join(allowed)} -> {finding.verdict}. {finding.reason}\n    {case['text'][:300]!r}")
    return counts


def judge(name, counts, targets=TARGETS):
    print(f"{name}:", ", ".join(f"{counts[each]} {each}" for each in ("verdicts", "right", "wrong", "unsure")))
    at_least("right", counts["right"] / counts["verdicts"], targets["right"])
    at_most("unsure", counts["unsure"] / counts["verdicts"], targets["unsure"])
    cleared, to_raise = counts["false all-clears"], counts["must raise"]
    at_most(f"false all-clears, {cleared} of {to_raise}", cleared / (to_raise or 1), targets["false all-clears"])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", nargs="*", metavar="SET")
    parser.add_argument("--verdicts", type=Path)
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--quick", action="store_true")
    options, library = parser.parse_args(), Library.starters()
    sets = {
        path.stem: lines(path)
        for path in sorted(FOLDER.glob("*.jsonl"))
        if options.verdicts or "denials" not in path.stem
    }
    if unknown := set(options.sets) - set(sets):
        parser.error(f"No set {', '.join(unknown)}. There are: {', '.join(sets)}.")
    for file in [*FOLDER.glob("*.yaml"), *([options.verdicts / "saas.yaml"] if options.verdicts else [])]:
        library = library.including_file(file)
    if options.quick:
        cases = [case for name in QUICK_SETS for case in sets[name][::2]]
        judge("quick", score(library, cases, options.misses), QUICK_FLOORS)
    for name in () if options.quick else options.sets or sets:
        judge(name, score(library, sets[name], options.misses))
    finish()


if __name__ == "__main__":
    main()
