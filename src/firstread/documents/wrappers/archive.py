"""A zip archive, opened within the limits. Word files are zip archives too."""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from firstread.documents.limits import check_members, check_unpacked
from firstread.documents.refusal import DAMAGED, LOCKED, Refusal

_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)
_ENCRYPTED, _UTF_8 = 0x1, 0x800


class Archive:
    def __init__(self, data: bytes) -> None:
        # Listing millions of members is itself slow. Each has a directory entry, but so have folders and inner zips.
        check_members(data.count(b"PK\x01\x02") // 10)
        try:
            self._zip = ZipFile(BytesIO(data))
        except _DAMAGE:
            raise Refusal(DAMAGED) from None
        self.members = [member for member in self._zip.infolist() if member.filename and not member.is_dir()]
        self.names = {member.filename: member for member in self.members}
        check_members(len(self.members))
        check_unpacked(sum(member.file_size for member in self.members))

    def read(self, member: ZipInfo) -> bytes:
        if member.flag_bits & _ENCRYPTED:
            raise Refusal(LOCKED)
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Refusal("is packed in an unusual way; unpack it and send its files, or make an ordinary .zip")
        try:
            with self._zip.open(member) as stream:
                return stream.read(member.file_size + 1)  # a bare read() inflates past the declared size
        except _DAMAGE:
            raise Refusal(DAMAGED) from None


def zipped(members: Iterable[tuple[str, bytes]]) -> bytes:
    """Undated, so that the same members give the same bytes."""
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, data in members:
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, compresslevel=1)
    return buffer.getvalue()


def name_of(member: ZipInfo) -> str:
    """macOS writes UTF-8 without saying so."""
    with suppress(UnicodeError):
        return member.filename if member.flag_bits & _UTF_8 else member.filename.encode("cp437").decode()
    return member.filename
