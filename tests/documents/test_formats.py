"""A contract reads the same in whatever it was saved as."""

import subprocess
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from threading import Thread
from zipfile import ZipFile

import pytest
from docx import Document
from PIL import Image

from firstread.documents.conversion.copies import readable
from firstread.documents.notices import Caution, Unread
from firstread.documents.pdf.pdfium import opened
from firstread.domain.document import File
from firstread.domain.errors import Unreadable
from firstread.local.ocr import local_ocr
from testbed import pdfs
from testbed.formats import compound, odt
from testbed.word import deleted, docx, inserted, p, r, table, zipped
from tests.support.reading import lines, read_bytes

WORD = docx(
    p("Rent", level=0),
    p("Pay in 9", r("4", '<w:vertAlign w:val="superscript"/>'), " days", r(" or never", "<w:vanish/>"), ".", level=1),
    p("It is ", r("not ", "<w:strike/>"), deleted("€5"), inserted("£8"), r('<w:footnoteReference w:id="2"/>'), level=2),
    "Between the items.",
    p("The Tenant’s share", level=2),
    p("Repairs", level=1),
    p(r("o", '<w:rFonts w:ascii="Wingdings" w:hAnsi="Wingdings"/>'), " Roof"),
    table(["Term", "Two years"]),
    footer=p("No refunds."),
    footnotes=f'<w:footnote w:id="2">{p("Each week.")}</w:footnote>',
)
RTF = rb"""{\rtf1\ansi\ansicpg1252\deff0{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset2{\*\panose 05}Wingdings;}}
{\info{\title Not shown}}{\*\revtbl{Unknown;}{Lessor;}}{\footer\pard No refunds.\par}
{\listtext 1.\tab}Rent\par{\listtext 1.1\tab}Pay in 9{\super 4} days{\v  or never}.\par
{\listtext (a)\tab}It is {\strike not }{\deleted\revauthdel1 \'805}{\revised\revauth1 \'a38}{\super\chftn}
{\footnote\pard{\super\chftn}Each week.}\par Between the items.\par{\listtext (b)\tab}The Ten
ant\u8217\'92s share\par{\listtext 1.2\tab}Repairs\par{\field{\*\fldinst SYMBOL 111 \\f "Wingdings"}{\fldrslt}} Roof\par
\trowd\cellx2000\cellx5000\pard\intbl Term\cell Two years\cell\row\pard{\*\unknown Not shown}}"""
LEVELS = ('style:num-format="1" style:num-suffix="."', 'style:num-format="1" text:display-levels="2"')
LEVELS += ('style:num-format="a" style:num-prefix="(" style:num-suffix=")"',)
LOOKS = {"Up": 'style:text-position="super 58%"', "Hid": 'text:display="none"', "Box": 'fo:font-family="Wingdings"'}
LOOKS |= {"Out": 'style:text-line-through-style="solid"'}
STYLES = "".join(
    [
        '<text:list-style style:name="L">',
        *(f'<text:list-level-style-number text:level="{n}" {level}/>' for n, level in enumerate(LEVELS, 1)),
        "</text:list-style>",
        *(
            f'<style:style style:family="text" style:name="{name}"><style:text-properties {look}/></style:style>'
            for name, look in LOOKS.items()
        ),
    ]
)


def span(style, text):
    return f'<text:span text:style-name="{style}">{text}</text:span>'


def listed(*items, attributes=""):
    return (
        f"<text:list {attributes}>{''.join(f'<text:list-item>{item}</text:list-item>' for item in items)}</text:list>"
    )


CHANGED = (
    '<text:change text:change-id="a"/><text:change-start text:change-id="b"/>£8<text:change-end text:change-id="b"/>'
    "<text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>Each week.</text:p>"
    "</text:note-body></text:note>"
)
TEXT = "".join(
    [
        '<text:tracked-changes><text:changed-region text:id="a"><text:deletion><text:p>€5</text:p></text:deletion>',
        '</text:changed-region><text:changed-region text:id="b"><text:insertion/></text:changed-region>',
        "</text:tracked-changes>",
        listed(
            "<text:p>Rent</text:p>"
            + listed(
                f"<text:p>Pay in 9{span('Up', 4)} days{span('Hid', ' or never')}.</text:p>"
                + listed(f"<text:p>It is {span('Out', 'not ')}{CHANGED}</text:p>")
            ),
            attributes='text:style-name="L"',
        ),
        "<text:p>Between<text:s/>the\n  items.</text:p>",
        listed(
            listed(listed("<text:p>The Tenant’s share</text:p>"), "<text:p>Repairs</text:p>"),
            attributes='text:style-name="L" text:continue-numbering="true"',
        ),
        f"<text:p>{span('Box', 'o')} Roof</text:p><table:table><table:table-row>",
        *(f"<table:table-cell><text:p>{cell}</text:p></table:table-cell>" for cell in ("Term", "Two years")),
        "</table:table-row></table:table>",
    ]
)


def strict(data):
    def renamed(markup):
        for name in (b"wordprocessingml/2006/main", b"officeDocument/2006/relationships"):
            markup = markup.replace(
                b"schemas.openxmlformats.org/" + name, b"purl.oclc.org/ooxml/" + name.replace(b"/2006", b"")
            )
        return markup

    with ZipFile(BytesIO(data)) as archive:
        return zipped({name: renamed(archive.read(name)) for name in archive.namelist()})


SAVED = {
    "rtf": RTF,
    "odt": odt(TEXT, styles=STYLES, footer="<text:p>No refunds.</text:p>"),
    "flat odt": odt(TEXT, styles=STYLES, footer="<text:p>No refunds.</text:p>", flat=True),
    "strict": strict(WORD),
}


@pytest.mark.parametrize("kind", SAVED)
def test_it_reads_as_the_word_file_does(kind):
    document = read_bytes(SAVED[kind])
    assert document == read_bytes(WORD)
    assert document.text.split("\n")[1:3] == ["1.1 Pay in 9⁴ days.", "(a) It is £8¹"]


@pytest.mark.heavy
@pytest.mark.parametrize("kind", ["rtf", "odt", "doc"])
def test_it_reads_the_same_as_libreoffice_saves_it(kind, tmp_path):
    (tmp_path / "lease.docx").write_bytes(WORD)
    command = ["soffice", f"-env:UserInstallation={tmp_path.as_uri()}/profile", "--headless", "--convert-to", kind]
    subprocess.run([*command, "lease.docx"], cwd=tmp_path, check=True, capture_output=True)
    assert read_bytes((tmp_path / f"lease.{kind}").read_bytes()) == read_bytes(WORD)


@pytest.mark.heavy
def test_opening_an_old_word_file_follows_none_of_its_links(tmp_path):
    requests, secret = [], tmp_path / "secret.png"
    secret.write_bytes(saved(Image.new("L", (50, 50)), "PNG"))

    class Listener(BaseHTTPRequestHandler):
        def parse_request(self):
            requests.append(self.raw_requestline)
            return super().parse_request()

    with ThreadingHTTPServer(("127.0.0.1", 0), Listener) as server:
        Thread(target=server.serve_forever).start()
        try:
            frames = "".join(
                '<draw:frame text:anchor-type="as-char" svg:width="1in" svg:height="1in">'
                f'<draw:image xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="{address}"/></draw:frame>'
                for address in (f"http://127.0.0.1:{server.server_port}/a.png", secret.as_uri())
            )
            (tmp_path / "lease.fodt").write_bytes(odt(f"<text:p>Rent.{frames}</text:p>", flat=True))
            command = ["soffice", f"-env:UserInstallation={tmp_path.as_uri()}/profile", "--headless", "--convert-to"]
            subprocess.run([*command, "doc", "lease.fodt"], cwd=tmp_path, check=True, capture_output=True)
            assert requests  # as LibreOffice does by default
            requests.clear()
            copy = readable(File(name="lease.doc", data=(tmp_path / "lease.doc").read_bytes())).data
        finally:
            server.shutdown()
    assert (lines(copy), requests) == (["Rent."], [])
    assert not [name for name in ZipFile(BytesIO(copy)).namelist() if "media" in name]


def test_without_libreoffice_an_old_word_file_is_refused_with_what_to_do(monkeypatch):
    monkeypatch.setattr("shutil.which", lambda _: None)
    with pytest.raises(Unreadable, match=r"is in Word’s old format \(.doc\); save it as .docx or PDF"):
        read_bytes(compound({"WordDocument": b"x", "ObjectPool": {"Workbook": b"x"}}))


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        (rb"{\fonttbl\f0\fnil Arial;\f2\fcharset238 Arial CE;}\'a3 and \f2\'a3\'f3d\'9f", "£ and Łódź"),
        (rb"\uc2\u8364\'80\'80 5 {\uc0\u-10179\u-8704} a\~b \{c\}", "€ 5 😀 a b {c}"),
        (rb"{\field{\*\fldinst HYPERLINK x}{\fldrslt The terms}} apply", "The terms apply"),
        (rb"{\field{\*\fldinst FORMCHECKBOX{\*\formfield{\fftype1\ffres25\ffdefres1}}}{\fldrslt}} Yes", "☒ Yes"),
        (rb"{\field{\*\fldinst {\*\formfield{\fftype2\ffres1{\*\ffl Net 9}{\*\ffl Net 5}}}}{\fldrslt}}", "Net 5"),
        (rb"One {\deleted gone\par}line", "One line"),
        (rb"A{\shp{\*\shpinst{\sp{\sn x}{\sv 1}}{\shptxt Boxed\par}}{\shprslt Boxed}}\par B", "A\nBoxed\nB"),
        (rb"A{\*\x\bin3 }{\} b", "A b"),
    ],
)
def test_rich_text_is_read_as_word_writes_it(markup, text):
    assert read_bytes(b"{\\rtf1 %s}" % markup).text == text


@pytest.mark.parametrize(
    ("rich", "open_document", "notice"),
    [
        (
            rb"{\pict\wmetafile8\picwgoal9000\pichgoal6000 00}",
            '<draw:frame svg:width="16cm" svg:height="4in"><draw:image/></draw:frame>',
            Unread.PICTURE,
        ),
        (rb"{\object\objemb{\*\objdata 00}}", "<draw:frame><draw:object/></draw:frame>", Unread.EMBEDDED),
        (
            rb"{\*\atnauthor Al}{\*\annotation Take 5.}",
            "<office:annotation><dc:creator>Al</dc:creator><text:p>Take 5.</text:p></office:annotation>",
            Caution.COMMENTED,
        ),
    ],
)
def test_what_is_not_read_is_named_as_in_a_word_file(rich, open_document, notice):
    for data in (b"{\\rtf1 Fees.%s}" % rich, odt(f"<text:p>Fees.{open_document}</text:p>")):
        document = read_bytes(data)
        assert (document.text, [*document.unread, *document.warnings]) == ("Fees.", [notice.value])


def test_each_section_keeps_its_own_footer():
    data = rb"{\rtf1{\footer No refunds.}One.\par\sect{\footer No returns.}Two.\par\sect{\footer No returns.}Three.}"
    assert lines(data) == ["One.", "Two.", "Three.", "No refunds.", "No returns."]
    sections = Document(BytesIO(readable(File(name="a", data=data)).data)).sections
    assert [section.footer.paragraphs[0].text for section in sections] == ["No refunds.", "No returns."]


def test_markup_in_a_files_words_stays_words():
    assert lines(rb'{\rtf1{\fonttbl{\f0 A"<b>;}}\f0 <w:p> & \'01"x"}') == ['<w:p> & "x"']


CLAUSE = "The Tenant shall pay the rent within 14 days after the first day of each month of the term."


def page(text=CLAUSE):
    columns, rows, grey = pdfs.scans(pdfs.pdf(text), dpi=200)[0][0].pixels
    return Image.frombytes("L", (columns, rows), grey)


def saved(image, kind, **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def sideways():
    (tags := Image.Exif())[0x0112] = 6
    return saved(page().rotate(90, expand=True).convert("RGB"), "JPEG", exif=tags)


def see_through():
    (ink := Image.new("RGBA", page().size)).putalpha(page().point(lambda level: 255 - level))
    return saved(ink, "PNG")


SCANS = {
    "photograph held sideways": sideways,
    "black on nothing": see_through,
    "16 bits": lambda: saved(page().convert("I").point(lambda level: level * 250 + 300).convert("I;16"), "PNG"),
    "fax": lambda: saved(
        page().resize((1700, 1100)).convert("1", dither=Image.Dither.NONE), "TIFF", dpi=(200, 100), compression="group4"
    ),
    "cutting": lambda: saved(page().crop((0, 150, 1700, 260)), "PNG"),
}


@pytest.mark.parametrize("kind", SCANS)
def test_a_picture_is_an_upright_scanned_page(kind):
    data = SCANS[kind]()
    assert "page 1 was not read: no OCR is set up" in read_bytes(data).unread[0]
    with opened(readable(File(name="scan", data=data)).data) as pdf:
        assert pdf.get_page_size(0) == pytest.approx((612, 306 if kind == "cutting" else 792), abs=2)


@pytest.mark.heavy
@pytest.mark.parametrize("kind", [kind for kind in SCANS if kind != "fax"])
def test_a_picture_is_read_by_ocr(kind):
    assert read_bytes(SCANS[kind](), local_ocr()).text == CLAUSE


def test_every_page_of_a_tiff_is_kept():
    assert "pages 1–3" in read_bytes(saved(page(), "TIFF", save_all=True, append_images=[page()] * 2)).unread[0]
