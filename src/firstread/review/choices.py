"""What the reviewer makes of a finding, this round and the next."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from firstread.domain.comparison import EditOutcome
from firstread.domain.document import Document, Quote, Span
from firstread.domain.edit import Edit, Splice, merged_splices
from firstread.domain.finding import Choice, Finding, Verdict
from firstread.domain.review import Addition
from firstread.domain.spans import spliced
from firstread.drafting.context import DraftingContext
from firstread.drafting.edits import with_edits
from firstread.drafting.placement import last_place, place_for
from firstread.judging.assess import assess_rule
from firstread.playbook.topics import topic
from firstread.review.context import local_reader
from firstread.review.leanings import grounds

S = TypeVar("S", bound=Span)

_SETTLED = "Settled by the reviewer. "


def apply(ctx: DraftingContext, finding: Finding, choice: Choice) -> Finding:
    """A choice that doesn't fit the finding leaves it as it was."""
    chosen = finding.but(choice=choice)
    ruled = any(rule.id == finding.rule for rule in ctx.playbook.rules)
    if choice.action == "accept":
        return chosen
    if choice.action == "reject":
        return chosen.but(verdict_if_edited=None)
    if choice.action == "settle" and choice.verdict:
        settled = chosen.but(
            verdict=choice.verdict,
            verdict_if_edited=None,
            leaning=finding.leaning if choice.verdict == "unsure" else None,
        )
        if choice.verdict != finding.verdict:
            settled = settled.but(reason=_SETTLED + grounds(finding).removeprefix(_SETTLED))
        return with_edits(ctx, settled) if ruled else settled
    if choice.action == "fallback" and choice.fallback in range(len(finding.fallbacks)):
        edits = finding.fallbacks[choice.fallback or 0].edits
        worded = any(edit.kind != "comment" for edit in edits)
        return chosen.but(edits=edits, verdict_if_edited="fallback" if worded else None)
    if choice.action == "reword" and (wording := (choice.wording or "").strip()):
        reworded = chosen.but(edits=_reworded(ctx, finding, wording))
        return reworded.but(verdict_if_edited=rescored(ctx, reworded) if ruled else None)
    return finding


def rescored(ctx: DraftingContext, finding: Finding) -> Verdict:
    """The verdict that the contract would get with this finding's edits made."""
    after = replace(ctx, document=edited(ctx.document, finding.edits)).read_by(local_reader())
    return assess_rule(after, ctx.playbook.rule(finding.rule)).verdict


def raised(document: Document, addition: Addition, rule_id: str) -> Finding:
    """A point that the reviewer adds. Its reason is internal, so it never becomes a comment."""
    span, wording = addition.passage, (addition.wording or "").strip()
    quote = document.quote(span.start, span.end) if span and 0 <= span.start < span.end <= len(document.text) else None
    edits: tuple[Edit, ...] = ()
    if wording and quote:
        edits = (_replacing(rule_id, quote, wording),)
    elif wording:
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
        if choice.action == "settle" and grounds(finding) == earlier.reason.removeprefix(_SETTLED):
            finding = apply(ctx, finding, choice)
    if not outcome or outcome.outcome == "taken" or not finding.edits:
        return finding
    asked = [edit.new or edit.comment for edit in earlier.edits]
    tried = [index for index, each in enumerate(earlier.fallbacks) if [e.new or e.comment for e in each.edits] == asked]
    following = finding.fallbacks[tried[-1] + 1 if tried else 0 :]
    if not following or not following[0].edits:
        edits = finding.fallbacks[-1].edits if tried and finding.fallbacks else finding.edits
        reason = f"{finding.reason} They {outcome.outcome} our edit, and no fallback is left."
        return finding.but(reason=reason, edits=edits)
    reason = f"{finding.reason} They {outcome.outcome} our edit, so this offers a fallback ({following[0].position})."
    return finding.but(reason=reason, edits=following[0].edits)


def edited(document: Document, edits: Sequence[Edit]) -> Document:
    """The document as it would read with the edits accepted."""
    inserted = [
        Splice(edit.start, edit.end, f"\n{edit.heading}. {edit.new}" if edit.heading else f"\n{edit.new}")
        for edit in edits
        if edit.kind == "insert"
    ]
    splices = [*merged_splices(edits), *inserted]

    def moved(offset: int) -> int:
        return offset + sum(
            len(words) - (min(end, offset) - start) for start, end, words in splices if start < offset or end == offset
        )

    def shifted(spans: Sequence[S]) -> tuple[S, ...]:
        return tuple(span.but(start=moved(span.start) if span.start else 0, end=moved(span.end)) for span in spans)

    spans = {name: shifted(getattr(document, name)) for name in ("parts", "sections", "pages", "furniture")}
    return document.but(text=spliced(document.text, splices), **spans)


def _reworded(ctx: DraftingContext, finding: Finding, wording: str) -> tuple[Edit, ...]:
    if finding.edits and (finding.edits[0].kind != "comment" or finding.verdict != "missing"):
        first, *rest = finding.edits
        # The playbook's comment was written for the playbook's wording.
        return (first.but(kind="insert" if first.kind == "insert" else "replace", new=wording, comment=None), *rest)
    if finding.quotes and finding.verdict != "missing":
        return (_replacing(finding.rule, finding.quotes[0], wording),)
    at = place_for(ctx, finding.clause)
    return (
        Edit(rule=finding.rule, kind="insert", start=at, end=at, new=wording, heading=topic(finding.clause).heading),
    )


def _replacing(rule_id: str, quote: Quote, wording: str) -> Edit:
    return Edit(rule=rule_id, kind="replace", start=quote.start, end=quote.end, old=quote.text, new=wording)


def _words(quotes: Sequence[Quote]) -> list[list[str]]:
    return sorted(quote.text.split() for quote in quotes)
