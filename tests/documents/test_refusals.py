import contextlib
import random
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstread.documents import limits
from firstread.documents.read import read_deal
from firstread.domain.document import File
from firstread.domain.errors import Unreadable
from testbed.formats import compound, msg, odt, picture, signed, winmail
from testbed.pdfs import encrypted, packed_twice, pdf
from testbed.word import docx, p, table, zipped
from tests.support.reading import read_bytes

OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
PDF, WORD = pdf("1. Fees are fixed."), docx(p("Term", level=0), table(["a", "b"]))


def declaring(data, size):
    """A zip whose last member claims this unpacked size."""
    at = data.rindex(b"PK\x01\x02") + 24
    return data[:at] + struct.pack("<I", size) + data[at + 4 :]


def bomb():
    return pdf([" " * (limits.MAX_MARKUP_BYTES + 1)])


REFUSED = {
    "is empty": lambda: b"",
    "has no text": lambda: b" \r\n\t",
    "has no text.": lambda: pdf([]),
    "is damaged": lambda: PDF[:200],
    "is damaged or was cut short": lambda: WORD[:-40],
    "is damaged or": lambda: declaring(WORD, 20),
    "is locked with a password": lambda: encrypted(PDF, user_password="secret"),
    "is locked": lambda: compound({"EncryptedPackage": b"x"}),
    "is locked with": lambda: odt("", members={"META-INF/manifest.xml": "<manifest:encryption-data/>"}),
    "is an old Office file of a kind that is not read": lambda: compound({"PowerPoint Document": b"x"}),
    "is damaged or was": lambda: OLE + bytes(600),
    "is damaged or was cut": lambda: rb"{\rtf1 Terms {\b cut",
    "is damaged or was cut short;": lambda: rb"{\rtf1 Terms}\par More terms\par}",
    "is damaged or was cut short; ask": lambda: b"\x89PNG\r\n",
    "is a picture of a kind that is not read": lambda: b"GIF89a",
    "has more than the limit of 64 million pixels": lambda: picture("PNG", size=(9_000, 8_000), mode="1"),
    "holds more than the limit of 3,000,000 tags": lambda: rb"{\rtf1 " + rb"\par" * limits.MAX_TAGS + b"}",
    "is a spreadsheet": lambda: zipped({"[Content_Types].xml": "", "xl/workbook.xml": ""}),
    "is an OpenDocument spreadsheet": lambda: zipped({"mimetype": "", "content.xml": ""}),
    "is not a PDF, a Word file or text": lambda: random.Random(1).randbytes(4_000),
    "is larger than the limit of 100 MB": lambda: bytes(limits.MAX_BYTES + 1),
    "has 2,001 pages, more than the limit of 2,000": lambda: pdf(*[[]] * (limits.MAX_PAGES + 1)),
    "has a part that unpacks to more": bomb,
    "has a part that unpacks": lambda: encrypted(bomb(), user_password=""),
    "has a part that": lambda: packed_twice(bomb()),
    "holds more than the limit of 1,000,000 things": lambda: pdf(["9 9 1 1 re f " * (limits.MAX_DRAWN + 1)]),
    "is an OpenDocument": lambda: b'<?xml version="1.0"?>\n<office:document>',
    "unpacks to more than the limit of 200 MB": lambda: declaring(WORD, limits.MAX_UNPACKED_BYTES),
    "holds more than the limit of 50 MB": lambda: declaring(WORD, limits.MAX_MARKUP_BYTES),
    "holds more than the limit of 5,000,000 characters": lambda: b"a" * (limits.MAX_CHARACTERS + 1),
    "holds more than the limit of 60,000 sentences": lambda: b"We pay. " * (limits.MAX_SENTENCES + 2),
    "holds more than the limit of 2,000,000 lines": lambda: b"MIME-Version: 1.0\n" + b"\n" * limits.MAX_MAIL_LINES,
    "is nested too deeply": lambda: b"<html>" + b"<div>x" * 5_000,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_gives_no_text_is_refused_by_name_with_the_cause(cause):
    with pytest.raises(Unreadable) as refusal:
        read_bytes(REFUSED[cause](), name="msa.docx")
    assert str(refusal.value).startswith(f"msa.docx {cause}")


@pytest.mark.parametrize(("data", "kind"), [(PDF, "pdf"), (WORD, "docx"), (b"Fees are fixed.", "text")])
def test_the_content_decides_the_format(data, kind):
    assert read_bytes(data, name="msa.doc").parts[0].kind == kind


def test_a_pdf_packed_in_an_unusual_way_is_read():
    assert read_bytes(packed_twice(PDF)).text == "1. Fees are fixed."


def test_the_limit_on_text_holds_for_a_deal_as_a_whole(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CHARACTERS", 20)
    with pytest.raises(Unreadable, match="The deal holds more than the limit of 20 characters"):
        read_deal([File(name=name, data=b"Fees are fixed.") for name in "ab"])


def test_a_thousand_pages_are_read():
    document = read_bytes(pdf(*(f"The Supplier shall deliver lot {7 * page}." for page in range(1_000))))
    assert (len(document.pages), document.text.count("lot")) == (1_000, 1_000)


OTHERS = [
    rb"{\rtf1{\fonttbl{\f0\fcharset2 A;}}{\listtext 1.\tab}\intbl Fees\u8217?\cell\cellx9\row{\pict\pngblip 0a}}",
    odt('<text:list><text:list-item><text:p>Fees<text:s text:c="2"/></text:p></text:list-item></text:list>', flat=True),
    msg("Fees are fixed."),
    winmail("Fees are fixed."),
    signed(b"Fees are fixed."),
    *(picture(kind, size=(40, 60)) for kind in ("PNG", "JPEG", "TIFF")),
]


@settings(derandomize=True, max_examples=600, deadline=None)
@given(st.sampled_from([PDF, WORD, *OTHERS]), st.integers(0, 5_000), st.binary(min_size=1, max_size=4))
def test_damage_gives_a_document_or_a_refusal_and_no_other_error(data, at, noise):
    at %= len(data)
    with contextlib.suppress(Unreadable):
        document = read_bytes(data[:at] + noise + data[at + len(noise) :])
        assert document.text or document.unread
