"""What a file is, told from its content: names and extensions are often wrong."""

import re
from typing import Literal

from firstread.documents.limits import MEGABYTE, check_bytes
from firstread.documents.refusal import DAMAGED, LOCKED, Refusal
from firstread.documents.wrappers.archive import Archive

Format = Literal[
    "pdf", "docx", "text", "strict", "doc", "rtf", "odt", "picture", "zip", "email", "msg", "winmail", "signed"
]
MAIL: tuple[Format, ...] = ("email", "msg", "winmail")

RESAVE = "save it as .docx or PDF and send that"
_AS_PNG = "save it as a PDF, JPEG or PNG and send that"
_UNPACK = "unpack it and send its files, or a .zip of them"
_OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_OLE_REFUSED = {"EncryptedPackage": LOCKED, "Workbook": f"is a spreadsheet; {RESAVE}"}
_ODT = b"application/vnd.oasis.opendocument.text"
_XML = rb"(?:\xef\xbb\xbf)?<\?xml[^>]*>\s*"
_SIGNATURES: dict[Format, bytes] = {
    "rtf": rb"(?:\xef\xbb\xbf)?\s*\{\\rtf",
    "picture": rb"\x89PNG|\xff\xd8\xff|II\*\0|MM\0\*",
    "winmail": rb"\x78\x9f\x3e\x22",
    "signed": rb"(?s)\x30.{1,5}\x06[\x09\x0b]\x2a\x86\x48\x86\xf7\x0d\x01[\x07\x09]",  # CMS
    "odt": _XML + rb"<office:document [^>]*" + re.escape(_ODT),
}
_REFUSED = {
    rb"\xffWPC": f"is a WordPerfect file; {RESAVE}",
    rb"(?s)GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|mif|avif)": f"is a picture of a kind that is not read; {_AS_PNG}",
    rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b|BZh[1-9]1AY|\xfd7zXZ": f"is an archive of a kind that is not read; {_UNPACK}",
    _XML + rb"<\?mso-application": f"is a Word XML file; {RESAVE}",
    _XML + rb"<office:document": f"is an OpenDocument spreadsheet, drawing or presentation; {RESAVE}",
}
_OFFICE_MEMBERS = {
    "xl/workbook.xml": "a spreadsheet",
    "ppt/presentation.xml": "a presentation",
    "content.xml": "an OpenDocument spreadsheet, drawing or presentation",
    "Index/Document.iwa": "an Apple Pages file",
    "META-INF/container.xml": "an e-book",
}
_HEADERS = re.compile(rb"(?:\xef\xbb\xbf)?(?:From \S.*\n)?(?:[!-9;-~]++:.*+\n(?:[ \t]++\S.*+\n)*+)++")
_MAIL_HEADER = re.compile(rb"^(?:MIME-Version|Message-ID|Received|Content-Type):", re.IGNORECASE | re.MULTILINE)


def format_of(data: bytes) -> Format:
    """Refuses, with what to do, a format that is not read."""
    check_bytes(len(data))
    if not data:
        raise Refusal("is empty")
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _zipped(Archive(data))
    if data.startswith(_OLE):
        return _compound(data)
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, data):
            return kind
    for signature, cause in _REFUSED.items():
        if re.match(signature, data):
            raise Refusal(cause)
    if (headers := _HEADERS.match(data, 0, 200_000)) and _MAIL_HEADER.search(headers[0]):
        return "email"
    return "pdf" if re.search(rb"%PDF-\d\.\d", data[:1024]) else "text"


def _compound(data: bytes) -> Format:
    """Told by its outermost streams, since a message may hold a spreadsheet, and a contract a message."""
    from firstread.documents.wrappers.compound import Compound

    names = Compound(data).names()
    for name, cause in _OLE_REFUSED.items():
        if name in names:
            raise Refusal(cause)
    if "__properties_version1.0" in names:
        return "msg"
    if "WordDocument" in names:
        return "doc"
    raise Refusal(f"is an old Office file of a kind that is not read; {RESAVE}")


def _zipped(archive: Archive) -> Format:
    if _head(archive, "mimetype").startswith(_ODT):
        if "encrypted-package" in archive.names:
            raise Refusal(LOCKED)
        return "odt"
    for member, kind in _OFFICE_MEMBERS.items():
        if member in archive.names:
            raise Refusal(f"is {kind}; {RESAVE}")
    if "[Content_Types].xml" in archive.names:
        return "strict" if b"purl.oclc.org/ooxml" in _head(archive, "_rels/.rels") else "docx"
    if "word/document.xml" in archive.names:
        raise Refusal(DAMAGED)
    return "zip"


def _head(archive: Archive, name: str) -> bytes:
    member = archive.names.get(name)
    return archive.read(member) if member and member.file_size < MEGABYTE else b""
