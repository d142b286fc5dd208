import pytest

from firstread.documents.read import read_deal
from firstread.documents.screening import objection
from firstread.domain.document import File
from testbed.pdfs import Picture, pdf
from tests.support.reading import read_bytes

CONTRACT = (
    "This Agreement is between Alder Ltd and Birch Inc. The parties agree to the terms below. Alder shall send an "
    "invoice each month, showing the invoice number, the unit price, the amount due and the due date. Birch shall "
    "pay it within thirty days. This Agreement is governed by the laws of Ohio, and may be ended by either party."
)
SPANISH = (
    "El presente contrato se celebra entre las partes. El proveedor prestará los servicios que se describen en el "
    "anexo y el cliente pagará por ellos la tarifa que las partes acuerden para el periodo."
)
OBJECTED = {
    "written in Spanish": SPANISH,
    "written in German": "Der Kunde zahlt für die Leistung, und der Vertrag ist nicht zu kündigen.",
    "written in French": "Le client paie les frais du service et la société livre les biens prévus au contrat.",
    "written in another language": "本合同由双方签订。供应商应按时交付货物，客户应在三十日内付款。",
    "an invoice": "INVOICE\nInvoice No. 2291\nBill to: Birch Inc\nQty 4\nSubtotal $400\nTotal due $440\n"
    "Payment terms: 30 days. Issued under our agreement, subject to the terms and conditions overleaf.",
    "a CV": "Contracts Manager\nExperience\nDrafted each agreement, lease and amendment for a retailer.\nEducation\n"
    "Law degree\nSkills\nNegotiation of terms",
    "does not read like a contract": "Lunch on Friday is in the garden. Bring a hat, as it may be sunny.",
}


@pytest.mark.parametrize("reason", OBJECTED)
def test_what_is_no_english_contract_goes_to_a_person_with_the_reason(reason):
    assert reason in objection(read_bytes(OBJECTED[reason]))


@pytest.mark.parametrize(
    "text",
    [
        CONTRACT,
        CONTRACT.upper(),
        f"{CONTRACT}\n{SPANISH}",
        "The Supplier shall keep the Data secret.",
        "Fees are fixed for a year.",
        "Alder runs the app for Birch. " * 12 + "Your plan rolls over each spring, and you must pay for all of it.",
    ],
)
def test_a_contract_however_short_is_reviewed(text):
    assert objection(read_bytes(text)) is None


def test_a_scan_that_was_not_read_is_handed_off_with_its_pages_but_a_partly_read_contract_is_reviewed():
    scan = [Picture(0, 0, 612, 792)]
    assert "pages 1–2" in objection(read_bytes(pdf(scan, scan)))
    assert objection(read_bytes(pdf(CONTRACT, scan))) is None


def test_one_foreign_file_in_a_deal_is_named():
    deal = read_deal(
        [File(name="msa.txt", data=(CONTRACT * 9).encode()), File(name="anexo.txt", data=SPANISH.encode())]
    )
    assert objection(deal).startswith("anexo.txt is written in Spanish")
