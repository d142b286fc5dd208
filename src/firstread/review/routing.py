"""Who must see a contract. Plain rules on plain facts: no model has a say here."""

from collections.abc import Sequence

from firstread.domain.reviews.finding import RISKS
from firstread.domain.reviews.report import Report


def needs_deep_review(report: Report, *, judged_by_model: bool) -> bool:
    """What a model has judged gets a second look even if it passed."""
    return judged_by_model or report.risk == "high" or any(each.verdict == "missing" for each in report.findings)


def may_clear(report: Report, *, clearing_allowed: bool, spot_checked: bool) -> bool:
    """Nobody will read it, so there must be nothing to read: no breach, doubt, real concern, warning or last draft."""
    concerns = [each for each in report.concerns if each.risk != "low"]
    nothing_to_read = not (report.raised or concerns or report.warnings or report.not_supplied or report.comparison)
    return clearing_allowed and not spot_checked and bool(report.findings) and nothing_to_read


def may_record(report: Report, *, exceptions: Sequence[str], wholly_read: bool) -> bool:
    """A signed contract goes straight to the register, unless it raises a rule that the team has named, or a risk
    at or above a level that it has named."""
    return wholly_read and all(
        {finding.rule.lower(), *RISKS[RISKS.index(finding.risk) :]}.isdisjoint(exceptions) for finding in report.raised
    )


def is_spot_checked(content_hash: str, share: float) -> bool:
    """Drawn by the file's hash, so that a repeated step draws the same."""
    return int(content_hash[:8], 16) < share * 16**8
