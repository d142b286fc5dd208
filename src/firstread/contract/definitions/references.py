"""The passages elsewhere that bear on a clause: its exceptions, the sections that it cites, its defined terms."""

import re
from collections.abc import Iterator, Mapping, Sequence

from firstread.contract.cue import Cue
from firstread.contract.definitions.glossary import terms_used
from firstread.contract.nearby import sentence_at, sentences_in, trimmed
from firstread.contract.parties.identify import introduced_parties
from firstread.documents.cache import per_document
from firstread.domain.document import Document, Quote, Section, Span
from firstread.domain.reviews.finding import Related

MOST_OF_A_KIND = 4
LONGEST = 900

_NUMBER = r"\d{1,3}(?:\.\d{1,3}){0,4}(?:\s?\([a-z]{1,4}\)){0,3}"
_TITLED = r"(?: \([^()\n]{4,60}\))?"
_CITATION = Cue(
    rf"(?:[Ss](?:ection|ECTION)|[Cc](?:lause|LAUSE)|[Aa](?:rticle|RTICLE)|[Pp](?:aragraph|ARAGRAPH)|§§?)[sS]? ?"
    rf"(?i:(?P<numbers>(?:{_NUMBER}|(?-i:[IVX]{{1,6}})\b){_TITLED}(?:(?:,|,? and|,? or|,? and/or| through"
    rf"| to) {_NUMBER}{_TITLED}){{0,12}})"
    r"(?P<outside> (?:of|under) (?:the )?(?!this|agreement|standard|master|main|terms)\w+)?)",
    0,
)
_CITED = re.compile(rf"(?<![(\w]){_NUMBER}|^[IVX]+\b", re.IGNORECASE)
_OVERRIDES = Cue(
    r"\b(?:notwithstanding\b|despite\b|nothing in\b|none of the\b|not (?:be )?subject to\b|exceptions? to\b"
    r"|(?:do|does|shall|will) not (?:apply|limit|exclude|restrict)|(?:is|are) (?:hereby )?(?:deleted|replaced|amended))"
)
_LOOKS_BACK = Cue(
    r"\b(?:foregoing|above|preceding|this (?:section|clause|paragraph|article|limit\w*|cap|restriction)|these|such"
    r"|limitations?|caps?)\b"
)
_STRUCK_WORDS = r"\b(?:is|are) (?:hereby )?(?:deleted|replaced|amended and restated)"
_STRUCK_FROM_TERMS = Cue(rf" (?:\w+ ){{0,4}}(?:agreement|terms) {_STRUCK_WORDS}")
_BUT = Cue(r"(?:however|but|provided|except that)\b")
_SUBJECT_TO = Cue(r"\b(?:except|subject to|save|other than|excluding)\b(?:(?!\b(?:is|shall|will)\b)[^.;]){0,90}$")


def related(document: Document, quotes: Sequence[Quote]) -> tuple[Related, ...]:
    """Carve-outs first, then cited sections, then definitions; nothing that the quotes already show."""
    found: list[Related] = []
    shown = [(quote.start, quote.end) for quote in quotes]
    for kind, finder in (("carve_out", _carve_outs), ("reference", cited), ("definition", _definitions)):
        room = MOST_OF_A_KIND
        for start, end in (span for quote in quotes for span in finder(document, quote)):
            if room and start < end and not any(a - 12 <= start and end <= b + 2 for a, b in shown):
                found.append(Related.model_validate({"kind": kind, "quote": document.quote(start, end)}))
                shown.append((start, end))
                room -= 1
    return tuple(found)


def _carve_outs(document: Document, quote: Quote) -> Iterator[tuple[int, int]]:
    text, section = document.text, document.section_at(quote.start)
    for citation in _CITATION.each(text, quote.start, quote.end):
        if _SUBJECT_TO.before(text, citation.start(), 110):
            yield from _resolve(document, citation, section)
    for n, sentence in enumerate(sentences_in(document, quote.end, last := _article_end(document, quote))):
        start, end = trimmed(text, max(sentence.start, quote.end), min(sentence.end, last))
        nearby = n == 0 and "\n" not in text[quote.end : start]
        overrides = _OVERRIDES.within(text, start, end)
        if (nearby and (overrides or _BUT.at(text, start))) or (overrides and _LOOKS_BACK.within(text, start, end)):
            yield start, end
    if section and section.number:
        for number in _number_and_parents(section.number):
            yield from _overriding(document).get(number, ())


def _article_end(document: Document, quote: Quote) -> int:
    """Exceptions to a clause stand in the rest of its article, and seldom far off."""
    limit = min(quote.end + 2500, len(document.text))
    section = document.section_at(max(quote.end - 1, 0))
    if not section:
        return min(quote.end + 600, limit)
    article = _number_and_parents(section.number or "")[-1:]
    while (after := document.section_at(section.end)) and after.start < limit:
        if not article or _number_and_parents(after.number or "")[-1:] != article:
            break
        section = after
    return min(section.end, limit)


def _number_and_parents(number: str) -> list[str]:
    """ "12.3(a)", "12.3", "12"."""
    cuts = [len(number), *(mark.start() for mark in reversed(list(re.finditer(r"[.(]", number))))]
    return [number[:cut].lower() for cut in cuts if cut]


@per_document
def _overriding(document: Document) -> Mapping[str, list[tuple[int, int]]]:
    """The sentences that set a section aside ("Notwithstanding Section 9…"), by the number that they name."""
    text, found = document.text, dict[str, list[tuple[int, int]]]()
    for citation in _CITATION.each(text):
        ours = not citation["outside"] or _STRUCK_FROM_TERMS.at(text, citation.end())
        if ours and _OVERRIDES.within(text, citation.start() - 60, citation.end() + 70):
            start, end = sentence_at(document, citation.start())
            if _OVERRIDES.within(text, max(start, citation.start() - 60), min(end, citation.end() + 70)):
                for number in _numbers(citation):
                    found.setdefault(number, []).append((start, end))
    return found


def _numbers(citation: re.Match[str]) -> list[str]:
    untitled = re.sub(r"\([^()]{5,}\)", "", citation["numbers"])
    return ["".join(number.split()).lower() for number in _CITED.findall(untitled)]


@per_document
def _numbered(document: Document) -> Mapping[str, list[tuple[Section, int]]]:
    """Each number's sections, with the end of their last subsection."""
    found: dict[str, list[tuple[Section, int]]] = {}
    for section in document.sections:
        own, *above = _number_and_parents(section.number or "") or [""]
        found.setdefault(own, []).append((section, section.end))
        for number in above:
            if number in found and found[number][-1][1] == section.start:
                found[number][-1] = found[number][-1][0], section.end
    return found


def _resolve(document: Document, citation: re.Match[str], origin: Section | None) -> Iterator[tuple[int, int]]:
    known, instrument = _numbered(document), origin.instrument if origin else None
    for number in [] if citation["outside"] else _numbers(citation):
        targets = known.get(number) or known.get(number.partition("(")[0])
        if targets:
            section, end = min(targets, key=lambda t: (t[0].instrument != instrument, t[0].instrument is not None))
            if not (origin and section.start <= origin.start < end):
                if end - section.start > LONGEST:
                    end = max(document.text.rfind(" ", section.start, section.start + LONGEST), section.start + 1)
                yield trimmed(document.text, section.start, end)


def cited(document: Document, quote: Span) -> Iterator[tuple[int, int]]:
    for citation in _CITATION.each(document.text, quote.start, quote.end):
        yield from _resolve(document, citation, document.section_at(quote.start))


def _definitions(document: Document, quote: Quote) -> Iterator[tuple[int, int]]:
    plain = {"agreement", "party", "parties", *(party.label.casefold() for party in introduced_parties(document))}
    used = [entries[0] for *_, entries in terms_used(document, quote.start, quote.end)]
    # The longer a name, the more particular it is to this clause.
    for definition in sorted(used, key=lambda d: -len(d.name.split())):
        if definition.name.casefold() not in plain:
            yield definition.whole(document)
