"""Working files and results, in versioned S3 buckets."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import TYPE_CHECKING
from urllib.parse import quote

from firstread.aws.clients import Clients, PartlyDone, ignoring
from firstread.domain.errors import NotFound

if TYPE_CHECKING:
    from mypy_boto3_s3.type_defs import DeleteMarkerEntryTypeDef, ObjectIdentifierTypeDef, ObjectVersionTypeDef

URL_SECONDS = 900


@dataclass(frozen=True)
class S3Blobs:
    clients: Clients
    bucket: str

    def put(self, key: str, data: bytes) -> None:
        self.clients.s3.put_object(Bucket=self.bucket, Key=key, Body=data)

    def get(self, key: str) -> bytes:
        with ignoring("NoSuchKey"):
            return self.clients.s3.get_object(Bucket=self.bucket, Key=key)["Body"].read()
        raise NotFound(f"There is no file {self.locate(key)}.")

    def erase(self, prefix: str) -> None:
        if not prefix.endswith("/"):
            raise ValueError("A prefix to erase must end in a slash.")
        # Each round lists from the start, since a page's marker would name a version that has just been deleted.
        while True:
            page = self.clients.s3.list_object_versions(Bucket=self.bucket, Prefix=prefix)
            entries: list[ObjectVersionTypeDef | DeleteMarkerEntryTypeDef] = [
                *page.get("Versions", []),
                *page.get("DeleteMarkers", []),
            ]
            if entries:  # at most 1,000, which is what one request may delete
                self._delete([{"Key": entry["Key"], "VersionId": entry["VersionId"]} for entry in entries])
            if not page["IsTruncated"]:
                return

    def locate(self, key: str) -> str:
        return f"s3://{self.bucket}/{key}"

    def download_url(self, key: str) -> str:
        disposition = f"attachment; filename*=UTF-8''{quote(PurePosixPath(key).name, safe='')}"
        return self.clients.s3.generate_presigned_url(
            "get_object",
            Params={"Bucket": self.bucket, "Key": key, "ResponseContentDisposition": disposition},
            ExpiresIn=URL_SECONDS,
        )

    def _delete(self, versions: Sequence[ObjectIdentifierTypeDef]) -> None:
        reply = self.clients.s3.delete_objects(Bucket=self.bucket, Delete={"Objects": versions, "Quiet": True})
        if errors := reply.get("Errors"):
            raise PartlyDone(f"S3 kept {len(errors)} versions in {self.bucket}: {errors[0].get('Code')}.")
