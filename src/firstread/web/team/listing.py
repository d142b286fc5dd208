"""A page of a team's reviews, filtered and ordered, in memory that doesn't grow with their number."""

import heapq
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from firstread.domain.reviews.review import Review
from firstread.web.request import Request, whole_number
from firstread.web.team.filters import Filters
from firstread.workflow import review_index, reviews
from firstread.workflow.records import AT_ONCE
from firstread.workflow.review_index import IndexLine
from firstread.workflow.viewers import Viewer

PAGE = 50
SPARE_SECONDS = 6

VIEWS = {
    "open": ("awaiting_review", "queued", "running"),
    "trouble": ("manual", "failed"),
    "done": ("approved", "rejected", "cleared", "recorded", "superseded"),
}
_VIEW_OF = {status: view for view, statuses in VIEWS.items() for status in statuses}
ORDERS: Mapping[str, Callable[[IndexLine], tuple[float, ...]]] = {
    "worst": lambda line: tuple(line.rank),
    "broken": lambda line: (-line.rules_broken, *line.rank),
    "value": lambda line: (line.value is None, -(line.value or 0), *line.rank),
    "oldest": lambda line: (line.updated,),
    "newest": lambda line: (-line.updated,),
}


@dataclass(frozen=True)
class Listing:
    reviews: list[Review]
    page: int
    pages: int
    total: int
    views: Counter[str]  # how many pass the filters, in each view
    rules: Counter[str]  # how many in this view break each rule
    is_whole: bool  # False if time ran out before all were read


def listing(request: Request, viewer: Viewer, view: str, order: str) -> Listing:
    """The inbox's one query. `view` is one of VIEWS, a status, or "all"."""
    filters, views, rules = Filters.read(request.query), Counter[str](), Counter[str]()
    total, is_whole = 0, True

    def matching() -> Iterator[IndexLine]:
        nonlocal total, is_whole
        for line in review_index.lines(viewer.home, viewer.team, filters.month):
            if time.time() > request.deadline - SPARE_SECONDS:
                is_whole = False
                return
            if not (viewer.is_among(line.readers) and filters.passes(line)):
                continue
            own = "done" if line.dismissed else _VIEW_OF[line.status]
            if is_in_view := view in ("all", own, line.status):
                rules.update(line.broken)
            if not filters.rule or _breaks(viewer, line, filters.rule):
                views[own] += 1
                if is_in_view:
                    total += 1
                    yield line

    asked = max(whole_number(request.query.get("page")), 1)
    first = heapq.nsmallest(asked * PAGE, matching(), key=lambda line: (*ORDERS[order](line), line.id))
    views["all"] = views.total()
    pages = max(-(-total // PAGE), 1)
    page = min(asked, pages)
    with ThreadPoolExecutor(AT_ONCE) as threads:
        shown = list(filter(None, threads.map(viewer.find, (line.id for line in first[(page - 1) * PAGE :]))))
    return Listing(shown, page, pages, total, views, rules, is_whole)


def _breaks(viewer: Viewer, line: IndexLine, rule: str) -> bool:
    """An older record has only a count of its broken rules, so their names are read from its report."""
    review = viewer.find(line.id) if line.rules_broken and not line.broken else None
    report = review and reviews.report(viewer.home, review)
    return rule in (review.summarising(report) if review and report else line).broken
