"""Custom clause types: each headline type, defined only by its description and three clauses of other contracts.

python benchmarks/custom_types.py CUAD_JSON

Likeness uses word counts alone, and none of the weights that were fitted to labels.
"""

import random
import sys
from pathlib import Path

from firstread.documents.structure.sentences import outline
from firstread.domain.clause import ClauseType
from firstread.readers.catalogue.clause_types import catalogue
from firstread.readers.local.custom import resemblance
from firstread.readers.local.extract import FOUND, SURELY_ABSENT, SURELY_THERE
from firstread.training.labelled import HEADLINE, Labelled, load


def defined(name: str, donors: list[Labelled], chance: random.Random) -> ClauseType:
    clauses = [each.document.text[span.start : span.end] for each in donors for span in each.labels[name].spans[:1]]
    return catalogue()[name].but(examples=tuple(chance.sample(clauses, 3)))


def main(path: Path) -> None:
    contracts, chance = load(path), random.Random(1)
    scored, donors = contracts[1::4], contracts[2::4]
    rows = []
    for contract in scored:
        sentences = outline(contract.document)
        for name in HEADLINE:
            best = resemblance(contract.document, sentences, defined(name, donors, chance)).max()
            rows.append((contract.labels[name].status == "found", float(best)))
    present = [best for there, best in rows if there]
    found = sum(best >= FOUND for _, best in rows)
    print(f"{len(scored)} contracts: F1 {2 * sum(best >= FOUND for best in present) / (len(present) + found):.3f}")
    print(f"silent misses {sum(best <= SURELY_ABSENT for best in present) / len(present):.3f}")
    print(f"unsure {sum(SURELY_ABSENT < best < SURELY_THERE for _, best in rows) / len(rows):.3f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
