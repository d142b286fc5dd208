"""A review link, as seen over HTTP."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from firstread.workflow import teams
from firstread.workflow.decisions import access
from tests.support.homes import COUNSEL, DEPUTY
from tests.support.site import buttons, contract, follow, press, text

APPROVE = {"action": "approve"}


def everything_stored(site):
    with sqlite3.connect(site.folder / "store" / "firstread.db") as database:
        rows = list(database.iterdump())
    files = [path for folder in ("store/blobs", "results") for path in (site.folder / folder).rglob("*")]
    return rows, {path: path.stat().st_mtime_ns for path in files}, len(site.mail.told)


def test_the_mailed_link_leads_to_approval_and_the_files(either_site):
    review, client = either_site.review(), either_site.client()

    done = press(client, client.get(either_site.last_link()), "Approve")

    assert f"Approved by {COUNSEL}" in text(done)
    assert either_site.fresh(review).status == "approved"
    memo = follow(client, done, "Memo (Word)")
    assert memo.content == either_site.home.results.get(either_site.fresh(review).outputs["memo_docx"])
    assert memo.headers["content-disposition"].startswith("attachment")


def test_a_mail_scanner_that_opens_every_address_changes_nothing(site):
    review, client = site.review(), site.signed_in()
    link, sign_in = site.link(review), access.sign_in_link(site.home, site.member())
    before = everything_stored(site)

    for path in ("", "?action=approve", "/history", "/changes", "/progress", "/calendar"):
        assert client.get(link + path).status_code == 200
    for path in ("/renew", "/draft", "/ask", "/rerun", "/follows"):
        assert client.get(link + path).status_code == 404
    for address in (sign_in, "/inbox", "/upload", "/search", "/deadlines", "/backlogs", "/overrides"):
        assert client.get(address).status_code == 200
    assert client.head(link).status_code == 200

    assert everything_stored(site) == before


def test_a_link_altered_anywhere_shows_and_decides_nothing(site):
    review, client = site.review(), site.client()
    start, _, token = site.link(review).rpartition("/")

    for at in [*range(0, len(token), 7), len(token) - 1]:
        altered = f"{start}/{token[:at]}{'B' if token[at] == 'A' else 'A'}{token[at + 1 :]}"
        shown = client.get(altered)
        assert (shown.status_code, client.post(altered, data=APPROVE).status_code) == (403, 403)
        assert review.file not in shown.text

    assert site.fresh(review).decisions == ()


def test_an_expired_link_shows_nothing_and_sends_a_fresh_one_to_its_reviewer_alone(site):
    review, client = site.review(), site.client()
    link = site.link(review, DEPUTY)
    site.time += timedelta(days=8)
    site.mail.told.clear()

    expired = client.get(link)
    assert expired.status_code == client.post(link, data=APPROVE).status_code == 410
    assert client.get(f"{link}/history").status_code == 410
    assert review.file not in expired.text
    asked = press(client, expired, "Send a fresh link")

    assert [to for to, _ in site.mail.told] == [DEPUTY]
    assert site.last_link(DEPUTY).rpartition("/")[2] not in asked.text
    assert f"Approved by {DEPUTY}" in text(press(client, client.get(site.last_link(DEPUTY)), "Approve"))


def test_a_used_link_only_reads(site):
    review, client = site.review(), site.client()
    link = site.link(review)
    client.post(link, data={"action": "reject"})

    again = client.post(link, data=APPROVE)

    assert again.status_code == 409
    assert f"already rejected by {COUNSEL}" in text(again)
    assert "Approve" not in buttons(client.get(link))
    assert client.post(f"{link}/draft", data={"notes": "late"}).status_code == 409
    assert site.fresh(review).status == "rejected"


def test_last_rounds_link_cannot_decide_this_round_or_get_its_link(site):
    review, client = site.review(), site.client()
    first = site.link(review)
    revising = press(client, client.get(first), "Ask for a revision", {"choice.renewal-notice": "fallback.0"})
    site.work()

    for action in ("approve", "revise"):
        stale = client.post(first, data={"action": action, "round": "2", "notes": "again"})
        assert (stale.status_code, stale.history) == (409, [])
    assert "This link now only reads" in text(client.get(first))
    assert len(site.fresh(review).decisions) == 1
    assert "Approved" in text(press(client, client.get(revising.url), "Approve"))


def test_a_signed_in_tab_left_open_cannot_decide_a_later_round(site):
    review, client = site.review(), site.signed_in()
    left_open = client.get(f"/reviews/{review.id}")
    site.client().post(site.link(review, DEPUTY), data={"action": "revise", "choice.renewal-notice": "fallback.0"})
    site.work()

    assert press(client, left_open, "Approve").status_code == 409
    assert site.fresh(review).is_open_for_decision


def test_an_approval_and_a_rejection_at_once_give_one_outcome_and_the_loser_is_told(local_site):
    review = local_site.review()
    posts = [(local_site.link(review), "approve"), (local_site.link(review, DEPUTY), "reject")]

    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(lambda post: local_site.client().post(post[0], data={"action": post[1]}), posts))

    winner, loser = sorted(replies, key=lambda reply: reply.status_code)
    [decision] = local_site.fresh(review).decisions
    assert (winner.status_code, loser.status_code) == (200, 409)
    assert f"by {decision.by}, so your decision was not recorded" in text(loser)


def test_a_decision_made_while_a_worker_holds_the_review_is_recorded_and_finishing(site):
    review, client = site.review(), site.client()
    link = site.link(review)

    with site.home.leases.hold(f"{review.team}/{review.id}", None):
        assert "Recorded, finishing" in text(client.post(link, data=APPROVE))
        stamp = client.get(f"{link}/progress").json()
    site.work()

    assert client.get(f"{link}/progress").json() != stamp
    assert "Memo (Word)" in text(client.get(link))


def test_a_removed_reviewers_link_sign_in_and_key_stop_working_even_if_they_are_added_again(site):
    review = site.review()
    link, browser, program = site.link(review, DEPUTY), site.signed_in(DEPUTY), site.program(DEPUTY)

    teams.remove_reviewer(site.home, "default", DEPUTY)
    teams.add_reviewer(site.home, "default", DEPUTY)

    assert browser.get(link).status_code == browser.post(link, data=APPROVE).status_code == 403
    assert browser.post(f"{link}/renew").status_code == 403
    assert browser.get("/inbox").url.path.endswith("/signin")
    assert program.get("/api/reviews").status_code == 401


@pytest.mark.parametrize("status", ["failed", "manual"])
def test_a_file_that_could_not_be_reviewed_shows_why_and_offers_no_approval(site, status):
    spanish = "El proveedor prestará los servicios al cliente conforme a las condiciones de este contrato. " * 30
    review = site.review(contract("a.txt", "" if status == "failed" else spanish))

    page = site.client().get(site.link(review))

    assert review.status == status
    assert review.reason in text(page)
    assert "Approve" not in buttons(page)
    assert "No rule is broken" not in text(page)
