"""Contracts sent in through a page or by a program, with their deal context."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import PureWindowsPath
from urllib.parse import urlsplit

from firstread.documents.limits import MAX_BYTES
from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.domain.errors import Refused
from firstread.domain.review import Review
from firstread.web.exchange import Denied, Reply, Request, as_json, redirect, whole_number
from firstread.web.pages import page
from firstread.workflow import libraries
from firstread.workflow.decisions.access import Member
from firstread.workflow.intake import arrivals as intake
from firstread.workflow.intake import metadata, precedents, submit

MAX_FILES = 200
MEGABYTES = MAX_BYTES // 2**20


def form(request: Request, member: Member, problem: str | None = None) -> Reply:
    direct = intake.upload_form(request.home, member.team.name, "contract", DealContext())
    return page(
        request,
        "upload.html",
        status=422 if problem else 200,
        uploads_to="{0.scheme}://{0.netloc}".format(urlsplit(direct.url)) if direct else "",
        member=member,
        is_direct=bool(direct),
        takes_precedents=request.home.engine != "local",
        playbooks=libraries.current(request.home, member.team.name).names,
        typed=request.form,
        problem=problem,
        megabytes=MEGABYTES,
    )


def upload(request: Request, member: Member) -> Reply:
    began = request.home.now()
    try:
        taken = take(request, member, request.files, request.form)
    except Refused as refusal:
        return form(request, member, str(refusal))
    if len(taken) == 1:
        return redirect(request.url(f"/reviews/{taken[0].id}"))
    fates = Counter(
        "unreadable" if each.status == "failed" else "known" if each.created < began else "uploaded"
        for each in {review.id: review for review in taken}.values()
    )
    return redirect(request.url("/inbox", view="all", **fates))


def check(request: Request, member: Member) -> Reply:
    """Asked before the files are sent, since a browser can't be given them back after a refusal."""
    metadata.context_from(request.form)
    return as_json({})


def presigned(request: Request, member: Member) -> Reply:
    """Where the browser or the program posts a file itself."""
    written = {**request.query, **request.form}
    name = base_name(written.get("name", ""))
    if whole_number(written.get("size")) > MAX_BYTES:
        raise Denied(413, f"{name} is larger than {MEGABYTES} MB.")
    context = metadata.context_from(written)
    if context.executed or context.follows:
        raise Refused("A file that goes straight to the bucket can't be marked as executed or as following another.")
    direct = intake.upload_form(request.home, member.team.name, name, context, as_deal=_is_deal(written))
    if direct is None:
        raise Denied(409, "On one machine there is no bucket: post the file to /api/reviews.")
    return as_json({"url": direct.url, "fields": dict(direct.fields)})


def take(request: Request, member: Member, files: Sequence[File], written: Mapping[str, str]) -> list[Review]:
    if not 0 < len(files) <= MAX_FILES:
        raise Refused(f"Choose between 1 and {MAX_FILES} files. A larger pile is a backlog.")
    named = [file.but(name=base_name(file.name)) for file in files]
    attached = precedents.checked([f.but(name=base_name(f.name)) for f in request.precedents], request.home.engine)
    order = submit.Order(context=metadata.context_from(written), precedents=attached)
    taken = intake.take_in(request.home, member.team.name, named, order, as_deal=_is_deal(written))
    if not taken:
        raise Refused("There is no contract in what was sent.")
    for review in taken:
        submit.enqueue(request.home, review)
    return taken


def base_name(name: str) -> str:
    """Some clients send a whole path, with either kind of slash."""
    base = PureWindowsPath(f"./{name}").name
    if not base.strip(". ") or len(base) > 255:
        raise Refused("Give the file a name of up to 255 characters, such as msa.docx.")
    return base


def _is_deal(written: Mapping[str, str]) -> bool:
    return written.get("deal", "").lower() in ("true", "yes")
