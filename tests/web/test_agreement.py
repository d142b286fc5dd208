"""Whatever a reviewer does, in however many tabs and rounds, the page, the memo and the redline say the same."""

import json
import random
import re

import lxml.html
import pytest

from firstread.documents.word.reader import WordMap
from firstread.outputs.memo.passages import abridged
from firstread.outputs.memo.points import CLIPPED_TO
from firstread.workflow import reviews
from testbed import revisions
from tests.support.asides import AGREED, CEILING, PLAIN_RULES, UNSEEN, everything_in, output, with_colleagues_notes
from tests.support.site import fields, tree

OVERLAPPING = """\
  - id: quick-exit
    clause: renewal_notice
    risk: medium
    standard: {at_most: 45 days}
  - id: payment
    clause: payment_terms
    risk: low
    standard: {at_least: 45 days}
    fallbacks: [{at_least: 40 days}]
"""
PASSAGES = ("ninety (90) days", "written notice", " and on its website", "each invoice", "twelve (12) months", "")


class Tab:
    """Types into the form and saves it, as the page's script does."""

    def __init__(self, site, review):
        self.client, self.address = site.signed_in(), f"/reviews/{review.id}"
        self.show(self.client.get(self.address))

    def show(self, page):
        self.page, self.form = page, fields(page)
        self.sent = tree(page).get_element_by_id("requests")

    def save(self):
        saved = self.client.post(f"{self.address}/draft", data=self.form).json()
        self.form["seen"] = json.dumps(saved["seen"])
        self.sent = lxml.html.fragment_fromstring(saved["regions"]["requests"], create_parent=True)

    def press(self, button):
        reply = self.client.post(self.address, data={**self.form, "action": button})
        if reply.status_code == 409:  # it now shows the other tab's work too
            self.show(reply)
            reply = self.client.post(self.address, data={**self.form, "action": button})
        return reply

    def change_something(self, dice, text, word):
        """Gives the name of the field that was changed."""
        if dice.random() < 0.25:
            name = f"add.{sum(key.endswith('.title') for key in self.form) - 1}"
            if self.form[f"{name}.title"]:  # this page has no blank one left
                return None
            passage = dice.choice(PASSAGES)
            start, is_struck = text.index(passage), bool(passage) and dice.random() < 0.3
            typed = {"title": word, "passage": passage, "start": start, "end": start + len(passage), "wording": word}
            self.form |= {f"{name}.{key}": value for key, value in typed.items()}
            self.form[f"{name}.edit"] = "strike" * is_struck
            return None
        radio = dice.choice(tree(self.page).xpath("//input[@type='radio'][not(starts-with(@name, 'choice.concern'))]"))
        name, value = radio.get("name"), radio.get("value")
        if (self.form.get(name) or "clear") == (value or "clear"):
            return None
        self.form[name] = value
        if value == "reword":
            box = name.replace("choice", "wording")
            self.form[box] = re.sub(r"ninety|thirty|forty|New York|promptly|$", word, self.form[box], count=1)
        return name


def marked(element, tag):
    return [" ".join(each.text_content().split()) for each in element.iter(tag)]


def ends(passages):
    """The memo leaves out the middle of a long one."""
    return [abridged(passage, CLIPPED_TO) for passage in passages]


@pytest.mark.parametrize("seed", range(12))
def test_the_page_the_memo_and_the_redline_agree(site, seed):
    dice = random.Random(seed)
    site.use_playbook(PLAIN_RULES + OVERLAPPING)
    review = site.review(with_colleagues_notes())
    text = reviews.document(site.home, review).text
    words = (f"word{number}x" for number in range(1000))

    for rounds_left in reversed(range(dice.randint(1, 3))):
        tabs, last_typed = [Tab(site, review) for _ in range(dice.randint(1, 3))], {}
        for _ in range(dice.randint(1, 9)):
            tab = dice.choice(tabs)
            if name := tab.change_something(dice, text, next(words)):
                last_typed[name] = tab.form[name]
            tab.save()
        saved = Tab(site, review).form
        assert {name: saved.get(name) or "clear" for name in last_typed} == {
            name: value or "clear" for name, value in last_typed.items()
        }, "a tab lost what another had saved"
        tab = dice.choice(tabs)
        tab.form["notes"] = "Looked over."
        tab.save()
        assert tab.press("revise" if rounds_left else "approve").status_code == 200
        site.work()

    shown = tab.sent.find_class("request")
    redline, memo = output(site, review), lxml.html.fromstring(output(site, review, "memo"))
    requested = memo.xpath("//*[starts-with(normalize-space(), 'Requested ')][self::p]/following-sibling::*[1]")
    requested += memo.xpath("//td[span[starts-with(., 'Requested')]]")
    worded = [each for each in shown if "Comment only" not in each.text_content()]
    changes = [sorted((ends(marked(e, "del")), ends(marked(e, "ins"))) for e in side) for side in (worded, requested)]
    assert [(gone, come[-1:]) for gone, come in changes[0]] == [(gone, come[-1:]) for gone, come in changes[1]]
    assert len(tab.sent.find_class("notice")) == memo.text_content().count("This edit was held back")

    inserted, deleted = ("".join(revisions.tracked(redline, kind, "Customer counsel")) for kind in ("ins", "del"))
    for tag, tracked in (("ins", inserted), ("del", deleted)):
        assert all(words in " ".join(tracked.split()) for each in shown for words in marked(each, tag))
    assert set(re.findall(r"word\d+x", inserted, re.I)) == set(
        re.findall(r"word\d+x", " ".join(marked(tab.sent, "ins")))
    )
    expected = WordMap(with_colleagues_notes().data).text
    assert set(re.findall(r"\(\d\d\)", inserted)) == set(re.findall(r"\(\d\d\)", " ".join(marked(tab.sent, "ins"))))
    assert bool(worded) == (WordMap(redline).text != expected)

    comments = {each.text_content().partition(": ")[2] for each in tab.sent.find_class("comment")}
    assert set(revisions.comments(redline)) - {CEILING, AGREED} == comments
    kept = site.report(review).keep
    for name, words in {"Priya Nair": CEILING, "Tom Okafor": AGREED, "hidden text": UNSEEN}.items():
        [radio] = tree(tab.page).xpath(
            "//input[@name=$name][@value=$value]", name=f"keep.{name}", value=tab.form[f"keep.{name}"]
        )
        assert (words in everything_in(redline)) == ("Send" in radio.tail) == kept.get(name, False)
