"""Questions about stored reviews: what a contract says, and how two differ."""

from collections.abc import Iterator, Sequence

from firstread.domain.document import Document
from firstread.domain.errors import Refused
from firstread.domain.portfolio.question import Reply
from firstread.domain.ports import Home
from firstread.domain.reviews.comparison import Comparison
from firstread.domain.reviews.review import Review
from firstread.workflow import reviews, teams


def ask(home: Home, review: Review, questions: Sequence[str], deadline: float | None = None) -> Iterator[Reply]:
    from firstread.outputs.synopsis import synopsis
    from firstread.readers.local.asking.grammar import asks_for_a_summary
    from firstread.review.asking import answers
    from firstread.review.engine import engine_for

    document, report = _text_of(home, review), reviews.report(home, review)
    if report is None or not report.clauses:
        raise Refused(f"{review.file} has not been read for its clauses. {review.reason or 'Try again shortly.'}")
    engine = engine_for(home, teams.get(home, review.team), review, deadline)
    replies = answers(engine, document, [each for each in questions if not asks_for_a_summary(each)], report)
    return (
        Reply(question=each, answered=True, answer=synopsis(review, report, document))
        if asks_for_a_summary(each)
        else next(replies)
        for each in questions
    )


def compare(home: Home, before: Review, after: Review) -> Comparison:
    from firstread.contract.compare import changes as drafts

    later = _text_of(home, after)
    return drafts.compare(_text_of(home, before), later, (), later.tracked)


def _text_of(home: Home, review: Review) -> Document:
    document = reviews.document(home, review)
    if document is None:
        raise Refused(f"{review.file} has not been read. {review.reason or 'Try again shortly.'}")
    return document
