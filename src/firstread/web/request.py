"""A request as the routes see it."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from urllib.parse import quote, urlencode, urlsplit

import werkzeug

from firstread.domain.document import File
from firstread.domain.ports import Home


class HttpRequest(werkzeug.Request):
    max_form_memory_size = max_form_parts = sys.maxsize  # the server limits the whole body

    def _get_file_stream(self, *_: object, **__: object) -> BytesIO:
        return BytesIO()  # so that no contract is spooled to a temporary file


@dataclass(frozen=True)
class Request:
    home: Home
    http: HttpRequest
    deadline: float

    @cached_property
    def query(self) -> Mapping[str, str]:
        return self.http.args.to_dict()

    @cached_property
    def form(self) -> Mapping[str, str]:
        return {name: value.replace("\r\n", "\n").strip() for name, value in self.http.form.items(multi=True)}

    @property
    def files(self) -> list[File]:
        return [file for field, file in self._uploaded if field != "precedent"]

    @property
    def precedents(self) -> list[File]:
        return [file for field, file in self._uploaded if field == "precedent"]

    @cached_property
    def _uploaded(self) -> list[tuple[str, File]]:
        parts = self.http.files.items(multi=True)
        return [(field, File(name=part.filename, data=part.read())) for field, part in parts if part.filename]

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
        return quote(self.http.path) + (f"?{urlencode(self.query)}" if self.query else "")

    @property
    def is_cross_site(self) -> bool:
        """Under `no-referrer` a browser posts our own forms with `Origin: null`, and only Sec-Fetch-Site tells."""
        origin, site = self.http.origin, self.http.headers.get("sec-fetch-site")
        if site and site not in ("same-origin", "none"):
            return True
        if origin == "null":
            return not site
        ours = (self.http.headers.get("host"), urlsplit(self.home.base_url()).netloc)
        return origin is not None and origin.partition("://")[2] not in ours


def whole_number(text: str | None, default: int = 0) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 12 else default
