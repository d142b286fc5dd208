"""A team's own table or prose becomes rules, row for row."""

import json
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstread.authoring.importing import MAX_ROWS, imported
from firstread.domain.document import File
from firstread.domain.errors import Refused
from firstread.playbook.library import Library
from firstread.playbook.plain import as_text
from tests.support.cli import Cli
from tests.support.homes import example
from tests.support.team_playbooks import HEADERS, LAYOUTS, ROWS, as_csv, as_excel, as_word, word_table


def rules_of(file, **options):
    """Through YAML and its checks, as they would be used."""
    return Library.starters().including("team.yaml", imported(file, **options).text.encode()).playbook("team").rules


def words_for(*cells, side="customer"):
    (rule,) = rules_of(as_csv([cells], HEADERS[: len(cells)]), side=side, names=["Larkspur Mills Ltd"])
    return as_text(rule)


def check_the_small_playbook(rules):
    payment, renewal, law, backups = rules
    assert (payment.clause, payment.standard.at_least, payment.fallbacks[0].at_least) == (
        "payment_terms",
        ("45 days",),
        ("30 days",),
    )
    assert payment.unacceptable[0].beyond.at_least == ("30 days",)
    assert (payment.approver, payment.guidance) == ("Finance Director", "Why we care: We pay twice a month.")
    assert (renewal.standard.at_most, renewal.fallbacks[0].at_most, renewal.optional) == (
        ("30 days",),
        ("60 days",),
        True,
    )
    assert (law.standard.one_of, law.fallbacks) == (("Delaware", "New York"), ())
    assert [each.says for each in backups.standard.all] == [
        "Vendor keeps daily backups",
        "Backups: Vendor tests its recovery plan",
    ]
    assert [rule.title for rule in rules] == [row[0] for row in ROWS]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_rules(layout):
    check_the_small_playbook(rules_of(LAYOUTS[layout]()))


@pytest.mark.heavy
def test_a_table_in_a_pdf_keeps_its_empty_cells_and_its_rows_across_pages(tmp_path):
    filler = [[f"Site rule {n}", "Visitors sign in at the gate. " * 9, "", "", "", ""] for n in range(6)]
    (tmp_path / "Buying.docx").write_bytes(word_table([*filler, *ROWS]).data)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(["soffice", profile, "--headless", "--convert-to", "pdf", "Buying.docx"], cwd=tmp_path, check=True)
    rules = rules_of(File(name="Buying.pdf", data=(tmp_path / "Buying.pdf").read_bytes()))
    check_the_small_playbook(rules[6:])
    assert [rule.source.count("Visitors") for rule in rules[:6]] == [9] * 6


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (
            ["Liability cap", "The greater of 12 months' fees and $500,000"],
            "the greater of 12 months of fees and $500,000 or more",
        ),
        (["Uplift", "3% or CPI, whichever is lower"], "the lesser of 3% and CPI or less"),
        (["Super-cap", "Data breach claims are capped at 3x ACV"], "3x annual fees or more for a data breach"),
        (["AI", "Vendor must not use Larkspur data to train AI models"], "We want: No right to train AI"),
        (["Exclusivity", "Not accepted"], "We want: No exclusivity commitment binding us."),
        (
            ["Restrictions", "We don't sign non-competes or exclusivity"],
            "No non-compete binding us; AND No exclusivity",
        ),
        (["Audits", "No on-site audits"], "Nothing in the contract provides for “On-site audits”"),
        (
            ["Indemnity", "Vendor indemnifies us against third-party IP claims"],
            "An indemnity for infringement binding them",
        ),
        (
            ["Uptime", "99.9%, with service credits", "99.5%"],
            "99.5% or more (binding them); AND The contract provides “Uptime: service",
        ),
        (
            ["Payment", "Net 60", "1) Net 45 2) Net 30"],
            "45 days or more (binding us).\nWe can accept: Payment is due within 30",
        ),
        (["Governing law", "New York", "Any US state except Louisiana"], "United States other than Louisiana"),
        (
            ["Incidents", "If they process personal data, they report a breach within 48 hours"],
            "Applies only: if the contract",
        ),
        (
            ["Set-off", "We may withhold disputed sums in good faith", "Silence is acceptable"],
            "Also fine: The contract has no",
        ),
    ],
)
def test_a_row_is_understood(cells, expected):
    assert expected in words_for(*cells)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["Breach notif.", "48h", "5 business days"], "within 5 business days or less"),
        (
            ["Incidents", "Notice of a data breach within 48 hours", "Costs are shared"],
            "A reviewer may accept: Costs are shared",
        ),
        (
            ["Exclusivity", "Delete it. As a public body we cannot give one."],
            "We want: No exclusivity commitment binding us.",
        ),
        (["Gov law", "DE", "CA, NY"], "California or New York"),
        (
            ["LoL", "2x ACV; no cap on indemnities, breach of confidence or wilful misconduct"],
            "for indemnities binding them",
        ),
        (["Insurance", "Cyber $5M; general liability $2M"], "“Insurance: Cyber $5M”"),
        (
            ["Exit", "We may terminate on 30 days' notice", "", "Vendor may terminate on less than 90 days' notice"],
            "less than 90 days (in their favour)",
        ),
    ],
)
def test_shorthand_and_several_figures_in_a_row_are_understood(cells, expected):
    assert expected in words_for(*cells)


@pytest.mark.parametrize("fallback", ["Net 30 with CFO approval", "Net 30 if the annual spend is under $50,000"])
def test_a_concession_on_a_condition_that_no_contract_shows_is_left_to_the_reviewer(fallback):
    (rule,) = rules_of(as_csv([["Payment", "Net 45", fallback]], HEADERS[:3]), side="customer")
    assert (rule.fallbacks, rule.guidance) == ((), f"A reviewer may accept: {fallback}.")


def test_a_figure_is_a_floor_for_one_side_and_a_ceiling_for_the_other():
    assert "45 days or more" in words_for("Payment", "Net 45")
    assert "45 days or less" in words_for("Payment", "Net 45", side="vendor")


def test_our_side_shows_in_which_way_the_fallback_gives():
    assert imported(as_csv([["Payment", "Net 30", "Net 45", "", "", ""]])).playbook.side == "vendor"
    assert imported(as_csv([["Payment", "Net 45", "Net 30", "", "", ""]])).playbook.side == "customer"


def test_a_concession_is_never_widened_to_every_clause_of_its_type():
    words = words_for("Publicity", "No use of our name without consent", "Vendor may list our name as a customer")
    assert "We can accept: The contract provides “Publicity: Vendor may list our name as a customer”." in words


def test_a_percentage_that_excel_keeps_as_a_fraction_is_read_as_it_is_shown():
    from io import BytesIO

    from openpyxl import load_workbook

    book, saved = load_workbook(BytesIO(as_excel([HEADERS[:2], ["Uptime", 0.999]]).data)), BytesIO()
    book.active["B2"].number_format = "0.0%"
    book.save(saved)
    assert rules_of(File(name="a.xlsx", data=saved.getvalue()))[0].standard.at_least == ("99.9%",)


def test_prose_is_sorted_into_standard_fallback_walk_away_and_advice():
    proposal = imported(
        as_word(
            "# Our positions when we sell",
            "This guide is for account executives.",
            "# Getting paid",
            "We want Net 30. We can live with Net 45, but never go beyond 60 days. Customers love to ask for more. "
            "Anything else goes to the CFO.",
        )
    )
    (rule,) = proposal.playbook.rules
    assert (rule.standard.at_most, rule.fallbacks[0].at_most) == (("30 days",), ("45 days",))
    assert (rule.unacceptable[0].beyond.at_most, rule.approver) == (("60 days",), "CFO")
    assert "Customers love to ask for more." in rule.guidance
    assert "no rule made from: Paragraph 1" in proposal.notes[-1]


@pytest.mark.parametrize(
    "row",
    [
        ["Payment terms", "Net 45", "Net 30", "More than 40 days"],
        ["Payment terms", "Net 45", "Net 30", "30 days or less"],
        ["Governing law", "New York or Texas", "", "Texas"],
        ["Backups", "Vendor keeps daily backups", "", "Vendor keeps daily backups"],
    ],
)
def test_a_contradictory_row_is_named(row):
    with pytest.raises(Refused, match=rf"Buying.csv, row 3 \(“{row[0]}”\): .* is never accepted"):
        imported(as_csv([ROWS[1][:4], row], HEADERS[:4]))


@pytest.mark.parametrize(
    "file",
    [
        example(),
        example("mutual-nda.md"),
        as_csv([["Ada", "Leeds", "4"]], ["Name", "Office", "Floor"]),
        as_excel([["Invoice", "Amount"], ["A-1", 40]]),
        as_word("# Minutes", "We met on Tuesday. Lunch was late.", "# Actions", "Sam will book a room."),
        File(name="empty.csv", data=b""),
    ],
    ids=lambda file: file.name,
)
def test_a_file_that_is_no_playbook_is_named(file):
    with pytest.raises(Refused, match=f"{file.name} is not a playbook"):
        imported(file)


def test_too_many_rows_are_refused_before_any_is_read():
    with pytest.raises(Refused, match=f"more than {MAX_ROWS} rows"):
        imported(as_csv(ROWS * MAX_ROWS))


WORDS = ["no", "never", "Net 30", "5%", "$1m", "cap", "or", "and", "if", "with", "mutual", "CPI", "greater of"]
WORDS += [*",;.():-\n", "Texas", "under", "{x}", "1)", "None", "2x", "45"]
CELLS = st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.sampled_from(["Payment", "Liability", "Governing law", "Price rises", "Other", ""]), CELLS, CELLS, CELLS)
def test_any_row_becomes_a_valid_rule_or_is_named_as_contradictory(issue, standard, fallback, walk_away):
    rows = [ROWS[2][:4], [issue, standard, fallback, f"{walk_away} at all"]]
    try:
        assert len(rules_of(as_csv(rows, HEADERS[:4]))) == 2
    except Refused as refusal:
        assert "row 3" in str(refusal) and "is never accepted" in str(refusal)


def test_the_command_says_how_it_read_each_row_and_which_roles_are_to_fill(tmp_path, capfd):
    cli, source = Cli(tmp_path, capfd), tmp_path / "Buying.docx"
    source.write_bytes(word_table().data)
    out = cli.run("playbook", "import", source).out
    assert "payment-terms  <-  Table 1, row 2: Payment terms\n    We want: Payment is due within 45 days or more" in out
    assert "“Why we care” as guidance" in out
    assert "No reviewer is yet “Finance Director”" in out
    cli.run("team", "set", "--reviewer", "fd@example.com", "--role", "Finance Director")
    again = json.loads(cli.run("playbook", "import", source, "--force", "--json").out)
    assert (again["rules"], len(again["understood"]), again["roles"]) == (4, 4, [])
    assert cli.json("playbook", "check", tmp_path / "Buying.yaml")[0]["ok"]


def test_a_team_s_sheet_with_columns_id_and_standard_is_not_taken_for_an_export(tmp_path, capfd):
    source = tmp_path / "own.csv"
    source.write_bytes(as_csv([["1", "Payment", "Net 45"]], ["ID", "Clause", "Standard"]).data)
    assert "45 days or more" in Cli(tmp_path, capfd).run("playbook", "import", source).out
