"""What a drafter is shown: each clause with its sub-clauses, and a mark wherever part of one is left out."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby

from firstread.documents.structure.sentences import outline
from firstread.domain.document import Document, Section
from firstread.readers.llm.excerpt import Excerpt

CHARACTERS_A_CLAUSE = 8_000  # for all the clauses of one ask
CHARACTERS_AROUND = 3_000  # for their definitions, and the places that they touch
CUT = "(part of the clause is left out here)"


class Clauses:
    def __init__(self, excerpt: Excerpt) -> None:
        self._excerpt, self._sentences = excerpt, outline(excerpt.document)
        self._clause_of = _clause_starts(excerpt.document)

    def around(self, ids: Sequence[int]) -> set[int]:
        """These sentences, the rest of their clauses from the nearest outward, and what all of those touch."""
        clauses = {self._clause_of[number] for number in ids}
        rest = [number for number, clause in enumerate(self._clause_of) if clause in clauses and number not in ids]
        rest.sort(key=lambda number: min(abs(number - each) for each in ids))
        sizes = accumulate(map(self._size, rest))
        whole = [*ids, *(number for number, size in zip(rest, sizes, strict=True) if size <= CHARACTERS_A_CLAUSE)]
        return self._excerpt.around(whole, sum(map(self._size, whole)) + CHARACTERS_AROUND)

    def show(self, ids: Iterable[int]) -> str:
        shown, lines = set(ids), []
        for is_shown, group in groupby(range(len(self._sentences)), shown.__contains__):
            run = list(group)
            if is_shown:
                lines.append(self._excerpt.show_by_section(run))
                continue
            beside = {self._clause_of[number] for number in shown.intersection((run[0] - 1, run[-1] + 1))}
            if any(self._clause_of[number] in beside and not self._sentences[number].is_heading for number in run):
                lines.append(CUT)
        return "\n".join(lines)

    def _size(self, number: int) -> int:
        return self._sentences[number].end - self._sentences[number].start


def in_ranges(ids: Iterable[int]) -> str:
    """As "3, 7-12"."""
    runs = ([number for _, number in run] for _, run in groupby(enumerate(sorted(ids)), lambda at: at[1] - at[0]))
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs) or "none"


def _clause_starts(document: Document) -> list[int]:
    """For each sentence, the offset of its clause. Outside any section, its paragraph is its clause."""
    starts: dict[int, int] = {}
    head = None
    for section in document.sections:
        if head is None or not _is_within(section, head):
            head = section
        starts[section.start] = head.start
    return [
        starts[home.start] if (home := document.section_at(each.start)) else document.text.rfind("\n", 0, each.start)
        for each in outline(document)
    ]


def _is_within(section: Section, head: Section) -> bool:
    """12.3(a) and 12.3.1 belong to 12.3, but 12.3 is a clause of its own."""
    number = section.number or ""
    is_item = number.endswith(")") or number.count(".") > 1
    return is_item and section.level > head.level and section.instrument == head.instrument
