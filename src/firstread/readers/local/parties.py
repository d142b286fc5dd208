"""Who the parties are. Code lists the names, and a model says which are the customer's and which the provider's."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence

from firstread.contract.parties.actors import SAMPLE, actors
from firstread.contract.parties.identify import are_namesakes, introduced_parties
from firstread.contract.parties.mentions import PRONOUNS, is_pronoun, pattern
from firstread.contract.parties.names import company_called, is_company, plain_name
from firstread.contract.parties.roles import OPPOSITE, is_usual, role_of, side_of
from firstread.domain.clause import OTHER_SIDE, SIDES, ContractType, Party, Side
from firstread.domain.document import Document
from firstread.readers.local.models.bags import Bag, BagClassifier

NEITHER = "neither"
MOST_MENTIONS = 150
PLAINLY = 3.0  # the log odds from which it is plain that one party buys from the other

Chances = Mapping[str, Mapping[str, float]]  # by name, then by side

_TOKEN = re.compile(r"[A-Za-z]+|[“”\"(),.]|['’]s")
_CUSTOMERS_ROLE: Mapping[ContractType, str | None] = {"employment": "employer", "lease": "tenant", "nda": None}


def parties(document: Document, kind: ContractType, model: BagClassifier) -> tuple[Party, ...]:
    bags, mentions = described(document, kind)
    chances: Chances = {name: model.chances(bag) for name, bag in bags.items()}
    introduced = [party for party in introduced_parties(document) if _is_a_party(party, chances)]
    spoken = mentions["we"] + mentions["you"] > mentions.total() / 3
    chances = {**chances, **{n: c for n, c in _pronouns(chances, kind).items() if spoken or chances[n][NEITHER] < 0.5}}
    named = [party for party in introduced if (is_company(party.name or "") if spoken else _is_named(party))]
    gathered = [_gathered(side, named, chances, mentions) for side in SIDES[::-1]]
    if spoken or (all(party.names for party in gathered) and not _introduces_both(introduced, gathered)):
        found, plain = gathered, True
    else:
        found, plain = _seated(introduced, chances, mentions)
    role = _CUSTOMERS_ROLE.get(kind, "customer") if plain else None
    roles = {"customer": role, "provider": OPPOSITE.get(role or "")}
    return tuple(_completed(document, party, roles.get(party.side or "")) for party in found)


def described(document: Document, kind: ContractType) -> tuple[dict[str, Bag], Counter[str]]:
    """Each name that could be a party's, with the words around its mentions; and how many mentions it has."""
    text = document.text[:SAMPLE]
    introduced = {name: at for at, party in enumerate(introduced_parties(document)) for name in party.names}
    names = list({name.casefold(): name for name in (*introduced, *actors(text))}.values())
    names = sorted((name.casefold() if name.casefold() in PRONOUNS else name for name in names), key=len, reverse=True)
    around: dict[str, Counter[str]] = {name: Counter() for name in names}
    counts: Counter[str] = Counter()
    for mention in pattern(names).finditer(text) if names else ():
        name = names[(mention.lastindex or 1) - 1]
        counts[name] += 1
        if counts[name] <= MOST_MENTIONS:
            around[name].update(_neighbours(text, *mention.span()))
    most = max(counts.values(), default=1)
    bags: dict[str, Bag] = {}
    for name in names:
        length = math.sqrt(around[name].total() or 1)
        own = [
            *(f"word {word}" for word in name.casefold().split()),
            *(f"name {name.casefold()}", f"name {name.casefold()} in {kind}", f"role {side_of(name)}"),
            *(f"introduced {introduced.get(name)}", f"company {is_company(name)}", f"words {name.count(' ')}"),
            f"share {min(int(math.log2(most / (counts[name] + 0.5))), 7)}",
            *(f"beside {other}" for other in ("we", "you") if counts[other] > most / 2),
        ]
        bags[name] = {word: 2 * math.sqrt(n) / length for word, n in around[name].items()} | dict.fromkeys(own, 0.4)
    return bags, counts


def _neighbours(text: str, start: int, end: int) -> list[str]:
    *_, second, first = ["", "", *_TOKEN.findall(text[max(start - 30, 0) : start].lower())]
    following = _TOKEN.findall(text[end : end + 45])
    one, two, three, *_ = [*map(str.lower, following), "", "", ""]
    shape = "capital" if following and following[0].istitle() else "small"
    return [f"<{first}", f"<{second} {first}", f">{one}", f">{one} {two}", f">>{two}", f">>{three}", f"={shape}"]


def _introduces_both(introduced: Sequence[Party], gathered: Sequence[Party]) -> bool:
    """A negotiated contract names two parties. Standard terms name one, or several companies of the vendor's group."""
    named = [party for party in introduced if _is_named(party) or (party.name and party.role and party.defined_name)]
    stand_apart = all(any(_has(party, side.names) and _is_named(party) for party in named) for side in gathered)
    return any(stand_apart or not are_namesakes(named[0], other) for other in named[1:])


def _is_named(party: Party) -> bool:
    """A company; or a person or another body, if it has a short name. One word is too often a kind: "Users"."""
    return is_company(party.name or "") or bool(party.defined_name and re.search(r"[ .]", party.name or ""))


def _pronouns(chances: Chances, kind: ContractType) -> Chances:
    """Whoever wrote the paper is "we": a vendor, or else an employer."""
    writer: Side = "customer" if kind == "employment" else "provider"
    sides = {"we": writer, "you": OTHER_SIDE[writer]}
    return {
        name: dict.fromkeys((*SIDES, NEITHER), 0.0) | {side: 1.0} for name, side in sides.items() if name in chances
    }


def _gathered(side: Side, named: Sequence[Party], chances: Chances, mentions: Counter[str]) -> Party:
    """Standard terms have two parties, under however many names."""
    names = sorted((name for name in chances if chances[name][side] > 0.5), key=lambda name: -mentions[name])
    rivals = [name for name in chances if chances[name][OTHER_SIDE[side]] > 0.5]
    own = [p for p in named if _has(p, names) and not _has(p, rivals)]
    own.sort(key=lambda party: not is_company(party.name or ""))
    name = next((party.name for party in own), None)
    names += [party.label for party in own[:1] if are_namesakes(Party(name=name), Party(name=party.label))]
    short = [each for each in dict.fromkeys(names) if each != name]
    return Party(name=name, aliases=tuple(short), side=side)


def _seated(introduced: Sequence[Party], chances: Chances, mentions: Counter[str]) -> tuple[list[Party], bool]:
    """The two that are named most stand on opposite sides. Also whether it is plain which way round."""

    def named(party: Party) -> int:
        return sum(count for name, count in mentions.items() if _has(party, [name]))

    found = list(introduced)
    for name in sorted(chances, key=lambda name: chances[name][NEITHER]):
        if chances[name][NEITHER] < (0.7 if is_usual(name) else 0.5) and not any(_has(p, [name]) for p in found):
            found = _with_name(found, name, chances)
    if not found:
        return [], False
    main, *others = sorted(found, key=lambda party: -named(party))
    rivals = [party for party in others if not _are_kin(party, main)]
    # With nobody else to deal with, two companies of one group deal with each other.
    rival = next(iter(rivals or [party for party in others if not party.role and party.defined_name]), None)
    odds = _lean(main, chances) - (_lean(rival, chances) if rival else 0)
    first: Side = "customer" if odds > 0 else "provider"

    def side(party: Party) -> Side:
        ours, theirs = _are_kin(party, main), bool(rival and _are_kin(party, rival))
        if party is main or (party is not rival and ours and not theirs):
            return first
        if party is rival or (theirs and not ours):
            return OTHER_SIDE[first]
        employs = not party.role and any(each.role == "employee" for each in found)
        return "customer" if employs or _lean(party, chances) > 0 else "provider"

    return [party.but(side=side(party)) for party in found], abs(odds) > PLAINLY


def _are_kin(one: Party, other: Party) -> bool:
    """Companies of one group, or in one role."""
    same_role = one.role is not None and side_of(one.role) == side_of(other.role)
    return same_role or (not (one.role and other.role) and are_namesakes(one, other))


def _with_name(found: list[Party], name: str, chances: Chances) -> list[Party]:
    """A name that the preamble doesn't give is short for a party's, is its role, or is the party still missing."""
    owners = [party for party in found if are_namesakes(party, Party(name=name))]
    owners = sorted(owners, key=lambda party: -len({*plain_name(party.name or "")} & {*plain_name(name)}))[:1]
    if not owners and len(found) < 2 and not (found and side_of(name) and side_of(found[0].role) == side_of(name)):
        return [*found, Party(defined_name=name, role=role_of(name))]
    if not owners and (
        side := next((side for side in SIDES if chances[name][side] > (0.5 if is_usual(name) else 0.8)), None)
    ):
        best = (max if side == "customer" else min)(found[:2], key=lambda party: _lean(party, chances))
        owners = [best]
    return [party.but(aliases=(*party.aliases, name)) if [party] == owners else party for party in found]


def _lean(party: Party, chances: Chances) -> float:
    """The log odds that it is the customer. Its names may disagree, and a role that it is given outweighs them."""
    own = [chances[name] for name in chances if _has(party, [name])]
    odds = [math.log((each["customer"] + 0.002) / (each["provider"] + 0.002)) for each in own]
    return max([0, *odds]) + min([0, *odds]) + {"customer": 8, "provider": -8, None: 0}[side_of(party.role)]


def _is_a_party(party: Party, chances: Chances) -> bool:
    """A preamble also gives short names to things."""
    plainly = party.role or is_company(party.name or "") or is_usual(party.label)
    return bool(plainly) or any(chances[name][NEITHER] < 0.7 for name in chances if _has(party, [name]))


def _has(party: Party, names: Sequence[str]) -> bool:
    return not {own.casefold() for own in party.names}.isdisjoint(name.casefold() for name in names)


def _completed(document: Document, party: Party, role: str | None) -> Party:
    """With its role, and its legal name if the text gives one anywhere. A pronoun is never what we call it."""
    short = [name for name in (party.defined_name, *party.aliases) if name and not is_pronoun(name)]
    label = next(iter(short), None)
    if label and party.name and len(label) > len(party.name) and not is_usual(label):
        label = None  # "Acme Platform" is something of Acme's
    brand = next((name for name in short if not is_usual(name)), None)
    # Whoever sells under a brand can go by it. A customer's short name is more often a kind: "User", "Merchant".
    name = party.name or (brand and (company_called(document.text, brand) or brand * (party.side == "provider")))
    stated = party.role or role_of(label or "")
    return party.but(
        name=name or None,
        defined_name=label,
        aliases=tuple(each for each in party.names if each not in (name, label)),
        role=stated if stated and side_of(stated) == party.side else role,
    )
