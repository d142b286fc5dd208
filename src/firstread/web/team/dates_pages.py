"""The team's coming dates, and the page on which one contract's are entered or corrected."""

import heapq

from werkzeug import Response

from firstread.contract.deadlines import due, typed
from firstread.domain.document import File
from firstread.domain.errors import Refused
from firstread.domain.portfolio.dates import DUTY_KINDS
from firstread.outputs import words
from firstread.web.pages import page
from firstread.web.request import Request, whole_number
from firstread.web.responses import download, redirect
from firstread.web.visits import Visit
from firstread.workflow import reviews
from firstread.workflow.decisions.access import Member
from firstread.workflow.portfolio import dates, register

DATES, UNKNOWN, CALENDAR_CONTRACTS = 200, 25, 2000
VIEWS = {"all": "All", "terms": "Renewals and expiries", "duties": "Duties", "mine": "My duties"}


def coming(request: Request, member: Member) -> Response:
    rows, today = dates.in_force(member.viewer(request.home)), request.home.now().date()
    view = request.query.get("view") if request.query.get("view") in VIEWS else "all"
    shown = [
        (each, row)
        for row in rows
        for each in row.coming(today)
        if view == "all" or (each.kind in DUTY_KINDS) == (view != "terms")
        if view != "mine" or each.owner == member.reviewer.email
    ]
    lacking = (row for row in rows if (row.undated_duties if view in ("duties", "mine") else row.dates_unknown))
    unknown = sorted((row for row in lacking if row.is_signed), key=lambda row: row.file)
    start, first_unknown = (whole_number(request.query.get(name)) for name in ("from", "unknown"))
    return page(
        request,
        "deadlines.html",
        member=member,
        views=VIEWS,
        view=view,
        dates=sorted(shown, key=lambda pair: pair[0].on)[start : start + DATES],
        later=start + DATES if start + DATES < len(shown) else None,
        unknown=unknown[first_unknown : first_unknown + UNKNOWN],
        unknown_count=len(unknown),
        more_unknown=first_unknown + UNKNOWN if first_unknown + UNKNOWN < len(unknown) else None,
    )


def team_calendar(request: Request, member: Member) -> Response:
    from firstread.outputs.register.calendar import calendar as as_calendar

    today = request.home.now().date()
    rows = (row for row in dates.in_force(member.viewer(request.home)) if row.coming(today))
    soonest = heapq.nsmallest(CALENDAR_CONTRACTS, rows, key=lambda row: min(each.on for each in row.coming(today)))
    return download(File(name="contract-dates.ics", data=as_calendar(soonest, today)), "text/calendar")


def calendar(visit: Visit) -> Response:
    from firstread.outputs.register.calendar import calendar as as_calendar

    row = register.row_today(visit.home, visit.review)
    data = as_calendar([row], visit.home.now().date())
    return download(File(name=f"{words.stem(row.file)}-dates.ics", data=data), "text/calendar")


def show(visit: Visit, problem: str | None = None) -> Response:
    home, review, today = visit.home, visit.review, visit.home.now().date()
    report, document = reviews.report(home, review), reviews.document(home, review)
    read = register.as_read(home, review, report)
    schedule = review.dates.over(read)
    sources = [*read.term.sources, *(source for notice in read.term.notices for source in notice.sources)]
    sources += [source for day in (*read.term.starts, *read.term.ends) for source in day.sources]
    spans = {(source.start, source.end) for source in sources}
    about = (c for c in (report.clauses if report else ()) if c.type in ("expiration_date", "renewal_term"))
    spans |= {(quote.start, quote.end) for clause in about for quote in clause.quotes[:1]}
    return visit.page(
        "dates.html",
        400 if problem else 200,
        problem=problem,
        schedule=schedule,
        typed=_typed(visit) if problem and "end" in visit.request.form else typed.TypedTerm.of(schedule.term),
        unknown=due.unknown(schedule.term, today),
        dates=sorted((each for each in due.dates(schedule, today) if each.kind not in DUTY_KINDS), key=lambda d: d.on),
        duties=[(duty, due.next_due(duty, schedule.term, today)) for duty in schedule.duties],
        document=document,
        quotes=[document.quote(*span) for span in sorted(spans)] if document else [],
        owners=dates.possible_owners(home, review) if visit.member else [],
        kinds=DUTY_KINDS,
    )


def posted(visit: Visit) -> Response:
    home, review, form, by = visit.home, visit.review, visit.request.form, visit.signed_in().reviewer.email
    owner, key = form.get("owner") or None, form.get("duty", "")
    try:
        match form.get("action"):
            case "term":
                dates.set_term(home, review, _typed(visit).term(by))
            case "as_read":
                dates.set_term(home, review, None)
            case "add" if kind := next((each for each in DUTY_KINDS if each == form.get("kind")), None):
                dates.add_duty(home, review, typed.duty(kind, form.get("due", ""), form.get("every", ""), owner, by))
            case "change":
                first = typed.day(form["due"], "The day it is due") if form.get("due") else None
                dates.change_duty(home, review, key, owner=owner, first=first)
            case "drop":
                dates.drop_duty(home, review, key)
            case _:
                raise Refused("That form is not one of this page's.")
    except Refused as refusal:
        return show(visit, str(refusal))
    return redirect(f"{visit.base}/dates")


def _typed(visit: Visit) -> typed.TypedTerm:
    return typed.TypedTerm(**{name: visit.request.form.get(name, "") for name in typed.TypedTerm.model_fields})
