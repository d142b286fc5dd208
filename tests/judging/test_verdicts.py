"""Facts that are sure, against positions."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.verdicts import finding_of, renewal

NOTICE = "clause: renewal_notice, standard: {at_most: 30 days}, fallbacks: [{at_most: 60 days}]"
NON_COMPETE = "clause: non_compete, binds: us, standard: {absent: true}"
CAP = "clause: liability_cap, favours: them, standard: {at_least: [12 months of fees, $1m]}"
LAW = "clause: governing_law, standard: {one_of: [New York, Delaware]}"

NOTHING = "Nothing else is agreed."
ON_US = "«customer|Customer shall not compete with Vendor during the Term.»"
ON_THEM = "«provider|Vendor shall not compete with Customer during the Term.»"
ON_BOTH = "«Neither party shall compete with the other during the Term.»"
NO_TRAINING = "«denied customer|Vendor shall not train models on Customer Data.»"


def law(place):
    return f"«This Agreement is governed by the laws of {place}.»"


def cap(limit):
    return f"«customer|Vendor's total liability shall not exceed {limit}.»"


def our_cap(limit):
    return f"«provider|Customer's total liability shall not exceed {limit}.»"


@pytest.mark.parametrize(
    ("rule", "text", "verdict"),
    [
        (NOTICE, renewal("one month"), "meets"),
        (NOTICE, renewal("forty-five days"), "fallback"),
        (NOTICE, renewal("ninety (90) days"), "violates"),
        (NOTICE, NOTHING, "missing"),
        (NOTICE + ", optional: true", NOTHING, "not_applicable"),
        (NOTICE + ", unacceptable: [{at_most: 5 days}]", renewal("2 days"), "violates"),
        (LAW, law("the State of Delaware"), "meets"),
        (LAW, law("Japan"), "violates"),
        ("clause: governing_law, standard: {none_of: [India]}", law("Karnataka"), "violates"),
        ("clause: ai_training, standard: denied", NOTHING, "missing"),
        ("clause: ai_training, standard: denied", NO_TRAINING, "meets"),
        ("clause: ai_training, standard: absent", NO_TRAINING, "meets"),
        ("clause: ai_training, standard: denied", "«customer|Vendor may train models on Customer Data.»", "violates"),
        ("clause: indemnity, standard: present", "«denied|Neither party need indemnify the other.»", "violates"),
        (CAP, cap("$2,000,000"), "meets"),
        (CAP, cap("the fees paid in the three months before the claim"), "violates"),
        (CAP, cap("the greater of $50,000 and the fees paid in the 12 months before the claim"), "meets"),
        (CAP, cap("the lesser of $50,000 and the fees paid in the 12 months before the claim"), "violates"),
    ],
)
def test_a_clause_gets_the_verdict_of_the_position_that_it_takes(rule, text, verdict):
    assert finding_of(rule, text).verdict == verdict


@pytest.mark.parametrize(
    ("rule", "text", "verdict"),
    [
        (NON_COMPETE, ON_US, "violates"),
        (NON_COMPETE, ON_THEM, "meets"),
        (NON_COMPETE, ON_BOTH, "violates"),
        ("clause: non_compete, standard: {absent: true, binds: us}", ON_THEM, "meets"),
        ("clause: non_compete, standard: {absent: true, binds: us}", ON_US, "violates"),
        ("clause: non_compete, standard: mutual", ON_BOTH, "meets"),
        ("clause: non_compete, standard: mutual", f"{ON_US} {ON_THEM}", "meets"),
        ("clause: non_compete, standard: mutual", ON_US, "violates"),
        ("clause: non_compete, binds: us, standard: {at_most: 1 year}", ON_THEM, "not_applicable"),
        ("clause: non_compete, binds: them, standard: present", ON_US, "missing"),
        ("clause: liability_cap, standard: {favours: us}", cap("$10,000"), "violates"),
        ("clause: liability_cap, standard: {favours: us}", our_cap("$10,000"), "meets"),
        ("clause: breach_notice, standard: present", "«customer|Customer shall report any incident.»", "missing"),
        ("clause: breach_notice, standard: present", "«provider|Vendor shall report any incident.»", "meets"),
        (CAP, f"{cap('$10,000')} {our_cap('$5,000,000')}", "violates"),
        (CAP, f"{cap('$5,000,000')} {our_cap('$10,000')}", "meets"),
        (NOTICE, "«customer|Customer may stop it on 30 days' notice.» «provider|Vendor needs 90 days.»", "meets"),
        (NOTICE, "«provider|Vendor may stop it on 30 days' notice.» «customer|Customer needs 90 days.»", "violates"),
    ],
)
def test_a_clause_is_judged_by_whom_it_binds(rule, text, verdict):
    assert finding_of(rule, text).verdict == verdict


def test_caps_that_differ_by_side_are_not_mutual():
    rule = "clause: liability_cap, standard: mutual"
    assert finding_of(rule, f"{cap('$50,000')} {our_cap('$50,000')}").verdict == "meets"
    assert finding_of(rule, f"{cap('$100')} {our_cap('$5,000,000')}").verdict == "violates"


@settings(max_examples=30)
@given(st.integers(1, 400))
def test_the_verdict_follows_the_figure(days):
    expected = "meets" if days <= 30 else ("fallback" if days <= 60 else "violates")
    assert finding_of(NOTICE, renewal(f"{days} days")).verdict == expected


@pytest.mark.parametrize("periods", [("30 days", "90 days"), ("90 days", "30 days")])
def test_of_several_figures_the_worst_decides_and_is_quoted_first(periods):
    finding = finding_of(NOTICE, "\n\n".join(map(renewal, periods)))
    assert (finding.verdict, finding.value) == ("violates", "P90D")
    assert "90 days" in finding.quotes[0].text


@pytest.mark.parametrize(
    ("bound", "period", "verdict"),
    [
        ("at_most", "365 days", "meets"),
        ("at_most", "52 weeks", "meets"),
        ("at_least", "52 weeks", "meets"),
        ("at_least", "12 months", "meets"),
        ("at_most", "53 weeks", "violates"),
        ("at_least", "51 weeks", "violates"),
    ],
)
def test_a_year_is_a_year_in_any_unit(bound, period, verdict):
    assert finding_of(f"clause: renewal_notice, standard: {{{bound}: 1 year}}", renewal(period)).verdict == verdict


@pytest.mark.parametrize(
    ("amount", "verdict"),
    [("EUR 100", "violates"), ("£20,000,000", "meets"), ("EUR 2,000,000", "unsure"), ("INR 20,000,000", "unsure")],
)
def test_a_sum_in_another_currency_is_judged_only_where_no_exchange_rate_could_matter(amount, verdict):
    assert finding_of(CAP, cap(amount)).verdict == verdict


@pytest.mark.parametrize(
    ("rule", "text", "verdict", "why"),
    [
        ("price_increase, standard: {at_most: 5%}", "Vendor may raise its fees.", "violates", "no stated limit"),
        ("suspension, standard: {at_least: 10 days}", "Vendor may suspend access.", "violates", "no stated period"),
        ("renewal_notice, standard: {at_most: 30 days}", "Notice stops a renewal.", "meets", "no stated period"),
        ("payment_terms, optional: true, standard: {at_least: 30 days}", "Customer shall pay.", "meets", "no period"),
        ("payment_terms, standard: {at_least: 30 days}", "Customer shall pay.", "unsure", "no figure"),
        ("insurance, standard: {at_least: $1m}", "Vendor shall be insured.", "unsure", "no figure"),
    ],
)
def test_a_clause_with_no_figure_comes_to_what_its_type_leaves_unstated(rule, text, verdict, why):
    finding = finding_of(f"clause: {rule}", f"«{text}»")
    assert finding.verdict == verdict
    assert why in finding.reason


def test_the_reason_is_one_plain_line():
    finding = finding_of(NOTICE, renewal("ninety (90) days"))
    assert finding.reason == "Stopping renewal takes notice of 90 days; our standard is at most 30 days."
    assert (finding.value, finding.standard, finding.leaning) == ("P90D", "at most 30 days", None)


def test_a_strict_deal_allows_no_fallback():
    finding = finding_of(NOTICE, renewal("45 days"), strictness="strict")
    assert (finding.verdict, finding.fallbacks) == ("violates", ())


def test_a_finding_leads_with_the_sentence_that_states_its_figure():
    text = "«Vendor shall give credits for downtime.» «The service shall be available 99.5% of the time.»"
    assert "99.5%" in finding_of("clause: service_levels, standard: {at_least: 99.9%}", text).quotes[0].text


@pytest.mark.parametrize(
    ("when", "context", "verdict"),
    [
        ("{side: customer}", {}, "violates"),
        ("{side: vendor}", {}, "not_applicable"),
        ("{side: vendor}", {"names": ()}, "unsure"),
        ("{paper: theirs}", {"paper": "ours"}, "not_applicable"),
        ("{value: {at_least: $1m}}", {"value": 2_000_000}, "violates"),
        ("{value: {at_least: 100000}}", {"value": 5000}, "not_applicable"),
        ("{contract_type: lease}", {}, "not_applicable"),
        ("{governing_law: India}", {}, "violates"),
        ("{governing_law: Japan, paper: theirs}", {}, "not_applicable"),
    ],
)
def test_a_rule_applies_only_to_the_deals_that_it_names(when, context, verdict):
    text = f"{renewal('90 days')}\n\n«governing_law|This Agreement is governed by the laws of Maharashtra.»"
    assert finding_of(f"{NOTICE}, when: {when}", text, **context).verdict == verdict
