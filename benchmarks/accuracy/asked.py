"""`ask` with the local engine, on questions that were written for whole contracts.

python -m benchmarks.accuracy.asked CORPUS [--tuning VERDICTS] [--misses]

The questions are those of asked-blind.jsonl; with --tuning, those of asked.jsonl, which the scales were fitted to.
A yes-or-no question is right if the answer is the label's, where silence is "no"; "unsure" is never right. Any other is
right if the first quote touches a labelled sentence, and any figure given alone is among the label's; or, where the
contract doesn't say, if no answer is given. One is wrongly denied if it has an answer, and gets "no" or "doesn't say".
"""

import argparse
import json
import sys
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.accuracy.verdicts import labelled
from firstread.documents.read import read
from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.review.asking import answers
from firstread.review.engine import LocalEngine
from firstread.workflow.portfolio.index.amounts import Amount, figures

HERE = Path(__file__).parent
RIGHT, WRONGLY_DENIED = 0.85, 0.03


def tuning(corpus, verdicts):
    files = {file.name: file for file in (*verdicts.glob("dev-*/*"), *corpus.glob("contracts/*"))}
    for contract in map(json.loads, (HERE / "asked.jsonl").read_text().splitlines()):
        yield contract, read(File(name=contract["source"], data=files[contract["source"]].read_bytes()))


def outcome(label, reply):
    if label["kind"] == "yes_no":
        if reply.short == label["answer"]:
            return "right"
        return {"no": "wrongly denied", "yes": "wrong"}.get(reply.short, "unsure")
    if label["answer"] is None:
        return "wrong" if reply.answered else "right"
    if not reply.answered or reply.kind == "yes_no":
        return "unsure" if reply.unsure else "wrong" if reply.answered else "wrongly denied"
    first = reply.quotes[0]
    is_there = any(first.start < end and start < first.end for start, end in label["sentences"])
    given, wanted = ({Amount.of(each) for each in figures(text)} for text in (reply.short, label["answer"]))
    is_alone = reply.short != " ".join(first.text.split())
    return "right" if is_there and not (is_alone and given and wanted and given.isdisjoint(wanted)) else "wrong"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--tuning", type=Path, metavar="VERDICTS")
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    contracts = (
        tuning(options.corpus, options.tuning) if options.tuning else labelled(options.corpus, "asked-blind.jsonl")
    )
    counts = defaultdict(Counter)
    for contract, document in contracts:
        party, labels = contract["party"], contract["questions"]
        deal = DealContext(names=(party,)) if party else DealContext(side=contract.get("side", "customer"))
        replies = answers(LocalEngine(), document, [each["question"] for each in labels], deal)
        for label, reply in zip(labels, replies, strict=True):
            for kind in ("all", label["kind"]):
                counts[kind][result := outcome(label, reply)] += 1
            if options.misses and result != "right":
                print(f"{contract['source'][-40:]}: {label['question']} {label['answer']!r}: {result}. {reply.answer}")
                print(*(f"    {quote.text[:200]!r}" for quote in reply.quotes[:1]))
    for kind, count in counts.items():
        print(
            f"{kind} ({count.total()}):",
            ", ".join(f"{name} {n / count.total():.1%}" for name, n in count.most_common()),
        )
    whole = counts["all"]
    sys.exit(whole["right"] < RIGHT * whole.total() or whole["wrongly denied"] > WRONGLY_DENIED * whole.total())


if __name__ == "__main__":
    main()
