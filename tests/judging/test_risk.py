from hypothesis import given
from hypothesis import strategies as st

from firstread.domain.reviews.finding import RISKS, VERDICTS, Finding, worst_first
from firstread.domain.reviews.report import Report
from firstread.review.routing import may_clear, may_record


def finding(verdict, risk="high", leaning=None, rule="rule"):
    return Finding(rule=rule, title="", clause="other", verdict=verdict, risk=risk, leaning=leaning, reason="")


def report(*findings, value=None):
    return Report(findings=findings, value=value)


def test_a_doubt_sets_the_risk_only_if_it_leans_to_a_breach():
    assert report(finding("unsure", leaning="violates")).risk == "high"
    assert report(finding("unsure", leaning="meets"), finding("missing", "medium")).risk == "medium"


def test_any_doubt_still_stops_a_clearing_and_raises_an_exception():
    doubtful = report(finding("unsure", leaning="meets"))
    assert not may_clear(doubtful, clearing_allowed=True, spot_checked=False)
    assert not may_record(doubtful, exceptions=["high"], wholly_read=True)


def test_the_score_rises_with_what_is_wrong_how_surely_and_the_value():
    ordered = [
        report(finding("meets")),
        report(finding("unsure", leaning="meets")),
        report(finding("unsure", leaning="violates")),
        report(finding("violates")),
        report(finding("violates"), value=5e6),
    ]
    scores = [each.score for each in ordered]
    assert scores == sorted(set(scores))
    assert (scores[0], Report().score) == (0, None)


@given(
    st.lists(st.builds(finding, st.sampled_from(VERDICTS), st.sampled_from(RISKS)), min_size=1),
    st.none() | st.floats(0, 1e12),
)
def test_another_breach_never_lowers_the_score(findings, value):
    assert 0 <= report(*findings, value=value).score <= report(*findings, finding("missing"), value=value).score <= 100


def test_a_doubt_that_leans_our_way_comes_after_every_breach():
    doubt = finding("unsure", "high", "meets", "doubt")
    assert worst_first([doubt, finding("violates", "low")])[-1] == doubt
