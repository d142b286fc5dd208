import pytest

from firstread.domain.deal import DealContext
from firstread.domain.reviews.finding import RISKS, Choice
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.requests import requests
from firstread.domain.reviews.review import Answer
from firstread.drafting.concerns import with_concerns
from firstread.drafting.findings import findings
from firstread.judging.concerns import catalogued
from firstread.readers.catalogue.clause_types import built_in
from firstread.readers.local.reader import LocalReader
from firstread.review import routing
from firstread.review.answers import chosen
from firstread.review.trials import context_for
from tests.support.verdicts import OPENING, US, library_of

BARRED = "Any claim by Customer must be brought within six months after it arises, or it is barred."
TEXT = f"{OPENING}1. Claims. {BARRED}\n\n2. Law. This Agreement is governed by the laws of the State of Delaware.\n"
LAW = "rules:\n  - {id: law, clause: governing_law, risk: low, standard: present}\n"
ID = "concern-claim-deadline"


def reviewed(text=TEXT, playbook=LAW, names=(US,)):
    ctx = context_for(library_of(playbook), text, DealContext(playbook="team", names=names), "msa")
    found, concerns = with_concerns(ctx, findings(ctx), (), LocalReader())
    return ctx, Report(concerns=concerns).with_findings(found)


def test_a_point_with_no_rule_is_raised_and_quoted_and_stops_a_clearing():
    _, report = reviewed()
    assert [(each.id, each.quotes[0].text) for each in report.concerns] == [(ID, BARRED)]
    assert (report.risk, report.score > 0, requests(report.findings).edits) == ("low", True, ())
    assert not routing.may_clear(report, clearing_allowed=True, spot_checked=False)
    assert routing.may_clear(report.but(concerns=()), clearing_allowed=True, spot_checked=False)


def test_it_is_no_concern_of_the_other_side_nor_where_a_rule_covers_it():
    assert reviewed(names=("Alder Systems Ltd",))[1].concerns == ()
    ruled = LAW + "  - {id: bar, clause: claim_deadline, risk: low, standard: {at_least: 3 months}}"
    assert ID not in [each.id for each in reviewed(playbook=ruled)[1].concerns]


@pytest.mark.parametrize("afterwards", [None, "dismissed"])
def test_its_edit_goes_out_only_while_it_is_taken_up(afterwards):
    ctx, report = reviewed()
    taken = chosen(ctx, report, Answer(concerns={ID: "taken_up"}))
    assert [(edit.kind, edit.old) for edit in requests(taken.findings).edits] == [("delete", BARRED)]
    assert chosen(ctx, taken, Answer()) == taken
    assert chosen(ctx, taken, Answer(concerns={ID: afterwards})).findings == report.findings


def test_it_can_be_taken_up_and_reworded_at_once():
    ctx, report = reviewed()
    choice = Choice(rule=ID, action="reword", wording=BARRED.replace("six months", "two years"))
    (edit,) = requests(chosen(ctx, report, Answer(concerns={ID: "taken_up"}, choices=(choice,))).findings).edits
    assert [piece.text for piece in edit.diff if piece.kind == "added"] == ["two years"]


def test_six_are_shown_and_the_worst_first():
    clauses = [
        "Customer waives any right to bring or join a class action.",
        "Customer waives its right to a trial by jury.",
        "Customer shall not publish benchmarks of the Services.",
        "Customer shall not disparage Vendor.",
        "Unused prepaid credits expire after twelve months and are forfeited.",
        "Vendor may use Customer's name and logo in its marketing.",
        "Customer shall not solicit or hire Vendor's employees.",
        "Customer shall indemnify Vendor against all claims arising from its use of the Services or any breach.",
    ]
    _, report = reviewed(TEXT + "".join(f"\n{number}. {each}\n" for number, each in enumerate(clauses, 3)))
    risks = [each.risk for each in report.concerns]
    assert (len(risks), risks[0], risks) == (6, "high", sorted(risks, key=RISKS.index))


def test_every_concern_is_about_a_type_that_can_be_read():
    assert {rule.clause for rule in catalogued()} <= set(built_in())


def test_while_our_side_is_unknown_it_says_which_party_it_takes_us_for():
    (concern,) = reviewed(names=())[1].concerns
    assert concern.reason.endswith("That supposes that we are Customer: set our name or side.")
