"""Whoever casts the doubt, an unsure finding says which way it leans."""

import pytest

from tests.support.claude_cases import CONTRACT, HIGH_STAKES
from tests.support.claude_replies import judgement, types_in
from tests.support.claude_server import error, reply
from tests.support.cli import Cli

CAP = "4.2 Each party's total liability under this Agreement shall not exceed EUR 100,000.\n"
RULES = """\
  - {id: cap, clause: liability_cap, risk: high, standard: {at_least: USD 100000}}
  - {id: escrow, clause: source_code_escrow, risk: high, standard: present}
"""
LEANINGS = dict.fromkeys(("meets", "fallback", "not_applicable"), "Probably acceptable. ")
LEANINGS |= dict.fromkeys(("violates", "missing"), "Probably a point to raise. ")


def unsure(folder, capfd, *options):
    """The rules left unsure, each checked for its leaning."""
    (folder / "services.txt").write_text(CONTRACT.replace("5. Governing", f"{CAP}5. Governing"))
    (folder / "vendors.yaml").write_text(HIGH_STAKES + RULES)
    deal = ("--playbook", folder / "vendors.yaml", "--party", "Marrow Freight Ltd")
    (review,) = Cli(folder, capfd).json("review", folder / "services.txt", *deal, *options)
    for finding in review["findings"]:
        in_doubt = finding["verdict"] == "unsure"
        assert (finding["leaning"] in LEANINGS, finding["reason"].count("Probably")) == (in_doubt, in_doubt), finding
        assert finding["reason"].startswith(LEANINGS.get(finding["leaning"], "")), finding
    return {finding["rule"]: finding["leaning"] for finding in review["findings"] if finding["leaning"]}


def test_a_figure_that_cannot_be_compared_leans_against_the_contract(tmp_path, capfd):
    assert unsure(tmp_path, capfd)["cap"] == "violates"


def cannot_tell(request):
    return reply(judgement("unsure"))


def finds_escrow(request):
    sightings = [{"type": name, "status": "absent", "ids": []} for name in types_in(request)]
    found = {"status": "found", "ids": [request.id_of("laws of the State")]}
    return reply({"clauses": [each | found if each["type"] == "source_code_escrow" else each for each in sightings]})


def passes(request):
    number, text = next(iter(request.sentences.items()))
    return reply(judgement("standard", {"id": number, "words": text}))


DISAGREES = reply({"citations": [], "supported": False, "reason": "See the exhibit."})
PROBLEMS = reply({"problems": [{"rule": rule, "problem": "The exhibit differs."} for rule in ("governing-law", "cap")]})


@pytest.mark.parametrize(
    ("replies", "rule", "leaning"),
    [
        ({"judgement": cannot_tell}, "cap", "violates"),
        ({"judgement": error(529)}, "cap", "violates"),
        ({"check": DISAGREES}, "escrow", "missing"),
        ({"judgement": passes, "check": DISAGREES}, "cap", "meets"),
        ({"extraction": finds_escrow, "judgement": passes}, "escrow", "missing"),
        ({"judgement": cannot_tell, "overview": PROBLEMS}, "governing-law", "meets"),
    ],
)
def test_every_doubt_under_the_claude_engine_has_a_leaning(claude, tmp_path, capfd, replies, rule, leaning):
    for task, answer in replies.items():
        claude.always(task, answer)
    assert unsure(tmp_path, capfd, "--engine", "claude")[rule] == leaning
