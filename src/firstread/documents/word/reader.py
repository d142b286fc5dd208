"""Word files. Reading and redlining share one map, so a quote's offsets are the address of its edit."""

from bisect import bisect_left, bisect_right

from firstread.documents.limits import check_characters
from firstread.documents.notices import messages_of
from firstread.documents.reading import ParsedFile
from firstread.documents.refusal import Refusal
from firstread.documents.structure.furniture import may_be_a_term, speaks_of_terms
from firstread.documents.word.package import RELATIONSHIP_ID, Element, Package, W
from firstread.documents.word.pieces import Piece
from firstread.documents.word.story import Story, WordParagraph
from firstread.domain.document import Span


class WordMap:
    """A Word file's text, and for each stretch of it the XML that it came from.

    Text that no piece covers is not in any run, and can't be edited: automatic numbers, note marks, and the tabs
    and line ends between cells and paragraphs.
    """

    def __init__(self, data: bytes) -> None:
        package = Package(data)
        if package.part(package.main).tag != f"{W}document":
            raise Refusal("is not an ordinary Word document; in Word, save it as “Word Document (.docx)”")
        story = Story(package)
        story.read(package.main)
        for part in _headers_and_footers(package):
            story.read(part, is_margin=True)
        check_characters(story.transcript.length)
        lines = story.transcript.paragraphs
        for line in lines:
            is_entry = line.is_furniture and line.text[-1].isdigit()  # a contents style may be misused for a clause
            if line.is_furniture or line.is_margin:
                matters = may_be_a_term(line.text) or (line.is_margin and speaks_of_terms(line.text))
                line.is_furniture = is_entry or not matters

        self.main: str = package.main
        self.parts: dict[str, Element] = package.parts
        self.text: str = "\n".join(line.text for line in lines)
        self.pieces: list[Piece] = story.transcript.pieces
        self.paragraphs: list[WordParagraph] = [
            paragraph._replace(start=paragraph.start + self.text[paragraph.start].isspace())
            for paragraph in story.paragraphs
        ]
        deletions = (Span(start=at, end=at) for at in set(story.deletions))
        tracked = tuple(sorted([*self.insertions, *deletions], key=lambda span: (span.start, span.end)))
        self.reading = ParsedFile("docx", lines, *messages_of(story.notices), tracked)

    def pieces_in(self, start: int, end: int) -> list[Piece]:
        """The pieces that overlap these offsets."""
        first = bisect_right(self.pieces, start, key=lambda piece: piece.end)
        return self.pieces[first : bisect_left(self.pieces, end, key=lambda piece: piece.start)]

    @property
    def insertions(self) -> list[Span]:
        spans: list[Span] = []
        for piece in self.pieces:
            if piece.inserted:
                start = spans.pop().start if spans and spans[-1].end == piece.start else piece.start
                spans.append(Span(start=start, end=piece.end))
        return spans


def _headers_and_footers(package: Package) -> list[str]:
    """The names of the parts in use, leaving out any that repeats another's words."""
    by_text: dict[str, str] = {}
    for reference in package.part(package.main).iter(f"{W}headerReference", f"{W}footerReference"):
        if related := package.related.get(reference.get(RELATIONSHIP_ID, "")):
            by_text.setdefault("".join(text.text or "" for text in package.part(related[1]).iter(f"{W}t")), related[1])
    return list(by_text.values())
