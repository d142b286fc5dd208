"""With the real reader, on plain clauses."""

import pytest

from firstread.domain.deal import DealContext
from firstread.domain.reviews.comparison import EditOutcome
from firstread.domain.reviews.finding import Choice
from firstread.drafting.findings import findings
from firstread.drafting.vetting import vetted
from firstread.readers.local.reader import LocalReader
from firstread.review.choices import apply, carry_over
from firstread.review.trials import context_for
from tests.support.verdicts import OPENING, US, library_of

TEXT = f"{OPENING}1. Services. Vendor shall provide the services.\n\n2. General. Notices shall be in writing.\n"
INSURED = "Vendor shall maintain general liability insurance of at least $1,000,000."
NO_RIVALS = "Customer shall not compete with Vendor."
NO_NON_COMPETE = "  - {id: free, clause: non_compete, risk: high, binds: us, standard: absent}"


def kinds(wording):
    rule = f"  - {{id: insured, clause: insurance, risk: low, standard: {{binds: them}}, wording: '{wording}'}}"
    ctx = context_for(library_of(f"rules:\n{rule}\n{NO_NON_COMPETE}"), TEXT, DealContext(playbook="team", names=(US,)))
    found = findings(ctx)
    assert found[0].edits[0].kind == "insert"
    return [edit.kind for edit in vetted(ctx, found, LocalReader())[0].edits]


def test_an_edit_by_which_its_rule_passes_is_offered():
    assert kinds(INSURED) == ["insert"]


@pytest.mark.parametrize("wording", ["Vendor shall send its invoices by post.", f"{INSURED} {NO_RIVALS}"])
def test_one_that_misses_its_aim_or_breaks_another_rule_is_only_a_comment(wording):
    assert kinds(wording) == ["comment"]


@pytest.mark.parametrize(("wording", "verdict"), [(INSURED, None), ("Vendor shall send invoices by post.", "missing")])
def test_the_edit_of_a_finding_that_the_reviewer_settles_is_read_and_said_to_fall_short(wording, verdict):
    rule = f"  - {{id: insured, clause: insurance, risk: low, standard: {{binds: them}}, wording: '{wording}'}}"
    ctx = context_for(library_of(f"rules:\n{rule}"), TEXT, DealContext(playbook="team", names=(US,)))
    unsure = findings(ctx)[0].but(verdict="unsure", edits=())
    settled = apply(ctx, unsure, Choice(rule="insured", action="settle", verdict="missing"))
    assert (settled.edits[0].new, settled.verdict_if_edited) == (wording, verdict)


@pytest.mark.parametrize(
    ("wording", "kind"),
    [(INSURED, "insert"), ("Vendor shall send invoices.", "comment"), (f"{INSURED} {NO_RIVALS}", "comment")],
)
def test_a_fallback_offered_in_round_two_is_read_like_any_other_edit(wording, kind):
    standard = "{at_least: USD 5000000, wording: 'Vendor shall maintain liability insurance of at least $5,000,000.'}"
    fallback = f"{{binds: them, wording: '{wording}'}}"
    rule = f"  - {{id: insured, clause: insurance, risk: low, standard: {standard}, fallbacks: [{fallback}]}}"
    ctx = context_for(library_of(f"rules:\n{rule}\n{NO_NON_COMPETE}"), TEXT, DealContext(playbook="team", names=(US,)))
    first, refused = findings(ctx)[0], EditOutcome(rule="insured", outcome="refused", asked="")
    second = carry_over(ctx, first, first, refused)
    assert [edit.kind for edit in second.edits] == [kind]
    assert "no fallback is left" in carry_over(ctx, first, second, refused).reason
