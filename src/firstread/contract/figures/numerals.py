"""Numbers as contracts write them: "90", "ninety", "ninety (90)", "one and one-half"."""

import re

from firstread.documents.structure import numerals
from firstread.documents.text.symbols import unmarked

_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NAMES = dict(enumerate(("zero", *numerals.WORDS))) | {10 * n: word for n, word in enumerate(_TENS.split(), 2)}
_WORDS = {word: n for n, word in _NAMES.items()} | {"fourty": 40}
_RANKS = {word: n for n, word in enumerate(numerals.ORDINAL_WORDS, 1)} | {"thirtieth": 30}
_ROUND = {100: "hundred", 10**3: "thousand", 10**6: "million", 10**9: "billion"}
SCALES = {"thousand": 1e3, "lakh": 1e5, "million": 1e6, "crore": 1e7, "billion": 1e9}

_WORD = (
    r"(?:one|two|three|f(?:our|if|or)t(?:een|y)|four|five|(?:six|seven|nine)(?:teen|ty)?|eight(?:een|y)?|ten|eleven"
    r"|twelve|thirt(?:een|y)|twenty|zero)\b"
)
_MORE = rf"(?:[-\s]{{1,3}}(?:(?:hundred|{'|'.join(SCALES)})s?\b(?:,?\sand(?=\s{_WORD}))?|{_WORD})){{0,24}}"
# Only a multiple of ten or more takes further words: "two one-year terms" is not twenty-one of anything.
_OPENS = (
    rf"(?:{_WORD}(?=[-\s]{{1,3}}(?:hundred|{'|'.join(SCALES)}))|[a-z]{{3,5}}ty\b(?<=ty)|a(?=\s(?:hundred|million)))"
)
WORDS = rf"(?:(?={_WORD}|a\s){_OPENS}{_MORE}|{_WORD})(?:\sand\s(?:a|one)[-\s]half)?"
DIGITS = r"\d{1,15}(?:[,.]\d{1,6}){0,5}(?:\s?½|[-\s]1/2)?"
ORDINAL = rf"(?:(?:twenty|thirty)[-\s])?(?:{'|'.join(_RANKS)})|\d\d?\s?(?:st|nd|rd|th)"

_MISSCANNED = re.compile(
    r"(?=[\dOoIl])\b(?:(?=[\dOoIl,.]{0,20}\d)|(?=[lI]O|l\s|lst)|(?<=[$€£]))"
    r"(?=[\d,.]{0,20}[OoIl])[\dOoIl]{1,15}(?:[,.](?!I\b)[\dOoIl]{1,6}){0,5}(?=(?:st|nd|rd|th|[kKmM])?\b)"
)
_LOOK_ALIKES = str.maketrans("OoIl", "0011")


def legible(text: str, start: int, end: int) -> str:
    """The same text with one passage's note marks blanked, and digits for the letters in a scan's "5OO" or "l2"."""
    text = unmarked(text, start, end)
    passage, mended = _MISSCANNED.subn(lambda digits: digits[0].translate(_LOOK_ALIKES), text[start:end])
    return text[:start] + passage + text[end:] if mended else text


def number(words: str) -> float | None:
    """None for digits that are no number, such as "1.2.3"."""
    words = words.lower().strip()
    if not words[0].isdigit():
        return _from_words(words)
    whole = re.sub(r"\s?½|[-\s]1/2", "", words)
    if re.fullmatch(r"\d+,\d\d?|\d{1,3}(\.\d{3})+,\d\d|\d{1,3}(\.\d{3}){2,}", whole):  # continental: 1.000,50
        digits = whole.replace(".", "").replace(",", ".")
    else:
        digits = whole.replace(",", "")
    return float(digits) + 0.5 * (whole != words) if digits.count(".") < 2 else None


def _from_words(words: str) -> float:
    words, halves = re.subn(r"\sand\s(a|one)[-\s]half", "", words)
    total = group = 0.0
    for word in re.findall(r"[a-z]+", words):
        if word.removesuffix("s") in SCALES:
            total, group = total + (group or 1) * SCALES[word.removesuffix("s")], 0
        elif word.startswith("hundred"):
            group = (group or 1) * 100
        else:
            group += _WORDS.get(word, 0) + _RANKS.get(word, 0)
    return total + group + halves / 2


def readings(*ways: str | None) -> list[float]:
    """The number that words and figures agree on, or each of them where they differ: "thirty (60)"."""
    return list(dict.fromkeys(n for way in ways if way and (n := number(way)) is not None))


def rank(words: str) -> int:
    digits = re.match(r"\d+", words)
    return int(digits[0]) if digits else int(_from_words(words.lower()))


def spell(n: int) -> str:
    if n in _NAMES:
        return _NAMES[n]
    if n < 100:
        return f"{_NAMES[n - n % 10]}-{_NAMES[n % 10]}"
    size = max(size for size in _ROUND if size <= n)
    return f"{spell(n // size)} {_ROUND[size]}" + (f" {spell(n % size)}" if n % size else "")


def in_digits(n: float, grouped: bool = False) -> str:
    """With no exponent and no trailing zeros."""
    return format(n, ",.4f" if grouped else ".4f").rstrip("0").rstrip(".")
