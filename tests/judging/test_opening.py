import pytest

from firstread.domain.clause import Party
from firstread.domain.deal import DealContext
from firstread.judging.opening import opened
from firstread.playbook.library import Library
from tests.support.verdicts import case_of, finding_of

STARTERS = Library.starters()
WE = Party(name="Alder Systems Ltd", defined_name="Alder", aliases=("we",), role="vendor", side="provider")
YOU = Party(aliases=("you",), role="customer", side="customer")
ALDER = Party(name="Alder Systems Ltd", defined_name="Alder", role="vendor", side="provider")
BIRCH = Party(name="Birchfield Retail Inc.", defined_name="Birchfield", role="customer", side="customer")


def opening(*parties, kind="saas", **deal):
    return opened(STARTERS, kind, parties, DealContext(**deal))


@pytest.mark.parametrize(
    ("deal", "us", "playbook"),
    [
        ({"side": "customer"}, YOU, "saas-customer"),
        ({"side": "vendor"}, WE, "saas-vendor"),
        ({"names": ("Alder Systems",)}, WE, "saas-vendor"),
        ({"names": ("Birchfield Retail Inc.",)}, YOU, "saas-customer"),
        ({"playbook": "saas-customer"}, YOU, "saas-customer"),
    ],
)
def test_our_side_or_our_name_settles_who_we_are_on_terms_that_say_we_and_you(deal, us, playbook):
    ctx = opening(WE, YOU, **deal)
    assert (ctx.us, ctx.we, ctx.them, ctx.warnings) == (us, us.side, WE if us is YOU else YOU, ())
    assert ctx.playbook == STARTERS.playbook(playbook)


def test_giving_our_name_as_well_as_our_side_is_no_cause_for_a_warning():
    ctx = opening(WE, YOU, side="customer", names=("Birchfield Retail Inc.",))
    assert (ctx.us, ctx.warnings) == (YOU, ())


def test_with_neither_name_nor_side_we_are_nobody_and_the_review_says_so():
    ctx = opening(WE, YOU)
    assert (ctx.us, ctx.we) == (None, None)
    assert "Our side is not known" in ctx.warnings[0]


def test_our_side_counts_where_no_party_was_found():
    assert opening(side="customer").we == "customer"


def test_the_side_that_we_give_prevails_over_a_guess_at_who_buys():
    ctx = opening(ALDER, BIRCH, names=("Alder Systems Ltd",), side="customer")
    assert [(party.label, party.side) for party in (ctx.us, ctx.them)] == [
        ("Alder", "customer"),
        ("Birchfield", "provider"),
    ]


def test_a_role_that_the_contract_gives_us_prevails_over_a_playbooks_side():
    vendor = ALDER.but(defined_name="Vendor")
    ctx = opening(vendor, BIRCH, names=("Alder Systems Ltd",), playbook="saas-customer")
    assert ctx.we == "provider"
    assert ctx.warnings == ("We are the vendor in this contract, but the playbook is written for the customer.",)


def test_a_team_that_usually_buys_is_the_vendor_where_the_contract_says_so():
    ours = {"names": ("Alder Systems Ltd",), "side": "customer", "side_is_usual": True}
    ctx = opening(ALDER.but(defined_name="Vendor"), BIRCH, **ours)
    assert (ctx.we, ctx.side, ctx.playbook) == ("provider", "vendor", STARTERS.playbook("saas-vendor"))
    assert ctx.warnings == ("The contract makes us the vendor, so we were not taken to be the customer.",)


@pytest.mark.parametrize("usual", ["customer", "vendor"])
@pytest.mark.parametrize(
    ("kind", "ours", "theirs"), [("employment", "employer", "employee"), ("lease", "tenant", "landlord")]
)
def test_buying_or_selling_says_nothing_of_our_side_as_an_employer_or_a_tenant(usual, kind, ours, theirs):
    us, them = BIRCH.but(role=ours), ALDER.but(role=theirs)
    ctx = opening(us, them, kind=kind, names=("Birchfield Retail Inc.",), side=usual, side_is_usual=True)
    assert (ctx.us, ctx.side, ctx.playbook, ctx.warnings) == (us, ours, STARTERS.playbook(kind), ())


def test_a_name_that_is_not_among_the_parties_is_a_warning():
    assert "None of our names was found among the parties." in opening(ALDER, BIRCH, names=("Cedar LLC",)).warnings


def test_a_type_that_we_give_prevails_over_the_readers():
    assert "type of contract is not known" in opening(kind="unknown").warnings[-1]
    assert opening(kind="unknown", contract_type="nda").playbook == STARTERS.playbook("nda")


@pytest.mark.parametrize(("side", "verdict"), [("client", "violates"), ("supplier", "meets")])
def test_any_name_for_our_side_will_do(side, verdict):
    rule, text = "clause: non_compete, binds: us, standard: absent", "«customer|Customer shall not compete.»"
    assert finding_of(rule, text, names=(), side=side).verdict == verdict


def test_a_reader_is_told_what_to_look_for_and_none_of_our_limits():
    rule = "clause: late_fees, standard: {at_most: 7%, says: Disputed sums bear no interest.}, guidance: Concede."
    brief = case_of(rule, "Nothing else is agreed.").brief
    assert (brief.types[0], brief.statements) == ("late_fees", (("Disputed sums bear no interest.", "late_fees"),))
    assert not any(secret in brief.model_dump_json() for secret in ("7%", "Concede"))
