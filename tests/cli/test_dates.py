from pathlib import Path

import pytest

from firstread.domain.deal import DealContext
from firstread.workflow.backlog import backlog
from firstread.workflow.intake.submit import Order
from tests.support.cli import Cli
from tests.support.homes import Office
from tests.support.site import CONTRACT


def test_unknown_dates_are_listed_and_entered_at_the_command_line(tmp_path, capfd):
    cli, file = Cli(tmp_path, capfd), tmp_path / "saas.txt"
    file.write_text(CONTRACT.replace("begins on the Effective Date", "begins on the day the service goes live"))
    cli.run("review", file, "--side", "customer", "--executed")
    [unknown] = cli.json("deadlines", "--unknown")
    assert unknown["reason"] in cli.run("deadlines").out

    assert "not a date" in cli.run("dates", unknown["id"], "--end", "soon").err
    [entered] = cli.json("dates", unknown["id"], "--end", "2098-12-31", "--add", "report", "--due", "2098-01-15")
    assert ("notice", "2098-10-02") in [(each["kind"], each["on"]) for each in cli.json("deadlines")]
    assert cli.json("deadlines", "--unknown") == []
    [after] = cli.json("dates", unknown["id"], "--drop", entered["duties"][-1]["key"])
    assert after["duties"] == entered["duties"][:-1]


@pytest.mark.parametrize("signed", [True, False])
def test_a_drafts_dates_are_marked_as_a_drafts(tmp_path, capfd, signed):
    cli, file = Cli(tmp_path, capfd), tmp_path / "saas.txt"
    file.write_text(CONTRACT)
    cli.run("review", file, "--side", "customer", *["--executed"] * signed)
    listed = cli.run("deadlines").out
    assert "Renews" in listed
    assert ("(reviewed as a draft)" in listed) != signed


def test_a_notice_is_never_dropped_for_want_of_a_renewal_and_search_follows_what_is_entered(tmp_path, capfd):
    cli, file = Cli(tmp_path, capfd), tmp_path / "saas.txt"
    file.write_text(CONTRACT)
    [review] = cli.json("review", file, "--side", "customer", "--executed")
    assert "need --end" in cli.run("dates", review["id"], "--end", "none", "--renews", "1 year").err
    cli.json("dates", review["id"], "--end", "2098-06-30", "--renews", "no")
    assert "need --renews" in cli.run("dates", review["id"], "--notice", "60 days").err

    [hit] = cli.json("search", "--date", "end", "--from", "2098-01-01")
    assert "twelve (12) months" in hit["quote"]["text"]
    assert cli.json("search", "--date", "end", "--to", "2097-12-31") == []
    assert "Past " in cli.run("dates", review["id"], "--add", "report", "--due", "2001-01-15").out


def test_a_backlogs_register_is_written_again_after_a_correction_and_a_deletion(tmp_path, capfd):
    office, cli = Office(tmp_path / "home"), Cli(tmp_path, capfd)
    office.drop("default/backlog/saas.txt", CONTRACT.encode())
    started = backlog.start(office.home, "default", "default/backlog/", "Old", Order(DealContext(executed=True)))
    office.later(minutes=2)
    office.later(minutes=2)
    [review] = cli.json("status")
    register = Path(cli.json("status", started.id)[0]["outputs"]["csv"])

    cli.json("dates", review["id"], "--end", "2098-12-31")
    assert "2098-10-02" in register.read_text()
    cli.json("delete", review["id"])
    assert "saas.txt" not in register.read_text()
