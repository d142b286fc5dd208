"""Text saved from a PDF or a web page often runs its clauses together: "… of the Product. 1.5 Batch size. …"."""

import re

from firstread.documents.structure.labels import label_of

_CANDIDATE = re.compile(
    r"""\ (?:
        (?:(?:Section|SECTION)\ )?(?P<figures>\d{1,2}(?:(?:\.\d{1,2}){1,4}\.?|[.)]))\ (?=[A-Z“"\[(])
      | ARTICLE\ [\dIVX]
      | (?<=\.\ )\([a-z]\)\ [A-Z“"]
    )""",
    re.VERBOSE,
)
_SENTENCE_END = re.compile(r"(?<!\bNo)(?<!\bSec)(?<!\bArt)(?<!\bv)[.:;][”\")]?$")
_CITES = re.compile(
    r"(?i:\b(?:(?:sub)?sections?|articles?|clauses?|paragraphs?|exhibits?|schedules?|version|and|or|to|through|in"
    r"|of|under)|[§,$&])$"
)


class ClauseSplitter:
    """Fed a text's lines in order, since a number in mid-line is a clause's only if it is the next one due."""

    def __init__(self) -> None:
        self._last: tuple[int, ...] = ()

    def split(self, line: str) -> list[str]:
        if (label := label_of(line)) and label.path and not label.is_bare:
            self._last = label.path
        clauses, start = [], 0
        for match in _CANDIDATE.finditer(line):
            before = line[max(start, match.start() - 16) : match.start()]
            path = tuple(map(int, match["figures"].rstrip(".)").split("."))) if match["figures"] else ()
            is_due = len(path) > 1 and match[0][1].isdigit() and self._is_due(path) and not _CITES.search(before)
            if match.start() - start > 6 and (is_due or _SENTENCE_END.search(before)):
                clauses.append(line[start : match.start()])
                start = match.start() + 1
                self._last = path or self._last
        return [*clauses, line[start:]]

    def _is_due(self, path: tuple[int, ...]) -> bool:
        last = self._last
        steps = [(*last[:depth], last[depth] + 1) for depth in range(len(last))]
        return path in steps or path in [(*step, 1) for step in [last, *steps]]
