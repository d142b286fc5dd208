"""A list item's count, written as its list shows it."""

WORDS = (
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen",
    "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
)  # fmt: skip
ORDINAL_WORDS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh",
    "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth",
    "twentieth",
)  # fmt: skip
_ROMAN = (
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x"),
    (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
)  # fmt: skip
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
            for worth, letters in _ROMAN:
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
