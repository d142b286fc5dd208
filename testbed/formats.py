"""Small files in the other formats that a legal team holds, built from their specifications."""

import struct
from io import BytesIO

from asn1crypto import cms
from compressed_rtf import compress
from PIL import Image
from pypdf.generic import DictionaryObject, NameObject

from testbed.pdfs import pdf, rewritten
from testbed.word import zipped

_ODF = {"office": "office", "text": "text", "style": "style", "table": "table", "draw": "drawing"}
_ODF |= {"fo": "xsl-fo-compatible", "svg": "svg-compatible"}
_ODT = "application/vnd.oasis.opendocument.text"
_END, _FREE, _SECTOR, _MINI = 0xFFFFFFFE, 0xFFFFFFFF, 512, 64


def odt(text, *, styles="", footer="", members=None, flat=False):
    names = " ".join(f'xmlns:{key}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for key, name in _ODF.items())
    names += ' xmlns:dc="http://purl.org/dc/elements/1.1/"'
    shared = (
        f"<office:styles>{styles}</office:styles><office:master-styles><style:master-page>"
        f"<style:footer>{footer}</style:footer></style:master-page></office:master-styles>"
    )
    body = f"<office:body><office:text>{text}</office:text></office:body>"
    if flat:
        whole = f'<office:document {names} office:mimetype="{_ODT}">{shared}{body}</office:document>'
        return f'<?xml version="1.0"?>{whole}'.encode()
    return zipped(
        {
            "mimetype": _ODT,
            "content.xml": f"<office:document-content {names}>{body}</office:document-content>",
            "styles.xml": f"<office:document-styles {names}>{shared}</office:document-styles>",
            **(members or {}),
        }
    )


def picture(kind, *, size, mode="L", pages=1):
    first, *others = (Image.new(mode, size) for _ in range(pages))
    first.save(saved := BytesIO(), kind, **({"save_all": True, "append_images": others} if others else {}))
    return saved.getvalue()


def signed(content):
    inner = {"content_type": "data", "content": content}
    data = {"version": "v1", "digest_algorithms": [], "encap_content_info": inner, "signer_infos": []}
    return cms.ContentInfo({"content_type": "signed_data", "content": data}).dump()


def portfolio(cover, files, *, is_collection=True):
    def attach(writer):
        for name, data in files.items():
            writer.add_attachment(name, data)
        if is_collection:
            writer.root_object[NameObject("/Collection")] = DictionaryObject()

    return rewritten(pdf(cover), attach)


def winmail(body, files=None):
    """`body` goes as Rich Text, and a file's long name among its properties, as Outlook sends them."""

    def attribute(level, name, value):
        return struct.pack("<BII", level, name, len(value)) + value + struct.pack("<H", sum(value) % 65536)

    def listed(kind, number, value):
        named = struct.pack("<HH16sII", 3, 0x8001, b"", 0, 7) + bytes(4)
        return b"\2\0\0\0" + named + struct.pack("<HHII", kind, number, 1, len(value)) + value + bytes(-len(value) % 4)

    parts = [
        b"\x78\x9f\x3e\x22\1\0",
        attribute(1, 0x69003, listed(0x102, 0x1009, compress(b"{\\rtf1 %s}" % body.encode()))),
    ]
    for name, data in (files or {}).items():
        parts += [attribute(2, 0x69002, bytes(14)), attribute(2, 0x18010, b"SHORT~1\0"), attribute(2, 0x6800F, data)]
        parts.append(attribute(2, 0x69005, listed(0x1F, 0x3707, f"{name}\0".encode("utf-16-le"))))
    return b"".join(parts)


def msg(body, files=None):
    """A file that is a pair of body and files is a forwarded message."""
    return compound(_message(body, files or {}))


def _message(body, files):
    tree = {
        "__properties_version1.0": struct.pack("<20xI8x", len(files)),
        "__substg1.0_1000001F": body.encode("utf-16-le"),
    }
    for index, (name, data) in enumerate(files.items()):
        content = (
            {"__substg1.0_3701000D": _message(*data)} if isinstance(data, tuple) else {"__substg1.0_37010102": data}
        )
        tree[f"__attach_version1.0_#{index:08X}"] = {"__substg1.0_3707001F": name.encode("utf-16-le"), **content}
    return tree


def compound(tree):
    """A compound file of up to 6 MB. Each value is a stream's bytes, or a further tree."""
    data, fat, small, small_fat, entries = bytearray(), [], bytearray(), [], []

    def store(content, into=data, table=fat, size=_SECTOR):
        first, count = len(table), -(-len(content) // size)
        table += [*range(first + 1, first + count), _END][:count]
        into += content.ljust(count * size, b"\0")
        return first if count else _END

    def add(items):
        if not items:
            return _FREE
        (name, value), at = items[0], len(entries)
        entries.append(None)
        if isinstance(value, dict):
            own = (1, add(list(value.items())), 0, 0)
        else:
            own = (2, _FREE, store(value) if len(value) >= 4096 else store(value, small, small_fat, _MINI), len(value))
        entries[at] = entry(name, *own, add(items[1:]))
        return at

    def entry(name, kind, child, start, size, sibling=_FREE):
        name = f"{name}\0".encode("utf-16-le")
        return struct.pack("<64sHBBIII36xIQ", name, len(name), kind, 1, _FREE, sibling, child, start, size)

    def packed(numbers):
        return struct.pack(f"<{len(numbers)}I", *numbers)

    entries.append(None)
    entries[0] = entry("Root Entry", 5, add(list(tree.items())), store(bytes(small)), len(small))
    small_at, directory_at = store(packed(small_fat)), store(b"".join(entries))
    places = list(range(len(fat), len(fat) + len(fat) // 127 + 1))
    table = packed(fat + [0xFFFFFFFD] * len(places)).ljust(len(places) * _SECTOR, b"\xff")
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack("<16x5H10x", 0x3E, 3, 0xFFFE, 9, 6)
    header += packed([len(places), directory_at, 0, 4096, small_at, -(-len(small_fat) // 128), _END, 0, *places])
    return header.ljust(_SECTOR, b"\xff") + data + table
