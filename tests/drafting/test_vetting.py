"""With the real reader, on plain clauses."""

import pytest

from firstread.domain.deal import DealContext
from firstread.drafting.findings import findings
from firstread.drafting.vetting import vetted
from firstread.readers.local.reader import LocalReader
from firstread.review.trials import context_for
from tests.support.verdicts import OPENING, US, library_of

TEXT = f"{OPENING}1. Services. Vendor shall provide the services.\n\n2. General. Notices shall be in writing.\n"
INSURED = "Vendor shall maintain general liability insurance of at least $1,000,000."
NO_NON_COMPETE = "  - {id: free, clause: non_compete, risk: high, binds: us, standard: absent}"


def kinds(wording):
    rule = f"  - {{id: insured, clause: insurance, risk: low, standard: {{binds: them}}, wording: '{wording}'}}"
    ctx = context_for(library_of(f"rules:\n{rule}\n{NO_NON_COMPETE}"), TEXT, DealContext(playbook="team", names=(US,)))
    found = findings(ctx)
    assert found[0].edits[0].kind == "insert"
    return [edit.kind for edit in vetted(ctx, found, LocalReader())[0].edits]


def test_an_edit_by_which_its_rule_passes_is_offered():
    assert kinds(INSURED) == ["insert"]


@pytest.mark.parametrize(
    "wording", ["Vendor shall send its invoices by post.", f"{INSURED} Customer shall not compete with Vendor."]
)
def test_one_that_misses_its_aim_or_breaks_another_rule_is_only_a_comment(wording):
    assert kinds(wording) == ["comment"]
