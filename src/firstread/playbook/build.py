"""From a draft and the playbooks that it extends to a valid playbook, or to every mistake in it."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from firstread.domain.clause import ClauseType
from firstread.domain.model import Model
from firstread.playbook.formats.source import BrokenPlaybook, Mistake, Path, PlaybookSource, suggestion
from firstread.playbook.phrases import GROUPS, as_key
from firstread.playbook.schema import Example, Playbook, Position, Range, Rule, Settings, When

M = TypeVar("M", bound=Model)
Lint = Callable[[Playbook, PlaybookSource], Iterable[Mistake]]

_HOLDS: dict[str | int, type[Model]] = {
    "rules": Rule,
    "standard": Position,
    "fallbacks": Position,
    "unacceptable": Position,
    **dict.fromkeys((*GROUPS, "contract"), Position),
    "when": When,
    "value": Range,
    "examples": Example,
    "clause_types": ClauseType,
}
_NOT_POLICY: Any = {"extends": True, "remove": True, "rules": {"__all__": {"source"}}}
_EXAMPLES = {
    "id": "id: renewal-notice",
    "clause": "clause: renewal_notice",
    "risk": "risk: low, medium or high",
    "standard": "standard: {at_most: 30 days}",
    "fallbacks": "fallbacks: [{at_most: 60 days}]",
    "unacceptable": "unacceptable: [{at_least: 120 days}]",
    **{name: f"{name}: [{{clause: insurance}}, {{says: They keep backups.}}]" for name in GROUPS},
    "when": "when: {side: customer}",
    "value": "value: {at_least: 100000}",
    "examples": "examples: [{text: …, verdict: meets}]",
    "clause_types": "clause_types: [{name: …, description: …, examples: […]}]",
}


def build(draft: PlaybookSource, parents: Sequence[Playbook], lint: Lint | None = None) -> Playbook:
    builder = _Builder(draft)
    settings = builder.settings(parents)
    rules = builder.rules(parents, settings.remove if settings else ())
    playbook = Playbook(**dict(settings), rules=rules) if settings else None
    mistakes = [*builder.mistakes, *(lint(playbook, draft) if lint and playbook else ())]
    if mistakes or not playbook:
        raise BrokenPlaybook(*mistakes)
    # The same policy has the same hash, however it was typed and whatever it was put together from.
    policy = playbook.model_dump_json(exclude_defaults=True, exclude=_NOT_POLICY)
    return playbook.but(hash=hashlib.sha256(" ".join(policy.split()).encode()).hexdigest()[:16])


def rule_paths(draft: PlaybookSource) -> dict[str, Path]:
    """Where the draft writes each rule, by id."""
    return {
        entry["id"]: path
        for path, entry in _entries(draft)
        if isinstance(entry, dict) and isinstance(entry.get("id"), str)
    }


def _entries(draft: PlaybookSource) -> Iterator[tuple[Path, Any]]:
    entries = draft.data.get("rules")
    return ((("rules", index), entry) for index, entry in enumerate(entries if isinstance(entries, list) else []))


class _Builder:
    def __init__(self, draft: PlaybookSource) -> None:
        self.draft = draft
        self.mistakes: list[Mistake] = []

    def settings(self, parents: Sequence[Playbook]) -> Settings | None:
        data = _given({name: value for name, value in self.draft.data.items() if name != "rules"})
        # Clearing is never inherited: each playbook turns it on for itself.
        for name in ("applies_to", "side"):
            if inherited := next(filter(None, (getattr(parent, name) for parent in parents)), None):
                data.setdefault(name, inherited)
        if isinstance(data.get("clause_types"), list):
            data["clause_types"] = [_clause_type(entry) for entry in data["clause_types"]]
        settings = self._valid(Settings, {"name": self.draft.file.rpartition(".")[0] or self.draft.file} | data, ())
        types = {kind.name: kind for book in (*parents, settings) if book for kind in book.clause_types}
        return settings and settings.but(clause_types=tuple(types.values()))

    def rules(self, parents: Sequence[Playbook], removed: Sequence[str]) -> tuple[Rule, ...]:
        rules = {as_key(rule.id): rule for parent in parents for rule in parent.rules}
        for rule_id in removed:
            if not rules.pop(as_key(rule_id), None):
                hint = suggestion(rule_id, (rule.id for rule in rules.values()), "Check the ids and extends.")
                self._note(("remove",), f'No inherited rule has the id "{rule_id}". {hint}')
        if not isinstance(self.draft.data.get("rules") or [], list):
            self._note(("rules",), "rules is a list. Start each rule with a dash")
        seen: set[str] = set()
        for path, entry in _entries(self.draft):
            if not isinstance(entry, dict):
                self._note(path, "A rule needs id, clause, risk and standard, each on a line of its own")
                continue
            key = as_key(str(entry.get("id") or path))
            if key in seen:
                self._note((*path, "id"), f'Two rules have the id "{entry["id"]}". Rename one')
            seen.add(key)
            inherited = dict(rules[key]) if key in rules else {}
            if entry.keys() & {"standard", "fallbacks", "unacceptable", "clause"}:
                inherited.pop("examples", None)  # they tested the positions that have just been replaced
            if rule := self._valid(Rule, _given(inherited | self._with_optional(entry, path)), path):
                rules[key] = rule
        if not rules and not self.mistakes:
            self._note(("rules",), "The playbook has no rules. Add some, or extend another playbook")
        return tuple(rules.values())

    def _with_optional(self, entry: dict[str, Any], path: Path) -> dict[str, Any]:
        opposite = {"true": False, "yes": False, "false": True, "no": True}.get(str(entry.get("required")).casefold())
        if opposite is None:
            return entry
        if "optional" in entry:
            self._note((*path, "required"), "Give required or optional, not both")
        return {name: value for name, value in entry.items() if name != "required"} | {"optional": opposite}

    def _valid(self, model: type[M], data: dict[str, Any], path: Path) -> M | None:
        try:
            return model.model_validate(data)
        except ValidationError as invalid:
            errors = invalid.errors()
        unknown = [error for error in errors if error["type"] == "extra_forbidden"]
        explained = " ".join(_explain((*path, *error["loc"]), error) for error in unknown)
        for error in errors:
            # A misspelt name is one mistake, not also a missing one.
            if error["type"] != "missing" or f'mean "{error["loc"][-1]}"' not in explained:
                self._note((*path, *error["loc"]), _explain((*path, *error["loc"]), error))
        return None

    def _note(self, path: Path, message: str) -> None:
        self.mistakes.append(self.draft.mistake(path, message))


def _given(data: dict[str, Any]) -> dict[str, Any]:
    """A name with nothing after it is left out, and so cancels what a rule inherits."""
    return {name: value for name, value in data.items() if value is not None}


def _clause_type(entry: Any) -> Any:
    if not isinstance(entry, dict) or not isinstance(entry.get("name"), str):
        return entry
    name = as_key(entry["name"])
    title = name.replace("_", " ").capitalize()
    return {"title": title, "description": title} | _given(entry) | {"name": name}


def _explain(path: Path, error: ErrorDetails) -> str:
    names = [step for step in path if isinstance(step, str)] or ["playbook"]
    name, kind, given = names[-1], error["type"], error["input"]
    if kind == "extra_forbidden":
        known = [*_HOLDS[names[-2]].model_fields] if len(names) > 1 else [*Settings.model_fields, "rules"]
        if name in Position.model_fields and names[-2:-1] == ["rules"]:
            return f'"{name}" is a condition. Put it inside standard, fallbacks or unacceptable'
        return f'"{name}" is not known here. {suggestion(name, known)}'
    if kind == "missing":
        return f"{name} is missing" + (f". Add one, such as {_EXAMPLES[name]}" if name in _EXAMPLES else "")
    if kind == "literal_error":
        return f'{name} can\'t be "{given}". {suggestion(str(given), error["ctx"]["expected"].split(chr(39))[1::2])}'
    if kind.startswith("bool"):
        return f"{name} is true or false"
    if kind == "value_error":
        message = str(error["ctx"]["error"])
        return message[0].upper() + message[1:]
    if kind == "string_type":
        return f"{name} should be text. If it holds a colon or starts with a bracket or brace, put it in quotes"
    if name in _EXAMPLES and kind in ("model_type", "tuple_type"):
        return f"{name} is written like this: {_EXAMPLES[name]}"
    return f"{name}: {error['msg']}"
