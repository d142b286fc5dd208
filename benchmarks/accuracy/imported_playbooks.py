"""The six playbooks in playbooks/: are any rows lost, and how many of their findings on some contracts are unsure?

python -m benchmarks.accuracy.imported_playbooks [FOLDER_OF_VENDORS_TERMS] [--show]
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

from firstread.authoring.importing import imported
from firstread.documents.read import read
from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.judging.assess import assess
from firstread.playbook.library import Library
from firstread.playbook.plain import as_text
from firstread.review.trials import read_locally

FOLDER = Path(__file__).with_name("playbooks")
MOST_UNSURE = 0.25


def load(path: Path) -> File:
    return File(name=path.name, data=path.read_bytes())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("terms", type=Path, nargs="?")
    parser.add_argument("--show", action="store_true", help="print each rule under its row, for grading")
    options, library = parser.parse_args(), Library.starters()
    listed, lost = json.loads((FOLDER / "rows.json").read_bytes()), []
    for file, rows in listed.items():
        proposal = imported(load(FOLDER / file))
        library = library.including(f"{Path(file).stem}.yaml", proposal.text.encode())
        lost += [row for row in rows if all(row != rule.title for rule in proposal.playbook.rules)]
        for rule in proposal.playbook.rules if options.show else ():
            print(f"{file}, {rule.source}\n=>\n{as_text(rule)}\n")
    print(f"{len(lost)} of {sum(map(len, listed.values()))} rows lost", *lost, sep="\n  ")
    verdicts: Counter[str] = Counter()
    for path in sorted(options.terms.glob("*.md")) if options.terms else ():
        document = read(load(path))
        for source in library.own:
            ctx = read_locally(library, document, DealContext(playbook=source.name, side="customer"), "saas")
            verdicts.update(finding.verdict for finding in assess(ctx))
    if verdicts:
        print(f"{verdicts['unsure'] / verdicts.total():.1%} of {verdicts.total()} findings unsure: {dict(verdicts)}")
    return 1 if lost or verdicts["unsure"] > MOST_UNSURE * verdicts.total() else 0


if __name__ == "__main__":
    sys.exit(main())
