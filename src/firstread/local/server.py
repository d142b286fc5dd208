"""The pages on this machine alone: 127.0.0.1, and no other name for it."""

import asyncio
import os
import socket
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

import uvicorn
from aws_lambda_powertools.event_handler import HttpResolverLocal

from firstread.documents.limits import MAX_BYTES
from firstread.domain.errors import Refused
from firstread.domain.ports import Home
from firstread.web.app import build
from firstread.web.routes import Handler

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

HOST = "127.0.0.1"
MAX_UPLOAD, MAX_FORM = 2 * MAX_BYTES, 6 * 2**20
UPLOADS = ("/upload", "/tables", "/references", "/api/reviews")


def listen(port: int) -> socket.socket:
    """Port 0 takes any that is free."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise Refused(f"Port {port} can't be used ({cause}). Is Firstread being served already?") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each reply's body waits 40 ms behind its head
    return listener


def server(home: Home, listener: socket.socket) -> uvicorn.Server:
    """It keeps no access log, because a path may hold a link."""
    pages = Pages(home, listener.getsockname()[1])
    config = uvicorn.Config(
        pages, access_log=False, log_level="error", lifespan="off", ws="none", server_header=False, proxy_headers=False
    )
    return uvicorn.Server(config)


class Pages:
    """The routes over ASGI, behind the checks that API Gateway would make."""

    def __init__(self, home: Home, port: int) -> None:
        self._resolver = build(home, HttpResolverLocal(), _in_thread)
        self._hosts = {f"{name}:{port}".removesuffix(":80").encode() for name in (HOST, "localhost")}

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        # Another site can point its own name at 127.0.0.1, and would then count as the same origin.
        if dict(scope["headers"]).get(b"host", b"").lower() not in self._hosts:
            return await _refuse(send, 421, f"Open these pages at {HOST}.")
        limit, body, more = MAX_UPLOAD if scope["path"] in UPLOADS else MAX_FORM, bytearray(), True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":  # half a form must not be taken for the whole
                return None
            body += message.get("body", b"")
            more = message.get("more_body", False)
            if len(body) > limit:
                return await _refuse(send, 413, f"A request may hold {limit // 2**20} MB at most.")

        async def whole() -> Message:
            return {"body": bytes(body)}

        # The resolver takes headers for UTF-8, and another local site's cookie need not be.
        scope["headers"] = [(name, value.decode(errors="replace").encode()) for name, value in scope["headers"]]
        return await self._resolver.asgi_handler(scope, whole, send)


def _in_thread(handler: Handler) -> Callable[..., object]:
    """The resolver would call it on the event loop, where one approval would hold up every other page."""

    async def threaded(**parts: str) -> object:
        return await asyncio.to_thread(handler, **parts)

    return threaded


async def _refuse(send: Send, status: int, reason: str) -> None:
    await send({"type": "http.response.start", "status": status, "headers": [(b"content-type", b"text/plain")]})
    await send({"type": "http.response.body", "body": reason.encode()})
