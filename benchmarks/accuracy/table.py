"""A table of yes-or-no questions in new words, over the measuring terms, through the real command.

python -m benchmarks.accuracy.table TERMS [--misses]

TERMS is the folder of the 14 vendors' terms that table.jsonl names. We are the customer. Its answers are
model-labelled, and "either" is not scored.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks import targets

LABELS = Path(__file__).with_suffix(".jsonl")


def table(files, questions):
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "firstread", "--home", home, "--json", "table", *files, "--side", "customer"]
        asked = [f"--ask={question}" for question in questions]
        printed = subprocess.run([*command, *asked], stdout=subprocess.PIPE, text=True, check=True).stdout
    return {line["file"]: line["answers"] for line in map(json.loads, printed.splitlines())}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("terms", type=Path)
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    labels = {case["source"]: case["answers"] for case in map(json.loads, LABELS.read_text().splitlines())}
    questions = list(next(iter(labels.values())))
    found = table([options.terms / name for name in labels], questions)
    counts = {question: Counter() for question in questions}
    for name, wanted in labels.items():
        for label, cell in zip(map(wanted.get, questions), found[name], strict=True):
            if label == "either":
                continue
            said = cell["answer"]
            outcome = "right" if said == label else f"wrongly {said}" if said in ("yes", "no") else "unsure"
            counts[cell["question"]][outcome] += 1
            if options.misses and outcome != "right":
                print(f"{name}: {cell['question']} {label}, called {said}.")
                print(*(f"    {quote['text'][:300]!r}" for quote in cell["quotes"][:1]), sep="\n")
    for question, count in counts.items():
        print(f"{count['right']:>2} of {count.total():<3}{question}")
    total = sum(counts.values(), Counter())
    cells, no, yes = total.total(), total["wrongly no"], total["wrongly yes"]
    print(f"{cells} cells: {total['unsure'] / cells:.1%} unsure, {no} wrongly no, {yes} wrongly yes")
    targets.at_least("right", total["right"] / cells, 0.85)
    targets.at_most("wrong", (no + yes) / cells, 0.06)
    targets.finish()


if __name__ == "__main__":
    main()
