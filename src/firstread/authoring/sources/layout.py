"""A playbook file's rows."""

from firstread.authoring.sources.blocks import Line
from firstread.authoring.sources.files import blocks_of
from firstread.authoring.sources.paragraphs import Paragraphs
from firstread.authoring.sources.rows import Layout
from firstread.authoring.sources.tables import Tables
from firstread.authoring.sources.unnamed import with_known_labels
from firstread.domain.document import File


def layout_of(file: File) -> Layout:
    layout = Layout()
    paragraphs = Paragraphs(layout)
    tables = Tables(layout, paragraphs)
    for block in with_known_labels(blocks_of(file)):
        paragraphs.read(block) if isinstance(block, Line) else tables.read(block)
    layout.rows = [row for row in layout.rows if row.cells]
    return layout
