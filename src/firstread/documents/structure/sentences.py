"""A contract cut into sentences: the units that the model scores and that quotes are made of."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, pairwise

from firstread.documents.cache import per_document
from firstread.documents.limits import MAX_SENTENCES, check_count
from firstread.documents.structure.furniture import without_furniture
from firstread.domain.document import Document

LONG_LIST = 700  # characters; a longer sentence that holds a list is cut into its items
LONGEST = 1400  # characters; a longer run is cut at its semicolons, and failing that at a space

_MARKER = (
    r"(?:\(?(?:\d{1,2}|[a-zA-Z]|[ivx]{2,5})\)|\d{1,2}(?:\.\d{1,2})+\.?|(?:\d{1,2}|[a-zA-Z]|[IVXivx]{2,5})\.|[•▪●·*-])"
)
_LEADING_MARKERS = re.compile(
    rf"(?:(?:(?:Section|SECTION|Article|ARTICLE) +[\dIVX.]+[ :–-]+(?=[A-Z])"
    rf"|{_MARKER}\s+|\d{{1,3}} +(?=[A-Z(]|\d+\.))\s*){{1,4}}"
)
_STOP = re.compile(
    rf"[.?!][\"”’')\]*]{{0,3}}\s+(?=[\"“‘(\[*]{{0,3}}[A-Z]|{_MARKER}\s|\d{{1,3}}\s+[A-Z(\d])"
    r"|\.(?<=[a-z)\"”]{3}\.)(?!Com\b|Net\b|Org\b)(?=[A-Z][a-z]+ [A-Za-z])"  # the space after it was lost
    r"|[:;](?: and| or)?\s+(?=\d{1,2}(?:\.\d{1,2})+\.?\s+[A-Za-z])"
    r"|\n\s*"
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:inc|corp|co|ltd|llc|plc|pty|no|nos|mr|mrs|ms|dr|jr|sr|st|ave|vs?|sec|art|para|seq|approx|ex|reg|fed|stat"
    r"|cal|civ|jan|feb|aug|sept?|oct|nov|dec)|\b[a-z]\.[a-z]|\bph\.d)$",
    re.IGNORECASE,
)
_INITIAL = re.compile(r"(?<!Exhibit)(?<!Schedule)(?<!Appendix)(?<!Annex)(?<!Attachment)(?<!Part) [A-Z]$")
_STARTS_AFRESH = re.compile(
    r"(?:The|This|In|If|Each|Any|All|No|Neither|Either|Such|Upon|Except|Notwithstanding)\b|\d+\.\d"
)
_ITEM = re.compile(rf"{_MARKER}\s")
_LIST_OPENS = re.compile(r": (?=\(?(?:a|i|1|A)\) )")
_NEXT_ITEM = re.compile(r"[;,](?: and| or| and/or)? (?=\(?(?:[a-zA-Z]|[ivx]{2,5}|\d{1,2})\) )")
_ROW = re.compile(r"([A-Z][^\t\n.]{2,99})\t")
_RUN_IN = re.compile(r"([A-Z][^:\t\n,.]{2,50}): \S")
_BOX = r"(?:(?<!\S)[(\[] ?[xX]? ?[)\]](?=\t)|^\[[ xX]\](?= [A-Z])|[☐☑☒])"
_NOTE = r"\[(?i: ?(?:drafting note|note to draft|guidance note|note:|for example|example:))"
_NOTE_OR_OPTION = re.compile(rf"(?=[(\[☐☑☒])(?:{_NOTE}[^\]]{{0,1500}}\]|{_BOX}(?:(?!{_BOX}|{_NOTE}).)*)", re.MULTILINE)
_TICKED = re.compile(r"[(\[] ?[xX]|[☑☒]")
_UNFINISHED = re.compile(r"(?:,|\b(?:the|of|to|a|an|in|by|for|with|any|such|this|that|shall|its|be|on|or|and))$")
_LIST_GOES_ON = re.compile(r"[;,] (?:and|or)$")
_WORD = re.compile(r"[^\W\d_]{2,}")
_LOWER_CASE_WORD = re.compile(r"\b(?!with|from|upon|this|after|under|into|during|without|against)[a-z]{4,}")
_VERB = re.compile(
    r"\b(?:shall|will|must|may|can|is|are|hereby|agrees?|renews|governs|applies|expires)\b", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Sentence:
    start: int
    end: int
    is_heading: bool
    heading: str  # the nearest heading above it, or the label of its table row
    lead_in: int | None  # for an item of a list, the index of the sentence that opens the list
    chapter: str = ""  # the heading of the top-level section, where that is not `heading`
    in_row: bool = False  # the value beside `heading` on a cover page or in a table
    tentative: bool = False  # a drafting note or an option that isn't ticked: in the text, but perhaps no term


@per_document
def outline(document: Document) -> Sequence[Sentence]:
    """Every sentence and heading in order, without clause numbers, contents tables and page headers."""
    text = without_furniture(document)
    chapters = [section for section in document.sections if section.level == 1]
    choices = [found.span() for found in _NOTE_OR_OPTION.finditer(text)]
    open_choices = [span for span in choices if not _TICKED.match(text, span[0])]
    found: list[Sentence] = []
    heading, since_heading, lead_in, row_end = "", 0, None, 0
    for raw_start, raw_end in _pieces(text, [*(part.start for part in document.parts), *chain(*choices)]):
        marker = _LEADING_MARKERS.match(text, raw_start, raw_end)
        start = marker.end() if marker else raw_start
        words = text[start:raw_end].rstrip()
        if not _WORD.search(words) and not (len(words) > 5 and any(map(str.isdigit, words))):
            continue
        role, title = _title(text, start, words, numbered=bool(marker)) if start >= row_end else ("", "")
        if role in ("row", "label"):
            row_end = at if (at := text.find("\n", start)) >= 0 else len(text)
        is_heading = role in ("heading", "label")
        if role:
            heading, since_heading, lead_in = title, 0, None
        elif (since_heading := since_heading + 1) > 15:
            heading = ""
        if not (marker or words[0].islower()):
            lead_in = None
        above = bisect_right(chapters, start, key=lambda section: section.start)
        chapter = (chapters[above - 1].heading or "") if above else ""
        choice = bisect_right(open_choices, (start, len(text)))
        found.append(
            Sentence(
                start,
                start + len(words),
                is_heading,
                heading,
                lead_in,
                chapter="" if chapter.lower() in heading.lower() else chapter,
                in_row=start < row_end and not is_heading,
                tentative=bool(choice) and start < open_choices[choice - 1][1],
            )
        )
        if words.endswith(":") and not is_heading:
            lead_in = len(found) - 1
        elif words.endswith(".") and lead_in is not None and not text[found[-2].end - 1].endswith((":", ".")):
            lead_in = None
    return found


def check_sentences(text: str) -> None:
    """Counts the places where one may end, which is quicker than cutting them."""
    ends = chain.from_iterable(pattern.finditer(text) for pattern in (_STOP, _NEXT_ITEM, _NOTE_OR_OPTION))
    if sum(map(text.count, ".?!:;,\n([☐☑☒")) > MAX_SENTENCES:
        check_count(sum(1 for _ in islice(ends, MAX_SENTENCES + 1)), MAX_SENTENCES, "sentences and rows")


def _pieces(text: str, edges: Sequence[int]) -> Iterator[tuple[int, int]]:
    cuts = [0]
    for stop in _STOP.finditer(text):
        if _ends_here(text, cuts[-1], stop):
            cuts.append(stop.end())
    for start, end in list(pairwise([*cuts, len(text)])):
        if end - start > LONG_LIST and (opens := _LIST_OPENS.search(text, start, end)):
            cuts += [opens.end(), *(item.end() for item in _NEXT_ITEM.finditer(text, opens.end(), end))]
    for start, end in pairwise(sorted({*cuts, *edges, len(text)})):
        start = end - len(text[start:end].lstrip())
        while end - start > LONGEST:
            limit = start + LONGEST
            breaks = (text.rfind(mark, start + 300, limit) for mark in ("; ", ", ", " "))
            cut = next((at + 2 for at in breaks if at > 0), limit)
            cut -= text[cut - 2] == " "
            yield start, cut
            start = cut
        yield start, end


def _ends_here(text: str, start: int, stop: re.Match[str]) -> bool:
    before = text[max(start, stop.start() - 20) : stop.start()].rstrip()
    if stop[0][0] == "\n":
        # A page break or a hard line wrap can fall inside a sentence.
        if _ITEM.match(text, stop.end()) or before.endswith((":", ";")) or _LIST_GOES_ON.search(before):
            return True
        line = text[max(start, stop.start() - LONGEST) : stop.start()]
        return (
            "\t" in line
            or len(line) < 45
            or not (text[stop.end() : stop.end() + 1].islower() or _UNFINISHED.search(before))
        )
    if "\n" in stop[0] or stop[0][0] != ".":
        return True
    if _ABBREVIATION.search(before) or _INITIAL.search(before):
        return bool(_STARTS_AFRESH.match(text, stop.end()))
    return not (stop.start() - start < 20 and _LEADING_MARKERS.fullmatch(text, start, stop.end()))


def _title(text: str, start: int, words: str, numbered: bool) -> tuple[str, str]:
    """Whether a piece gives a title to what follows, and which.

    A "heading" or a "label" is nothing but the title. A "row" holds its value too, and a "run-in" some of the clause.
    """
    if row := _ROW.match(text, start):
        return "label" if len(words) <= len(row[1]) else "row", row[1]
    if (run_in := _RUN_IN.match(words)) and _reads_as_title(run_in[1], lower_case_words=2):
        return "row" if len(words) < 100 and not _VERB.search(words) else "run-in", run_in[1]
    if _reads_as_title(words, lower_case_words=0):
        # In capitals, a short sentence looks like a long heading.
        gaps = words.count(" ") if words.endswith(".") and words.isupper() else 0
        return "" if gaps > 6 else "run-in" if gaps > 3 else "heading", words
    if numbered and len(words) < 50 and _reads_as_title(words, lower_case_words=3):
        # "Limits of liability." and "Ontario law governs." look alike, so both stay open to being quoted.
        return "run-in" if words.endswith(".") and words.count(" ") > 1 else "heading", words
    return "", ""


def _reads_as_title(words: str, lower_case_words: int) -> bool:
    if len(words) > 90 or _VERB.search(words) or words.endswith((";", ",", " and", " or")) or not words[0].isupper():
        return False
    return len(_LOWER_CASE_WORD.findall(words)) <= lower_case_words
