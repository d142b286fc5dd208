"""The decision form: the options that a finding offers, and a posted form read as the reviewer's `Answer`."""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, get_args

from firstread.domain.clause import ContractType
from firstread.domain.deal import DealContext
from firstread.domain.document import Document, Span
from firstread.domain.reviews.concern import Concern, Response
from firstread.domain.reviews.finding import RISKS, Choice, Finding
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Addition, Answer
from firstread.web.request import whole_number
from firstread.web.responses import HttpError
from firstread.web.review.contract import passage_at
from firstread.workflow.decisions.saved_work import CONCERN, KEEP, Work

MAX_FIELD = 10_000  # characters
MAX_ANSWER = 100_000  # bytes: it is stored in one item, with the earlier rounds' answers
MAX_ADDITIONS = 30
RESPONSES: dict[str, Response | None] = {"taken_up": "taken_up", "dismissed": "dismissed", "clear": None}


class Option(NamedTuple):
    label: str
    choice: Choice

    @property
    def value(self) -> str:
        return value_of(self.choice)


def value_of(choice: Choice | None) -> str:
    if choice is None:
        return ""
    detail = {"fallback": choice.fallback, "settle": choice.verdict}.get(choice.action)
    return choice.action if detail is None else f"{choice.action}.{detail}"


def options(finding: Finding) -> list[Option]:
    def option(label: str, **fields: object) -> Option:
        return Option(label, Choice.model_validate({"rule": finding.rule, **fields}))

    offered = []
    if finding.verdict == "unsure":
        offered += [
            option("It is fine", action="settle", verdict="meets"),
            option("It breaks the rule", action="settle", verdict="violates"),
            option("It is missing", action="settle", verdict="missing"),
            option("Does not apply", action="settle", verdict="not_applicable"),
        ]
    if finding.proposed_edits:
        offered += [option("Accept edit", action="accept"), option("Reject edit", action="reject")]
    elif finding.verdict != "unsure":
        offered.append(option("Agree", action="accept"))
        if finding.is_raised:
            offered.append(option("Let it stand", action="reject"))
        else:
            offered.append(option("It breaks the rule", action="settle", verdict="violates"))
    offered.append(option("Change wording", action="reword"))
    if (passage := finding.own_passage) and passage.old and passage.kind != "delete":
        offered.append(option("Delete the passage", action="delete"))
    offered += [
        option(f"Fall back: {fallback.position}", action="fallback", fallback=index)
        for index, fallback in enumerate(finding.fallbacks)
    ]
    if finding.is_added:
        offered.append(option("Remove this finding", action="remove"))
    offered.append(option("Clear my choice", action="clear"))
    if finding.choice and value_of(finding.choice) not in {each.value for each in offered}:
        offered.insert(0, Option("Keep my decision", finding.choice))
    return offered


def with_concerns(report: Report) -> list[Finding]:
    """Its findings, and then the finding that each concern would be if it were taken up."""
    known = {finding.rule for finding in report.findings}
    return [*report.findings, *(each.as_finding() for each in report.concerns if each.id not in known)]


def starting_wording(finding: Finding) -> str:
    """What the wording box holds before the reviewer types."""
    passage = finding.own_passage
    return (passage.new or passage.old) if passage else ""


def read_work(form: Mapping[str, str], report: Report, document: Callable[[], Document | None]) -> Work:
    if any(len(value) > MAX_FIELD for name, value in form.items() if not _is_prefilled(name, form)):
        raise HttpError(413, f"A note or a wording may be {MAX_FIELD:,} characters at most.")
    responses = {each.id: _response(form, each) for each in report.concerns}
    findings = (each for each in with_concerns(report) if responses.get(each.rule, "taken_up") == "taken_up")
    answer = Answer(
        notes=form.get("notes", ""),
        choices=tuple(new for each in findings if (new := _choice(form, each)) and new != each.choice),
        concerns={each.id: responses[each.id] for each in report.concerns if responses[each.id] != each.response},
        context=_context(form, report),
        keep={
            name.removeprefix(KEEP): v == "yes"
            for name, v in form.items()
            if name.startswith(KEEP) and v in ("yes", "no")
        },
    )
    work = Work.of(answer, dict(_additions(form, document)))
    if len(work.answer.model_dump_json().encode()) > MAX_ANSWER:
        raise HttpError(413, f"The notes and wordings of one round may be {MAX_ANSWER:,} characters in all.")
    return work


def seen(form: Mapping[str, str]) -> dict[str, str]:
    """The digests of the work that this tab was given, or last saved."""
    try:
        return dict(json.loads(form.get("seen") or "{}"))
    except (TypeError, ValueError):
        raise HttpError(400, "The form is damaged. Reload the page.") from None


def _is_prefilled(name: str, form: Mapping[str, str]) -> bool:
    """Such as a wording box that the reviewer didn't use, which is posted all the same and may be long."""
    field, _, rule = name.partition(".")
    return name == "seen" or (field == "wording" and form.get(f"choice.{rule}") != "reword")


def _response(form: Mapping[str, str], concern: Concern) -> Response | None:
    value = form.get(CONCERN + concern.id) or concern.response or "clear"
    if value not in RESPONSES:
        raise HttpError(400, f"That is not one of the choices for “{concern.title}”.")
    return RESPONSES[value]


def _choice(form: Mapping[str, str], finding: Finding) -> Choice | None:
    value = form.get(f"choice.{finding.rule}") or value_of(finding.choice) or "clear"
    note = form.get(f"note.{finding.rule}") or None
    choice = next((option.choice for option in options(finding) if option.value == value), None)
    if choice is None:
        raise HttpError(400, f"That is not one of the choices for “{finding.title}”.")
    if choice.action == "clear" and not (note or finding.choice or finding.read_as):
        return None
    if choice.action == "reword":
        choice = choice.but(wording=form.get(f"wording.{finding.rule}", ""))
    return choice.but(note=note)


def _additions(form: Mapping[str, str], document: Callable[[], Document | None]) -> Iterator[tuple[str, Addition]]:
    names = ("id", "title", "reason", "passage", "wording", "risk", "start", "end", "edit")
    for number in range(MAX_ADDITIONS):
        key, title, reason, passage, wording, risk, start, end, edit = (
            form.get(f"add.{number}.{name}", "") for name in names
        )
        if not (title or reason or passage or wording) or form.get(f"add.{number}.remove"):
            continue
        selected = Span(start=whole_number(start), end=whole_number(end))
        span = passage_at(text, passage, selected) if passage and (text := document()) else None
        addition = Addition(
            title=title,
            reason=reason,
            risk=next((level for level in RISKS if level == risk), "medium"),
            passage=span,
            wording=wording or None,
            strike=edit == "strike",
            unplaced=passage if passage and not span else None,
        )
        yield key or str(number), addition


def _context(form: Mapping[str, str], report: Report) -> DealContext:
    """Only what the reviewer changed: the form shows what the first read found."""
    kind, side, party = (form.get(name, "") for name in ("contract_type", "side", "party"))
    ours = report.us.label if report.us else None
    return DealContext(
        contract_type=next((each for each in get_args(ContractType) if each == kind != report.contract_type), None),
        side=side if side and side != report.side else None,
        names=tuple(each.name or each.label for each in report.parties if each.label == party != ours)[:1],
    )
