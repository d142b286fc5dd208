from firstread.documents.notices import Caution, Unread
from tests.support.reading import lines, quote_of, read_bytes

PAGE = """<!doctype html><html><head><title>Tab</title><style>p {color: red}</style></head><body>
<h1>Terms of Supply</h1><script>track()</script>
<ol start="3"><li><p><b>Fees</b>. Pay&nbsp;<i>with</i>in <!-- note -->30
  days.</p><ol><li>Late fees apply.<ol type="a"><li>Two per cent.</li></ol></li></ol></li><li>Term.</li></ol>
<table><tr><td><p>Cap</p></td><td>$5,000</td></tr></table>
<p>Renewal is <span style="display: none">not </span><del>manual</del><ins>automatic</ins>.</p>
</body></html><p>Liability is unlimited.</p>"""


def test_a_web_page_reads_as_a_browser_shows_it():
    assert lines(PAGE) == [
        "Terms of Supply",
        "3. Fees. Pay within 30 days.",
        "1. Late fees apply.",
        "a. Two per cent.",
        "4. Term.",
        "Cap\t$5,000",
        "Renewal is automatic.",
        "Liability is unlimited.",
    ]
    document = read_bytes(PAGE, name="terms.docx")
    assert document.parts[0].kind == "html"
    assert quote_of(document, "Two per cent").section == "3.1(a)"
    assert document.warnings == (Caution.REVISED.value, Caution.HIDDEN.value)


def test_frames_and_large_pictures_are_unread_but_logos_are_not():
    page = '<html><img width="120" src="logo.png"><p>Terms.</p>{}</html>'
    assert read_bytes(page.format("")).unread == ()
    assert read_bytes(page.format('<iframe src="terms.html"></iframe>')).unread == (Unread.FRAMED.value,)
    assert read_bytes(page.format('<img width="700" height="900">')).unread == (Unread.PICTURE.value,)


def test_markdown_loses_its_marks_and_keeps_its_numbers():
    text = (
        "# Cloud Terms\n\n1. **Service**\n    1. <span>Access.</span> See the [policy](https://example.com) and\n"
        "    use it well.\n    1. Support.\n        a. By e-mail.\n\n| Plan | Fee |\n|---|---|\n| Basic | $9 |\n"
    )
    assert lines(text) == [
        "Cloud Terms",
        "1. Service",
        "1. Access. See the policy and use it well.",
        "2. Support.",
        "a. By e-mail.",
        "Plan\tFee",
        "Basic\t$9",
    ]
    assert quote_of(read_bytes(text), "By e-mail").section == "1.2(a)"


def test_markdown_is_known_by_its_escaped_numbers_too():
    text = "1\\. Services.\n---\n\n*   1.1. Term. It lasts a year.\n\n2\\. Fees.\n---\n\n*   2.1. Price. It costs $9.\n"
    assert [section.number for section in read_bytes(text).sections if section.number] == ["1", "1.1", "2", "2.1"]


def test_redactions_and_number_signs_do_not_make_plain_text_markdown():
    text = "The fee is [**] or [***] a month.\n\n# of seats is ***.\n\n# of sites is <five>."
    assert lines(text) == text.split("\n\n")


def test_a_clause_folded_away_is_unread():
    clause = "The Customer shall not, for as long as it uses the service and for two years after that, " * 2
    assert read_bytes(f"<html><h2>Restrictions</h2><div hidden>{clause}</div>").unread == (Unread.FOLDED.value,)
