from dataclasses import replace

import pytest

from firstread.drafting.findings import deepen, findings
from firstread.review.unexamined import unexamined
from tests.support.verdicts import case_of, finding_of, renewal

LAW = "clause: governing_law, standard: {one_of: [New York, Delaware]}"
DELAWARE = "«This Agreement is governed by the laws of Delaware.»"


@pytest.mark.parametrize("standard", ["{at_least: $1m}", "mutual"])
def test_a_customary_exception_is_shown_and_the_verdict_stands(standard):
    text = (
        "1. Cap. «Neither party's total liability shall exceed $1,000,000.»\n\n"
        "2. Exception. Section 1 does not apply to a party's fraud."
    )
    finding = finding_of(f"clause: liability_cap, standard: {standard}", text)
    assert (finding.verdict, [each.quote.section for each in finding.related]) == ("meets", ["2"])


def test_deep_review_shows_the_conflicting_clause():
    text = f"1. Renewal. {renewal('30 days')}\n\n2. Notices. {renewal('90 days')}"
    case = case_of("clause: renewal_notice, standard: {at_most: 30 days}", text)
    finding = deepen(case, findings(case)[0])
    assert finding.quotes[0].section == "2"
    assert [each.quote.section for each in finding.related if each.kind == "conflict"] == ["1"]


def test_sections_that_no_rule_examined_are_listed():
    publicity = "Vendor may name Customer in its advertising, and may show Customer's logo on its website."
    case = case_of(LAW, f"1. Publicity. {publicity}\n\n2. Law. {DELAWARE}")
    assert unexamined(case.document, findings(case)) == ("1 Publicity",)


def test_a_provisional_review_may_not_clear():
    def may_clear(**options):
        case = case_of(LAW, DELAWARE, **options)
        return replace(case, playbook=case.playbook.but(may_clear=True)).may_clear

    assert may_clear()
    assert not case_of(LAW, DELAWARE).may_clear
    assert not may_clear(names=("Someone Else Ltd",))
    assert not may_clear(instructions="Check the insurance with care.")
    assert not may_clear(unread=("Page 2 is a scan.",))
    assert not may_clear(left_to={"breach_notice": "Data Protection Addendum"})
