"""What the linear model sees of each sentence: hashed words, phrases, its heading and its place."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from firstread.documents.structure.sentences import Sentence

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

_WORD = re.compile(r"[a-z]+|\d[\d,.]*|[$£€%ⓒⓟ]|[*_]{2,}")
_SUFFIX = re.compile(r"(?<=...)(?:ations?|ments?|ings?|ated?|ates|ions?|ies|ed|es|ly|[sey])$")
_SAME = {
    word: token
    for token, words in {
        "0": "one two three four five six seven eight nine ten eleven twelve fifteen eighteen twenty thirty forty "
        "fifty sixty seventy eighty ninety hundred thousand million",
        "january": "february march april june july august september october november december",
        "shall": "will must",
        "$": "£ €",
        "party": "company customer client provider supplier vendor licensor licensee distributor reseller contractor "
        "consultant buyer seller purchaser you we us ⓒ ⓟ",
        "its": "your our their his her",
        "agreement": "contract",
        "license": "licence licences",
    }.items()
    for word in words.split()
}
_FILLER_WORDS = "the of a an and or to in for by with any such this that be is are as at on its s 0 shall hereby"
_FILLER = [crc32(word.encode()) for word in _FILLER_WORDS.split()]
PLACE_GROUPS = 10  # the groups from this one on say where a sentence stands


@dataclass(frozen=True)
class Features:
    """The features present in each sentence, as pairs sorted by sentence. `keys` are 32-bit hashes."""

    rows: Ints
    keys: NDArray[np.uint32]


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def stem(word: str) -> str:
    word = "0" if word[0] in "0123456789*_" else _SAME.get(word, word)
    return _SUFFIX.sub("", word)[:7] if word != "its" and word != "this" else word


def features(text: str, outline: Sequence[Sentence]) -> Features:
    heading_rows, _, heading_stems = _tokens([sentence.heading for sentence in outline])
    chapter_rows, _, chapter_stems = _tokens([sentence.chapter for sentence in outline])
    lead_ins = [outline[s.lead_in] if s.lead_in is not None else None for s in outline]
    lead_rows, _, lead_stems = _tokens([text[max(s.start, s.end - 200) : s.end] if s else "" for s in lead_ins])
    every = np.arange(len(outline))
    shape = np.array([0 if s.is_heading else (s.end - s.start).bit_length() for s in outline], np.int64)
    context = [
        (heading_rows, heading_stems),
        _pairs(heading_rows, heading_stems, 1),
        (lead_rows, lead_stems),
        (chapter_rows, chapter_stems),
        (every, shape),
        (every, np.log2(every + 1).astype(np.int64)),
        (every, np.log2(len(every) - every).astype(np.int64)),
    ]
    return _packed(enumerate([*_body([text[s.start : s.end] for s in outline]), *context]))


def _body(texts: Sequence[str]) -> list[tuple[Ints, Ints]]:
    """Words, stems, pairs, triples, and pairs of words that stand near each other. A party's name is just "party"."""
    rows, whole, stems = _tokens(texts)
    fresh = np.ones(len(rows), bool)
    fresh[1:] = (stems[1:] != stems[:-1]) | (rows[1:] != rows[:-1])  # "thirty (30)" is one number
    rows, whole, stems = rows[fresh], whole[fresh], stems[fresh]
    solid = ~np.isin(stems, _FILLER)
    near = _joined(*(_pairs(rows[solid], stems[solid], gap) for gap in (1, 2, 3)))
    return [(rows, whole), (rows, stems), _pairs(rows, stems, 1), _triples(rows, stems), near]


def _packed(groups: Iterable[tuple[int, tuple[Ints, Ints]]]) -> Features:
    """A group's number is kept in its keys' top four bits, so that the groups can be weighed apart."""
    packed = np.concatenate([rows << 32 | group << 28 | _mix(keys, group) >> 4 for group, (rows, keys) in groups])
    packed.sort()
    packed = packed[np.diff(packed, prepend=-1) != 0]
    return Features(packed >> 32, packed.astype(np.uint32))


@lru_cache(maxsize=50_000)
def _hashes(word: str) -> tuple[int, int]:
    return crc32(b"0" if word[0].isdigit() else word.encode()), crc32(stem(word).encode())


def _tokens(texts: Sequence[str]) -> tuple[Ints, Ints, Ints]:
    """For every word of every text: the text's index, the word's hash and its stem's hash."""
    split = [words(text) for text in texts]
    hashes = np.array([h for text in split for word in text for h in _hashes(word)], np.int64).reshape(-1, 2)
    return np.repeat(np.arange(len(texts)), [len(text) for text in split]), hashes[:, 0], hashes[:, 1]


def _mix(first: Ints, second: Ints | int) -> Ints:
    mixed = (first * 0x2C1B3C6D + second) & 0xFFFFFFFF
    return ((mixed ^ mixed >> 15) * 0x297A2D39) & 0xFFFFFFFF


def _pairs(rows: Ints, keys: Ints, gap: int) -> tuple[Ints, Ints]:
    together = rows[gap:] == rows[:-gap]
    return rows[gap:][together], _mix(keys[:-gap], keys[gap:])[together]


def _triples(rows: Ints, keys: Ints) -> tuple[Ints, Ints]:
    together = rows[2:] == rows[:-2]
    return rows[2:][together], _mix(_mix(keys[:-2], keys[1:-1]), keys[2:])[together]


def _joined(*groups: tuple[Ints, Ints]) -> tuple[Ints, Ints]:
    return np.concatenate([rows for rows, _ in groups]), np.concatenate([keys for _, keys in groups])
