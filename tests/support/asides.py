"""Word files and PDFs that come with comments, and that come back with replies."""

from io import BytesIO
from zipfile import ZipFile

from lxml import etree

from firstread.domain.document import File
from testbed.word import docx, p, r, zipped
from tests.support.site import CONTRACT, PLAYBOOK

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
W14, W15 = (f"http://schemas.microsoft.com/office/word/{year}/wordml" for year in (2010, 2012))
LINES = [line for line in CONTRACT.splitlines() if line]
CEILING, AGREED, UNSEEN = "Our ceiling is 75 days.", "Finance has agreed to this.", "Open at 20 and settle at 50."


def commented(key, text):
    marks = (f'<w:commentRangeStart w:id="{key}"/>', f'<w:commentRangeEnd w:id="{key}"/>')
    return p(marks[0], text, marks[1], r(f'<w:commentReference w:id="{key}"/>'))


def comment(key, author, text):
    return f'<w:comment w:id="{key}" w:author="{author}">{p(text)}</w:comment>'


def word_contract(*lines, name="saas.docx"):
    return File(name=name, data=docx(*(lines or LINES)))


def with_colleagues_notes():
    blocks = [*LINES[:-2], commented(1, LINES[-2]), commented(2, LINES[-1]), p(r(UNSEEN, "<w:vanish/>"))]
    comments = comment(1, "Priya Nair", CEILING) + comment(2, "Tom Okafor", AGREED)
    return File(name="saas.docx", data=docx(*blocks, comments=comments))


def parts_of(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def everything_in(data):
    return b" ".join(parts_of(data).values()).decode()


def with_reply(redline, author, text, *, threaded=True, key=7):
    """As Word writes it: a comment of its own, tied to the first one by their paragraphs' ids."""
    parts = parts_of(redline)
    comments, body = (etree.fromstring(parts[f"word/{name}.xml"]) for name in ("comments", "document"))
    comments[0][-1].set(f"{{{W14}}}paraId", "0000000A")
    reply = etree.SubElement(comments, W + "comment", {W + "id": str(key), W + "author": author})
    paragraph = etree.SubElement(reply, W + "p", {f"{{{W14}}}paraId": f"000000B{key}"})
    etree.SubElement(etree.SubElement(paragraph, W + "r"), W + "t").text = text
    run = etree.Element(W + "r")
    etree.SubElement(run, W + "commentReference", {W + "id": str(key)})
    next(body.iter(W + "commentRangeEnd")).addnext(run)
    if threaded:
        entry = f'<commentEx w15:paraId="000000B{key}" w15:paraIdParent="0000000A"/>'
        parts["word/commentsExtended.xml"] = f'<commentsEx xmlns="{W15}" xmlns:w15="{W15}">{entry}</commentsEx>'
        kind = "http://schemas.microsoft.com/office/2011/relationships/commentsExtended"
        link = f'<Relationship Id="ex" Type="{kind}" Target="commentsExtended.xml"/></Relationships>'
        listing = "word/_rels/document.xml.rels"
        parts[listing] = parts[listing].replace(b"</Relationships>", link.encode())
    return zipped(parts | {"word/comments.xml": etree.tostring(comments), "word/document.xml": etree.tostring(body)})


def answered(redline, accept=lambda revision: True):
    """Each tracked change accepted or rejected, or left open where `accept` gives None."""
    parts = parts_of(redline)
    body = etree.fromstring(parts["word/document.xml"])
    for revision in list(body.iter(W + "ins", W + "del")):
        if (is_accepted := accept(revision)) is None:
            continue
        if is_accepted == (revision.tag == W + "ins"):
            for run in list(revision):
                for text in run.iter(W + "delText"):
                    text.tag = W + "t"
                revision.addprevious(run)
        revision.getparent().remove(revision)
    return zipped(parts | {"word/document.xml": etree.tostring(body)})


def retyped(data, old, new):
    """Changed with tracking off."""
    parts = parts_of(data)
    assert old.encode() in parts["word/document.xml"]
    return zipped(parts | {"word/document.xml": parts["word/document.xml"].replace(old.encode(), new.encode())})


def output(office, review, kind="redline"):
    return office.home.results.get(office.fresh(review).outputs[kind])


PLAIN_RULES = PLAYBOOK.partition("  - id: breach-notice")[0]  # no verdict under these is borderline
