"""Whoever casts the doubt, an unsure finding says which way it leans."""

import pytest

from tests.support.claude_cases import CONTRACT, HIGH_STAKES
from tests.support.claude_replies import judgement, reading, sighting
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


def reads(**more):
    """The cap and the governing law as they are, with these subjects' sentences added or taken away."""

    def answer(request):
        seen = {"liability_cap": ("shall not exceed", "both", "EUR 100,000"), "data_protection": ("shall encrypt",)}
        seen |= {"breach_notice": ("notify Customer",), "governing_law": ("governed by", "both", "New York")} | more
        return reply(reading(request, {name: [sighting(request, *each)] for name, each in seen.items() if each}))

    return answer


@pytest.mark.parametrize("second", [cannot_tell, error(529)], ids=["unsure again", "an outage"])
@pytest.mark.parametrize(
    ("first", "rule", "leaning"),
    [
        (reads(), "cap", "violates"),
        (reads(source_code_escrow=("laws of the State",)), "escrow", "missing"),
        (reads(governing_law=()), "governing-law", "missing"),
    ],
)
def test_every_doubt_under_the_claude_engine_has_a_leaning(claude, tmp_path, capfd, first, second, rule, leaning):
    claude.always("reading", first)
    claude.always("judgement", second)
    assert unsure(tmp_path, capfd, "--engine", "claude")[rule] == leaning
