import gc
import weakref

import pytest

from firstread.contract.definitions.glossary import definitions
from firstread.contract.definitions.instruments import depends_on, not_supplied
from firstread.contract.definitions.precedence import precedence
from firstread.contract.definitions.references import related
from firstread.documents.read import read_deal
from firstread.domain.document import File
from tests.support.meaning import contract
from tests.support.reading import quote_of

CAP = "Except as in Section 3, liability for Hosted Data is limited to the fees in Section 1."
TERMS = f"""1. Fees. The fees are $10 a seat. "Hosted Data" means what Customer uploads.
2. Liability.
2.1 Cap. {CAP}
2.2 Exceptions. The foregoing limit does not apply to fraud.
3. Indemnity. Vendor shall defend Customer.
4. Security. Notwithstanding Section 2, Vendor pays all costs of a breach.
5. Law. Nothing in Section 2 of the Sales Act applies."""


def deal(**texts):
    return read_deal([File(name=f"{name}.txt", data=text.encode()) for name, text in texts.items()])


def test_a_clause_comes_with_its_carve_outs_references_and_definitions():
    document = contract(TERMS)
    passages = [(passage.kind, passage.quote.section) for passage in related(document, [quote_of(document, CAP)])]
    assert passages == [("carve_out", "3"), ("carve_out", "2.2"), ("carve_out", "4"), ("reference", "1")]


def test_a_defined_term_is_followed():
    document = contract('"Hosted Data" means what Customer uploads.\nVendor may sell Hosted Data.')
    [passage] = related(document, [quote_of(document, "Vendor may sell Hosted Data.")])
    assert (passage.kind, passage.quote.text) == ("definition", '"Hosted Data" means what Customer uploads.')


def test_the_glossary_holds_lists_brackets_and_cover_rows():
    document = contract(
        '“Seat” means one user.\nIt lasts two years (the "Term").\nCap Amount The most that is owed\t$9'
    )
    terms = [first for first, *_ in definitions(document).values()]
    meanings = {term.name: document.text[slice(*term.meaning(document))].strip() for term in terms}
    assert (meanings["Seat"], meanings["Term"], meanings["Cap Amount"]) == ("one user.", "It lasts two years", "$9")


def test_what_was_worked_out_does_not_keep_a_contract_in_memory():
    document = contract(TERMS)
    related(document, [quote_of(document, CAP)])
    alive = weakref.ref(document)
    del document
    gc.collect()
    assert alive() is None


def test_documents_that_are_incorporated_but_not_supplied_are_listed():
    words = "The Data Processing Addendum at https://example.com/dpa is incorporated."
    main = f"Hosting Agreement\n\n{'Vendor hosts. ' * 20}{words} Fees are set out in Exhibit A and Exhibit B."
    main += "\n\nExhibit A\n\nTen seats."
    alone = deal(main=main)
    assert not_supplied(alone) == ("Data Protection Addendum", "Exhibit B")
    assert depends_on(alone, [quote_of(alone, words)]) == ("Data Protection Addendum",)
    assert not_supplied(deal(main=main, dpa="Data Processing Addendum\n\nVendor secures data.")) == ("Exhibit B",)


@pytest.mark.parametrize(
    ("words", "order"),
    [
        ("If this Agreement and an Order Form conflict, the Order Form prevails.", ["order.txt", "main.txt"]),
        ("In case of conflict, this Agreement controls over any Order Form.", ["main.txt", "order.txt"]),
        ("The order of precedence is: (a) the Order Form, and (b) this Agreement.", ["order.txt", "main.txt"]),
        ("No Order Form prevails over this Agreement in a conflict.", None),
        ("An Order Form shall not prevail over this Agreement in a conflict.", None),
        ("Vendor hosts the service under an Order Form.", None),
    ],
)
def test_a_deals_files_are_ranked_only_as_it_says(words, order):
    ranked = precedence(deal(main=f"Hosting Agreement\n\n{words}", order="Order Form\n\nTen seats."))
    assert (ranked and [part.file for part in ranked]) == order


def test_an_order_form_can_put_itself_first():
    order = "Order Form\n\nIn a conflict with the Agreement, this Order Form prevails."
    ranked = precedence(deal(main="Hosting Agreement\n\nVendor hosts the service.", order=order))
    assert [part.file for part in ranked] == ["order.txt", "main.txt"]
