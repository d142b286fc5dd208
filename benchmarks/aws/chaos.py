"""The same contracts through the emulated stack twice, calmly and in chaos. Each must end the same way, once.

python -m benchmarks.aws.chaos [--contracts 200] [--seed 1]
"""

import argparse
import csv
import io
import json
import os
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from firstread.workflow import reviews, teams
from firstread.workflow.backlog import backlog
from firstread.workflow.decisions import access
from firstread.workflow.intake.submit import Order
from firstread.workflow.notices import notices
from testbed import hosting
from testbed.aws import drain
from testbed.mailbox import Mailbox
from testbed.stack import deployed

STORAGE = {"throttled": 0.05, "reply lost": 0.01, "refused": 0.002}
FAULTS = {"dynamodb": STORAGE, "s3": STORAGE, "sqs": STORAGE, "sns": STORAGE | {"refused": 0.15}}
JOBS_A_KILL = 12  # by jobs, not by the clock: on a slow machine no new worker would live to finish one
PATIENCE_SECONDS = 1800

# No real file is known to do this, so the worker is rigged: it dies, or stops, as it stores such a file's text.
POISON = {"crashes.txt": b"Crashwhistle", "hangs.txt": b"Hangwhistle"}
RIGGING = """
import os, sys, time

def rigged(event, arguments):
    if event == "http.client.send" and isinstance(arguments[1], bytes) and b'"text":' in arguments[1]:
        if b"Crashwhistle" in arguments[1]:
            os._exit(139)
        if b"Hangwhistle" in arguments[1]:
            time.sleep(3600)

if "Worker" in os.environ.get("AWS_LAMBDA_FUNCTION_NAME", ""):
    sys.addaudithook(rigged)
"""


class Run:
    """Three fifths of the files arrive one by one, and a quarter of those are approved. The rest are a backlog."""

    def __init__(self, stack, team, count):
        self.stack, self.home, self.team = stack, stack.home, team
        files = {f"{number:04} msa+ü.txt": hosting.contract(number) for number in range(count)}
        files |= {"0000 empty.txt": b"", "9999 broken.pdf": b"%PDF-1.7 and nothing more"}
        names = sorted(files)
        self.single = {name: files[name] for name in names[: len(names) * 3 // 5]}
        self.pile = {name: data for name, data in files.items() if name not in self.single}
        self.to_approve = set(list(self.single)[1::4])
        teams.remember_names(self.home, team, [hosting.PARTY])
        self.mailbox = stack.add_reviewer(team, "counsel@example.com")
        self.programs = Mailbox(stack.clients, stack.settings.events_topic)

    def upload(self):
        for name, data in self.single.items():
            self.stack.upload(f"{self.team}/{name}", data)
        for name, data in self.pile.items():
            self.stack.upload(f"{self.team}/backlog/{name}", data)
        backlog.start(self.home, self.team, f"{self.team}/backlog/", "pile", Order())

    def finish(self, meanwhile=lambda: None):
        started = last_sweep = time.monotonic()
        while not self._is_over():
            if time.monotonic() - started > PATIENCE_SECONDS:
                sys.exit(f"The {self.team} run did not end.")
            for _ in range(10):
                time.sleep(0.5)
                meanwhile()
            self._approve()
            if time.monotonic() - last_sweep > 30:
                with suppress(RuntimeError):  # it suffers the faults too
                    self.stack.sweep(minutes_on=11 if self.stack.waiting() == 0 else 0)
                last_sweep = time.monotonic()
        return time.monotonic() - started

    def _approve(self):
        team = teams.get(self.home, self.team)
        for review in list(reviews.all_of(self.home, self.team)):
            if review.file in self.to_approve and review.is_open_for_decision:
                link = access.review_link(self.home, team, team.reviewers[0], review)
                self.stack.post(link, data={"action": "approve"})

    def _is_over(self):
        found = list(reviews.all_of(self.home, self.team))
        return (
            self.stack.is_idle()
            and all(each.outputs for each in backlog.all_of(self.home, self.team))
            and not any(each.is_working or notices.owed(each) for each in found)
            and not any(each.file in self.to_approve and each.is_open_for_decision for each in found)
            and not next(self.home.table.scan("digest"), None)
        )

    def outcomes(self):
        """For each file, a list that should hold one outcome."""
        found = {name: [] for name in self.single | self.pile}
        mail = "\n".join(each["Subject"] + each["Message"] for each in self.mailbox.all())
        events = {(event["id"], event["status"]) for event in (json.loads(m["Message"]) for m in self.programs.all())}
        (pile,) = backlog.all_of(self.home, self.team)
        sheet = io.StringIO(self.home.results.get(pile.outputs["csv"]).decode("utf-8-sig"))
        register = [row["file"] for row in csv.DictReader(sheet)]
        for review in reviews.all_of(self.home, self.team):
            report = reviews.report(self.home, review)
            in_register = register.count(review.file) == 1 and "Backlog finished" in mail
            found[review.file].append(
                {
                    "status": (review.status, review.round, len(review.decisions), review.risk),
                    "findings": report and report.findings,
                    "results": {kind: bool(self.home.results.get(key)) for kind, key in review.outputs.items()},
                    "announced": (review.id, review.status) in events,
                    "told": in_register if review.backlog else review.file in mail,
                }
            )
        return found


def scramble(stack, run, dice):
    """Every event is delivered one to three times, in a random order."""
    functions, queue = stack.clients.functions, stack.settings.review_queue
    mappings = [each["UUID"] for each in functions.list_event_source_mappings()["EventSourceMappings"]]
    for mapping in mappings:
        functions.update_event_source_mapping(UUID=mapping, Enabled=False)
    run.upload()
    events = [body for body in drain(stack.clients, queue) for _ in range(dice.choice([1, 1, 2, 3]))]
    for body in dice.sample(events, len(events)):
        stack.clients.sqs.send_message(QueueUrl=queue, MessageBody=body)
    for mapping in mappings:
        functions.update_event_source_mapping(UUID=mapping, Enabled=True)
    return len(events)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--contracts", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    dice, killed = random.Random(options.seed), Counter()
    with tempfile.TemporaryDirectory() as rigging:
        Path(rigging, "sitecustomize.py").write_text(RIGGING)
        with deployed({"PYTHONPATH": rigging}, WorkerSeconds=60, ReviewConcurrency=4, BacklogConcurrency=2) as stack:
            calm = Run(stack, "calm", options.contracts)
            calm.upload()
            print(f"Calm run: {calm.finish():.0f} s", flush=True)
            calm_jobs = stack.emulator.counts()["sqs ChangeMessageVisibility"]

            def kill():
                function = dice.choice(["Worker"] * 8 + ["Pages", "Sweeper"])
                jobs = stack.emulator.counts()["sqs ChangeMessageVisibility"] - calm_jobs  # a worker's first request
                if jobs > JOBS_A_KILL * (killed.total() + 1) and (running := stack.emulator.functions(function)):
                    with suppress(ProcessLookupError):
                        os.kill(dice.choice(running), signal.SIGKILL)
                        killed[function] += 1

            chaos = Run(stack, "chaos", options.contracts)
            chaos.single |= {name: hosting.contract(9000 + len(name)) + word for name, word in POISON.items()}
            stack.emulator.spoil(FAULTS)
            events = scramble(stack, chaos, dice)
            print(f"Chaos run: {chaos.finish(kill):.0f} s, {events} events, killed {dict(killed)}")
            print({name: number for name, number in sorted(stack.emulator.counts().items()) if "fault" in name})
            return judge(calm.outcomes(), chaos.outcomes())


def judge(calm, chaos):
    def is_sound(outcomes):
        return len(outcomes) == 1 and outcomes[0]["told"] and outcomes[0]["announced"]

    wrong = [name for name in calm if not is_sound(calm[name]) or chaos[name] != calm[name]]
    wrong += [name for name in POISON if not is_sound(chaos[name]) or chaos[name][0]["status"][0] != "failed"]
    for name in wrong:
        for run, outcomes in (("calm", calm.get(name, [])), ("chaos", chaos[name])):
            print(name, run, [outcome | {"findings": len(outcome["findings"] or ())} for outcome in outcomes])
    statuses = Counter(outcome["status"][0] for outcomes in chaos.values() for outcome in outcomes)
    print(f"{len(chaos)} files, {dict(statuses)}; {len(wrong)} ended otherwise than they should.")
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main())
