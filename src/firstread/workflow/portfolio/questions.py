"""Questions about stored reviews: what a contract says, how two differ, and what a new playbook would change."""

from collections.abc import Iterator, Sequence

from firstread.domain.comparison import Comparison
from firstread.domain.document import Document
from firstread.domain.errors import Refused
from firstread.domain.finding import Finding
from firstread.domain.ports import Home
from firstread.domain.question import Reply
from firstread.domain.review import Review
from firstread.playbook.library import Library
from firstread.workflow import libraries, reviews, teams


def ask(home: Home, review: Review, questions: Sequence[str], deadline: float | None = None) -> Iterator[Reply]:
    from firstread.review.asking import answers
    from firstread.review.engine import engine_for

    document, report = _text_of(home, review), reviews.report(home, review)
    if report is None or not report.clauses:
        raise Refused(f"{review.file} has not been read for its clauses. {review.reason or 'Try again shortly.'}")
    engine = engine_for(home, teams.get(home, review.team), review, deadline)
    return answers(engine, document, questions, report)


def compare(home: Home, before: Review, after: Review) -> Comparison:
    from firstread.contract.compare import changes as drafts

    later = _text_of(home, after)
    return drafts.compare(_text_of(home, before), later, (), later.tracked)


def flips(home: Home, team: str, library: Library) -> Iterator[tuple[Review, Finding | None, Finding | None]]:
    """Each finding whose verdict differs between the playbooks that its review ran under and these."""
    from firstread.judging.assess import assess
    from firstread.review.trials import read_locally

    for review in reviews.all_of(home, team):
        report = reviews.report(home, review)
        if review.status == "superseded" or report is None or not report.findings:
            continue
        context = review.context_after(len(review.decisions))
        document = _text_of(home, review)
        then = libraries.kept(home, team, review.playbooks)
        if context.playbook and library.name_of(context.playbook) not in library.names:
            continue  # it ran under a playbook named for it alone
        before, after = (
            {finding.rule: finding for finding in assess(read_locally(each, document, context, report.contract_type))}
            for each in (then, library)
        )
        for rule in before | after:
            old, new = before.get(rule), after.get(rule)
            if (old and old.verdict) != (new and new.verdict):
                yield review, old, new


def _text_of(home: Home, review: Review) -> Document:
    document = reviews.document(home, review)
    if document is None:
        raise Refused(f"{review.file} has not been read. {review.reason or 'Try again shortly.'}")
    return document
