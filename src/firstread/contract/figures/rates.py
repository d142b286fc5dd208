"""The percentages that are a clause's rate: of interest, of increase, of uptime, of rent."""

from firstread.contract.cue import Cue
from firstread.contract.figures import fees
from firstread.contract.figures.figure import Figure
from firstread.contract.figures.money import percentages, yearly
from firstread.contract.figures.numerals import in_digits

_INDEX = Cue(r"\b[cr]pi\b|index|inflation")
_FLOOR = Cue(r"\b(?:not? less than|at least|minimum of) $")
_FLAT = Cue(r"\b(?:charge|fee|penalty) (?:of|equal to) $")
_RECURS = Cue(r"month|annum|year|annual|\b(?:per|a|each|every) (?:day|week)|daily|weekly")
_YEARLY = Cue(r"annum|annual|year|\bp\.? ?a\b|\bapr\b")
_LOW_FOR_A_YEAR = 5  # per cent; interest of 1.5% with no period is meant by the month
_ON_TOP = Cue(r"\b(?:increased? by|(?:premium|surcharge|uplift) of|additional) $")
_EXTRA = Cue(r" (?:premium|surcharge|more than|above|over)\b")
_OF_RENT = Cue(r" (?:[\w’'-]+ ){0,6}rent")
_OF_FEES = Cue(r"\)? (?:of (?:[\w’'-]+ ){0,6}?(?:fees?|charges?|bill|invoice)|(?:service )?credit)\b")
_MARGIN = Cue(r"\)?(?: (?:per annum|a year|per year))? (?:above|over|plus|in excess of|(?:more|higher) than)\b")
_ON_INDEX = Cue(
    r"(?:prime|base rate|libor|sofr|\bcpi\b|index)[^.;]{0,50}(?:plus|\+) ?$|(?:greater|higher) of[^.;]{0,80}$"
)


def rates_in(text: str, start: int, end: int, clause_type: str) -> list[Figure]:
    rates = percentages(text, start, end)
    if clause_type == "holdover":
        return _shares_of_rent(text, start, end, rates)
    if clause_type == "service_levels":  # a share of the fees is a sum of money, and no share of the time
        return [rate for rate in rates if not _OF_FEES.at(text, rate.end)]
    if clause_type not in ("late_fees", "price_increase", "rent_increase"):
        return rates
    return [_by_the_year(text, rate, (start, end), clause_type == "late_fees") for rate in rates]


def _by_the_year(text: str, rate: Figure, sentence: tuple[int, int], late: bool) -> Figure:
    figure = yearly(text, rate)._replace(scope=_kind_of_rate(text, rate, sentence[1], late))
    bare = late and figure.text.endswith("%") and not _YEARLY.within(text, *sentence)
    doubtful = bare and ((figure.amount or 0) <= _LOW_FOR_A_YEAR or _RECURS.within(text, *sentence))
    return figure._replace(caveat="that may not be a yearly rate") if doubtful else figure


def _shares_of_rent(text: str, start: int, end: int, rates: list[Figure]) -> list[Figure]:
    """ "Double the rent" is 200%, and so is the rent "increased by 100%"."""
    shares = [
        (rate, (rate.amount or 0) + 100 * bool(_ON_TOP.before(text, rate.start, 40) or _EXTRA.at(text, rate.end)))
        for rate in rates
    ]
    shares += [
        (times, (times.amount or 0) * 100) for times in fees.times(text, start, end) if _OF_RENT.at(text, times.end)
    ]
    return [figure._replace(text=f"{in_digits(share)}%", amount=share) for figure, share in shares]


def _kind_of_rate(text: str, rate: Figure, end: int, late: bool) -> str | None:
    """A margin over a bank's rate or an index, a floor and a single charge can't be compared with a yearly limit."""
    is_over_a_base = _MARGIN.at(text, rate.end) and (late or _INDEX.within(text, rate.end, end))
    if is_over_a_base or _ON_INDEX.before(text, rate.start, 90):
        return "margin"
    if _FLOOR.before(text, rate.start, 30):
        return "minimum"
    once = late and _FLAT.before(text, rate.start, 50) and not _RECURS.within(text, rate.end, min(end, rate.end + 90))
    return "single charge" if once else None
