"""Questions about stored reviews: what a contract says, and how two differ."""

from collections.abc import Iterator, Sequence

from firstread.contract.deadlines import due
from firstread.domain.document import Document
from firstread.domain.errors import Refused
from firstread.domain.portfolio.dates import Due
from firstread.domain.portfolio.question import Reply
from firstread.domain.ports import Home
from firstread.domain.reviews.comparison import Comparison
from firstread.domain.reviews.review import Review
from firstread.outputs import words
from firstread.workflow import reviews, teams
from firstread.workflow.portfolio import register


def ask(home: Home, review: Review, questions: Sequence[str], deadline: float | None = None) -> Iterator[Reply]:
    from firstread.outputs.synopsis import synopsis
    from firstread.readers.local.asking.grammar import asks_for_a_summary
    from firstread.review.asking import answers
    from firstread.review.engine import engine_for

    document, report = text_of(home, review), reviews.report(home, review)
    if report is None or not report.clauses:
        raise Refused(f"{review.file} has not been read for its clauses. {review.reason or 'Try again shortly.'}")
    engine = engine_for(home, teams.get(home, review.team), review, deadline)
    replies = answers(engine, document, [each for each in questions if not asks_for_a_summary(each)], report)
    coming = due.dates(register.schedule_of(home, review), home.now().date())
    return (
        Reply(question=each, answered=True, answer=synopsis(review, report, document))
        if asks_for_a_summary(each)
        else _with_its_days(next(replies), coming)
        for each in questions
    )


def _with_its_days(reply: Reply, coming: Sequence[Due]) -> Reply:
    """To a "when" that a renewal's clause answers with a length of time, it adds the days that come next."""
    from firstread.readers.local.asking.grammar import asks_for_a_day, plain

    if not (reply.answered and reply.quotes and asks_for_a_day(plain(reply.question))):
        return reply
    quote = reply.quotes[0]
    renewing = [each for each in coming if each.kind in ("notice", "their_notice", "renewal")]
    if not any(
        source.start < quote.end and quote.start < source.end for each in renewing for source in each.sources[:1]
    ):
        return reply
    days = (f"{words.DEADLINES[each.kind]}: {words.day(each.on)}." for each in sorted(renewing, key=lambda d: d.on))
    return reply.but(answer="\n".join([reply.answer, *days]))


def compare(home: Home, before: Review, after: Review) -> Comparison:
    from firstread.contract.compare import changes as drafts

    later = text_of(home, after)
    return drafts.compare(text_of(home, before), later, (), later.tracked)


def text_of(home: Home, review: Review) -> Document:
    document = reviews.document(home, review)
    if document is None:
        raise Refused(f"{review.file} has not been read. {review.reason or 'Try again shortly.'}")
    return document
