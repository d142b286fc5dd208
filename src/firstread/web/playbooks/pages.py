"""The playbook pages: the list, and one playbook with its draft and its history."""

import time
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from werkzeug import Response

from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.domain.errors import NotFound, Refused, Unreadable
from firstread.domain.reviews.review import Review
from firstread.playbook import editing
from firstread.playbook.formats.source import BrokenPlaybook
from firstread.playbook.plain import in_plain_words
from firstread.playbook.schema import Rule
from firstread.web.pages import page
from firstread.web.request import Request
from firstread.web.responses import download, redirect
from firstread.web.team.uploads import base_name
from firstread.workflow import libraries
from firstread.workflow.decisions.access import Member
from firstread.workflow.intake import metadata
from firstread.workflow.playbooks import drafts, proposing
from firstread.workflow.playbooks.drafts import Desk
from firstread.workflow.playbooks.suggestions import suggestions
from firstread.workflow.playbooks.trials import Flip, flips

MOST_TRIED, SECONDS_SPARE = 25, 8


def index(request: Request, member: Member, problems: tuple[str, ...] = ()) -> Response:
    drafts.check_right(request.home, member)
    home, team = request.home, member.team.name
    library, begun = libraries.current(home, team), list(drafts.records(home, team).all())
    latest = {each.name: each for each in reversed(libraries.history(home, team))}
    return page(
        request,
        "playbooks/index.html",
        status=422 if problems else 200,
        member=member,
        sources={each.name: each for each in library.sources},
        own=list(dict.fromkeys([*(each.name for each in begun), *(each.name for each in library.own), *latest])),
        drafts={each.name: each for each in begun},
        latest=latest,
        suggestions=suggestions(home, team),
        problems=problems,
        path_of=path_of,
    )


def upload(request: Request, member: Member) -> Response:
    drafts.check_right(request.home, member)
    try:
        if len(request.files) != 1:
            raise Refused("Choose one file.")
        file = request.files[0].but(name=base_name(request.files[0].name))
        side = metadata.context_from({"side": request.form.get("side", "")}).side or member.team.context.side
        proposed = proposing.imported(
            request.home, member.team, file, DealContext(names=member.team.context.names, side=side)
        )
        desk = Desk(request.home, member, proposing.name_for(file.name))
        desk.begin(proposed.text, proposed.notes)
    except (Refused, Unreadable) as refusal:
        return index(request, member, problems_in(refusal))
    return redirect(request.url(path_of(desk.name)))


def show(request: Request, member: Member, key: str, **shown: Any) -> Response:
    desk = Desk(request.home, member, key)
    history = libraries.history(request.home, member.team.name, desk.name)
    if not (desk.draft or desk.source or history):
        raise NotFound(f"There is no playbook named “{desk.name}”.")
    playbook = desk.playbook if desk.draft or desk.source else None
    before = {rule.id: rule for rule in desk.in_use.playbook(desk.name).rules} if desk.source else {}
    rules = playbook.rules if playbook else ()
    return page(
        request,
        "playbooks/playbook.html",
        member=member,
        desk=desk,
        base=request.url(path_of(desk.name)),
        stamp=desk.stamp if playbook else "",
        playbook=playbook,
        before=before if desk.draft else None,
        removed=[rule for rule in before.values() if all(rule.id != each.id for each in rules)],
        history=history,
        roles=proposing.roles_to_fill(request.home, member.team, playbook) if playbook else [],
        in_plain_words=in_plain_words,
        **{"tried": None, "problems": (), **shown},
    )


def act(request: Request, member: Member, key: str) -> Response:
    desk, form = Desk(request.home, member, key), request.form
    stamp = form.get("stamp", "")
    try:
        match form.get("action"):
            case "past":
                return show(request, member, key, tried=list(_tried(request, desk)))
            case "use":
                desk.put_in_use(stamp)
            case "discard":
                desk.discard(stamp)
                return redirect(request.url(path_of(desk.name) if desk.source else "/playbooks"))
            case "back":
                desk.put_back(stamp, form.get("library", ""))
            case "withdraw":
                desk.withdraw(stamp)
            case "settings":
                types = [name.removeprefix("type-") for name in form if name.startswith("type-")]
                desk.change(stamp, lambda text: editing.with_settings(text, applies_to=types))
            case "suggestion":
                rule = _suggested(request, desk, form.get("rule", ""), form.get("change", ""))
                desk.change(desk.stamp, lambda text: editing.with_rule(text, rule))
            case _:
                raise Refused("That is not something that this page does.")
    except Refused as refusal:
        return show(request, member, key, problems=problems_in(refusal), status=422)
    return redirect(request.url(path_of(desk.name)))


def as_file(request: Request, member: Member, key: str) -> Response:
    desk = Desk(request.home, member, key)
    return download(File(name=f"{desk.name}.yaml", data=desk.text.encode()))


def path_of(name: str) -> str:
    return f"/playbooks/{quote(name, safe='')}"


def problems_in(refusal: Exception) -> tuple[str, ...]:
    return (
        tuple(map(str, refusal.mistakes)) if isinstance(refusal, BrokenPlaybook) else tuple(str(refusal).splitlines())
    )


def _tried(request: Request, desk: Desk) -> Iterator[tuple[Review, list[Flip]]]:
    """As many as there is time for."""
    for count, (review, found) in enumerate(flips(desk.member.viewer(request.home), desk.library), 1):
        # A rule that comes or goes, and passes either way, changes nothing for the reviewer.
        yield review, [each for each in found if all(each) or any(one and one.is_raised for one in each)]
        if count == MOST_TRIED or time.time() > request.deadline - SECONDS_SPARE:
            return


def _suggested(request: Request, desk: Desk, rule_id: str, change: str) -> Rule:
    for each in suggestions(request.home, desk.member.team.name):
        if (each.playbook, each.rule.id, each.change) == (desk.name, rule_id, change):
            drafted, in_use = ({r.id: r for r in own.playbook(desk.name).rules} for own in (desk.library, desk.in_use))
            if drafted.get(rule_id) not in (in_use.get(rule_id), each.rule):
                raise Refused("The draft already changes that rule. Edit it there, or discard the draft first.")
            return each.rule
    raise Refused("That change is no longer suggested.")
