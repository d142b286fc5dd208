"""An unsure finding's reason begins with its leaning, once, whoever cast the doubt."""

from firstread.domain.reviews.finding import Finding, Verdict
from firstread.judging.certainty import leaning


def doubted(finding: Finding, likelier: Verdict, reason: str) -> Finding:
    return finding.but(verdict="unsure", leaning=likelier, reason=f"{leaning(likelier)} {reason}")


def grounds(finding: Finding) -> str:
    """Its reason, less the leaning."""
    return finding.reason.removeprefix(f"{leaning(finding.leaning)} ") if finding.leaning else finding.reason
