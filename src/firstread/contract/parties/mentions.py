"""Where a contract names its parties."""

import re
from collections.abc import Iterable, Mapping

from firstread.contract.parties.roles import role_of

PRONOUNS = {
    "we": r"(?i:we|us(?! ?[$\d]| dollars)|ours?|ourselves)",
    "you": r"(?i:you|yours?|yourself)",
    "i": r"(?:I(?= [a-z])|me|[Mm]y|myself)",
    "they": r"(?i:they|them|theirs?|themselves)",
}
_INITIALS = {"we": "WwUuOo", "you": "Yy", "i": "IMm", "they": "Tt"}
_OWNS = frozenset({"our", "your", "ours", "yours", "their", "theirs"})


def is_pronoun(name: str) -> bool:
    return any(re.fullmatch(spellings, name) for spellings in PRONOUNS.values()) or name.casefold() in PRONOUNS


def pattern(names: Iterable[str]) -> re.Pattern[str]:
    """Matches any of these names, with its article. Group n is the n-th name; of two that fit, the earlier wins."""
    names = list(names)
    spellings = "|".join(f"({_spellings(name)})" for name in names)
    # Most words begin with none of these letters, and the test is far quicker than trying each name.
    initials = {"T", "t"}.union(*(_INITIALS.get(name.casefold(), {name[:1], *name.upper()[:1]}) for name in names))
    return re.compile(rf"(?=[{re.escape(''.join(sorted(initials)))}])(?<![\w/@.-])(?:{spellings})(?![\w/@]|\.\w)")


def renamed(text: str, marks: Mapping[str, str]) -> str:
    """The text with each name replaced by its one-letter mark, padded so that every offset stays where it is."""
    names = sorted(marks, key=len, reverse=True)

    def mark(found: re.Match[str]) -> str:
        if found[0] == "US" and not text[max(found.start() - 12, 0) : found.end() + 12].isupper():
            return found[0]
        owns = "'s" if found[0].lower() in _OWNS else ""
        return (marks[names[(found.lastindex or 1) - 1]] + owns).ljust(len(found[0]))

    return pattern(names).sub(mark, text) if names else text


def _spellings(name: str) -> str:
    if name.casefold() in PRONOUNS:
        return PRONOUNS[name.casefold()]
    ways = "|".join(re.escape(way) for way in dict.fromkeys([name, name.upper(), name.title()]))
    loose = f"|[Tt]he {re.escape(name.lower())}" if role_of(name) else ""
    return f"(?:[Tt]he |THE )?(?:{ways}){loose}"
