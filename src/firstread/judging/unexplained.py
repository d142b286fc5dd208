"""A pass has to explain the words that it rests on.

The readers look for known ways to undo a clause, and there is always another. Here the burden is the other way round.
English has few words for a denial, a condition, an exception or a choice. Where one is left over once the customary
phrases are set aside, or a second figure is, the pass is in doubt. So is an absence, if a sentence is on the subject.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from firstread.contract.figures.figure import Cue
from firstread.contract.figures.limits import in_words
from firstread.contract.figures.money import percentages, sums
from firstread.contract.figures.periods import periods
from firstread.contract.nearby import line_at, sentences_in
from firstread.domain.clause import Value
from firstread.domain.document import Quote
from firstread.domain.spans import touches
from firstread.judging import figures
from firstread.judging.context import JudgingContext
from firstread.judging.evidence import concerns, falls_on
from firstread.judging.mentions import mentions
from firstread.judging.usual_words import unusual
from firstread.judging.verdict import Ruling
from firstread.playbook.schema import Rule
from firstread.playbook.topics import topic

UNUSUAL = 2  # words after a figure; one is often just a synonym
FOLLOWING = 2  # sentences of the same paragraph

_CHOICE = (
    r"discretion|(?:sole|own|its) (?:judge?ment|opinion|view)|(?:its|\w+['’]s) (?:sole )?(?:option|election)"
    r"|deems|sees fit|thinks|considers|chooses|elects|wishes|wants|finds|decides|determines|prefers|pleases|likes"
    r"|whenever|whatever|(?:is|are) free to"
)
_STRICT = r"only (?:if|where|when|after|once|with|while|for those)|(?:so|as) long as|conditional|contingent"
_FLOOR = Cue(r"\bliability (?:\w+ ){0,4}(?:(?:not?(?: be)?) less than|at least|a minimum of)\b")
_CONTRAST = r"although|though|apart from|aside from|save|instead|whereas|disregarding|ignoring|as (?:distinct|opposed)"
_CONDITION = r"if|unless|until|where|once|otherwise|subject to|provided(?= that|,)|except|but|however|other than"
_SOFTENED = r"(?:endeavou?r|try|aim)s? to|(?:starting|beginning|measured) (?:when|between)"
_ARITHMETIC = r"doubl\w+|tripl\w+|trebl\w+|halv\w+|twice|plus|on top|multiplied|or (?:for|to|such|at)"
_DENIAL = Cue(r"\b(?:not|no|never|cannot|nothing|neither|none|\w+n['’]t|prohibited|waives|forfeits)(?=[\s,.;])")
_LIMITS_A_PROMISE = Cue(rf"\b(?:{_CHOICE}|{_STRICT}|{_CONTRAST}|unless)\b")
_LIMITS_WHAT_WENT_BEFORE = Cue(rf"\b(?:{_CHOICE}|{_STRICT}|{_CONTRAST}|provided (?:that|it)|however|indefinitely)\b")
_LIMITS_A_FIGURE = Cue(rf"\b(?:{_CHOICE}|{_STRICT}|{_CONTRAST}|{_CONDITION}|{_SOFTENED}|{_ARITHMETIC})\b")
_POINTS_BACK = Cue(
    r"\b(?:th(?:is|at|ese|ose)|such|said) (?:\w+ )?(?:period|deadline|notice|right|dut(?:y|ies)|obligations?"
    r"|promise|undertaking|commitment|statement|section|clause|paragraph|sentence|amount|sum|figure|rate"
    r"|limit|cap|ceiling|warranty|indemnity|protection)\b"
    r"|^the (?:period|rate|cap|limit|amount|above)\b|\b(?:do|does|doing) so\b|^(?:otherwise|after that|thereafter)\b"
    r"|^th(?:is|at) (?:does|is|will|shall|may|can|applies)\b"
)
# Phrases that every lawyer expects, and that leave a clause as it is.
_CUSTOMARY = Cue(
    r"\b(?:(?:unless|except|if|where|subject to|save|only|not)\b[^.;,]{0,60}"
    r"\b(?:(?:by|under|applicable|the) (?:\w+ ){0,2}laws?|laws? (?:requir|prohibit|forbid)\w*|legally|lawful|tax)\b"
    r"|(?:unless|except as|except where|if not) (?:\w+ ){0,3}(?:otherwise|agreed|stated|specified|provided|set)\b"
    r"|(?:or|not) otherwise|otherwise (?:agreed|stated|specified|provided)|(?:but )?not limited|if any|if applicable"
    r"|whatever (?:the )?(?:reason|cause)"
    r"|subject to (?:the terms|this agreement|sections?|clauses?|an? (?:\w+ )?charge)"
    r"|once (?:a|per|each|every|in any) (?:\w+ )?(?:year|month)|plus any partial"
    r"|(?:not?|never)\b[^.;]{0,60}?\b(?:(?:less|later|more|fewer|greater) than|exceed)|in no (?:event|case)|or not"
    r"|(?:(?:can)?not|\w+n['’]t) (?:\w+ ){0,3}(?:cure|remed|renew|pa(?:y|id)|unreasonabl|infring|violat|dismiss)"
    r"|(?:its|\w+['’]s) (?:option|election|choice),? (?:[\w ]{0,50} )?(?:return|delete|destroy) or"
    r"|(?:elects|chooses|decides|wishes) not to renew|not (?:retain|keep)"
    r"|no (?:\w+ )?(?:cost|charge|reason)|until (?:[\w ]{0,30} )?(?:paid|payment)|(?:fails? to|does not) do so"
    r"|this \w+ (?:[\d.]+ )?(?:\w+ ){0,2}(?:surviv|inadequate|not limit\b[^.;]{0,40}\bpay))"
)
_LATE = r"\b(?:if|where|once)\b[^.;]{0,100}?(?:not (?:be )?(?:pa|receiv|made)|fails? to|late|overdue|unpaid|past due)"
_STOPPED = (
    r"\b(?:unless|until|if|except|not|neither|no|but(?= either))\b"
    r"(?=[^;]{0,220}(?:noti[cf]|terminat|cancel|writing|opts?\b|renew))"
)
# The condition that is a clause's own trigger. Exceptions to a cap are weighed in carve_outs.
_TRIGGERS = {
    "late_fees": Cue(_LATE),
    "payment_terms": Cue(_LATE),
    "renewal_term": Cue(_STOPPED),
    "renewal_notice": Cue(_STOPPED),
    "termination_for_cause": Cue(r"\b(?:if|where|unless)\b(?=[^.;]{0,120}(?:breach|default|cure|remed))"),
    "liability_cap": Cue(r"\b(?:except|other than|subject to|save|if)\b"),
    "breach_notice": Cue(r"\b(?:if|where|once)\b(?=[^.;]{0,80}(?:aware|breach|incident|feasible|possible|discover))"),
    "governing_law": Cue(r"(?:except|but|other than|save|not)\b[^.;]{0,60}(?:conflict|choice)|subject to|convention.*"),
    **dict.fromkeys(("holdover", "severance"), Cue(r"^(?:[^.]{0,40}\. )?(?:if|where)\b")),
}
# These are stated in the affirmative, so a denial in one needs explaining. Most others forbid or exclude.
_AFFIRMED = (
    *("at_will", "audit_rights", "breach_notice", "data_deletion", "governing_law", "indemnity", "insurance"),
    *("late_fees", "nda_return_or_destroy", "payment_terms", "renewal_notice", "renewal_term", "rent_increase"),
    *("repairs", "service_levels", "termination_for_cause", "termination_for_convenience"),
)
_ANOTHER_DUTY = Cue(r"\band (?:shall|will|must)\b")
# A figure that says what else it is.
_NAMED_BEFORE = Cue(r"\bcredits? (?:of|equal to) $")
_NAMED_AFTER = Cue(r" (?:initial|original) (?:term|period)")
_FIGURES = {"period": (periods,), "percent": (percentages,), "money": (sums,)}


class Loose(NamedTuple):
    words: str | None  # None where it is the whole sentence
    sentence: Quote

    def reason(self, rule: Rule, ruling: Ruling) -> str:
        if self.words is None or not ruling.deciding:
            return f"No {topic(rule.clause).noun} was found, but {self.sentence.citation or 'a passage'} may be one."
        return f"{ruling.deciding.fact}, but the wording at {self.words} may qualify that."


def unexplained(ctx: JudgingContext, rule: Rule, ruling: Ruling) -> Loose | None:
    """The first words that an acceptable ruling has not accounted for."""
    clause = ruling.evidence.clause
    if clause.status == "absent":
        unweighed = (q for q in mentions(ctx.document, rule.clause) if not touches(q, ctx.clause(rule.clause).quotes))
        return next((Loose(None, quote) for quote in unweighed if concerns(ctx, rule, quote) is not False), None)
    if rule.clause == "liability_cap" and (floor := next((q for q in clause.quotes if _FLOOR.within(q.text)), None)):
        return Loose("its minimum", floor)
    values = ruling.deciding.values if ruling.deciding else ()
    holding = [quote for quote in clause.quotes if touches(quote, [value.quote for value in values])]
    passages = holding or [quote for quote in clause.quotes if _gives(ctx, rule, ruling, quote)][:1]
    cues = [_LIMITS_A_FIGURE if holding else _LIMITS_A_PROMISE]
    if rule.clause in _AFFIRMED and clause.status == "found":
        cues.append(_DENIAL)
    claimed = [
        q for other in ctx.clauses if other.status == "found" and other.type != rule.clause for q in other.quotes
    ]
    for quote in passages:
        after = list(_following(ctx, quote))
        unclaimed = [sentence for sentence in after if not touches(sentence, claimed)]
        loose = (
            *_left_over(rule, quote, cues),
            *_strange_tail(rule, quote, values),
            *(each for sentence in after for each in _left_over(rule, sentence, [_POINTS_BACK])),
            *(each for sentence in unclaimed for each in _left_over(rule, sentence, [_LIMITS_WHAT_WENT_BEFORE])),
            *(each for sentence in (quote, *after) if holding for each in _second_figures(ctx, ruling, sentence)),
        )
        if loose:
            return loose[0]
    return None


def _gives(ctx: JudgingContext, rule: Rule, ruling: Ruling, quote: Quote) -> bool:
    """Whether this is a passage that the accepted position asks for, and not the other side's."""
    position = ruling.position
    if position and position.binds:
        return bool(falls_on(ctx, rule.clause, quote, "binds", position.binds))
    if position and position.favours:
        return bool(falls_on(ctx, rule.clause, quote, "favours", position.favours))
    return True


def _following(ctx: JudgingContext, quote: Quote) -> Iterator[Quote]:
    text = ctx.document.text
    for span in sentences_in(text, quote.end, line_at(text, quote.end - 1)[1])[:FOLLOWING]:
        yield ctx.document.quote(*span)


def _left_over(rule: Rule, sentence: Quote, cues: Sequence[Cue]) -> Iterator[Loose]:
    if found := [word for cue in cues for word in cue.each(sentence.text)]:
        trigger = _TRIGGERS.get(rule.clause)
        expected = [*_CUSTOMARY.each(sentence.text), *(trigger.each(sentence.text) if trigger else ())]
        for word in found:
            if not any(phrase.start() <= word.start() < phrase.end() for phrase in expected):
                yield Loose(f"“{' '.join(word[0].lower().split())}”", sentence)


def _strange_tail(rule: Rule, sentence: Quote, values: Sequence[Value]) -> Iterator[Loose]:
    if ends := [value.quote.end for value in values if touches(value.quote, [sentence])]:
        tail, *_ = _ANOTHER_DUTY.regex.split(sentence.text[max(ends) - sentence.start :])
        words = list(unusual(rule.clause, tail))
        if len(words) >= UNUSUAL:
            yield Loose(f"“{words[0]}”", sentence)


def _second_figures(ctx: JudgingContext, ruling: Ruling, sentence: Quote) -> Iterator[Loose]:
    """Figures of the deciding kind that no clause has taken, and that the accepted position would not allow."""
    if not (ruling.position and ruling.deciding):
        return
    text = ctx.document.text
    taken = [value.quote for clause in ctx.clauses for value in clause.values]
    bounds = figures.bounds_of(ruling.position)
    for read in _FIGURES.get(ruling.deciding.values[0].kind, ()):
        for value in (each.value(ctx.document) for each in read(text, sentence.start, sentence.end)):
            breaks = any(figures.is_within(value, bound, limits) is False for bound, limits in bounds)
            named = _NAMED_AFTER.at(text, value.quote.end) or _NAMED_BEFORE.before(text, value.quote.start)
            if breaks and not named and not touches(value.quote, taken):
                yield Loose(in_words(value), sentence)
