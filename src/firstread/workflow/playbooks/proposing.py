"""A file of any kind as a playbook that the team could use."""

from functools import partial
from pathlib import PurePosixPath
from secrets import token_hex
from typing import NamedTuple

from firstread.domain.deal import DealContext, EngineName
from firstread.domain.document import File
from firstread.domain.ports import Home
from firstread.domain.team import Team
from firstread.playbook.formats.sheet import is_exported
from firstread.playbook.formats.yaml_text import whole_yaml
from firstread.playbook.library import SUFFIXES, Library, read_playbook
from firstread.playbook.schema import Playbook
from firstread.playbook.words import listed
from firstread.workflow import libraries, teams


class Proposed(NamedTuple):
    text: str  # YAML
    playbook: Playbook
    notes: tuple[str, ...] = ()


def is_in_our_form(file: File) -> bool:
    suffix = PurePosixPath(file.name).suffix.casefold()
    return is_exported(file.name, file.data) if suffix in (".xlsx", ".csv") else suffix in SUFFIXES


def name_for(file_name: str) -> str:
    return Library.name_of(f"{PurePosixPath(file_name).stem}.yaml")


def in_our_form(library: Library, file: File) -> Proposed:
    """`library` has the file in it already. A sheet is written out whole, unless it extends another playbook."""
    playbook, text = library.playbook(file.name), read_playbook(file.name, file.data)[1]
    is_whole = not playbook.extends and file.name.casefold().endswith((".xlsx", ".csv"))
    return Proposed(whole_yaml(playbook) if is_whole else text, playbook)


def imported(home: Home, team: Team, file: File, about: DealContext, engine: EngineName = "local") -> Proposed:
    from firstread.authoring import importing

    if is_in_our_form(file):
        return in_our_form(libraries.current(home, team.name).including(file.name, file.data), file)
    if engine == "local":
        proposal = importing.imported(file, about.names, about.side)
    else:
        from firstread.authoring.meaning.by_model import reread
        from firstread.review.llm.engine import ModelEngine

        key = f"import-{token_hex(6)}"
        try:
            chat = ModelEngine(home, team, key, engine, deadline=None).chat
            proposal = importing.imported(file, about.names, about.side, partial(reread, chat))
        finally:
            home.blobs.erase(f"{team.name}/{key}/")
    return checked(proposal.text, file.name, proposal.notes)


def checked(text: str, file_name: str, notes: tuple[str, ...]) -> Proposed:
    name = f"{name_for(file_name)}.yaml"
    return Proposed(text, Library.starters().including(name, text.encode()).playbook(name), notes)


def roles_to_fill(home: Home, team: Team, playbook: Playbook) -> list[str]:
    """The approvers to whom no reviewer answers. A breach waits until one does."""
    named = {rule.approver.casefold(): rule.approver for rule in playbook.rules if rule.approver}
    return [approver for approver in named.values() if not teams.answering_to(home, team, approver)]


def about_roles(team: Team, roles: list[str]) -> str:
    return (
        f"No reviewer is yet {listed([f'“{role}”' for role in roles], 'or')}, and a breach that goes to them waits. "
        f'Fill each role with: firstread team set --team {team.name} --reviewer ADDRESS --role "{roles[0]}"'
    )
