"""A PDF's comments and mark-up, shown or hidden: listed, and taken out."""

from collections.abc import Mapping
from io import BytesIO

from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject

from firstread.outputs.asides.aside import Aside

_NO_COMMENTS = ("/Link", "/Widget", "/Popup")


class PdfAsides:
    def __init__(self, data: bytes, ours: str | None) -> None:
        """`ours` is the name that our earlier annotated copy signed, if the file comes from one."""
        self._data, self._ours, self._reader = data, ours, PdfReader(BytesIO(data))
        marks = (mark.get_object() for page in self._reader.pages for mark in page.annotations or ())
        self._marks = [mark for mark in marks if isinstance(mark, DictionaryObject)]
        self._comments = [(mark, self._aside(mark)) for mark in self._marks if mark.get("/Subtype") not in _NO_COMMENTS]

    def all(self) -> list[Aside]:
        return [aside for _, aside in self._comments]

    def keeping(self, keep: Mapping[str, bool]) -> bytes:
        """The file without the rest."""
        going = [mark for mark, aside in self._comments if not aside.goes_out(keep)]
        if not going:
            return self._data
        ids = set(map(id, going))
        going += [mark for mark in self._marks if id(_linked(mark, "/Parent")) in ids]
        for mark in going:
            mark.clear()  # a reply or the file's structure may still point at it, and would bring it along
        for mark in self._marks:
            if not _linked(mark, "/IRT"):
                mark.pop("/IRT", None)
        for page in self._reader.pages:
            if page.annotations:
                page[NameObject("/Annots")] = ArrayObject(mark for mark in page.annotations if mark.get_object())
        PdfWriter(clone_from=self._reader).write(out := BytesIO())
        return out.getvalue()

    def _aside(self, mark: DictionaryObject) -> Aside:
        thread = [mark]
        while (parent := _linked(thread[-1], "/IRT")) and len(thread) <= len(self._marks):
            thread.append(parent)
        text = _string(mark, "/Contents") or f"({_string(mark, '/Subtype').lstrip('/').lower()} mark)"
        return Aside(text, _string(mark, "/T"), is_reply=_string(thread[-1], "/T") == self._ours)


def _linked(mark: DictionaryObject, key: str) -> DictionaryObject | None:
    found = mark[key] if key in mark else None  # noqa: SIM401  # `get` would not follow a reference
    return found if isinstance(found, DictionaryObject) else None


def _string(mark: DictionaryObject, key: str) -> str:
    return str(mark[key]) if key in mark else ""
