"""A playbook that is being changed. Reviews go on under the one in use until a person puts the draft in use."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from firstread.domain.errors import NotFound, Refused
from firstread.domain.model import Stored
from firstread.domain.ports import Home
from firstread.playbook import editing
from firstread.playbook.library import Library, Source
from firstread.playbook.schema import Playbook
from firstread.workflow import libraries
from firstread.workflow.decisions.access import Denied, Member
from firstread.workflow.records import Records

EDITOR = "playbook editor"  # the role that gives the right
STALE = "Someone has changed this playbook since the page was opened. Reload it, and make the change again."


class Draft(Stored):
    name: str
    text: str  # the digest of its YAML, which is a blob
    based_on: str  # the digest of the YAML that was in use when it was begun
    by: str
    at: datetime
    notes: tuple[str, ...] = ()


def may_edit(home: Home, member: Member) -> bool:
    return member.reviewer == home.owner or EDITOR in member.reviewer.roles


@dataclass(frozen=True)
class Desk:
    """One playbook as an editor has it before them: its draft if there is one, and otherwise what is in use."""

    home: Home
    member: Member
    name: str

    def __post_init__(self) -> None:
        check_right(self.home, self.member)

    @cached_property
    def in_use(self) -> Library:
        return libraries.current(self.home, self.member.team.name)

    @cached_property
    def draft(self) -> Draft | None:
        return self._records.get(self.name)

    @cached_property
    def source(self) -> Source | None:
        """The team's own, or else the starter."""
        return next((each for each in reversed(self.in_use.sources) if each.name == self.name), None)

    @cached_property
    def text(self) -> str:
        if self.draft:
            return self.home.blobs.get(self._key(self.draft.text)).decode()
        if self.source is None:
            raise NotFound(f"There is no playbook named “{self.name}”.")
        return self.source.text if self.source.own else editing.extending(self.name, self.in_use.playbook(self.name))

    @cached_property
    def library(self) -> Library:
        """As it would be with the draft in use."""
        return self._with(self.in_use, self.text) if self.draft else self.in_use

    @property
    def playbook(self) -> Playbook:
        return self.library.playbook(self.name)

    @property
    def stamp(self) -> str:
        """A form carries this, so that nobody changes or accepts what they have not seen."""
        return _digest(f"{self.text}\0{_digest_in(self.in_use, self.name)}")

    @property
    def is_overtaken(self) -> bool:
        return self.draft is not None and self.draft.based_on != _digest_in(self.in_use, self.name)

    def begin(self, text: str, notes: Sequence[str]) -> None:
        """From a file. An earlier draft may hold a day's work, so it is not replaced unasked."""
        if self.draft:
            raise Refused(
                f"There is a draft of “{self.name}” already. Put it in use or discard it, or rename the file."
            )
        self._keep(text, _digest_in(self.in_use, self.name), notes)

    def change(self, stamp: str, edit: Callable[[str], str]) -> None:
        self._check(stamp)
        based_on = self.draft.based_on if self.draft else _digest_in(self.in_use, self.name)
        self._keep(edit(self.text), based_on, self.draft.notes if self.draft else ())

    def discard(self, stamp: str) -> None:
        self._check(stamp)
        self._records.delete(self.name)

    def put_in_use(self, stamp: str) -> None:
        if not self.draft:
            raise Refused("There is no draft to put in use.")
        earlier = [each.version for each in libraries.history(self.home, self.member.team.name, self.name)]
        text = editing.with_a_new_version(self.text, self.playbook.version, [*earlier, *self._version_in_use()])
        self._replace(stamp, lambda library: self._with(library, text))
        if self._records.get(self.name) == self.draft:
            self._records.delete(self.name)

    def put_back(self, stamp: str, library: str) -> None:
        """The version that this earlier set of playbooks had."""
        team = self.member.team.name
        if library not in (each.library for each in libraries.history(self.home, team, self.name)):
            raise NotFound("There is no such version.")
        then = next((each for each in libraries.kept(self.home, team, library).own if each.name == self.name), None)
        self._replace(stamp, lambda now: self._with(now, then.text) if then else now.without(self.name))

    def withdraw(self, stamp: str) -> None:
        self._replace(stamp, lambda library: library.without(self.name))

    def _version_in_use(self) -> list[str]:
        return [self.in_use.playbook(self.name).version] if self.source else []

    def _replace(self, stamp: str, edit: Callable[[Library], Library]) -> None:
        if self.draft or self.source:
            self._check(stamp)

        def unless_overtaken(library: Library) -> Library:
            if _digest_in(library, self.name) != _digest_in(self.in_use, self.name):
                raise Refused(STALE)
            return edit(library)

        libraries.change(self.home, self.member.team.name, unless_overtaken, self.member.reviewer.email)

    def _check(self, stamp: str) -> None:
        if stamp != self.stamp:
            raise Refused(STALE)

    def _keep(self, text: str, based_on: str, notes: Sequence[str]) -> None:
        self._with(self.in_use, text)  # raises if it is broken
        self.home.blobs.put(self._key(_digest(text)), text.encode())
        by, at = self.member.reviewer.email, self.home.now()
        new = Draft(name=self.name, text=_digest(text), based_on=based_on, by=by, at=at, notes=tuple(notes))

        def replaced(stored: Draft | None) -> Draft:
            if stored != self.draft:
                raise Refused(STALE)
            return new

        self._records.update(self.name, replaced)

    def _with(self, library: Library, text: str) -> Library:
        return library.including(f"{self.name}.yaml", text.encode())

    def _key(self, digest: str) -> str:
        return f"{self.member.team.name}/playbooks/drafts/{digest}.yaml"

    @property
    def _records(self) -> Records[Draft]:
        return records(self.home, self.member.team.name)


def check_right(home: Home, member: Member) -> None:
    if not may_edit(home, member):
        raise Denied(
            "Only a playbook editor may open the playbooks. The administrator makes one with: firstread team set "
            f'--team {member.team.name} --reviewer {member.reviewer.email} --role "{EDITOR}"'
        )


def records(home: Home, team: str) -> Records[Draft]:
    return Records(home.table, f"playbook-drafts#{team}", Draft)


def _digest_in(library: Library, name: str) -> str:
    return _digest(next((each.text for each in library.own if each.name == name), ""))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]
