"""What a decision would come to, worked out by the code that will carry it out."""

from firstread.domain.ports import Home
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Answer, Review
from firstread.outputs.asides.aside import Aside
from firstread.review.files import ReviewFiles
from firstread.workflow import libraries, teams


def outcome(home: Home, review: Review, report: Report, answer: Answer) -> Report:
    """The report of the open round, with this answer applied."""
    if not (answer.choices or answer.additions or answer.concerns):
        return report.but(keep=report.keep | answer.keep)
    from firstread.review.answers import chosen
    from firstread.review.context import RunContext

    files, library = ReviewFiles(home.blobs, review), libraries.kept(home, review.team, review.playbooks)
    run = RunContext(home, teams.get(home, review.team), review, files, library, lambda *_: None, None)
    return chosen(run.judging(report, len(review.decisions)), report, answer)


def asides(home: Home, review: Review, report: Report) -> dict[str, list[Aside]]:
    """The comments and hidden text that came in its files, under the names by which they are kept."""
    from firstread.outputs.asides.files import by_name

    files = ReviewFiles(home.blobs, review)
    document = files.document()
    has_any = any(part.kind in ("docx", "pdf") for part in document.parts)
    return by_name(document, files.as_read(), report.signature) if has_any else {}
