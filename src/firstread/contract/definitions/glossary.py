"""A contract's defined terms, wherever it defines them: in a list, in brackets or on a cover page."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from firstread.contract.cue import Cue
from firstread.contract.nearby import line_at, sentence_at, trimmed
from firstread.documents.cache import per_document
from firstread.domain.document import Document

MOST_DEFINITIONS = 20  # a name that comes more often is a table's label, not a term

_QUOTED = Cue(r"[“\"]([A-Z][^“”\"\n\t]{0,59}?|we|us|our|you|your)[,.]?[”\"]", 0)
_MEANS = Cue(
    r"(?: (?:or|and) [“\"][^“”\"\n]{1,60}[”\"])? ?(?::|[–—-] |\t|(?:(?:shall|will) )?"
    r"(?:means?|refers? to|is defined as|be|is|are|includes?|ha(?:s|ve) the meaning)\b:?) ?"
)
_LABELLED = Cue(
    r"\n(?:[\d.]{1,8}[^\S\n]|[•*-][^\S\n])?(?P<label>[A-Z][^\t\n:.]{1,140}?)(?:(?P<row>:?\t|:(?=[^\S\n]*+\S))"
    r"| (?:means|shall mean)\b)",
    0,
)
_TITLE = Cue(r"[A-Z][\w’'/-]*(?: (?:(?:of|for|and|to|on|&|/) )?[A-Z][\w’'/-]*)*", 0)
_WORD = re.compile(r"[^\W_]+")


class Definition(NamedTuple):
    name: str
    style: Literal["means", "bracket", "row"]
    at: int  # where the name stands
    after: int  # where its meaning begins; for a name in brackets, where the meaning ends

    def meaning(self, document: Document) -> tuple[int, int]:
        if self.style == "bracket":
            return max(sentence_at(document, self.at)[0], self.after - 400), self.after
        end = line_at(document.text, self.after)[1] if self.style == "row" else sentence_at(document, self.after)[1]
        return trimmed(document.text, self.after, max(end, self.after))

    def whole(self, document: Document) -> tuple[int, int]:
        if self.style == "bracket":
            return sentence_at(document, self.at)
        return trimmed(document.text, self.at, self.meaning(document)[1])


def _key(name: str) -> tuple[str, ...]:
    return tuple(word.casefold() for word in _WORD.findall(name))


@per_document
def definitions(document: Document) -> Mapping[tuple[str, ...], list[Definition]]:
    """Each name's definitions, in the order of the text. A deal may define one name in several files."""
    found: dict[tuple[str, ...], list[Definition]] = {}
    for definition in sorted([*_quoted(document.text), *_labelled(document.text)], key=lambda d: d.at):
        entries = found.setdefault(_key(definition.name), [])
        if len(entries) < MOST_DEFINITIONS:
            entries.append(definition)
    return found


def is_defined(document: Document, name: str) -> bool:
    return _key(name) in definitions(document)


def terms_used(document: Document, start: int, end: int) -> list[tuple[int, int, list[Definition]]]:
    """Where a passage uses a term that is defined outside it; the longest name wins."""
    known, words = definitions(document), list(_WORD.finditer(document.text, start, end))
    keys = [word[0].casefold() for word in words]
    used: list[tuple[int, int, list[Definition]]] = []
    for at, word in enumerate(words):
        if word[0][0].isupper() and not (used and word.start() < used[-1][1]):
            for last in range(min(at + 5, len(words)), at, -1):
                *head, tail = keys[at:last]
                if entries := known.get((*head, tail)) or known.get((*head, tail.removesuffix("s"))):
                    used.append((word.start(), words[last - 1].end(), [d for d in entries if not start <= d.at < end]))
                    break
    return [use for use in used if use[2]]


def _quoted(text: str) -> Iterator[Definition]:
    for name in _QUOTED.each(text):
        floor = max(name.start() - 160, 0)
        opened = text.rfind("(", floor, name.start())
        if opened > text.rfind(")", floor, name.start()):
            yield Definition(name[1], "bracket", name.start(), opened)
        elif means := _MEANS.at(text, name.end()):
            yield Definition(name[1], "means", name.start(), means.end())


def _labelled(text: str) -> Iterator[Definition]:
    for row in _LABELLED.each(f"\n{text}"):
        label = row["label"].strip()
        if len(label.split()) > 4 and (title := _TITLE.at(label)) and title[0] != label:
            # A cover page's label is followed by its explanation, whose first word also has a capital.
            label = title[0].rpartition(" ")[0] if row[0].endswith("\t") else ""
        if label in ("Duration", "Period"):  # the row above says what lasts so long
            start, end = line_at(text, max(row.start() - 2, 0))
            label = f"{text[start:end].strip()} {label}"
        if 0 < len(label.split()) <= 6:
            yield Definition(label, "row" if row["row"] else "means", row.start("label") - 1, row.end() - 1)
