import pytest

from firstread.domain.reviews.finding import Choice
from firstread.drafting.findings import findings
from firstread.review.choices import apply
from tests.support.verdicts import case_of, renewal

NOTICE = "clause: renewal_notice, standard: {at_most: 30 days}, fallbacks: [{at_most: 60 days}]"


@pytest.mark.parametrize(("days", "verdict"), [("20", "meets"), ("50", "fallback"), ("80", "violates")])
def test_the_reviewers_wording_is_read_and_scored_again(days, verdict):
    case = case_of(NOTICE, renewal("90 days"))
    (finding,) = findings(case)
    wording = finding.edits[0].old.replace("90", days)
    reworded = apply(case, finding, Choice(rule="rule", action="reword", wording=wording))
    assert (reworded.edits[0].new, reworded.verdict_if_edited) == (wording, verdict)
