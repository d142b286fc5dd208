"""Questions put to one contract, with either engine."""

from collections.abc import Iterator, Sequence

from firstread.contract.parties.identify import with_our_name
from firstread.contract.parties.roles import side_of
from firstread.domain.deal import DealContext
from firstread.domain.document import Document
from firstread.domain.errors import Refused
from firstread.domain.facts import Brief
from firstread.domain.portfolio.question import Reply
from firstread.domain.reviews.report import Report
from firstread.judging.opening import opened
from firstread.playbook.library import Library
from firstread.review.engine import Engine

MAX_QUESTION = 2000


def answers(
    engine: Engine,
    document: Document,
    questions: Sequence[str],
    about: Report | DealContext,
    library: Library | None = None,
) -> Iterator[Reply]:
    """A reply for each question. Who "we" are comes from the contract's review or, if it has none, from the deal."""
    if any(not 0 < len(question.strip()) <= MAX_QUESTION for question in questions):
        raise Refused(f"A question has between 1 and {MAX_QUESTION} characters.")
    if isinstance(about, Report):
        we = (about.us and about.us.side) or side_of(about.side)
        brief, clauses = Brief(parties=about.parties, we=we), about.clauses
    else:
        kind = about.contract_type or engine.contract_type(document)
        parties = with_our_name(document, engine.parties(document, kind), about.names)
        ctx = opened(library or Library.starters(), kind, parties, about)
        brief, clauses = Brief(parties=ctx.parties, we=ctx.we), ()
    return (engine.answer(document, brief, clauses, question) for question in questions)
