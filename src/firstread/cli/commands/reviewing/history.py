"""`history`."""

from typing import Annotated

import typer

from firstread.cli import display
from firstread.cli.session import Session
from firstread.cli.shared import Id
from firstread.cli.waiting import finished, rewrite_registers
from firstread.domain.reviews.finding import Choice
from firstread.outputs import words
from firstread.workflow.decisions import history as replay


def history(
    ctx: typer.Context,
    review_id: Id,
    rerun: Annotated[
        int | None, typer.Option(metavar="STEP", help="Rerun from this step, under today's playbook.")
    ] = None,
) -> None:
    session = Session(ctx)
    review = session.review(review_id)
    if rerun is not None:
        session.report(next(finished(session, [replay.rerun(session.home, review, rerun)])))
        rewrite_registers(session)
        return
    before: list[str] = []
    for moment in replay.history(session.home, review):
        known = _known(moment)
        learned, before = "; ".join(fact for fact in known if fact not in before), known
        session.emit(moment, f"{moment.number:>2}  {words.moment(moment.at)}  {moment.step:<12}{learned}".rstrip())
        if moment.step == "gate" and not session.json:
            display.lines(_at_the_gate(moment), indent=6)
    if not session.json:
        display.lines([f"Now: {words.STATUSES[review.status].lower()}.", review.reason])


def _known(moment: replay.Moment) -> list[str]:
    stamp = moment.playbook
    facts = [
        moment.contract_type != "unknown" and words.CONTRACT_TYPES[moment.contract_type],
        moment.clauses_found and words.count(moment.clauses_found, "clause"),
        moment.risk and words.risk(moment.risk, moment.score).lower(),
        stamp and f"playbook {stamp.name}, version {stamp.version} ({stamp.hash[:8]})",
    ]
    return [str(fact) for fact in facts if fact]


def _chosen(choice: Choice) -> str:
    detail = choice.wording or choice.verdict or (choice.fallback is not None and choice.fallback + 1)
    return f"{choice.action}: {detail}" if detail else choice.action


def _at_the_gate(moment: replay.Moment) -> list[str]:
    seen = [
        f"Shown: {each.title}: {words.VERDICTS[each.verdict].lower()}." for each in moment.findings if each.is_raised
    ]
    if not (decision := moment.decision):
        return [*seen, "Not decided."]
    answer = decision.answer
    return [
        *seen,
        f"{words.DECIDED[decision.action]} by {decision.by}. {answer.notes}",
        *(f"Chose: {choice.rule}: {_chosen(choice)}" for choice in answer.choices),
        *(f"Added: {addition.title}." for addition in answer.additions),
        *(f"Set: {key}: {value}." for key, value in answer.context.model_dump(exclude_defaults=True).items()),
    ]
