"""The zip archive around an Office file, written without the time of day so that publishing twice changes nothing."""

from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from lxml import etree

from firstread.documents.word.package import Element


def zipped(parts: Mapping[str, bytes]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in parts.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return buffer.getvalue()


def unzipped(data: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def serialised(root: Element) -> bytes:
    return etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)


def declare(root: Element, tag: str, **attributes: str) -> Element:
    """Adds an entry to a listing, in the listing's own namespace."""
    return etree.SubElement(root, etree.QName(etree.QName(root).namespace, tag), attributes)
