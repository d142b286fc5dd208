"""A scan or a photograph (TIFF, JPEG or PNG) as a PDF, a page for each of its pictures."""

import warnings
from collections.abc import Iterator
from io import BytesIO
from itertools import islice

from PIL import Image, ImageOps, ImageSequence

from firstread.documents.limits import MAX_BYTES, MAX_PAGES, MAX_PIXELS, MAX_SCAN_PIXELS, MEGABYTE
from firstread.documents.pdf.pdfium import bound_together
from firstread.documents.refusal import DAMAGED, Refusal

_WIDTH = 8.5  # inches; a photograph's own figure means nothing
_WIDEST = 3_400  # pixels: 400 to the inch
_LEAST_HEIGHT = 0.5  # of the width; a cutting is set on a sheet, so that it counts as a scan
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, TypeError, KeyError, IndexError)


def from_picture(data: bytes) -> bytes:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of large pictures and odd tags
            with Image.open(BytesIO(data), formats=("TIFF", "JPEG", "PNG")) as picture:
                _check_size(picture)
                return bound_together(_pages(picture))
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except _DAMAGE:
        raise Refusal(DAMAGED) from None


def _frames(picture: Image.Image) -> Iterator[Image.Image]:
    """A camera's further pictures are previews."""
    return islice(ImageSequence.Iterator(picture), MAX_PAGES + 1 if picture.format == "TIFF" else 1)


def _check_size(picture: Image.Image) -> None:
    sizes = [frame.width * frame.height for frame in _frames(picture)]
    if len(sizes) > MAX_PAGES:
        raise Refusal(f"has more than the limit of {MAX_PAGES:,} pages")
    if max(sizes) > MAX_PIXELS or sum(sizes) > MAX_SCAN_PIXELS:
        raise _too_many_pixels()


def _pages(picture: Image.Image) -> Iterator[bytes]:
    size = 0
    for frame in _frames(picture):
        sheet = _sheet(frame)
        options = {} if sheet.mode == "1" else {"quality": 85}
        sheet.save(page := BytesIO(), "PDF", resolution=sheet.width / _WIDTH, **options)
        if (size := size + page.tell()) > MAX_BYTES * 0.95:
            raise Refusal(f"makes a PDF larger than the limit of {MAX_BYTES // MEGABYTE} MB")
        yield page.getvalue()


def _sheet(frame: Image.Image) -> Image.Image:
    """Upright, in grey on white, with square pixels: a fax's are twice as high as they are wide."""
    across, down = map(float, frame.info.get("dpi", (1, 1)))
    frame.draft("L", None)
    sheet = _grey(frame)
    if 0 < down * 1.2 < across < down * 4:
        sheet = sheet.resize((sheet.width, round(sheet.height * across / down)))
    ImageOps.exif_transpose(sheet, in_place=True)
    if sheet.mode != "1" and sheet.width > _WIDEST:
        sheet.thumbnail((_WIDEST, sheet.height))
    if sheet.height < sheet.width * _LEAST_HEIGHT:
        sheet.thumbnail((_WIDEST, _WIDEST))
        sheet = ImageOps.expand(sheet, (0, 0, 0, round(sheet.width * _LEAST_HEIGHT) - sheet.height), "white")
    return sheet


def _grey(frame: Image.Image) -> Image.Image:
    if frame.mode.startswith("I"):  # 16 bits, which a plain conversion would turn white
        return frame.convert("I").point(lambda level: level / 256).convert("L")
    if not frame.has_transparency_data:
        return frame.convert("1" if frame.mode == "1" else "L")
    clear = frame if frame.mode in ("LA", "RGBA") else frame.convert("RGBA")
    sheet = Image.new("L", frame.size, "white")
    sheet.paste(clear.convert("L"), mask=clear.getchannel("A"))
    return sheet


def _too_many_pixels() -> Refusal:
    limits = f"{MAX_PIXELS // 10**6} million pixels on a page, or {MAX_SCAN_PIXELS // 10**6:,} million in all"
    return Refusal(f"has more than the limit of {limits}")
