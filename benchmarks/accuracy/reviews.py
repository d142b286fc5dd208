"""Whole reviews under the starters, as the benchmarks of points, ranking and edits need them."""

from firstread.domain.deal import DealContext
from firstread.domain.reviews.report import Report
from firstread.drafting.concerns import with_concerns
from firstread.drafting.findings import findings
from firstread.playbook.library import Library
from firstread.readers.local.reader import LocalReader
from firstread.review.trials import read_locally

SIDES = {"saas": "customer", "dpa": "customer", "employment": "employer"}


def reviewed(document, kind, party):
    """The reader tells the type of contract for itself. `kind` only says which side we are, where no party is named."""
    reader = LocalReader()
    deal = DealContext(names=(party,) if party else (), side=None if party else SIDES.get(kind))
    ctx = read_locally(Library.starters(), document, deal, reader.contract_type(document))
    found, concerns = with_concerns(ctx, findings(ctx), (), reader)
    return ctx, Report(concerns=concerns).with_findings(found)
