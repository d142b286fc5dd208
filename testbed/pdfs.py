"""Small PDF files, on US Letter pages in 10-point Helvetica."""

import textwrap
import zlib
from contextlib import closing
from io import BytesIO
from typing import NamedTuple

from pypdf import PdfWriter
from pypdf.generic import ArrayObject, NameObject

from firstread.documents.pdf.pdfium import opened

LEADING = 13
_LIGATURES = {"ﬁ": "\x01", "ﬂ": "\x03"}


class Text(NamedTuple):
    x: float
    y: float
    text: str
    font: str = "F"  # or Wingdings, or Wingdings2


class Picture(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    pixels: tuple[int, int, bytes] = (2, 2, b"\0\xff\xff\0")  # columns, rows, grey levels


class Annotation(NamedTuple):
    entries: str  # "/Subtype /FreeText /Contents (…) /Rect […]"


def form_field(x, y, value, width=80):
    return Annotation(f"/Subtype /Widget /FT /Tx /T (at {x} {y}) /V ({value}) /Rect [{x} {y - 3} {x + width} {y + 10}]")


def lines(text, *, x=72, y=720, width=95):
    """Wrapped at `width` characters, with a blank line after each paragraph."""
    placed = []
    for paragraph in text.split("\n"):
        for line in textwrap.wrap(paragraph, width, break_on_hyphens=False):
            placed.append(Text(x, y, line))
            y -= LEADING
        y -= LEADING * bool(paragraph)
    return placed


def pdf(*pages):
    """Each page is a text, a paragraph a line; or a list of Text, Picture, Annotation and raw operators.

    A text too long for its page runs on to further pages.
    """
    objects = [b"", b"", _FONT]
    kids, fields = [], []

    def add(body):
        objects.append(body if isinstance(body, bytes) else body.encode("cp1252"))
        return f"{len(objects)} 0 R"

    for items in (sheet for page in pages for sheet in (_paginated(page) if isinstance(page, str) else [page])):
        content, pictures, annotations = [], [], []
        for item in items:
            if isinstance(item, Text):
                content.append(f"BT /{item.font} 10 Tf {item.x} {item.y} Td <{_encoded(item.text)}> Tj ET")
            elif isinstance(item, Picture):
                columns, rows, grey = item.pixels
                image = f"/Subtype /Image /Width {columns} /Height {rows} /ColorSpace /DeviceGray /BitsPerComponent 8"
                pictures.append(f"/I{len(pictures)} {add(_stream(grey, image))}")
                content.append(f"q {item.width} 0 0 {item.height} {item.x} {item.y} cm /I{len(pictures) - 1} Do Q")
            elif isinstance(item, Annotation):
                annotations.append(add(f"<< /Type /Annot /F 4 {item.entries} >>"))
                fields += annotations[-1:] * ("/Widget" in item.entries)
            else:
                content.append(item)
        drawing = add(_stream("\n".join(content).encode()))
        kids.append(
            add(
                f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents {drawing} "
                f"/Resources << /Font << /F 3 0 R {_SYMBOLS} >> /XObject << {' '.join(pictures)} >> >> "
                f"/Annots [{' '.join(annotations)}] >>"
            )
        )
    form = f"/AcroForm << /Fields [{' '.join(fields)}] /DA (/F 10 Tf) >>" if fields else ""
    objects[0] = f"<< /Type /Catalog /Pages 2 0 R {form} >>".encode()
    objects[1] = f"<< /Type /Pages /Count {len(kids)} /Kids [{' '.join(kids)}] >>".encode()
    return _file(objects)


def scans(data, dpi=150):
    """Each page of a PDF as a page that is only a picture: `pdf(*scans(pdf("…")))`."""
    pages = []
    with opened(data) as document:
        for index in range(len(document)):
            with closing(document[index]) as page, closing(page.render(scale=dpi / 72, grayscale=True)) as bitmap:
                grey = bytes(bitmap.buffer)
                rows = b"".join(grey[at : at + bitmap.width] for at in range(0, len(grey), bitmap.stride))
                pages.append([Picture(0, 0, 612, 792, (bitmap.width, bitmap.height, rows))])
    return pages


def rewritten(data, change):
    writer = PdfWriter(clone_from=BytesIO(data))
    change(writer)
    writer.write(saved := BytesIO())
    return saved.getvalue()


def encrypted(data, *, user_password):
    """With an empty user password it opens for anyone, and only editing is locked."""
    return rewritten(data, lambda writer: writer.encrypt(user_password=user_password, owner_password="owner"))


def packed_twice(data):
    """With the first page's content deflated a second time."""

    def pack(writer):
        content = writer.pages[0]["/Contents"]
        content._data = zlib.compress(content._data)
        content[NameObject("/Filter")] = ArrayObject([NameObject("/FlateDecode")] * 2)

    return rewritten(data, pack)


_FONT = (
    b"<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica "
    b"/Encoding << /BaseEncoding /WinAnsiEncoding /Differences [1 /fi 3 /fl] >> >>"
)


_SYMBOLS = " ".join(
    f"/{name} << /Type /Font /Subtype /TrueType /BaseFont /AAAAAA+{name} /Encoding /WinAnsiEncoding >>"
    for name in ("Wingdings", "Wingdings2")
)


def _paginated(text):
    sheets = [[]]
    for line in lines(text):
        index, row = divmod((720 - line.y) // LEADING, 50)
        sheets += [[] for _ in range(index + 1 - len(sheets))]
        sheets[index].append(line._replace(y=720 - row * LEADING))
    return sheets


def _encoded(text):
    return text.translate(str.maketrans(_LIGATURES)).encode("cp1252").hex()


def _stream(data, entries=""):
    packed = zlib.compress(data)
    return f"<< {entries} /Filter /FlateDecode /Length {len(packed)} >>\nstream\n".encode() + packed + b"\nendstream"


def _file(objects):
    data, table = bytearray(b"%PDF-1.7\n"), []
    for number, body in enumerate(objects, 1):
        table.append(f"{len(data):010} 00000 n \n")
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    size = len(objects) + 1
    end = f"xref\n0 {size}\n0000000000 65535 f \n{''.join(table)}trailer\n<< /Size {size} /Root 1 0 R >>\n"
    return bytes(data) + f"{end}startxref\n{len(data)}\n%%EOF\n".encode()
