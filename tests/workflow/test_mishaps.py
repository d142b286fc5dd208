"""A decision outlasts a kill, a full disk and a wrong clock."""

import errno
import sqlite3
import time
from datetime import timedelta
from pathlib import Path

import pytest
from langgraph.checkpoint.base import id as checkpoint_ids

from firstread.domain.errors import NotStored
from firstread.local.folders import FolderBlobs
from firstread.local.table import SqliteTable
from firstread.review.thread import Thread
from firstread.workflow.decisions.decide import decide
from firstread.workflow.portfolio import dates
from tests.support.cli import Cli
from tests.support.homes import COUNSEL, Crash
from tests.support.playbooks import contract


@pytest.fixture
def cli(tmp_path, capfd):
    return Cli(tmp_path, capfd)


def results_meet(patch, fault):
    write = Path.write_bytes

    def failing(path, data):
        if "results" in path.parts:
            write(path, data[:10])
            raise fault
        return write(path, data)

    patch.setattr(Path, "write_bytes", failing)


@pytest.mark.parametrize("again", ["approve ID", "retry ID", "retry"])
@pytest.mark.parametrize("fault", [Crash(), OSError(errno.ENOSPC, "No space left on device")], ids=["kill", "full"])
def test_an_approval_that_was_cut_short_is_finished_by_the_next_command(office, cli, fault, again):
    review = office.review(contract())
    with pytest.MonkeyPatch.context() as patch:
        results_meet(patch, fault)
        if isinstance(fault, Crash):
            with pytest.raises(Crash):
                decide(office.home, review, "approve", COUNSEL)
        else:
            stopped = cli.run("approve", review.id)
            assert (stopped.code, "the disk is full. The decision is recorded" in stopped.err) == (1, True)

    [finished] = cli.json(*again.replace("ID", review.id).split())

    assert (finished["status"], len(office.fresh(review).decisions)) == ("approved", 1)
    assert sorted(Path(finished["outputs"]["memo"]).parent.iterdir()) == sorted(map(Path, finished["outputs"].values()))


def test_another_decision_does_not_pass_for_the_one_that_was_cut_short(office, cli):
    review = decide(office.home, office.review(contract()), "approve", COUNSEL, deadline=0)
    for other in (["reject"], ["approve", "--notes", "Something else."]):
        assert "already approved" in cli.run(*other, review.id).err


@pytest.mark.parametrize(
    ("pragma", "cause"), [("max_page_count = 1", "disk is full"), ("query_only = ON", "read-only")]
)
def test_a_table_that_cannot_be_written_names_the_cause(tmp_path, monkeypatch, pragma, cause):
    SqliteTable(tmp_path / "table.db").put("some", "key", b"")
    connect = sqlite3.connect

    def limited(*args, **options):
        (connection := connect(*args, **options)).execute(f"PRAGMA {pragma}")
        return connection

    monkeypatch.setattr(sqlite3, "connect", limited)
    with pytest.raises(NotStored, match=cause):
        SqliteTable(tmp_path / "table.db").put("some", "key", bytes(100_000))


def test_a_read_only_folder_is_named(tmp_path, monkeypatch):
    results_meet(monkeypatch, OSError(errno.EROFS, "Read-only file system"))
    with pytest.raises(NotStored, match="results: it is read-only"):
        FolderBlobs(tmp_path / "results").put("team/memo", b"")


def test_approving_does_not_wait_for_a_clock_that_was_set_back(office, monkeypatch):
    review, now, stream, runs = office.review(contract()), time.time_ns, Thread._stream, []
    monkeypatch.setattr(time, "time_ns", lambda: now() - 3600 * 10**9)
    monkeypatch.setattr(checkpoint_ids, "_last_v6_timestamp", None)  # as in a new process

    def counted(*args):
        runs.append(args)
        if len(runs) > 5:
            raise Crash
        return stream(*args)

    monkeypatch.setattr(Thread, "_stream", counted)

    assert (decide(office.home, review, "approve", COUNSEL).status, len(runs)) == ("approved", 1)


@pytest.mark.parametrize("ahead", [365, 385], ids=["a year", "into next year's notice window"])
def test_one_start_with_the_clock_a_year_ahead_loses_no_reminder(office, ahead):
    office.time -= timedelta(days=60)
    office.review(contract(notice="thirty (30)"), executed=True)
    office.later(days=ahead + 60)
    office.mail.told.clear()

    office.later(days=-ahead - 60)
    (row,) = dates.in_force(office.viewer())
    assert next(each.on.year for each in row.dates if each.kind == "notice") == 2027
    for _ in range(115):
        office.later(days=4)

    warnings = [notice.body for notice in office.mail.of() if "last day to give notice" in notice.body]
    assert ["January 2027" in each for each in warnings] == [True, True, False, False]
