"""An unsure finding's reason begins with its leaning, once, whoever cast the doubt."""

from firstread.domain.reviews.finding import Finding, Verdict
from firstread.judging.verdict import ACCEPTED


def doubted(finding: Finding, likelier: Verdict, reason: str) -> Finding:
    return finding.but(verdict="unsure", leaning=likelier, reason=_opening(likelier) + reason)


def bare_reason(finding: Finding) -> str:
    """Less the leaning."""
    return finding.reason.removeprefix(_opening(finding.leaning)) if finding.leaning else finding.reason


def _opening(verdict: Verdict) -> str:
    return "Probably acceptable. " if verdict in ACCEPTED else "Probably a point to raise. "
