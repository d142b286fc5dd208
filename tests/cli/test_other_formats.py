from zipfile import ZipFile

import pytest

from firstread.documents.word.reader import WordMap
from testbed.formats import odt
from tests.support.cli import Cli

TERMS = [
    "Software Subscription Agreement",
    "This Agreement is between Heron Software Ltd (“Provider”) and Alder Bakeries Inc. (“Customer”).",
    "1. Payment. Customer shall pay each invoice within 7 days after the invoice date.",
    "2. Governing Law. This Agreement is governed by the laws of the State of Delaware.",
]
SAVED = {
    "rtf": b"{\\rtf1 %s{\\*\\annotation Walk away at 20.}\\par}" % "\\par ".join(TERMS).encode("cp1252"),
    "odt": odt("".join(f"<text:p>{line}</text:p>" for line in TERMS)),
}


@pytest.mark.parametrize("kind", SAVED)
def test_a_review_of_another_format_ends_in_a_word_redline(kind, tmp_path, capfd):
    cli, file = Cli(tmp_path, capfd), tmp_path / f"msa.{kind}"
    file.write_bytes(SAVED[kind])
    (review,) = cli.json("review", file, "--side", "customer", "--playbook", "saas-customer")
    cli.json("approve", review["id"])
    (redline,) = (tmp_path / "home" / "results").rglob("msa-redline.docx")
    word = WordMap(redline.read_bytes())
    assert word.insertions and "within 7 days" not in word.text
    assert "a Word copy with simpler formatting" in next(redline.parent.glob("*memo.html")).read_text()
    with ZipFile(redline) as archive:
        assert not any(b"Walk away" in archive.read(name) for name in archive.namelist())
