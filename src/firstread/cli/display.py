"""Reviews on a terminal. Contract text is printed as text, never as markup or control codes."""

import textwrap
from collections.abc import Iterable, Sequence

import typer

from firstread.domain.document import Quote
from firstread.domain.reviews.comparison import Change, Comparison
from firstread.domain.reviews.concern import Concern
from firstread.domain.reviews.edit import DiffPiece, Edit, diff
from firstread.domain.reviews.finding import Finding
from firstread.domain.reviews.requests import requests
from firstread.domain.reviews.review import Review
from firstread.outputs import words
from firstread.outputs.memo.passages import comment_on, in_brief
from firstread.outputs.summary import Summary
from firstread.workflow.notices import wording

COLOURS = {"high": "red", "medium": "yellow", "low": "cyan"}
MARKS = {"same": "{}", "removed": "[-{}-]", "added": "{{+{}+}}"}
SUGGESTED_CHANGES = 10
WIDTH, EXCERPT, WORDS_AROUND = 110, 320, 12


def row(review: Review) -> str:
    found = [
        words.raised(review.counts).lower(),
        review.concerns and words.count(review.concerns, "concern"),
        review.cautions and words.count(review.cautions, "warning"),
    ]
    note = review.reason or "; ".join(str(each) for each in found if each)
    detail = f"  ({note})" if note else ""
    status, risk = words.STATUSES[review.status], review.risk or "-"
    score = "" if review.score is None else review.score
    return f"{review.id}  {status:<16}{risk:<7}{score:>3}  {wording.one_line(review.file + detail)}"


def review(review: Summary, *, on_stack: bool) -> None:
    risk = review.risk and words.risk(review.risk, review.score).lower()
    facts = [words.STATUSES[review.status], review.findings and words.CONTRACT_TYPES[review.contract_type], risk]
    heading(wording.one_line(review.file), f"  {' · '.join(str(fact) for fact in facts if fact)}")
    lines([f"Review {review.id}"])
    if stamp := review.playbook:
        we = f"; we are the {review.side}" if review.side else ""
        lines([f"Playbook: {stamp.name}, version {stamp.version}{we}"])
    lines([review.reason] if review.status != "failed" else [])
    lines(f"! {warning}" for warning in review.warnings)
    lines(f"! Not supplied: {name}" for name in review.not_supplied)
    lines(f"! Recorded, but not acted on: “{note}”" for note in review.unheeded_notes)
    lines([review.supersedes and f"It supersedes review {review.supersedes}."])
    if review.status in ("awaiting_review", "running", "superseded"):
        if review.comparison and (other := review.comparison.resembles):
            changes = words.count(len(review.comparison.changes), "change")
            lines([f"It looks like review {other}, with {changes}. If that was its last draft, run:"])
            typer.echo(f"  firstread revise {review.id} --set follows={other}")
            for each in review.comparison.changes[:SUGGESTED_CHANGES]:
                change(each)
        elif review.comparison:
            _since_last_draft(review.comparison, {each.rule: each.title for each in review.findings})
        findings(review.findings)
        concerns(review.concerns)
        lines(
            f"! The edit for {edit.rule} would not be sent: the one for {winner.rule} changes the same words."
            for edit, winner in requests(review.findings).held.items()
        )
    if review.status == "recorded":  # it is signed, so there is nothing to send
        findings(each.but(edits=()) for each in review.findings)
        lines(f"Concern: {each.title}." for each in review.concerns)
    if review.status == "approved":
        edited = len({edit.rule for edit in requests(review.findings).edits})
        unsure = sum(each.verdict == "unsure" for each in review.findings)
        lines([f"It raises {words.count(edited, 'point')}" + (f", and leaves {unsure} unsure." if unsure else ".")])
    if review.outputs:
        typer.echo()
    for kind, place in review.outputs.items():
        typer.echo(f"  {kind + ':':<{max(map(len, review.outputs)) + 1}} {place}")
    if review.status == "awaiting_review":
        typer.echo(f"\nDecide here:  firstread approve|reject|revise {review.id}{' --stack …' * on_stack}")
        if any(each.response is None for each in review.concerns):
            typer.echo("To answer a concern, add --take-up CONCERN or --dismiss CONCERN.")
        if review.link:
            typer.echo(f"Or on its page, while `firstread serve` runs:\n{review.link}")


def findings(all_findings: Iterable[Finding]) -> None:
    fine = []
    for each in all_findings:
        if each.verdict in ("meets", "not_applicable"):
            fine.append(each.title)
        else:
            finding(each)
    if fine:
        typer.echo()
        lines([f"Nothing to raise: {'; '.join(fine)}."])


def finding(finding: Finding) -> None:
    colour = COLOURS[finding.risk] if finding.is_raised else None
    heading(
        f"{finding.risk.upper():<7}{finding.title}", f": {words.verdict(finding).lower()}  [{finding.rule}]", colour
    )
    lines([finding.reason, *map(excerpt, finding.quotes[:1]), *map(_proposal, finding.accepted_edits)], indent=7)
    if finding.choice and finding.choice.action == "reject":
        lines(["The reviewer lets it stand."], indent=7)


def concerns(all_concerns: Sequence[Concern]) -> None:
    """One that was taken up is among the findings."""
    if unanswered := [each for each in all_concerns if each.response is None]:
        heading("Concerns outside the playbook. Nothing is sent for one unless you take it up.")
    for each in unanswered:
        heading(f"{each.risk.upper():<7}{each.title}", f"  [{each.id}]", COLOURS[each.risk])
        offered = (f"If taken up · {_proposal(edit)}" for edit in each.edits)
        lines([each.reason, *map(excerpt, each.quotes[:1]), *offered], indent=7)
    if dismissed := [f"{each.title} [{each.id}]" for each in all_concerns if each.response == "dismissed"]:
        typer.echo()
        lines([f"Dismissed: {'; '.join(dismissed)}."])


def change(change: Change) -> None:
    places = dict.fromkeys(quote.citation for quote in (change.before, change.after) if quote and quote.citation)
    untracked = "  (not tracked)" if change.tracked is False else ""
    heading(f"{change.kind.capitalize()}  {' → '.join(places)}{untracked}")
    before, after = (quote.text if quote else "" for quote in (change.before, change.after))
    lines([_marked(diff(before, after))], indent=2)


def _since_last_draft(comparison: Comparison, titles: dict[str, str]) -> None:
    """Tracked changes can be read in the file itself, and our own edits are known, so only the rest are spelled out."""
    unmarked = [each for each in comparison.changes if not (each.tracked or each.ours)]
    tracked = sum(bool(each.tracked) for each in comparison.changes)
    ours = sum(each.ours for each in comparison.changes)
    whose = "".join(f", {n} {kind}" for n, kind in ((ours, "our own"), (tracked, "tracked by them")) if n)
    heading(f"Since the last draft: {words.count(len(comparison.changes), 'change')}", f"{whose}.")
    for outcome in ("refused", "altered", "unanswered", "taken"):
        rules = dict.fromkeys(titles.get(each.rule, each.rule) for each in comparison.edits if each.outcome == outcome)
        lines([f"Our edits {outcome}: {'; '.join(rules)}."] if rules else [], indent=2)
    for each in unmarked:
        change(each)


def _proposal(edit: Edit) -> str:
    """What `approve` would send."""
    if edit.kind == "comment":
        return f"Comment: {comment_on(edit)}"
    return f"Add: {edit.new}" if edit.kind == "insert" else f"Edit: {_marked(edit.diff)}"


def _marked(pieces: Sequence[DiffPiece]) -> str:
    return "".join(MARKS[kind].format(text) for kind, text in in_brief(pieces, WORDS_AROUND))


def excerpt(quote: Quote) -> str:
    return f"{quote.citation} “{textwrap.shorten(quote.text, EXCERPT, placeholder=' …')}”".lstrip()


def heading(text: str, rest: str = "", colour: str | None = None) -> None:
    typer.echo(typer.style(f"\n{words.printable(text)}", fg=colour, bold=True) + words.printable(rest))


def lines(texts: Iterable[str | None], indent: int = 0) -> None:
    for text in filter(None, texts):
        typer.echo(
            textwrap.fill(words.printable(text), WIDTH, initial_indent=" " * indent, subsequent_indent=" " * indent)
        )
