"""Mistakes that only the catalogue and the readers of values can see."""

from collections.abc import Iterator

from firstread.contract.figures.places import place
from firstread.contract.parties.roles import slip_in
from firstread.playbook.build import rule_paths
from firstread.playbook.formats.source import Mistake, Path, PlaybookSource, suggestion
from firstread.playbook.limits import amount_of, is_within, limit_of, limits_of
from firstread.playbook.schema import PLACEHOLDER, PLACEHOLDERS, Playbook, Position, Rule
from firstread.readers.catalogue.clause_types import built_in, catalogue
from firstread.readers.catalogue.statements import reading_of

Fault = tuple[Path, str]

_SAMPLES = {"period": "30 days", "money": "$1m", "fee_multiple": "2x annual fees", "percent": "5%"}


def lint(playbook: Playbook, draft: PlaybookSource) -> Iterator[Mistake]:
    own = {kind.name for kind in playbook.clause_types}
    for index, kind in enumerate(playbook.clause_types):
        if kind.name in catalogue():
            yield draft.mistake(("clause_types", index), f'"{kind.name}" is a built-in clause type. Pick another name')
        elif not kind.examples:
            yield draft.mistake(("clause_types", index), f'"{kind.name}" needs examples: a few sentences that are one')
    if playbook.side:
        yield from (draft.mistake(("side",), message) for message in _side_faults(playbook.side))
    written = rule_paths(draft)
    for rule in playbook.rules:
        for path, message in _faults(rule, own) if rule.id in written else ():
            yield draft.mistake((*written[rule.id], *path), message)


def _faults(rule: Rule, own: set[str]) -> Iterator[Fault]:
    if rule.clause not in built_in() and rule.clause not in own:
        hint = suggestion(rule.clause, [*built_in(), *own], "`firstread playbook clauses` lists the types.")
        yield ("clause",), f'"{rule.clause}" is not a clause type. {hint}'
        return
    kinds = (*_SAMPLES, "unlimited") if rule.clause in own else reading_of(rule.clause).kinds
    places: list[tuple[Path, Position]] = [(("standard",), rule.standard)]
    places += [(("fallbacks", index), position) for index, position in enumerate(rule.fallbacks)]
    places += [(("unacceptable", index), position) for index, position in enumerate(rule.unacceptable)]
    for path, position in places:
        for name, message in _position_faults(rule, position, kinds):
            yield (*path, name), message
    for index, position in enumerate(rule.unacceptable):
        if position in (rule.standard, *rule.fallbacks):
            yield ("unacceptable", index), "This position is both accepted and unacceptable. Remove one"
    if rule.wording:
        yield from ((("wording",), message) for message in _placeholder_faults(rule.wording))
    for name, text in rule.when.value if rule.when and rule.when.value else ():
        if text and amount_of(text) is None:
            yield ("when", "value", name), f'"{text}" is not a sum. Write it like 100000 or $1m'
    for side in rule.when.side if rule.when else ():
        yield from ((("when", "side"), message) for message in _side_faults(side))
    for name in rule.when.governing_law if rule.when else ():
        yield from ((("when", "governing_law"), message) for message in _place_faults(name))


def _position_faults(rule: Rule, position: Position, kinds: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    samples = " or ".join(sample for kind, sample in _SAMPLES.items() if kind in kinds)
    for name in ("at_least", "at_most"):
        for text in getattr(position, name):
            limit = limit_of(text)
            if not samples:
                yield name, f"No figure is read from {rule.clause} clauses. Use present, absent or says"
            elif not limit:
                yield name, f'"{text}" is not one figure with its unit. Write it like {samples}'
            elif limit.kind not in (*kinds, "unlimited"):
                yield name, f'"{text}" can\'t be compared with {rule.clause}. Write it like {samples}'
    ceilings = limits_of(position.at_most)
    if any(is_within(floor, "at_most", ceilings) is False for floor in limits_of(position.at_least)):
        yield "at_least", "at_least is above at_most, so nothing could meet this. Swap them"
    for name in ("one_of", "none_of"):
        if getattr(position, name) and not {"place", "name"} & set(kinds):
            yield name, f"{name} compares places, and {rule.clause} has none. Use at_least, at_most or says"
        elif "place" in kinds:
            yield from ((name, message) for text in getattr(position, name) for message in _place_faults(text))
    if position.wording:
        yield from (("wording", message) for message in _placeholder_faults(position.wording))


def _side_faults(side: str) -> Iterator[str]:
    if slip := slip_in(side):
        yield slip


def _place_faults(text: str) -> Iterator[str]:
    if not place(text):
        yield f'"{text}" is not a known state or country. Check its spelling'


def _placeholder_faults(wording: str) -> Iterator[str]:
    for name in PLACEHOLDER.findall(wording):
        if name.casefold() not in PLACEHOLDERS:
            yield f"{{{name}}} would reach the other side as it stands. {suggestion(name, PLACEHOLDERS)}"
