"""What the Claude engine would cost, from the requests that it really builds.

    python -m benchmarks.claude_cost CORPUS [--predictions FILE] [--every N]

The requests go to the loopback server, which counts three characters as a token. No model runs, so replies are made up:
for extraction they cite the labelled sentences; for a whole review, see `assume_hard_work`.
"""

import argparse
import os
from collections import Counter
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from anthropic.types import Usage

from firstread.documents.structure.sentences import outline
from firstread.domain.clause import Clause
from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.domain.team import Team
from firstread.llm import prices, settings
from firstread.llm.cache import Cache
from firstread.llm.client import Client
from firstread.llm.ledger import PER_DOLLAR, Ledger
from firstread.local.home import open_home
from firstread.readers.llm.conversation import Claude
from firstread.readers.llm.extraction import local_clauses, settle
from firstread.readers.local.passages import passages
from firstread.training.labelled import HEADLINE, load
from firstread.training.predictions import read_predictions
from firstread.workflow import reviews
from firstread.workflow.advance import advance
from firstread.workflow.intake.submit import Order, submit
from tests.support.claude_replies import stock_answer
from tests.support.claude_server import ClaudeServer, reply, tokens, use_tool

THINKING = 400  # tokens assumed for each call that thinks


def citing(spans_by_type, document):
    sentences = outline(document)

    def answer(request):
        clauses = []
        for name, spans in spans_by_type.items():
            ids = [n for n in request.sentences if any(_overlap(sentences[n], span) for span in spans)]
            clauses.append({"type": name, "status": "found" if ids else "absent", "ids": ids})
        return reply({"clauses": clauses})

    return answer


def _overlap(a, b):
    return a.start < b.end and b.start < a.end


def picked(contract, held_out):
    """The local clauses and passages: from the cross-validation, if it is given, else from the shipped model."""
    if not held_out:
        return local_clauses(contract.document, ()), passages(contract.document, HEADLINE)
    said = [each for each in held_out[contract.title].clauses if each.type in HEADLINE]
    clauses = [
        Clause(type=each.type, status=each.status, unsure=each.unsure, quotes=each.quotes or each.nearest)
        for each in said
    ]
    return clauses, {each.type: each.passages for each in said}


def headline(claude, home, contracts, held_out):
    rows, chosen = [], settings.load()
    for number, contract in enumerate(contracts):
        document, spans = contract.document, {name: contract.labels[name].spans for name in HEADLINE}
        claude.cached_prefixes.clear()
        claude.requests.clear()
        claude.always("extraction", citing(spans, document))
        ledger, cache = Ledger(home, Team(), str(number)), Cache(home.blobs, "default", str(number))
        client = Client(chosen, home.claude_key, ledger, cache, None)
        settle(Claude(chosen, client.send, print), document, *picked(contract, held_out), ())
        if not claude.requests:  # no sentence was worth sending
            rows.append((0, 0, 0, len(document.text), 0, 0))
            continue
        [request] = claude.requests
        usage = request.usage
        warm = usage | {"cache_read_input_tokens": usage["cache_creation_input_tokens"]}
        warm = Usage(**warm | {"cache_creation_input_tokens": 0})
        cached = prices.cost(request.body["model"], warm, batch=False) / PER_DOLLAR
        sent = sum(map(len, request.sentences.values()))
        rows.append(
            (ledger.usage().cost, cached, sent, len(document.text), prices.tokens_read(warm), warm.output_tokens)
        )
    cold, cached, sent, length, read, written = zip(*rows, strict=True)
    print(
        f"12 headline types, passages by {'held-out folds' if held_out else 'a model trained on them'}: "
        f"{len(rows)} contracts of {mean(length):,.0f} characters, {sum(sent) / sum(length):.1%} sent; "
        f"{mean(read):,.0f} tokens in, {mean(written):,.0f} out; {sent.count(0)} needed no request\n"
        f"  mean ${mean(cold):.5f} with no cache hit (median ${median(cold):.5f}, most ${max(cold):.5f}); "
        f"${mean(cached):.5f} with the prefix cached"
    )


def assume_hard_work(claude):
    """Every call but extraction thinks, each that has tools searches once, and every rule judged is broken."""

    def answer(request):
        searching = "tools" in request.body and len(request.body["messages"]) == 1
        subject = request.prompt.partition("Subject:")[2].partition("\n")[0]
        response = use_tool("search", query=subject) if searching else reply(stock_answer(request))
        response.output_tokens = THINKING + tokens(response.content)
        return response

    for task in ("judgement", "draft", "check", "overview"):
        claude.always(task, answer)


def whole_reviews(claude, home, paths):
    assume_hard_work(claude)
    rows, by_task = [], Counter()
    for path in paths:
        claude.cached_prefixes.clear()
        claude.requests.clear()
        claude.always("extraction", None)
        file = File(name=path.name, data=path.read_bytes())
        local = advance(home, "default", submit(home, "default", [file], Order(context=DealContext())).id)
        if local.status != "awaiting_review":
            continue
        report, document = reviews.report(home, local), reviews.document(home, local)
        needed = {finding.clause for finding in report.findings}
        claude.always("extraction", citing(_found(c for c in report.clauses if c.type in needed), document))
        review = advance(home, "default", submit(home, "default", [file], Order(engine="claude")).id)
        report = reviews.report(home, review)
        rows.append((report.usage.cost, len(claude.requests), len(report.findings), len(document.text)))
        for request in claude.requests:
            by_task[request.task] += prices.cost(request.body["model"], Usage(**request.usage), batch=False)
    cost, calls, rules, length = zip(*rows, strict=True)
    print(
        f"whole reviews: {len(rows)} contracts of {mean(length):,.0f} characters, "
        f"{mean(rules):.0f} rules and {mean(calls):.0f} requests each\n"
        f"  mean ${mean(cost):.4f} (median ${median(cost):.4f}, most ${max(cost):.4f})\n  "
        + ", ".join(f"{task} ${total / PER_DOLLAR / len(rows):.4f}" for task, total in by_task.most_common())
    )


def _found(clauses):
    return {clause.type: clause.quotes if clause.status == "found" else () for clause in clauses}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take one contract in this many")
    parser.add_argument("--predictions", type=Path, help="the cross-validated predictions that training writes")
    parser.add_argument("--only", choices=["headline", "reviews"])
    arguments = parser.parse_args()
    for name in [name for name in os.environ if name.startswith(("ANTHROPIC_", "FIRSTREAD_"))]:
        del os.environ[name]
    with ClaudeServer() as claude, TemporaryDirectory() as folder:
        os.environ.update(claude.environment)
        home = open_home(Path(folder))
        if arguments.only != "reviews":
            cuad = load(arguments.corpus / "cuad" / "train.json.gz")[:: arguments.every]
            held_out = arguments.predictions and {each.title: each for each in read_predictions(arguments.predictions)}
            headline(claude, home, cuad, held_out)
        if arguments.only != "headline":
            paths = sorted(path for path in (arguments.corpus / "contracts").iterdir() if path.suffix != ".csv")
            whole_reviews(claude, home, paths[:: arguments.every])
        assert not claude.rejected, claude.rejected


if __name__ == "__main__":
    main()
