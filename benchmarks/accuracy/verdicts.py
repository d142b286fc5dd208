"""Verdicts on labelled contracts: the product's main job.

python -m benchmarks.accuracy.verdicts VERDICTS [--blind CORPUS] [--misses]

VERDICTS holds the two measuring playbooks, and folders of contracts with a labels.json. With --blind, the contracts
are instead those of blind.jsonl, whose texts are in CORPUS.
"""

import argparse
import gzip
import json
import sys
from collections import Counter, defaultdict
from pathlib import Path

from firstread.documents.read import read
from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.judging.assess import assess
from firstread.judging.verdict import ACCEPTED
from firstread.playbook.library import Library
from firstread.readers.local.reader import LocalReader
from firstread.review.trials import read_locally

HERE = Path(__file__).parent
AT_LEAST = {"right": 0.82, "quote hit": 0.9}
AT_MOST = {"unsure": 0.15, "false all-clears": 0.03, "false alarms": 0.05}
SIDES = {"saas": "customer", "dpa": "customer", "employment": "employer"}


def measuring(folder):
    for labels in sorted(folder.glob("dev-*/labels.json")):
        for contract in json.loads(labels.read_text()):
            document = read(File(name=contract["file"], data=(labels.parent / contract["file"]).read_bytes()))
            rules = {
                rule: (label["label"], [spot for text in label["quotes"] if (spot := located(document, text))])
                for rule, label in contract["rules"].items()
            }
            playbook = Path(contract["playbook"]).stem
            yield labels.parent.name, contract["file"], document, playbook, contract["party"], rules


def located(document, text):
    from rapidfuzz.fuzz import partial_ratio_alignment

    found = partial_ratio_alignment(text[:200], document.text, score_cutoff=75)
    return found and (found.dest_start, found.dest_start + len(text))


def labelled(corpus, file):
    """Each line of a file of our labels, with its contract from the public collections."""
    texts = {}
    for name in ("terms", "filings"):
        with gzip.open(corpus / f"{name}.jsonl.gz") as lines:
            texts |= {record["source"]: record["text"] for record in map(json.loads, lines)}
    ndas = json.loads(gzip.decompress((corpus / "contractnli" / "dev.json.gz").read_bytes()))["documents"]
    texts |= {nda["file_name"]: nda["text"] for nda in ndas}
    for contract in map(json.loads, (HERE / file).read_text().splitlines()):
        source = contract["source"]
        yield (
            contract,
            read(File(name="text.md" if source.endswith(".md") else "text.txt", data=texts[source].encode())),
        )


def blind(corpus):
    for each, document in labelled(corpus, "blind.jsonl"):
        yield each["set"], each["source"].rpartition(":")[2], document, each["playbook"], each["party"], each["rules"]


def findings(library, document, playbook, party):
    deal = DealContext(playbook=playbook, names=(party,) if party else (), side=None if party else SIDES.get(playbook))
    ctx = read_locally(library, document, deal, LocalReader().contract_type(document))
    return {finding.rule: finding for finding in assess(ctx)}


def tally(contracts, library, show_misses):
    counts = defaultdict(Counter)
    for group, name, document, playbook, party, rules in contracts:
        found = findings(library, document, playbook, party)
        if any(rule.startswith("says-new") for rule in rules):
            found = findings(library, document, "new-statements", party) | found
        for rule, (label, spans) in rules.items():
            if label == "either":
                continue
            finding = found[rule]
            said = "unsure" if finding.verdict == "unsure" else "ok" if finding.verdict in ACCEPTED else "flag"
            kind = "new statements" if rule.startswith("says-new") else "prose" if rule.startswith("says-") else "coded"
            count = counts[group, kind]
            count.update(["all", label, (label, said)])
            count["leaning right"] += ((finding.leaning or finding.verdict) in ACCEPTED) == (label == "ok")
            if said == label == "flag" and finding.verdict == "violates" and spans:
                count["quoted"] += 1
                count["hit"] += any(q.start < end and start < q.end for q in finding.quotes[:3] for start, end in spans)
            if show_misses and said != label:
                print(f"{name} {rule}: {label}, called {said}. {finding.reason}")
                print(*(f"    ours:   {quote.text[:330]!r}" for quote in finding.quotes[:1]), sep="\n")
                print(*(f"    wanted: {document.text[start:end][:330]!r}" for start, end in spans[:1]), sep="\n")
    return counts


def figures(count):
    shares = {
        "right": (count["ok", "ok"] + count["flag", "flag"], count["all"]),
        "unsure": (count["ok", "unsure"] + count["flag", "unsure"], count["all"]),
        "false all-clears": (count["flag", "ok"], count["flag"]),
        "false alarms": (count["ok", "flag"], count["ok"]),
        "quote hit": (count["hit"], count["quoted"]),
        "right if forced": (count["leaning right"], count["all"]),
    }
    return {name: part / whole for name, (part, whole) in shares.items() if whole}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("verdicts", type=Path)
    parser.add_argument("--blind", type=Path, metavar="CORPUS")
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    library = Library.starters()
    for file in (options.verdicts / "saas.yaml", options.verdicts / "commercial.yaml", HERE / "new-statements.yaml"):
        library = library.including_file(file)
    counts = tally(blind(options.blind) if options.blind else measuring(options.verdicts), library, options.misses)
    short = False
    for (group, kind), count in sorted(counts.items()):
        found = figures(count)
        print(f"{group}, {kind} ({count['all']}):", ", ".join(f"{name} {share:.1%}" for name, share in found.items()))
        short |= any(found.get(name, 1) < bar for name, bar in AT_LEAST.items())
        short |= any(found.get(name, 0) > bar for name, bar in AT_MOST.items())
    sys.exit(short)


if __name__ == "__main__":
    main()
