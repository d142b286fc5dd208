"""What a model noticed beside what it was asked."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from firstread.contract.quotes import words_of
from firstread.domain.reviews.concern import MOST_CONCERNS, Concern
from firstread.domain.reviews.edit import Edit
from firstread.llm.errors import Unusable
from firstread.readers.llm.excerpt import Excerpt
from firstread.readers.llm.replies import CitedConcern


def noticed(excerpt: Excerpt, points: Sequence[CitedConcern]) -> Iterator[Concern]:
    """A concern whose words are not in the contract is dropped."""
    for point in points[:MOST_CONCERNS]:
        with suppress(Unusable):
            excerpt.pointed(point.id, point.words)
            sentence = excerpt.sentence(point.id)
            name = f"concern-at-{sentence.start}"
            edit = Edit(rule=name, kind="comment", start=sentence.start, end=sentence.end, old=sentence.text)
            if point.new and "[" not in point.new and words_of(point.new) != words_of(sentence.text):
                edit = edit.but(kind="replace", new=point.new)
            yield Concern(
                id=name,
                title=point.title or "Point to raise",
                reason=point.reason,
                risk=point.risk,
                quotes=(excerpt.passage(point.id),),
                edits=(edit.but(comment=point.comment or None),),
            )
