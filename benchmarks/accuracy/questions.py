"""`ask` with the local engine: three clauses that a contract has and three that it lacks, in unseen wordings.

python -m benchmarks.accuracy.questions CUAD_JSON

The contracts are half of those that the shipped model was not trained on. The scales were fitted to the other half.
"""

import random
import sys
from pathlib import Path
from statistics import mean
from zlib import crc32

import yaml

from benchmarks.accuracy.held_out import held_out
from firstread.domain.deal import DealContext
from firstread.review.asking import answers
from firstread.review.engine import LocalEngine

TARGET = 0.9


def main(labelled: Path) -> bool:
    wordings = yaml.safe_load((Path(__file__).parent / "questions.yaml").read_bytes())
    chance, right, cited = random.Random(0), [], []
    for contract in (each for each in held_out(labelled) if crc32(each.title.encode()) % 2):
        by_status = (
            [name for name, label in contract.labels.items() if label.status == s] for s in ("found", "absent")
        )
        names = [name for own in by_status for name in chance.sample(own, min(3, len(own)))]
        asked = [chance.choice(wordings[name]) for name in names]
        replies = answers(LocalEngine(), contract.document, asked, DealContext(side="customer"))
        for label, reply in zip(map(contract.labels.get, names), replies, strict=True):
            right.append(reply.answered == (label.status == "found"))
            if label.spans:
                touches = any(q.start < span.end and span.start < q.end for q in reply.quotes for span in label.spans)
                cited.append(reply.answered and touches)
    print(f"{len(right)} questions: answered exactly when the clause exists {mean(right):.3f}")
    print(f"{len(cited)} about a clause that exists: cites the lawyers' span {mean(cited):.3f}")
    return mean(right) < TARGET


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
