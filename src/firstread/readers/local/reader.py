"""The Reader port on this machine's own models. Nothing leaves the process."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from firstread.domain.clause import ClauseType, ContractType, Party
from firstread.domain.document import Document, Span
from firstread.domain.facts import Brief, Facts, Reading
from firstread.readers.local import prose
from firstread.readers.local.clauses import clause_of, clauses
from firstread.readers.local.contract_type import contract_type
from firstread.readers.local.facts import fact
from firstread.readers.local.models.weights import weights
from firstread.readers.local.parties import parties
from firstread.readers.local.scores import score


class LocalReader:
    def contract_type(self, document: Document) -> ContractType:
        return contract_type(document.text, weights().contract_types)

    def parties(self, document: Document, kind: ContractType) -> tuple[Party, ...]:
        return _parties(document, kind)

    def read(self, document: Document, brief: Brief) -> Reading:
        return _reading(document, brief)

    def facts(self, document: Document, brief: Brief) -> Facts:
        return _facts(document, brief)


def likely(document: Document, brief: Brief, types: Sequence[str]) -> Mapping[str, Sequence[Span]]:
    """The few sentences that are worth a closer reader's time for each type, best first."""
    scores, own = score(document, brief.parties), {kind.name: kind for kind in brief.custom}
    return {name: _nearest(document, brief, own[name]) if name in own else scores.likely(name) for name in types}


def preload() -> None:
    """Load all that every review needs, so that processes forked afterwards share it."""
    reader, document = LocalReader(), Document(text="Terms\nCustomer may end this agreement on notice.", parts=())
    reader.read(document, Brief(parties=reader.parties(document, reader.contract_type(document)), types=("indemnity",)))


@lru_cache(maxsize=2)
def _parties(document: Document, kind: ContractType) -> tuple[Party, ...]:
    return parties(document, kind, weights().parties)


@lru_cache(maxsize=2)
def _reading(document: Document, brief: Brief) -> Reading:
    facts = _facts(document, brief)
    own = (clause_of(document, each) for kind in brief.custom if (each := facts.about(kind.name)))
    found = {clause.type: clause for clause in (*clauses(score(document, brief.parties)), *own)}
    return Reading(clauses=tuple(found.values()), facts=facts)


@lru_cache(maxsize=4)
def _facts(document: Document, brief: Brief) -> Facts:
    scores, taken = score(document, brief.parties), {kind.name for kind in brief.custom}
    types = [name for name in brief.types if name not in taken]
    checked = scores.checked(types) if types else scores
    known = [fact(checked, name) for name in (*types, *brief.also) if name not in taken]
    own = [prose.custom(scores, kind) for kind in brief.custom]
    said = [prose.stated(scores, statement, about, brief.we) for statement, about in brief.statements]
    return Facts(entries=(*known, *own, *said))


def _nearest(document: Document, brief: Brief, kind: ClauseType) -> list[Span]:
    return [passage.quote for passage in prose.custom(score(document, brief.parties), kind).passages]
