"""The part of one contract that one conversation has seen. A model points at sentences by id, and code quotes them.

The tools live here too. They hold one document and no store, so no argument can reach another contract.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence

from firstread.contract.definitions.references import related
from firstread.contract.quotes import holds_words, locate
from firstread.documents.structure.furniture import without_furniture
from firstread.documents.structure.sentences import Sentence, outline
from firstread.domain.document import Document, Quote, Section, Span
from firstread.llm.errors import Unusable
from firstread.readers.llm.prompting import escaped
from firstread.readers.llm.replies import Citation
from firstread.readers.local.search import search

PASSAGE_CHARACTERS = 10_000
TOOL_CHARACTERS = 6_000
LONGEST_LIST = 1_500  # characters
_A_LINE = 12  # characters for a sentence's id, and its share of the section lines
MISQUOTED = "it quoted words that are not in the contract"

_QUOTATION = re.compile(r"“([^“”]+)”|\"([^\"]+)\"")
_SECTION_WORD = re.compile(r"^(?:sections?|clauses?|articles?|§)\s*")


class Excerpt:
    def __init__(self, document: Document) -> None:
        self.document = document
        self._sentences = outline(document)
        self._shown: set[int] = set()

    def ids(self, spans: Iterable[Span]) -> list[int]:
        """The sentences that these spans touch, in the order given."""
        found: list[int] = []
        for span in spans:
            first = bisect_right(self._sentences, span.start, key=lambda sentence: sentence.end)
            found += range(first, bisect_left(self._sentences, span.end, key=lambda sentence: sentence.start))
        return list(dict.fromkeys(found))

    def show(self, ids: Iterable[int]) -> str:
        """Marks these as shown and writes them a line each, so that none can pass itself off as another."""
        ordered = sorted(set(ids))
        self._shown.update(ordered)
        return "\n".join(f"[{number}] {self._words(self._sentences[number])}" for number in ordered)

    def parts(self, characters: int) -> list[list[int]]:
        """The whole contract, in parts of at most about this size. Where it can, a part ends where a section does."""
        parts: list[list[int]] = [[]]
        size = 0
        for number, sentence in enumerate(self._sentences):
            size += (length := self._size([number]) + _A_LINE)
            if parts[-1] and size > characters * (0.9 if sentence.is_heading else 1):
                parts.append([])
                size = length
            parts[-1].append(number)
        return parts

    def show_in_context(self, first: Iterable[Quote], others: Iterable[Span], room: int = PASSAGE_CHARACTERS) -> str:
        """Shows the quotes and, as far as there is room, the best other passages and what the quotes refer to."""
        quotes = tuple(first)
        head, rest = self.ids(quotes), self.ids(others)
        ranked = [*head, *rest[:6], *self._bearing_on(quotes), *rest[6:]]
        return self.show_by_section({*head, *self._fitting(ranked, room)})

    def around(self, ids: Sequence[int], room: int) -> set[int]:
        """These sentences, the rest of their clauses, and the definitions and other places that they touch."""
        quotes = [self._quote(number, number) for number in ids]
        sections = filter(None, (self.document.section_at(quote.start) for quote in quotes))
        beside = sorted(self.ids(sections), key=lambda number: min(abs(number - each) for each in ids))
        return {*ids, *self._fitting([*ids, *beside[:8], *self._bearing_on(quotes), *beside[8:]], room)}

    def sentence(self, number: int) -> Quote:
        if number not in self._shown:
            raise Unusable("it cited a sentence that it was not shown", f"you were shown no sentence {number}")
        return self._quote(number, number)

    def passage(self, number: int) -> Quote:
        """A sentence with the items of the list that it opens, or with the words that open its own list."""
        first, last, sentences = self._sentences[number].lead_in, number, self._sentences
        while last + 1 < len(sentences) and sentences[last + 1].lead_in == number:
            if sentences[last + 1].end - sentences[number].start > LONGEST_LIST:
                break
            last += 1
        is_near = first is not None and sentences[number].end - sentences[first].start <= LONGEST_LIST // 2
        return self._quote(first if first is not None and is_near else number, last)

    def pointed(self, number: int, words: str) -> Quote:
        """Where these words stand in that sentence."""
        if not (place := locate(self.document, words, within=self.sentence(number))):
            raise Unusable(MISQUOTED, f"sentence {number} does not have the words that you gave for it")
        return place

    def cited(self, citations: Iterable[Citation]) -> tuple[Quote, ...]:
        """Whole sentences, so that a few words lifted out of one can't reverse its sense."""
        quotes = []
        for citation in citations:
            self.pointed(citation.id, citation.words)
            quotes.append(self.sentence(citation.id))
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
        text = self.show_by_section(self._fitting(ids, TOOL_CHARACTERS))
        unseen = next((number for number in ids if number not in self._shown), None)
        return f"<contract>\n{escaped(text)}\n</contract>" + (
            f"\nIt goes on at [{unseen}]." if unseen is not None else ""
        )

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

    def _bearing_on(self, quotes: Sequence[Quote]) -> list[int]:
        return self.ids(passage.quote for passage in related(self.document, quotes)) if quotes else []

    def _quote(self, first: int, last: int) -> Quote:
        return self.document.quote(self._sentences[first].start, self._sentences[last].end)

    def _size(self, ids: Iterable[int]) -> int:
        return sum(self._sentences[number].end - self._sentences[number].start for number in ids)

    def _fitting(self, ids: Iterable[int], room: int) -> set[int]:
        chosen: set[int] = set()
        for number in ids:
            lead_in = self._sentences[number].lead_in
            new = {number, number if lead_in is None else lead_in} - chosen
            if (room := room - self._size(new)) < 0:
                break
            chosen |= new
        return chosen

    def show_by_section(self, ids: Iterable[int]) -> str:
        lines, last = [], None
        for number in sorted(set(ids)):
            section = self.document.section_at(self._sentences[number].start)
            if section and section != last:
                names = dict.fromkeys(filter(None, [section.label, section.heading]))
                lines.append(" ".join(f"§ {' '.join(names)}".split()))
            line, sentence = self.show([number]), self._sentences[number]
            if not (section and sentence.is_heading and self._words(sentence).rstrip(".:") == section.heading):
                lines.append(line)
            last = section
        return "\n".join(lines)

    def _words(self, sentence: Sentence) -> str:
        return " ".join(without_furniture(self.document)[sentence.start : sentence.end].split())


def _answers_to(section: Section, wanted: str) -> bool:
    names = (section.label, section.heading, section.instrument)
    return any(name and name.casefold().rstrip(".") == wanted for name in names) or bool(
        section.label and section.label.casefold().startswith((f"{wanted}.", f"{wanted}("))
    )
