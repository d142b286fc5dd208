"""The memo's account of the deal and what is raised, as a few lines in answer to "Summarise this"."""

from firstread.domain.document import Document
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Review
from firstread.outputs import words
from firstread.outputs.memo.deal import the_deal

NAMED = 5


def synopsis(review: Review, report: Report, document: Document) -> str:
    rows = [(label, "".join(run.text for run in text)) for label, text in the_deal(review, report, document)]
    sure, unsure = ([f.title for f in report.raised if (f.verdict == "unsure") == way] for way in (False, True))
    rows += [
        ("Risk", words.sentence(words.risk(report.risk, report.score)) if report.risk else "It was not judged."),
        ("Points to raise", words.first_few(sure, NAMED)),
        ("Unsure", words.first_few(unsure, NAMED)),
        ("Concerns", words.first_few([each.title for each in report.open_concerns], NAMED)),
        ("Not supplied", words.first_few(report.not_supplied, NAMED)),
        ("Warnings", " ".join(report.warnings)),
    ]
    return "\n".join(f"{label}: {text.strip()}" for label, text in rows if text.strip())
