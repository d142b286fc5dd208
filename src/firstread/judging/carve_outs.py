"""Exceptions that may undo an acceptable clause. The customary ones are shown with the finding, and no more."""

import re
from collections.abc import Sequence

from firstread.contract.definitions.references import paramount
from firstread.contract.figures.limits import in_words
from firstread.domain.document import Quote
from firstread.domain.spans import touches
from firstread.judging import figures
from firstread.judging.context import JudgingContext
from firstread.judging.verdict import Ruling
from firstread.playbook.schema import Position, Rule

# A figure with one of these scopes answers another question than the rule's.
_OTHER_QUESTIONS = (
    *("trial", "venue", "non payment", "breach", "convenience", "price change", "other sums", "trade secrets"),
    *("insolvency", "later report", "soliciting", "regulator"),
)
_LIMITS_ON_LIABILITY = ("liability_cap", "indirect_damages_waiver")

_EVEN_HANDED = (*_LIMITS_ON_LIABILITY, "anti_assignment")
_TURNS_TO = r"\b(?:except|but|provided|however|save),? (?:however, )?(?:that )?(?:the )?"
_SUBJECTS = {
    "liability_cap": r"(?:only|sole|exclusive) remedy for (?:any|all)|liability[^.;]{0,80}(?:exceed|limited to)",
    "renewal_term": r"\brenews?\b|renewal term",
    "renewal_notice": r"renew[^.;]{0,120}notice|notice[^.;]{0,120}renew|not (?:cancel|stop|prevent)",
    "payment_terms": r"(?:invoices?|fees)[^.;]{0,40} (?:are|is|be) (?:due|payable|paid)|pay[^.;]{0,60}(?:days|advance)",
    "late_fees": r"(?:late|overdue)[^.;]{0,80}(?:interest|%)|interest[^.;]{0,80}(?:late|overdue)",
    "price_increase": r"(?:increase|raise|change)[^.;]{0,40}(?:fees|prices)",
    "governing_law": r"governed by|laws? (?:applies|governs)",
    "service_levels": r"uptime|availability",
}
_OVERRIDES = re.compile(r"\b(?:notwithstanding|despite|is (?:hereby )?deleted|no obligation)\b", re.I)
_QUALIFIES = re.compile(r"(?:however|but|provided)\b", re.I)
_LIFTS = re.compile(r"\b(?:does|do|shall|will) not (?:apply|limit)|\bnot (?:be )?subject to\b|\bnothing in\b", re.I)
_EXCEPTS = re.compile(r"\b(?:except|unless|other than|excluding|save|provided|however|but may)\b[^.;]*", re.I)
_HARMLESS = re.compile(
    r"\b(?:trials?|betas?|pilot|injuncti\w+|irreparable|equitable relief|required by (?:\w+ )?laws?)\b", re.I
)
_CONSENT = re.compile(r"consent|agreed?s? |instruct|authori[sz]|opts? in", re.I)
_SWEEPING = re.compile(
    r"\b(?:any|all|every) (?:other )?(?:material )?breach(?:es)? of (?:any \w+ of )?(?:this|the) agreement"
    r"|except for breach(?:es)? of (?:this|the) agreement"
    r"|not apply to (?:any|all) (?:claims?|liability)(?: (?:arising )?under this agreement)?\.",
    re.I,
)
_UNBOUNDED_RISK = re.compile(r"\bdata\b|security|confidential|indemn|infring|breach|(?-i:Claims)", re.I)


def undoing(ctx: JudgingContext, rule: Rule, ruling: Ruling) -> str | None:
    """The reason to doubt an acceptable ruling, if some exception gives one."""
    if not ruling.position or not ruling.deciding:
        return None
    fact, clause = ruling.deciding.fact, ruling.evidence.clause
    if special := _special_case(ctx, ruling.position, ruling):
        return f"{fact}, but {special}."
    caveats = [value.caveat for value in ruling.deciding.values if value.caveat]
    if caveats and ruling.position.at_most:
        return f"{fact}, but {caveats[0]}."
    if rule.clause == "renewal_notice" and not (rule.binds or rule.favours) and _is_only_theirs(ctx, ruling):
        return f"{fact}, but that notice may be the other side's alone."
    sided = rule.clause in _EVEN_HANDED and ruling.deciding.condition in ("binds", "favours", "mutual")
    if sided and (party := _excepted_alone(ctx, clause.quotes)):
        return f"{fact}, but with an exception for {party} alone."
    if clause.status == "denied":
        excepted = (words for quote in clause.quotes for words in _EXCEPTS.findall(quote.text))
        if any(not (_HARMLESS.search(words) or _CONSENT.search(words)) for words in excepted):
            return f"{fact}, but with an exception."
    # An exception matters where it bears on the passage that gave the figure.
    holding = [q for q in clause.quotes if any(q.start <= v.quote.start < q.end for v in ruling.deciding.values)]
    main = holding or list(clause.quotes[:3])
    if rule.clause in _LIMITS_ON_LIABILITY and any(
        _lifts_too_much(ctx, ruling.position, words) for quote in main for words in _EXCEPTS.findall(quote.text)
    ):
        return f"{fact}, but its exceptions may undo that."
    others = [quote for quote in ctx.clause(rule.clause).quotes if quote not in (*main, *ruling.evidence.others)]
    figured = [value.quote for value in clause.values]
    unread = [quote for quote in others if not any(quote.start <= figure.start < quote.end for figure in figured)]
    passages = [each.quote for each in ctx.related(main) if each.kind == "carve_out"]
    for passage in (*passages, *(unread if holding else ())):
        if _may_undo(ctx, rule, ruling, passage):
            return f"{fact}, but {passage.citation or 'another passage'} may override it."
    if overriding := _paramount(ctx, rule, ruling):
        return f"{fact}, but {overriding.citation or 'another passage'} may override it."
    return None


def _paramount(ctx: JudgingContext, rule: Rule, ruling: Ruling) -> Quote | None:
    """ "Notwithstanding anything else…" on the rule's subject, in a sentence that was not weighed."""
    subject, weighed = _SUBJECTS.get(rule.clause), ctx.clause(rule.clause).quotes
    if not subject or not (ruling.deciding and ruling.deciding.values):
        return None
    unweighed = (q for q in paramount(ctx.document) if not touches(q, weighed))
    return next((q for q in unweighed if re.search(subject, q.text, re.I) and not _HARMLESS.search(q.text)), None)


def _excepted_alone(ctx: JudgingContext, quotes: Sequence[Quote]) -> str | None:
    """The one party that "…, except that Acme may…" takes out of a mutual clause."""
    mutual = [quote.text for quote in quotes if re.search(r"(?i)\b(?:neither|each|either) party", quote.text)]
    labels = [
        party.label
        for party in ctx.parties
        if any(
            re.search(rf"(?i){_TURNS_TO}{re.escape(party.label)} (?:may|remains|is liable)", words) for words in mutual
        )
    ]
    return labels[0] if len(labels) == 1 else None


def _is_only_theirs(ctx: JudgingContext, ruling: Ruling) -> bool:
    values = ruling.deciding.values if ruling.deciding else ()
    holders = [party for party in ctx.parties if any(party.label in value.protects for value in values)]
    shared = len(holders) == len(ctx.parties) or not all(value.protects for value in values)
    return bool(values) and not shared and not any(ctx.is_us(party) for party in holders)


def _special_case(ctx: JudgingContext, position: Position, ruling: Ruling) -> str | None:
    """A figure for a special case that the accepted position would not allow."""
    special = [value for value in ruling.evidence.clause.values if value.scope not in (None, *_OTHER_QUESTIONS)]
    for bound, limits in figures.bounds_of(position):
        for value in figures.answering(special, limits):
            if value.scope == "margin":
                return f"it also follows an index, plus {in_words(value)}"
            if value.scope == "single charge" and bound == "at_most":
                return f"there is also a single charge of {in_words(value)}"
            judged_apart = value.kind == "unlimited" and _has_rule_on_exceptions(ctx)
            if figures.is_within(value, bound, limits) is False and not judged_apart:
                return f"{in_words(value)} for {value.scope}"
    return None


def _may_undo(ctx: JudgingContext, rule: Rule, ruling: Ruling, passage: Quote) -> bool:
    words = passage.text
    if _HARMLESS.search(words) or _HARMLESS.search(passage.section or "") or not ruling.position:
        return False
    if rule.clause in _LIMITS_ON_LIABILITY and (_LIFTS.search(words) or _is_a("uncapped_liability", ctx, passage)):
        return _lifts_too_much(ctx, ruling.position, words)
    if any(passage.start <= value.quote.start < passage.end for value in ruling.evidence.clause.values):
        return False  # its figure has been weighed with the others
    if ruling.position.one_of and not re.search(r"(?i)\b(?:laws?|courts?|arbitra\w+)\b", words):
        return False
    if _OVERRIDES.search(words):
        return True
    # Exclusions are part of any warranty, indemnity or duty of confidence, and leave it standing.
    measured = bool(ruling.deciding and ruling.deciding.values) and not _is_a("uncapped_liability", ctx, passage)
    if measured:
        return bool(_LIFTS.search(words) or _QUALIFIES.match(words))
    return bool(_LIFTS.search(words)) and (bool(_SWEEPING.search(words)) or _lifts_for_a_party(ctx, words))


def _lifts_too_much(ctx: JudgingContext, position: Position, words: str) -> bool:
    """Lifting a limit only raises what can be recovered, which matters where the limit is to protect us."""
    if position.at_least and not (position.mutual or position.favours):
        return False
    if _SWEEPING.search(words) or _lifts_for_a_party(ctx, words):
        return True
    if position.mutual and not re.search(r"(?i)\bpart(?:y|ies)", words):
        return sum(party.label.casefold() in words.casefold() for party in ctx.parties) == 1
    return bool(position.at_most and _UNBOUNDED_RISK.search(words)) and not _has_rule_on_exceptions(ctx)


def _lifts_for_a_party(ctx: JudgingContext, words: str) -> bool:
    names = "|".join(re.escape(party.label) for party in ctx.parties) or "(?!)"
    lifted = rf"(?:apply to|limit) (?:the )?(?:{names})(?:['’]s liability)?[.,;]"
    return bool(re.search(rf"{lifted}|(?:{names})['’]s liability (?:\w+ ){{1,2}}unlimited\.", words, re.I))


def _is_a(clause_type: str, ctx: JudgingContext, passage: Quote) -> bool:
    clause = ctx.clause(clause_type)
    return clause.status == "found" and touches(passage, clause.quotes)


def _has_rule_on_exceptions(ctx: JudgingContext) -> bool:
    return any(rule.clause == "uncapped_liability" and not rule.standard.present for rule in ctx.playbook.rules)
