"""PDFium unpacks a page's content whole, however large, so a PDF's streams are measured before any page is loaded."""

import re
import zlib

from firstread.documents.limits import MAX_MARKUP_BYTES, MEGABYTE, check_unpacked
from firstread.documents.refusal import Refusal

_STREAM = re.compile(rb"stream(?:\r\n?|\n)")
_PICTURE = re.compile(rb"/Subtype\s*/Image")
_FILTER = re.compile(rb"/(?:Flate|LZW|RunLength|ASCII85|ASCIIHex)Decode")


def check_streams(data: bytes) -> None:
    """Pictures are left out: reading unpacks none but to look at it, a row at a time."""
    position = total = 0
    while stream := _STREAM.search(data, position):
        end = data.find(b"endstream", stream.end())
        end = len(data) if end < 0 else end
        entries = data[position : stream.start()].rpartition(b" obj")[2]
        if not _PICTURE.search(entries):
            size = _unpacked_size(data[stream.end() : end], _FILTER.findall(entries))
            if size > MAX_MARKUP_BYTES:
                raise Refusal(f"has a part that unpacks to more than the limit of {MAX_MARKUP_BYTES // MEGABYTE} MB")
            check_unpacked(total := total + size)
        position = end + len(b"endstream")


def _unpacked_size(packed: bytes, filters: list[bytes]) -> int:
    """Just over the limit for any that is past it, and 0 for one that can't be unpacked."""
    if filters not in ([], [b"/FlateDecode"]):
        return _size_by_pypdf(packed, filters)
    try:
        return len(zlib.decompressobj().decompress(packed, MAX_MARKUP_BYTES + 1))
    except zlib.error:
        return 0


def _size_by_pypdf(packed: bytes, filters: list[bytes]) -> int:
    """It knows every filter, but is too slow to import for an ordinary file."""
    from pypdf.errors import LimitReachedError, PyPdfError
    from pypdf.filters import decode_stream_data
    from pypdf.generic import ArrayObject, NameObject, StreamObject

    stream = StreamObject()
    stream[NameObject("/Filter")] = ArrayObject(NameObject(name.decode()) for name in filters)
    stream.set_data(packed)
    try:
        return len(decode_stream_data(stream))
    except LimitReachedError:
        return MAX_MARKUP_BYTES + 1
    except (PyPdfError, ValueError, IndexError):
        return 0
