"""The memo: the outcome, how far it can be relied on, and each point, worst first. It is for our side only."""

from collections import Counter
from collections.abc import Iterator

from firstread.domain.comparison import Change, Comparison
from firstread.domain.document import Document
from firstread.domain.edit import diff
from firstread.domain.finding import RISKS, worst_first
from firstread.domain.report import Report
from firstread.domain.review import Review
from firstread.outputs import words
from firstread.outputs.delivery import Delivery
from firstread.outputs.memo.passages import runs
from firstread.outputs.memo.points import Points, is_point
from firstread.outputs.memo.terms import key_terms
from firstread.outputs.outline import (
    Block,
    Bullets,
    Facts,
    Outline,
    Prose,
    Run,
    Text,
    facts,
    labelled,
    paragraph,
    section,
    table,
    text,
)

_ENGINES = {
    "local": "Firstread’s local model",
    "claude": "Firstread, with Claude",
    "openai": "Firstread, with a language model",
}


def memo(review: Review, report: Report, document: Document | None, delivery: Delivery) -> Outline:
    findings = worst_first(report.findings)
    points = Points([finding for finding in findings if is_point(finding)], review.status, document, delivery)
    other_rules = (
        (text(f.title, Run(f"\n{f.rule}", "muted")), words.VERDICTS[f.verdict], f.reason, words.citations(f.quotes[:2]))
        for f in findings
        if not is_point(f)
    )
    deadlines = (
        (words.day(d.on), words.DEADLINES[d.kind], d.basis, words.citations(d.quotes))
        for d in sorted(report.deadlines, key=lambda deadline: deadline.on)
    )
    terms = table({"Term": 35, "Stated": 45, "Clause": 20}, key_terms(report.clauses))
    dates = table({"Date": 20, "What": 22, "How it was worked out": 40, "Clause": 18}, deadlines)
    gaps = _gaps(report, document)
    blocks = [
        *_outcome(review, report, delivery, gaps),
        _facts(review, report, gaps),
        *section("Before you rely on this", _limits(report, document, delivery)),
        *section("At a glance", points.at_a_glance()),
        *section("The points, worst first", points.in_full()),
        *_compared(report),
        *section("Key terms", _unchecked(terms)),
        *section("Dates", _unchecked(dates)),
        *section(
            "Rules that raised no point", table({"Rule": 25, "Finding": 19, "Why": 40, "Clause": 16}, other_rules)
        ),
        *section("Not examined", _unexamined(report)),
        *section("Record", _record(review, report)),
    ]
    return Outline(
        kicker="Contract hand-off memo" if review.status == "manual" else "Contract review memo",
        title=review.file,
        footer="Confidential. This memo holds our positions and guidance: do not send it to the other side.",
        blocks=blocks,
    )


def _gaps(report: Report, document: Document | None) -> list[str]:
    """Whoever reads only the top of the memo must not take it for a view on the whole contract."""
    gaps = {
        "part of the file was not read": document and document.unread,
        f"{words.count(len(report.not_supplied), 'document')} that it incorporates did not come with it": (
            report.not_supplied
        ),
    }
    return [gap for gap, applies in gaps.items() if applies]


def _outcome(review: Review, report: Report, delivery: Delivery, gaps: list[str]) -> Iterator[Block]:
    last = review.decisions[-1] if review.decisions else None
    who = f" by {last.by} on {words.moment(last.at)}" if last else ""
    machine = "What follows is an automatic first read, which can miss things."
    if review.status == "approved":
        lead, rest = f"Review approved{who}.", _requests(report, delivery)
    elif review.status == "rejected":
        lead, rest = f"Rejected{who}.", "No changes were prepared for the other side."
    elif review.status == "cleared":
        lead, rest = "Cleared under the playbook. No person has read this contract.", machine
    elif review.status == "recorded":
        lead, rest = "Recorded as already signed. No person has read this contract.", machine
    else:
        lead = "This review was not finished: a lawyer must read the contract."
        rest = words.sentence(review.reason) if review.reason else ""
        rest += " Nothing below has been approved." if report.findings else " It was not judged against the playbook."
    if gaps and report.findings:
        rest += f" This does not cover the whole contract: {words.series(gaps)}."
    is_settled = review.status in ("approved", "rejected") and not gaps
    yield Prose(text(Run(lead, "strong"), f" {rest.strip()}"), "outcome" if is_settled else "alert")
    if last and last.answer.notes.strip():
        yield labelled("Reviewer’s notes", last.answer.notes.strip())


def _requests(report: Report, delivery: Delivery) -> str:
    asked = [f for f in report.findings if any(edit not in delivery.held for edit in f.accepted_edits)]
    left = [f for f in report.findings if f.is_raised and f not in asked]
    files = [file.name for file in delivery.files.values()]
    said = "We ask for no changes."
    if asked:
        said = f"We raise {words.count(len(asked), 'point')} with the other side"
        said += f", in {words.series(files)}." if files else "."
    if left:
        said += f" {words.count(len(left), 'concern')} below {'is' if len(left) == 1 else 'are'} not raised with them."
    return said


def _facts(review: Review, report: Report, gaps: list[str]) -> Facts:
    us = [words.party(report.us) if report.us else None, report.side and f"as the {report.side}"]
    stamp, context = report.playbook, review.context
    return facts(
        ("Risk as drafted", _risk(report, is_whole=not gaps)),
        ("Type", words.CONTRACT_TYPES[report.contract_type] if report.findings else None),
        ("Parties", "; ".join(map(words.party, report.parties))),
        ("Read for", ", ".join(filter(None, us)) or (report.findings and "Our side could not be told") or None),
        ("Playbook", f"{stamp.name}, version {stamp.version}" if stamp else None),
        ("Read together", "; ".join(review.files) if len(review.files) > 1 else None),
        ("Matter", context.matter),
        ("Deal value", f"{context.value:,.0f}" if context.value else None),
        ("Instructions", context.instructions),
    )


def _risk(report: Report, *, is_whole: bool) -> Text:
    if not report.risk:
        return text(Run("Not assessed", "strong"))
    risks = Counter(finding.risk for finding in report.findings if finding.is_raised)
    levels = ", ".join(f"{risks[risk]} {risk}" for risk in RISKS if risks[risk])
    concerns = f"{words.count(risks.total(), 'concern')} ({levels})" if risks else "no concerns"
    rules = words.count(len(report.findings), "rule")
    scope = "" if is_whole else ", in the part that was read"
    return text(Run(report.risk.capitalize(), report.risk), f": {concerns} from {rules}{scope}")


def _limits(report: Report, document: Document | None, delivery: Delivery) -> list[Block]:
    unread = document.unread if document else ()
    warnings = dict.fromkeys([*report.warnings, *(document.warnings if document else ())])
    unsure = sum(finding.verdict == "unsure" for finding in report.findings)
    doubt = f"{words.count(unsure, 'point')} below could not be settled. Doubt counts at the rule’s full risk"
    limits = [
        *(("Not read", sentence) for sentence in unread),
        *(("", problem) for problem in delivery.problems),
        ("Not supplied, so not reviewed", "; ".join(report.not_supplied)),
        ("Unsure", doubt if unsure else ""),
        *(("Reviewer’s note not acted on", note) for note in report.unheeded_notes),
        *(("", warning) for warning in warnings if warning not in unread),
    ]
    items = [text(label and Run(f"{label}: ", "strong"), words.sentence(said)) for label, said in limits if said]
    return [Bullets(items)] if items else []


def _compared(report: Report) -> list[Block]:
    if not (comparison := report.comparison):
        return []
    similar = f"Compared with a similar contract (review {comparison.resembles})"
    return section(similar if comparison.resembles else "Since the last draft", _since_last_draft(report, comparison))


def _since_last_draft(report: Report, comparison: Comparison) -> Iterator[Block]:
    untracked = sum(change.tracked is False for change in comparison.changes)
    if untracked:
        yield Prose(text(Run(f"The other side did not track {words.count(untracked, 'change')}.", "strong")), "alert")
    titles = {finding.rule: finding.title for finding in report.findings}
    asked = (
        (
            titles.get(edit.rule, edit.rule),
            Run(edit.outcome.capitalize(), "strong"),
            edit.asked,
            edit.now.text if edit.now else "Nothing",
        )
        for edit in comparison.edits
    )
    yield from table({"Our edit": 18, "Outcome": 12, "We asked for": 35, "It now says": 35}, asked)
    yield from table({"Clause": 15, "Change": 15, "Wording": 70}, map(_change, comparison.by_interest))
    if not comparison.changes:
        yield paragraph("The wording has not changed.")


def _change(change: Change) -> tuple[str, Text, Text]:
    before, after = (quote.text if quote else "" for quote in (change.before, change.after))
    kind = text(change.kind.capitalize(), Run("\nnot tracked", "high") if change.tracked is False else None)
    kind = text(kind, Run("\nour edit", "muted") if change.ours else None)
    return words.citations(filter(None, [change.after or change.before])), kind, runs(diff(before, after))


def _unchecked(blocks: list[Block]) -> list[Block]:
    """A reviewer decides on findings, so approval vouches for none of these."""
    caution = Run("Read automatically. Check each against its clause before you act on it.", "muted")
    return [Prose([caution], "lead_in"), *blocks] if blocks else []


def _unexamined(report: Report) -> Iterator[Block]:
    if report.unexamined:
        yield paragraph("No rule looked at these parts, so this memo says nothing for or against them:")
        yield paragraph(words.sentence("; ".join(report.unexamined)))


def _record(review: Review, report: Report) -> Iterator[Block]:
    stamp = report.playbook
    decisions = [
        (f"Round {d.round}", f"{words.DECIDED[d.action]} by {d.by} on {words.moment(d.at)}. {d.answer.notes}".strip())
        for d in review.decisions
    ]
    yield facts(
        ("Review", review.id),
        ("Received", words.moment(review.created)),
        ("First read by", _ENGINES["local" if review.unanswered else review.engine]),
        ("Playbook", f"{stamp.name}, version {stamp.version} ({stamp.hash[:12]})" if stamp else None),
        ("Follows review", review.supersedes),
        *decisions,
    )
