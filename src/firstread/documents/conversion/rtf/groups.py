"""Rich Text's syntax: groups in braces, control words, and text."""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from firstread.documents.limits import MAX_TAGS, check_characters, check_count
from firstread.documents.refusal import DAMAGED, Refusal

_TOKEN = re.compile(
    rb"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|([{}])|((?:[^\\{}]{1,256}+|\\'[0-9a-fA-F]{2}|\\[\\{}]){1,4096}+)|\\(.)",
    re.DOTALL,
)
_ESCAPE = re.compile(rb"\\'(..)|\\(.)|[\r\n]")
_DEEPEST = 200  # groups


class Word(NamedTuple):
    """A control word or symbol."""

    name: str
    number: int | None = None


class Binary(NamedTuple):
    data: bytes


Group: TypeAlias = list["Group | Word | Binary | bytes"]  # text is in its font's encoding


def parsed(data: bytes) -> Group:
    escapes = data.count(b"\\'")
    check_characters(escapes // 2)
    check_count(data.count(b"\\") - escapes + data.count(b"{"), MAX_TAGS, "tags of markup")
    groups: list[Group] = []
    words: dict[bytes, Word] = {}  # a file repeats a few hundred, many thousands of times
    at = data.index(b"{")
    while token := _TOKEN.match(data, at):
        name, number, brace, text, symbol = token.groups()
        at = token.end()
        if brace == b"{":
            groups.append([])
            if len(groups) > _DEEPEST:
                break
        elif brace:
            closed = groups.pop()
            if not groups:
                if data.find(b"\\par", at) >= 0:
                    break  # a stray brace, with more of the contract after it
                return closed
            groups[-1].append(closed)
        elif text:
            if text := _unescaped(text):
                groups[-1].append(text)
        elif name == b"bin":
            groups[-1].append(Binary(data[at : (at := at + max(int(number or 0), 0))]))
        else:
            if (word := words.get(token[0])) is None:
                word = words[token[0]] = Word((name or symbol).decode("latin-1"), int(number) if number else None)
            groups[-1].append(word)
    raise Refusal(DAMAGED)


def destination(group: Group) -> tuple[str, bool]:
    """The word that opens it, and whether a reader that doesn't know the word must skip the group."""
    is_optional = bool(group) and group[0] == Word("*")
    first = group[is_optional] if len(group) > is_optional else None
    return first.name if isinstance(first, Word) else "", is_optional


def inner(group: Group, name: str) -> Iterator[Group]:
    """The groups that this word opens, at any depth."""
    for each in group:
        if isinstance(each, list):
            yield from [each] if destination(each)[0] == name else inner(each, name)


def settings(group: Group) -> dict[str, int]:
    return {each.name: each.number or 0 for each in group if isinstance(each, Word)}


def plain_text(group: Group) -> str:
    """Its text without formatting: a font's name, or a field's instruction."""
    return "".join(
        each.decode("cp1252", "replace") if isinstance(each, bytes) else plain_text(each)
        for each in group
        if isinstance(each, bytes) or (isinstance(each, list) and not destination(each)[1])
    )


def _unescaped(text: bytes) -> bytes:
    if b"\\" not in text:
        return text.translate(None, b"\r\n")
    return _ESCAPE.sub(lambda found: bytes([int(found[1], 16)]) if found[1] else found[2] or b"", text)
