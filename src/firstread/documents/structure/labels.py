"""The number or letter with which a clause begins."""

import re
from typing import Literal, NamedTuple

from firstread.documents.structure.numerals import MONTHS, WORDS, from_roman

Series = Literal["article", "number", "(1)", "a", "A", "i", "I"]

_LABEL = re.compile(
    r"""
      (?P<word>(?i:article|section|clause|part)\ |§\ ?)
        (?P<named>\d{1,3}(?:\.\d{1,3}){0,5}|[IVXL]{1,7}|(?i:SPELLED))(?:[.:]?(?=\s|$|\()|[.:—–-](?=[A-Z]))
    | (?P<dotted>\d{1,3}(?:\.\d{1,3}){1,5})(?:[.)]?(?=\s|$|[A-Z“"][A-Za-z]|\([a-z]\)))
    | (?P<number>\d{1,3})(?:[.)](?=\s|$|[A-Z“"][A-Za-z])|(?=\ [A-Z][A-Za-z]))
    | \((?P<bracketed>\d{1,2}|[a-zA-Z]|(?P<twice>[a-z])(?P=twice)|[ivxl]{1,7}|[IVXL]{1,7})\)(?=\s|$|[A-Z“"(])
    | (?P<lettered>[a-zA-Z]|[ivx]{1,6}|[IVX]{1,6})[.)](?=\s|$)
    """.replace("SPELLED", "|".join(WORDS)),
    re.VERBOSE,
)
# What follows a quantity or a cross-reference that a line break happened to put first.
_NO_CLAUSE = re.compile(
    r"\s*(?:[%,;)]|(?:of|and|or|to|above|below|here\w+|shall|will|is|million|billion|times|percent|per)\b"
    r"|(?i:(?:business |calendar |working )?(?:days?|weeks?|months?|years?|hours?))\b(?![.:]| of [A-Z]))"
)
_MONTH = re.compile(rf" (?i:{MONTHS})\b")
_INTERPOLATED = re.compile(
    r"(?i:(?:article|section|clause) )?(?P<after>\d{1,3}(?:\.\d{1,3}){0,5})(?P<letter>[A-Z])[.:)]?(?=\s|$)"
)
BULLETS = "•◦▪■●○·‣☐☒☑"


class Label(NamedTuple):
    value: str  # "12.3", "a", "IV"
    end: int
    readings: tuple[tuple[Series, int], ...]  # "(i)" is the ninth letter or the first numeral
    is_bare: bool = False  # "7 Payment" could also be a quantity or a street number
    letter: str = ""  # of a clause put in between two others: "6A" has the value "6"

    @property
    def path(self) -> tuple[int, ...]:
        """Of a clause numbered in figures: (12, 3)."""
        return tuple(map(int, self.value.split("."))) if self.readings[0][0] == "number" else ()


def label_of(text: str) -> Label | None:
    match = _LABEL.match(text)
    if not match:
        return None
    end = match.end()
    if value := match["lettered"] or match["bracketed"]:
        if value.isdigit():
            return None if _NO_CLAUSE.match(text, end) else Label(value, end, (("(1)", int(value)),))
        return Label(value, end, _letter_readings(value))
    value = match["named"] or match["dotted"] or match["number"]
    is_bare = match[0] == match["number"]
    if match[0][-1] not in ".)" and (_NO_CLAUSE.match(text, end) or (is_bare and _MONTH.match(text, end))):
        return None
    if match["word"] and text[end:].lstrip()[:1].islower():
        return None
    if value.lower() in WORDS:
        value = str(WORDS.index(value.lower()) + 1)
    if not value[0].isdigit():
        return Label(value, end, (("article", from_roman(value)),))
    if match["word"] and match["word"].lower() in ("article ", "part ") and "." not in value:
        return Label(value, end, (("article", int(value)),))
    return Label(value, end, (("number", int(value.rpartition(".")[2])),), is_bare)


def typed_label(text: str) -> Label | None:
    """Of a number that stands alone, read as if a heading followed it."""
    return label_of(f"{text} Heading")


def is_only_a_label(text: str) -> bool:
    return (label := label_of(text)) is not None and label.end == len(text)


def is_clause_number(text: str) -> bool:
    """Whether it could be nothing else: "7." and "(a)", but not "7"."""
    return (label := typed_label(text)) is not None and not label.is_bare and label.end == len(text)


def interpolated_label_of(text: str) -> Label | None:
    """Such as "6A". It is a clause's number only straight after clause 6, which the caller has to check."""
    match = _INTERPOLATED.match(text)
    if not match or text[match.end() :].lstrip()[:1].islower():
        return None
    ordinal = int(match["after"].rpartition(".")[2])
    return Label(match["after"], match.end(), (("number", ordinal),), letter=match["letter"])


def _letter_readings(value: str) -> tuple[tuple[Series, int], ...]:
    lower = value.lower()
    readings: list[tuple[Series, int]] = []
    if len(set(lower)) == 1 and len(lower) <= 2:
        readings.append(("a" if value.islower() else "A", ord(lower[0]) - ord("a") + 1 + 26 * (len(lower) - 1)))
    if set(lower) <= set("ivxl"):
        readings.append(("i" if value.islower() else "I", from_roman(lower)))
    return tuple(readings)
