"""A Word or PDF copy of a file in another format. It is read, and marked up, like any other Word file or PDF."""

from firstread.documents.formats import format_of
from firstread.documents.refusal import TOO_DEEP, Refusal, naming
from firstread.domain.document import File

_COPIED = ("rtf", "odt", "doc", "strict", "picture")


def needs_copy(file: File) -> bool:
    """Raises Unreadable."""
    with naming(file.name):
        return format_of(file.data) in _COPIED


def readable(file: File) -> File:
    """The file itself, unless it needs a copy. Raises Unreadable."""
    with naming(file.name):
        match format_of(file.data):  # each one's library is loaded only for a file of its kind
            case "rtf":
                from firstread.documents.conversion.rtf.reader import from_rtf as copy
            case "odt":
                from firstread.documents.conversion.odt.reader import from_odt as copy
            case "doc":
                from firstread.documents.conversion.libreoffice import from_doc as copy
            case "strict":
                from firstread.documents.conversion.strict import from_strict as copy
            case "picture":
                from firstread.documents.conversion.pictures import from_picture as copy
            case _:
                return file
        try:
            return file.but(data=copy(file.data))
        except RecursionError:
            raise Refusal(TOO_DEEP) from None
