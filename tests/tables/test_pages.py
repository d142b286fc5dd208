"""Tables and research on the pages, as a browser without JavaScript uses them."""

from io import BytesIO

from openpyxl import load_workbook

from firstread.domain.portfolio.tables import column
from firstread.workflow.decisions import restrictions
from tests.support.homes import COUNSEL, DEPUTY
from tests.support.site import fields, follow, press, text, tree
from tests.support.tables import LAW, POLICY, RENEWS, SECRET, answered, first, planned, ruled, second


def after_work(site, client, reply):
    site.work()
    return client.get(reply.url)


def opened(client, page, words):
    return client.get(page.url.join(tree(page).xpath("//a[@class='cell'][contains(., $words)]/@href", words=words)[0]))


def test_a_table_is_made_opened_corrected_filtered_saved_and_exported(site):
    site.review(first()), site.review(second())
    client = site.signed_in()
    page = press(client, client.get("/tables"), "Make the table", {"questions": f"{LAW}\r\n\r\n{RENEWS}"})
    assert tree(page).xpath("//*[@data-watch]")
    page = after_work(site, client, page)
    cell = opened(client, page, "Delaware")
    assert SECRET in tree(cell).xpath("string(//mark)")
    page = press(client, cell, "Save the correction", {"answer": "", "note": "<b>Only a draft</b>"})
    assert "Not stated Corrected" in text(page)
    assert "<b>Only a draft</b>" in text(follow(client, page, "Not stated"))
    filtered = client.get(page.url.copy_with(fragment=None), params={column(LAW): "none"})
    assert "beta.txt" in text(filtered) and "alpha.txt" not in text(filtered)
    book = load_workbook(BytesIO(follow(client, filtered, "Export").content))
    assert [row[:2] for row in book["Answers"].values] == [("File", LAW), ("beta.txt", "Not stated")]
    press(client, page, "Save", {"name": "Diligence"})
    assert "Diligence 2 questions" in text(client.get("/tables"))
    page = after_work(site, client, press(client, page, "Add", {"question": "When are invoices due?"}))
    assert len(tree(page).xpath("//a[@class='cell']")) == 6


def test_a_table_over_uploaded_files_is_closed_to_the_rest_of_the_team(site):
    client = site.signed_in()
    page = client.post("/tables", data={"over": "files", "questions": LAW}, files={"files": ("b.txt", second().data)})
    assert SECRET in text(opened(client, after_work(site, client, page), "Delaware"))
    assert site.signed_in(DEPUTY).get(page.url).status_code == 404


def test_a_refused_form_keeps_what_was_typed(site):
    page = site.signed_in().post("/tables", data={"over": "files", "questions": LAW})
    assert page.status_code == 422 and "Choose the files" in text(page)
    assert fields(page, "Make the table")["questions"] == LAW


def test_nothing_of_a_restricted_review_shows_in_the_grid_its_counts_a_cell_or_the_workbook(site):
    site.review(first())
    hidden, table, client = site.review(second()), answered(site), site.signed_in(DEPUTY)
    restrictions.restrict(site.home, hidden, [COUNSEL])
    page = client.get(f"/tables/{table.id}")
    assert "1 contract" in text(page) and "(2)" not in text(page) and hidden.id not in page.text
    address = f"/tables/{table.id}/rows/{hidden.id}/{column(LAW)}"
    assert client.get(address).status_code == client.post(address, data={"answer": "Ohio"}).status_code == 404
    book = load_workbook(BytesIO(follow(client, page, "Export").content))
    assert "beta" not in repr([list(sheet.values) for sheet in book])


def test_research_goes_from_a_question_to_an_approved_report(site):
    site.review(first()), site.review(second())
    client = site.signed_in()
    page = client.post("/references", files={"files": ("policy.txt", POLICY.encode())})
    page = press(client, page, "Make a plan", {"question": "Which must we leave?", "reference-1": "policy.txt"})
    page = after_work(site, client, page)
    page = after_work(site, client, press(client, page, "Save changes", {"ask-0": RENEWS}))
    assert "2 contracts in scope" in text(page)
    changed = after_work(site, client, press(client, page, "Approve the plan", {"ask-1": LAW}))
    assert "not yet approved" in text(changed)
    assert press(client, page, "Approve the plan").status_code == 409
    page = after_work(site, client, press(client, changed, "Approve the plan"))
    assert SECRET in text(page)
    struck = {
        box.name: box.get("value") for box in tree(page).xpath(f"//*[blockquote[contains(., '{SECRET}')]]//input")
    }
    page = after_work(site, client, press(client, page, "Approve the report", struck))
    assert f"Report approved: By {COUNSEL}" in text(page) and SECRET not in text(page)
    document = follow(client, page, "HTML").text
    assert "New York" in document and SECRET not in document
    assert follow(client, page, "Report").content.startswith(b"PK")


def test_another_reviewer_cannot_open_decide_or_download_private_research(site):
    site.review(first())
    study, client = ruled(site, planned(site)), site.signed_in(DEPUTY)
    address = f"/research/{study.id}"
    replies = [client.get(address + part) for part in ("", "/progress", "/report/html")]
    replies += [client.get(f"/tables/{study.id}"), client.post(address, data={"do": "approve", "round": "1"})]
    assert {reply.status_code for reply in replies} == {404}
    assert study.question not in text(client.get("/research"))
