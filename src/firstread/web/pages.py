"""Templates rendered as pages."""

import base64
from functools import cache
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from werkzeug import Response

from firstread.domain.reviews.edit import diff
from firstread.outputs import words
from firstread.outputs.memo.passages import comment_on
from firstread.web import labels
from firstread.web.request import Request
from firstread.workflow.playbooks.drafts import may_edit


def page(request: Request, template: str, *, status: int = 200, uploads_to: str = "", **values: object) -> Response:
    """Style and script are in the page, allowed by hash: on Lambda each further request may be another cold start."""
    style, script = (
        _asset("base.css", "review.css", "tables.css", "playbooks.css"),
        _asset("page.js", "decision.js", "contract.js", "team.js", "tables.js"),
    )
    values = {"member": None, **values}
    html = (
        _environment()
        .get_template(template)
        .render(request=request, url=request.url, now=request.home.now(), style=style, script=script, **values)
    )
    policy = (
        f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; img-src data:; "
        f"connect-src 'self' {uploads_to}; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    )
    return Response(html, status, {"Content-Security-Policy": policy}, mimetype="text/html")


def fragment(template: str, **values: object) -> Markup:
    return Markup(_environment().get_template(template).render(**values).strip())


def message(request: Request, heading: str, text: str, status: int = 200) -> Response:
    onward = [("Go to the inbox", request.url("/inbox")), ("Get a sign-in link", request.url("/signin"))]
    return page(request, "message.html", status=status, heading=heading, text=text, onward=onward)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("firstread.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(
        words=words, labels=labels, diff=diff, comment_on=comment_on, may_edit_playbooks=may_edit
    )
    environment.filters.update(counted=words.count, duration=labels.duration, day=words.day, moment=words.moment)
    return environment


@cache
def _asset(*names: str) -> Markup:
    return Markup("".join((files("firstread.web") / "static" / name).read_text("utf-8") for name in names))


@cache
def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(sha256(source.encode()).digest()).decode()}'"
