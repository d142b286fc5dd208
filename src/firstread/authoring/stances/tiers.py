"""A row's sentences sorted into what we want, what we can accept, what we never accept, and what is only guidance."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Protocol

from firstread.authoring.sources.columns import POSITIONS, Role
from firstread.authoring.sources.rows import Row
from firstread.authoring.stances.bearing import condition_of, is_for_a_person
from firstread.authoring.stances.pieces import alternatives, pieces
from firstread.authoring.stances.stance import Stated, stance_of, stances
from firstread.playbook.plain import NOT_CHECKED

_CONDITION = re.compile(
    r"(?i)(?P<said>(?:this )?(?:only )?applies )?(?:only )?(?P<word>if|where|when|for) (?P<premise>.+?)"
    r"(?:[,:] (?:then )?(?P<rest>.+))?"
)
_LAST_CONDITION = re.compile(r"(?i)(?P<rest>.*?)[, ]*\(?\b(?:only )?(?P<word>if|where|when) (?P<premise>[^,]+?)\)?")
_POINTS_BACK = re.compile(r"(?i)(?:it|them|one|either|(?:this|that|these|those|such)(?: \w+)?)?")


class Judges(Protocol):
    """What only the networks can tell of a few words."""

    def is_a_term(self, text: str) -> bool: ...
    def is_a_duty(self, text: str) -> bool: ...
    def is_a_premise(self, text: str) -> bool: ...


@dataclass
class Tiers:
    standard: list[Stated] = field(default_factory=list)
    fallbacks: list[list[Stated]] = field(default_factory=list)
    walk_aways: list[Stated] = field(default_factory=list)
    for_a_reviewer: list[str] = field(default_factory=list)  # concessions on a condition that no contract shows
    advice: list[str] = field(default_factory=list)
    may_be_silent: bool = False
    only_if: str | None = None
    approver: str | None = None


def tiers_of(row: Row, judges: Judges, *, none_is_a_lack: bool) -> Tiers:
    sorter = _Sorter(judges, none_is_a_lack=none_is_a_lack)
    for cell in row.cells:
        if cell.role in (*POSITIONS, "prose"):
            sorter.read(cell.text, cell.role, is_a_note=cell.role == "prose" and bool(row.texts("standard")))
        elif cell.role == "guidance" and (found := _CONDITION.fullmatch(cell.text.strip("."))) and found["said"]:
            sorter.found.only_if = f"if {found['premise']}"
        elif cell.role == "guidance" and (stated := stance_of(cell.text)).stance == "escalate":
            sorter.found.approver = sorter.found.approver or stated.subject or None
    return sorter.found


class _Sorter:
    def __init__(self, judges: Judges, *, none_is_a_lack: bool) -> None:
        self.judges, self.none_is_a_lack, self.found = judges, none_is_a_lack, Tiers()
        self.mentioned = ""  # "Their paper often has X. Strike it."
        self.is_held = False  # the last concession was left to a person, and so is the rest of it

    def read(self, cell: str, role: Role, *, is_a_note: bool) -> None:
        """A note, which is prose beside a labelled standard, is guidance but for what it concedes or refuses."""
        clauses = list(self._clauses(cell, role))
        says_what_it_wants = any(each.stance == "want" and each.is_framed for each, _ in clauses)
        for at, (stated, is_alternative) in enumerate(clauses):
            stated = self._as_meant(stated, role, is_first=not at and not (role == "prose" and says_what_it_wants))
            if is_a_note and stated.stance in ("want", "lack"):
                stated = stated._replace(stance="advice")
            if role == "fallback" and (stated.stance == "escalate" or (self.is_held and at and not is_alternative)):
                self._hold_back(stated, is_on_the_last=bool(at) and not is_alternative)
            elif stated.stance in ("advice", "escalate", "blank"):
                self._note(stated)
            elif stated.stance == "silence" and _LAST_CONDITION.fullmatch(stated.clause) and stated.subject:
                self._hold_back(stated, is_on_the_last=False)  # it may be left out of some deals only
            elif stated.stance == "silence":
                self.found.may_be_silent = True
            elif (tier := self._tier(stated, role)) == "fallback":
                self._concede(stated, anew=role != "fallback" or is_alternative or not at)
            elif tier == "walk_away":
                self.found.walk_aways.append(stated)
            elif stated.subject or not self.found.standard:
                self.found.standard.append(stated)

    def _clauses(self, cell: str, role: Role) -> Iterator[tuple[Stated, bool]]:
        for number, piece in enumerate(pieces(cell)):
            is_first = not (number or self.found.standard)
            text = (
                self._without_its_condition(piece.text, is_first=is_first)
                if role in ("standard", "prose")
                else piece.text
            )
            for at, each in enumerate(alternatives(text) if role in ("fallback", "walk_away") else [text]):
                for stated in stances(each, is_prose=role == "prose"):
                    yield stated, piece.is_alternative or bool(at) or stated.stance == "concede"

    def _without_its_condition(self, text: str, *, is_first: bool) -> str:
        """ "If they hold personal data, …" says when the rule applies. A wrong one would switch the rule off."""
        found = _CONDITION.fullmatch(text) or _LAST_CONDITION.fullmatch(text)
        if not found or self.found.only_if:
            return text
        is_for = found["word"].casefold() == "for"
        is_of_the_deal = is_first and found["rest"] and condition_of(f"{found['word']} {found['premise']}") == "deal"
        if not (
            found.groupdict().get("said") or (is_of_the_deal and (is_for or self.judges.is_a_premise(found["premise"])))
        ):
            return text
        self.found.only_if = f"if {'the contract is for ' * is_for}{found['premise']}"
        return found["rest"] or ""

    def _as_meant(self, stated: Stated, role: Role, *, is_first: bool) -> Stated:
        """What its place in the row shows, and its own words don't."""
        stance, subject, clause = stated
        if re.fullmatch(r"(?i)none(?: \(.*\))?", clause):
            is_a_lack = role == "standard" or (role == "walk_away" and self.none_is_a_lack)
            return Stated("lack" if is_a_lack else "blank", "", clause)
        if stance == "silence" and role == "walk_away":
            return Stated("lack", subject, clause)
        is_struck = any(each.stance == "refuse" and not each.subject for each in self.found.standard)
        if stance == "advice" and role != "prose" and (is_first or (not is_struck and self.judges.is_a_term(clause))):
            return Stated("want", clause, clause)  # a cell opens with its position
        if stance == "advice" and role == "prose" and not subject and self.judges.is_a_duty(clause):
            return Stated("want", clause, clause)
        if role == "prose" and stated == ("want", clause, clause) and not (is_first or self.judges.is_a_term(clause)):
            return Stated("advice", "", f"{NOT_CHECKED}: {clause}")  # prose explains itself at length
        describes = {"walk_away": ("want", "refuse", "concede"), "fallback": ("want",)}.get(role, ())
        if stance in describes and subject and clause.startswith(subject):
            return Stated("want", clause, clause)  # there, the words after it only describe it
        if (stance in ("refuse", "insist") or (stance == "concede" and self.found.standard)) and _POINTS_BACK.fullmatch(
            subject
        ):
            return Stated(stance, self.mentioned, clause)
        return stated

    def _tier(self, stated: Stated, role: Role) -> Role:
        refuses = stated.stance in ("refuse", "insist", "worse")
        if role in ("fallback", "walk_away"):
            return "walk_away" if refuses else role
        if stated.stance == "worse" or (refuses and self.found.standard and (role == "prose" or self.found.fallbacks)):
            return "walk_away" if stated.subject or stated.stance != "refuse" else "standard"
        return "fallback" if stated.stance == "concede" and self.found.standard else "standard"

    def _note(self, stated: Stated) -> None:
        self.found.advice += [f"{stated.clause[0].upper()}{stated.clause[1:]}."] * (stated.stance != "blank")
        if stated.stance == "escalate":
            self.found.approver = self.found.approver or stated.subject.removesuffix("'s") or None
        elif stated.subject:
            self.mentioned = stated.subject

    def _concede(self, stated: Stated, *, anew: bool) -> None:
        if not stated.subject:
            self._note(stated)
        for at, each in enumerate(alternatives(stated.subject) if stated.subject else ()):
            words = stated.clause if each == stated.subject else each
            self.is_held = is_for_a_person(words)
            if self.is_held:
                self._hold_back(stated._replace(clause=words), is_on_the_last=not (anew or at))
            elif anew or at or not self.found.fallbacks or _opens_alike(each, self.found.fallbacks[-1][-1].subject):
                self.found.fallbacks.append([Stated(stated.stance, each, words)])
            else:
                self.found.fallbacks[-1].append(Stated(stated.stance, each, words))

    def _hold_back(self, stated: Stated, *, is_on_the_last: bool) -> None:
        """Words that are only a condition, such as "Needs CFO approval", hold back the fallback before them."""
        before, is_on_the_last = [], is_on_the_last and not re.match(r"(?:\S+ )?\S*\d", stated.clause)
        if is_on_the_last and self.is_held and self.found.for_a_reviewer and stated.stance != "escalate":
            before = [self.found.for_a_reviewer.pop()]
        elif is_on_the_last and self.found.fallbacks:
            before = [each.clause for each in self.found.fallbacks.pop()]
        self.found.for_a_reviewer.append("; ".join([*before, stated.clause]))
        self.is_held = True


def _opens_alike(one: str, other: str) -> bool:
    """ "Up to 4%; up to 7% on a longer term" is two steps."""
    ours, theirs = (re.match(r"(\D{3,})[\d.,]+", each.casefold()) for each in (one, other))
    return bool(ours and theirs and ours[1] == theirs[1])
