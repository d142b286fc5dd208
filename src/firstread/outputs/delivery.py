"""What goes to the other side for an approved review, and what became of each accepted edit."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import TypeVar

from firstread.domain.document import Document, File, Part, Span
from firstread.domain.reviews.edit import Edit
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.requests import requests
from firstread.outputs import words
from firstread.outputs.asides.aside import Aside
from firstread.outputs.asides.files import asides_of
from firstread.outputs.changes import changes
from firstread.outputs.marks import marked_word
from firstread.outputs.render import as_word

log = logging.getLogger(__name__)
S = TypeVar("S", bound=Span)


@dataclass
class Delivery:
    files: dict[str, File] = field(default_factory=dict)
    attachments: list[File] = field(default_factory=list)  # the same files, under names that the other side may see
    held: dict[Edit, Edit] = field(default_factory=dict)  # not sent, with the edit that it collides with
    commented: dict[Edit, str] = field(default_factory=dict)  # asked for in a comment, with why it can't be tracked
    moved: dict[Edit, int] = field(default_factory=dict)  # new clauses that follow another offset than their own
    problems: list[str] = field(default_factory=list)


def deliver(report: Report, document: Document, files: Sequence[File], at: datetime, mark: str) -> Delivery:
    """`document` is the outward one. Only edits go on, so no guidance, fallback, note or risk can reach them."""
    edits, held = requests(report.findings)
    preparer = _Preparer(Delivery(held=held), document, report.signature, at, mark, report.keep)
    for number, (part, file) in enumerate(zip(document.parts, files, strict=True), 1):
        following = document.parts[number].start if number < len(files) else len(document.text) + 1
        own = [edit for edit in edits if part.start <= edit.start < following]
        if own or (len(files) == 1 and part.kind == "docx"):
            preparer.prepare(part, file, own, number)
    return preparer.delivery


@dataclass(frozen=True)
class _Preparer:
    delivery: Delivery
    document: Document
    author: str
    at: datetime
    mark: str
    keep: Mapping[str, bool]

    def prepare(self, part: Part, file: File, edits: Sequence[Edit], number: int) -> None:
        name = file.name.rpartition("/")[2]
        keep = partial(self._keep, part, name, number)
        try:
            if part.kind in ("docx", "pdf"):
                found, data = self._without_asides(part, file)
                if part.kind == "docx":
                    extension = "docm" if name.lower().endswith(".docm") else "docx"
                    keep("redline", f"redline.{extension}", self._redline(part, data, edits))
                else:
                    from firstread.outputs.annotate import annotated

                    data = annotated(data, self.document, edits, self.author, self.at, self.mark)
                    keep("annotated_pdf", "annotated.pdf", data)
                self._mention(name, found)
                if name.lower().endswith((".rtf", ".odt", ".fodt")):
                    self.delivery.problems.append(
                        f"The redline of {name} is a Word copy with simpler formatting. Look at it before it goes."
                    )
                if part.kind == "docx":
                    return
        except Exception as error:  # whatever is odd about a file, the decision on it must still be delivered
            from firstread.outputs.redline.check import FailedCheck

            log.warning("A contract could not be marked up: %s", type(error).__name__)
            why = error if isinstance(error, FailedCheck) else "the file could not be written to safely"
            self.delivery.problems.append(
                f"No marked-up copy of {name} was made, because {why}. Use the table of changes."
            )
        keep("changes", "changes.docx", as_word(changes(part.file, self.document, edits)))

    def _without_asides(self, part: Part, file: File) -> tuple[list[Aside], bytes]:
        asides = asides_of(part.kind, file.data, self.author)
        return asides.all(), asides.keeping(self.keep)

    def _redline(self, part: Part, data: bytes, edits: Sequence[Edit]) -> bytes:
        from firstread.outputs.redline.write import redline

        sections = [
            _within(part, section) for section in self.document.sections if part.start <= section.start < part.end
        ]
        originals = {_within(part, edit): edit for edit in edits}
        written = redline(data, sections, list(originals), self.author, self.at)
        self.delivery.commented.update({originals[edit]: why for edit, why in written.commented.items()})
        self.delivery.moved.update({originals[edit]: part.start + after for edit, after in written.moved.items()})
        return marked_word(written.data, self.mark)

    def _mention(self, name: str, asides: Sequence[Aside]) -> None:
        for goes_out, verb in ((True, "keeps"), (False, "leaves out")):
            if labels := dict.fromkeys(each.label for each in asides if each.goes_out(self.keep) == goes_out):
                self.delivery.problems.append(f"The marked-up copy of {name} {verb} the file’s {words.series(labels)}.")

    def _keep(self, part: Part, name: str, number: int, kind: str, ending: str, data: bytes) -> None:
        """A deal's first file of each kind has the plain key; two of its files may have the same name."""
        key = f"{kind}_{number}" if kind in self.delivery.files else kind
        saved = f"{words.stem(name)}-{ending}"
        if any(saved.lower() == other.name.lower() for other in self.delivery.files.values()):
            saved = f"{words.stem(name)}-{number}-{ending}"
        self.delivery.files[key] = File(name=saved, data=data)
        self.delivery.attachments.append(File(name=f"{words.safe_name(part.file)}-{ending}", data=data))


def _within(part: Part, span: S) -> S:
    return span.but(start=span.start - part.start, end=span.end - part.start)
