"""Mistakes that only the catalogue and the readers of values can see."""

from collections.abc import Iterator

from firstread.contract.figures.places import place
from firstread.contract.parties.roles import slip_in
from firstread.playbook.aspects import conditions
from firstread.playbook.build import rule_paths
from firstread.playbook.formats.source import Mistake, Path, PlaybookSource, suggestion
from firstread.playbook.formulas import formula_of, is_an_index, limbs_of
from firstread.playbook.limits import amount_of, is_within, limit_of, limits_of
from firstread.playbook.phrases import GROUPS
from firstread.playbook.schema import NO_CLAUSE, PLACEHOLDER, PLACEHOLDERS, Playbook, Position, Rule
from firstread.readers.catalogue.clause_types import built_in, catalogue
from firstread.readers.catalogue.statements import reading_of

Fault = tuple[Path, str]

MOST_CONDITIONS = 40
_INDEXED_TYPES = ("price_increase", "rent_increase")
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
    if fault := _type_fault(rule.clause, own):
        yield ("clause",), fault
        return
    if len(conditions(rule)) > MOST_CONDITIONS:
        yield (), f"A rule may have {MOST_CONDITIONS} conditions. Make this several rules"
        return
    if rule.clause == NO_CLAUSE and (rule.binds or rule.favours):
        yield ("binds" if rule.binds else "favours",), "A side needs a clause type. Add one, such as clause: indemnity"
    places: list[tuple[Path, Position]] = [(("standard",), rule.standard)]
    places += [(("fallbacks", index), position) for index, position in enumerate(rule.fallbacks)]
    places += [(("unacceptable", index), position) for index, position in enumerate(rule.unacceptable)]
    places += [(("when", "contract"), rule.when.contract)] if rule.when and rule.when.contract else []
    for path, position in places:
        yield from _nested_faults(path, position, rule.clause, own)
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


def _type_fault(clause: str, own: set[str]) -> str | None:
    if clause in built_in() or clause in own or clause == NO_CLAUSE:
        return None
    hint = suggestion(clause, [*built_in(), *own], "`firstread playbook clauses` lists the types.")
    return f'"{clause}" is not a clause type. {hint}'


def _nested_faults(path: Path, position: Position, clause: str, own: set[str]) -> Iterator[Fault]:
    clause = position.clause or clause
    if fault := _type_fault(clause, own):
        yield (*path, "clause"), fault
        return
    if clause == NO_CLAUSE and position.needs_the_clause:
        yield path, "clause is missing. Add one, such as clause: renewal_notice. Only says needs none"
        return
    kinds = (*_SAMPLES, "unlimited") if clause in own else reading_of(clause).kinds
    yield from (((*path, name), message) for name, message in _position_faults(clause, position, kinds))
    for name in GROUPS:
        for index, part in enumerate(getattr(position, name)):
            yield from _nested_faults((*path, name, index), part, clause, own)
    if set(position.all) & set(position.none):
        yield (*path, "none"), "A condition is under both all and none, so nothing could meet this. Remove one"


def _position_faults(clause: str, position: Position, kinds: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    if position.claim and clause != "liability_cap":
        yield "claim", "claim is for a cap on liability. Use it with clause: liability_cap"
    samples = " or ".join(sample for kind, sample in _SAMPLES.items() if kind in kinds)
    for name in ("at_least", "at_most"):
        texts = getattr(position, name)
        if len(texts) > 1 and any(map(formula_of, texts)):
            yield name, "The greater or lesser of several figures stands alone. Put the other limit under any or all"
        for text in (limb for each in texts for limb in limbs_of(each)):
            limit = limit_of(text)
            if is_an_index(text) and name == "at_most" and clause in _INDEXED_TYPES:
                continue
            if not samples:
                yield name, f"No figure is read from {clause} clauses. Use present, absent or says"
            elif not limit:
                yield name, f'"{text}" is not one figure with its unit. Write it like {samples}'
            elif limit.kind not in (*kinds, "unlimited"):
                yield name, f'"{text}" can\'t be compared with {clause}. Write it like {samples}'
    ceilings = limits_of(position.at_most)
    if any(is_within(floor, "at_most", ceilings) is False for floor in limits_of(position.at_least)):
        yield "at_least", "at_least is above at_most, so nothing could meet this. Swap them"
    for name in ("one_of", "none_of"):
        if getattr(position, name) and not {"place", "name"} & set(kinds):
            yield name, f"{name} compares places, and {clause} has none. Use at_least, at_most or says"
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
