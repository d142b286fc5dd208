"""Each feature through each interface, cold and warm, beside pypdf only extracting the text of the same PDFs.

python -m benchmarks.speed.features CORPUS [backlog] [cli] [page] [lambda]
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlencode

from benchmarks.speed.measuring import firstread, run
from benchmarks.targets import at_most, finish, require
from testbed import hosting
from testbed.accounts import use_no_account

BASELINE = "import sys, pypdf\nfor f in sys.argv[1:]: [page.extract_text() for page in pypdf.PdfReader(f).pages]"
QUESTION = "Which law governs the contract?"
YES_OR_NO = "Can the customer terminate for convenience?"
OWN_PLAYBOOK = Path(__file__).parents[1] / "accuracy" / "playbooks" / "table.docx"
LONGEST = "500 pages"
PAGES = {"history": "{link}/history", "dates": "{link}/dates", "deadlines": "/deadlines", "playbooks": "/playbooks"}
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
    return {"2-page NDA": nda, f"{pages} pages": typical, LONGEST: folder / "long.pdf"}


def table(title, columns):
    print(f"\n| {title} | {' | '.join(columns)} |\n|---|{'---|' * len(columns)}")
    for name in next(iter(columns.values())):
        print(f"| {name} | {' | '.join(column.get(name, '') for column in columns.values())} |", flush=True)


def backlog(corpus, folder):
    pdfs = corpus / "cuad" / "pdf"
    baseline, ours = run("-c", BASELINE, *pdfs.glob("*.pdf")), firstread(folder / "backlog", "backlog", pdfs, "--json")
    print(f"\nBacklog of the CUAD PDFs: {ours.json['counts']}")
    print(f"pypdf: {baseline.processor:.1f} s of processor time, {baseline.wall:.1f} s of wall time")
    print(f"Firstread: {ours.processor:.1f} s ({ours.processor / baseline.processor:.2f} times) of processor time,")
    print(f"{ours.wall:.1f} s ({ours.wall / baseline.wall:.2f} times) of wall time, {ours.megabytes:.0f} MB")
    at_most("times pypdf's processor time", ours.processor / baseline.processor, 6, ".2f")
    at_most("times its wall time", ours.wall / baseline.wall, 3.5, ".2f")


def cli(name, file, home):
    runs = {"pypdf": run("-c", BASELINE, file), "`review`": firstread(home, "review", file, "--json")}
    review = runs["`review`"].json["id"]
    commands = {
        "--help": [],
        "status": [],
        "text": [file],
        "extract": [file],
        "compare": [file, file],
        "search": ["law"],
        "ask": [review, QUESTION],
        "table": ["--ask", QUESTION, "--ask", YES_OR_NO],
        "research": [YES_OR_NO],
        "dates": [review],
        "deadlines": [],
        "history": [review],
        "playbook draft": [file, "--side", "customer", "--out", home / "drafted.yaml"],
        "playbook import": [OWN_PLAYBOOK, home / "imported.yaml"],
        "revise": [review, "--side", "customer"],
        "approve": [review],
        "delete": [review],
    }
    if name == LONGEST:  # it has a page that can't be read, so it is refused as a template
        del commands["playbook draft"]
    for command, arguments in commands.items():
        runs[f"`{command}`"] = firstread(home, *command.split(), *arguments)
        assert runs[f"`{command}`"].lines or command in ("compare", "deadlines"), command
    at_most(f"{name}, megabytes", max(each.megabytes for each in runs.values()), 1024, ".0f")
    if name != LONGEST:
        at_most(f"{name}, seconds for a review", runs["`review`"].wall, 2.5, ".2f")
    return {command: f"{each.wall:.2f} s, {each.megabytes:.0f} MB" for command, each in runs.items()}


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


def forget(review):
    """So that the second attempt is not answered from the contract that the first left in memory."""
    from firstread.domain.document import File
    from firstread.readers.local.models.weights import weights

    for number in range(3):
        review(File(name=f"other-{number}.txt", data=hosting.contract(number)))
    weights().encoder.read.cache_clear()
    weights().cross_encoder.compare.cache_clear()


def in_page_process(file, folder):
    from benchmarks.speed.site import served
    from firstread.domain.document import File

    with served(folder) as site:
        client = site.client

        def features(attempt):
            link = site.link(site.review(File(name=f"{attempt}.pdf", data=variant(file, attempt))))
            yield "review"
            client.get(link).raise_for_status()
            yield "show"
            client.get("/inbox").raise_for_status()
            yield "inbox"
            client.get("/search", params={"q": "law"}).raise_for_status()
            yield "search"
            client.post(f"{link}/ask", data={"question": QUESTION}).raise_for_status()
            yield "ask"
            for name, path in PAGES.items():
                client.get(path.format(link=link)).raise_for_status()
                yield name
            client.post(link, data={"action": "approve"}).raise_for_status()
            yield "approve"
            forget(site.review)

        timed(features)


def in_lambda_process(file, folder):
    use_no_account()
    from firstread.aws import home as aws
    from firstread.aws.handlers import pages, sweeper, worker
    from firstread.workflow import reviews, teams
    from firstread.workflow.decisions import access
    from testbed.aws import moto_stack
    from testbed.events import CONTEXT, KEY, posted, sample

    with moto_stack() as (clients, settings):
        home = aws.wire(clients, settings)
        reviewer = teams.add_reviewer(home, "default", "counsel@example.com")

        def upload(data):
            version = clients.s3.put_object(Bucket="inbox", Key=KEY, Body=data)["VersionId"]
            assert worker.handler(sample("worker-upload", version=version), CONTEXT) == {"batchItemFailures": []}
            return next(each for each in reviews.all_of(home, "default") if each.uploads[-1].version == version)

        def features(attempt):
            review = upload(variant(file, attempt))
            yield "worker"
            token = access.review_link(home, teams.get(home, "default"), reviewer, review).rpartition("/")[2]
            assert pages.handler(sample("pages", token=token), CONTEXT)["statusCode"] == 200
            yield "show"
            assert pages.handler(posted(f"{token}/ask", urlencode({"question": QUESTION})), CONTEXT)["statusCode"] < 400
            yield "ask"
            pages.handler(posted(token, "action=approve"), CONTEXT)
            assert reviews.get(home, "default", review.id).status == "approved"
            yield "approve"
            sweeper.handler(sample("sweeper"), CONTEXT)
            yield "sweeper"
            forget(lambda other: upload(other.data))

        timed(features)


def in_new_process(part, name, file, folder):
    done = run("-m", __spec__.name, f"--{part}", file, folder)
    times = dict(line.split("\t") for line in done.lines if "\t" in line)
    require(f"{name}, {part}: every step ran", "approve" in times)
    at_most(f"{name}, {part}: megabytes", done.megabytes, 1024, ".0f")
    if name != LONGEST:
        at_most(f"{name}, seconds for a warm question", float(times["ask"].split()[2]), 0.5, ".2f")
    return times | {"peak": f"{done.megabytes:.0f} MB"}


def main(corpus, *parts):
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        files = inputs(Path(corpus), folder)
        for part in parts or PARTS:
            homes = {name: folder / f"{part}-{number}" for number, name in enumerate(files)}
            if part == "backlog":
                backlog(Path(corpus), folder)
            elif part == "cli":
                table("CLI, always cold", {name: cli(name, file, homes[name]) for name, file in files.items()})
            else:
                table(f"{part}, cold / warm", {n: in_new_process(part, n, file, homes[n]) for n, file in files.items()})
    finish()


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    if sys.argv[1] in ("--page", "--lambda"):
        (in_page_process if sys.argv[1] == "--page" else in_lambda_process)(Path(sys.argv[2]), Path(sys.argv[3]))
    else:
        main(*sys.argv[1:])
