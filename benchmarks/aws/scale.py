"""The inbox and the sweeper of a team with very many reviews, on the emulated stack.

python -m benchmarks.aws.scale [--reviews 100000]

The records are one real review under other names and scores, stored as a release with no index left them.
"""

import argparse
import random
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

from benchmarks.aws.cost import SECONDS_A_REQUEST, requests, used
from benchmarks.targets import at_most, finish, require
from firstread.aws.table import address
from firstread.domain.messages import AdvanceJob
from firstread.workflow import review_index, reviews, teams, timers
from firstread.workflow.decisions import access
from firstread.workflow.records import AT_ONCE
from testbed import hosting
from testbed.emulator import wait_for
from testbed.stack import deployed

INBOX_SECONDS, SWEEP_SECONDS = 3, 46  # the second is what a sweep has of its minute
A_MINUTE = 1800  # contracts that 50 workers finish
QUERIES = {
    "worst first": {"order": "worst"},
    "newest, page 20": {"page": "20"},
    "a word, a least score and a rule": {"q": "supplier 12", "min_score": "30", "rule": "renewal-notice"},
}


def copies(review, count):
    dice = random.Random(1)
    for number in range(count):
        name, when = f"Supplier {number} {dice.randbytes(4).hex()}", review.updated - timedelta(minutes=7 * number)
        yield review.but(
            id=f"{when:%y%m%d}-{dice.randbytes(5).hex()}",
            file=f"archive/{name} agreement.pdf",
            files=(f"{name} agreement.pdf",),
            counterparties=(f"{name} Inc.",),
            score=dice.randrange(100),
            broken=tuple(dice.sample(review.broken, dice.randint(1, len(review.broken)))),
            updated=when,
            backlog="archive",
            registers=("archive",),
        )


def store(stack, records):
    for start in range(0, len(records), 25):
        items = (
            address("reviews#default", each.id)
            | {"body": {"B": each.model_dump_json().encode()}, "version": {"N": "1"}}
            for each in records[start : start + 25]
        )
        batch = {stack.settings.table: [{"PutRequest": {"Item": item}} for item in items]}
        assert not stack.clients.dynamodb.batch_write_item(RequestItems=batch).get("UnprocessedItems")


def measured(stack, work):
    """What it gave, the function's processor seconds, and all that it used."""
    before, began = used(stack), time.perf_counter()
    result = work()
    wall, use = time.perf_counter() - began, used(stack) - before
    megabytes = use["dynamodb bytes out"] * 0.75 / 1e6
    return result, use, f"{requests(use, 'dynamodb'):,} requests, {megabytes:.1f} MB, {wall:.1f} s with the emulator's"


def inbox(stack, name, query, total=None):
    team = teams.get(stack.home, "default")
    key = {"authorization": f"Bearer {access.api_key(stack.home, access.Member(team, team.reviewers[0]))}"}
    url = f"{stack.settings.base_url}/api/reviews"
    runs = [measured(stack, lambda: stack.get(url, params=query, headers=key).json()) for _ in range(3)]
    found, _, costs = runs[-1]
    seconds = statistics.median(use["seconds"] for _, use, _ in runs)
    at_most(f"Inbox, {name} ({found['total']:,} found; {costs}), processor seconds", seconds, INBOX_SECONDS, ".2f")
    require("  it is whole", found["whole"] and 0 < found["total"] == (total or found["total"]))


def a_minutes_work(stack, some):
    """The alarm and the three marks that each contract of a backlog leaves."""

    def leave(review):
        for status in ("queued", "running", "awaiting_review"):
            reviews.update(stack.home, review, lambda stored, status=status: stored.but(status=status))
        timers.set_alarm(
            stack.home, AdvanceJob(team="default", review=review.id), stack.home.now() - timedelta(minutes=1)
        )

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(leave, some))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reviews", type=int, default=100_000)
    count = parser.parse_args().reviews
    with deployed() as stack:
        stack.stop_schedules()
        teams.remember_names(stack.home, "default", [hosting.PARTY])
        stack.add_reviewer("default", "counsel@example.com")
        stack.upload("default/msa.txt", hosting.contract())
        stack.settled("default", "msa.txt")
        wait_for("the job to end", stack.is_idle)
        records, began = list(copies(stack.settled("default", "msa.txt"), count - 1)), time.perf_counter()
        store(stack, records)
        size = len(records[0].model_dump_json())
        print(f"{count:,} records of {size:,} bytes stored in {time.perf_counter() - began:.0f} s", flush=True)

        began = time.process_time()
        for wait in (timedelta(), review_index.OLD_WRITERS_GONE):
            review_index.build(replace(stack.home, now=lambda wait=wait: stack.home.now() + wait), ["default"])
        print(f"The index is built in {time.process_time() - began:.0f} processor seconds", flush=True)
        stack.sweep(minutes_on=0)
        for name, query in QUERIES.items():
            inbox(stack, name, query, None if "q" in query else count)

        a_minutes_work(stack, records[:A_MINUTE])
        inbox(stack, "with a minute of a backlog's changes unswept", {}, count)
        use, sweeps = Counter(), 0
        while timers.lag(stack.home) or next(stack.home.table.scan(review_index.MARKS), None):
            use += measured(stack, lambda: stack.invoke("Sweeper"))[1]
            sweeps += 1
            if sweeps > 10:
                sys.exit("The sweeper does not catch up.")
        asked = requests(use, "dynamodb")
        seconds = use["seconds"] + asked * SECONDS_A_REQUEST["dynamodb"] / AT_ONCE
        print(
            f"{asked:,} requests and {use['seconds']:.1f} processor seconds, in {sweeps} sweeps at the emulator's pace"
        )
        at_most(
            f"Sweeping after {A_MINUTE:,} contracts, seconds with AWS's assumed waits", seconds, SWEEP_SECONDS, ".1f"
        )
    finish()


if __name__ == "__main__":
    main()
