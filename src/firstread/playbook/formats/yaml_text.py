"""YAML as lawyers type it. Every scalar stays text, so that version 3.10 and the country NO survive."""

import re
from typing import Any

import yaml

from firstread.playbook.formats.source import BrokenPlaybook, Mistake, Path, PlaybookSource, field_name
from firstread.playbook.schema import Playbook, Position

MAX_NODES = 50_000
MAX_DEPTH = 12

_NULL, _MERGE = "tag:yaml.org,2002:null", "tag:yaml.org,2002:merge"
_QUOTE_IT = "If the text holds a colon or starts with a brace or a quote mark, put all of it in quotes"
_ADVICE = {
    "mapping values are not allowed": f"A colon is out of place. Check the indentation. {_QUOTE_IT}",
    "did not find expected key": f"This line doesn't fit its neighbours. Check the indentation. {_QUOTE_IT}",
    "did not find expected '-'": "This line doesn't line up with the rest of its list. Check the indentation",
    "could not find expected ':'": "A name here has no colon and space after it",
    "did not find expected ','": "A bracket or brace that opens here is not closed",
    "tab character": "This line is indented with a tab. Use spaces",
    "cannot start any token": "This line is indented with a tab, or a value starts with a symbol and needs quotes",
    "unexpected end of stream": "A quote mark that opens here is not closed",
}


def read_yaml(file: str, text: str) -> PlaybookSource:
    reader = _Reader(file, text)
    data = reader.read()
    if not isinstance(data, dict):
        raise BrokenPlaybook(Mistake(file, 1, "This is not a playbook. One has a name and a list of rules"))
    return PlaybookSource(file, data, reader.lines)


def write_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Writer, sort_keys=False, allow_unicode=True, width=110)


def whole_yaml(playbook: Playbook) -> str:
    """With every rule in full, inherited ones too."""
    return write_yaml(playbook.model_dump(mode="json", exclude_defaults=True, exclude={"hash", "extends", "remove"}))


class _Writer(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style="|" if "\n" in data else None)


_Writer.add_representer(str, _Writer.represent_str)


class _Reader:
    def __init__(self, file: str, text: str) -> None:
        # Word processors and web pages leave no-break spaces where YAML needs plain ones.
        self.file, self.text = file, text.lstrip("\ufeff").replace("\xa0", " ")
        self.lines: dict[Path, int] = {}
        self.nodes = 0

    def read(self) -> Any:
        try:
            self._check_depth()
            roots = [root for root in yaml.compose_all(self.text, yaml.CSafeLoader) if root.tag != _NULL]
        except yaml.MarkedYAMLError as error:
            problem = error.problem or ""
            advice = next((advice for sign, advice in _ADVICE.items() if sign in problem), None)
            opened = advice and ("opens here" in advice or "A name here" in advice)
            mark = (opened and error.context_mark) or error.problem_mark
            raise self._broken(mark.line if mark else 0, advice or f"This is not valid YAML: {problem}") from None
        except yaml.YAMLError:
            raise self._broken(0, "This is not a text file. Save it as YAML or .xlsx") from None
        if len(roots) > 1:
            raise self._broken(roots[1].start_mark.line, "A second playbook starts here. Give it a file of its own")
        return self._value(roots[0], ()) if roots else None

    def _check_depth(self) -> None:
        """The C composer recurses without a limit."""
        depth = 0
        for event in yaml.parse(self.text, yaml.CSafeLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise self._broken(
                    event.start_mark.line if event.start_mark else 0, f"This is nested more than {MAX_DEPTH} deep"
                )

    def _value(self, node: yaml.Node, path: Path) -> Any:
        self.nodes += 1
        if self.nodes > MAX_NODES or len(path) > MAX_DEPTH:
            raise self._broken(node.start_mark.line, f"A playbook may hold {MAX_NODES:,} values, {MAX_DEPTH} deep")
        self.lines.setdefault(path, node.start_mark.line + 1)
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, path)
        if isinstance(node, yaml.SequenceNode):
            return self._sequence(node, path)
        text = node.value.strip()
        quoted = re.fullmatch(r"“([^“”]*)”|‘([^‘’]*)’", text)
        return None if node.tag == _NULL else ((quoted[1] or quoted[2] if quoted else text) or None)

    def _sequence(self, node: yaml.SequenceNode, path: Path) -> list[Any]:
        items: list[Any] = []
        for before, item in zip([None, *node.value], node.value, strict=False):
            if before and _splits_a_number(before, item):
                items[-1] += f",{item.value}"
            elif (value := self._value(item, (*path, len(items)))) is not None:
                items.append(value)
        return items

    def _mapping(self, node: yaml.MappingNode, path: Path) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        fields: dict[str, Any] = {}
        last: tuple[str, yaml.Node] | None = None
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._broken(key.start_mark.line, f"A name is expected here. {_QUOTE_IT}")
            if key.tag == _MERGE:
                inherited = self._value(value, path)
                for source in inherited if isinstance(inherited, list) else [inherited]:
                    merged = (source if isinstance(source, dict) else {}) | merged
                continue
            name = field_name(key.value)
            bare = node.flow_style and value.tag == _NULL and value.start_mark.index <= key.end_mark.index + 1
            if bare and last and isinstance(fields[last[0]], str) and name not in Position.model_fields:
                # In {at_most: $1,000,000} or {says: If so, they tell us.} the comma is part of the value.
                fields[last[0]] = self.text[last[1].start_mark.index : key.end_mark.index]
                continue
            if name in fields:
                raise self._broken(
                    key.start_mark.line, f'"{name}" is given twice. Keep one, or start the next rule with -'
                )
            self.lines[(*path, name)] = key.start_mark.line + 1
            fields[name] = "true" if bare else self._value(value, (*path, name))
            last = (name, value)
        return merged | fields

    def _broken(self, line: int, message: str) -> BrokenPlaybook:
        return BrokenPlaybook(Mistake(self.file, line + 1, message))


def _splits_a_number(before: yaml.Node, item: yaml.Node) -> bool:
    return (
        isinstance(before, yaml.ScalarNode)
        and isinstance(item, yaml.ScalarNode)
        and before.value[-1:].isdigit()
        and item.start_mark.index == before.end_mark.index + 1
        and re.match(r"\d{2,3}\b", item.value) is not None
    )
