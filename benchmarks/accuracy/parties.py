"""Party names against the lawyers' answers in CUAD's master table.

    python -m benchmarks.accuracy.parties CUAD_JSON [--misses]

The contracts are those that the shipped model was not trained on.
"""

import ast
import csv
import re
import sys
from collections import Counter
from pathlib import Path

from benchmarks.accuracy.held_out import brief_for, held_out
from benchmarks.targets import at_least, at_most, finish
from firstread.contract.parties.identify import find_us, with_our_name
from firstread.contract.parties.names import plain_name
from firstread.domain.deal import DealContext
from firstread.domain.document import Document


def unbracketed(words: str) -> str:
    return re.sub(r"\([^()]*\)", " ", words)


def key(name: str) -> str:
    return "".join(plain_name(unbracketed(name)))


def outcomes(document: Document, row: dict[str, str]) -> dict[str, bool]:
    """The answer lists the parties; the spans spell them as the contract does, where the answer has a slip."""
    answered = [name.strip() for name in unbracketed(row["Parties-Answer"]).split(";") if key(name)]
    accepted = {key(name) for name in answered + ast.literal_eval(row["Parties"])}
    found = brief_for(document).parties
    names = [party.name for party in found if party.name]
    wrong = any(key(name) not in accepted for name in names)
    return {
        "two or more names, all right": len(names) > 1 and not wrong,
        "a name that the lawyers don't have": wrong,
        "fewer than two names, none wrong": len(names) < 2 and not wrong,
        "each of the lawyers' first two names finds a party": all(
            find_us(with_our_name(document, found, [name]), DealContext(names=(name,))) for name in answered[:2]
        ),
    }


def main(cuad: Path, show_misses: bool) -> None:
    with cuad.with_name("master_clauses.csv").open(encoding="utf-8", newline="") as file:
        answers = {Path(row["Filename"]).stem.strip(): row for row in csv.DictReader(file)}
    counts = Counter[str]()
    for contract in held_out(cuad):
        row = answers[contract.title]
        results = outcomes(contract.document, row)
        counts.update({"contracts": 1, **results})
        if show_misses and not results["two or more names, all right"]:
            print("MISS", contract.title, row["Parties-Answer"], brief_for(contract.document).parties, sep="\n  ")
    print(*(f"{count:5} {name}" for name, count in counts.items()), sep="\n")
    at_least("two or more names, all right", counts["two or more names, all right"] / counts["contracts"], 0.7)
    at_most("a wrong name", counts["a name that the lawyers don't have"] / counts["contracts"], 0.1)
    finish()


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--misses" in sys.argv)
