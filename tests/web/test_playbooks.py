"""The playbook pages. Nothing changes until a person puts a draft in use."""

import pytest

from firstread.domain.reviews.finding import Choice
from firstread.domain.reviews.review import Answer
from firstread.workflow import libraries, teams
from firstread.workflow.decisions import decide, restrictions
from firstread.workflow.playbooks.drafts import EDITOR
from tests.support.homes import COUNSEL, DEPUTY
from tests.support.site import CONTRACT, PLAYBOOK, RENEWAL, contract, press, text
from tests.support.team_playbooks import ROWS, word_table


@pytest.fixture
def editor(site):
    teams.add_reviewer(site.home, "default", COUNSEL, [EDITOR])
    return site.signed_in()


def in_use(site, name="vendors"):
    return libraries.current(site.home, "default").playbook(name)


def upload(client, file):
    return client.post("/playbooks", files={"file": (file.name, file.data)})


def rule_page(client, rule="renewal-notice", name="vendors"):
    return client.get(f"/playbooks/{name}/rule", params={"id": rule})


def test_only_an_editor_may_see_or_change_a_playbook(site, editor):
    other = site.signed_in(DEPUTY)
    pages = ["/playbooks", "/playbooks/vendors", "/playbooks/vendors/rule"]
    assert {other.request(method, page).status_code for page in pages for method in ("GET", "POST")} == {403}
    assert other.get("/playbooks/vendors/file").status_code == 403
    assert ("Playbooks" in text(other.get("/inbox")), "Playbooks" in text(editor.get("/inbox"))) == (False, True)


def test_an_upload_is_a_draft_that_shows_each_rule_beside_its_row(site, editor):
    shown = upload(editor, word_table())
    assert "Payment is due within 45 days or more" in text(shown)
    assert "Table 1, row 2: Payment terms Preferred position: Net 45" in text(shown)
    assert "A role to fill: Finance Director" in text(shown)
    assert "buying" not in libraries.current(site.home, "default").names
    assert "There is a draft of “buying” already" in text(upload(editor, word_table()))
    assert "Version 1 in use" in text(press(editor, shown, "Put in use"))
    assert len(in_use(site, "buying").rules) == len(ROWS)


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (contract("vendors.txt"), "vendors.txt is not a playbook"),
        (contract("vendors.docx", "PK\x03\x04 cut short"), "vendors.docx is damaged"),
        (
            contract("vendors.yaml", "rules: [{id: a, clause: lw, risk: low, standard: present}]"),
            "vendors.yaml, line 1",
        ),
        (word_table([["Payment", "Net 45", "", "Over 30 days", "", ""]]), "Buying.docx, table 1, row 2 (“Payment”)"),
    ],
    ids=["a contract", "damaged", "broken", "contradictory"],
)
def test_a_bad_file_is_named_and_the_playbook_in_use_stays(site, editor, file, message):
    before = libraries.current(site.home, "default").hash
    refused = upload(editor, file)
    assert (refused.status_code, message in text(refused)) == (422, True)
    assert libraries.current(site.home, "default").hash == before


def test_a_rule_is_tried_on_a_pasted_clause_without_being_saved(editor):
    typed = {"clause_text": RENEWAL}
    assert "Breaks the rule" in text(press(editor, rule_page(editor), "Try without saving", typed))
    looser = press(
        editor,
        rule_page(editor),
        "Try without saving",
        typed | {"title": "Renewal notice", "standard": "90 days' notice"},
    )
    assert "Meets the rule" in text(looser)
    assert "Draft" not in text(editor.get("/playbooks/vendors"))


def test_an_edit_shows_what_would_change_comes_into_use_and_can_be_undone(site, editor):
    site.review()
    exact = "clause: renewal_notice\nstandard: {at_most: 90 days}"
    draft = press(editor, rule_page(editor), "Save to the draft", {"exact": exact})
    assert in_use(site).rule("renewal-notice").standard.at_most == ("30 days",)
    tried = text(press(editor, draft, "See which past reviews would change"))
    assert "Tried on 1 review, the latest first: 1 would change" in tried
    assert "Breaks the rule Meets the rule" in tried.replace("ruleMeets", "rule Meets")
    used = press(editor, draft, "Put in use")
    changed = in_use(site)
    assert (changed.version, changed.rule("renewal-notice").standard.at_most) == ("2", ("90 days",))
    assert changed.rule("renewal-notice").guidance == "Concede sixty days if they push."
    assert COUNSEL in text(used).partition("History")[2]
    press(editor, used, "Put version 1 back in use")
    assert libraries.current(site.home, "default").own[0].text == PLAYBOOK + "\n" * (PLAYBOOK[-1] != "\n")


def test_a_restricted_review_is_not_among_those_that_would_change(site, editor):
    restrictions.restrict(site.home, site.review(), [DEPUTY])
    draft = press(editor, rule_page(editor), "Remove the rule")
    assert "There is no past review" in text(press(editor, draft, "See which past reviews would change"))


def test_a_starter_gains_and_loses_rules_and_still_inherits_the_rest(site, editor):
    count = len(in_use(site, "general").rules)
    press(editor, rule_page(editor, "no-exclusivity", "general"), "Remove the rule")
    press(editor, rule_page(editor, "governing-law", "general"), "Save to the draft", {"guidance": "", "risk": "high"})
    typed = {"title": "Backups <b>", "standard": "They keep daily backups."}
    draft = press(editor, editor.get("/playbooks/general/rule"), "Save to the draft", typed)
    assert "Backups <b>" in text(draft)
    used = press(editor, draft, "Put in use")
    changed = in_use(site, "general")
    assert (len(changed.rules), changed.extends, changed.rules[-1].standard.says) == (
        count,
        ("general",),
        "They keep daily backups",
    )
    assert (changed.rule("governing-law").guidance, changed.rule("governing-law").risk) == (None, "high")
    press(editor, used, "Stop using it")
    assert in_use(site, "general").rule("no-exclusivity")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"exact": "clause: renewal_notice\nstandard: {at_most: soon}"}, '"soon" is not one figure'),
        ({"title": "Renewal notice", "standard": "30 days", "walk_away": "More than 20 days"}, "is never accepted"),
        ({"fallback": "60 days"}, "Say what we want"),
        ({"wording": "{vendor} shall remind us."}, "would reach the other side"),
    ],
)
def test_a_mistake_in_a_rule_is_explained_and_what_was_typed_is_kept(editor, typed, message):
    refused = press(editor, rule_page(editor), "Save to the draft", typed)
    assert (refused.status_code, message in text(refused)) == (422, True)
    assert all(" ".join(each.split()) in " ".join(refused.text.split()) for each in typed.values())


def test_nobody_puts_in_use_a_draft_that_they_have_not_seen(site, editor):
    seen = press(editor, rule_page(editor), "Save to the draft", {"risk": "low"})
    press(editor, rule_page(editor, "governing-law"), "Remove the rule")
    assert "Someone has changed this playbook" in text(press(editor, seen, "Put in use"))
    assert len(in_use(site).rules) == 3


def approve(site, review, *choices, **answer):
    answer = Answer(choices=(Choice(rule="breach-notice", action="settle", verdict="missing"), *choices), **answer)
    decide.decide(site.home, site.fresh(review), "approve", COUNSEL, answer)
    site.work()


def test_a_figure_that_keeps_being_let_stand_is_offered_as_a_fallback(site, editor):
    for number, days in enumerate(["seventy-five (75)", "ninety (90)", "one hundred eighty (180)"]):
        assert "Add to a draft" not in text(editor.get("/overrides"))
        review = site.review(contract(f"{number}.txt", CONTRACT.replace("ninety (90)", days)))
        approve(site, review, Choice(rule="renewal-notice", action="reject"))
    offered = editor.get("/overrides")
    assert "Add the fallback “at most 90 days”. It was let stand in 3 of 3 contracts." in text(offered).replace(
        "days”.It", "days”. It"
    )
    draft = press(editor, offered, "Add to a draft")
    assert len(in_use(site).rule("renewal-notice").fallbacks) == 1
    press(editor, draft, "Put in use")
    assert in_use(site).rule("renewal-notice").fallbacks[1].at_most == ("90 days",)
    assert "Add to a draft" not in text(editor.get("/overrides"))


def test_a_concern_that_keeps_being_taken_up_is_offered_as_a_rule(site, editor):
    for number in range(3):
        review = site.review(contract(f"{number}.txt", f"{CONTRACT}\n4.3 Copies. There are {number + 2} copies."))
        approve(site, review, concerns={"concern-publicity": "taken_up"})
    press(editor, press(editor, editor.get("/playbooks"), "Add to a draft"), "Put in use")
    assert in_use(site).rule("publicity").standard.absent
