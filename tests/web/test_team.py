"""The inbox, uploads, and the pages across a team's reviews."""

from datetime import timedelta

from icalendar import Calendar

from firstread.workflow import reviews, teams
from firstread.workflow.advance import fail
from firstread.workflow.backlog import backlog
from firstread.workflow.intake.submit import Order, submit
from tests.support.homes import COUNSEL, DEPUTY
from tests.support.site import CONTRACT, PLAYBOOK, THEM, behind_gateway, contract, follow, press, text, tree

FINE = CONTRACT.replace("ninety (90)", "thirty (30)").replace(THEM, "Marlowe Hosting LLC")


def listed(page):
    return tree(page).xpath("//tbody/tr/th/a/text()")


def test_the_inbox_says_what_waits_for_how_long_and_for_whom_worst_first(site):
    site.review(contract("fine.txt", FINE))
    risky = site.review(contract("risky.txt"))
    site.review(contract("empty.txt", ""))
    site.time += timedelta(days=2, hours=1)
    client = site.signed_in()
    press(client, client.get("/inbox"), "Reassign", {f"pick.{risky.id}": "1", "to": DEPUTY})

    inbox = client.get("/inbox")

    assert listed(inbox) == ["risky.txt", "fine.txt"]
    assert f"High risk · score {risky.score} 1 broken, 1 unsure" in text(inbox)
    assert f"Waiting 2 days {DEPUTY}" in text(inbox)
    assert listed(follow(client, inbox, "Need a person")) == ["empty.txt"]
    for filters, expected in [
        ({"q": "MARLOWE"}, ["fine.txt"]),
        ({"risk": "high"}, ["risky.txt"]),
        ({"assignee": DEPUTY}, ["risky.txt"]),
        ({"assignee": "team"}, ["fine.txt"]),
        ({"order": "oldest", "month": "2027-01"}, ["fine.txt", "risky.txt"]),
        ({"month": "2026-12"}, []),
        ({"page": "99", "view": "?", "order": "?"}, ["risky.txt", "fine.txt"]),
    ]:
        assert listed(client.get("/inbox", params=filters)) == expected, filters


def test_a_review_with_warnings_does_not_look_simply_fine_in_the_inbox_or_its_notice(site):
    site.review(contract("fine.txt", FINE), names=("Someone Else Ltd",))
    assert "1 warning" in text(site.signed_in().get("/inbox"))
    assert "1 warning" in site.mail.of()[0].body


def test_paging_shows_each_review_once(site):
    review, client = site.review(), site.signed_in()
    for number in range(120):
        copy = review.but(id=reviews.new_id(site.time), file=f"copy-{number}.txt")
        reviews.records(site.home, "default").put(copy.id, copy)

    pages = [client.get("/inbox?q=copy")]
    while "Next" in text(pages[-1]):
        pages.append(follow(client, pages[-1], "Next"))

    assert len(pages) == 3
    assert sorted(name for page in pages for name in listed(page)) == sorted(f"copy-{n}.txt" for n in range(120))


def test_many_are_approved_at_once_with_their_drafts_and_one_decided_meanwhile_is_named(site):
    drafted, plain, taken = (site.review(contract(f"{name}.txt")) for name in ("drafted", "plain", "taken"))
    client = site.signed_in()
    client.post(f"/reviews/{drafted.id}/draft", data={"round": "1", "choice.renewal-notice": "reject"})
    inbox = client.get("/inbox")
    site.client().post(site.link(taken, DEPUTY), data={"action": "reject"})

    ticked = {box.name: box.get("value") for box in tree(inbox).xpath("//tbody//input")}
    after = press(client, inbox, "Approve ticked", ticked)
    site.work()

    assert "2 contracts approved" in text(after)
    assert f"taken.txt was already rejected by {DEPUTY}" in text(after)
    assert [site.fresh(each).status for each in (drafted, plain, taken)] == ["approved", "approved", "rejected"]
    assert site.finding(drafted, "renewal_notice").accepted_edits == ()


def test_an_upload_is_reviewed_with_its_deal_context(either_site):
    site, client = either_site, either_site.signed_in()
    typed = {"matter": "Projekt Möwe", "value": "250,000", "paper": "theirs"}
    files = {"files": ("C:\\Deals\\Vertrag ü.txt", CONTRACT.encode("utf-16"))}

    queued = press(client, client.get("/upload"), "Upload and review", typed, files=files)
    assert "Waiting to be read" in text(queued)
    site.work()

    [review] = site.all()
    assert (review.file, review.status) == ("Vertrag ü.txt", "awaiting_review")
    assert (review.context.matter, review.context.value, review.context.paper) == ("Projekt Möwe", 250_000, "theirs")


def test_several_files_are_several_reviews_unless_they_are_one_deal(site):
    client, files = site.signed_in(), [("files", ("a.txt", CONTRACT.encode())), ("files", ("b.txt", FINE.encode()))]

    assert "2 contracts uploaded" in text(client.post("/upload", files=files))
    client.post("/upload", files=files, data={"deal": "true"})

    assert sorted(review.files for review in site.all()) == [("a.txt",), ("a.txt", "b.txt"), ("b.txt",)]


def test_the_upload_form_says_what_its_blanks_come_to(site):
    teams.update(site.home, "default", lambda team: team.but(context=team.context.but(side="vendor")))

    form = text(site.signed_in().get("/upload"))

    assert "As usual: vendor" in form
    assert "It does not change the reading" in form


def test_a_refused_upload_says_why_and_keeps_what_was_typed(site):
    typed = {"value": "lots", "instructions": "Mind the cap."}

    refused = site.signed_in().post("/upload", data=typed, files={"files": ("a.txt", CONTRACT.encode())})

    assert refused.status_code == 422
    assert "'lots' is not a plain amount" in text(refused)
    assert "Mind the cap." in text(refused)
    assert site.all() == []


def test_a_failed_review_can_be_tried_again(site):
    review, client = (
        fail(site.home, submit(site.home, "default", [contract()], Order()), "It crashed."),
        site.signed_in(),
    )

    press(client, client.get(f"/reviews/{review.id}"), "Try again")
    site.work()

    assert site.fresh(review).status == "awaiting_review"


def test_a_question_is_answered_with_a_quote_that_leads_to_its_place(site):
    client, link = site.client(), site.link(site.review())

    answer = press(client, client.get(link), "Ask", {"question": "Which law governs?"})

    assert "laws of the State of New York" in text(answer)
    place = follow(client, answer, "§4.2")
    assert "New York" in tree(place).get_element_by_id(place.url.fragment).getparent().text_content()


def test_a_new_draft_shows_what_changed_and_what_became_of_our_edit(site):
    first, client = site.review(matter="M-1"), site.client()
    client.post(site.link(first), data={"action": "approve"})

    second = site.review(
        contract("v2.txt", CONTRACT.replace("within thirty (30) days", "within ten (10) days")), matter="M-1"
    )
    changes = follow(client, client.get(site.link(second)), "1 change since the last draft")

    assert [each.text for each in tree(changes).xpath("//del | //ins")] == ["thirty (30)", "ten (10)"]
    assert "Refused" in text(changes)


def test_a_reviewer_compares_two_contracts_and_names_the_last_draft(site):
    earlier, later, client = site.review(), site.review(contract("later.txt", FINE)), site.signed_in()
    changes = client.get(f"/reviews/{later.id}/changes")

    assert "ninety (90)" in tree(follow(client, changes, "Compare")).xpath("//del/text()")
    press(client, changes, "That was the last draft")
    site.work()

    assert site.fresh(earlier).superseded_by == later.id
    assert "since the last draft" in text(client.get(f"/reviews/{later.id}"))


def test_history_shows_who_decided_and_reruns_under_todays_playbook(site):
    review, client = site.review(), site.signed_in()
    client.post(site.link(review), data={"action": "reject", "notes": "Too long a notice."})
    site.use_playbook(PLAYBOOK.replace("30 days", "120 days").replace("60 days", "150 days"))

    history = client.get(f"/reviews/{review.id}/history")
    assert f"Rejected by {COUNSEL}" in text(history)
    assert "Too long a notice." in text(history)
    again = press(client, history, "Rerun from here")
    site.work()

    assert (
        site.finding(reviews.get(site.home, "default", again.url.path.split("/")[-1]), "renewal_notice").verdict
        == "meets"
    )


def test_search_deadlines_and_overrides_draw_on_decided_reviews(site):
    review, client = site.review(), site.signed_in()
    client.post(site.link(review), data={"action": "approve", "choice.renewal-notice": "reject"})

    found = press(client, client.get("/search"), "Search", {"clause": "renewal_notice", "value": "90 days"})
    assert follow(client, found, "§2.2").url.path.endswith(review.id)
    assert "renewal-notice 1 of 1 time" in text(client.get("/overrides"))
    for page in (client.get("/deadlines"), client.get(f"/reviews/{review.id}")):
        assert "Last day to give notice" in text(page)
        events = Calendar.from_ical(follow(client, page, "Add to a calendar").content).walk("VEVENT")
        assert any(event["summary"].startswith("Last day to give notice") for event in events)


def test_a_backlog_shows_its_progress_and_then_its_register(site):
    site.home.inbox.put("default/backlog/a.txt", CONTRACT.encode())
    site.home.inbox.put("default/backlog/b.txt", b"")
    backlog.start(site.home, "default", "default/backlog/", "Old contracts", Order())
    client = site.signed_in()
    assert tree(client.get("/backlogs")).xpath("//progress")

    site.work()
    site.later(minutes=2)

    page = client.get("/backlogs")
    assert "2 of 2 files" in text(page)
    assert "a.txt" in follow(client, page, "Register (CSV)").text
    assert len(listed(follow(client, page, "Its reviews"))) == 2


def test_a_precedent_is_offered_where_a_model_drafts_and_is_not_itself_reviewed(site, tmp_path):
    assert "Precedents" not in text(site.signed_in().get("/upload"))
    drafting = behind_gateway(tmp_path / "drafting", engine="claude")
    client = drafting.signed_in()
    files = {"files": ("new.txt", CONTRACT.encode()), "precedent": ("signed.txt", FINE.encode())}

    assert "Precedents" in text(client.get("/upload"))
    client.post("/upload", files=files)

    assert [(review.file, review.precedents) for review in drafting.all()] == [("new.txt", ("signed.txt",))]
