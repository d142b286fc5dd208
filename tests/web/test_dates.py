"""From a signed contract's words to the dates page, the register and the warning, with the real reader."""

import csv
import json
from io import StringIO

import pytest
from icalendar import Calendar

from firstread.outputs.register.register import register as written
from firstread.review.files import ReviewFiles
from firstread.workflow import reviews
from firstread.workflow.decisions import restrictions
from firstread.workflow.portfolio import dates, register
from tests.support.homes import COUNSEL, DEPUTY
from tests.support.site import CONTRACT, PLAYBOOK, RENEWAL, contract, follow, press, text

ON_LAUNCH = CONTRACT.replace("begins on the Effective Date", "begins on the day the service goes live")
TERM = {"end": "30 June 2027", "renews": "1 year", "notice": "60 days"}


def signed(site, words=CONTRACT, name="saas.txt"):
    return site.review(contract(name, words), executed=True)


def notices(site):
    rows = dates.in_force(site.viewer())
    return sorted((str(each.on), each.kind, each.party) for row in rows for each in row.dates if "notice" in each.kind)


def cells(site):
    rows = register.rows(site.home, "default").all()
    return list(csv.DictReader(StringIO(written(rows, site.time.date())["csv"].data.decode())))


@pytest.mark.parametrize(
    ("unless", "expected"),
    [
        (
            "either party gives notice of non-renewal on or before November 30 in any year.",
            [("2027-11-30", "notice", None)],
        ),
        (
            "Vendor gives six (6) months' notice, or Customer gives sixty (60) days' notice, before the term ends.",
            [("2027-08-29", "their_notice", "Vendor"), ("2027-12-31", "notice", "Customer")],
        ),
    ],
)
def test_the_last_day_for_notice_and_whose_it_is(site, unless, expected):
    signed(site, CONTRACT.replace(RENEWAL.partition("unless ")[2], unless))
    assert notices(site) == expected


def test_a_contract_that_rules_out_renewal_has_only_an_expiry(site):
    signed(site, CONTRACT.replace(RENEWAL, "This Agreement does not renew automatically."))
    [line] = cells(site)
    assert (line["expiry_date"], line["renewal_date"], line["dates_unknown"]) == ("2028-02-29", "", "")
    assert line["renewal_term"] == "does not renew by itself"


def test_unknown_dates_are_listed_until_a_person_enters_them_and_are_then_warned_of(site):
    review, client = signed(site, ON_LAUNCH), site.signed_in()
    assert "It renews by itself. Its term of 12 months runs from" in cells(site)[0]["dates_unknown"]
    form = follow(client, client.get("/deadlines"), "Enter its dates")
    assert RENEWAL in text(form)

    refused = press(client, form, "Save the term", {**TERM, "start": "", "notice": "soon"})
    assert (refused.status_code, "Write a notice like" in text(refused)) == (400, True)
    press(client, refused, "Save the term", {"notice": "60 days"})

    assert "dates unknown" not in text(client.get("/deadlines"))
    assert f"Entered by {COUNSEL}" in text(client.get(f"/reviews/{review.id}"))
    assert cells(site)[0]["notice_date"] == "2027-05-01"
    site.later(days=90)
    assert "last day to give notice is 1 May 2027" in site.mail.of()[-1].body

    client = site.signed_in()
    press(client, client.get(f"/reviews/{review.id}/dates"), "Go back to what was read")
    assert notices(site) == []


def test_only_the_dates_that_a_person_changed_bear_their_name(site):
    review, client = signed(site), site.signed_in()

    def by_kind():
        return {each.kind: each for row in dates.in_force(site.viewer()) for each in row.dates}

    read = by_kind()
    press(client, client.get(f"/reviews/{review.id}/dates"), "Save the term", {"notice": "10 days"})
    now = by_kind()
    assert [kind for kind, each in now.items() if f"Entered by {COUNSEL}" in each.basis] == ["notice"]
    for kind in ("start", "expiry", "renewal"):
        assert (now[kind].on, now[kind].citation) == (read[kind].on, read[kind].citation)
        assert now[kind].citation


def test_entered_dates_outlast_a_copy_and_a_new_playbook(site):
    review, client = signed(site), site.signed_in()
    signed(site, name="a copy.txt")
    press(client, client.get(f"/reviews/{review.id}/dates"), "Save the term", TERM)
    site.use_playbook(PLAYBOOK.replace("30 days", "45 days"))
    assert signed(site).id != review.id
    assert notices(site) == [("2027-05-01", "notice", None)]


def test_a_signed_file_that_could_not_be_read_is_listed_and_a_draft_is_not(site):
    signed(site, " ", "blank.txt")
    site.review(contract("draft.txt", ON_LAUNCH))
    listed = text(site.signed_in().get("/deadlines")).partition("Signed, with dates unknown")[2]
    assert ("blank.txt" in listed, "draft.txt" in listed) == (True, False)


def test_a_duty_has_an_owner_and_the_calendar_has_nothing_past(site):
    review, client = signed(site), site.signed_in(DEPUTY)
    duty = {"kind": "certificate", "due": "2027-03-31", "every": "quarterly", "owner": DEPUTY}
    page = press(client, client.get(f"/reviews/{review.id}/dates"), "Add the duty", duty)
    assert press(client, page, "Save", {"owner": "stranger@example.com"}).status_code == 400
    site.time = site.time.replace(month=4)
    client = site.signed_in(DEPUTY)
    assert "30 June 2027" in text(client.get("/deadlines?view=mine"))
    assert "30 June 2027" not in text(site.signed_in().get("/deadlines?view=mine"))
    events = Calendar.from_ical(client.get("/deadlines/calendar").content).walk("VEVENT")
    assert sorted(str(event["dtstart"].dt) for event in events) == ["2027-06-30", "2027-12-01", "2028-02-29"]

    press(client, client.get(f"/reviews/{review.id}/dates"), "Remove")
    assert "Certificate due" not in text(client.get("/deadlines"))


def test_a_restricted_contracts_dates_are_hidden_and_a_link_cannot_change_dates(site):
    review = signed(site)
    restrictions.restrict(site.home, review, [COUNSEL])
    assert "saas.txt" in text(site.signed_in().get("/deadlines"))
    assert "saas.txt" not in text(site.signed_in(DEPUTY).get("/deadlines"))
    assert site.client().post(f"{site.link(review)}/dates", data={"action": "term", **TERM}).status_code == 403


@pytest.mark.parametrize("without", [{"schedule": None}, {"schedule": None, "facts": None}])
def test_what_was_stored_without_a_schedule_gets_one(site, without):
    review = signed(site)
    older = ReviewFiles(site.home.blobs, review).save_report(site.report(review).but(**without))
    reviews.update(site.home, review, lambda stored: stored.but(report=older))
    register.rows(site.home, "default").update(review.id, lambda row: row.but(schedule=None, dates=()))
    assert notices(site) == [("2027-12-01", "notice", None)]
    assert "ninety" not in json.dumps(register.rows(site.home, "default").get(review.id).model_dump(mode="json"))


def test_a_regular_report_is_found_with_its_day_and_who_owes_it(site):
    duty = "Customer shall send Vendor a report of its usage within twenty (20) days after the end of each quarter."
    signed(site, f"{CONTRACT}\n4.3 Reports. {duty}\n")
    [row] = dates.in_force(site.viewer())
    found = [(each.kind, str(each.on), each.party) for each in row.dates if each.is_duty]
    assert found == [("report", "2027-04-20", "Customer")]
