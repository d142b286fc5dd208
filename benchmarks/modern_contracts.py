"""The local model on today's contracts, for the types that have no public labels and for the headline types.

python benchmarks/modern_contracts.py CORPUS/contracts
"""

import sys
from collections import Counter
from pathlib import Path

import yaml

from firstread.documents.read import read
from firstread.domain.document import File
from firstread.readers.local.classify import classify
from firstread.readers.local.extract import extract
from firstread.training.labelled import CONTRACT_NLI, CUAD, HEADLINE


def main(folder: Path) -> None:
    labels = yaml.safe_load((Path(__file__).parent / "data/modern_labels.yaml").read_bytes())
    tallies = {"no public labels": Counter[str](), "headline": Counter[str]()}
    kinds_right = 0
    for name, label in labels.items():
        document = read(File(name=name, data=(folder / name).read_bytes()))
        kinds_right += classify(document) == label["kind"]
        for clause in extract(document):
            public = clause.type in CUAD or clause.type in CONTRACT_NLI
            if clause.type in label.get("arguable", "").split() or (public and clause.type not in HEADLINE):
                continue
            present, found = clause.type in label["present"].split(), clause.status == "found"
            tallies["headline" if public else "no public labels"].update(
                decisions=1,
                present=present,
                found=found,
                right=present and found,
                unsure=clause.unsure,
                silent=present and not found and not clause.unsure,
            )
            if present != found:
                print(f"{name}: {clause.type} {'missed' if present else 'false alarm'}{' (unsure)' * clause.unsure}")
    print(f"contract type: {kinds_right} of {len(labels)}")
    for group, tally in tallies.items():
        print(
            f"{group}: F1 {2 * tally['right'] / (tally['present'] + tally['found']):.3f}, "
            f"{tally['right']:d} of {tally['present']:d} found, {tally['found'] - tally['right']} false alarms, "
            f"{tally['silent']:d} silent misses, {tally['unsure']:d} of {tally['decisions']} unsure"
        )


def one_line_clauses(style: str) -> None:
    """The hardest case: one short line in everyday words, with no heading to go by."""
    tally = Counter[str]()
    for name, lines in yaml.safe_load((Path(__file__).parent / f"data/{style}_clauses.yaml").read_bytes()).items():
        for line in lines:
            text = f"Agreement\n1. Purpose. The parties wish to work together.\n2. Other. {line}"
            clause = next(each for each in extract(read(File(name="a.txt", data=text.encode()))) if each.type == name)
            tally["found" if clause.status == "found" else "unsure" if clause.unsure else "silently missed"] += 1
    print(f"{style} clauses: {dict(tally)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
    one_line_clauses("terse")
    one_line_clauses("everyday")
