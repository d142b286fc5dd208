"""The memo's appendix: what passed, what was read from the contract, and the record."""

from collections.abc import Iterator

from firstread.domain.reviews.finding import Finding
from firstread.domain.reviews.report import Report
from firstread.outputs import words
from firstread.outputs.memo.points import reviewers_view
from firstread.outputs.memo.rounds import every_change
from firstread.outputs.memo.standing import Standing
from firstread.outputs.memo.terms import key_terms
from firstread.outputs.outline import Block, Heading, Prose, Run, Text, facts, paragraph, section, table, text

_ENGINES = {
    "local": "Firstread’s local model",
    "claude": "Firstread, with Claude",
    "openai": "Firstread, with a language model",
}


def appendix(standing: Standing) -> list[Block]:
    report = standing.report
    passes = (_passed(finding) for finding in report.findings if finding not in standing.points)
    deadlines = (
        (words.day(d.on), words.DEADLINES[d.kind], d.basis, words.citations(d.quotes))
        for d in sorted(report.deadlines, key=lambda deadline: deadline.on)
    )
    dismissed = (
        (each.title, words.citations(each.quotes[:1])) for each in report.concerns if each.response == "dismissed"
    )
    dates = table({"Date": 20, "What": 22, "How it was worked out": 40, "Clause": 18}, deadlines)
    parts = {
        "Rules that raised no point": table({"Rule": 70, "Finding": 17, "Clause": 13}, passes),
        "Concerns that the reviewer dismissed": table({"Concern": 60, "Clause": 40}, dismissed),
        "Key terms": _unchecked(table({"Term": 28, "Stated": 40, "Clause": 32}, key_terms(report.clauses))),
        "Dates": [*_unchecked(dates), *([paragraph(report.dates_unknown)] if report.dates_unknown else [])],
        "Not examined": list(_unexamined(report)),
    }
    return [
        Heading("Appendix", new_page=bool(standing.points)),
        *(block for heading, blocks in parts.items() for block in section(heading, blocks, 2)),
        *every_change(report.comparison),
        *section("Record", [_record(standing)], 2),
    ]


def _passed(finding: Finding) -> tuple[Text, str, str]:
    view = reviewers_view(finding)
    why = f"{finding.reason} The reviewer: {view}" if view else finding.reason
    said = text(Run(f"{words.sentence(finding.title)} ", "strong"), why, Run(f" {finding.rule}", "muted"))
    return said, words.VERDICTS[finding.verdict], words.citations(finding.quotes[:1])


def _unchecked(blocks: list[Block]) -> list[Block]:
    """A reviewer decides on findings, so approval vouches for none of these."""
    caution = Run("Read automatically. Check each against its clause before you act on it.", "muted")
    return [Prose([caution], "lead_in"), *blocks] if blocks else []


def _unexamined(report: Report) -> Iterator[Block]:
    if report.unexamined:
        lead = Run("No rule looked at these parts, so this memo says nothing for or against them.", "muted")
        yield Prose([lead], "lead_in")
        yield paragraph(words.sentence("; ".join(report.unexamined)))


def _record(standing: Standing) -> Block:
    review, stamp = standing.review, standing.report.playbook
    decisions = [
        (f"Round {d.round}", f"{words.DECIDED[d.action]} by {d.by} on {words.moment(d.at)}. {d.answer.notes}".strip())
        for d in review.decisions
    ]
    return facts(
        ("Review", review.id),
        ("File", review.file),
        ("Received", words.moment(review.created)),
        ("Instructions", review.context.instructions),
        ("First read by", _ENGINES["local" if review.unanswered else review.engine]),
        ("Playbook", f"{stamp.name}, version {stamp.version} ({stamp.hash[:12]})" if stamp else None),
        ("Follows review", review.supersedes),
        *decisions,
        ("For them", "; ".join(file.name for file in standing.delivery.files.values())),
    )
