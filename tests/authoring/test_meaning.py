"""An imported rule passes nothing that its row forbids."""

import pytest

from firstread.authoring.importing import imported
from firstread.documents.read import read
from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.judging.assess import assess
from firstread.playbook.library import Library
from firstread.playbook.plain import as_text
from firstread.playbook.schema import Playbook
from firstread.review.trials import read_locally
from firstread.workflow.playbooks.rule_form import fields_of, rule_from
from tests.support.team_playbooks import HEADERS, as_csv, as_word


def rule_for(*cells):
    return imported(as_csv([cells], HEADERS[: len(cells)]), side="customer").playbook.rules[0]


def lines(rule, label):
    return [line for line in as_text(rule).splitlines() if line.startswith(label)]


@pytest.mark.parametrize(
    ("cells", "kept", "relaxed"),
    [
        (["Continuity", "Plan tested yearly; recovery within 4 hours", "Recovery within 24 hours"], "tested", " 4 "),
        (["Insurance", "Cyber $10M; general liability $2M", "Cyber $5M"], "general liability $2M", "$10M"),
        (["Disputes", "Ohio courts; no arbitration", "Defendant's home courts"], "No duty to arbitrate", "Ohio"),
        (["Termination for convenience", "30 days, with a refund", "60 days, no refund"], "60 days", "refund"),
        (["Drills", "A fire drill every 30 days at their cost", "90 days"], "90 days at their cost", "30"),
    ],
)
def test_a_fallback_relaxes_only_what_it_is_about(cells, kept, relaxed):
    (fallback,) = lines(rule_for(*cells), "We can accept")
    assert kept in fallback and relaxed not in fallback


def test_an_exception_leaves_its_requirement_standing():
    rule = rule_for("Data", "Vendor uses it only to run the service", "Vendor may keep de-identified statistics")
    assert "only to run the service, with this exception: Vendor may keep" in rule.fallbacks[0].says


def test_a_walk_away_that_is_a_lack_is_met_by_silence():
    assert rule_for("Escrow", "Deposits each quarter", "", "No release on insolvency").unacceptable[0].none


def test_anything_lower_is_below_the_last_fallback():
    rule = rule_for("Payment", "Net 60", "Net 30", "Anything lower")
    assert rule.unacceptable[0].beyond.at_least == ("30 days",)


def test_a_place_is_not_widened_by_dropping_its_qualifier():
    assert not rule_for("Governing law", "Delaware", "Vendor's home state in the US").fallbacks[0].one_of


@pytest.mark.parametrize("fallback", ["Their form after Legal review", "Their form, for small suppliers"])
def test_a_concession_in_words_that_no_contract_shows_is_left_to_the_reviewer(fallback):
    rule = rule_for("Security schedule", "Our own form", fallback)
    assert (rule.fallbacks, rule.guidance) == ((), f"A reviewer may accept: {fallback}.")


def test_an_approval_holds_back_only_its_own_step():
    rule = rule_for("Payment", "Net 60", "Net 45; Net 30 with CFO approval")
    assert [each.at_least for each in rule.fallbacks] == [("45 days",)]


ODD = [
    ["Payment terms", "Net 60", "Net 45", "Under 30 days"],
    ["Governing law", "Delaware", "New York", "Texas"],
    ["Uptime", "99.9%", "99.5%", "Below 99%"],
]
LABELS = ["Dream", "Reality", "Over my dead body"]


@pytest.mark.parametrize(
    "file",
    [
        as_csv(ODD, ["Thing", *LABELS]),
        as_csv(ODD[1:], ODD[0]),
        as_word(*(text for row in ODD for text in [f"# {row[0]}", *map("{}: {}.".format, LABELS, row[1:])])),
    ],
    ids=["unknown headers", "no headers", "unknown labels"],
)
def test_positions_are_found_whatever_they_are_called(file):
    rules = imported(file, side="customer").playbook.rules
    assert [rule.title for rule in rules] == [row[0] for row in ODD]
    assert (rules[0].fallbacks[0].at_least, rules[0].unacceptable[0].beyond.at_least) == (("45 days",), ("30 days",))


def test_a_cap_on_our_own_liability_is_a_ceiling():
    rule = rule_for("Our liability", "Capped at 12 months' fees", "2x annual fees")
    assert (rule.favours, bool(rule.standard.at_most), bool(rule.fallbacks[0].at_most)) == ("us", True, True)


def test_a_row_with_no_standard_keeps_its_walk_away():
    assert rule_for("Payment", "", "Net 30", "Under 15 days").unacceptable


def test_one_label_in_prose_loses_no_other_section():
    file = as_word(
        "# Payment",
        "Ask for: Net 60.",
        "We can live with Net 45.",
        "# Our content",
        "We own what we upload.",
        "# Being bought",
        "We must be able to assign to a buyer.",
    )
    payment, *others = imported(file, side="customer").playbook.rules
    assert (payment.fallbacks[0].at_least, len(others)) == (("45 days",), 2)


def test_a_header_over_two_steps_makes_two_fallbacks():
    rows = [["", "", "Step 1", "Step 2"], ["Payment", "Net 60", "Net 45", "Net 30"]]
    (rule,) = imported(as_csv(rows, ["Issue", "Preferred", "Fallbacks", ""]), side="customer").playbook.rules
    assert [each.at_least for each in rule.fallbacks] == [("45 days",), ("30 days",)]


def test_a_term_of_the_contract_is_no_condition_of_the_rule():
    assert rule_for("Renewal", "Renews only when we sign a new order").when is None


def test_a_point_with_a_concession_for_a_person_says_so():
    proposal = imported(as_csv([["Payment", "Net 60", "Net 30 with CFO approval"]], HEADERS[:3]), side="customer")
    library = Library.starters().including("Buying.yaml", proposal.text.encode())
    document = read(File(name="a.md", data=b"# Payment\n\nCustomer shall pay each invoice within 30 days of receipt."))
    (finding,) = assess(read_locally(library, document, DealContext(playbook="Buying", side="customer"), "saas"))
    assert finding.verdict == "violates" and "so a person decides" in finding.reason


def test_an_unknown_label_between_the_standard_and_the_walk_away_is_a_fallback():
    file = as_csv([["Preferred", "Net 60"], ["Elbow room", "Net 45"], ["Red line", "Under 30 days"]], ["Payment", ""])
    assert imported(file, side="customer").playbook.rules[0].fallbacks[0].at_least == ("45 days",)


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("Transition assistance", "9 months at list rates"),
        ("Data return", "Downloads stay open 45 days"),
        ("Liability cap", "400% of annual fees, min. $750,000"),
        ("Withdrawal of a product", "At least 18 months' notice"),
        ("Term and renewal", "24 months"),
        ("Termination", "We may terminate on 20 days' notice if our licence is revoked"),
        ("Hosting", "Tier 3 data centre"),
    ],
    ids=["qualifier", "other figure", "second limb", "other concept", "two concepts", "one case", "no step"],
)
def test_a_figure_that_would_not_carry_its_whole_cell_keeps_its_words(title, words):
    assert rule_for(title, words).standard.says.endswith(words)


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (["Payment", "Net 60", "", "Deposits held more than 6 months"], "Deposits held more than 6 months"),
        (["Termination for convenience", "30 days' notice", "", "Tied in for over 2 years"], "Tied in for over 2"),
        (["Uptime", "99.9%", "", "Below 99% or measured annually"], "measured annually"),
    ],
)
def test_a_walk_away_about_something_else_is_not_taken_for_the_standard_s_figure(cells, words):
    assert words in rule_for(*cells).unacceptable[-1].says


def test_an_index_with_a_ceiling_is_held_to_both():
    (fallback,) = rule_for("Price rises", "2%", "CPI capped at 6%").fallbacks
    assert fallback.at_most == ("the lesser of CPI and 6%",)


def test_one_index_is_not_taken_for_another():
    assert rule_for("Price rises", "RPI").standard.says == "Price rises: RPI"


def test_a_later_step_of_a_requirement_is_no_concession():
    (standard,) = lines(rule_for("Data return", "30 days, and then a certificate of destruction"), "We want")
    assert "certificate of destruction" in standard


def test_striking_out_a_topic_refuses_its_clause_type():
    assert "No right to use the other's name" in as_text(rule_for("Logos and testimonials", "Strike it"))


def test_the_rest_of_a_concession_for_a_person_is_no_fallback_by_itself():
    rule = rule_for("Security schedule", "Our own form", "Their form after Legal review. It must cover backups.")
    assert not rule.fallbacks and "It must cover backups" in rule.guidance


@pytest.mark.parametrize(
    ("standard", "fallback"),
    [("Spare parts are stocked locally", "see overleaf"), ("Engineers attend within 4 hours", "8 on weekends")],
)
def test_a_fallback_that_is_tied_to_no_requirement_passes_nothing(standard, fallback):
    rule = rule_for("Repairs", standard, fallback)
    assert (rule.fallbacks, rule.guidance) == ((), f"A reviewer may accept: {fallback}.")


def test_a_fallback_that_leaves_much_of_its_requirement_unsaid_keeps_it():
    rule = rule_for("Inspections", "Our engineers and the safety regulator may enter any depot", "Engineers by booking")
    assert "safety regulator" in rule.fallbacks[0].says


def test_steps_by_ordinal_are_alternatives():
    rule = rule_for("Payment", "Net 60", "1st: Net 45.\n2nd: Net 30.")
    assert [each.at_least for each in rule.fallbacks] == [("45 days",), ("30 days",)]


def test_silence_as_an_alternative_is_not_words_to_find():
    rule = rule_for("Governing law", "Oregon", "Nevada, or stay silent")
    assert rule.optional and [each.one_of for each in rule.fallbacks] == [("Nevada",)]


@pytest.mark.parametrize(
    ("cells", "has", "lacks"),
    [
        (["Insurance", "Property $8M; motor $4M", "$6M and $3M respectively"], "motor $3M", "$4M"),
        (["Venue", "Oregon; Lane County courts", "Nevada"], "Nevada", "Lane County"),
        (["Liability cap", "3x annual fees", "120%, with a floor of $400,000"], "120%", "3x"),
        (["Price rises", "1%", "up to 2%; up to 6% on a 5-year order"], "2%", "6%"),
    ],
)
def test_a_fallback_does_not_also_demand_what_it_gives_up(cells, has, lacks):
    fallback = lines(rule_for(*cells), "We can accept")[0]
    assert has in fallback and lacks not in fallback


def test_a_super_cap_changes_what_was_to_be_uncapped():
    rule = rule_for("Liability cap", "3x annual fees; privacy and IP claims uncapped", "2x + super cap of 6x or $4M")
    assert "uncapped, with this change: super cap" in as_text(rule)


def test_a_place_under_a_title_with_law_and_venue_holds_for_both():
    words = as_text(rule_for("Law and venue", "Oregon"))
    assert "law is that of Oregon" in words and "courts of Oregon" in words


@pytest.mark.parametrize(
    ("text", "passes"),
    [("The courts of Texas have exclusive jurisdiction over any dispute.", False), ("Fees are due monthly.", True)],
)
def test_silence_on_the_law_does_not_excuse_the_wrong_courts(text, passes):
    proposal = imported(as_csv([["Law and venue", "Oregon", "Nevada, or stay silent"]], HEADERS[:3]), side="customer")
    library = Library.starters().including("Buying.yaml", proposal.text.encode())
    document = read(File(name="a.md", data=f"# General\n\n{text}".encode()))
    (finding,) = assess(read_locally(library, document, DealContext(playbook="Buying", side="customer"), "saas"))
    assert (finding.verdict in ("fallback", "not_applicable")) == passes


def test_a_change_to_one_item_of_a_list_leaves_the_number_in_another_checked():
    rule = rule_for("Hosting", "Tier 4 site, guards on duty, vendor pays fines", "Fines may count towards the cap")
    assert "Hosting: Tier 4 site" in [each.says for each in rule.fallbacks[0].all]


def test_a_walk_away_whose_alternatives_share_words_stays_whole():
    words = "Vendor claims title to, or a lien over, our stock"
    assert [each.says for each in rule_for("Title", "We keep title", "", words).unacceptable] == [words]


def test_a_step_in_a_frame_of_its_own_is_another_fallback():
    rule = rule_for("Payment", "Net 60", "Net 45; Net 30 at a push")
    assert [each.at_least for each in rule.fallbacks] == [("45 days",), ("30 days",)]


def test_a_higher_cap_for_one_claim_leaves_the_other_exceptions_required():
    standard = "The cap does not apply to:\n- indemnities\n- breach of confidentiality\n- gross negligence"
    (fallback,) = lines(rule_for("Carve-outs", standard, "A super-cap for confidentiality breaches"), "We can accept")
    assert "for indemnities" in fallback and "for misconduct" in fallback
    assert "for a breach of confidence" not in fallback


@pytest.mark.parametrize(
    ("cells", "kept"),
    [
        (["Arbitration", "No arbitration", "Mediation first"], "No duty to arbitrate"),
        (["Suspension", "The right to withhold seasonal deliveries", "Ten days' warning first"], "seasonal deliveries"),
        (["Renewal", "Renews for 12 months unless we give 30 days' notice", "60 days' notice"], "12 months"),
        (["Law and venue", "Oregon", "Nevada law"], "courts of Oregon or Nevada"),
    ],
)
def test_a_concession_never_stands_for_more_of_the_standard_than_it_is_about(cells, kept):
    assert kept in lines(rule_for(*cells), "We can accept")[0]


def test_a_concession_on_another_subject_does_not_excuse_the_wrong_law():
    assert not rule_for("Governing law", "Oregon", "A mutual jury waiver").fallbacks


def test_anything_lower_does_not_bar_a_concession_that_is_left_to_a_person():
    rule = rule_for("Payment", "Net 60", "Net 30 with CFO approval", "Anything lower")
    assert not rule.unacceptable and "Not checked: the walk-away “Anything lower”" in as_text(rule)


def test_refusing_uncapped_liability_does_not_refuse_every_exception_to_the_cap():
    assert rule_for("Our liability", "Capped at 12 months' fees", "", "Uncapped liability").unacceptable[0].says


def test_a_concession_typed_on_the_page_is_left_to_the_reviewer_in_place_of_the_old_one():
    before = rule_for("Payment", "Net 60", "Net 45 with CFO approval")
    form = fields_of(before) | {"fallback": "Net 30 with CFO approval", "guidance": f"Ask twice.\n{before.guidance}"}
    rule = rule_from(form, before, Playbook(name="Buying", side="customer", rules=(before,)), ())
    assert rule.guidance == "Ask twice.\nA reviewer may accept: Net 30 with CFO approval."


def test_a_rule_that_is_waived_for_some_deals_is_not_optional_for_all():
    rule = rule_for("Escrow", "Deposits each quarter", "Waive if the supplier is publicly listed")
    assert not (rule.optional or rule.fallbacks) and "publicly listed" in as_text(rule)


def test_a_checklist_s_sentences_are_its_standards_whatever_their_column_is_called():
    rows = [["Payment", "Invoices are payable within 60 days", "", "Amend"]]
    (rule,) = imported(as_csv(rows, ["Item", "Check", "Fallback", "Else"]), side="customer").playbook.rules
    assert (rule.standard.at_least, rule.guidance) == (("60 days",), "Else: Amend")


def test_do_not_sign_refuses_the_row_s_subject():
    assert rule_for("Non-compete", "Do not sign").standard.absent


def test_a_fallback_keeps_the_carve_out_that_it_asks_for():
    rule = rule_for("Non-solicit", "None", "Up to 6 months, with a carve-out for open advertisements")
    assert "open advertisements" in lines(rule, "We can accept")[0]


@pytest.mark.parametrize(
    ("whom", "side"),
    [
        ("binding us", "us"),
        ("on us", "us"),
        ("that is binding on Customer", "us"),
        ("imposed on us", "us"),
        ("applying to the vendor", "them"),
        ("that binds them", "them"),
    ],
)
def test_the_side_after_a_list_of_refused_clauses_belongs_to_them_all(whom, side):
    assert lines(rule_for("Restrictions", f"No non-compete or exclusivity {whom}"), "We want") == [
        f"We want: No non-compete binding {side}; AND No exclusivity commitment binding {side}."
    ]


def test_a_qualifier_is_not_taken_for_a_side():
    assert "on our affiliates" in lines(rule_for("Exclusivity", "No exclusivity on our affiliates"), "We want")[0]
