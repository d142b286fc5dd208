"""The gate, and what follows a decision."""

from langgraph.types import interrupt

from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import MAX_REVISIONS
from firstread.review.answers import answered
from firstread.review.context import RunContext
from firstread.review.state import Needs, Outcome, State
from firstread.review.steps.step import Done


def gate(run: RunContext, state: State, report: Report) -> Done:
    round_number = state["round"] + 1
    action = interrupt({"round": round_number})
    starts_again = run.review.context_after(round_number) != run.review.context_after(round_number - 1)
    needs: Needs = "reading_again" if starts_again else "a_reviewer"
    return Done(report, {"action": action, "round": round_number, "needs": needs})


def revise(run: RunContext, state: State, report: Report) -> Done:
    """Only a change to the findings costs a round: setting the type or side, or an unheeded note, is free."""
    heard = state["round"]
    answer, context = run.review.decisions[heard - 1].answer, run.review.context_after(heard)
    ctx = run.judging(report, heard - 1)
    revised = answered(ctx, report, answer)
    if state["action"] == "sign_off":
        return Done(revised, {"needs": "a_reviewer"})
    starts_again = context != run.review.context_after(heard - 1)
    if (notes := answer.notes.strip()) and not starts_again:
        changed = run.engine.revise(ctx, revised.findings, notes, run.precedents)
        revised = (
            revised.with_findings(changed) if changed else revised.but(unheeded_notes=(*revised.unheeded_notes, notes))
        )
        revised = revised.costing(run.engine.usage())
    spent = state["revisions"] + (revised.findings != report.findings and not starts_again)
    if starts_again:
        revised = revised.but(contract_type=context.contract_type or report.contract_type, findings=())
    return Done(revised, {"revisions": spent, "needs": "reading_again" if starts_again else "a_reviewer"})


def hand_off(run: RunContext, state: State, report: Report) -> Done:
    trouble = (
        state["trouble"] or f"It was revised {MAX_REVISIONS} times without agreement, so a lawyer must take it on."
    )
    return _published(run, state, report, "manual", trouble)


def publish(run: RunContext, state: State, report: Report) -> Done:
    if state["action"] is None:
        return _published(run, state, report, "recorded" if run.review.context.executed else "cleared")
    return _published(run, state, report, "approved" if state["action"] == "approve" else "rejected")


def _published(run: RunContext, state: State, report: Report, outcome: Outcome, trouble: str | None = None) -> Done:
    from firstread.outputs.results import results, warnings_in

    heard = state["round"]
    if heard and (
        (answer := run.review.decisions[heard - 1].answer).choices or answer.additions or answer.keep or answer.concerns
    ):
        report = answered(run.judging(report, heard - 1), report, answer)
    review = run.review.summarising(report).but(
        status=outcome, reason=trouble, round=heard, revisions=state["revisions"]
    )
    outputs: dict[str, str] = {}
    made = results(review, report, run.files.document(), run.files.as_read())
    for kind, file in made.items():
        outputs[kind] = run.files.prefix + file.name
        run.home.results.put(outputs[kind], file.data)
    return Done(report.warned(*warnings_in(made)), {"outcome": outcome, "trouble": trouble, "outputs": outputs})
