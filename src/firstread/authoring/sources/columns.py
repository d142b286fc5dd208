"""What a column is for, by its header."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from statistics import median
from typing import Literal

from firstread.authoring.stances.ngrams import labelled
from firstread.authoring.stances.stance import stance_of

Role = Literal[
    "issue", "group", "number", "standard", "fallback", "walk_away", "prose", "wording", "fallback_wording",
    "approver", "risk", "when", "comment", "guidance",
]  # fmt: skip
POSITIONS: tuple[Role, ...] = ("standard", "fallback", "walk_away")
LONGEST_HEADER, LONGEST_TITLE = 9, 4  # words
_OF_ANY_LABEL = (
    "our the suggested sample level a b you should could would is it to for from them they their at most least "
    "first last final get say need needed"
)
_WORD = re.compile(r"[^\W_]+(?:'t)?|#")


def role_of(header: str) -> Role | None:
    """What is in brackets only explains the header, so it counts if nothing else does."""
    for text in (re.sub(r"\(.*?\)", " ", header), header):
        words = _words(text)
        if len(words.split()) <= LONGEST_HEADER and (names := [name for name in _names() if f" {name} " in words]):
            role = _names()[max(names, key=lambda name: len(name.split()))]
            if role != "number" or len(words.split()) <= 2:
                return role
    return None


def role_by_stance(header: str) -> Role | None:
    """For a header with no known name, such as "We won't agree to"."""
    roles: dict[str, Role] = {"refuse": "walk_away", "concede": "fallback", "escalate": "approver"}
    stated = stance_of(header)
    return roles.get(stated.stance) if stated.subject != header and header else None


def is_only_a_name(text: str) -> bool:
    """ "Preferred position" labels what follows. "Standard of care" is a subject."""
    known = {word for name in (*_names(), _OF_ANY_LABEL) for word in name.split()}
    return all(word in known or word[0].isdigit() for word in _words(re.sub(r"\(.*?\)", " ", text)).split())


def headers_in(cells: Sequence[str]) -> int:
    """How many roles these cells name, if they read as headers of which one is for a position. Else 0."""
    filled = [cell for cell in cells if cell]
    roles = [role for cell in filled if (role := role_of(cell))]
    reads_as_headers = len(set(roles)) > 1 and len(roles) >= len(filled) / 2 and not set(roles).isdisjoint(POSITIONS)
    return len(set(roles)) if reads_as_headers else 0


def roles_of(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> list[Role]:
    """A table needs an issue and a standard, so the first columns that have no known name stand in for those."""
    roles = [role_of(header) or role_by_stance(header) for header in headers]
    for column in [at for at, role in enumerate(roles) if role == "issue"][1:]:  # sentences are no second title
        sizes = [len(cells[column].split()) for cells in rows if cells[column:] and cells[column]]
        roles[column] = None if sizes and median(sizes) > LONGEST_TITLE else "issue"
    if roles.count("standard") > 1:  # beside "Want", "Ask" is whom to ask
        roles = ["approver" if _words(header) == " ask " else role for header, role in zip(headers, roles, strict=True)]
    for wanted, others in (("issue", ("group", None)), ("standard", (None, "wording", "fallback"))):
        spare = (at for other in others for at, role in enumerate(roles) if role == other and (headers[at] or not at))
        if wanted not in roles and (at := next(spare, None)) is not None:
            roles[at] = "issue" if wanted == "issue" else "standard"
    return [role or "guidance" for role in with_concessions(headers, roles)]


def with_concessions(headers: Sequence[str], roles: Sequence[Role | None]) -> list[Role | None]:
    """What has no known name, and stands between the best position and the worst, is a fallback."""
    between = range(roles.index("standard"), roles.index("walk_away")) if {"standard", "walk_away"} <= {*roles} else ()
    return [role or ("fallback" if at in between and headers[at] else None) for at, role in enumerate(roles)]


def _words(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return f" {' '.join(_WORD.findall(plain))} "


@cache
def _names() -> Mapping[str, Role]:
    listed = labelled(Path(__file__).with_name("columns.yaml"))
    return {name: role for role, names in listed.items() for name in names}
