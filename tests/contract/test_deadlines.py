from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firstread.contract.deadlines import counting, due, typed
from firstread.contract.deadlines.dating import dated
from firstread.contract.deadlines.schedule import deadlines, schedule
from firstread.domain.clause import SIDES, Party
from firstread.domain.errors import Refused
from firstread.domain.facts import Fact, Facts, Passage
from firstread.domain.reviews.report import Report
from tests.support.meaning import contract, found
from tests.support.reading import quote_of

START = 'This Agreement takes effect on March 1, 2024 (the "Effective Date").'
TERM = "It continues for two (2) years from the Effective Date."
RENEWAL = "It renews automatically for successive one-year terms."
NOTICE = "A party may stop that with 60 days' notice."
PARTIES = (Party(defined_name="Customer", side="customer"), Party(defined_name="Vendor", side="provider"))
TODAY = date(2025, 1, 1)


def read(term=TERM, renewal=RENEWAL, notices=((NOTICE, SIDES),), by_itself=0.99, start=START, duty=None):
    """The schedule, where a reader has found each of these sentences."""
    sentences = [start, term, renewal, *(words for words, _ in notices), duty and duty[1]]
    document = contract("\n".join(filter(None, sentences)))

    def fact(subject, chance, said):
        passages = tuple(
            Passage(quote=quote_of(document, w), chance=chance, binds=b, values=found(document, subject, w).values)
            for w, b in said
        )
        return Fact(subject=subject, chance=chance * bool(passages), passages=passages)

    clauses = [found(document, "effective_date", start), found(document, "expiration_date", term)]
    clauses += [found(document, "renewal_term", renewal)] if renewal else []
    facts = [fact("auto_renewal", by_itself, [(renewal, ())] if renewal else []), fact("renewal_notice", 0.9, notices)]
    facts += [fact(duty[0], 0.9, [duty[1:]])] if duty else []
    report = Report(clauses=clauses, facts=Facts(entries=facts), parties=PARTIES, us=PARTIES[0])
    result = schedule(document, report)
    assert all(each.quotes and all(map(document.holds, each.quotes)) for each in deadlines(document, result, TODAY))
    return result


def days(result, kind, today=TODAY):
    return [str(each.on) for each in due.dates(result, today) if each.kind == kind]


USUAL = read()


def test_start_expiry_renewal_and_last_day_for_notice():
    found = [days(USUAL, kind) for kind in ("start", "expiry", "renewal", "notice")]
    assert found == [["2024-03-01"], ["2026-02-28"], ["2026-02-28"], ["2025-12-30"]]
    assert due.unknown(USUAL.term, TODAY) is None


def test_when_this_years_notice_has_gone_by_the_next_is_given():
    assert days(USUAL, "renewal", date(2028, 2, 1)) == ["2028-02-29"]
    assert days(USUAL, "notice", date(2028, 2, 1)) == ["2028-12-30"]


@given(st.dates(date(2026, 3, 2), date(2150, 1, 1)))
def test_a_renewal_rolls_forward_to_within_one_term_of_today(today):
    dates = {each.kind: each.on for each in due.dates(USUAL, today)}
    assert 0 <= (dates["renewal"] - today).days <= 366
    assert (dates["renewal"] + counting.DAY).strftime("%m-%d") == "03-01"
    assert 0 <= (dates["notice"] - today).days <= 366


@given(
    st.dates(date(2000, 1, 1), date(2030, 1, 1)),
    st.sampled_from(["P1W", "P45D", "P1M", "P3M", "P2Y"]),
    st.integers(0, 9000),
)
def test_jumping_ahead_skips_no_repeat(first, every, ahead):
    since = first + timedelta(ahead)
    one_by_one = next(day for day in counting.repeats(first, every, first) if day >= since)
    assert next(counting.repeats(first, every, since)) == one_by_one


@pytest.mark.parametrize(
    ("term", "ends"),
    [
        ("The term is three (3) years commencing on June 1, 2024.", ["2027-05-31"]),
        ("It lasts twelve months from and including the date of this Agreement.", ["2025-02-28"]),
        ("It lasts one year from and including 29 February 2028.", ["2029-02-28"]),
        ("It ends on the third anniversary of the Effective Date.", ["2027-03-01"]),
        ("It runs to the day before the third anniversary of the Effective Date.", ["2027-02-28"]),
        ("It lasts two years, with a review of prices after each.", ["2026-02-28"]),
        ("It is made per calendar year.", ["2024-12-31"]),
        ("It lasts for two years and expires on June 30, 2026.", ["2026-02-28", "2026-06-30"]),
    ],
)
def test_a_terms_last_day(term, ends):
    assert days(read(term), "expiry") == ends


@pytest.mark.parametrize(
    "changes",
    [
        {"term": "It continues for two years after the first order."},
        {"term": "It continues for two years from the Launch Date."},
        {"term": "It is effective as of the first delivery, and lasts two years."},
        {"term": "It starts on the later of signing or delivery, and continues for two years."},
        {"start": 'This Agreement, dated March 1, 2024, is in force. "Effective Date" means the day the site opens.'},
    ],
)
def test_a_term_that_hangs_on_an_event_is_unknown_and_says_that_it_renews(changes):
    result = read(**changes)
    assert days(result, "expiry") == days(result, "notice") == []
    assert due.unknown(result.term, TODAY).startswith("It renews by itself.")


@pytest.mark.parametrize(
    ("notice", "day"),
    [
        ("Notice must be given no later than November 15 of the then-current year.", "2025-11-15"),
        ("Notice must be given by the 1st day of February in any year.", "2026-02-01"),
        ("Notice must be given by 10 January 2026.", "2026-01-10"),
        ("Notice is due 30 clear days before the term ends.", "2026-01-28"),
        ("Notice is due not more than 120 days nor less than 30 days before the term ends.", "2026-01-29"),
        ("Notice is due 30 days before March 1 of each year.", "2026-01-29"),
        ("Notice is due 10 business days before the term ends.", "2026-02-11"),
        ("Notice is due within 30 days after the reminder.", None),
        ("Notice is due 30 days before October 1.", None),
        ("Notice must be given in good time.", None),
    ],
)
def test_a_renewing_contract_has_a_notice_date_or_is_unknown(notice, day):
    result = read(notices=[(notice, SIDES)])
    assert days(result, "notice") == ([day] if day else [])
    assert bool(due.unknown(result.term, TODAY)) == (day is None)


def test_each_sides_notice_is_its_own_and_theirs_alone_does_not_do():
    ours, theirs = ("Customer gives 30 days' notice.", ("customer",)), ("Vendor gives 6 months' notice.", ("provider",))
    both = [each for each in due.dates(read(notices=[ours, theirs]), TODAY) if "notice" in each.kind]
    assert [(each.kind, str(each.on), each.party) for each in both] == [
        ("their_notice", "2025-08-28", "Vendor"),
        ("notice", "2026-01-29", "Customer"),
    ]
    assert "only their notice" in due.unknown(read(notices=[theirs]).term, TODAY)


@pytest.mark.parametrize(("by_itself", "is_unknown"), [(0.05, False), (0.6, True)])
def test_the_reader_and_not_the_wording_says_whether_it_renews(by_itself, is_unknown):
    result = read(by_itself=by_itself, notices=())
    assert days(result, "renewal") == []
    assert bool(due.unknown(result.term, TODAY)) == is_unknown


def test_a_lone_extension_that_no_notice_stops_is_not_shown_as_a_renewal():
    result = read(renewal="It is extended for a 1 year period if the sales target is met.", notices=())
    assert days(result, "renewal") == []
    assert due.unknown(result.term, TODAY)


@pytest.mark.parametrize(("count", "is_unknown"), [("one (1) additional", False), ("a further", True)])
def test_a_single_renewal_ends(count, is_unknown):
    result, later = read(renewal=f"It renews automatically for {count} term of 12 months."), date(2026, 6, 1)
    assert days(result, "expiry", later) == ["2026-02-28", "2027-02-28"]
    assert days(result, "notice", later) == []
    assert bool(due.unknown(result.term, later)) == is_unknown


def test_a_renewal_of_no_stated_length_has_its_first_notice_and_is_then_unknown():
    result = read(renewal="It then goes on until it is ended.")
    assert days(result, "notice") == ["2025-12-30"]
    assert due.unknown(result.term, date(2026, 1, 1))
    assert read(renewal="It renews for terms of the same length.").term.renewal == "P2Y"


@pytest.mark.parametrize(
    ("words", "day"),
    [
        ("Customer shall report its usage within 20 days after the end of each calendar quarter.", "2025-01-20"),
        ("Customer shall send a monthly statement within ten (10) days of the end of the month.", "2025-01-10"),
        ("Customer shall report sales by the 15th day of each month.", "2025-01-15"),
        ("Customer shall report by 31 May in each year.", "2025-05-31"),
        ("Customer shall report 30 days before each anniversary of the Effective Date.", "2025-01-29"),
        ("Customer shall report within 60 days after each Contract Year.", "2025-04-29"),
        ("Customer shall report annually.", "2025-02-28"),
        ("Customer shall report every six months.", "2025-02-28"),
        ("Customer shall report by 9 July 2025.", "2025-07-09"),
        ("Customer shall report each quarter, no more than 9 days after it is asked to.", None),
        ("Customer shall send accounts within 90 days after the end of each fiscal year.", None),
    ],
)
def test_when_a_duty_next_falls_due(words, day):
    result = read(duty=("periodic_report", words, ("customer",)))
    assert [(duty.party, duty.theirs) for duty in result.duties] == [("Customer", False)]
    assert days(result, "report") == ([day] if day else [])


@pytest.mark.parametrize(
    ("words", "today", "day"),
    [
        ("by the 30th of each month", "2025-02-01", "2025-02-28"),
        ("by the 30th of each month", "2025-03-01", "2025-03-30"),
        ("by the 3Oth of each month", "2028-02-29", "2028-02-29"),
        ("each quarter, by the 31st day of the following month", "2025-04-01", "2025-04-30"),
        ("within 30 days after each month", "2025-02-01", "2025-03-02"),
        ("by 28 February in each year", "2028-01-01", "2028-02-28"),
        ("monthly, by the 10th", "2025-02-01", None),
        ("on the first Monday of each month", "2025-02-01", None),
        ("in the first week of each quarter", "2025-02-01", None),
    ],
)
def test_a_duty_is_never_dated_late(words, today, day):
    result = read(duty=("periodic_report", f"Customer shall report {words}.", SIDES))
    assert days(result, "report", date.fromisoformat(today)) == ([day] if day else [])


def test_contract_months_that_first_close_on_a_months_end_do_not_move_to_month_ends():
    duty = "periodic_report", "Customer shall report in each contract month.", SIDES
    result = read(start=START.replace("March 1, 2024", "January 29, 2025"), duty=duty)
    assert days(result, "report", date(2025, 3, 1)) == ["2025-03-27"]


def test_a_term_that_ends_on_the_later_of_a_day_and_an_event_is_dated_at_its_earliest():
    result = read(term="It ends on the later of May 1, 2026 or acceptance.")
    assert (days(result, "expiry"), days(result, "notice")) == (["2026-05-01"], ["2026-03-02"])
    assert result.term.ends[0].basis.startswith("At the earliest.")
    assert due.unknown(result.term, TODAY) is None
    assert "later of several events" in due.unknown(result.term, date(2026, 5, 2))


@pytest.mark.parametrize(
    ("words", "day"),
    [
        ("It continues until the fourth (4t h) anniversary of the Effective Date.", "2028-03-01"),
        ("It continues for one year, commencing June 1, 2024.", "2025-05-31"),
    ],
)
def test_the_term_is_counted_from_its_own_words(words, day):
    assert days(read(term=words), "expiry") == [day]


@pytest.mark.parametrize("end", ["ends as of July 31, 2026", "runs until the earlier of (a) July 31, 2026 or a sale"])
def test_the_day_on_which_a_term_ends_is_not_taken_for_its_start(end):
    words = f"The term commences on the date of this Agreement and {end}."
    document = contract(f"This Agreement is made this 1st day of --- March, 2024.\n{words}")
    quote = quote_of(document, words)
    assert [day.text for day in dated(document, [(quote.start, quote.end)], effective=True)] == ["2024-03-01"]


def test_a_duty_ends_with_the_last_period_of_the_contract():
    duty = "periodic_certificate", "Vendor shall certify within 10 days after each month.", ("provider",)
    result = read(renewal=None, notices=(), duty=duty)
    assert result.duties[0].theirs
    assert days(result, "certificate", date(2026, 3, 2)) == ["2026-03-10"]
    assert days(result, "certificate", date(2026, 3, 11)) == []


def test_a_duty_on_request_has_no_date():
    assert read(duty=("periodic_report", "Vendor shall report within 5 days of a request.", SIDES)).duties == ()


@pytest.mark.parametrize("notice", ["90 days", "30 September", "10 clear business days", "2027-10-01"])
def test_what_a_person_types_comes_back_as_typed(notice):
    entered = typed.TypedTerm(start="2025-01-01", end="2027-12-31", renews="2 years, once", notice=notice)
    assert typed.TypedTerm.of(entered.term("a@example.com")) == entered


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"end": "03/04/2027"}, "2027-03-04 or 2027-04-03"),
        ({"end": "2027-02-30"}, "not a date"),
        ({"start": "2028-01-01"}, "before it starts"),
        ({"renews": ""}, "how long each renewal"),
        ({"renews": "0 days"}, "not a length"),
        ({"notice": ""}, "Give our notice"),
        ({"notice": "90"}, "Write a notice like"),
    ],
)
def test_what_is_ambiguous_or_missing_is_refused(changes, problem):
    with pytest.raises(Refused, match=problem):
        typed.TypedTerm(end="31 Dec 2027", renews="yearly", notice="3 months").but(**changes).term("a@example.com")


@given(st.text("0123456789 -/daysmonthyer", max_size=16), st.sampled_from(list(typed.TypedTerm.model_fields)))
def test_whatever_is_typed_is_refused_or_gives_dates(words, field):
    entered = typed.TypedTerm(end="2027-12-31", renews="1 year", notice="90 days").but(**{field: words})
    try:
        term = entered.term("a@example.com")
    except Refused:
        return
    assert due.dates(USUAL.but(term=term), TODAY)
