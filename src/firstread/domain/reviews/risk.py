"""How bad a contract is: a level, and a score that orders contracts within and across levels."""

from collections.abc import Iterable
from math import exp, log10

from firstread.domain.reviews.concern import Concern
from firstread.domain.reviews.finding import RISKS, Finding, Risk

AT_STAKE: dict[Risk, float] = {"high": 4.0, "medium": 1.5, "low": 0.5}
LEANS_BROKEN, LEANS_ACCEPTABLE = 0.6, 0.2  # what an unsure finding counts for
IF_MISSING = 0.6  # a protection that is left out is less bad than a term against us
IF_A_CONCERN = 0.7
SCALE = 30.0  # the total that scores 63
USUAL_VALUE = 100_000  # a deal of unknown value counts as this
BY_TENFOLD = 0.25  # ten times the value makes the same faults this much worse


def overall_risk(findings: Iterable[Finding]) -> Risk:
    """That of the worst rule that is broken, or probably is."""
    return min((finding.risk for finding in findings if finding.leans_broken), key=RISKS.index, default="low")


def score(findings: Iterable[Finding], concerns: Iterable[Concern], value: float | None) -> int:
    """From 0, where nothing is wrong, toward 100."""
    total = sum(AT_STAKE[each.risk] * _counts_for(each) for each in findings)
    total += sum(AT_STAKE[each.risk] * each.chance * IF_A_CONCERN for each in concerns if not each.response)
    size = min(max(1 + BY_TENFOLD * log10(max(value, 1) / USUAL_VALUE), 0.4), 2) if value is not None else 1
    return round(100 * (1 - exp(-total * size / SCALE)))


def _counts_for(finding: Finding) -> float:
    if not finding.is_raised:
        return 0
    surely = 1 if finding.verdict != "unsure" else LEANS_BROKEN if finding.leans_broken else LEANS_ACCEPTABLE
    return surely * (IF_MISSING if "missing" in (finding.verdict, finding.leaning) else 1)
