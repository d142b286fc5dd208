import io
import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import nullcontext
from pathlib import Path
from zipfile import ZipFile

import pytest

from firstread.cli.main import TARGETS
from firstread.domain.messages import ReceiveJob
from firstread.local.home import open_home
from firstread.workflow import reviews
from firstread.workflow.advance import advance
from testbed.word import docx, p, r
from tests.support.cli import Cli
from tests.support.homes import US
from tests.support.playbooks import STRICT, contract


@pytest.fixture
def cli(tmp_path, capfd):
    for file in (contract(), contract("second.txt", notice="sixty (60)"), STRICT):
        (tmp_path / file.name).write_bytes(file.data)
    return Cli(tmp_path, capfd)


def test_review_revise_approve_status_and_history(cli):
    (review,) = cli.json("review", cli.folder / "msa.txt", "--playbook", cli.folder / "strict.yaml", "--party", US)
    assert (review["file"], review["status"], review["risk"]) == ("msa.txt", "awaiting_review", "high")
    assert review["link"].startswith("http://127.0.0.1:")
    text = cli.run("text", cli.folder / "msa.txt").out
    assert all(text[q["start"] : q["end"]] == q["text"] for each in review["findings"] for q in each["quotes"])

    cli.json("review", cli.folder / "second.txt", "--party", "Someone Else Ltd", "--team", "sales")
    assert "warning" in cli.run("status", "--team", "sales").out
    assert "two choices" in cli.run("approve", review["id"], *("--choose", "notice=reject") * 2).err
    (revised,) = cli.json("revise", review["id"], "--choose", "notice=fallback:1")
    assert "(60)" in revised["findings"][0]["edits"][0]["new"]
    (approved,) = cli.json("approve", review["id"])
    assert all(Path(place).is_file() for place in approved["outputs"].values())
    assert [each["status"] for each in cli.json("status")] == ["approved"]
    assert "Approved by" in cli.run("history", review["id"]).out

    late = cli.run("reject", review["id"], "--json")
    assert (late.code, late.out, "already approved" in late.err) == (1, "", True)
    assert cli.json("delete", review["id"])[0]["erased"]
    assert cli.run("status", review["id"]).code == 1


def test_one_bad_input_is_named_and_the_others_are_still_done(cli):
    (cli.folder / "empty.pdf").touch()
    done = cli.run("review", "--json", *(cli.folder / name for name in ("empty.pdf", "msa.txt", "absent.docx")))
    assert [json.loads(line)["status"] for line in done.out.splitlines()] == ["failed", "awaiting_review", "failed"]
    assert done.code == 1
    assert ["empty.pdf" in done.err.splitlines()[0], "absent.docx" in done.err.splitlines()[1]] == [True, True]
    assert cli.run("retry").code == 1


def test_a_broken_playbook_is_refused_before_anything_is_stored(cli):
    (cli.folder / "strict.yaml").write_bytes(STRICT.data.replace(b"risk: high", b"risk: huge"))
    done = cli.run("review", cli.folder / "msa.txt", "--playbook", cli.folder / "strict.yaml")
    assert (done.code, "strict.yaml" in done.err, cli.json("status")) == (1, True, [])


def test_extract_and_compare_store_nothing(cli):
    (found,) = cli.json("extract", cli.folder / "msa.txt")
    clauses = {each["type"]: each for each in found["clauses"]}
    assert (clauses["renewal_notice"]["value"], clauses["governing_law"]["value"]) == ("P90D", "New York")
    assert (clauses["non_compete"]["status"], clauses["non_compete"]["quotes"]) == ("absent", [])
    assert "[-ninety" in cli.run("compare", cli.folder / "msa.txt", cli.folder / "second.txt").out
    assert not (cli.folder / "home").exists()


def test_doctor_names_what_is_missing_and_one_command_supplies_it(cli):
    assert "--party" in cli.run("doctor").out
    assert cli.run("doctor").code == 1
    (team,) = cli.json("team", "set", "--party", US, "--reviewer", "Counsel@example.com")
    assert team["reviewers"][0]["email"] == "counsel@example.com"
    assert cli.run("doctor").code == 0
    assert cli.json("team", "remove", "--party", US)[0]["context"]["names"] == []


def test_ask_search_and_deadlines_stay_within_the_team(cli):
    (review,) = cli.json("review", cli.folder / "msa.txt", "--executed", "--team", "sales")
    assert cli.json("ask", review["id"], "Which law applies?", "--team", "sales")[0]["answered"]
    assert cli.json("search", "New York", "--team", "sales")[0]["id"] == review["id"]
    assert "notice" in {each["kind"] for each in cli.json("deadlines", "--team", "sales")}
    assert cli.json("search", "New York") == cli.json("deadlines") == []
    assert cli.run("ask", review["id"], "Which law applies?").code == 1


def test_a_backlog_of_a_folder_ends_with_its_register_and_leaves_the_folder_alone(cli):
    folder = cli.folder / "old"
    folder.mkdir()
    (folder / "a.txt").write_bytes(contract().data)
    (line,) = cli.json("backlog", folder, "--executed")
    assert line["counts"] == {"recorded": 1}
    assert "a.txt" in Path(line["outputs"]["csv"]).read_text()
    cli.json("delete", cli.json("status")[0]["id"])
    assert (folder / "a.txt").exists()


def test_control_codes_in_a_contract_do_not_reach_the_terminal(cli):
    (cli.folder / "a\x1b[2J.txt").write_bytes(contract(notice="ninety \x1b[31m(90)").data)
    assert "\x1b" not in cli.run("review", cli.folder / "a\x1b[2J.txt").out


@pytest.mark.parametrize("name", TARGETS)
def test_every_command_has_help(cli, name):
    assert "Usage" in cli.run(name, "--help").out


@pytest.mark.parametrize("command", ["--help", "status"])
def test_quick_commands_load_no_heavy_library(tmp_path, command):
    probe = [sys.executable, "-X", "importtime", "-m", "firstread", "--home", tmp_path, command]
    loaded = {
        line.rpartition("|")[2].strip()
        for line in subprocess.run(probe, capture_output=True, text=True, check=True).stderr.splitlines()
    }
    assert "typer" in loaded
    assert not loaded & {"langgraph", "anthropic", "numpy", "boto3", "docx", "pypdfium2"}


def test_exceptions_add_up_and_a_mistyped_one_is_refused(cli):
    cli.json("team", "set", "--playbook", cli.folder / "strict.yaml", "--exception", "High")
    assert cli.json("team", "set", "--exception", "notice")[0]["exceptions"] == ["high", "notice"]
    assert cli.json("team", "remove", "--exception", "High")[0]["exceptions"] == ["notice"]


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ("team set --exception hgih", "hgih"),
        ("team set --set matter=M-1", "matter"),
        ("team remove --party Nobody", "Nobody"),
        ("team remove --setting colour", "colour"),
        ("review ~$msa.docx", "~$msa.docx"),
        ("review msa.txt --set follows=abc", "abc"),
        ("review --deal msa.txt absent.pdf", "other files"),
        ("backlog . --context absent.csv", "absent.csv"),
    ],
)
def test_a_slip_is_refused_by_name(cli, monkeypatch, command, named):
    monkeypatch.chdir(cli.folder)
    done = cli.run(*command.split())
    assert (done.code, named in done.err) == (1, True)


def test_an_unexpected_fault_quotes_no_contract_and_spares_the_other_files(cli, monkeypatch):
    def broken(document):
        raise ValueError(document.text)

    monkeypatch.setattr("firstread.cli.commands.lookup.extract.objection", broken)
    done = cli.run("extract", cli.folder / "msa.txt", cli.folder / "second.txt")
    assert [line.partition(":")[0] for line in done.err.splitlines()] == ["msa.txt", "second.txt"]
    monkeypatch.setattr("firstread.contract.compare.changes.compare", lambda before, *_: broken(before))
    compared = cli.run("compare", cli.folder / "msa.txt", cli.folder / "second.txt")
    assert (done.code, compared.code, "theodolites" in done.err + compared.err) == (1, 1, False)


def test_reviews_that_have_finished_are_not_waited_for(cli, monkeypatch):
    def all_at_once(session):
        for review in reviews.all_of(session.home, "default"):
            advance(session.home, "default", review.id)
        return nullcontext(lambda: pytest.fail("It waited."))

    monkeypatch.setattr("firstread.cli.waiting.turns", all_at_once)
    assert len(cli.json("review", cli.folder / "msa.txt", cli.folder / "second.txt")) == 2


def test_a_command_leaves_the_inbox_to_serve_which_tells_of_it(cli):
    home = open_home(cli.folder / "home")
    home.inbox.put("default/dropped.txt", contract().data)
    home.queue.send(ReceiveJob(upload=next(home.inbox.list(""))))
    cli.json("review", cli.folder / "msa.txt", cli.folder / "second.txt")
    assert "receive" in [job.kind for _, job in home.queue.waiting()]


def test_at_a_terminal_it_asks_once_which_party_we_are(cli, monkeypatch):
    monkeypatch.setattr("firstread.cli.session.Session.is_interactive", True)
    monkeypatch.setattr("sys.stdin", io.StringIO("2\n"))
    assert "we are the customer" in cli.run("review", cli.folder / "msa.txt").out
    assert cli.json("team")[0]["context"]["names"] == [US]
    assert "Which party" not in cli.run("review", cli.folder / "second.txt").out


def test_serve_tells_of_a_dropped_file_even_through_a_pipe_and_stops_on_ctrl_c(cli):
    command = [sys.executable, "-m", "firstread", "--home", cli.folder / "home", "serve", "--port", "0"]
    plain = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it, as its children do
    serving = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=plain)
    signal.signal(signal.SIGINT, before)
    with serving:
        giving_up = threading.Timer(90, serving.kill)
        giving_up.start()
        assert "Serving on" in serving.stdout.readline()
        (cli.folder / "home/inbox/default/msa.txt").write_bytes(contract().data)
        assert any("/r/" in line for line in serving.stdout)
        serving.send_signal(signal.SIGINT)
        assert (serving.wait(), serving.stderr.read()) == (0, "")
        giving_up.cancel()


def test_a_new_draft_shows_its_changes_and_the_edits_that_approval_would_send(cli):
    matter = ("--set", "matter=M-1")
    (first,) = cli.json("review", cli.folder / "msa.txt", "--playbook", cli.folder / "strict.yaml", *matter)
    assert "[-ninety (90)-]{+thirty (30)+}" in " ".join(cli.run("status", first["id"]).out.split())
    cli.json("approve", first["id"])
    shown = " ".join(cli.run("review", cli.folder / "second.txt", *matter).out.split())
    for words in ("Our edits altered", "[-ninety (90)-]{+sixty (60)+}", "under another playbook: Strict"):
        assert words in shown
    (second,) = cli.json("review", cli.folder / "second.txt", *matter)
    assert [change["kind"] for change in second["comparison"]["changes"]] == ["changed"]


def test_text_reads_a_file_inside_another_by_the_name_that_its_review_has(cli):
    with ZipFile(cli.folder / "both.zip", "w") as archive:
        for name in ("msa.txt", "second.txt"):
            archive.write(cli.folder / name, name)
    _, second = cli.json("extract", cli.folder / "both.zip")
    assert cli.run("text", cli.folder / second["file"]).out == cli.run("text", cli.folder / "second.txt").out
    assert cli.run("text", cli.folder / "both.zip" / "second").code == 1


@pytest.mark.parametrize(
    ("args", "named"),
    [
        (["review"], "PATH"),
        (["review", "msa.txt", "--engine", "other"], "--engine"),
        (["frobnicate"], "frobnicate"),
        (["search"], "--type"),
        (["search", "--type", "liabilty_cap"], "liabilty_cap"),
        (["corrections", "/no/such/folder/out.json"], "/no/such/folder/out.json can't"),
    ],
)
def test_a_slip_gets_one_sentence(cli, args, named):
    done = cli.run(*args, "--json")
    (sentence,) = done.err.splitlines()
    assert (bool(done.code), done.out, named in sentence, sentence[-1]) == (True, "", True, ".")


def test_names_may_be_parted_by_semicolons(cli):
    assert cli.json("team", "set", "--party", "A Ltd; B GmbH")[0]["context"]["names"] == ["A Ltd", "B GmbH"]


def test_a_backlog_takes_a_zip_and_names_the_file_that_failed(cli):
    with ZipFile(cli.folder / "all.zip", "w") as archive:
        archive.write(cli.folder / "msa.txt", "msa.txt")
        archive.writestr("empty.pdf", b"")
    done = cli.run("backlog", cli.folder / "all.zip", "--json")
    assert (done.code, json.loads(done.out)["counts"]) == (1, {"awaiting_review": 1, "failed": 1})
    assert "empty.pdf is empty" in done.err


def test_files_of_one_name_are_told_apart_and_listed_newest_first(cli):
    for folder, source in (("a", "msa.txt"), ("b", "second.txt")):
        (cli.folder / folder).mkdir()
        (cli.folder / source).rename(cli.folder / folder / "msa.txt")
    both = cli.json("review", cli.folder / "a", cli.folder / "b" / "msa.txt")
    assert [each["file"] for each in both] == ["a/msa.txt", "b/msa.txt"]
    assert [each["file"] for each in cli.json("status")] == ["b/msa.txt", "a/msa.txt"]


@pytest.mark.parametrize(("options", "fate"), [((), "leaves out"), (("--keep", "hidden text"), "keeps")])
def test_approval_says_what_became_of_the_files_hidden_text(cli, options, fate):
    hidden = p(r("Our walk-away price.", "<w:vanish/>"))
    (cli.folder / "msa.docx").write_bytes(docx(*map(p, contract().data.decode().split("\n\n")), hidden))
    (review,) = cli.json("review", cli.folder / "msa.docx")
    assert f"{fate} the file’s hidden text" in " ".join(cli.json("approve", review["id"], *options)[0]["warnings"])


def test_a_backlog_that_starts_later_says_when(cli):
    assert "waiting until" in cli.run("backlog", cli.folder / "msa.txt", "--at", "22:00", "--no-wait").out


def test_a_decision_at_the_command_line_rewrites_its_backlogs_register(cli):
    (cli.folder / "pile").mkdir()
    (cli.folder / "pile" / "msa.txt").write_bytes(contract().data)
    (pile,) = cli.json("backlog", cli.folder / "pile")

    cli.json("approve", cli.json("status")[0]["id"])

    (pile,) = cli.json("status", pile["id"])
    assert (pile["counts"], ",approved," in Path(pile["outputs"]["csv"]).read_text().lower()) == ({"approved": 1}, True)
