"""Custom clause types: each headline type, defined only by its description and three clauses of other contracts.

python -m benchmarks.accuracy.custom_types CUAD_JSON

The contracts are held out of training, but the cross-encoder has seen these descriptions, so a new type does worse.
"""

import random
import sys
from pathlib import Path

from benchmarks.accuracy.held_out import brief_for, held_out
from benchmarks.targets import at_least, at_most, finish
from firstread.domain.clause import ClauseType
from firstread.readers.catalogue.clause_types import catalogue
from firstread.readers.local.clauses import FOUND, SURELY_ABSENT, SURELY_THERE
from firstread.readers.local.prose import custom
from firstread.readers.local.scores import score
from firstread.training.labelled import HEADLINE, Labelled, load


def defined(name: str, donors: list[Labelled], chance: random.Random) -> ClauseType:
    clauses = [each.document.text[span.start : span.end] for each in donors for span in each.labels[name].spans[:1]]
    return catalogue()[name].but(examples=tuple(chance.sample(clauses, 3)))


def main(path: Path) -> None:
    contracts, chance = load(path), random.Random(1)
    scored, donors = held_out(path)[::4], contracts[2::4]
    rows = []
    for contract in scored:
        scores = score(contract.document, brief_for(contract.document).parties)
        for name in HEADLINE:
            best = custom(scores, defined(name, donors, chance)).chance
            rows.append((contract.labels[name].status == "found", float(best)))
    present = [best for there, best in rows if there]
    found = sum(best >= FOUND for _, best in rows)
    at_least(f"F1 on {len(scored)} contracts", 2 * sum(best >= FOUND for best in present) / (len(present) + found), 0.6)
    at_most("silent misses", sum(best <= SURELY_ABSENT for best in present) / len(present), 0.03)
    at_most("unsure", sum(SURELY_ABSENT < best < SURELY_THERE for _, best in rows) / len(rows), 0.25)
    finish()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
