"""What people type in place of an id, a status or a file's name."""

from datetime import date

import pytest

from firstread.domain.document import File
from firstread.outputs import words
from tests.support.cli import Cli
from tests.support.homes import Office
from tests.support.site import CONTRACT


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("slips")
    file = File(name="Acme SaaS.txt", data=CONTRACT.encode())
    return folder, Office(folder / "home").review(file, side="customer", executed=True).id


@pytest.fixture
def cli(stored, capfd):
    return Cli(stored[0], capfd)


def test_a_files_name_or_part_of_an_id_is_answered_with_the_id_and_nothing_is_done(cli, stored):
    for typed in ("drafts/acme saas.txt", stored[1][7:]):
        done = cli.run("delete", typed)
        assert done.code == 1 and f"Did you mean {stored[1]} (Acme SaaS.txt)?" in done.err
    assert "firstread tables show table-12" in cli.run("status", "table-12").err


def test_a_misspelt_command_is_answered_with_the_nearest(cli):
    done = cli.run("deadline")
    assert done.code == 2 and "'deadlines'" in done.err


@pytest.mark.parametrize("command", [["status"], ["deadlines"], ["deadlines", "--unknown"], ["overrides"]])
def test_a_misspelt_team_is_not_told_that_nothing_is_due(cli, command):
    assert cli.run(*command, "--team", "legl").out.startswith("No reviews yet for team legl")


def test_a_status_is_named_as_the_list_shows_it(cli):
    assert len(cli.json("status", "--only", "Recorded")) == 1
    assert cli.json("status", "--only", "waiting") == []
    assert cli.run("status", "--only", "done").code == 2


def test_a_signed_contract_shows_its_findings_and_no_edits(cli, stored):
    shown = cli.run("status", stored[1]).out
    assert "Notice to stop renewal" in shown and "Edit:" not in shown


def test_reviews_are_compared_by_their_ids(cli, stored, tmp_path):
    (tmp_path / "next.txt").write_text(CONTRACT.replace("thirty (30) days of receipt", "ten (10) days of receipt"))
    [change] = cli.json("compare", stored[1], tmp_path / "next.txt")
    assert "ten (10)" in change["after"]["text"]


def test_asked_when_notice_is_due_it_gives_the_day(cli, stored):
    [notice] = [each["on"] for each in cli.json("deadlines") if each["kind"] == "notice"]
    [reply] = cli.json("ask", stored[1], "When does it renew?")
    assert f"Last day to give notice: {words.day(date.fromisoformat(notice))}." in reply["answer"]


def test_a_file_that_is_not_there_is_named(cli):
    done = cli.run("playbook", "import", "our positions.docx")
    assert done.code == 1 and "our positions.docx: The file could not be opened" in done.err
