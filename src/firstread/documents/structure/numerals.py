"""Counts in letters, words and Roman numerals, as lists and dates write them."""

from itertools import pairwise

WORDS = (
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen",
    "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
)  # fmt: skip
ORDINAL_WORDS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh",
    "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth",
    "twentieth",
)  # fmt: skip
MONTHS = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?"
    "|nov(?:ember)?|dec(?:ember)?"
)
STYLES = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}  # by a list's first label
_ROMAN = {
    "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1,
}  # fmt: skip
_LARGEST_SPELLED = 780  # past this Word, too, gives up on letters


def numeral(count: int, style: str) -> str:
    """`style` is one of Word's number formats; any other is written in figures."""
    if style == "none":
        return ""
    if not 0 < count <= _LARGEST_SPELLED:
        return str(count)
    match style:
        case "lowerLetter" | "upperLetter":
            text = chr(ord("a") + (count - 1) % 26) * ((count - 1) // 26 + 1)
        case "lowerRoman" | "upperRoman":
            text = ""
            for letters, worth in _ROMAN.items():
                times, count = divmod(count, worth)
                text += letters * times
        case "decimalZero":
            text = f"{count:02}"
        case "ordinal":
            text = f"{count}{'th' if count // 10 % 10 == 1 else {1: 'st', 2: 'nd', 3: 'rd'}.get(count % 10, 'th')}"
        case "cardinalText" | "ordinalText" if count <= len(WORDS):
            text = (WORDS if style == "cardinalText" else ORDINAL_WORDS)[count - 1].title()
        case _:
            text = str(count)
    return text.upper() if style.startswith("upper") else text


def from_roman(letters: str) -> int:
    values = [_ROMAN[letter] for letter in letters.lower()]
    return sum(-value if value < after else value for value, after in pairwise([*values, 0]))
