"""A team's own table or prose as a playbook."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import PurePosixPath

from firstread.authoring.meaning.composing import agreement
from firstread.authoring.meaning.names import named
from firstread.authoring.meaning.positions import Positions
from firstread.authoring.meaning.voice import Voice, voice_of
from firstread.authoring.proposal import Proposal
from firstread.authoring.row_rules import none_is_a_lack, read_row, rule_for
from firstread.authoring.sources.columns import POSITIONS
from firstread.authoring.sources.layout import layout_of
from firstread.authoring.sources.rows import Layout, Row
from firstread.authoring.stances.pieces import pieces
from firstread.authoring.stances.stance import stances
from firstread.domain.document import File
from firstread.domain.errors import Refused
from firstread.playbook.contradictions import contradictions
from firstread.playbook.schema import Playbook, Rule
from firstread.playbook.words import listed

MAX_ROWS = 200
# Given the rows as they were read here: their positions read better, and what to tell the team.
Reread = Callable[[Voice, Sequence[tuple[Row, Positions]]], tuple[Sequence[Positions], Sequence[str]]]

_NEGOTIATING = ("want", "refuse", "insist", "concede", "escalate")
_READ_AS = {
    "walk_away": "never accepted",
    "fallback_wording": "the fallback's wording",
    "when": "when it applies",
    "group": "guidance",
    "number": "left out",
    "comment": "a comment for the other side",
}


def imported(file: File, names: Sequence[str] = (), side: str | None = None, reread: Reread | None = None) -> Proposal:
    """Refuses a file that is no playbook, and one with a row that contradicts itself."""
    layout = layout_of(file)
    if len(layout.rows) > MAX_ROWS:
        raise Refused(f"{file.name} has more than {MAX_ROWS} rows or sections. Split it into several playbooks.")
    _check_it_is_one(file.name, layout)
    voice = voice_of(layout, file.name, names, side)
    lacks = none_is_a_lack(layout.rows)
    read = [read_row(row, voice, lacks=lacks) for row in layout.rows]
    if not side and voice.is_sided and sum(map(agreement, read)) < 0:
        voice = voice.turned()
        read = [read_row(row, voice, lacks=lacks) for row in layout.rows]
    kept = [
        pair
        for pair in zip(layout.rows, read, strict=True)
        if _sets_a_position(*pair, beside_tables=2 * sum(row.is_labelled for row in layout.rows) > len(layout.rows))
    ]
    if not any(_could_be_a_term(*pair) for pair in kept):
        raise _no_playbook(file.name)
    rows = [row for row, _ in kept]
    better, remarks = reread(voice, kept) if reread else ([found for _, found in kept], [])
    rules: list[Rule] = []
    faults: list[str] = []
    for row, found in zip(rows, better, strict=True):
        rules.append(rule_for(row, found, voice, [rule.id for rule in rules]))
        faults += [f"{file.name}, {row.name[0].lower()}{row.name[1:]}: {each}" for each in contradictions(rules[-1])]
    if faults:
        raise Refused("\n".join(faults))
    playbook = Playbook(
        name=PurePosixPath(file.name).stem,
        applies_to=voice.applies_to,
        side=voice.role if voice.is_sided else None,
        rules=tuple(rules),
    )
    left_out = [row for row in layout.rows if row not in rows]
    return Proposal(playbook=playbook, notes=(*_notes(layout, left_out, voice, told=bool(side)), *remarks))


def _could_be_a_term(row: Row, found: Positions) -> bool:
    """A list of names or sums under headers such as Item and Target has no such row."""
    return bool(found.issue.clause) or any(len(text.split()) > 3 for text in row.texts(*POSITIONS, "prose"))


def _sets_a_position(row: Row, found: Positions, *, beside_tables: bool) -> bool:
    """Every row of a table does. A section of prose may be only an introduction."""
    if not row.texts("prose") or row.is_labelled:
        return True
    if beside_tables:
        is_titled = named(row.issue) and found.standard
        return bool(is_titled or any(each.clause for each in (*found.standard, *found.walk_aways)))
    asks = found.standard or found.walk_aways or found.tiers.for_a_reviewer
    is_clear = found.fallbacks or found.walk_aways or any(each.clause for each in found.standard)
    return bool(
        asks and (is_clear or (row.issue and row.place != "Paragraph 1" and not _INTRODUCTION.search(row.issue)))
    )


_INTRODUCTION = re.compile(
    r"(?i)playbook|^(?:purpose|introduction|intro|scope|overview|background|about"
    r"|how to|before you|contacts?|questions|version|hi|hello|dear|thanks|regards|to|from|date|re|memo)\b"
)


def _check_it_is_one(name: str, layout: Layout) -> None:
    """Unlabelled prose has to speak as a playbook does. A contract doesn't."""
    if any(row.is_labelled or not row.texts("prose") for row in layout.rows if row.place[:9] != "Paragraph"):
        return
    if sum(row.is_labelled for row in layout.rows) > len(layout.rows) / 4:
        return
    sentences = [each.text for row in layout.rows for text in row.texts("prose") for each in pieces(text)][:400]
    stated = (stances(each, is_prose=True) for each in sentences)
    framed = sum(any(each.is_framed and each.stance in _NEGOTIATING for each in own) for own in stated)
    titled = re.search(
        r"(?i)playbook|positions|checklist|negotiat|standards|guide|handbook|cheat.?sheet|how we|red lines",
        " ".join([name, *layout.front[:2]]),
    )
    if not sentences or framed / len(sentences) < (0.05 if titled else 0.2):
        raise _no_playbook(name)


def _no_playbook(name: str) -> Refused:
    return Refused(
        f"{name} is not a playbook: it has no table with columns such as Issue and Preferred position, and no "
        "paragraphs that set positions. If it is your template or a signed contract, draft a playbook from it."
    )


def _notes(layout: Layout, left_out: Sequence[Row], voice: Voice, *, told: bool) -> Iterator[str]:
    if layout.columns:
        read = (
            f"“{header}” as {_READ_AS.get(role, role)}" for header, role in layout.columns.items() if role != "number"
        )
        yield f"Read {listed([*read])}."
    if voice.is_sided and not told:
        yield f"It reads as if we are the {voice.role}. If not, import it again and give our side."
    if names := [*(row.name for row in left_out), *(f"“{each}”" for each in layout.headings), *layout.unused]:
        yield f"No position was found in, and no rule made from: {'; '.join(names)}."
