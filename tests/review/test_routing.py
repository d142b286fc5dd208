import pytest
from hypothesis import given
from hypothesis import strategies as st

from firstread.domain.clause import Clause
from firstread.domain.document import File, Quote
from firstread.domain.facts import Fact, Facts, Passage
from firstread.domain.reviews.finding import RISKS, VERDICTS, Finding
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Answer
from firstread.review import routing
from firstread.review.context import RunContext
from firstread.review.files import ReviewFiles
from firstread.review.state import initial
from firstread.review.steps.reading import verify
from firstread.workflow import libraries, teams
from firstread.workflow.advance import advance
from firstread.workflow.decisions.decide import decide
from firstread.workflow.intake import arrivals as intake
from tests.support.homes import COUNSEL
from tests.support.playbooks import STRICT, contract

findings = st.lists(
    st.builds(
        Finding,
        rule=st.sampled_from("abcdef"),
        title=st.just("t"),
        clause=st.just("c"),
        reason=st.just("r"),
        verdict=st.sampled_from(VERDICTS),
        risk=st.sampled_from(RISKS),
    ),
    max_size=8,
)


def clearing(office, spot_check=0):
    settings = f"may_clear: true\nspot_check: {spot_check}\napplies_to: [msa]\nrules:".encode()
    libraries.use(office.home, "default", STRICT.but(data=STRICT.data.replace(b"rules:", settings)))


@given(findings)
def test_only_a_report_with_rules_and_no_concern_may_clear(some):
    report = Report().with_findings(some)
    clean = bool(some) and all(each.verdict in ("meets", "fallback", "not_applicable") for each in report.findings)
    assert routing.may_clear(report, clearing_allowed=True, spot_checked=False) == clean
    assert not routing.may_clear(report.warned("A page is unread."), clearing_allowed=True, spot_checked=False)


@given(findings, findings)
def test_findings_merge_by_rule_however_often_a_step_repeats(first, second):
    once = Report().with_findings(first).with_findings(second)
    assert once.with_findings(second) == once
    assert sorted(each.rule for each in once.findings) == sorted({each.rule for each in first + second})


def test_the_spot_check_draws_its_share():
    import hashlib

    hashes = [hashlib.sha256(str(n).encode()).hexdigest() for n in range(2000)]
    assert 160 < sum(routing.is_spot_checked(each, 0.1) for each in hashes) < 240
    assert all(routing.is_spot_checked(each, 1) for each in hashes)


def test_a_clean_contract_clears_only_where_the_playbook_allows_it(office):
    libraries.use(office.home, "default", STRICT)
    assert office.review(contract("a.txt", "thirty (30)"), playbook="strict").status == "awaiting_review"
    clearing(office)
    cleared = office.review(contract("b.txt", "thirty (30)", "Other Co Ltd"))
    assert (cleared.status, "memo" in cleared.outputs) == ("cleared", True)
    assert "read by no person" in office.mail.of()[-1].subject
    assert office.review(contract("c.txt", "ninety (90)", "Third Co Ltd")).status == "awaiting_review"


def test_a_spot_checked_contract_waits_and_once_at_the_gate_never_clears(office):
    clearing(office, spot_check=1)
    review = office.review(contract(notice="thirty (30)"))
    decide(office.home, review, "revise", COUNSEL, Answer(notes="Look again."))
    office.work()
    assert office.fresh(review).status == "awaiting_review"


@pytest.mark.parametrize("written", [{"playbook": "strict"}, {"executed": "true", "side": "customer"}])
def test_an_uploaders_metadata_never_spares_a_contract_its_reviewer(office, written):
    from firstread.workflow.intake import metadata
    from firstread.workflow.intake.submit import Order

    clearing(office)
    order = Order(context=metadata.from_uploader(written))
    (review,) = intake.take_in(office.home, "default", [contract(notice="thirty (30)")], order)
    assert advance(office.home, "default", review.id).status == "awaiting_review"


def test_a_signed_contract_is_recorded_unless_it_raises_an_exception_that_the_team_named(office):
    libraries.use(office.home, "default", STRICT)
    recorded = office.review(contract("a.txt"), playbook="strict", executed=True)
    assert (recorded.status, recorded.risk) == ("recorded", "high")
    assert not {"redline", "changes"} & recorded.outputs.keys()
    teams.update(office.home, "default", lambda team: team.but(exceptions=("notice",)))
    assert office.review(contract("b.txt"), playbook="strict", executed=True).status == "awaiting_review"


def test_a_file_that_is_no_contract_is_handed_off_with_no_risk_level(office):
    invoice = b"INVOICE 1042\nBill to: Harborlight Analytics Ltd\nSurveying, 12 hours  1,440.00\nTotal due: 1,440.00\n"
    review = office.review(File(name="invoice.txt", data=invoice))
    assert (review.status, review.risk) == ("manual", None)
    assert review.reason in office.mail.of()[0].body


def test_what_rests_on_a_quote_that_is_not_in_the_contract_is_in_doubt(office):
    review, invented = office.review(contract()), Quote(text="The law of Mars.", start=0, end=16)
    files, sound = ReviewFiles(office.home.blobs, review), office.report(review)
    run = RunContext(office.home, None, review, files, libraries.current(office.home, "default"), lambda *_: None, None)
    assert verify(run, initial(), sound).report == sound

    clause = Clause(type="governing_law", status="found", quotes=(invented,))
    fact = Fact(subject="governing_law", chance=1, passages=(Passage(quote=invented, chance=1),))
    checked = verify(run, initial(), Report(clauses=(clause,), facts=Facts(entries=(fact,)))).report
    assert checked.clauses == (Clause(type="governing_law", status="absent", unsure=True),)
    assert checked.facts.entries == (Fact(subject="governing_law", chance=0.5),)
