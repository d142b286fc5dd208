"""The steps that judge clauses against the playbook."""

from collections.abc import Iterator
from contextlib import suppress

from langgraph.runtime import Runtime

from firstread.contract.deadlines.schedule import with_dates
from firstread.domain.errors import NotFound
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Answer
from firstread.drafting.concerns import with_concerns
from firstread.drafting.context import DraftingContext
from firstread.drafting.findings import deepen, findings
from firstread.drafting.vetting import not_refuted
from firstread.judging.assess import assess as by_the_rules
from firstread.review import routing
from firstread.review.answers import answered_again
from firstread.review.context import RunContext, local_reader
from firstread.review.round_two import against_earlier_draft, beside_lookalike
from firstread.review.state import Branch, Needs, State, Update
from firstread.review.steps.step import Done
from firstread.review.unexamined import unexamined


def assess(run: RunContext, state: State, report: Report) -> Done:
    """Every rule that code can decide. Findings that a revision left standing are kept as they are."""
    if report.findings:
        return Done(report, {"needs": "a_reviewer"})  # they have had their deep review
    ctx = run.judging(report, state["round"])
    found = run.engine.cross_checked(ctx, findings(ctx))
    report = report.but(
        playbook=ctx.playbook.stamp,
        parties=ctx.parties,
        us=ctx.us,
        side=ctx.side,
        schedule=None,
        value=ctx.deal.value,
        unexamined=unexamined(ctx.document, found),
        not_supplied=ctx.not_supplied,
        warnings=(*ctx.document.unread, *ctx.document.warnings, *ctx.warnings),
    ).with_findings(found)
    report = with_dates(ctx.document, report, run.review.created.date(), run.review.dates)
    to_judge = list(run.engine.to_judge(ctx, found))
    return Done(report, {"to_judge": to_judge}) if to_judge else _settled(run, state, ctx, report)


def judge(state: Branch, *, runtime: Runtime[RunContext]) -> Update:
    """One rule that needs a model. These run side by side."""
    run = runtime.context
    report = run.files.report(state["report"])
    finding = next(finding for finding in report.findings if finding.rule == state["rule"])
    judged = run.engine.judge(run.judging(report, state["round"]), finding)
    return {"judged": {state["rule"]: run.files.save_report(Report(findings=(judged,)))}}


def collect(run: RunContext, state: State, report: Report) -> Done:
    done = _settled(run, state, run.judging(report, state["round"]), with_judged(run, state, report))
    return Done(done.report, {**done.sets, "to_judge": []})


def draft(run: RunContext, state: State, report: Report) -> Done:
    """Only once every verdict is settled, so that no edit is written for a finding that then falls."""
    ctx = run.judging(report, state["round"])
    drafted = run.engine.draft(ctx, report.findings, run.precedents)
    return _concluded(run, state, report.with_findings(not_refuted(ctx, report.findings, drafted, local_reader())))


def with_judged(run: RunContext, state: State, report: Report) -> Report:
    names = (state["judged"][rule] for rule in state["to_judge"] if rule in state["judged"])
    return report.with_findings(finding for name in names for finding in run.files.report(name).findings)


def deep_review(run: RunContext, state: State, report: Report) -> Done:
    """Follows the definitions, cross-references and carve-outs of each concern that the reviewer hasn't settled."""
    ctx = run.judging(report, state["round"])
    return Done(report.with_findings(deepen(ctx, f) for f in report.findings if f.is_raised and f.choice is None))


def _settled(run: RunContext, state: State, ctx: DraftingContext, report: Report) -> Done:
    checked, concerns = with_concerns(ctx, report.findings, report.concerns, local_reader())
    report = report.with_findings(checked).but(concerns=concerns)
    if run.engine.to_draft(ctx, report.findings):
        return Done(report, {"needs": "drafting"})
    return _concluded(run, state, report)


def _needs(run: RunContext, state: State, ctx: DraftingContext, report: Report) -> Needs:
    if state["round"] == 0 and _needs_nobody(run, ctx, report):
        return "nobody"
    return "a_second_look" if routing.needs_deep_review(report, judged_by_model=bool(state["judged"])) else "a_reviewer"


def _needs_nobody(run: RunContext, ctx: DraftingContext, report: Report) -> bool:
    if ctx.deal.from_uploader or run.review.rerun:
        return False
    if ctx.deal.executed:
        exceptions, readings = run.team.exceptions, [report]
        if exceptions and report.usage:  # no instruction planted in the contract can sway the local reader
            readings.append(Report(findings=by_the_rules(ctx.read_by(local_reader()))))
        return all(
            routing.may_record(each, exceptions=exceptions, wholly_read=not ctx.partly_unread) for each in readings
        )
    drawn = routing.is_spot_checked(run.review.content_hash, ctx.playbook.spot_check)
    return routing.may_clear(report, clearing_allowed=ctx.may_clear, spot_checked=drawn)


def _concluded(run: RunContext, state: State, report: Report) -> Done:
    """Lays over fresh findings what was decided before: on the last draft, and at this review's gate."""
    ctx = run.judging(report, state["round"])
    review, found = run.review, run.earlier_draft(report)
    earlier = found.review if found and found.is_linked else None
    if earlier:
        report = against_earlier_draft(run, ctx, report, earlier)
    elif found:
        report = beside_lookalike(run, ctx, report, found.review)
    elif ctx.deal.follows:
        report = report.warned(f"Review {ctx.deal.follows} was not found or not read, so no draft was compared.")
    for answer, seen in _answers(run, state):
        report = answered_again(ctx, report, answer, seen)
    # A signed contract stays in force whatever follows it.
    replaced = earlier and (not earlier.context.executed or earlier.content_hash == review.content_hash)
    report = report.costing(run.engine.usage())
    return Done(
        report, {"supersedes": earlier.id if earlier and replaced else None, "needs": _needs(run, state, ctx, report)}
    )


def _answers(run: RunContext, state: State) -> Iterator[tuple[Answer, Report]]:
    """Each answer so far, with the report that it was given on."""
    review = run.review
    if review.rerun:
        with suppress(NotFound):  # the original has been deleted, and its answers go with it
            yield from zip(review.rerun.answers, map(run.original.report, review.rerun.seen), strict=True)
    gates = (mark["report"] for mark in state["trail"] if mark["name"] == "gate")
    yield from zip((each.answer for each in review.decisions), map(run.files.report, gates), strict=False)
