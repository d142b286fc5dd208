from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firstread.contract.figures.comparisons import figures_agree
from firstread.contract.figures.dates import dates
from firstread.contract.figures.figure import NOT_PLAIN
from firstread.contract.figures.limits import in_words, read_limit
from firstread.contract.figures.money import percentages, sums
from firstread.contract.figures.numerals import spell
from firstread.contract.figures.periods import periods
from firstread.contract.figures.places import place, within
from firstread.contract.figures.restyling import restyle
from tests.support.meaning import contract, found


def texts(reader, text):
    return [figure.text for figure in reader(text, 0, len(text))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ninety (90) days", ["P90D"]),
        ("ONE HUNDRED AND EIGHTY DAYS", ["P180D"]),
        ("a thirty-day notice", ["P30D"]),
        ("two one-year terms", ["P1Y"]),
        ("three (3) successive twelve (12) month periods", ["P12M"]),
        ("ten (10) business days", ["P10BD"]),
        ("72 hours", ["PT72H"]),
        ("two years and six months", ["P30M"]),
        ("1.5 years", ["P18M"]),
        ("half a year", ["P6M"]),
        ("payable net 45", ["P45D"]),
        ("the third anniversary", ["P3Y"]),
        ("thirty (60) days", ["P30D", "P60D"]),
        ("between sixty (60) and ninety (90) days", ["P60D", "P90D"]),
        ("the 15th day of each month", []),
        ("[***] days", []),
        ("thirty (3O) days", ["P30D"]),
        ("l8O days", ["P180D"]),
        ("lO business days", ["P10BD"]),
        ("for l year", ["P1Y"]),
        ("the Phase II year", []),
    ],
)
def test_periods_are_read_however_they_are_written(text, expected):
    assert texts(periods, text) == expected


@given(
    st.integers(1, 9999), st.sampled_from(["{words} days", "{words} ({n}) days", "{n} days", "{n}-day"]), st.booleans()
)
def test_any_number_of_days_is_read_back(n, form, capitals):
    text = form.format(words=spell(n), n=n)
    assert texts(periods, f"on {text.upper() if capitals else text} notice") == [f"P{n}D"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("$1,250,000.", ["USD 1250000"]),
        ("US$2.5 million", ["USD 2500000"]),
        ("Fifty Thousand Dollars ($50,000)", ["USD 50000"]),
        ("Fifty Thousand Dollars ($500,000)", ["USD 50000", "USD 500000"]),
        ("£10k", ["GBP 10000"]),
        ("EUR 50.000", ["EUR 50000"]),
        ("1.000.000,00 €", ["EUR 1000000"]),
        ("Rs. 5,00,000", ["INR 500000"]),
        ("INR 2 crore", ["INR 20000000"]),
        ("$40,000 CAD", ["CAD 40000"]),
        ("$500 monthly", ["USD 500"]),
        ("$5OO,000", ["USD 500000"]),
        ("Two Hundred Thousand Dollars ($2OO,OOO)", ["USD 200000"]),
        ("£l,25O,000.", ["GBP 1250000"]),
        ("$I5k", ["USD 15000"]),
        ("$40, 000 a year", ["USD 40000"]),
        ("1 500 000,50 EUR", ["EUR 1500000.5"]),
        ("CHF 12'500", ["CHF 12500"]),
        ("$2,500, 120 days later", ["USD 2500"]),
        ("$7,000U.S.", ["USD 7000"]),
        ("$20/$30", ["USD 20", "USD 30"]),
        ("$5S0,000", [NOT_PLAIN]),
        ("$2,S00", [NOT_PLAIN]),
        ("$1.5B", [NOT_PLAIN]),
        ("$17, 400", [NOT_PLAIN]),
    ],
)
def test_sums_keep_their_currency_and_scale(text, expected):
    assert texts(sums, text) == expected


def test_a_scans_letters_are_read_as_digits_in_dates_and_percentages():
    assert texts(dates, "from May l5, 2O27 to 3Oth June 2028") == ["2027-05-15", "2028-06-30"]
    assert texts(percentages, "l.5% or 1O%") == ["1.5%", "10%"]


@given(st.integers(1, 10**10))
def test_any_sum_in_words_is_read_back(n):
    assert texts(sums, f"up to {spell(n)} dollars") == texts(sums, f"up to ${n:,}") == [f"USD {n}"]


@given(
    st.dates(date(1950, 1, 1), date(2099, 12, 31)),
    st.sampled_from(["%B %d, %Y", "%d %B %Y", "%b. %d, %Y", "%Y-%m-%d", "the %dth day of %B, %Y", "%d-%b-%Y"]),
)
def test_any_date_is_read_back(day, form):
    assert texts(dates, f"dated {day.strftime(form)}.") == [day.isoformat()]


def test_a_date_in_figures_has_two_readings_unless_the_contract_shows_its_habit():
    assert texts(dates, "on 03/04/2027") == ["2027-03-04", "2027-04-03"]
    assert texts(dates, "on 03/04/2027, for £5") == ["2027-04-03"]
    assert texts(dates, "on 03/04/2027 in the State of Ohio") == ["2027-03-04"]
    assert texts(dates, "see 12.3.14, or February 30, 2027") == []


@given(
    st.lists(st.sampled_from([*"0189$%€.,()-/ \n½", "day", "May", "one", "twenty", "net", "2027", "year", "fees", "x"]))
)
def test_no_text_breaks_a_reader(pieces):
    text = "".join(pieces)
    for reader in (periods, sums, percentages, dates):
        assert all(0 <= figure.start < figure.end <= len(text) for figure in reader(text, 0, len(text)))
    assert read_limit(text) is None or in_words(read_limit(text))


@pytest.mark.parametrize(
    ("text", "kind", "amount", "words"),
    [
        ("one year", "period", 360, "1 year"),
        ("12 months", "period", 360, "12 months"),
        ("48 hours", "period", 2, "48 hours"),
        ("$1m", "money", 1e6, "USD 1,000,000"),
        ("1.5% a month", "percent", 18, "1.5% a month"),
        ("2x annual fees", "fee_multiple", 2, "2 times 12 months' fees"),
        ("6 months of fees", "fee_multiple", 0.5, "6 months' fees"),
        ("Unlimited", "unlimited", None, "unlimited"),
    ],
)
def test_a_playbooks_limits_have_the_units_of_values(text, kind, amount, words):
    limit = read_limit(text)
    assert (limit.kind, limit.amount, in_words(limit)) == (kind, amount, words)


@pytest.mark.parametrize("text", ["30", "soon", "30 days or 60 days", "-5 days", "the fees", "", "1.2.3 days"])
def test_a_limit_is_one_plain_figure(text):
    assert read_limit(text) is None


@pytest.mark.parametrize(
    ("clause_type", "words", "limit", "edited"),
    [
        ("payment_terms", "Pay within ten (10) days.", "45 days", "Pay within forty-five (45) days."),
        ("payment_terms", "PAY WITHIN TEN DAYS.", "45 days", "PAY WITHIN FORTY-FIVE DAYS."),
        ("payment_terms", "Invoices are Net 10.", "45 days", "Invoices are Net 45."),
        (
            "renewal_term",
            "It renews for successive three-year terms.",
            "1 year",
            "It renews for successive one-year terms.",
        ),
        (
            "renewal_term",
            "It renews for further two (2) year terms.",
            "6 months",
            "It renews for further six (6) month terms.",
        ),
        ("renewal_notice", "Give one year notice of non-renewal.", "60 days", "Give sixty days notice of non-renewal."),
        ("late_fees", "Interest runs at 2% per month.", "12% a year", "Interest runs at 1% per month."),
        ("liability_cap", "Liability is limited to $5,000.", "$1m", "Liability is limited to $1,000,000."),
        (
            "liability_cap",
            "Liability is limited to the fees paid in the last three (3) months.",
            "1x annual fees",
            "Liability is limited to the fees paid in the last twelve (12) months.",
        ),
    ],
)
def test_an_edit_swaps_only_the_figure_and_keeps_its_style(clause_type, words, limit, edited):
    [value] = found(contract(words), clause_type, words).values
    assert words.replace(value.quote.text, restyle(value, read_limit(limit))) == edited


def test_places_have_one_name_each():
    assert {place(name) for name in ("NY", "the State of New York", "new york")} == {"New York"}
    assert place("England & Wales") == place("English") == "England and Wales"
    assert within("Bengaluru", "India")
    assert not within("India", "Karnataka")
    assert not within("West Virginia", "Virginia")


@pytest.mark.parametrize(
    ("statement", "sentence", "agree"),
    [
        ("They delete it within 30 days", "It is deleted within one month.", True),
        ("They delete it within 30 days", "It is deleted in 90 days, on 10 days' notice.", True),
        ("They delete it within 30 days", "It is deleted promptly, for $50.", True),
        ("They delete it within 30 days", "It is deleted within a year (12 months).", False),
        ("Support costs no more than 20% of the fee", "Support costs 22% of the fee.", False),
        ("Cover is $1m or more", "Cover is $500,000.", False),
        ("Cover is $1m or more", "Cover is €500,000.", True),
        ("Prices rise by more than 5%", "Prices rise by 5%.", False),
        ("The ban lasts 12 months", "The ban lasts one year.", True),
        ("The ban lasts 12 months", "The ban lasts two years.", None),
    ],
)
def test_a_sentence_disagrees_with_a_statement_only_by_figures_of_one_kind(statement, sentence, agree):
    assert figures_agree(statement, sentence) is agree
