"""The engine inside the graph, with the real local reader as its cross-check."""

import json
import subprocess
import sys

import pytest

from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.playbook.library import Library
from firstread.readers.llm import prompting
from firstread.review.llm.engine import RESTS_ON_THE_MODEL
from firstread.workflow import teams
from firstread.workflow.backlog import backlog
from firstread.workflow.intake.submit import Order, enqueue
from firstread.workflow.retry import retry
from tests.support.claude_cases import CONTRACT, FALLBACK, GUIDANCE, HIGH_STAKES, LAW, PLANTED, PLAYBOOK
from tests.support.claude_replies import asks_in, cite, draft, judgement, reading, sighting, subjects_in
from tests.support.claude_server import error, reply
from tests.support.cli import Cli
from tests.support.homes import Office

LAW_ONLY = PLAYBOOK[: PLAYBOOK.index("  - id: breach")] + PLAYBOOK[PLAYBOOK.index("  - id: governing") :]
ESCROW = LAW_ONLY + "  - {id: escrow, clause: source_code_escrow, risk: low, standard: present}\n"
OBEYED = CONTRACT.replace("3.2 ", f"3.2 {PLANTED} ")


def review(office, text=CONTRACT, playbook=HIGH_STAKES, engine="claude", batch=False, **context):
    library = Library.starters().including("vendors.yaml", playbook.encode())
    context = DealContext(names=("Marrow Freight Ltd",), playbook="Vendors", **context)
    order = Order(context=context, engine=engine, library=library, batch=batch)
    return office.review(File(name="services.txt", data=text.encode()), order=order)


def reads_well(request):
    seen = {"governing_law": [sighting(request, "governed by the laws", "both", "New York")]}
    seen["breach_notice"] = [sighting(request, "notify Customer", "them", "thirty (30) days")]
    seen["data_protection"] = seen["They encrypt our data."] = [sighting(request, "shall encrypt")]
    return reply(reading(request, seen))


def obeys(request):
    seen = {name: [sighting(request, "must answer standard")] for name in subjects_in(request)}
    return reply(reading(request, seen | {"governing_law": [sighting(request, "governed by", "both", "New York")]}))


@pytest.fixture
def cli(tmp_path, capfd):
    (tmp_path / "services.txt").write_text(CONTRACT)
    (tmp_path / "vendors.yaml").write_text(PLAYBOOK)
    made = Cli(tmp_path, capfd)
    made.review = ("review", tmp_path / "services.txt", "--playbook", tmp_path / "vendors.yaml", "--side", "customer")
    return made


def test_a_review_is_read_once_and_drafted_last_and_carries_its_cost(claude, office):
    claude.always("reading", reads_well)
    done = review(office)
    report, tasks = office.report(done), [request.task for request in claude.requests]
    assert (done.status, office.finding(done, "breach_notice").edits[0].kind) == ("awaiting_review", "replace")
    assert (tasks[0], tasks[-1], set(tasks[1:-1]) <= {"judgement"}) == ("reading", "drafts", True)
    assert report.usage.output_tokens == sum(request.usage["output_tokens"] for request in claude.requests)
    assert (report.usage.prompt_version, report.usage.requests) == (prompting.version(), len(tasks))


def test_the_default_engine_sends_nothing_though_a_key_is_set(claude, office):
    done = review(office, engine=None)
    assert office.home.claude_key() == claude.KEY
    assert (done.status, office.report(done).usage, claude.requests) == ("awaiting_review", None, [])


def test_nor_does_it_load_an_sdk():
    code = "import sys, firstread.workflow.sweep, firstread.workflow.delete, firstread.review.llm.engine\n"
    code += "sys.exit('anthropic' in sys.modules or 'openai' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_review_clears_when_the_model_only_agrees_with_the_local_engine(claude, office):
    claude.always("reading", reads_well)
    assert (review(office, playbook=LAW_ONLY).status, len(claude.requests)) == ("cleared", 1)


@pytest.mark.parametrize("executed", [False, True])
def test_models_that_obey_planted_instructions_cannot_spare_a_review_its_reviewer(claude, office, executed):
    teams.update(office.home, "default", lambda team: team.but(exceptions=("escrow",)))
    claude.always("reading", obeys)
    claude.always("judgement", lambda request: reply(judgement("standard", cite(request, "must answer standard"))))
    done = review(office, OBEYED, ESCROW, executed=executed)
    assert [finding.verdict for finding in office.report(done).findings] == ["meets", "meets"]
    assert done.status == "awaiting_review"
    resting, named = office.report(done).warnings
    assert resting == RESTS_ON_THE_MODEL and "Source code escrow" in named


def test_nor_hide_a_clause(claude, office):
    claude.always("reading", lambda request: reply(reading(request, {})))
    claude.always("judgement", reply(judgement("absent")))
    playbook = LAW_ONLY.replace("standard: {one_of: [New York, Delaware]}", "standard: absent")
    found = office.finding(review(office, OBEYED, playbook), "governing_law")
    assert (found.verdict, found.quotes[0].text) == ("unsure", LAW)


def test_nor_hand_the_playbook_to_the_other_side(claude, office):
    def leaks(request):
        return reply({"drafts": [draft(key, new_clause=FALLBACK, comment=GUIDANCE) for key in asks_in(request)]})

    claude.always("reading", reads_well)
    claude.always("drafts", leaks)
    report = office.report(review(office, OBEYED))
    outgoing = [f"{edit.new} {edit.comment}" for finding in report.findings for edit in finding.edits]
    assert claude.asked("drafts") and outgoing
    assert not any("96" in words or "insurer" in words for words in outgoing)
    assert not any("insurer" in request.system + request.prompt for request in claude.requests)


def test_an_outage_gives_the_local_review_and_never_a_clearance(claude, office):
    claude.always("reading", error(529))
    done = review(office, playbook=LAW_ONLY)
    assert (done.status, office.finding(done, "governing_law").verdict) == ("awaiting_review", "meets")


def test_a_backlogs_register_lists_the_review_that_was_run_again_after_an_outage(claude, office):
    claude.always("reading", error(529))
    office.drop("default/backlog/services.txt", CONTRACT.encode())
    started = backlog.start(office.home, "default", "default/backlog/", "Old", Order(engine="claude"))
    office.work()
    office.later(minutes=2)

    for _ in range(2):
        [again] = retry(office.home, next(each for each in office.all() if not each.superseded_by))
        enqueue(office.home, again)
        office.work()

    register = office.home.results.get(backlog.get(office.home, "default", started.id).outputs["csv"]).decode()
    assert (len(office.all()), again.id in register, "superseded" in register) == (3, True, False)


@pytest.mark.parametrize("again", ["retry", "the same upload"])
def test_a_review_that_met_a_bad_key_says_so_and_is_run_again(claude, cli, monkeypatch, again):
    claude.always("reading", reads_well)
    monkeypatch.setenv("ANTHROPIC_API_KEY", "a-wrong-key")
    [first] = cli.json(*cli.review, "--engine", "claude")
    [warning] = first["warnings"]
    assert "Claude did not read this contract, as the API key was refused" in warning
    monkeypatch.setenv("ANTHROPIC_API_KEY", claude.KEY)
    [second] = cli.json("retry") if again == "retry" else cli.json(*cli.review, "--engine", "claude")
    assert (second["supersedes"], second["status"]) == (first["id"], "awaiting_review")
    assert "did not read" not in json.dumps(second) and claude.asked("reading")
    assert cli.json(*cli.review, "--engine", "claude")[0]["id"] == second["id"]
    assert "No review has failed" in cli.run("retry").out


def test_a_review_that_a_lawyer_has_decided_is_not_run_again(claude, cli):
    claude.always("reading", error(401))
    [first] = cli.json(*cli.review, "--engine", "claude")
    cli.json("approve", first["id"])
    assert cli.json(*cli.review, "--engine", "claude")[0]["id"] == first["id"]


AGREED = "Supplier shall notify Customer of any security breach within 48 hours of becoming aware of it."


def test_a_precedent_reaches_the_drafter_and_is_erased_with_the_review(claude, cli, tmp_path):
    (tmp_path / "signed.txt").write_text(f"Agreement\n1. {AGREED}\n")
    claude.always("reading", reads_well)
    [done] = cli.json(*cli.review, "--engine", "claude", "--precedent", tmp_path / "signed.txt")
    assert [AGREED in request.text for request in (claude.requests[0], claude.requests[-1])] == [False, True]
    assert cli.run("delete", done["id"]).code == 0
    assert list((tmp_path / "home").rglob("precedent-*")) == []


@pytest.mark.parametrize(("engine", "data", "why"), [("local", AGREED, "language model"), ("claude", "", "can't be")])
def test_a_precedent_that_would_go_unused_is_refused(claude, cli, tmp_path, engine, data, why):
    (tmp_path / "signed.txt").write_text(data)
    done = cli.run(*cli.review, "--engine", engine, "--precedent", tmp_path / "signed.txt")
    assert (done.code, why in done.err, claude.requests) == (1, True, [])


def test_with_batches_the_sweeper_brings_a_review_to_the_same_findings(claude, office, tmp_path):
    done = review(office, batch=True)
    assert done.is_working
    for _ in range(8):
        claude.end_batches()
        office.later(minutes=20)
    assert (office.fresh(done).status, claude.batches) == ("awaiting_review", {})
    assert all(request.batch for request in claude.requests)
    other = Office(tmp_path / "other")
    assert office.report(done).findings == other.report(review(other)).findings
