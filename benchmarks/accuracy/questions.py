"""`ask` with the local engine: two clauses that a contract has and two that it lacks, in unseen wordings.

python -m benchmarks.accuracy.questions CUAD_JSON

The contracts are those that the shipped model was not trained on.
"""

import random
import sys
from pathlib import Path
from statistics import mean

import yaml

from benchmarks.accuracy.held_out import clauses_of, held_out
from firstread.domain.facts import Brief
from firstread.readers.local.asking.answer import answer


def main(labelled: Path) -> None:
    wordings = yaml.safe_load((Path(__file__).parent / "questions.yaml").read_bytes())
    chance, right, cited = random.Random(0), [], []
    for contract in held_out(labelled):
        clauses = clauses_of(contract.document)
        for status in ("found", "absent"):
            names = [name for name, label in contract.labels.items() if label.status == status]
            for name in chance.sample(names, min(2, len(names))):
                reply = answer(contract.document, Brief(), clauses, chance.choice(wordings[name]))
                right.append(reply.answered == (status == "found"))
                if spans := contract.labels[name].spans:
                    touches = any(q.start < span.end and span.start < q.end for q in reply.quotes for span in spans)
                    cited.append(reply.answered and touches)
    print(f"{len(right)} questions: answered exactly when the clause exists {mean(right):.3f}")
    print(f"{len(cited)} about a clause that exists: cites the lawyers' span {mean(cited):.3f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
