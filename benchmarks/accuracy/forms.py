"""The starter playbooks on real agreements, against the verdicts in forms.yaml.

python -m benchmarks.accuracy.forms CORPUS/contracts [--show] [--only TEXT]
"""

import argparse
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import docx
import yaml
from docx.oxml.ns import qn

from firstread.documents.read import read_deal
from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.domain.facts import Fact, Facts
from firstread.drafting.context import DraftingContext
from firstread.judging.assess import assess
from firstread.playbook.library import Library
from firstread.review.trials import read_locally


def filled(path: Path, fill: dict[str, str]) -> File:
    if path.suffix != ".docx":
        return File(name=path.name, data=path.read_bytes())
    copy, saved = docx.Document(str(path)), io.BytesIO()
    for paragraph in copy.element.body.iter(qn("w:p")):
        runs = list(paragraph.iter(qn("w:t")))
        for pattern, words in fill.items():
            texts = [run.text or "" for run in runs]
            for blank in reversed(list(re.finditer(pattern, "".join(texts)))):
                at = 0
                for run, text in zip(runs, texts, strict=True):
                    start, end = blank.start() - at, blank.end() - at
                    if start < len(text) and end > 0:
                        run.text = (
                            run.text[: max(start, 0)] + (words if start >= 0 else "") + run.text[min(end, len(text)) :]
                        )
                        run.set(qn("xml:space"), "preserve")
                    at += len(text)
    copy.save(saved)
    return File(name=path.name, data=saved.getvalue())


def cases(folder: Path, only: str = "") -> Iterator[tuple[str, DraftingContext, dict[str, str]]]:
    labels = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    for entry in labels["contracts"]:
        name = f"{entry['files'][-1]} as {entry.get('side') or entry['party']}"
        if only not in name:
            continue
        document = read_deal([filled(folder / file, entry.get("fill", {}) | labels["fill"]) for file in entry["files"]])
        context = DealContext(names=tuple(filter(None, [entry.get("party")])), side=entry.get("side"))
        case = read_locally(Library.starters(), document, context, entry["type"])
        silent = replace(case, facts=Facts(entries=tuple(Fact(subject=fact.subject) for fact in case.facts.entries)))
        expected = {finding.rule: finding.leaning or finding.verdict for finding in assess(silent)}
        yield name, case, expected | {rule: verdict for verdict, rules in entry["verdicts"].items() for rule in rules}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--show", action="store_true", help="print each finding that is wrong or unsure")
    parser.add_argument("--only", default="")
    options = parser.parse_args()
    total: Counter[str] = Counter()
    for name, case, expected in cases(options.folder, options.only):
        counts: Counter[str] = Counter()
        lines = []
        for finding in assess(case):
            allowed = expected[finding.rule].split("/")
            result = "unsure" if finding.verdict == "unsure" else ("right" if finding.verdict in allowed else "wrong")
            counts[result] += 1
            counts["flags"] += finding.verdict in ("violates", "missing")
            counts["false all-clears"] += (
                result == "wrong"
                and not finding.is_raised
                and not {"meets", "fallback", "not_applicable"} & set(allowed)
            )
            if options.show and result != "right" and finding.verdict not in allowed:
                quotes = "".join(
                    f"\n          {q.section}: {q.text[:170]!r}" for q in finding.quotes[:3] if result == "wrong"
                )
                lines.append(
                    f"  {result:6} {finding.rule}: {'/'.join(allowed)} -> {finding.verdict}. {finding.reason}{quotes}"
                )
        print(f"{name} ({case.playbook.name}): {dict(+counts)}", *lines, sep="\n")
        total += counts
    print(f"all: {dict(total)}; wrong {total['wrong'] / (total['right'] + total['wrong'] + total['unsure']):.1%}")


if __name__ == "__main__":
    main()
