"""Findings that escalate: each needs its own approver, and the review waits until all have approved."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from firstread.domain.ports import Home
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.requests import requests
from firstread.domain.reviews.review import Review
from firstread.domain.team import Team
from firstread.outputs import words
from firstread.workflow import teams
from firstread.workflow.hashing import digest


class Escalation(NamedTuple):
    approver: str  # as the playbook names them: an address or a role
    people: tuple[str, ...]  # the team's reviewers who answer to that
    titles: tuple[str, ...]
    digest: str  # of their findings as they would be approved, so that a later change needs them again

    @property
    def who(self) -> str:
        return " or ".join(self.people) or f"{self.approver}, who is not on the team"


def outstanding(home: Home, team: Team, review: Review, outcome: Report) -> list[Escalation]:
    """`outcome` has the reviewer's choices applied, since they may make a breach of a finding that passed."""
    sent, found = requests(outcome.findings), []
    for approver in dict.fromkeys(map(str.lower, review.summarising(outcome).approvers)):
        theirs = sorted((f for f in outcome.findings if (f.approver or "").lower() == approver), key=lambda f: f.rule)
        state = [(f.rule, f.verdict, [edit.model_dump_json() for edit in sent.of(f)]) for f in theirs]
        stamp = digest(repr(state), 16)
        if not any(decision.signed.get(approver) == stamp for decision in review.decisions):
            people = tuple(reviewer.email for reviewer in teams.answering_to(home, team, approver))
            titles = tuple(f.title for f in theirs if f.is_raised or f.choice)
            found.append(Escalation(approver, people, titles, stamp))
    return found


def in_words(escalations: Sequence[Escalation]) -> str:
    return " ".join(
        f"{words.series(f'“{title}”' for title in each.titles) if each.titles else 'A finding'} "
        f"{'escalate' if len(each.titles) > 1 else 'escalates'} to {each.who}."
        for each in escalations
    )


def named(home: Home, team: Team, approvers: Iterable[str]) -> list[str]:
    """For a listing, which opens no report."""
    people = {name: tuple(each.email for each in teams.answering_to(home, team, name)) for name in approvers}
    return list(dict.fromkeys(Escalation(name, emails, (), "").who for name, emails in people.items()))


def remedy(team: Team, approver: str) -> str:
    who = f"--reviewer {approver}" if "@" in approver else f'--reviewer ADDRESS --role "{approver}"'
    return f"firstread team set --team {team.name} {who}"
