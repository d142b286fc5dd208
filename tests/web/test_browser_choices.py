"""In real Chromium: what the page says will be sent, and work that must not be lost."""

import pytest
from playwright.sync_api import expect

from firstread.domain.reviews.finding import Choice
from firstread.domain.reviews.review import Answer
from firstread.review.files import ReviewFiles
from firstread.workflow import reviews, teams
from firstread.workflow.decisions import access, saved_work
from firstread.workflow.decisions.decide import decide
from testbed import revisions
from tests.support.asides import (
    AGREED,
    CEILING,
    LINES,
    PLAIN_RULES,
    answered,
    everything_in,
    output,
    retyped,
    with_colleagues_notes,
    word_contract,
)
from tests.support.concerns import with_concerns
from tests.support.homes import COUNSEL, DEPUTY, US
from tests.support.site import PLAYBOOK

pytestmark = pytest.mark.heavy

TWICE = "5. Audits 😀. Vendor gives at least 10 days for a visit, and at least 10 days for Customer’s records."
SELECT_LAST = """(paragraph, words) => {
  const walker = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
  let node;
  while (walker.nextNode()) if (walker.currentNode.data.includes(words)) node = walker.currentNode;
  const at = node.data.lastIndexOf(words);
  getSelection().setBaseAndExtent(node, at, node, at + words.length);
}"""


@pytest.fixture
def site(local_site):
    local_site.use_playbook(PLAIN_RULES)
    return local_site


def approve(page):
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("heading", name=f"Approved by {COUNSEL}")).to_be_visible()


def add_finding(page, title, passage, wording):
    page.get_by_text("Add a finding that was missed").click()
    card = page.locator(".addition").first
    card.get_by_label("Title").fill(title)
    card.get_by_label("The passage, if").fill(passage)
    card.get_by_label("How it should read").fill(wording)
    return card


def test_the_files_comments_are_shown_and_only_those_ticked_are_sent(visit, site):
    review = site.review(with_colleagues_notes())
    page = visit(site.link(review))

    expect(page.get_by_role("group", name="comments by Priya Nair")).to_contain_text(CEILING)
    page.get_by_role("group", name="comments by Tom Okafor").get_by_label("Send with the redline").check()
    approve(page)

    assert [words in everything_in(output(site, review)) for words in (CEILING, AGREED)] == [False, True]


def test_the_second_of_two_like_passages_is_the_one_that_changes(visit, site):
    review = site.review(word_contract(*LINES, TWICE))
    page = visit(site.link(review))

    page.locator("#contract p", has_text="Audits").evaluate(SELECT_LAST, "at least 10 days")
    page.get_by_role("button", name="Add a finding on this passage").click()
    page.keyboard.type("Records")
    page.get_by_label("How it should read").first.fill("at least 20 days")
    approve(page)

    assert revisions.accepted(output(site, review))[-1] == TWICE.replace("10 days for C", "20 days for C")


def test_a_pasted_passage_is_found_whatever_its_apostrophes(visit, site):
    review = site.review(word_contract(*LINES, TWICE))
    page = visit(site.link(review))

    add_finding(page, "Records", "Customer's records", "Customer’s accounts")
    approve(page)

    assert revisions.accepted(output(site, review))[-1] == TWICE.replace("records", "accounts")


@pytest.mark.parametrize("pasted", ["words from another contract", "at least 10 days"])
def test_a_passage_with_no_one_place_is_kept_and_sends_nothing(visit, site, pasted):
    review = site.review(word_contract(*LINES, TWICE))
    page = visit(site.link(review))

    add_finding(page, "Records", pasted, "A stray clause.")
    expect(page.locator("#saved")).to_contain_text("not in the contract")
    page.reload()

    expect(page.get_by_label("The passage, if").first).to_have_value(pasted)
    expect(page.locator("#requests")).not_to_contain_text("stray")
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("alert")).to_contain_text("not in the contract")
    bulk = site.signed_in().post("/inbox", data={"action": "approve", f"pick.{review.id}": "1"})
    assert (bulk.status_code, site.fresh(review).decisions) == (409, ())


def test_the_list_follows_each_choice_and_names_the_edit_that_gives_way(visit, site):
    page = visit(site.link(site.review()))
    sent, renewal = page.locator("#requests"), page.get_by_role("article").first

    renewal.get_by_label("Fall back").check()
    expect(sent.locator("ins")).to_have_text(["sixty (60)"])
    renewal.get_by_label("Delete the passage").check()
    expect(sent).to_contain_text("Deletion")
    renewal.get_by_label("Clear my choice").check()
    expect(sent.locator("ins")).to_have_text(["thirty (30)"])

    card = add_finding(page, "Shorter", "ninety (90) days", "ten (10) days")
    expect(sent.locator("ins")).to_have_text(["ten (10)"])
    expect(sent).to_contain_text("Not sent: the edit for “Notice to stop renewal”")
    expect(page.locator("#tally")).to_contain_text("Approving asks for 1 edit and holds back 1.")
    card.get_by_label("Remove this finding").check()
    expect(sent.locator("ins")).to_have_text(["thirty (30)"])


def test_a_note_alone_is_not_recorded_as_acceptance(visit, site):
    review = site.review()
    page = visit(site.link(review))

    page.get_by_role("article").first.get_by_text("Internal note").click()
    page.get_by_role("article").first.get_by_label("Internal note").fill("Ask finance.")
    approve(page)

    expect(page.get_by_role("article").first).to_contain_text("Made no choice")
    assert "Made no choice. Note: Ask finance." in output(site, review, "memo").decode()


def test_an_older_tab_adds_to_the_work_of_another_and_sees_it_before_deciding(visit, site):
    review = site.review()
    older, other = visit(site.link(review)), visit(site.link(review))
    other.get_by_label("Fall back").check()
    add_finding(other, "Escrow", "", "Vendor shall keep its code in escrow.")
    expect(other.locator("#requests")).to_contain_text("escrow")

    add_finding(older, "Insurance", "", "Vendor shall be insured.")
    expect(older.locator("#saved")).to_contain_text("changed elsewhere")
    older.get_by_role("button", name="Approve").click()

    expect(older.get_by_role("alert")).to_contain_text("another tab")
    expect(older.get_by_label("Fall back")).to_be_checked()
    approve(older)
    asked = " ".join(edit.new for each in site.report(review).findings for edit in each.accepted_edits)
    assert [words in asked for words in ("sixty (60)", "escrow", "insured")] == [True] * 3


def test_approving_with_no_connection_loses_nothing(visit, site):
    review = site.review()
    page = visit(site.link(review))

    page.context.set_offline(True)
    page.get_by_label("Fall back").check()
    add_finding(page, "Insurance", "", "Vendor shall be insured.")
    page.get_by_role("button", name="Approve").click()
    expect(page.locator("#saved")).to_contain_text("Not saved")
    site.client().post(f"{site.link(review)}/draft", data={"add.0.id": "phone", "add.0.title": "Escrow"})
    page.route("**/draft", lambda route: route.abort())
    page.context.set_offline(False)
    page.reload()
    page.unroute("**/draft")

    expect(page.get_by_label("Fall back")).to_be_checked()
    expect(page.locator("#saved")).to_have_text("Saved")
    answer = saved_work.load(site.home, review, COUNSEL).answer
    assert (answer.choices[0].action, [each.title for each in answer.additions]) == (
        "fallback",
        ["Escrow", "Insurance"],
    )
    assert reviews.get(site.home, review.team, review.id).decisions == ()


def test_read_it_again_with_nothing_changed_spends_no_revision(visit, site):
    review = site.review()
    page = visit(site.link(review))

    page.get_by_role("radio", name="Reject edit").check()
    page.get_by_text("Wrong type, side or party?").click()
    page.get_by_role("button", name="Read it again").click()

    expect(page.get_by_role("alert")).to_contain_text("Change the party, the side or the type first")
    expect(page.get_by_role("radio", name="Reject edit")).to_be_checked()
    assert site.fresh(review).decisions == ()


def test_the_page_says_whom_a_finding_waits_for_as_soon_as_it_is_a_breach(visit, site):
    rules = PLAIN_RULES.replace("risk: low\n", f"risk: low\n    approver: {DEPUTY}\n")
    site.use_playbook(rules.replace("risk: high\n", f"risk: high\n    approver: {COUNSEL}\n"))
    review = site.review()
    page = visit(site.link(review))

    page.locator("details.card[data-verdict] > summary").click()
    page.get_by_label("It breaks the rule").check()
    expect(page.locator("#approvers")).to_contain_text(f"escalates to {DEPUTY}")
    page.get_by_role("button", name="Approve").click()

    expect(page.get_by_text(f"Approved in part by {COUNSEL}")).to_be_visible()
    expect(page.locator("#approvers")).to_contain_text("The review waits for their approval")
    theirs = visit(site.link(review, DEPUTY))
    theirs.get_by_role("button", name="Approve").click()
    expect(theirs.get_by_role("heading", name=f"Approved by {DEPUTY}")).to_be_visible()


def test_a_lookalike_is_linked_only_when_the_reviewer_says_so(visit, site):
    first = site.review(word_contract())
    page = visit(site.link(site.review(word_contract(*LINES, TWICE))))

    page.get_by_role("link", name="See 1 difference").click()
    expect(page.locator("ins")).to_contain_text("Audits")
    assert site.fresh(first).is_open_for_decision
    page.get_by_role("button", name="Link it as the last draft").click()
    expect(page.get_by_text("Recorded, finishing")).to_be_visible()
    site.work()

    expect(page.get_by_role("link", name="1 change since the last draft")).to_be_visible()
    assert site.fresh(first).status == "superseded"


def test_correcting_our_party_corrects_what_is_remembered(visit, site):
    right = "Tidewater Freight LLC"
    page = visit(site.link(site.review(word_contract(*(line.replace(US, right) for line in LINES)))))

    for party in ("Vendor", "Customer"):
        if party == "Customer":
            page.get_by_text("Wrong type, side or party?").click()
        page.get_by_label("We are").select_option(party)
        page.get_by_role("button", name="Read it again").click()
        expect(page.get_by_text("Recorded, finishing")).to_be_visible()
        site.work()
        expect(page.locator(".masthead")).to_contain_text(f"We are {party}")

    assert teams.get(site.home, "default").context.names == (US, right)


def test_in_round_two_the_hidden_change_comes_first_and_the_precedent_shows_what_we_sent(visit, site):
    first = site.review(word_contract())
    approve(visit(site.link(first)))
    back = retyped(answered(output(site, first)), "State of New York", "State of Texas")
    page = visit(site.link(site.review(word_contract().but(data=back))))

    page.get_by_role("link", name="2 changes since the last draft").click()
    expect(page.locator("main .tag")).to_have_text(["Not tracked", "Our edit", "Taken"])

    other = site.review(word_contract(*(line.replace("Quillfeather", "Other") for line in LINES)))
    page.goto(access.sign_in_link(site.home, site.member()))
    page.get_by_role("button", name="Sign in").click()
    page.goto(f"{site.base}/reviews/{other.id}")
    page.get_by_text("1 earlier decision").click()
    expect(page.get_by_text("Sent the playbook’s edit")).to_be_visible()
    expect(page.locator("p:text('We asked for') + blockquote")).to_contain_text("thirty (30)")


def test_wording_for_a_missing_clause_starts_blank_and_is_listed_as_a_new_clause(visit, site):
    review = site.review(word_contract())
    report, notice = site.report(review), site.finding(review, "renewal_notice")
    remark = notice.edits[0].but(rule="governing-law", kind="comment", new="", comment="Please name a law.")
    missing = site.finding(review, "governing_law").but(verdict="missing", quotes=notice.quotes, edits=(remark,))
    name = ReviewFiles(site.home.blobs, review).save_report(report.but(findings=(missing,)))
    reviews.update(site.home, review, lambda stored: stored.but(report=name))
    page = visit(site.link(review))

    page.get_by_role("radio", name="Change wording").check()
    expect(page.get_by_label("The new clause as it should read")).to_have_value("")
    page.get_by_label("The new clause as it should read").fill("English law governs.")

    expect(page.locator("#requests")).to_contain_text("New clause")
    expect(page.locator("#requests .redline")).to_have_text(["English law governs."])


def test_read_it_again_in_round_four_keeps_the_review_open_and_the_note(visit, site):
    review = site.review()
    for action in ("reject", "accept", "reject"):
        answer = Answer(choices=(Choice(rule="renewal-notice", action=action),))
        decide(site.home, site.fresh(review), "revise", COUNSEL, answer)
        site.work()
    page = visit(site.link(review))

    page.get_by_role("article").first.get_by_text("Internal note").click()
    page.get_by_role("article").first.get_by_label("Internal note").fill("Ask finance.")
    page.get_by_text("Wrong type, side or party?").click()
    page.get_by_label("Type").select_option("nda")
    page.get_by_role("button", name="Read it again").click()
    expect(page.get_by_text("Recorded, finishing")).to_be_visible()
    site.work()

    expect(page.get_by_text("On “Notice to stop renewal”: Ask finance.")).to_be_visible()
    expect(page.get_by_role("button", name="Approve")).to_be_visible()


def test_one_click_takes_a_concern_up_and_shows_its_edit_and_another_takes_it_back(site, visit):
    page = visit(site.link(with_concerns(site.home, site.review())))
    card, sent = page.locator(".concern").first, page.locator("#requests")
    expect(card.locator("ins")).to_be_hidden()

    card.get_by_label("Take it up").check()
    expect(card.locator("ins")).to_be_visible()
    expect(sent).to_contain_text("We approve each use of our name.")
    card.get_by_label("Undo").check()
    expect(card.locator("ins")).to_be_hidden()
    expect(sent).not_to_contain_text("our name")


def test_settling_a_finding_shows_its_edit_where_the_choice_is_made(visit, site):
    site.use_playbook(PLAYBOOK)
    card = visit(site.link(site.review())).locator(".card[data-verdict=unsure]").first

    card.get_by_label("It breaks the rule").check()
    expect(card.locator(".drafted")).to_contain_text("To the other side")
    card.get_by_label("It is fine").check()
    expect(card.locator(".drafted")).to_be_hidden()
