"""All the files of a finished review."""

import json
from collections.abc import Mapping, Sequence

from firstread.domain.document import Document, File
from firstread.domain.report import Report
from firstread.domain.review import Review
from firstread.outputs import words
from firstread.outputs.delivery import Delivery, deliver
from firstread.outputs.marks import mark_of
from firstread.outputs.memo.memo import memo
from firstread.outputs.record import record
from firstread.outputs.render import as_html, as_word


def results(review: Review, report: Report | None, document: Document | None, files: Sequence[File]) -> dict[str, File]:
    """`files` are those that `document` was read from, in order. The same review always gives the same bytes."""
    report = report or Report()
    delivery = Delivery()
    if review.status == "approved" and document:
        delivery = deliver(report, document, files, review.decisions[-1].at, mark_of(review))
    outline = memo(review, report, document, delivery)
    stem = words.stem(review.file)
    made = {
        "memo": File(name=f"{stem}-memo.html", data=as_html(outline)),
        "memo_docx": File(name=f"{stem}-memo.docx", data=as_word(outline)),
        **delivery.files,
    }
    names = {key: file.name for key, file in made.items()} | {"json": f"{stem}-review.json"}
    data = record(review, report, document, delivery, names).model_dump_json(indent=1).encode()
    return made | {"json": File(name=names["json"], data=data)}


def warnings_in(made: Mapping[str, File]) -> list[str]:
    """They include what came to light as the files were written, which must be read before any is sent."""
    return list(json.loads(made["json"].data)["warnings"])
