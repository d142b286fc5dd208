"""A research report: what it holds, and how it reads as a document."""

from collections.abc import Iterator
from typing import Literal

from firstread.domain.deal import EngineName
from firstread.domain.document import Quote
from firstread.domain.model import Model, Stored
from firstread.domain.portfolio.research import (
    Authority,
    Claim,
    Gap,
    Plan,
    PlanQuestion,
    ResearchStatus,
    Ruling,
    Stance,
)
from firstread.outputs import words
from firstread.outputs.outline import (
    Block,
    Bullets,
    Heading,
    Outline,
    Prose,
    Run,
    facts,
    paragraph,
    section,
    table,
    text,
)
from firstread.outputs.tables.lines import scope_in_words

Place = Stance | Literal["unread"]
PLACES: dict[Place, str] = {
    "act": "Action needed",
    "check": "For a lawyer to check",
    "unread": "Not read",
    "clear": "No action found",
    "noted": "What they provide",
}
STATUSES: dict[ResearchStatus, str] = {
    "working": "Working",
    "awaiting_plan": "Plan to approve",
    "awaiting_report": "Report to approve",
    "paused": "Paused",
    "approved": "Approved",
    "rejected": "Rejected",
}
GAPS = {"not_found": "Not found in the contract", "unsure": "Unsure"}
ENGINES: dict[EngineName, str] = {"local": "The local engine", "claude": "Claude", "openai": "A language model"}
NAMED = 12


class ReportEntry(Model):
    id: str
    file: str
    stance: Place
    parties: str = ""
    is_overruled: bool = False  # by the approver
    claims: tuple[Claim, ...] = ()
    gaps: tuple[Gap, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def preface(self) -> str:
        moved = "The approver put it under this heading." * self.is_overruled
        return " ".join(filter(None, [self.parties, moved, *self.notes]))

    @property
    def reasons(self) -> list[str]:
        """Why it stands where it does."""
        gaps = [f"{GAPS[gap.kind]}: {gap.question}" for gap in self.gaps if gap.matters]
        return [claim.text for claim in self.claims if claim.matters] + gaps or list(self.notes)


class ResearchReport(Stored):
    id: str
    question: str
    plan: Plan
    engine: EngineName
    plan_approval: Ruling
    approval: Ruling | None  # None while it is a draft
    entries: tuple[ReportEntry, ...]
    withheld: int  # of the plan's contracts, those since deleted or kept from the reader
    unread_references: tuple[str, ...]
    cost: float

    @property
    def groups(self) -> dict[Place, list[ReportEntry]]:
        return {place: found for place in PLACES if (found := [e for e in self.entries if e.stance == place])}

    @property
    def summary(self) -> list[str]:
        """Counted by code, so that it says nothing that the entries don't."""
        said = [f"The report covers {words.count(len(self.entries), 'contract')}."]
        for place, entries in self.groups.items():
            names = [each.file for each in entries[:NAMED]]
            more = [f"{len(entries) - NAMED:,} more"] if len(entries) > NAMED else []
            if place != "noted":
                said.append(f"{PLACES[place]} ({len(entries):,}): {words.series(names + more)}.")
        return said

    @property
    def warnings(self) -> list[str]:
        left_out = f"Left out: {words.count(self.withheld, 'contract')} of the plan, since deleted or restricted."
        return [left_out] * bool(self.withheld) + [f"{name} could not be read." for name in self.unread_references]

    @property
    def method(self) -> list[tuple[str, str]]:
        scope = scope_in_words(self.plan.scope)
        if self.plan.left_out:
            scope += f", less {len(self.plan.left_out):,} taken out of the plan"
        rows = [
            ("Contracts", scope),
            ("Reference documents", ", ".join(self.plan.references)),
            ("Read by", ENGINES[self.engine] + (f", for {dollars(self.cost)}" if self.cost else "")),
            ("Plan approved", _signed(self.plan_approval)),
            ("Report approved", _signed(self.approval) if self.approval else "Not yet"),
        ]
        return [(label, value) for label, value in rows if value]


def dollars(amount: float) -> str:
    return "under $0.01" if 0 < amount < 0.005 else f"${amount:,.2f}"


def cost(estimate: float | None, engine: EngineName, cap: float) -> str:
    if engine == "local":
        return "The local engine costs nothing."
    about = "The model's cost is not estimated" if estimate is None else f"Estimated model cost: {dollars(estimate)}"
    return f"{about}. It stops at ${cap:g}, or at the team's daily cap."


def asked(question: PlanQuestion) -> str:
    return f"{question.ask} (A {question.flag} calls for action.)" if question.flag else question.ask


def source(authority: Authority) -> str:
    return ", ".join(filter(None, [authority.reference, authority.quote.citation]))


def outline(found: ResearchReport) -> Outline:
    first, *counts = found.summary
    blocks: list[Block] = [] if found.approval else [Prose(text("Draft. Nobody has approved this report."), "alert")]
    blocks += [Prose(text(each), "alert") for each in found.warnings]
    blocks += [paragraph(first), *([Bullets([text(each) for each in counts])] if counts else [])]
    if found.approval and found.approval.note:
        blocks.append(Prose(text(Run(f"{found.approval.name}: ", "strong"), found.approval.note), "outcome"))
    open_points = (each for place in ("act", "check") for each in found.groups.get(place, ()))
    rows = ([each.file, PLACES[each.stance], " ".join(each.reasons)] for each in open_points)
    blocks += table({"Contract": 24, "Finding": 16, "Why": 60}, rows)
    for place, entries in found.groups.items():
        blocks += section(PLACES[place], (block for entry in entries for block in _entry(entry)))
    questions = Bullets([text(asked(each)) for each in found.plan.questions])
    blocks += section("How it was done", [facts(*found.method), paragraph("Each contract was asked:"), questions])
    footer = "Each quote is the document's own text. A first read, not legal advice. Confidential."
    return Outline("Research", found.question, footer, blocks)


def _entry(entry: ReportEntry) -> Iterator[Block]:
    yield Heading(entry.file, 2)
    yield paragraph(Run(entry.preface, "muted"))
    for gap in (each for each in entry.gaps if each.matters):
        yield paragraph(Run(f"{GAPS[gap.kind]}: ", "strong"), gap.question)
        yield from (_quoted(each.quote, source(each)) for each in gap.authorities)
    for claim in entry.claims:
        yield Prose(text(Run(claim.text, "strong" if claim.matters else "plain")), "lead_in")
        yield from (_quoted(each, each.citation) for each in claim.quotes)
        yield from (_quoted(each.quote, source(each)) for each in claim.authorities)
    for kind, label in GAPS.items():
        if others := [gap.question for gap in entry.gaps if gap.kind == kind and not gap.matters]:
            yield paragraph(Run(f"{label}: {' '.join(others)}", "muted"))


def _quoted(quote: Quote, where: str) -> Block:
    return Prose(text(f"“{quote.text}” ", Run(where, "muted")), "quote")


def _signed(ruling: Ruling) -> str:
    return f"By {ruling.name}, {words.moment(ruling.at)}"
