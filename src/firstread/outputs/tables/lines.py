"""A row of a table as it is published, and how a cell is put to a lawyer."""

from collections.abc import Sequence
from typing import Literal

from firstread.domain.document import Quote
from firstread.domain.model import Model, Stored
from firstread.domain.portfolio.tables import Correction, Evidence, Grounds, Scope, TableRow, column
from firstread.outputs import words

Standing = Literal["yes", "no", "unsure", "value", "none", "unread", "waiting"]
STANDINGS: dict[Standing, str] = {
    "yes": "Yes",
    "no": "No",
    "value": "Stated",
    "none": "Not stated",
    "unsure": "Unsure",
    "unread": "Not read",
    "waiting": "Waiting",
}
STATES = {
    "taking_in": "Taking in files",
    "listing": "Starting",
    "running": "Running",
    "paused": "Paused",
    "finished": "Finished",
}


class AnswerLine(Model):
    question: str
    answer: str | None  # a person's, where one has corrected it
    quotes: tuple[Quote, ...] = ()  # that the engine's answer rests on
    nearest: tuple[Quote, ...] = ()  # where the contract doesn't deal with it
    standing: Standing
    reason: str = ""
    corrected: Correction | None = None
    fault: str | None = None

    @property
    def in_words(self) -> str:
        return in_words(self.standing, self.answer)

    @property
    def explanation(self) -> str:
        """The reason, unless it only repeats a quote."""
        repeats = any(quote.text[:60] in self.reason for quote in self.quotes) or len(self.reason) < 5
        return "" if repeats and not self.fault else self.reason


class TableLine(Stored):
    file: str
    id: str | None  # its review's
    answers: tuple[AnswerLine, ...]
    warnings: tuple[str, ...] = ()
    error: str | None = None


def standing(row: TableRow, question: str) -> tuple[Standing, str | None]:
    """How the cell stands, and its answer. A correction prevails."""
    cell, correction = row.cells.get(column(question)), row.corrections.get(column(question))
    if not (said := correction or cell):
        return "unread" if row.error else "waiting", None
    if (said is cell and cell and cell.unsure) or said.answer == "unsure":
        return "unsure", said.answer
    plain: dict[str | None, Standing] = {"yes": "yes", "no": "no", None: "none"}
    return plain.get(said.answer, "value"), said.answer


def in_words(stands: Standing, answer: str | None) -> str:
    if stands == "unsure" and answer not in (None, "unsure"):
        return f"{answer} (unsure)"
    return str(answer) if stands == "value" else STANDINGS[stands]


def line(row: TableRow, evidence: Evidence, questions: Sequence[str]) -> TableLine:
    return TableLine(
        file=row.file,
        id=row.key if row.source == "review" else None,
        answers=tuple(_answer(row, evidence, question) for question in questions),
        warnings=row.warnings,
        error=row.error,
    )


def scope_in_words(scope: Scope) -> str:
    kinds = " or ".join(words.CONTRACT_TYPES[each] for each in scope.types)
    parts = [
        "The team's signed contracts" if scope.signed else "The team's reviews",
        scope.backlog and f"in {scope.backlog}",
        scope.counterparty and f"with {scope.counterparty}",
    ]
    return " ".join(filter(None, parts)) + (f": {kinds}" if kinds else "")


def _answer(row: TableRow, evidence: Evidence, question: str) -> AnswerLine:
    (stands, answer), cell = standing(row, question), row.cells.get(column(question))
    grounds = (cell and evidence.grounds.get(column(question))) or Grounds(reason="")
    is_stated = bool(cell and cell.is_stated)
    return AnswerLine(
        question=question,
        answer=answer,
        quotes=grounds.quotes if is_stated else (),
        nearest=() if is_stated else grounds.quotes,
        standing=stands,
        reason=grounds.reason,
        corrected=row.corrections.get(column(question)),
        fault=cell.fault if cell else None,
    )
