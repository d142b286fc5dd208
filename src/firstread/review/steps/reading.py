"""The first steps: from bytes to checked clauses. Each imports what it needs, so that approving loads none of it."""

from firstread.domain.clause import Clause
from firstread.domain.document import Document
from firstread.domain.errors import Unreadable
from firstread.domain.facts import Fact, Facts
from firstread.domain.reviews.report import Report
from firstread.review.context import RunContext
from firstread.review.state import State
from firstread.review.steps.step import Done


def read(run: RunContext, state: State, report: Report) -> Done:
    from firstread.documents.read import read_deal

    try:
        document = read_deal(run.files.readable(), run.home.ocr(run.files.prefix))
    except Unreadable as error:
        return Done(report, {"outcome": "failed", "trouble": str(error)})
    run.files.save_document(document)
    if rerun := run.review.rerun:
        known = run.original.report(rerun.report)
        report = Report(contract_type=known.contract_type, clauses=known.clauses)
    return Done(report.warned(*document.unread, *document.warnings))


def classify(run: RunContext, state: State, report: Report) -> Done:
    from firstread.documents.screening import objection

    document = run.files.document()
    if trouble := objection(document):
        return Done(report, {"trouble": trouble})
    known = run.review.context.contract_type or report.contract_type
    types = tuple(run.engine.contract_type(document.but(text=document.text[p.start : p.end])) for p in document.parts)
    return Done(
        report.but(contract_type=types[0] if known == "unknown" else known, file_types=types if types[1:] else ())
    )


def extract(run: RunContext, state: State, report: Report) -> Done:
    kept = {clause.type: clause for clause in report.clauses} if state["round"] == 0 else {}  # a rerun's
    parties = run.engine.parties(run.files.document(), report.contract_type)
    ctx = run.opened(report.but(parties=parties), state["round"])
    reading = run.engine.read(ctx.document, ctx.brief.but(names=ctx.deal.names if run.review.engine != "local" else ()))
    clauses = tuple(kept.get(clause.type, clause) for clause in reading.clauses)
    parties = reading.parties or ctx.parties
    return Done(report.but(format=2, parties=parties, clauses=clauses, facts=reading.facts, concerns=reading.concerns))


def verify(run: RunContext, state: State, report: Report) -> Done:
    """No quote goes further unless it is a slice of the contract. What rested on another is in doubt."""
    document = run.files.document()
    facts = report.facts and Facts(entries=tuple(_borne_out(document, fact) for fact in report.facts.entries))
    return Done(report.but(clauses=tuple(_checked(document, clause) for clause in report.clauses), facts=facts))


def _borne_out(document: Document, fact: Fact) -> Fact:
    passages, denials = (tuple(p for p in each if document.holds(p.quote)) for each in (fact.passages, fact.denials))
    if (passages, denials) == (fact.passages, fact.denials) and (passages or fact.chance <= 0.5):
        return fact
    return Fact(subject=fact.subject, chance=0.5, passages=passages, denials=denials)


def _is_sound(document: Document, clause: Clause) -> bool:
    quoted = bool(clause.quotes) or clause.status in ("absent", "unread")
    return quoted and all(map(document.holds, clause.quotes))


def _checked(document: Document, clause: Clause) -> Clause:
    if _is_sound(document, clause):
        return clause
    quotes = tuple(filter(document.holds, clause.quotes))
    not_found = "unread" if document.unread else "absent"
    return clause.but(quotes=quotes, values=(), unsure=True, status=clause.status if quotes else not_found)
