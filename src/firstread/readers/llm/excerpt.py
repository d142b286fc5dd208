"""The part of one contract that one conversation has seen. Claude points at sentences by id, and code quotes them.

The tools live here too. They hold one document and no store, so no argument can reach another contract.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from firstread.contract.definitions.references import related
from firstread.contract.quotes import holds_words, locate
from firstread.documents.structure.sentences import Sentence, outline
from firstread.domain.document import Document, Quote, Section, Span
from firstread.llm.errors import Unusable
from firstread.readers.llm.prompting import escaped
from firstread.readers.llm.replies import Citation
from firstread.readers.local.search import search

PASSAGE_CHARACTERS = 10_000
TOOL_CHARACTERS = 6_000
MISQUOTED = "it quoted words that are not in the contract"

_QUOTATION = re.compile(r"“([^“”]+)”|\"([^\"]+)\"")
_SECTION_WORD = re.compile(r"^(?:sections?|clauses?|articles?|§)\s*")


@lru_cache(maxsize=2)
def _outline(document: Document) -> Sequence[Sentence]:
    return outline(document)


class Excerpt:
    def __init__(self, document: Document) -> None:
        self.document = document
        self._sentences = _outline(document)
        self._shown: set[int] = set()

    def ids(self, spans: Iterable[Span]) -> list[int]:
        """The sentences that these spans touch, in the order given."""
        found: list[int] = []
        for span in spans:
            first = bisect_right(self._sentences, span.start, key=lambda sentence: sentence.end)
            found += range(first, bisect_left(self._sentences, span.end, key=lambda sentence: sentence.start))
        return list(dict.fromkeys(found))

    def show(self, ids: Iterable[int]) -> str:
        """A sentence a line, so that none can pass itself off as another."""
        ordered = sorted(set(ids))
        self._shown.update(ordered)
        return "\n".join(f"[{number}] {self._words(self._sentences[number])}" for number in ordered)

    def show_in_context(self, first: Iterable[Quote], others: Iterable[Span]) -> str:
        """As much as fits, most important first: the quotes, what they define or refer to, then the other passages."""
        quotes = tuple(first)
        bearing = (passage.quote for passage in related(self.document, quotes)) if quotes else ()
        head, rest = self.ids(quotes), self.ids(others)
        return self._show_by_section([*head, *rest[:6], *self.ids(bearing), *rest[6:]], PASSAGE_CHARACTERS)

    def sentence(self, number: int) -> Quote:
        if number not in self._shown:
            raise Unusable("it cited a sentence that it was not shown", f"you were shown no sentence {number}")
        return self.document.quote(self._sentences[number].start, self._sentences[number].end)

    def cited(self, citations: Iterable[Citation]) -> tuple[Quote, ...]:
        """Whole sentences, so that a few words lifted out of one can't reverse its sense."""
        quotes = []
        for citation in citations:
            quotes.append(self.sentence(citation.id))
            if not locate(self.document, citation.words, within=quotes[-1]):
                raise Unusable(MISQUOTED, f"sentence {citation.id} does not have the words that you gave for it")
        return tuple(dict.fromkeys(quotes))

    def check_quotations(self, prose: str, *other_sources: str) -> None:
        """Prose that a lawyer will read may put in quote marks only what it was shown."""
        source = " | ".join([*(self._words(self._sentences[n]) for n in sorted(self._shown)), *other_sources])
        for curly, straight in _QUOTATION.findall(prose):
            if len((curly or straight).split()) > 2 and not holds_words(source, curly or straight):
                raise Unusable(MISQUOTED, "words that you put in quotation marks are not in the contract")

    def run_tool(self, name: str, arguments: Mapping[str, object]) -> str:
        query, section = arguments.get("query"), arguments.get("section")
        if name == "search" and isinstance(query, str):
            ids = self.ids(search(self.document, query[:300], 8))
        elif name == "read" and isinstance(section, str):
            ids = self._section_ids(section[:100])
        else:
            return "There is no such tool, or it takes other arguments."
        if not ids:
            return "Nothing in this contract matches."
        text = self._show_by_section(ids, TOOL_CHARACTERS)
        unseen = next((number for number in ids if number not in self._shown), None)
        return f"<contract>\n{escaped(text)}\n</contract>" + (f"\nIt goes on at [{unseen}]." if unseen else "")

    def _section_ids(self, address: str) -> list[int]:
        if around := re.fullmatch(r"\s*\[(\d+)\]\s*", address):
            return list(range(max(0, int(around[1]) - 3), min(len(self._sentences), int(around[1]) + 12)))
        wanted = _SECTION_WORD.sub("", address.strip().casefold()).rstrip(".")
        sections, chosen, level = self.document.sections, [], None
        for section in sections if wanted else ():
            if level is not None and section.level <= level:
                level = None
            if level is None and _answers_to(section, wanted):
                level = section.level
            if level is not None:
                chosen.append(section)
        return self.ids(chosen)

    def _show_by_section(self, ids: Iterable[int], room: int) -> str:
        chosen: set[int] = set()
        for number in ids:
            lead_in = self._sentences[number].lead_in
            new = {number, number if lead_in is None else lead_in} - chosen
            if (room := room - sum(self._sentences[n].end - self._sentences[n].start for n in new)) < 0:
                break
            chosen |= new
        lines, last = [], None
        for number in sorted(chosen):
            section = self.document.section_at(self._sentences[number].start)
            if section and section != last:
                names = dict.fromkeys(filter(None, [section.label, section.heading]))
                lines.append(" ".join(f"§ {' '.join(names)}".split()))
            lines.append(self.show([number]))
            last = section
        return "\n".join(lines)

    def _words(self, sentence: Sentence) -> str:
        text, pieces, at = self.document.text, [], sentence.start
        for span in self.document.furniture:
            if at <= span.start and span.end <= sentence.end:
                pieces.append(text[at : span.start])
                at = span.end
        return " ".join(" ".join([*pieces, text[at : sentence.end]]).split())


def _answers_to(section: Section, wanted: str) -> bool:
    names = (section.label, section.heading, section.instrument)
    return any(name and name.casefold().rstrip(".") == wanted for name in names) or bool(
        section.label and section.label.casefold().startswith((f"{wanted}.", f"{wanted}("))
    )
