"""The contracts inside an e-mail, a .zip or a PDF portfolio, and the files that are no contract at all."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from firstread.documents.formats import MAIL, format_of
from firstread.documents.limits import check_members, check_nesting, check_unpacked
from firstread.documents.refusal import Refusal, naming
from firstread.documents.text.characters import one_line
from firstread.documents.wrappers.archive import Archive, name_of
from firstread.domain.document import File

_LITTER = re.compile(
    r"""~\$.* | \.~lock\..*\# | ~WR[A-Z]\d+\.tmp | \._.* | \..*\.sw[op] | .*_\$folder\$ | .*:Zone\.Identifier
      | \.DS_Store | \.localized | Icon\r | Thumbs\.db | ehthumbs\.db | desktop\.ini | \.(?:git)?keep | \.gitignore""",
    re.VERBOSE | re.IGNORECASE,
)
_LITTER_FOLDERS = {"__macosx", ".git", ".spotlight-v100", ".fseventsd", ".trashes", "$recycle.bin"}


def is_litter(path: str) -> bool:
    """A lock file, a system's own file, or the marker of a folder."""
    *folders, name = path.replace("\\", "/").split("/")
    return not name or bool(_LITTER.fullmatch(name)) or any(folder.lower() in _LITTER_FOLDERS for folder in folders)


def unpack(file: File) -> list[File]:
    """The files in a .zip, an e-mail or a PDF, named "mail.eml/contract.pdf"; any other file, itself.

    A file that can't be opened is returned as it is, so that reading it gives the cause and its neighbours are
    still reviewed. Raises Unreadable if the whole is past a limit or holds nothing.
    """
    with naming(file.name):
        return _Unpacking().files_in(file, 0)


class _Unpacking:
    """The limits hold for a container and all that is nested in it, taken together."""

    def __init__(self) -> None:
        self._size = self._count = self._depth = 0

    def files_in(self, file: File, depth: int) -> list[File]:
        try:
            members, is_a_contract = self._members(file, depth)
        except Refusal:
            self._check_limits()
            if depth == 0:
                raise
            return [file]
        if not members:
            return [file]
        names = _distinct(_safe(name) for name, _ in members)
        inner = [File(name=f"{file.name}/{name}", data=data) for name, (_, data) in zip(names, members, strict=True)]
        return [file] * is_a_contract + [found for member in inner for found in self.files_in(member, depth + 1)]

    def _members(self, file: File, depth: int) -> tuple[list[tuple[str, bytes]], bool]:
        """The files in it, and whether it is itself to be reviewed beside them."""
        data, is_a_contract = file.data, False
        try:
            kind = format_of(data)
        except Refusal:
            return [], True
        if kind == "zip":
            return self._zipped(Archive(data), depth), False
        if kind in MAIL:
            from firstread.documents.mail.reader import files_of

            members = files_of(data)
        elif kind == "signed":
            from firstread.documents.wrappers.signed import signed_content

            members = [(PurePosixPath(file.name).stem, signed_content(data))]
        elif kind == "pdf" and (b"/EmbeddedFile" in data or b"/Collection" in data):  # most need not be opened here
            from firstread.documents.pdf.portfolio import embedded_files

            members, is_cover = embedded_files(data)
            is_a_contract = not is_cover
        else:
            return [], True
        members = [(name, content) for name, content in members if not is_litter(name or "unnamed")]
        self._count_in([len(content) for _, content in members], depth)
        return members, is_a_contract

    def _zipped(self, archive: Archive, depth: int) -> list[tuple[str, bytes]]:
        wanted = [member for member in archive.members if not is_litter(member.filename)]
        if not wanted:
            raise Refusal("is a .zip with no files in it")
        self._count_in([member.file_size for member in wanted], depth)
        return [(name_of(member), archive.read(member)) for member in wanted]

    def _count_in(self, sizes: list[int], depth: int) -> None:
        self._depth = max(self._depth, depth + 1)
        self._size += sum(sizes)
        self._count += len(sizes)
        self._check_limits()

    def _check_limits(self) -> None:
        check_unpacked(self._size)
        check_members(self._count)
        check_nesting(self._depth)


def _safe(name: str) -> str:
    """A name that the sender chose, made fit to be part of a path."""
    steps = [one_line(step) for step in name.replace("\\", "/").split("/")]
    return "/".join(step for step in steps if step.strip(".")) or "unnamed"


def _distinct(names: Iterable[str]) -> Iterator[str]:
    copies = Counter[str]()
    for name in names:
        path, free = PurePosixPath(name), name
        while copies[free.lower()]:
            copies[name.lower()] += 1
            free = str(path.with_stem(f"{path.stem} ({copies[name.lower()]})"))
        copies[free.lower()] = 1
        yield free
