"""What a table may spend: one account for all its rows, within the team's daily cap."""

from typing import TYPE_CHECKING

from firstread.domain.deal import EngineName
from firstread.domain.ports import Home
from firstread.llm.estimate import dollars_for_questions
from firstread.llm.ledger import Charge, Ledger, OverBudget, Reservation
from firstread.workflow import teams

if TYPE_CHECKING:
    from firstread.review.llm.engine import ModelEngine


class CapReached(Exception):
    """Not a Fault, which would be met with the local engine's answers for all that is left."""


class Budget(Ledger):
    WHOSE = "its"

    def __init__(self, home: Home, team_name: str, account: str, cap: float) -> None:
        team = teams.get(home, team_name)
        allowed = cap if team.review_budget else 0  # a budget of nothing stops every model
        super().__init__(home, team.but(review_budget=allowed, review_tokens=team.daily_tokens), account)

    def reserve(self, charge: Charge) -> Reservation:
        try:
            return super().reserve(charge)
        except OverBudget as over:
            raise CapReached(f"It stopped because {over}.") from None

    def engine(self, name: EngineName, folder: str, deadline: float | None) -> "ModelEngine":
        """The model's replies are cached in `folder`, below the team's, and are erased with it."""
        from firstread.review.llm.engine import ModelEngine

        return ModelEngine(self._home, self._team, folder, name, deadline=deadline, ledger=self)


def spent(home: Home, team: str, account: str) -> float:
    usage = Budget(home, team, account, 0).usage()
    return usage.cost if usage else 0.0


def estimate(engine: EngineName, contracts: int, questions: int) -> float | None:
    """None for a model whose prices we don't know beforehand."""
    return {"local": 0.0, "claude": dollars_for_questions(contracts, questions)}.get(engine)


def forget(home: Home, team: str, account: str) -> None:
    home.table.delete(f"spend#{team}", f"review/{account}")
