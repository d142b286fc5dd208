"""How the team decided before: beside a finding, and as a report on the playbook."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import islice

from firstread.domain.model import Model, Stored
from firstread.domain.ports import Home
from firstread.domain.reviews.finding import RAISED, Choice, Finding, Risk, Verdict
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.requests import requests
from firstread.domain.reviews.review import Review, Taken
from firstread.workflow import reviews
from firstread.workflow.records import Records
from firstread.workflow.rounds import drafts
from firstread.workflow.viewers import Viewer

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
    read_as: Verdict | None = None  # where the reviewer settled it
    sent: tuple[str, ...] = ()  # the passages as we asked that they read; a deleted one is empty
    standard: str | None = None  # the rule's, and its risk, at the time
    risk: Risk | None = None
    agreed: str | None = None  # as a later draft has it, once they took our edit

    @property
    def is_override(self) -> bool:
        """The reviewer did not take the playbook's line. To settle a doubt, or to find a breach, is no such thing."""
        if self.choice and self.choice.action == "settle":
            return self.read_as in ("violates", "missing") and self.verdict not in RAISED
        return self.choice is not None and self.choice.action in ("reject", "reword", "fallback", "delete")


class Decided(Stored):
    precedents: tuple[Precedent, ...]
    contract: str | None = None  # the review of its first draft, which all its rounds share
    agreed: dict[str, str] = {}  # noqa: RUF012  # by rule, where this draft took our edit


class Overrides(Model):
    rule: str
    title: str
    raised: int
    overridden: int
    how: dict[str, int]


def add(home: Home, review: Review, report: Report) -> None:
    decision = review.decisions[-1]
    sent = requests(report.findings if decision.action == "approve" else ())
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
            standard=finding.standard,
            risk=finding.risk,
            read_as=finding.read_as.verdict if finding.read_as else None,
            sent=tuple(edit.new[:WORDING_LENGTH] for edit in sent.of(finding) if edit.kind != "comment"),
        )
        for finding in report.findings
        if finding.is_raised or finding.choice or finding.verdict == "fallback"
    )
    outcomes = report.comparison.edits if report.comparison else ()
    agreed = {
        each.rule: each.now.text[:WORDING_LENGTH] if each.now else "" for each in outcomes if each.outcome == "taken"
    }
    decided = Decided(precedents=precedents, contract=_contract(home, review), agreed=agreed)
    records(home, review.team).put(review.id, decided)


def for_findings(viewer: Viewer, review: Review, findings: Sequence[Finding]) -> dict[str, list[Precedent]]:
    """By rule, the most alike first."""
    from rapidfuzz import fuzz, utils

    by_rule: dict[tuple[str, str], list[Precedent]] = {}
    for rounds in _by_contract(viewer, RECENT):
        if past := next((each for each in reversed(rounds) if each.review != review.id and each.wording), None):
            by_rule.setdefault((past.rule, past.clause), []).append(past)

    def alike(finding: Finding) -> list[Precedent]:
        wording = _wording(finding)
        scored = [
            (fuzz.token_sort_ratio(wording, p.wording, processor=utils.default_process), p)
            for p in by_rule.get((finding.rule, finding.clause), ())
        ]
        return [past for score, past in sorted(scored, key=lambda pair: -pair[0])[:SHOWN] if score >= SIMILAR]

    return {finding.rule: similar for finding in findings if finding.quotes and (similar := alike(finding))}


def overrides(viewer: Viewer) -> list[Overrides]:
    """The rules most often overridden first. A contract counts once, however many rounds it took."""
    raised: Counter[tuple[str, str]] = Counter()
    how: dict[tuple[str, str], Counter[str]] = {}
    for past in latest(viewer, None):
        raised[past.rule, past.title] += 1
        if past.is_override and past.choice:
            how.setdefault((past.rule, past.title), Counter())[past.choice.action] += 1
    report = (
        Overrides(rule=rule, title=title, raised=raised[rule, title], overridden=actions.total(), how=dict(actions))
        for (rule, title), actions in how.items()
    )
    return sorted(report, key=lambda each: (-each.overridden, each.raised))


def latest(viewer: Viewer, limit: int | None = RECENT) -> Iterator[Precedent]:
    """One for each contract and rule: its last override, or else its last round."""
    for rounds in _by_contract(viewer, limit):
        yield next((each for each in reversed(rounds) if each.is_override), rounds[-1])


def records(home: Home, team: str) -> Records[Decided]:
    return Records(home.table, f"precedents#{team}", Decided)


def _contract(home: Home, review: Review) -> str:
    """A rerun of a first draft supersedes none, and belongs with its original."""
    *_, first = drafts.lineage(home, review)
    original = reviews.find(home, review.team, first.rerun.of) if first.rerun else None
    return _contract(home, original) if original else first.id


def _by_contract(viewer: Viewer, limit: int | None = None) -> list[list[Precedent]]:
    """For each contract and rule, its rounds in order. The latest contracts come first."""
    rounds: dict[tuple[str, str], list[Precedent]] = {}
    agreed: dict[tuple[str, str], str] = {}
    seen = (pair for pair in records(viewer.home, viewer.team).items(reverse=True) if pair[0] not in viewer.hidden)
    for review_id, decided in islice(seen, limit):
        contract = decided.contract or review_id
        for rule, text in decided.agreed.items():
            agreed.setdefault((contract, rule), text)
        for past in decided.precedents:
            rounds.setdefault((contract, past.rule), []).append(past)
    return [
        sorted((past.but(agreed=agreed.get(key)) for past in each), key=lambda past: past.at)
        for key, each in rounds.items()
    ]


def _wording(finding: Finding) -> str:
    return finding.quotes[0].text[:WORDING_LENGTH] if finding.quotes else ""
