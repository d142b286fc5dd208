"""Under the starters: the points that no measuring rule covers, the doubts, and the order of the scores.

python -m benchmarks.accuracy.points VERDICTS [--blind CORPUS]

A point is raised if a concern, or a finding that is or leans to a breach, quotes one of its sentences. With --blind,
the contracts are the 60 of points.jsonl, each also scored by a model that read it.
"""

import argparse
import json
import sys
from collections import Counter, defaultdict
from pathlib import Path

from scipy.stats import spearmanr

from benchmarks.accuracy.reviews import reviewed
from benchmarks.accuracy.verdicts import labelled, located
from firstread.documents.read import read
from firstread.domain.document import File

RAISED, UNSURE, CORRELATION, ONE_LEVEL = 0.6, 4, 0.6, 0.7


def measuring(folder):
    for labels in sorted(folder.glob("dev-*/labels.json")):
        for each in json.loads(labels.read_text()):
            document = read(File(name=each["file"], data=(labels.parent / each["file"]).read_bytes()))
            points = [list(filter(None, (located(document, text) for text in o["quotes"]))) for o in each["other"]]
            yield {"kind": Path(each["playbook"]).stem, "party": each["party"], "points": points}, document


def is_raised(report, spans):
    stated = (each for each in report.findings if each.leans_broken and "missing" not in (each.verdict, each.leaning))
    quotes = [quote for each in (*stated, *report.concerns) for quote in each.quotes[:3]]
    return any(quote.start < end and start < quote.end for quote in quotes for start, end in spans)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("verdicts", type=Path)
    parser.add_argument("--blind", type=Path, metavar="CORPUS")
    options = parser.parse_args()
    counts, risks, scores, short = defaultdict(Counter), Counter(), [], False
    for each, document in labelled(options.blind, "points.jsonl") if options.blind else measuring(options.verdicts):
        _, report = reviewed(document, each["kind"], each["party"])
        unsure = sum(finding.verdict == "unsure" for finding in report.findings)
        for count in (counts[each["kind"]], counts["all"]):
            count.update(contracts=1, points=len(each["points"]), unsure=unsure, over=unsure > UNSURE)
            count.update(
                raised=sum(is_raised(report, spans) for spans in each["points"]), concerns=len(report.concerns)
            )
        risks[report.risk] += 1
        scores += [(report.score, each["score"])] if "score" in each else []
    for kind, count in sorted(counts.items()):
        share, unsure = count["raised"] / count["points"], count["unsure"] / count["contracts"]
        print(
            f"{kind} ({count['contracts']}): {share:.0%} of {count['points']} points raised; {unsure:.1f} unsure"
            f" ({count['over']} contracts have over {UNSURE}) and {count['concerns'] / count['contracts']:.1f} concerns"
        )
        short |= share < RAISED or unsure > UNSURE
    if scores:
        correlation = spearmanr(*zip(*scores, strict=True)).statistic
        print(f"Spearman correlation {correlation:.2f}; risks {dict(risks)}")
        short |= correlation < CORRELATION or max(risks.values()) > ONE_LEVEL * len(scores)
    sys.exit(short)


if __name__ == "__main__":
    main()
