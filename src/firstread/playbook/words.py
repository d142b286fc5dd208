"""Rules and positions in words."""

from collections.abc import Sequence

from firstread.playbook.aspects import CLAIMS
from firstread.playbook.phrases import GROUPS
from firstread.playbook.schema import NO_CLAUSE, Position, Rule
from firstread.playbook.topics import topic


def describe(position: Position) -> str:
    """As a lawyer would note it: "at most 30 days and mutual"."""
    if position.clause and position.needs_the_clause:
        return _standing_alone(position.but(clause=None), position.clause)
    if limit := position.beyond:
        words = describe(limit).replace("at least", "less than", 1).replace("at most", "more than", 1)
        return f"{words} and {describe(position.but(none=()))}".removesuffix(" and present")
    if position.at_least and position.at_least == position.at_most:
        return describe(position.but(at_least=())).replace("at most", "exactly", 1)
    conditions = [
        position.wants_none and "no such clause",
        position.denied and "expressly ruled out",
        position.denied is False and "not ruled out",
        position.at_least and f"at least {listed(position.at_least, 'or')}",
        position.at_most and f"at most {listed(position.at_most, 'or')}",
        position.claim and f"for {CLAIMS[position.claim].words}",
        position.one_of and listed(position.one_of, "or"),
        position.none_of and f"not {listed(position.none_of, 'or')}",
        position.mutual is not None and ("mutual" if position.mutual else "one-way"),
        position.binds and f"binding {position.binds}",
        position.favours and f"in {'our' if position.favours == 'us' else 'their'} favour",
        position.says,
        _group("all of", position.all, position.clause),
        f"{_group('', position.any[:1], position.clause)}, if there is one"
        if position.if_there_is_one
        else _group("any of", position.any, position.clause),
        _group("none of", position.none, position.clause),
    ]
    words = " and ".join(condition for condition in conditions if isinstance(condition, str))
    return words.replace(" and for ", " for ", 1 if position.claim else 0) or "present"


def _group(opening: str, parts: Sequence[Position], clause: str | None) -> str | None:
    each = [describe(part.but(clause=part.clause or clause)).rstrip(".") for part in parts]
    if len(each) == 1:
        return f"not: {each[0]}" if opening == "none of" else each[0]
    return f"{opening}: {'; '.join(f'({n}) {words}' for n, words in enumerate(each, 1))}" if each else None


def standard_of(rule: Rule) -> str:
    """A phrase that stands alone: "no non-compete binding us", "an indemnity binding them", "at most 30 days"."""
    standard = rule.standard
    if standard.parts and standard.needs_the_clause and not (standard.clause or standard.beyond):
        own = standard_of(rule.but(standard=standard.but(all=(), any=(), none=())))
        return f"{own}, and {describe(standard.but_only(*GROUPS))}"
    if standard.clause or (standard.parts and not standard.beyond):
        is_mixed = rule.clause != NO_CLAUSE and any(part.clause for part in standard.parts)  # then each names its own
        return describe(standard.but(clause=standard.clause or rule.clause) if is_mixed else standard)
    return _standing_alone(rule.standard, rule.clause, side_of(rule))


def _standing_alone(standard: Position, clause: str, side: str | None = None) -> str:
    """With no `side`, it stands among other clause types' conditions, so it has to name its own."""
    about, words, named, side = topic(clause), describe(standard), side is None, side or ""
    if standard.wants_none:
        return f"no {about.noun}{words.removeprefix('no such clause').replace(' and ', ' ')} {side}".strip()
    if standard.at_least or standard.at_most or standard.one_of or standard.none_of or standard.says or standard.beyond:
        return f"{about.noun}: {words}" if named else f"{words}, for {about.a_noun} {side}" if side else words
    link = "" if standard.binds or standard.favours else "that is "
    return " ".join(filter(None, [about.a_noun, side, "" if words == "present" else link + words]))


def subject(rule: Rule) -> str:
    """What the rule is about: "non-compete binding us"."""
    return rule.title or rule.id if rule.clause == NO_CLAUSE else f"{topic(rule.clause).noun} {side_of(rule)}".strip()


def side_of(rule: Rule) -> str:
    if rule.binds:
        return f"binding {rule.binds}"
    return {"us": "in our favour", "them": "in their favour", None: ""}[rule.favours]


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    items = list(dict.fromkeys(items))
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)
