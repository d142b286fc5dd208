"""A guide in prose: its terms become conditions, and its talk does not."""

import pytest

from firstread.authoring.importing import imported
from firstread.authoring.stances.stance import stances
from firstread.playbook.plain import as_text
from tests.support.team_playbooks import as_word


def rules_for(*paragraphs, side="vendor"):
    return imported(as_word("# Sales playbook", *paragraphs), side=side).playbook.rules


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("We ask for 90 days' notice and can live with 45", [("want", "90 days' notice"), ("concede", "45")]),
        ("Banks often push back, and you can agree 50 days without approval", [("advice", ""), ("concede", "50 days")]),
        (
            "Orders must be signed, because Finance needs it",
            [("want", "Orders must be signed"), ("advice", "")],
        ),
        ("Joint ownership is a red line and goes to the CEO", [("refuse", "Joint ownership"), ("escalate", "the CEO")]),
        ("Never sign without a parent guarantee", [("insist", "a parent guarantee")]),
    ],
)
def test_each_clause_of_a_sentence_has_its_own_stance(sentence, expected):
    assert [each[:2] for each in stances(sentence, is_prose=True)] == expected


@pytest.mark.parametrize(
    "term",
    [
        "Pallets are stacked, wrapped and labelled before collection, or we may refuse them",
        "Delete customer data within 14 days",
        "No more than two visits a year",
    ],
)
def test_a_term_in_words_that_no_example_has_stays_whole(term):
    assert [each[:2] for each in stances(term, is_prose=True)] == [("want", term)]


@pytest.mark.parametrize("opening", ["We do not", "We will not", "We won't", "We never", "We cannot", "We refuse to"])
@pytest.mark.parametrize("deed", ["fix their bugs", "insure their equipment", "absorb import duties", "extend credit"])
def test_what_we_will_not_do_is_neither_asked_for_nor_taken_for_talk(opening, deed):
    (stated,) = stances(f"{opening} {deed}", is_prose=True)
    assert stated[:2] in [("want", f"{opening} {deed}"), ("refuse", deed)]


def test_a_bare_figure_takes_the_unit_of_the_one_before_it():
    (rule,) = rules_for("# Late fees", "We charge interest at 2% per month. You may drop to 1%.")
    assert rule.fallbacks[0].at_least == ("1% a month",)


def test_what_is_struck_out_is_what_was_last_mentioned():
    (rule,) = rules_for("# Ownership", "We keep our tools. Their form often says that they own our code. Strike it.")
    assert rule.unacceptable[0].says == "Ownership: they own our code"


def test_a_limit_on_what_was_just_refused_is_a_fallback():
    (rule,) = rules_for("# Late fees", "Strike late fees. Interest must not exceed 1% per month.", side="customer")
    assert (rule.standard.absent, rule.fallbacks[0].at_most) == (True, ("1% a month",))


def test_a_sentence_that_may_be_a_term_is_shown_if_no_condition_was_made_of_it():
    (rule,) = rules_for("# Getting paid", "We want Net 30. Statements go out by post.")
    assert "Not checked: Statements go out by post." in as_text(rule)


def test_a_closing_section_on_whom_to_ask_is_no_approver_of_the_last_rule():
    (rule,) = rules_for("# Getting paid", "We want Net 30.", "# Who to call", "Post in the deal desk channel.")
    assert rule.approver is None


@pytest.mark.parametrize("box", ["", "- ", "- [ ] ", "[x] ", "☐ ", "• ☒ ", "➢ ", "\uf0a8 "])
def test_each_item_of_a_checklist_is_a_rule_whatever_its_bullet(box):
    items = ("Payment: Net 45. Fallback: Net 30.", "Late interest: At most 1% a month.", "Escrow: Source code is held.")
    rules = rules_for("# Money", *(box + each for each in items), side="customer")
    assert [(rule.title, len(rule.fallbacks)) for rule in rules] == [
        ("Payment", 1),
        ("Late interest", 0),
        ("Escrow", 0),
    ]


@pytest.mark.parametrize("words", ["Only the CFO may allow exceptions.", "Send anything wider to the CFO."])
def test_an_approver_is_named_without_the_words_around_them(words):
    assert rules_for("# Payment", f"We ask for Net 30. {words}")[0].approver == "CFO"


@pytest.mark.parametrize("verb", ["gives", "offers", "has"])
def test_what_a_supplier_gives_is_never_taken_for_what_it_does_not(verb):
    term = f"Supplier {verb} six weeks' warning before retiring a mould, with a final run"
    assert [each.stance for each in stances(term)] == ["want"]
    assert [each.stance for each in stances(term.replace(verb, f"{verb} no"))] == ["lack"]


def test_a_fallback_to_a_ban_is_about_the_side_that_was_banned():
    row = "Preferred: Supplier may not terminate for convenience. Fallback: On 9 months' notice."
    (rule,) = rules_for("# Supplier termination", row, side="customer")
    assert [(each.favours, each.at_least) for each in rule.fallbacks] == [("them", ("9 months",))]
