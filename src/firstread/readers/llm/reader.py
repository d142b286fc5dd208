"""The Reader port on a language model, which reads the whole contract once and states the facts for every rule."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from firstread.contract.parties.identify import find_us
from firstread.contract.parties.names import is_company
from firstread.contract.quotes import locate
from firstread.domain.clause import OTHER_SIDE, Clause, Party, Side
from firstread.domain.deal import DealContext
from firstread.domain.document import Document
from firstread.domain.facts import Brief, Fact, Facts, Reading
from firstread.domain.reviews.concern import Concern
from firstread.llm.errors import Unusable
from firstread.readers.llm import facts, replies, subjects
from firstread.readers.llm.concerns import noticed
from firstread.readers.llm.conversation import Chat
from firstread.readers.llm.excerpt import Excerpt
from firstread.readers.llm.facts import CheckedAnswer
from firstread.readers.llm.subjects import AskedSubject
from firstread.readers.local.clauses import clause_of
from firstread.readers.local.reader import LocalReader

PLAINLY_THERE = 0.9  # by the local reader
FEW = 2


class _Part(NamedTuple):
    read: Mapping[str, CheckedAnswer]  # by subject, less those whose answer failed its checks
    us: str
    them: str
    concerns: Sequence[Concern]


class ModelReader(LocalReader):
    """The type of contract and the parties' sides stay the local reader's, so no text can choose its own playbook."""

    def __init__(self, chat: Chat) -> None:
        self._chat = chat

    def read(self, document: Document, brief: Brief) -> Reading:
        """Raises Fault if the model gave no usable reading. A single subject that fails keeps the local fact."""
        local, asked = super().read(document, brief.but(names=())), subjects.of_brief(brief)
        cuts = Excerpt(document).parts(self._chat.settings.part_characters)
        parts = self._chat.each(lambda ids: self._read_part(document, brief, asked, ids, len(cuts)), cuts)
        read = {name: _joined(parts, name) for name in asked if all(name in part.read for part in parts)}
        stated = {fact.subject: fact for fact in _facts(document, brief, asked, read)}
        _check_credible({name: fact for name, fact in stated.items() if name in brief.types}, local.facts)
        if lacking := sum(fact.subject not in (*stated, *brief.also) for fact in local.facts.entries):
            self._chat.fell_back(Unusable(f"its answers on {lacking} of its subjects failed their checks"))
        return Reading(
            clauses=tuple(_completed(document, clause, stated.get(clause.type)) for clause in local.clauses),
            facts=Facts(entries=tuple(stated.get(fact.subject, fact) for fact in local.facts.entries)),
            parties=self._named(document, brief, parts[0]) if parts else (),
            concerns=tuple(concern for part in parts for concern in part.concerns) if brief.we else (),
        )

    def _read_part(
        self, document: Document, brief: Brief, asked: Mapping[str, AskedSubject], ids: Sequence[int], parts: int
    ) -> _Part:
        excerpt, read, names = Excerpt(document), dict[str, CheckedAnswer](), list[str]()
        concerns: list[Concern] = []

        def accept(reply: replies.ReadingReply) -> None:
            concerns.extend(() if names else noticed(excerpt, reply.concerns))
            names.extend((reply.us, reply.them))
            if problems := list(_taken(excerpt, reply, [name for name in asked if name not in read], read)):
                detail = f"{'; '.join(problems)}. Give these subjects alone"
                raise Unusable("it left subjects out, or quoted words that are not in the contract", detail)

        text = excerpt.show_by_section(ids)
        tools = excerpt.run_tool if parts > 1 else None  # to reach the other parts
        try:
            self._chat.ask(
                "judge", replies.ReadingReply, accept, tools, text=text, parts=parts, subjects=asked, **_we(brief)
            )
        except Unusable:
            if len(read) <= len(asked) / 2:
                raise
        return _Part(read, names[0], names[1], concerns)

    def _named(self, document: Document, brief: Brief, part: _Part) -> tuple[Party, ...]:
        """The model may supply a company's name that code missed, and may doubt which party we are."""
        we = brief.we or "customer"
        taken_for_us = find_us(brief.parties, DealContext(names=(part.us,))) if part.us else None
        if brief.we and taken_for_us and taken_for_us.side == OTHER_SIDE[we]:
            self._chat.warn(f"{self._chat.name} and the local engine differ on which party we are. Set our name.")
            return brief.parties
        names = {we: part.us, OTHER_SIDE[we]: part.them}

        def named(party: Party) -> Party:
            alone = party.side and sum(other.side == party.side for other in brief.parties) == 1
            name = names[party.side] if party.side and alone and not party.name else ""
            is_new = is_company(name) and not find_us(brief.parties, DealContext(names=(name,)))
            return party.but(name=name) if is_new and locate(document, name) else party

        return tuple(map(named, brief.parties))


def _we(brief: Brief) -> dict[str, object]:
    """Our name, where that finds a party; else our side; and where neither is known, a party to stand in for us."""
    ours = [party for party in brief.parties if party.side == (brief.we or "customer")]
    named = find_us(brief.parties, DealContext(names=brief.names))
    stand_in = named if named in ours else None if brief.we else next(iter(ours), None)
    return {"party": stand_in, "names": brief.names, "side": brief.we}


def _taken(
    excerpt: Excerpt, reply: replies.ReadingReply, wanted: Sequence[str], read: dict[str, CheckedAnswer]
) -> Iterator[str]:
    """Adds the sound answers to `read`, and yields what is wrong with the others."""
    for name in wanted:
        given = [answer for answer in reply.subjects if answer.subject == name]
        try:
            if len(given) != 1:
                raise Unusable("give it once")
            read[name] = facts.checked(excerpt, given[0])
        except Unusable as unusable:
            yield f"{name}: {unusable.detail}"


def _joined(parts: Sequence[_Part], name: str) -> CheckedAnswer:
    each = [part.read[name] for part in parts]
    passages = dict.fromkeys(passage for one in each for passage in one.passages)
    return CheckedAnswer(tuple(passages), next((one.left_to for one in each if one.left_to), None))


def _facts(
    document: Document, brief: Brief, asked: Mapping[str, AskedSubject], read: Mapping[str, CheckedAnswer]
) -> Iterator[Fact]:
    we: Side = brief.we or "customer"
    makers = {kind: subjects.of_type(kind, brief.custom) for kind in brief.types}
    makers |= {statement: {name: asked[name]} for name, statement in subjects.in_prose(brief).items()}
    return (facts.fact(document, name, we, own, read) for name, own in makers.items() if read.keys() >= own.keys())


def _check_credible(stated: Mapping[str, Fact], local: Facts) -> None:
    """Silence needs no quote, so a model that is too weak, or was told to see nothing, would pass every other check."""
    plain = [stated[f.subject] for f in local.entries if f.chance > PLAINLY_THERE and f.subject in stated]
    missed = sum(not (fact.passages or fact.denials) for fact in plain)
    if missed > max(FEW, len(plain) / 2) or missed == len(plain) >= FEW:
        raise Unusable("it missed most of the clauses that are plainly there")


def _completed(document: Document, clause: Clause, fact: Fact | None) -> Clause:
    """The clause as the register and search list it. The model can add one, but not take one away."""
    return clause_of(document, fact) if fact and fact.chance == facts.SURE and clause.status != "found" else clause
