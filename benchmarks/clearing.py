"""How many CUAD contracts clear without a person, and how many of those the lawyers' labels say should not.

python benchmarks/clearing.py CORPUS/cuad PREDICTIONS

PREDICTIONS holds the out-of-fold clauses that `firstread train` saves, so no contract is judged by a model that saw it.
"""

import csv
import re
import sys
from collections import Counter
from pathlib import Path

from firstread.contract.figures.limits import read_limit
from firstread.contract.figures.places import place, within
from firstread.domain.clause import Clause
from firstread.domain.deal import DealContext
from firstread.judging.assess import assess
from firstread.judging.context import open_context
from firstread.judging.figures import is_within, limits_of
from firstread.playbook.library import Library
from firstread.playbook.schema import Rule
from firstread.readers.values.values import with_values
from firstread.training.labelled import CUAD, Labelled, load
from firstread.training.predictions import read_predictions


def key(name: str) -> str:
    return re.sub(r"\W|_|pdf\W*$", "", name.casefold())


def is_broken(rule: Rule, contract: Labelled, answers: dict[str, str]) -> bool:
    """By the lawyers' labels and values alone."""
    if rule.standard.wants_none:
        return contract.labels[rule.clause].status == "found"
    answer = answers.get(key(f"{CUAD[rule.clause]}-Answer"), "")
    if rule.standard.one_of:
        places = filter(None, map(place, answer.split(";")))
        return any(not any(within(each, wanted) for wanted in rule.standard.one_of) for each in places)
    periods = filter(None, map(read_limit, re.findall(r"[\d.]+ (?:day|month|year)s?", answer)))
    limits = limits_of(rule.standard.at_most)
    return bool(limits) and any(is_within(period, "at_most", limits) is False for period in periods)


def main(folder: Path, predictions: Path) -> None:
    library = Library.starters().including_file(Path(__file__).with_suffix(".yaml"))
    said = {prediction.title: prediction.clauses for prediction in read_predictions(predictions)}
    with (folder / "master_clauses.csv").open(encoding="utf-8-sig") as table:
        rows = {key(row["Filename"]): {key(k): v for k, v in row.items()} for row in csv.DictReader(table)}
    counts: Counter[str] = Counter()
    for contract in (contract for contract in load(folder / "train.json.gz") if contract.title in said):
        document, headline = contract.document, {rule.clause for rule in library.playbook("clearing").rules}
        clauses = [
            Clause(type=each.type, status=each.status, unsure=each.unsure, quotes=each.quotes or each.nearest)
            for each in said[contract.title]
        ]
        if not all(document.holds(quote) for clause in clauses for quote in clause.quotes):
            counts["left out: read differently since training"] += 1
            continue
        read = with_values(document, [clause for clause in clauses if clause.type in headline])
        case = open_context(library, document, "other", read, DealContext(playbook="clearing"))
        findings = assess(case)
        broken = [
            f for f in findings if is_broken(case.playbook.rule(f.rule), contract, rows.get(key(contract.title), {}))
        ]
        cleared = case.may_clear and not any(finding.is_concern for finding in findings)
        counts["contracts"] += 1
        counts["that break no rule"] += not broken
        counts["cleared"] += cleared
        counts["cleared wrongly"] += cleared and bool(broken)
        counts["rules broken"] += len(broken)
        counts["rules broken and called acceptable"] += sum(not finding.is_concern for finding in broken)
        if cleared and broken:
            print("wrongly cleared:", contract.title, [finding.rule for finding in broken])
    print(*(f"{count:5} {name}" for name, count in counts.items()), sep="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
