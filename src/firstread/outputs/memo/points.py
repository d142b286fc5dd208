"""The memo's points. The first few are set out in full, and each of the rest gets a row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from firstread.domain.document import Quote
from firstread.domain.edit import Edit
from firstread.domain.finding import Finding
from firstread.outputs import words
from firstread.outputs.memo.passages import abridged, in_brief, marked_up, place, runs
from firstread.outputs.memo.standing import Standing, is_let_stand
from firstread.outputs.outline import Block, Heading, Prose, Run, Text, labelled, paragraph, table, text

IN_FULL = 5
IN_A_ROW = 44  # words of the contract, or of a new clause

Numbered = tuple[int, Finding]


@dataclass(frozen=True)
class Points:
    standing: Standing

    def top(self) -> list[Block]:
        rows = (
            (str(number), text(Run(f"{each.title}. ", "strong"), each.reason), _risk(each), self._outcome(each))
            for number, each in self._numbered[:IN_FULL]
            if each.is_raised
        )
        return table({"No.": 6, "Top points": 63, "Risk": 10, "Outcome": 21}, rows)

    def main(self) -> Iterator[Block]:
        for number, finding in self._settled[:IN_FULL]:
            # Rules are often titled as wishes ("Our liability is capped"), which must not be read as the finding.
            yield Heading(f"{number}. {words.verdict(finding)}: {finding.title}", 2)
            risk = _risk(finding)
            rule = f"rule {finding.rule}: {finding.standard}" if finding.standard else finding.rule
            byline = Run(f"{self._outcome(finding)} · {rule}", "muted")
            yield Prose(text(risk and risk._replace(text=f"{risk.text} risk · "), byline), "byline")
            yield paragraph(finding.reason)
            yield from self._passages(finding)
            yield from (labelled(label, said) for label, said in self._advice(finding, in_full=True))

    def lesser(self) -> list[Block]:
        return self._rows(self._settled[IN_FULL:])

    def unsure(self) -> list[Block]:
        return self._rows([each for each in self._numbered if each[1].verdict == "unsure"])

    @property
    def _numbered(self) -> list[Numbered]:
        return list(enumerate(self.standing.points, 1))

    @property
    def _settled(self) -> list[Numbered]:
        return [each for each in self._numbered if each[1].verdict != "unsure"]

    def _edits(self, finding: Finding) -> Sequence[Edit]:
        return () if self.standing.review.status in ("recorded", "cleared") else finding.accepted_edits

    def _outcome(self, finding: Finding) -> str:
        edits, sent = self._edits(finding), self.standing.sent(finding)
        if is_let_stand(finding):
            return "Accepted as it stands"
        if not edits:
            return "Left open" if finding.is_raised else "No change asked for"
        if self.standing.review.status != "approved":
            return "Edit drafted, not sent"
        if len(sent) < len(edits):
            return "Partly held back" if sent else "Edit held back"
        return "Raised in a comment" if all(edit.kind == "comment" for edit in edits) else "Change requested"

    def _advice(self, finding: Finding, *, in_full: bool) -> list[tuple[str, str]]:
        is_live = finding.is_raised and self.standing.review.status != "recorded"
        advice = {
            "Our fallback": is_live and "; then ".join(each.position for each in finding.fallbacks),
            "Guidance": in_full and finding.guidance,
            "Escalates to": finding.is_raised and finding.approver,
            "The reviewer": _choice(finding),
        }
        return [(label, words.sentence(said)) for label, said in advice.items() if said]

    def _passages(self, finding: Finding) -> Iterator[Block]:
        """The contract's words stand whole, so that they can be searched for and copied."""
        quotes = () if finding.verdict == "missing" else finding.quotes  # then they are only the nearest passages
        for quote in quotes[:1]:
            yield from quoted("The contract says", quote)
        for edit in self._edits(finding):
            yield from self._edit(finding, edit, is_quoted=bool(quotes) and edit.old.strip() in quotes[0].text)
        # What changes the clause's effect is quoted, once. Definitions and cross-references are on the review's page.
        weighty = [related for related in finding.related if related.kind in ("carve_out", "conflict")]
        for related in weighty[:1]:
            yield from quoted(words.RELATED[related.kind], related.quote)
        others = [*quotes[1:], *(related.quote for related in weighty[1:])]
        if more := words.citations(each for each in others if not quotes or each.citation != quotes[0].citation):
            yield labelled("See also", more)

    def _edit(self, finding: Finding, edit: Edit, *, is_quoted: bool) -> Iterator[Block]:
        is_sent = edit in self.standing.sent(finding)
        asked = "Requested" if is_sent else "Drafted"
        if edit.kind == "delete" and is_quoted and len(edit.old.split()) > IN_A_ROW:
            yield _lead_in(f"{asked} change", self._place(edit))
            yield Prose(text(Run(abridged(edit.old), "removed")), "quote")
        elif edit.kind != "comment":
            yield _lead_in(f"{asked} {'new clause' if edit.kind == 'insert' else 'change'}", self._place(edit))
            yield Prose(runs(in_brief(edit.diff)) if is_quoted and edit.kind == "replace" else marked_up(edit), "quote")
        if mishap := self._mishap(edit):
            yield Prose(mishap, "body" if is_sent else "alert")
        if edit.kind == "comment" and edit.comment and is_sent:
            yield labelled("Our comment to them", edit.comment)

    def _place(self, edit: Edit) -> str:
        document, moved = self.standing.document, self.standing.delivery.moved
        return place(document, edit.but(start=moved.get(edit, edit.start))) if document else ""

    def _mishap(self, edit: Edit) -> Text:
        delivery = self.standing.delivery
        if winner := delivery.held.get(edit):
            clash = f"It changes the same words as the edit for rule {winner.rule}, which was sent."
            return text(Run("This edit was held back. ", "strong"), clash, " Settle the two by hand.")
        why = delivery.commented.get(edit)
        return text(why and f"The redline asks for this in a comment, not as a tracked change, because {why}.")

    def _rows(self, points: Sequence[Numbered]) -> list[Block]:
        rows = ((str(number), self._summed_up(each), self._wording(each)) for number, each in points)
        return table({"No.": 6, "Point": 46, "Wording": 48}, rows)

    def _summed_up(self, finding: Finding) -> Text:
        risk = _risk(finding)
        advice = (f" {label}: {said}" for label, said in self._advice(finding, in_full=False))
        return text(
            Run(f"{finding.title}. ", "strong"),
            finding.reason,
            *advice,
            "\n",
            risk and risk._replace(text=f"{risk.text} · "),
            Run(f"{self._outcome(finding)} · {finding.rule}", "muted"),
        )

    def _wording(self, finding: Finding) -> Text:
        """Its edits, or else the passage that it rests on."""
        parts: list[Text] = []
        for edit in self._edits(finding):
            if edit.kind != "comment":
                pieces = (each._replace(text=_clipped(each.text)) for each in in_brief(edit.diff, around=9))
                asked = "Requested" if edit in self.standing.sent(finding) else "Drafted"
                where = self._place(edit)
                parts.append(text(Run(f"{asked}, {where}: " if where else f"{asked}: ", "muted"), runs(list(pieces))))
            parts.append(self._mishap(edit))
        if not any(parts) and finding.quotes and finding.verdict != "missing":
            parts = [excerpt(finding.quotes[0])]
        elif not any(parts):
            parts = [text(f"Our comment: {_clipped(edit.comment)}") for edit in self._edits(finding) if edit.comment]
        return text(*(text("\n" if index else None, part) for index, part in enumerate(filter(None, parts))))


def quoted(label: str, quote: Quote) -> list[Block]:
    return [_lead_in(label, quote.citation), Prose(text(quote.text), "quote")]


def excerpt(quote: Quote) -> Text:
    return text(f"“{abridged(quote.text, IN_A_ROW)}”", cited(quote.citation))


def cited(where: str) -> Run | None:
    return Run(f" ({where})", "muted") if where else None


def _clipped(passage: str) -> str:
    return (
        passage if len(passage.split()) <= IN_A_ROW else passage.replace(passage.strip(), abridged(passage, IN_A_ROW))
    )


def _risk(finding: Finding) -> Run | None:
    return Run(finding.risk.capitalize(), finding.risk) if finding.is_raised else None


def _lead_in(label: str, where: str) -> Prose:
    return Prose(text(Run(label, "strong"), cited(where)), "lead_in")


def _choice(finding: Finding) -> str | None:
    if not (choice := finding.choice):
        return None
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
