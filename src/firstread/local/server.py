"""The pages on this machine alone: 127.0.0.1, and no other name for it."""

import logging
import os
import socket
from wsgiref.types import WSGIApplication

from waitress.server import BaseWSGIServer, MultiSocketServer, create_server
from werkzeug import Request, Response

from firstread.documents.limits import MAX_BYTES, MEGABYTE
from firstread.domain.errors import Refused
from firstread.domain.ports import Home
from firstread.web.app import build

HOST = "127.0.0.1"
MAX_UPLOAD, MAX_FORM = 2 * MAX_BYTES, 6 * MEGABYTE
UPLOADS = ("/upload", "/requests", "/tables", "/references", "/api/reviews")


def listen(port: int) -> socket.socket:
    """Port 0 takes any that is free."""
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise Refused(f"Port {port} can't be used ({cause}). Is Firstread being served already?") from None


def server(home: Home, listener: socket.socket) -> BaseWSGIServer | MultiSocketServer:
    """Its `run` serves until Ctrl-C."""
    logging.getLogger("waitress").setLevel(logging.CRITICAL)  # it would log paths, which may hold a link
    return create_server(
        _guarded(build(home), listener.getsockname()[1]),
        sockets=[listener],
        threads=8,
        ident=None,
        inbuf_overflow=MAX_UPLOAD,  # beyond these, a contract would be spooled to a temporary file
        outbuf_overflow=MAX_UPLOAD,
    )


def _guarded(pages: WSGIApplication, port: int) -> WSGIApplication:
    """Behind the checks that API Gateway would make."""
    hosts = {f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")}

    @Request.application
    def application(request: Request) -> WSGIApplication:
        # Another site can point its own name at 127.0.0.1, and would then count as the same origin.
        if request.headers.get("host", "").lower() not in hosts:
            return Response(f"Open these pages at {HOST}.", 421)
        limit = MAX_UPLOAD if request.path in UPLOADS else MAX_FORM
        if (request.content_length or 0) > limit:
            return Response(f"A request may hold {limit // MEGABYTE} MB at most.", 413)
        return pages

    return application
