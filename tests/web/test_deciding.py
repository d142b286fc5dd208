"""The decision form, posted as a browser without JavaScript posts it."""

import json

import pytest

from firstread.domain.reviews.edit import Edit
from firstread.review.files import ReviewFiles
from firstread.workflow import reviews, teams
from tests.support.homes import COUNSEL, DEPUTY, US
from tests.support.site import CONTRACT, PLAYBOOK, PUBLICITY, RENEWAL, buttons, contract, fields, press, text, tree


def opened(site, review=None):
    review, client = review or site.review(), site.client()
    return review, client, client.get(site.link(review))


def test_findings_come_worst_first_with_rule_reason_edit_and_a_marked_quote(site):
    review, _, page = opened(site)

    first = tree(page).find(".//article")
    assert site.finding(review, "renewal_notice").reason in first.text_content()
    assert "at most 30 days" in first.text_content().lower()
    assert [each.text for each in first.xpath(".//*[contains(@class, 'proposed')]//*[self::del or self::ins]")] == [
        "ninety (90)",
        "thirty (30)",
    ]
    assert tree(page).get_element_by_id(first.find(".//a").get("href")[1:]).text_content() in f"2.2 Renewal. {RENEWAL}"
    assert len(tree(page).xpath("//*[@data-verdict != 'concern']")) == len(site.report(review).findings) == 3


@pytest.mark.parametrize(
    ("typed", "asked_for"),
    [
        ({}, "thirty (30)"),
        ({"choice.renewal-notice": "accept"}, "thirty (30)"),
        ({"choice.renewal-notice": "fallback.0"}, "sixty (60)"),
        ({"choice.renewal-notice": "reword", "wording.renewal-notice": "It ends.\r\n"}, "It ends."),
        ({"wording.renewal-notice": "Typed, and then thought better of."}, "thirty (30)"),
        ({"choice.renewal-notice": "reject"}, None),
    ],
)
def test_approving_asks_for_what_the_reviewer_chose(site, typed, asked_for):
    review, client, page = opened(site)

    press(client, page, "Approve", typed)

    edits = site.finding(review, "renewal_notice").accepted_edits
    assert [asked_for in edit.new for edit in edits] == ([True] if asked_for else [])


def test_an_unsure_finding_gives_its_leaning_once(site):
    review, _, page = opened(site)

    (card,) = tree(page).xpath("//article[@data-verdict='unsure']")
    reason = site.finding(review, "data_protection").reason
    assert reason.startswith("Probably ") and reason in card.text_content()
    assert text(page).count("Probably") == 1


def test_settling_an_unsure_finding_and_adding_a_missed_one_reach_the_results(site):
    review, client, page = opened(site)
    passage = PUBLICITY.replace(" in its", "\r\n  in its")  # as copied from a narrow window
    added = {"add.0.title": "Publicity", "add.0.passage": passage, "add.0.wording": "Vendor shall not name Customer."}

    press(client, page, "Approve", {"choice.breach-notice": "settle.meets", **added})

    published = json.loads(site.home.results.get(site.fresh(review).outputs["json"]))["findings"]
    settled = next(each for each in published if each["rule"] == "breach-notice")
    assert (settled["verdict"], settled["leaning"], "Probably" in settled["reason"]) == ("meets", None, False)
    assert next(each["quotes"][0]["text"] for each in published if each["title"] == "Publicity") == PUBLICITY


def test_work_in_progress_survives_a_reload_and_is_the_reviewers_own(site):
    review, client, page = opened(site)
    typed = {
        "choice.renewal-notice": "reword",
        "wording.renewal-notice": "Müller’s wording & <more>\non two lines",
        "note.renewal-notice": "Asked finance.",
        "notes": "Nearly there.",
        "add.0.title": "Publicity",
        "add.0.passage": PUBLICITY,
        "side": "vendor",
    }

    assert client.post(f"{page.url}/draft", data={**fields(page), **typed}).json()["problems"] == []

    assert fields(client.get(page.url)).items() >= typed.items()
    assert fields(site.signed_in().get(f"/reviews/{review.id}")).items() >= typed.items()
    assert "Asked finance." not in client.get(site.link(review, DEPUTY)).text
    assert site.fresh(review).decisions == ()


@pytest.mark.parametrize(
    ("button", "typed", "told"),
    [
        ("Approve", {"choice.renewal-notice": "reword", "wording.renewal-notice": " "}, "is empty"),
        ("Approve", {"add.0.title": "Odd", "add.0.passage": "words that are not there"}, "not in the contract"),
        ("Approve", {"add.0.reason": "No title."}, "needs a title"),
        ("Approve", {"side": "vendor"}, "ask for a revision"),
    ],
)
def test_a_form_that_is_not_ready_decides_nothing_says_why_and_loses_nothing(site, button, typed, told):
    review, client, page = opened(site)

    refused = press(client, page, button, {"notes": "Keep this.", **typed})

    assert refused.status_code == 422
    assert told in text(refused)
    assert fields(refused)["notes"] == "Keep this."
    assert site.fresh(review).decisions == ()


@pytest.mark.parametrize(
    ("posted", "status"),
    [
        ({}, 400),
        ({"action": "clear"}, 400),
        ({"action": "approve", "choice.renewal-notice": "fallback.7"}, 400),
        ({"action": "approve", "notes": "x" * 20_000}, 413),
        ({"action": "revise"}, 422),
    ],
)
def test_a_malformed_form_is_refused(site, posted, status):
    review = site.review()

    assert site.client().post(site.link(review), data=posted).status_code == status
    assert site.fresh(review).decisions == ()


def test_a_revision_comes_back_scored_again_with_the_choices_kept_and_unheeded_notes_shown(site):
    review, client, page = opened(site)
    wording = RENEWAL.replace("ninety (90)", "forty-five (45)")
    typed = {"choice.renewal-notice": "reword", "wording.renewal-notice": wording, "notes": "Be kinder."}

    finishing = press(client, page, "Ask for a revision", typed)
    assert "Recorded, finishing" in text(finishing)
    site.work()

    revised = client.get(finishing.url)
    assert "As editedWithin a fallback" in text(revised)
    assert "not acted on" in text(revised)
    assert fields(revised)["wording.renewal-notice"] == wording
    press(client, revised, "Approve")
    assert site.finding(review, "renewal_notice").accepted_edits[0].new == wording


def test_saying_which_party_we_are_costs_no_revision_and_is_remembered(site):
    name = "Tidewater Freight LLC"
    review, client, page = opened(site, site.review(contract(text=CONTRACT.replace(US, name))))
    assert "Which party are we?" in text(page)

    finishing = press(client, page, "Read it again", {"party": "Customer"})
    site.work()

    assert f"We are Customer ({name})" in text(client.get(finishing.url))
    assert site.fresh(review).revisions == 0
    assert name in teams.get(site.home, "default").context.names


def test_work_done_before_saying_which_party_we_are_is_not_lost(site):
    review, client, page = opened(site, site.review(contract(text=CONTRACT.replace(US, "Tidewater Freight LLC"))))
    typed = {"party": "Customer", "choice.renewal-notice": "reject", "add.0.title": "Publicity"}

    press(client, page, "Read it again", typed)
    site.work()

    assert "Publicity" in [finding.title for finding in site.report(review).findings]
    assert site.finding(review, "renewal_notice").accepted_edits == ()


def test_only_the_approver_can_approve_an_escalated_finding(site):
    site.use_playbook(PLAYBOOK.replace("    risk: high\n", f"    risk: high\n    approver: {DEPUTY}\n"))
    review, client, page = opened(site)

    assert f"escalates to {DEPUTY}" in text(page)
    assert press(client, page, "Approve").status_code == 422
    assert f"Approved by {DEPUTY}" in text(press(client, client.get(site.link(review, DEPUTY)), "Approve"))
    assert COUNSEL not in [decision.by for decision in site.fresh(review).decisions]


def showing(site, review, findings, **changes):
    name = ReviewFiles(site.home.blobs, review).save_report(site.report(review).but(findings=tuple(findings)))
    reviews.update(site.home, review, lambda stored: stored.but(report=name, **changes))
    return site.client().get(site.link(review))


def test_an_edit_that_gives_way_to_another_is_named_before_approval(site):
    review = site.review()
    renewal = site.finding(review, "renewal_notice")
    [edit] = renewal.edits
    rival = Edit(**{**dict(edit), "rule": "rival", "new": edit.old.replace("ninety (90)", "ten (10)")})

    page = showing(site, review, [renewal, renewal.but(rule="rival", title="Rival", edits=(rival,))])

    assert f"the edit for “Rival” changes the same words as the one for “{renewal.title}”" in text(page)
    assert "holds back 1" in text(page)


def test_a_running_review_shows_the_findings_so_far_and_never_reads_as_clear(site):
    review = site.review()
    law = site.finding(review, "governing_law")

    page = showing(site, review, [law], status="running", round=0)

    assert law.title in text(page)
    assert "not complete" in text(page)
    assert "No rule is broken" not in text(page)
    assert "Approve" not in buttons(page)
    assert "No rule is broken" not in text(showing(site, review, [law], status="failed"))
    assert "No rule is broken" in text(showing(site, review, [law], status="awaiting_review", round=1))
