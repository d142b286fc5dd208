"""The review page: the contract beside its findings."""

import secrets
from collections.abc import Sequence

from markupsafe import Markup
from werkzeug import Response

from firstread.domain.document import Document, Span
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.requests import requests
from firstread.domain.reviews.review import Answer, Review
from firstread.web.pages import fragment
from firstread.web.request import whole_number
from firstread.web.responses import as_json, result_file
from firstread.web.review import form
from firstread.web.review.cards import Card, cards
from firstread.web.review.contract import Highlight, Sheets, paragraphs
from firstread.web.visits import Visit
from firstread.workflow import reviews
from firstread.workflow.decisions import escalation, precedents, preview, saved_work
from firstread.workflow.decisions.saved_work import Work
from firstread.workflow.portfolio import register


def show(visit: Visit, problems: Sequence[str] = (), status: int = 200) -> Response:
    home, review = visit.home, visit.review
    report, document = reviews.report(home, review) or Report(), reviews.document(home, review)
    report = register.dated_today(home, review, report, document)
    work = saved_work.load(home, review, visit.reviewer.email) if visit.may_decide else Work()
    answer = work.answer
    earlier = {} if review.is_working else precedents.for_findings(visit.viewer(home), review, report.findings)
    shown = cards(report, answer, earlier)
    return visit.page(
        "review.html",
        status,
        report=report,
        document=document,
        work=work,
        answer=answer,
        new_id=secrets.token_hex(6),
        regions=regions(visit, answer, report, document) if visit.may_decide or review.was_approved else {},
        asides=preview.asides(home, review, report) if visit.may_decide else {},
        cards=shown,
        problems=problems,
        warnings=report.warnings,
        stamp=_stamp(review),
        max_field=form.MAX_FIELD,
        max_additions=form.MAX_ADDITIONS,
        **_contract(document, report, shown, visit.request.query.get("at", "")),
    )


def regions(
    visit: Visit, answer: Answer, report: Report | None = None, document: Document | None = None
) -> dict[str, Markup]:
    """By id, the parts of the page that follow the reviewer's choices. Each save brings them up to date."""
    home, review = visit.home, visit.review
    outcome = preview.outcome(home, review, report or reviews.report(home, review) or Report(), answer)
    needed = escalation.outstanding(home, visit.team, review, outcome) if visit.may_decide else []
    others = [each for each in needed if visit.reviewer.email not in each.people]
    values = {
        "escalated": escalation.in_words(others),
        "has_own": len(others) < len(needed),
        "visit": visit,
        "document": document or reviews.document(home, review),
        "requests": requests(outcome.findings),
        "titles": {finding.rule: finding.title for finding in outcome.findings},
        "concerns": len(outcome.open_concerns),
        "unsure": sum(finding.verdict == "unsure" for finding in outcome.findings),
    }
    return {name: fragment(f"{name}.html", **values) for name in ("requests", "tally", "approvers")}


def progress(visit: Visit) -> Response:
    """What the page polls while the review runs; it reloads when this changes."""
    return as_json({"stamp": _stamp(visit.review)})


def file(visit: Visit, name: str) -> Response:
    return result_file(visit.home, visit.review.outputs, name)


def _stamp(review: Review) -> str:
    return f"{review.status}-{review.round}-{review.report}"


def _contract(document: Document | None, report: Report, shown: Sequence[Card], at: str) -> dict[str, object]:
    if document is None or not document.text.strip():
        return {"text": None, "marked": ()}
    start, _, end = at.partition("-")
    chosen = Span(start=whole_number(start), end=max(whole_number(start), whole_number(end))) if at else None
    highlights = [highlight for card in shown for highlight in card.highlights()]
    highlights += [Highlight(quote.start, quote.end) for deadline in report.deadlines for quote in deadline.quotes]
    highlights += [Highlight(chosen.start, chosen.end)] if chosen else []
    sheets = Sheets(document)
    sheet = sheets.around(chosen.start if chosen else 0)
    return {
        "text": list(paragraphs(document, sheet, highlights)),
        "marked": {highlight.start for highlight in highlights if sheet.start <= highlight.start < sheet.end},
        "sheet": sheet,
        "sheets": sheets.starts,
        "chosen": chosen,
    }
