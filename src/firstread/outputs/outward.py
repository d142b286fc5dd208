"""A contract as the other side knows it. What we call its files is our own note: "Acme - weak, push hard.docx"."""

from firstread.documents.deals import own_sections
from firstread.documents.structure.instruments import title_name
from firstread.domain.document import Document, Part
from firstread.domain.reviews.report import Report
from firstread.outputs import words
from firstread.outputs.memo.deal import own_title

OPENING_LINES = 4


def outward(report: Report, document: Document) -> Document:
    """Each file goes by the title that it gives itself, in its name and in the citations of its clauses."""
    titles = [_title(report, document, part) for part in document.parts]
    parts = [
        part.but(file=f"{title} ({titles[: at + 1].count(title)})" if titles.count(title) > 1 else title)
        for at, (part, title) in enumerate(zip(document.parts, titles, strict=True))
    ]
    if len(parts) == 1:
        return document.but(parts=tuple(parts))
    sections = (
        section.but(instrument=", ".join(filter(None, [part.file, section.instrument])))
        for part in parts
        for section in own_sections(document, part)
    )
    return document.but(parts=tuple(parts), sections=tuple(sections))


def _title(report: Report, document: Document, part: Part) -> str:
    opening = document.text[part.start : part.end].split("\n", OPENING_LINES)[:OPENING_LINES]
    titles = [own_title(report) if len(document.parts) == 1 else None, *map(title_name, opening)]
    is_typed = len(document.parts) == 1 and report.contract_type not in ("other", "unknown")
    kind = words.CONTRACT_TYPES[report.contract_type] if is_typed else "Contract"
    return next(filter(None, titles), kind).replace("/", "-")
