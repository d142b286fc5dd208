"""A Word contract, and the redline that approving some edits to it gives."""

from firstread.documents.read import read
from firstread.documents.word.reader import WordMap
from firstread.domain.document import File
from firstread.outputs.results import results
from testbed import revisions
from testbed.word import docx, r
from tests.support.outputs import edit, finding, report, review

AUTHOR = "Counsel"


def bold(text):
    return r(text, "<w:b/>")


class Contract:
    def __init__(self, *blocks, **parts):
        self.file = File(name="msa.docx", data=docx(*blocks, **parts))
        self.document = read(self.file)

    def edit(self, *words, **fields):
        return edit(self.document, *words, **fields)

    def approve(self, *edits, keep=()):
        findings = [finding(each, rule=f"rule-{number}") for number, each in enumerate(edits)]
        return results(review(), report(*findings).but(keep=dict.fromkeys(keep, True)), self.document, [self.file])

    def redline(self, *edits, keep=()):
        """Every redline in the tests must be sound, and must reject back to the original."""
        data = self.approve(*edits, keep=keep)["redline"].data
        assert revisions.faults(data) == []
        assert revisions.rejected(data, AUTHOR) == revisions.rejected(self.file.data, AUTHOR)
        return data

    def accepted(self, *edits):
        """The lines that are left, with the numbers that Word would show."""
        return WordMap(self.redline(*edits)).text.split("\n")
