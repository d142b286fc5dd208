"""A page of a team's reviews, filtered and ordered, in memory that doesn't grow with their number."""

import heapq
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from firstread.domain.finding import RISKS
from firstread.domain.review import Review
from firstread.web.exchange import Request, whole_number
from firstread.workflow import reviews
from firstread.workflow.viewers import Viewer

PAGE = 50
SPARE_SECONDS = 6
MONTH = re.compile(r"\d\d(\d\d)-(\d\d)")

VIEWS = {
    "open": ("awaiting_review", "queued", "running"),
    "trouble": ("manual", "failed"),
    "done": ("approved", "rejected", "cleared", "recorded", "superseded"),
}
ORDERS: Mapping[str, Callable[[Review], tuple[float, ...]]] = {
    "worst": lambda review: (RISKS.index(review.risk) if review.risk else -1, review.updated.timestamp()),
    "oldest": lambda review: (review.updated.timestamp(),),
    "newest": lambda review: (-review.updated.timestamp(),),
}


@dataclass(frozen=True)
class Listing:
    reviews: list[Review]
    page: int
    pages: int
    total: int
    views: Counter[str]  # how many pass the filters, in each view
    is_whole: bool  # False if time ran out before the oldest were read


def listing(request: Request, viewer: Viewer, view: str, order: str) -> Listing:
    """`view` is one of VIEWS, a status, or "all"."""
    query, views = request.query, Counter[str]()
    total, is_whole = 0, True

    def matching() -> Iterator[Review]:
        nonlocal total, is_whole
        month = MONTH.fullmatch(query.get("month", ""))
        for review in reviews.records(request.home, viewer.team).all(
            month[1] + month[2] if month else "", reverse=True
        ):
            if time.time() > request.deadline - SPARE_SECONDS:
                is_whole = False
                return
            if viewer.may_see(review) and _passes(review, query):
                own = next(name for name, statuses in VIEWS.items() if review.status in statuses)
                own = "done" if review.dismissed else own
                views.update((own, "all"))
                if view in ("all", own, review.status):
                    total += 1
                    yield review

    asked = max(whole_number(query.get("page")), 1)
    first = heapq.nsmallest(asked * PAGE, matching(), key=lambda review: (*ORDERS[order](review), review.id))
    pages = max(-(-total // PAGE), 1)
    page = min(asked, pages)
    return Listing(first[(page - 1) * PAGE :], page, pages, total, views, is_whole)


def _passes(review: Review, query: Mapping[str, str]) -> bool:
    facts = {"risk": review.risk, "type": review.contract_type}
    if query.get("backlog") and query["backlog"] not in review.registers:
        return False
    if any(query.get(name) and query[name] != fact for name, fact in facts.items()):
        return False
    if query.get("assignee") and query["assignee"] != (review.assignee or "team"):
        return False
    if words := query.get("q", "").casefold().split():
        text = " ".join([review.id, review.file, *review.counterparties, review.context.matter or ""]).casefold()
        return all(word in text for word in words)
    return True
