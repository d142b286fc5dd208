"""Each feature through each interface, cold and warm, beside pypdf only extracting the text of the same PDFs.

python -m benchmarks.speed CORPUS [backlog] [cli] [page] [lambda]
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

from benchmarks.measuring import firstread, run

BASELINE = "import sys, pypdf\nfor f in sys.argv[1:]: [page.extract_text() for page in pypdf.PdfReader(f).pages]"
QUESTION = "Which law governs the contract?"
PARTS = ("backlog", "cli", "page", "lambda")


def inputs(corpus, folder):
    """A 2-page NDA, the CUAD contract of median length, and 500 pages made of the longest."""
    from pypdf import PdfReader, PdfWriter

    def by_length(files):
        return sorted((len(PdfReader(file).pages), file) for file in files)

    contracts, long = by_length((corpus / "cuad" / "pdf").glob("*.pdf")), PdfWriter()
    for pages, file in reversed(contracts):
        if room := min(500 - len(long.pages), pages):
            long.append(file, pages=(0, room), import_outline=False)
    long.write(folder / "long.pdf")
    nda = next(file for pages, file in by_length((corpus / "contractnli" / "pdf").glob("*.pdf")) if pages == 2)
    pages, typical = contracts[len(contracts) // 2]
    return {"2-page NDA": nda, f"{pages} pages": typical, "500 pages": folder / "long.pdf"}


def table(title, columns):
    print(f"\n| {title} | {' | '.join(columns)} |\n|---|{'---|' * len(columns)}")
    for name in next(iter(columns.values())):
        print(f"| {name} | {' | '.join(column[name] for column in columns.values())} |", flush=True)


def backlog(corpus, folder):
    pdfs = corpus / "cuad" / "pdf"
    baseline, ours = run("-c", BASELINE, *pdfs.glob("*.pdf")), firstread(folder / "backlog", "backlog", pdfs, "--json")
    print(f"\nBacklog of the CUAD PDFs: {ours.json['counts']}")
    print(f"pypdf: {baseline.processor:.1f} s of processor time, {baseline.wall:.1f} s of wall time")
    print(f"Firstread: {ours.processor:.1f} s ({ours.processor / baseline.processor:.2f} times) of processor time,")
    print(f"{ours.wall:.1f} s ({ours.wall / baseline.wall:.2f} times) of wall time, {ours.megabytes:.0f} MB")


def cli(file, home):
    runs = {"pypdf": run("-c", BASELINE, file), "`review`": firstread(home, "review", file, "--json")}
    review = runs["`review`"].json["id"]
    commands = [["--help"], ["status"], ["text", file], ["extract", file], ["compare", file, file], ["search", "law"]]
    for command in (*commands, ["ask", review, QUESTION], ["history", review], ["approve", review]):
        runs[f"`{command[0]}`"] = firstread(home, *command)
        assert runs[f"`{command[0]}`"].lines or command[0] == "compare", command
    return {name: f"{each.wall:.2f} s, {each.megabytes:.0f} MB" for name, each in runs.items()}


def timed(features):
    """Runs the features twice over, in a process that has not yet run them."""
    times = {}
    for attempt in range(2):
        steps, start = features(attempt), time.perf_counter()
        for name in steps:
            times.setdefault(name, []).append(f"{time.perf_counter() - start:.2f}")
            start = time.perf_counter()
    for name, pair in times.items():
        print(f"{name}\t{' / '.join(pair)} s")


def variant(file, attempt):
    """Other bytes, so that the second attempt is a new review."""
    return file.read_bytes() + b"\n" * attempt


def in_page_process(file, folder):
    from firstread.domain.document import File
    from firstread.playbook.library import Library
    from firstread.workflow.intake.submit import Order
    from tests.support.site import on_loopback, press

    with on_loopback(folder) as site:
        client = site.signed_in()

        def features(attempt):
            contract = File(name=f"{attempt}.pdf", data=variant(file, attempt))
            link = site.link(site.review(contract, order=Order(library=Library.starters())))
            yield "review"
            page = client.get(link).raise_for_status()
            yield "show"
            client.get("/inbox").raise_for_status()
            yield "inbox"
            client.get("/search", params={"q": "law"}).raise_for_status()
            yield "search"
            press(client, page, "Approve").raise_for_status()
            yield "approve"
            forget(site)

        timed(features)


def forget(office):
    """So that the second attempt is not answered from what the first left in memory."""
    from tests.support.playbooks import contract

    for number in range(3):
        office.review(contract(vendor=f"Vendor {number} Ltd"))


def in_lambda_process(file, folder):
    import httpx

    from firstread.aws import home as aws
    from firstread.aws.handlers import pages, sweeper, worker
    from firstread.workflow import reviews, teams
    from firstread.workflow.decisions import access
    from tests.aws.test_handlers import CONTEXT, KEY, sample
    from tests.support.aws import moto_stack
    from tests.support.homes import COUNSEL, Office
    from tests.support.site import Gateway, press

    with moto_stack() as (clients, settings):
        os.environ["FIRSTREAD_BASE_URL"] = Gateway.BASE
        home, gateway = aws.wire(clients, settings), Gateway.__new__(Gateway)
        reviewer = teams.add_reviewer(home, "default", COUNSEL)
        gateway.app = SimpleNamespace(resolve=lambda event, _: pages.handler(event, CONTEXT))
        client = httpx.Client(transport=gateway)

        def features(attempt):
            version = clients.s3.put_object(Bucket="inbox", Key=KEY, Body=variant(file, attempt))["VersionId"]
            assert worker.handler(sample("worker-upload", version=version), CONTEXT) == {"batchItemFailures": []}
            yield "worker"
            review = next(each for each in reviews.all_of(home, "default") if each.is_open_for_decision)
            token = access.review_link(home, teams.get(home, "default"), reviewer, review).rpartition("/")[2]
            page = client.get(f"{Gateway.BASE}/r/{token}").raise_for_status()
            yield "show"
            press(client, page, "Approve")
            assert reviews.get(home, "default", review.id).status == "approved"
            yield "approve"
            sweeper.handler(sample("sweeper"), CONTEXT)
            yield "sweeper"
            forget(Office(folder / str(attempt)))

        timed(features)


def in_new_process(part, file, folder):
    done = run("-m", "benchmarks.speed", f"--{part}", file, folder)
    return dict(line.split("\t") for line in done.lines if "\t" in line) | {"peak": f"{done.megabytes:.0f} MB"}


def main(corpus, *parts):
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        files = inputs(Path(corpus), folder)
        for part in parts or PARTS:
            homes = {name: folder / f"{part}-{number}" for number, name in enumerate(files)}
            if part == "backlog":
                backlog(Path(corpus), folder)
            elif part == "cli":
                table("CLI, always cold", {name: cli(file, homes[name]) for name, file in files.items()})
            else:
                table(f"{part}, cold / warm", {n: in_new_process(part, file, homes[n]) for n, file in files.items()})


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    if sys.argv[1] in ("--page", "--lambda"):
        import tests.conftest  # noqa: F401  # dummy keys, and no metadata service

        (in_page_process if sys.argv[1] == "--page" else in_lambda_process)(Path(sys.argv[2]), Path(sys.argv[3]))
    else:
        main(*sys.argv[1:])
