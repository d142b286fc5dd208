"""Text that a broken font or a wrong encoding has turned into nonsense."""

import re

_STRETCH = 400  # characters judged at a time, so that one bad clause on a good page is noticed
_SOUND = re.compile(r"\b(?:the|and|of|to|in|for|THE|AND|OF|TO|IN|FOR)\b")
_BROKEN = re.compile(r"[\x00-\x08\x0e-\x1f\x80-\x9f\ufffd\ue000-\uf8ff]")
_LATIN_WORD = re.compile(r"(?=[^A-Za-z\xa1-\xff]*+[A-Za-z\xa1-\xff])[!-~\xa1-\xff]{4,40}")
_UNSPEAKABLE = re.compile(
    r"^[^aeiouyAEIOUY\xc0-\xff]*$|(?i:[b-df-hj-np-tv-xz]{5}|q[^u.]|[jvx][b-dfghjkmnqvwxz])"
    r"|[a-z][A-Z].*[a-z][A-Z]|[A-Za-z][\\^`|~=<>{}#$%@\xa1-\xbf]+[A-Za-z]|[\xc0-\xff]{3}"
)
_CODE = re.compile(r"\d\d|[_./:*-]{2}|\w[./-]\w")  # part numbers, dates, addresses and blanks are no words


def is_garbled(text: str) -> bool:
    has_broken = _BROKEN.search(text) is not None
    return any(
        _is_nonsense(text[at : at + _STRETCH])
        for at in range(0, len(text), _STRETCH // 2)
        if not _SOUND.search(text, at, at + _STRETCH) or (has_broken and _BROKEN.search(text, at, at + _STRETCH))
    )


def _is_nonsense(text: str) -> bool:
    broken = len(_BROKEN.findall(text))
    if broken >= 20 and broken > len(text) / 10:
        return True
    words = [word for word in text.split() if _LATIN_WORD.fullmatch(word) and not _CODE.search(word)]
    return len(set(words)) >= 12 and sum(bool(_UNSPEAKABLE.search(word)) for word in words) > len(words) * 0.55
