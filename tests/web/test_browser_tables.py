"""A table in a real browser."""

import pytest
from playwright.sync_api import expect

from firstread.workflow.decisions import access
from tests.support.tables import LAW, RENEWS, SECRET, first, second

pytestmark = pytest.mark.heavy


def test_a_table_fills_in_by_itself_and_a_cell_opens_beside_it_to_be_corrected(local_site, visit):
    local_site.review(first()), local_site.review(second())
    page = visit(access.sign_in_link(local_site.home, local_site.member(), "/tables"))
    page.click("main button")
    page.fill("[name=questions]", f"{LAW}\n{RENEWS}")
    page.click("text=Make the table")
    expect(page.locator("progress")).to_be_visible()
    local_site.work()
    page.click("a.cell:has-text('Delaware')")
    expect(page.locator("dialog mark").first).to_contain_text(SECRET)
    page.fill("dialog [name=answer]", "")
    page.click("text=Save the correction")
    expect(page.locator("a.cell:has-text('Corrected')")).to_be_visible()
    page.get_by_label(LAW).first.select_option("none")
    expect(page.locator("tbody th")).to_have_text(["beta.txt"])
