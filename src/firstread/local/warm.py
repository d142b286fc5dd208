"""Imported once by the process that workers are forked from, so that none of them pays for these again."""

import gc
from contextlib import suppress

from firstread.domain.errors import Refused
from firstread.local.collector import collect_seldom


def _load() -> None:
    import firstread.documents.pdf.reader
    import firstread.documents.read
    import firstread.review.engine
    import firstread.review.thread
    import firstread.workflow.jobs  # noqa: F401
    from firstread.readers.local.reader import preload
    from firstread.review.graph import graph

    graph()
    with suppress(Refused):  # a missing model is then reported by each review
        preload()


collect_seldom()
_load()
gc.freeze()
