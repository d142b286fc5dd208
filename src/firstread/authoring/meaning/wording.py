"""A sentence's words as requirements: figures, places or clause types where those mean the same, and else the words."""

import re
from dataclasses import replace

from firstread.authoring.meaning import amounts
from firstread.authoring.meaning.figures import MUTUAL, is_for_both, limits_in, places_in
from firstread.authoring.meaning.issue import Issue
from firstread.authoring.meaning.names import beyond_the_type, named, named_in, terms_of
from firstread.authoring.meaning.phrase import Match
from firstread.authoring.meaning.requirement import Requirement, Who, is_sided
from firstread.authoring.stances.pieces import Part, items, parts
from firstread.authoring.stances.stance import Stated, stance_of
from firstread.contract.figures.places import mentions

# Types whose statement is itself a "no".
_BANS = ("anti_assignment", "indirect_damages_waiver", "no_", "warranty_disclaimer", "uncapped_", "nda_no_")
_EITHER = re.compile(r",? (?:or|and|nor) (?:to )?(?:any )?|, |/")
_WHOM = re.compile(
    r"(?i) (?:(?:that|which) (?:is |are )?)?(?:bind(?:s|ing)?(?: on)?|(?:imposed )?(?:on|upon)|appl\w+ to|against) "
)


def asked(issue: Issue, stated: Stated, *, conceded: bool = False) -> list[Requirement]:
    """What a standard or a fallback asks. What we concede is never a whole type, which would accept all its clauses."""
    found = (_ruled_out if stated.stance in ("refuse", "lack") else _wanted)(issue, stated, conceded=conceded)
    issue.earlier.extend(found)
    return found


def measured(issue: Issue, text: str, *, conceded: bool = False) -> list[Requirement]:
    """Its figures or places, and whatever else it asks for beside them. Empty if none can be coded."""
    text = amounts.spelt_out(text)
    if earlier := [each.limit for each in issue.earlier if each.limit]:  # "60 days, but 45 is fine"
        text = re.sub(
            r"^[\d.]+(?=$|,? (?:if|with) )", lambda bare: re.sub(r"\d[\d.,]*", bare[0], earlier[-1], count=1), text
        )
    places = mentions(text, 0, len(text))
    found: list[Requirement] = []
    rest: list[Part] = []
    for part in parts(text, amounts.formula_spans(text) + [(places[0].start, places[-1].end) for _ in places[:1]]):
        if re.match(r"(?i)(?:if|where) ", part.text):
            return []  # the figure holds only in that case
        if found and (part.text.startswith("then ") or (not conceded and re.search(r"\b(?:if|where)\b", part.link))):
            return [] if re.search(r"\d|\bif\b|\bwhere\b", "".join(part)) else [*found, issue.in_words(part.text)]
        if coded := limits_in(issue, part.text) or places_in(issue, part.text):
            found += coded
        elif rest and text.find("".join(part)) == text.find(rest[-1].text) + len(rest[-1].text) and not _is_apart(part):
            rest[-1] = Part(rest[-1].link, rest[-1].text + "".join(part))
        else:
            rest.append(part)
    keys = [each.key for each in found]
    if not found or len(set(keys)) < len(keys):  # then one of them is the figure of something else
        return []
    if any(MUTUAL.fullmatch(each.text) for each in rest) and found[0].clause == "liability_cap":
        found[0], rest = replace(found[0], mutual=True), [each for each in rest if not MUTUAL.fullmatch(each.text)]
    elif is_for_both(found[0].words) and not found[0].mutual and not found[0].claim:
        rest.append(Part("", "mutual"))
    adds = (each.text for each in rest if MUTUAL.search(each.text) or _adds_to(issue, each.text, found))
    return [*found, *(each for text in adds for each in _beside(issue, text, found[0], conceded=conceded))]


def matched(issue: Issue, text: str) -> Match | None:
    """The clause type that these words are, by name or in a sentence."""
    clause = named(text) or named(f"{issue.title} {text}")
    return Match(clause) if clause else issue.phrase(text).match()


def refusable(issue: Issue, text: str) -> Match | None:
    """To refuse "uncapped liability" is to want a cap, and not to refuse every exception to it."""
    match = matched(issue, text)
    return None if not match or match.is_denied or match.clause.startswith("uncapped_") else match


def as_a_type(issue: Issue, text: str, match: Match, *, absent: bool, usual: Who) -> Requirement:
    bound = issue.who(match.binds[0]) if len(match.binds) == 1 else usual
    return Requirement(text, clause=match.clause, absent=absent, binds=bound if is_sided(match.clause) else None)


def _is_apart(part: Part) -> bool:
    return bool(re.search(r"\band\b|\+", part.link) or MUTUAL.fullmatch(part.text))


def _adds_to(issue: Issue, text: str, coded: list[Requirement]) -> bool:
    """It is more than "per year", or the name of the clause that the figure belongs to."""
    return all(beyond_the_type(text, each.clause) - terms_of(issue.title) for each in coded if each.clause)


def _beside(issue: Issue, text: str, lead: Requirement, *, conceded: bool) -> list[Requirement]:
    if MUTUAL.fullmatch(text) and lead.clause and is_sided(lead.clause):
        return [Requirement(text, clause=lead.clause, mutual=True)]
    stated = stance_of(text)
    if stated.stance == "lack":
        return _ruled_out(issue, stated, conceded=conceded)
    is_tolerated = stated.stance == "concede" and text.startswith(stated.subject)  # "…, adverts are fine"
    return [] if is_tolerated else _each_stated(issue, text, conceded=conceded)


def _wanted(issue: Issue, stated: Stated, *, conceded: bool) -> list[Requirement]:
    text = re.sub(r"(?i)^yes\b", issue.title, stated.subject) or issue.title
    return measured(issue, text, conceded=conceded) or _each_stated(issue, text, conceded=conceded)


def _each_stated(issue: Issue, text: str, *, conceded: bool) -> list[Requirement]:
    """A list is taken apart only if its items then read as clause types. Otherwise it might be garbled."""
    each = [_stated(issue, item, conceded=conceded) for item in items(text)]
    return each if len(each) == 1 or len({one.clause for one in each} - {None}) > 1 else [issue.in_words(text)]


def _stated(issue: Issue, text: str, *, conceded: bool) -> Requirement:
    bare = " ".join(MUTUAL.sub("", text).split())
    match = matched(issue, bare)
    if (
        not match
        and bare != text
        and issue.clause
        and not _adds_to(issue, bare, [Requirement("", clause=issue.clause)])
    ):
        match = Match(issue.clause)
    if not match:
        return issue.in_words(text)
    if is_for_both(text) and is_sided(match.clause) and not match.is_denied:
        return Requirement(text, clause=match.clause, mutual=True)
    found = as_a_type(issue, text, match, absent=match.is_denied, usual="us" if match.is_denied else "them")
    is_ours = found.binds != ("them" if found.absent else "us")  # a burden that we offer is narrower than its type
    return found if is_ours and not conceded else issue.in_words(text)


def _ruled_out(issue: Issue, stated: Stated, *, conceded: bool) -> list[Requirement]:
    limits = [each for each in measured(issue, stated.subject) if each.limit]
    if limits and all(each.comparison in ("above", "below") for each in limits):  # "No term over three years"
        return [replace(each, comparison="at_most" if each.comparison == "above" else "at_least") for each in limits]
    if stated.stance == "lack" and (
        found := re.match(r"(?i)(?:cap|ceiling|limit)(?: at all)? (?:on|for) ", stated.subject)
    ):
        claims = re.sub(r" or (?!.*, )", " and ", stated.subject[found.end() :])
        return _each_stated(issue, f"The cap does not apply to {claims}", conceded=conceded)
    match = matched(issue, stated.clause) if stated.stance == "lack" and stated.subject and not conceded else None
    if match and (match.is_denied or (match.clause.startswith(_BANS) and not named(stated.subject))):
        return [_stated(issue, stated.clause, conceded=conceded)]  # "No assignment without consent" asks for a clause
    text = re.sub(r"(?i)^any ", "", stated.subject) or issue.title
    if named_with_a_side := _ruled_out_for_one_side(issue, text):
        return named_with_a_side
    listed = _EITHER.split(text)
    matches = [refusable(issue, each) for each in listed]
    if not stated.subject:  # all that the title covers is struck out
        matches = [match or _titled(issue, each) for match, each in zip(matches, listed, strict=True)]
    shares_words = any(not match and len(each.split()) < 2 for match, each in zip(matches, listed, strict=True))
    if stated.subject and (shares_words or not any(matches)):  # as in "on-site or unannounced audits"
        listed, matches = [text], [refusable(issue, text)]
    elif shares_words:
        listed, matches = [text], [next(filter(None, matches), None)]
    return [
        as_a_type(issue, each, match, absent=True, usual="us") if match else issue.in_words(each, absent=True)
        for each, match in zip(listed, matches, strict=True)
    ]


def _ruled_out_for_one_side(issue: Issue, text: str) -> list[Requirement]:
    """In "exclusivity or non-compete binding us", the side belongs to every type on the list."""
    names, *whom = _WHOM.split(text, maxsplit=1)
    side = issue.phrase(whom[0]).party if whom else None
    matches = [refusable(issue, each) for each in _EITHER.split(names)] if side else []
    if not side or not all(matches):
        return []
    return [as_a_type(issue, text, Match(m.clause, binds=(side,)), absent=True, usual="us") for m in matches if m]


def _titled(issue: Issue, limb: str) -> Match | None:
    own = max(named_in(limb), key=issue.chances.__getitem__, default=issue.clause)
    return Match(own) if own and (own in named_in(limb) or len(beyond_the_type(limb, own)) <= 1) else None
