"""What the reviewer makes of a finding, this round and the next."""

from collections.abc import Sequence

from rapidfuzz.fuzz import ratio

from firstread.domain.document import Document, Quote
from firstread.domain.reviews.comparison import EditOutcome
from firstread.domain.reviews.edit import Edit
from firstread.domain.reviews.finding import Choice, Finding, FirstRead, Verdict
from firstread.domain.reviews.review import Addition
from firstread.drafting.context import DraftingContext
from firstread.drafting.edited import edited
from firstread.drafting.edits import with_edits
from firstread.drafting.placement import last_place, place_for
from firstread.drafting.vetting import offering
from firstread.judging.assess import assess_rule
from firstread.judging.leanings import bare_reason
from firstread.playbook.topics import topic
from firstread.review.context import local_reader

_SETTLED = "Settled by the reviewer. "


def apply(ctx: DraftingContext, finding: Finding, choice: Choice) -> Finding:
    return scored(ctx, choose(ctx, finding, choice))


def choose(ctx: DraftingContext, finding: Finding, choice: Choice) -> Finding:
    """In place of any earlier choice, though a settled verdict stands until it is cleared.

    A choice that doesn't fit the finding leaves it as it was.
    """
    proposed = _as_proposed(ctx, finding)
    chosen = proposed.but(choice=choice)
    if choice.action == "accept" and chosen.edits == finding.edits:
        return chosen.but(verdict_if_edited=finding.verdict_if_edited)
    if choice.action in ("accept", "reject"):
        return chosen
    if choice.action == "clear":
        unsettled = _redrafted(ctx, proposed.but(**dict(finding.read_as))) if finding.read_as else proposed
        return unsettled.but(choice=choice if choice.note else None, read_as=None)
    if choice.action == "settle" and choice.verdict:
        first = finding.read_as or FirstRead(verdict=finding.verdict, leaning=finding.leaning, reason=finding.reason)
        settled = chosen.but(verdict=choice.verdict, read_as=first)
        if choice.verdict != finding.verdict:
            # The first read's reason may say the opposite, or still ask for a check.
            why = f"Our standard is {finding.standard.rstrip('.')}." if finding.standard else _first_reason(finding)
            settled = settled.but(leaning=None, reason=_SETTLED + why)
        return _redrafted(ctx, settled)
    replaced = chosen.but(replaced_edits=proposed.edits)
    if choice.action == "fallback" and choice.fallback in range(len(finding.fallbacks)):
        return replaced.but(edits=finding.fallbacks[choice.fallback or 0].edits)
    if choice.action == "reword" and (wording := (choice.wording or "").strip()):
        return replaced.but(edits=_reworded(ctx, proposed, wording))
    if choice.action == "delete" and (passage := proposed.own_passage) and passage.old:
        return replaced.but(edits=_in_place_of(passage, proposed, kind="delete", new=""))
    return finding


def scored(ctx: DraftingContext, finding: Finding) -> Finding:
    """With the verdict that its edit would get, where a choice has put in one that was never read. This reads it."""
    action = finding.choice and finding.choice.action
    is_unread = action in ("reword", "delete", "fallback", "settle") and finding.verdict_if_edited is None
    if not (is_unread and any(edit.kind != "comment" for edit in finding.edits) and _is_ruled(ctx, finding)):
        return finding
    verdict = rescored(ctx, finding)
    # The standard's own edit is remarked on only if it falls short.
    return finding if (action, verdict) == ("settle", "meets") else finding.but(verdict_if_edited=verdict)


def rescored(ctx: DraftingContext, finding: Finding) -> Verdict:
    """The verdict that the contract would get with this finding's edits made."""
    return assess_rule(_read_as_edited(ctx, finding), ctx.playbook.rule(finding.rule)).verdict


def raised(document: Document, addition: Addition, rule_id: str) -> Finding:
    """A point that the reviewer adds. Its reason is internal, so it never becomes a comment."""
    span, wording = addition.passage, (addition.wording or "").strip()
    quote = document.quote(span.start, span.end) if span and 0 <= span.start < span.end <= len(document.text) else None
    edits: tuple[Edit, ...] = ()
    if quote and addition.strike:
        edits = (_replacing(rule_id, quote, "").but(kind="delete"),)
    elif wording and quote:
        edits = (_replacing(rule_id, quote, wording),)
    elif wording and not addition.unplaced:
        at = last_place(document)
        edits = (Edit(rule=rule_id, kind="insert", start=at, end=at, new=wording),)
    return Finding(
        rule=rule_id,
        title=addition.title,
        clause=addition.clause,
        verdict="violates" if quote else "missing",
        risk=addition.risk,
        reason=addition.reason,
        quotes=(quote,) if quote else (),
        edits=edits,
    )


def carry_over(ctx: DraftingContext, finding: Finding, earlier: Finding, outcome: EditOutcome | None) -> Finding:
    """A decision on a clause that hasn't changed still stands. A refused edit gives way to the next fallback."""
    choice = earlier.choice
    unchanged = _words(finding.quotes) == _words(earlier.quotes) and finding.standard == earlier.standard
    unchanged &= _words([each.quote for each in finding.related if each.kind == "carve_out"]) == _words(
        [each.quote for each in earlier.related if each.kind == "carve_out"]
    )
    if choice and unchanged and finding.value == earlier.value and not ctx.document.unread:
        if choice.action == "reject":
            return apply(ctx, finding, choice)
        if choice.action == "settle" and bare_reason(finding) == _first_reason(earlier):
            finding = apply(ctx, finding, choice)
    if not outcome or outcome.outcome in ("taken", "unanswered") or not finding.edits:
        return finding
    asked = [edit.new or edit.comment for edit in earlier.edits]
    tried = [index for index, each in enumerate(earlier.fallbacks) if [e.new or e.comment for e in each.edits] == asked]
    own = apply(ctx, finding, choice) if choice and choice.action == "reword" else None
    at = _conceded(ctx, own) if own else tried[-1] + 1 if tried else 0
    answer = f"{finding.reason} They {outcome.outcome} our edit,"
    if at < len(finding.fallbacks) and finding.fallbacks[at].edits:
        reason = f"{answer} so this offers a fallback ({finding.fallbacks[at].position})."
        return offering(ctx, finding, at, local_reader()).but(reason=reason)
    if tried and finding.fallbacks and not own:
        finding = offering(ctx, finding, len(finding.fallbacks) - 1, local_reader())
    return (own or finding).but(reason=f"{answer} and no fallback is left.")


def _first_reason(finding: Finding) -> str:
    """Format 1 kept no first read, but has its words in the reason."""
    return bare_reason(finding.but(**dict(finding.read_as or {}))).removeprefix(_SETTLED)


def _conceded(ctx: DraftingContext, reworded: Finding) -> int:
    """How many fallbacks a lawyer's own wording has gone as far as. All of them, if that can't be told."""
    if reworded.verdict_if_edited != "fallback":
        return 0 if reworded.verdict_if_edited == "meets" else len(reworded.fallbacks)
    rule, after = ctx.playbook.rule(reworded.rule), _read_as_edited(ctx, reworded)
    for at, fallback in enumerate(reworded.fallbacks):
        own = assess_rule(after, rule.but(fallbacks=rule.fallbacks[: at + 1]))
        if own.verdict == "fallback":
            limit = assess_rule(_read_as_edited(ctx, reworded.but(edits=fallback.edits)), rule)
            stops_short = limit.verdict == "fallback" and own.value and limit.value and own.value != limit.value
            return at if stops_short else at + 1
    return len(reworded.fallbacks)


def _read_as_edited(ctx: DraftingContext, finding: Finding) -> DraftingContext:
    return ctx.on(edited(ctx.document, finding.edits)).with_facts_from(local_reader())


def _is_ruled(ctx: DraftingContext, finding: Finding) -> bool:
    return any(rule.id == finding.rule for rule in ctx.playbook.rules)


def _as_proposed(ctx: DraftingContext, finding: Finding) -> Finding:
    is_replaced = finding.choice is not None and finding.choice.action in ("reword", "fallback")
    if is_replaced and finding.replaced_edits is None and _is_ruled(ctx, finding):  # format 1 did not keep them
        finding = with_edits(ctx, finding)
    return finding.but(edits=finding.proposed_edits, replaced_edits=None, verdict_if_edited=None)


def _redrafted(ctx: DraftingContext, finding: Finding) -> Finding:
    return with_edits(ctx, finding) if _is_ruled(ctx, finding) else finding


def _in_place_of(passage: Edit, finding: Finding, **changes: object) -> tuple[Edit, ...]:
    """The playbook's comments were written for the playbook's wording, so they go."""
    rest = (edit for edit in finding.edits if edit != passage and edit.kind != "comment")
    return (passage.but(comment=None, **changes), *rest)


def _reworded(ctx: DraftingContext, finding: Finding, wording: str) -> tuple[Edit, ...]:
    if passage := finding.own_passage:
        whole = passage.whole and ratio(wording, passage.new) > ratio(wording, passage.old)  # not their sentence again
        return _in_place_of(
            passage, finding, kind="insert" if passage.kind == "insert" else "replace", new=wording, whole=whole
        )
    at = place_for(ctx, finding.clause)
    return (
        Edit(rule=finding.rule, kind="insert", start=at, end=at, new=wording, heading=topic(finding.clause).heading),
    )


def _replacing(rule_id: str, quote: Quote, wording: str) -> Edit:
    return Edit(rule=rule_id, kind="replace", start=quote.start, end=quote.end, old=quote.text, new=wording)


def _words(quotes: Sequence[Quote]) -> list[list[str]]:
    return sorted(quote.text.split() for quote in quotes)
