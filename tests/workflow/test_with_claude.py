"""The Claude engine through the whole workflow, against the loopback stand-in."""

from itertools import count

import pytest

from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.domain.reviews.review import Addition, Answer
from firstread.llm.ledger import Ledger
from firstread.workflow import delete, libraries, teams
from firstread.workflow.advance import advance
from firstread.workflow.backlog import backlog
from firstread.workflow.decisions.decide import decide
from firstread.workflow.intake.submit import Order, submit
from tests.support.claude_cases import CONTRACT, HIGH_STAKES
from tests.support.claude_replies import cite, judgement, reading, sighting
from tests.support.claude_server import reply
from tests.support.cli import Cli
from tests.support.homes import COUNSEL, Doomed, Office

CONTEXT = DealContext(names=("Marrow Freight Ltd",), playbook="Vendors")
ORDER = Order(context=CONTEXT, engine="claude")
SERVICES = File(name="services.txt", data=CONTRACT.encode())


def new_office(folder):
    office = Office(folder)
    libraries.use(office.home, "default", File(name="vendors.yaml", data=HIGH_STAKES.encode()))
    return office


@pytest.fixture
def office(tmp_path):
    return new_office(tmp_path / "home")


def test_each_finding_is_on_the_record_as_soon_as_it_is_judged(claude, office):
    review, seen = submit(office.home, "default", [SERVICES], ORDER), {}

    def watch(finding):
        seen[finding.rule] = (office.fresh(review).status, finding in office.report(review).findings)

    assert advance(office.home, "default", review.id, watch=watch).status == "awaiting_review"
    assert seen["breach-notice"] == seen["encryption"] == ("running", True)


def test_a_crash_after_any_write_ends_with_the_findings_of_a_calm_run(claude, office, tmp_path):
    calm = office.report(office.review(SERVICES, order=ORDER))
    for writes in count(1):
        office = new_office(tmp_path / str(writes))
        review = submit(office.home, "default", [SERVICES], ORDER)
        if Doomed(office.home, writes).survives(lambda home, review=review: advance(home, "default", review.id)):
            break
        office.later(minutes=11)
        assert office.invitation(office.mail.of()[-1]).may_decide, f"after write {writes}"
        assert (office.report(review).findings, office.report(review).warnings) == (calm.findings, calm.warnings)
    assert writes > 30


def test_a_new_side_judges_again_and_keeps_the_reviewers_point_and_note(claude, office):
    review = office.review(SERVICES, order=ORDER)
    point = Addition(title="Badges", reason="Whose depot?", risk="high", wording="Customer issues the badges.")
    decide(office.home, review, "revise", COUNSEL, Answer(additions=(point,)))
    office.work()
    answer = Answer(notes="Be firmer.", context=DealContext(paper="theirs"))
    decide(office.home, office.fresh(review), "revise", COUNSEL, answer)
    office.work()
    assert office.finding(review, "other").edits[0].new == point.wording
    assert office.report(review).unheeded_notes == ("Be firmer.",)
    assert decide(office.home, office.fresh(review), "approve", COUNSEL).status == "approved"


def test_a_batch_backlog_pauses_and_the_sweeper_brings_it_to_one_digest(claude, office):
    for name in ("a", "b", "c"):
        office.drop(f"default/backlog/{name}.txt", CONTRACT.replace("Quillon", f"Quillon {name.upper()}").encode())
    started = backlog.start(office.home, "default", "default/backlog/", "old", Order(CONTEXT, "claude", batch=True))
    office.later(minutes=30)
    assert (len(claude.batches), claude.requests, office.mail.of()) == (3, [], [])

    delete.delete(office.home, office.all()[0])
    claude.end_batches("expired")
    for _ in range(12):
        office.later(minutes=3)
        claude.end_batches()
    assert backlog.get(office.home, "default", started.id).counts == {"awaiting_review": 2}
    assert ([notice.subject for notice in office.mail.of()], claude.batches) == (["Backlog finished: 2 files"], {})
    assert all(request.batch for request in claude.requests)


def test_claudes_word_does_not_spare_a_signed_contract_the_reviewer_that_an_exception_names(claude, office):
    """A cap in euros can't be compared with a limit in dollars, so the local engine is unsure of it."""

    def lenient(request):
        return "USD" in request.prompt and reply(judgement("standard", cite(request, "shall not exceed")))

    def sees_the_cap(request):
        seen = {"liability_cap": [sighting(request, "shall not exceed", "both", "EUR 100,000")]}
        seen["governing_law"] = [sighting(request, "governed by", "both", "New York")]
        return reply(reading(request, seen | {"data_protection": [sighting(request, "shall encrypt")]}))

    claude.always("reading", sees_the_cap)
    claude.always("judgement", lenient)
    rule = "  - {id: cap, clause: liability_cap, risk: medium, standard: {at_least: USD 100000}}\n"
    libraries.use(office.home, "default", File(name="vendors.yaml", data=(HIGH_STAKES + rule).encode()))
    cap = "4.2 Each party's total liability under this Agreement shall not exceed EUR 100,000.\n5. Governing"
    capped = SERVICES.but(data=CONTRACT.replace("5. Governing", cap).encode())
    signed = Order(context=CONTEXT.but(executed=True), engine="claude")
    teams.update(office.home, "default", lambda team: team.but(exceptions=("no-non-compete",)))
    assert office.review(capped, order=signed).status == "recorded"
    teams.update(office.home, "default", lambda team: team.but(exceptions=("cap",)))
    review = office.review(capped.but(name="again.txt"), order=signed)
    assert (office.finding(review, "liability_cap").verdict, review.status) == ("meets", "awaiting_review")


def test_one_run_of_extract_has_one_daily_cap(claude, tmp_path, capfd, monkeypatch):
    for name in "abc":
        (tmp_path / f"{name}.txt").write_text(CONTRACT.replace("Quillon", f"Quillon {name.upper()}"))
    ledgers = []
    reserve = Ledger.reserve
    monkeypatch.setattr(Ledger, "reserve", lambda self, charge: ledgers.append(self) or reserve(self, charge))
    Cli(tmp_path, capfd).json("extract", tmp_path, "--engine", "claude")
    assert len(set(map(id, ledgers))) == 3
    assert len({ledger._home.table for ledger in ledgers}) == 1
