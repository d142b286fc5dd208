import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from firstread.playbook.library import Library
from tests.support.cli import Cli

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/playbooks/vendor-contracts.yaml"
US = "Harborlight Analytics Ltd"


@pytest.fixture
def cli(tmp_path, capfd):
    return Cli(tmp_path, capfd)


def verdicts(cli, contract, *options):
    (review,) = cli.json("review", ROOT / "examples" / contract, *options)
    return {finding["rule"]: finding["verdict"] for finding in review["findings"]}


def test_the_starters_have_no_mistakes_and_pass_their_examples(cli):
    checked = cli.json("playbook", "check", ROOT / "playbooks")
    assert all(12 <= line["rules"] <= 36 for line in checked if not line["file"].endswith("india.yaml"))
    assert len(checked) == len(Library.starters().names)
    assert cli.json("playbook", "test", "general")


def test_the_example_playbook_passes_its_examples(cli):
    trials = cli.json("playbook", "test", EXAMPLE)
    assert [trial["verdict"] for trial in trials] == [trial["expected"] for trial in trials] != []


def test_check_lists_the_mistakes_and_goes_on_to_the_next_file(cli, tmp_path):
    broken = tmp_path / "broken.yaml"
    broken.write_text("rules:\n  - {id: a, clause: governing_lw, risk: low, standard: present}")
    done = cli.run("playbook", "check", broken, tmp_path / "gone.yaml", EXAMPLE)
    assert done.code == 1
    assert 'broken.yaml, line 2: "governing_lw" is not a clause type. Did you mean "governing_law"?' in done.err
    assert "gone.yaml can't be read" in done.err
    assert "no mistakes" in done.out


def test_a_failed_example_fails_the_command(cli, tmp_path):
    changed = tmp_path / "changed.yaml"
    changed.write_text(EXAMPLE.read_text().replace("verdict: fallback", "verdict: meets"))
    done = cli.run("playbook", "test", changed)
    assert done.code == 1
    assert "FAIL governing-law, example 1: expected meets, got fallback" in done.out


def test_a_change_shows_the_past_reviews_that_it_would_flip(cli, tmp_path):
    verdicts(cli, "vendor-saas.md", "--party", US)
    changed = tmp_path / "ours.yaml"
    changed.write_text("extends: saas-customer\nrules:\n  - {id: renewal-notice, standard: at most 90 days}")
    flips = [line for line in cli.json("playbook", "test", changed) if "after" in line]
    assert [(flip["rule"], flip["before"], flip["after"]) for flip in flips] == [
        ("renewal-notice", "violates", "meets")
    ]


def test_export_then_import_gives_the_same_policy_and_replaces_nothing(cli, tmp_path):
    sheet = tmp_path / "ours.xlsx"
    cli.json("playbook", "export", EXAMPLE, sheet)
    cli.json("playbook", "import", sheet)
    before, after = cli.json("playbook", "check", EXAMPLE, tmp_path / "ours.yaml")
    assert before["hash"] == after["hash"]
    assert "--force" in cli.run("playbook", "import", sheet).err


def test_the_json_schema_takes_our_playbooks_and_not_a_misspelt_one(cli):
    schema = json.loads(cli.run("playbook", "schema").out)
    for path in [EXAMPLE, *(ROOT / "playbooks").iterdir()]:
        jsonschema.validate(yaml.safe_load(path.read_text(encoding="utf-8")), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"rules": [{"id": "a", "standard": {"at_mots": "3 days"}}]}, schema)


def test_the_example_contract_is_flagged_where_it_is_one_sided(cli):
    found = verdicts(cli, "vendor-saas.md", "--party", US)
    assert {rule for rule, verdict in found.items() if verdict in ("violates", "missing")} == {
        *("renewal-notice", "no-exclusivity", "vendor-cap", "indemnity"),
        *("price-increases", "breach-notice", "no-ai-training", "data-licence", "refund"),
    }


def test_the_example_nda_is_flagged_for_its_residuals_clause(cli):
    found = verdicts(cli, "mutual-nda.md")
    assert (found["no-residuals"], found["governing-law"]) == ("violates", "meets")
    assert found["independent-development"] in ("missing", "unsure")


def test_an_export_is_named_as_its_file_is(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("Our Terms.yaml").write_text("rules: [{id: a, clause: governing_law, risk: low, standard: present}]")
    assert cli.json("playbook", "export", "Our Terms.yaml")[0]["file"] == "Our Terms.xlsx"
