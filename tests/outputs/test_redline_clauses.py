"""Adding and deleting whole clauses."""

import pytest

from testbed import revisions
from testbed.revisions import W
from testbed.word import p, table
from tests.support.redlines import AUTHOR, Contract, bold

COVER = "The Vendor shall keep insurance."
CLAUSES = [
    ("Fees", "The Customer shall pay monthly."),
    ("Restraint", "The Customer shall not compete."),
    ("Notices", "Each notice must be written."),
]
SIGNED = "IN WITNESS WHEREOF the parties have signed."


def automatic(*more):
    return Contract(*(p(bold(f"{h}."), f" {body}", level=0) for h, body in CLAUSES), *more)


def typed(*more):
    return Contract(*(p(f"{n}. ", bold(f"{h}."), f" {b}") for n, (h, b) in enumerate(CLAUSES, 1)), *more)


def insurance(contract, after, heading="Insurance cover"):
    return contract.edit(after, COVER, kind="insert", heading=heading, comment="We ask this of every vendor.")


def starts(lines):
    return [" ".join(line.split()[:2]) for line in lines]


def test_a_new_clause_is_numbered_and_styled_like_its_neighbours():
    contract = automatic(SIGNED)
    edit = insurance(contract, "pay monthly")
    assert contract.accepted(edit)[1:3] == [f"2. Insurance Cover. {COVER}", f"3. Restraint. {CLAUSES[1][1]}"]
    runs = list(revisions.part(contract.redline(edit))[0][1].iter(f"{W}r"))
    assert "".join(run.findtext(f"{W}t") for run in runs if run.find(f".//{W}b") is not None) == "Insurance Cover."


def test_a_new_clause_never_shifts_a_number_that_the_text_cites():
    contract = automatic(p(bold("Survival."), " Sections 1 and 3 survive.", level=0), SIGNED)
    edit = insurance(contract, "pay monthly")
    assert starts(contract.accepted(edit))[2:] == ["3. Notices.", "4. Survival.", "5. Insurance", "IN WITNESS"]
    assert "after §4" in contract.approve(edit)["memo"].data.decode()


def test_among_typed_numbers_a_new_clause_takes_a_letter_and_at_their_end_the_next_number():
    contract = typed(SIGNED)
    edits = [insurance(contract, after, heading) for after in ("monthly", "written") for heading in ("Audit", "Cover")]
    assert starts(contract.accepted(*edits)) == [
        "1. Fees.",
        "1A. Audit.",
        "1B. Cover.",
        "2. Restraint.",
        "3. Notices.",
        "4. Audit.",
        "5. Cover.",
        "IN WITNESS",
    ]


@pytest.mark.parametrize("after", ["monthly", "audit"])
def test_a_second_round_takes_the_next_letter(after):
    clauses = [("1", *CLAUSES[0]), ("1A", "Audit", "The Customer may audit."), ("2", *CLAUSES[1])]
    contract = Contract(*(p(f"{n}. ", bold(f"{h}."), f" {b}") for n, h, b in clauses))
    assert starts(contract.accepted(insurance(contract, after)))[1:] == ["1A. Audit.", "1B. Insurance", "2. Restraint."]


def test_a_new_article_has_its_heading_in_capitals_on_a_line_of_its_own():
    contract = Contract("ARTICLE III", "FEES", CLAUSES[0][1], "ARTICLE IV", "NOTICES", CLAUSES[2][1], SIGNED)
    assert contract.accepted(insurance(contract, "written"))[-4:] == ["ARTICLE V", "INSURANCE COVER", COVER, SIGNED]


@pytest.mark.parametrize(
    ("article", "expected"),
    [("General", [f"2.2 Insurance Cover. {COVER}"]), ("Publicity", ["3. Insurance Cover", f"3.1 {COVER}"])],
)
def test_a_new_clause_joins_a_general_article_but_not_one_on_another_subject(article, expected):
    lines = ["1. Fees", f"1.1 Amount. {CLAUSES[0][1]}", f"2. {article}", "2.1 Names. No party shall use:", "(a) logos."]
    contract = Contract(*lines, SIGNED)
    assert contract.accepted(insurance(contract, "logos")) == [*lines, *expected, SIGNED]


def test_a_new_clause_keeps_the_blank_lines_of_its_neighbours():
    contract = Contract(f"1. Fees. {CLAUSES[0][1]}", "<w:p/>", f"2. Notices. {CLAUSES[2][1]}", "<w:p/>", SIGNED)
    lines = revisions.accepted(contract.redline(insurance(contract, "written")))
    assert lines[3:] == ["", f"3. Insurance Cover. {COVER}", "", SIGNED]


@pytest.mark.parametrize("ending", ["", "<w:sectPr/>"], ids=["of the file", "of a section"])
def test_a_new_clause_at_the_very_end_leaves_the_closing_mark_untracked(ending):
    contract = Contract(p(f"1. Fees. {CLAUSES[0][1]}").replace("</w:pPr>", f"{ending}</w:pPr>"))
    data = contract.redline(insurance(contract, "monthly"))
    last = list(revisions.part(data).iter(f"{W}p"))[-1]
    assert revisions.accepted(data)[-1] == f"2. Insurance Cover. {COVER}"
    assert last.find(f"{W}pPr/{W}rPr/{W}ins") is None
    assert (last.find(f"{W}pPr/{W}sectPr") is not None) == bool(ending)


def test_where_each_clause_is_a_row_a_new_clause_is_a_row():
    contract = Contract(table(*([f"{n}.", f"{h}. {body}"] for n, (h, body) in enumerate(CLAUSES, 1))), SIGNED)
    data = contract.redline(insurance(contract, "written"))
    assert revisions.accepted(data)[-3:] == ["4.", f"Insurance Cover. {COVER}", SIGNED]
    assert revisions.part(data).find(f".//{W}trPr/{W}ins").get(f"{W}author") == AUTHOR


def test_where_clauses_are_parted_by_line_breaks_so_is_a_new_one():
    contract = Contract(p(f"1. Fees. {CLAUSES[0][1]}", "<w:r><w:br/></w:r>", f"2. Notices. {CLAUSES[2][1]}"))
    edits = [insurance(contract, "monthly", heading) for heading in ("Audit", "Cover")]
    assert starts(contract.accepted(*edits)) == ["1. Fees.", "1A. Audit.", "1B. Cover.", "2. Notices."]


def test_a_letter_with_no_clauses_gets_a_plain_paragraph():
    contract = Contract("We will supply the goods each month.", "You will pay for them on delivery.")
    assert contract.accepted(insurance(contract, "supply"))[1] == f"Insurance cover. {COVER}"


def test_deleting_a_clauses_only_sentence_takes_its_number_and_heading():
    contract = automatic()
    assert starts(contract.accepted(contract.edit(CLAUSES[1][1]))) == ["1. Fees.", "2. Notices."]


@pytest.mark.parametrize("contract", [typed(), automatic("Section 3 survives.")], ids=["typed", "cited"])
def test_a_deleted_clause_keeps_its_number_where_the_later_ones_must_not_move(contract):
    assert starts(contract.accepted(contract.edit(CLAUSES[1][1])))[1:3] == ["2. [Intentionally", "3. Notices."]


def test_deleting_the_last_typed_clause_takes_its_number():
    contract = typed(SIGNED)
    assert starts(contract.accepted(contract.edit(CLAUSES[2][1]))) == ["1. Fees.", "2. Restraint.", "IN WITNESS"]


def test_deleting_every_sub_clause_takes_the_heading_over_them():
    contract = Contract(
        p("Restraints", level=0),
        p("The Customer shall not compete.", level=1),
        p("The Customer shall not solicit.", level=1),
        p("Notices", level=0),
        p("Each notice must be written.", level=1),
    )
    edits = [contract.edit(f"The Customer shall not {verb}.") for verb in ("compete", "solicit")]
    assert contract.accepted(*edits) == ["1. Notices", "1.1 Each notice must be written."]


@pytest.mark.parametrize(
    ("gone", "left"),
    [
        ("1. Fees. They are fixed.", "1. Fees. They may rise. They are due."),
        ("They may rise.", "1. Fees. They are fixed. They are due."),
        ("They are due.", "1. Fees. They are fixed. They may rise."),
    ],
)
def test_deleting_one_sentence_of_several_keeps_the_number_and_leaves_no_stray_space(gone, left):
    contract = Contract("1. Fees. They are fixed. They may rise. They are due.", f"2. Notices. {CLAUSES[2][1]}")
    assert revisions.accepted(contract.redline(contract.edit(gone)))[0] == left


def test_a_new_clause_keeps_a_typists_tabs_and_spaces():
    tab = "<w:r><w:tab/></w:r>"
    contract = Contract(*(p(tab, f"{n}.", tab, f"{h}.  {body}") for n, (h, body) in enumerate(CLAUSES, 1)), SIGNED)
    assert revisions.accepted(contract.redline(insurance(contract, "written")))[3] == f"\t4.\tInsurance Cover.  {COVER}"


def test_a_comment_on_a_deleted_clause_leaves_nothing_in_its_paragraph():
    contract = automatic()
    data = contract.redline(contract.edit(CLAUSES[1][1], comment="We do not accept restraints."))
    _, deleted, following = revisions.part(data).iter(f"{W}p")
    assert deleted.find(f"{W}r") is None
    assert following.find(f"{W}r/{W}commentReference") is not None


def test_short_items_that_read_like_headings_are_not_deleted_with_the_sentence_above_them():
    items = ["(a) Trade Secrets.", "(b) Customer Lists."]
    contract = Contract("1. Secrets. Each party shall protect these things:", *items, f"2. Notices. {CLAUSES[2][1]}")
    assert contract.accepted(contract.edit("Each party shall protect these things:"))[1:3] == items
    assert contract.accepted(contract.edit("Trade "))[1] == "(a) Secrets."


def test_a_new_clause_after_one_that_lacks_its_spacing_is_spaced_like_those_around_it():
    blocks = [p(f"{n}. ", bold(f"{h}."), f" {b}") for n, (h, b) in enumerate(CLAUSES, 1)]
    blocks[::2] = [block.replace("<w:pPr>", '<w:pPr><w:spacing w:before="240"/>') for block in blocks[::2]]
    contract = Contract(*blocks)
    added = revisions.part(contract.redline(insurance(contract, "not compete")))[0][2]
    assert [setting.tag for setting in added.find(f"{W}pPr")] == [f"{W}spacing", f"{W}rPr"]
