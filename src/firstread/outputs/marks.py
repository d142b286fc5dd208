"""The opaque mark that a marked-up copy carries, by which its review is found when the file comes back."""

import hashlib
import re

from lxml import etree

from firstread.documents.word.package import Package
from firstread.domain.document import FileKind
from firstread.domain.reviews.review import Review
from firstread.outputs.package import declare, serialised, unzipped, zipped

PDF_KEY = "/DraftReference"
_PROPERTY = "DraftReference"
_MARK = re.compile(r"1[0-9a-f]{32}")  # its version first
_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006"
_RELATIONSHIP = f"{_OFFICE}/relationships/custom-properties"
_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.custom-properties+xml"
_USER_DEFINED = "{D5CDD505-2E9C-101B-9397-08002B2CF9AE}"
_LINKS, _TYPES, _PART = "_rels/.rels", "[Content_Types].xml", "docProps/custom.xml"


def mark_of(review: Review) -> str:
    """It tells the other side nothing, and opens nothing."""
    return "1" + hashlib.sha256(f"{review.team}/{review.id}/{review.content_hash}".encode()).hexdigest()[:32]


def mark_in(kind: FileKind, data: bytes) -> str | None:
    try:
        found = _in_word(data) if kind == "docx" else _in_pdf(data) if kind == "pdf" else ""
    except Exception:  # damaged properties don't keep a contract from its review
        return None
    return found if _MARK.fullmatch(found) else None


def marked_word(data: bytes, mark: str) -> bytes:
    """As a custom property, in place of an earlier round's."""
    package, parts = Package(data), unzipped(data)
    name = _properties_part(package)
    changed = {}
    if name is None:
        name, changed = _PART, {each: package.part(each) for each in (_LINKS, _TYPES)}
        declare(changed[_LINKS], "Relationship", Id="rIdCustomProperties", Type=_RELATIONSHIP, Target=name)
        if not any(declared.get("PartName") == f"/{name}" for declared in changed[_TYPES]):
            declare(changed[_TYPES], "Override", PartName=f"/{name}", ContentType=_CONTENT_TYPE)
    empty = f'<Properties xmlns="{_OFFICE}/custom-properties" xmlns:vt="{_OFFICE}/docPropsVTypes"/>'
    root = changed[name] = package.part(name) if name in parts else etree.fromstring(empty)
    root[:] = [each for each in root if each.get("name") != _PROPERTY]
    number = max((int(each.get("pid", "1")) for each in root), default=1) + 1
    entry = declare(root, "property", fmtid=_USER_DEFINED, pid=str(number), name=_PROPERTY)
    etree.SubElement(entry, f"{{{_OFFICE}/docPropsVTypes}}lpwstr").text = mark
    return zipped(parts | {each: serialised(part) for each, part in changed.items()})


def _properties_part(package: Package) -> str | None:
    links = (link for link in package.part(_LINKS) if link.get("Type") == _RELATIONSHIP)
    return next((link.get("Target", "").lstrip("/") for link in links), None)


def _in_word(data: bytes) -> str:
    package = Package(data)
    properties = package.part(name) if (name := _properties_part(package)) else ()
    return next((each[0].text or "" for each in properties if each.get("name") == _PROPERTY), "")


def _in_pdf(data: bytes) -> str:
    from firstread.documents.pdf.pdfium import opened

    with opened(data) as pdf:
        return str(pdf.get_metadata_value(PDF_KEY.lstrip("/")))
