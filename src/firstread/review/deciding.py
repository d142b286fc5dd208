"""The gate, and what follows a decision."""

from typing import Any

from langgraph.types import interrupt

from firstread.domain.report import Report
from firstread.domain.review import MAX_REVISIONS
from firstread.review.answers import answered
from firstread.review.context import Dossier
from firstread.review.state import Outcome, State
from firstread.review.step import Done


def gate(dossier: Dossier, state: State, report: Report) -> Done:
    round_number = state["round"] + 1
    return Done(report, {"action": interrupt({"round": round_number}), "round": round_number})


def revise(dossier: Dossier, state: State, report: Report) -> Done:
    """Only a change to the findings costs a round: setting the type or side, or an unheeded note, is free."""
    heard = state["round"]
    answer, context = dossier.review.decisions[heard - 1].answer, dossier.review.context_after(heard)
    case = dossier.case(report, heard - 1)
    revised = answered(case, report, answer)
    starts_again = context != dossier.review.context_after(heard - 1)
    if (notes := answer.notes.strip()) and not starts_again:
        changed = dossier.engine.revise(case, revised.findings, notes)
        revised = (
            revised.with_findings(changed) if changed else revised.but(unheeded_notes=(*revised.unheeded_notes, notes))
        )
        revised = revised.costing(dossier.engine.usage())
    sets = {"revisions": state["revisions"] + (revised.findings != report.findings)}
    if starts_again:
        revised = revised.but(contract_type=context.contract_type or report.contract_type, findings=())
    return Done(revised, sets)


def hand_off(dossier: Dossier, state: State, report: Report) -> Done:
    trouble = (
        state["trouble"] or f"It was revised {MAX_REVISIONS} times without agreement, so a lawyer must take it on."
    )
    return _published(dossier, state, report, "manual", trouble)


def publish(dossier: Dossier, state: State, report: Report) -> Done:
    if state["action"] is None:
        return _published(dossier, state, report, "recorded" if dossier.review.context.executed else "cleared")
    return _published(dossier, state, report, "approved" if state["action"] == "approve" else "rejected")


def _published(dossier: Dossier, state: State, report: Report, outcome: Outcome, trouble: str | None = None) -> Done:
    from firstread.outputs.results import results, warnings_in

    heard = state["round"]
    if heard and ((answer := dossier.review.decisions[heard - 1].answer).choices or answer.additions):
        report = answered(dossier.case(report, heard - 1), report, answer)
    review = dossier.review.summarising(report).but(
        status=outcome, reason=trouble, round=heard, revisions=state["revisions"]
    )
    outputs: dict[str, Any] = {}
    made = results(review, report, dossier.papers.document(), dossier.papers.files())
    for kind, file in made.items():
        outputs[kind] = dossier.papers.prefix + file.name
        dossier.home.results.put(outputs[kind], file.data)
    return Done(report.warned(*warnings_in(made)), {"outcome": outcome, "trouble": trouble, "outputs": outputs})
