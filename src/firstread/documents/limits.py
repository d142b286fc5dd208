"""The largest input that is read. Each limit is far above real use; past it, a file is refused with the cause."""

from firstread.documents.refusal import Refusal

MEGABYTE = 1024 * 1024

MAX_BYTES = 100 * MEGABYTE  # of one file as sent
MAX_SIGNED_BYTES = 40 * MEGABYTE  # inside a digital signature, which takes several times its size to open
MAX_PAGES = 2_000
MAX_CHARACTERS = 5_000_000  # about 1,200 dense pages; a review's memory grows with this and the next
MAX_SENTENCES = 60_000  # with headings and the rows of tables
MAX_LINES = 400_000  # of a text file
MAX_MAIL_LINES = 2_000_000  # 100 MB of attachments are 1,400,000
MAX_UNPACKED_BYTES = 200 * MEGABYTE  # of everything in a .zip, an e-mail or a Word file
MAX_MARKUP_BYTES = 50 * MEGABYTE  # of a Word file's XML or a web page, which take many times their size in memory
MAX_TAGS = 3_000_000  # in the same markup; 1,000 pages of heavily edited Word have about half as many
MAX_DRAWN = 1_000_000  # shapes, pictures and runs of text in one stream of a PDF
MAX_PIXELS = 64_000_000  # of one picture: a page at 800 to the inch, or a telephone's largest photograph
MAX_SCAN_PIXELS = 4_000_000_000  # of a TIFF: 1,000 pages at 200 to the inch
MAX_CONVERTING_SECONDS = 120  # for LibreOffice to open a .doc
MAX_MEMBERS = 2_000  # files in one .zip or e-mail
MAX_PROPERTIES = 200_000  # in a winmail.dat, which has a few dozen for each attachment
MAX_NESTING = 4  # a .zip in an e-mail forwarded in an e-mail is 3


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(f"is larger than the limit of {MAX_BYTES // MEGABYTE} MB")


def check_count(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise Refusal(f"holds more than the limit of {limit:,} {things}")


def check_characters(count: int) -> None:
    check_count(count, MAX_CHARACTERS, "characters")


def check_text(text: str) -> None:
    check_characters(len(text))
    check_count(max(text.count("\n"), text.count("\r")), MAX_LINES, "lines")


def check_members(count: int) -> None:
    check_count(count, MAX_MEMBERS, "files")


def check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise Refusal(f"unpacks to more than the limit of {MAX_UNPACKED_BYTES // MEGABYTE} MB")


def check_nesting(depth: int) -> None:
    if depth > MAX_NESTING:
        raise Refusal(f"has archives nested more than {MAX_NESTING} deep")


def check_markup(size: int, tags: int, shared_by: int = 1) -> None:
    """`shared_by` is 2 for a file that is in memory together with its copy."""
    most_bytes, most_tags = MAX_MARKUP_BYTES // shared_by, MAX_TAGS // shared_by
    if size > most_bytes or tags > most_tags:
        raise Refusal(f"holds more than the limit of {most_bytes // MEGABYTE} MB or {most_tags:,} tags of markup")
