import pytest
from hypothesis import given
from hypothesis import strategies as st

from firstread.contract.compare.changes import compare, likeness
from firstread.documents.read import read
from firstread.domain.document import File
from firstread.domain.reviews.edit import Edit
from testbed import word
from tests.support.meaning import contract
from tests.support.outputs import edit

CLAUSES = [
    "Fees. Customer shall pay each invoice within thirty (30) days.",
    "Audit. Vendor may not audit Customer more than once a year.",
    "Notices. Each notice must be in writing and sent by courier.",
    "Survival. Section {fees} survives the end of this Agreement.",
    "Law. This Agreement is governed by the laws of Delaware.",
]


def draft(clauses=CLAUSES, first=1, refers_to=None):
    fees = refers_to or first + next((n for n, each in enumerate(clauses) if each.startswith("Fees")), 0)
    lines = (f"{n}. {each.format(fees=fees)}" for n, each in enumerate(clauses, first))
    return read(File(name="a.txt", data="\n\n".join(["SUPPLY AGREEMENT", *lines]).encode()))


def swapped(old, new):
    return [each.replace(old, new) for each in CLAUSES]


@pytest.mark.parametrize(("days", "is_changed"), [(10, False), (20, True)])
def test_a_clause_that_ran_on_in_one_draft_and_stands_alone_in_the_next_is_no_change(days, is_changed):
    before = contract("1.1 Goods. We sell them.\n\n1.2 Fees [*] 4.1 Tax. It is due in 10 days.")
    after = contract(f"3.1 Goods. We sell them.\n\n3.2 Fees [*]\n\n4.1 Tax. It is due in {days} days.")
    assert bool(compare(before, after).changes) == is_changed


def kinds(after):
    return [(each.kind, (each.after or each.before).text.split(".")[0]) for each in compare(draft(), after).changes]


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        (swapped("thirty (30)", "thirty (60)"), ("changed", "Fees")),
        (swapped("may not", "may"), ("changed", "Audit")),
        ([CLAUSES[4], *CLAUSES[:4]], ("moved", "Law")),
        (["Parking. Vendor gets six spaces.", *CLAUSES], ("added", "Parking")),
        ([CLAUSES[0], *CLAUSES[2:]], ("removed", "Audit")),
    ],
)
def test_a_change_of_substance_is_reported_and_the_renumbering_it_causes_is_not(after, expected):
    assert kinds(draft(after)) == [expected]


def test_a_figure_that_begins_a_line_is_not_taken_for_its_number():
    before, after = (
        read(File(name="a.txt", data=f"Notice period:\n\n{n} days in writing.".encode())) for n in (30, 90)
    )
    assert [each.after.text for each in compare(before, after).changes] == ["90 days in writing."]


def test_renumbering_a_clause_that_was_put_in_between_two_others_is_no_change():
    before, after = (
        read(File(name="a.txt", data=f"{n}. {CLAUSES[0]}\n\n{n}A. {CLAUSES[1]}\n\n{n + 1}. {CLAUSES[2]}".encode()))
        for n in (1, 2)
    )
    assert compare(before, after).changes == ()


def test_a_cross_reference_that_now_points_elsewhere_is_a_change():
    assert kinds(draft(first=2)) == []
    assert kinds(draft(refers_to=3)) == [("changed", "Survival")]


@given(st.data())
def test_any_word_dropped_from_any_clause_is_reported_once(data):
    at = data.draw(st.integers(0, len(CLAUSES) - 1))
    words = CLAUSES[at].split()
    del words[data.draw(st.integers(1, len(words) - 1))]
    (change,) = compare(draft(), draft([*CLAUSES[:at], " ".join(words), *CLAUSES[at + 1 :]])).changes
    assert change.before.section == str(at + 1)


def test_a_change_that_was_not_tracked_is_told_from_one_that_was_even_in_one_paragraph():
    def file(*paragraphs):
        return read(File(name="a.docx", data=word.docx(*(word.p(*runs) for runs in paragraphs))))

    before = file(
        ["Customer pays within 30 days."], ["Vendor may not audit."], ["Notices go by courier within 5 days."]
    )
    after = file(
        ["Customer pays within ", word.deleted("30"), word.inserted("10"), " days."],
        ["Vendor may audit."],
        ["Notices go by ", word.deleted("courier"), word.inserted("post"), " within 50 days."],
    )
    assert [each.tracked for each in compare(before, after, (), after.tracked).changes] == [True, False, False]


@pytest.mark.parametrize(
    ("theirs", "outcome"), [("sixty (60)", "taken"), ("thirty (30)", "refused"), ("forty-five (45)", "altered")]
)
def test_what_became_of_our_edit(theirs, outcome):
    before = draft()
    start = before.text.index("Customer shall pay")
    old = before.text[start : before.text.index("\n", start)]
    ours = Edit(
        rule="pay",
        kind="replace",
        start=start,
        end=start + len(old),
        old=old,
        new=old.replace("thirty (30)", "sixty (60)"),
    )
    assert [each.outcome for each in compare(before, draft(swapped("thirty (30)", theirs)), [ours]).edits] == [outcome]


def test_what_became_of_a_clause_that_we_asked_to_add_or_delete():
    before = draft()
    start = before.text.index("Vendor may not")
    old = before.text[start : before.text.index("\n", start)]
    asked = [
        Edit(rule="audit", kind="delete", start=start, end=start + len(old), old=old),
        Edit(rule="cover", kind="insert", start=start, end=start, new="Vendor shall carry insurance."),
    ]
    agreed = draft([CLAUSES[0], "Insurance. Vendor shall carry insurance.", *CLAUSES[2:]])
    assert [each.outcome for each in compare(before, agreed, asked).edits] == ["taken", "taken"]
    assert [each.outcome for each in compare(before, before, asked).edits] == ["refused", "refused"]


AUDIT, OURS = "Vendor may not audit Customer more than once a year.", "Inspections need a court's order."
ADDED = ["Vendor bears the cost of each audit.", "Customer gets a copy of every report."]


@pytest.mark.parametrize(
    ("theirs", "outcomes"),
    [
        (f"{AUDIT} {ADDED[1]} {ADDED[0]}", ["taken", "taken"]),
        (f"{AUDIT} {ADDED[1]}", ["refused", "taken"]),
        (f"{AUDIT} Vendor bears half the cost of each audit.", ["altered", "refused"]),
        (AUDIT, ["refused", "refused"]),
    ],
)
def test_what_became_of_two_sentences_that_we_added_at_one_place(theirs, outcomes):
    asked = [edit(draft(), AUDIT, f"{AUDIT} {each}", rule=each) for each in ADDED]
    assert [each.outcome for each in compare(draft(), draft(swapped(AUDIT, theirs)), asked).edits] == outcomes


@pytest.mark.parametrize(
    ("theirs", "outcome"), [(OURS, "taken"), (AUDIT, "refused"), (f"{AUDIT} {OURS}", "altered"), ("None.", "altered")]
)
def test_what_became_of_a_sentence_that_we_replaced_whole(theirs, outcome):
    [found] = compare(draft(), draft(swapped(AUDIT, theirs)), [edit(draft(), AUDIT, OURS, whole=True)]).edits
    assert found.outcome == outcome


@pytest.mark.parametrize(
    ("lead", "is_ours"), [("2A. ", True), ("§ 2A ", True), ("2.1B ", True), ("(b-A) ", True), ("Void. ", False)]
)
def test_our_new_clause_is_ours_under_whatever_number_it_was_given(lead, is_ours):
    before = draft()
    text = before.text.replace(AUDIT, f"{AUDIT}\n\n{lead}Inspections. {OURS}")
    asked = [edit(before, AUDIT, OURS, "insert", heading="Inspections")]
    changes = compare(before, read(File(name="b.txt", data=text.encode())), asked).changes
    assert [each.ours for each in changes] == [is_ours]


@pytest.mark.parametrize(("struck", "is_ours"), [(f"{AUDIT}\n{OURS}", True), (AUDIT, False)])
def test_a_heading_goes_with_its_clause_only_if_we_struck_all_of_that(struck, is_ours):
    lines = ["1. Fees", "They are fixed.", "2. Audit", AUDIT, OURS, "3. Law", "That of Ohio."]
    before, after = (read(File(name="a.docx", data=word.docx(*each))) for each in (lines, lines[:2] + lines[5:]))
    changes = compare(before, after, [edit(before, struck)]).changes
    assert next(each.ours for each in changes if "Audit" in each.before.text) == is_ours


def test_likeness_tells_a_new_draft_from_another_contract():
    assert likeness(draft(), draft(swapped("thirty (30)", "ten (10)"), first=2)) > 0.8
    assert likeness(draft(), draft(["Rent. Tenant shall pay the rent on the first day of each month."])) < 0.1
