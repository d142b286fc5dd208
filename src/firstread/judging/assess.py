"""A finding for every rule."""

from collections.abc import Iterator, Sequence

from firstread.domain.clause import Clause
from firstread.domain.document import Quote, Section
from firstread.domain.finding import Finding, Related, Verdict
from firstread.domain.spans import home_of, touches
from firstread.drafting.edits import with_edits
from firstread.judging.conditions import outcome
from firstread.judging.context import JudgingContext
from firstread.judging.doubts import doubt, gap
from firstread.judging.evidence import Evidence, parties_of, readings
from firstread.judging.unexplained import unexplained
from firstread.judging.verdict import ACCEPTED, conceded, if_lacking, keyed, rule_on
from firstread.judging.when import applies
from firstread.playbook.schema import Rule
from firstread.playbook.topics import topic
from firstread.playbook.words import standard_of
from firstread.readers.catalogue.clause_types import catalogue_with

MAX_QUOTES = 6
ONE_WAY = ("binds", "favours", "mutual")
SHORTEST_CLAUSE = 25  # characters; anything shorter is a bare heading


def assess(ctx: JudgingContext) -> tuple[Finding, ...]:
    return tuple(assess_rule(ctx, rule) for rule in ctx.playbook.rules)


def assess_rule(ctx: JudgingContext, rule: Rule) -> Finding:
    applicable, why = applies(ctx, rule.when)
    if applicable is False:
        return _finding(ctx, rule, "not_applicable", why)
    ruling = rule_on(ctx, rule)
    clause = ruling.evidence.clause
    # That a clause is one-way rests on not finding its mirror, so it is as open to doubt as a missing one.
    one_way = ruling.verdict == "violates" and ruling.deciding and ruling.deciding.condition in ONE_WAY
    unsure = why or gap(ctx, rule, "missing" if one_way else ruling.verdict, clause) or doubt(ctx, rule, ruling)
    quotes = _passages(ctx, rule) if rule.is_prose else clause.quotes or ruling.evidence.others
    if not unsure and ruling.verdict in ACCEPTED and (loose := unexplained(ctx, rule, ruling)):
        unsure, quotes = loose.reason(rule, ruling), tuple(dict.fromkeys((*quotes, loose.sentence)))
    values = ruling.deciding.values if ruling.deciding else ()
    elsewhere = [value.quote for value in values if not home_of(value.quote, quotes)]
    stating = clause.but(quotes=tuple(quotes), values=values).stating  # shown first: the reason is about its figure
    finding = _finding(ctx, rule, "unsure" if unsure else ruling.verdict, unsure or ruling.reason).but(
        quotes=(*dict.fromkeys((*stating, *quotes)), *elsewhere),
        value=values[0].text if values else clause.value,
        related=_carve_outs(ctx, clause),
    )
    return with_edits(ctx, finding)


def worth_asking(ctx: JudgingContext, finding: Finding) -> bool:
    """Unsure for a reason that a model could settle, and not for want of a page, a document or our side."""
    rule = ctx.playbook.rule(finding.rule)
    if finding.verdict != "unsure" or finding.choice or not applies(ctx, rule.when)[0]:
        return False
    clause = ctx.clause(rule.clause)
    return not _needs_our_side(ctx, rule, clause.quotes) and not gap(ctx, rule, "violates", clause)


def judged(ctx: JudgingContext, finding: Finding, met: str, reason: str, quotes: Sequence[Quote]) -> Finding:
    """The finding, given a model's word on which position is met: a key of `positions`, "none" or "absent"."""
    rule = ctx.playbook.rule(finding.rule)
    applicable, why = applies(ctx, rule.when)
    if applicable is False:
        return _finding(ctx, rule, "not_applicable", why)
    quotes = tuple(quote for quote in quotes if ctx.document.holds(quote))
    verdict, lacking = _verdict_for(ctx, rule, met)
    clause = ctx.clause(rule.clause).but(status="absent" if lacking else "found", quotes=quotes)
    unsure = why or gap(ctx, rule, verdict, clause) or _objection(ctx, rule, met, clause)
    changes = {"verdict": "unsure" if unsure else verdict, "reason": unsure or reason}
    shown = quotes or (finding.quotes if changes["verdict"] == "unsure" else ())
    return with_edits(ctx, finding.but(**changes, quotes=shown))


def unexamined(ctx: JudgingContext, findings: Sequence[Finding]) -> tuple[str, ...]:
    """The sections from which no finding quotes: a whole article where it can be, else its clauses."""
    document = ctx.document
    quotes = [quote for finding in findings for quote in (*finding.quotes, *(each.quote for each in finding.related))]
    sections = [section for section in document.sections if section.label]
    if sections and not sections[0].number and any(section.number for section in sections):
        sections.pop(0)  # the title and the preamble

    def untouched(among: Sequence[Section]) -> Iterator[str]:
        for first, *under in _families(among):
            start, end = first.start, (under or [first])[-1].end
            if any(quote.start < end and start < quote.end for quote in quotes):
                yield from untouched([each for each in under if each.heading or not (each.number or "").endswith(")")])
            elif end - start > SHORTEST_CLAUSE + len(first.heading or ""):
                yield f"{first.label} {first.heading}" if first.number and first.heading else first.label or ""

    return tuple(dict.fromkeys(untouched(sections)))


def _families(sections: Sequence[Section]) -> list[list[Section]]:
    families: list[list[Section]] = []
    for section in sections:
        if families and section.level > families[-1][0].level and section.instrument == families[-1][0].instrument:
            families[-1].append(section)
        else:
            families.append([section])
    return families


def _finding(ctx: JudgingContext, rule: Rule, verdict: Verdict, reason: str) -> Finding:
    types = catalogue_with(ctx.playbook.clause_types)
    return Finding(
        rule=rule.id,
        title=rule.title or (types[rule.clause].title if rule.clause in types else rule.id),
        clause=rule.clause,
        verdict=verdict,
        risk=rule.risk,
        reason=reason,
        standard=standard_of(rule),
        guidance=rule.guidance,
        approver=rule.approver,
    )


def _carve_outs(ctx: JudgingContext, clause: Clause) -> tuple[Related, ...]:
    passages = ctx.related(clause.quotes) if clause.status != "absent" else ()
    return tuple(passage for passage in passages if passage.kind == "carve_out")


def _passages(ctx: JudgingContext, rule: Rule) -> tuple[Quote, ...]:
    """For a position in prose: the passages nearest to its words, those of the rule's clause first."""
    from firstread.readers.local.passages import search

    query = " ".join(position.says for position in keyed(rule).values() if position.says)
    nearest = [ctx.document.quote(span.start, span.end) for span in search(ctx.document, query, 3)]
    own = ctx.clause(rule.clause).quotes
    best = [quote for near in nearest for quote in own if touches(quote, [near])]
    new = [near for near in nearest if not touches(near, own)]
    return tuple(dict.fromkeys([*best, *own[:3], *new]))[:MAX_QUOTES]


def _verdict_for(ctx: JudgingContext, rule: Rule, met: str) -> tuple[Verdict, bool]:
    """And whether it rests on there being no clause."""
    known = keyed(rule)
    if met == "absent":
        met = next((key for key, position in reversed(known.items()) if position.wants_none), met)
    if met not in known:
        others: dict[str, Verdict] = {"none": "violates", "absent": if_lacking(rule)}
        return others.get(met, "unsure"), met != "none"
    lacking = known[met].wants_none
    if met.startswith("unacceptable"):
        return "missing" if lacking else "violates", lacking
    return "meets" if met == "standard" else conceded(ctx), lacking


def _objection(ctx: JudgingContext, rule: Rule, met: str, clause: Clause) -> str | None:
    """Why a model's word can't stand."""
    if clause.status == "found" and not clause.quotes:
        return f"No passage of the contract bears out the model's reading of the {topic(rule.clause).noun}."
    if met != "unsure" and _needs_our_side(ctx, rule, clause.quotes):
        return "The verdict turns on our side, and we don't know which party we are."
    position = keyed(rule).get(met)
    if position and not met.startswith("unacceptable") and not ctx.clause(rule.clause).unsure:
        read = Evidence(readings(ctx, rule)[-1].clause)
        found = outcome(ctx, rule, position, read)
        if found.holds is False and found.values:
            return f"{found.fact}, but the model read it as acceptable."
    return None


def _needs_our_side(ctx: JudgingContext, rule: Rule, quotes: Sequence[Quote]) -> bool:
    sided = rule.binds or rule.favours or any(each.binds or each.favours for each in keyed(rule).values())
    if not sided or ctx.knows_us or ctx.side:
        return False
    bound = (parties_of(ctx, rule.clause, quote, "binds") for quote in quotes)
    return any(parties is None or set(parties) != set(ctx.parties) for parties in bound)
