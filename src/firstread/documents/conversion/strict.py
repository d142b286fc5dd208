"""Strict Open XML, which is an ordinary Word file under other namespaces."""

import re

from firstread.documents.wrappers.archive import Archive, zipped

_ADDRESS = re.compile(rb"(?<=[\"'])http://purl\.oclc\.org/ooxml/(\w+)/([\w/]+)")
_RENAMED = {b"extendedProperties": b"extended-properties", b"customProperties": b"custom-properties"}


def from_strict(data: bytes) -> bytes:
    archive = Archive(data)
    return zipped(
        (name, _transitional(archive.read(member)) if name.endswith((".xml", ".rels")) else archive.read(member))
        for name, member in archive.names.items()
    )


def _transitional(markup: bytes) -> bytes:
    def address(strict: re.Match[bytes]) -> bytes:
        path = b"/".join(_RENAMED.get(step, step) for step in strict[2].split(b"/"))
        return b"http://schemas.openxmlformats.org/%s/2006/%s" % (strict[1], path)

    return _ADDRESS.sub(address, markup).replace(b' w:conformance="strict"', b"", 1)
