"""Which of the catalogue's concerns could arise in this contract."""

from functools import cache
from importlib.resources import files

import yaml

from firstread.judging.context import JudgingContext
from firstread.judging.when import applies
from firstread.playbook.schema import Rule

COMMERCIAL = ("saas", "msa", "licence", "supply", "other", "unknown")


@cache
def catalogued() -> tuple[Rule, ...]:
    """Each as a rule that wants no such clause, with its reason as the guidance."""
    entries = yaml.load(files("firstread.playbook").joinpath("concerns.yaml").read_bytes(), yaml.CSafeLoader)
    return tuple(_as_rule(clause, **entry) for clause, entry in entries.items())


def _as_rule(clause: str, reason: str, side: str | None = None, **fields: object) -> Rule:
    when = {"contract_type": fields.pop("in", COMMERCIAL), "side": side or ()}
    own = {"id": f"concern-{clause.replace('_', '-')}", "clause": clause, "guidance": reason, "when": when}
    return Rule.model_validate({"binds": "us", "standard": {"absent": True}, **own, **fields})


def worth_checking(ctx: JudgingContext) -> list[Rule]:
    """Where the playbook has a rule on a type of clause, the team has said what it thinks of that."""
    ruled = {name for rule in ctx.playbook.rules for name in (rule.id, rule.clause, rule.standard.clause)}
    ruled |= {kind.name for kind in ctx.playbook.clause_types}
    return [each for each in catalogued() if ruled.isdisjoint((each.id, each.clause)) and applies(ctx, each.when)[0]]
