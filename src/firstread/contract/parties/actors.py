"""The names that act in a contract. Standard terms seldom introduce their parties, but "Acme may" and "you will"."""

import re
from collections import Counter

from firstread.contract.parties.mentions import PRONOUNS
from firstread.contract.parties.roles import is_usual

MOST = 10
SAMPLE = 120_000  # characters

_ACTS = re.compile(
    r"(?<![\w.-])((?:[A-Z]|[a-z]{1,2}[A-Z]|\d+[A-Za-z]{2})(?:[\w&-]|\.\w)*+(?: [A-Z](?:[\w&-]|\.\w)*+){0,2})"
    r"(?:['’][sS]\b| (?i:shall|will|may|must|can|cannot|agrees|reserves|grants|hereby|warrants|does|has|is)\b)"
)
_NAMED = re.compile(
    r"\b(?:Customer|Vendor|Supplier|Provider|Client|Tenant|Landlord|Licensee|Licensor|Employee|Executive)\b(?! [A-Z])"
)
_OPENER = re.compile(
    r"(?i:(?:the|this|that|these|such|each|any|all|no|neither|either|if|unless|when|where|and|or|in|to|of|by|a|an|it"
    r"|there|nothing|we|you|your|our|they|i|but|then|which|event|party)(?: |$))+"
)
_SPEAKS = {name: re.compile(rf"\b{PRONOUNS[name]}\b") for name in ("we", "you", "i")}


def actors(text: str) -> list[str]:
    """The pronouns that it uses, then the names that most often have a verb or own something."""
    text = text[:SAMPLE]
    counts: Counter[str] = Counter()
    spelt: dict[str, str] = {}
    for words in _ACTS.findall(text) + _NAMED.findall(text):
        opener = _OPENER.match(words)
        if name := words[opener.end() if opener else 0 :]:
            counts[name.casefold()] += 1
            if spelt.setdefault(name.casefold(), name).isupper():
                spelt[name.casefold()] = name
    often = [spelt[key] for key, count in counts.most_common(MOST) if count > 1 or is_usual(key) or len(text) < 2000]
    return [*(name for name, speaks in _SPEAKS.items() if speaks.search(text)), *often]
