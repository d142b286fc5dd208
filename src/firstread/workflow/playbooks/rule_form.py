"""A rule as a lawyer types it: its positions in their own words, or else as exact conditions."""

from collections.abc import Mapping, Sequence

from firstread.authoring.sources.columns import POSITIONS, role_of
from firstread.authoring.sources.rows import Cell, Row
from firstread.domain.errors import Refused
from firstread.playbook.build import build
from firstread.playbook.contradictions import contradictions
from firstread.playbook.formats.source import PlaybookSource
from firstread.playbook.formats.yaml_text import read_yaml, write_yaml
from firstread.playbook.phrases import rule_id
from firstread.playbook.plain import caveats
from firstread.playbook.schema import Playbook, Rule

LONGEST = 5000  # characters in a field
_PLAIN = ("title", "risk", "wording", "comment", "guidance", "approver")
_EXACT = ("clause", "optional", "binds", "favours", "when", "standard", "fallbacks", "unacceptable")
_HEADERS = dict(zip(POSITIONS, ("We want", "We can accept", "We never accept"), strict=True))


def fields_of(rule: Rule | None) -> dict[str, str]:
    if rule is None:
        return {"risk": "medium"}
    exact = write_yaml(rule.model_dump(mode="json", exclude_defaults=True, include=set(_EXACT)))
    return {
        "id": rule.id,
        "exact": exact.strip(),
        **{name: getattr(rule, name) or "" for name in _PLAIN},
        **_own_words(rule),
    }


def rule_from(form: Mapping[str, str], before: Rule | None, playbook: Playbook, names: Sequence[str]) -> Rule:
    """Its positions are read afresh only if their words were changed."""
    if any(len(form.get(name, "")) > LONGEST for name in (*_PLAIN, *POSITIONS, "exact")):
        raise Refused(f"A field may have {LONGEST:,} characters.")
    was, title = fields_of(before), form.get("title", "")
    if not (title or before):
        raise Refused("Give the rule a title.")
    in_words, exactly = (
        any(form.get(each, "") != was.get(each, "").strip() for each in own) for own in (POSITIONS, ["exact"])
    )
    if in_words and exactly:
        raise Refused("Change the positions either in your own words or as exact conditions, but not both at once.")
    data = (
        before.model_dump(exclude_defaults=True) if before else {"id": rule_id(title, [r.id for r in playbook.rules])}
    )
    data |= {name: form.get(name) or None for name in _PLAIN}
    if in_words or exactly or not before:
        data = {name: value for name, value in data.items() if name not in (*_EXACT, "examples", "source")}
        data |= _exact(form["exact"]) if exactly else _understood(form, before, playbook, names)
    rule = build(PlaybookSource("rule", {"rules": [data]}), []).rules[0]
    if fault := next(contradictions(rule), None):
        raise Refused(fault)
    return rule


def _exact(text: str) -> dict[str, object]:
    given = read_yaml("The exact conditions", text).data
    if other := given.keys() - set(_EXACT):
        raise Refused(f"“{min(other)}” is not one of the exact conditions: {', '.join(_EXACT)}.")
    return given


def _understood(
    form: Mapping[str, str], before: Rule | None, playbook: Playbook, names: Sequence[str]
) -> dict[str, object]:
    from firstread.authoring.meaning.voice import Voice
    from firstread.authoring.row_rules import read_row, rule_for

    if not form.get("standard"):
        raise Refused("Say what we want. Then add what we can accept, and what we never accept.")
    cells = [Cell(header, role, form[role]) for role, header in _HEADERS.items() if form.get(role)]
    row = Row("Typed on the page", form.get("title", ""), cells)
    voice = Voice(playbook.applies_to or (), playbook.side or "customer", tuple(names))
    rule = rule_for(row, read_row(row, voice), voice, ())
    # What the old words left to a person gives way to what the new ones do.
    kept = (line for line in form.get("guidance", "").splitlines() if not before or line not in caveats(before))
    rule = rule.but(when=rule.when or (before.when if before else None))
    guidance = "\n".join([*kept, *(rule.guidance or "").splitlines()]) or None
    return rule.model_dump(exclude_defaults=True, include={*_EXACT, "source"}) | {"guidance": guidance}


def _own_words(rule: Rule) -> dict[str, str]:
    """From the row that it came from."""
    found: dict[str, list[str]] = {}
    role = None
    for line in (rule.source or "").splitlines()[1:]:
        if line.startswith(" "):
            found.setdefault(role or "", []).append(line.strip())
        else:
            header, colon, text = line.partition(": ")
            role = role_of(header) if colon else None
            found.setdefault(role or "", []).append(text)
    return {role: "\n".join(found.get(role, [])) if "standard" in found else "" for role in POSITIONS}
