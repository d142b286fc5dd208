"""Party names against the lawyers' answers in CUAD's master table.

    python -m benchmarks.parties CUAD_JSON [--misses]

Tuned on the same contracts as benchmarks/values.py; the misses of the others are never printed.
"""

import ast
import csv
import re
import sys
import zlib
from collections import Counter
from pathlib import Path

from firstread.contract.parties.identify import find_us, parties
from firstread.contract.parties.names import plain_name
from firstread.domain.deal import DealContext
from firstread.domain.document import Document
from firstread.training.labelled import load


def unbracketed(words: str) -> str:
    return re.sub(r"\([^()]*\)", " ", words)


def key(name: str) -> str:
    return "".join(plain_name(unbracketed(name)))


def outcomes(document: Document, row: dict[str, str]) -> dict[str, bool]:
    """The answer lists the parties; the spans spell them as the contract does, where the answer has a slip."""
    answered = [name.strip() for name in unbracketed(row["Parties-Answer"]).split(";") if key(name)]
    accepted = {key(name) for name in answered + ast.literal_eval(row["Parties"])}
    found = parties(document)
    names = [party.name for party in found if party.name]
    wrong = any(key(name) not in accepted for name in names)
    return {
        "two or more names, all right": len(names) > 1 and not wrong,
        "a name that the lawyers don't have": wrong,
        "fewer than two names, none wrong": len(names) < 2 and not wrong,
        "each of the lawyers' first two names finds a party": all(
            find_us(found, DealContext(names=(name,))) for name in answered[:2]
        ),
    }


def main(cuad: Path, show_misses: bool) -> None:
    with cuad.with_name("master_clauses.csv").open(encoding="utf-8", newline="") as file:
        answers = {Path(row["Filename"]).stem.strip(): row for row in csv.DictReader(file)}
    halves = {"held out": Counter[str](), "tuned on": Counter[str]()}
    for contract in load(cuad):
        tuned, row = zlib.crc32(contract.title.encode()) % 2 == 0, answers[contract.title]
        results = outcomes(contract.document, row)
        halves["tuned on" if tuned else "held out"].update({"contracts": 1, **results})
        if show_misses and tuned and not results["two or more names, all right"]:
            print("MISS", contract.title, row["Parties-Answer"], parties(contract.document), sep="\n  ")
    for half, counts in halves.items():
        print(half, *(f"{count:5} {name}" for name, count in counts.items()), sep="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--misses" in sys.argv)
