"""A fallback made whole: it relaxes the requirement that it is about, and the rest of the standard still holds."""

import re
from collections.abc import Sequence

from firstread.authoring.meaning.amounts import MEASURED, spelt_out
from firstread.authoring.meaning.bearing import bearing_of
from firstread.authoring.meaning.measures import Limit, side_for
from firstread.authoring.meaning.positions import key_of
from firstread.authoring.meaning.requirements import FRAGMENT, Requirement, Subject
from firstread.authoring.meaning.stance import stance_of
from firstread.authoring.meaning.subjects import LIKELY, named_in, terms_of
from firstread.contract.figures.figure import Figure
from firstread.contract.figures.listing import figures_in
from firstread.playbook.schema import Position
from firstread.playbook.topics import topic

_NAMED_COURTS = re.compile(r"(?:[A-Z]\w+ ){2,}courts")
_UNCAPPED = "The cap does not apply to some claims."
_A_NUMBER = re.compile(r"(?i)(?:\d+|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-\w+)?)(?:,| |$)")


def made_whole(
    subject: Subject, standard: Sequence[Requirement], fallbacks: Sequence[Sequence[Requirement]]
) -> tuple[list[list[Requirement]], list[str]]:
    """And the words of those that can't be tied to a requirement.

    A step that only gives another figure goes on from the step before it.
    """
    whole: list[list[Requirement]] = []
    untied: list[str] = []
    for fallback in fallbacks:
        relaxing = _Relaxing(subject, whole[-1] if whole else standard)
        goes_on = all(relaxing.has_the_figure_of(each) for each in fallback)
        relaxing = relaxing if goes_on else _Relaxing(subject, standard)
        relaxed = relaxing.by(fallback)
        if relaxing.is_a_guess:
            untied.append("; ".join(map(relaxing.words, fallback)))
        else:
            whole.append(relaxed)
    return whole, untied


class _Relaxing:
    def __init__(self, subject: Subject, standard: Sequence[Requirement]) -> None:
        self.subject, self.standard, self.kept = subject, standard, list(standard)
        self.is_a_guess = False  # no requirement is surely the one that it relaxes

    def has_the_figure_of(self, conceded: Requirement) -> bool:
        is_coded = isinstance(conceded, Limit) and key_of(conceded) in map(key_of, self.kept)
        return is_coded or any(self._refigured(each, conceded) for each in self.kept)

    def by(self, fallback: Sequence[Requirement]) -> list[Requirement]:
        keys = set(map(key_of, fallback)) - {None}
        moves = any(key_of(each) and not isinstance(each, Limit) for each in fallback)  # the courts follow the law
        self.kept = [
            each
            for each in self.kept
            if key_of(each) not in keys
            and each not in fallback
            and not (moves and (_is_a_place(each) or _NAMED_COURTS.fullmatch(self.words(each))))
        ]
        own: list[Requirement] = []
        for each in sorted(fallback, key=lambda each: not key_of(each)):
            is_placed = each in self.standard or (key_of(each) and key_of(each) in map(key_of, self.standard))
            own += [each] if is_placed else self._in_place(each, is_alone=len(fallback) == 1)
        is_unchanged = self.kept == list(self.standard) and not self.is_a_guess
        if is_unchanged and (refused := [each for each in self.kept if _refuses(each)]):
            self.kept.remove(self._nearest(fallback[0], refused))  # whatever is conceded is some of what we refused
        self.is_a_guess = self.is_a_guess and self.kept == list(self.standard)
        return [*own, *self.kept]

    def _in_place(self, conceded: Requirement, *, is_alone: bool) -> list[Requirement]:
        """What stands for it in the whole fallback. Takes what it relaxes out of `kept`."""
        words = self.words(conceded)
        for each in self.kept:
            if refigured := self._refigured(each, conceded):
                self.kept.remove(each)
                return [refigured]
        if not key_of(conceded) and (placed := self._in_order(words) or self._as_a_cap(conceded, words)):
            return placed
        if re.match(r"(?i)(?:the )?same ", words):
            return []
        stated = stance_of(words)
        if _refuses(conceded) or stated.stance == "lack":  # "no refund" gives up the refund, and doesn't forbid one
            waived = [
                each for each in self.kept if not _refuses(each) and not key_of(each) and self._shares(each, words)
            ]
            self.kept = [each for each in self.kept if each not in waived]
            if waived or not is_alone:
                return [] if waived else [conceded]
        open_to_it = [each for each in self.kept if is_alone or not key_of(each)]
        if not open_to_it or (not is_alone and words.startswith("Not ")):
            return [conceded]
        if bearing_of(words, "instead") == "excepts":  # an exception is cut out of words, where there are any
            open_to_it = [each for each in open_to_it if getattr(each, "says", None) or _refuses(each)] or open_to_it
        nearest = self._nearest(conceded, open_to_it)
        is_prose = isinstance(conceded, Position) and bool(conceded.says)
        bearing = (
            bearing_of(words, "instead" if is_alone or self._shares(nearest, words) else "adds")
            if is_prose
            else "instead"
        )
        is_second = self.kept != list(self.standard) and not is_alone
        if key_of(conceded) and is_second and not self._overlaps(conceded, nearest):
            return [conceded]
        if bearing == "adds" and (not is_alone or len(self.kept) > 1):
            return [conceded]
        # In doubt whether it takes the requirement's place, the requirement stays.
        may_except = bearing == "excepts" or (is_prose and bearing_of(words, "excepts") == "excepts")
        if isinstance(nearest, Position) and nearest.says and (may_except or self._is_part_of(words, nearest)):
            if is_prose and is_alone and bearing != "excepts" and not self._is_tied(words, nearest):
                self.is_a_guess = True
                return [conceded]
            self.kept.remove(nearest)
            joint = "exception" if bearing == "excepts" else "change"
            changed = Position(says=f"{nearest.says}, with this {joint}: {words}")
            return [*([] if is_prose else [conceded]), changed, *self._untouched(nearest, words)]
        if bearing != "instead" and not _refuses(nearest) and (nearest.clause or getattr(nearest, "mutual", None)):
            return [conceded]
        if is_prose and not self._is_tied(words, nearest):
            self.is_a_guess = True
            return [conceded]
        self.kept = [each for each in self.kept if each != nearest and not (_is_a_place(each) and _is_a_place(nearest))]
        is_owed = isinstance(nearest, Limit) and nearest.binds == "them" and not nearest.claim and is_prose
        if re.search(r"(?i)\binstead\b|\bin (?:lieu|place) of\b", words) and isinstance(nearest, Limit):
            self.kept = [each for each in self.kept if not terms_of(self.words(each)) <= terms_of(nearest.sentence)]
            is_owed = False
        return (
            [Position(clause=nearest.clause, present=True, **side_for(nearest.clause or "", "them")), conceded]
            if is_owed
            else [conceded]
        )

    def _untouched(self, asked: Position, words: str) -> list[Position]:
        """A list's numbers that a change to another item leaves alone. A reader may miss them in the whole."""
        listed, own = self.words(asked).split(", "), terms_of(words, fillers=False)
        others = [each for each in listed if own.isdisjoint(terms_of(each))]
        if len(others) == len(listed) or re.search(r"\d", words):
            return []
        return [Position(says=self.subject.in_context(each)) for each in others if re.search(r"\d", each)]

    def _in_order(self, words: str) -> list[Requirement]:
        """ "$5m and $2m respectively": each requirement with such a figure, in turn."""
        new = _figures(words) if "respectively" in words else []
        asked = [
            (each, each.says, old[0])
            for each in self.kept
            if new and isinstance(each, Position) and each.says
            if len(old := [own for own in _figures(each.says) if own.kind == new[0].kind]) == 1
        ]
        if len(asked) != len(new):
            return []
        self.kept = [each for each in self.kept if each not in [own for own, _, _ in asked]]
        return [
            Position(says=says[: old.start] + words[figure.start : figure.end] + says[old.end :])
            for (_, says, old), figure in zip(asked, new, strict=True)
        ]

    def _as_a_cap(self, conceded: Requirement, words: str) -> list[Requirement]:
        """A cap in words takes the place of the coded one. A super-cap changes what was to have none."""
        if "super_cap" in named_in(words):
            for each in self.kept:
                says = each.says if isinstance(each, Position) else None
                if says and self.subject.phrase(self.words(each)).says(_UNCAPPED) > LIKELY:
                    self.kept.remove(each)
                    return [Position(says=f"{says}, with this change: {words}")]
            return []
        caps = [each for each in self.kept if isinstance(each, Limit) and each.clause == "liability_cap"]
        if len(caps) != 1 or not re.match(r"[\d.]+[%x],", words):
            return []
        self.kept.remove(caps[0])
        return [conceded]

    def _is_tied(self, words: str, asked: Requirement) -> bool:
        """By a word or a kind of figure that they share, or as a whole answer to the only thing that was asked."""
        ours, theirs = ({each.kind for each in _figures(spelt_out(text))} for text in (self.words(asked), words))
        if not theirs and _A_NUMBER.match(words):  # of what, it doesn't say
            return False
        if self._shares(asked, words) or _refuses(asked) or _is_a_place(asked):
            return True
        if ours & theirs or (ours and theirs and len(self.standard) == 1):
            return True
        return len(self.standard) == 1 and not ours and len(words.split()) > FRAGMENT

    def _is_part_of(self, words: str, asked: Position) -> bool:
        """The words are about one of several things that a sentence lists, or leave much of it unsaid."""
        own = terms_of(words, fillers=False) - terms_of(self.subject.title)
        listed = re.split(r", (?:and |plus )?| and ", self.words(asked))
        named = sum(not own.isdisjoint(terms_of(each)) for each in listed)
        unsaid = terms_of(self.words(asked), fillers=False) - terms_of(f"{self.subject.title} {words}")
        is_an_item = len(listed) > 2 and 0 < named <= len(listed) / 2
        return is_an_item or (sum(map(str.isalpha, unsaid)) > FRAGMENT and self._is_tied(words, asked))

    def _overlaps(self, conceded: Requirement, other: Requirement) -> bool:
        """A cap for one kind of claim stands in for its having none, and a renewal's terms for other words on it."""
        is_special = isinstance(conceded, Limit) and (conceded.claim or conceded.clause == "super_cap")
        renews = (conceded.clause or "").startswith("renewal") and "renew" in self.words(other).casefold()
        return bool(is_special and not getattr(other, "mutual", None)) or _refuses(other) or renews

    def _refigured(self, asked: Requirement, conceded: Requirement) -> Position | None:
        """ "Recovery within four hours", and then "24 hours": the same sentence with the other figure."""
        if not isinstance(asked, Position) or not asked.says:
            return None
        words, says = spelt_out(self.words(conceded)), spelt_out(asked.says)
        new = _figures(words)
        old = [each for each in _figures(says) if len(new) == 1 and each.kind == new[0].kind]
        if len(old) != 1 or not re.match(r"(?i)(?!an? )\S", says[old[0].start :]):
            return None
        rest = terms_of(words[: new[0].start] + words[new[0].end :], fillers=False)
        if old[0].amount == new[0].amount:
            return None
        figured = [own for each in self.kept if (own := set(map(_unit, _figures(self.words(each)))))]
        is_its_unit = _unit(old[0]) == _unit(new[0]) and sum(_unit(new[0]) in each for each in figured) == 1
        is_its_own = rest or len(figured) == 1 or is_its_unit
        if not is_its_own or not rest <= terms_of(says):
            return None
        return Position(says=says[: old[0].start] + words[new[0].start : new[0].end] + says[old[0].end :])

    def _nearest(self, conceded: Requirement, among: Sequence[Requirement]) -> Requirement:
        words = self.words(conceded)
        phrase = self.subject.phrase(words)

        def nearness(each: Requirement) -> float:
            own = self.words(each)
            shared = self._shares(each, words) + len(terms_of(own, fillers=False) & terms_of(words)) / 2
            return shared + phrase.likeness(self.subject.phrase(own))

        return max(among, key=nearness)

    def _shares(self, asked: Requirement, words: str) -> int:
        own = terms_of(words, fillers=False) - terms_of(self.subject.title)
        is_a_carve_out = (asked.clause or "").startswith("uncapped") or "outside" in self.words(asked)
        return len(own & terms_of(self.words(asked) + " carve-outs exceptions exclusions" * is_a_carve_out))

    def words(self, requirement: Requirement) -> str:
        if isinstance(requirement, Limit):
            return requirement.sentence or requirement.limit
        says = requirement.says or next((each.says for each in requirement.none), None)
        if says:
            return says.removeprefix(self.subject.label)
        return " ".join([*(["mutual"] if requirement.mutual else []), topic(requirement.clause or "other").noun])


def _figures(text: str) -> list[Figure]:
    return [each for each in figures_in(text, 0, len(text), MEASURED, "") if each.amount is not None]


def _unit(figure: Figure) -> tuple[str, str]:
    return figure.kind, figure.text.split()[-1].rstrip("s") if figure.kind == "period" else ""


def _refuses(requirement: Requirement) -> bool:
    return isinstance(requirement, Position) and bool(requirement.absent or requirement.none)


def _is_a_place(requirement: Requirement) -> bool:
    return isinstance(requirement, Position) and bool(key_of(requirement))
