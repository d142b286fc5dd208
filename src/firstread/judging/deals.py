"""A deal of several files: each is judged by the playbook for its own type."""

from collections.abc import Iterator, Mapping, Sequence

from firstread.domain.clause import ContractType
from firstread.domain.document import Span
from firstread.domain.facts import Fact, Passage
from firstread.domain.reviews.finding import Finding
from firstread.playbook.library import Library
from firstread.playbook.schema import Playbook, Rule

Scopes = Mapping[str, frozenset[int]]  # by rule: the files that it is about, if that is not all of them

_NAMES = {"dpa": "DPA", "nda": "NDA", "msa": "MSA", "saas": "SaaS"}


def combined(
    library: Library, main: Playbook, types: Sequence[ContractType], side: str | None
) -> tuple[Playbook, Scopes]:
    """The main agreement's rules reach every file, except one whose own playbook has another rule of that id."""
    rules, custom = {rule.id: rule for rule in main.rules}, {kind.name: kind for kind in main.clause_types}
    scopes = {rule: set(range(len(types))) for rule in rules}
    may_clear, spot_check = main.may_clear, main.spot_check
    for file, kind in list(enumerate(types))[1:]:
        own = library.choose(kind, side)
        if own.hash == main.hash or own.applies_to is None:
            continue
        may_clear, spot_check = may_clear and own.may_clear, max(spot_check, own.spot_check)
        custom = {each.name: each for each in own.clause_types} | custom
        for rule in own.rules:
            if rule.id in rules and _policy(rules[rule.id]) != _policy(rule):
                scopes[rule.id].discard(file)
                title = rule.title and f"{rule.title} ({_NAMES.get(kind, kind)})"
                rule = rule.but(id=f"{kind}-{rule.id}", title=title)
            rules.setdefault(rule.id, rule)
            scopes.setdefault(rule.id, set()).add(file)
    whole = main.but(
        rules=tuple(rules.values()), clause_types=tuple(custom.values()), may_clear=may_clear, spot_check=spot_check
    )
    return whole, {rule: frozenset(files) for rule, files in scopes.items() if len(files) < len(types)}


def said_once(findings: Sequence[Finding], scopes: Scopes) -> Iterator[Finding]:
    """Where the main agreement leaves a point to another file, only that file's rule raises it."""
    for finding in findings:
        twins = (each for each in findings if each.rule in scopes and each.rule.partition("-")[2] == finding.rule)
        twin = next((each for each in twins if each.is_raised and each.quotes[:1] == finding.quotes[:1] != ()), None)
        is_repeated = twin and finding.rule in scopes and finding.is_raised and twin.verdict == finding.verdict
        changes = {"verdict": "not_applicable", "leaning": None, "quotes": (), "value": None}
        yield finding.but(reason=f"See “{twin.title}”.", **changes) if twin and is_repeated else finding


def within(fact: Fact, files: Sequence[Span]) -> Fact:
    """So far as these files state it."""

    def own(passages: Sequence[Passage]) -> tuple[Passage, ...]:
        return tuple(each for each in passages if any(file.start <= each.quote.start < file.end for file in files))

    def share(passages: Sequence[Passage]) -> float:
        return max((each.chance for each in own(passages)), default=0) / passages[0].chance if passages else 1

    return fact.but(
        chance=fact.chance * share(fact.passages),
        denied=fact.denied * share(fact.denials),
        binds={
            side: p * share([each for each in fact.passages if side in each.binds]) for side, p in fact.binds.items()
        },
        passages=own(fact.passages),
        denials=own(fact.denials),
    )


def _policy(rule: Rule) -> Rule:
    return rule.but(title=None, guidance=None, comment=None, wording=None, heading=None, examples=())
