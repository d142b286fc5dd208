"""The files that a PDF carries inside it."""

import re
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO

import pypdfium2
from pypdf import PdfReader
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

from firstread.documents.formats import format_of
from firstread.documents.limits import check_members, check_unpacked
from firstread.documents.pdf.pdfium import opened
from firstread.documents.refusal import DAMAGED, Refusal
from firstread.documents.structure.furniture import speaks_of_terms

_FOLDER = re.compile(r"^<\d+>")
_LONGEST_COVER = 600  # characters


def embedded_files(data: bytes) -> tuple[list[tuple[str, bytes]], bool]:
    """The files, less the data that programs attach; and whether the PDF itself is only their cover sheet."""
    with opened(data) as pdf:
        files = list(_files(pdf))
        is_cover = bool(files) and len(pdf) == 1 and _is_cover(pdf) and _is_portfolio(data)
    return [(name, content) for name, content in files if is_cover or _may_be_a_contract(name, content)], is_cover


def _files(pdf: pypdfium2.PdfDocument) -> Iterator[tuple[str, bytes]]:
    count, size = pdf.count_attachments(), 0
    check_members(count)
    try:
        for attachment in map(pdf.get_attachment, range(count)):
            content = bytes(attachment.get_data())
            check_unpacked(size := size + len(content))  # many names may share one stream
            yield _FOLDER.sub("", attachment.get_name()), content
    except pypdfium2.PdfiumError:
        raise Refusal(DAMAGED) from None


def _is_portfolio(data: bytes) -> bool:
    """It asks the viewer to show its files in place of its pages."""
    try:
        return "/Collection" in PdfReader(BytesIO(data)).root_object
    except Exception:  # whatever is odd about it, its page is then reviewed too
        return False


def _is_cover(pdf: pypdfium2.PdfDocument) -> bool:
    """A few words, no terms and no scan."""
    try:
        with closing(pdf[0]) as page, closing(page.get_textpage()) as textpage:
            text = textpage.get_text_range()
            width, height = page.get_size()
            sizes = (each.get_bounds() for each in page.get_objects(filter=[FPDF_PAGEOBJ_IMAGE]))
            is_scan = sum((right - left) * (top - bottom) for left, bottom, right, top in sizes) > width * height / 2
    except pypdfium2.PdfiumError:
        return False
    return 0 < len(text.strip()) < _LONGEST_COVER and not is_scan and not speaks_of_terms(text)


def _may_be_a_contract(name: str, content: bytes) -> bool:
    try:
        return format_of(content) != "text" or name.lower().endswith((".txt", ".md", ".htm", ".html"))
    except Refusal:
        return True  # its own review says why it can't be read
