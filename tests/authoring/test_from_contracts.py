"""A playbook drafted from our template and our signed deals."""

import pytest

from firstread.playbook.library import Library
from tests.support.cli import Cli
from tests.support.homes import example
from tests.support.site import CONTRACT, THEM


@pytest.fixture
def cli(tmp_path, capfd):
    return Cli(tmp_path, capfd)


def saved(folder, name, *changes):
    text = CONTRACT
    for old, new in changes:
        text = text.replace(old, new)
    (folder / name).write_text(text)
    return folder / name


def due_in(days):
    return "within thirty (30) days", f"within {days} days"


def raised(cli, contract, playbook):
    (review,) = cli.json("review", contract, "--playbook", playbook)
    return {each["clause"] for each in review["findings"] if each["verdict"] in ("violates", "missing", "unsure")}


def test_the_template_passes_and_a_departure_against_us_is_raised(cli, tmp_path):
    template, out = saved(tmp_path, "template.txt"), tmp_path / "ours.yaml"
    cli.json("playbook", "draft", template, "--out", out, "--party", THEM)
    assert raised(cli, template, out) == set()
    assert raised(cli, saved(tmp_path, "sooner.txt", due_in(10)), out) == set()
    assert raised(cli, saved(tmp_path, "later.txt", due_in(90), ("New York", "Texas")), out) == {
        "payment_terms",
        "governing_law",
    }
    rule = Library.starters().including_file(out).playbook("ours").rule("payment-terms-them")
    assert rule.wording == "{them} shall pay each invoice within thirty (30) days of receipt."


def test_with_no_side_given_a_change_either_way_is_raised(cli, tmp_path):
    out = tmp_path / "ours.yaml"
    (written,) = cli.json("playbook", "draft", saved(tmp_path, "template.txt"), "--out", out)
    assert "Our side was not given" in written["notes"][1]
    assert raised(cli, saved(tmp_path, "sooner.txt", due_in(10)), out) == {"payment_terms"}


def test_signed_deals_give_fallbacks_with_the_count_behind_each(cli, tmp_path):
    deals = [saved(tmp_path, f"deal-{n}.txt", due_in(days)) for n, days in enumerate([60, 45, 30, 45])]
    out = tmp_path / "ours.yaml"
    cli.json("playbook", "draft", saved(tmp_path, "template.txt"), *deals, "--out", out, "--side", "vendor")
    rule = Library.starters().including_file(out).playbook("ours").rule("payment-terms-them")
    assert rule.guidance.splitlines() == [
        "Fallback “at most 45 days”: 2 of 4 signed deals.",
        "Fallback “at most 60 days”: 1 of 4 signed deals.",
    ]


def test_with_no_template_the_most_usual_deal_is_the_standard(cli, tmp_path):
    deals = [saved(tmp_path, f"deal-{n}.txt", due_in(days)) for n, days in enumerate([60, 45, 45])]
    cli.json("playbook", "draft", *deals, "--signed", "--out", tmp_path / "ours.yaml", "--side", "vendor")
    rule = Library.starters().including_file(tmp_path / "ours.yaml").playbook("ours").rule("payment-terms-them")
    assert (rule.standard.at_most, rule.fallbacks[0].at_most) == (("45 days",), ("60 days",))


def test_a_file_that_is_no_contract_is_named_and_nothing_is_written(cli, tmp_path):
    (tmp_path / "minutes.txt").write_text("Minutes\n\nWe met on Tuesday, and lunch was late.")
    done = cli.run("playbook", "draft", tmp_path / "minutes.txt", "--out", tmp_path / "ours.yaml")
    assert (done.code, "minutes.txt has too few" in done.err, (tmp_path / "ours.yaml").exists()) == (1, True, False)


def test_nothing_is_drafted_while_a_folder_of_deals_is_empty(cli, tmp_path):
    (tmp_path / "signed").mkdir()
    (tmp_path / "form.md").write_bytes(example().data)
    done = cli.run("playbook", "draft", tmp_path / "form.md", tmp_path / "signed", "--out", tmp_path / "ours.yaml")
    assert (done.code, "holds no files" in done.err, (tmp_path / "ours.yaml").exists()) == (1, True, False)
