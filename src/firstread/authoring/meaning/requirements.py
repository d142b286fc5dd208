"""One requirement as a position: coded where that surely means the same, and otherwise in the row's own words."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from firstread.authoring.meaning import amounts
from firstread.authoring.meaning.amounts import CAPS, Amount, Comparison, interests
from firstread.authoring.meaning.pieces import Part, items, parts
from firstread.authoring.meaning.stance import stance_of
from firstread.authoring.meaning.subjects import (
    LIKELY,
    Match,
    Phrase,
    beyond_the_type,
    named,
    names_a_party,
    shares_its_name,
)
from firstread.contract.figures.places import mentions
from firstread.domain.clause import OTHER_SIDE, Side
from firstread.playbook.aspects import CLAIMS
from firstread.playbook.limits import Bound
from firstread.playbook.schema import Claim, Position
from firstread.readers.catalogue.clause_types import built_in
from firstread.readers.catalogue.statements import statements

Who = Literal["us", "them"]

FRAGMENT = 3  # words; so few mean little without the row's title
_BOTH_SIDES = re.compile(r"(?i)\b(?:both|each|either|neither) (?:part(?:y|ies)|sides?)\b")
_MUTUAL = re.compile(r"(?i)\b(?:mutual(?! (?:written )?(?:agreement|consent))|reciprocal|two-way)\b")
_EITHER_WAY = (*CAPS, "termination_for_convenience", "audit_rights")
# Types whose statement is itself a "no".
_BANS = ("anti_assignment", "indirect_damages_waiver", "no_refunds", "no_benchmarking", "warranty_disclaimer")
_OF_A_PLACE = ("governing_law", "courts", "arbitration")
_EXCEPT = re.compile(r"(?i)\b(?:other than|except|excluding|outside|but not|not|non)\b")


@dataclass(frozen=True)
class Limit:
    """A figure. Whether it is a floor or a ceiling is settled once the whole row has been read."""

    clause: str
    limit: str
    comparison: Comparison | None
    binds: Who
    mutual: bool = False
    claim: Claim | None = None
    bound: Bound | None = None  # where a language model has said which


Requirement = Position | Limit


@dataclass(frozen=True)
class Subject:
    """A row's title, and what it is about."""

    title: str
    we: Side
    chances: Mapping[str, float]
    limits: list[Limit] = field(default_factory=list)  # those read so far, to which a later bare figure belongs
    sides: dict[str, Who] = field(default_factory=dict)  # whom each type that was refused so far would bind
    forums: list[str] = field(default_factory=list)  # the types of the places read so far
    asides: list[str] = field(default_factory=list)  # conditions that no contract could meet, for the guidance

    @property
    def clause(self) -> str | None:
        best = max(self.chances, key=self.chances.__getitem__)
        return best if self.chances[best] >= 0.6 else None

    def phrase(self, text: str) -> Phrase:
        return Phrase(self.title, text, self.we)

    def wanted(self, text: str, *, conceded: bool = False) -> list[Requirement]:
        """What we concede is never coded as a whole type, which would accept every clause of that type."""
        found = self.measured(text, conceded=conceded)
        return found or [self._stated(each, conceded=conceded) for each in items(text)]

    def measured(self, text: str, *, conceded: bool = False) -> list[Requirement]:
        """Its figures or places, and whatever else it asks for beside them. Empty if none can be coded."""
        text = amounts.spelt_out(text)
        if self.limits and re.fullmatch(r"[\d.]+", text):  # "60 days, but 45 is fine"
            text = re.sub(r"\d[\d.,]*", text, self.limits[0].limit, count=1)
        found: list[Requirement] = []
        rest: list[Part] = []
        for part in _with_their_figures(parts(text, amounts.formula_spans(text) + _places_span(text))):
            limits = self._limits(part.text)
            coded: list[Requirement] = [self._limit(part.text, *each) for each in limits.items()]
            found += coded or [*self._places(part.text)]
            if limits:
                rest += [Part("", "mutual")] * bool(_MUTUAL.search(part.text) and limits.keys().isdisjoint(CAPS))
                rest += self._beyond_the_figure(part.text, limits)
            elif not any(self._places(part.text)):
                rest.append(part)
        covered = {each.clause for each in found if each.clause}
        self.limits.extend(each for each in found if isinstance(each, Limit))
        rest = [each for each in rest if not self._only_repeats(each.text, covered)] if found else []
        return [*found, *(each for part in rest for each in self._beside(part, conceded=conceded))]

    def refused(self, text: str, whole: str) -> list[Position]:
        """`text` is what we won't have, and `whole` the sentence that says so."""
        text = re.sub(r"(?i)^any ", "", text) or self.title
        listed = re.split(r",? (?:or|and|nor) (?:any )?|, |/", text)
        matches = [self.meant_by(each) for each in listed]
        if not any(matches) or (None in matches and max(len(each.split()) for each in listed) > FRAGMENT):
            match = self.phrase(whole).rules_out() if _is_plain(text) else None
            listed, matches = [text], [match or self.meant_by(text)]
        self.sides.update({each.clause: self._bound(each, "us") for each in matches if each})
        return [
            Position(clause=match.clause, absent=True, **self._side(match, "us"))
            if match
            else Position(none=(Position(says=self.in_context(each)),))
            for each, match in zip(listed, matches, strict=True)
        ]

    def meant_by(self, text: str) -> Match | None:
        if clause := named(text) or named(f"{self.title} {text}"):
            return Match(clause, (self.we, OTHER_SIDE[self.we]) if _is_sided(clause) else ())
        if not _is_plain(text):
            return None
        match = self.phrase(f"{self.title} {text}" if self._is_bare(text) else text).restates()
        is_more = match and " and " in text and len(beyond_the_type(text, self.title, match.clause)) > 1
        return None if is_more else match

    def in_context(self, text: str) -> str:
        return f"{self.title}: {text}" if self._is_bare(text) else text[:1].upper() + text[1:]

    def _is_bare(self, text: str) -> bool:
        own = set(text.casefold().split())
        return bool(self.title) and len(own) < FRAGMENT and own.isdisjoint(self.title.casefold().split())

    def _stated(self, text: str, *, conceded: bool) -> Position:
        text = text or self.title
        if not conceded and _is_plain(text) and (match := self.phrase(text).rules_out()):
            self.sides[match.clause] = self._bound(match, "us")
            return Position(clause=match.clause, absent=True, **self._side(match, "us"))
        bare = " ".join(_MUTUAL.sub("", text).split())
        own = "confidentiality" if self.clause in ("confidentiality_term", "nda_survival") else self.clause
        if bare != text and own and _is_sided(own) and not beyond_the_type(bare, self.title, own):
            return Position(clause=own, mutual=True)
        match = self.meant_by(bare)
        if match and _is_for_both(text) and _is_sided(match.clause):
            return Position(clause=match.clause, mutual=True)
        if match and match.binds != (self.we,) and not (conceded and len(match.binds) != 1):
            return Position(clause=match.clause, **self._side(match, "them"))
        return Position(says=self.in_context(text))

    def _beside(self, part: Part, *, conceded: bool) -> list[Position]:
        stated, phrase = stance_of(part.text), Phrase("", part.text, self.we)
        # "…if the deal is small" is for the negotiator to judge. No contract would say it.
        is_of_the_deal = re.search(r"\b(?:if|where)\b", part.link) and max(map(phrase.touches, self.chances)) < 0.2
        if stated.stance == "escalate" or (is_of_the_deal and conceded):
            link = part.link.strip(" ,").removeprefix("only ")
            self.asides.append(f"{'The fallback' if conceded else 'This'} holds only {link} {part.text}.")
            return []
        if stated.stance == "lack" and not self.is_a_ban(part.text):
            return self.refused(stated.subject, part.text)
        return [self._stated(each, conceded=conceded) for each in items(part.text)]

    def has_a_figure(self, text: str) -> bool:
        return bool(self._limits(amounts.spelt_out(text)) or any(self._places(text)))

    def is_a_ban(self, text: str) -> bool:
        """ "No assignment without consent" asks for a clause, and "No exclusivity" for there to be none."""
        match = self.meant_by(text)
        return bool(match and match.clause in _BANS and match.binds != (self.we,))

    def _beyond_the_figure(self, text: str, limits: Mapping[str, Amount]) -> list[Part]:
        """The sentence without its figure, if it says much that the type doesn't."""
        for amount in sorted(limits.values(), key=lambda each: -each.start):
            text = amounts.without(text, amount)
        more = set.intersection(*(beyond_the_type(text, self.title, clause) for clause in limits))
        is_more = len(more) >= (2 if re.search(r"\b(?:only|unless|except|and)\b", text) else 3)
        return [Part("", text if text[0].isupper() else f"{self.title}: {text}")] if is_more else []

    def _side(self, match: Match, usual: Who) -> dict[str, Who]:
        """As a lawyer would put it: whom a duty binds, and whose a right is."""
        return side_for(match.clause, self._bound(match, usual))

    def _bound(self, match: Match, usual: Who) -> Who:
        return usual if len(match.binds) != 1 else "us" if match.binds == (self.we,) else "them"

    def _only_repeats(self, text: str, clauses: set[str]) -> bool:
        """Such as "per year", or the clause that the figure belongs to."""
        match = self.meant_by(text)
        adds = all(beyond_the_type(text, self.title, clause) for clause in clauses)
        return not _MUTUAL.search(text) and (not adds or (match is not None and match.clause in clauses))

    def _limits(self, text: str) -> dict[str, Amount]:
        phrase, earlier = self.phrase(text), {*self.sides, *(each.clause for each in self.limits)}
        scored = [
            (self._fit(phrase, clause, amount), clause, amount)
            for clause in interests()
            if clause in built_in() and (clause in earlier or max(phrase.touches(clause), self.chances[clause]) > 0.2)
            for amount in amounts.amounts(text, clause)
        ]
        chosen: dict[str, Amount] = {}
        for fit, clause, amount in sorted(scored, reverse=True):
            if fit >= LIKELY and clause not in chosen and not any(_overlap(amount, each) for each in chosen.values()):
                chosen[clause] = amount
        # A figure that is left over would be lost.
        digits = (found.start() for found in re.finditer(r"(?<![\w.,(])\d", text))
        placed = all(any(each.start <= at < each.end for each in chosen.values()) for at in digits)
        return chosen if placed or (len(chosen) == 1 and any(clause in CAPS for clause in chosen)) else {}

    def _fit(self, phrase: Phrase, clause: str, amount: Amount) -> float:
        said, marked = phrase.touches(clause), phrase.marks(clause, amount.start, amount.end)
        rest = amounts.without(phrase.text, amount)
        is_bare = len(beyond_the_type(rest, self.title, clause)) <= 1
        known = max(self.chances[clause], 1.0 if clause in (*self.sides, *(each.clause for each in self.limits)) else 0)
        named_too = 0.1 * shares_its_name(rest, clause) + 0.05 * (known == 1)
        return max(0.55 * said + 0.3 * marked + 0.25 * known, 0.8 * known * is_bare) + named_too

    def _limit(self, text: str, clause: str, amount: Amount) -> Limit:
        phrase, said = self.phrase(text), amounts.comparison(text, amount)
        earlier = next((each for each in self.limits if each.clause == clause), None)
        if earlier and len(amounts.without(text, amount).split()) <= 1:
            return replace(earlier, limit=amount.limit, comparison=said)
        read = phrase.binds(clause) if _is_sided(clause) and phrase.touches(clause) > LIKELY else ()
        is_said = len(read) == 1 and (clause in _EITHER_WAY) and names_a_party(f"{self.title} {text}", self.we)
        bound = read[0] if is_said else interests()[clause].bound_side(self.we)
        usual: Who = "us" if bound == self.we else "them"
        claims = {claim: phrase.says(kind.covered) for claim, kind in CLAIMS.items()} if clause in CAPS else {}
        claim = max(claims, key=claims.__getitem__, default=None)
        claim = claim if claim and claims[claim] > LIKELY else None
        return Limit(
            "liability_cap" if claim else clause,
            amount.limit,
            said,
            usual if is_said else earlier.binds if earlier else self.sides.get(clause, usual),
            mutual=not claim and clause == "liability_cap" and _is_for_both(text),
            claim=claim,
        )

    def _places(self, text: str) -> Iterator[Position]:
        places, phrase = mentions(text, 0, len(text)), self.phrase(text)
        titled = {each: max(self.chances[each], self.chances["disputes"] * (each == "courts")) for each in _OF_A_PLACE}
        if not places or max(*titled.values(), *map(phrase.touches, _OF_A_PLACE)) < LIKELY:
            return
        said = [each for each in _OF_A_PLACE if phrase.touches(each) > 0.8 or shares_its_name(text, each)]
        said = [each for each in said if each != "courts" or "arbitration" not in said]
        clauses = said or self.forums or [max(titled, key=titled.__getitem__)]
        self.forums[:] = self.forums or clauses
        cut = found.start() if (found := _EXCEPT.search(text)) else len(text)
        wanted, barred = (
            tuple(dict.fromkeys(p.text for p in places if (p.start < cut) == way)) for way in (True, False)
        )
        for clause in clauses:
            yield Position(clause=clause, one_of=wanted, none_of=barred)


def side_for(clause: str, bound: Who) -> dict[str, Who]:
    if not _is_sided(clause):
        return {}
    return {"favours": "them" if bound == "us" else "us"} if statements()[clause].x == "favoured" else {"binds": bound}


def _is_sided(clause: str) -> bool:
    return clause in statements() and bool(statements()[clause].x)


def _is_for_both(text: str) -> bool:
    return bool(_MUTUAL.search(text) or _BOTH_SIDES.search(text))


def _is_plain(text: str) -> bool:
    """With no figure, list or second clause, any of which a type's statement would leave out."""
    return not re.search(r"\d|,|\b(?:only|unless|except|provided|if)\b", text)


def _overlap(one: Amount, other: Amount) -> bool:
    return one.start < other.end and other.start < one.end


def _places_span(text: str) -> list[tuple[int, int]]:
    places = mentions(text, 0, len(text))
    return [(places[0].start, places[-1].end)] if places else []


def _with_their_figures(cut: list[Part]) -> list[Part]:
    """ "…may terminate" and "30 days' notice" are one requirement, though "with" stands between them."""
    joined: list[Part] = []
    for part in cut:
        if joined and not re.search(r"\d", joined[-1].text) and re.match(r"(?:\S+ ){0,3}?\S*\d", part.text):
            joined[-1] = joined[-1]._replace(text=f"{joined[-1].text}{part.link}{part.text}")
        else:
            joined.append(part)
    return joined
