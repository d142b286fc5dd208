"""What a form has left open: placeholders, and options that nobody ticked."""

from collections.abc import Sequence

from firstread.contract.cue import Cue
from firstread.contract.figures.figure import Figure

NOT_FILLED_IN = "not filled in"

# "[30]" and "[New York]" are proposals, which the readers of figures take first; "[3]" alone is a footnote.
_PLACEHOLDER = Cue(
    r"\[(?! ?x ?\]|\d{1,2}\]|sic\])[^\[\]\n]{0,120}\]|\{\{?(?!IF\b|END)[^{}\n]{1,80}\}\}?|<<?[a-z][\w\s-]{1,60}>>?"
    r"|_{2,200}|\*(?:\s?\*){2,40}|[●•]{2,20}|\.{5,200}|…{2,60}|\b(?:TB[ACD]|X{2,8}|to be (?:agreed|confirmed"
    r"|determined))\b"
)
_BOX = Cue(
    r"(?P<ticked>[☒☑✓✔]|[\[(] ?[x✓✔] ?\](?! ?\w+s\b))|[☐□]|(?<![^\n\t.:;\s-])[\[(]\s{1,6}[\])](?! ?(?:day|month|year"
    r"|%|,))"
)
_UNIT_NEXT = Cue(r"[\s)]{0,3}(?:business )?(?:day|month|year|hour|week|%)")
_SIGN_BEFORE = Cue(r"(?:[$€£]|\b(?:of|net|exceed|to|by|in|on|within|dated|until|is|be)) ?$")
_OPTION_END = Cue(r"\n|(?<=\w\w)[^\w\n\t]{0,3}\t")


def blank(start: int, end: int) -> Figure:
    return Figure("blank", NOT_FILLED_IN, start, end)


def placeholders(text: str, start: int, end: int) -> list[Figure]:
    return [blank(*match.span()) for match in _PLACEHOLDER.each(text, start, end) if not _BOX.at(text, match.start())]


def gaps(text: str, spans: Sequence[tuple[int, int]]) -> list[Figure]:
    """The first placeholder where a figure belongs."""
    found = (gap for start, end in spans for gap in placeholders(text, start, end))
    return [gap for gap in found if _UNIT_NEXT.at(text, gap.end) or _SIGN_BEFORE.before(text, gap.start, 12)][:1]


def unticked(text: str, start: int, end: int) -> list[Figure]:
    """The options in or around this passage that are not chosen, each from its box to the next."""
    line = max(text.rfind("\n", max(start - 600, 0), start) + 1, start - 600)
    boxes = _BOX.each(text, line, end)
    found = []
    for box, following in zip(boxes, [*boxes[1:], None], strict=False):
        limit = following.start() if following else end
        stop = _OPTION_END.within(text, box.end(), limit)
        if not box["ticked"] and (option_end := stop.start() if stop else limit) > start:
            found.append(blank(box.start(), option_end))
    return found


def chosen(text: str, start: int, end: int, figures: list[Figure]) -> list[Figure]:
    """The figures that count; a blank, if each of them stands in an option that is not ticked."""
    options = unticked(text, start, end) if figures else []
    kept = [f for f in figures if not any(option.start <= f.start < option.end for option in options)]
    return kept or options[:1]
