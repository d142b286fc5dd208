"""What a lawyer should be told about a file besides its text, and what in it could not be read."""

from collections.abc import Collection
from enum import Enum


class Caution(Enum):
    REVISED = "The file has tracked changes. It was read with all of them accepted."
    COMMENTED = "The file has comments, which were not read as part of the contract."
    HIDDEN = "The file has hidden text, which was not read as part of the contract."
    STRUCK = "Some text is struck through by formatting, not by a tracked change. It was read as if it stood."
    STRUCK_OUT = "Some text is struck through by formatting, not by a tracked change. It was read as deleted."
    CERTIFICATE = "A signing service’s certificate and disclosure were not read as terms."
    FAINT = "Some text is white or too small to see. It was read with the rest."
    TUCKED = "The page’s styles hide some text. It was read with the rest."
    PICTURE = "A picture was not read. Check that it holds no terms."


class Unread(Enum):
    PICTURE = "A large picture was not read; it may show terms."
    DIAGRAM = "A chart or diagram was not read."
    EMBEDDED = "A file embedded in the document was not read."
    IMPORTED = "Content imported from another file was not read; open the document in Word and save it again."
    FOLDED = "Text that the page hides or folds away was not read; open it all and save the page as a PDF."
    FRAMED = "Content shown in a frame, from another address, was not read."


class PageCaution(Enum):
    """Of a PDF, where the pages can be named."""

    RECOGNISED = "OCR read {}; check figures and names against the page."
    COMMENTED = "Comments and mark-up on {} were not read as part of the contract."
    STRUCK_OUT = "Text on {} is struck through, as in a redline. It was read as deleted."
    COVERED = "Text on {} is covered up. It was not read as part of the contract."
    FAINT = "Text on {} is white or too small to see. It was read with the rest."
    LAYERED = "Text on {} does not show, and may be in a hidden layer. It was read with the rest."
    PICTURE = "A picture on {} was not read. Check that it holds no terms."


FileNotice = Caution | Unread

_WHITE = 235  # of 255


def messages_of(notices: Collection[FileNotice]) -> tuple[list[str], list[str]]:
    """The warnings, and what was not read; always in the same order."""
    return [each.value for each in Caution if each in notices], [each.value for each in Unread if each in notices]


def is_large_picture(width: float, area: float) -> bool:
    """In inches. Larger than a logo, a banner or a signature, so it could be a pasted page or table."""
    return width >= 3.5 and area >= 12


def picture_notice(width: float, height: float, *, may_be_letterhead: bool) -> FileNotice | None:
    """In inches. One as wide as the text could be a pasted clause; a logo is narrower, and a rule lower."""
    if is_large_picture(width, width * height):
        return Unread.PICTURE
    if width < 3 or height < 0.15:
        return None
    return Unread.PICTURE if width >= 5 and not may_be_letterhead else Caution.PICTURE


def is_white(red: int, green: int, blue: int) -> bool:
    """Or so nearly white that it doesn't show on paper."""
    return red >= _WHITE and green >= _WHITE and blue >= _WHITE
