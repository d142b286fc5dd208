"""One rule's verdict on one contract."""

from collections.abc import Iterable
from typing import Literal

from firstread.domain.document import Quote
from firstread.domain.model import Model
from firstread.domain.reviews.edit import Edit

Verdict = Literal["meets", "fallback", "violates", "missing", "unsure", "not_applicable"]
Risk = Literal["low", "medium", "high"]

RISKS: tuple[Risk, ...] = ("high", "medium", "low")
VERDICTS: tuple[Verdict, ...] = ("violates", "missing", "unsure", "fallback", "meets", "not_applicable")
ADDED = "added-"  # begins the rule id of a point that a reviewer raised
RAISED: tuple[Verdict, ...] = ("violates", "missing", "unsure")


class Fallback(Model):
    position: str  # in words: "at most 60 days"
    edits: tuple[Edit, ...] = ()


class Related(Model):
    """A passage elsewhere that bears on a finding."""

    kind: Literal["carve_out", "definition", "reference", "conflict"]
    quote: Quote


class Choice(Model):
    """What the reviewer made of one finding.

    delete strikes its passage out. clear takes back any earlier choice, and may carry a note. remove withdraws a
    finding that a reviewer added.
    """

    rule: str
    action: Literal["accept", "reject", "reword", "fallback", "settle", "delete", "clear", "remove"]
    wording: str | None = None  # reword: the passage as it should read
    fallback: int | None = None  # fallback: an index into the finding's fallbacks
    verdict: Verdict | None = None  # settle
    note: str | None = None  # internal


class FirstRead(Model):
    """What a finding said before the reviewer settled it."""

    verdict: Verdict
    leaning: Verdict | None
    reason: str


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
    replaced_edits: tuple[Edit, ...] | None = None  # those proposed, where a choice has put others in their place
    read_as: FirstRead | None = None  # where the reviewer has settled it

    @property
    def is_added(self) -> bool:
        return self.rule.startswith(ADDED) and not self.standard

    @property
    def is_lawyers_own(self) -> bool:
        """Whether its edits are a reviewer's words and not the playbook's."""
        return self.is_added or (self.choice is not None and self.choice.action in ("reword", "delete"))

    @property
    def proposed_edits(self) -> tuple[Edit, ...]:
        return self.replaced_edits if self.choice and self.replaced_edits is not None else self.edits

    @property
    def own_passage(self) -> Edit | None:
        """The edit that a reviewer's wording starts from; None if it would be a new clause with nothing drafted."""
        is_missing = "missing" in (self.verdict, self.leaning)  # then its quotes are only the nearest passages
        edits = self.proposed_edits
        if worded := next((edit for edit in edits if edit.kind != "comment"), None):
            return worded
        if is_missing or not (edits or self.quotes):
            return None
        span, old = (edits[0], edits[0].old) if edits else (self.quotes[0], self.quotes[0].text)
        return Edit(rule=self.rule, kind="replace", start=span.start, end=span.end, old=old, new=old) if old else None

    @property
    def is_raised(self) -> bool:
        return self.verdict in RAISED

    @property
    def leans_broken(self) -> bool:
        """Broken, or unsure and not known to lean the other way."""
        return self.is_raised and (self.verdict != "unsure" or self.leaning in (None, *RAISED))

    @property
    def accepted_edits(self) -> tuple[Edit, ...]:
        """Approving accepts every proposed edit that the reviewer has not rejected."""
        is_rejected = self.choice is not None and self.choice.action == "reject"
        return () if is_rejected else tuple(edit for edit in self.edits if not edit.asks_nothing)


def worst_first(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    def rank(finding: Finding) -> tuple[int, int, int]:
        verdict = VERDICTS.index(finding.verdict)
        return (0 if finding.leans_broken else verdict, RISKS.index(finding.risk), verdict)

    return tuple(sorted(findings, key=rank))
