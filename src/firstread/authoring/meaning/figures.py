"""A row's figures and places: which clause type each belongs to, and whom that binds."""

import re
from collections.abc import Iterator
from dataclasses import replace

from firstread.authoring.meaning import amounts
from firstread.authoring.meaning.amounts import CAPS, Amount, interests
from firstread.authoring.meaning.issue import Issue
from firstread.authoring.meaning.names import beyond_the_type, named_in, shares_its_name, terms_of
from firstread.authoring.meaning.phrase import LIKELY, POSSIBLE, SURE, Phrase
from firstread.authoring.meaning.requirement import Requirement, Who
from firstread.contract.figures.comparisons import comparison, without
from firstread.contract.figures.places import mentions
from firstread.contract.parties.roles import side_of
from firstread.domain.clause import OTHER_SIDE
from firstread.playbook.aspects import CLAIMS, HIGHER_CAP
from firstread.playbook.schema import Claim
from firstread.readers.catalogue.clause_types import built_in

AHEAD = 0.15  # by which a type has to fit a figure better than another does
MUTUAL = re.compile(r"(?i)\b(?:mutual(?! (?:written )?(?:agreement|consent))|reciprocal|two-way)\b")
_BOTH_SIDES = re.compile(r"(?i)\b(?:both|each|either|neither) (?:part(?:y|ies)|sides?)\b")
_EITHER_WAY = (*CAPS, "termination_for_convenience", "audit_rights")
_OWNER = re.compile(r"(?i)\b(our|their|\w+(?=['’]s))(?:['’]s)? (?:own |total |aggregate )?(?:liability|cap|exposure)")
OF_A_PLACE = ("governing_law", "courts", "arbitration")
_EXCEPT = re.compile(r"(?i)\b(?:other than|except|excluding|outside|but not|not|non)\b")


def limits_in(issue: Issue, text: str) -> list[Requirement]:
    """Empty unless the types and their figures carry every word. One more may make it another thing's figure."""
    fits = sorted(_fits(issue, text), reverse=True) if issue.codes_figures else []
    chosen: dict[str, Amount] = {}
    for lacks, fit, clause, amount in fits:
        if clause in chosen or any(amount.overlaps(each) for each in chosen.values()):
            continue
        rivals = (
            each[1] for each in fits if each[0] == lacks and each[2] not in (clause, *chosen) and each[3] == amount
        )
        if max(rivals, default=0) > fit - AHEAD and clause not in CAPS:
            return []
        chosen[clause] = amount
    rest = without(text, *chosen.values())
    if not chosen or frozenset.intersection(*(_beyond(issue, rest, clause) for clause in chosen)):
        return []
    return [_limit(issue, text, *each) for each in chosen.items()]


def places_in(issue: Issue, text: str) -> list[Requirement]:
    text = f"in {text}" if text.isupper() else text  # "DE" is a state only among small letters
    places, phrase = mentions(text, 0, len(text)), issue.phrase(text)
    rest = "".join(char for at, char in enumerate(text) if not any(p.start <= at < p.end for p in places))
    more = frozenset.intersection(*(_beyond(issue, rest, each) for each in OF_A_PLACE))
    if not places or (more and "(" not in text):  # "their home state in the US" is narrower than the US
        return []
    said = [each for each in OF_A_PLACE if each in named_in(rest) or shares_its_name(rest, each)]
    said = [each for each in said if each != "courts" or "arbitration" not in said]
    earlier = [each.clause for each in issue.earlier if each.clause and each.is_a_place]
    titled = [each for each in OF_A_PLACE if each in named_in(issue.title)]  # a place alone is for all of them
    likeliest = max(OF_A_PLACE, key=lambda each: max(issue.chances[each], phrase.touches(each)))
    guessed = [likeliest] * (max(issue.chances[likeliest], phrase.touches(likeliest)) > LIKELY)
    if not (earlier or titled or guessed):
        return []
    cut = found.start() if (found := _EXCEPT.search(text)) else len(text)
    wanted, barred = (tuple(dict.fromkeys(p.text for p in places if (p.start < cut) == way)) for way in (True, False))
    clauses = dict.fromkeys(said or earlier or titled or guessed)
    return [Requirement(text, clause=each, one_of=wanted, none_of=barred) for each in clauses]


def is_for_both(text: str) -> bool:
    return bool(MUTUAL.search(text) or _BOTH_SIDES.search(text))


def _fits(issue: Issue, text: str) -> Iterator[tuple[int, float, str, Amount]]:
    """Each type that the row has had, that its title names, or that the words show by themselves."""
    phrase, alone = issue.phrase(text), Phrase("", text, issue.we)
    earlier, titled = {each.clause for each in issue.earlier}, named_in(issue.title)
    for clause in interests().keys() & built_in().keys():
        is_known = clause in earlier | titled
        is_likely = max(map(phrase.touches, CAPS if clause in CAPS else [clause])) > LIKELY
        is_likely = is_likely or (not titled and (clause in CAPS or issue.chances[clause] > POSSIBLE))
        for amount in amounts.amounts(text, clause) if is_known or is_likely else ():
            rest = without(text, amount)
            own = rest.replace("notice", "")  # which goes with any period
            is_shown = terms_of(own) and (shares_its_name(own, clause) or alone.touches(clause) > SURE)
            fit = 0.5 * phrase.touches(clause) + 0.3 * phrase.marks(clause, amount.start, amount.end)
            if is_known or is_shown:
                fit = fit * bool(terms_of(rest)) + 0.3 * (clause in earlier) + 0.2 * (clause in titled)
                fit -= 0.5 * (clause == HIGHER_CAP and not is_known)  # the encoder takes any long formula for one
                yield -len(_beyond(issue, rest, clause)), fit, clause, amount


def _beyond(issue: Issue, text: str, clause: str) -> frozenset[str]:
    """Whether it is mutual, and the kind of claim that a cap is for, are read apart."""
    text = re.sub(r"\b(?:12|twelve) months", "", text) if clause in CAPS else text  # of whose fees it is a share
    more = beyond_the_type(MUTUAL.sub("", text), clause) - terms_of(issue.title)
    return more & beyond_the_type(text, HIGHER_CAP) if more and clause in CAPS and _claim(issue, text) else more


def _limit(issue: Issue, text: str, clause: str, amount: Amount) -> Requirement:
    claim = _claim(issue, text) if clause in CAPS else None
    clause = "liability_cap" if claim else clause
    earlier = [each for each in issue.earlier if each.clause == clause or (clause in CAPS and each.clause in CAPS)]
    usual = next((each.binds for each in earlier if each.binds), issue.who(interests()[clause].bound_side(issue.we)))
    found, limit = Requirement(text, clause=clause, binds=usual, claim=claim), amount.limit
    first = next((each for each in earlier if each.limit and (not each.claim or each == issue.earlier[0])), None)
    if first and not (
        claim or issue.phrase(text).names_a_party or (clause == HIGHER_CAP and shares_its_name(text, clause))
    ):
        found = first
    if first and limit.endswith("%"):  # "1.5% a month", and then "1%"
        limit += (first.limit or "").rpartition("%")[2] if re.fullmatch(r"[\d.]+% a \w+", first.limit or "") else ""
    is_as_before = any(each.absent and each.binds for each in earlier) and not issue.phrase(text).names_a_party
    return replace(
        found,
        words=text,
        limit=limit,
        comparison=comparison(text, amount),
        binds=found.binds if is_as_before else _bound(issue, text, clause) or found.binds,
        mutual=found.mutual or (not claim and clause == "liability_cap" and is_for_both(text)),
    )


def _bound(issue: Issue, text: str, clause: str) -> Who | None:
    """Where either side may be bound, and the row says which."""
    if clause not in _EITHER_WAY or is_for_both(text):
        return None
    owner = _OWNER.search(f"{text} {issue.title}") if clause in CAPS else None
    if owner and (side := side_of(owner[1]) or {"our": issue.we, "their": OTHER_SIDE[issue.we]}.get(owner[1].lower())):
        return issue.who(OTHER_SIDE[side])
    phrase = issue.phrase(text)
    is_said = issue.phrase(f"{issue.title} {text}").names_a_party and phrase.touches(clause) > LIKELY
    return issue.who(phrase.binds(clause)[0]) if is_said and len(phrase.binds(clause)) == 1 else None


def _claim(issue: Issue, text: str) -> Claim | None:
    """The kind of claim that a cap is for, if its words name one."""
    terms = terms_of(f"{issue.title} {text}") - terms_of("a separate cap applies to liability")
    kinds = {name: kind for name, kind in CLAIMS.items() if terms & terms_of(f"{kind.covered} {kind.words}")}
    chances = {name: issue.phrase(text).says(kind.covered) for name, kind in kinds.items()}
    claim = max(chances, key=chances.__getitem__, default=None)
    return claim if claim and chances[claim] > LIKELY else None
