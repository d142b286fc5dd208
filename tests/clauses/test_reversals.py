import pytest

from firstread.domain.clause import Clause
from firstread.readers.values.values import with_values
from tests.support.meaning import contract, found, read_clause


@pytest.mark.parametrize(
    ("clause_type", "words"),
    [
        ("data_deletion", "Vendor has no obligation to return or delete Customer Data."),
        ("at_will", "This is not an at-will employment."),
        ("force_majeure", "Force majeure shall not excuse either party."),
        ("confidentiality", "Vendor is under no obligation of confidentiality."),
        ("indemnity", "Nothing in this Agreement requires Vendor to indemnify or defend Customer."),
        ("renewal_notice", "It does not renew, and no notice is needed."),
    ],
)
def test_a_safeguard_that_is_plainly_refused_is_denied(clause_type, words):
    clause = read_clause(clause_type, words)
    assert (clause.status, clause.unsure) == ("denied", False)


@pytest.mark.parametrize(
    ("clause_type", "words"),
    [
        ("data_deletion", "Vendor need not delete data that is held in backups."),
        ("data_deletion", "Customer shall delete all copies of the data."),
        ("breach_notice", "Customer shall notify Vendor within 24 hours of any misuse of its account."),
        ("payment_terms", "Customer shall pay 90% on signature and the rest within 30 days."),
        ("warranty_disclaimer", "Vendor does not disclaim the implied warranties."),
        ("liability_cap", "Neither party's liability is limited or capped."),
        ("indirect_damages_waiver", "Nothing here excludes either party's liability for indirect damages."),
        ("service_levels", "Uptime of 99.9% is a non-binding goal."),
        ("governing_law", "It is governed by the laws of Utah or of any other state that Vendor chooses."),
        ("nda_compelled_disclosure_notice", "If a court so orders, Vendor may disclose it without notice."),
        ("nda_share_with_employees", "Vendor shall not disclose it to anyone, including its employees."),
        ("nda_share_with_advisors", "Vendor may disclose it to its staff, but not to its consultants."),
        ("nda_independent_development", "It remains confidential even if it is independently developed."),
        ("nda_third_party_source", "Confidential Information includes what is received from a third party."),
        ("nda_no_license", "Vendor grants Customer a perpetual license to the information."),
        ("nda_limited_use", "Vendor may use the information for the Purpose or for any other purpose."),
    ],
)
def test_words_that_may_say_the_opposite_are_left_to_a_person(clause_type, words):
    assert read_clause(clause_type, words).unsure


@pytest.mark.parametrize(
    ("clause_type", "words"),
    [
        ("data_deletion", "Vendor shall not keep Customer Data and shall delete it."),
        ("data_deletion", "Vendor shall delete Customer Data, but need not delete backups."),
        ("confidentiality", "Vendor shall not disclose Confidential Information."),
        ("late_fees", "Customer shall not dispute the interest that Vendor charges."),
        ("liability_cap", "Liability, including but not limited to negligence, is capped at $900."),
        ("nda_share_with_employees", "Vendor shall not disclose it except to its employees."),
        ("nda_independent_development", "It does not include information that is independently developed."),
        ("nda_limited_use", "Vendor may use it for the Purpose and not for any other purpose."),
    ],
)
def test_a_negative_word_alone_turns_no_clause_round(clause_type, words):
    clause = read_clause(clause_type, words)
    assert (clause.status, clause.unsure) == ("found", False)


@pytest.mark.parametrize(
    ("clause_type", "words", "caveat"),
    [
        ("price_increase", "Fees rise by 3% or CPI, whichever is greater.", "it also follows an index"),
        ("price_increase", "Fees rise by the lesser of 3% and CPI.", None),
        ("price_increase", "Increases of more than 5% need notice.", "that may not be a ceiling"),
        ("price_increase", "Fees shall not increase by more than 5%.", None),
        ("late_fees", "The monthly interest on late sums is 3%.", "that may not be a yearly rate"),
        ("late_fees", "Late sums bear interest at 3% a year.", None),
        ("payment_terms", "Pay within 30 days after the end of the month.", "it runs from the end of a period"),
        ("liability_cap", "Liability shall not exceed $900 per claim.", "that is for each claim"),
        ("renewal_notice", "Give 30 days' notice, or such longer time as Vendor sets.", "a longer time may apply"),
        ("breach_notice", "Vendor shall notify within 72 business hours.", "only business hours count"),
        ("rent_increase", "Rent shall increase by 3% every six months.", "it can recur within a year"),
        ("probation", "Probation is six months, and Vendor may extend it.", "it can be extended"),
    ],
)
def test_a_figure_that_can_come_to_more_says_why(clause_type, words, caveat):
    assert read_clause(clause_type, words).values[0].caveat == caveat


def test_an_automatic_renewal_with_no_way_out_is_no_sure_absence_of_notice():
    document = contract(words := "It renews automatically for five years.")
    clauses = [found(document, "renewal_term", words), Clause(type="renewal_notice", status="absent")]
    assert with_values(document, clauses)[1].unsure


def test_words_that_bar_recovery_are_no_sure_absence_of_a_cap():
    document = contract("Customer shall not recover more than $500 from Vendor.")
    assert with_values(document, [Clause(type="liability_cap", status="absent")])[0].unsure
