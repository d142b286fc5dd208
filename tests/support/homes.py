"""A real local home with a clock that tests turn and a notifier that they read, and faults to lay over it."""

import re
import threading
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.domain.messages import ReceiveJob
from firstread.local.home import open_home
from firstread.workflow import jobs, reviews, teams
from firstread.workflow.advance import advance
from firstread.workflow.decisions import access
from firstread.workflow.intake.submit import Order, submit
from firstread.workflow.sweep import sweep

EXAMPLES = Path(__file__).parents[2] / "examples"
US = "Harborlight Analytics Ltd"
COUNSEL, DEPUTY = "counsel@example.com", "deputy@example.com"


def example(name="vendor-saas.md"):
    return File(name=name, data=(EXAMPLES / name).read_bytes())


@dataclass
class Mailbox:
    told: list = field(default_factory=list)
    alerts: list = field(default_factory=list)
    events: list = field(default_factory=list)

    def tell(self, team, reviewer, notice):
        self.told.append((reviewer.email, notice))

    def alert(self, notice):
        self.alerts.append(notice)

    def announce(self, event):
        self.events.append(event)

    def subscribe(self, team, reviewer):
        pass

    def unsubscribe(self, team, reviewer):
        pass

    def is_confirmed(self, team, reviewer):
        return True

    def of(self, email=COUNSEL):
        return [notice for to, notice in self.told if to == email]


class Office:
    """A team with our name and one reviewer, whose workers run when the test says so."""

    def __init__(self, folder, reviewers=(COUNSEL,)):
        self.folder, self.mail = folder, Mailbox()
        self.time = datetime(2027, 1, 4, 9, tzinfo=UTC)
        self.home = replace(open_home(folder), notifier=self.mail, owner=None, now=lambda: self.time)
        teams.remember_names(self.home, "default", [US])
        for email in reviewers:
            teams.add_reviewer(self.home, "default", email)

    def review(self, file=None, team="default", order=None, **context):
        submitted = submit(self.home, team, [file or example()], order or Order(context=DealContext(**context)))
        self.time += timedelta(seconds=10)
        review = advance(self.home, team, submitted.id)
        self.time += timedelta(seconds=10)
        return review

    def drop(self, key, data):
        """Puts a file in the inbox, and gives the event that it causes."""
        self.home.inbox.put(key, data)
        return ReceiveJob(upload=next(each for each in self.home.inbox.list(key) if each.key == key))

    def work(self, home=None):
        queues = (self.home.queue, self.home.backlog_queue)
        while waiting := [(queue, *each) for queue in queues for each in queue.waiting()]:
            for queue, receipt, job in waiting:
                jobs.run(home or self.home, job)
                queue.done(receipt)

    def later(self, **elapsed):
        self.time += timedelta(**elapsed)
        sweep(self.home)
        self.work()

    def fresh(self, review):
        return reviews.get(self.home, review.team, review.id)

    def report(self, review):
        return reviews.report(self.home, self.fresh(review))

    def finding(self, review, clause):
        return next(each for each in self.report(review).findings if each.clause == clause)

    def all(self, team="default"):
        return list(reviews.all_of(self.home, team))

    def viewer(self, email=None, team="default"):
        return access.viewer_named(self.home, team, email)

    def invitation(self, notice):
        return access.open_review_link(self.home, re.search(r"/r/(\S+)", notice.body)[1])


class Crash(BaseException):
    """The process is gone: nothing may catch this and carry on."""


PORTS = ("table", "blobs", "results", "queue", "backlog_queue", "notifier")
WRITES = {"put", "swap", "delete", "erase", "send", "tell", "alert", "announce"}


class Port:
    def __init__(self, port, around_write):
        self._port, self._around_write = port, around_write

    def __getattr__(self, name):
        method = getattr(self._port, name)
        return (lambda *args: self._around_write(lambda: method(*args))) if name in WRITES else method


def with_faults(home, around_write):
    return replace(home, **{name: Port(getattr(home, name), around_write) for name in PORTS})


class Doomed:
    """Dies just after its n-th write to any port, and writes nothing more."""

    def __init__(self, home, writes):
        self.left, self._lock = writes, threading.Lock()
        self.home = with_faults(home, self._write)

    def _write(self, write):
        with self._lock:
            if self.left > 0:
                self.left -= 1
                result = write()
                if self.left > 0:
                    return result
            raise Crash

    def survives(self, work):
        with suppress(Crash):
            work(self.home)
        return self.left > 0
