"""Where a review's contract text is kept: its files, their text, and each version of its report."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from firstread.domain.document import Document, File
from firstread.domain.errors import NotFound
from firstread.domain.ports import Blobs, Table
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Review


class Earlier(NamedTuple):
    """The review of what may be a contract's last draft."""

    review: Review
    is_linked: bool  # if not, it only looks like it, and nothing is superseded or carried over


class ReviewFiles:
    """Reads each blob once. Reports are named by their content, so a repeated step writes the same thing again."""

    def __init__(self, blobs: Blobs, review: Review) -> None:
        self._blobs, self._names = blobs, review.files
        self._precedents = review.precedents
        self.prefix = f"{review.team}/{review.id}/"
        self._document: Document | None = None
        self._reports: dict[str, Report] = {}

    def save_originals(self, files: Sequence[File]) -> None:
        for index, file in enumerate(files):
            self._blobs.put(f"{self.prefix}file-{index}", file.data)

    def originals(self) -> list[File]:
        return [File(name=name, data=self._blobs.get(f"{self.prefix}file-{i}")) for i, name in enumerate(self._names)]

    def as_read(self) -> list[File]:
        """In the order of the document's parts."""
        files = self.readable()
        return [files[at if part.sent is None else part.sent] for at, part in enumerate(self.document().parts)]

    def readable(self) -> list[File]:
        """Each original, or its Word or PDF copy. That is made once, so that offsets stay true to it."""
        from firstread.documents.conversion.copies import needs_copy, readable

        files = self.originals()
        for index, file in enumerate(files):
            if needs_copy(file):
                try:
                    files[index] = file.but(data=self._blobs.get(f"{self.prefix}copy-{index}"))
                except NotFound:
                    files[index] = readable(file)
                    self._blobs.put(f"{self.prefix}copy-{index}", files[index].data)
        return files

    def save_precedents(self, files: Sequence[File]) -> None:
        for index, file in enumerate(files):
            self._blobs.put(f"{self.prefix}precedent-{index}", file.data)

    def precedents(self) -> list[File]:
        names = enumerate(self._precedents)
        return [File(name=name, data=self._blobs.get(f"{self.prefix}precedent-{index}")) for index, name in names]

    def save_document(self, document: Document) -> None:
        self._blobs.put(f"{self.prefix}document.json", document.model_dump_json(exclude_none=True).encode())
        self._document = document

    def document(self) -> Document:
        if self._document is None:
            self._document = Document.model_validate_json(self._blobs.get(f"{self.prefix}document.json"))
        return self._document

    def document_if_read(self) -> Document | None:
        try:
            return self.document()
        except NotFound:
            return None

    def save_report(self, report: Report) -> str:
        data = report.model_dump_json().encode()
        name = hashlib.sha256(data).hexdigest()[:16]
        if name not in self._reports:
            self._blobs.put(f"{self.prefix}report-{name}.json", data)
            self._reports[name] = report
        return name

    def report(self, name: str | None) -> Report:
        if name is None:
            return Report()
        if name not in self._reports:
            self._reports[name] = Report.model_validate_json(self._blobs.get(f"{self.prefix}report-{name}.json"))
        return self._reports[name]


def thread_id(review: Review) -> str:
    return f"{review.team}/{review.id}"


def thread_partition(thread: str) -> str:
    return f"thread#{thread}"


def erase_thread(table: Table, blobs: Blobs, thread: str) -> None:
    for item in table.scan(thread_partition(thread)):
        table.delete(thread_partition(thread), item.key)
    blobs.erase(f"{thread}/checkpoints/")
