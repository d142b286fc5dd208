"""What the forms for tables and for research have in common."""

from collections.abc import Mapping
from typing import Any

from firstread.domain.errors import Refused
from firstread.domain.portfolio.tables import DEFAULT_CAP, Scope
from firstread.outputs import words
from firstread.web.request import Request
from firstread.workflow.backlog import backlog
from firstread.workflow.viewers import Viewer


def scope(viewer: Viewer, form: Mapping[str, str]) -> Scope:
    return Scope(
        backlog=backlog.get_for(viewer, form["backlog"][:40]).id if form.get("backlog") else None,
        types=tuple(kind for kind in words.CONTRACT_TYPES if form.get(f"type-{kind}")),
        signed=bool(form.get("signed")),
        counterparty=form.get("counterparty", "")[:200],
    )


def cap(form: Mapping[str, str]) -> float | None:
    typed = form.get("cap", "").removeprefix("$")
    try:
        return float(typed) if typed else None
    except ValueError:
        raise Refused("Write the cap as a number of dollars, such as 5 or 0.50.") from None


def ticked(form: Mapping[str, str], prefix: str) -> list[str]:
    """The values of the boxes whose names begin so."""
    return [value for name, value in form.items() if name.startswith(f"{prefix}-") and value]


def choices(request: Request, viewer: Viewer) -> dict[str, Any]:
    """What their templates offer."""
    return {
        "backlogs": [(each.id, each.name) for each in backlog.seen_by(viewer)],
        "engine": request.home.engine,
        "default_cap": DEFAULT_CAP,
        "typed": request.form,
    }
