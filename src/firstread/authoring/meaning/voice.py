"""Whose playbook it is: the kind of contract, our side, and the names by which it calls each side."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from firstread.authoring.sources.columns import POSITIONS
from firstread.authoring.sources.rows import Layout
from firstread.contract.parties.mentions import pattern
from firstread.contract.parties.roles import OPPOSITE, ROLES, role_of, side_of
from firstread.domain.clause import ContractType, Side

COMMERCIAL: tuple[ContractType, ...] = ("msa", "saas", "licence", "supply", "other")
# By the name that its title gives the contract: the types, and what the two sides are called.
_KINDS: dict[str, tuple[tuple[ContractType, ...], str]] = {
    r"\bm?ndas?\b|non.?disclosure|confidentiality agreement": (("nda",), "recipient"),
    r"\bdpas?\b|data processing": (("dpa",), "customer"),
    r"\bleas(?:es?|ing)\b": (("lease",), "tenant"),
    r"\bemployment\b|offer letter": (("employment",), "employer"),
}
_OF_COMMERCE = r"\b(?:saas|msas?|software|services|supply|subscriptions?|commercial)\b"
_NO_NAMES = ("The", "Our", "Any", "You", "They", "This", "That", "Never", "Legal", "Net")
_PROPER = re.compile(r"\b[A-Z][a-z]{2,}(?:[A-Z][a-z]+)?\b")


@dataclass(frozen=True)
class Voice:
    applies_to: tuple[ContractType, ...]
    role: str
    names: tuple[str, ...]  # ours

    @property
    def we(self) -> Side:
        return side_of(self.role) or "customer"

    @property
    def is_sided(self) -> bool:
        return self.applies_to != ("nda",)

    def turned(self) -> "Voice":
        return Voice(self.applies_to, OPPOSITE[role_of(self.role) or "customer"], self.names)

    def by_role(self, text: str) -> str:
        """The readers know "Customer" and "we", but not the team's own name."""
        ours, theirs = (each.role.title() for each in (self, self.turned())) if self.is_sided else ("we", "they")
        text = pattern(self.names).sub(ours, text) if self.names else text
        text = re.sub(r"\b(?:[Tt]he )?[Cc]ounterparty\b", theirs, text)
        return re.sub(r"\b(?:(we)|they)['’]s\b", lambda found: "our" if found[1] else "their", text)

    def in_wording(self, text: str) -> str:
        """Approved wording goes to the other side, under the names that their contract uses."""
        return pattern(self.names).sub("{us}", text) if self.names else text


def voice_of(layout: Layout, file: str, names: Sequence[str], side: str | None) -> Voice:
    title = " ".join([file.replace("_", " "), *layout.front[:2]]).casefold()
    kinds = [kind for name, kind in _KINDS.items() if re.search(name, title) and not re.search(_OF_COMMERCE, title)]
    applies_to, buyer = kinds[0] if len(kinds) == 1 else (COMMERCIAL, "customer")
    text = "\n".join(each for row in layout.rows for each in row.texts(*POSITIONS, "prose"))
    short = [name.split()[0] for name in names if len(name.split()[0]) > 3 and name.split()[0] in text]
    voice = Voice(applies_to, buyer, tuple(dict.fromkeys([*names, *short, *_own_names(layout, text)])))
    if side:
        return Voice(applies_to, role_of(side) or side, voice.names)
    # A playbook says "we" or its own name, and calls the other side by its role.
    called = Counter(
        side_of(found[0]) for found in re.finditer(rf"(?i)\b(?:{'|'.join(ROLES)})\b(?! (?-i:Data|Content))", text)
    )
    return voice.turned() if called["customer"] > called["provider"] and voice.is_sided else voice


def _own_names(layout: Layout, text: str) -> list[str]:
    """A name in the title that the positions use too, and never in lower case. "Company" is ours if nothing else is."""
    everything = "\n".join([text, *(row.issue.lower() for row in layout.rows), *layout.front])
    titled = dict.fromkeys(_PROPER.findall(" ".join(layout.front)))
    found = [
        name
        for name in (*titled, "Company")
        if (
            len(re.findall(rf"\b{name}\b(?! [A-Z])", text)) > 1
            or re.search(rf"\b{name}(?:['’]s| (?:may|must|shall|will))\b", text)
        )
        and name.lower() not in everything
        and not role_of(name)
    ]
    return [name for name in found if name not in _NO_NAMES][:1]
