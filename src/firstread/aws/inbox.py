"""The inbox, a versioned S3 bucket."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from email.errors import HeaderParseError
from email.header import decode_header, make_header
from hashlib import md5
from typing import TYPE_CHECKING

from botocore.exceptions import ClientError

from firstread.aws.blobs import URL_SECONDS
from firstread.aws.clients import Clients, code, ignoring
from firstread.domain.errors import NotFound, Unreadable
from firstread.domain.ports import Incoming, UploadForm
from firstread.domain.reviews.review import Upload

if TYPE_CHECKING:
    from mypy_boto3_s3.type_defs import HeadObjectOutputTypeDef

GONE = ("NoSuchKey", "NoSuchVersion", "MethodNotAllowed")  # the last: that version is a delete marker


@dataclass(frozen=True)
class S3Inbox:
    clients: Clients
    bucket: str

    def read(self, upload: Upload, max_bytes: int) -> Incoming:
        try:
            if upload.version:
                reply = self.clients.s3.get_object(Bucket=self.bucket, Key=upload.key, VersionId=upload.version)
            else:
                reply = self.clients.s3.get_object(Bucket=self.bucket, Key=upload.key)
        except ClientError as error:
            if code(error) in GONE:
                raise NotFound("The file was removed before it could be read.") from None
            if code(error) == "InvalidObjectState":
                raise Unreadable("The file is archived in S3; restore it first.") from None
            raise
        with closing(reply["Body"]) as body:
            if reply["ContentLength"] > max_bytes:
                raise Unreadable(f"The file is larger than the limit of {max_bytes // 2**20} MB; split or compress it.")
            return Incoming(body.read(), {name.lower(): _decoded(text) for name, text in reply["Metadata"].items()})

    def list(self, prefix: str, after: str = "") -> Iterator[Upload]:
        versions = self.clients.s3.get_paginator("list_object_versions")
        marker = {"KeyMarker": after} if after else {}
        for page in versions.paginate(Bucket=self.bucket, Prefix=prefix, **marker):  # type: ignore[arg-type]
            for entry in page.get("Versions", []):
                if entry["IsLatest"] and entry["Key"] > after and not entry["Key"].endswith("/"):
                    yield Upload(key=entry["Key"], version=entry["VersionId"])

    def put(self, key: str, data: bytes) -> None:
        """An unchanged file keeps its version, so that a backlog that is run again knows it."""
        current = self._current(key)
        if current is None or current["ETag"].strip('"') != md5(data, usedforsecurity=False).hexdigest():
            self.clients.s3.put_object(Bucket=self.bucket, Key=key, Body=data)

    def erase(self, upload: Upload) -> None:
        """That version for good. Other versions of the key are other reviews'."""
        current = None if upload.version else self._current(upload.key)
        if version := current["VersionId"] if current else upload.version:
            self.clients.s3.delete_object(Bucket=self.bucket, Key=upload.key, VersionId=version)

    def upload_form(self, key: str, max_bytes: int) -> UploadForm:
        form = self.clients.s3.generate_presigned_post(
            self.bucket, key, Conditions=[["content-length-range", 0, max_bytes]], ExpiresIn=URL_SECONDS
        )
        return UploadForm(form["url"], form["fields"])

    def _current(self, key: str) -> HeadObjectOutputTypeDef | None:
        with ignoring("404"):
            return self.clients.s3.head_object(Bucket=self.bucket, Key=key)
        return None


def _decoded(text: str) -> str:
    """Metadata comes back as an HTTP header, so anything but plain ASCII arrives as an RFC 2047 word."""
    with suppress(HeaderParseError, LookupError, UnicodeError):
        text = str(make_header(decode_header(text)))
    # S3 takes the bytes of a header that was sent as bare UTF-8 for Latin-1, and encodes that.
    with suppress(UnicodeError):
        text = text.encode("latin-1").decode()
    return text
