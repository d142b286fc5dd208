"""A finding as the review page lays it out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from firstread.domain.document import Quote, Span
from firstread.domain.edit import collisions
from firstread.domain.finding import Choice, Finding, Related
from firstread.domain.report import Report
from firstread.domain.review import Answer
from firstread.web import form
from firstread.web.contract import Highlight
from firstread.workflow.decisions.precedents import Precedent


@dataclass(frozen=True)
class Card:
    id: str
    finding: Finding
    choice: Choice | None  # in the draft, or else from an earlier round
    gives_way_to: Sequence[str]  # the titles of findings whose edits collide with this one's
    overrides: Sequence[str]
    precedents: Sequence[Precedent]

    @property
    def needs_attention(self) -> bool:
        """No edit is sent from behind a fold."""
        return self.finding.is_concern or bool(self.finding.edits or self.choice)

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
        """Those that an edit doesn't show already."""
        edits = self.finding.edits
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
        edits = self.finding.edits
        return edits[0].kind == "insert" if edits else not form.starting_wording(self.finding)

    @property
    def note(self) -> str:
        return (self.choice and self.choice.note) or ""

    def highlights(self) -> Iterator[Highlight]:
        tone = "aside" if self.tone == "plain" else self.tone
        spans: list[Span] = [*self.finding.quotes, *self.finding.edits]
        yield from (Highlight(span.start, span.end, tone, self.id) for span in spans if span.start < span.end)
        yield from (Highlight(related.quote.start, related.quote.end) for related in self.finding.related)


def cards(report: Report, answer: Answer, precedents: Mapping[str, Sequence[Precedent]]) -> list[Card]:
    drafted = {choice.rule: choice for choice in answer.choices}
    titles = {finding.rule: finding.title for finding in report.findings}
    edits = [edit for finding in report.findings for edit in finding.accepted_edits]
    clashes = dict.fromkeys((first.rule, second.rule) for first, second in collisions(edits))
    return [
        Card(
            id=f"finding-{number}",
            finding=finding,
            choice=drafted.get(finding.rule, finding.choice),
            gives_way_to=[titles.get(first, first) for first, second in clashes if second == finding.rule != first],
            overrides=[titles.get(second, second) for first, second in clashes if first == finding.rule != second],
            precedents=precedents.get(finding.rule, ()),
        )
        for number, finding in enumerate(report.findings, 1)
    ]
