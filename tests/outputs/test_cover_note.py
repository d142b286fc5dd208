from email import message_from_bytes
from email.policy import default

import pytest

from firstread.documents.deals import joined
from firstread.documents.read import read
from firstread.domain.document import File
from firstread.domain.reviews.finding import Choice
from firstread.outputs.package import unzipped
from firstread.outputs.results import results
from tests.support.finished import DOCUMENT, LAW, NOTICE, PDF, TEXT, WORD, shorter
from tests.support.outputs import edit, finding, report, review


def cover_note(found, file=TEXT):
    made = results(review(file.name), found, read(file), [file])
    return message_from_bytes(made["cover_note"].data, policy=default), made


@pytest.mark.parametrize(("file", "attached"), [(WORD, ["redline"]), (PDF, ["annotated_pdf", "changes"])])
def test_it_is_an_unsent_draft_to_nobody_with_the_files_for_the_other_side_attached(file, attached):
    note, made = cover_note(report(shorter(read(file))), file)
    assert (note["X-Unsent"], note["To"], note["From"], note.defects) == ("1", None, None, [])
    assert [each.get_content() for each in note.iter_attachments()] == [made[key].data for key in attached]


def seen_by_them(note):
    attached = list(note.iter_attachments())
    packed = [b"".join(unzipped(each.get_content()).values()).decode(errors="ignore") for each in attached]
    return " ".join([note["Subject"], note.get_body().get_content(), *map(str, attached), *packed])


@pytest.mark.parametrize("file", [WORD, TEXT])
def test_our_name_for_the_file_never_reaches_the_other_side(file):
    file = file.but(name=f"Acme - weak, push hard {file.name}")
    note, made = cover_note(report(shorter(read(file))), file)
    assert "push hard" not in seen_by_them(note)
    assert made["cover_note"].name == "Acme - weak, push hard msa-cover-note.eml"


def test_the_files_of_a_deal_go_by_their_own_titles():
    texts = [f"Hosting Agreement\n{DOCUMENT.text}", "1. Fees. They are fixed.", "1. Site. It is in Leeds."]
    files = [File(name=f"weak, push hard {n}.txt", data=text.encode()) for n, text in enumerate(texts)]
    deal = joined([read(file) for file in files])
    struck = [finding(edit(deal, words, rule=words)) for words in (LAW, "They are fixed.", "It is in Leeds.")]
    made = results(review(files[0].name), report(*struck), deal, files)
    note = message_from_bytes(made["cover_note"].data, policy=default)
    assert "push hard" not in seen_by_them(note)
    assert "1. Hosting Agreement §2 (Law)" in note.get_body().get_content()
    names = [each.get_filename().removesuffix("-changes.docx") for each in note.iter_attachments()]
    assert names == ["Hosting Agreement", "Contract (1)", "Contract (2)"]


def test_it_follows_the_contract_so_that_it_does_not_give_away_what_matters_most():
    law = finding(edit(DOCUMENT, LAW, kind="delete", rule="law"), risk="high")
    new = finding(edit(DOCUMENT, LAW, "Each party keeps its data.", "insert", rule="data", heading="Data"))
    body = cover_note(report(law, new, shorter(risk="low")))[0].get_body().get_content().splitlines()
    assert [line for line in body if line][3:9] == [
        "1. §1 (Term)",
        "We have changed “ninety (90) days” to “thirty (30) days”. Thirty days suits our budget.",
        "2. §2 (Law)",
        "We have struck out a passage.",
        "3. New clause: Data",
        "We have proposed wording.",
    ]


def test_a_comment_on_the_title_is_a_general_one():
    ask = finding(edit(DOCUMENT, "1. Term.", kind="comment", comment="Please add a clause on uptime."))
    assert "1. General" in cover_note(report(ask))[0].get_body().get_content()


def test_an_edit_that_was_held_back_is_not_mentioned():
    clash = finding(edit(DOCUMENT, "ninety (90)", "ten (10)", rule="other", comment="Ten is enough."), risk="low")
    assert "Ten" not in cover_note(report(shorter(), clash))[0].get_body().get_content()


def test_there_is_none_when_nothing_is_asked_for():
    found = report(shorter(read(WORD), choice=Choice(rule="renewal-notice", action="reject")))
    assert "cover_note" not in results(review(), found, read(WORD), [WORD])


@pytest.mark.parametrize("name", ["Müller & Söhne 契約.txt", "a\r\nBcc: x@example.com.txt", "=?utf-8?q?a=0Ab?=.txt"])
def test_a_files_name_stays_a_name(name):
    note, made = cover_note(report(shorter()), TEXT.but(name=name))
    assert set(note.keys()) == {"Subject", "Date", "X-Unsent", "MIME-Version", "Content-Type"}
    assert [each.get_filename() for each in note.iter_attachments()] == ["Services agreement-changes.docx"]
    assert made["cover_note"].data.isascii()


def test_a_point_that_is_only_a_comment_says_what_it_asks_for():
    said = "Damages should reflect actual loss. Please remove this. We propose instead: “None are fixed.”"
    ask = finding(edit(DOCUMENT, LAW, kind="comment", comment=said))
    assert said in cover_note(report(ask))[0].get_body().get_content()


def test_each_point_in_a_clause_has_a_line_that_says_what_was_done_and_why():
    added = finding(edit(DOCUMENT, NOTICE, f"{NOTICE} Notice is free.", rule="free", comment="It should cost nothing."))
    body = cover_note(report(shorter(), added))[0].get_body().get_content().splitlines()
    assert "We have added: “Notice is free.” It should cost nothing." in body
    assert "We have changed “ninety (90) days” to “thirty (30) days”. Thirty days suits our budget." in body
