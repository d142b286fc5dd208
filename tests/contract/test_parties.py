import pytest

from firstread.contract.parties.identify import find_us, introduced_parties, with_our_name
from firstread.contract.parties.roles import same_side
from firstread.domain.deal import DealContext
from tests.support.meaning import contract
from tests.support.shipped import READER


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            'This Lease (the "Lease") is made on May 1, 2027 (the "Effective Date") between Alder Estates LLC, a Utah '
            'company at 4 Mill Road ("Landlord"), and Quince Foods, Inc. ("Tenant"). It covers Unit 9 (the "Shop").',
            [("Alder Estates LLC", "Landlord", "landlord"), ("Quince Foods, Inc.", "Tenant", "tenant")],
        ),
        (
            'BETWEEN:\n(1) LARCH CLOUD LIMITED, of Leeds (the "Supplier"); and\n(2) QUINCE PLC (the "Company").',
            [("LARCH CLOUD LIMITED", "Supplier", "vendor"), ("QUINCE PLC", "Company", "customer")],
        ),
        (
            "Provider\tLarch Cloud Ltd\nCustomer\t[Legal name]",
            [("Larch Cloud Ltd", "Provider", "vendor"), (None, "Customer", "customer")],
        ),
        (
            'Provider will host the data (the "Hosted Data"). Provider will secure it. Customer will pay.',
            [(None, "Provider", "vendor"), (None, "Customer", "customer")],
        ),
        ("Tenant shall not sublet.", [(None, "Tenant", "tenant"), (None, None, "landlord")]),
        (
            'This is between Larch AG, of Bern (Larch) and Quince (Asia) Ltd, hereinafter called "the Buyer".',
            [("Larch AG", "Larch", "vendor"), ("Quince (Asia) Ltd", "Buyer", "customer")],
        ),
        ("This NDA is between Larch Ltd and Quince LLC.", [("Larch Ltd", None, None), ("Quince LLC", None, None)]),
        (
            'This is between 4417 Yukon Limited ("Reseller") and e.z. Larch/Fir A/S, of Aarhus ("Supplier").',
            [("4417 Yukon Limited", "Reseller", "distributor"), ("e.z. Larch/Fir A/S", "Supplier", "vendor")],
        ),
        (
            'This is between Larch Ltd, of Leeds, and Quince LLC ("Quince").',
            [("Larch Ltd", None, None), ("Quince LLC", "Quince", None)],
        ),
        (
            'This is between Larch Ltd ("Larch"), a company of Leeds ("Supplier"), and Quince LLC ("Quince").',
            [("Larch Ltd", "Larch", "vendor"), ("Quince LLC", "Quince", "customer")],
        ),
        (
            "This lease is between ALDER ESTATES, L.L.C., as Landlord, and QUINCE INC., as Tenant.",
            [("ALDER ESTATES, L.L.C.", "Landlord", "landlord"), ("QUINCE INC.", "Tenant", "tenant")],
        ),
        (
            "Party A: Larch Co., Ltd.\nParty B: Quince Co., Ltd.",
            [("Larch Co., Ltd.", "Party A", None), ("Quince Co., Ltd.", "Party B", None)],
        ),
        (
            'This is between Larch Ltd, a company of England and Wales, and Quince LLC ("Customer").',
            [("Larch Ltd", None, "vendor"), ("Quince LLC", "Customer", "customer")],
        ),
        (
            'This is between Larch Ltd ("Larch"), of 4 Mill Road, Leeds, and ________ ("Customer").',
            [("Larch Ltd", "Larch", "vendor"), (None, "Customer", "customer")],
        ),
        (
            "Customer: Signature: Company: Quince LLC Notice Address: none\nProvider: Signature: Company: Larch Ltd",
            [("Quince LLC", "Customer", "customer"), ("Larch Ltd", "Provider", "vendor")],
        ),
        (
            "Company will promote Partner. Partner will pay.\nCOMPANY: Larch Ltd\nPARTNER: Quince LLC",
            [("Larch Ltd", "Company", None), ("Quince LLC", "Partner", None)],
        ),
        ('Each party ("Discloser") may share with the other party ("Recipient"). Recipient will keep it secret.', []),
    ],
)
def test_parties_are_read_from_a_preamble_a_cover_page_or_their_use(text, expected):
    assert [(p.name, p.defined_name, p.role) for p in introduced_parties(contract(text, ""))] == expected


@pytest.mark.parametrize(
    ("context", "label"),
    [
        (DealContext(names=("Other Ltd", "QUINCE FOODS INC")), "Customer"),
        (DealContext(names=("Larch",)), "Vendor"),
        (DealContext(names=("M/s. Lärch-Cloud Pvt. Ltd.",)), "Vendor"),
        (DealContext(names=("LarchCloud",)), "Vendor"),
        (DealContext(names=("customer",)), "Customer"),
        (DealContext(side="supplier"), "Vendor"),
        (DealContext(names=("Larch", "Quince")), None),
        (DealContext(names=("Quince Holdings",)), None),
        (DealContext(), None),
    ],
)
def test_we_are_found_by_name_or_side_and_never_guessed(context, label):
    us = find_us(introduced_parties(contract("")), context)
    assert (us and us.label) == label


def test_a_side_has_several_names():
    assert same_side("Lessee", "tenant")
    assert same_side("licensor", "provider")
    assert not same_side("client", "supplier")


def test_a_company_that_is_introduced_twice_is_one_party():
    text = (
        'This is between Quince LLC ("Reseller") and the company named below ("Company"):\n'
        "Company: Larch Cloud, Inc. (LRCH)\n"
        "1. Duties. Company shall supply the goods. Company shall support them. Company may audit Reseller."
    )
    found = introduced_parties(contract(text, ""))
    assert [party.name for party in found] == ["Quince LLC", "Larch Cloud, Inc."]
    assert {"Company", "LRCH"} <= set(find_us(found, DealContext(names=("Larch Cloud",))).names)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            'This is between Larch Cloud\nHoldings Ltd ("Supplier") and Quince\nFoods, Inc. ("Customer").',
            ["Larch Cloud Holdings Ltd", "Quince Foods, Inc."],
        ),
        (
            'Under these terms, Larch Cloud\nHoldings Ltd ("Supplier") and Quince LLC ("Customer") agree as follows.',
            ["Larch Cloud Holdings Ltd", "Quince LLC"],
        ),
        ('Hosting Terms\nLarch Ltd ("Supplier") and Quince LLC ("Customer") agree.', ["Larch Ltd", "Quince LLC"]),
        (
            'This is among Larch Ltd ("Larch"), a company of Leeds, England, Fir Mills Ltd ("Fir"), a company of York, '
            'and Quince LLC ("Quince").',
            ["Larch Ltd", "Fir Mills Ltd", "Quince LLC"],
        ),
        (
            'This is among (a) Larch Ltd ("Larch"), a company of Leeds; (b) Fir (Cayman) Limited ("Fir"), a company of '
            'York; and (c) Quince (Africa) (Pty) Ltd ("Quince").',
            ["Larch Ltd", "Fir (Cayman) Limited", "Quince (Africa) (Pty) Ltd"],
        ),
        (
            'This is between Larch Bank ("Employer"), located in Erie, Pennsylvania and Ida Rowan, (the "Employee").',
            ["Larch Bank", "Ida Rowan"],
        ),
    ],
)
def test_a_name_is_whole_across_lines_and_brackets_and_none_of_three_is_lost(text, names):
    document = contract(text, "").but(text=text)
    assert [party.name for party in introduced_parties(document)] == names


@pytest.mark.parametrize(
    ("seller", "buyer"),
    [
        ("Larch Cloud Ltd", "Larch Cloud Inc."),
        ("Larch Corp.", "Larch of Ohio LLC"),
        ("Larch Ltd", "Quince Growth Fund"),
    ],
)
@pytest.mark.parametrize("labels", [("Supplier", "Customer"), ("North", "South")])
def test_two_parties_keep_their_names_and_stand_on_opposite_sides_however_alike(seller, buyer, labels):
    one, other = labels
    terms = f"{one} shall provide the services. {one} may suspend them. {other} shall pay. {other} may not resell."
    document = contract(f'This is between {seller} ("{one}") and {buyer} ("{other}").\n{terms}', "")
    parties = READER.parties(document, "msa")
    found = [find_us(parties, DealContext(names=(name,))) for name in (seller, buyer)]
    assert [(party.name, party.label) for party in found] == [(seller, one), (buyer, other)]
    assert found[0].side != found[1].side


@pytest.mark.parametrize(
    ("text", "name", "label"),
    [
        ('Larch Ltd ("Supplier") and Q7 LLC, trading as Quince Foods ("Customer") agree.', "Quince Foods", "Customer"),
        ('Larch Ltd ("Supplier") and Q7 LLC ("Customer") agree.', "Q7 LLC d/b/a Quince Foods", "Customer"),
        ('Larch Ltd ("Supplier") sells. Customer shall pay.\nquince foods\nBy: ______', "Quince Foods", "Customer"),
        ('Larch Ltd ("Supplier"), a subsidiary of Quince Foods, sells. Customer shall pay.', "Quince Foods", None),
        ('Larch Ltd ("Supplier") sells. Customer shall pay.', "Quince Foods", None),
    ],
)
def test_our_name_is_found_where_the_text_gives_it_to_a_party_but_not_in_passing(text, name, label):
    document = contract(text, "")
    us = find_us(with_our_name(document, introduced_parties(document), [name]), DealContext(names=(name,)))
    assert (us and us.label) == label
