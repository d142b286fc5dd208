"""The JSON routes."""

import pytest

from tests.support.homes import COUNSEL
from tests.support.site import CONTRACT


def test_a_program_submits_reads_decides_and_collects(either_site):
    program = either_site.program()

    sent = program.post("/api/reviews", params={"name": "saas.txt", "matter": "M-1"}, content=CONTRACT.encode())
    assert sent.status_code == 202
    address = f"/api/reviews/{sent.json()['reviews'][0]['id']}"
    either_site.work()
    review, contract = program.get(address).json(), program.get(f"{address}/text").text
    [quote, *_] = review["findings"][0]["quotes"]
    assert contract[quote["start"] : quote["end"]] == quote["text"]
    assert program.post(f"{address}/ask", json={"question": "Which law governs?"}).json()["answered"]

    choices = [{"rule": "renewal-notice", "action": "fallback", "fallback": 0}]
    decided = program.post(f"{address}/decision", json={"action": "approve", "round": 1, "choices": choices}).json()

    assert decided["status"] == "approved"
    assert "sixty (60)" in program.get(decided["outputs"]["memo"]).text
    assert either_site.all()[0].decisions[0].by == COUNSEL
    assert program.post(f"{address}/decision", json={"action": "reject", "round": 1}).status_code == 409


def test_a_listing_filters_by_status_and_holds_no_empty_findings_and_no_pass(site):
    review, program = site.review(), site.program()

    [listed] = program.get("/api/reviews", params={"status": "awaiting_review"}).json()["reviews"]

    assert (listed["id"], listed["risk"]) == (review.id, "high")
    assert "findings" not in listed
    assert site.client().get(listed["link"]).url.path.endswith("/signin")
    assert program.get("/api/reviews", params={"status": "approved"}).json()["total"] == 0
    assert program.get("/api/reviews", params={"status": "aproved"}).status_code == 422
    assert program.get("/api/reviews", params={"month": "January"}).status_code == 422


@pytest.mark.parametrize(
    ("body", "status", "told"),
    [
        ("{", 422, "Invalid JSON"),
        ('{"action": "approve"}', 422, "round"),
        ('{"action": "clear", "round": 1}', 422, "action"),
        ('{"action": "approve", "round": 1, "by": "someone"}', 422, "by"),
        ('{"action": "approve", "round": 1, "choices": [{"rule": "nope", "action": "reject"}]}', 422, "nope"),
        ('{"action": "approve", "round": 1, "choices": [{"rule": "renewal-notice", "action": "reword"}]}', 422, "word"),
        ('{"action": "approve", "round": 2}', 409, "saas.txt"),
    ],
)
def test_a_bad_decision_is_refused_with_its_cause(site, body, status, told):
    review = site.review()

    reply = site.program().post(f"/api/reviews/{review.id}/decision", content=body)

    assert (reply.status_code, told in reply.json()["error"]) == (status, True)
    assert site.fresh(review).decisions == ()


def test_a_file_that_curl_labels_as_a_form_arrives_whole(either_site):
    program = either_site.program()
    program.headers["content-type"] = "application/x-www-form-urlencoded"

    [sent] = program.post("/api/reviews?name=saas.txt", content=CONTRACT.encode("cp1252") + b"\xa7").json()["reviews"]
    either_site.work()

    assert program.get(f"/api/reviews/{sent['id']}/text").text.rstrip().endswith("§")


def test_a_file_needs_a_name(site):
    reply = site.program().post("/api/reviews", content=CONTRACT.encode())

    assert (reply.status_code, site.all()) == (422, [])
