"""One change to a playbook's YAML. What it inherits stays inherited."""

import re
from collections.abc import Collection
from typing import Any

from firstread.playbook.formats.yaml_text import read_yaml, write_yaml
from firstread.playbook.phrases import as_key
from firstread.playbook.schema import Playbook, Rule


def extending(name: str, starter: Playbook) -> str:
    """A team's own copy of a starter, with nothing changed yet."""
    return write_yaml({"name": starter.name, "version": starter.version, "extends": name})


def with_rule(text: str, rule: Rule) -> str:
    data = _data(text)
    entry = rule.model_dump(mode="json", exclude_defaults=True)
    if data.get("extends"):  # an empty field cancels an inherited one
        entry |= {name: None for name in Rule.model_fields if name not in entry}
    rules = [entry if _is(each, rule.id) else each for each in data["rules"]]
    return write_yaml(data | {"rules": rules if entry in rules else [*rules, entry]})


def without_rule(text: str, rule_id: str, inherited: Collection[str]) -> str:
    data = _data(text)
    data["rules"] = [each for each in data["rules"] if not _is(each, rule_id)]
    if as_key(rule_id) in map(as_key, inherited):
        removed = data.get("remove") or []
        data["remove"] = [*(re.split(r"\s*[,;\n]\s*", removed) if isinstance(removed, str) else removed), rule_id]
    return write_yaml(data)


def with_settings(text: str, **settings: object) -> str:
    data = _data(text)
    rules = data.pop("rules")
    return write_yaml({**data, **settings, "rules": rules})


def with_a_new_version(text: str, version: str, earlier: Collection[str]) -> str:
    """A version that its author has already moved on stays as it is."""
    if version not in earlier:
        return text
    return with_settings(
        text, version=str(max(int(each) if each.isdecimal() else len(earlier) for each in earlier) + 1)
    )


def _data(text: str) -> dict[str, Any]:
    data = read_yaml("playbook", text).data
    return data | {"rules": data.get("rules") or []}


def _is(entry: dict[str, Any], rule_id: str) -> bool:
    return as_key(entry["id"]) == as_key(rule_id)
