"""Every test here runs twice: on one machine's adapters, and on AWS's."""

from collections.abc import Callable
from dataclasses import dataclass

import pytest

from firstread.aws.home import wire
from firstread.aws.queue import jobs_in
from firstread.domain.ports import Home
from firstread.local.home import open_home
from testbed.aws import drain, moto_stack
from testbed.mailbox import Mailbox


@dataclass
class Outside:
    """A home, and the other end of its queues and notices."""

    home: Home
    queued: Callable  # a queue -> the jobs in it
    mail_for: Callable  # team, reviewer -> a function that gives the texts which have reached them


@pytest.fixture(params=["local", "aws"])
def outside(request, tmp_path):
    if request.param == "local":
        shown = []
        yield Outside(
            open_home(tmp_path, shown.append),
            lambda queue: [job for _, job in queue.waiting()],
            lambda team, reviewer: lambda: [text for text in shown if text.startswith(f"To {reviewer.email}:")],
        )
        return
    with moto_stack() as (clients, settings):
        home = wire(clients, settings)

        def mail_for(team, reviewer):
            mailbox = Mailbox(clients, home.notifier.topic(team, reviewer))
            return lambda: [f"{mail['Subject']}\n{mail['Message']}" for mail in mailbox.all()]

        yield Outside(
            home, lambda queue: [job for body in drain(clients, queue.url) for job in jobs_in(body)], mail_for
        )


@pytest.fixture
def home(outside):
    return outside.home
