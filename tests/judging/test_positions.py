"""The positions that lawyers really hold: formulas, kinds of claim, several conditions, and rules with no type."""

import pytest

from firstread.playbook.formats.sheet import write_sheet
from firstread.playbook.formats.source import BrokenPlaybook
from firstread.playbook.library import Library
from tests.support.verdicts import finding_of, library_with

NOTHING = "Nothing else is agreed."
YEAR = "the fees paid in the twelve months before the claim"
GREATER = "clause: liability_cap, standard: {at_least: the greater of 12 months' fees and $500,000}"
LESSER = "clause: price_increase, standard: {at_most: the lesser of CPI and 4%}"
FOR_A_BREACH = "clause: liability_cap, standard: {claim: data breach, at_least: $2m}"
EITHER = "standard: {any: [{clause: insurance, binds: them}, {clause: guaranty, binds: them}]}"
BOTH = "clause: indemnity, standard: {all: [{clause: ip_indemnity, binds: them}, {says: They pay our legal costs.}]}"
NEITHER = "standard: {none: [{clause: arbitration}, {says: They may sell our data.}]}"
IF_DATA = "clause: breach_notice, when: {says: They hold personal data.}, standard: {at_most: 72 hours}"
IF_RENEWS = "clause: price_increase, when: {contract: {clause: auto_renewal}}, standard: absent"
INSURED = "«insurance provider|Vendor shall carry insurance.»"


def cap(words):
    return f"«customer|Vendor's liability is limited to {words}.»"


def verdict(rule, text):
    finding = finding_of(rule, text)
    return f"{finding.verdict} {finding.leaning or ''}".strip()


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (f"the greater of $500,000 and {YEAR}", "meets"),
        (f"the greater of $100,000 and {YEAR}", "violates"),
        (f"the lesser of $900,000 and {YEAR}", "violates"),
        (YEAR, "violates"),
        ("$100,000", "violates"),
        ("$900,000", "unsure violates"),  # a year's fees may be more
    ],
)
def test_at_least_the_greater_of_two_figures_needs_both(words, expected):
    assert verdict(GREATER, cap(words)) == expected


@pytest.mark.parametrize(
    "limit", ["the lesser of 12 months of fees and $1m", "$1m or 1x annual fees, whichever is less"]
)
def test_at_least_the_lesser_of_two_figures_needs_either(limit):
    rule = f'clause: liability_cap, standard: {{at_least: "{limit}"}}'
    assert [verdict(rule, cap(words)) for words in (YEAR, "$2,000,000", "$100")] == ["meets", "meets", "violates"]


@pytest.mark.parametrize(
    ("limit", "marks", "words", "expected"),
    [
        ("the lesser of CPI and 4%", "prose", "the lesser of 3% and CPI", "meets"),
        ("the lesser of CPI and 4%", "prose", "the lesser of 6% and CPI", "violates"),
        ("the lesser of CPI and 4%", "", "3%", "violates"),
        ("the lesser of CPI and 4%", "prose", "the change in CPI", "violates"),
        ("the greater of CPI and 4%", "prose", "the change in CPI", "meets"),
        ("the greater of CPI and 4%", "", "3%", "meets"),
        ("the greater of CPI and 4%", "prose", "CPI plus 5%", "unsure violates"),
        ("the greater of CPI and 4%", "prose", "the greater of CPI and 9%", "unsure violates"),
        ("CPI", "prose", "the change in CPI", "meets"),
        ("CPI", "", "any amount", "violates"),
    ],
)
def test_an_index_of_prices_can_be_a_limit(limit, marks, words, expected):
    rule = f"clause: price_increase, standard: {{at_most: {limit}}}"
    assert verdict(rule, f"«rule {marks}|Vendor may raise its fees each year by {words}.»") == expected


@pytest.mark.parametrize(
    ("more", "expected", "why"),
    [
        ("", "violates", "falls under the general cap"),
        ("«super_cap prose customer|For a data breach the cap is $3,000,000.»", "meets", "a cap of its own"),
        ("«super_cap prose customer|For a data breach the cap is $1,000,000.»", "violates", "a cap of its own"),
        ("«super_cap customer|For infringement the cap is $3,000,000.»", "violates", "the general cap"),
        ("«uncapped_confidentiality provider|The cap does not apply to a data breach.»", "meets", "has no cap"),
        ("«uncapped_confidentiality customer|Customer's leaks are outside the cap.»", "violates", "the general cap"),
    ],
)
def test_a_cap_for_one_kind_of_claim_is_the_one_that_such_a_claim_falls_under(more, expected, why):
    finding = finding_of(FOR_A_BREACH, f"{cap('$100,000')} {more}")
    assert finding.verdict == expected
    assert why in finding.reason
    assert finding.quotes


@pytest.mark.parametrize(
    ("rule", "text", "expected"),
    [
        (EITHER, INSURED, "meets"),
        (EITHER, NOTHING, "missing"),
        (EITHER, "«insurance provider 0.6|Vendor may be insured.»", "unsure meets"),
        (BOTH, "«rule ip_indemnity prose provider|Vendor defends Customer and pays its costs.»", "meets"),
        (BOTH, "«rule ip_indemnity provider|Vendor defends Customer.»", "violates"),
        (BOTH, NOTHING, "missing"),
        (BOTH + ", optional: true", NOTHING, "not_applicable"),
        (NEITHER, NOTHING, "meets"),
        (NEITHER, "«arbitration|Disputes go to arbitration.»", "violates"),
        (NEITHER, "«prose|Vendor may sell Customer Data.»", "violates"),
        (NEITHER, "«prose denied|Vendor will never sell Customer Data.»", "meets"),
        ("standard: {says: They keep backups.}", NOTHING, "missing"),
        ("standard: {says: They keep backups.}, optional: true", NOTHING, "not_applicable"),
        ("standard: {says: They keep backups.}", "«prose|Vendor keeps backups.»", "meets"),
    ],
)
def test_all_any_or_none_of_several_conditions_may_be_about_any_clause_type(rule, text, expected):
    assert verdict(rule, text) == expected


def test_a_group_quotes_the_part_that_decides_it():
    finding = finding_of(NEITHER, f"{INSURED} «arbitration|Disputes go to arbitration.»")
    assert [quote.text for quote in finding.quotes] == ["Disputes go to arbitration."]


@pytest.mark.parametrize(
    ("rule", "text", "expected"),
    [
        (IF_DATA, NOTHING, "not_applicable"),
        (IF_DATA, "«prose|Vendor processes personal data.»", "missing"),
        (IF_DATA, "«prose 0.6|Vendor may see some names.»", "unsure missing"),
        (IF_DATA, "«prose 0.5|Vendor may see some names.» «provider|Vendor reports a breach in 24 hours.»", "passes"),
        (IF_RENEWS, "«|Vendor may raise its fees.»", "not_applicable"),
        (IF_RENEWS, "«auto_renewal|The term renews.» «|Vendor may raise its fees.»", "violates"),
    ],
)
def test_a_rule_may_apply_only_if_the_contract_says_something(rule, text, expected):
    assert verdict(rule, text) in (("meets", "not_applicable") if expected == "passes" else (expected,))


def test_a_condition_on_a_subject_left_to_another_document_is_unsure():
    rule = "standard: {none: [{clause: subprocessors}]}"
    assert finding_of(rule, NOTHING, left_to={"subprocessors": "Data Protection Addendum"}).verdict == "unsure"


@pytest.mark.parametrize("rule", [GREATER, LESSER, FOR_A_BREACH, EITHER, BOTH, NEITHER, IF_DATA, IF_RENEWS])
def test_a_spreadsheet_keeps_the_position(rule):
    playbook = library_with(rule).playbook("team")
    assert Library.starters().including("team.xlsx", write_sheet(playbook)).playbook("team").rules == playbook.rules


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("standard: {at_most: 30 days}", "clause is missing"),
        ("standard: {any: [{clause: insurnace}]}", 'Did you mean "insurance"'),
        ("standard: {any: [{clause: insurance, at_least: 30 days}]}", "can't be compared with insurance"),
        ("clause: insurance, standard: {claim: indemnity, at_least: $1m}", "claim is for a cap on liability"),
        ("clause: liability_cap, standard: {at_least: the greater of $1m and lots}", '"lots" is not one figure'),
        ("standard: {all: [{clause: insurance}], none: [{clause: insurance}]}", "both all and none"),
    ],
)
def test_a_mistake_in_a_condition_is_named(rule, message):
    with pytest.raises(BrokenPlaybook, match=message):
        library_with(rule)


def test_a_standard_over_two_clause_types_names_both():
    rule = "clause: warranties, standard: {any: [{binds: them}, {clause: insurance, binds: them}]}"
    assert finding_of(rule, "Nothing is agreed.").standard.startswith("any of: (1) a warranty binding them; (2) ")


def test_a_fallback_on_another_clause_is_told_apart_from_the_standard():
    notice = "{any: [{clause: renewal_notice, at_most: 30 days}, {clause: renewal_notice, absent: true}]}"
    finding = finding_of(f"clause: auto_renewal, standard: absent, fallbacks: [{notice}]", "«auto_renewal|It renews.»")
    assert "outside our standard (no automatic renewal)" in finding.reason
    standard = finding_of(f"standard: {notice}", NOTHING).standard
    assert standard == "notice period for stopping renewal: at most 30 days, if there is one"
