import pytest

from firstread.documents.read import read, read_deal
from firstread.domain.document import File
from testbed.pdfs import pdf
from testbed.word import docx, inserted, p, picture
from tests.support.reading import quote_of, read_bytes

SENTENCE = "The Supplier shall do as it has promised."


def numbers(*labels):
    document = read_bytes("\n\n".join(f"{label} {SENTENCE}" for label in labels))
    return " ".join(section.number for section in document.sections)


@pytest.mark.parametrize(
    ("labels", "composed"),
    [
        ("12. 12.3 (a) (i) (ii) (b) 13.", "12 12.3 12.3(a) 12.3(a)(i) 12.3(a)(ii) 12.3(b) 13"),
        ("1. (g) (h) (i) (j)", "1 1(g) 1(h) 1(i) 1(j)"),
        ("1. (h) (i) (ii) (i) (j)", "1 1(h) 1(h)(i) 1(h)(ii) 1(i) 1(j)"),
        ("4. a. b. 5. A. B.", "4 4(a) 4(b) 5 5(A) 5(B)"),
        ("A. 1. 2. B. 1. 2. C. 1.", "A 1 2 B B(1) B(2) C C(1)"),
        ("A. 1. 2. B. 3. 4. C. 5.", "A 1 2 B 3 4 C 5"),
        ("A. 1. A. B. 2.", "A 1 1(A) 1(B) 2"),
        ("5. 1. 2. 6.", "5 5(1) 5(2) 6"),
        ("I. A. B. II. A.", "I I(A) I(B) II II(A)"),
        ("6. (a) 6A. (a) 6B. 7. 7.1 7.1A 7.2", "6 6(a) 6A 6A(a) 6B 7 7.1 7.1A 7.2"),
        ("1. 12B 2.", "1 2"),
        ("3.1(a) 3.1(b) 3.2", "3.1 3.1(a) 3.1 3.1(b) 3.2"),
    ],
)
def test_numbers_are_composed_from_those_above(labels, composed):
    assert numbers(*labels.split()) == composed


def test_articles_and_sections_are_numbers_too():
    assert numbers("ARTICLE IV", "Section 4.01", "(a)", "Article Five", "§ 5.1") == "IV 4.01 4.01(a) 5 5.1"


def test_headings_are_found_on_the_line_or_the_next():
    text = f"ARTICLE 1\nLIABILITY\n1.1 Cap on Damages. (a) {SENTENCE}\n1.2 “Fees” means the charges.\n1.3 {SENTENCE}"
    assert [(section.number, section.heading, section.level) for section in read_bytes(text).sections] == [
        ("1", "LIABILITY", 1),
        ("1.1", "Cap on Damages", 2),
        ("1.1(a)", None, 3),
        ("1.2", "Fees", 2),
        ("1.3", None, 2),
    ]


@pytest.mark.parametrize(
    "line", ["30 Harbour Street", "2.5 percent is added.", "2 March 2026", "844.555.0100", "Section 9 applies."]
)
def test_an_address_a_quantity_or_a_date_is_no_clause_number(line):
    assert quote_of(read_bytes(f"1. Notices. {SENTENCE}\n\n{line}"), line).section == "1"


def test_numbered_recitals_do_not_swallow_the_clauses():
    text = f"1. {SENTENCE}\n2. {SENTENCE}\nNOW, THEREFORE, the parties agree:\n1. Term. It lasts.\n(a) It renews."
    assert quote_of(read_bytes(text), "It renews").section == "1(a)"


def test_a_contract_without_numbers_is_cited_by_heading():
    document = read_bytes(f"Governing Law\n\n{SENTENCE * 3}\n\nPayment. Invoices fall due at once. {SENTENCE * 2}")
    assert [section.label for section in document.sections] == ["Governing Law", "Payment"]


BUNDLE = f"""MASTER SERVICES AGREEMENT
1. Services. {SENTENCE}
2. Exhibits. These form part of this Agreement.
Exhibit A - Prices
Exhibit B - Support
3. Law. English law governs.
STATEMENT OF WORK
1. Scope. {SENTENCE}
2. Milestones. The pilot ends in May.
EXHIBIT A
Prices
The hourly rate is fixed.
Exhibit B - Support
1. Hours. Support runs all week."""


@pytest.mark.parametrize(
    ("words", "cited"),
    [("English law", "3"), ("The pilot", "SOW §2"), ("The hourly", "Exhibit A"), ("Support runs", "Exhibit B §1")],
)
def test_the_instruments_in_one_file_are_cited_apart(words, cited):
    assert quote_of(read_bytes(BUNDLE), words).section == cited


def test_a_deal_is_one_text_with_each_file_cited_apart():
    files = [
        File(name="main.pdf", data=pdf("Master Services Agreement", "1. Term. It lasts a year.")),
        File(
            name="deal/rates.docx",
            data=docx("Dear Sirs, as agreed.", p("Fees are ", inserted("fixed"), level=0), p(picture(6, 9))),
        ),
    ]
    deal = read_deal(files)
    assert [deal.text[part.start : part.end] for part in deal.parts] == [read(file).text for file in files]
    assert quote_of(deal, "It lasts").citation == "MSA §1, p. 2"
    assert quote_of(deal, "Dear Sirs").citation == "rates"
    assert quote_of(deal, "Fees are").citation == "rates §1"
    assert [deal.text[span.start : span.end] for span in deal.tracked] == ["fixed"]
    assert deal.unread == ("deal/rates.docx: A large picture was not read; it may show terms.",)
    assert read_deal(files[:1]) == read(files[0])


def test_the_words_under_the_title_are_cited_as_the_preamble():
    opening = "This Agreement is made between Alder Ltd and Birch Inc, who agree to be bound by all that follows."
    document = read_bytes(f"SERVICES AGREEMENT\n\n{opening}\n\n1. Fees. They are fixed.")
    assert document.quote(20, 40).citation == "Preamble"
