"""The typed number of a new clause."""

from firstread.documents.structure.labels import interpolated_label_of, label_of, typed_label
from firstread.documents.structure.numerals import STYLES, numeral


def number_after(typed: str, step: int, *, is_last: bool) -> str:
    """After "12." comes "13." at the end of a list, and "12A." inside it, so that no other number has to change."""
    if label := interpolated_label_of(typed):
        letter = numeral(ord(label.letter) - ord("A") + 1 + step, "upperLetter")
        return typed.replace(label.value + label.letter, label.value + letter)
    label = typed_label(typed)
    if label is None:
        return typed
    series, position = label.readings[-1 if len(label.value) > 1 or label.value in "iIvVxX" else 0]
    if not is_last:
        new = label.value + ("" if label.value[-1].isdigit() else "-") + numeral(step, "upperLetter")
    elif label.value[-1].isdigit():
        above, dot, own = label.value.rpartition(".")
        new = f"{above}{dot}{position + step:0{len(own)}}"
    else:
        new = numeral(position + step, STYLES.get(series, "upperRoman"))
    before, _, after = typed.rpartition(label.value)
    return before + new + after


def first_under(parent: str, like: str) -> str:
    """Of the first sub-clause of a new clause, given the first of its neighbour's: "13.1", or "(a)" again."""
    label = label_of(f"{like} Heading")
    if label is None or len(label.path) < 2 or not parent:
        return like
    above = parent.split()[-1].strip("§.:)")
    return like.replace(label.value, f"{above}.{label.value.rpartition('.')[2]}")
