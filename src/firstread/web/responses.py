"""What a route answers with, other than a page."""

import json
from collections.abc import Mapping
from urllib.parse import quote

from werkzeug import Response

from firstread.domain.document import File
from firstread.domain.errors import NotFound, Refused
from firstread.domain.ports import Home


class HttpError(Refused):
    """A refusal that has an HTTP status of its own."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def redirect(url: str) -> Response:
    return Response(status=303, headers={"Location": url})


def as_json(body: object, status: int = 200) -> Response:
    return Response(json.dumps(body, separators=(",", ":")), status, mimetype="application/json")


def download(file: File, mimetype: str = "application/octet-stream") -> Response:
    plain = "".join(c if c.isascii() and (c.isalnum() or c in " .-_()") else "_" for c in file.name)
    disposition = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(file.name, safe='')}"
    return Response(file.data, headers={"Content-Disposition": disposition}, mimetype=mimetype)


def result_file(home: Home, outputs: Mapping[str, str], name: str) -> Response:
    """The address is made at the click, because a presigned one dies with the role's credentials."""
    key = outputs.get(name)
    if key is None:
        raise NotFound("There is no such file.")
    if url := home.results.download_url(key):
        return redirect(url)
    return download(File(name=key.rpartition("/")[2], data=home.results.get(key)))
