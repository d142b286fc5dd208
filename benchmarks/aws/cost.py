"""Real contracts through the emulated stack: the requests and processor time of each, and what 100,000 would take.

python -m benchmarks.aws.cost CORPUS [--backlog 81] [--rows 100000] [--memos FOLDER]
"""

import argparse
import os
import random
import resource
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path

from benchmarks.targets import at_most, finish, require
from firstread.outputs.register.register import register
from firstread.outputs.register.rows import Row
from firstread.workflow import reviews
from firstread.workflow.backlog import backlog
from firstread.workflow.intake.submit import Order
from firstread.workflow.portfolio.register import rows
from testbed.emulator import wait_for
from testbed.mailbox import link_in
from testbed.stack import deployed

CONTRACTS = 100_000
WORKER_GB = 2
# Dollars each, at us-east-1's list prices and with no free tier.
PRICES = {
    "Lambda GB-seconds": 0.0000166667,
    "Lambda invocations": 0.20e-6,
    "DynamoDB write units": 0.625e-6,
    "DynamoDB read units": 0.125e-6,
    "S3 writes and listings": 5e-6,
    "S3 reads": 0.4e-6,
    "SQS requests": 0.40e-6,
    "SNS messages": 0.50e-6,
    "Log GB": 0.50,
}
S3_GB_MONTH, TABLE_GB_MONTH = 0.023, 0.25
# Assumed, not measured: the emulator's delays say nothing of AWS's.
SECONDS_A_REQUEST = {"dynamodb": 0.008, "s3": 0.040, "sqs": 0.015, "sns": 0.040, "secretsmanager": 0.040}


def used(stack):
    """The requests and the processor seconds of all functions so far."""
    total = stack.emulator.counts()
    for process in stack.emulator.functions("firstread-"):
        user, system = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]
        total["seconds"] += (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
    return total


def requests(use, service, operations=None):
    mine = {name.split()[1]: number for name, number in use.items() if name.split()[:-1] == [service]}
    return sum(number for operation, number in mine.items() if operations is None or operation in operations)


def table_writes(use):
    return requests(use, "dynamodb", ("PutItem", "UpdateItem", "DeleteItem"))


def one_by_one(stack, paths, memos):
    print("| Contract | Outcome | Table writes | Table reads | S3 | SQS | SNS | Processor seconds |")
    for number, path in enumerate(paths):
        team = f"team-{number}"  # one each, or the mails would be digested
        counsel, before = stack.add_reviewer(team, "counsel@example.com"), used(stack)
        stack.upload(f"{team}/{path.name}", path.read_bytes())
        link = link_in(wait_for("the mail", counsel.all)[0])
        wait_for("the job to end", stack.is_idle)
        assert stack.get(link).status_code == 200
        stack.post(link, data={"action": "approve"})
        review = stack.settled(team, path.name)
        require(f"{path.name[:40]} is approved", review.status == "approved")
        memo = stack.get(stack.get(f"{link}/files/memo").headers["location"]).content
        assert memo == stack.home.results.get(review.outputs["memo"])
        use = used(stack) - before
        reads = requests(use, "dynamodb") - table_writes(use)
        others = " | ".join(str(requests(use, service)) for service in ("s3", "sqs", "sns"))
        print(
            f"| {path.name[:40]} | {review.status} | {table_writes(use)} | {reads} | {others} | {use['seconds']:.2f} |"
        )
        if memos:
            memos.mkdir(parents=True, exist_ok=True)
            (memos / f"{number}.html").write_bytes(memo)


def run_backlog(stack, team, paths):
    for path in paths:
        stack.upload(f"{team}/backlog/{path.name}", path.read_bytes())
    backlog.start(stack.home, team, f"{team}/backlog/", "pile", Order())
    wait_for("the backlog", stack.is_idle, 3600)
    wait_for("the register", lambda: stack.sweep() or (stack.is_idle() and backlog.all_of(stack.home, team)[0].outputs))


def stored_bytes(stack, team):
    buckets = (stack.settings.inbox_bucket, stack.settings.work_bucket, stack.settings.results_bucket)
    versions = stack.clients.s3.get_paginator("list_object_versions")
    files = sum(sum(versions.paginate(Bucket=each, Prefix=f"{team}/").search("Versions[].Size")) for each in buckets)
    items = stack.clients.dynamodb.get_paginator("scan").paginate(TableName=stack.settings.table).search("Items[]")
    return files, sum(len(item["body"]["B"]) + 200 for item in items if f"#{team}" in item["pk"]["S"])


def as_backlog(stack, paths):
    run_backlog(stack, "warm", paths[:12])  # cold starts are a few in 100,000, and must not be multiplied
    before, logged = used(stack), len(stack.logs())
    run_backlog(stack, "pile", paths)
    use = Counter({name: number / len(paths) for name, number in (used(stack) - before).items()})
    seconds = use["seconds"] + sum(requests(use, service) * wait for service, wait in SECONDS_A_REQUEST.items())
    jobs = use["sqs ChangeMessageVisibility"]  # each invocation of the worker makes one
    amounts = {
        "Lambda GB-seconds": seconds * WORKER_GB,
        "Lambda invocations": jobs,
        "DynamoDB write units": use["dynamodb write units"],
        "DynamoDB read units": use["dynamodb GetItem"]
        + use["dynamodb Query"]
        + use["dynamodb bytes out"] * 0.75 / 4096,
        "S3 writes and listings": requests(use, "s3", ("PUT", "POST", "LIST")) + 1,  # and the upload itself
        "S3 reads": requests(use, "s3", ("GET", "HEAD")),
        "SQS requests": requests(use, "sqs") + 2 * jobs + 1,  # Lambda's receive and delete, and S3's event
        "SNS messages": requests(use, "sns"),
        "Log GB": (len(stack.logs()) - logged) / len(paths) / 1e9,
    }
    print(f"\nA backlog of {len(paths)}: {dict(Counter(each.status for each in reviews.all_of(stack.home, 'pile')))}")
    print(f"Each: {use['seconds']:.2f} processor seconds, {seconds:.2f} with waits, {table_writes(use):.1f} writes")
    for name, amount in amounts.items():
        print(f"| {name} | {amount:.3g} | ${amount * PRICES[name] * CONTRACTS:.2f} |")
    at_most("Dollars in all", sum(amount * PRICES[name] for name, amount in amounts.items()) * CONTRACTS, 25, ".2f")
    files, table = (size / len(paths) * CONTRACTS / 1e9 for size in stored_bytes(stack, "pile"))
    monthly = files * S3_GB_MONTH + table * TABLE_GB_MONTH
    print(f"Kept: {files:.0f} GB in S3 and {table:.1f} GB in the table, ${monthly:.2f} a month")
    units, busiest = max((number, name) for name, number in use.items() if name.startswith("units in partition"))
    print(f"{units:.1f} write {busiest}, which allows 1,000 a second: {1000 / units * seconds:.0f} workers")
    for workers in (4, 20, 50):
        hours, units = CONTRACTS * seconds / workers / 3600, workers / seconds * use["dynamodb write units"]
        print(f"{workers} workers: {hours:.1f} h, {units:.0f} write units a second")


def closing(stack, count):
    """One invocation writes a backlog's whole register, so Lambda's time and memory bound a backlog's size."""
    stored = [row.model_dump_json() for row in rows(stack.home, "pile").all()]
    started, memory = time.process_time(), peak_megabytes()
    register(map(Row.model_validate_json, islice(cycle(stored), count)))
    seconds, grown = time.process_time() - started, peak_megabytes() - memory
    print(f"A register of {count:,} rows: {seconds:.0f} processor seconds, and {grown:.0f} MB more memory")


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--backlog", type=int, default=81, help="how many of the CUAD PDFs")
    parser.add_argument("--rows", type=int, default=CONTRACTS, help="the size of the register to time")
    parser.add_argument("--memos", type=Path, help="a folder to save the five memos in")
    options = parser.parse_args()
    pdfs = sorted((options.corpus / "cuad" / "pdf").iterdir())
    words, dice = sorted((options.corpus / "contracts").rglob("*.docx")), random.Random(1)
    with deployed(ReviewConcurrency=2, BacklogConcurrency=2) as stack:
        stack.stop_schedules()
        one_by_one(stack, [*dice.sample(pdfs, 3), *dice.sample(words, 2)], options.memos)
        as_backlog(stack, pdfs[: options.backlog])
        closing(stack, options.rows)
    finish()


if __name__ == "__main__":
    main()
