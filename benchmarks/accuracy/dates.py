"""Notice dates of CUAD's renewing contracts, against the labels in dates.jsonl.

    python -m benchmarks.accuracy.dates CUAD_JSON [--misses]

A label gives the last day of the first term, the notice and the renewal's length, each null where the contract doesn't
fix it. Each contract is asked twice: before its first term, and on the day after its first notice date. A notice date
is wrong if it is late, or if the contract has none or doesn't renew by itself.
"""

import json
import sys
from collections import Counter, defaultdict
from datetime import date, timedelta
from pathlib import Path

from dateutil.relativedelta import relativedelta

from benchmarks.accuracy.held_out import brief_for
from firstread.contract.deadlines import due
from firstread.contract.deadlines.schedule import schedule
from firstread.domain.document import Document
from firstread.domain.portfolio.dates import Schedule
from firstread.domain.reviews.report import Report
from firstread.readers.local.reader import LocalReader
from firstread.training.labelled import load
from firstread.training.sources import Source

TARGET = 0.95
DAY = timedelta(days=1)
GOOD = ("right", "up to 3 days earlier", "earlier still")


def length(label: str) -> relativedelta:
    return relativedelta(**{{"d": "days", "m": "months", "y": "years"}[label[-1]]: int(label[:-1])})


def true_dates(label: dict) -> list[tuple[date, date | None]]:
    """Each day on which it is asked, and the next last day for notice then."""
    if not (label["renews"] and label["end"] and label["notice"]):
        return [(date(1900, 1, 1), None)]
    end, notice = date.fromisoformat(label["end"]), length(label["notice"])
    first = end - notice
    second = end + DAY + length(label["renewal"]) - DAY - notice if label["renewal"] else None
    return [(date(1900, 1, 1), first), (first + DAY, second)]


def read(document: Document) -> Schedule:
    brief = brief_for(document).but(types=("auto_renewal", "renewal_notice"))
    reading = LocalReader().read(document, brief)
    return schedule(document, Report(clauses=reading.clauses, facts=reading.facts, parties=brief.parties))


def outcomes(found: Schedule, label: dict):
    for n, (today, true) in enumerate(true_dates(label)):
        given = min((each.on for each in due.dates(found, today) if each.kind == "notice"), default=None)
        if given:
            early = true and (true - given).days
            result = "no such date" if true is None else "late" if early < 0 else GOOD[(early > 0) + (early > 3)]
        elif not label["renews"]:
            continue
        else:
            result = "listed as unknown" if due.unknown(found.term, today) else "silent" if true or not n else None
        if result:
            yield ("first", "next")[n], result, given, true


def main(cuad: Path, show_misses: bool) -> None:
    lines = Path(__file__).with_name("dates.jsonl").read_text("utf-8").splitlines()
    labels = {label["title"]: label for label in map(json.loads, lines)}
    tally = defaultdict(Counter)
    for contract in (each for each in load(cuad) if each.title in labels):
        label = labels[contract.title]
        is_held_out = Source(contract.source, contract.document, contract).is_held_out(seed=0)
        for which, result, given, true in outcomes(read(contract.document), label):
            for group in [label["half"], *[f"{label['half']}, not trained on"] * is_held_out]:
                tally[group, which][result] += 1
            if show_misses and result not in GOOD[:2]:
                print(contract.title[:40], which, result, given, true)
    is_short = False
    for (group, which), counts in sorted(tally.items()):
        good = sum(counts[name] for name in GOOD)
        given = good + counts["late"] + counts["no such date"]
        print(f"{group}, {which} notice: {good} of {given} right or earlier; {dict(counts.most_common())}")
        is_short |= "," not in group and bool(counts["silent"] or good < TARGET * given)
    sys.exit(is_short)


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--misses" in sys.argv)
