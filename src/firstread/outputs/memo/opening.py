"""The memo's first half page: a recommendation, the deal, and the top points."""

from collections import Counter
from collections.abc import Iterator

from firstread.domain.reviews.finding import RISKS
from firstread.outputs import words
from firstread.outputs.memo.deal import headline, the_deal
from firstread.outputs.memo.points import Points
from firstread.outputs.memo.standing import Standing
from firstread.outputs.outline import Block, Prose, Run, Text, facts, labelled, text

NAMED = 3  # concerns
_UNREAD = "No person has read this contract: what follows is an automatic first read, which can miss things."


def opening(standing: Standing, points: Points) -> Iterator[Block]:
    review, report = standing.review, standing.report
    last = review.decisions[-1] if review.decisions else None
    byline = [
        review.file if headline(review, report) != review.file else None,
        review.context.matter and f"Matter {review.context.matter}",
        last and review.status in ("approved", "rejected") and _decided(standing),
    ]
    if said := " · ".join(str(each) for each in byline if each):
        yield Prose(text(Run(said, "muted")), "byline")
    yield _recommendation(standing)
    yield facts(*the_deal(review, report, standing.document), ("Risk", _risk(standing)))
    yield from points.top()
    if concerns := [each.title for each in report.open_concerns]:
        yield labelled("Concerns outside the playbook", words.first_few(concerns, NAMED))
    if last and last.answer.notes.strip():
        yield labelled("Reviewer’s notes", last.answer.notes.strip())


def _decided(standing: Standing) -> str:
    last = standing.review.decisions[-1]
    return f"Review {standing.review.status} by {last.by} on {words.moment(last.at)}"


def _recommendation(standing: Standing) -> Prose:
    review, gaps = standing.review, standing.gaps if standing.report.findings else []
    if review.status == "approved":
        lead, *rest = _on_approval(standing)
    elif review.status == "rejected":
        lead, rest = "Do not sign: the reviewer rejected it.", ["No changes were prepared for the other side."]
    elif review.status == "cleared":
        lead, rest = "Cleared under the playbook.", [_UNREAD]
    elif review.status == "recorded":
        lead, rest = "Recorded as already signed.", [_UNREAD]
    else:
        judged = "Nothing below has been approved." if standing.report.findings else "It was not judged by a playbook."
        lead = "This review was not finished: a lawyer must read the contract."
        rest = [words.sentence(review.reason) if review.reason else "", judged]
    changes = standing.report.comparison.changes if standing.report.comparison else ()
    if untracked := sum(change.tracked is False for change in changes):
        rest.append(f"This draft has {words.count(untracked, 'change')} that they did not track.")
    if gaps:
        rest.append(f"This does not cover the whole contract: {words.series(gaps)}.")
    is_settled = review.status in ("approved", "rejected") and not (gaps or untracked)
    return Prose(text(Run(lead, "strong"), " ", " ".join(filter(None, rest))), "outcome" if is_settled else "alert")


def _on_approval(standing: Standing) -> Iterator[str]:
    asked, accepted, left = standing.asked, standing.accepted, standing.open
    if asked:
        high = sum(each.is_raised and each.risk == "high" for each in asked)
        yield "Do not sign it as drafted: negotiate."
        grave = "" if not high else ", of high risk" if len(asked) == 1 else f", {high} of them of high risk"
        yield f"We raise {words.count(len(asked), 'point')} with the other side{grave}."
    elif left:
        yield "Settle the open points before signing."
        yield "We ask for no changes."
    elif standing.gaps:
        yield "No change is needed in what was read."
    else:
        yield f"It can be signed as drafted{', once the warnings below are checked' * bool(standing.report.cautions)}."
    if accepted:
        yield f"The reviewer accepts {words.count(len(accepted), 'departure')} from the playbook."
    if left:
        yield f"{words.count(len(left), 'point is', 'points are')} left open."
    if not asked and (concerns := standing.report.open_concerns):
        yield f"{words.count(len(concerns), 'concern was', 'concerns were')} neither taken up nor dismissed."


def _risk(standing: Standing) -> Text:
    report = standing.report
    if not report.risk:
        return text(Run("Not assessed", "strong"))
    settled = Counter(each.risk for each in report.raised if each.verdict != "unsure")
    unsure = len(report.raised) - settled.total()
    levels = ", ".join(f"{settled[risk]} {risk}" for risk in RISKS if settled[risk])
    found = (
        f"{words.count(settled.total(), 'point')} ({levels})"
        if settled
        else "No settled point"
        if unsure
        else "No point"
    )
    doubt = f" and {unsure} unsure" if unsure else ""
    conceded = sum(each.verdict == "fallback" for each in report.findings)
    within = f" {words.count(conceded, 'term is', 'terms are')} within a fallback." if conceded else ""
    scope = ", in the part that was read" if standing.gaps else ""
    counted = f"{found}{doubt} from {words.count(len(report.findings), 'rule')}{scope}.{within}"
    return text(Run(report.risk.capitalize(), report.risk), f" as drafted, score {report.score}. {counted}")
