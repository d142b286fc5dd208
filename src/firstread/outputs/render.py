"""An outline as a self-contained HTML page or a Word file. The same outline always gives the same bytes."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from firstread.outputs.outline import Outline
from firstread.outputs.words import printable


def as_html(outline: Outline) -> bytes:
    return filled("page.html", outline=outline).encode()


def as_word(outline: Outline) -> bytes:
    from firstread.outputs.word.write import written

    return written(outline)


def filled(template: str, **values: object) -> str:
    return printable(_templates().get_template(template).render(**values))


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader("firstread.outputs"),
        autoescape=select_autoescape(disabled_extensions=["txt"], default=True),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
