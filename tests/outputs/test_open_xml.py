"""The Word files that a review writes, against the Open XML SDK's schemas. Word refuses what breaks them."""

from io import BytesIO
from zipfile import ZipFile

import docx
import pytest

from firstread.domain.document import File
from firstread.domain.reviews.edit import Edit
from firstread.workflow.decisions.decide import decide
from testbed.open_xml import errors
from testbed.word import inserted, p, r, table, zipped
from tests.support.homes import COUNSEL, example
from tests.support.redlines import Contract, bold

pytestmark = pytest.mark.heavy


def in_word(file):
    written, saved = docx.Document(), BytesIO()
    for line in filter(None, file.data.decode().splitlines()):
        written.add_heading(line.lstrip("# ")) if line.startswith("#") else written.add_paragraph(
            line.replace("**", "")
        )
    written.save(saved)
    return File(name="saas.docx", data=saved.getvalue())


@pytest.mark.parametrize("file", [in_word(example()), example()], ids=lambda file: file.name)
def test_all_that_an_approval_writes_for_word_is_valid(office, file):
    review = decide(office.home, office.review(file), "approve", COUNSEL)
    written = {key: office.home.results.get(name) for key, name in review.outputs.items() if name.endswith(".docx")}
    assert written.keys() >= {"memo_docx", "business_summary_docx"}
    assert "redline" in written or not file.name.endswith(".docx")
    theirs = {"redline": errors(file.data)} if "redline" in written else {}
    assert [(key, each) for key, data in written.items() for each in errors(data) - theirs.get(key, set())] == []


def test_edits_in_lists_tables_and_the_other_sides_changes_add_no_error():
    contract = Contract(
        p(bold("Term. "), "It lasts ", inserted("three"), " years.", level=0),
        p("Fees are due in ", r("ten", "<w:i/>"), " days.", level=1),
        p("Vendor may suspend at will.", level=1),
        table(["Cap", "Five hundred dollars"]),
        p("Texas law governs.", level=0),
    )
    end = contract.document.text.index("at will.") + len("at will.")
    redline = contract.redline(
        contract.edit("three years", "two years", comment="Too long."),
        contract.edit("in ten days", "in thirty days"),
        contract.edit("Five hundred", "One million"),
        contract.edit("Vendor may suspend at will.", "", kind="delete"),
        contract.edit("Texas law governs.", "", kind="comment", comment="Which courts?"),
        Edit(rule="cover", kind="insert", start=end, end=end, new="Vendor shall be insured.", heading="Insurance"),
    )
    assert errors(redline) <= errors(contract.file.data)


@pytest.mark.parametrize("fault", ["<w:r><w:t>a</w:t><w:rPr/></w:r>", "<w:ins/>", '<w:r><w:br w:type="no"/></w:r>'])
def test_the_validator_finds_a_fault(fault):
    with ZipFile(BytesIO(in_word(example()).data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts["word/document.xml"] = parts["word/document.xml"].replace(b"</w:p>", f"{fault}</w:p>".encode(), 1)
    assert errors(zipped(parts)) - errors(in_word(example()).data)
