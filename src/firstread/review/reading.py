"""The first steps: from bytes to checked clauses. Each imports what it needs, so that approving loads none of it."""

from firstread.domain.clause import Clause
from firstread.domain.document import Document
from firstread.domain.errors import Unreadable
from firstread.domain.report import Report
from firstread.review.context import RunContext
from firstread.review.state import State
from firstread.review.step import Done


def read(run: RunContext, state: State, report: Report) -> Done:
    from firstread.documents.read import read_deal

    try:
        document = read_deal(run.files.originals(), run.home.ocr(run.files.prefix))
    except Unreadable as error:
        return Done(report, {"outcome": "failed", "trouble": str(error)})
    run.files.save_document(document)
    if rerun := run.review.rerun:
        known = run.original.report(rerun.report)
        report = Report(contract_type=known.contract_type, clauses=known.clauses)
    return Done(report.warned(*document.unread, *document.warnings))


def classify(run: RunContext, state: State, report: Report) -> Done:
    from firstread.documents.screening import objection
    from firstread.readers.local.classify import classify as contract_type

    document = run.files.document()
    if trouble := objection(document):
        return Done(report, {"trouble": trouble})
    known = run.review.context.contract_type or report.contract_type
    return Done(report.but(contract_type=contract_type(document) if known == "unknown" else known))


def extract(run: RunContext, state: State, report: Report) -> Done:
    kept = {clause.type: clause for clause in report.clauses} if state["round"] == 0 else {}  # a rerun's
    return Done(report.but(clauses=tuple(kept.get(c.type, c) for c in _extracted(run, state, report))))


def verify(run: RunContext, state: State, report: Report) -> Done:
    """No quote goes further unless it is a slice of the contract. A type that fails twice is unsure."""
    document = run.files.document()
    if all(_is_sound(document, clause) for clause in report.clauses):
        return Done(report)
    again = {clause.type: clause for clause in _extracted(run, state, report)}
    clauses = (c if _is_sound(document, c) else _checked(document, again.get(c.type, c)) for c in report.clauses)
    return Done(report.but(clauses=tuple(clauses)))


def _extracted(run: RunContext, state: State, report: Report) -> tuple[Clause, ...]:
    playbook = run.judging(report.but(clauses=()), state["round"]).playbook
    types = list(dict.fromkeys(rule.clause for rule in playbook.rules))
    return run.engine.extract(run.files.document(), types, playbook.clause_types)


def _is_sound(document: Document, clause: Clause) -> bool:
    quoted = bool(clause.quotes) or clause.status in ("absent", "unread")
    return quoted and all(map(document.holds, clause.quotes))


def _checked(document: Document, clause: Clause) -> Clause:
    if _is_sound(document, clause):
        return clause
    quotes = tuple(filter(document.holds, clause.quotes))
    not_found = "unread" if document.unread else "absent"
    return clause.but(quotes=quotes, values=(), unsure=True, status=clause.status if quotes else not_found)
