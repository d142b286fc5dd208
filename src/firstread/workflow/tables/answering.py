"""One row of a table: its contract is read, with the rights of whoever started it, and asked what is unanswered."""

import time
from contextlib import suppress
from datetime import timedelta

from firstread.domain.deal import DealContext
from firstread.domain.document import Document, File
from firstread.domain.errors import NotFound, Unreadable, Waiting
from firstread.domain.messages import TableJob
from firstread.domain.portfolio.question import Reply
from firstread.domain.portfolio.tables import Cell, Evidence, Grounds, QuestionTable, TableRow, column
from firstread.domain.ports import Home
from firstread.domain.reviews.report import Report
from firstread.workflow import libraries, reviews, teams, timers
from firstread.workflow.lease_guard import under_lease
from firstread.workflow.tables import running, store
from firstread.workflow.tables.budget import Budget, CapReached
from firstread.workflow.tables.store import Contents
from firstread.workflow.viewers import Viewer

QUOTES, QUOTE_LENGTH, REASON_LENGTH, VALUE_LENGTH = 3, 1500, 1000, 300  # so that a row fits in one record
MARGIN_SECONDS = 25
UNTIL_IT_IS_READ = 60


def answer(home: Home, job: TableJob, deadline: float | None = None) -> None:
    """Safe to repeat. A question that is added while it works is answered too, since its own job finds the row held."""
    assert job.row
    contents = Contents(home, job.team, job.table)
    with suppress(NotFound):  # deleted meanwhile
        while (table := store.tables(home, job.team).get(job.table)) and table.is_active:
            row = contents.rows.get(job.row)
            if not (row and row.unanswered(table)):
                return running.finish_if_done(home, table)
            with contents.hold(job.row, deadline) as lease:
                if not (lease and (viewer := running.runner_of(home, table))):
                    return None
                try:
                    _answer(under_lease(home, lease), viewer, table, job.row, deadline)
                except CapReached as reached:
                    running.pause(home, table, str(reached))
                    continue
                except Waiting as waiting:
                    wait = timedelta(seconds=waiting.seconds)
                else:
                    continue
            return timers.set_alarm(home, job, timers.next_round(home, wait)) if wait else home.backlog_queue.send(job)
    return None


def give_up(home: Home, job: TableJob, reason: str) -> None:
    """The row says why it has no answers. Listing has an alarm to bring it round again."""
    with suppress(NotFound):
        if job.row:
            Contents(home, job.team, job.table).change(job.row, lambda row: row.but(error=reason))
            home.queue.send(job.but(row=None))


def _answer(home: Home, viewer: Viewer, table: QuestionTable, key: str, deadline: float | None) -> None:
    from firstread.review.asking import answers
    from firstread.review.engine import Engine, LocalEngine

    contents = Contents(home, table.team, table.id)
    if not (row := contents.rows.get(key)):
        return
    if row.source == "review" and not reviews.find(home, table.team, key):
        contents.drop(key)
        return
    try:
        document, about = _contract(home, viewer, table, row)
    except Unreadable as error:
        reason = str(error)
        contents.change(key, lambda stored: stored.but(error=reason))
        return
    engine: Engine = LocalEngine()
    if table.engine != "local":
        engine = Budget(home, table.team, table.id, table.cap).engine(table.engine, f"{table.id}/{key}", deadline)
    asked, replies = row.unanswered(table), list[Reply]()
    try:
        for reply in answers(engine, document, asked, about, libraries.current(home, table.team)):
            replies.append(reply)
            if deadline and time.time() > deadline - MARGIN_SECONDS:
                raise Waiting(0)
    finally:
        _keep(contents, table, key, document, dict(zip(map(column, asked), replies, strict=False)))


def _contract(home: Home, viewer: Viewer, table: QuestionTable, row: TableRow) -> tuple[Document, Report | DealContext]:
    """Its text, and what says who we are in it. Raises Unreadable with the reason that the row is to show."""
    from firstread.documents.read import read
    from firstread.documents.screening import objection

    contents = Contents(home, table.team, table.id)
    about: Report | DealContext = teams.get(home, table.team).deal(table.context)
    if row.source == "review":
        if not (review := viewer.find(row.key)):
            raise Unreadable("It is kept from whoever last ran this table, so it was not read.")
        if not (document := reviews.document(home, review)):
            if review.is_working:
                raise Waiting(UNTIL_IT_IS_READ)
            raise Unreadable(review.reason or "It has not been read.")
        about = review.context_after(len(review.decisions)).overridden_by(table.context)
        if table.context == DealContext() and (report := reviews.report(home, review)) and report.clauses:
            about = report
    elif not (document := contents.document(row)):
        file = File(name=row.file, data=home.blobs.get(f"{contents.prefix(row.key)}file"))
        contents.save_document(row.key, document := read(file, home.ocr(contents.prefix(row.key))))
    if row.source != "reference" and (trouble := objection(document)):
        raise Unreadable(trouble)
    return document, about


def _keep(contents: Contents, table: QuestionTable, key: str, document: Document, replies: dict[str, Reply]) -> None:
    """The quotes first, so that no cell is without them. Those of questions since removed make room."""
    if not replies:
        return
    columns = set(map(column, table.questions))
    known = (contents.evidence.get(key) or Evidence()).grounds
    grounds = {each: known[each] for each in columns & known.keys()}
    grounds |= {each: _grounds(document, reply) for each, reply in replies.items()}
    contents.evidence.put(key, Evidence(grounds=grounds))

    def answered(row: TableRow) -> TableRow:
        cells = {each: cell for each, cell in row.cells.items() if each in grounds}
        cells |= {each: _cell(reply) for each, reply in replies.items()}
        return row.but(cells=cells, warnings=(*document.unread, *document.warnings))

    contents.change(key, answered)


def _cell(reply: Reply) -> Cell:
    is_stated = reply.answered and bool(reply.quotes)
    return Cell(
        kind=reply.kind,
        answer=reply.short and _clipped(reply.short, VALUE_LENGTH),
        is_stated=is_stated,
        unsure=reply.unsure or reply.short == "unsure",
        citation=reply.quotes[0].citation[:60] if is_stated else "",
        fault=reply.fault,
    )


def _grounds(document: Document, reply: Reply) -> Grounds:
    """An item of a list is quoted from the words that open the list, without which it may say nothing."""
    from firstread.readers.llm.excerpt import Excerpt

    excerpt, quotes = Excerpt(document), []
    for each in reply.quotes[:QUOTES]:
        start = min([each.start, *(excerpt.passage(number).start for number in excerpt.ids([each])[:1])])
        quotes.append(document.quote(start, min(each.end, start + QUOTE_LENGTH)))
    return Grounds(reason=_clipped(reply.answer, REASON_LENGTH), quotes=tuple(quotes))


def _clipped(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length].rsplit(' ', 1)[0]} …"
