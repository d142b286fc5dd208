"""A whole rule in plain words, for the lawyer who has to agree that it is the team's."""

from collections.abc import Iterator

from firstread.playbook.aspects import CLAIMS, HIGHER_CAP
from firstread.playbook.schema import NO_CLAUSE, Position, Rule, When
from firstread.playbook.topics import topic
from firstread.playbook.words import describe, listed, side_of

FOR_A_REVIEWER, NOT_CHECKED = "A reviewer may accept", "Not checked"  # each opens a line of guidance


def in_plain_words(rule: Rule) -> list[tuple[str, list[str]]]:
    """Each line's label, and the things that must all be so."""
    lines = [("Applies only", list(_when(rule.when, rule.clause)))] if rule.when else []
    lines.append(("We want", _conditions(rule.standard, rule.clause, side_of(rule))))
    lines += [("We can accept", _conditions(each, rule.clause, side_of(rule))) for each in rule.fallbacks]
    lines += [("We never accept", _conditions(each, rule.clause, side_of(rule))) for each in rule.unacceptable]
    if rule.optional:
        lacking = "nothing on this" if rule.clause == NO_CLAUSE else f"no {topic(rule.clause).noun} {side_of(rule)}"
        lines.append(("Also fine", [f"The contract has {lacking.strip()}"]))
    return lines


def caveats(rule: Rule) -> list[str]:
    """The lines of its guidance that `import` and `draft` write about what its positions leave out."""
    openings = (FOR_A_REVIEWER, NOT_CHECKED, "Fallback “")
    return [line for line in (rule.guidance or "").splitlines() if line.startswith(openings)]


def as_text(rule: Rule) -> str:
    lines = [f"{label}: {'; AND '.join(each)}." for label, each in in_plain_words(rule)]
    return "\n".join([*lines, *caveats(rule), *([f"A breach goes to: {rule.approver}."] if rule.approver else [])])


def _conditions(position: Position, clause: str, side: str) -> list[str]:
    if position.clause and position.clause != clause:
        clause, side = position.clause, ""
    found = [_of_the_clause(position, clause, side)] if position.needs_the_clause else []
    found += [f"The contract provides “{position.says.rstrip('.')}”"] if position.says else []
    found += [each for part in position.all for each in _conditions(part, clause, side)]
    if optional := position.if_there_is_one:
        found.append(f"{_lower(_conditions(optional, clause, side), 0)}, if the contract has such a clause")
    elif position.any:
        found.append(
            ", or else ".join(_lower(_conditions(part, clause, side), at) for at, part in enumerate(position.any))
        )
    for part in () if position.beyond else position.none:
        words = _lower(_conditions(part, clause, side), 1)
        is_prose = part.says and not part.needs_the_clause and not part.parts
        found.append(
            f"Nothing in the contract provides for “{(part.says or '').rstrip('.')}”"
            if is_prose
            else f"It is not so that {words}"
        )
    return found


def _of_the_clause(position: Position, clause: str, side: str) -> str:
    about = topic(clause)
    side = side or (describe(position.but_only("binds", "favours")) if position.binds or position.favours else "")
    if position.wants_none:
        return f"No {about.noun} {side}".strip()
    if position.denied:
        return f"The contract expressly rules out {about.a_noun} {side}".strip()
    figure = _figure(position)
    mutual = {True: ", for both sides alike", False: ", for one side only", None: ""}[position.mutual]
    if not figure:
        return f"{about.a_noun[0].upper()}{about.a_noun[1:]} {side}".strip() + mutual
    if clause in ("liability_cap", HIGHER_CAP):
        side = {"in our favour": "our liability", "in their favour": "their liability"}.get(side, side)
    return about.figure.format(figure) + (f" ({side})" if side else "") + mutual


def _figure(position: Position) -> str:
    limit = position.beyond or position
    forms = ("less than {}", "more than {}") if position.beyond else ("{} or more", "{} or less")
    sizes = [
        form.format(listed(texts, "or"))
        for form, texts in zip(forms, (limit.at_least, limit.at_most), strict=True)
        if texts
    ]
    sizes = [f"exactly {limit.at_most[0]}"] if limit.at_most and limit.at_least == limit.at_most else sizes
    places = listed(position.one_of, "or") or ("anywhere" if position.none_of else "")
    places += f" other than {listed(position.none_of, 'or')}" if position.none_of else ""
    return " and ".join(filter(None, [*sizes, places])) + (f" for {CLAIMS[limit.claim].words}" if limit.claim else "")


def _when(when: When, clause: str) -> Iterator[str]:
    if when.side:
        yield f"where we are the {listed(when.side, 'or')}"
    if when.paper:
        yield f"on {'our' if when.paper == 'ours' else 'their'} paper"
    if when.value:
        yield "to deals worth " + listed([f"{name.replace('_', ' ')} {text}" for name, text in when.value if text])
    if when.contract_type:
        yield f"to {listed(when.contract_type)} contracts"
    if when.governing_law:
        yield f"under the law of {listed(when.governing_law, 'or')}"
    if when.condition:
        yield f"if {_lower(_conditions(when.condition, clause, ''), 1)}"


def _lower(conditions: list[str], at: int) -> str:
    text = " and ".join(each[0].lower() + each[1:] for each in conditions)
    return text if at else text[0].upper() + text[1:]
