"""PDFium unpacks a page's content whole, however large, so a PDF's streams are measured before any page is loaded."""

import re
import zlib
from collections.abc import Iterator
from itertools import islice

from firstread.documents.limits import MAX_DRAWN, MAX_MARKUP_BYTES, MEGABYTE, check_count, check_unpacked
from firstread.documents.refusal import Refusal

_STREAM = re.compile(rb"stream(?:\r\n?|\n)")
_PICTURE = re.compile(rb"/Subtype\s*/Image")
_FILTER = re.compile(rb"/(?:Flate|LZW|RunLength|ASCII85|ASCIIHex)Decode")
_DRAWS = re.compile(rb"[\s)\]>](?:[fFsSbB]\*?|T[jJ]|Do|sh|EI|['\"])(?![\w*])")  # ISO 32000-1, annex A
_TOO_LARGE = f"has a part that unpacks to more than the limit of {MAX_MARKUP_BYTES // MEGABYTE} MB"


def unpacked_streams(data: bytes) -> Iterator[bytes]:
    """Refuses any that is past the limits. Pictures are left out: PDFium unpacks those a row at a time."""
    position = total = 0
    while stream := _STREAM.search(data, position):
        end = data.find(b"endstream", stream.end())
        end = len(data) if end < 0 else end
        entries = data[position : stream.start()].rpartition(b" obj")[2]
        if not _PICTURE.search(entries):
            content = _unpacked(data[stream.end() : end], _FILTER.findall(entries))
            if len(content) > MAX_MARKUP_BYTES:
                raise Refusal(_TOO_LARGE)
            if len(content) > 4 * MAX_DRAWN:  # PDFium keeps each in memory
                drawn = islice(_DRAWS.finditer(content), MAX_DRAWN + 1)
                check_count(sum(1 for _ in drawn), MAX_DRAWN, "things drawn on one page")
            check_unpacked(total := total + len(content))
            yield content
        position = end + len(b"endstream")


def _unpacked(packed: bytes, filters: list[bytes]) -> bytes:
    """Cut off just past the limit. Empty if it can't be unpacked."""
    if filters not in ([], [b"/FlateDecode"]):
        return _by_pypdf(packed, filters)
    try:
        return zlib.decompressobj().decompress(packed, MAX_MARKUP_BYTES + 1)
    except zlib.error:
        return b""


def _by_pypdf(packed: bytes, filters: list[bytes]) -> bytes:
    """It knows every filter, but is too slow to import for an ordinary file."""
    from pypdf.errors import LimitReachedError, PyPdfError
    from pypdf.filters import decode_stream_data
    from pypdf.generic import ArrayObject, NameObject, StreamObject

    stream = StreamObject()
    stream[NameObject("/Filter")] = ArrayObject(NameObject(name.decode()) for name in filters)
    stream.set_data(packed)
    try:
        return decode_stream_data(stream)
    except LimitReachedError:
        raise Refusal(_TOO_LARGE) from None
    except (PyPdfError, ValueError, IndexError):
        return b""
