"""`serve`: the pages, the inbox folder, the workers and the sweeper, on this machine."""

import os
import signal
import threading
import time
from contextlib import suppress
from typing import Annotated

import typer

from firstread.cli.session import Session
from firstread.domain.errors import FirstreadError, Refused
from firstread.domain.ports import Home
from firstread.local import home as local
from firstread.local import server
from firstread.local.faults import reason_for
from firstread.local.watcher import Watcher
from firstread.local.workers import Workers
from firstread.workflow.decisions import access
from firstread.workflow.sweep import sweep

WATCH_SECONDS, REST_SECONDS = 1.0, 0.1


def serve(
    ctx: typer.Context,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Default: the last used, or 8765.")] = None,
) -> None:
    session = Session(ctx)
    session.require_administrator()
    if session.stack:
        raise Refused("A deployed stack serves its own pages; `serve` is for one machine.")
    if session.json:
        os.dup2(2, 1)  # notices are not JSON, and worker processes print them too
    home, team = local.open_home(session.folder, session.say), session.team
    assert home.owner
    stop = threading.Event()
    fetching = _mail_thread(session, home, stop)
    with server.listen(local.port(home.table) if port is None else port) as listener:
        local.remember_port(home.table, listener.getsockname()[1])
        inbox = session.folder.expanduser() / "inbox" / team.name
        inbox.mkdir(exist_ok=True)
        session.say(f"Serving on {home.base_url()}. Drop contracts into {inbox}. Ctrl-C stops.")
        session.say(f"The team's inbox: {access.sign_in_link(home, access.Member(team, home.owner))}")
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        if fetching:
            fetching.start()
        working = threading.Thread(target=_work, args=(session, home, stop))
        working.start()
        try:
            with suppress(KeyboardInterrupt):
                server.server(home, listener).run()
        finally:
            stop.set()
            working.join()


def _work(session: Session, home: Home, stop: threading.Event) -> None:
    watcher, next_look = Watcher(home), 0.0
    with Workers(session.folder, home, notify=True) as workers:
        while not stop.is_set():
            try:
                if (began := time.monotonic()) > next_look:
                    next_look = began + WATCH_SECONDS
                    watcher.look()
                    next_look += 10 * (time.monotonic() - began)  # listing a large inbox must not starve the workers
                    sweep(home)
                if workers.turn(REST_SECONDS) is None:
                    stop.wait(REST_SECONDS)
            except Exception as fault:  # the pages and the other reviews go on
                session.say(reason_for(fault))
                stop.wait(REST_SECONDS)


def _mail_thread(session: Session, home: Home, stop: threading.Event) -> threading.Thread | None:
    """Its own, so that a slow mail server holds up no review. It may be cut off at any point."""
    if not os.environ.get("FIRSTREAD_MAIL_IMAP_HOST"):
        return None
    from firstread.local.mail import imap
    from firstread.local.mail.settings import MailSettings

    settings, team = MailSettings.from_environment(), session.team
    if not team.has_senders:
        raise Refused("Say whose mail to take first: firstread team set --requester @example.com")

    def fetch() -> None:
        said = None
        while not stop.is_set():
            try:
                imap.poll(home, team.name, settings)
                standing = f"Taking mail for {settings.address} from {settings.folder} on {settings.imap_host}."
            except Exception as fault:
                standing = str(fault) if isinstance(fault, FirstreadError) else reason_for(fault)
            if standing != said:
                session.say(said := standing)
            stop.wait(settings.poll_seconds)

    return threading.Thread(target=fetch, daemon=True)
