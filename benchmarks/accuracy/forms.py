"""The starter playbooks on real agreements, against the verdicts in forms.jsonl.

python -m benchmarks.accuracy.forms CORPUS/contracts [--misses] [--only TEXT]

A rule that a case does not list should get the verdict for no such clause. The rules of UNLABELLED are not scored.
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

from benchmarks.accuracy.cases import deal, judge, lines, marked
from benchmarks.targets import finish
from firstread.documents.read import read_deal
from firstread.domain.document import File
from firstread.domain.facts import Fact, Facts
from firstread.drafting.context import DraftingContext
from firstread.judging.assess import assess
from firstread.playbook.library import Library
from firstread.review.trials import read_locally

UNLABELLED = {
    *("their-exit", "our-indemnity", "no-minimums", "no-guaranty", "no-arbitration", "refund", "suspension"),
    *("data-cap", "data-licence", "subprocessor-duties", "data-subjects", "assistance", "whistleblowing", "release"),
    *("mutual", "term"),
}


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


def cases(folder: Path, only: str = "") -> Iterator[tuple[str, DraftingContext, dict[str, list[str]]]]:
    blanks = yaml.safe_load(Path(__file__).with_name("blanks.yaml").read_bytes())
    for case in lines(Path(__file__).with_suffix(".jsonl")):
        name = f"{case['files'][-1]} as {case.get('side') or case['party']}"
        if only not in name:
            continue
        document = read_deal([filled(folder / file, case.get("fill", {}) | blanks) for file in case["files"]])
        ctx = read_locally(Library.starters(), document, deal(case), case["type"])
        silent = replace(ctx, facts=Facts(entries=tuple(Fact(subject=fact.subject) for fact in ctx.facts.entries)))
        usual = {each.rule: [each.leaning or each.verdict] for each in assess(silent) if each.rule not in UNLABELLED}
        yield name, ctx, usual | case["rules"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--only", default="")
    options, counts = parser.parse_args(), Counter[str]()
    for name, ctx, expected in cases(options.folder, options.only):
        for finding in (each for each in assess(ctx) if each.rule in expected):
            counts.update(marks := marked(finding, expected[finding.rule]))
            if options.misses and not marks["right"]:
                print(f"{name}, {finding.rule}: {'/'.join(expected[finding.rule])} -> {finding.verdict}")
                print(f"    {finding.reason}", *(f"    {each.text[:170]!r}" for each in finding.quotes[:3]), sep="\n")
    judge("forms", counts)
    finish()


if __name__ == "__main__":
    main()
