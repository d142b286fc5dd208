"""The words that a model would change, as edits. Code keeps every other character of the sentence as it was."""

from collections import defaultdict
from collections.abc import Sequence

from firstread.contract.quotes import locate, words_of
from firstread.domain.document import Document, Quote, Span
from firstread.domain.reviews.edit import Edit, Splice
from firstread.llm.errors import Unusable
from firstread.readers.llm.excerpt import MISQUOTED, Excerpt
from firstread.readers.llm.replies import Rewording

_MARKS = " .,;:\"'“”‘’"


def amendments(excerpt: Excerpt, rule: str, changes: Sequence[Rewording]) -> list[Edit]:
    splices: defaultdict[Quote, list[Splice]] = defaultdict(list)
    for change in changes:
        sentence = excerpt.sentence(change.id)
        splices[sentence].append(_splice(excerpt.document, sentence, change))
    edits = []
    for sentence, within in splices.items():
        new = _spliced(excerpt.document, sentence, within)
        edit = Edit(rule=rule, kind="replace", start=sentence.start, end=sentence.end, old=sentence.text, new=new)
        if not any(map(str.isalnum, new)):
            edits.append(edit.but(kind="delete", new=""))
        elif words_of(new) != words_of(sentence.text):
            edits.append(edit)
    return edits


def _splice(document: Document, sentence: Quote, change: Rewording) -> Splice:
    place = locate(document, change.old, within=sentence)
    if not place:
        raise Unusable(MISQUOTED, f"sentence {change.id} does not have the words that you gave as old")
    if locate(document, change.old, within=Span(start=place.end, end=sentence.end)):
        raise Unusable("its edit could go in two places", f"the old words occur twice in sentence {change.id}")
    # `locate` passes over quote marks and stops at either end. Those that `old` took in are replaced with it.
    start, end = place.start, place.end
    before = len(change.old) - len(change.old.lstrip("\"'“‘"))
    after = len(change.old) - len(change.old.rstrip(_MARKS))
    while start > max(sentence.start, place.start - before) and document.text[start - 1] in _MARKS[1:]:
        start -= 1
    while end < min(sentence.end, place.end + after) and document.text[end] in _MARKS[1:]:
        end += 1
    if not change.new and start > sentence.start and document.text[start - 1] == " ":
        start -= 1
    return Splice(start, end, change.new)


def _spliced(document: Document, sentence: Span, splices: Sequence[Splice]) -> str:
    pieces, at = [], sentence.start
    for splice in sorted(splices):
        if splice.start < at:
            raise Unusable("its changes overlapped")
        pieces += [document.text[at : splice.start], splice.text]
        at = splice.end
    return "".join([*pieces, document.text[at : sentence.end]]).strip()
