"""An edit that a rule calls for, but that would leave us worse off in this contract."""

import pytest

from firstread.domain.deal import DealContext
from firstread.drafting.findings import findings
from firstread.drafting.vetting import vetted
from firstread.playbook.library import Library
from firstread.readers.local.reader import LocalReader
from firstread.review.trials import context_for
from tests.support.verdicts import OPENING, US, finding_of

WE_RECEIVE = "«customer confidentiality|Customer shall keep the information secret.»"
WE_DISCLOSE = "«provider confidentiality|Vendor shall keep the information secret.»"
MUTUAL = f"{WE_RECEIVE} {WE_DISCLOSE}"
TALKS = "«provider 0.7 confidentiality|Vendor shall not mention the talks.»"


@pytest.mark.parametrize(
    ("clause", "against_us", "for_us"),
    [
        ("nda_no_license", f"{WE_RECEIVE} {TALKS}", WE_DISCLOSE),
        ("nda_limited_use", WE_RECEIVE, WE_DISCLOSE),
        ("nda_return_or_destroy", WE_RECEIVE, WE_DISCLOSE),
        ("nda_independent_development", WE_DISCLOSE, WE_RECEIVE),
    ],
)
def test_a_one_way_nda_gets_no_clause_that_only_the_other_side_gains_by(clause, against_us, for_us):
    rule = f"clause: {clause}, standard: present, wording: So it is agreed."
    finding = finding_of(rule, against_us)
    assert (finding.verdict, finding.edits) == ("missing", ())
    assert [finding_of(rule, text).edits[0].kind for text in (for_us, MUTUAL)] == ["insert", "insert"]


def test_a_freedom_that_only_we_have_is_not_struck():
    rule, residuals = "clause: residuals, standard: absent", "«provider|What is remembered may be used.»"
    assert finding_of(rule, f"{WE_RECEIVE} {residuals}").edits == ()
    assert finding_of(rule, f"{MUTUAL} {residuals}").edits


def test_employment_for_a_fixed_term_is_not_made_at_will():
    rule = "clause: at_will, standard: present, wording: The employment is at will."
    assert finding_of(rule, "«expiration_date|The employment shall last three years.»").edits == ()
    assert finding_of(rule, "The salary is paid monthly.").edits[0].kind == "insert"


@pytest.mark.parametrize("rule", ["termination-for-cause", "termination-for-convenience"])
def test_a_new_right_to_terminate_narrows_none_that_we_have(rule):
    text = (
        f"{OPENING}1. Termination. Vendor may terminate your account and your access to the service at any time, "
        "for any reason.\n\n2. General. Notices shall be in writing.\n"
    )
    ctx = context_for(Library.starters(), text, DealContext(playbook="general", names=(US,)))
    finding = next(each for each in vetted(ctx, findings(ctx), LocalReader()) if each.rule == rule)
    assert finding.edits[0].new.startswith("In addition to any other right to terminate, Customer may terminate")
