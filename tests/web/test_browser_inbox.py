"""In real Chromium: signing in and out, and an inbox that says only what is so."""

import csv
import io

import pytest
from playwright.sync_api import expect

from firstread.domain.document import File
from firstread.workflow.backlog import backlog
from firstread.workflow.decisions import access
from firstread.workflow.decisions.decide import decide
from firstread.workflow.intake.submit import Order, enqueue, submit
from tests.support.homes import COUNSEL
from tests.support.site import CONTRACT, PHONE, contract, press, text

pytestmark = pytest.mark.heavy


@pytest.fixture
def site(local_site):
    return local_site


@pytest.fixture
def page(visit, site):
    page = visit(access.sign_in_link(site.home, site.member()))
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("heading", name="Inbox")).to_be_visible()
    return page


def chosen(name, words=CONTRACT):
    return {"name": name, "mimeType": "text/plain", "buffer": words.encode()}


def test_after_signing_out_a_copy_of_the_cookie_does_nothing(page, site):
    review, elsewhere = site.review(), site.signed_in()
    [cookie] = page.context.cookies()
    copy = site.client(cookie=f"{cookie['name']}={cookie['value']}")
    assert copy.get("/inbox").url.path == "/inbox"

    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()

    assert copy.post(f"/reviews/{review.id}", data={"action": "approve", "round": 1}).url.path == "/signin"
    assert copy.post("/upload", files={"files": ("other.txt", CONTRACT.encode())}).url.path == "/signin"
    assert [each.status for each in site.all()] == ["awaiting_review"]
    assert elsewhere.get("/inbox").url.path == "/inbox"


def test_signing_in_leads_to_the_page_asked_for_and_a_used_link_leads_on(visit, site):
    review = site.review()
    page = visit(f"{site.base}/reviews/{review.id}/history")
    page.get_by_label("Your e-mail address").fill(COUNSEL)
    page.get_by_role("button", name="Send me a link").click()
    expect(page.get_by_role("heading", name="Look for your link")).to_be_visible()

    page.goto(site.last_link())
    page.get_by_role("button", name="Sign in").click()
    expect(page).to_have_url(f"{site.base}/reviews/{review.id}/history")

    page.goto(site.last_link())
    expect(page.get_by_text("has been used already")).to_be_visible()
    page.get_by_role("link", name="Get a sign-in link").click()
    expect(page.get_by_role("button", name="Send me a link")).to_be_visible()
    page.goto(f"{site.base}/reviews/270101-0123456789")
    page.get_by_role("link", name="Go to the inbox").click()
    expect(page.get_by_role("heading", name="Inbox")).to_be_visible()


@pytest.mark.parametrize("then", ["//example.com/", "https://example.com/", "/\\example.com"])
def test_signing_in_never_leads_to_another_site(site, then):
    site.client().post("/signin", data={"email": COUNSEL, "then": then})
    assert site.client().post(site.last_link(), follow_redirects=False).headers["location"] == "/inbox"


def test_a_fresh_link_is_said_to_be_sent_only_when_it_is(visit, site):
    link = site.link(site.review())
    site.time += access.API_KEY_LIFE
    page, client = visit(link), site.client()
    for _ in range(3):
        assert "has been sent" in text(press(client, client.get(link), "Send a fresh link"))
    sent = len(site.mail.of())

    page.get_by_role("button", name="Send a fresh link").click()

    expect(page.get_by_text("No link was sent")).to_be_visible()
    assert len(site.mail.of()) == sent


def test_on_a_phone_back_closes_the_passage_and_stays_on_the_review(visit, site):
    link = site.link(site.review())
    page = visit(link, PHONE)
    page.get_by_role("article").first.get_by_role("link").first.click()
    expect(page.locator("#contract")).to_be_visible()

    page.go_back()

    expect(page.locator("#contract")).to_be_hidden()
    expect(page.get_by_role("button", name="Approve")).to_be_visible()
    assert page.url == link


def test_uploads_are_counted_as_they_fared_and_their_rows_move_on_unasked(page, site):
    site.review()
    page.get_by_role("link", name="Upload contracts").click()
    page.locator("[type=file]").set_input_files([chosen("saas.txt"), chosen("new.txt", CONTRACT + "5. End.")])
    page.get_by_role("button", name="Upload and review").click()

    expect(page.get_by_role("status")).to_have_text("1 contract uploaded. 1 contract had been sent before.")
    expect(page.get_by_role("row", name="new.txt")).to_contain_text("Queued")
    site.work()
    expect(page.get_by_role("row", name="new.txt")).to_contain_text("Waiting")
    expect(page.get_by_role("status")).to_have_count(0)


def test_a_value_that_is_refused_leaves_the_files_chosen_and_250k_is_a_value(page, site):
    page.get_by_role("link", name="Upload contracts").click()
    page.locator("[type=file]").set_input_files(chosen("saas.txt"))
    page.get_by_label("Deal value").fill("a lot")
    page.get_by_role("button", name="Upload and review").click()
    expect(page.get_by_role("status")).to_contain_text("not a plain amount")

    page.get_by_label("Deal value").fill("$250k")
    page.get_by_role("button", name="Upload and review").click()

    expect(page.get_by_text("Waiting to be read")).to_be_visible()
    assert [each.context.value for each in site.all()] == [250_000]


def test_reassigning_to_whoever_has_it_is_not_counted(page, site):
    site.review()
    page.reload()
    page.get_by_label("Tick saas.txt").check()
    page.get_by_role("button", name="Reassign").click()

    expect(page.get_by_role("alert")).to_contain_text("already with the whole team")
    expect(page.get_by_role("status")).to_have_count(0)


def test_failed_and_handed_off_files_can_be_dismissed(page, site):
    for file in (File(name="empty.txt", data=b" "), contract("lunch.txt", "Soup of the day is leek.")):
        enqueue(site.home, submit(site.home, "default", [file], Order()))
    site.work()
    assert sorted(each.status for each in site.all()) == ["failed", "manual"]
    page.get_by_role("link", name="Need a person").click()

    page.get_by_label("Tick empty.txt").check()
    page.get_by_role("button", name="Dismiss ticked").click()
    page.get_by_role("link", name="lunch.txt").click()
    page.get_by_role("button", name="Dismiss").click()
    page.get_by_role("link", name="Inbox").click()

    expect(page.get_by_role("link", name="Need a person 0")).to_be_visible()
    expect(page.get_by_role("link", name="Done 2")).to_be_visible()


def test_a_backlogs_page_and_register_follow_its_decisions(page, site):
    site.home.inbox.put("default/backlog/saas.txt", CONTRACT.encode())
    started = backlog.start(site.home, "default", "default/backlog/", "Old contracts", Order())
    site.work()
    site.later(minutes=2)
    told = len(site.mail.of())
    page.reload()
    page.get_by_label("Tick saas.txt").check()
    page.get_by_role("button", name="Approve ticked").click()
    expect(page.get_by_role("status")).to_have_text("1 contract approved.")
    site.work()

    page.get_by_role("link", name="Backlogs").click()

    expect(page.locator("main .panel p .tag")).to_have_text(["Approved: 1"])
    register = site.home.results.get(backlog.get(site.home, "default", started.id).outputs["csv"])
    assert [row["read_by"] for row in csv.DictReader(io.StringIO(register.decode()))] == [COUNSEL]
    assert len(site.mail.of()) == told + 1


def test_a_refusal_stays_on_the_page_while_the_rest_are_finished(page, site):
    first, second = site.review(), site.review(contract("other.txt", f"{CONTRACT}\n\nNotices go by post."))
    page.clock.install()
    page.reload()
    page.locator("#pick-all").check()
    decide(site.home, first, "reject", COUNSEL)
    page.get_by_role("button", name="Approve ticked").click()
    expect(page.get_by_role("alert")).to_contain_text("already rejected")

    site.work()
    page.clock.run_for(30_000)
    page.wait_for_timeout(1000)

    assert site.fresh(second).status == "approved"
    expect(page.get_by_role("alert")).to_contain_text("already rejected")
