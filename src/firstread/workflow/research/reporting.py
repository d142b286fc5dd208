"""A plan or a report as one person may see it now. Neither is stored whole, so nothing deleted or restricted shows."""

from firstread.domain.portfolio.research import Research
from firstread.domain.reviews.review import Review
from firstread.outputs.tables.research_report import ReportEntry, ResearchReport
from firstread.workflow.research import store
from firstread.workflow.tables import budget, showing
from firstread.workflow.viewers import Viewer


def in_scope(viewer: Viewer, research: Research) -> list[Review]:
    """With those that a person has taken out, so that they can be put back."""
    wanted = {*research.contracts, *research.plan.left_out}
    return sorted((each for each in viewer.all() if each.id in wanted), key=lambda review: review.file.casefold())


def progress(viewer: Viewer, research: Research) -> tuple[int, int] | None:
    """The contracts read, and how many there are. None until a plan is approved."""
    table = store.table_of(viewer.home, research)
    if table is None or research.plan_approval is None or table.state in ("taking_in", "listing"):
        return None
    rows = [row for row in showing.rows(viewer, table) if row.source == "review"]
    return sum(not row.unanswered(table) for row in rows), len(rows)


def report(viewer: Viewer, research: Research) -> ResearchReport:
    home, table = viewer.home, store.table_of(viewer.home, research)
    assert research.has_report and table and research.plan_approval is not None
    approval = research.rulings[-1] if research.status == "approved" else None
    covered = set(research.contracts) - set(approval.unseen if approval else ())
    rows = showing.rows(viewer, table)
    assessed = dict(store.assessments(home, research).items())
    entries = []
    for row in (each for each in rows if each.key in covered):
        found = assessed.get(row.key)
        if row.error or not found or found.round != research.plan_approval + 1:
            entries.append(
                ReportEntry(id=row.key, file=row.file, stance="unread", notes=(row.error or "It was not read.",))
            )
            continue
        struck, overruled = (approval.struck, approval.stances.get(row.key)) if approval else ((), None)
        entries.append(
            ReportEntry(
                id=row.key,
                file=row.file,
                stance=overruled or found.stance,
                parties=found.parties,
                is_overruled=overruled not in (None, found.stance),
                claims=tuple(each for n, each in enumerate(found.claims, 1) if f"{row.key}/{n}" not in struck),
                gaps=found.gaps,
                notes=found.notes,
            )
        )
    return ResearchReport(
        id=research.id,
        question=research.question,
        plan=research.plan,
        engine=research.engine,
        plan_approval=research.rulings[research.plan_approval].but(unseen=()),
        approval=approval and approval.but(unseen=(), struck=(), stances={}),
        entries=tuple(entries),
        withheld=len(research.contracts) - len(entries),
        unread_references=tuple(row.file for row in rows if row.source == "reference" and row.error),
        cost=budget.spent(home, research.team, research.id),
    )
