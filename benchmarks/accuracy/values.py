"""Values and expiry dates against the lawyers' answers in CUAD's master table.

    python -m benchmarks.accuracy.values CUAD_JSON [--misses]

The contracts are those that the shipped model was not trained on.
"""

import csv
import re
import sys
from collections import defaultdict
from datetime import date, datetime
from pathlib import Path
from statistics import mean

from benchmarks.accuracy.held_out import clauses_of, held_out
from benchmarks.targets import at_least, finish
from firstread.contract.deadlines.schedule import schedule
from firstread.domain.document import Document
from firstread.domain.reviews.report import Report

COLUMNS = {
    "governing_law": "Governing Law",
    "renewal_notice": "Notice Period To Terminate Renewal",
    "renewal_term": "Renewal Term",
    "agreement_date": "Agreement Date",
}
DAYS = {"d": 1, "w": 7, "m": 30, "y": 360}


def day(answer: str) -> date | None:
    plain = re.fullmatch(r"\d\d?/\d\d?/\d\d", answer)
    return datetime.strptime(f"{answer} +0000", "%m/%d/%y %z").date() if plain else None


def matches(name: str, answer: str, value: str) -> bool | None:
    """None where the lawyers' answer is not one plain value."""
    answer, value = answer.lower(), value.lower()
    if name == "agreement_date":
        return day(answer) and str(day(answer)) == value
    if name == "governing_law":
        place = re.fullmatch(r"(?:province of |state of )?([a-z' ]+)(?:, [a-z ]+)?", answer)
        wanted = place and place[1].removeprefix("people's republic of ")
        return wanted and bool(re.search(rf"\b{wanted}\b", value)) and len(value) <= len(wanted) + 25
    period, said = re.fullmatch(r"(?:succ?e\w+ )?(\d+) ([dwmy])[a-z]+", answer), re.fullmatch(r"p(\d+)([dwmy])", value)
    return period and bool(said) and int(said[1]) * DAYS[said[2]] == int(period[1]) * DAYS[period[2]]


def outcomes(document: Document, row: dict[str, str]):
    """Each figure that this contract counts towards: its name, whether we are right, and the evidence."""
    clauses = {clause.type: clause for clause in clauses_of(document)}
    for name, column in COLUMNS.items():
        answer, clause = row[f"{column}-Answer"].strip(), clauses[name]
        if (right := matches(name, answer, clause.value or "")) is not None:
            evidence = answer, clause.status, [v.text for v in clause.values], [q.text[:420] for q in clause.quotes]
            yield name, right, evidence
            if clause.value:
                yield f"{name}, where one is given", right, None
    if expiry := day(row["Expiration Date-Answer"].strip()):
        ends = schedule(document, Report(clauses=tuple(clauses.values()))).term.ends
        evidence = (
            str(expiry),
            [(str(d.on), d.basis) for d in ends],
            [q.text[:350] for q in clauses["expiration_date"].quotes],
        )
        yield "expiry given", bool(ends), evidence
        if ends:
            # CUAD gives the anniversary where the product gives the day before.
            yield "expiry matches within a day", abs(ends[0].on - expiry).days <= 1, evidence


def main(cuad: Path, show_misses: bool) -> None:
    with cuad.with_name("master_clauses.csv").open(encoding="utf-8", newline="") as file:
        rows = [{key.replace("- ", "-"): cell for key, cell in row.items()} for row in csv.DictReader(file)]
    answers = {Path(row["Filename"]).stem.strip(): row for row in rows}
    tally = defaultdict(list)
    for contract in held_out(cuad):
        for name, right, evidence in outcomes(contract.document, answers[contract.title]):
            tally[name].append(right)
            if show_misses and evidence and not right:
                print("MISS", name, evidence)
    for name, rights in sorted(tally.items()):
        at_least(f"{name}, {sum(rights)} of {len(rights)}", mean(rights), 0.8)
    finish()


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--misses" in sys.argv)
