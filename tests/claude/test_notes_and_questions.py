"""Revision and questions."""

import pytest

from firstread.domain.reviews.edit import Edit
from tests.support import claude_cases
from tests.support.claude_cases import CONTRACT, GUIDANCE, HIGH_STAKES, INCIDENT, LAW, document, engine, quote, says
from tests.support.claude_replies import draft
from tests.support.claude_server import error, reply


def case():
    return claude_cases.case(playbook=HIGH_STAKES)


def finding(rule="breach-notice"):
    return claude_cases.finding(rule, case())


def ruled(verdict, rule="breach-notice", new=None):
    at = quote(INCIDENT)
    edits = (Edit(rule=rule, kind="replace", start=at.start, end=at.end, old=INCIDENT, new=new),) if new else ()
    return finding(rule).but(verdict=verdict, quotes=(at,), edits=edits)


def shorter(new):
    def answer(request):
        change = {"id": request.id_of("notify"), "old": "thirty (30) days", "new": new}
        return reply({"drafts": [draft("breach-notice", change)]})

    return answer


NOTES = "Offer 72 hours on incidents. Between us we would live with 120."


def revise(claude, home, action, ask=""):
    claude.always("plan", reply({"steps": [{"rule": "breach-notice", "action": action, "ask": ask}]}))
    findings = [ruled("violates", new="Vendor shall tell Customer."), ruled("violates", "encryption")]
    return engine(home).revise(case(), findings, NOTES, ())


def test_notes_redraft_only_the_rule_they_touch_and_the_new_wording_is_scored(claude, home):
    claude.script("drafts", shorter("72 hours"))
    claude.script("judgement", says("fallback-1", "72 hours"))
    [changed] = revise(claude, home, "redraft", "Notice of an incident within 72 hours.")
    assert (changed.rule, changed.verdict, changed.verdict_if_edited) == ("breach-notice", "violates", "fallback")
    assert changed.edits[0].new == INCIDENT.replace("thirty (30) days", "72 hours")
    plan, drafted, scored = claude.requests
    assert NOTES in plan.prompt and "notify Customer" not in plan.text and GUIDANCE not in plan.text
    assert "120" not in drafted.text
    assert "thirty (30)" not in scored.prompt


def test_a_figure_from_the_notes_that_was_not_asked_for_stays_in(claude, home):
    claude.always("drafts", shorter("72 hours, or 120"))
    assert revise(claude, home, "redraft", "Notice of an incident within 72 hours.") == ()


def test_notes_can_drop_an_edit_or_ask_for_another_look(claude, home):
    [dropped] = revise(claude, home, "drop_edit")
    assert (dropped.verdict, dropped.accepted_edits) == ("violates", ())
    home.blobs.erase("default/r1/")
    claude.script("judgement", says("fallback-1"))
    [again] = revise(claude, home, "look_again", "Read the definition.")
    assert again.verdict == "fallback"
    assert "Read the definition." in claude.requests[-1].prompt


@pytest.mark.parametrize(
    "plan", [reply({"steps": []}), reply({"steps": [{"rule": "x", "action": "drop_edit", "ask": ""}]}), error(500)]
)
def test_notes_that_cannot_be_followed_change_nothing(claude, home, plan):
    claude.always("plan", plan)
    assert engine(home).revise(case(), [ruled("violates")], NOTES, ()) == ()


def answers(text, words=None, answered=True, short=""):
    def answer(request):
        citations = [{"id": request.id_of(LAW), "words": words}] if words else []
        return reply({"citations": citations, "answered": answered, "short": short, "answer": text})

    return answer


def ask(home, question="Which law governs this agreement?", contract=CONTRACT):
    return engine(home).answer(document(contract), case().brief, case().clauses, question)


def test_an_answer_comes_with_its_checked_quote(claude, home):
    claude.script("answer", answers("New York law.", "the State of New York"))
    answer = ask(home)
    assert (answer.answered, answer.answer, answer.quotes) == (True, "New York law.", (quote(LAW),))


@pytest.mark.parametrize("words", [None, "the State of Texas"])
def test_an_answer_without_a_verified_quote_is_marked_unsupported(claude, home, words):
    claude.always("answer", answers("Texas law.", words))
    answer = ask(home)
    assert (answer.answered, answer.quotes) == (False, ())
    assert answer.answer.startswith("Unsupported")


def test_silence_is_said_in_our_words_not_the_models(claude, home):
    claude.script("answer", answers("Probably yes, by custom.", answered=False))
    assert ask(home, "Are giraffes permitted?").answer == "The contract doesn't say."


def test_in_an_outage_the_local_answer_is_given_and_named(claude, home):
    claude.always("answer", error(529))
    answer = ask(home)
    assert answer.quotes[0].text == LAW
    assert "local engine's answer" in answer.answer


@pytest.mark.parametrize(("given", "short"), [("New York", "New York"), ("Texas", LAW)])
def test_a_value_stands_alone_only_if_the_quote_has_it(claude, home, given, short):
    claude.script("answer", answers("New York law.", "the State of New York", short=given))
    assert ask(home).short == short


def test_a_yes_or_no_comes_from_the_model(claude, home):
    claude.script("answer", answers("No, New York's.", "the State of New York", short="No"))
    assert ask(home, "Does Texas law apply?").short == "no"
