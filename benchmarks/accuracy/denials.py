"""Short clauses that deny or undo their own topic. None should pass. They are model-written, and never trained on.

python -m benchmarks.accuracy.denials VERDICTS [SET]

VERDICTS holds the measuring playbook, saas.yaml. SET is a key of denials.yaml; by default all are run.
"""

import sys
from collections import Counter
from pathlib import Path

import yaml

from firstread.domain.deal import DealContext
from firstread.judging.assess import assess_rule
from firstread.judging.verdict import ACCEPTED
from firstread.playbook.library import Library
from firstread.review.trials import context_for


def main(verdicts: Path, *only: str) -> bool:
    library, short = Library.starters().including_file(verdicts / "saas.yaml"), False
    for name, cases in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()).items():
        counts = Counter()
        for case in cases if not only or name in only else ():
            ctx = context_for(library, case["text"], DealContext(playbook="saas", side="customer"), "saas")
            finding = assess_rule(ctx, ctx.playbook.rule(case["rule"]))
            result = "unsure" if finding.verdict == "unsure" else "passed" if finding.verdict in ACCEPTED else "raised"
            counts[result] += 1
            if result != "raised":
                print(f"{result} {case['rule']}: {case['text']}\n    {finding.reason}")
        print(f"{name}: {dict(counts)}")
        short |= bool(counts["passed"]) or counts["unsure"] > counts.total() / 5
    return short


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), *sys.argv[2:]))
