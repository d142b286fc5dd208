"""Scans on AWS, read by Textract's asynchronous API. Each call does what it can, and is safe to repeat."""

from __future__ import annotations

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import TYPE_CHECKING

from botocore.exceptions import ClientError, HTTPClientError
from botocore.exceptions import ConnectionError as NoConnection

from firstread.aws.blobs import S3Blobs
from firstread.aws.clients import code
from firstread.domain.errors import NotFound, Waiting
from firstread.domain.model import Stored

if TYPE_CHECKING:
    from mypy_boto3_textract.type_defs import BlockTypeDef, GetDocumentTextDetectionResponseTypeDef

POLL_SECONDS = 30
_BUSY = ("ThrottlingException", "ProvisionedThroughputExceededException", "LimitExceededException")
_UNREADABLE = ("UnsupportedDocumentException", "BadDocumentException", "DocumentTooLargeException")
_WIDTH, _HEIGHT = 612, 792  # Textract gives shares of the page; layout wants points, and only roughly

log = logging.getLogger(__name__)


class Detection(Stored):
    attempt: int = 0
    job_id: str | None = None
    pages: dict[int, str] | None = None  # once the job is over


@dataclass(frozen=True)
class TextractOcr:
    blobs: S3Blobs
    prefix: str  # the review's own, so that deleting the review erases all that is written here

    def read(self, data: bytes, pages: Sequence[int]) -> Mapping[int, str]:
        key = f"{self.prefix}ocr/{sha256(data + repr(list(pages)).encode()).hexdigest()[:32]}"
        try:
            saved = Detection.model_validate_json(self.blobs.get(f"{key}.json"))
        except NotFound:
            saved = Detection()
        try:
            detection = saved if saved.pages is not None else self._advanced(saved, key, data, pages)
        except (NoConnection, HTTPClientError) as error:  # boto3 has tried six times
            log.warning("Textract could not be reached (%s), so a scan goes to a person.", type(error).__name__)
            return {}
        if detection != saved:
            self.blobs.put(f"{key}.json", detection.model_dump_json().encode())
        if detection.pages is None:
            raise Waiting(POLL_SECONDS)
        return detection.pages

    def _advanced(self, detection: Detection, key: str, data: bytes, pages: Sequence[int]) -> Detection:
        try:
            if detection.job_id is None:
                return detection.but(job_id=self._start(key, detection.attempt, data, pages))
            reply = self.blobs.clients.textract.get_document_text_detection(JobId=detection.job_id)
            if reply["JobStatus"] == "IN_PROGRESS":
                return detection
            texts = {} if reply["JobStatus"] == "FAILED" else self._texts(detection.job_id, reply)
            return detection.but(pages={pages[place - 1]: text for place, text in texts.items()})
        except ClientError as error:
            if code(error) in _BUSY:
                return detection
            if code(error) in _UNREADABLE:
                return detection.but(pages={})
            if code(error) == "InvalidJobIdException" and detection.attempt == 0:  # a job is kept for seven days
                return Detection(attempt=1)
            raise

    def _start(self, key: str, attempt: int, data: bytes, pages: Sequence[int]) -> str:
        """Only the pages that need it are sent, since each is paid for."""
        from firstread.documents.pdf.pdfium import excerpt

        self.blobs.put(f"{key}.pdf", excerpt(data, pages))
        return self.blobs.clients.textract.start_document_text_detection(
            DocumentLocation={"S3Object": {"Bucket": self.blobs.bucket, "Name": f"{key}.pdf"}},
            # After a crash that lost the job's id, the same token gives the same job.
            ClientRequestToken=sha256(f"{self.blobs.bucket}/{key}/{attempt}".encode()).hexdigest(),
            OutputConfig={"S3Bucket": self.blobs.bucket, "S3Prefix": key},  # or Textract keeps a copy of its own
        )["JobId"]

    def _texts(self, job_id: str, first: GetDocumentTextDetectionResponseTypeDef) -> dict[int, str]:
        from firstread.documents.pdf.ocr_lines import OcrLine, page_text

        lines: defaultdict[int, list[OcrLine]] = defaultdict(list)
        failed = set[int]()
        for reply in self._replies(job_id, first):
            failed.update(page for warning in reply.get("Warnings", []) for page in warning.get("Pages", []))
            for block in reply.get("Blocks", []):
                if block["BlockType"] == "LINE":
                    lines[block.get("Page", 1)].append(OcrLine(block["Text"], block["Confidence"], *_place(block)))
        return {page: text for page in lines if page not in failed and (text := page_text(lines[page]))}

    def _replies(
        self, job_id: str, reply: GetDocumentTextDetectionResponseTypeDef
    ) -> Iterator[GetDocumentTextDetectionResponseTypeDef]:
        yield reply
        while token := reply.get("NextToken"):
            yield (reply := self.blobs.clients.textract.get_document_text_detection(JobId=job_id, NextToken=token))


def _place(block: BlockTypeDef) -> tuple[float, float, float, float]:
    """Left, right, middle and height, as if the page were upright. The polygon starts at the text's own top left."""
    start, end, _, foot = (
        complex(point["X"] * _WIDTH, point["Y"] * _HEIGHT) for point in block["Geometry"]["Polygon"][:4]
    )
    turn = max((1, 1j, -1, -1j), key=lambda turn: ((end - start) * turn).real)
    start, end, foot = start * turn, end * turn, foot * turn
    return start.real, end.real, (start.imag + foot.imag) / 2, abs(foot - start)
