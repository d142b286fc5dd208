"""`ask` with the local engine: two clauses that a contract has and two that it lacks, in unseen wordings.

python benchmarks/questions.py CUAD_JSON PREDICTIONS

PREDICTIONS are the out-of-fold ones that `firstread train --save` writes.
"""

import random
import sys
from pathlib import Path
from statistics import mean

import yaml

from firstread.domain.clause import Clause
from firstread.readers.local.questions import answer
from firstread.training.labelled import load
from firstread.training.predictions import read_predictions


def main(labelled: Path, predictions: Path) -> None:
    wordings = yaml.safe_load((Path(__file__).parent / "data/questions.yaml").read_bytes())
    said = {prediction.title: prediction.clauses for prediction in read_predictions(predictions)}
    chance, right, cited = random.Random(0), [], []
    for contract in load(labelled):
        clauses = [
            Clause(
                **each.model_dump(include={"type", "status", "unsure", "confidence"}),
                quotes=each.quotes or each.nearest,
            )
            for each in said[contract.title]
        ]
        for status in ("found", "absent"):
            names = [name for name, label in contract.labels.items() if label.status == status]
            for name in chance.sample(names, min(2, len(names))):
                reply = answer(contract.document, clauses, chance.choice(wordings[name]))
                right.append(reply.answered == (status == "found"))
                if spans := contract.labels[name].spans:
                    touches = any(q.start < span.end and span.start < q.end for q in reply.quotes for span in spans)
                    cited.append(reply.answered and touches)
    print(f"{len(right)} questions: answered exactly when the clause exists {mean(right):.3f}")
    print(f"{len(cited)} about a clause that exists: cites the lawyers' span {mean(cited):.3f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
