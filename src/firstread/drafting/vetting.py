"""The edited contract is read again. An edit stands only if its rule now passes, and no other rule is the worse."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from firstread.domain.document import Quote
from firstread.domain.ports import Reader
from firstread.domain.reviews.collisions import collisions
from firstread.domain.reviews.edit import Edit
from firstread.domain.reviews.finding import Finding
from firstread.domain.spans import touches
from firstread.drafting.context import DraftingContext
from firstread.drafting.edited import edited
from firstread.drafting.edits import Option, Way, options, with_edits
from firstread.judging.assess import grounds, ruled
from firstread.judging.verdict import ACCEPTED
from firstread.playbook.aspects import clause_types, statements
from firstread.playbook.schema import Rule

MOST_READINGS = 3
PASSES, LEANS_ACCEPTABLE, LEANS_BROKEN, FAILS = range(4)


class Standing(NamedTuple):
    level: int
    quotes: Sequence[Quote]


def vetted(
    ctx: DraftingContext, findings: Sequence[Finding], reader: Reader, concerns: Sequence[Rule] = ()
) -> list[Finding]:
    """Each with the best of its edits that holds. All are tried in one reading, and the next best in another."""
    check, ctx = _Check(ctx, reader, concerns), ctx.with_rules(concerns)
    ways = {each.rule: list(_changes(ctx, each)) for each in findings if each.edits and not each.choice}
    failed: dict[str, list[Way]] = {rule: [] for rule in ways}
    proven: dict[str, Option] = {}
    for _ in range(MOST_READINGS):
        trying = dict(proven)
        for rule, own in ways.items():
            while own and rule not in trying:
                option = own.pop(0)
                if collisions([*option.edits, *(edit for other in trying.values() for edit in other.edits)]):
                    failed[rule].append(option.way)
                else:
                    trying[rule] = option
        if trying == proven:
            break
        unsound = check.faulted({rule: option.edits for rule, option in trying.items()})
        for rule in unsound:
            failed[rule].append(trying[rule].way)
        proven = {rule: option for rule, option in trying.items() if rule not in unsound}
    for rule in ways.keys() - proven.keys():
        failed[rule] += [option.way for option in ways[rule]]
    return [with_edits(ctx, each, failed[each.rule]) if failed.get(each.rule) else each for each in findings]


def offering(ctx: DraftingContext, finding: Finding, index: int, reader: Reader) -> Finding:
    """With that fallback in place of the standard, by the best of its edits that holds."""
    rule, check = ctx.playbook.rule(finding.rule), _Check(ctx, reader)
    ways = list(options(ctx, rule, rule.fallbacks[index], finding))
    changes = [option.edits for option in ways if option.way != "comment"][:MOST_READINGS]
    comment = next((option.edits for option in ways if option.way == "comment"), ())
    edits = next((each for each in changes if not check.faulted({rule.id: each})), comment)
    fallbacks = (each.but(edits=edits) if at == index else each for at, each in enumerate(finding.fallbacks))
    return finding.but(edits=edits, fallbacks=tuple(fallbacks))


def not_refuted(
    ctx: DraftingContext, findings: Sequence[Finding], drafted: Sequence[Finding], reader: Reader
) -> list[Finding]:
    """Of a language model's new edits. It reads better than the local reader, which can't refute it on prose."""
    new = [each for each in drafted if each not in findings]
    if not new:
        return []
    edits = {each.rule: each.edits for each in drafted if any(edit.kind != "comment" for edit in each.edits)}
    unsound = _Check(ctx, reader).faulted(edits, lenient=True)
    return [each for each in new if each.rule not in unsound]


@dataclass(frozen=True)
class _Check:
    ctx: DraftingContext
    reader: Reader
    concerns: Sequence[Rule] = ()

    def faulted(self, edits: Mapping[str, Sequence[Edit]], *, lenient: bool = False) -> set[str]:
        """The rules whose edits fall short of their aim, or do harm."""
        every, ctx = [edit for own in edits.values() for edit in own], self.ctx.with_rules(self.concerns)
        document, brief = edited(ctx.document, every), self.ctx.brief
        before = replace(ctx, facts=self.reader.facts(ctx.document, brief))
        brief = brief.but(also=tuple(rule.clause for rule in self.concerns))
        after = replace(ctx.on(document), facts=self.reader.facts(document, brief))
        found = set()
        for rule in ctx.playbook.rules:
            if rule.id in edits:
                is_short = _standing(after, rule).level > (LEANS_BROKEN if lenient else PASSES)
                found |= {rule.id} if is_short and not (lenient and statements(rule)) else set()
            elif _gist(before, rule) != _gist(after, rule):
                then, now = _standing(before, rule), _standing(after, rule)
                is_worse = now.level > max(then.level, LEANS_ACCEPTABLE)
                found |= {edit.rule for edit in every if is_worse and _is_behind(edit, then, now)}
        return found


def _gist(ctx: DraftingContext, rule: Rule) -> list[str]:
    """The words that a rule is judged on. If they are the same, so is its verdict."""
    facts = map(ctx.fact, (*clause_types(rule), *statements(rule)))
    return sorted(each.quote.text for fact in facts for each in (*fact.passages, *fact.denials))


def _standing(ctx: DraftingContext, rule: Rule) -> Standing:
    own = ctx.for_rule(rule)
    best, rival = ruled(own, rule)
    sure, leaning = (PASSES, LEANS_ACCEPTABLE) if best.verdict in ACCEPTED else (FAILS, LEANS_BROKEN)
    return Standing(leaning if rival else sure, grounds(own, best))


def _is_behind(edit: Edit, before: Standing, after: Standing) -> bool:
    """It took out what the rule was met by, or put in what the rule now fails on."""
    if edit.kind != "insert" and (edit.whole or not edit.new.startswith(edit.old)) and touches(edit, before.quotes):
        return True
    return any(quote.text in edit.new and quote.text not in edit.old for quote in after.quotes)


def _changes(ctx: DraftingContext, finding: Finding) -> Iterator[Option]:
    rule = ctx.playbook.rule(finding.rule)
    return (option for option in options(ctx, rule, rule.standard, finding) if option.way != "comment")
