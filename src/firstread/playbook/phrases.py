"""Conditions as a phrase, for a spreadsheet's cell or a hurried line of YAML: "at most: 30 days; mutual"."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import yaml

FLAGS = ("present", "absent", "denied", "mutual")

GROUPS = ("all", "any", "none")
_NESTED = (*GROUPS, "contract")  # too deep for a phrase, so these are written as a line of YAML
_PROSE = ("says", "wording")


def as_key(text: str) -> str:
    """So that Renewal notice, renewal-notice and renewal_notice are one word."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", text).strip().strip(".*").casefold())


def rule_id(title: str, taken: Collection[str]) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", title.casefold()))[:60].strip("-") or "rule"
    keys = set(map(as_key, taken))
    return next(each for n in range(1, len(keys) + 2) if as_key(each := f"{stem}-{n}" if n > 1 else stem) not in keys)


def read_phrase(text: str, names: Sequence[str]) -> dict[str, Any]:
    if re.match(rf"\{{.*\b({'|'.join(_NESTED)}): *[\[{{]", text):
        return _read_nested(text)
    names = [name for name in names if name not in _NESTED]
    spellings = (name.replace("_", "[ _-]").replace("our", "ou?r") for name in sorted(names, key=len, reverse=True))
    opening = re.compile(rf"\s*({'|'.join(spellings)})\b\s*(:?)", re.IGNORECASE)
    fields: dict[str, str] = {}
    name = None
    for piece in re.split(r"[;\n]", text.strip().removeprefix("{").removesuffix("}") if text[:1] == "{" else text):
        found = opening.match(piece)
        if found and (found[2] or name not in _PROSE):
            name = as_key(found[1]).replace("favors", "favours")
            if name in fields:
                raise ValueError(f'"{found[1]}" is given twice in one position. Put each position on a line of its own')
            fields[name] = piece[found.end() :]
        elif name in (*_PROSE, "one_of", "none_of"):
            fields[name] += f";{piece}"
        elif piece.strip():
            known = ", ".join(name.replace("_", " ") for name in names if name != "wording")
            raise ValueError(f'"{piece.strip()[:60]}" does not start with a condition. Use one of: {known}')
    values = {name: value.strip() if name in _PROSE else value.strip(" .[]") for name, value in fields.items()}
    return {name: value or ("true" if name in FLAGS else value) for name, value in values.items()}


def _read_nested(text: str) -> dict[str, Any]:
    try:
        if not any(isinstance(token, yaml.AliasToken) for token in yaml.scan(text)):
            return dict(yaml.load(text, yaml.BaseLoader))
    except (yaml.YAMLError, RecursionError, ValueError):
        pass
    raise ValueError("Write several conditions like this: {any: [{at_most: 30 days}, {absent: true}]}")


def write_phrase(fields: Mapping[str, Any]) -> str:
    if fields.keys() & set(_NESTED):
        return yaml.safe_dump(fields, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**6).strip()

    def written(name: str, value: Any) -> str:
        if isinstance(value, dict):
            return write_phrase({f"{name}_{inner}": figure for inner, figure in value.items()})
        if isinstance(value, list | tuple):
            value = (" or " if name.startswith("at_") else ", ").join(value)
        label = name.replace("_", " ")
        return label if value is True else f"{label}: {'no' if value is False else ' '.join(value.split())}"

    return "; ".join(written(name, value) for name, value in fields.items())
