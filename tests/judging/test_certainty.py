"""When a finding is unsure, which way it leans, and what it asks the reviewer to check."""

from dataclasses import replace

import pytest

from firstread.domain.facts import Facts
from firstread.judging.assess import assess, unsure
from firstread.judging.certainty import SURELY_ACCEPTABLE, SURELY_BROKEN
from tests.support.verdicts import case_of, finding_of, renewal

NOTICE = "clause: renewal_notice, standard: {at_most: 30 days}"
NON_COMPETE = "clause: non_compete, binds: us, standard: absent"
CAP = "clause: liability_cap, standard: {at_least: $1m}"
LAW = "clause: governing_law, standard: {one_of: [New York, Delaware]}"
BREACH_NOTICE = "clause: breach_notice, standard: {at_most: 72 hours}"

NOTHING = "Nothing else is agreed."
ON_THEM = "«provider|Vendor shall not compete with Customer.»"
SCAN = {"unread": ("Page 2 is a scan.",)}
LEFT = {"left_to": {"breach_notice": "Data Protection Addendum"}}


def on_us(chance=0.999):
    return f"4. Rivals. «customer {chance}|Customer shall not compete with Vendor.»"


@pytest.mark.parametrize(
    ("chance", "verdict", "leaning"),
    [
        (1 - SURELY_ACCEPTABLE - 0.01, "meets", None),
        (1 - SURELY_ACCEPTABLE + 0.01, "unsure", "meets"),
        (0.49, "unsure", "meets"),
        (0.51, "unsure", "violates"),
        (SURELY_BROKEN - 0.01, "unsure", "violates"),
        (SURELY_BROKEN + 0.01, "violates", None),
    ],
)
def test_between_the_two_thresholds_a_finding_is_unsure_and_leans_the_likelier_way(chance, verdict, leaning):
    finding = finding_of(NON_COMPETE, on_us(chance))
    assert (finding.verdict, finding.leaning) == (verdict, leaning)


def test_a_pass_has_to_be_surer_than_a_breach():
    chance = (SURELY_ACCEPTABLE + SURELY_BROKEN) / 2
    assert finding_of(NON_COMPETE, on_us(chance)).verdict == "violates"
    assert finding_of("clause: non_compete, standard: present", on_us(chance)).verdict == "unsure"


@pytest.mark.parametrize(
    ("chance", "reason"),
    [
        (0.6, "Probably a point to raise. The contract has a non-compete binding us; our standard is to have none."),
        (0.3, "Probably acceptable. The contract has no non-compete."),
    ],
)
def test_an_unsure_finding_gives_its_leaning_its_reason_and_one_thing_to_check(chance, reason):
    finding = finding_of(NON_COMPETE, on_us(chance))
    assert finding.reason == f"{reason} Check whether §4 amounts to a non-compete."
    assert [quote.text for quote in finding.quotes] == ["Customer shall not compete with Vendor."]


@pytest.mark.parametrize(
    ("rule", "text", "options", "leaning", "why"),
    [
        (NOTICE, renewal("30 days"), SCAN, "meets", "could not be read"),
        (NON_COMPETE, NOTHING, SCAN, "meets", "could not be read"),
        (NOTICE, NOTHING, SCAN, "missing", "could not be read"),
        (NOTICE, renewal("[___] days"), {}, "violates", "not filled in"),
        ("clause: governing_law, standard: present", "«The laws of [State] govern.»", {}, "meets", "not filled in"),
        (LAW, "«The laws of the United States govern.»", {}, "violates", "can't be compared"),
        (LAW, "«Delaware law governs.» «In Asia, the laws of Japan govern.»", {}, "violates", "which wording applies"),
        (CAP, "«Liability is limited to EUR 2,000,000.»", {}, "violates", "can't be compared"),
        (NOTICE, f"{renewal('30 days')} {renewal('90 days', '0.4')}", {}, "meets", "which of the passages quoted"),
        (NOTICE + ", when: {paper: theirs}", renewal("30 days"), {}, "meets", "the paper is not known"),
        (BREACH_NOTICE, "«Vendor shall report a breach within 48 business hours.»", {}, "violates", "business hours"),
        (BREACH_NOTICE, NOTHING, LEFT, "missing", "to the Data Protection Addendum, which was not supplied"),
        (BREACH_NOTICE, "«Vendor shall report a breach.»", LEFT, "violates", "not supplied"),
        (LAW, NOTHING, {"left_to": {"governing_law": "Exhibit B"}}, "missing", "leaves this to Exhibit B,"),
    ],
)
def test_doubt_is_never_an_all_clear(rule, text, options, leaning, why):
    finding = finding_of(rule, text, **options)
    assert (finding.verdict, finding.leaning, finding.edits) == ("unsure", leaning, ())
    assert why in finding.reason


def test_doubt_over_whom_a_clause_binds_says_so():
    case = case_of(NON_COMPETE, "4. Rivals. «provider|It shall not compete.»")
    fact = case.fact("non_compete").but(binds={"customer": 0.4, "provider": 0.9})
    (finding,) = assess(replace(case, facts=Facts(entries=(fact,))))
    assert finding.verdict == "unsure"
    assert finding.reason.endswith("Check which party §4 applies to.")


def test_doubt_that_cannot_change_the_verdict_leaves_it_sure():
    assert finding_of(NON_COMPETE, "«provider 0.5|Vendor shall not compete.»").verdict == "meets"
    assert finding_of(NOTICE + ", optional: true", renewal("30 days", "0.6")).verdict == "meets"
    assert finding_of(NOTICE, renewal("90 days", "0.6")).verdict == "violates"


def test_a_missing_document_touches_only_the_rule_that_is_left_to_it():
    assert finding_of(NON_COMPETE, NOTHING, **LEFT).verdict == "meets"
    assert finding_of(LAW, NOTHING, **LEFT).verdict == "missing"


def test_a_figure_that_the_contract_states_is_judged_whatever_it_leaves_to_another_document():
    assert finding_of(BREACH_NOTICE, "«Vendor shall report a breach within 30 days.»", **LEFT).verdict == "violates"


def test_an_unread_page_does_not_hide_a_breach_that_was_read():
    assert finding_of(NOTICE, renewal("90 days"), **SCAN).verdict == "violates"


def test_a_clause_type_that_was_never_looked_for_is_unsure():
    assert assess(replace(case_of(NON_COMPETE, ON_THEM), facts=Facts()))[0].verdict == "unsure"


@pytest.mark.parametrize(("text", "bound"), [(on_us(), "Customer"), (on_us(0.8), "Customer"), (ON_THEM, "Vendor")])
def test_a_one_sided_clause_is_unsure_while_our_side_is_unknown_and_names_the_party(text, bound):
    finding = finding_of(NON_COMPETE, text, names=())
    assert (finding.verdict, finding.leaning) == ("unsure", "violates")
    assert f"The contract has a non-compete that binds only {bound};" in finding.reason
    assert finding.reason.endswith(f"That supposes that we are {bound}: set our name or side.")


def test_what_does_not_turn_on_our_side_is_judged_without_it():
    mutual = finding_of(NON_COMPETE, "«Neither party shall compete.»", names=())
    assert mutual.verdict == "violates" and "applies to both sides" in mutual.reason
    assert finding_of(NON_COMPETE, NOTHING, names=()).verdict == "meets"
    assert finding_of(NOTICE, renewal("90 days"), names=()).verdict == "violates"


def test_a_blank_is_mentioned_once():
    blank = "The cap on liability is not filled in."
    found = finding_of(CAP, "«Liability is limited to $2,000,000.»").but(reason=blank)
    assert unsure(found, blank).reason == f"Probably acceptable. {blank}"


def test_a_right_that_binds_us_is_said_to_be_theirs():
    rule = "clause: unilateral_changes, binds: us, standard: absent"
    found = finding_of(rule, "«customer|Vendor may change these terms at any time.»")
    assert found.reason == "The contract gives them a right to change the terms alone; our standard is to have none."
