"""A new governing law takes the forum with it."""

from firstread.domain.reviews.edit import Edit
from firstread.domain.spans import touches
from firstread.drafting.striking import struck
from firstread.drafting.wording import in_their_terms, overriding
from firstread.drafting.writer import EditWriter
from firstread.judging.figures import is_among
from firstread.playbook.schema import Position

LAW = "This Agreement is governed by the laws of {place}."
COURTS = "The courts of {place} will have exclusive jurisdiction over any dispute arising from this Agreement."
SEAT = "The seat of any arbitration will be in {place}."


def with_the_forum(writer: EditWriter, position: Position, edits: list[Edit], wording: str | None) -> list[Edit]:
    """`edits` change the law. No edits, if the forum has to move and there is no clean way to move it."""
    ctx, arbitrated = writer.ctx, bool(writer.ctx.stating("arbitration"))
    forums = ctx.stating("arbitration" if arbitrated else "courts")
    elsewhere = [each.quote for each in forums if any(not is_among(v, position.one_of[:1]) for v in each.values)]
    if not arbitrated and not any(each.values for each in forums):  # a town that we don't know
        elsewhere = [each.quote for each in forums[:1] if not touches(each.quote, edits)]
    if not elsewhere:
        return edits
    law, forum = (in_their_terms(ctx, each, position) or "" for each in (LAW, SEAT if arbitrated else COURTS))
    units = None if arbitrated else struck(ctx, "courts", elsewhere, reworded=True)
    if not units or any(unit.is_item for unit in units):
        moved = writer.added(elsewhere[0], overriding(ctx, forum))
        return [*edits, *moved] if moved else []
    apart = [edit for edit in edits if not touches(edit, [unit.quote for unit in units])]
    return [*apart, *writer.struck(units, forum if apart == edits != [] else f"{wording or law} {forum}")]
