"""`eval` on a folder of labelled verdicts."""

import json

import pytest

from firstread.domain.reviews.finding import Finding
from firstread.training.verdicts import Contract, Label, Reviewed, scores
from tests.support.claude_cases import CONTRACT, LAW, quote
from tests.support.claude_server import error
from tests.support.cli import Cli

PLAYBOOK = """\
name: Laws
side: customer
rules:
  - {id: near, clause: governing_law, risk: low, standard: {one_of: [New York]}}
  - {id: far, clause: governing_law, risk: low, standard: {one_of: [Ohio]}}
"""


@pytest.fixture
def cli(tmp_path, capfd):
    return Cli(tmp_path, capfd)


def folder(tmp_path, **labels):
    (made := tmp_path / "set").mkdir()
    (tmp_path / "laws.yaml").write_text(PLAYBOOK)
    (made / "a.txt").write_text(CONTRACT)
    rules = {rule: {"label": label, "quotes": [LAW]} for rule, label in labels.items()}
    (made / "labels.json").write_text(json.dumps([{"file": "a.txt", "playbook": "laws.yaml", "rules": rules}]))
    return made


def test_each_share_is_of_its_own_whole():
    cases = [("flag", "violates"), ("flag", "missing"), ("flag", "fallback"), ("flag", "unsure"), ("either", "meets")]
    cases += [("ok", "not_applicable"), ("ok", "violates"), ("ok", None), ("ok", "meets")]
    labels = {str(n): Label(label=label, quotes=(LAW,)) for n, (label, _) in enumerate(cases)}
    findings = tuple(
        Finding(rule=str(n), title="", clause="", verdict=verdict, risk="low", reason="", quotes=(quote(LAW),))
        for n, (_, verdict) in enumerate(cases)
        if verdict
    )
    reviewed = Reviewed(file="a", findings=findings, in_prose=("8",))
    coded, prose = scores([(Contract(file="a", playbook="p", rules=labels), reviewed)])
    assert list(coded.model_dump().values()) == ["coded", 7, 0.4286, 0.2857, 0.25, 0.3333, 1]
    assert (prose.verdicts, prose.right, prose.false_all_clears) == (1, 1, None)


def test_a_run_is_scored_saved_and_scored_again_with_its_misses(cli, tmp_path):
    made = folder(tmp_path, near="flag", far="flag")
    [score] = cli.json("eval", made, "--save", tmp_path / "run.jsonl")
    assert (score["right"], score["false_all_clears"], score["quote_hit"]) == (0.5, 0.5, 1)
    assert (
        "a.txt near: flag (), called ok"
        in cli.run("eval", made, "--predictions", tmp_path / "run.jsonl", "--misses").out
    )


def test_a_models_requests_and_cost_are_counted(claude, cli, tmp_path):
    *_, effort = cli.json("eval", folder(tmp_path, near="ok"), "--engine", "claude")
    assert (effort["requests"], effort["unanswered"], effort["dollars"] > 0) == (len(claude.requests), 0, True)


def test_the_local_engines_score_is_never_passed_off_as_the_models(claude, cli, tmp_path):
    claude.always("reading", error(401))
    done = cli.run("eval", folder(tmp_path, near="ok"), "--engine", "claude")
    assert done.code == 1 and "a.txt: Claude did not read this contract" in done.err


def test_a_label_for_no_rule_is_refused_before_any_request(claude, cli, tmp_path):
    done = cli.run("eval", folder(tmp_path, nigh="ok"), "--engine", "claude")
    assert (done.code, "nigh" in done.err, claude.requests) == (1, True, [])
