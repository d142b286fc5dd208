"""A request as the routes see it, and the replies that they give."""

import base64
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.utilities.data_classes.common import BaseProxyEvent

from firstread.domain.document import File
from firstread.domain.errors import NotFound, Refused
from firstread.domain.ports import Home

Reply = Response[Any]


class Denied(Refused):
    """A refusal that has an HTTP status of its own."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Request:
    home: Home
    event: BaseProxyEvent
    deadline: float

    @property
    def query(self) -> Mapping[str, str]:
        return self.event.query_string_parameters

    def header(self, name: str) -> str:
        return self.event.headers.get(name) or ""

    def cookie(self, name: str) -> str:
        """API Gateway moves cookies into a field of the event; other servers leave them in the header."""
        pairs = (each.strip().partition("=") for each in self.event.get("cookies") or self.header("cookie").split(";"))
        return next((value for key, _, value in pairs if key == name), "")

    @cached_property
    def body(self) -> bytes:
        body = self.event.body or ""
        return base64.b64decode(body) if self.event.is_base64_encoded else body.encode()

    @property
    def form(self) -> Mapping[str, str]:
        return self._posted[0]

    @property
    def files(self) -> list[File]:
        return [file for field, file in self._posted[1] if field != "precedent"]

    @property
    def precedents(self) -> list[File]:
        return [file for field, file in self._posted[1] if field == "precedent"]

    @cached_property
    def _posted(self) -> tuple[dict[str, str], list[tuple[str, File]]]:
        files = []
        if self.header("content-type").startswith("multipart/"):
            from werkzeug.formparser import FormDataParser
            from werkzeug.http import parse_options_header

            kind, options = parse_options_header(self.header("content-type"))
            _, fields, parts = FormDataParser(stream_factory=lambda *_, **__: BytesIO()).parse(
                BytesIO(self.body), kind, len(self.body), options
            )
            pairs = list(fields.items())
            files = [(key, File(name=p.filename, data=p.read())) for key, p in parts.items(multi=True) if p.filename]
        else:
            pairs = parse_qsl(self.body.decode(errors="replace"), keep_blank_values=True)
        return {name: value.replace("\r\n", "\n").strip() for name, value in pairs}, files

    @cached_property
    def root(self) -> str:
        """What every path begins with: a stage or a gateway may put the pages below the host's root."""
        return urlsplit(self.home.base_url()).path

    def url(self, path: str, **query: object) -> str:
        given = {name: value for name, value in query.items() if value not in (None, "")}
        return self.root + path + (f"?{urlencode(given)}" if given else "")

    @property
    def here(self) -> str:
        """This page's path below the root, with its query."""
        return self.event.path + (f"?{urlencode(self.query)}" if self.query else "")

    @property
    def is_cross_site(self) -> bool:
        """Under `no-referrer` a browser posts our own forms with `Origin: null`, so its other word counts too."""
        origin, site = self.header("origin"), self.header("sec-fetch-site")
        if site and site not in ("same-origin", "none"):
            return True
        if origin == "null":
            return not site
        return bool(origin) and origin.partition("://")[2] not in (
            self.header("host"),
            urlsplit(self.home.base_url()).netloc,
        )


def whole_number(text: str | None, default: int = 0) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 12 else default


def redirect(url: str) -> Reply:
    return Response(303, "text/plain", "", headers={"Location": url})


def as_json(body: object, status: int = 200) -> Reply:
    return Response(status, "application/json", body)


def download(file: File, content_type: str = "application/octet-stream") -> Reply:
    plain = "".join(c if c.isascii() and (c.isalnum() or c in " .-_()") else "_" for c in file.name)
    disposition = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(file.name, safe='')}"
    return Response(200, content_type, file.data, headers={"Content-Disposition": disposition})


def result_file(home: Home, outputs: Mapping[str, str], name: str) -> Reply:
    """The address is made at the click, because a presigned one dies with the role's credentials."""
    key = outputs.get(name)
    if key is None:
        raise NotFound("There is no such file.")
    if url := home.results.download_url(key):
        return redirect(url)
    return download(File(name=key.rpartition("/")[2], data=home.results.get(key)))
