"""Which party we are, and which playbook applies."""

from collections.abc import Iterator, Sequence

from firstread.contract.parties.identify import are_namesakes, find_us
from firstread.contract.parties.mentions import PRONOUNS
from firstread.contract.parties.roles import OPPOSITE, role_of, same_side, side_of
from firstread.domain.clause import OTHER_SIDE, ContractType, Party
from firstread.domain.deal import DealContext
from firstread.domain.facts import Facts
from firstread.judging.context import JudgingContext
from firstread.judging.deals import combined
from firstread.playbook.library import Library
from firstread.playbook.schema import Playbook
from firstread.playbook.words import listed


def opened(
    library: Library,
    kind: ContractType,
    parties: Sequence[Party],
    deal: DealContext,
    file_types: Sequence[ContractType] = (),
) -> JudgingContext:
    """As yet with no facts: its brief says which to read for. A playbook that is named judges all of a deal's files."""
    kind = deal.contract_type or kind
    deal = deal.but(side=None) if deal.side_is_usual and _is_beside_the_point(library, kind, deal) else deal
    told = deal.side or (library.choose(kind, None, deal.playbook).side if deal.playbook else None)
    parties = _turned(parties, deal, told)
    named, warnings = find_us(parties, deal.but(side=None)), list[str]()
    if deal.side_is_usual and named and named.role and named.side and side_of(deal.side) == OTHER_SIDE[named.side]:
        warnings.append(f"The contract makes us the {named.role}, so we were not taken to be the {deal.side}.")
        deal = deal.but(side=None)
    us = find_us(parties, deal) or _the_one_addressed(parties, deal)
    side = deal.side or (us.role if us else None)
    playbook = library.choose(kind, side, deal.playbook)
    warnings += _warnings(library, playbook, kind, side, deal)
    if deal.names and not named and not _the_one_addressed(parties, deal):
        warnings.append("None of our names was found among the parties.")
    side = side or playbook.side
    playbook, scopes = (
        combined(library, playbook, file_types, side) if file_types and not deal.playbook else (playbook, {})
    )
    return JudgingContext(
        playbook=playbook,
        scopes=scopes,
        deal=deal,
        facts=Facts(),
        parties=tuple(parties),
        us=us or find_us(parties, deal.but(side=side)),
        side=side,
        contract_type=kind,
        warnings=tuple(warnings),
    )


def _is_beside_the_point(library: Library, kind: ContractType, deal: DealContext) -> bool:
    """That a team usually buys, or sells, says nothing of its side in a lease or an employment agreement."""
    if kind not in ("employment", "lease") or deal.playbook or role_of(deal.side or "") not in ("customer", "vendor"):
        return False
    return not any(same_side(side, deal.side or "") for side in library.sides_for(kind))


def _turned(parties: Sequence[Party], deal: DealContext, told: str | None) -> Sequence[Party]:
    """Where the contract names no roles, the reader only guessed who buys. What we are told of our side prevails."""
    us = find_us(parties, deal.but(side=None))
    guessed = not any(role_of(name) or name.casefold() in PRONOUNS for party in parties for name in party.names)
    if not us or not (ours := (side_of(told) if guessed else None) or us.side):
        return parties

    def turned(party: Party) -> Party:
        # Among three or more, another party is on our side only if its name or its role says so.
        named = any(map(role_of, party.names)) and party.side == us.side and len(parties) > 2
        side = ours if party == us or named or (len(parties) > 2 and are_namesakes(party, us)) else OTHER_SIDE[ours]
        return party if side == party.side else party.but(side=side, role=OPPOSITE.get(party.role or ""))

    return [turned(party) for party in parties]


def _the_one_addressed(parties: Sequence[Party], deal: DealContext) -> Party | None:
    """Somebody else's standard terms don't name us: we are their "you"."""
    nameless = [party for party in parties if not party.name]
    theirs = deal.names and len(parties) == 2 and len(nameless) == 1 and side_of(deal.side) in (None, nameless[0].side)
    return nameless[0] if theirs and "you" in nameless[0].aliases else None


def _warnings(
    library: Library, playbook: Playbook, kind: ContractType, side: str | None, deal: DealContext
) -> Iterator[str]:
    if playbook.side and not side:
        if not deal.playbook and not any(source.side == playbook.side for source in library.own):
            yield f"Reviewed as the {playbook.side}, which is the playbook's side. Set our side if that is wrong."
    elif playbook.side and side and not same_side(playbook.side, side):
        yield f"We are the {side} in this contract, but the playbook is written for the {playbook.side}."
    elif not deal.playbook and playbook.applies_to is None and (sides := library.sides_for(kind)):
        if not side:
            yield f"Our side is not known, so the general rules were used. Set it to {listed(sides, 'or')}."
        elif not playbook.side:
            yield f"No {kind} playbook is written for the {side}, so the general rules were used."
    if kind == "unknown" and not deal.playbook:
        yield "The type of contract is not known, so the general rules were used."
