"""Search across the team's reviews. The search is in the address, so Back, reload and a bookmark all work."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import get_args

from pydantic import ValidationError
from werkzeug import Response

from firstread.domain.clause import ContractType
from firstread.domain.errors import Refused
from firstread.domain.portfolio.searching import Filters, Hit, HitPage
from firstread.outputs import words
from firstread.readers.catalogue.clause_types import catalogue
from firstread.web.pages import page
from firstread.web.request import Request, whole_number
from firstread.workflow.decisions.access import Member
from firstread.workflow.portfolio import search

INDEXING_LEAVES = 20  # seconds of the request's time, when earlier reviews have to be indexed first
DATES = {"start": "Starts", "end": "First term ends", "received": "Received"}


def find(request: Request, member: Member) -> Response:
    typed, number = _typed(request.query), max(whole_number(request.query.get("page"), 1), 1)
    found, problem = HitPage(), None
    try:
        filters = _filters(typed)
        if typed.keys() - {"date"}:
            viewer, until = member.viewer(request.home), request.deadline - INDEXING_LEAVES
            found = search.search(viewer, typed.get("q", ""), filters, page=number, until=until)
    except Refused as refusal:
        problem = str(refusal)
    return page(
        request,
        "search.html",
        status=400 if problem else 200,
        member=member,
        typed=typed,
        problem=problem,
        found=found,
        number=number,
        contracts=[list(hits) for _, hits in groupby(found.hits, lambda hit: hit.id)],
        pieces=_pieces,
        types=dict(sorted(((name, each.title) for name, each in catalogue().items()), key=lambda pair: pair[1])),
        kinds={kind: words.CONTRACT_TYPES[kind] for kind in get_args(ContractType)},
        dates=DATES,
    )


def _typed(given: Mapping[str, str]) -> dict[str, str]:
    return {name: text for name in ("q", *Filters.model_fields) if (text := given.get(name, "").strip())}


def _filters(typed: Mapping[str, str]) -> Filters:
    try:
        return Filters.model_validate({name: text for name, text in typed.items() if name != "q"})
    except ValidationError as error:
        field = error.errors()[0]["loc"][0]
        is_date = field in ("since", "until")
        raise Refused("Write a date as 2027-03-01." if is_date else f"Choose {field} from its list.") from None


def _pieces(hit: Hit) -> Iterator[tuple[str, bool]]:
    """The quote, cut where its marks begin and end."""
    at, text, start = 0, hit.quote.text, hit.quote.start
    for mark in hit.marks:
        yield text[at : mark.start - start], False
        yield text[mark.start - start : (at := mark.end - start)], True
    yield text[at:], False
