"""Edits, written in one request once the verdicts are settled."""

import pytest

from firstread.domain.reviews.collisions import collisions
from firstread.drafting.edits import with_edits
from firstread.drafting.llm.clauses import CUT
from tests.support.claude_cases import (
    CONTRACT,
    ENCRYPTION,
    ENCRYPTION_FALLBACK,
    FALLBACK,
    GUIDANCE,
    INCIDENT,
    LAW,
    PLAYBOOK,
    case,
    document,
    engine,
    finding,
    quote,
)
from tests.support.claude_replies import asks_in, draft
from tests.support.claude_server import error, reply

AGREED = "Supplier shall notify Customer of any security breach within 48 hours of becoming aware of it."
PRECEDENT = f"""\
SERVICES AGREEMENT
This Agreement is made between Tarnbeck Hosting Ltd ("Supplier") and Marrow Freight Ltd ("Customer").
1. Security
1.1 {AGREED}
2. Fees
2.1 Customer shall pay a secret price of $91,000.
"""


def ruled(verdict="violates", rule="breach-notice", on=INCIDENT, of=None):
    of = of or case()
    quotes = (quote(on, of.document.text),) if on else ()
    return with_edits(of, finding(rule, of).but(verdict=verdict, leaning=None, quotes=quotes))


def changes(old, new, at="notify", **more):
    def answer(request):
        change = {"id": request.id_of(at), "old": old, "new": new}
        return reply({"drafts": [draft(key, change, **more) for key in asks_in(request)]})

    return answer


def edits(home, *findings, of=None, precedents=()):
    return engine(home).draft(of or case(), findings or [ruled()], precedents)[0].edits


@pytest.mark.parametrize(
    ("old", "new", "result"),
    [
        ("thirty (30) days", "48 hours", INCIDENT.replace("thirty (30) days", "48 hours")),
        ("finding it.", "it occurs.", INCIDENT.replace("finding it", "it occurs")),
        ("not", "", INCIDENT.replace(" not ", " ")),
        (INCIDENT, "", ""),
    ],
)
def test_an_edit_changes_only_the_words_named(claude, home, old, new, result):
    claude.script("drafts", changes(old, new))
    [edit] = edits(home)
    assert (edit.kind, edit.old, edit.new) == ("replace" if result else "delete", INCIDENT, result)


@pytest.mark.parametrize(
    "poor", [*(changes(old, "48 hours") for old in ("sixty (60) days", "Vendor is required", "")), error(529)]
)
def test_without_a_sound_edit_the_playbooks_comment_stays(claude, home, poor):
    claude.always("drafts", poor)
    assert [edit.kind for edit in edits(home)] == ["comment"]
    assert "not used for part of this" in engine(home).usage().warnings[0]


def test_the_drafter_may_decline(claude, home):
    claude.script("drafts", reply({"drafts": [draft("breach-notice")]}))
    assert (edits(home), engine(home).usage().warnings) == (ruled().edits, ())


def test_all_edits_go_in_one_request_that_shows_their_definitions_and_no_other_clause(claude, home):
    findings = [ruled(), ruled(rule="encryption", on=ENCRYPTION), finding("governing-law")]
    drafted = engine(home).draft(case(), findings, ())
    assert [[edit.kind for edit in each.edits] for each in drafted] == [["replace"], ["replace"], []]
    [request] = claude.requests
    assert "means any unauthorised access" in request.prompt and LAW not in request.prompt


@pytest.mark.parametrize("of", [case(executed=True), case()])
def test_nothing_is_drafted_for_a_signed_contract_or_an_unsure_finding(claude, home, of):
    assert engine(home).to_draft(of, [ruled(of=of) if of.deal.executed else finding()]) == []


def test_a_sentence_by_which_another_rule_is_met_is_not_struck_out(claude, home):
    claude.always("drafts", changes(INCIDENT, ""))
    assert [edit.kind for edit in edits(home, ruled(), ruled("meets", "encryption"))] == ["comment"]


def test_a_missing_clause_is_drafted_and_placed_and_asks_only_for_our_first_choice(claude, home):
    silent = case(CONTRACT.replace(LAW, "Intentionally left out."))
    [edit] = edits(home, ruled("missing", "governing-law", None, silent), of=silent)
    assert (edit.kind, edit.heading, silent.document.text[edit.start]) == ("insert", "Further terms", "\n")
    assert "New York" in claude.requests[0].prompt and "Delaware" not in claude.requests[0].text


def test_each_ask_lists_the_ids_that_it_may_change_and_a_stray_edit_is_told_them(claude, home):
    claude.script("drafts", changes("New York", "Ohio", at=LAW))
    edits(home, ruled(), ruled(rule="encryption", on=LAW))
    first, second = claude.requests
    ours = f"{first.id_of('means any')}, {first.id_of('notify')}"
    assert f"Sentences at issue: {first.id_of('notify')}\nIds that it may change: {ours}\n" in first.prompt
    assert f"breach-notice: it may not change {first.id_of(LAW)} (the ids that it may: {ours})" in second.text


@pytest.mark.parametrize("nearest", [INCIDENT, None])
def test_a_missing_clause_may_amend_a_sentence_shown_for_it_or_for_another_ask(claude, home, nearest):
    claude.script("drafts", changes("is not required", "is required", new_clause="Vendor shall report breaches."))
    others = [] if nearest else [ruled(rule="encryption")]
    made = edits(home, ruled("missing", on=nearest), *others)
    assert [(edit.kind, edit.old) for edit in made] == [("replace", INCIDENT), ("insert", "")]


def with_sub_clauses(sentences):
    words = "The report shall describe the steps taken at the site and the people who took them. " * sentences
    items = "".join(f"({letter}) Report {letter * 3} is due. {words.strip()}\n" for letter in "abcd")
    return case(CONTRACT.replace(f"{INCIDENT}\n", f"{INCIDENT}\n{items}"))


@pytest.mark.parametrize("on", [INCIDENT, "Report aaa is due.", "Report ddd is due."])
def test_every_sub_clause_is_shown_and_may_be_changed(claude, home, on):
    of = with_sub_clauses(12)
    claude.script("drafts", changes("is due", "is due at once", at="Report ccc"))
    [edit] = edits(home, ruled(on=on, of=of), of=of)
    prompt = claude.requests[0].prompt
    assert edit.new.endswith("Report ccc is due at once.")
    assert (prompt.count("steps taken"), INCIDENT in prompt, ENCRYPTION in prompt) == (48, True, False)
    assert CUT not in prompt


def test_a_very_long_clause_is_marked_where_it_is_cut(claude, home):
    of = with_sub_clauses(60)
    edits(home, ruled(of=of), of=of)
    [request] = claude.requests
    assert "Report ddd" not in request.prompt and request.prompt.count(CUT) == 1
    assert f"took them.\n{CUT}\n</contract>" in request.prompt and CUT in request.system


@pytest.mark.parametrize(
    "blank",
    [
        *(changes("thirty (30)", new) for new in ("[●]", "[12]", "____", "TBD")),
        changes("thirty (30) days", "48 hours", new_clause="Vendor shall insure for $[amount]."),
    ],
)
def test_a_blank_never_reaches_an_edit(claude, home, blank):
    claude.always("drafts", blank)
    assert edits(home) == ruled().edits
    assert "customary measure" in claude.requests[1].body["messages"][-1]["content"]


@pytest.mark.parametrize("added", ["", "We have used the customary measure."])
def test_a_word_on_the_measure_used_follows_the_playbooks_comment(claude, home, added):
    of = case(playbook=PLAYBOOK.replace("    guidance:", "    comment: We need prompt notice.\n    guidance:"))
    claude.script("drafts", changes("thirty (30) days", "48 hours", comment=added))
    [edit] = edits(home, ruled(of=of), of=of)
    assert edit.comment == f"We need prompt notice. {added}".strip()
    assert "comment is already written" in claude.requests[0].prompt


def test_the_drafter_is_shown_nothing_internal_even_if_a_finding_repeats_it(claude, home):
    of = case(instructions="Walk away above 2m.", value=750_000)
    edits(home, ruled(of=of).but(reason=f"As instructed: {FALLBACK}"), of=of)
    [request] = claude.requests
    assert "48 hours" in request.text and "tools" not in request.body
    assert not any(secret in request.text for secret in ("96", "insurer", "Walk away", "750", "As instructed"))


@pytest.mark.parametrize(
    "leak",
    [
        changes("thirty (30) days", "48 hours", comment=GUIDANCE),
        changes("thirty (30) days", "48 hours", comment="OUR INSURER tolerates, a whole week!"),
        changes("thirty (30) days", f"48 hours ({FALLBACK})"),
        changes("thirty (30) days", "48 hours, or else 96"),
        changes("thirty (30) days", "48 hours", comment="We would accept: " + ENCRYPTION_FALLBACK),
        changes("thirty (30) days", "48 hours", comment="See https://example.com/terms"),
        changes("thirty (30) days", "48 hours", heading=GUIDANCE, new_clause="Vendor shall co-operate."),
    ],
)
def test_words_that_give_us_away_never_reach_an_edit(claude, home, leak):
    claude.always("drafts", leak)
    assert edits(home) == ruled().edits


def test_edits_that_collide_become_one(claude, home):
    def two(request):
        wanted = {"breach-notice": "48 hours", "encryption": "one Business Day"}
        at = {"id": request.id_of("notify"), "old": "thirty (30) days"}
        return reply({"drafts": [draft(key, at | {"new": new}) for key, new in wanted.items()]})

    both = "48 hours or one Business Day"
    claude.script("drafts", two, changes("thirty (30) days", both))
    made = [edit for each in engine(home).draft(case(), [ruled(), ruled(rule="encryption")], ()) for edit in each.edits]
    assert [(edit.rule, both in edit.new) for edit in made] == [("breach-notice", True), ("encryption", True)]
    assert not collisions(made)


def test_the_drafter_sees_a_precedents_clause_on_the_point_and_no_more_of_it(claude, home):
    edits(home, precedents=[document(PRECEDENT)])
    assert f"<precedent>{AGREED}</precedent>" in claude.requests[0].prompt
    assert "91,000" not in claude.requests[0].text


@pytest.mark.parametrize(("name", "kind"), [("Tarnbeck Hosting", "comment"), ("Marrow Freight", "replace")])
def test_a_precedents_counterparty_is_never_named_to_this_one(claude, home, name, kind):
    claude.always("drafts", changes("thirty (30) days", "48 hours", comment=f"This is usual for {name}."))
    assert [edit.kind for edit in edits(home, precedents=[document(PRECEDENT)])] == [kind]
