"""A one-sided sentence reworded for both sides, and a mutual cap parted in two."""

import re
from collections.abc import Sequence

from firstread.contract.parties.mentions import pattern
from firstread.domain.document import Quote
from firstread.domain.reviews.edit import Splice
from firstread.domain.spans import spliced
from firstread.drafting.context import DraftingContext
from firstread.drafting.wording import in_their_terms

_BOTH = re.compile(r"\b(each|either|neither) party['’]s", re.IGNORECASE)
_OWNS = re.compile(r"['’]s\b", re.IGNORECASE)
_MODAL = re.compile(r" (?:may|shall|will|must)( not)?\b", re.IGNORECASE)
_INVERTED = re.compile(r"\b(?:shall|will) $", re.IGNORECASE)  # "In no event shall…"
_AS_OBJECT = re.compile(r"\b(?:to|of|by|from|with|on|against|for|without|with the) $", re.IGNORECASE)
_IN_A_TERM = re.compile(r" [A-Z][a-z]")  # "Customer Account"
_THEIR_THINGS = re.compile(
    r"\b(?:accounts?|access|licen[cs]es?|subscriptions?)\b", re.IGNORECASE
)  # only one side has these
_AND_OTHERS = re.compile(r",|\s*\(| (?:and|or|nor)\b", re.IGNORECASE)


def made_mutual(ctx: DraftingContext, quote: Quote, figures: Sequence[Quote] = ()) -> list[Splice] | None:
    """Its subject becomes either party, and the other side "the other party". Who pays, in a cap's figure, stays."""
    sides = {name: party.side for party in ctx.parties if party.side for name in party.names}
    names = sorted(sides, key=len, reverse=True)
    text, word = quote.text, "Party" if "other Party" in ctx.document.text else "party"
    measure = min((figure.start - quote.start for figure in figures if figure.start > quote.start), default=len(text))
    exceeds = re.search(r"(?i)\b(?:exceed|limited to)\b", text[:measure]) if figures else None
    mentions = list(pattern(names).finditer(text, 0, exceeds.start() if exceeds else measure)) if names else []
    if (
        _THEIR_THINGS.search(text, 0, measure)
        or not mentions
        or len(ctx.parties) != 2
        or _AND_OTHERS.match(text, _end(mentions[0]))
    ):
        return None
    if not text.isupper() and any(_IN_A_TERM.match(text, mention.end()) for mention in mentions):
        return None
    first, *later = mentions
    if not (subject := _subject(first, word)):
        return None
    splices = [subject]
    for mention in later:
        is_same = sides[names[(mention.lastindex or 1) - 1]] == sides[names[(first.lastindex or 1) - 1]]
        if _owns(mention):
            splices.append(Splice(mention.start(), _end(mention), "its" if is_same else f"the other {word}’s"))
        elif _AS_OBJECT.search(text, 0, mention.start()):
            splices.append(Splice(*mention.span(), "it" if is_same else f"the other {word}"))
        elif not is_same and not first[0].islower() and mention[0].casefold() not in ("you", "we"):
            splices.append(Splice(*mention.span(), f"the other {word}"))
        else:
            return None  # its verb would have to change too
    apostrophe = "’" if "’" in ctx.document.text else "'"
    return [
        Splice(quote.start + start, quote.start + end, _cased(new.replace("’", apostrophe), text, start))
        for start, end, new in splices
    ]


def for_them_alone(ctx: DraftingContext, swaps: Sequence[Splice], shared: Sequence[Quote]) -> list[Splice]:
    """To raise a cap that both sides have would raise ours. So it becomes theirs, and a copy stays ours."""
    splices, (us, them) = list(swaps), (in_their_terms(ctx, f"{{{side}}}'s") for side in ("us", "them"))
    for quote in (quote for quote in shared if any(quote.start <= swap.start < quote.end for swap in swaps)):
        if not (us and them and (both := _BOTH.search(quote.text))):
            return []
        denied = _MODAL.search(quote.text, both.end()) if both[1].lower() == "neither" else None
        if both[1].lower() == "neither" and not denied:
            return []
        negation = [Splice(denied.end(), denied.end(), _cased(" not", quote.text, 1))] if denied else []
        theirs, ours = (
            [Splice(*both.span(), _cased(_within_a_sentence(name), quote.text, both.start())), *negation]
            for name in (them, us)
        )
        splices += [Splice(quote.start + start, quote.start + end, words) for start, end, words in theirs]
        splices.append(Splice(quote.end, quote.end, f" {spliced(quote.text, ours)}"))
    return splices


def _within_a_sentence(name: str) -> str:
    return name[0].lower() + name[1:] if name.startswith(("The ", "Your", "Our")) else name


def _subject(mention: re.Match[str], word: str) -> Splice | None:
    text, start = mention.string, mention.start()
    inverted = _INVERTED.search(text, 0, start)
    if _owns(mention):
        is_a_limit = re.match(r"(?i)(?: \w+,?){0,4} liability\b", text[_end(mention) :])
        return Splice(start, _end(mention), f"{'either' if inverted else 'each'} {word}’s") if is_a_limit else None
    if inverted:
        return Splice(*mention.span(), f"either {word}")
    if not (modal := _MODAL.match(text, mention.end())):
        return None
    if modal[1]:
        return Splice(start, modal.end(), f"neither {word}{modal[0][:-4].lower().replace('must', 'may')}")
    return Splice(*mention.span(), f"{'either' if modal[0].lower() == ' may' else 'each'} {word}")


def _owns(mention: re.Match[str]) -> bool:
    return mention[0].casefold() in ("our", "your") or _end(mention) > mention.end()


def _end(mention: re.Match[str]) -> int:
    owns = _OWNS.match(mention.string, mention.end())
    return owns.end() if owns else mention.end()


def _cased(words: str, sentence: str, at: int) -> str:
    near = sentence[max(at - 40, 0) : at + 40]
    if sum(map(str.isupper, near)) > 2 * sum(map(str.islower, near)):  # a brand may keep its own case among capitals
        return words.upper()
    return words if at else words[0].upper() + words[1:]
