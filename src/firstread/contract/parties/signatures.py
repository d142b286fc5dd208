"""The parties as a cover page's rows and a signature block name them."""

from collections.abc import Iterator
from itertools import pairwise

from firstread.contract.cue import Cue
from firstread.contract.definitions.glossary import definitions
from firstread.contract.parties.names import NAME, NO_NAME, is_company, opening_name
from firstread.contract.parties.roles import is_usual, role_of
from firstread.domain.clause import Party
from firstread.domain.document import Document

BLOCK = 250  # characters from a signature block's heading to its "Company" field

_SIGNS_AS = Cue(
    r"(?:^|[\n\t])(?:([A-Z][A-Za-z\d\x20]{2,20}):|\d[\d.]{0,5} ([A-Z][a-z]{4,10})\.(?= [A-Z][\w&]+(?: [A-Z]|,))"
    r"|([A-Z]{6,12})(?=\nSignature))[^\S\n\t]*+",
    0,
)
_COMPANY_FIELD = Cue(r"\sCompany(?: Name)?(?::|\t)[^\S\n\t]*+", 0)
_COMPANY_ROW = Cue(r"\nCompany\t([^\t\n]+)\t+([^\t\n]+)", 0)
_UNROLED = Cue(r"party [AB12]$|company$|partner$")
_NEXT_FIELD = Cue(r" (?:Notice )?Address\b.*", 0)
_OFTEN_EITHER = ("discloser", "recipient", "controller", "processor", "employee")


def labelled_parties(document: Document) -> Iterator[Party]:
    """ "Customer: Acme Ltd", or a block headed "Customer" with a field for the company."""
    text = document.text
    rows = [(d.after, d.name) for group in definitions(document).values() for d in group if d.style != "bracket"]
    heads = [(match.end(), match[match.lastindex or 0]) for match in _SIGNS_AS.each(text)]
    starts = [after for after, label in heads if role_of(label)]
    block_ends = {start: min(start + BLOCK, end) for start, end in pairwise([*starts, len(text)])}
    unroled = {label for _, label in rows + heads if _UNROLED.at(label)}
    unroled = {label for label in unroled if _is_a_name(text, label)}
    for after, label in sorted(rows) + heads:
        role = role_of(label)
        if not role and label not in unroled:
            continue
        name = _name_at(text, after)
        if name and is_usual(name.rstrip(".")):
            continue  # "Licensor" means Company: a second name, not another party
        if not name and (field := _COMPANY_FIELD.within(text, after, block_ends.get(after, after))):
            name = _name_at(text, field.end())
        if name or (role and role not in _OFTEN_EITHER):
            yield Party(name=name, defined_name=label.title())


def signatories(text: str) -> list[Party]:
    """The two companies that sign, where nothing says as what."""
    row = _COMPANY_ROW.within(text)
    names = row.groups() if row else [_name_at(text, field.end()) for field in _COMPANY_FIELD.each(text)]
    signed = [Party(name=name.strip()) for name in dict.fromkeys(names) if name and name[0].isalnum()]
    return signed if len(signed) == 2 or (len(signed) == 1 and is_company(signed[0].label)) else []


def _is_a_name(text: str, label: str) -> bool:
    """ "Company" is a party where the company does things, and otherwise only a field of a form."""
    return label.lower().startswith("party") or any(
        f"{label.title()} {verb} " in text for verb in ("will", "shall", "may")
    )


def _name_at(text: str, at: int) -> str | None:
    name = NAME.at(text, at + (text[at : at + 1] == " "))
    if not name or NO_NAME.at(name[0]) or _NEXT_FIELD.at(f" {name[0]}"):
        return None
    company = opening_name(text, name.start(), name.end())
    is_label = text[name.end() : name.end() + 1] == ":" and company in (None, name[0])
    return None if is_label else _NEXT_FIELD.regex.sub("", company or name[0].strip())
