"""Research: its two gates, its claims, and who may see it."""

import re
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firstread.domain.document import File, Quote
from firstread.domain.errors import NotFound, Refused
from firstread.domain.portfolio.research import PlanQuestion
from firstread.outputs.render import as_html
from firstread.outputs.tables.lines import STANDINGS, AnswerLine
from firstread.outputs.tables.research_report import outline
from firstread.workflow import reviews, teams
from firstread.workflow.decisions import restrictions
from firstread.workflow.delete import delete
from firstread.workflow.research import references, research
from firstread.workflow.research.assessing import by_flags
from tests.support.claude_server import error, reply
from tests.support.homes import COUNSEL, DEPUTY, Doomed
from tests.support.tables import LAW, POLICY, RENEWS, SECRET, first, planned, report, ruled, second, settled, stored


@pytest.fixture
def both(site):
    return site.review(first()), site.review(second())


@pytest.fixture
def model(site, claude):
    site.home = replace(site.home, claude_key=lambda: claude.KEY)
    claude.always("opinion", opinion("act", "It renews by itself."))
    claude.always("support", checks())
    return claude


def opinion(stance, *claims, passages=(1,)):
    said = [{"passages": passages, "text": text, "calls_for_action": stance == "act"} for text in claims]
    return reply({"claims": said, "stance": stance})


def checks(*unsupported):
    def answer(request):
        numbers = map(int, re.findall(r'<claim number="(\d+)">', request.prompt))
        return reply({"checks": [{"claim": each, "supported": each not in unsupported} for each in numbers]})

    return answer


def test_nothing_is_read_before_the_plan_is_approved_and_each_claim_quotes_its_contract(site, both):
    references.add(site.home, "default", File(name="policy.txt", data=POLICY.encode()))
    study = planned(site, references=("Policy.txt",))
    assert (study.status, set(study.contracts)) == ("awaiting_plan", {each.id for each in both})
    assert f"table#default#{study.id}" not in stored(site)
    assert ruled(site, study).status == "awaiting_report"
    assert study.id in site.mail.of()[-1].body and study.question not in site.mail.of()[-1].body
    assert ruled(site, study, note="Leave both.").status == "approved"
    found = report(site, study)
    assert [(each.file, each.stance) for each in found.entries] == [("alpha.txt", "act"), ("beta.txt", "act")]
    for entry, review in zip(found.entries, both, strict=True):
        document = reviews.document(site.home, review)
        assert len(entry.claims) == 2
        assert all(claim.quotes and all(map(document.holds, claim.quotes)) for claim in entry.claims)
    assert any(each.quote.text in POLICY for claim in found.entries[0].claims for each in claim.authorities)
    assert b"Leave both." in as_html(outline(found))


def test_with_the_local_engine_the_person_writes_the_questions(site, both):
    study = planned(site, questions=())
    with pytest.raises(Refused, match="no questions yet"):
        ruled(site, study)
    plan = study.plan.but(questions=(PlanQuestion(ask=LAW),), left_out=(both[0].id,))
    study = ruled(site, study, "change", plan=plan)
    assert (study.status, study.contracts) == ("awaiting_plan", (both[1].id,))
    assert [(each.file, each.stance) for each in report(site, ruled(site, study)).entries] == [("beta.txt", "noted")]


def test_a_report_can_go_back_to_its_plan_and_its_approver_can_strike_and_overrule(site, both):
    study = ruled(site, planned(site))
    study = ruled(site, study, "change", plan=study.plan.but(questions=(PlanQuestion(ask=RENEWS, flag="no"),)))
    assert study.status == "awaiting_plan"
    assert {each.stance for each in report(site, ruled(site, study)).entries} == {"clear"}
    ruled(site, study, struck=[f"{both[0].id}/1"], stances={both[1].id: "act"})
    found = report(site, study).entries
    assert [(len(each.claims), each.stance, each.is_overruled) for each in found] == [
        (0, "clear", False),
        (1, "act", True),
    ]


def test_of_two_decisions_on_one_plan_only_the_first_counts_and_it_does_not_approve_the_report(site, both):
    study = planned(site, is_shared=True)
    assert ruled(site, study).status == "awaiting_report"
    with pytest.raises(Refused, match="meanwhile"):
        research.rule(site.viewer(DEPUTY), study, "approve", DEPUTY)
    assert settled(site, study).status == "awaiting_report"


@pytest.mark.parametrize("gates_passed", [0, 1])
def test_a_decision_does_not_count_if_its_maker_loses_the_right_before_it_resumes(site, both, gates_passed):
    study = planned(site, is_shared=True)
    study = ruled(site, study) if gates_passed else study
    research.rule(site.viewer(DEPUTY), study, "approve", DEPUTY)
    if gates_passed:
        teams.remove_reviewer(site.home, "default", DEPUTY)
    else:
        restrictions.restrict(site.home, both[1], [COUNSEL])
    after = settled(site, study)
    assert after.status == study.status and "did not count" in after.reason
    assert ruled(site, study).status == ("approved" if gates_passed else "awaiting_report")


def test_a_contract_restricted_after_the_plan_is_not_read_and_the_report_says_that_one_is_missing(site, both):
    study = planned(site)
    restrictions.restrict(site.home, both[1], [DEPUTY])
    found = report(site, ruled(site, study))
    assert ([each.file for each in found.entries], found.withheld) == (["alpha.txt"], 1)
    assert [each.file for each in report(site, study, None).entries] == ["alpha.txt"]


def test_research_is_private_until_shared_and_then_only_for_those_who_may_see_all_of_it(site, both):
    study = ruled(site, planned(site))
    assert research.all_of(site.viewer(DEPUTY)) == []
    research.share(site.viewer(COUNSEL), study, is_shared=True)
    assert len(report(site, study, DEPUTY).entries) == 2
    restrictions.restrict(site.home, both[1], [COUNSEL])
    with pytest.raises(NotFound):
        report(site, study, DEPUTY)


def test_what_was_kept_from_the_approver_is_not_in_the_approved_report(site, both):
    study = ruled(site, planned(site))
    restrictions.restrict(site.home, both[1], [DEPUTY])
    ruled(site, study)
    restrictions.restrict(site.home, both[1], [])
    assert [each.file for each in report(site, study).entries] == ["alpha.txt"]


def test_deleting_a_review_takes_its_words_out_of_an_approved_report(site, both, model):
    model.always("opinion", lambda request: opinion("act", SECRET if SECRET in request.prompt else "It renews."))
    study = ruled(site, ruled(site, planned(site, engine="claude")))
    assert SECRET.encode() in as_html(outline(report(site, study)))
    assert delete(site.home, both[1])
    assert SECRET not in stored(site) and "beta.txt" not in stored(site)
    assert b"Left out: 1 contract" in as_html(outline(report(site, study)))


def test_deleted_research_leaves_nothing(site, both):
    study = ruled(site, planned(site))
    research.delete(site.viewer(COUNSEL), study)
    site.later(minutes=2)
    assert study.id not in stored(site)


def test_a_model_drafts_the_plan_from_the_question_and_the_policy_and_sees_no_contract(site, both, model):
    references.add(site.home, "default", File(name="policy.txt", data=POLICY.encode()))
    drafted = {"types": [], "signed_only": False, "counterparty": "", "questions": [{"ask": RENEWS, "flag": "yes"}]}
    model.script("inquiry", reply(drafted))
    study = planned(site, engine="claude", questions=(), references=("policy.txt",))
    [request] = model.requests
    assert "finance director" in request.prompt and "alpha" not in request.text and "Quillfeather" not in request.text
    assert study.plan.questions == (PlanQuestion(ask=RENEWS, flag="yes"),) and research.estimate(study, 2) > 0


def test_without_a_plan_from_the_model_the_person_is_asked_for_one(site, both, model):
    model.always("inquiry", error(401))
    study = planned(site, engine="claude", questions=())
    assert study.status == "awaiting_plan" and "drafted no questions" in study.caveats[0]


def test_a_claim_that_its_quote_does_not_bear_out_is_dropped_and_cannot_clear_the_contract(site, model):
    site.review(first())
    model.always("opinion", opinion("clear", "It renews.", "We may leave at any time."))
    model.always("support", checks(2))
    [entry] = report(site, ruled(site, planned(site, engine="claude"))).entries
    assert ([claim.text for claim in entry.claims], entry.stance) == (["It renews."], "check")


@pytest.mark.parametrize(
    "bad",
    [
        opinion("clear", "All is well.", passages=[]),
        opinion("clear", "All is well.", passages=[99]),
        opinion("clear", "It says “we may leave at any time”."),
    ],
)
def test_a_claim_with_no_quote_or_an_invented_one_is_never_shown(site, model, bad):
    site.review(first())
    model.always("opinion", bad)
    [entry] = report(site, ruled(site, planned(site, engine="claude"))).entries
    assert all(claim.text.startswith((RENEWS, LAW)) for claim in entry.claims) and "bare answers" in entry.notes[-1]
    assert entry.stance != "clear"


def test_research_stops_at_its_cap_and_goes_on_under_a_higher_one(site, both, model):
    study = ruled(site, planned(site, engine="claude", cap=0.0001))
    assert study.status == "paused" and "budget" in study.reason
    assert settled(site, research.resume(site.viewer(COUNSEL), study, 1)).status == "awaiting_report"


@pytest.mark.heavy
@pytest.mark.parametrize("gates_passed", [0, 1, 2])
def test_it_reaches_the_same_place_after_a_crash_at_any_write(site, gates_passed):
    """On the way to the first gate, from there to the second, and from there to the end."""
    site.review(first())
    viewer, whole = site.viewer(COUNSEL), ruled(site, planned(site, questions=(PlanQuestion(ask=LAW),)))
    for writes in count(1):
        study = research.start(viewer, whole.question, whole.plan)
        for _ in range(gates_passed):
            research.rule(viewer, settled(site, study), "approve", COUNSEL)
        survived = Doomed(site.home, writes).survives(site.work)
        site.later(minutes=2)
        study = settled(site, study)
        assert study.status == ("awaiting_plan", "awaiting_report", "approved")[gates_passed]
        assert not gates_passed or report(site, study).entries == report(site, whole).entries
        if survived:
            break
    assert writes > 2


@given(st.lists(st.tuples(st.sampled_from(["yes", "no"]), st.sampled_from(list(STANDINGS)), st.booleans()), min_size=1))
def test_a_contract_is_clear_only_if_every_flagged_question_surely_went_the_other_way(cases):
    quote = Quote(start=0, end=1, text="x")
    questions = [PlanQuestion(ask=str(number), flag=flag) for number, (flag, _, _) in enumerate(cases)]
    answers = [AnswerLine(question="", answer="a", standing=s, quotes=(quote,) * quoted) for _, s, quoted in cases]
    found = by_flags(questions, answers, {})
    fine = {("yes", "no", True), ("yes", "no", False), ("yes", "none", False), ("no", "yes", True)}
    assert (found.stance == "clear") == (set(cases) <= fine)
    assert all(claim.quotes for claim in found.claims) and len(found.claims) + len(found.gaps) == len(cases)


def test_a_plan_over_more_than_a_report_can_hold_is_refused_and_never_cut_short(site, both, monkeypatch):
    monkeypatch.setattr("firstread.workflow.research.steps.MAX_CONTRACTS", 1)
    with pytest.raises(Refused, match="2 contracts are in scope"):
        ruled(site, planned(site))


def test_an_answer_that_calls_for_action_does_not_vanish_when_the_writer_leaves_it_out(site, model):
    site.review(first())
    model.always("opinion", opinion("clear"))
    [entry] = report(site, ruled(site, planned(site, engine="claude"))).entries
    assert (entry.stance, entry.reasons) == ("check", [f"Unsure: {RENEWS}"])
