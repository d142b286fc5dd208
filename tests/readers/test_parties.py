"""The shipped models on who the parties are, and on what kind of contract it is."""

import pytest

from tests.support.meaning import contract
from tests.support.shipped import READER, parties_of

TERMS = """Terms of Service
These terms are between you and Larch Cloud Ltd ("Larch", "we" or "us"). They govern your use of our hosted service.
1. Accounts. You must keep your password secret. We may suspend your account if you do not pay our fees.
2. Content. "Your Content" means what you upload. Your Content is yours, and Your Content will stay on our servers.
3. Disclaimer. THE SERVICE PROVIDED BY LARCH IS SUPPLIED AS IS. ANY ADVICE PROVIDED BY LARCH IS GIVEN WITHOUT WARRANTY.
4. Liability. Larch will not be liable to you for more than the fees that you paid to us."""


def sides(text):
    return {party.side: party for party in parties_of(contract(text, ""))}


def test_terms_that_say_we_and_you_have_two_parties_and_the_writer_is_the_provider():
    provider, customer = parties_of(contract(TERMS, ""))
    assert (provider.side, provider.name, provider.label) == ("provider", "Larch Cloud Ltd", "Larch")
    assert (customer.side, customer.name, customer.label) == ("customer", None, "the customer")
    assert ("we" in provider.aliases, customer.aliases) == (True, ("you",))


@pytest.mark.parametrize("text", [TERMS, "Terms of Use\nWe may suspend the site. You must pay us, and we bill you."])
def test_no_party_is_called_by_a_pronoun_a_thing_or_a_run_of_capitals(text):
    parties = parties_of(contract(text, ""))
    assert len(parties) == 2
    assert {(name or "").casefold() for party in parties for name in (party.name, party.label)}.isdisjoint(
        ["we", "you"]
    )
    assert [name for party in parties for name in party.names if "Content" in name or "PROVIDED" in name] == []


@pytest.mark.parametrize(("seller", "buyer"), [("Larch", "Quince"), ("Quince", "Larch")])
def test_parties_with_no_roles_are_told_apart_by_what_they_do(seller, buyer):
    found = sides(
        'Services Agreement\nThis Agreement is between Larch Ltd ("Larch") and Quince GmbH ("Quince").\n'
        f"{seller} shall provide the Services to {buyer}. {seller} warrants that the Services will be performed well.\n"
        f"{buyer} shall pay the fees. {seller} shall invoice {buyer} monthly. {buyer} may use the Services."
    )
    assert (found["provider"].label, found["customer"].label) == (seller, buyer)


def test_a_role_in_the_preamble_gives_the_side():
    found = sides('This Lease is between Alder Estates LLC ("Landlord") and Quince Foods, Inc. ("Tenant").')
    assert (found["provider"].name, found["customer"].name) == ("Alder Estates LLC", "Quince Foods, Inc.")


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("nda", "Mutual Non-Disclosure Agreement\nEach party shall keep the other's Confidential Information secret."),
        ("msa", "Master Services Agreement\nVendor shall perform the services in each Statement of Work."),
        (
            "saas",
            "Software as a Service Agreement\nVendor shall give Customer access to the hosted subscription service.",
        ),
        ("dpa", "Data Processing Addendum\nThe processor handles personal data on the controller's instructions."),
        ("employment", "Employment Agreement\nThe Company employs the Employee as an engineer at an annual salary."),
        ("lease", "Office Lease\nLandlord leases the Premises to Tenant, and Tenant shall pay the rent monthly."),
        ("licence", "Patent License Agreement\nLicensor grants Licensee a license to the patents, for a royalty."),
        ("supply", "Supply Agreement\nSupplier shall manufacture and deliver the Products that Buyer orders."),
        ("other", "Sponsorship Agreement\nThe club will show the sponsor's banner at each match."),
        ("unknown", "The parties agree to work together."),
    ],
    ids=lambda each: each.partition("\n")[0],
)
def test_a_contracts_type_is_told_from_its_title_and_its_words(kind, text):
    assert READER.contract_type(contract(text, "")) == kind
