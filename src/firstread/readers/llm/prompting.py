"""The files in prompts/. Each has a system block, which no contract changes, a user block, and perhaps a prefix."""

import hashlib
import html
import json
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from firstread.domain.chat import Tool

_FOLDER = Path(__file__).with_name("prompts")


@cache
def version() -> str:
    """A hash of the files, so it can't be left unchanged by mistake."""
    digest = hashlib.sha256()
    for path in sorted(_FOLDER.iterdir()):
        digest.update(path.read_text(encoding="utf-8").encode())
    return digest.hexdigest()[:12]


@cache
def tools() -> tuple[Tool, ...]:
    return tuple(map(Tool.model_validate, json.loads((_FOLDER / "tools.json").read_bytes())))


def render(name: str, block: str, **variables: object) -> str:
    template = _environment().get_template(f"{name}.md")
    if block not in template.blocks:
        return ""
    return "".join(template.blocks[block](template.new_context(variables))).strip()


def escaped(value: object) -> Markup:
    """No text can close the tag that it is in. Quote marks stay as they are: entities would cost tokens."""
    return value if isinstance(value, Markup) else Markup(html.escape(str(value), quote=False))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_FOLDER),
        undefined=StrictUndefined,
        autoescape=True,
        finalize=escaped,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals["shared"] = environment.get_template("shared.md").module
    return environment
