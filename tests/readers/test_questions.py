from pathlib import Path

import pytest

from firstread.documents.read import read
from firstread.domain.clause import Clause
from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.domain.facts import Brief
from firstread.readers.local.asking.answer import answer
from firstread.readers.local.asking.grammar import is_yes_or_no
from firstread.review.asking import answers
from firstread.review.engine import LocalEngine
from tests.support.homes import example
from tests.support.meaning import contract
from tests.support.shipped import reading
from tests.support.site import CONTRACT

TEXT = (Path(__file__).with_name("contracts") / "subscription.txt").read_text()
DOCUMENT = read(File(name="contract.txt", data=f"{TEXT}6.5 Lanyards. Visitors wear a green lanyard.".encode()))


def ask(question, document=DOCUMENT):
    return answer(document, Brief(), reading(document).clauses, question)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("Which state's law controls this deal?", "Oregon"),
        ("how early do we have to say we won't renew", "75 days"),
        ("What's the most they could have to pay us in damages?", "will exceed the fees"),
        ("what's the cap", "will exceed the fees"),
        ("What is the term?", "continues for twelve months"),
        ("What colour are the lanyards for visitors?", "green lanyard"),
    ],
)
def test_a_question_is_answered_with_the_contracts_words(question, words):
    reply = ask(question)
    assert reply.answered
    assert words in reply.quotes[0].text
    assert all(map(DOCUMENT.holds, reply.quotes))


def test_asked_when_it_starts_or_ends_it_gives_the_day_and_not_another_figure_of_the_sentence():
    text = CONTRACT.replace("begins on the Effective Date and continues", "begins on March 1, 2027 and continues")
    document = read(File(name="saas.txt", data=text.encode()))
    assert ask("When does it expire?", document).short == "29 February 2028 (first term)"
    assert ask("When does it start?", document).short == "1 March 2027"


def lease(term):
    deposit = (
        "Tenant shall deposit with Landlord the sum of $______ as a security deposit within five days after signing."
    )
    return contract(
        f"LEASE\n\n1. Term. {term}\n\n2. Security Deposit. {deposit}\n\n3. Rent. The rent is $4,000 a month."
    )


@pytest.mark.parametrize("question", ["When does it start?", "When does it expire?"])
def test_where_no_day_can_be_counted_it_gives_the_sentence_and_not_a_period(question):
    term = "The term begins 30 days after the premises are delivered and continues for three years."
    assert term in ask(question, lease(term)).short


def test_a_start_date_is_not_given_for_the_end():
    term = "The term begins on May 1, 2027 and continues until six months after the building is sold."
    assert ask("When does it start?", lease(term)).short == "1 May 2027"
    assert term in ask("When does it expire?", lease(term)).short


def test_a_question_for_an_amount_is_not_answered_with_a_period():
    document = lease("The term is three years.")
    assert "five days" not in ask("How much is the security deposit?", document).answer.lower()
    assert ask("How much is the rent?", document).short == "$4,000"


def test_the_answer_gives_the_value_and_where_it_stands():
    assert ask("Which state's law controls this deal?").answer == "Oregon (§6.3)."


@pytest.mark.parametrize("question", ["Do they have to carry insurance?", "How tall is the Eiffel Tower?", "", "?"])
def test_what_the_contract_does_not_cover_gets_no_answer(question):
    reply = ask(question)
    assert (reply.answered, reply.quotes) == (False, ())


def test_a_partly_read_file_is_never_said_to_be_silent():
    reply = ask("Do they have to carry insurance?", DOCUMENT.but(unread=("Page 2 is a scan.",)))
    assert "doesn't say" not in reply.answer


def test_a_teams_own_type_is_asked_about_by_name():
    own = Clause(
        type="site_rules", status="found", quotes=(DOCUMENT.quote(len(DOCUMENT.text) - 30, len(DOCUMENT.text)),)
    )
    assert answer(DOCUMENT, Brief(), [own], "What are the site rules?").quotes == own.quotes


def test_an_answer_cites_the_clause_that_states_its_figure():
    reply = ask("What is the liability cap?", read(example()))
    assert (reply.answer, reply.quotes[0].section) == ("3 months' fees (§9.2).", "9.2")


ONE_SIDED = contract(
    "Vendor may terminate this Agreement at any time, for any reason, on thirty (30) days' notice. "
    "Customer shall defend and indemnify Vendor against third-party claims. Customer owns all Customer Data. "
    "Vendor shall not use Customer's name or logo in its marketing. The subscription is for 250 named users."
)


def as_side(side, question):
    return next(answers(LocalEngine(), ONE_SIDED, [question], DealContext(side=side)))


@pytest.mark.parametrize(
    ("question", "as_customer", "as_vendor"),
    [
        ("Can they terminate for convenience?", "yes", "no"),
        ("Do we have to indemnify them?", "yes", "no"),
        ("Can the vendor use the customer's logo?", "no", "no"),
        ("Is there a non-solicit?", "no", "no"),
    ],
)
def test_a_yes_or_no_turns_on_who_we_are(question, as_customer, as_vendor):
    assert [as_side(side, question).short for side in ("customer", "vendor")] == [as_customer, as_vendor]


@pytest.mark.parametrize(
    ("question", "short"),
    [
        ("How many users?", "250 named users"),
        ("Who owns our data?", "Customer owns all Customer Data."),
        ("How much notice must they give to terminate?", "thirty (30) days"),
    ],
)
def test_a_value_is_given_alone_where_a_figure_answers(question, short):
    assert as_side("customer", question).short == short


@pytest.mark.parametrize(
    ("question", "takes_yes_or_no"),
    [
        ("Can you tell me what the cap is?", False),
        ("Please check whether they carry insurance", True),
        ("If we pay late, can they suspend us?", True),
        ("When we leave, do they delete our data?", True),
        ("3. Who owns the IP, and can we use it?", False),
        ("Don't they have to tell us first?", True),
        ("By when must we pay?", False),
        ("Governing law", False),
        ("They may audit us.", True),
    ],
)
def test_a_questions_form_says_what_answer_it_takes(question, takes_yes_or_no):
    assert is_yes_or_no(question) == takes_yes_or_no


def test_a_waiver_of_indirect_damages_is_no_cap():
    waiver = contract(
        "10. Limitation of Liability. Vendor will not be liable for any indirect or consequential damages."
    )
    assert ask("Is liability capped?", waiver).short != "yes"
    assert ask("Are consequential damages excluded?", waiver).short == "yes"
