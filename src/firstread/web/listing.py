"""A page of a team's reviews, filtered and ordered, in memory that doesn't grow with their number."""

import heapq
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from firstread.domain.ranking import rules_broken, worst_first_key
from firstread.domain.review import Review
from firstread.web.exchange import Request, whole_number
from firstread.web.filters import Filters
from firstread.workflow import reviews
from firstread.workflow.viewers import Viewer

PAGE = 50
SPARE_SECONDS = 6

VIEWS = {
    "open": ("awaiting_review", "queued", "running"),
    "trouble": ("manual", "failed"),
    "done": ("approved", "rejected", "cleared", "recorded", "superseded"),
}
ORDERS: Mapping[str, Callable[[Review], tuple[float, ...]]] = {
    "worst": worst_first_key,
    "broken": lambda review: (-rules_broken(review), *worst_first_key(review)),
    "value": lambda review: (review.context.value is None, -(review.context.value or 0), *worst_first_key(review)),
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
    rules: Counter[str]  # how many in this view break each rule
    is_whole: bool  # False if time ran out before the oldest were read


def listing(request: Request, viewer: Viewer, view: str, order: str) -> Listing:
    """The inbox's one query. `view` is one of VIEWS, a status, or "all"."""
    filters, views, rules = Filters.read(request.query), Counter[str](), Counter[str]()
    total, is_whole = 0, True

    def matching() -> Iterator[Review]:
        nonlocal total, is_whole
        for review in reviews.records(viewer.home, viewer.team).all(filters.month, reverse=True):
            if time.time() > request.deadline - SPARE_SECONDS:
                is_whole = False
                return
            if not (viewer.may_see(review) and filters.passes(review)):
                continue
            own = "done" if review.dismissed else next(name for name in VIEWS if review.status in VIEWS[name])
            is_in_view = view in ("all", own, review.status)
            rules.update(review.broken if is_in_view else ())
            if not filters.rule or _breaks(viewer, review, filters.rule):
                views.update((own, "all"))
                if is_in_view:
                    total += 1
                    yield review

    asked = max(whole_number(request.query.get("page")), 1)
    first = heapq.nsmallest(asked * PAGE, matching(), key=lambda review: (*ORDERS[order](review), review.id))
    pages = max(-(-total // PAGE), 1)
    page = min(asked, pages)
    return Listing(first[(page - 1) * PAGE :], page, pages, total, views, rules, is_whole)


def _breaks(viewer: Viewer, review: Review, rule: str) -> bool:
    """A record stored before they named their broken rules has only a count of them, and its report has the names."""
    if rules_broken(review) and not review.broken and (report := reviews.report(viewer.home, review)):
        review = review.summarising(report)
    return rule in review.broken
