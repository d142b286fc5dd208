"""A sample of the starters' edits on contracts that were never trained on, laid out for a lawyer or a model to grade.

python -m benchmarks.accuracy.edits CORPUS [--sample 40] [--seed 1] [--concerns]
"""

import argparse
import random
import sys
from pathlib import Path

from benchmarks.accuracy.reviews import reviewed
from benchmarks.accuracy.verdicts import labelled

AROUND = 900  # characters shown on each side
CHANGES = 0.75
MARKS = {"removed": "[-{}-]", "added": "[+{}+]", "same": "{}"}


def shown(source, document, us, finding):
    lines = [f"Contract: {source}", f"We are: {us}", f"Point: {finding.title}. {finding.reason}"]
    for edit in finding.edits:
        section, text = document.section_at(max(edit.start - 1, 0)), document.text
        marked = "".join(MARKS[piece.kind].format(piece.text) for piece in edit.diff)
        marked = f"\n[+New clause: {edit.heading}+] {marked}" if edit.kind == "insert" else f"«{marked}»"
        lines += [f"-- {edit.kind}, in {section and section.label}", f"Comment: {edit.comment}" * bool(edit.comment)]
        lines.append(f"…{text[max(edit.start - AROUND, 0) : edit.start]}{marked}{text[edit.end : edit.end + AROUND]}…")
    return "\n".join(filter(None, lines))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--sample", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--concerns", action="store_true", help="sample the concerns' edits, and not the rules'")
    options, every = parser.parse_args(), []
    for each, document in labelled(options.corpus, "points.jsonl"):
        ctx, report = reviewed(document, each["kind"], each["party"])
        points = [concern.as_finding() for concern in report.concerns] if options.concerns else report.findings
        us = ctx.us.label if ctx.us else ctx.side
        every += [(f.edits[0].kind != "comment", shown(each["source"], document, us, f)) for f in points if f.edits]
    sample = random.Random(options.seed).sample(every, options.sample)
    print(*(f"=== {number}\n{text}\n" for number, (_, text) in enumerate(sample, 1)), sep="\n")
    changes = sum(is_change for is_change, _ in every) / len(every)
    print(
        f"Changes to the text: {sum(each for each, _ in sample)} of the sample, and {changes:.0%} of all {len(every)}"
    )
    sys.exit(changes < CHANGES)


if __name__ == "__main__":
    main()
