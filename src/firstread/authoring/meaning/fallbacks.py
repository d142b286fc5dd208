"""A fallback made whole: it relaxes the requirement that it is about, and the rest of the standard still holds."""

import re
from collections.abc import Sequence
from dataclasses import replace

from firstread.authoring.meaning.amounts import MEASURED, spelt_out
from firstread.authoring.meaning.figures import OF_A_PLACE
from firstread.authoring.meaning.issue import FRAGMENT, Issue
from firstread.authoring.meaning.names import beyond_the_type, named_in, shares_its_name, terms_of
from firstread.authoring.meaning.phrase import POSSIBLE
from firstread.authoring.meaning.requirement import Requirement
from firstread.authoring.stances.bearing import bearing_of
from firstread.contract.figures.figure import Figure
from firstread.contract.figures.listing import figures_in
from firstread.playbook.aspects import CLAIMS, HIGHER_CAP
from firstread.playbook.topics import topic

Requirements = Sequence[Requirement]

_SAME_BUT = re.compile(r"(?i)(?:the )?(?:same|as above|as preferred)(?: as \w+| position)?,? (?:but |with |plus )*")
_SAME = re.compile(r"(?i)(?:the )?same \S+")


def made_whole(
    issue: Issue, standard: Requirements, fallbacks: Sequence[Requirements]
) -> list[list[Requirement] | None]:
    """None for one that can't be tied to a requirement. A step that only changes a figure goes on from the last."""
    whole: list[list[Requirement] | None] = []
    for fallback in fallbacks:
        last = next(filter(None, reversed(whole)), standard)
        goes_on = all(any(_with_the_figure(each, conceded) for each in last) for conceded in fallback)
        whole.append(_relaxed(issue, last if goes_on else standard, fallback))
    return whole


def _relaxed(issue: Issue, standard: Requirements, fallback: Requirements) -> list[Requirement] | None:
    kept, own = list(standard), []
    for conceded in sorted(_in_turn(standard, fallback), key=lambda each: not each.key):
        changes = {each: new for each in kept if (new := _with_the_figure(each, conceded))}
        if conceded.is_a_place:
            changes = {each: _moved(each, conceded, fallback) for each in kept if _names_a_forum(each)}
        elif len(changes) != 1:
            about = None if conceded in standard else _about(issue, conceded, kept, is_alone=kept == list(standard))
            changes = {about: _changed(issue, about, conceded)} if about else {}
            if about and about.is_a_place and _is_on_where_to_go(conceded):  # it stands for the law and the courts
                changes = {each: [conceded] for each in kept if _names_a_forum(each)}
        kept = [each for each in kept if each not in changes]
        own += [new for each in changes.values() for new in each] if changes else [conceded]
    whole = list(dict.fromkeys(each for each in (*own, *kept) if not _SAME.fullmatch(each.words)))
    return None if set(standard) <= set(whole) else whole


def _moved(asked: Requirement, conceded: Requirement, fallback: Requirements) -> list[Requirement]:
    """The courts may follow the law, and arbitration takes their place."""
    is_given = asked.clause in (each.clause for each in fallback)
    follows = asked.one_of and not is_given and (asked.clause, conceded.clause) != ("courts", "arbitration")
    return [conceded, *([replace(asked, one_of=(*asked.one_of, *conceded.one_of))] if follows else [])]


def _about(issue: Issue, conceded: Requirement, kept: Requirements, *, is_alone: bool) -> Requirement | None:
    """The requirement that shares most with it; or else the only one that it can be about."""

    def shared(each: Requirement) -> int:
        is_an_exception = (each.clause or "").startswith("uncapped") or "uncapped" in each.words
        words = terms_of(each.words + " carve-outs exceptions exclusions" * is_an_exception) - terms_of(issue.title)
        if conceded.claim and each.clause:
            return each.clause == CLAIMS[conceded.claim].uncapped
        is_akin = shares_its_name(each.words, conceded.clause) if conceded.clause else False
        return (
            len(words & terms_of(conceded.words) - {"0"}) + is_akin + (is_an_exception and _is_a_higher_cap(conceded))
        )

    open_to_it = [each for each in kept if is_alone or not (each.key or each.mutual)]
    if not is_alone and conceded.says and not conceded.absent:
        if bearing_of(conceded.words, "adds") == "adds" or _SAME.fullmatch(conceded.words):
            return None
        is_alone = len(open_to_it) == 1
    best = max(open_to_it, key=shared, default=None)
    if best and (shared(best) or not is_alone):
        return best if shared(best) else None
    kinds = {each.kind for each in _figures(conceded.words)}
    fitting = [each for each in open_to_it if each.absent or kinds & {own.kind for own in _figures(each.words)}]
    fitting = fitting or [each for each in open_to_it if each.is_a_place and _is_on_where_to_go(conceded)][:1]
    says_enough = kinds or (len(conceded.words.split()) >= FRAGMENT and not conceded.words[0].isdigit())
    fitting = fitting or (open_to_it if says_enough else [])
    return fitting[0] if len(fitting) == 1 else None


def _changed(issue: Issue, asked: Requirement, conceded: Requirement) -> list[Requirement]:
    """What stands for both in the fallback. In doubt whether it takes the requirement's place, that stays."""
    if conceded.absent:  # "no refund" gives up the refund, and doesn't forbid one
        return [conceded] if asked.absent else []
    if asked.absent:
        if conceded.clause or not asked.clause or issue.phrase(conceded.words).touches(asked.clause) > POSSIBLE:
            return [conceded]
        # Other words may stand beside the very clause that was refused.
        return [replace(conceded, says=f"No {topic(asked.clause).noun}, with this exception: {conceded.words}")]
    if conceded.clause and asked.clause:  # one type stands for another only if it is a cap where there was to be none
        return [conceded] if asked.clause == conceded.clause or _is_a_higher_cap(conceded) else [asked]
    if conceded.clause and len(beyond_the_type(asked.words, conceded.clause) - terms_of(issue.title)) <= FRAGMENT:
        return [conceded]
    if asked.limit:
        return [conceded] if _figures(conceded.words) else [asked]
    words = conceded.words[same.end() :] if (same := _SAME_BUT.match(conceded.words)) else conceded.words
    excepts = same or bearing_of(words, "instead") == "excepts"
    own = terms_of(asked.words) - terms_of(issue.title)
    if not excepts and len(own - terms_of(words)) <= (FRAGMENT if own & terms_of(words) else 1):
        return [conceded]
    says = f"{issue.in_words(asked.words).says}, with this {'exception' if excepts else 'change'}: {words}"
    # A reader may miss a number in so long a statement, so the items that have one are checked by themselves.
    listed = asked.words.split(", ") if ", " in asked.words and not re.search(r"\d", words) else []
    numbered = (each for each in listed if re.search(r"\d", each) and terms_of(each).isdisjoint(terms_of(words)))
    changed = Requirement(f"{asked.words} {words}", says=says)
    return [*[conceded] * bool(conceded.clause), changed, *map(issue.in_words, numbered)]


def _with_the_figure(asked: Requirement, conceded: Requirement) -> list[Requirement]:
    """ "Recovery within four hours", and then "24 hours": the same requirement with the other figure."""
    if asked.key or not asked.says or asked.absent:
        return [conceded] if asked.key and asked.key == conceded.key else []
    words, says = spelt_out(conceded.words), spelt_out(asked.says)
    old, new = _figures(says), _figures(words)
    if len(old) == 1 and re.fullmatch(r"[\d.]+", words):
        return [replace(asked, says=says[: old[0].start] + re.sub(r"\d[\d.,]*", words, says[old[0].start :], count=1))]
    old = [each for each in old if len(new) == 1 and each.kind == new[0].kind and each.amount != new[0].amount]
    old = [each for each in old if len(old) == 1 or each.text[-1] == new[0].text[-1]]  # days, or months
    if len(old) != 1 or not terms_of(words[: new[0].start] + words[new[0].end :]) <= terms_of(says):
        return []
    return [replace(asked, says=says[: old[0].start] + words[new[0].start : new[0].end] + says[old[0].end :])]


def _in_turn(standard: Requirements, fallback: Requirements) -> Requirements:
    """ "$5m and $2m respectively" is each requirement that has such a figure, with its own."""
    new = [(each.words, own) for each in fallback if "respectively" in each.words for own in _figures(each.words)]
    asked = [
        (each.words, own) for each in standard for own in _figures(each.words) if new and own.kind == new[0][1].kind
    ]
    if not new or len(asked) != len(new):
        return fallback
    texts = (
        a[: old.start] + b[own.start : own.end] + a[old.end :] for (a, old), (b, own) in zip(asked, new, strict=True)
    )
    return [Requirement(text, says=text) for text in texts]


def _is_a_higher_cap(each: Requirement) -> bool:
    return bool(each.claim) or HIGHER_CAP in (each.clause, *named_in(each.words))


def _is_on_where_to_go(each: Requirement) -> bool:
    return bool(each.says) and any(terms_of(each.words) - beyond_the_type(each.words, clause) for clause in OF_A_PLACE)


def _names_a_forum(each: Requirement) -> bool:
    return each.is_a_place or (not each.absent and "courts" in each.words and any(map(str.isupper, each.words)))


def _figures(text: str) -> list[Figure]:
    text = spelt_out(text)
    found = figures_in(text, 0, len(text), MEASURED, "")
    return [each for each in found if each.amount is not None and not re.match(r"(?i)an? ", text[each.start :])]
