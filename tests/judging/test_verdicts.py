import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstread.documents.read import read_deal
from firstread.domain.clause import Clause
from firstread.domain.document import File
from firstread.judging.assess import assess, judged, unexamined, worth_asking
from firstread.judging.related import deepen
from firstread.readers.values.values import with_values
from tests.support.verdicts import OPENING, case_of, finding_of, renewal

NOTICE = "clause: renewal_notice, standard: {at_most: 30 days}, fallbacks: [{at_most: 60 days}]"
NON_COMPETE = "clause: non_compete, binds: us, standard: {absent: true}"
CAP = "clause: liability_cap, favours: them, standard: {at_least: [12 months of fees, $1m]}"
LAW = "clause: governing_law, standard: {one_of: [New York, Delaware]}"
PROSE = "clause: data_protection, standard: {says: They tell us of a security incident within 48 hours.}"

ON_US = "«Customer shall not compete with Vendor during the Term.»"
ON_THEM = "«Vendor shall not compete with Customer during the Term.»"
ON_BOTH = "«Neither party shall compete with the other during the Term.»"
MUTUAL_CAP = "«Neither party's total liability shall exceed $1,000,000.»"
INCIDENT = "«Vendor shall tell Customer of a security incident within two days.»"


def law(place):
    return f"«This Agreement is governed by the laws of {place}.»"


def cap(limit):
    return f"«Vendor's total liability shall not exceed {limit}.»"


@pytest.mark.parametrize(
    ("rule", "text", "verdict"),
    [
        (NOTICE, renewal("one month"), "meets"),
        (NOTICE, renewal("forty-five days"), "fallback"),
        (NOTICE, renewal("ninety (90) days"), "violates"),
        (NOTICE, "Nothing else is agreed.", "missing"),
        (NOTICE + ", optional: true", "Nothing else is agreed.", "not_applicable"),
        (NOTICE + ", unacceptable: [{at_most: 5 days}]", renewal("2 days"), "violates"),
        ("clause: renewal_notice, standard: {at_most: 1 year}", renewal("365 days"), "meets"),
        (NOTICE, "«It renews unless Vendor gives 30 days' notice.»", "unsure"),
        (NOTICE, "«It renews unless Customer gives 30 days' notice.»", "meets"),
        (NOTICE, "«Vendor may stop renewal on 30 days' notice, and Customer may on 90 days' notice.»", "violates"),
        (NOTICE, "«It renews unless a party gives notice within 30 days after the start of the term.»", "unsure"),
        (CAP, cap("$2,000,000") + "\n\nDespite anything else, the only remedy for any claim is a credit.", "unsure"),
        (LAW, law("the State of Delaware"), "meets"),
        (LAW, law("Japan"), "violates"),
        (LAW, law("the United States"), "unsure"),
        ("clause: governing_law, standard: {none_of: [India]}", law("Karnataka"), "violates"),
        (NON_COMPETE, ON_US, "violates"),
        (NON_COMPETE, ON_THEM, "meets"),
        (NON_COMPETE, ON_BOTH, "violates"),
        (NON_COMPETE, "«Customer shall not use the Service to develop a competing product.»", "meets"),
        ("clause: non_compete, standard: {absent: true, binds: us}", ON_THEM, "meets"),
        ("clause: non_compete, standard: {absent: true, binds: us}", ON_US, "violates"),
        ("clause: non_compete, standard: {mutual: true}", ON_BOTH, "meets"),
        ("clause: non_compete, standard: {mutual: true}", ON_US, "violates"),
        ("clause: non_compete, binds: us, standard: {at_most: 1 year}", ON_THEM, "not_applicable"),
        ("clause: non_compete, binds: them, standard: present", ON_US, "missing"),
        ("clause: ai_training, standard: denied", "Nothing else is agreed.", "missing"),
        (CAP, cap("$2,000,000"), "meets"),
        (CAP, cap("the fees paid in the three months before the claim"), "violates"),
        (CAP, cap("the greater of $50,000 and the fees paid in the 12 months before the claim"), "meets"),
        (CAP, cap("the lesser of $50,000 and the fees paid in the 12 months before the claim"), "violates"),
        (CAP, cap("EUR 2,000,000"), "unsure"),
        (CAP, cap("$10,000") + " «Customer's total liability shall not exceed $5,000,000.»", "violates"),
    ],
)
def test_a_clause_gets_the_verdict_of_the_position_that_it_takes(rule, text, verdict):
    assert finding_of(rule, text).verdict == verdict


@settings(max_examples=30)
@given(st.integers(1, 400))
def test_the_verdict_follows_the_figure(days):
    expected = "meets" if days <= 30 else ("fallback" if days <= 60 else "violates")
    assert finding_of(NOTICE, renewal(f"{days} days")).verdict == expected


def test_the_reason_is_one_plain_line():
    finding = finding_of(NOTICE, renewal("ninety (90) days"))
    assert finding.reason == "Stopping renewal takes notice of 90 days; our standard is at most 30 days."
    assert (finding.value, finding.standard) == ("P90D", "at most 30 days")


def test_a_strict_deal_allows_no_fallback():
    finding = finding_of(NOTICE, renewal("45 days"), strictness="strict")
    assert (finding.verdict, finding.fallbacks) == ("violates", ())


def test_a_waiver_of_indirect_damages_is_not_a_cap():
    text = "«Neither party shall be liable for any indirect or consequential damages.»"
    assert finding_of("clause: liability_cap, standard: present", text).verdict == "missing"


@pytest.mark.parametrize(
    ("rule", "text", "options", "why"),
    [
        (NOTICE, renewal("30 days"), {"unsure": True}, "not certain"),
        (NON_COMPETE, "Nothing else is agreed.", {"unsure": True}, "come close"),
        (NON_COMPETE, ON_THEM, {"unsure": True}, "not certain"),
        (NOTICE, renewal("30 days"), {"unread": ("Page 2 is a scan.",)}, "could not be read"),
        (NON_COMPETE, "Nothing else is agreed.", {"unread": ("Page 2 is a scan.",)}, "could not be read"),
        (NON_COMPETE, ON_THEM, {"names": ()}, "which party we are"),
        (NON_COMPETE, ON_THEM + " Customer accepts the same restriction.", {}, "beside it"),
        ("clause: non_compete, standard: mutual", ON_US, {"unread": ("Page 2 is a scan.",)}, "could not be read"),
        (NOTICE, renewal("[___] days"), {}, "not filled in"),
        ("clause: governing_law, standard: present", law("[State]"), {}, "not filled in"),
        (NOTICE, renewal("30 days") + "\n\n" + renewal("90 days"), {}, "which wording applies"),
        (PROSE, INCIDENT, {}, "in prose"),
        (PROSE, "Nothing else is agreed.", {}, "in prose"),
        (NOTICE + ", unacceptable: [{says: Notice must be by post.}]", renewal("30 days"), {}, "in prose"),
        (NOTICE + ", when: {paper: theirs}", renewal("30 days"), {}, "whose paper"),
        (
            NON_COMPETE,
            "The Vendor Standard Terms at https://example.com/terms are incorporated into this Agreement by reference.",
            {},
            "not supplied",
        ),
        (
            CAP,
            f"1. Cap. {cap('$2,000,000')}\n\n2. Data. Notwithstanding Section 1, Vendor is not liable for lost data.",
            {},
            "may override",
        ),
        (
            NOTICE,
            renewal("30 days") + " However, Customer may give no such notice in the first five years.",
            {},
            "may override",
        ),
        (
            "clause: liability_cap, standard: mutual",
            f"1. Cap. {MUTUAL_CAP}\n\n2. Exception. Section 1 does not apply to Customer.",
            {},
            "may override",
        ),
        (
            "clause: liability_cap, standard: {at_most: $1m}",
            f"1. Cap. {MUTUAL_CAP}\n\n2. Exception. Section 1 does not apply to any loss of data.",
            {},
            "may override",
        ),
        (
            "clause: ai_training, standard: absent",
            "«Vendor shall not use Customer Data to train any model, except the models that Vendor sells.»",
            {"status": "denied"},
            "with an exception",
        ),
    ],
)
def test_doubt_is_never_an_all_clear(rule, text, options, why):
    finding = finding_of(rule, text, **options)
    assert (finding.verdict, finding.edits) == ("unsure", ())
    assert why in finding.reason


@pytest.mark.parametrize("rule", [CAP, "clause: liability_cap, standard: mutual"])
def test_a_customary_exception_is_shown_and_the_verdict_stands(rule):
    finding = finding_of(rule, f"1. Cap. {MUTUAL_CAP}\n\n2. Exception. Section 1 does not apply to a party's fraud.")
    assert (finding.verdict, [each.quote.section for each in finding.related]) == ("meets", ["2"])


def test_an_amendment_alone_shows_nothing_to_be_missing():
    finding = finding_of(LAW, "1. The fees are doubled.", opening="Second Amendment to Supply Agreement\n\n")
    assert finding.verdict == "unsure"
    assert "the agreement that this amends, which was not supplied" in finding.reason


def test_a_missing_document_leaves_rules_on_other_subjects_sure():
    text = "The Data Processing Addendum at https://example.com/dpa is incorporated into this Agreement by reference."
    assert finding_of("clause: breach_notice, standard: {at_most: 72 hours}", text).verdict == "unsure"
    assert finding_of(NON_COMPETE, text).verdict == "meets"


def test_an_unread_page_does_not_hide_a_breach_that_was_read():
    assert finding_of(NOTICE, renewal("90 days"), unread=("Page 2 is a scan.",)).verdict == "violates"


def test_what_does_not_turn_on_our_side_is_judged_without_it():
    assert finding_of(NON_COMPETE, ON_BOTH, names=()).verdict == "violates"
    assert finding_of(NOTICE, renewal("90 days"), names=()).verdict == "violates"


@pytest.mark.parametrize(("side", "verdict"), [("client", "violates"), ("supplier", "meets")])
def test_our_side_identifies_us_by_role(side, verdict):
    assert finding_of(NON_COMPETE, ON_US, names=(), side=side).verdict == verdict


@pytest.mark.parametrize(
    ("when", "context", "verdict"),
    [
        ("{side: customer}", {}, "violates"),
        ("{side: vendor}", {}, "not_applicable"),
        ("{side: vendor}", {"names": ()}, "unsure"),
        ("{paper: theirs}", {"paper": "ours"}, "not_applicable"),
        ("{value: {at_least: $1m}}", {"value": 2_000_000}, "violates"),
        ("{value: {at_least: 100000}}", {"value": 5000}, "not_applicable"),
        ("{governing_law: India}", {}, "violates"),
        ("{governing_law: Japan, paper: theirs}", {}, "not_applicable"),
    ],
)
def test_a_rule_applies_only_to_the_deals_that_it_names(when, context, verdict):
    governing = "This Agreement is governed by the laws of Maharashtra."
    text = f"{renewal('90 days')}\n\n{governing}"
    assert (
        finding_of(f"{NOTICE}, when: {when}", text, others={"governing_law": governing}, **context).verdict == verdict
    )


def test_a_clause_type_that_was_never_looked_for_is_unsure():
    assert assess(replace(case_of(NON_COMPETE, ON_THEM), clauses=()))[0].verdict == "unsure"


def test_a_provisional_review_may_not_clear():
    def may_clear(**options):
        case = case_of(LAW, law("Delaware"), **options)
        return replace(case, playbook=case.playbook.but(may_clear=True)).may_clear

    assert may_clear()
    assert not case_of(LAW, law("Delaware")).may_clear
    assert not may_clear(names=("Someone Else Ltd",))
    assert not may_clear(instructions="Check the insurance with care.")


def test_the_file_that_the_deal_ranks_first_gives_the_figure():
    ranking = "If this Order Form conflicts with the Agreement, this Order Form prevails."
    order = f"Order Form\n\n{renewal('90 days')}\n\n{ranking}"
    texts = {"main.txt": f"Master Services Agreement\n\n{OPENING}{renewal('30 days')}", "order.txt": order}
    document = read_deal([File(name=name, data=re.sub("[«»]", "", text).encode()) for name, text in texts.items()])
    quotes = tuple(document.quote(*found.span()) for found in re.finditer(r"This Agreement renews.*", document.text))
    clauses = with_values(document, [Clause(type="renewal_notice", status="found", quotes=quotes)])
    (finding,) = assess(replace(case_of(NOTICE, "Nothing."), document=document, clauses=clauses))
    assert (finding.verdict, finding.value) == ("violates", "P90D")
    assert finding.edits[0].start >= document.parts[1].start


def test_deep_review_shows_the_conflicting_clause():
    case = case_of(NOTICE, f"1. Renewal. {renewal('30 days')}\n\n2. Notices. {renewal('90 days')}")
    (conflict,) = (each for each in deepen(case, assess(case)[0]).related if each.kind == "conflict")
    assert conflict.quote.section == "2"


def test_sections_that_no_rule_examined_are_listed():
    publicity = (
        "Vendor may name Customer in its advertising, and may show Customer's logo on its website and elsewhere."
    )
    case = case_of(LAW, f"1. Publicity. {publicity}\n\n2. Law. {law('Delaware')}")
    assert unexamined(case, assess(case)) == ("1 Publicity",)


@pytest.mark.parametrize(
    ("met", "verdict"),
    [("standard", "meets"), ("none", "violates"), ("absent", "missing"), ("unsure", "unsure"), ("best", "unsure")],
)
def test_a_model_names_the_position_and_the_playbook_gives_the_verdict(met, verdict):
    case = case_of(PROSE, INCIDENT)
    (finding,) = assess(case)
    assert worth_asking(case, finding)
    result = judged(case, finding, met, "Two days.", finding.quotes)
    assert (result.verdict, result.risk) == (verdict, "high")


def test_a_models_word_needs_a_quote_and_yields_to_a_figure():
    case = case_of("clause: renewal_notice, standard: {at_most: 30 days, says: By email.}", renewal("90 days"))
    (finding,) = assess(case)
    assert judged(case, finding, "standard", "Fine.", ()).verdict == "unsure"
    assert judged(case, finding, "standard", "Fine.", finding.quotes).verdict == "unsure"


def test_a_model_is_not_asked_what_only_a_person_knows():
    for case in (case_of(NON_COMPETE, ON_US, names=()), case_of(NOTICE, renewal("[___] days"))):
        (finding,) = assess(case)
        assert not worth_asking(case, finding)
        assert judged(case, finding, "standard", "Fine.", finding.quotes).verdict == "unsure"


def test_a_finding_leads_with_the_sentence_that_states_its_figure():
    text = "«Vendor shall give credits for downtime.» «The service shall be available 99.5% of the time.»"
    assert "99.5%" in finding_of("clause: service_levels, standard: {at_least: 99.9%}", text).quotes[0].text
