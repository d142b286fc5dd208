"""Where the model's reading and the local reader's part, and who then has the last word."""

import pytest

from firstread.judging.assess import assess
from firstread.review.llm.engine import RESTS_ON_THE_MODEL
from tests.support.claude_cases import ENCRYPTION, LAW, PLAYBOOK, case, engine, finding, quote, says
from tests.support.claude_replies import judgement
from tests.support.claude_server import error, reply

NO_AUDIT = PLAYBOOK + "  - {id: audit, clause: audit_rights, risk: low, standard: absent}\n"
HAS_AUDIT = NO_AUDIT.replace("standard: absent", "standard: present")
SMALL, STRONG = "claude-haiku-5-5", "claude-sonnet-5-6"


def checked(home, local_verdict, playbook=NO_AUDIT, leaning=None):
    """The model saw no audit clause; the local reader took the sentence on encryption for one."""
    ctx = case(playbook=playbook)
    local = finding("audit", ctx).but(verdict=local_verdict, leaning=leaning, quotes=(quote(ENCRYPTION),))
    worker = engine(home, local=[local])
    [held] = worker.cross_checked(ctx, [finding("audit", ctx)])
    return held, worker.judge(ctx, held) if worker.to_judge(ctx, [held]) else None


def models(claude):
    return [request.body["model"] for request in claude.requests]


def test_readers_that_agree_cost_nothing_more_and_raise_no_warning(claude, home):
    assert engine(home).cross_checked(case(), assess(case())) == assess(case())
    assert (engine(home).usage(), claude.requests) == (None, [])


def test_a_pass_that_the_stronger_model_confirms_stands_beside_the_disputed_passage_and_a_warning(claude, home):
    claude.script("judgement", says("absent", "shall encrypt"))
    held, settled = checked(home, "violates")
    assert (held.verdict, held.leaning, settled.verdict, models(claude)) == ("unsure", "violates", "meets", [STRONG])
    assert settled.quotes[0].text == ENCRYPTION
    resting, named = engine(home).usage().warnings
    assert resting == RESTS_ON_THE_MODEL and settled.title in named


def test_a_breach_that_the_stronger_model_confirms_is_raised(claude, home):
    claude.script("judgement", says("none", "shall encrypt"))
    assert checked(home, "violates")[1].verdict == "violates"
    assert engine(home).usage().warnings == ()


@pytest.mark.parametrize(
    "second",
    [reply(judgement("unsure")), reply(judgement("absent")), says("standard", "Security Incident"), error(529)],
    ids=["unsure", "silence", "another sentence", "an outage"],
)
def test_a_dispute_that_remains_is_unsure_and_shows_the_local_readers_passage(claude, home, second):
    claude.always("judgement", second)
    _, settled = checked(home, "violates")
    assert (settled.verdict, settled.quotes[0].text, settled.edits) == ("unsure", ENCRYPTION, ())


@pytest.mark.parametrize(
    ("second", "verdict"), [(says("absent", "shall encrypt"), "meets"), (reply(judgement("absent")), "unsure")]
)
def test_silence_passes_a_local_doubt_only_once_a_worker_has_cited_its_passage(claude, home, second, verdict):
    claude.always("judgement", second)
    assert checked(home, "unsure", leaning="meets")[1].verdict == verdict
    assert set(models(claude)) == {SMALL}


def test_a_clause_that_the_local_reader_is_sure_of_is_not_called_missing_without_a_second_look(claude, home):
    claude.script("judgement", says("standard", "shall encrypt"))
    held, settled = checked(home, "meets", HAS_AUDIT)
    assert (held.verdict, settled.verdict, models(claude)) == ("unsure", "meets", [SMALL])


def test_a_quoted_pass_lifts_a_local_doubt_but_the_review_says_what_it_rests_on(claude, home):
    law = finding("governing-law")
    worker = engine(home, local=[law.but(verdict="unsure", leaning="violates")])
    assert worker.cross_checked(case(), [law]) == (law,) and law.quotes[0].text == LAW
    assert worker.usage().warnings == (RESTS_ON_THE_MODEL,)


def test_a_worker_cannot_pass_a_sure_local_breach_without_the_stronger_model(claude, home):
    claude.script("judgement", says("standard"), says("none"))
    settled = engine(home, local=[finding().but(verdict="violates", leaning=None)]).judge(case(), finding())
    assert (settled.verdict, models(claude)) == ("violates", [SMALL, STRONG])
