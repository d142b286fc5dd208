"""Positions in prose, and a language model's word on them."""

import pytest

from firstread.drafting.findings import findings
from firstread.review.llm.verdicts import judged, worth_asking
from tests.support.verdicts import case_of, finding_of, renewal

STATEMENT = "They tell us of a security incident"
PROSE = f"clause: data_protection, standard: {{says: {STATEMENT}.}}"
BARRED = "clause: renewal_notice, standard: {at_most: 30 days}, unacceptable: [{says: Notice must be by post.}]"

SAYS = "«prose|Vendor shall tell Customer of any security incident.»"
CONTRADICTS = "«prose denied|Vendor need not report incidents.»"
SECURES = "«Vendor shall keep Customer Data secure.»"


@pytest.mark.parametrize(
    ("text", "verdict", "verb", "quoted"),
    [
        (SAYS, "meets", "says", "shall tell"),
        (f"{SECURES} {SAYS}", "meets", "says", "shall tell"),
        (CONTRADICTS, "violates", "contradicts", "need not"),
        (f"{SECURES} {SAYS} {CONTRADICTS}", "violates", "contradicts", "need not"),
        (SECURES, "violates", "doesn't say", "secure"),
    ],
)
def test_a_contract_says_a_statement_contradicts_it_or_is_silent(text, verdict, verb, quoted):
    finding = finding_of(PROSE, text)
    assert (finding.verdict, finding.reason) == (verdict, f"The contract {verb}: “{STATEMENT}”.")
    assert quoted in finding.quotes[0].text


@pytest.mark.parametrize(
    ("rule", "text", "verdict"),
    [
        (PROSE, "Nothing else is agreed.", "missing"),
        (PROSE + ", optional: true", "Nothing else is agreed.", "not_applicable"),
        (PROSE + ", optional: true", CONTRADICTS, "violates"),
        (BARRED, renewal("30 days"), "meets"),
        (BARRED, renewal("30 days") + " «prose|Notices go by post only.»", "violates"),
        ("clause: renewal_notice, standard: {at_most: 30 days, says: By email.}", renewal("30 days"), "violates"),
    ],
)
def test_prose_takes_its_place_among_the_other_conditions(rule, text, verdict):
    assert finding_of(rule, text).verdict == verdict


def test_a_doubtful_statement_asks_for_its_passage_to_be_checked():
    finding = finding_of(PROSE, "7. Incidents. «prose 0.6|Vendor keeps Customer informed.»")
    assert (finding.verdict, finding.leaning) == ("unsure", "meets")
    assert finding.reason.endswith("Check whether §7 comes to that.")


@pytest.mark.parametrize(
    ("met", "verdict"),
    [("standard", "meets"), ("none", "violates"), ("absent", "missing"), ("unsure", "unsure"), ("best", "unsure")],
)
def test_a_model_names_the_position_and_the_playbook_gives_the_verdict(met, verdict):
    case = case_of(PROSE, SECURES)
    (finding,) = findings(case)
    result = judged(case, finding, met, "Two days.", finding.quotes)
    assert (result.verdict, result.risk) == (verdict, "high")


def test_a_models_word_needs_a_quote_and_yields_to_a_figure():
    case = case_of("clause: renewal_notice, standard: {at_most: 30 days, says: By email.}", renewal("90 days"))
    (finding,) = findings(case)
    assert judged(case, finding, "standard", "Fine.", ()).verdict == "unsure"
    assert judged(case, finding, "standard", "Fine.", finding.quotes).verdict == "unsure"


@pytest.mark.parametrize(
    ("rule", "text", "options"),
    [
        ("clause: non_compete, binds: us, standard: absent", "«customer|Customer may not compete.»", {"names": ()}),
        ("clause: renewal_notice, standard: {at_most: 30 days}", renewal("[___] days"), {}),
    ],
    ids=["our side", "a blank"],
)
def test_a_model_is_not_asked_what_only_a_person_knows(rule, text, options):
    case = case_of(rule, text, **options)
    (finding,) = findings(case)
    assert not worth_asking(case, finding)
    assert judged(case, finding, "standard", "Fine.", finding.quotes).verdict == "unsure"
