import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from firstread.domain.errors import NotFound, Refused
from firstread.playbook.formats.sheet import write_sheet
from firstread.playbook.formats.source import BrokenPlaybook
from firstread.playbook.library import Library
from tests.support.verdicts import library_of

CLEAN = """\
name: Vendor contracts
version: 3.10
applies_to: [msa, saas]
side: customer
rules:
  - id: renewal-notice
    clause: renewal_notice
    risk: medium
    optional: true
    standard: {at_most: 30 days}
    fallbacks: [{at_most: 60 days}]
    comment: Thirty days fits our café’s budget.
  - id: governing-law
    clause: governing_law
    risk: low
    standard: {one_of: [New York, Delaware]}
  - id: cap
    clause: liability_cap
    risk: high
    favours: them
    standard: {at_least: "$1,000,000"}
  - id: no-non-compete
    clause: non_compete
    risk: high
    standard: {absent: true}
    binds: us
  - id: breach-notice
    clause: data_protection
    risk: high
    standard: {says: "If there is an incident, they tell us."}
"""


def loaded(data, name="team.yaml"):
    return Library.starters().including(name, data).playbook("team")


def mistakes(text):
    with pytest.raises(BrokenPlaybook) as caught:
        library_of(text)
    return [str(mistake) for mistake in caught.value.mistakes]


def test_a_version_keeps_its_digits():
    assert loaded(CLEAN.encode()).stamp.version == "3.10"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_playbook_saved_on_windows_is_the_same_playbook(encoding):
    assert loaded(CLEAN.replace("\n", "\r\n").encode(encoding)) == loaded(CLEAN.encode())


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("risk: medium", "Risk: Medium"),
        ("clause: renewal_notice", "clause: Renewal Notice"),
        ("optional: true", "optional: Yes"),
        ("optional: true", "required: no"),
        ("{at_most: 30 days}", "at most 30 days"),
        ("{at_most: 30 days}", "{At-Most: “30 days”}"),
        ("[{at_most: 60 days}]", "{at_most: 60 days}"),
        ("[New York, Delaware]", "'New York, Delaware'"),
        ("[msa, saas]", "MSA, SaaS"),
        ('"$1,000,000"', "$1,000,000"),
        ('"$1,000,000"', "[$1,000,000]"),
        ('"If there is an incident, they tell us."', "If there is an incident, they tell us."),
        ("{absent: true}", "absent"),
        ("favours", "favors"),
        ("side: customer", "side: The Customer."),
        ("name: Vendor", "```yaml\nname: Vendor"),
        ("    risk: low", "\xa0\xa0\xa0\xa0risk: low"),
        ("name: Vendor", "---\nname: Vendor"),
    ],
)
def test_other_ways_of_typing_give_the_same_playbook(clean, typed):
    assert clean in CLEAN
    assert loaded(CLEAN.replace(clean, typed).encode()) == loaded(CLEAN.encode())


@pytest.mark.parametrize(
    ("clean", "wrong", "line", "advice"),
    [
        ("clause: renewal_notice", "clause: renewal_notise", 7, 'Did you mean "renewal_notice"?'),
        ("risk: medium", "risk: meduim", 8, 'Did you mean "medium"?'),
        ("standard: {at_most: 30 days}", "standrd: {at_most: 30 days}", 10, 'Did you mean "standard"?'),
        ("{at_most: 30 days}", "{at_mots: 30 days}", 10, 'Did you mean "at_most"?'),
        ("{at_most: 30 days}", "{at_most: 30}", 10, "Write it like 30 days"),
        ("{at_most: 30 days}", "{at_most: $30}", 10, "can't be compared"),
        ("{at_most: 30 days}", "{at_least: 90 days, at_most: 30 days}", 10, "Swap them"),
        ("{at_most: 30 days}", "{absent: true, at_most: 30 days}", 10, "make that a fallback"),
        ("{at_most: 30 days}", "{}", 10, "needs a condition"),
        ("standard: {at_most: 30 days}", "standard: {at_most: 30 days", 10, "is not closed"),
        ("    optional: true", "\toptional: true", 9, "tab"),
        ("    optional: true", "    risk: low", 9, "given twice"),
        ("    optional: true", "    at_most: 9 days", 9, "Put it inside standard"),
        ("    risk: medium\n", "", 6, "risk is missing"),
        ("Delaware", "Deleware", 16, "spelling"),
        ("id: cap", "id: governing-law", 17, "Two rules"),
        ("comment: Thirty", "wording: Ask {ourselves} for thirty", 12, "would reach the other side"),
        ("comment: Thirty", "comment: Note: thirty", 12, "in quotes"),
        ("side: customer", "extends: saas-custmer", 4, 'Did you mean "saas-customer"?'),
        ("side: customer", "side: custmer", 4, 'Did you mean "customer"?'),
        ("side: customer", "remove: [nothing]", 4, "No inherited rule"),
        ("side: customer", "spot_check: 10", 4, "0.1 or 10%"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_a_suggestion(clean, wrong, line, advice):
    (message,) = mistakes(CLEAN.replace(clean, wrong))
    assert message.startswith(f"team.yaml, line {line}: ")
    assert advice in message


def test_every_mistake_is_listed_at_once():
    text = CLEAN.replace("risk: low", "risk: lwo").replace("non_compete\n", "non_compeet\n")
    assert [message.split(":")[0] for message in mistakes(text)] == ["team.yaml, line 15", "team.yaml, line 23"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Dear all, here is the policy.",
        "rules: " + "[" * 100_000,
        "rules: &a [*a]",
        "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}x]\n" for n in range(9)),
        "x" * 2_000_001,
    ],
    ids=["empty", "prose", "deep", "circular", "exploding", "huge"],
)
def test_what_is_no_playbook_is_refused_by_name(text):
    with pytest.raises(Refused, match=r"team\.yaml"):
        library_of(text)


@settings(max_examples=150)
@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.text(" \n:-{}[],'\"&*!#?|>aé0", max_size=4))
def test_any_slip_of_the_hand_loads_or_is_refused_with_a_line(start, length, typed):
    try:
        assert library_of(CLEAN[:start] + typed + CLEAN[start + length :]).playbook("team").rules
    except BrokenPlaybook as error:
        assert str(error).startswith("team.yaml, line ")


def test_a_rule_with_an_inherited_id_changes_only_what_it_gives():
    text = "extends: nda\nremove: [advisors]\nrules:\n  - {id: return, risk: high, comment: }"
    parent, child = Library.starters().playbook("nda"), library_of(text, "nda.yaml").playbook("nda")
    assert child.rule("return") == parent.rule("return").but(risk="high", comment=None)
    assert {rule.id for rule in parent.rules} - {rule.id for rule in child.rules} == {"advisors"}
    assert child.applies_to == ("nda",)


def test_clearing_is_not_inherited():
    library = library_of(CLEAN + "may_clear: true").including("child.yaml", b"extends: team")
    assert library.playbook("team").may_clear
    assert not library.playbook("child").may_clear


def test_a_change_that_breaks_a_playbook_extending_it_is_refused():
    library = library_of(CLEAN).including("child.yaml", b"extends: team\nremove: [cap]")
    with pytest.raises(BrokenPlaybook, match=r"child\.yaml, line 2"):
        library.including("team.yaml", CLEAN.replace("id: cap", "id: limit").encode())
    with pytest.raises(BrokenPlaybook, match="circle"):
        library.including("team.yaml", b"extends: child")
    with pytest.raises(BrokenPlaybook, match="to extend"):
        library.without("team")


@pytest.mark.parametrize("saved_as", ["base.yaml", "base.YAML"])
def test_a_file_brings_the_playbooks_beside_it_that_it_extends(tmp_path, saved_as):
    (tmp_path / saved_as).write_text(CLEAN, encoding="utf-8")
    (tmp_path / "child.yaml").write_text("extends: base.yaml")
    assert len(Library.starters().including_file(tmp_path / "child.yaml").playbook("child").rules) == 5


@pytest.mark.parametrize(
    ("contract_type", "side", "name"),
    [
        ("saas", "client", "SaaS, as the customer"),
        ("saas", "supplier", "SaaS, as the vendor"),
        ("saas", None, "General commercial"),
        ("nda", None, "Non-disclosure agreement"),
        ("lease", None, "Office lease, as the tenant"),
        ("lease", "landlord", "General commercial"),
        ("unknown", None, "General commercial"),
    ],
)
def test_the_starter_is_chosen_by_type_and_side(contract_type, side, name):
    assert Library.starters().choose(contract_type, side, None).name == name


def test_a_teams_own_playbook_beats_the_starters_but_not_for_the_other_side():
    library = library_of(CLEAN)
    assert library.choose("saas", None, None).name == "Vendor contracts"
    assert library.choose("saas", "vendor", None).name == "SaaS, as the vendor"
    assert library.choose("nda", None, None).name == "Non-disclosure agreement"
    assert library.choose("nda", None, "team").name == "Vendor contracts"
    with pytest.raises(NotFound, match='Did you mean "team"'):
        library.choose("nda", None, "teem")


def test_a_stored_library_is_the_same_library():
    library = library_of(CLEAN)
    restored = Library.model_validate_json(library.model_dump_json())
    assert (restored.hash, restored.playbook("team")) == (library.hash, library.playbook("team"))
    assert library.hash != Library.starters().hash


@pytest.mark.parametrize("name", Library.starters().names)
def test_a_starter_survives_a_spreadsheet(name):
    playbook = Library.starters().playbook(name)
    assert loaded(write_sheet(playbook), "team.xlsx") == playbook.but(extends=(), remove=())


def edited_sheet(change):
    book, saved = load_workbook(io.BytesIO(write_sheet(loaded(CLEAN.encode())))), io.BytesIO()
    change(book["Rules"])
    book.save(saved)
    return saved.getvalue()


def cell_holding(sheet, text):
    return next(cell for row in sheet.iter_rows() for cell in row if cell.value == text)


def test_a_cell_edited_in_the_spreadsheet_changes_the_rule():
    def change(sheet):
        cell_holding(sheet, "at most: 60 days").value = "At most 45 days; mutual\nat most: 2 months"
        sheet.insert_rows(1, 2)
        sheet["A1"] = "Our playbook, spring review"

    first, second = loaded(edited_sheet(change), "team.xlsx").rule("renewal-notice").fallbacks
    assert (first.at_most, first.mutual, second.at_most) == (("45 days",), True, ("2 months",))


def test_a_mistake_in_the_spreadsheet_names_its_row():
    def change(sheet):
        cell_holding(sheet, "at most: 30 days").value = "under 30 days"

    with pytest.raises(BrokenPlaybook, match=r'team\.xlsx, row 10: "under 30 days" does not start with a condition'):
        loaded(edited_sheet(change), "team.xlsx")


@pytest.mark.parametrize(("delimiter", "encoding"), [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16")])
def test_the_sheet_saved_as_csv_is_the_same_playbook(delimiter, encoding):
    playbook, text = loaded(CLEAN.encode()), io.StringIO()
    rows = load_workbook(io.BytesIO(write_sheet(playbook)))["Rules"].iter_rows(values_only=True)
    csv.writer(text, delimiter=delimiter).writerows(rows)
    assert loaded(text.getvalue().encode(encoding), "team.csv") == playbook


def test_text_in_the_spreadsheet_is_never_a_formula():
    playbook = loaded(CLEAN.replace("comment: Thirty", "comment: =1+1 Thirty").encode())
    sheet = load_workbook(io.BytesIO(write_sheet(playbook)))["Rules"]
    assert cell_holding(sheet, playbook.rules[0].comment).data_type == "s"


def test_a_file_that_is_no_spreadsheet_is_refused():
    with pytest.raises(BrokenPlaybook, match="can't be opened as a spreadsheet"):
        loaded(b"not a workbook", "team.xlsx")
