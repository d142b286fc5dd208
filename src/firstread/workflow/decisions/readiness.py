"""What keeps an answer from being decided on. It can be saved all the same."""

from collections import Counter
from collections.abc import Iterator

from firstread.domain.ports import Home
from firstread.domain.reviews.finding import Choice, Finding
from firstread.domain.reviews.review import Addition, Answer, Review
from firstread.review.files import ReviewFiles
from firstread.workflow.decisions import preview


def problems_in(home: Home, review: Review, answer: Answer) -> Iterator[str]:
    files = ReviewFiles(home.blobs, review)
    report = files.report(review.report)
    concerns = {each.id: each for each in report.concerns}
    if strays := answer.concerns.keys() - concerns.keys():
        yield f"{review.file} has no concern “{min(strays)}”. It has: {', '.join(concerns) or 'none'}."
    untaken = {name for name, each in concerns.items() if answer.concerns.get(name, each.response) != "taken_up"}
    findings = {each.rule: each for each in (*(concern.as_finding() for concern in report.concerns), *report.findings)}
    times = Counter(choice.rule for choice in answer.choices)
    for choice in answer.choices:
        finding = findings.get(choice.rule)
        if choice.rule in untaken:
            yield f"In the review of {review.file}, the concern {choice.rule} has a choice, but is not taken up."
        elif fault := "has two choices" if times[choice.rule] > 1 else _in_choice(choice, finding):
            yield f"In the review of {review.file}, the rule {choice.rule} {fault}."
        elif finding and choice.action == "reword" and (fault := _in_wording(choice, finding)):
            yield f"The wording for “{finding.title}” ({choice.rule}) {fault}."
    for addition in answer.additions:
        yield from _in_addition(addition, len(files.document().text), review.file)
    if answer.keep and (strays := answer.keep.keys() - (known := preview.asides(home, review, report)).keys()):
        yield f"{review.file} has nothing to keep by the name “{min(strays)}”. It has: {'; '.join(known) or 'none'}."


def _in_choice(choice: Choice, finding: Finding | None) -> str | None:
    if finding is None:
        return "has no finding"
    if choice.action == "fallback" and choice.fallback not in range(len(finding.fallbacks)):
        return "has no such fallback"
    if choice.action == "settle" and choice.verdict in (None, "unsure"):
        return "needs a verdict to be settled"
    if choice.action == "delete" and not (finding.own_passage and finding.own_passage.old):
        return "has no passage to delete"
    if choice.action == "remove" and not finding.is_added:
        return "is the playbook's, so its finding can't be removed" if finding.standard else "is a concern: dismiss it"
    return None


def _in_wording(choice: Choice, finding: Finding) -> str | None:
    words = (choice.wording or "").split()
    if not words:
        return "is empty: it needs the new wording"
    if finding.own_passage and words == finding.own_passage.old.split():
        return "is the same as the contract's, so it would ask for nothing"
    return None


def _in_addition(addition: Addition, length: int, file: str) -> Iterator[str]:
    title, passage = addition.title.strip() or "your finding", addition.passage
    if not addition.title.strip():
        yield "A finding that you added needs a title."
    if addition.unplaced:
        yield f"The passage for “{title}” is not in the contract, or is there more than once: select it there."
    elif addition.strike and not passage:
        yield f"“{title}” has no passage to delete."
    if passage and not 0 <= passage.start < passage.end <= length:
        yield f"An added finding points outside the text of {file}."
