"""How the team decided before: beside a finding, and as a report on the playbook."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import islice

from firstread.domain.finding import Choice, Finding, Verdict
from firstread.domain.model import Model, Stored
from firstread.domain.ports import Home
from firstread.domain.report import Report
from firstread.domain.review import Review, Taken
from firstread.workflow.records import Records

RECENT = 300  # decided reviews looked at for one page
SIMILAR = 70  # of 100
SHOWN = 3
WORDING_LENGTH = 600


class Precedent(Model):
    review: str
    file: str
    decision: Taken
    by: str
    at: datetime
    rule: str
    title: str
    clause: str
    verdict: Verdict
    value: str | None
    wording: str  # the contract's
    choice: Choice | None

    @property
    def is_override(self) -> bool:
        """The reviewer did not take the playbook's line."""
        return self.choice is not None and self.choice.action != "accept"


class Decided(Stored):
    precedents: tuple[Precedent, ...]


class Overrides(Model):
    rule: str
    title: str
    raised: int
    overridden: int
    how: dict[str, int]


def add(home: Home, review: Review, report: Report) -> None:
    decision = review.decisions[-1]
    precedents = tuple(
        Precedent(
            review=review.id,
            file=review.file,
            decision=decision.action,
            by=decision.by,
            at=decision.at,
            rule=finding.rule,
            title=finding.title,
            clause=finding.clause,
            verdict=finding.verdict,
            value=finding.value,
            wording=_wording(finding),
            choice=finding.choice,
        )
        for finding in report.findings
        if finding.is_concern or finding.choice or finding.verdict == "fallback"
    )
    records(home, review.team).put(review.id, Decided(precedents=precedents))


def for_findings(home: Home, review: Review, findings: Sequence[Finding]) -> dict[str, list[Precedent]]:
    """By rule, the most alike first."""
    from rapidfuzz import fuzz, utils

    by_clause: dict[str, list[Precedent]] = {}
    for past in _all(home, review.team, RECENT):
        if past.review != review.id and past.wording:
            by_clause.setdefault(past.clause, []).append(past)

    def alike(finding: Finding) -> list[Precedent]:
        wording = _wording(finding)
        scored = [
            (fuzz.token_sort_ratio(wording, p.wording, processor=utils.default_process), p)
            for p in by_clause.get(finding.clause, ())
        ]
        return [past for score, past in sorted(scored, key=lambda pair: -pair[0])[:SHOWN] if score >= SIMILAR]

    return {finding.rule: similar for finding in findings if finding.quotes and (similar := alike(finding))}


def overrides(home: Home, team: str) -> list[Overrides]:
    """The rules most often overridden first."""
    raised: Counter[tuple[str, str]] = Counter()
    how: dict[tuple[str, str], Counter[str]] = {}
    for past in _all(home, team):
        raised[past.rule, past.title] += 1
        if past.is_override and past.choice:
            how.setdefault((past.rule, past.title), Counter())[past.choice.action] += 1
    report = (
        Overrides(rule=rule, title=title, raised=raised[rule, title], overridden=actions.total(), how=dict(actions))
        for (rule, title), actions in how.items()
    )
    return sorted(report, key=lambda each: (-each.overridden, each.raised))


def records(home: Home, team: str) -> Records[Decided]:
    return Records(home.table, f"precedents#{team}", Decided)


def _all(home: Home, team: str, limit: int | None = None) -> Iterator[Precedent]:
    return (past for decided in islice(records(home, team).all(reverse=True), limit) for past in decided.precedents)


def _wording(finding: Finding) -> str:
    return finding.quotes[0].text[:WORDING_LENGTH] if finding.quotes else ""
