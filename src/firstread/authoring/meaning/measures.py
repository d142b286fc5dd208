"""A row's figures and places: which clause type each belongs to, and whom that binds."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from firstread.authoring.meaning import amounts
from firstread.authoring.meaning.amounts import CAPS, Amount, Comparison, interests
from firstread.authoring.meaning.subjects import (
    LIKELY,
    SURE,
    Phrase,
    beyond_the_type,
    named_in,
    names_a_party,
    shares_its_name,
    terms_of,
)
from firstread.contract.figures.places import mentions
from firstread.contract.parties.roles import side_of
from firstread.domain.clause import OTHER_SIDE, Side
from firstread.playbook.aspects import CLAIMS
from firstread.playbook.limits import Bound
from firstread.playbook.schema import Claim, Position
from firstread.readers.catalogue.clause_types import built_in
from firstread.readers.catalogue.statements import statements

Who = Literal["us", "them"]

_BOTH_SIDES = re.compile(r"(?i)\b(?:both|each|either|neither) (?:part(?:y|ies)|sides?)\b")
MUTUAL = re.compile(r"(?i)\b(?:mutual(?! (?:written )?(?:agreement|consent))|reciprocal|two-way)\b")
_EITHER_WAY = (*CAPS, "termination_for_convenience", "audit_rights")
_OWNER = re.compile(r"(?i)\b(our|their|\w+(?=['’]s))(?:['’]s)? (?:own |total |aggregate )?(?:liability|cap|exposure)")
_TERMS = ("expiration_date", "renewal_term", "confidentiality_term")
_OF_A_PLACE = ("governing_law", "courts", "arbitration")
_OF_ANY_PLACE = (
    "law laws governing governed governs apply applies court courts venue forum jurisdiction exclusive state federal "
    "arbitration binding seat seated located sitting dispute heard go submit other except excluding outside non any "
    "anywhere country including only use choice prefer foreign please"
)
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
    sentence: str = ""
    is_bare: bool = True  # its sentence says no more than the figure
    bound: Bound | None = None  # where a language model has said which


@dataclass(frozen=True)
class Measures:
    """A row's title, what it is about, and what has been read of it so far."""

    title: str
    we: Side
    chances: Mapping[str, float]
    limits: list[Limit] = field(default_factory=list)  # those read so far, to which a later bare figure belongs
    sides: dict[str, Who] = field(default_factory=dict)  # whom each type that was refused so far would bind
    uncoded: set[str] = field(default_factory=set)  # types whose figures are to keep their words
    forums: list[str] = field(default_factory=list)  # the types of the places read so far

    @property
    def clause(self) -> str | None:
        best = max(self.chances, key=self.chances.__getitem__)
        return best if self.chances[best] >= 0.6 else None

    @property
    def _in_the_title(self) -> set[str]:
        """ "Law and venue" names two types."""
        return {each for limb in re.split(r" and | ?[&/,] ?", self.title) for each in named_in(limb)}

    def phrase(self, text: str) -> Phrase:
        return Phrase(self.title, text, self.we)

    def limits_in(self, text: str) -> dict[str, Amount]:
        phrase, earlier = self.phrase(text), {*self.sides, *(each.clause for each in self.limits)}
        scored = [
            (self._fit(phrase, clause, amount), clause, amount)
            for clause in interests()
            if clause in built_in().keys() - self.uncoded
            and (clause in earlier or max(phrase.touches(clause), self.chances[clause]) > 0.2)
            for amount in amounts.amounts(text, clause)
        ]
        chosen: dict[str, Amount] = {}
        for fit, clause, amount in sorted(scored, reverse=True):
            is_free = clause not in chosen and not any(_overlap(amount, each) for each in chosen.values())
            if fit >= LIKELY and is_free and (clause in earlier or self._is_surely_of(text, clause)):
                chosen[clause] = amount
        # A figure that is left over would be lost.
        digits = [found.start() for found in re.finditer(r"(?<![\w.,(])\d", text)]
        digits += [each.start for clause in chosen for each in amounts.amounts(text, clause)]
        placed = all(any(each.start <= at < each.end for each in chosen.values()) for at in digits)
        return chosen if placed else {}

    def _is_surely_of(self, text: str, clause: str) -> bool:
        """The words show the type by themselves, or the title names it and no other that the figure would fit."""
        is_bare = not terms_of(re.sub(r"\S*\d\S*", "", text), fillers=False) and not re.search(r"(?i)\bnet \d", text)
        if not is_bare and (shares_its_name(text, clause) or Phrase("", text, self.we).touches(clause) > SURE):
            return True
        others = self._in_the_title & interests().keys() - {clause, *CAPS}
        is_shared = any(amounts.amounts(text, each) for each in others)
        return not is_shared and not named_in(self.title).keys().isdisjoint(CAPS if clause in CAPS else [clause])

    def _fit(self, phrase: Phrase, clause: str, amount: Amount) -> float:
        said, marked = phrase.touches(clause), phrase.marks(clause, amount.start, amount.end)
        rest = amounts.without(phrase.text, amount)
        is_bare = len(beyond_the_type(rest, self.title, clause)) <= 1
        if is_bare and clause not in _TERMS and phrase.text[amount.end :].startswith(" term"):
            return 0  # "a one-year term" is no period of notice
        known = max(self.chances[clause], 1.0 if clause in (*self.sides, *(each.clause for each in self.limits)) else 0)
        named_too = (
            0.1 * shares_its_name(rest, clause) + 0.2 * shares_its_name(self.title, clause) + 0.15 * (known == 1)
        )
        if (known < 0.3 and said < 0.9) or (
            known < 0.5 and not is_bare and self.clause not in (None, *CAPS) and said < 0.97
        ):  # the title speaks against it, and the words are not sure
            return 0
        rivals = [each for each in self.sides if each != clause and each[:10] == clause[:10]]
        if rivals and is_bare:  # such as the ban on soliciting staff, which the row has refused already
            return 0
        return max(0.55 * said + 0.3 * marked + 0.25 * known, 0.8 * known * is_bare) + named_too

    def is_usual(self, text: str, clause: str) -> bool:
        """The words read as that type, and as binding the side that it usually does."""
        phrase, interest = self.phrase(text), interests()[clause]
        if clause == "renewal_notice" and phrase.says("They must send a reminder before the renewal.") > SURE:
            return False
        is_fixed = is_sided(clause) and clause not in _EITHER_WAY and interest.binds in ("customer", "provider")
        return phrase.touches(clause) > LIKELY and not (is_fixed and interest.binds not in phrase.binds(clause))

    def limit(self, text: str, clause: str, amount: Amount) -> Limit:
        phrase, said = self.phrase(text), amounts.comparison(text, amount)
        own = "liability_cap" if clause in CAPS else clause
        earlier = next((each for each in self.limits if each.clause in (clause, own)), None)
        is_bare = len(beyond_the_type(amounts.without(text, amount), self.title, clause)) <= 1
        is_special = phrase.touches("super_cap") > LIKELY and not (earlier and earlier.claim)
        if earlier and is_bare and not (is_special or names_a_party(text, self.we) or is_for_both(text)):
            return replace(earlier, limit=amount.limit, comparison=said, sentence=text, is_bare=True)
        read = phrase.binds(clause) if is_sided(clause) and phrase.touches(clause) > LIKELY else ()
        is_said = len(read) == 1 and (clause in _EITHER_WAY) and names_a_party(f"{self.title} {text}", self.we)
        bound = read[0] if is_said else interests()[clause].bound_side(self.we)
        owner = _OWNER.search(f"{text} {self.title}") if clause in CAPS and not is_for_both(text) else None
        pronouns = {"our": self.we, "their": OTHER_SIDE[self.we]}
        if owner and (side := side_of(owner[1]) or pronouns.get(owner[1].casefold())):
            bound, is_said = OTHER_SIDE[side], is_said or bool(_OWNER.search(text))
        usual: Who = "us" if bound == self.we else "them"
        claims = {claim: phrase.says(kind.covered) for claim, kind in CLAIMS.items()} if clause in CAPS else {}
        terms = terms_of(f"{self.title} {text}") - terms_of("a separate cap applies to liability for")
        claims = {
            name: each
            for name, each in claims.items()
            if terms & terms_of(f"{CLAIMS[name].covered} {CLAIMS[name].words}")
        }
        claim = max(claims, key=claims.__getitem__, default=None)
        claim = claim if claim and claims[claim] > LIKELY else None
        return Limit(
            "liability_cap" if claim else clause,
            amount.limit,
            said,
            usual if is_said else earlier.binds if earlier else self.sides.get(clause, usual),
            mutual=not claim and clause == "liability_cap" and is_for_both(text),
            claim=claim,
            sentence=text,
            is_bare=is_bare and not is_said,
        )

    def places_in(self, text: str) -> Iterator[Position]:
        text = f"in {text}" if text.isupper() else text  # "DE" is a state only among small letters
        places, phrase = mentions(text, 0, len(text)), self.phrase(text)
        titled = {each: max(self.chances[each], self.chances["disputes"] * (each == "courts")) for each in _OF_A_PLACE}
        if not places or (not self.forums and max(*titled.values(), *map(phrase.touches, _OF_A_PLACE)) < LIKELY):
            return
        rest = "".join(char for at, char in enumerate(text) if not any(p.start <= at < p.end for p in places))
        if "(" not in text and len(terms_of(rest, fillers=False) - terms_of(f"{self.title} {_OF_ANY_PLACE}")) > 0:
            return  # "their home state in the US" is narrower than the place that it names
        said = [each for each in _OF_A_PLACE if phrase.touches(each) > 0.8 or shares_its_name(text, each)]
        said += ["courts"] * ("courts" not in said and bool(re.search(r"(?i)\b(?:forum|venue)", text)))
        said = [each for each in said if each != "courts" or "arbitration" not in said]
        headed = [each for each in _OF_A_PLACE if each in self._in_the_title]
        said = said if terms_of(rest) or not headed else []  # a place alone is for all that the title names
        clauses = said or self.forums or headed or [max(titled, key=titled.__getitem__)]
        self.forums[:] = self.forums or clauses
        cut = found.start() if (found := _EXCEPT.search(text)) else len(text)
        wanted, barred = (
            tuple(dict.fromkeys(p.text for p in places if (p.start < cut) == way)) for way in (True, False)
        )
        for clause in clauses:
            yield Position(clause=clause, one_of=wanted, none_of=barred)


def side_for(clause: str, bound: Who) -> dict[str, Who]:
    if not is_sided(clause):
        return {}
    return {"favours": "them" if bound == "us" else "us"} if statements()[clause].x == "favoured" else {"binds": bound}


def is_sided(clause: str) -> bool:
    return clause in statements() and bool(statements()[clause].x)


def is_for_both(text: str) -> bool:
    return bool(MUTUAL.search(text) or _BOTH_SIDES.search(text))


def _overlap(one: Amount, other: Amount) -> bool:
    return one.start < other.end and other.start < one.end
