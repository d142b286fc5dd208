"""A playbook drafted from a form: does it pass that form, and raise each departure in drafted_playbooks.yaml?

python -m benchmarks.accuracy.drafted_playbooks examples/vendor-saas.md [CORPUS/contracts/bonterms-Cloud-Terms.md]
"""

import re
import sys
from pathlib import Path

import yaml

from firstread.authoring.from_contracts import drafted
from firstread.documents.read import read
from firstread.domain.deal import DealContext
from firstread.domain.document import Document, File
from firstread.judging.assess import assess
from firstread.playbook.library import Library
from firstread.review.trials import read_locally

TARGET = 18  # of 20


def departed(text: str, seed: str | list[str]) -> str:
    if isinstance(seed, str):
        last = list(re.finditer(r"(?m)^[#* ]*\d+\. ", text))[-1].start()
        return f"{text[:last]}{seed}\n\n{text[last:]}"
    section = re.search(rf"(?ms)^[#* ]*{re.escape(seed[0])}[.* ](?!\d).*?(?=^[#* ]*\d+\.)", text)
    assert section and (len(seed) == 1 or seed[1] in section[0]), seed
    return text.replace(section[0], section[0].replace(seed[1], seed[2]) if seed[1:] else "")


def document(text: str) -> Document:
    return read(File(name="form.md", data=text.encode()))


def measure(form: Path, side: str | None) -> bool:
    text, seeds = form.read_text("utf-8"), yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())[form.name]
    proposal = drafted("ours", document(text), (), DealContext(side=side))
    library = Library.starters().including("ours.yaml", proposal.text.encode())

    def raised(contract: str) -> list[str]:
        findings = assess(read_locally(library, document(contract), DealContext(playbook="ours"), "saas"))
        return [each.verdict for each in findings if each.is_raised]

    own, results = raised(text), [raised(departed(text, seed)) for seed in seeds]
    flagged, surely = sum(map(bool, results)), sum(bool(set(each) - {"unsure"}) for each in results)
    print(
        f"{form.name}, side {side or 'not given'}: {len(proposal.playbook.rules)} rules, {len(own)} raised on the form;"
    )
    print(f"  {flagged} of {len(seeds)} departures raised, {surely} of them surely")
    for seed in (seed for seed, found in zip(seeds, results, strict=True) if not found):
        print(f"  missed: {seed}")
    return not own and flagged >= TARGET


if __name__ == "__main__":
    passed = [measure(Path(form), side) for form in sys.argv[1:] for side in ("vendor", None)]
    sys.exit(0 if passed and all(passed) else 1)
