"""Opening a PDF with PDFium, which one thread at a time may use."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from io import BytesIO
from itertools import chain
from threading import RLock

import pypdfium2
import pypdfium2.raw as raw

from firstread.documents.limits import MAX_PAGES
from firstread.documents.pdf.streams import unpacked_streams
from firstread.documents.refusal import DAMAGED, LOCKED, Refusal

_LOCK = RLock()

logging.getLogger("pypdfium2").setLevel(logging.ERROR)  # it warns of XFA in forms that read well without it
logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it reports flaws that it has mended, and may quote the file


class Pdf(pypdfium2.PdfDocument):  # type: ignore[misc]
    has_layers = False  # which PDFium doesn't tell: it gives the text of a hidden layer with the rest


@contextmanager
def opened(data: bytes) -> Iterator[Pdf]:
    """Close every page and bitmap inside the block: the garbage collector would do it without the lock."""
    has_layers = _names_layers(data)
    with reopened(data) as pdf:
        if raw.FPDF_GetSecurityHandlerRevision(pdf) >= 0:  # its streams can be measured only once decrypted
            pdf.save(decrypted := BytesIO(), flags=raw.FPDF_REMOVE_SECURITY)
            has_layers = _names_layers(decrypted.getvalue())
        pdf.has_layers = has_layers
        yield pdf


def _names_layers(data: bytes) -> bool:
    """Goes through every stream, so it also refuses a file that is past the limits."""
    return sum(b"/OCProperties" in each for each in chain([data], unpacked_streams(data))) > 0


def excerpt(data: bytes, pages: Sequence[int]) -> bytes:
    """A new PDF of these pages, numbered from 1."""
    with reopened(data) as pdf, closing(pypdfium2.PdfDocument.new()) as chosen:
        chosen.import_pages(pdf, [number - 1 for number in pages])
        chosen.save(saved := BytesIO())
    return saved.getvalue()


def bound_together(files: Iterable[bytes]) -> bytes:
    """Several PDFs of our own making as one."""
    with _LOCK, closing(pypdfium2.PdfDocument.new()) as whole:
        for data in files:
            with reopened(data) as pdf:
                whole.import_pages(pdf)
        whole.save(saved := BytesIO())
    return saved.getvalue()


@contextmanager
def reopened(data: bytes) -> Iterator[Pdf]:
    """Opens, without measuring its streams again, a file that `opened` has accepted."""
    with _LOCK:
        try:
            pdf = Pdf(data)
        except pypdfium2.PdfiumError as error:
            is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
            raise Refusal(LOCKED if is_locked else DAMAGED) from None
        with closing(pdf):
            if len(pdf) > MAX_PAGES:
                raise Refusal(f"has {len(pdf):,} pages, more than the limit of {MAX_PAGES:,}")
            if pdf.get_formtype() == raw.FORMTYPE_XFA_FULL:
                raise Refusal("is an XFA form, which only Adobe Reader shows; print it to a PDF there and send that")
            pdf.init_forms()
            yield pdf
