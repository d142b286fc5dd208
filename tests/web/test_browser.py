"""The pages in real Chromium, as a lawyer uses them."""

import io
import re
import threading
import zipfile
from dataclasses import replace
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import docx
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from firstread.domain.ports import UploadForm
from firstread.domain.reviews.review import Upload
from firstread.workflow.backlog import backlog
from firstread.workflow.decisions import access
from firstread.workflow.intake import tickets
from firstread.workflow.intake.submit import Order
from tests.support.site import CONTRACT, DESKTOP, PHONE, PUBLICITY, RENEWAL, contract

pytestmark = pytest.mark.heavy

RECITALS = "".join(f"\nRecital 😀 {n}: the parties have discussed matter number {n} at length.\n" for n in range(60))
LONG = CONTRACT.replace("\n1. Services", f"{RECITALS}\n1. Services").replace("2.2 Renewal.", "2.2 Renewal 😀.")
CHOSEN = "[...CSS.highlights.get('chosen')][0]"


def signed_in(visit, site, **options):
    page = visit(access.sign_in_link(site.home, site.member()), **options)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("heading", name="Inbox")).to_be_visible()
    return page


def as_word(text):
    document, saved = docx.Document(), io.BytesIO()
    for line in filter(None, text.splitlines()):
        document.add_paragraph(line)
    document.save(saved)
    return {"name": "saas.docx", "mimeType": "application/octet-stream", "buffer": saved.getvalue()}


def wait_until_the_chosen_passage_is_in_view(page):
    for _ in range(100):
        if page.evaluate(f"(top => top > 0 && top < innerHeight - 100)({CHOSEN}.getBoundingClientRect().top)"):
            return
        page.wait_for_timeout(50)
    pytest.fail("The passage was not scrolled to.")


def test_from_upload_through_editing_and_revising_to_the_redline(visit, local_site):
    page = signed_in(visit, local_site)
    page.get_by_role("link", name="Upload contracts").click()
    page.locator("[type=file]").set_input_files(as_word(CONTRACT))
    page.get_by_role("button", name="Upload and review").click()
    expect(page.get_by_text("Waiting to be read")).to_be_visible()
    local_site.work()

    renewal = page.get_by_role("article").first
    renewal.get_by_label("Change wording").check()
    renewal.get_by_label("The passage as it should read").fill(RENEWAL.replace("ninety (90)", "forty-five (45)"))
    page.get_by_label("It is fine").check()
    page.locator("#contract p", has_text=PUBLICITY).click(click_count=3)
    page.get_by_role("button", name="Add a finding on this passage").click()
    page.keyboard.type("No publicity")
    page.get_by_label("How it should read").first.fill("4.1 Publicity. Vendor may not name Customer.")
    expect(page.locator("#saved")).to_have_text("Saved")
    page.reload()
    expect(page.locator("#tally")).to_contain_text("Approving asks for 2 edits.")
    expect(page.get_by_label("Title").first).to_have_value("No publicity")

    page.get_by_role("button", name="Ask for a revision").click()
    expect(page.get_by_text("Recorded, finishing")).to_be_visible()
    local_site.work()
    expect(page.get_by_role("heading", name="No publicity")).to_be_visible()
    page.get_by_role("button", name="Approve").dblclick()
    with page.expect_download() as download:
        page.get_by_role("link", name="Redline (Word)").click()

    expect(page.get_by_role("alert")).to_have_count(0)
    with zipfile.ZipFile(download.value.path()) as redline:
        body = redline.read("word/document.xml").decode()
    assert download.value.suggested_filename.endswith(".docx")
    assert "<w:ins " in body
    assert "forty-five (45)" in body


def test_choosing_a_finding_scrolls_to_exactly_its_quote_and_a_quote_leads_back(visit, local_site):
    review = local_site.review(contract(text=LONG))
    page = visit(local_site.link(review))

    for clause in ("governing_law", "renewal_notice"):
        finding = local_site.finding(review, clause)
        page.locator("#contract").evaluate("contract => contract.scrollTo(0, 0)")
        page.locator(".card").get_by_text(finding.title, exact=False).first.click()
        assert page.evaluate(f"{CHOSEN}.toString()") == finding.quotes[0].text
        wait_until_the_chosen_passage_is_in_view(page)

    page.locator("mark", has_text="New York").click()
    expect(page.locator(".card.current")).to_contain_text(local_site.finding(review, "governing_law").title)


def test_a_question_is_answered_in_place(visit, local_site):
    page = visit(local_site.link(local_site.review(contract(text=LONG))))

    page.get_by_label("Ask this contract a question").fill("Which law governs?")
    page.keyboard.press("Enter")

    expect(page.locator("#answer")).to_contain_text("New York")
    assert "New York" in page.evaluate(f"{CHOSEN}.toString()")


def test_the_keyboard_alone_decides_and_enter_in_a_field_does_not(visit, local_site):
    review = local_site.review()
    page = visit(local_site.link(review))

    def tab_to(selector):
        for _ in range(80):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reached {selector}")

    tab_to("[value=accept]")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert local_site.fresh(review).decisions == ()
    tab_to("[value=approve]")
    page.keyboard.press("Enter")

    expect(page.get_by_role("link", name="Memo (Word)")).to_be_visible()
    assert local_site.finding(review, "renewal_notice").choice.action == "reject"


def test_what_was_typed_is_kept_even_if_the_reload_comes_before_the_save(visit, local_site):
    page = visit(local_site.link(local_site.review()))
    page.route("**/draft", lambda route: route.abort())

    page.get_by_role("radio", name="Reject edit").check()
    page.get_by_text("Notes for the revision").click()
    page.get_by_label("Notes", exact=True).fill("Typed a moment ago.")
    page.reload()

    expect(page.get_by_label("Notes", exact=True)).to_have_value("Typed a moment ago.")
    expect(page.get_by_role("radio", name="Reject edit")).to_be_checked()
    page.unroute("**/draft")
    expect(page.locator("#saved")).to_have_text("Saved")


def test_where_there_is_a_bucket_the_browser_sends_files_straight_to_it(visit, local_site, monkeypatch):
    received = []

    class Bucket(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(self.rfile.read(int(self.headers["content-length"])).decode())
            self.send_response(204)
            self.send_header("Access-Control-Allow-Origin", local_site.base)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Bucket) as bucket:
        threading.Thread(target=bucket.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{bucket.server_port}/inbox"
        monkeypatch.setattr(local_site.home.inbox, "upload_form", lambda key, _: UploadForm(url, {"key": key}))
        page = signed_in(visit, local_site)
        page.get_by_role("link", name="Upload contracts").click()
        files = [{"name": name, "mimeType": "text/plain", "buffer": b"Terms."} for name in ("a.txt", "b.txt")]
        page.locator("[type=file]").set_input_files(files)
        page.get_by_label("Matter").fill("M-7")
        page.get_by_role("button", name="Upload and review").click()
        expect(page.get_by_text("2 contracts uploaded")).to_be_visible()
        bucket.shutdown()

    assert len(received) == 2
    for name, body in zip(("a.txt", "b.txt"), received, strict=True):
        key = re.search(rf'(default/\S+/{name}).*name="file".*Terms\.', body, re.DOTALL)[1]
        assert tickets.of(local_site.home, Upload(key=key)).context.matter == "M-7"
    assert local_site.all() == []


def test_where_there_is_a_bucket_a_backlogs_files_go_to_it_and_its_sheet_to_the_page(visit, local_site, monkeypatch):
    def store(route):
        key, data = re.search(r"(default/\S+).*\r\n\r\n(Terms\.)", route.request.post_data, re.DOTALL).groups()
        local_site.home.inbox.put(key, data.encode())
        route.fulfill(status=204)

    url = f"{local_site.base}/bucket"
    monkeypatch.setattr(local_site.home.inbox, "upload_form", lambda key, *_: UploadForm(url, {"key": key}))
    page = signed_in(visit, local_site)
    page.route(url, store)
    page.goto(f"{local_site.base}/upload?backlog=true")
    written = {"a.txt": b"Terms.", "context.csv": b"file,matter\na.txt,M-9\n"}
    files = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in written.items()]
    page.locator("[type=file]").set_input_files(files)
    page.get_by_label("Only me").check()
    page.get_by_role("button", name="Upload and review").click()
    expect(page.get_by_text("Restricted to counsel@example.com")).to_be_visible()
    local_site.work()
    assert [(each.file, each.context.matter) for each in local_site.all()] == [("a.txt", "M-9")]


def test_on_a_phone_the_quote_opens_over_the_findings_and_closes_again(visit, local_site):
    page = visit(local_site.link(local_site.review(contract(text=LONG))), PHONE, is_mobile=True, has_touch=True)

    page.get_by_role("article").first.get_by_role("link").first.tap()
    expect(page.locator("mark", has_text="ninety (90)")).to_be_in_viewport()
    page.get_by_role("button", name="Findings").tap()
    page.get_by_label("Fall back").tap()
    expect(page.locator("#requests ins", has_text="sixty (60)")).to_be_visible()
    page.get_by_role("button", name="Approve").tap()

    expect(page.get_by_role("link", name="Memo (Word)")).to_be_in_viewport()


def test_without_javascript_the_form_still_saves_and_decides(visit, local_site):
    review = local_site.review()
    page = visit(local_site.link(review), java_script_enabled=False)

    page.get_by_role("radio", name="Reject edit").check()
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("radio", name="Reject edit")).to_be_checked()
    page.get_by_role("button", name="Approve").click()

    expect(page.get_by_role("link", name="Memo (Word)")).to_be_visible()
    assert local_site.finding(review, "renewal_notice").accepted_edits == ()


def test_a_form_on_another_local_site_decides_nothing(visit, local_site):
    review, page = local_site.review(), signed_in(visit, local_site)
    form = f"""<meta name=referrer content=no-referrer><form method=post action="{local_site.base}/reviews/{review.id}">
        <input name=round value=1><button name=action value=approve>Go</button></form>"""
    page.route("http://127.0.0.1:1234/", lambda route: route.fulfill(body=form, content_type="text/html"))

    page.goto("http://127.0.0.1:1234/")
    page.get_by_role("button").click()

    expect(page.get_by_text("sent from another site")).to_be_visible()
    assert local_site.fresh(review).decisions == ()


@pytest.mark.parametrize(("viewport", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "dark phone"])
def test_no_page_has_an_accessibility_violation_or_scrolls_sideways(visit, local_site, viewport, scheme):
    site = local_site
    site.home.inbox.put("default/backlog/a.txt", b"")
    backlog.start(site.home, "default", "default/backlog/", "Old contracts", Order())
    first = site.review()
    site.client().post(site.link(first), data={"action": "approve", "choice.renewal-notice": "fallback.0"})
    site.work()
    second = site.review(contract(f"{'long-name-' * 9}.txt", CONTRACT.replace("thirty (30)", "ten (10)")))
    earlier = replace(site.home, now=lambda: site.time - timedelta(days=30))
    expired = access.review_link(earlier, site.member().team, site.member().reviewer, second)
    page = signed_in(visit, site, viewport=viewport, color_scheme=scheme)
    paths = ["/inbox?view=all", "/upload", "/search", "/deadlines", "/backlogs", "/overrides", "/signin", "/nowhere"]
    paths += [f"/reviews/{first.id}", *(f"/reviews/{second.id}{tab}" for tab in ("", "/changes", "/history"))]

    found = []
    for address in [expired, *(site.base + path for path in paths)]:
        page.goto(address)
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        violations = Axe().run(page).response["violations"]
        found += [(address, each["id"], each["impact"], each["nodes"][0]["html"][:120]) for each in violations]
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append((address, "scrolls sideways"))

    assert found == []
