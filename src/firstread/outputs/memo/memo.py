"""The memo: half a page to decide on, the points worst first, and an appendix. It is for our side only."""

from firstread.domain.reviews.report import Report
from firstread.outputs import words
from firstread.outputs.memo.appendix import appendix
from firstread.outputs.memo.deal import headline
from firstread.outputs.memo.opening import opening
from firstread.outputs.memo.passages import excerpt
from firstread.outputs.memo.points import Points
from firstread.outputs.memo.rounds import since_last_draft
from firstread.outputs.memo.standing import Standing
from firstread.outputs.outline import Block, Bullets, Outline, Prose, Run, section, table, text


def memo(standing: Standing) -> Outline:
    review, report, points = standing.review, standing.report, Points(standing)
    blocks = [
        *opening(standing, points),
        *section("Before you rely on this", _limits(standing)),
        *since_last_draft(report),
        *section("The points, worst first", points.main()),
        *section("The other points", points.lesser()),
        *section("Unsure: for a lawyer to check", points.unsure()),
        *section("Concerns outside the playbook", _concerns(report)),
        *appendix(standing),
    ]
    return Outline(
        kicker="Contract hand-off memo" if review.status == "manual" else "Contract review memo",
        title=headline(review, report),
        footer="Confidential. This memo holds our positions and guidance: do not send it to the other side.",
        blocks=blocks,
    )


def _limits(standing: Standing) -> list[Block]:
    report, document = standing.report, standing.document
    unread = document.unread if document else ()
    warnings = dict.fromkeys([*report.warnings, *(document.warnings if document else ())])
    limits = [
        *(("Not read", sentence) for sentence in unread),
        *(("", problem) for problem in standing.delivery.problems),
        ("Not supplied, so not reviewed", "; ".join(report.not_supplied)),
        *(("Reviewer’s note not acted on", note) for note in report.unheeded_notes),
        *(("", warning) for warning in warnings if warning not in (*unread, *standing.delivery.problems)),
    ]
    items = [text(label and Run(f"{label}: ", "strong"), words.sentence(said)) for label, said in limits if said]
    return [Bullets(items)] if items else []


def _concerns(report: Report) -> list[Block]:
    """One that was taken up is among the points, and one that was dismissed is in the appendix."""
    rows = (
        (
            text(
                Run(f"{words.sentence(each.title)} ", "strong"),
                each.reason,
                *(text("\n", excerpt(quote)) for quote in each.quotes[:1]),
            ),
            Run(each.risk.capitalize(), each.risk),
        )
        for each in report.open_concerns
    )
    listed = table({"Concern": 79, "Risk": 21}, rows)
    lead = Run("No rule asks about these, and none of them is raised with the other side.", "muted")
    return [Prose([lead], "lead_in"), *listed] if listed else []
