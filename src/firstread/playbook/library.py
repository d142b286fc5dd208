"""A team's playbooks at one moment. A review keeps the library that it began with."""

import hashlib
import re
from functools import cache, lru_cache
from pathlib import Path, PurePosixPath

from firstread.domain.clause import ContractType
from firstread.domain.errors import NotFound, Refused
from firstread.domain.model import Model, Stored
from firstread.playbook.build import build
from firstread.playbook.formats.source import BrokenPlaybook, PlaybookSource, decoded, suggestion
from firstread.playbook.schema import Playbook

SUFFIXES = (".yaml", ".yml", ".json", ".xlsx", ".csv")
MAX_BYTES = 2_000_000
MAX_ANCESTORS = 10
GENERAL = "general"


class Source(Model):
    """One playbook as YAML, with enough beside it to choose among many without parsing any."""

    name: str
    file: str
    text: str
    own: bool = False
    applies_to: tuple[str, ...] | None = None
    side: str | None = None
    extends: tuple[str, ...] = ()


class Library(Stored):
    sources: tuple[Source, ...]  # the starters, then the team's own, oldest first

    @classmethod
    def starters(cls) -> "Library":
        return cls(sources=_starters())

    @property
    def hash(self) -> str:
        texts = "\0".join(f"{source.name}\0{source.text}" for source in self.sources)
        return hashlib.sha256(texts.encode()).hexdigest()[:16]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(sorted({source.name for source in self.sources}))

    @property
    def own(self) -> tuple[Source, ...]:
        return tuple(source for source in self.sources if source.own)

    @staticmethod
    def name_of(file_name: str) -> str:
        """ "Vendor Contracts.xlsx" and "vendor-contracts.yaml" are one playbook."""
        path = PurePosixPath(file_name.replace("\\", "/").casefold())
        return re.sub(r"[\s_]+", "-", (path.stem if path.suffix in SUFFIXES else path.name).strip())

    def including(self, file_name: str, data: bytes) -> "Library":
        """With this playbook added or replaced. Raises `BrokenPlaybook` if it, or one that extends it, is wrong."""
        from firstread.playbook.lint import lint

        draft, text = read_playbook(file_name, data)
        source = Source(name=self.name_of(file_name), file=draft.file, text=text, own=True)
        kept = [other for other in self.sources if not (other.own and other.name == source.name)]
        sources = (*kept, source)
        build(draft, _parents(sources, source, draft), lint)
        return Library(sources=tuple(_indexed(other, sources) if other.own else other for other in sources))

    def including_file(self, path: Path) -> "Library":
        """As `including`, and with the playbooks beside it that it extends."""
        library, chain = self, [path]
        for file in chain:  # grows as parents are found
            draft, _ = read_playbook(file.name, _bytes_of(file))
            beside = {
                self.name_of(near.name): near for near in file.parent.iterdir() if near.suffix.casefold() in SUFFIXES
            }
            parents = [beside.get(self.name_of(name)) for name in _extends(draft)]
            chain += [parent for parent in parents if parent and self.name_of(parent.name) != self.name_of(file.name)]
            if len(chain) > MAX_ANCESTORS:
                raise BrokenPlaybook(draft.mistake(("extends",), "These playbooks extend each other in a circle"))
        for file in reversed(chain):
            library = library.including(file.name, _bytes_of(file))
        return library

    def without(self, name: str) -> "Library":
        """With one of the team's own playbooks removed. Raises `BrokenPlaybook` if another needs it."""
        kept = tuple(source for source in self.sources if not (source.own and source.name == self.name_of(name)))
        return Library(sources=tuple(_indexed(source, kept) if source.own else source for source in kept))

    def inherited_by(self, name: str, text: str) -> list[str]:
        """The ids of the rules that the team's playbook of this name and text would inherit."""
        others = tuple(each for each in self.sources if not (each.own and each.name == name))
        source = Source(name=name, file=f"{name}.yaml", text=text, own=True)
        return [
            rule.id
            for each in _parents(others, source, read_playbook(source.file, text.encode())[0])
            for rule in each.rules
        ]

    def with_current_starters(self) -> "Library":
        return Library(sources=(*_starters(), *self.own))

    def playbook(self, name: str) -> Playbook:
        source = _named(self.sources, self.name_of(name))
        if not source:
            raise NotFound(f'There is no playbook named "{name}". {suggestion(name, self.names)}')
        return _resolved(self.sources, source)

    def choose(self, contract_type: ContractType, side: str | None, name: str | None = None) -> Playbook:
        """The named playbook; else the closest fit, and the general one where the fit hangs on an unknown side."""
        return self.playbook(name or self.name_for(contract_type, side))

    def name_for(self, contract_type: ContractType, side: str | None) -> str:
        fits = self._fits(contract_type, side)
        if not side and len({source.side for source in fits if source.side}) > 1:
            fits = [source for source in self._fits(contract_type, side, sided=False) if not source.side]
        return fits[-1].name if fits else GENERAL

    def sides_for(self, contract_type: ContractType) -> tuple[str, ...]:
        """The sides from which this type of contract can be reviewed."""
        return tuple(sorted({source.side for source in self._fits(contract_type, None) if source.side}))

    def _fits(self, contract_type: str, side: str | None, *, sided: bool = True) -> list[Source]:
        """The best first by tier (the team's own, then by naming the type), and within it the best last."""
        from firstread.contract.parties.roles import same_side

        def tier(source: Source) -> tuple[bool, bool]:
            return source.own and source.name != GENERAL, source.applies_to is not None

        fits = [
            source
            for source in self.sources
            if source == _named(self.sources, source.name)
            and (source.applies_to is None or contract_type in source.applies_to)
            and (not source.side or (sided and (not side or same_side(source.side, side))))
        ]
        best = max(map(tier, fits), default=None)
        fits = [source for source in fits if tier(source) == best]
        extended = {name for source in fits for name in source.extends if name != source.name}
        return sorted(fits, key=lambda source: (source.name not in extended, bool(source.side) == bool(side)))


def read_playbook(file_name: str, data: bytes) -> tuple[PlaybookSource, str]:
    """The file's draft, and the same as YAML."""
    from firstread.playbook.formats.yaml_text import read_yaml, write_yaml

    path = PurePosixPath(file_name)
    if path.suffix.casefold() not in SUFFIXES:
        raise Refused(f"{path.name} is not a playbook: save it as .yaml, .xlsx or .csv.")
    if len(data) > MAX_BYTES:
        raise Refused(f"{path.name} is larger than the {MAX_BYTES // 10**6} MB that a playbook may be.")
    if path.suffix.casefold() in (".xlsx", ".csv"):
        from firstread.playbook.formats.sheet import read_sheet

        draft = read_sheet(path.name, data)
        return draft, write_yaml(draft.data)
    text = decoded(path.name, data)
    return read_yaml(path.name, text), text


def _bytes_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise NotFound(f"{path} can't be read: {(error.strerror or 'no such file').lower()}.") from None


@cache
def _starters() -> tuple[Source, ...]:
    def starter(path: Path) -> Source:
        # Every process loads these, and only one is ever parsed: their few settings are read off their lines.
        text = path.read_text(encoding="utf-8")
        head = dict(re.findall(r"^(applies_to|side): (.*)$", text, re.MULTILINE))
        types = tuple(re.findall(r"\w+", head["applies_to"])) if "applies_to" in head else None
        return Source(name=path.stem, file=path.name, text=text, applies_to=types, side=head.get("side"))

    return tuple(map(starter, sorted(Path(__file__).with_name("starters").glob("*.yaml"))))


def _named(sources: tuple[Source, ...], name: str) -> Source | None:
    return next((source for source in reversed(sources) if source.name == name), None)


def _indexed(source: Source, sources: tuple[Source, ...]) -> Source:
    playbook = _resolved(sources, source)
    extends = tuple(map(Library.name_of, playbook.extends))
    return source.but(applies_to=playbook.applies_to, side=playbook.side, extends=extends)


def _extends(draft: PlaybookSource) -> list[str]:
    names = draft.data.get("extends") or []
    return [str(name).strip() for name in (names if isinstance(names, list) else str(names).split(","))]


@lru_cache(maxsize=32)
def _resolved(sources: tuple[Source, ...], source: Source, heirs: tuple[Source, ...] = ()) -> Playbook:
    from firstread.playbook.formats.yaml_text import read_yaml

    draft = read_yaml(source.file, source.text)
    return build(draft, _parents(sources, source, draft, heirs))


def _parents(
    sources: tuple[Source, ...], source: Source, draft: PlaybookSource, heirs: tuple[Source, ...] = ()
) -> list[Playbook]:
    # A starter extends only starters, and a team's nda.yaml may extend the starter of the same name.
    visible = tuple(other for other in sources if other != source and (source.own or not other.own))
    parents = []
    for name in _extends(draft):
        parent = _named(visible, Library.name_of(name))
        if not parent:
            hint = suggestion(name, sorted({other.name for other in visible}))
            raise BrokenPlaybook(draft.mistake(("extends",), f'There is no playbook named "{name}" to extend. {hint}'))
        if parent in heirs or len(heirs) >= MAX_ANCESTORS:
            raise BrokenPlaybook(draft.mistake(("extends",), "These playbooks extend each other in a circle"))
        parents.append(_resolved(sources, parent, (*heirs, source)))
    return parents
