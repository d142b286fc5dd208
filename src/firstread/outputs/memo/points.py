"""The memo's findings: a table to take in at a glance, then each point with its quote, rule and edit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from firstread.domain.document import Document, Quote
from firstread.domain.edit import Edit
from firstread.domain.finding import Choice, Finding, Related
from firstread.domain.review import Status
from firstread.outputs import words
from firstread.outputs.delivery import Delivery
from firstread.outputs.memo.passages import in_brief, marked_up, place, runs
from firstread.outputs.outline import Block, Heading, Prose, Run, labelled, paragraph, table, text

MAX_QUOTES = 3  # of each kind for one point; the rest are cited by number
_EVERYDAY = 3  # points


def is_point(finding: Finding) -> bool:
    """Worth a paragraph: a concern, a concession, or something that the reviewer had a view on."""
    return finding.is_raised or finding.verdict == "fallback" or bool(finding.choice or finding.edits)


@dataclass(frozen=True)
class Points:
    findings: Sequence[Finding]
    status: Status
    document: Document | None
    delivery: Delivery

    def at_a_glance(self) -> list[Block]:
        rows = (
            (
                str(number),
                text(Run(finding.title, "strong"), None if finding.verdict == "unsure" else f"\n{finding.reason}"),
                words.citations(finding.quotes[:1]) if finding.verdict != "missing" else "",
                words.VERDICTS[finding.verdict],
                _risk(finding),
                self._next_step(finding),
            )
            for number, finding in enumerate(self.findings, 1)
        )
        return table({"No.": 6, "Rule": 43, "Clause": 14, "Finding": 12, "Risk": 11, "Outcome": 14}, rows)

    def in_full(self) -> Iterator[Block]:
        for number, finding in enumerate(self.findings, 1):
            # Rules are often titled as wishes ("Our liability is capped"), which must not be read as the finding.
            yield Heading(f"{number}. {words.VERDICTS[finding.verdict]}: {finding.title}", 2)
            risk = _risk(finding)
            byline = text(risk and risk._replace(text=f"{risk.text} risk · "), Run(f"rule {finding.rule}", "muted"))
            yield Prose(byline, "byline")
            yield paragraph(finding.reason)
            yield from self._passages(finding)
            if finding.standard:
                yield labelled("Our standard", words.sentence(finding.standard))
            if finding.fallbacks and finding.is_raised and self.status != "recorded":
                yield labelled("Our fallback", words.sentence("; then ".join(f.position for f in finding.fallbacks)))
            if finding.guidance:
                yield labelled("Guidance", finding.guidance)
            if finding.approver and finding.is_raised:
                yield labelled("Escalates to", finding.approver)
            if finding.choice:
                yield labelled("The reviewer", _choice(finding, finding.choice))

    def _edits(self, finding: Finding) -> Sequence[Edit]:
        return () if self.status in ("recorded", "cleared") else finding.accepted_edits

    def _next_step(self, finding: Finding) -> str:
        edits = self._edits(finding)
        if finding.edits and finding.choice and finding.choice.action == "reject":
            return "Reviewer asks for no change"
        if not edits:
            return "Left open" if finding.verdict == "unsure" else "No change asked for"
        if self.status != "approved":
            return "Edit drafted, not sent"
        if held := [edit for edit in edits if edit in self.delivery.held]:
            return "Edit held back" if len(held) == len(edits) else "Partly held back"
        return "Raised in a comment" if all(edit.kind == "comment" for edit in edits) else "Change requested"

    def _passages(self, finding: Finding) -> Iterator[Block]:
        """The contract's words stand whole, so that they can be searched for and copied."""
        edits, quotes = self._edits(finding), finding.quotes
        opening = "Nearest passage" if finding.verdict == "missing" else "The contract says"
        for index, quote in enumerate(quotes[:MAX_QUOTES]):
            yield from _quoted("Also" if index else opening, quote)
        if more := words.citations(quotes[MAX_QUOTES:]):
            yield labelled("See also", more)
        for edit in edits:
            is_quoted = any(edit.old.strip() in quote.text for quote in quotes[:MAX_QUOTES])
            yield from self._edit(edit, is_quoted=is_quoted)
        # What changes the clause's effect is quoted. Definitions and cross-references are only cited.
        weighty = [related for related in finding.related if related.kind in ("carve_out", "conflict")][:MAX_QUOTES]
        for related in weighty:
            yield from _quoted(words.RELATED[related.kind], related.quote)
        cited = (each.quote for each in finding.related if each not in weighty and not self._is_everyday(each))
        if more := words.citations(cited):
            yield labelled("Read with", more)

    def _is_everyday(self, related: Related) -> bool:
        """A definition that bears on many points says nothing about any one of them."""
        return related.kind == "definition" and sum(related in each.related for each in self.findings) >= _EVERYDAY

    def _edit(self, edit: Edit, *, is_quoted: bool) -> Iterator[Block]:
        sent = self.status == "approved" and edit not in self.delivery.held
        if edit.kind != "comment":
            lead = f"{'Requested' if sent else 'Drafted'} {'new clause' if edit.kind == 'insert' else 'change'}"
            placed = edit.but(start=self.delivery.moved.get(edit, edit.start))
            yield _lead_in(lead, place(self.document, placed) if self.document else "")
            yield Prose(runs(in_brief(edit.diff)) if is_quoted and edit.kind == "replace" else marked_up(edit), "quote")
        if winner := self.delivery.held.get(edit):
            clash = (
                f"It changes the same words as the edit for rule {winner.rule}, which was sent. Settle the two by hand."
            )
            yield Prose(text(Run("This edit was held back. ", "strong"), clash), "alert")
        elif why := self.delivery.commented.get(edit):
            yield paragraph(f"The redline asks for this in a comment, not as a tracked change, because {why}.")
        if edit.comment and sent:
            yield labelled("Our comment to them", edit.comment)


def _risk(finding: Finding) -> Run | None:
    return Run(finding.risk.capitalize(), finding.risk) if finding.is_raised else None


def _lead_in(label: str, where: str) -> Prose:
    return Prose(text(Run(label, "strong"), where and Run(f" ({where})", "muted")), "lead_in")


def _quoted(label: str, quote: Quote) -> list[Block]:
    return [_lead_in(label, quote.citation), Prose(text(quote.text), "quote")]


def _choice(finding: Finding, choice: Choice) -> str:
    done = {
        "accept": "Accepted this point.",
        "reject": "Chose to ask for no change.",
        "reword": "Changed the wording.",
        "delete": "Chose to have the passage deleted.",
        "clear": "Made no choice.",
        "remove": "Withdrew this point.",
        "fallback": "Chose to ask for a fallback.",
        "settle": f"Settled it as “{words.VERDICTS[choice.verdict or finding.verdict].lower()}”.",
    }[choice.action]
    if finding.verdict_if_edited:
        done += f" With the edit, the finding would be “{words.VERDICTS[finding.verdict_if_edited].lower()}”."
    return f"{done} Note: {choice.note}" if choice.note else done
