from itertools import permutations

from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.review.files import ReviewFiles
from firstread.workflow.advance import advance
from firstread.workflow.intake.submit import Order, submit

PARTIES = 'is made between Alder Systems Ltd ("Vendor") and Birchfield Retail Inc. ("Customer").'
MAIN = f"""MASTER SERVICES AGREEMENT

This Master Services Agreement {PARTIES}

1. Services. Vendor shall perform the professional services described in each statement of work.

2. Liability. Vendor's total liability shall not exceed the fees paid in the three (3) months before the claim.

3. General. This Agreement is governed by the laws of the State of Delaware.
"""
DPA = f"""DATA PROCESSING ADDENDUM

This Data Processing Addendum {PARTIES} Customer is the controller and Vendor is the processor of personal data.

1. Instructions. Vendor shall process personal data only on Customer's documented instructions.

2. Breaches. Vendor shall notify Customer of a personal data breach within thirty (30) days.

3. Dealing. Customer shall not compete with Vendor.

4. Subprocessors. Vendor shall give Customer notice of each new subprocessor and the chance to object.
"""
ORDER = """ORDER FORM

1. Late payment. Customer shall pay interest on overdue sums at 2% per month.
"""
FILES = [File(name=name, data=text.encode()) for name, text in {"a.txt": ORDER, "b.txt": DPA, "c.txt": MAIN}.items()]


def reviewed(office, files, **context):
    order = Order(context=DealContext(names=("Birchfield Retail Inc.",), **context))
    review = advance(office.home, "default", submit(office.home, "default", list(files), order).id)
    return review, office.report(review)


def test_each_file_meets_its_own_playbook_in_any_order(office):
    first, *others = (reviewed(office, files)[1] for files in list(permutations(FILES))[::2])
    assert all(each.findings == first.findings for each in others)
    found = {finding.rule: finding for finding in first.findings}
    assert (first.contract_type, found["instructions"].verdict) == ("msa", "meets")
    assert {found[rule].verdict for rule in ("vendor-cap", "breach-notice", "late-fees")} == {"violates"}
    assert found["no-non-compete"].verdict == "violates"  # the main agreement's rules reach every file
    assert found["cap"].quotes == ()  # but the addendum's are about the addendum


def test_a_missing_clause_is_asked_for_in_the_main_agreement(office):
    review, report = reviewed(office, FILES)
    inserts = [edit for finding in report.findings for edit in finding.edits if edit.kind == "insert"]
    assert inserts
    assert all(edit.start <= len(MAIN) for edit in inserts)
    files = ReviewFiles(office.home.blobs, review)
    assert [file.name for file in files.as_read()] == [part.file for part in files.document().parts]


def test_a_playbook_that_is_named_judges_the_whole_deal(office):
    _, report = reviewed(office, FILES, playbook="general")
    assert "instructions" not in {finding.rule for finding in report.findings}
