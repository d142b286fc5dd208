import csv
import io
from io import BytesIO

import pytest
from openpyxl import Workbook

from firstread.domain.deal import DealContext
from firstread.domain.errors import Refused
from firstread.domain.messages import BacklogJob
from firstread.workflow import delete, jobs
from firstread.workflow.backlog import backlog
from firstread.workflow.backlog import running as backlog_running
from firstread.workflow.backlog.context_sheet import read_sheet
from firstread.workflow.intake.submit import Order, enqueue
from firstread.workflow.retry import retry
from tests.support.chaos import calm_outcomes, chaotic_outcomes
from tests.support.playbooks import contract

PREFIX = "default/backlog/"
NAMES = ["a/msa.txt", "b/msa.txt", "two words+plus.txt", "契約 Договор.txt"]


def fill(office, names=NAMES):
    for number, name in enumerate(names):
        office.home.queue.send(office.drop(PREFIX + name, contract(vendor=f"Vendor {number} Ltd").data))


def start(office, sheet=None, **context):
    return backlog.start(office.home, "default", PREFIX, "the backlog", Order(context=DealContext(**context)), sheet)


def finish(office, started):
    office.work()
    office.later(minutes=2)
    return backlog.get(office.home, "default", started.id)


def rows(office, finished):
    return {
        row["file"]: row
        for row in csv.DictReader(io.StringIO(office.home.results.get(finished.outputs["csv"]).decode("utf-8-sig")))
    }


def test_every_file_gets_a_row_and_the_team_gets_one_digest(office):
    fill(office)
    office.drop(PREFIX + "empty.pdf", b"")
    finished = finish(office, start(office))

    assert finished.counts == {"awaiting_review": 4, "failed": 1}
    assert rows(office, finished).keys() == {*NAMES, "empty.pdf"}
    assert "empty" in rows(office, finished)["empty.pdf"]["reason"]
    assert [notice.subject for notice in office.mail.of()] == ["Backlog finished: 5 files"]


def test_a_rerun_does_only_what_is_new_changed_or_failed(office):
    fill(office)
    office.drop(PREFIX + "late.txt", b"")
    finish(office, start(office))
    office.drop(PREFIX + "late.txt", contract().data)
    again = finish(office, start(office))
    assert (again.queued, again.counts) == (1, {"awaiting_review": 5})
    assert finish(office, start(office)).queued == 0
    assert len(office.mail.of()) == 2


def test_a_paused_backlog_does_nothing_until_it_is_run_again(office):
    fill(office)
    started = start(office)
    for receipt, job in list(office.home.queue.waiting()):
        jobs.run(office.home, job)
        office.home.queue.done(receipt)
    assert finish(office, backlog.pause(office.home, started)).state == "paused"
    assert office.all() == []
    assert finish(office, start(office)).counts == {"awaiting_review": 4}


def test_a_cancelled_backlog_lists_what_was_not_done(office):
    fill(office)
    started = start(office)
    backlog_running.move_on(office.home, BacklogJob(team="default", backlog=started.id))
    jobs.run(office.home, next(office.home.backlog_queue.waiting())[1])
    cancelled = finish(office, backlog.cancel(office.home, started))
    assert sum("cancelled" in row["reason"] for row in rows(office, cancelled).values()) == 3


def test_a_listing_of_many_pages_misses_nothing(office):
    for number in range(1001):
        office.home.inbox.put(f"{PREFIX}{number}.txt", b"x")
    backlog_running.move_on(office.home, BacklogJob(team="default", backlog=start(office).id))
    assert len({job.upload.key for _, job in office.home.backlog_queue.waiting()}) == 1001


def test_a_file_overwritten_or_removed_after_listing_fails_alone(office):
    fill(office)
    started = start(office)
    backlog_running.move_on(office.home, BacklogJob(team="default", backlog=started.id))
    office.drop(PREFIX + NAMES[0], contract(more="More.").data)
    office.home.inbox.path(PREFIX + NAMES[1]).unlink()
    assert finish(office, started).counts == {"awaiting_review": 2, "failed": 2}


def test_signed_contracts_are_recorded_with_context_from_the_sheet_and_no_reminder(office):
    fill(office)
    sheet = read_sheet("deals.csv", b"file,side\na/msa.txt,vendor\n")
    assert finish(office, start(office, sheet, executed=True)).counts == {"recorded": 4}
    assert {each.file for each in office.all() if each.context.side} == {"a/msa.txt"}
    office.later(days=4)
    assert len(office.mail.of()) == 1


def test_a_waiting_backlog_is_reminded_of_in_one_mail(office):
    fill(office)
    finish(office, start(office))
    office.later(days=3)
    office.later(minutes=2)
    assert [notice.subject for notice in office.mail.of()][1:] == ["Backlog still waiting: 4 files"]


def test_deleting_a_review_takes_it_out_of_the_register(office):
    fill(office)
    finished = finish(office, start(office))
    delete.delete(office.home, next(each for each in office.all() if each.file == NAMES[2]))
    assert not list((office.folder / "results").rglob("register.*"))
    office.later(minutes=11)
    assert NAMES[2] not in rows(office, finish(office, finished))
    assert len(office.mail.of()) == 1


def test_the_schedule_starts_each_teams_backlog_folder_with_its_sheet(office):
    fill(office)
    office.drop(PREFIX + "context.csv", b"File;Matter\nmsa.txt;M-1\n")
    backlog.start_scheduled(office.home)
    assert finish(office, *backlog.all_of(office.home, "default")).total == 4
    assert sum(each.context.matter == "M-1" for each in office.all()) == 2


def listed(office):
    started = start(office)
    backlog_running.move_on(office.home, BacklogJob(team="default", backlog=started.id))
    return started


def test_a_backlog_cancelled_before_it_is_listed_still_has_a_row_for_every_file(office):
    fill(office)
    assert rows(office, finish(office, backlog.cancel(office.home, start(office)))).keys() == set(NAMES)


def test_a_file_taken_away_between_runs_neither_hangs_the_backlog_nor_fails_it_for_ever(office):
    office.drop(PREFIX + "broken.pdf", b"")
    finish(office, start(office))
    fill(office)
    finish(office, backlog.pause(office.home, listed(office)))
    for name in ("broken.pdf", NAMES[0]):
        office.home.inbox.path(PREFIX + name).unlink()
    assert finish(office, start(office)).counts == {"awaiting_review": 3}


def test_a_run_that_is_started_again_just_before_it_closes_still_sends_its_digest(office):
    fill(office, NAMES[:1])
    finish(office, start(office))
    fill(office, ["new.txt"])
    listed(office)
    for _, job in list(office.home.backlog_queue.waiting()):
        jobs.run(office.home, job)
    finish(office, start(office))
    assert [notice.subject for notice in office.mail.of()] == ["Backlog finished: 1 file", "Backlog finished: 2 files"]


def test_a_review_that_is_retried_after_the_digest_is_told_and_reminded_of_by_itself(office):
    fill(office, NAMES[:1])
    started = listed(office)
    receipt, job = next(office.home.backlog_queue.waiting())
    jobs.give_up(office.home, job, "It crashed.")
    office.home.backlog_queue.done(receipt)
    assert finish(office, started).counts == {"failed": 1}
    enqueue(office.home, *retry(office.home, *office.all()))
    office.work()
    office.later(days=3)
    assert [office.invitation(notice).may_decide for notice in office.mail.of()[1:]] == [True, True]
    assert backlog.get(office.home, "default", started.id).counts == {"awaiting_review": 1}


def test_a_review_deleted_while_the_register_is_being_written_does_not_stay_in_it(office):
    fill(office)

    def delete_one(team, reviewer, notice):
        del office.mail.tell
        delete.delete(office.home, next(each for each in office.all() if each.file == NAMES[2]))

    office.mail.tell = delete_one
    started = start(office)
    finish(office, started)
    office.later(minutes=11)
    assert rows(office, finish(office, started)).keys() == set(NAMES) - {NAMES[2]}


def test_a_row_that_says_a_contract_is_not_signed_overrides_the_backlog(office):
    fill(office)
    sheet = read_sheet("deals.csv", b"file,signed\na/msa.txt,No\n")
    assert finish(office, start(office, sheet, executed=True)).counts == {"recorded": 3, "awaiting_review": 1}


def test_the_schedule_leaves_a_paused_backlog_paused_and_finds_a_sheet_in_any_letter_case(office):
    fill(office)
    office.drop(PREFIX + "Context.CSV", b"File;Matter\nmsa.txt;M-1\n")
    backlog.start_scheduled(office.home)
    (started,) = backlog.all_of(office.home, "default")
    assert finish(office, started).total == 4
    assert sum(each.context.matter == "M-1" for each in office.all()) == 2
    backlog.start_scheduled(office.home)
    backlog.pause(office.home, started)
    backlog.start_scheduled(office.home)
    assert finish(office, started).state == "paused"


def test_a_linked_folder_is_read_once_and_a_broken_link_gets_a_row(office, tmp_path):
    fill(office, ["a.txt"])
    (tmp_path / "shelf").mkdir()
    (tmp_path / "shelf" / "b.txt").write_bytes(contract().data)
    folder = office.home.inbox.path(PREFIX)
    for name, target in {"shelf": tmp_path / "shelf", "loop": folder, "gone.pdf": tmp_path / "gone"}.items():
        (folder / name).symlink_to(target)
    assert {name: row["status"] for name, row in rows(office, finish(office, start(office))).items()} == {
        "a.txt": "awaiting_review",
        "shelf/b.txt": "awaiting_review",
        "gone.pdf": "failed",
    }


@pytest.mark.parametrize("seed", [1, 2])
def test_under_chaos_each_file_ends_as_in_a_calm_run(tmp_path, seed):
    files = [contract(f"{n}.txt", notice=f"{10 * n}", vendor=f"Vendor {n} Ltd") for n in range(1, 9)]
    files.append(files[0].but(name="empty.txt", data=b""))
    outcomes, faults = chaotic_outcomes(tmp_path / "chaos", files, seed)
    assert outcomes == calm_outcomes(tmp_path / "calm", files)
    assert min(faults[kind] for kind in ("killed", "throttled", "repeated")) > 0


@pytest.mark.parametrize(
    "saved",
    [
        "file,side,value,party\nMüller.pdf,customer,1500.5,Acme; Acme UK\n".encode(),
        "Deals, 2027;;\r\n\r\nFile Name;Our Side;Deal Value;PARTY\r\n;;\r\n"
        'müller.PDF ;Customer;1.500,50;"Acme; Acme UK"\r\n'.encode("cp1252"),
        "FILE\tSIDE\tVALUE\tPARTY\n.\\Mu\u0308ller.pdf\tCUSTOMER\t$1,500.50\tAcme;Acme UK\n".encode("utf-16"),
    ],
    ids=["clean", "european", "unicode text"],
)
def test_the_context_sheet_is_read_as_spreadsheets_save_it(saved):
    assert read_sheet("deals.csv", saved).context_of("in/Müller.pdf") == DealContext(
        side="customer", value=1500.5, names=("Acme", "Acme UK")
    )


def test_the_context_sheet_may_be_a_workbook():
    book, saved = Workbook(), BytesIO()
    sheet = book.create_sheet("Deals")
    for row in (["Our deals"], ["File", "Side", "Value", "Signed"], ["a.pdf", "Customer", 1500.5, True]):
        sheet.append(row)
    book.save(saved)
    expected = DealContext(side="customer", value=1500.5, executed=True)
    assert read_sheet("deals.xlsx", saved.getvalue()).context_of("a.pdf") == expected


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"name,colour\na,b\n", "header row"),
        (b"file,value\na.pdf,1,500\n", "line 2.*more cells"),
        (b"file,side\na.pdf,vendor\nA.pdf,customer\n", "line 3.*earlier row"),
        (b"file,side\na.pdf,vendor\n,\n ,customer\n", "line 4.*names no file"),
    ],
)
def test_an_ambiguous_sheet_is_refused_with_its_cause(saved, cause):
    with pytest.raises(Refused, match=cause):
        read_sheet("deals.csv", saved)
