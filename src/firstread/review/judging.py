"""The steps that judge clauses against the playbook."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from langgraph.runtime import Runtime

from firstread.contract.deadlines.schedule import deadlines
from firstread.domain.errors import NotFound
from firstread.domain.report import Report
from firstread.domain.review import Answer
from firstread.judging import assess as rules
from firstread.judging.context import Case
from firstread.judging.related import deepen
from firstread.review.answers import answered_again
from firstread.review.context import Dossier
from firstread.review.round_two import against_earlier_draft
from firstread.review.state import Branch, State
from firstread.review.step import Done


def assess(dossier: Dossier, state: State, report: Report) -> Done:
    """Every rule that code can decide. Findings that a revision left standing are kept as they are."""
    if report.findings:
        return Done(report)
    case = dossier.case(report, state["round"])
    findings = rules.assess(case)
    report = report.but(
        playbook=case.playbook.stamp,
        parties=case.parties,
        us=case.us,
        side=case.side,
        deadlines=deadlines(case.document, report.clauses, dossier.review.created.date()),
        unexamined=rules.unexamined(case, findings),
        not_supplied=case.not_supplied,
        warnings=(*case.document.unread, *case.document.warnings, *case.warnings),
    ).with_findings(findings)
    to_judge = list(dossier.engine.to_judge(case, findings))
    return Done(report, {"to_judge": to_judge}) if to_judge else _concluded(dossier, state, report)


def judge(state: Branch, *, runtime: Runtime[Dossier]) -> dict[str, Any]:
    """One rule that needs a model. These run side by side."""
    dossier = runtime.context
    report = dossier.papers.report(state["report"])
    finding = next(finding for finding in report.findings if finding.rule == state["rule"])
    judged = dossier.engine.judge(dossier.case(report, state["round"]), finding)
    return {"judged": {state["rule"]: dossier.papers.save_report(Report(findings=(judged,)))}}


def collect(dossier: Dossier, state: State, report: Report) -> Done:
    done = _concluded(dossier, state, with_judged(dossier, state, report))
    return Done(done.report, {**done.sets, "to_judge": []})


def with_judged(dossier: Dossier, state: State, report: Report) -> Report:
    names = (state["judged"][rule] for rule in state["to_judge"] if rule in state["judged"])
    return report.with_findings(finding for name in names for finding in dossier.papers.report(name).findings)


def deep_review(dossier: Dossier, state: State, report: Report) -> Done:
    """Follows the definitions, cross-references and carve-outs of each concern that the reviewer hasn't settled."""
    case = dossier.case(report, state["round"])
    undecided = {finding.rule for finding in report.findings if finding.choice is None}
    report = report.with_findings(deepen(case, f) for f in report.findings if f.is_concern and f.rule in undecided)
    changed = dossier.engine.deepen(case, report.findings)
    return Done(report.with_findings(f for f in changed if f.rule in undecided).costing(dossier.engine.usage()))


def without_a_model(case: Case) -> Report:
    """The local engine's findings, which no instruction planted in the contract can sway."""
    from firstread.readers.local.extract import extract

    return Report(findings=rules.assess(replace(case, clauses=extract(case.document, case.playbook.clause_types))))


def _concluded(dossier: Dossier, state: State, report: Report) -> Done:
    """Lays over fresh findings what was decided before: on the last draft, and at this review's gate."""
    case = dossier.case(report, state["round"])
    review, earlier = dossier.review, dossier.earlier_draft(report)
    if earlier:
        report = against_earlier_draft(dossier, case, report, earlier)
    elif case.context.follows:
        report = report.warned(f"Review {case.context.follows} was not found or not read, so no draft was compared.")
    for answer, seen in _answers(dossier, state):
        report = answered_again(case, report, answer, seen)
    # A signed contract stays in force whatever follows it.
    replaced = earlier and (not earlier.context.executed or earlier.content_hash == review.content_hash)
    return Done(report.costing(dossier.engine.usage()), {"supersedes": earlier.id if earlier and replaced else None})


def _answers(dossier: Dossier, state: State) -> Iterator[tuple[Answer, Report]]:
    """Each answer so far, with the report that it was given on."""
    review = dossier.review
    if review.rerun:
        with suppress(NotFound):  # the original has been deleted, and its answers go with it
            yield from zip(review.rerun.answers, map(dossier.original.report, review.rerun.seen), strict=True)
    gates = (mark["report"] for mark in state["trail"] if mark["name"] == "gate")
    yield from zip((each.answer for each in review.decisions), map(dossier.papers.report, gates), strict=False)
