"""Who must, must not or may do what: the subject and mood of each verb in a passage."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from firstread.contract.figures.figure import Cue
from firstread.domain.clause import Party

EVERYONE = "*"
Who = frozenset[str]  # labels of parties, or EVERYONE; empty if it can't be told

_EACH = (
    r"(?:each|either|neither|any|no|a|both|one|such|that|the (?!indemni)(?:other|(?:non-?)?\w+(?:ing|ed))|receiving"
    r"|disclosing|prevailing) part(?:y|ies)"
    r"|(?:(?:each|either|neither|none|any) of )?the parties|(?:each|either|neither) of us|the other|recipient|discloser"
)
_MODAL = Cue(
    r"\b(?:(?P<may>may|can(?=not|\b)(?!['’]t)|ca(?=n['’]t)|(?:(?:shall|will|does) (?:not )?)?(?:(?:is|are"
    r"|be) (?:not )?(?:entitled"
    r"|permitted|free|allowed)"
    r"|(?:has|have|reserves?|retains?) (?:the|a|no|any) (?:\w+ ){0,3}?(?:right|option|ability)))"
    r"|shall|will|must|wo(?=n['’]t)|(?<=['’])ll|owes|(?P<says>(?:agrees?|undertakes?|covenants?"
    r"|acknowledges) (?:and \w+ )?"
    r"(?:(?:to|with) (?:the )?(?-i:[A-Z])\w+ )?that)|agrees?|undertakes?|covenants?|hereby"
    r"|(?:is|are)(?= (?:not )?(?:liable|responsible|prohibited|required|obliged|assignable|transferable))"
    r"|(?<!hereby\s)(?:grants|assigns(?= to| all)|represents|warrants|indemnifies|disclaims|appoints|makes(?= no)))"
    r"(?:\b|(?=not\b|n['’]t))"
)
_NOT = Cue(
    r",? ?(?:not|n['’]t|never|(?:have |has |be under |make |give )?no|in no event|under no|at no time|(?:to )?refrain"
    r"|(?:be )?prohibited)\b|,[^.;]{0,100}?, not\b(?! (?:less|more|later|fewer|to exceed))"
)
_NEVER = Cue(r"\b(?:in no (?:event|case)|under no circumstances?|at no time|nor)\b[^.;]{0,12}$")
_NEITHER = Cue(r"\b(?:neither|none of|no party)\b")
_OBJECT = Cue(r"\b(?:to|by|of|from|with|for|against|on|upon|than|between|notify|give|gives|giving) (?:the )?$")
_PAIRED = Cue(r"(?:['’]s)?,? (?:and|or|nor|and/or) (?:the )?$")
_FILLER = Cue(
    r"(?: ?\([^()]{0,120}\)| hereto| to this \w+|,(?: its)(?: [\w,]+){1,6}? and \w+|,? (?:and|or"
    r"|nor) (?:any of |each of )?(?:its|their|his|her|our"
    r"|your) (?:[\w,-]+ ){0,7}?[\w-]+"
    r"| (?:also|further|each|both|expressly|irrevocably|alone|only|then|therefore|hereby)|,[^.;]{0,160},){0,4} ?['’]?$"
)
_SAME_SUBJECT = Cue(
    r"(?:\b(?:and|but|or|nor|it|he|she|they|hereby|agrees|further)|\([a-z]{1,4}\)) ?(?:,[^.;]{0,160}, ?)?$"
)
_PASSIVE = Cue(
    r" (?:not )?(?:assignable|transferable)\b|[^.;]{0,12}? be (?!prohibited|restricted|required|obliged"
    r"|obligated|entitled|permitted)(?:\w+ly )?"
    r"(?:\w+(?:ed|id|ne)|made|(?:assign|transfer|termin)\w*able|sold|kept|held|given)\b"
)
_ENTITLED = Cue(r"entitled|right")
_SHARES_ITS_DEED = Cue(r" not,? (?:and|nor) $")  # "shall not, and shall procure that its group does not, compete"
_BY = Cue(r"\bby (?:either )?(?:the )?$")
_MOVES_ON = Cue(r"[.;]|, and (?:the|such|any|all) ")
_THE_OTHER = Cue(r"the other")
_THING = Cue(r"['’]s?\b|['’] |(?-i: (?!Part)[A-Z][a-z])")


class Mention(NamedTuple):
    start: int
    end: int
    who: Who


class Statement(NamedTuple):
    who: Who
    mood: Literal["must", "must not", "may"]
    start: int  # of the verb
    end: int  # of what is said of the subject
    passive: bool = False
    doubtful: bool = False  # a party stands before the verb, but may not be its subject


@lru_cache(maxsize=8)
def _names(parties: tuple[Party, ...]) -> tuple[re.Pattern[str], dict[str, str]]:
    labels: dict[str, str] = {}
    for party in parties:
        for name in filter(None, (party.defined_name, party.name, *party.aliases)):
            labels[" ".join(name.casefold().split())] = party.label
            labels |= dict.fromkeys({"we": ("us", "our"), "you": ("your",)}.get(name.casefold(), ()), party.label)
    for party in parties:
        if party.name and not party.defined_name:
            labels.setdefault(party.name.split()[0].casefold().rstrip(","), party.label)
    names = "|".join(r"\s+".join(map(re.escape, name.split())) for name in sorted(labels, key=len, reverse=True))
    each = _EACH.replace(" ", r"\s+")
    return re.compile(rf"\b(?:(?P<name>{names or '(?!)'})|{each})(?!\w)", re.IGNORECASE), labels


def mentions(text: str, start: int, end: int, parties: Sequence[Party]) -> list[Mention]:
    pattern, labels = _names(tuple(parties))
    found: list[Mention] = []
    for match in pattern.finditer(text, start, end):
        who = frozenset({labels.get(" ".join(match[0].casefold().split()), EVERYONE)})
        if found and _PAIRED.at(text, found[-1].end, match.start()) and _pairs(text, found[-1], match.start()):
            first = found.pop()
            found.append(Mention(first.start, match.end(), first.who | who))
        else:
            found.append(Mention(match.start(), match.end(), who))
    return found


def _pairs(text: str, first: Mention, second: int) -> bool:
    """ "Neither Acme nor Birch shall" has two subjects; "…shall pay Acme, and Birch shall" has one."""
    opening = text[max(first.start - 12, 0) : first.start].lower()
    opens = re.search(
        r"(^|[.;:,)\n]|\b(neither|either|both|each of|unless|if|by|shall|will|that))\s*(the\s+)?$", opening
    )
    return bool(opens) and "," not in text[first.end : second]


def statements(text: str, start: int, end: int, parties: Sequence[Party]) -> list[Statement]:
    named, verbs = mentions(text, start, end, parties), _MODAL.each(text, start, end)
    found: list[Statement] = []
    for n, verb in enumerate(verbs):
        floor, stop = verbs[n - 1].end() if n else start, verbs[n + 1].start() if n + 1 < len(verbs) else end
        if _SHARES_ITS_DEED.at(text, verb.end(), stop):
            stop = text.find(";", stop, end) if ";" in text[stop:end] else end
        before = [m for m in named if floor <= m.start < verb.start() and not _OBJECT.before(text, m.start, 16)]
        after = [m for m in named if verb.end() <= m.start < stop]
        subject = next((m for m in reversed(before) if _FILLER.at(text, m.end, verb.start())), None)
        never, passive = _NEVER.before(text, verb.start(), 40), bool(_PASSIVE.at(text, verb.end()))
        passive = passive and not _ENTITLED.within(verb[0])
        who = subject.who if subject else Who()
        if never and after and after[0].start - verb.end() < 7:
            who = after[0].who
        elif passive:
            agents = [m.who for m in after if _BY.before(text, m.start, 16) and not _THING.at(text, m.end)]
            who, passive = agents[0] if agents else who, not agents
        elif found and (
            not text[floor : verb.start()].strip() or (not subject and _SAME_SUBJECT.before(text, verb.start(), 170))
        ):
            who = found[-1].who
        if (
            subject
            and _THE_OTHER.at(text, subject.start)
            and any(EVERYONE not in m.who for m in named if m.start < subject.start)
        ):
            who = Who()
        doubtful = not who and any(
            not _THING.at(text, m.end) and not _MOVES_ON.within(text, m.end, verb.start()) for m in before
        )
        denied = never or _NOT.at(text, verb.end()) or re.search(r"(?i)\bnot?\b", verb[0])
        denied = denied or (subject and _NEITHER.within(text, max(start, subject.start - 12), subject.end))
        found.append(
            Statement(
                who, "must not" if denied else "may" if verb["may"] else "must", verb.start(), stop, passive, doubtful
            )
        )
    # "Acme agrees that" only lends its subject to the "it" that follows.
    return [statement for statement, verb in zip(found, verbs, strict=True) if not verb["says"]]
