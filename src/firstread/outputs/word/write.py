"""An outline as a Word file."""

from collections.abc import Sequence
from io import BytesIO

from docx.shared import Emu
from docx.table import Table as WordTable
from docx.text.paragraph import Paragraph

from firstread.outputs.outline import Block, Bullets, Facts, Heading, Outline, Prose, Run, Table, Text, text
from firstread.outputs.package import unzipped, zipped
from firstread.outputs.word.blank import LOOKS, PARAGRAPHS, WASH, WIDTH, blank, element, line, shade
from firstread.outputs.words import printable

_HAIRLINE = "DFE3E8"


def written(outline: Outline) -> bytes:
    writer = _Writer()
    writer.paragraph("kicker", text(outline.kicker))
    writer.paragraph("title", text(outline.title))
    for block in outline.blocks:
        writer.block(block)
    writer.footer(outline.footer)
    writer.document.core_properties.title = printable(f"{outline.kicker}: {outline.title}")[:255]
    return writer.saved()


class _Writer:
    def __init__(self) -> None:
        self.document = blank()
        self._ids = {key: self.document.styles[style.name].style_id for key, style in (PARAGRAPHS | LOOKS).items()}

    def block(self, block: Block) -> None:
        match block:
            case Heading():
                heading = self.paragraph(f"heading {block.level}", text(block.text))
                heading.paragraph_format.page_break_before = block.new_page or None
            case Prose():
                self.paragraph(block.style, block.text)
            case Bullets():
                for item in block.items:
                    self.paragraph("bullet", item)
            case Facts() if block.rows:
                self._table([16, 84], [(text(Run(label, "muted")), value) for label, value in block.rows])
            case Table():
                titles = [text(Run(column.title, "strong")) for column in block.columns]
                _rule(self._table([column.width for column in block.columns], [titles, *block.rows]))

    def paragraph(self, style: str, runs: Text) -> Paragraph:
        return self._fill(self.document.add_paragraph(), style, runs)

    def footer(self, words: str) -> None:
        footer = self._fill(self.document.sections[0].footer.paragraphs[0], "footer", text(words))
        footer.add_run().add_tab()
        footer._p.append(element("fldSimple", footer.add_run("1")._r, instr="PAGE"))

    def saved(self) -> bytes:
        """Without the time of writing, which python-docx puts in the properties and on each part of the archive."""
        properties = self.document.core_properties._element
        properties[:] = [properties.title]
        self.document.save(saved := BytesIO())
        return zipped(unzipped(saved.getvalue()))

    def _table(self, widths: Sequence[int], rows: Sequence[Sequence[Text]]) -> WordTable:
        table: WordTable = self.document.add_table(0, len(widths))
        table.autofit = False
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Emu(WIDTH * width // 100)
        for cells in rows:
            row = table.add_row()  # type: ignore[no-untyped-call]
            row._tr.get_or_add_trPr().append(element("cantSplit"))
            for cell, runs in zip(row.cells, cells, strict=True):
                self._fill(cell.paragraphs[0], "cell", runs)
        self.paragraph("gap", ())
        return table

    def _fill(self, paragraph: Paragraph, style: str, runs: Text) -> Paragraph:
        """Styles are set by id: by name, python-docx searches all of them again for every run."""
        paragraph._p.style = self._ids[style]
        for words, look in runs:
            paragraph.add_run(printable(words).replace("\t", " "))._r.style = self._ids.get(look)
        return paragraph


def _rule(table: WordTable) -> None:
    """Lines between its rows, and a shaded first row that is repeated on each page."""
    borders = element("tblBorders", line("bottom", _HAIRLINE), line("insideH", _HAIRLINE))
    table._tbl.tblPr.insert_element_before(borders, "w:tblLayout")
    head = table.rows[0]
    head._tr.get_or_add_trPr().append(element("tblHeader"))
    for cell in head.cells:
        cell._tc.get_or_add_tcPr().append(shade(WASH))
        cell.paragraphs[0].paragraph_format.keep_with_next = True
