"""The words that go with a figure as its sign does: "at least", "or less", "within"."""

import operator
import re
from collections.abc import Callable, Mapping
from typing import Literal, Protocol

from firstread.contract.figures.figure import Figure
from firstread.contract.figures.money import percentages, sums, yearly
from firstread.contract.figures.periods import periods

_NOT = r"(?:no|not|never)(?: \w+){0,3}? "
_BELOW, _ABOVE = (
    r"(?:(?:less|lower|shorter|fewer) than|below|under)",
    r"(?:(?:more|higher|longer|greater|later) than|above|over|beyond|exceed(?:s|ing)?|in excess of)",
)
_GAP = r"(?: [\w:'’]+){0,2}? ?$"
Comparison = Literal["at_least", "at_most", "below", "above", "or_less", "or_more"]
_BEFORE: Mapping[Comparison, str] = {
    "at_least": rf"\b(?:at least|min(?:imum)?\.?|{_NOT}{_BELOW}){_GAP}",
    "at_most": rf"\b(?:at most|max(?:imum)?\.?|up to|within|cap(?:ped)? at|limited to|{_NOT}{_ABOVE}){_GAP}",
    "below": rf"\b{_BELOW}{_GAP}",
    "above": rf"\b{_ABOVE}{_GAP}",
}
_AFTER: Mapping[Comparison, str] = {
    "or_less": r"(?:[\w'’ ]{0,12})? or (?:less|lower|shorter|fewer|below|under)\b",
    "or_more": r"\+|(?:[\w'’ ]{0,12})? or (?:more|higher|longer|greater|above|over)\b",
    "at_least": r"(?: in total)? (?:min(?:imum)?|at least)\b",
    "at_most": r"(?: in total)? (?:max(?:imum)?|at most)\b",
}
_HOLDS: Mapping[Comparison, Callable[[float, float], bool]] = {
    "at_least": operator.ge,
    "or_more": operator.ge,
    "at_most": operator.le,
    "or_less": operator.le,
    "above": operator.gt,
    "below": operator.lt,
}


class Placed(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


def comparison(text: str, amount: Placed) -> Comparison | None:
    before = (name for name, words in _BEFORE.items() if re.search(words, text[: amount.start], re.IGNORECASE))
    after = (name for name, words in _AFTER.items() if re.match(words, text[amount.end :], re.IGNORECASE))
    return next(after, None) or next(before, None)


def without(text: str, *figures: Placed) -> str:
    """The sentence with these figures, and the words of their signs, left out."""
    signs = "|".join(each.removesuffix(_GAP) for each in _BEFORE.values())
    for each in sorted(figures, key=lambda each: -each.start):
        before = re.sub(rf"(?i)(?:{signs}) ?(?:the )?$", "", text[: each.start])
        text = before + " " + re.sub(rf"(?i)^(?:{'|'.join(_AFTER.values())})", "", text[each.end :])
    return text


def figures_agree(statement: str, sentence: str) -> bool | None:
    """False only if they have figures of one kind, and none of the sentence's is within a limit of the statement's.

    None where such figures differ, and the statement doesn't say which way its own may be bettered.
    """
    given, by_kind = _measured(sentence), dict[object, list[bool | None]]()
    for wanted in _measured(statement):
        kind, sign = (wanted.kind, wanted.currency), comparison(statement, wanted)
        for found in (each.amount or 0 for each in given if (each.kind, each.currency) == kind):
            holds = _HOLDS[sign](found, wanted.amount or 0) if sign else found == wanted.amount or None
            by_kind.setdefault(kind, []).append(holds)
    unmet = [each for each in by_kind.values() if True not in each]
    return not unmet or (None if all(None in each for each in unmet) else False)


def _measured(text: str) -> list[Figure]:
    whole = text, 0, len(text)
    found = [*periods(*whole), *sums(*whole), *(yearly(text, rate) for rate in percentages(*whole))]
    return [each for each in found if each.amount is not None]
