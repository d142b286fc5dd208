"""One rule's page: edit it, remove it, or try it on a clause."""

from collections.abc import Mapping
from typing import Any

from werkzeug import Response

from firstread.domain.deal import DealContext
from firstread.domain.errors import Refused, Unreadable
from firstread.domain.reviews.finding import Finding
from firstread.playbook import editing
from firstread.playbook.formats.source import BrokenPlaybook
from firstread.playbook.library import Library
from firstread.playbook.plain import in_plain_words
from firstread.playbook.schema import Rule
from firstread.web.pages import page
from firstread.web.playbooks.pages import path_of, problems_in
from firstread.web.request import Request
from firstread.web.responses import redirect
from firstread.workflow.decisions.access import Member
from firstread.workflow.playbooks import rule_form
from firstread.workflow.playbooks.drafts import Desk

LONGEST_CLAUSE = 20_000


def show(request: Request, member: Member, key: str) -> Response:
    desk = Desk(request.home, member, key)
    rule = desk.playbook.rule(request.query["id"]) if request.query.get("id") else None
    return _page(request, desk, rule, rule_form.fields_of(rule) | {"stamp": desk.stamp})


def posted(request: Request, member: Member, key: str) -> Response:
    desk, form = Desk(request.home, member, key), request.form
    before = desk.playbook.rule(form["id"]) if form.get("id") else None
    try:
        if before and form.get("action") == "remove":
            inherited = desk.in_use.inherited_by(desk.name, desk.text)
            desk.change(form.get("stamp", ""), lambda text: editing.without_rule(text, before.id, inherited))
            return redirect(request.url(path_of(desk.name)))
        rule = rule_form.rule_from(form, before, desk.playbook, member.team.context.names)
        library = desk.in_use.including(f"{desk.name}.yaml", editing.with_rule(desk.text, rule).encode())
        if form.get("action") == "save":
            desk.change(form.get("stamp", ""), lambda text: editing.with_rule(text, rule))
            number = [each.id for each in library.playbook(desk.name).rules].index(rule.id) + 1
            return redirect(f"{request.url(path_of(desk.name))}#rule-{number}")
        return _page(request, desk, rule, form, finding=_tried(desk, library, rule, form))
    except (Refused, Unreadable) as refusal:
        problems = (
            [each.message for each in refusal.mistakes] if isinstance(refusal, BrokenPlaybook) else problems_in(refusal)
        )
        return _page(request, desk, before, form, problems=problems, status=422)


def _tried(desk: Desk, library: Library, rule: Rule, form: Mapping[str, str]) -> Finding | None:
    from firstread.judging.assess import assess_rule
    from firstread.review.trials import context_for

    if len(clause := form.get("clause_text", "")) > LONGEST_CLAUSE:
        raise Refused(f"Paste up to {LONGEST_CLAUSE:,} characters. To try a whole contract, put the playbook in use.")
    if not clause:
        return None
    playbook = library.playbook(desk.name)
    deal = DealContext(playbook=desk.name, names=tuple(filter(None, [form.get("party")])), side=playbook.side)
    ctx = context_for(library, clause, deal, next(iter(playbook.applies_to or ()), "other"))
    return assess_rule(ctx, playbook.rule(rule.id))


def _page(request: Request, desk: Desk, rule: Rule | None, typed: Mapping[str, str], **shown: Any) -> Response:
    return page(
        request,
        "playbooks/rule.html",
        member=desk.member,
        desk=desk,
        base=request.url(path_of(desk.name)),
        rule=rule,
        typed=typed,
        in_plain_words=in_plain_words,
        **{"finding": None, "problems": (), **shown},
    )
