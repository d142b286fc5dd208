"""Text as the encoder reads it: word pieces, in the manner of BERT."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

LONGEST = 128  # pieces; the rest of a longer text is left out
_UNIT = re.compile(r"[a-z0-9]{1,30}|([^\sa-z0-9])\1*")
_PLAIN = str.maketrans("‘’“”‐‑–—", "''\"\"----")


class WordPieces:
    def __init__(self, pieces: Iterable[str]) -> None:
        self.ids = {piece: index for index, piece in enumerate(pieces)}
        self._split = lru_cache(maxsize=20_000)(self._split_word)

    def framed(self, text: str) -> list[int]:
        return [self.ids["[CLS]"], *self.of(text)[: LONGEST - 2], self.ids["[SEP]"]]

    def of(self, text: str) -> list[int]:
        folded = unicodedata.normalize("NFKD", text.lower().translate(_PLAIN)).encode("ascii", "ignore").decode()
        return [piece for unit in _UNIT.finditer(folded) for piece in self._split(unit[1] or unit[0])]

    def _split_word(self, word: str) -> tuple[int, ...]:
        pieces, prefix = [], ""
        while word:
            length = next((n for n in range(len(word), 0, -1) if prefix + word[:n] in self.ids), 0)
            if not length:
                return (self.ids["[UNK]"],)
            pieces.append(self.ids[prefix + word[:length]])
            word, prefix = word[length:], "##"
        return tuple(pieces)
