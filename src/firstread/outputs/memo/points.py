"""The memo's points. The first few are set out in full, and each of the rest gets a row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from firstread.domain.document import Quote
from firstread.domain.reviews.edit import DiffPiece, Edit
from firstread.domain.reviews.finding import Finding
from firstread.outputs import words
from firstread.outputs.memo.passages import abridged, cited, excerpt, in_brief, marked_up, place, runs
from firstread.outputs.memo.standing import Standing, is_let_stand
from firstread.outputs.outline import Block, Heading, Prose, Run, Text, labelled, paragraph, table, text

TOP = 5
AT_LEAST_IN_FULL = 3
CLIPPED_TO = 22  # words

Numbered = tuple[int, Finding]


@dataclass(frozen=True)
class Points:
    standing: Standing

    def top(self) -> list[Block]:
        rows = (
            (str(number), _summed_up(each), _risk(each), self._outcome(each))
            for number, each in self._numbered[:TOP]
            if each.leans_broken
        )
        return table({"No.": 6, "Top points": 63, "Risk": 10, "Outcome": 21}, rows)

    def main(self) -> Iterator[Block]:
        for number, finding in self._settled[: self._in_full]:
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
        return self._rows(self._settled[self._in_full :])

    def unsure(self) -> list[Block]:
        return self._rows([each for each in self._numbered if each[1].verdict == "unsure"])

    @property
    def _numbered(self) -> list[Numbered]:
        return list(enumerate(self.standing.points, 1))

    @property
    def _settled(self) -> list[Numbered]:
        return [each for each in self._numbered if each[1].verdict != "unsure"]

    @property
    def _in_full(self) -> int:
        """All of a few points. Of many, those of high risk among the top ones."""
        high = sum(each.risk == "high" for _, each in self._settled[:TOP])
        return TOP if len(self._settled) <= TOP else max(high, AT_LEAST_IN_FULL)

    def _edits(self, finding: Finding) -> Sequence[Edit]:
        return () if self.standing.review.status in ("recorded", "cleared") else finding.accepted_edits

    def _outcome(self, finding: Finding) -> str:
        edits, sent = self._edits(finding), self.standing.sent(finding)
        if is_let_stand(finding):
            return "Accepted as it stands"
        if self.standing.review.status == "recorded":
            return "As signed"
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
            "The reviewer": reviewers_view(finding),
        }
        return [(label, words.sentence(said)) for label, said in advice.items() if said]

    def _passages(self, finding: Finding) -> Iterator[Block]:
        """The contract's words stand whole, so that they can be searched for and copied."""
        quotes = _stating(finding)
        if quotes:
            first = next(number for number, each in self._settled if _stating(each)[:1] == quotes[:1])
            if self._numbered[first - 1][1] is finding:
                yield from _quoted("The contract says", quotes[0])
            else:
                yield _lead_in(f"The passage is quoted at point {first}", words.citations(quotes[:1]))
        for edit in self._edits(finding):
            is_quoted = any(quote.start < edit.end and edit.start < quote.end for quote in quotes[:1])
            yield from self._edit(finding, edit, is_quoted=is_quoted)
        # What changes the clause's effect is quoted, once. Definitions and cross-references are on the review's page.
        weighty = [related for related in finding.related if related.kind in ("carve_out", "conflict")]
        for related in weighty[:1]:
            yield from _quoted(words.RELATED[related.kind], related.quote)
        others = [*quotes[1:], *(related.quote for related in weighty[1:])]
        if more := words.citations(each for each in others if not quotes or each.citation != quotes[0].citation):
            yield labelled("See also", more)

    def _edit(self, finding: Finding, edit: Edit, *, is_quoted: bool) -> Iterator[Block]:
        is_sent = edit in self.standing.sent(finding)
        if edit.kind != "comment":
            lead = f"{'Requested' if is_sent else 'Drafted'} {'new clause' if edit.kind == 'insert' else 'change'}"
            yield _lead_in(lead, self._place(edit))
            yield Prose(_in_brief(edit, "removed") if is_quoted else marked_up(edit), "quote")
        elif edit.comment and is_sent:
            yield labelled("Our comment to them", edit.comment)
        if mishap := self._mishap(edit):
            yield Prose(mishap, "body" if is_sent else "alert")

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
        rows = (
            (
                str(number),
                _lines(text(_summed_up(each), *self._notes(each)), *self._wording(each)),
                _lines(text(_risk(each)), text(self._outcome(each)), text(Run(each.rule, "muted"))),
            )
            for number, each in points
        )
        return table({"No.": 6, "Point": 73, "Risk, outcome, rule": 21}, rows)

    def _notes(self, finding: Finding) -> list[str]:
        return [f" {label}: {said}" for label, said in self._advice(finding, in_full=False)]

    def _wording(self, finding: Finding) -> Iterator[Text]:
        """Its first change to the text, or else the passage that it rests on."""
        edits = self._edits(finding)
        if worded := [edit for edit in edits if edit.kind != "comment"]:
            asked = "Requested" if worded[0] in self.standing.sent(finding) else "Drafted"
            lead = ", ".join(filter(None, [asked, self._place(worded[0])]))
            more = f" And {words.count(len(worded) - 1, 'more change')}." if worded[1:] else ""
            yield text(Run(f"{lead}: ", "muted"), _in_brief(worded[0], "removed", "added"), Run(more, "muted"))
        elif quotes := _stating(finding):
            yield excerpt(quotes[0])
        yield from map(self._mishap, edits)


def _stating(finding: Finding) -> Sequence[Quote]:
    """The quotes of a missing clause are only the nearest passages."""
    return () if finding.verdict == "missing" else finding.quotes


def _summed_up(finding: Finding) -> Text:
    return text(Run(f"{words.sentence(finding.title)} ", "strong"), finding.reason)


def _lines(*lines: Text) -> Text:
    return text(*(text("\n" if index else None, line) for index, line in enumerate(filter(None, lines))))


def _in_brief(edit: Edit, *clipped: str) -> Text:
    """With a few words around each change, and only the two ends of a long piece of the kinds that are `clipped`."""

    def short(piece: DiffPiece) -> DiffPiece:
        passage = piece.text.strip()
        is_long = piece.kind in clipped and len(passage.split()) > CLIPPED_TO
        return piece._replace(text=piece.text.replace(passage, abridged(passage, CLIPPED_TO))) if is_long else piece

    return runs([short(piece) for piece in in_brief(edit.diff)])


def _quoted(label: str, quote: Quote) -> list[Block]:
    return [_lead_in(label, words.citations([quote])), Prose(text(quote.text), "quote")]


def _risk(finding: Finding) -> Run | None:
    return Run(finding.risk.capitalize(), finding.risk) if finding.is_raised else None


def _lead_in(label: str, where: str) -> Prose:
    return Prose(text(Run(label, "strong"), cited(where)), "lead_in")


def reviewers_view(finding: Finding) -> str | None:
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
