"""One rule's verdict on one contract."""

from collections.abc import Iterable
from typing import Literal

from firstread.domain.document import Quote
from firstread.domain.edit import Edit
from firstread.domain.model import Model

Verdict = Literal["meets", "fallback", "violates", "missing", "unsure", "not_applicable"]
Risk = Literal["low", "medium", "high"]

RISKS: tuple[Risk, ...] = ("high", "medium", "low")
VERDICTS: tuple[Verdict, ...] = ("violates", "missing", "unsure", "fallback", "meets", "not_applicable")
CONCERNS: tuple[Verdict, ...] = ("violates", "missing", "unsure")


class Fallback(Model):
    position: str  # in words: "at most 60 days"
    edits: tuple[Edit, ...] = ()


class Related(Model):
    """A passage elsewhere that bears on a finding."""

    kind: Literal["carve_out", "definition", "reference", "conflict"]
    quote: Quote


class Choice(Model):
    """What the reviewer made of one finding."""

    rule: str
    action: Literal["accept", "reject", "reword", "fallback", "settle"]
    wording: str | None = None  # reword: the passage as it should read
    fallback: int | None = None  # fallback: an index into the finding's fallbacks
    verdict: Verdict | None = None  # settle
    note: str | None = None  # internal


class Finding(Model):
    rule: str
    title: str
    clause: str
    verdict: Verdict
    leaning: Verdict | None = None  # where it is unsure, the verdict that is likelier
    risk: Risk  # the rule's own: what is at stake if it is broken
    reason: str
    quotes: tuple[Quote, ...] = ()
    related: tuple[Related, ...] = ()
    value: str | None = None
    standard: str = ""  # the standard position, in words
    guidance: str | None = None  # internal
    approver: str | None = None
    edits: tuple[Edit, ...] = ()
    fallbacks: tuple[Fallback, ...] = ()  # internal
    choice: Choice | None = None
    verdict_if_edited: Verdict | None = None  # the reviewer's wording, scored again

    @property
    def is_concern(self) -> bool:
        return self.verdict in CONCERNS

    @property
    def accepted_edits(self) -> tuple[Edit, ...]:
        """Approving accepts every proposed edit that the reviewer has not rejected."""
        return () if self.choice and self.choice.action == "reject" else self.edits


def worst_first(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    def rank(finding: Finding) -> tuple[int, int, int]:
        verdict = VERDICTS.index(finding.verdict)
        return (0 if finding.is_concern else verdict, RISKS.index(finding.risk), verdict)

    return tuple(sorted(findings, key=rank))


def overall_risk(findings: Iterable[Finding]) -> Risk:
    """An unsure finding counts at its rule's full risk: doubt never lowers it."""
    return min((finding.risk for finding in findings if finding.is_concern), key=RISKS.index, default="low")
