import csv
from datetime import date, timedelta
from io import BytesIO, StringIO

import pytest
from icalendar import Calendar
from lxml import html
from openpyxl import load_workbook

from firstread.domain.clause import Clause, Deadline, Party, Value
from firstread.domain.deal import DealContext
from firstread.domain.document import Quote
from firstread.outputs.register.calendar import calendar
from firstread.outputs.register.register import register
from firstread.outputs.register.rows import failed_row, row
from tests.support.outputs import finding, report, review

QUOTE = Quote(text="Either side may stop the renewal on ninety days’ notice.", start=0, end=56, section="4.2")


def judged(file, *findings, status="recorded", content=None, **found):
    signed = DealContext(executed=status == "recorded")
    record = review(file, status, id=f"id-{file}", content_hash=content or file, context=signed)
    return row(record, report(*findings or [finding(verdict="meets")], **found))


def deadline(kind, on):
    return Deadline(kind=kind, on=on, basis="90 days before the renewal", quotes=(QUOTE,))


def lines(*rows):
    return list(csv.DictReader(StringIO(register(iter(rows))["csv"].data.decode())))


def cells(*rows):
    head, *body = load_workbook(BytesIO(register(rows)["xlsx"].data)).active.iter_rows()
    return [{title.value: cell for title, cell in zip(head, line, strict=True)} for line in body]


def events(*rows):
    return Calendar.from_ical(calendar(rows)).walk("VEVENT")


def test_what_failed_comes_first_and_then_the_worst():
    found = lines(
        judged("a-clean.pdf"),
        judged("b-medium.pdf", finding()),
        judged("c-high.pdf", finding(risk="high")),
        judged("d-higher.pdf", finding(risk="high"), finding(rule="cap", risk="high", verdict="missing")),
        failed_row("e-empty.pdf", "It is empty."),
    )
    assert [line["file"][0] for line in found] == list("edcba")
    assert (found[0]["status"], found[0]["reason"], found[0]["risk"]) == ("failed", "It is empty.", "")
    assert found[0]["rules_broken"] == ""


def test_identical_copies_stand_together_and_count_once():
    rows = [judged("a.pdf", content="x"), judged("m.pdf"), judged("z/a copy.pdf", content="x")]
    assert [(line["file"], line["copies"], line["copy_of"]) for line in lines(*rows)] == [
        ("a.pdf", "2", ""),
        ("z/a copy.pdf", "2", "a.pdf"),
        ("m.pdf", "", ""),
    ]
    assert "0 of 2 contracts" in register(rows)["summary"].data.decode()


def test_files_that_failed_are_no_copies_of_each_other():
    assert [line["copy_of"] for line in lines(failed_row("a", "Empty."), failed_row("b", "Empty."))] == ["", ""]


def test_a_row_says_whether_a_person_read_the_contract():
    found = lines(judged("a.pdf"), judged("b.pdf", status="approved"))
    assert [line["read_by"] for line in found] == ["no person", "counsel@example.com"]


def test_key_terms_keep_absent_unsure_and_unread_apart():
    clauses = (
        Clause(type="renewal_notice", status="found", values=(Value(kind="period", text="P90D", quote=QUOTE),)),
        Clause(type="exclusivity", status="absent"),
        Clause(type="non_compete", status="absent", unsure=True),
        Clause(type="liability_cap", status="unread"),
    )
    [line] = lines(
        judged(
            "a.pdf",
            clauses=clauses,
            parties=(Party(name="Zürich Tools AG", defined_name="Vendor"), Party(name="Acme Ltd")),
        )
    )
    assert line["parties"] == "Zürich Tools AG; Acme Ltd"
    assert [line[clause.type] for clause in clauses] == [
        "90 days",
        "not found",
        "not found (unsure)",
        "not found, but part of the file was not read",
    ]


def test_dates_are_real_dates_and_conflicting_ones_are_both_shown():
    dates = (deadline("notice", date(2027, 10, 3)), *(deadline("expiry", date(2028, 1, day)) for day in (1, 9)))
    [line] = cells(judged("a.pdf", deadlines=dates))
    assert line["Last day to give notice"].value.date() == date(2027, 10, 3)
    assert line["Expires"].value == "2028-01-01 or 2028-01-09"


@pytest.mark.parametrize("name", ["=1+1.pdf", "+44 lease.pdf", "-draft.pdf", "@home.pdf", "\t=1+1.pdf"])
def test_cells_that_look_like_formulas_stay_text(name):
    [line], [sheet] = lines(failed_row(name, name)), cells(failed_row(name, name))
    assert line["file"] == line["reason"] == f"'{name}"
    assert (sheet["File"].value, sheet["File"].data_type) == (name, "s")


def test_a_name_that_spells_a_spreadsheet_error_or_holds_control_characters_is_kept_as_text():
    found = cells(failed_row("#N/A", "Empty."), failed_row("a\x07b.pdf", "Empty."))
    assert [(line["File"].value, line["File"].data_type) for line in found] == [("#N/A", "s"), ("a b.pdf", "s")]


def test_the_summary_charts_risk_and_the_rules_broken_most():
    rows = [
        judged(f"<b>{n}.pdf", finding(), finding(rule="cap", verdict=v)) for n, v in enumerate(["meets", "missing"])
    ]
    page = html.fromstring(register([*rows, failed_row("x.pdf", "It is locked.")])["summary"].data)
    charts = {
        chart.get("aria-label"): [(label.text, label.getnext().text_content()) for label in chart.iter("dt")]
        for chart in page.find_class("chart")
    }
    assert charts["Contracts by risk"] == [("High", "0"), ("Medium", "2"), ("Low", "0"), ("Not assessed", "1")]
    assert charts["Rules broken most"] == [("Renewal notice", "2"), ("Cap", "1")]
    assert "It is locked." in page.text_content()
    assert not page.xpath("//b | //script | //*[@src or @href]")


def test_the_summary_tells_a_broken_rule_from_a_doubt():
    rows = [judged("a.pdf", finding(risk="high")), judged("b.pdf", finding(risk="high", verdict="unsure"))]
    page = html.fromstring(register(rows)["summary"].data).text_content()
    assert "2 of 2 contracts at high risk. For 1 of them, that rests on an unsure finding alone." in page


def test_the_summary_lists_only_notice_windows_that_are_still_open():
    rows = [judged(f"{year}.pdf", deadlines=(deadline("notice", date(year, 5, 1)),)) for year in (2026, 2027)]
    page = register(rows, today=date(2027, 1, 1))["summary"].data.decode()
    assert "1 May 2027" in page and "1 May 2026" not in page


def test_an_empty_backlog_has_an_empty_register():
    assert lines() == cells() == []


def test_the_calendar_warns_before_a_notice_window_closes_and_quotes_nothing():
    signed = judged("a, b;.pdf", deadlines=(deadline("notice", date(2027, 10, 3)),), parties=(Party(name="Acme Ltd"),))
    [event] = events(signed)
    assert (event["summary"], event.start) == ("Last day to give notice: Acme Ltd (a, b;.pdf)", date(2027, 10, 3))
    assert [alarm["trigger"].dt.days for alarm in event.walk("VALARM")] == [-30, -7]
    assert "§4.2" in event["description"] and "ninety" not in event["description"]
    assert calendar([signed]) == calendar([signed])


def test_a_corrected_date_takes_the_place_of_the_wrong_one_in_a_calendar():
    wrong = judged("a.pdf", deadlines=(deadline("notice", date(2027, 10, 2)),))
    right = judged("a.pdf", deadlines=(deadline("notice", date(2027, 9, 2)),))
    [before], [after] = events(wrong), events(right.but(updated=wrong.updated + timedelta(minutes=1)))
    assert before["uid"] == after["uid"] and before["sequence"] < after["sequence"]


def test_the_calendar_leaves_out_copies_and_rejected_drafts_and_marks_other_drafts():
    dates = {"deadlines": (deadline("expiry", date(2028, 1, 1)),)}
    found = events(
        judged("a.pdf", content="x", **dates),
        judged("copy.pdf", content="x", **dates),
        judged("no.pdf", status="rejected", **dates),
        judged("draft.pdf", status="approved", **dates),
    )
    assert [(e["summary"], e["status"]) for e in found] == [
        ("Expires: a.pdf", "CONFIRMED"),
        ("Expires: draft.pdf", "TENTATIVE"),
    ]


def test_a_calendar_with_no_dates_still_has_the_one_component_that_the_standard_requires():
    assert [each.name for each in Calendar.from_ical(calendar([])).subcomponents] == ["VTIMEZONE"]
