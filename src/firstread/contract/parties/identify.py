"""The parties that a contract introduces, and which of them is us."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from firstread.contract.cue import Cue
from firstread.contract.definitions.glossary import definitions
from firstread.contract.parties.names import plain_name
from firstread.contract.parties.preamble import LONGEST_ITEM, OPENING, between, introduced
from firstread.contract.parties.roles import OPPOSITE, ROLES, is_usual, role_of, same_side, side_of
from firstread.contract.parties.signatures import labelled_parties, signatories
from firstread.documents.cache import per_document
from firstread.domain.clause import Party
from firstread.domain.deal import DealContext
from firstread.domain.document import Document

_ACTS = Cue(
    rf"\b((?=[A-Z])(?i:{'|'.join(sorted([*ROLES, 'company', 'partner'], key=len, reverse=True))})) (?i:shall|will"
    rf"|may|must|agrees|is|has|can|hereby|grants)\b",
    0,
)
_EITHER_DISCLOSES = Cue(
    r"[Mm]utual N|MUTUAL N|\b(?:[Ee]ach|[Ee]ither|[Aa]|[Tt]he) [Pp]arty[^.]{0,90}(?:Discloser|Disclosing Party"
    r"|Recipient|Receiving Party)[”\"]|(?:Discloser|Recipient)[”\"] means (?:a|the) party",
    0,
)
_TRADES_AS = Cue(r",? (?:d/?b/?a|[fa]/k/a|t/a|doing business as|trading as|formerly known as) ")
_IN_PASSING = Cue(r"\b(?!(?:between|and|by|with|the|undersigned)\b)[a-z]+,?\x20(?:the )?$", 0)
_SHORT_NAME = Cue(r"(?:(?!\band\b)[^()\n])*+\([^()“\"]{0,40}[“\"](?P<label>[^“”\"()]{2,40})[”\")]")
_LABEL = Cue(r"(?:^|\n|\. )(?P<label>[A-Z][\w\x20]{2,20}): ?$", 0)
_SIGNS = Cue(r"\W{0,5}(?:By\b|/s/|Signature\b|Signed\b)", 0)
_SECRET_KEEPERS = (("recipient",), ("receiving", "party"))


@per_document
def introduced_parties(document: Document) -> tuple[Party, ...]:
    text = document.text
    found = introduced(document)
    if len(found) < 2 or not all(party.name for party in found):
        found = _with_cover(found, list(labelled_parties(document)))
    if len(found) < 2:
        found = _merged([*found, *_by_use(text, found)])[:2]
    if {party.label for party in found} == {"Company", "Employer"}:
        found = [party.but(role="employer", aliases=("Employer",)) for party in found if party.label == "Company"]
    if sum(bool(party.name) for party in found) < 2:
        found = _with_names(found, between(text) or signatories(text))
    return tuple(_named_later(document, party) for party in _with_roles(found + _implied(text, found)))


def find_us(parties: Sequence[Party], context: DealContext) -> Party | None:
    """By our names; failing that by our side. None if that points to no party, or to several."""
    matches = _called(parties, context.names)
    if len(matches) != 1 and context.side:
        among = matches or parties
        matches = [p for p in among if p.role and same_side(p.role, context.side)]
        matches = matches or [p for p in among if p.side and not p.role and p.side == side_of(context.side)]
    return matches[0] if len(matches) == 1 else None


def with_our_name(document: Document, parties: Sequence[Party], names: Sequence[str]) -> tuple[Party, ...]:
    """A name of ours that the text has, though no party was read under it, goes to the party that it stands for."""
    for name in () if _called(parties, names) else filter(plain_name, names):
        for mention in _mentions(document)(name):
            if owner := _given_short_name(parties, mention) or _the_one_left(parties, mention):
                named = owner.but(aliases=(*owner.aliases, name)) if owner.name else owner.but(name=name)
                return tuple(named if party is owner else party for party in parties)
    return tuple(parties)


@per_document
def _mentions(document: Document) -> Callable[[str], list[re.Match[str]]]:
    """Of a name, whatever its case, spaces and punctuation. Each step of a review asks again."""
    text = document.text

    @cache
    def of(name: str) -> list[re.Match[str]]:
        letters = r"\W{0,3}".join(re.findall(r"[^\W_]", name))
        return list(re.finditer(rf"(?i)\b{letters}\b", text))

    return of


def _given_short_name(parties: Sequence[Party], mention: re.Match[str]) -> Party | None:
    text, (start, end) = mention.string, mention.span()
    label = _SHORT_NAME.at(text, end, end + LONGEST_ITEM) or _LABEL.before(text, start, 40)
    return next((party for party in parties if label and _is_called(party, label["label"])), None)


def _the_one_left(parties: Sequence[Party], mention: re.Match[str]) -> Party | None:
    """Of two, one is plainly someone else, and our name stands by itself in the preamble or signs."""
    text, (start, end) = mention.string, mention.span()
    if len(parties) != 2 or _IN_PASSING.before(text, start, 30) or not (start < OPENING or _SIGNS.at(text, end)):
        return None
    left, other = sorted(parties, key=lambda party: bool(party.name))
    theirs, ours = plain_name(other.name or ""), plain_name(mention[0])
    is_other = theirs and other.name != other.defined_name and theirs[0] not in ours
    return left if is_other and not left.name else None


def _called(parties: Sequence[Party], names: Sequence[str]) -> list[Party]:
    """The closest match first, since one group's companies may differ only in "Ltd" and "Inc"."""
    names = [part for name in names for part in (name, *_TRADES_AS.regex.split(name)) if plain_name(part)]
    tests: tuple[Callable[[Party, str], bool], ...] = (
        lambda party, name: _letters(party.name or "") == _letters(name),
        _is_called,
        lambda party, name: plain_name(party.name or "")[: len(plain_name(name))] == plain_name(name),
        lambda party, name: party.role is not None and role_of(name) == party.role,
    )
    return next(filter(None, ([p for p in parties if any(test(p, name) for name in names)] for test in tests)), [])


def _letters(name: str) -> str:
    return re.sub(r"\W|(?<=inc)orporated|(?<=corp)oration", "", name.casefold().replace("limited", "ltd"))


def are_namesakes(one: Party, other: Party) -> bool:
    """Their names begin alike, as those of one group's companies do."""
    first, second = ({plain_name(name)[:1] for name in party.names if not is_usual(name)} for party in (one, other))
    return not first.isdisjoint(second)


def _named_later(document: Document, party: Party) -> Party:
    """After 'Customer (the "Recipient")', the Recipient is the Customer and not either party."""
    entries = (definitions(document).get(name, []) for name in _SECRET_KEEPERS)
    once = (group[0] for group in entries if len(group) == 1 and group[0].style == "bracket")
    opening = re.compile(rf"(?i)[.\n]\s*(?:the )?{re.escape(party.label)} $")
    names = [each.name for each in once if opening.search(document.text, max(each.after - 80, 0), each.after)]
    return party.but(aliases=(*party.aliases, *names)) if names else party


def _with_cover(found: list[Party], labelled: list[Party]) -> list[Party]:
    """A cover page or a signature block adds the parties, or only the names, that the preamble lacks."""
    if len(found) < 2:
        merged = _merged([*found, *labelled])
        named = [party for party in merged if party.name]
        return named if len(named) > 1 else merged
    labels = {party.label.casefold() for party in found}
    found = _merged([*found, *(party for party in labelled if party.label.casefold() in labels)])
    others = _merged([party for party in labelled if party.name and party.label.casefold() not in labels])
    nameless = [party for party in found if not party.name]
    if len(nameless) != 1 or len(others) != 1 or others[0].label != "Company":
        return found
    return [p.but(name=others[0].name, aliases=(*p.aliases, "Company")) if p in nameless else p for p in found]


def _by_use(text: str, known: Sequence[Party]) -> Iterator[Party]:
    """Standard terms name nobody, but "Customer" and "Provider" do things in them."""
    used = Counter(" ".join(match[1].title().split()) for match in _ACTS.each(text, 0, 60_000))
    taken = {role_of(party.label) for party in known} - {None}
    if _EITHER_DISCLOSES.within(text):
        taken |= {"discloser", "recipient"}
    return (Party(defined_name=name) for name, _ in used.most_common() if role_of(name) not in taken)


def _implied(text: str, found: Sequence[Party]) -> list[Party]:
    """A tenant has a landlord."""
    if len(found) != 1 or not (role := OPPOSITE.get(role_of(found[0].label) or "")):
        return []
    names = [name.title() for name in ROLES if ROLES[name] == role] + ["Company"]
    return [Party(defined_name=next((name for name in names if re.search(rf"\b{name}\b", text)), None), role=role)]


def _with_names(found: list[Party], named: list[Party]) -> list[Party]:
    """Two names that the preamble lists, where short names or roles gave fewer."""
    known = [party for party in found if party.name]
    new = [party for party in named if not any(_is_called(other, party.name or "") for other in found)]
    if not known and len(found) < 2:
        return named or found
    if len(known) != 1 or len(new) != 1:
        return found
    # With one party named, the other name is that of the role which is left.
    left = [party for party in found if not party.name]
    return [*known, left[0].but(name=new[0].name) if len(left) == 1 else new[0]]


def _is_called(party: Party, name: str) -> bool:
    wanted = plain_name(name)
    return any("".join(plain_name(own)) == "".join(wanted) for own in party.names)


def _merged(found: Sequence[Party]) -> list[Party]:
    merged: dict[str, Party] = {}
    for party in found:
        earlier = merged.setdefault(party.label.casefold(), party)
        merged[party.label.casefold()] = earlier.but(name=earlier.name or party.name)
    return list(merged.values())


def _each_once(found: list[Party]) -> list[Party]:
    """A company that is introduced again under a short name is the same party. Under a role, it acts in two."""
    kept: list[Party] = []
    for party in found:
        at = next((at for at, each in enumerate(kept) if party.name and each.name == party.name), None)
        if at is None or party.role or role_of(party.label):
            kept.append(party)
        else:
            kept[at] = kept[at].but(aliases=(*kept[at].aliases, party.label, *party.aliases))
    return kept if len(kept) > 1 else found


def _with_roles(found: Sequence[Party]) -> list[Party]:
    found = _each_once(_merged(found))
    roles = [party.role or role_of(party.label) for party in found]
    if len(found) == 2:
        roles = [role or OPPOSITE.get(other or "") for role, other in zip(roles, roles[::-1], strict=True)]
    return [party.but(role=role) for party, role in zip(found, roles, strict=True)]
