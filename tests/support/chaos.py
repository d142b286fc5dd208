"""A backlog on one machine, run calmly and run under seeded faults."""

import csv
import io
import random
from collections import Counter
from contextlib import suppress
from datetime import timedelta

from firstread.workflow import jobs
from firstread.workflow.backlog import backlog
from firstread.workflow.intake.submit import Order
from firstread.workflow.sweep import sweep
from tests.support.homes import Crash, Office, with_faults

PREFIX = "default/backlog/"


def calm_outcomes(folder, files):
    return chaotic_outcomes(folder, files, seed=0, rate=0)[0]


def chaotic_outcomes(folder, files, seed, rate=0.02):
    """Each write, a notification included, may be refused or may be its worker's last. Jobs repeat, in any order."""
    office, chance, faults = Office(folder), random.Random(seed), Counter()
    for file in files:
        office.drop(PREFIX + file.name, file.data)
    started = backlog.start(office.home, "default", PREFIX, "chaos", Order())
    dead = False

    def unlucky(write):
        nonlocal dead
        if dead:
            raise Crash
        if chance.random() < rate:
            faults["throttled"] += 1
            raise OSError("throttled")
        result = write()
        if chance.random() < rate:
            faults["killed"] += 1
            dead = True
            raise Crash
        return result

    home, queues = with_faults(office.home, unlucky), (office.home.queue, office.home.backlog_queue)
    for _ in range(300):
        waiting = [(queue, *each) for queue in queues for each in queue.waiting()]
        chance.shuffle(waiting)
        for queue, receipt, job in waiting:
            dead = False
            with suppress(Crash, OSError):
                jobs.run(home, job)
                if chance.random() < 10 * rate:
                    faults["repeated"] += 1
                else:
                    queue.done(receipt)
        office.time += timedelta(minutes=2)
        dead = False
        with suppress(Crash, OSError):
            sweep(home)
        if outputs := backlog.get(office.home, "default", started.id).outputs:
            assert office.mail.of(), "no digest was sent"
            register = csv.DictReader(io.StringIO(office.home.results.get(outputs["csv"]).decode("utf-8-sig")))
            rows = sorted((row["file"], row["status"], row["reason"]) for row in register)
            return (rows, sorted((each.file, each.status, each.report or "") for each in office.all())), faults
    raise AssertionError("The backlog never finished.")
