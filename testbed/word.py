"""Small Word files, built from the XML that Word itself writes."""

from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

NAMESPACES = " ".join(
    f'xmlns:{prefix}="{address}"'
    for prefix, address in {
        "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
        "r": "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
        "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
        "wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
        "wps": "http://schemas.microsoft.com/office/word/2010/wordprocessingShape",
        "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
        "v": "urn:schemas-microsoft-com:vml",
        "o": "urn:schemas-microsoft-com:office:office",
    }.items()
)
_RELATED = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_ROOTS = {"header": "hdr", "footer": "ftr"}
_BY = 'w:id="900" w:author="Counterparty" w:date="2026-01-05T09:00:00Z"'


def level(index, pattern, style="decimal", *, start=1, extra=""):
    return (
        f'<w:lvl w:ilvl="{index}"><w:start w:val="{start}"/><w:numFmt w:val="{style}"/>{extra}'
        f'<w:lvlText w:val="{pattern}"/></w:lvl>'
    )


def numbering(*levels, more=""):
    """List 1, and any further `w:num` elements."""
    return (
        f'<w:abstractNum w:abstractNumId="0">{"".join(levels)}</w:abstractNum>'
        f'<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>{more}'
    )


LEGAL_LEVELS = (level(0, "%1."), level(1, "%1.%2"), level(2, "(%3)", "lowerLetter"), level(3, "(%4)", "lowerRoman"))


def docx(*blocks, **parts):
    """Each block is a paragraph's text, or XML.

    `parts` holds the inner XML of styles, numbering, footnotes, endnotes, comments, header or footer. The
    default numbering is "1.", "1.1", "(a)", "(i)".
    """
    parts = {"numbering": numbering(*LEGAL_LEVELS), "styles": "", **parts}
    margins = "".join(f'<w:{kind}Reference w:type="default" r:id="{kind}"/>' for kind in _ROOTS if kind in parts)
    members = {
        "[Content_Types].xml": _content_types(parts),
        "_rels/.rels": _relationships({"officeDocument": "word/document.xml"}),
        "word/_rels/document.xml.rels": _relationships({kind: f"{kind}.xml" for kind in parts}),
        "word/document.xml": _root("document", f"<w:body>{_blocks(blocks)}<w:sectPr>{margins}</w:sectPr></w:body>"),
        **{f"word/{kind}.xml": _root(_ROOTS.get(kind, kind), xml) for kind, xml in parts.items()},
    }
    return zipped(members)


def zipped(members):
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            with archive.open(name, "w") as member:  # undated, so the same content gives the same bytes
                member.write(content.encode() if isinstance(content, str) else content)
    return buffer.getvalue()


def p(*runs, level=None, list_id=1, style=None, mark=""):
    """A paragraph of texts or XML. `level` numbers it, and `mark` holds the properties of its paragraph mark."""
    properties = f'<w:pStyle w:val="{style}"/>' if style else ""
    if level is not None:
        properties += f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list_id}"/></w:numPr>'
    if mark:
        properties += f"<w:rPr>{mark}</w:rPr>"
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(run if _is_xml(run) else r(run) for run in runs)}</w:p>"


def r(content, properties=""):
    inner = content if _is_xml(content) else f'<w:t xml:space="preserve">{escape(content)}</w:t>'
    return f"<w:r>{properties and f'<w:rPr>{properties}</w:rPr>'}{inner}</w:r>"


def inserted(text, tag="ins"):
    return f"<w:{tag} {_BY}>{r(text)}</w:{tag}>"


def deleted(text):
    return f'<w:del {_BY}><w:r><w:delText xml:space="preserve">{escape(text)}</w:delText></w:r></w:del>'


DELETED_MARK = f"<w:del {_BY}/>"


def field(instruction, shown=None):
    def mark(kind):
        return r(f'<w:fldChar w:fldCharType="{kind}"/>')

    result = "" if shown is None else mark("separate") + r(shown)
    return f"{mark('begin')}{r(f'<w:instrText>{escape(instruction)}</w:instrText>')}{result}{mark('end')}"


def table(*rows):
    """Each row is a list of cells, and each cell a text or XML."""
    cells = ("".join(f"<w:tc>{_blocks([cell])}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl><w:tblPr/><w:tblGrid/>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def picture(width, height):
    """A run with a picture of this many inches."""
    return r(
        f'<w:drawing><wp:inline><wp:extent cx="{int(width * 914400)}" cy="{int(height * 914400)}"/>'
        "<a:graphic><a:graphicData><a:blip/></a:graphicData></a:graphic></wp:inline></w:drawing>"
    )


def _is_xml(text):
    return text.startswith(("<w:", "<mc:"))


def _blocks(blocks):
    return "".join(block if _is_xml(block) else p(block) for block in blocks)


def _root(tag, inner):
    return f'<?xml version="1.0" encoding="UTF-8" standalone="yes"?><w:{tag} {NAMESPACES}>{inner}</w:{tag}>'


def _relationships(targets):
    links = (f'<Relationship Id="{kind}" Type="{_RELATED}/{kind}" Target="{to}"/>' for kind, to in targets.items())
    return f'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{"".join(links)}</Relationships>'


def _content_types(parts):
    overrides = "".join(f'<Override PartName="/word/{kind}.xml" ContentType="{_TYPE}.{kind}+xml"/>' for kind in parts)
    return (
        '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        '<Default Extension="xml" ContentType="application/xml"/>'
        f'<Override PartName="/word/document.xml" ContentType="{_TYPE}.document.main+xml"/>{overrides}</Types>'
    )
