"""A language model reads a playbook's rows, and code checks what it says. The replies are scripted."""

from firstread.domain.deal import DealContext
from firstread.playbook.plain import as_text
from firstread.workflow import teams
from firstread.workflow.playbooks.proposing import imported
from tests.support.claude_server import error, reply
from tests.support.team_playbooks import ROWS, as_csv


def condition(ask, clause="", value="", x="us"):
    return {"ask": ask, "clause": clause, "value": value, "x": x, "claim": "any"}


def row(number, *standard, fallbacks=(), never=()):
    return {
        "number": number,
        "standard": standard,
        "fallbacks": fallbacks,
        "never": never,
        "optional": False,
        "for_a_reviewer": [],
        "only_if": "",
    }


def run(office):
    return imported(office.home, teams.get(office.home, "default"), as_csv(), DealContext(), "claude")


def test_its_reading_stands_where_its_types_and_figures_are_the_row_s(office, claude):
    payment = row(
        0, condition("at_least", "payment_terms", "45 days"), never=[condition("below", "payment_terms", "30 days")]
    )
    invented = row(1, condition("at_most", "renewal_notice", "15 days"))
    backups = row(3, condition("says", value="They back up our data every day."))
    claude.script("rows", reply({"rows": [payment, invented, row(2, condition("present", "lore")), backups]}))
    proposed = run(office)
    first, second, third, fourth = proposed.playbook.rules
    assert "We never accept: Payment is due within less than 30 days" in as_text(first)
    assert (first.approver, fourth.standard.says) == ("Finance Director", "They back up our data every day.")
    assert (second.standard.at_most, third.standard.one_of) == (("30 days",), ("Delaware", "New York"))
    assert "a figure that the row doesn't: Row 3" in proposed.notes[-2]
    assert ROWS[0][5] not in claude.asked("rows")[0].text


def test_a_failed_request_leaves_the_local_reading_and_says_so(office, claude):
    claude.always("rows", error(400))
    proposed = run(office)
    assert proposed.playbook.rules[0].standard.at_least == ("45 days",)
    assert "reading was not used" in proposed.notes[-1]
