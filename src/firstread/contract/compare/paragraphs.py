"""A draft's paragraphs in the form in which they are compared: without their numbers or their typography."""

import re
from dataclasses import dataclass

from firstread.documents.structure.furniture import without_furniture
from firstread.domain.document import Document

_NUMBER = r"\d{1,3}(?:\.\d{1,3}){0,4}(?:\([a-z]{1,4}\)){0,3}"
_LABEL = re.compile(
    r"(?:(?:(?i:section|article|clause) +)?"
    r"(?:\d{1,3}(?:\.\d{1,3}){0,4}[A-Z]?(?:\(\w{1,4}\)){0,4}|[IVXL]{1,6}|[A-Za-z])[.):]?|\(\w{1,4}\)|[ivx]{1,5}[.)])"
    r"(?:[ \t]+|$|(?:(?<=\d\.)|(?<=\.\d)|(?<=\.\d\d))(?=[A-Z][A-Za-z]))"
)
_REFERENCES = re.compile(
    rf"(?:\b(?i:sections?|clauses?|articles?|paragraphs?) |§§? ?){_NUMBER}"
    rf"(?:(?: \([^()]{{1,50}}\))?(?:,? (?:and|or|through|to) |, ){_NUMBER}(?! (?:days|months|years))){{0,12}}"
)
_TOKEN = re.compile(r"\w+|\S")
TYPOGRAPHY = str.maketrans("“”‘’–—‑", "\"\"''---")


@dataclass(frozen=True, slots=True)
class ComparedParagraph:
    start: int
    end: int
    number: str | None
    label: str  # what looks like a number at its start; where `number` is None it may be the 30 of "30 days"
    words: str  # with a mark in place of each cross-reference's number
    references: tuple[str, ...]


def paragraphs(document: Document) -> list[ComparedParagraph]:
    text, found = without_furniture(document), []
    numbers = {section.start: section.number for section in document.sections if section.number}
    for line in re.finditer(r"\S.*", text):
        start, end = line.span()
        label, number = _LABEL.match(text, start, end), numbers.get(start)
        body = label.end() if label else start
        citations = _REFERENCES.findall(text[body:end])
        references = tuple(cited for citation in citations for cited in re.findall(_NUMBER, citation))
        words = normalised(_REFERENCES.sub(lambda citation: re.sub(_NUMBER, "#", citation[0]), text[body:end]))
        if words or not number:
            shown = normalised(text[start:body])
            found.append(ComparedParagraph(body if number else start, end, number, shown, words, references))
    return found


def normalised(text: str) -> str:
    return " ".join(_TOKEN.findall(text.translate(TYPOGRAPHY)))
