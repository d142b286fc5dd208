"""The team's reference documents. Their text is kept in the table, so that a page can erase it at once."""

import hashlib
import zlib
from pathlib import PureWindowsPath

from firstread.domain.document import Document, File
from firstread.domain.errors import NotFound, Refused
from firstread.domain.portfolio.research import Reference
from firstread.domain.ports import MAX_ITEM_BYTES, Home, Ocr
from firstread.workflow.records import Records

MAX_NAME = 200


def add(home: Home, team: str, file: File, ocr: Ocr | None = None) -> Reference:
    """In place of any of that name."""
    from firstread.documents.read import read

    name = " ".join(PureWindowsPath(f"./{file.name}").name.split())
    document = read(file.but(name=name), ocr)
    if document.unread:  # a requirement on a page that was not read would never be asked about
        raise Refused(f"{name} could not be read in full. {' '.join(document.unread)}")
    packed = zlib.compress(document.model_dump_json(exclude_none=True).encode())
    if len(packed) > MAX_ITEM_BYTES:
        raise Refused(f"{name} is too long for one reference document (about 300 pages). Add it in parts.")
    content_hash = hashlib.sha256(packed).hexdigest()[:24]
    reference = Reference(name=name, content_hash=content_hash, characters=len(document.text), added=home.now())
    home.table.put(_texts(team), _key(name), packed)
    _records(home, team).put(_key(name), reference)
    return reference


def get(home: Home, team: str, name: str) -> Reference:
    if reference := _records(home, team).get(_key(name)):
        return reference
    raise _missing(name)


def document(home: Home, team: str, name: str) -> Document:
    if item := home.table.get(_texts(team), _key(name)):
        return Document.model_validate_json(zlib.decompress(item.value))
    raise _missing(name)


def all_of(home: Home, team: str) -> list[Reference]:
    return list(_records(home, team).all())


def remove(home: Home, team: str, name: str) -> None:
    """Research that has read it keeps its own copy."""
    key = _key(get(home, team, name).name)
    home.table.delete(_texts(team), key)
    _records(home, team).delete(key)


def _missing(name: str) -> NotFound:
    return NotFound(f"The team has no reference document called {name}.")


def _records(home: Home, team: str) -> Records[Reference]:
    return Records(home.table, f"references#{team}", Reference)


def _texts(team: str) -> str:
    return f"reference-texts#{team}"


def _key(name: str) -> str:
    if not 0 < len(key := " ".join(name.casefold().split())) <= MAX_NAME:
        raise Refused(f"A reference document has a name of up to {MAX_NAME} characters.")
    return key
