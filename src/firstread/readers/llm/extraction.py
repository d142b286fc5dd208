"""For `extract`: one call settles the clause types, on the passages that the local model picked."""

from collections.abc import Mapping, Sequence

from firstread.domain.clause import Clause
from firstread.domain.document import Document, Span
from firstread.domain.facts import Brief
from firstread.domain.spans import touches
from firstread.llm.errors import Fault, Unusable
from firstread.readers.catalogue.clause_types import catalogue_with
from firstread.readers.llm.conversation import Chat
from firstread.readers.llm.excerpt import Excerpt
from firstread.readers.llm.replies import ExtractionReply
from firstread.readers.local.clauses import with_values
from firstread.readers.local.scores import score
from firstread.readers.local.topics import public


def settle(
    chat: Chat, document: Document, brief: Brief, local: Sequence[Clause], likely: Mapping[str, Sequence[Span]]
) -> tuple[Clause, ...]:
    """`likely` holds the passages for each type that is to be settled. The other types stay as they are."""
    known = catalogue_with(brief.custom)
    wanted = {clause.type: clause for clause in local if clause.type in likely}
    excerpt = Excerpt(document)
    quoted = (quote for clause in wanted.values() for quote in clause.quotes)
    text = excerpt.show(excerpt.ids([*quoted, *(span for spans in likely.values() for span in spans)]))
    if not text:
        return tuple(local)
    read: dict[str, Clause] = {}

    def accept(reply: ExtractionReply) -> None:
        read.update({name: clause for name, clause in _checked(excerpt, reply).items() if name not in read})
        if failed := [name for name in wanted if name not in read]:
            detail = f"give these types once each, citing only ids that you were shown: {', '.join(failed)}"
            raise Unusable("it left out a clause type or cited a sentence that it was not shown", detail)

    try:
        if len(text) > chat.settings.part_characters:
            raise Fault("the passages were too long for one request")
        chat.ask("extract", ExtractionReply, accept, types=[known[name] for name in wanted], passages=text)
    except Fault as fault:
        chat.fell_back(fault)
        if isinstance(fault, Unusable):
            read = {name: read.get(name) or clause.but(unsure=True) for name, clause in wanted.items()}
    settled = {name: _reconciled(clause, read[name]) for name, clause in wanted.items() if name in read}
    scores = score(document, brief.parties)
    changed = {name: with_values(scores, clause) for name, clause in settled.items() if clause != wanted[name]}
    return tuple(changed.get(clause.type, clause) for clause in local)


def _checked(excerpt: Excerpt, reply: ExtractionReply) -> dict[str, Clause]:
    """The types that were given once, and with a real sentence for every claim."""
    names, clauses = [cited.type for cited in reply.clauses], {}
    for cited in reply.clauses:
        try:
            quotes = tuple(map(excerpt.sentence, dict.fromkeys(cited.ids)))
        except Unusable:
            continue
        if names.count(cited.type) == 1 and (quotes or cited.status in ("absent", "unsure")):
            status = "absent" if cited.status == "unsure" else cited.status
            unsure = cited.status == "unsure"
            clauses[cited.type] = Clause(type=cited.type, status=status, unsure=unsure, quotes=quotes)
    return clauses


def _reconciled(local: Clause, model: Clause) -> Clause:
    """The model can confirm, add and cast doubt. It can't take away a clause or a quote that the local model found."""
    has_local, has_model = (clause.status in ("found", "denied") for clause in (local, model))
    if model.unsure:
        return local.but(unsure=True, quotes=local.quotes or model.quotes)
    if model.status == "denied" and local.type != "ai_training" and local.type not in public()["contractnli"]:
        has_model = False  # for such a type, "non-exclusive" is just the absence of an exclusivity
    if not has_model:
        if local.status == "found":
            return local.but(unsure=True)
        return local.but(unsure=False, quotes=()) if local.status == "absent" and local.unsure else local
    if not has_local:
        return model.but(unsure=not local.unsure and local.status == "absent", confidence=1 - local.confidence)
    added = (q for q in model.quotes if not touches(q, local.quotes))
    return local.but(unsure=model.status != local.status, quotes=(*local.quotes, *added))
