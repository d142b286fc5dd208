"""Word's fields: an instruction that nobody sees, then usually the text that it last gave."""

import re
from dataclasses import dataclass

from firstread.documents.word.numbering import Number, Numbering
from firstread.documents.word.package import Element, W, integer, switch

_DEEPEST = 50  # Word nests fields 20 deep
_LEVEL = re.compile(r"\\l\s*([1-9])")


@dataclass(slots=True)
class _Field:
    begin: Element
    instruction: str = ""
    has_result: bool = False


class Fields:
    """The fields open at this point of the document. They nest, and may span paragraphs."""

    def __init__(self, numbering: Numbering) -> None:
        self.open: list[_Field] = []
        self._numbering = numbering
        self._autonumber = 0

    @property
    def in_instruction(self) -> bool:
        return not all(field.has_result for field in self.open)

    def instruct(self, text: str) -> None:
        if self.open:
            self.open[-1].instruction += text

    def mark(self, node: Element, last_number: Number | None) -> str:
        """Follow a w:fldChar. Returns what a field that stores no result shows at its end."""
        kind = node.get(f"{W}fldCharType")
        if kind == "begin":
            self.open = [*self.open[-_DEEPEST:], _Field(node)]
        elif self.open and kind == "separate":
            self.open[-1].has_result = True
        elif self.open:
            return self._computed(self.open.pop(), last_number)
        return ""

    def close_unfinished(self) -> None:
        """A field that never ends must not hide the rest of the contract."""
        self.open = [field for field in self.open if field.has_result]

    def _computed(self, field: _Field, last_number: Number | None) -> str:
        if (box := field.begin.find(f"{W}ffData/{W}checkBox")) is not None:
            checked = switch(box, "checked")
            return "☒" if (switch(box, "default") if checked is None else checked) else "☐"
        if (menu := field.begin.find(f"{W}ffData/{W}ddList")) is not None:
            entries = [entry.get(f"{W}val", "") for entry in menu.findall(f"{W}listEntry")]
            chosen = integer(menu, "result") or 0
            return entries[chosen] if chosen < len(entries) else ""
        name = "" if field.has_result else field.instruction.strip().partition(" ")[0].upper()
        if name.startswith("AUTONUM"):
            self._autonumber += 1
            return f"{self._autonumber}."
        if name == "LISTNUM" and last_number:
            level = _LEVEL.search(field.instruction)
            number = self._numbering.next(last_number.list_id, int(level[1]) - 1 if level else last_number.level + 1)
            return number.text if number else ""
        return ""
