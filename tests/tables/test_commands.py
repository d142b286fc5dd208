"""`table`, `tables`, `research` and `references`."""

import signal
import subprocess
import sys

import pytest
from openpyxl import load_workbook

from tests.support.cli import Cli
from tests.support.homes import US
from tests.support.site import behind_gateway
from tests.support.tables import LAW, POLICY, RENEWS, SECRET, answered, first, second

# The real command, killed as LangGraph stores the interrupt ("pause") or the answer to it ("resume").
KILLED = """
import os, signal, sys
from firstread.cli.main import main
from firstread.review.checkpoints import TableSaver

stored = TableSaver.put_writes

def put_writes(self, config, writes, *more, **named):
    stored(self, config, writes, *more, **named)
    if any(channel == {"pause": "__interrupt__", "resume": "__resume__"}[sys.argv[1]] for channel, _ in writes):
        os.kill(os.getpid(), signal.SIGKILL)

TableSaver.put_writes = put_writes
main(sys.argv[2:])
"""


@pytest.fixture
def cli(tmp_path, capfd):
    (tmp_path / "room").mkdir()
    for file in (first(), second()):
        (tmp_path / "room" / file.name).write_bytes(file.data)
    return Cli(tmp_path, capfd)


@pytest.mark.heavy
def test_table_prints_a_line_a_contract_and_can_be_corrected_filtered_exported_and_deleted(cli, tmp_path):
    alpha, beta = cli.json("table", tmp_path / "room", "--party", US, "--save", "Basics", "--ask", LAW, RENEWS)
    assert (alpha["file"], [each["question"] for each in alpha["answers"]]) == ("alpha.txt", [LAW, RENEWS])
    assert alpha["answers"][1]["answer"] == "yes" and SECRET in beta["answers"][0]["quotes"][0]["text"]
    [table] = cli.json("tables", "list")
    assert cli.json("tables", "questions")[0]["questions"] == [LAW, RENEWS]
    cli.json("tables", "correct", table["id"], "beta.txt", 2, "no")
    shown = cli.run("tables", "show", table["id"], "--where", "2=no", "--xlsx", tmp_path / "out.xlsx")
    assert "No*" in shown.out and "alpha.txt" not in shown.out
    assert load_workbook(tmp_path / "out.xlsx")["Answers"]["C2"].value == "No"
    assert cli.json("tables", "delete", table["id"])[0]["erased"] and cli.json("tables", "list") == []


def test_questions_come_from_a_file_and_each_where_on_one_question_lets_more_rows_through(tmp_path, capfd):
    site, cli = behind_gateway(tmp_path / "home"), Cli(tmp_path, capfd)
    for file in (first(), second()):
        site.review(file)
    table = answered(site).id
    assert len(cli.json("tables", "show", table, "--where", "1=new york", "--where", "1=delaware")) == 2
    assert len(cli.json("tables", "show", table, "--where", "1=delaware", "--where", "2=yes")) == 1
    assert "yes, no or unsure" in cli.run("tables", "show", table, "--where", "2=y").err

    (tmp_path / "list.txt").write_text(f"{LAW}\r\n\r\n{RENEWS}\r\n", encoding="utf-16")
    cli.json("table", "--ask", tmp_path / "list.txt", "--no-wait", "--save", "Basics")
    assert cli.json("tables", "questions")[0]["questions"] == [LAW, RENEWS]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["table"], "Give the table its questions"),
        (["table", "--ask", LAW], "No review fits"),
        (["table", "nowhere", "--ask", LAW], "nowhere does not exist"),
        (["table", "--ask", LAW, "--where", "2=yes"], "from 1 to 1"),
        (["table", "--ask", LAW, "--type", "sass"], "can't be used"),
        (["table", "--ask", LAW, "--xlsx", "out.csv"], "give it that ending"),
        (["table", "--ask", LAW, "--xlsx", "nowhere/out.xlsx"], "no folder nowhere"),
        (["table", "--ask", "questions.docx"], "one on each line"),
        (["table", "--saved", "None such"], "No questions are saved"),
        (["research", "Which?", "--approve", "plan"], "seen before it is decided"),
        (["research", "Which?", "--reference", "policy.txt"], "no reference document"),
        (["research", "research-012345678o"], "has no research"),
    ],
)
def test_a_slip_is_refused_in_a_sentence(cli, arguments, said):
    done = cli.run(*arguments)
    assert done.code == 1 and said in done.err


@pytest.mark.heavy
@pytest.mark.parametrize("moment", ["pause", "resume"])
def test_research_survives_a_kill_at_either_interrupt(cli, tmp_path, moment):
    def killed(*arguments):
        command = [sys.executable, "-c", KILLED, moment, "--home", str(tmp_path / "home"), "research", *arguments]
        assert subprocess.run(command, capture_output=True, timeout=300).returncode == -signal.SIGKILL

    def stands():
        [listed] = cli.json("research")
        return cli.json("research", listed["id"])[0]

    (tmp_path / "policy.txt").write_text(POLICY)
    cli.json("review", tmp_path / "room" / "beta.txt", "--party", US)
    asking = ["Which must we leave?", "--if-yes", RENEWS, "--ask", LAW, "--reference", str(tmp_path / "policy.txt")]
    killed(*asking) if moment == "pause" else cli.json("research", *asking)
    study = stands()
    assert study["status"] == "awaiting_plan"
    killed(study["id"], "--approve", "plan")
    assert stands()["status"] == "awaiting_report"
    assert "not waiting" in cli.run("research", study["id"], "--approve", "plan").err
    deciding = [study["id"], "--approve", "report", "--strike", "1"]
    killed(*deciding) if moment == "resume" else cli.json("research", *deciding)
    study = stands()
    [entry] = study["report"]["entries"]
    assert (study["status"], entry["stance"], len(entry["claims"])) == ("approved", "act", 1)
    assert cli.run("research", study["id"], "--out", tmp_path / "report.html").code == 0
    assert SECRET in (tmp_path / "report.html").read_text()
