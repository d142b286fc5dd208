"""Words beside a figure that make it a floor: the contract says 30 days or 3%, and it can come to more."""

from collections.abc import Mapping
from typing import NamedTuple

from firstread.contract.figures.figure import Cue, Figure
from firstread.contract.nearby import sentence_at

HERE = "§§"


class _Caveat(NamedTuple):
    words: str  # follows "but"
    cue: Cue  # searched for in the figure's sentence, where HERE stands for the figure


def _caveat(words: str, pattern: str) -> _Caveat:
    return _Caveat(words, Cue(f"(?s){pattern}"))


_FROM = rf"{HERE}\)? (?:after|from|following|of) "
_CEILING = r"lesser|lower|\bless\b|\bcap|maximum|\b(?:not?|never)\b[^.;]{0,80}(?:exceed|more than|greater than)"
_LONGER = _caveat(
    "a longer time may apply",
    rf"{HERE}[^.;]{{0,40}}?(?:\bor (?:such|any) (?:longer|other|greater)|\bplus\b|\((?:or )?[\w-]+ (?:day"
    r"|month)s (?:for"
    r"|if|in)\b)|whichever is (?:the )?(?:longer|greater)|\bperiod (?:is|shall be|will be) (?:instead|increased)",
)
_RISES = (
    _caveat(
        "it can recur within a year", r"twice|semi-?annual|half-?year|every (?:three|six|3|6)\b|times (?:a|per) year"
    ),
    _caveat(
        "other rises are allowed too", rf"{HERE}.*\b(?:and|or) (?:also )?(?:at any time|to (?:reflect|cover|pass))"
    ),
    _caveat("it also follows an index", rf"^(?!.*(?:{_CEILING})).*(?:\b[cr]pi\b|index|inflation)"),
    _caveat("that may not be a ceiling", rf"{HERE}(?: \w+){{0,2}} or (?:more|higher|greater)\b(?! than)"),
    _caveat(
        "that may not be a ceiling",
        r"^(?!.*(?:\b(?:not?|never|neither)\b|limit|\bcap)).*(?:exceeds?|more than|greater than|above"
        rf"|excess of) {HERE}",
    ),
)
_EXTENDED = (
    _LONGER,
    _caveat(
        "it can be extended", rf"{HERE}[^.;]{{0,120}}\b(?:further|additional|another) [^.;,]{{0,25}}(?:month|year)"
    ),
    _caveat("it can be extended", rf"{HERE}[^.;]{{0,120}}\bmay (?:be )?extend"),
)
_CAVEATS: Mapping[str, tuple[_Caveat, ...]] = {
    "severance": (_LONGER,),
    "renewal_term": (_LONGER,),
    "renewal_notice": (
        _LONGER,
        _caveat(
            "it is not counted back from the end of the term",
            rf"within {HERE} (?:after|following|(?:from|of) the (?:start|beginning|commencement|effective))"
            rf"|{HERE}[^.;]{{0,40}}(?:start|beginning|commencement|first day) of the (?:last|final)",
        ),
    ),
    "payment_terms": (
        _caveat("it runs from the end of a period", rf"{_FROM}the (?:end|close|last day) of|{HERE} (?:eom|end of)"),
        _caveat("it runs from an acceptance", rf"{_FROM}(?:[\w’']+ ){{0,3}}(?:accept|approv)"),
        _caveat("it runs from another payment", rf"{_FROM}[^.;,]{{0,40}}(?:\bpaid by|(?:receives|receipt of) payment)"),
    ),
    "breach_notice": (
        _caveat("it runs from the end of an investigation", rf"{_FROM}[^.;,]{{0,40}}(?:complet|conclu|finish)"),
    ),
    "late_fees": (
        _caveat("there is a late fee as well", r"(?:late|administrative) (?:payment )?(?:fee|charge) of [$€£]"),
        _caveat("it also follows a bank's rate", rf"^(?!.*(?:{_CEILING})).*(?:prime|base rate|libor|sofr|euribor)"),
    ),
    "liability_cap": (
        _caveat(
            "that is for each claim", r"^(?!.*(?:aggregate|total|cumulative)).*\b(?:per|each) (?:claim|event|incident)"
        ),
    ),
    "price_increase": _RISES,
    "rent_increase": _RISES,
    **dict.fromkeys(
        ("probation", "non_compete", "no_solicit_customers", "no_solicit_employees", "nda_no_solicit"), _EXTENDED
    ),
}
_YEARLY = Cue(r"annum|annual|year|\bp\.? ?a\b|\bapr\b")
_MORE_OFTEN = Cue(r"monthly|weekly|daily|\b(?:per|each|every|a) (?:\w+ )?(?:month|week|fortnight|day)")
_WORKING = Cue(r"business|working")
_OTHER_CASE = Cue(
    r" (?:for|if|where|in the case)\b[^.\n]{0,120} (?:the|that|this) (?:notice )?period (?:is|shall|will)"
)
_LOW_FOR_A_YEAR = 5  # per cent; interest of 1.5% with no period is meant by the month


def with_caveat(text: str, figure: Figure, clause_type: str) -> Figure:
    if clause_type not in _CAVEATS or figure.kind == "blank":
        return figure
    start, end = sentence_at(text, figure.start)
    sentence = f"{text[start : figure.start]}{HERE}{text[figure.end : end]}"
    caveat = next((each.words for each in _CAVEATS[clause_type] if each.cue.within(sentence)), None)
    bare = clause_type == "late_fees" and figure.text.endswith("%") and not _YEARLY.within(sentence)
    if bare and ((figure.amount or 0) <= _LOW_FOR_A_YEAR or _MORE_OFTEN.within(sentence)):
        caveat = "that may not be a yearly rate"
    if figure.text.endswith("H") and _WORKING.within(text, figure.start, figure.end):
        caveat = "only business hours count"
    if clause_type == "renewal_notice" and _OTHER_CASE.at(text, end):
        caveat = _LONGER.words
    return figure._replace(caveat=caveat)
