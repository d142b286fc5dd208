"""Pages that hold no readable text of their own, read by OCR."""

import re
from collections.abc import Sequence

from firstread.documents.garble import is_garbled
from firstread.documents.notices import PageCaution
from firstread.documents.pdf.letters import PATCH
from firstread.documents.pdf.ocr_lines import ILLEGIBLE
from firstread.documents.pdf.sheet import Sheet
from firstread.documents.pdf.sight.pictures import OWN_TEXT
from firstread.documents.structure.headings import LONGEST_HEADING
from firstread.documents.text.plain import lines_of
from firstread.domain.ports import Ocr

_SAME = 98  # per cent
_WORDLIKE = re.compile(r"[^\W_]|[$€£%&]")  # and not the edge of the patch, seen as a stray sign
_ANCHOR = 3  # words
_LONGEST_PATCH = 300  # characters


def recognise(data: bytes, sheets: Sequence[Sheet], ocr: Ocr) -> None:
    """Fills in the sheets that it can."""
    wanting = [sheet for sheet in sheets if sheet.is_scanned or sheet.is_garbled or sheet.is_patched]
    texts = ocr.read(data, [sheet.number for sheet in wanting]) if wanting else {}
    for sheet in wanting:
        text, illegible, _ = texts.get(sheet.number, "").partition(ILLEGIBLE)
        if not text.strip() or is_garbled(text):
            continue
        is_whole_page = sheet.is_scanned or sheet.is_garbled
        if _fill_page(sheet, text) if is_whole_page else _fill_patches(sheet, text):
            sheet.is_scanned, sheet.is_garbled = is_whole_page and bool(illegible), False
            sheet.cautions = sheet.cautions - {PageCaution.PICTURE} | {PageCaution.RECOGNISED}


def _fill_page(sheet: Sheet, seen: str) -> bool:
    lines = list(lines_of(seen, sheet.number))
    for line in lines:  # a long paragraph may go on over the page
        line.is_full |= len(line.text) > LONGEST_HEADING
    own = " ".join(line.text for line in sheet.lines)
    if sheet.is_garbled or len(own) < OWN_TEXT:
        if len(seen) < len(own) * 1.2 and not sheet.is_garbled:
            return False  # it saw the stamp, and nothing of the scan
        sheet.lines = lines
    else:  # the page's own text is exact, so only what the picture adds is taken
        printed = _letters(own)
        sheet.lines += [line for line in lines if not _is_printed(_letters(line.text), printed)]
    return True


def _fill_patches(sheet: Sheet, seen: str) -> bool:
    """Fills each with what OCR saw between the words on either side of it. Returns whether any was filled."""
    own, seen, filled = " ".join(line.text for line in sheet.lines), " ".join(seen.split()), False
    places = iter([found.start() for found in re.finditer(PATCH, own)])

    def shown(_: re.Match[str]) -> str:
        nonlocal filled
        at = next(places)
        before, after = own[:at].split()[-_ANCHOR:], own[at + 1 :].split()[:_ANCHOR]
        opening, closing = (r" ?".join(map(re.escape, side)) for side in (before, after))
        found = re.findall(rf"{opening or '^'}(.{{0,{_LONGEST_PATCH}}}?){closing or '$'}", seen)
        words = [word for word in found[0].split() if _WORDLIKE.search(word)] if len(found) == 1 else []
        filled |= bool(words)
        return " ".join(words) or PATCH

    for line in sheet.lines:
        line.text = re.sub(PATCH, shown, line.text)
    return filled


def _is_printed(seen: str, printed: str) -> bool:
    """OCR's copy of a paragraph differs from the page's own by the odd letter."""
    from rapidfuzz.fuzz import partial_ratio

    return seen in printed or (LONGEST_HEADING < len(seen) <= len(printed) and partial_ratio(seen, printed) > _SAME)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))
