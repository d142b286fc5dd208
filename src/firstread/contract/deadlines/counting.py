"""Calendar arithmetic. Where counting is arguable, the result is the earlier day."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count

from dateutil.relativedelta import relativedelta

from firstread.contract.figures.periods import DAYS, parts

DAY = timedelta(days=1)
LONGEST_DAYS = 360 * 200


def days_in(period: str) -> float:
    number, unit = parts(period)
    return number * DAYS[unit]


def shift(day: date, period: str, times: int = 1) -> date:
    """Business days skip weekends only."""
    number, unit = parts(period)
    number *= times
    if unit in ("M", "Y"):
        months = number * (12 if unit == "Y" else 1)
        return day + relativedelta(months=int(months), days=round((months - int(months)) * 30))
    if unit != "BD":
        return day + timedelta(days=number * DAYS[unit])
    step = DAY if number > 0 else -DAY
    weeks = max(int(abs(number)) - 1, 0) // 5
    day += step * 7 * weeks
    for _ in range(int(abs(number)) - 5 * weeks):
        day += step
        while day.weekday() > 4:
            day += step
    return day


def last_day(first: date, period: str, times: int = 1) -> date:
    """Of a term that includes its first day. A year from 29 February ends on 28 February."""
    after = shift(first, period, times)
    is_short_month = period[-1] in "MY" and parts(period)[0] % 1 == 0 and after.day < first.day
    return after if is_short_month else after - DAY


def holidays_allowed(period: str) -> int:
    """Whose public holidays count is not known, so a count of business days allows for the most that are likely."""
    number, unit = parts(period)
    return 3 + int(number) // 15 if unit == "BD" else 0


def before(day: date, period: str) -> date:
    if spare := holidays_allowed(period):
        return shift(day, f"P{parts(period)[0] + spare}BD", -1)
    return day - timedelta(days=-(-days_in(period) // 1)) if period.endswith("H") else shift(day, period, -1)


def latest(yearly: tuple[int, int], by: date) -> date:
    """The last time that this day of the year comes, up to `by`."""
    day = by + relativedelta(month=yearly[0], day=yearly[1])
    return day if day <= by else by + relativedelta(years=-1, month=yearly[0], day=yearly[1])


def is_month_end(day: date) -> bool:
    return (day + DAY).day == 1


def repeats(first: date, every: str, since: date) -> Iterator[date]:
    """`first` and each repeat of it, from `since` on. Each is counted from `first`, so that month ends don't drift."""
    by_month_ends = every[-1] in "MY" and is_month_end(first)
    for n in count(max(int((since - first).days / (days_in(every) * 1.05)) - 1, 0)):
        day = shift(first + DAY, every, n) - DAY if by_month_ends else shift(first, every, n)
        if day >= since:
            yield day
