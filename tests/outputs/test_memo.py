import time
from datetime import date
from functools import partial
from io import BytesIO
from zipfile import ZipFile

import pytest
from lxml import html

from firstread.documents.read import read
from firstread.domain.clause import Clause, Deadline, Party, Value
from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.domain.reviews.comparison import Change, Comparison, EditOutcome
from firstread.domain.reviews.concern import Concern
from firstread.domain.reviews.finding import Choice
from firstread.judging.assess import unsure
from firstread.outputs.results import results
from tests.support.finished import DOCUMENT, LAW, NOTICE, SHORTER, TEXT, shorter, written
from tests.support.outputs import edit, finding, quote, report, review

memo = partial(written, "memo")
US, THEM = Party(name="Acme Ltd", defined_name="Customer"), Party(name="Zephyr Inc.", defined_name="Vendor")


def stating(clause_type, *figures, kind="period", **fields):
    passage = quote(DOCUMENT, NOTICE)
    values = tuple(Value(kind=kind, text=figure, quote=passage) for figure in figures)
    return Clause(type=clause_type, status="found", quotes=(passage,), values=values, **fields)


def test_it_opens_with_a_recommendation_the_deal_and_the_top_points():
    clauses = (stating("expiration_date", "P2Y"), stating("payment_terms", "P30BD", unsure=True))
    found = report(shorter(risk="high"), parties=(US, THEM), us=US, side="customer", clauses=clauses)
    top = memo(found, context=DealContext(value=240_000)).partition("The points, worst first")[0]
    order = [
        "Services agreement with Zephyr Inc.",
        "Do not sign it as drafted",
        "We are Acme Ltd (“Customer”). They are Zephyr Inc. (“Vendor”).",
        "240,000",
        "Payment is due within 30 business days (§1; unsure)",
        "Runs for 2 years (§1)",
        "Renewal notice. The notice period is longer than we allow.",
    ]
    places = [top.index(words) for words in order]
    assert places == sorted(places)


def test_with_no_value_given_it_quotes_the_price_and_never_says_that_there_is_none():
    def how_much(*lines):
        document = read(File(name="msa.txt", data="\n".join(["1. Insurance. Cover is $5,000,000.", *lines]).encode()))
        return memo(report(finding()), document).partition("How much")[2].partition("How long")[0].strip()

    assert how_much("2. Fees. Fees are net of tax. The fee is $48,000 a year.") == "“The fee is $48,000 a year.” (§2)"
    assert how_much("2. Fees. They are in the order.") == "No deal value was entered: see §2."
    assert how_much("2. Fees. Set-up is $800. The fee is $48,000 a year.") == (
        "“Set-up is $800.” (§2) “The fee is $48,000 a year.” (§2)"
    )
    assert how_much("2. Fees.", "2.1 Set-up is $800.", "2.2 The total is $48,800.", "2.3 Support is $90 an hour.") == (
        "The largest of several sums: “The total is $48,800.” (§2.2)"
    )
    assert "$48,000" in how_much(
        f"2. Fees. For {'all of this and ' * 8}that, it is $48,000, {'and no more ' * 9}besides."
    )
    assert how_much("2. Law. That of Ohio.") == "No deal value was entered."


def test_the_price_is_also_taken_from_a_payment_clause_but_never_from_a_late_charge():
    pay, late = "Buyer pays $9,000 on signing.", "A late invoice costs $50."
    document = read(File(name="msa.txt", data=f"1. Deposit. {pay}\n2. Fees. {late}".encode()))
    read_as = {"payment_terms": pay, "late_fees": late}
    clauses = tuple(Clause(type=kind, status="found", quotes=(quote(document, s),)) for kind, s in read_as.items())
    text = memo(report(finding(), clauses=clauses), document)
    assert text.partition("How much")[2].partition("How long")[0].strip() == f"“{pay}” (§1)"


def test_a_passage_that_breaks_two_rules_is_quoted_once():
    quotes = (quote(DOCUMENT, LAW),)
    text = memo(report(finding(rule="law", quotes=quotes), finding(rule="forum", quotes=quotes)))
    assert text.count(LAW) == 1 and "quoted at point 1 (§2)" in text


def test_a_concession_is_counted_at_the_top_and_a_reviewers_verdict_is_kept_in_the_appendix():
    settled = finding(
        rule="audit", verdict="meets", choice=Choice(rule="audit", action="settle", note="Read it twice.")
    )
    body, _, appendix = memo(report(finding(verdict="fallback"), settled)).partition("Appendix")
    assert "1 term is within a fallback" in body and "Settled it as “meets the rule”. Note: Read it twice." in appendix


def test_two_end_dates_are_both_given_and_none_is_said_to_be_unknown():
    twice = stating("expiration_date", "2028-05-14", "2029-05-13", kind="date")
    assert "Ends 14 May 2028 or 13 May 2029" in memo(report(shorter(), clauses=(twice,)))
    assert "No end date was found" in memo(report(shorter()))


@pytest.mark.parametrize(
    ("point", "advice"),
    [
        (shorter(), "Do not sign it as drafted"),
        (finding(), "Settle the open points before signing"),
        (finding(verdict="unsure", leaning="meets"), "Settle the open points before signing"),
        (
            shorter(choice=Choice(rule="renewal-notice", action="reject")),
            "as drafted. The reviewer accepts 1 departure",
        ),
        (finding(verdict="meets"), "It can be signed as drafted."),
    ],
)
def test_it_recommends_signing_only_when_nothing_is_asked_for_or_left_open(point, advice):
    text = memo(report(point))
    assert advice in text
    assert ("can be signed" in text) == ("Do not" not in advice and "Settle" not in advice)


def test_it_does_not_recommend_signing_past_a_warning():
    found = report(finding(verdict="meets"), warnings=("A picture was not read.",))
    assert "signed as drafted, once the warnings below are checked" in memo(found)


def test_of_twenty_breaches_five_are_set_out_and_all_are_ranked_before_what_is_unsure():
    doubts = [
        finding(rule=f"doubt-{lean}", verdict="unsure", leaning=lean, risk="high") for lean in ("meets", "missing")
    ]
    breaches = [finding(rule=f"rule-{n:02}", risk=("low", "medium", "high")[n % 3]) for n in range(20)]
    text = memo(report(*doubts, *breaches, finding(rule="fine", verdict="meets")))
    body = text.partition("The points, worst first")[2]
    ranked = [f"Rule {n:02}" for risk in (2, 1, 0) for n in range(risk, 20, 3)]
    places = [body.index(words) for words in [*ranked, "Doubt missing", "Doubt meets", "Appendix", "Fine", "Record"]]
    assert places == sorted(places)
    assert text.count("Guidance:") == 5 and text.count("Our fallback:") == 22


def test_a_point_in_a_row_keeps_its_edit_and_the_reviewers_note():
    last = shorter(risk="low", choice=Choice(rule="renewal-notice", action="accept", note="Ask finance."))
    rows = memo(report(*(finding(rule=f"r{n}") for n in range(5)), last)).partition("The other points")[2]
    assert "ninety (90)thirty (30)" in rows and "Note: Ask finance." in rows and "Change requested" in rows


def test_open_concerns_are_quoted_in_order_and_a_dismissed_one_is_only_on_record():
    def concern(title, **fields):
        return Concern(
            id=title, title=title, reason="It matters.", risk="high", quotes=(quote(DOCUMENT, LAW),), **fields
        )

    concerns = (concern("Class waiver"), concern("Feedback", response="dismissed"), concern("Lock-in"))
    body, _, appendix = memo(report(finding(verdict="meets"), concerns=concerns)).partition("Appendix")
    assert "2 concerns were neither taken up nor dismissed" in body and "Class waiver; Lock-in." in body
    assert body.count(LAW) == 2 and "Feedback" not in body and "Feedback" in appendix


def test_the_word_file_is_the_same_at_any_time_and_names_no_author(monkeypatch):
    first = results(review(), report(shorter()), DOCUMENT, [TEXT])
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert results(review(), report(shorter()), DOCUMENT, [TEXT]) == first
    archive = ZipFile(BytesIO(first["memo_docx"].data))
    assert not any(b"python-docx" in archive.read(name) for name in archive.namelist())
    assert b"modified" not in archive.read("docProps/core.xml").lower()


def test_a_point_has_its_quote_clause_number_and_rule_and_the_worst_comes_first():
    law = finding(rule="governing-law", risk="high", quotes=(quote(DOCUMENT, LAW),))
    points = memo(report(shorter(), law)).partition("The points, worst first")[2]
    order = [
        "1. Breaks the rule: Governing law",
        "rule governing-law",
        "§2",
        LAW,
        "2. Breaks the rule: Renewal notice",
        "§1",
        "ninety (90)thirty (30)",
    ]
    places = [points.index(words) for words in order]
    assert places == sorted(places)


def test_the_memo_says_who_decided_when_and_under_which_playbook():
    text = memo(report(shorter()), notes="Fine if they take the edit.")
    assert "approved by counsel@example.com on 2 March 2027 at 14:30 UTC" in text
    assert "Vendor contracts, version 3" in text
    assert "Fine if they take the edit." in text
    assert "No person has read" not in text


@pytest.mark.parametrize("status", ["cleared", "recorded"])
def test_the_memo_says_when_nobody_read_the_contract(status):
    assert "No person has read this contract" in memo(report(shorter()), status=status)


def test_the_memo_says_what_was_unread_unsure_not_supplied_and_not_examined():
    found = report(finding(rule="audit", verdict="unsure"), not_supplied=("Exhibit B",), unexamined=("§2 Law",))
    text = memo(found, DOCUMENT.but(unread=("Page 3 is a scan.",)))
    limits = text.partition("Before you rely on this")[2].partition("Unsure: for")[0]
    assert all(words in limits for words in ("Page 3 is a scan.", "Exhibit B"))
    assert "and 1 unsure from 1 rule" in text
    assert "§2 Law" in text.partition("Not examined")[2]


def test_the_memo_gives_an_unsure_findings_leaning_once():
    text = memo(report(unsure(finding(), "Check §1."))).partition("Unsure: for a lawyer to check")[2]
    assert "Probably a point to raise. The notice period is longer than we allow. Check §1." in text
    assert text.count("Probably") == text.count("longer than we allow") == 1


@pytest.mark.parametrize(("unread", "not_supplied"), [(("Page 3 is a scan.",), ()), ((), ("Exhibit B",))])
def test_the_top_of_the_memo_is_no_all_clear_when_part_of_the_contract_went_unread(unread, not_supplied):
    found = report(finding(verdict="meets"), not_supplied=not_supplied)
    top = memo(found, DOCUMENT.but(unread=unread)).partition("Before you rely on this")[0]
    assert "This does not cover the whole contract" in top
    assert "No point from 1 rule, in the part that was read" in top
    assert "whole contract" not in memo(report(finding(verdict="meets")))


def test_a_hand_off_gives_its_reason_and_never_a_low_risk():
    text = memo(None, None, status="manual", reason="It is in Spanish.")
    assert "a lawyer must read the contract" in text and "It is in Spanish." in text and "Not assessed" in text


def test_the_memo_lists_key_terms_dates_and_untracked_changes():
    passage = quote(DOCUMENT, NOTICE)
    period = Value(kind="period", text="P90D", quote=passage)
    found = report(
        shorter(),
        clauses=(Clause(type="renewal_notice", status="found", quotes=(passage,), values=(period,)),),
        deadlines=(Deadline(kind="notice", on=date(2027, 10, 3), basis="90 days before", quotes=(passage,)),),
        comparison=Comparison(
            changes=(Change(kind="changed", before=passage.but(text=SHORTER), after=passage, tracked=False),),
            edits=(EditOutcome(rule="renewal-notice", outcome="refused", asked=SHORTER, now=passage),),
        ),
    )
    text = memo(found)
    assert "90 days" in text.partition("Key terms")[2] and "3 October 2027" in text
    assert "1 change that they did not track" in text.partition("Who")[0]
    assert "did not track 1 change" in text and "Refused" in text


def test_markup_and_control_characters_stay_text_and_the_page_loads_nothing():
    hostile = "<img src=x> & </w:t>\x00\x0c {{ 7*7 }}"
    found, record = report(shorter(reason=hostile, title=hostile)), {"file": "a/<b>.txt", "notes": hostile}
    assert "<img src=x> & </w:t>   {{ 7*7 }}" in memo(found, **record)
    page = results(review(**record), found, DOCUMENT, [TEXT])["memo"]
    assert page.name == "_b_-memo.html"
    assert not html.fromstring(page.data).xpath("//b | //img | //script | //link")


def test_the_memo_quotes_an_edited_sentence_whole_and_then_the_change_in_brief():
    sentence = "Unless the parties agree otherwise in a writing that both have signed, the Customer shall pay each "
    sentence += "invoice within ten days."
    file = File(name="msa.txt", data=sentence.encode())
    document = read(file)
    change = edit(document, sentence, sentence.replace("ten", "thirty"))
    found = finding(change).but(quotes=(document.quote(change.start, change.end),))
    page = results(review(), report(found), document, [file])["memo"].data.decode()
    assert (page.count(sentence), page.count("Unless the parties"), "<del>ten</del>" in page) == (1, 1, True)
