"""Notices that wait for the next sweep, and then go to each reviewer as one mail."""

from collections.abc import Mapping
from typing import Literal

from firstread.domain.model import Stored
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review
from firstread.workflow import reviews, teams
from firstread.workflow.decisions import access
from firstread.workflow.notices import wording
from firstread.workflow.records import Records

Kind = Literal["status", "reminder", "deadline"]
MAX_LINES = 300  # so that it fits SNS's 256 KB


class DigestLine(Stored):
    team: str
    review: str
    kind: Kind
    text: str = ""


def hold(home: Home, review: Review, kind: Kind, text: str = "") -> None:
    entry = DigestLine(team=review.team, review=review.id, kind=kind, text=text)
    _entries(home).put(f"{entry.team}/{entry.review}/{entry.kind}", entry)


def due(home: Home) -> dict[str, dict[str, DigestLine]]:
    """By team, the entries of its next digest. Any more wait for the sweep after."""
    by_team: dict[str, dict[str, DigestLine]] = {}
    for key, entry in _entries(home).items():
        if len(by_team.setdefault(entry.team, {})) < MAX_LINES:
            by_team[entry.team][key] = entry
    return by_team


def send(home: Home, name: str, entries: Mapping[str, DigestLine]) -> None:
    team = teams.get(home, name)
    lines = [(entry.text, review) for entry in entries.values() if (review := reviews.find(home, name, entry.review))]
    for reviewer in teams.members(home, team):
        theirs = [
            (text, review, access.review_link(home, team, reviewer, review))
            for text, review in lines
            if reviewer in teams.responsible(home, team, review)
        ]
        if theirs:
            home.notifier.tell(team.name, reviewer, wording.digest(theirs, home.base_url()))
    for _, review in lines:
        if review.restricted_to and not teams.responsible(home, team, review):
            home.notifier.alert(wording.nobody_may_see(review))
    unrestricted = [(text, review, None) for text, review in lines if not review.restricted_to]
    if unrestricted and not teams.responsible(home, team):
        home.notifier.alert(wording.for_operator(team, wording.digest(unrestricted, None)))
    for key in entries:
        _entries(home).delete(key)


def _entries(home: Home) -> Records[DigestLine]:
    return Records(home.table, "digest", DigestLine)
