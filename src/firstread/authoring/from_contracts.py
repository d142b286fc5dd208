"""A playbook drafted from contracts: our template's terms are the standard, and signed deals give the fallbacks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from firstread.authoring.meaning.amounts import MEASURED, interests
from firstread.authoring.meaning.requirement import Who, side_for
from firstread.authoring.meaning.voice import COMMERCIAL
from firstread.authoring.proposal import Proposal
from firstread.contract.figures.limits import as_limit
from firstread.contract.figures.places import place
from firstread.contract.parties.mentions import is_pronoun, pattern
from firstread.domain.clause import Side, Value
from firstread.domain.deal import DealContext
from firstread.domain.document import Document
from firstread.domain.errors import Refused
from firstread.domain.reviews.finding import Risk
from firstread.drafting.context import DraftingContext
from firstread.judging import figures, scenarios
from firstread.judging.assess import assess_rule
from firstread.judging.concerns import catalogued
from firstread.judging.opening import opened
from firstread.judging.verdict import ACCEPTED
from firstread.playbook.library import Library
from firstread.playbook.limits import BOUNDS, limits_of
from firstread.playbook.schema import Playbook, Position, Rule
from firstread.playbook.topics import topic
from firstread.playbook.words import describe
from firstread.readers.catalogue.clause_types import built_in
from firstread.readers.catalogue.statements import reading_of, statements
from firstread.readers.local.reader import LocalReader

MAX_CONTRACTS = 100
THERE, NOT_THERE = 0.85, 0.15
FEWEST_TERMS = 3
LONGEST_WORDING = 900  # characters
_PROVIDERS = {"nda": "discloser", "lease": "landlord", "employment": "employer"}  # who usually has the form
# Types that another covers, or whose coming and going changes nothing.
_LEFT_OUT = ("disputes", "license_grant", "feedback", "no_benchmarking", "volume_restriction", "permitted_use")
# What a template that lacks it would not want put on us, beside the concerns and what the starters refuse.
_BURDENS = (
    *("indemnity", "ip_indemnity", "data_indemnity", "super_cap", "insurance", "audit_rights", "service_levels"),
    *("uncapped_liability", "uncapped_indemnity", "uncapped_confidentiality", "termination_for_convenience"),
    *("source_code_escrow", "no_solicit_employees", "set_off", "late_fees", "price_increase", "legal_fees"),
)


def drafted(name: str, template: Document | None, signed: Sequence[Document], deal: DealContext) -> Proposal:
    """With no template, the signed deal that is most like the others stands in for one."""
    if len(signed) + bool(template) > MAX_CONTRACTS:
        raise Refused(f"A playbook is drafted from up to {MAX_CONTRACTS} contracts.")
    first, is_told = _read(template or signed[0], deal)
    deal = deal.but(side=first.side, contract_type=first.contract_type)
    deals = [_read(each, deal)[0] for each in signed]
    ours = first if template else max(deals, key=lambda each: _agreement(each, deals))
    proposed = list(_rules(ours, either_way=not is_told))
    rules = [rule for rule in proposed if _passes(ours, rule)]
    doubtful = [rule for rule in proposed if rule not in rules]
    # Where only the figure is in doubt, the clause itself can still be asked for.
    bare = (rule.but(standard=Position(present=True)) for rule in doubtful if not rule.optional)
    rules += [rule for rule in bare if _passes(ours, rule)]
    if sum(not rule.standard.wants_none for rule in rules) < FEWEST_TERMS:
        raise Refused(f"{ours.document.parts[0].file} has too few of a contract's terms to draft a playbook from.")
    playbook = Playbook(
        name=name,
        applies_to=COMMERCIAL if ours.contract_type in (*COMMERCIAL, "unknown") else (ours.contract_type,),
        side=ours.side,
        rules=tuple(_with_fallbacks(rule, deals) for rule in rules),
    )
    file, unread = ours.document.parts[0].file, "; ".join(rule.title or "" for rule in doubtful)
    notes = [
        f"The standard is {file}"
        + (f", with fallbacks from {len(deals)} signed deal{'s' * (len(deals) > 1)}." if deals else "."),
        ""
        if is_told
        else f"Our side was not given. We are taken to be the {ours.side}, and a change either way is raised.",
        f"Its terms could not be read surely, so set these yourself: {unread}." if doubtful else "",
    ]
    return Proposal(playbook=playbook, notes=tuple(filter(None, notes)))


def _read(document: Document, deal: DealContext) -> tuple[DraftingContext, bool]:
    """For every type; and whether it is known which side we are."""
    if document.unread:
        raise Refused(
            f"{document.parts[0].file} can't be read whole, so a clause might be missed. {document.unread[0]}"
        )
    reader = LocalReader()
    kind = deal.contract_type or reader.contract_type(document)
    parties = reader.parties(document, kind)
    ctx = opened(Library.starters(), kind, parties, deal)
    is_told = bool(deal.side or (ctx.us and ctx.us.role and not ctx.warnings))
    ctx = ctx if is_told else opened(Library.starters(), kind, parties, deal.but(side=_PROVIDERS.get(kind, "vendor")))
    every = tuple(Rule(id=each, clause=each, risk="low", standard=Position(present=True)) for each in _types())
    return DraftingContext.of(replace(ctx, playbook=ctx.playbook.but(rules=every)), document).read_by(reader), is_told


def _types() -> list[str]:
    return [each for each in built_in() if (each in statements() or each.startswith("nda_")) and each not in _LEFT_OUT]


def _passes(ctx: DraftingContext, rule: Rule) -> bool:
    return assess_rule(ctx, rule).verdict in ACCEPTED


def _agreement(one: DraftingContext, deals: Sequence[DraftingContext]) -> int:
    def terms(ctx: DraftingContext) -> set[tuple[str, ...]]:
        there = (fact for fact in ctx.facts.entries if fact.chance > 0.5 and fact.passages)
        return {(fact.subject, *(value.text for value in fact.passages[0].values)) for fact in there}

    return sum(len(terms(one) & terms(other)) for other in deals if other is not one)


def _rules(ctx: DraftingContext, *, either_way: bool) -> Iterator[Rule]:
    known = [*catalogued(), *Library.starters().choose(ctx.contract_type, ctx.side).rules]
    risks: dict[str, Risk] = {rule.clause: rule.risk for rule in known}
    fits = (
        each
        for each in known
        if not (each.when and each.when.contract_type) or ctx.contract_type in each.when.contract_type
    )
    burdens = {*_BURDENS, *(rule.clause for rule in fits if rule.standard.wants_none)}
    for clause in _types():
        if clause.startswith("nda_") and ctx.contract_type != "nda":
            continue
        is_sided = bool(side_for(clause, "us"))
        bounds: Sequence[Who | None] = ("them", "us") if is_sided else (None,)
        for bound in bounds:
            fields = _terms(ctx, clause, bound, either_way=either_way, is_a_burden=clause in burdens)
            if fields:
                side = side_for(clause, bound) if bound else {}
                whose = "".join(
                    {"binds": f", binding {who}", "favours": f", for {who}"}[way] for way, who in side.items()
                )
                yield Rule(
                    id="-".join([clause.replace("_", "-"), *side.values()]),
                    title=built_in()[clause].title + whose,
                    clause=clause,
                    risk=risks.get(clause, "medium"),
                    **side,
                    **fields,
                )


def _terms(
    ctx: DraftingContext, clause: str, bound: Who | None, *, either_way: bool, is_a_burden: bool
) -> dict[str, Any] | None:
    """What the template has on this, for the side that it binds."""
    fact, we = ctx.fact(clause), ctx.we or "provider"
    side = scenarios.side_for(bound, we) if bound else None
    chance = fact.binds.get(side, 0) if side else fact.chance
    if chance < NOT_THERE and not fact.left_to:
        is_unwanted = is_a_burden and (bound != "them" or (either_way and fact.chance > THERE))
        lacking = {"standard": Position(absent=True), "source": "The template has no such clause."}
        return lacking if is_unwanted else None
    passages = [each for each in fact.passages if each.chance > 0.5 and (not side or side in each.binds)]
    if chance < THERE or not passages:
        return None
    standard = _limits(clause, [value for each in passages for value in each.values], bound, we, either_way=either_way)
    is_ours = bound == "us" and not either_way  # then we would be glad to see it go
    if is_ours and not standard:
        return None
    quote = next((each.quote for each in passages if each.values), passages[0].quote)
    return {
        "standard": standard or Position(present=True),
        "optional": is_ours,
        "wording": _as_wording(ctx, quote.text),
        "heading": topic(clause).heading,
        "source": f"The template{', ' * bool(quote.citation)}{quote.citation}: {quote.text[:LONGEST_WORDING]}",
    }


def _limits(clause: str, values: Sequence[Value], bound: Who | None, we: Side, *, either_way: bool) -> Position | None:
    if places := figures.narrowest([each for each in values if each.kind == "place"]):
        known = tuple(dict.fromkeys(each.text for each in places if place(each.text)))
        return Position(one_of=known) if known else None
    usable = [
        each
        for each in values
        if each.kind in MEASURED and each.amount and not each.scope and each.kind in reading_of(clause).kinds
    ]
    texts = sorted(
        dict.fromkeys(map(_as_limit, figures.formulas(usable))),
        key=lambda text: [each.amount for each in limits_of([text])],
    )
    if not texts or clause == "data_protection":  # whose figure is breach_notice's
        return None
    both = {"at_least": texts[0], "at_most": texts[-1]}
    interest = interests().get(clause)
    if either_way or not interest or interest.is_open:
        return Position(**both)
    way = interest.bound(binds_us=bound == "us" if bound else interest.bound_side(we) == we)
    return Position(**{way: both[way]})


def _as_limit(limbs: Sequence[Value]) -> str:
    texts = [as_limit(each.text) for each in limbs]
    return f"the {limbs[0].among} of {' and '.join(texts)}" if len(texts) > 1 and limbs[0].among != "sum" else texts[0]


def _as_wording(ctx: DraftingContext, text: str) -> str | None:
    """None if it would make no sense in another contract."""
    if len(text) > LONGEST_WORDING or len(text.split()) < 8 or re.search(r"[{}\[\t]|\b(?:Sections?|Clause) \d", text):
        return None
    for party, mark in ((ctx.us, "{us}"), (ctx.them, "{them}")):
        if party and any(map(is_pronoun, party.names)) and pattern(filter(is_pronoun, party.names)).search(text):
            return None
        if party and party.names:
            text = re.sub(rf"(?:{pattern(party.names).pattern})(?! [A-Z][a-z])", mark, text)
    return " ".join(text.split())


def _with_fallbacks(rule: Rule, deals: Sequence[DraftingContext]) -> Rule:
    conceded = Counter(filter(None, (_conceded(rule, ctx) for ctx in deals)))
    rising = not rule.standard.at_least or bool(rule.standard.at_most)

    def rank(position: Position) -> tuple[bool, list[float], int]:
        sizes = [
            (each.amount or 0) * (1 if rising else -1) for each in limits_of(position.at_most or position.at_least)
        ]
        return not (sizes or position.one_of), sizes, -conceded[position]

    fallbacks = sorted(conceded, key=rank)
    counts = [f"Fallback “{describe(each)}”: {conceded[each]} of {len(deals)} signed deals." for each in fallbacks]
    return rule.but(fallbacks=tuple(fallbacks), guidance="\n".join(counts) or None)


def _conceded(rule: Rule, ctx: DraftingContext) -> Position | None:
    """The narrowest position that this deal surely takes, if it departs from the standard."""
    if assess_rule(ctx, rule).verdict not in ("violates", "missing"):
        return None
    scenario = scenarios.scenarios(ctx, rule)[0]
    bound: Who | None = scenario.about and ("us" if scenario.about == scenario.we else "them")
    is_exact = all(getattr(rule.standard, each) for each in BOUNDS)
    limits = (
        _limits(rule.clause, scenario.values, bound, scenario.we, either_way=is_exact) if scenario.is_there else None
    )
    # A deal with no figure where we have one is no reason to accept every figure.
    bare = (
        Position(absent=True) if not scenario.is_there else Position(present=True) if rule.standard.wants_none else None
    )
    return next((each for each in (limits, bare) if each and _passes(ctx, rule.but(fallbacks=(each,)))), None)
