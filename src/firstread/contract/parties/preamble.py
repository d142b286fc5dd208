"""The parties as a contract's opening sentence introduces them: a name, a description, a short name."""

import re

from firstread.contract.cue import Cue
from firstread.contract.figures.places import place
from firstread.contract.nearby import sentence_at
from firstread.contract.parties.names import GAP, first_name, goes_on, is_company, opening_name, plain_name
from firstread.contract.parties.roles import is_usual, role_of
from firstread.domain.clause import Party
from firstread.domain.document import Document

OPENING, FARTHEST = 4000, 30_000  # a preamble stands near the top, or after a long table of contents
LONGEST_ITEM = 450  # characters from a party's name to its short name

_NAMING = Cue(
    r"\((?P<bracket>[^()\n]{2,250})\)"
    r"|(?:hereinafter|referred to|called)[^()“\"\n.]{0,40}(?P<bare>(?:[“\"][^“”\"\n]{2,40}[”\"](?: or )?){1,3})"
    r"|hereinafter (?:referred to as|called) (?P<plain>(?:the )?(?-i:[A-Z][\w-]++(?:\x20[A-Z][\w-]*+)?))"
    r"|, as (?P<role>landlord|tenant|lessor|lessee|licensor|licensee|buyer|seller|supplier|customer)\b(?! ?\()"
)
_QUOTED = Cue(r"[“\"] ?(?:the )?([^\W_][^“”\"\n]{0,39}?)[,.]?[”\"]")
_UNQUOTED = Cue(
    r"(?:(?:here\w+|referred to|called|as|the),? ){0,5}[“\"-]?(?-i:([A-Z][\w-]*(?: [A-Z\d][\w-]*){0,2}))[”\"]?$"
)
_NO_PARTY = Cue(
    r"\b(?:agreement|date|parties|term|m?nda|lease|contract|amendment|addendum|services?|products?|information"
    r"|purpose|premises|board|act|plan|software|territory|sow|dpa|msa|representatives|transaction|shares|business"
    r"|content|affiliates|stock|policy|program|event|website|site|project|property|note|securities|offering|commission"
    r"|rf[pq]|no\. ?\d+)$|^party$"
)
_IS_BODY = Cue(
    r"\b(?:inc|llc|l\.l\.c|llp|l\.?p|ltd|plc|corp|gmbh|s\.a|b\.v|n\.v|pty)\b|(?-i:Limited\b|LIMITED\b|Corporation"
    r"|\bAG\b)"
    r"|\ban? (?:[\w-]+,? ){0,5}(?:corporation|company|partnership|individual|bank|trust|association)\b|\bresiding\b"
)
_LEADS_IN = Cue(r"\b(?:between|among(?:st)?|under which|entered into (?:(?!between)[^.()]){0,50}?by(?! and))\b:?")
_NEXT_PARTY = Cue(
    r"(?:^|[,;.\d\n—]|PART|part) ?(?i:and)\b[:,]?(?=\s*+(?:\(\w\) |\d\. |on the other hand, )?(?:the )?"
    r"(?:[A-Z\d\[_<]|[a-z]+[A-Z.]))|\sand(?=\n)|\bservices to\b|\bin favou?r of\b|^ ?[,;](?= (?:\(\w\) )?[A-Z])",
    0,
)
_AND = Cue(r",?\s(?:and|AND|And)(?![A-Za-z/]):?", 0)
_BEFORE_ITEM = Cue(r"[,;\n] ?(?P<label>\(\w{1,3}\) )?|\band its subsidiary,? ")
_CLOSED = Cue(r"[,\d\n)]")
_LISTS_ON = Cue(r"[,;] (?:\(\w\) )?[A-Z]", 0)
_UNNAMED = Cue(
    r"[\s,]*+(?:__|x{3}|\[|<|…|\.{4}|-{4}|you\b|the (?:undersigned|(?:party|entity|person|individual|company) "
    r"(?:named|identified|listed|set forth|signing|whose|that)))"
)
_FOR_SEVERAL = Cue(r"^(?!.*together with)(?!.*collectively,? with).*\b(?:collectively|together|jointly|both|each)\b")
_SENTENCE_ENDS = Cue(
    r"(?i:whereas|recitals|background|witnesseth)|\]”\s|(?:[a-z]{5}|\)|\d{4})\.\s++(?!(?i:and|here)|\(?\d\))[A-Z\d]", 0
)
_EITHER = Cue(r"\b(?:each|a|either|one|other|the) party\b(?! of)")
_IS_YOU = Cue(r"\byou $")
_TOGETHER = Cue(r"^(?:(?!with\b|[“\"]).)*\b(?:together|collectively|jointly)\b(?!,? with)")
_DESCRIPTION = Cue(r",? (?:(?:an?|with|having|whose|located|of)\b|\d)")
_PART_OF = Cue(r"\b(?:subsidiary|division|affiliate|member \w+|series|services|behalf|benefit) of (?:the )?$")


def introduced(document: Document) -> list[Party]:
    text = document.text
    found: list[Party] = []
    last = 0
    for naming in _NAMING.each(text, 0, FARTHEST):
        opened, (names, quoted) = naming.start(), _short_names(naming)
        if names and not (quoted or is_usual(names[0])) and goes_on(text, naming.end()):
            continue  # "Acme (Europe) Ltd"
        start = max(last, opened - LONGEST_ITEM)
        linked = bool(found) and start == last and not _SENTENCE_ENDS.within(text, start - 1, opened)
        if len(found) >= 2 and not linked:
            break
        new: list[Party] = []
        leads = _LEADS_IN.each(text, start, opened) if names else []
        listed = bool(leads) and not _SENTENCE_ENDS.within(text, leads[-1].end(), opened)
        if listed:
            new = _in_list(text, leads[-1].end(), naming, names, quoted)
        elif names and linked and (after := _next_item(text, start, opened)) is not None:
            new = _in_list(text, after, naming, names, quoted)
        elif names and linked and _DESCRIPTION.at(text, start):
            found[-1], last = _also_called(found[-1], names, text[start:opened], naming), naming.end()
        elif names:
            start = start if linked else max(start, _sentence_start(document, opened))
            new = _party(text, start, opened, names, quoted, in_list=linked)
        if new or quoted:
            last = naming.end()
        if linked or opened < OPENING or (listed and _IS_BODY.within(text, start, opened)):
            for party in (party for party in new if linked or not found or _is_plainly_one(party)):
                _add(found, party, text[start:opened], naming)
    return found


def between(text: str) -> list[Party]:
    """ "between Acme Ltd, of Leeds, and Birch LLC", with or without short names."""
    for lead in _LEADS_IN.each(text, 0, OPENING)[:4]:
        stop = _SENTENCE_ENDS.within(text, lead.end(), lead.end() + 2 * LONGEST_ITEM)
        end = stop.end() - 1 if stop else min(lead.end() + 2 * LONGEST_ITEM, len(text))
        gap = GAP.within(text, lead.end(), end)
        for joint in _AND.each(text, lead.end(), gap.start() if gap else end):
            first, second = opening_name(text, lead.end(), joint.start()), opening_name(text, joint.end(), end)
            if first and second and not (is_usual(first) or is_usual(second) or _is_place(second)):
                return [Party(name=first), Party(name=second)]
    return []


def _sentence_start(document: Document, at: int) -> int:
    """A line that ends in the middle of a name doesn't end the sentence."""
    text, start = document.text, sentence_at(document, at)[0]
    is_broken = start > 1 and text[start - 1] == "\n" and text[start - 2].isalnum() and goes_on(text, start - 1)
    return sentence_at(document, start - 2)[0] if is_broken else start


def _short_names(naming: re.Match[str]) -> tuple[list[str], bool]:
    """The names that could be a party's, and whether the brackets quote any name at all."""
    words = naming[naming.lastgroup or 0]
    quoted = [match[1].strip() for match in _QUOTED.each(words)]
    unquoted = _UNQUOTED.at(words.title() if naming["role"] else words)
    names = quoted or ([unquoted[1]] if unquoted else [])
    return [name for name in names if is_usual(name) or not _NO_PARTY.within(name)], bool(quoted or naming["plain"])


def _also_called(party: Party, names: list[str], words: str, naming: re.Match[str]) -> Party:
    """A second short name, after the party's description: its role, unless it names a parent or a group."""
    if not is_usual(names[0]) or _TOGETHER.at(naming[0]) or _PART_OF.within(words):
        return party
    return party.but(aliases=(*party.aliases, *names), role=party.role or role_of(names[0]))


def _joints(text: str, start: int, end: int) -> list[re.Match[str]]:
    """Each "and" after which another party is named, or left open; not those of "England and Wales"."""
    joints = []
    for joint in _AND.each(text, start, end):
        if text.rfind("(", start, joint.start()) > text.rfind(")", start, joint.start()):
            continue
        name = opening_name(text, joint.end(), end)
        closes = (
            joint.start() == start
            or _CLOSED.within(text, start, joint.start())
            or is_company(text[start : joint.start()])
            or _UNNAMED.at(text, start)
        )
        if _UNNAMED.at(text, joint.end()) or (name and closes and not _is_place(name) and not is_usual(name)):
            joints.append(joint)
    return joints


def _is_place(name: str) -> bool:
    return bool(place(name)) and not is_company(name)


def _next_item(text: str, start: int, end: int) -> int | None:
    """Where the next party begins, after what is left of the last one's description."""
    joint = next(iter(_joints(text, start, end)), None)
    if not joint and (listed := _listed_last(text, start, end)):
        return listed
    if joint and not _LISTS_ON.at(text, start):
        return joint.end()
    other = _NEXT_PARTY.within(text[start:end])
    return start + other.end() if other else None


def _listed_last(text: str, start: int, end: int) -> int | None:
    """Of three or more, only the last has an "and". Another has a label, or is a company just before its short name."""
    for comma in reversed(_BEFORE_ITEM.each(text, start, end)):
        name = opening_name(text, comma.end(), end)
        is_last = name and is_company(name) and name.split() == text[comma.end() : end].split()
        if name and (comma["label"] or (is_last and " " in name and name[0].isupper())):
            return comma.end()
    return None


def _in_list(text: str, start: int, naming: re.Match[str], names: list[str], quoted: bool) -> list[Party]:
    """In "Acme Ltd and Birch LLC ("Buyer")" the short name is the last one's, unless it is plainly for both."""
    end, joints = naming.start(), _joints(text, start, naming.start())
    first = opening_name(text, start, joints[0].start()) if joints else None
    if joints and _UNNAMED.at(text, start):
        return _party(text, joints[-1].end(), end, names, quoted, in_list=True)
    if not first or _FOR_SEVERAL.within(naming[0]):
        return _party(text, start, end, names, quoted, in_list=True)
    second = opening_name(text, joints[-1].end(), end)
    if _shortens(names[0], first) and not (second and _shortens(names[0], second)):
        return _party(text, start, end, names, quoted, in_list=True)
    return [Party(name=first), *_party(text, joints[-1].end(), end, names, quoted, in_list=True)]


def _add(found: list[Party], party: Party, words: str, naming: re.Match[str]) -> None:
    """After two parties, a name in brackets is more often a thing's, or one for several of them together."""
    for n, other in enumerate(found):
        if party.name and other.name and party.name.casefold().rstrip(".") == other.name.casefold().rstrip("."):
            found[n] = other.but(aliases=(*other.aliases, party.label)) if other.defined_name else party
            return
    joined = bool(_NEXT_PARTY.within(words) or _AND.within(words))
    body = party.name and (
        is_company(party.name) or (joined and (_IS_BODY.within(words) or _shortens(party.label, party.name)))
    )
    if len(found) < 2 or (body and (joined or not _TOGETHER.at(naming[0]))) or (joined and not party.name):
        found.append(party)


def _stands_out(name: str, words: str) -> bool:
    """A name opens its item, or closes one that has no address."""
    return name in words[: len(name) + 25] or (words.rstrip(", ").endswith(name) and not re.search(r"\d", words[-120:]))


def _is_plainly_one(party: Party) -> bool:
    return is_usual(party.label) or is_company(party.name or "")


def _shortens(short: str, name: str) -> bool:
    return bool(set(plain_name(short)) & set(plain_name(name))) or (short.isupper() and short[0] == name[0])


def _party(text: str, start: int, end: int, names: list[str], quoted: bool, in_list: bool) -> list[Party]:
    if _IS_YOU.before(text, end, 6):
        return [
            Party(defined_name=names[0], aliases=("you",), role="employee" if "employ" in text[start:end] else None)
        ]
    if _EITHER.within(text, start, end):
        return []
    unnamed = in_list and bool(_UNNAMED.at(text, start))
    opening = opening_name(text, start, end) if in_list and not unnamed else None
    name = None if unnamed else opening or first_name(text, start, end)
    if name and not (opening or is_company(name) or _shortens(names[0], name) or _stands_out(name, text[start:end])):
        name = None  # more likely a word of the address
    usual, body = is_usual(names[0]), bool(_IS_BODY.within(text, start, end))
    short = bool(name and _shortens(names[0], name))
    if not quoted and not (usual or (short and end - start > len(name or "") + 3)):
        return []  # "Acme (Europe)"
    if in_list and "\t" in text[start:end] and not (usual or short):
        return []  # a later row of a table
    if in_list:
        is_party = (
            usual
            or (unnamed and quoted)
            or (name and (body or short or ((opening or " " in name) and names[0][0].isupper())))
        )
    else:
        is_party = name and ((body and (usual or short)) or (usual and end - start < 60))
    label = next((n for n in names if role_of(n)), names[0])
    aliases = tuple(n for n in names if n != label)
    name = None if name and is_usual(name) else name
    return [Party(name=name, defined_name=label, aliases=aliases)] if is_party else []
