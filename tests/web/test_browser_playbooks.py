"""A Word playbook, in real Chromium, from its upload to a review that it judges."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from firstread.workflow import libraries, teams
from firstread.workflow.decisions import access
from firstread.workflow.playbooks.drafts import EDITOR
from tests.support.homes import COUNSEL
from tests.support.site import RENEWAL, contract
from tests.support.team_playbooks import word_table

pytestmark = pytest.mark.heavy


def send(page, file, button):
    page.locator("[type=file]").set_input_files({"name": file.name, "mimeType": "text/plain", "buffer": file.data})
    page.get_by_role("button", name=button).click()


def test_a_word_playbook_goes_from_upload_to_a_review_judged_by_it(visit, local_site):
    teams.add_reviewer(local_site.home, "default", COUNSEL, [EDITOR])
    libraries.change(local_site.home, "default", lambda library: library.without("vendors"))
    page = visit(access.sign_in_link(local_site.home, local_site.member()))
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("link", name="Playbooks").click()
    send(page, contract(), "Upload as a draft")
    expect(page.get_by_role("alert")).to_contain_text("saas.txt is not a playbook")
    assert Axe().run(page).violations_count == 0

    send(page, word_table(), "Upload as a draft")
    payment = page.locator("article").first
    expect(payment).to_contain_text("Payment is due within 45 days or more")
    expect(payment).to_contain_text("Preferred position: Net 45")
    assert Axe().run(page).violations_count == 0
    page.get_by_role("link", name="Edit or try Notice to stop renewal").click()
    page.get_by_label("We can accept").fill("90 days")
    page.get_by_label("Paste a clause").fill(RENEWAL)
    page.get_by_role("button", name="Try without saving").click()
    expect(page.get_by_role("status")).to_contain_text("Within a fallback")
    assert Axe().run(page).violations_count == 0
    page.get_by_role("button", name="Save to the draft").click()
    page.get_by_role("button", name="Put in use").click()
    expect(page.get_by_text("Version 1 in use")).to_be_visible()

    page.get_by_role("link", name="Upload", exact=True).click()
    send(page, contract(), "Upload and review")
    expect(page.get_by_text("Waiting to be read")).to_be_visible()
    local_site.work()
    expect(page.locator("[data-verdict=missing]", has_text="Backups")).to_contain_text("Vendor keeps daily backups")
    report = local_site.report(local_site.all()[0])
    assert report.playbook.name == "Buying"
    assert [finding.verdict for finding in sorted(report.findings, key=lambda each: each.rule)] == [
        "missing",
        "meets",
        "fallback",
        "fallback",
    ]
