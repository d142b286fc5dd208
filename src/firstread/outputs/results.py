"""All the files of a finished review."""

import json
from collections.abc import Mapping, Sequence

from firstread.domain.document import Document, File
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.requests import requests
from firstread.domain.reviews.review import Review
from firstread.outputs import words
from firstread.outputs.business import business_summary
from firstread.outputs.cover_note import cover_note
from firstread.outputs.delivery import Delivery, deliver
from firstread.outputs.marks import mark_of
from firstread.outputs.memo.memo import memo
from firstread.outputs.memo.standing import Standing
from firstread.outputs.outward import outward
from firstread.outputs.record import record
from firstread.outputs.render import as_html, as_word


def results(review: Review, report: Report | None, document: Document | None, files: Sequence[File]) -> dict[str, File]:
    """`files` are those that `document` was read from, in order. The same review always gives the same bytes."""
    report = report or Report()
    if report.comparison and report.comparison.resembles:  # it quotes another contract, which may yet be restricted
        report = report.but(comparison=None)
    delivery, note = Delivery(), None
    if review.status == "approved" and document:
        theirs, at = outward(report, document), review.decisions[-1].at
        delivery = deliver(report, theirs, files, at, mark_of(review))
        if (edits := requests(report.findings).edits) and delivery.files:
            note = cover_note(theirs, edits, delivery.attachments, at)
    standing, stem = Standing(review, report, document, delivery), words.stem(review.file)
    outline, plain = memo(standing), business_summary(standing)
    made = {
        "memo": File(name=f"{stem}-memo.html", data=as_html(outline)),
        "memo_docx": File(name=f"{stem}-memo.docx", data=as_word(outline)),
        "business_summary": File(name=f"{stem}-summary.html", data=as_html(plain)),
    }
    if review.status in ("approved", "rejected", "cleared"):
        made["business_summary_docx"] = File(name=f"{stem}-summary.docx", data=as_word(plain))
    made |= delivery.files
    made |= {"cover_note": File(name=f"{stem}-cover-note.eml", data=note)} if note else {}
    names = {key: file.name for key, file in made.items()} | {"json": f"{stem}-review.json"}
    data = record(review, report, document, delivery, names).model_dump_json(indent=1).encode()
    return made | {"json": File(name=names["json"], data=data)}


def warnings_in(made: Mapping[str, File]) -> list[str]:
    """They include what came to light as the files were written, which must be read before any is sent."""
    return list(json.loads(made["json"].data)["warnings"])
