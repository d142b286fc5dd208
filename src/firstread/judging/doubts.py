"""What keeps a verdict from being sure. Nothing here can make one better."""

import re
from collections.abc import Sequence

from firstread.contract.definitions.instruments import depends_on
from firstread.contract.figures.limits import in_words
from firstread.contract.nearby import sentences_in
from firstread.domain.clause import Clause, Value
from firstread.domain.finding import Verdict
from firstread.domain.spans import home_of, touches
from firstread.judging.carve_outs import undoing
from firstread.judging.context import JudgingContext
from firstread.judging.evidence import Evidence, concerns
from firstread.judging.verdict import ACCEPTED, Ruling
from firstread.playbook.schema import Rule
from firstread.playbook.topics import may_hold, topic
from firstread.playbook.words import listed

NEARBY = 600  # characters

_NEAR_THE_FIGURE = {
    "payment_terms": r"\b(?:pays?|payable|due|net|remit\w*|terms|invoice\w*)\b|be (?:paid|made)|make (?:\w+ )?payment",
    "late_fees": r"interest|late|overdue|due\b|unpaid",
    "renewal_term": r"renew|exten|continu|successive|additional|further|thereafter",
}
_LIKEWISE = re.compile(
    r"\b(?:same|similar|equivalent|reciprocal) (?:restrict|obligat|undertak|covenant|right|dut)|likewise|vice versa"
    r"|mutatis|appl(?:y|ies) equally|equally (?:appl|bind)",
    re.IGNORECASE,
)
_RESTRAINS = re.compile(r"compet|exclusiv|solicit|\bassigns\b|\baudit|terminate", re.IGNORECASE)


def gap(ctx: JudgingContext, rule: Rule, verdict: Verdict, clause: Clause) -> str | None:
    """Something that the files don't show, so that no reader could be sure."""
    noun = topic(rule.clause).noun
    if clause.status == "found" and any(value.kind == "blank" for value in clause.values):
        return f"The {noun} is not filled in."
    if verdict == "violates":
        return None
    if ctx.document.unread:
        return f"Part of the file could not be read, and it may bear on the {noun}."
    if clause.status == "absent" and (titles := [title for title in ctx.not_supplied if may_hold(title, rule.clause)]):
        return f"No {noun} was found, but it may be in {_absent(titles, 'or')}."
    named = depends_on(ctx.document, clause.quotes) if ctx.not_supplied and clause.status != "absent" else ()
    if titles := [title for title in named if may_hold(title, rule.clause)]:
        return f"The {noun} depends on {_absent(titles, 'and')}."
    return None


def doubt(ctx: JudgingContext, rule: Rule, ruling: Ruling) -> str | None:
    """Something that a closer reader could settle."""
    clause, about = ctx.clause(rule.clause), topic(rule.clause)
    if rule.standard.says and ruling.verdict != "violates":
        return "The position is in prose, so a person has to judge it against these passages."
    if clause.status == "unread":
        return f"No {about.noun} was found, but not all of the contract could be checked for one."
    if clause.unsure and clause.status == "absent":
        return f"No {about.noun} was found, but these passages come close."
    if clause.unsure:
        opposite = "rule out " if clause.status == "denied" else "be "
        then = "" if ruling.verdict == "unsure" else f" If so: {ruling.reason[0].lower()}{ruling.reason[1:]}"
        measured = ruling.deciding and ruling.deciding.condition != "presence"
        return f"This may {opposite}{about.a_noun}, but that is not certain.{then if measured else ''}"
    if ruling.deciding and (stray := _stray(ctx, rule, ruling.deciding.values)):
        return f"The contract gives {in_words(stray)}, but perhaps not as its {about.noun}."
    if ruling.verdict in ACCEPTED and _is_mirrored(ctx, rule, ruling.evidence):
        return f"The {about.noun} is one-way, but a sentence beside it may extend it to both sides."
    if ruling.verdict in ACCEPTED and ruling.evidence.clause.quotes:
        return undoing(ctx, rule, ruling)
    return None


def _stray(ctx: JudgingContext, rule: Rule, values: Sequence[Value]) -> Value | None:
    """A figure in a long sentence, with no word of the rule's subject anywhere near it."""
    cue, text = _NEAR_THE_FIGURE.get(rule.clause), ctx.document.text
    inside = [v for v in values if home_of(v.quote, ctx.clause(rule.clause).quotes)]
    near = ((value, text[max(value.quote.start - 200, 0) : value.quote.end + 120]) for value in inside)
    return next((value for value, words in near if cue and not re.search(cue, words, re.IGNORECASE)), None)


def _is_mirrored(ctx: JudgingContext, rule: Rule, evidence: Evidence) -> bool:
    """Beside a clause on one side, a sentence that was not quoted may put the same on the other."""
    document, quoted = ctx.document, ctx.clause(rule.clause).quotes
    for quote in () if evidence.clause.quotes else evidence.others:
        section = document.section_at(quote.start)
        start, end = (section.start, section.end) if section else (0, len(document.text))
        for a, b in sentences_in(document.text, max(start, quote.start - NEARBY), min(end, quote.end + NEARBY)):
            sentence = document.quote(a, b)
            if touches(sentence, quoted):
                continue
            if _LIKEWISE.search(sentence.text) or (_RESTRAINS.search(sentence.text) and concerns(ctx, rule, sentence)):
                return True
    return False


def _absent(titles: list[str], conjunction: str) -> str:
    names = [title if re.search(r" (\d+|[A-Z]+)$", title) else f"the {title}" for title in titles]
    return f"{listed(names, conjunction)}, which {'were' if len(titles) > 1 else 'was'} not supplied"
