"""A two-clause contract in each format, and the words of what is written about it."""

from io import BytesIO

import docx
from lxml import html

from firstread.documents.read import read
from firstread.domain.document import File
from firstread.outputs.results import results
from testbed import revisions
from testbed.pdfs import pdf
from testbed.word import docx as word_file
from tests.support.outputs import edit, finding, quote, review

NOTICE = "Either party may give ninety (90) days notice."
SHORTER = NOTICE.replace("ninety (90)", "thirty (30)")
LAW = "The laws of Texas govern this Agreement."
LINES = [f"1. Term. {NOTICE}", f"2. Law. {LAW}"]
TEXT = File(name="msa.txt", data="\n".join(LINES).encode())
WORD = File(name="msa.docx", data=word_file(*LINES))
PDF = File(name="msa.pdf", data=pdf(*LINES))
DOCUMENT = read(TEXT)


def shorter(document=DOCUMENT, **fields):
    change = edit(document, NOTICE, SHORTER, comment="Thirty days suits our budget.")
    return finding(change, quotes=(quote(document, NOTICE),), **fields)


def word_text(data):
    docx.Document(BytesIO(data))
    return "\n".join(revisions.accepted(data))


def written(key, found, document=DOCUMENT, **record):
    """The words of the memo or the summary, which must be the same in both their forms."""
    made = results(review(**record), found, document, [TEXT])
    page = html.fromstring(made[key].data).find(".//main").text_content()
    if word := made.get(f"{key}_docx"):
        assert "".join(page.split()) == "".join(word_text(word.data).split())
    return page
