import io
import os
import zipfile

import pytest

from firstread.domain.deal import DealContext
from firstread.domain.errors import Refused
from firstread.domain.messages import ReceiveJob
from firstread.domain.reviews.review import Answer
from firstread.workflow import delete, jobs, libraries, teams
from firstread.workflow.decisions.decide import decide
from firstread.workflow.intake import metadata
from firstread.workflow.portfolio import search
from tests.support.homes import COUNSEL
from tests.support.playbooks import STRICT, contract


def run(office, key, data):
    job = office.drop(key, data)
    jobs.run(office.home, job)
    office.work()
    return job


def test_each_contract_in_a_zip_is_its_own_review_and_litter_is_ignored(office):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("a.txt", contract().data)
        archive.writestr("b.txt", contract(vendor="Other Co Ltd").data)
        archive.writestr(".DS_Store", b"x")
    run(office, "default/both.zip", packed.getvalue())
    run(office, "default/~$draft.docx", b"lock")
    assert {(each.file, each.status) for each in office.all()} == {
        ("both.zip/a.txt", "awaiting_review"),
        ("both.zip/b.txt", "awaiting_review"),
    }


def test_a_file_removed_before_it_is_read_is_reported(office):
    job = office.drop("default/a.txt", contract().data)
    office.home.inbox.erase(job.upload)
    jobs.run(office.home, job)
    assert "removed before it could be read" in office.mail.of()[0].body


def test_an_uploaded_playbook_is_used_and_a_broken_one_leaves_the_last_good_one(office):
    run(office, "default/playbooks/strict.yaml", STRICT.data)
    run(office, "default/playbooks/strict.yaml", STRICT.data.replace(b"at_most: 30", b"at_mots: 30"))
    accepted, refused = office.mail.of()
    assert (accepted.subject, refused.subject) == ("Playbook in use: strict.yaml", "Playbook refused: strict.yaml")
    assert "at_most" in refused.body
    assert office.finding(office.review(contract(), playbook="strict"), "renewal_notice").verdict == "violates"
    assert "strict" not in libraries.current(office.home, "sales").names


def test_a_paused_review_finishes_under_the_playbook_it_began_with(office):
    libraries.use(office.home, "default", STRICT)
    review = office.review(contract(), playbook="strict")
    libraries.use(office.home, "default", STRICT.but(data=STRICT.data.replace(b"version: 3", b"version: 4")))
    assert office.report(decide(office.home, review, "approve", COUNSEL)).playbook.version == "3"


def test_judging_again_under_new_playbooks_supersedes_but_a_repeated_event_does_not(office):
    event = run(office, "default/a.txt", contract().data)
    (first,) = office.all()
    libraries.use(office.home, "default", STRICT)
    jobs.run(office.home, event)
    assert office.all() == [first]

    run(office, "default/a.txt", contract().data)
    assert sorted(each.status for each in office.all()) == ["awaiting_review", "superseded"]
    with pytest.raises(Refused, match="superseded"):
        decide(office.home, first, "approve", COUNSEL)


def test_an_unknown_playbook_fails_the_review_and_names_it(office):
    review = office.review(contract(), playbook="nonesuch")
    assert (review.status, "nonesuch" in review.reason) == ("failed", True)


def test_a_deleted_review_leaves_no_text_and_only_a_fresh_upload_brings_it_back(office):
    event = run(office, "default/a.txt", contract().data)
    review = decide(office.home, office.all()[0], "approve", COUNSEL)
    assert delete.delete(office.home, review)
    office.home.table.purge()

    stored = b"".join(path.read_bytes() for path in office.folder.rglob("*") if path.is_file())
    assert not any(word in stored for word in (b"theodolites", b"Pellucid", b"March 1, 2026"))
    assert not list(office.home.table.scan(f"thread#default/{review.id}"))
    assert not search.search(office.viewer(), "theodolites").hits
    jobs.run(office.home, event)
    assert not office.all()
    run(office, "default/a.txt", contract().data)
    assert [each.status for each in office.all()] == ["awaiting_review"]


def test_a_deleted_contract_copied_in_again_with_its_old_date_is_reviewed(office):
    run(office, "default/a.txt", contract().data)
    path = office.home.inbox.path("default/a.txt")
    dated = path.stat().st_mtime_ns
    delete.delete(office.home, *office.all())
    path.write_bytes(contract().data)
    os.utime(path, ns=(dated, dated))
    jobs.run(office.home, ReceiveJob(upload=next(office.home.inbox.list("default/"))))
    assert [each.status for each in office.all()] == ["awaiting_review"]


@pytest.mark.parametrize("written", ["250000", "$250,000.00", "250.000,00 €", "2,50,000", "USD 250 000", "250'000"])
def test_a_deal_value_is_read_as_people_write_it(written):
    assert metadata.context_from({"Deal Value": written}).value == 250000


@pytest.mark.parametrize(
    "written", [{"value": "1.234"}, {"value": "lots"}, {"value": "5 mio"}, {"type": "treaty"}, {"side": "custmer"}]
)
def test_context_that_cannot_be_read_is_refused_by_name(written):
    with pytest.raises(Refused, match=next(iter(written.values()))):
        metadata.context_from(written)


def test_a_side_given_for_the_deal_prevails_over_the_contracts_roles_and_the_usual_side_does_not(office):
    teams.update(office.home, "default", lambda team: team.but(context=team.context.but(side="vendor")))
    assert office.report(office.review(contract("told.txt", vendor="Other Co Ltd"), side="vendor")).side == "vendor"
    usual = office.review(contract())
    assert office.report(usual).side == "customer"
    decide(office.home, usual, "revise", COUNSEL, Answer(context=DealContext(side="vendor")))
    office.work()
    assert office.report(usual).side == "vendor"
