"""Contracts sent in through a page or by a program, with their deal context."""

import re
import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import PureWindowsPath
from urllib.parse import urlsplit

from werkzeug import Response

from firstread.documents.limits import MAX_BYTES, MEGABYTE
from firstread.domain.document import File
from firstread.domain.errors import Refused
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review
from firstread.web.pages import page
from firstread.web.request import Request, whole_number
from firstread.web.responses import HttpError, as_json, redirect
from firstread.workflow import libraries
from firstread.workflow.backlog import backlog, backlog_files, context_sheet
from firstread.workflow.decisions import restrictions
from firstread.workflow.decisions.access import Member
from firstread.workflow.intake import arrivals, metadata, precedents, submit, tickets
from firstread.workflow.intake.submit import Order
from firstread.workflow.viewers import Viewer

MAX_FILES = 200
MEGABYTES = MAX_BYTES // MEGABYTE


def form(request: Request, member: Member, problem: str | None = None) -> Response:
    bucket = bucket_origin(request.home, member.team.name)
    return page(
        request,
        "upload.html",
        status=422 if problem else 200,
        uploads_to=bucket,
        member=member,
        is_direct=bool(bucket),
        has_a_model=request.home.engine != "local",
        playbooks=libraries.current(request.home, member.team.name).names,
        typed=request.form or request.query,
        problem=problem,
        megabytes=MEGABYTES,
        pile=secrets.token_hex(16),
    )


def upload(request: Request, member: Member) -> Response:
    began = request.home.now()
    try:
        order = order_from(request, member, request.form)
        if _is_ticked(request.form, "backlog"):
            return _start_backlog(request, member.team.name, order)
        taken = take(request, member.team.name, request.files, order, request.form)
    except Refused as refusal:
        return form(request, member, str(refusal))
    if len(taken) == 1:
        return redirect(request.url(f"/reviews/{taken[0].id}"))
    fates = Counter(
        "unreadable" if each.status == "failed" else "known" if each.created < began else "uploaded"
        for each in {review.id: review for review in taken}.values()
    )
    return redirect(request.url("/inbox", view="all", **fates))


def check(request: Request, member: Member) -> Response:
    """Asked before the files are sent, since a browser can't be given them back after a refusal."""
    order_from(request, member, request.form)
    return as_json({})


def presigned(request: Request, member: Member) -> Response:
    written = {**request.query, **request.form}
    order, team = order_from(request, member, written), member.team.name
    prefix = _backlog_prefix(team, written) if _is_ticked(written, "backlog") else ""
    return bucket_form(request, team, order, written, prefix)


def bucket_form(request: Request, team: str, order: Order, written: Mapping[str, str], prefix: str = "") -> Response:
    """A presigned form, with which the browser or the program posts a file straight to the bucket."""
    home, name = request.home, base_name(written.get("name", ""))
    if whole_number(written.get("size")) > MAX_BYTES:
        raise HttpError(413, f"{name} is larger than {MEGABYTES} MB.")
    if not bucket_origin(home, team):
        raise HttpError(409, "On one machine there is no bucket: post the file to /api/reviews.")
    key = prefix + name if prefix else tickets.issue(home, team, name, order, as_deal=_is_ticked(written, "deal"))
    target = home.inbox.upload_form(key, MAX_BYTES)
    assert target
    return as_json({"url": target.url, "fields": dict(target.fields)})


def order_from(request: Request, member: Member, written: Mapping[str, str]) -> Order:
    viewer, context = member.viewer(request.home), metadata.context_from(written)
    if context.follows:
        viewer.get(context.follows)
    if _is_ticked(written, "backlog") and (_is_ticked(written, "deal") or request.precedents):
        raise Refused("A backlog's files are reviewed one by one, so they can't be one deal or have precedents.")
    attached = precedents.checked([f.but(name=base_name(f.name)) for f in request.precedents], request.home.engine)
    people = restrictions.named_by(viewer, people_in(written, viewer))
    return Order(context, precedents=attached, sent_by=viewer.limited_to, restricted_to=people)


def people_in(written: Mapping[str, str], viewer: Viewer) -> list[str]:
    """A page ticks `restricted` and each `see.ADDRESS`; a program lists the addresses in `restrict`."""
    ticked = [name.removeprefix("see.") for name in written if name.startswith("see.")]
    own = [viewer.email] if viewer.email and _is_ticked(written, "restricted") else []
    return [
        *own,
        *(ticked if written.get("restricted") != "false" else ()),
        *re.split("[,;]", written.get("restrict", "")),
    ]


def take(request: Request, team: str, files: Sequence[File], order: Order, written: Mapping[str, str]) -> list[Review]:
    if not 0 < len(files) <= MAX_FILES:
        raise Refused(f"Choose between 1 and {MAX_FILES} files. A larger pile is a backlog.")
    named = [file.but(name=base_name(file.name)) for file in files]
    taken = arrivals.take_in(request.home, team, named, order, as_deal=_is_ticked(written, "deal"))
    if not taken:
        raise Refused("There is no contract in what was sent.")
    for review in taken:
        submit.enqueue(request.home, review)
    return taken


def bucket_origin(home: Home, team: str) -> str:
    """Empty where the page takes the file itself."""
    target = home.inbox.upload_form(f"{team}/contract", MAX_BYTES)
    return "{0.scheme}://{0.netloc}".format(urlsplit(target.url)) if target else ""


def base_name(name: str) -> str:
    """Some clients send a whole path, with either kind of slash."""
    base = PureWindowsPath(f"./{name}").name
    if not base.strip(". ") or len(base) > 255:
        raise Refused("Give the file a name of up to 255 characters, such as msa.docx.")
    return base


def _start_backlog(request: Request, team: str, order: Order) -> Response:
    """With a bucket, the browser has put the contracts there already, and sends only the context sheet."""
    home, prefix = request.home, _backlog_prefix(team, request.form)
    named = [file.but(name=base_name(file.name)) for file in request.files]
    sheets = [file for file in named if file.name.lower() == backlog_files.SHEET]
    sheet = context_sheet.read_sheet(sheets[0].name, sheets[0].data) if sheets else None
    files = [file for file in named if file.name.lower() != backlog_files.SHEET]
    names = [file.name for file in files] or [name for name in request.form.get("uploaded", "").split("/") if name]
    if not names:
        raise Refused("Choose the backlog's files, or one .zip of them.")
    if files and bucket_origin(home, team):
        raise Refused("Turn JavaScript on to start a backlog: its files go straight to the bucket.")
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        raise Refused(f"Two files are named {twice[0]}. Rename one, or send their folders as one .zip.")
    if sheet and (strays := sheet.unmatched(names)):
        raise Refused(f"The context sheet names {strays[0]}, which is not among the files.")
    for file in files:
        home.inbox.put(prefix + file.name, file.data)
    name = request.form.get("backlog_name", "")[:100] or f"Uploaded on {home.now():%Y-%m-%d}"
    backlog.start(home, team, prefix, name, replace(order, sent_by=None), sheet)
    return redirect(request.url("/backlogs"))


def _backlog_prefix(team: str, written: Mapping[str, str]) -> str:
    if not re.fullmatch("[0-9a-f]{32}", written.get("pile", "")):
        raise Refused("Reload the page, and choose the files again.")
    return f"{team}/{tickets.BACKLOGS}{written['pile']}/"


def _is_ticked(written: Mapping[str, str], name: str) -> bool:
    return written.get(name, "").lower() in ("true", "yes")
