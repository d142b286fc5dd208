"""What a row never accepts, as the states of a contract that we won't sign."""

import re
from collections.abc import Sequence
from dataclasses import replace

from firstread.authoring.meaning.issue import Issue
from firstread.authoring.meaning.names import beyond_the_type, named, terms_of
from firstread.authoring.meaning.positions import Positions
from firstread.authoring.meaning.requirement import Requirement, Who
from firstread.authoring.meaning.wording import as_a_type, matched, measured, refusable
from firstread.authoring.stances.pieces import alternatives
from firstread.authoring.stances.stance import Stated


def barred(found: Positions, stated: Stated) -> list[Requirement]:
    if stated.stance == "worse":  # a concession that is left to a person may lie beyond the last figure
        return [] if found.tiers.for_a_reviewer else _anything_worse(found.accepted)
    if stated.stance in ("lack", "insist"):
        return _lacking(found.issue, stated.subject, found.accepted)
    return [each for text in alternatives(stated.subject) for each in _having(found, text)]


def _anything_worse(accepted: Sequence[Requirement]) -> list[Requirement]:
    """Beyond the last figure that we accept, or outside all the places. A fallback in words may lie beyond either."""
    keys = [each.key for each in accepted if each.key]
    like = [each for each in accepted if keys and each.key == keys[0]]
    if not like or (accepted[-1].says and not like[1:]):
        return []
    places = tuple(dict.fromkeys(name for each in like for name in each.one_of))
    return [replace(like[-1], comparison=None, one_of=(), none_of=places)]


def _having(row: Positions, text: str) -> list[Requirement]:
    issue, accepted, concedes = row.issue, row.accepted, row.fallbacks or row.tiers.for_a_reviewer
    coded = measured(issue, text)
    if coded and (len(coded) == 1 or all(each.is_a_place for each in coded)):  # or a foreign law, and a foreign court
        return coded
    match = refusable(issue, text or issue.title)
    if match and (named(text or issue.title) or match.clause in {e.clause for e in accepted}):
        found = as_a_type(issue, text, match, absent=False, usual="us")
        own = [each for each in accepted if (each.clause, each.binds) == (found.clause, found.binds)]
        # The type would also bar whatever of it the row accepts.
        if all(each.absent for each in own) and not (concedes and (own or any(each.says for each in accepted))):
            return [found]
    return [issue.in_words(text)] if text else []


def _lacking(issue: Issue, text: str, accepted: Sequence[Requirement]) -> list[Requirement]:
    """No contract says "no indemnity": it is silent. But a right that we'd do without may have no notice."""
    match, burdens = (
        matched(issue, text or issue.title),
        {each.clause for each in accepted if each.spares_us or each.absent},
    )
    if text and burdens and (not match or match.clause in burdens):
        return [issue.in_words(f"no {re.sub('^(?:the|an?) ', '', text)}")]
    is_vague = terms_of(text) <= terms_of(f"{issue.title} commitment obligation duty protection")
    for clause in [each.clause for each in (match, *accepted) if each and each.clause] + [named(issue.title)]:
        if clause and (is_vague or not beyond_the_type(text, clause) - terms_of("commitment obligation duty")):
            binds: Who = next((each.binds for each in accepted if each.clause == clause and each.binds), "them")
            return [Requirement(text, clause=clause, absent=True, binds=binds)]
    said = list(dict.fromkeys(each.says for each in accepted if each.says))
    if is_vague and said:  # a reader may miss "a commitment" where it finds the very one that we ask for
        return [Requirement(text, says=said[0], or_says=tuple(said[1:]), absent=True)]
    return [issue.in_words(each, absent=True) for each in text.split(" and no ")]
