"""One requirement as a position: coded where that surely means the same, and otherwise in the row's own words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from firstread.authoring.meaning import amounts
from firstread.authoring.meaning.amounts import CAPS, Amount
from firstread.authoring.meaning.bearing import condition_of
from firstread.authoring.meaning.measures import MUTUAL, Limit, Measures, Who, is_for_both, is_sided, side_for
from firstread.authoring.meaning.pieces import Part, items, parts
from firstread.authoring.meaning.stance import stance_of
from firstread.authoring.meaning.subjects import (
    LIKELY,
    Match,
    beyond_the_type,
    named,
    named_in,
    names_a_party,
    terms_of,
)
from firstread.contract.figures.places import mentions
from firstread.domain.clause import OTHER_SIDE
from firstread.playbook.schema import Position
from firstread.readers.catalogue.clause_types import built_in

FRAGMENT = 3  # words; so few mean little without the row's title
# Types whose statement is itself a "no".
_BANS = ("anti_assignment", "indirect_damages_waiver", "no_refunds", "no_benchmarking", "warranty_disclaimer")
_POINTS_BACK = re.compile(r"(?i)^(?:\S+['’]s|our|their) |\b(?:them|it|either|this|these|so)\b")
_CONDITIONAL = re.compile(
    r"(?i),?(?<!only)(?<!but) \(?"
    r"(?=(?:but )?(?:only )?(?:if|where|when|for|with|after|once|provided|subject to|(?:so|as) long as) )"
)
_COUNTS = re.compile(r"(?i)\b(?:once|twice|first|theirs|ours)\b")  # small words that a search leaves out
_QUALIFIES = re.compile(r"(?i)\b(?:only|unless|except|without|undisputed|free|no)\b")


Requirement = Position | Limit


@dataclass(frozen=True)
class Subject(Measures):
    """Reads the requirements of one row."""

    asides: list[str] = field(default_factory=list)  # what only a person can judge, for the guidance

    def wanted(self, text: str, *, conceded: bool = False) -> list[Requirement]:
        """What we concede is never coded as a whole type, which would accept every clause of that type."""
        found = self.measured(text, conceded=conceded)
        return found or self._each_stated(text, conceded=conceded)

    def _each_stated(self, text: str, *, conceded: bool) -> list[Requirement]:
        """A list is taken apart only if the items then read as clause types. Otherwise it might be garbled."""
        each = [self._stated(item, conceded=conceded) for item in items(text)]
        is_clear = len(each) == 1 or len({one.clause for one in each} - {None}) > 1
        return [*each] if is_clear else [Position(says=self.in_context(text))]

    def measured(self, text: str, *, conceded: bool = False) -> list[Requirement]:
        """Its figures or places, and whatever else it asks for beside them. Empty if none can be coded."""
        text = amounts.spelt_out(text)
        if self.limits and re.fullmatch(r"[\d.]+", text):  # "60 days, but 45 is fine"
            text = re.sub(r"\d[\d.,]*", text, self.limits[0].limit, count=1)
        found: list[Requirement] = []
        rest: list[Part] = []
        goes_on = False  # what stands between two figures is kept in one piece
        for part in _with_their_figures(parts(text, amounts.formula_spans(text) + _places_span(text))):
            limits = self.limits_in(part.text)
            if found and not conceded and re.search(r"\b(?:if|where)\b", part.link):
                return []  # the figure holds only in that case
            if limits and not self._is_all_of(part.text, limits):
                limits = {}
            coded: list[Requirement] = [self.limit(part.text, *each) for each in limits.items()]
            found += (coded := coded or [*self.places_in(part.text)])
            if limits:
                rest += [Part("", "mutual")] * bool(is_for_both(part.text) and limits.keys().isdisjoint(CAPS))
            elif goes_on and not coded and rest and not re.search(r"\band\b|\+", part.link):
                rest[-1] = rest[-1]._replace(text=f"{rest[-1].text}{part.link}{part.text}")
            elif not coded:
                rest.append(part)
            goes_on = not coded and not MUTUAL.fullmatch(part.text)
            if len(found) == len(coded) and coded and part.link.strip() == "," and part.text.startswith("then "):
                return []  # "0% for two years, then 3%" is one requirement
        if any(MUTUAL.fullmatch(each.text) for each in rest) and found and found[0].clause == "liability_cap":
            found[0], rest = replace(found[0], mutual=True), [e for e in rest if not MUTUAL.fullmatch(e.text)]  # type: ignore[type-var]
        limited = [(each.clause, each.claim) for each in found if isinstance(each, Limit)]
        if len(set(limited)) < len(limited):  # at least one of them is the figure of something else
            return []
        covered = {each.clause for each in found if each.clause}
        self.limits.extend(each for each in found if isinstance(each, Limit))
        rest = [each for each in rest if not self._only_repeats(each.text, covered)] if found else []
        return [*found, *(each for part in rest for each in self._beside(part, conceded=conceded))]

    def refused(self, text: str, whole: str) -> list[Position]:
        """`text` is what we won't have, and `whole` the sentence that says so."""
        text = "" if text.casefold() in ("it", "this", "them", "these") else text
        is_titled = self.clause and len(beyond_the_type(self.title, "", self.clause)) <= 1
        if not text and self.clause and (is_titled or self.title.endswith("?")) and not named(self.title):
            text = (
                self.title
                if re.search(r"/| and | or ", self.title) and not self.title.endswith("?")
                else built_in()[self.clause].title
            )
        text = re.sub(r"(?i)^any ", "", text) or self.title
        listed = re.split(r",? (?:or|and|nor) (?:any )?|, |/", text)
        matches = [self.meant_by(each) for each in listed]
        if not any(matches) or (None in matches and max(len(each.split()) for each in listed) >= FRAGMENT):
            match = self.phrase(whole).rules_out() if _is_plain(text) else None
            listed, matches = [text], [match or self.meant_by(text)]
        if text == self.title:  # all that the title covers is struck out
            titled = (next(iter(named_in(each)), None) for each in listed)
            matches = [match or (Match(own, ()) if own else None) for match, own in zip(matches, titled, strict=True)]
        # "No cap on indemnities" is no refusal of an exception to the cap.
        matches = [None if each and each.clause.startswith("uncapped") and whole != text else each for each in matches]
        self.sides.update({each.clause: self._bound(each, "us") for each in matches if each})
        return [
            Position(clause=match.clause, absent=True, **self._side(match, "us"))
            if match
            else Position(none=(Position(says=self.in_context(each)),))
            for each, match in zip(listed, matches, strict=True)
        ]

    def meant_by(self, text: str) -> Match | None:
        if clause := named(text) or named(f"{self.title} {text}"):
            return Match(clause, (self.we, OTHER_SIDE[self.we]) if is_sided(clause) else ())
        if not _is_plain(text):
            return None
        match = self.phrase(f"{self.title} {text}" if self._is_bare(text) else text).restates()
        is_exact = _QUALIFIES.search(text)
        is_more = match and len(beyond_the_type(text, self.title, match.clause)) > (0 if is_exact else 1)
        is_more = is_more or (match and match.clause == "uncapped_confidentiality" and "confiden" not in text)
        return None if is_more else match

    @property
    def label(self) -> str:
        return f"{self.title[0].upper()}{self.title[1:].rstrip('?:.')}: " if self.title else ""

    def in_context(self, text: str) -> str:
        """Made to stand alone: under the row's title, unless it names its own subject."""
        text = re.sub(r"(?i)^that ", "", text).strip(" ,") or self.title
        size, titled = len(text.split()), terms_of(self.title)
        is_a_sentence = (
            size > FRAGMENT
            and (size > 8 or bool(titled & terms_of(text)))
            and names_a_party(text.split()[0], self.we)
            and not _POINTS_BACK.search(text)
        )
        is_named = titled and 2 * len(titled & terms_of(text)) > len(titled)
        return text[:1].upper() + text[1:] if is_a_sentence or is_named or not titled else f"{self.label}{text}"

    def _is_bare(self, text: str) -> bool:
        own = set(text.casefold().split())
        return bool(self.title) and len(own) < FRAGMENT and own.isdisjoint(self.title.casefold().split())

    def _stated(self, text: str, *, conceded: bool) -> Position:
        text = re.sub(r"(?i)^yes\b", self.title, text) or self.title
        match = self.phrase(text).rules_out() if not conceded and _is_plain(text) else None
        if (
            match
            and len(beyond_the_type(text, self.title, match.clause) - terms_of("consent permission approval")) <= 2
        ):
            self.sides[match.clause] = self._bound(match, "us")
            return Position(clause=match.clause, absent=True, **self._side(match, "us"))
        bare = " ".join(MUTUAL.sub("", text).split())
        own = "confidentiality" if self.clause in ("confidentiality_term", "nda_survival") else self.clause
        if bare != text and own and is_sided(own) and not beyond_the_type(bare, self.title, own):
            return Position(clause=own, mutual=True)
        match = self.meant_by(bare)
        if match and is_for_both(text) and is_sided(match.clause):
            return Position(clause=match.clause, mutual=True)
        if match and match.binds != (self.we,) and not conceded:
            return Position(clause=match.clause, **self._side(match, "them"))
        return Position(says=self.in_context(text))

    def _beside(self, part: Part, *, conceded: bool) -> list[Requirement]:
        stated = stance_of(part.text)
        is_framed = stated.subject != part.text.removeprefix("then ") and stated.subject != part.text
        if stated.stance == "concede" and part.link and is_framed:  # tolerated, and so not required
            self.asides.append(f"{part.text[0].upper()}{part.text[1:]}.")
            return []
        if stated.stance == "lack" and (outside := self.outside_the_cap(stated.subject)):
            return outside
        if stated.stance == "lack" and stated.subject and not conceded and not self.is_a_ban(part.text):
            return [*self.refused(stated.subject, part.text)]
        return self._each_stated(part.text, conceded=conceded)

    def has_a_figure(self, text: str) -> bool:
        return bool(self.limits_in(amounts.spelt_out(text)) or any(self.places_in(text)))

    def outside_the_cap(self, lacking: str) -> list[Requirement]:
        """ "No cap on indemnities" asks for an exception to the cap."""
        found = re.fullmatch(r"(?i)(?:cap|ceiling|limit)(?: at all)? (?:on|for) (.+)", lacking)
        if not found or self.chances["liability_cap"] < LIKELY:
            return []
        return self._each_stated(
            f"The cap does not apply to {re.sub(r' or (?!.*, )', ' and ', found[1])}", conceded=False
        )

    def is_a_ban(self, text: str) -> bool:
        """ "No assignment without consent" asks for a clause, and "No exclusivity" for there to be none."""
        match = self.meant_by(text)
        return bool(
            match and (match.clause in _BANS or match.clause.startswith("uncapped")) and match.binds != (self.we,)
        )

    def _is_all_of(self, text: str, limits: Mapping[str, Amount]) -> bool:
        """The type and its figure carry every word. One more may be a qualifier, or make it another thing's figure."""
        rest, more = self._besides(text, limits)
        return not (more or _COUNTS.search(rest) or "in total" in text)

    def _besides(self, text: str, limits: Mapping[str, Amount]) -> tuple[str, set[str]]:
        for amount in sorted(limits.values(), key=lambda each: -each.start):
            text = amounts.without(text, amount)
        more = set.intersection(*(beyond_the_type(text, self.title, clause) for clause in limits))
        claims = (
            terms_of("separate own data breach security confidentiality ceiling have get general ordinary charges")
            if limits.keys() & set(CAPS)
            else set()
        )
        if not any(re.search(r"day|hour|month|year", each.limit) and "%" not in each.limit for each in limits.values()):
            more |= {"after", "notice"} if "notice" in text else set()  # it goes only with a period
        return text, more - claims

    def _side(self, match: Match, usual: Who) -> dict[str, Who]:
        """As a lawyer would put it: whom a duty binds, and whose a right is."""
        return side_for(match.clause, self._bound(match, usual))

    def _bound(self, match: Match, usual: Who) -> Who:
        return usual if len(match.binds) != 1 else "us" if match.binds == (self.we,) else "them"

    def _only_repeats(self, text: str, clauses: set[str]) -> bool:
        """Such as "per year", or the clause that the figure belongs to."""
        if _COUNTS.search(text):
            return False
        if _QUALIFIES.search(text) and not named(text):
            return False
        match = self.meant_by(text)
        adds = len(text.split()) > FRAGMENT + 1 or all(beyond_the_type(text, self.title, clause) for clause in clauses)
        return not MUTUAL.search(text) and (not adds or (match is not None and match.clause in clauses))


def conditions_in(text: str) -> list[tuple[int, str]]:
    """Each tail that may be a condition, with where it begins: "…if the deal is small", "…with the CFO's approval"."""
    starts = [(0, 0), *(each.span() for each in _CONDITIONAL.finditer(text))]
    return [
        (start, re.split(r"[,;)](?!\d)|(?<=\w\w\w) (?<!where )(?<!when )(?<!that )(?=we can )", text[end:])[0])
        for start, end in starts
        if _CONDITIONAL.match(f" {text[end:]}")
    ]


def is_for_a_person(text: str) -> bool:
    """A concession on a condition that no contract shows. As a fallback it would pass every contract."""
    tails = [*(tail for _, tail in conditions_in(text)), *re.findall(r"\(([^()]+)\)", text)]
    return any(condition_of(each) != "term" for each in tails)


def _is_plain(text: str) -> bool:
    """With no figure, list or second clause, any of which a type's statement would leave out."""
    return not re.search(r"\d|,|\b(?:only|unless|except|provided|if)\b", text)


def _places_span(text: str) -> list[tuple[int, int]]:
    places = mentions(text, 0, len(text))
    return [(places[0].start, places[-1].end)] if places else []


def _with_their_figures(cut: list[Part]) -> list[Part]:
    """ "…may terminate" and "30 days' notice" are one requirement, though "with" stands between them."""
    joined: list[Part] = []
    for part in cut:
        is_one = joined and "with" in part.link
        if is_one and not re.search(r"\d", joined[-1].text) and re.match(r"(?:\S+ ){0,3}?\S*\d", part.text):
            joined[-1] = joined[-1]._replace(text=f"{joined[-1].text}{part.link}{part.text}")
        else:
            joined.append(part)
    return joined
