"""A finding as the review page lays it out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from firstread.domain.document import Quote, Span
from firstread.domain.reviews.concern import Concern
from firstread.domain.reviews.finding import Choice, Finding, Related
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Answer
from firstread.web.review import form
from firstread.web.review.contract import Highlight
from firstread.workflow.decisions.precedents import Precedent


@dataclass(frozen=True)
class Card:
    id: str
    finding: Finding
    choice: Choice | None  # in the draft, or else from an earlier round
    precedents: Sequence[Precedent]
    concern: Concern | None = None  # with the draft's response. Until that takes it up, its finding is only offered

    @property
    def needs_attention(self) -> bool:
        """Open by default if it has an edit, so the reviewer sees it."""
        return self.finding.is_raised or bool(self.finding.edits or self.choice or self.finding.read_as)

    @property
    def tone(self) -> str:
        tones = {"unsure": "unsure", "meets": "fine", "fallback": "low", "not_applicable": "plain"}
        return tones.get(self.finding.verdict, self.finding.risk)

    @property
    def place(self) -> Span | None:
        places: list[Span] = [*self.finding.quotes, *self.finding.edits]
        return places[0] if places else None

    @property
    def quotes(self) -> list[Quote]:
        """Those that an edit doesn't show already. A concern's edit is out of sight until it is taken up."""
        edits = () if self.concern else self.finding.proposed_edits
        return [q for q in self.finding.quotes if not any(e.start <= q.start and q.end <= e.end for e in edits)]

    @property
    def exceptions(self) -> list[Related]:
        return [related for related in self.finding.related if related.kind in ("carve_out", "conflict")]

    @property
    def background(self) -> list[Related]:
        return [related for related in self.finding.related if related.kind in ("definition", "reference")]

    @property
    def options(self) -> list[form.Option]:
        return form.options(self.finding)

    @property
    def chosen(self) -> str:
        return form.value_of(self.choice)

    @property
    def wording(self) -> str:
        return (self.choice and self.choice.wording) or form.starting_wording(self.finding)

    @property
    def adds_a_clause(self) -> bool:
        return not (self.finding.own_passage and self.finding.own_passage.old)

    @property
    def note(self) -> str:
        return (self.choice and self.choice.note) or ""

    def highlights(self) -> Iterator[Highlight]:
        is_dismissed = self.concern is not None and self.concern.response == "dismissed"
        tone = "aside" if self.tone == "plain" or is_dismissed else self.tone
        spans: list[Span] = [*self.finding.quotes, *self.finding.edits]
        yield from (Highlight(span.start, span.end, tone, self.id) for span in spans if span.start < span.end)
        yield from (Highlight(related.quote.start, related.quote.end) for related in self.finding.related)


def cards(report: Report, answer: Answer, precedents: Mapping[str, Sequence[Precedent]]) -> list[Card]:
    drafted = {choice.rule: choice for choice in answer.choices}
    concerns = {each.id: each.but(response=answer.concerns.get(each.id, each.response)) for each in report.concerns}
    order = list(concerns)
    findings = sorted(form.with_concerns(report), key=lambda each: order.index(each.rule) if each.rule in order else -1)
    return [
        Card(
            id=f"finding-{number}",
            finding=finding,
            choice=drafted.get(finding.rule, finding.choice),
            precedents=precedents.get(finding.rule, ()),
            concern=concerns.get(finding.rule),
        )
        for number, finding in enumerate(findings, 1)
    ]
