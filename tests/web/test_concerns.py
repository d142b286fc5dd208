"""Taking a concern up, or dismissing it: on the page, through the API and at the command line."""

import json

import pytest

from firstread.local.home import open_home
from firstread.workflow import reviews
from firstread.workflow.notices import notices
from tests.support.asides import output
from tests.support.cli import Cli
from tests.support.concerns import INCIDENTS, LOGO, with_concerns
from tests.support.site import CONTRACT, PUBLICITY, fields, press, text, tree


@pytest.fixture
def review(site):
    return with_concerns(site.home, site.review())


def responses(site, review):
    return [concern.response for concern in site.report(site.fresh(review)).concerns]


def sent(site, review):
    return output(site, review, "cover_note").decode()


def test_the_page_quotes_each_in_order_and_nothing_goes_out_for_one_that_is_left_alone(site, review):
    client = site.signed_in()
    page = client.get(f"/reviews/{review.id}")
    section = tree(page).get_element_by_id("concerns")
    assert section.xpath(".//h3//text()") == ["They may use our name", "No deadline"]
    assert PUBLICITY in section.text_content() and "2 concerns unanswered" in text(page)

    done = press(client, page, "Approve")

    assert "our name" not in sent(site, review) and "Not taken up" in text(done)
    assert "They may use our name; No deadline." in output(site, review, "memo").decode()


def test_one_is_taken_up_and_reworded_in_one_go_and_another_dismissed(site, review):
    client = site.signed_in()
    typed = {
        f"concern.{LOGO}": "taken_up",
        f"choice.{LOGO}": "reword",
        f"wording.{LOGO}": PUBLICITY.replace("may", "shall not"),
        f"concern.{INCIDENTS}": "dismissed",
        f"choice.{INCIDENTS}": "delete",  # left over from before it was dismissed
    }
    press(client, client.get(f"/reviews/{review.id}"), "Approve", typed)

    assert responses(site, review) == ["taken_up", "dismissed"] and site.fresh(review).concerns == 0
    asked = {each.rule: [edit.new for edit in each.edits] for each in site.report(site.fresh(review)).findings}
    assert asked[LOGO] == [typed[f"wording.{LOGO}"]] and INCIDENTS not in asked


def test_the_list_of_what_is_sent_follows_a_response_and_the_response_is_kept(site, review):
    client, address = site.signed_in(), f"/reviews/{review.id}"
    form = fields(client.get(address))
    for response, is_listed in (("taken_up", True), ("clear", False), ("dismissed", False)):
        saved = client.post(f"{address}/draft", data={**form, f"concern.{LOGO}": response}).json()
        form["seen"] = json.dumps(saved["seen"])
        assert ("We approve each use" in saved["regions"]["requests"], saved["problems"]) == (is_listed, [])
        assert fields(client.get(address)).get(f"concern.{LOGO}", "clear") == response


def test_what_was_taken_up_last_round_stands_once_on_the_page_and_can_be_taken_back(site, review):
    client, address = site.signed_in(), f"/reviews/{review.id}"
    press(client, client.get(address), "Ask for a revision", {f"concern.{LOGO}": "taken_up"})
    site.work()
    page = client.get(address)
    assert tree(page).xpath("//h3//text()").count("They may use our name") == 1
    assert fields(page)[f"concern.{LOGO}"] == "taken_up"

    press(client, page, "Approve", {f"concern.{LOGO}": "clear"})

    assert responses(site, review) == [None, None] and "our name" not in sent(site, review)


def test_a_program_takes_one_up_and_is_told_of_one_that_is_not_there(site, review):
    def approve(**answer):
        return site.program().post(
            f"/api/reviews/{review.id}/decision", json={"action": "approve", "round": 1, **answer}
        )

    stray = approve(concerns={"concern-other": "taken_up"})
    early = approve(choices=[{"rule": LOGO, "action": "delete"}])
    assert (stray.status_code, early.status_code, approve(concerns={LOGO: "yes"}).status_code) == (422, 422, 422)
    assert f"It has: {LOGO}, {INCIDENTS}" in stray.text and "is not taken up" in early.text

    decided = approve(concerns={LOGO: "taken_up"}).json()

    assert [each["response"] for each in decided["concerns"]] == ["taken_up", None]
    assert "We approve each use" in sent(site, review).replace("=\r\n", "")


def test_the_inbox_and_the_notice_count_them_and_the_notice_quotes_none(site, review):
    inbox, member = site.signed_in().get("/inbox"), site.member()
    notice = notices.about(site.home, member.team, member.reviewer, review)
    assert "2 concerns" in text(inbox)
    assert "2 concerns" in notice.body and f"score {review.score}" in notice.body and "marketing" not in notice.body


def test_the_command_line_shows_them_and_takes_one_up(tmp_path, capfd):
    cli, file = Cli(tmp_path, capfd), tmp_path / "saas.txt"
    file.write_text(CONTRACT)
    [line] = cli.json("review", file, "--side", "customer")
    home = open_home(tmp_path / "home")
    with_concerns(home, reviews.get(home, "default", line["id"]))

    shown = cli.run("status", line["id"]).out
    assert f"They may use our name  [{LOGO}]" in shown and PUBLICITY in shown and "--take-up" in shown
    assert "more than one of" in cli.run("approve", line["id"], "--take-up", LOGO, "--dismiss", LOGO).err
    [done] = cli.json("approve", line["id"], "--take-up", LOGO, "--dismiss", INCIDENTS)
    assert [each["response"] for each in done["concerns"]] == ["taken_up", "dismissed"]
    assert LOGO in [each["rule"] for each in done["findings"]]
