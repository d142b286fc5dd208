"""A file's bytes to a document."""

from collections.abc import Sequence

from firstread.documents.conversion.copies import readable
from firstread.documents.deals import joined
from firstread.documents.formats import format_of
from firstread.documents.garble import is_garbled
from firstread.documents.limits import check_characters
from firstread.documents.reading import ParsedFile
from firstread.documents.refusal import Refusal, naming
from firstread.documents.structure.assembly import assemble
from firstread.documents.structure.sentences import check_sentences
from firstread.documents.wrappers.containers import unpack
from firstread.domain.document import Document, File
from firstread.domain.ports import Ocr


def read(file: File, ocr: Ocr | None = None) -> Document:
    """Raises Unreadable. A file that is only partly read is no error: `Document.unread` says what is missing."""
    with naming(file.name):
        parsed = _parsed(readable(file), ocr)
        if not parsed.paragraphs and not parsed.unread:
            raise Refusal("has no text")
        _check_length("\n".join(paragraph.text for paragraph in parsed.paragraphs))
    document = assemble(file.name, parsed)
    if parsed.kind != "pdf" and is_garbled(document.text):
        return document.but(unread=(*document.unread, "Some of the text is garbled."))
    return document


def read_deal(files: Sequence[File], ocr: Ocr | None = None) -> Document:
    """Several files as one text, the main agreement first."""
    documents: list[Document] = []
    with naming("The deal"):
        for file in files:
            documents.append(read(file, ocr))
            check_characters(sum(len(document.text) for document in documents))
        deal = joined(documents)
        if len(documents) > 1:
            _check_length(deal.text)
    return deal


def _check_length(text: str) -> None:
    check_characters(len(text))
    check_sentences(text)


def _parsed(file: File, ocr: Ocr | None) -> ParsedFile:
    data = file.data
    # Each reader's library is loaded only for a file of its kind.
    match format_of(data):
        case "pdf":
            from firstread.documents.pdf.reader import read_pdf

            return read_pdf(data, ocr)
        case "docx":
            from firstread.documents.word.reader import WordMap

            return WordMap(data).reading
        case "text":
            from firstread.documents.text.reader import read_text

            return read_text(data)
        case "email" | "msg" | "winmail":
            from firstread.documents.mail.reader import body_of
            from firstread.documents.text.reader import read_text

            return read_text(body_of(data))
        case kind:
            unpack(file)  # says why, if it can't be opened
            holder = "a .zip" if kind == "zip" else "a signed envelope"
            raise Refusal(f"is {holder}, whose files are each reviewed apart; name one of them")
