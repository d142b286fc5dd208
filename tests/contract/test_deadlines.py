from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firstread.contract.deadlines.schedule import deadlines, shift
from tests.support.meaning import contract, found

START = 'This Agreement takes effect on March 1, 2024 (the "Effective Date").'
TERM = "It continues for two (2) years from the Effective Date."
RENEWAL = "It renews automatically for successive one-year terms unless a party gives 60 days' notice."


def worked_out(today, term=TERM, renewal=RENEWAL):
    document = contract(f"{START}\n{term}\n{renewal}")
    clauses = [found(document, "effective_date", START), found(document, "expiration_date", term)]
    if renewal:
        clauses.append(found(document, "renewal_term", renewal, renewal.partition("60 days")[0]))
        clauses.append(found(document, "renewal_notice", renewal, "60 days"))
    result = deadlines(document, clauses, today)
    assert all(deadline.quotes and all(map(document.holds, deadline.quotes)) for deadline in result)
    return [(deadline.kind, str(deadline.on)) for deadline in result]


def test_start_expiry_renewal_and_last_day_for_notice():
    assert worked_out(date(2025, 1, 1)) == [
        ("start", "2024-03-01"),
        ("expiry", "2026-03-01"),
        ("renewal", "2026-03-01"),
        ("notice", "2025-12-31"),
    ]


def test_when_this_years_notice_has_gone_by_the_next_is_given():
    assert worked_out(date(2029, 2, 1))[2:] == [("renewal", "2029-03-01"), ("notice", "2029-12-31")]


@given(st.dates(date(2026, 3, 2), date(2150, 1, 1)))
def test_a_renewal_rolls_forward_to_within_one_term_of_today(today):
    dates = {kind: date.fromisoformat(on) for kind, on in worked_out(today)}
    assert 0 <= (dates["renewal"] - today).days <= 366
    assert 0 <= (dates["notice"] - today).days <= 366


def test_dates_that_conflict_are_both_shown():
    both = worked_out(date(2025, 1, 1), "It lasts for two years and expires on June 30, 2026.", "")
    assert sorted(both[:3]) == [("expiry", "2026-03-01"), ("expiry", "2026-06-30"), ("start", "2024-03-01")]


@pytest.mark.parametrize(
    "term",
    ["It continues for two years after the first order.", "It ends on the later of May 1, 2026 or acceptance."],
)
def test_a_term_that_hangs_on_an_event_is_left_unknown(term):
    assert worked_out(date(2025, 1, 1), term) == [("start", "2024-03-01")]


def test_an_option_to_renew_does_not_roll_forward():
    assert len(worked_out(date(2029, 1, 1), renewal="Customer may renew for one further year on 60 days' notice.")) == 2


def test_a_single_renewal_ends():
    renewal = "It renews automatically for one additional year unless a party gives 60 days' notice."
    assert worked_out(date(2029, 1, 1), renewal=renewal)[1:] == [("expiry", "2026-03-01"), ("expiry", "2027-03-01")]


def test_business_days_skip_weekends():
    assert shift(date(2027, 3, 1), "P10BD", -1) == date(2027, 2, 15)
