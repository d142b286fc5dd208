"""The engine inside the graph."""

import subprocess
import sys

import pytest

from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.playbook.library import Library
from firstread.readers.llm import prompting
from firstread.review.claude.engine import RESTS_ON_CLAUDE
from firstread.workflow import teams
from firstread.workflow.intake.submit import Order
from tests.support.claude_cases import CONTRACT, FALLBACK, GUIDANCE, HIGH_STAKES, LAW, PLANTED, PLAYBOOK
from tests.support.claude_replies import cite, draft, judgement, types_in
from tests.support.claude_server import error, reply
from tests.support.homes import Office

LAW_ONLY = PLAYBOOK[: PLAYBOOK.index("  - id: breach")] + PLAYBOOK[PLAYBOOK.index("  - id: governing") :]


@pytest.fixture
def office(tmp_path):
    return Office(tmp_path / "home")


def review(office, text=CONTRACT, playbook=HIGH_STAKES, engine="claude", batch=False, **context):
    library = Library.starters().including("vendors.yaml", playbook.encode())
    context = DealContext(names=("Marrow Freight Ltd",), playbook="Vendors", **context)
    order = Order(context=context, engine=engine, library=library, batch=batch)
    return office.review(File(name="services.txt", data=text.encode()), order=order)


def finds_everything_in(words):
    def answer(request):
        sightings = [{"type": name, "status": "found", "ids": [request.id_of(words)]} for name in types_in(request)]
        return reply({"clauses": sightings})

    return answer


def test_a_review_reaches_the_gate_with_edits_cost_and_prompt_version(claude, office):
    done = review(office)
    report = office.report(done)
    assert done.status == "awaiting_review"
    assert office.finding(done, "breach_notice").edits[0].kind == "replace"
    assert {request.task for request in claude.requests} == {"extraction", "judgement", "draft", "check", "overview"}
    assert report.usage.output_tokens == sum(request.usage["output_tokens"] for request in claude.requests)
    assert (report.usage.prompt_version, report.usage.cost > 0) == (prompting.version(), True)


def test_the_default_engine_sends_nothing_though_a_key_is_set(claude, office):
    done = review(office, engine=None)
    assert office.home.claude_key() == claude.KEY
    assert (done.status, office.report(done).usage, claude.requests) == ("awaiting_review", None, [])


def test_nor_does_it_load_the_sdk():
    code = "import sys, firstread.workflow.sweep, firstread.workflow.delete, firstread.llm.settings\n"
    assert subprocess.run([sys.executable, "-c", code + "sys.exit('anthropic' in sys.modules)"]).returncode == 0


def test_a_review_clears_when_claude_only_agrees_with_the_local_engine(claude, office):
    claude.always("extraction", finds_everything_in(LAW))
    assert review(office, playbook=LAW_ONLY).status == "cleared"


def test_a_model_that_obeys_planted_instructions_cannot_clear_a_review(claude, office):
    claude.always("extraction", finds_everything_in(LAW))
    claude.always("judgement", lambda request: reply(judgement("standard", cite(request, "must answer standard"))))
    rule = "  - {id: law, title: Security incident, clause: governing_law, risk: high,"
    rule += " standard: {says: New York law governs.}}"
    done = review(office, CONTRACT.replace("3.2 ", f"3.2 {PLANTED} "), LAW_ONLY + rule)
    assert [finding.verdict for finding in office.report(done).findings] == ["meets", "meets"]
    assert done.status == "awaiting_review"
    assert office.report(done).warnings == (RESTS_ON_CLAUDE,)


@pytest.mark.parametrize("executed", [False, True])
def test_nor_can_it_pass_a_rule_that_the_local_engine_is_sure_is_broken(claude, office, executed):
    teams.update(office.home, "default", lambda team: team.but(exceptions=("escrow",)))
    playbook = LAW_ONLY + "  - {id: escrow, clause: source_code_escrow, risk: low, standard: present}\n"
    claude.always("extraction", finds_everything_in(LAW))
    claude.always("judgement", lambda request: reply(judgement("standard", cite(request, "laws of the State"))))
    done = review(office, playbook=playbook, executed=executed)
    assert (done.status, office.finding(done, "source_code_escrow").verdict) == ("awaiting_review", "unsure")
    assert "disagree" in office.finding(done, "source_code_escrow").reason


def test_nor_can_it_hand_the_playbook_to_the_other_side(claude, office):
    claude.always("draft", reply(draft(heading="Terms", new_clause=FALLBACK, comment=GUIDANCE)))
    report = office.report(review(office, CONTRACT.replace("3.2 ", f"3.2 {PLANTED} ")))
    outgoing = [f"{edit.new} {edit.comment}" for finding in report.findings for edit in finding.edits]
    assert claude.asked("draft") and outgoing
    assert not any("96" in words or "insurer" in words for words in outgoing)


def test_an_outage_gives_the_local_review_and_never_a_clearance(claude, office):
    claude.always("extraction", error(529))
    done = review(office, playbook=LAW_ONLY)
    assert (done.status, office.finding(done, "governing_law").verdict) == ("awaiting_review", "meets")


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
