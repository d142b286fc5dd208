"""The contracts in Outlook's own files, signed mail and PDF portfolios."""

from email.message import EmailMessage

import pytest

from firstread.documents.wrappers.containers import unpack
from firstread.domain.document import File
from firstread.domain.errors import Unreadable
from testbed.formats import msg, portfolio, signed, winmail
from testbed.pdfs import pdf
from testbed.word import docx
from tests.support.reading import read_bytes

LEASE, RULES = docx("The Tenant shall pay the rent."), pdf("The Tenant shall keep no pets.")
FILES = {"Café lease.docx": LEASE, "rules.pdf": RULES}
ENCRYPTED = bytes.fromhex("300b06092a864886f70d010703")


def mail(files, kind="octet-stream"):
    message = EmailMessage()
    message.set_content("Hello.")
    for name, data in files.items():
        message.add_attachment(data, "application", kind, filename=name)
    return message.as_bytes()


def only(data):
    message = EmailMessage()
    message.set_content(data, "application", "pkcs7-mime", filename="smime.p7m")
    return message.as_bytes()


def inside(data):
    return {file.name.removeprefix("in/"): file.data for file in unpack(File(name="in", data=data))}


WRAPPED = {
    "msg": msg("Hello.", FILES),
    "forwarded in a msg": msg("Hello.", {"Fwd": ("Hi.", FILES)}),
    "winmail.dat": winmail("Hello.", FILES),
    "winmail.dat in a mail": mail({"winmail.dat": winmail("Hello.", FILES)}, "ms-tnef"),
    "forwarded in a winmail.dat": winmail("Hello.", {"Fwd": winmail("Hi.", FILES)}),
    "signed mail": only(signed(mail(FILES))),
    "signed winmail.dat": only(signed(mail({"winmail.dat": winmail("Hello.", FILES)}))),
    "signed msg": msg("", {"smime.p7m": signed(mail(FILES))}),
    "msg signed in the clear": msg("", {"smime.p7m": mail(FILES)}),
    "signed attachments": mail({f"{name}.p7m": signed(data) for name, data in FILES.items()}, "pkcs7-mime"),
    "portfolio": portfolio("Open this in a newer viewer.", {f"<1>{name}": data for name, data in FILES.items()}),
}


@pytest.mark.parametrize("kind", WRAPPED)
def test_each_contract_comes_out_whole_under_its_own_name(kind):
    assert inside(WRAPPED[kind]) == FILES


def test_content_that_was_signed_piece_by_piece_is_joined():
    pieces = (
        b"".join(b"\4\x82" + len(piece).to_bytes(2) + piece for piece in (RULES[:300], RULES[300:-5]))
        + b"\4\5"
        + RULES[-5:]
    )
    pkcs7 = "06092a864886f70d0107"
    opening = bytes.fromhex(f"3080{pkcs7}02a08030800201013100" + f"3080{pkcs7}01a0802480")
    assert list(inside(opening + pieces + bytes(6) + b"\x31\0" + bytes(6)).values()) == [RULES]


def test_a_signed_file_is_opened():
    (file,) = unpack(File(name="rules.pdf.p7m", data=signed(RULES)))
    assert (file.name, file.data) == ("rules.pdf.p7m/rules.pdf", RULES)


@pytest.mark.parametrize("wrap", [msg, winmail])
def test_a_message_that_states_terms_is_reviewed_too(wrap):
    terms = "The rent shall rise by 9% a year."
    assert read_bytes(inside(wrap(terms, FILES))["message.txt"]).text == terms
    assert read_bytes(wrap(terms)).text == terms


def test_words_struck_out_in_a_rich_message_do_not_stand():
    assert read_bytes(winmail(r"Rent is {\strike not }due.")).text == "Rent is due."


@pytest.mark.parametrize(
    "data",
    [
        portfolio("The Tenant shall sign.", FILES),
        portfolio("Signed on Monday.", {**FILES, "print.joboptions": b"<< >>"}, is_collection=False),
    ],
)
def test_a_pdf_that_is_more_than_a_cover_sheet_is_reviewed_beside_its_files(data):
    assert inside(data) == {"in": data, **FILES}


def test_encrypted_mail_is_refused_with_what_to_do():
    (data,) = inside(only(ENCRYPTED)).values()
    with pytest.raises(Unreadable, match="is encrypted for its recipient; open it in your mail program"):
        read_bytes(data)


@pytest.mark.parametrize("data", [winmail("Hello.", FILES)[:-200], msg("Hello.", FILES)[:-900], signed(RULES)[:-200]])
def test_one_that_was_cut_short_is_refused_and_not_read_in_part(data):
    with pytest.raises(Unreadable, match="damaged"):
        read_bytes(*inside(data).values())


def test_the_limits_on_nesting_and_files_hold():
    deep = FILES
    for _ in range(6):
        deep = {"Fwd": ("Hi.", deep)}
    with pytest.raises(Unreadable, match="nested more than 4 deep"):
        inside(msg("Hello.", deep))
    with pytest.raises(Unreadable, match="limit of 2,000 files"):
        inside(winmail("Hello.", dict.fromkeys(range(2_001), b"x")))
