"""Telling a heading from a sentence."""

import re

LONGEST_HEADING = 80  # characters; a longer paragraph is prose

_SMALL_WORDS = {
    "a", "an", "and", "as", "at", "be", "by", "etc", "for", "from", "if", "in", "into", "is", "its", "not", "of",
    "on", "or", "over", "per", "the", "this", "to", "under", "upon", "vs", "with", "without",
}  # fmt: skip
_WORD = re.compile(r"[^\W\d_][\w'’-]*")
_RUN_IN = re.compile(r"(.{2,100}?)(?:[.:](?=\s|$)|\s[-–—]\s|\t|$)")
_SHOUTED = re.compile(r"([A-Z][A-Z ,;/&'’-]{3,80}[A-Z]) (?=[A-Z][a-z]|\d|\([a-z]\))")
_DEFINED = re.compile(r"[“\"]([^”\"]{1,60})[”\"]")
_VERB = re.compile(r"\b(?:shall|will|must|means|hereby|agrees?)\b", re.IGNORECASE)
_AT_WILL = re.compile(r"at[- ]will", re.IGNORECASE)


def is_title(text: str) -> bool:
    """A few words in capitals or title case."""
    if len(text) > 100:
        return False
    words = _WORD.findall(text)
    return (
        0 < len(words) <= 12
        and words[0][0].isupper()
        and all(word[0].isupper() or word in _SMALL_WORDS for word in words)
        and not _states_a_term(text)
    )


def heading_of(text: str) -> tuple[str, int] | None:
    """The heading in what follows a clause's number, and where it ends."""
    body = text.lstrip(" \t-–—:.")
    skipped = len(text) - len(body)
    if defined := _DEFINED.match(body):
        return defined[1].strip(" ,."), skipped + defined.end()
    if match := _RUN_IN.match(body):
        words = match[1].strip("[] ")
        in_sentence_case = words[:1].isupper() and words.count(" ") < 5 and words[-1] not in ",;"
        if is_title(words) or (in_sentence_case and not _states_a_term(words) and match[0] != body[: len(words)] + ":"):
            return words, skipped + match.end()
    if (shouted := _SHOUTED.match(body)) and is_title(shouted[1]):
        return shouted[1], skipped + shouted.end()
    return None


def _states_a_term(text: str) -> bool:
    return bool(_VERB.search(text)) and not _AT_WILL.search(text)
