"""A row's standard, fallbacks and walk-aways."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from firstread.authoring.meaning.bearing import condition_of
from firstread.authoring.meaning.measures import Limit, side_for
from firstread.authoring.meaning.pieces import Piece, pieces
from firstread.authoring.meaning.requirements import Requirement, Subject, conditions_in, is_for_a_person
from firstread.authoring.meaning.stance import Stance, Stated, stance_of
from firstread.authoring.meaning.subjects import LIKELY, beyond_the_type, is_a_premise, named, terms_of
from firstread.authoring.sources.rows import Row
from firstread.playbook.plain import FOR_A_REVIEWER
from firstread.playbook.schema import Position

Tier = Literal["standard", "fallback", "walk_away"]

# A limit on one of these also asks for the clause.
_NEEDED = ("confidentiality_term", "expiration_date", "nda_return_or_destroy")
_MODAL = re.compile(r"(?i)\b(?:must(?:n['’]t)?|shall|should(?:n['’]t)?|may|ha(?:s|ve) to|needs? to)\b")
_CONDITION = re.compile(
    r"(?i)(?:(?:this )?(?:only )?applies )?(?:only )?(?:if|where|when|for) (.+?)(?:[,:] (?:then )?(.+))?"
)
_SAME = re.compile(
    r"(?i)(?:the )?(?:same|as above|as preferred|as standard|preferred|standard)"
    r"(?: as \w+| position)?,? (?:but |with |plus |(?=on |except ))+"
)

# "Below 99% or measured yearly" is two things. "99% or lower" and "5% or CPI" are one.
_AFTER_A_FIGURE = (
    r"(?:(?<=\d%)|(?<= days)|(?<= months)|(?<= years)|(?<= hours))"
    r" or (?!less|more|lower|higher|longer|shorter|fewer|greater|below|above|under|over|the )(?=[a-z]+ \D+$)"
)


@dataclass
class Positions:
    subject: Subject
    standard: list[Requirement] = field(default_factory=list)
    fallbacks: list[list[Requirement]] = field(default_factory=list)
    walk_aways: list[Requirement] = field(default_factory=list)
    are_whole: bool = False  # each fallback repeats what it leaves of the standard
    may_be_silent: bool = False
    only_if: str | None = None
    approver: str | None = None
    advice: list[str] = field(default_factory=list)
    none_is_a_lack: bool = False  # under "Walk away", and not just a cell with nothing to say
    _conceding: str = ""  # the words of the last fallback
    _is_framed: bool = False  # the cell says "we want" somewhere, so a sentence that doesn't is likelier to be talk

    @classmethod
    def of(cls, row: Row, subject: Subject, *, none_is_a_lack: bool = False) -> "Positions":
        found = cls(subject, none_is_a_lack=none_is_a_lack)
        for cell in row.cells:
            is_prose = cell.role == "prose"
            if cell.role in ("standard", "fallback", "walk_away") or (is_prose and not row.texts("standard")):
                found._read([*pieces(cell.text)], None if cell.role == "prose" else cell.role)  # type: ignore[arg-type]
            elif is_prose:
                found._read_on(cell.text)
        found.advice += subject.asides
        found.fallbacks = [each for each in found.fallbacks if each]
        for premise in filter(None, (_CONDITION.fullmatch(text.strip(".")) for text in row.texts("guidance"))):
            found.only_if = found.only_if or (
                f"if {premise[1]}" if premise[0].casefold().startswith("applies only") else None
            )
        return found

    @property
    def is_plain(self) -> bool:
        """Its figures all stand bare, so that a contradiction between them is the row's, and not a misreading."""
        every = [*self.standard, *(each for fallback in self.fallbacks for each in fallback), *self.walk_aways]
        limits = [each for each in every if isinstance(each, Limit)]
        return not limits or (len(limits) == len(every) and all(each.is_bare for each in limits))

    def _read_on(self, text: str) -> None:
        """Prose beside a labelled standard is guidance, but for what it concedes or refuses."""
        self.advice.append(text)
        stated = [each for each in pieces(text) if stance_of(each.text).stance in ("concede", "refuse")]
        if stated and self.standard:
            self._read(stated, None)

    def _read(self, cell: Sequence[Piece], labelled: Tier | None) -> None:
        opens, is_struck, is_held = True, False, False
        self._is_framed = any(
            stance_of(each.text)[0] == "want" and stance_of(each.text)[1] != each.text for each in cell
        )
        for piece in cell if labelled else (each for sentence in cell for each in _turns(sentence)):
            piece = self._without_its_condition(piece) if labelled in (None, "standard") else piece
            stated = self._stance(piece.text, labelled, is_first=cell[0].text.startswith(piece.text))
            tier = labelled or self._tier(stated.stance)
            if not labelled and self.standard and stated.stance == "lack" and piece.text != f"No {stated.subject}":
                tier = "walk_away"  # "Never sign without it", where a bare "No exclusivity" is a position
            if stated.stance == "concede" and labelled == "standard" and self.standard:
                tier = "fallback"
            is_past_the_standard = labelled == "fallback" or (labelled == "standard" and self.fallbacks)
            if stated.stance == "refuse" and is_past_the_standard and stated.subject != piece.text:
                tier = "walk_away"
            is_held = is_held and tier == "fallback" and not piece.is_alternative
            if is_held and stated.stance not in ("advice", "blank", "worse"):  # the rest of that concession
                self.subject.asides[-1] += f" {piece.text[0].upper()}{piece.text[1:]}."
            elif tier == "fallback" and (same := _SAME.match(piece.text)):
                self.fallbacks.append([])
                self._fall_back(Stated("want", piece.text[same.end() :]), piece.text, anew=False)
                keys = set(map(key_of, self.fallbacks[-1])) - {None}
                self.fallbacks[-1][:0] = [each for each in self.standard if key_of(each) not in keys]
            elif labelled == "fallback" and stated.stance == "escalate" and condition_of(piece.text) == "approval":
                self._leave_to_a_person(piece.text, is_on_the_last=not (opens or piece.is_alternative))
            elif not labelled and self.fallbacks and tier != "walk_away" and is_for_a_person(piece.text):
                self._leave_to_a_person(piece.text, is_on_the_last=False)
            elif stated.stance == "worse":
                self.walk_aways += self._anything_worse() if tier == "walk_away" or not labelled else []
            elif stated.stance in ("advice", "escalate", "blank"):
                self._note(piece.text, stated)
            elif stated.stance == "silence":
                self.may_be_silent = self.may_be_silent or tier != "walk_away"
                self.walk_aways += self._walk_away("", Stated("lack", "")) if tier == "walk_away" else []
            elif not stated.subject and stated.stance in ("want", "concede") and len(cell) > 1:
                continue  # "Yes.", before the sentences that say what
            elif is_struck and tier == "standard" and stated.subject == piece.text and not re.search(r"\d", piece.text):
                self.advice.append(f"{piece.text}.")  # "Delete it. As a public body we can't give one."
            elif tier == "standard":
                is_struck = stated == ("refuse", "")
                self._want(piece.text, self._asked(piece.text, stated), is_prose=not labelled)
            elif tier == "fallback":
                self._fall_back(stated, piece.text, anew=opens or piece.is_alternative or self._opens_alike(piece.text))
                is_held = bool(labelled and self.subject.asides) and is_for_a_person(piece.text)
                opens = not labelled
            else:
                self.walk_aways += self._walk_away(piece.text, stated)

    def _stance(self, text: str, labelled: Tier | None, *, is_first: bool) -> Stated:
        """A sentence is set aside as advice only if the networks see no term in it either."""
        stated = stance_of(text) if labelled else stance_of(text, margin=0)
        if labelled == "standard" and is_first and stated.stance == "blank" and text.casefold() == "none":
            return Stated("refuse", "")
        if labelled == "walk_away" and re.fullmatch(r"(?i)none(?: \(.*\))?", text) and self.none_is_a_lack:
            return Stated("lack", "")
        if stated.stance == "lack" and labelled != "standard" and stated.subject.casefold().startswith("fall"):
            return Stated("blank", "")
        has_a_figure = any(map(str.isdigit, text))
        is_only_that = len(stated.subject.split()) <= 3 and not (has_a_figure or stated.subject.islower())
        if stated.stance == "escalate" and not is_only_that and labelled and is_first:
            return Stated("want", text)
        if stated.stance == "advice" or (stated == ("want", text) and not labelled):
            topic = max(map(self.subject.phrase(text).touches, self.subject.chances))
            if stated.stance == "advice":
                is_a_term = topic > (LIKELY if labelled else 0.97) or bool(labelled and is_first)
            else:  # prose explains itself at length
                is_a_term = (
                    (is_first and not self._is_framed)
                    or topic > (0.9 if self._is_framed else 0.3)
                    or bool(_MODAL.search(text) or self.subject.has_a_figure(text))
                )
            return Stated("want" if is_a_term else "advice", text)
        return stated

    def _tier(self, stance: Stance) -> Tier:
        if stance == "concede" and self.standard:
            return "fallback"
        return (
            "walk_away"
            if (stance in ("refuse", "lack") and (self.fallbacks or self.subject.asides))
            or (stance == "refuse" and self.standard)
            else "standard"
        )

    def _note(self, text: str, stated: Stated) -> None:
        self.advice += [f"{text}."] if stated.stance != "blank" else []
        if stated.stance == "escalate" and 0 < len(stated.subject.split()) <= 5:
            self.approver = self.approver or stated.subject

    def _asked(self, whole: str, stated: Stated, *, conceded: bool = False) -> list[Requirement]:
        if stated.stance not in ("refuse", "lack"):
            return self.subject.wanted(stated.subject, conceded=conceded)
        # "No term over three years" sets a limit.
        limits = [each for each in self.subject.measured(stated.subject) if isinstance(each, Limit)]
        if limits and all(each.comparison in ("above", "below") for each in limits):
            return [
                replace(each, comparison="at_most" if each.comparison == "above" else "at_least") for each in limits
            ]
        if stated.stance == "lack" and (outside := self.subject.outside_the_cap(stated.subject)):
            return outside
        if stated.stance == "lack" and self.subject.is_a_ban(whole):
            return self.subject.wanted(whole, conceded=conceded)
        refused = self.subject.refused(stated.subject, whole)
        # With no frame to cut off, the sentence itself says what must not be.
        return self.subject.wanted(whole) if refused[0].none and stated.subject == whole else [*refused]

    def _want(self, text: str, asked: list[Requirement], *, is_prose: bool) -> None:
        """A second figure for one thing is, in prose, only talked about. In a table it is for something narrower."""
        limited = {each.clause for each in self.standard if isinstance(each, Limit)}
        if any(isinstance(each, Position) and each.absent and each.clause in limited for each in asked):
            asked = [self._saying(text)]  # it rules out only some of what the figure allows
        keys = [key_of(each) for each in (*self.standard, *asked) if key_of(each)]
        if len(set(keys)) == len(keys):
            self.standard += asked
        elif is_prose and self.standard:
            self.advice.append(f"{text}.")
        else:
            # The readers can't tell one kind of cover from another, so all such figures keep their words.
            self.subject.uncoded.update(each.clause for each in asked if isinstance(each, Limit))
            self.standard[:] = [
                self._saying(each.sentence) if isinstance(each, Limit) and each.clause in self.subject.uncoded else each
                for each in self.standard
            ]
            self.standard.append(self._saying(text))

    def _without_its_condition(self, piece: Piece) -> Piece:
        """ "If they hold personal data, …" says when the rule applies. "If there is a breach, …" does not."""
        found = _CONDITION.fullmatch(piece.text)
        for start, tail in () if self.only_if or self.standard else conditions_in(piece.text):
            premise = re.match(r"(?i)(?:but )?(?:only )?(if|where|when|for) (.+)", tail)
            rest = (piece.text[:start] or piece.text[len(tail) :]).strip(" ,")
            is_at_an_end = not start or piece.text.rstrip(")").endswith(tail)
            # "Ask for…", "…for trade secrets" and "This is where…" set no condition.
            is_apart = not (start and tail.startswith("for") and piece.text[start] == " ")
            is_apart = is_apart and not rest.endswith((" is", " are"))
            # A wrong condition would switch the rule off, so it has to convince both models.
            is_apart = is_apart and bool(
                premise and (premise[1].lower() == "for" or is_a_premise(premise[2], self.subject.we))
            )
            if premise and rest and is_at_an_end and is_apart and condition_of(tail) == "deal":
                self.only_if = f"if {'the contract is for ' * (premise[1].lower() == 'for')}{premise[2]}"
                return Piece(self.subject.title if stance_of(rest) == ("want", "") else rest)
        if not found or self.only_if or (self.standard and found[2]):
            return piece
        is_of_the_deal = condition_of(f"if {found[1]}") == "deal" and is_a_premise(found[1], self.subject.we)
        if not piece.text.casefold().startswith(("applies", "this", "only applies")) and not is_of_the_deal:
            return piece
        self.only_if = f"if {found[1]}"
        return Piece(found[2] or "")

    def _fall_back(self, stated: Stated, whole: str, *, anew: bool) -> None:
        first, *others = (
            re.split(", or ", stated.subject) if ", " not in stated.subject.partition(", or ")[0] else [stated.subject]
        )
        for at, text in enumerate([first, *others]):
            text = re.sub(r"^([\d.]+)(?= (?:if|where) )", rf"\1 {first.split()[-1]}", text) if at else text
            if is_for_a_person(text if others else whole):
                self._leave_to_a_person(text if others else whole, is_on_the_last=not (anew or at))
            elif at and stance_of(text).stance == "silence":
                self.may_be_silent = True
            else:
                self._conceding = text if anew or at else f"{self._conceding}; {text}"
                asked = self._asked(whole, stated._replace(subject=text), conceded=True)
                self._concede(asked, anew=anew or bool(at))

    def _opens_alike(self, text: str) -> bool:
        """ "Up to 4%; up to 7% on a longer term" is two steps."""
        ours, last = (re.match(r"(\D{3,})[\d.,]+ ?(%|[a-z]+)", each.casefold()) for each in (text, self._conceding))
        return bool(ours and last and ours.groups() == last.groups())

    def _leave_to_a_person(self, text: str, *, is_on_the_last: bool) -> None:
        """Words that are only a condition, such as "Needs CFO approval", hold back the fallback before them."""
        if is_on_the_last and self.fallbacks and self.fallbacks[-1] and not re.match(r"(?:\S+ )?\S*\d", text):
            text, self.fallbacks[-1] = f"{self._conceding}; {text}", []
        self.subject.asides.append(f"{FOR_A_REVIEWER}: {text}.")

    def _anything_worse(self) -> list[Requirement]:
        """Beyond the last figure that we accept, or outside all the places."""
        accepted = [each for each in (*self.standard, *(e for each in self.fallbacks for e in each)) if key_of(each)]
        like = [each for each in accepted if key_of(each) == key_of(accepted[0])]
        if like and isinstance(last := like[-1], Limit):
            return [replace(last, comparison=None)]
        places = tuple(dict.fromkeys(name for each in like if isinstance(each, Position) for name in each.one_of))
        return [Position(clause=like[0].clause, none_of=places)] if places else []

    def _concede(self, asked: list[Requirement], *, anew: bool) -> None:
        for each in asked:
            earlier = self.fallbacks[-1] if self.fallbacks else []
            if anew or not self.fallbacks or (key_of(each) and key_of(each) in map(key_of, earlier)):
                self.fallbacks.append([])
            self.fallbacks[-1].append(each)
            anew = False

    def _walk_away(self, whole: str, stated: Stated) -> Iterator[Requirement]:
        """Each is the state of a contract that we won't sign."""
        subject = self.subject
        alternatives = _alternatives(stated.subject)
        if (
            stated.stance == "lack"
            and whole.endswith(stated.subject)
            and len(whole.split()) - len(stated.subject.split()) < 2
        ):
            alternatives = _alternatives(whole)
        elif stated.stance == "lack":
            alternatives = []
        if len(alternatives) > 1:
            for each in alternatives:
                yield from self._walk_away(each, stance_of(each))
            return
        if stated.stance == "worse":
            yield from self._anything_worse()
            return
        measured = subject.measured(stated.subject)
        if len(measured) > 1 and len(
            {each.clause for each in measured if isinstance(each, Position) and key_of(each)}
        ) == len(measured):
            yield from measured  # a foreign law, and a foreign court
            return
        if len(measured) == 1 and (stated.stance != "lack" or isinstance(measured[0], Limit)):
            own = measured[0]
            keys = {key_of(each) for each in self.standard if each.clause == own.clause}
            is_of_another = isinstance(own, Limit) and not own.is_bare and any(keys) and key_of(own) not in keys
            yield self._saying(stated.subject) if is_of_another else own  # such as the other side's notice
            return
        accepted = [*self.standard, *(each for fallback in self.fallbacks for each in fallback)]
        present = {each.clause for each in accepted if isinstance(each, Limit) or not each.absent}
        match = subject.meant_by(stated.subject or subject.title)
        if stated.stance == "lack":
            lacking = "" if re.fullmatch(r"(?i)(?:it|either|this(?: \w+)?)", stated.subject) else stated.subject
            yield self._lacking(lacking, whole, accepted)
        elif (
            match
            and match.clause not in present
            and all(each.clause for fallback in self.fallbacks for each in fallback)
            and not subject.asides
            and named(stated.subject or subject.title) == match.clause
        ):
            yield subject.refused(stated.subject, stated.subject)[0].but(absent=None, none=(), clause=match.clause)
        elif stated.subject:
            yield self._saying(whole if stated.stance == "want" else stated.subject)

    def _lacking(self, lacking: str, whole: str, accepted: Sequence[Requirement]) -> Position:
        """No contract says "no indemnity": it is silent. But a right that we'd do without may have no notice."""
        subject = self.subject
        match = subject.meant_by(lacking or subject.title)
        clause = match.clause if match else None
        is_titled = subject.clause and subject.chances[subject.clause] > 0.8 and subject.clause != "data_protection"
        if (
            not clause
            and subject.clause
            and is_titled
            and not beyond_the_type(lacking, "duty obligation commitment", subject.clause)
        ):
            clause = subject.clause
        burdens = [each for each in accepted if spares_us(each) or (isinstance(each, Position) and each.absent)]
        if burdens and lacking and (not clause or clause in {each.clause for each in burdens}):
            return self._saying(
                whole if whole.casefold().startswith("no ") else f"no {re.sub('^(?:the|an?) ', '', lacking)}"
            )
        if clause and not burdens and (subject.clause == clause or clause in {each.clause for each in accepted}):
            return Position(clause=clause, absent=True, **side_for(clause, "them"))
        said = [each for each in dict.fromkeys(accepted) if isinstance(each, Position) and each.says]
        if not lacking and said:
            return Position(none=tuple(said))
        # A reader may miss "a commitment" where it finds the very one that we ask for.
        is_vague = terms_of(lacking) <= terms_of(f"{subject.title} commitment obligation duty clause")
        lacks = map(self._saying, (lacking or subject.title or whole).split(" and no "))
        return Position(none=tuple(dict.fromkeys([*lacks, *(said[:1] if is_vague else ())])))

    def _saying(self, text: str) -> Position:
        return Position(says=self.subject.in_context(text))


def spares_us(requirement: Requirement) -> bool:
    """A limit on something that we would be glad to have none of, such as a late fee."""
    if not isinstance(requirement, Limit):
        return False
    return requirement.binds == "us" and requirement.clause not in _NEEDED and not requirement.claim


def key_of(requirement: Requirement) -> tuple[str | None, ...] | None:
    """Two figures, or two lists of places, with the same key are alternatives."""
    if isinstance(requirement, Limit):
        return requirement.clause, requirement.claim, requirement.binds
    return (requirement.clause,) if requirement.one_of or requirement.none_of else None


def _turns(piece: Piece) -> list[Piece]:
    """In prose, one sentence often gives the standard and then, after "but", the fallback."""
    return [
        Piece(each)
        for each in re.split(
            r",? but (?=(?:\S+ ){2})|, (?:though|although) |, and (?=(?:for|if|where|never) )", piece.text
        )
    ]


def _alternatives(text: str) -> list[str]:
    """ "A, B, or C" is a list, whose items may share their first words."""
    is_a_list = re.search(r", (?!or ).*, or ", text)
    return [text] if is_a_list else re.split(rf", or (?:to )?| or (?=no )|{_AFTER_A_FIGURE}", text)
