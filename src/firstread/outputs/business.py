"""The plain summary for the business. Whoever sent the contract in reads it, and may pass it on.

So it takes a finding's title, the contract's words and the change that we ask for, and never a reason, which
states our position, nor guidance, a fallback, a risk or a note.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from firstread.domain.reviews.finding import Finding
from firstread.outputs import words
from firstread.outputs.memo.deal import headline, the_deal
from firstread.outputs.memo.passages import cited, excerpt, swapped
from firstread.outputs.memo.standing import Standing
from firstread.outputs.outline import Block, Bullets, Outline, Prose, Run, Text, facts, section, text

LISTED = 8
_FOOTER = "For our own people only. It is a summary, and no substitute for the contract."


def business_summary(standing: Standing) -> Outline:
    review, report = standing.review, standing.report
    title = headline(review, report)
    lead, rest, is_settled = _what_now(standing)
    departures = standing.accepted if review.status == "approved" else standing.open if _is_final(standing) else []
    blocks = [
        *([Prose(text(Run(review.file, "muted")), "byline")] if title != review.file else []),
        Prose(text(Run(lead, "strong"), f" {rest}"), "outcome" if is_settled else "alert"),
        *section("The deal, as it is drafted", _deal(standing)),
        *section("What we are asking them for", _listed(standing.asked, partial(_request, standing))),
        *section(
            "Terms to be aware of", _listed([each for each in departures if each.verdict != "unsure"], _departure)
        ),
    ]
    return Outline("Contract summary", title, _FOOTER, blocks)


def _is_final(standing: Standing) -> bool:
    return standing.review.status in ("recorded", "rejected")


def _what_now(standing: Standing) -> tuple[str, str, bool]:
    """What to do, why, and whether a lawyer has settled it for the whole contract."""
    status, gaps = standing.review.status, standing.gaps
    unseen = f" This does not cover the whole contract: {words.series(gaps)}." if gaps else ""
    if status == "rejected":
        return "Do not sign.", "Legal has not accepted this contract. Talk to Legal about what to do next.", True
    if status == "recorded":
        return "This contract is already signed.", f"It was read automatically, and not by a lawyer.{unseen}", False
    if status == "cleared":
        return "It passed Legal’s automatic check.", f"No lawyer has read it.{unseen}", False
    if status != "approved":
        return "Do not sign yet.", "A lawyer has to read this contract. Wait to hear from Legal.", False
    if standing.asked:
        asks = f"Legal is raising {words.count(len(standing.asked), 'point')} with the other side."
        return "Do not sign yet.", f"{asks} Send their answer back to Legal.{unseen}", not gaps
    outcomes = standing.report.comparison.edits if standing.report.comparison else ()
    if any(each.outcome == "unanswered" for each in outcomes):
        return "Do not sign yet.", f"The other side has not yet accepted all of Legal’s changes.{unseen}", False
    if standing.open or gaps:
        left = f", but has left {words.count(len(standing.open), 'point')} open" if standing.open else ""
        return "Check with Legal before you sign.", f"Legal asks for no changes{left}.{unseen}", False
    return "It can be signed as it is.", "Legal has reviewed it, and asks for no changes.", True


def _deal(standing: Standing) -> Iterator[Block]:
    review, report = standing.review, standing.report
    if not report.findings:
        return
    dates = sorted((each for each in report.deadlines if each.on >= review.created.date()), key=lambda each: each.on)
    coming = " ".join(f"{words.DEADLINES[each.kind]}: {words.day(each.on)}." for each in dates)
    yield facts(
        *the_deal(review, report, standing.document),
        ("For the diary", f"{coming} {report.dates_unknown or ''}".strip()),
    )


def _listed(findings: Sequence[Finding], put: Callable[[Finding], Text]) -> list[Block]:
    """The worst in full, and the rest by their titles."""
    rest = findings[LISTED:] if len(findings) > LISTED + 1 else []
    items = [put(each) for each in findings if each not in rest]
    also = [text(Run("Also: ", "strong"), "; ".join(map(_title, rest)), ".")] if rest else []
    return [Bullets([*items, *also])] if items else []


def _request(standing: Standing, finding: Finding) -> Text:
    """Our comment would not do here: it speaks to the other side."""
    edit, title = standing.sent(finding)[0], Run(_title(finding), "strong")
    is_added = edit.kind == "insert" or (edit.is_by_the_sentence and edit.new.startswith(edit.old))
    if is_added or finding.verdict == "missing" or not finding.quotes:
        return text(title, ". To add wording on this.")
    if not finding.is_lawyers_own and (swap := swapped(edit)):
        return text(title, cited(words.citations(finding.quotes[:1])), f". To change {swap}.")
    return text(title, f". To {'take out' if edit.kind == 'delete' else 'change'}: ", excerpt(finding.quotes[0]))


def _departure(finding: Finding) -> Text:
    is_there = finding.verdict != "missing" and finding.quotes
    said = excerpt(finding.quotes[0]) if is_there else "No clause on this was found."
    return text(Run(f"{_title(finding)}. ", "strong"), said)


def _title(finding: Finding) -> str:
    """What a reviewer typed is a note to the file, whichever box they typed it in."""
    return "A point of the reviewer’s own" if finding.is_added else finding.title.rstrip(".")
