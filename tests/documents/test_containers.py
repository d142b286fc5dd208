from email.message import EmailMessage

import pytest

from firstread.documents.limits import MAX_MEMBERS, MAX_NESTING
from firstread.documents.read import read
from firstread.documents.wrappers.containers import is_litter, unpack
from firstread.domain.document import File
from firstread.domain.errors import Unreadable
from testbed.pdfs import pdf
from testbed.word import docx, zipped

PDF, WORD = pdf("Fees are fixed."), docx("The term is a year.")


def mail(body="Please review.", **attachments):
    message = EmailMessage()
    message["From"], message["Subject"] = "sales@example.com", "Contract"
    message.set_content(body)
    for name, data in attachments.items():
        kind = "image" if name.endswith("png") else "application"
        message.add_attachment(data, maintype=kind, subtype="octet-stream", filename=name.replace("_", "."))
    return message


def unpacked(name, data):
    return {file.name: file.data for file in unpack(File(name=name, data=data))}


@pytest.mark.parametrize("data", [PDF, WORD, b"From: Alder Ltd\nTo: Birch Inc\n\nWe agree.", b"", b"PK\x03\x04broken"])
def test_any_other_file_is_itself(data):
    assert unpacked("a.zip", data) == {"a.zip": data}


def test_a_zip_gives_its_files_without_litter():
    data = zipped(
        {"deal/": b"", "deal/msa.pdf": PDF, "sow.docx": WORD, "~$sow.docx": b"x", "__MACOSX/._sow.docx": b"x"}
    )
    assert unpacked("a.bin", data) == {"a.bin/deal/msa.pdf": PDF, "a.bin/sow.docx": WORD}


def test_an_email_gives_its_attachments_through_forwards_and_zips_but_not_its_logo():
    outer = mail(logo_png=b"\x89PNG", all_zip=zipped({"sow.docx": WORD}), msa_pdf=PDF)
    outer.add_attachment(mail(msa_pdf=PDF + b" "))
    assert unpacked("m.eml", outer.as_bytes()) == {
        "m.eml/all.zip/sow.docx": WORD,
        "m.eml/msa.pdf": PDF,
        "m.eml/msa (2).pdf": PDF + b" ",
    }


def test_an_email_with_no_attachment_is_read_as_the_contract():
    (file,) = unpack(File(name="m.eml", data=mail("We agree to pay £5 to Café Müller.").as_bytes()))
    assert read(file).text == "We agree to pay £5 to Café Müller."


@pytest.mark.parametrize("body", ["As discussed, the fees rise each January.", "Notice is now 120 days."])
def test_a_message_that_adds_terms_is_reviewed_after_its_attachments(body):
    attached, message = unpack(File(name="m.eml", data=mail(body, msa_pdf=PDF).as_bytes()))
    assert (attached.name, message.name, read(message).text) == ("m.eml/msa.pdf", "m.eml/message.txt", body)


def test_a_covering_note_and_its_disclaimer_are_not_reviewed():
    body = "Here is the renewal agreement.\n\nIf you are not the intended recipient you must delete this message."
    assert list(unpacked("m.eml", mail(body, msa_pdf=PDF).as_bytes())) == ["m.eml/msa.pdf"]


def test_every_piece_of_a_message_is_read_once_with_what_it_forwards():
    outer = mail("See below.")
    outer.add_alternative("<p>See <b>below</b>.</p>", subtype="html")
    outer.add_attachment(mail("We agree to pay <half>."))
    assert read(File(name="m.eml", data=outer.as_bytes())).text == "See below.\nWe agree to pay <half>."


def test_a_name_cannot_climb_out_of_its_container():
    assert list(unpacked("a.zip", zipped({"../../x.txt": b"a", "/etc\\y.txt": b"b"}))) == [
        "a.zip/x.txt",
        "a.zip/etc/y.txt",
    ]


def test_a_locked_zip_among_attachments_is_explained_and_costs_the_others_nothing():
    locked = bytearray(zipped({"x.txt": b"secret"}))
    locked[locked.index(b"PK\x01\x02") + 8] |= 1
    inner, other = unpack(File(name="m.eml", data=mail(in_zip=bytes(locked), msa_pdf=PDF).as_bytes()))
    assert read(other).text == "Fees are fixed."
    with pytest.raises(Unreadable, match=r"m\.eml/in\.zip is locked with a password"):
        read(inner)


def test_containers_past_a_limit_or_with_nothing_in_them_are_refused():
    nested = PDF
    for _ in range(MAX_NESTING + 1):
        nested = zipped({"inner": nested})
    half = zipped({str(index): b"x" for index in range(MAX_MEMBERS // 2)})
    for data, cause in [
        (nested, "nested"),
        (zipped({"a": half, "b": half}), "2,000 files"),
        (zipped({".DS_Store": b"x"}), "no files"),
    ]:
        with pytest.raises(Unreadable, match=cause):
            unpack(File(name="a.zip", data=data))


@pytest.mark.parametrize(
    "path",
    ["~$msa.docx", "team/.DS_Store", "team/2026/", "a\\Thumbs.db", "__MACOSX/msa.pdf", ".~lock.a.docx#", "x_$folder$"],
)
def test_litter_is_known(path):
    assert is_litter(path)


@pytest.mark.parametrize(
    "path", ["msa.docx", "team/~draft.docx", "$5m deal.pdf", ".hidden contract.pdf", "desktop lease.txt"]
)
def test_a_contract_with_an_odd_name_is_not_litter(path):
    assert not is_litter(path)
