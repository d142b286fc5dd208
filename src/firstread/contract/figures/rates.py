"""The percentages that are a clause's rate: of interest, of increase, of uptime, of rent."""

from firstread.contract.figures import caps
from firstread.contract.figures.figure import Cue, Figure
from firstread.contract.figures.money import percentages, yearly
from firstread.contract.figures.numerals import plain

_CREDIT = Cue(r" (?:(?:service )?credit|of (?:[\w’']+ ){0,3}(?:fees?|charges|tickets|requests|calls))")
_DISCOUNT = Cue(r" (?:\w+ )?(?:discount|rebate|reduction)")
_INDEX = Cue(r"\b[cr]pi\b|index|inflation")
_FLOOR = Cue(r"\b(?:not? less than|at least|minimum of) $")
_FLAT = Cue(r"\b(?:charge|fee|penalty) (?:of|equal to) $")
_RECURS = Cue(r"month|annum|year|annual|\b(?:per|a|each|every) (?:day|week)|daily|weekly")
_ON_TOP = Cue(r"\b(?:increased? by|(?:premium|surcharge|uplift) of|additional) $")
_EXTRA = Cue(r" (?:premium|surcharge|more than|above|over)\b")
_OF_COSTS = Cue(r" of (?:[\w’']+ ){0,3}(?:expenses|costs|taxes|additional rent)")
_OF_RENT = Cue(r" (?:[\w’'-]+ ){0,6}rent")
_NO_PROMISE = Cue(r"\b(?:not|no) (?:guarantee|warrant|promise|commit)\w* [^.;]{0,50}$|\bup to $")
_MARGIN = Cue(r"\)?(?: (?:per annum|a year|per year))? (?:above|over|plus|in excess of|(?:more|higher) than)\b")
_ON_INDEX = Cue(
    r"(?:prime|base rate|libor|sofr|\bcpi\b|index)[^.;]{0,50}(?:plus|\+) ?$|(?:greater|higher) of[^.;]{0,80}$"
)


def rates_in(text: str, start: int, end: int, clause_type: str) -> list[Figure]:
    rates = [rate for rate in percentages(text, start, end) if not _DISCOUNT.at(text, rate.end)]
    if clause_type == "service_levels":
        return [
            rate
            for rate in rates
            if (rate.amount or 0) >= 80 and not _CREDIT.at(text, rate.end) and not _NO_PROMISE.before(text, rate.start)
        ]
    if clause_type == "holdover":
        return _shares_of_rent(text, start, end, rates)
    if clause_type not in ("late_fees", "price_increase", "rent_increase"):
        return rates
    return [
        yearly(text, rate)._replace(scope=_kind_of_rate(text, rate, end, clause_type == "late_fees")) for rate in rates
    ]


def _shares_of_rent(text: str, start: int, end: int, rates: list[Figure]) -> list[Figure]:
    """ "Double the rent" is 200%, and so is the rent "increased by 100%"."""
    shares = [
        (rate, (rate.amount or 0) + 100 * bool(_ON_TOP.before(text, rate.start, 40) or _EXTRA.at(text, rate.end)))
        for rate in rates
        if not _OF_COSTS.at(text, rate.end)
    ]
    shares += [
        (times, (times.amount or 0) * 100) for times in caps.times(text, start, end) if _OF_RENT.at(text, times.end)
    ]
    return [figure._replace(text=f"{plain(share)}%", amount=share) for figure, share in shares]


def _kind_of_rate(text: str, rate: Figure, end: int, late: bool) -> str | None:
    """A margin over a bank's rate or an index, a floor and a single charge can't be compared with a yearly limit."""
    if _ON_INDEX.before(text, rate.start, 90) or (
        _MARGIN.at(text, rate.end) and (late or _INDEX.within(text, rate.end, end))
    ):
        return "margin"
    if _FLOOR.before(text, rate.start, 30):
        return "minimum"
    once = late and _FLAT.before(text, rate.start, 50) and not _RECURS.within(text, rate.end, min(end, rate.end + 90))
    return "single charge" if once else None
