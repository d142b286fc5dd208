"""One call settles the clause types that the playbook needs, on the passages that the local model picked."""

from collections.abc import Mapping, Sequence

from firstread.domain.clause import SIDES, Clause
from firstread.domain.document import Document, Span
from firstread.domain.facts import Brief, Fact, Facts, Passage, Reading
from firstread.domain.spans import touches
from firstread.llm.errors import Fault, Unusable
from firstread.readers.catalogue.clause_types import catalogue_with
from firstread.readers.llm.conversation import Claude
from firstread.readers.llm.excerpt import Excerpt
from firstread.readers.llm.replies import Extraction
from firstread.readers.local.clauses import with_values
from firstread.readers.local.scores import score
from firstread.readers.local.topics import public

MOST_CHARACTERS = 200_000  # keeps the prompt under the 100,000 tokens above which the small model costs five times more
DISPUTED = 0.7  # a clause that Claude doesn't see is still likelier there than not, but too doubtful to decide a rule


def settle(
    claude: Claude, document: Document, brief: Brief, local: Reading, likely: Mapping[str, Sequence[Span]]
) -> Reading:
    """`likely` holds the passages for each type that is to be settled. The other types stay as they are."""
    known = catalogue_with(brief.custom)
    wanted = {clause.type: clause for clause in local.clauses if clause.type in likely}
    excerpt = Excerpt(document)
    quoted = (quote for clause in wanted.values() for quote in clause.quotes)
    text = excerpt.show(excerpt.ids([*quoted, *(span for spans in likely.values() for span in spans)]))
    if not text:
        return local
    read: dict[str, Clause] = {}

    def accept(reply: Extraction) -> None:
        read.update({name: clause for name, clause in _checked(excerpt, reply).items() if name not in read})
        if failed := [name for name in wanted if name not in read]:
            detail = f"give these types once each, citing only ids that you were shown: {', '.join(failed)}"
            raise Unusable("it left out a clause type or cited a sentence that it was not shown", detail)

    try:
        if len(text) > MOST_CHARACTERS:
            raise Fault("the passages were too long for one request")
        claude.ask("extract", Extraction, accept, types=[known[name] for name in wanted], passages=text)
    except Fault as fault:
        claude.fell_back(fault)
        if isinstance(fault, Unusable):
            read = {name: read.get(name) or clause.but(unsure=True) for name, clause in wanted.items()}
    settled = {name: _reconciled(clause, read[name]) for name, clause in wanted.items() if name in read}
    scores = score(document, brief.parties)
    changed = {name: with_values(scores, clause) for name, clause in settled.items() if clause != wanted[name]}
    facts = (
        _doubted(f, wanted[f.subject], changed[f.subject]) if f.subject in changed else f for f in local.facts.entries
    )
    clauses = tuple(changed.get(clause.type, clause) for clause in local.clauses)
    return Reading(clauses=clauses, facts=Facts(entries=tuple(facts)))


def _doubted(fact: Fact, before: Clause, after: Clause) -> Fact:
    """Where Claude sees a clause that the local reader didn't, or the reverse, a worker has to look."""
    known = [passage.quote for passage in (*fact.passages, *fact.denials)]
    added = [q for q in after.quotes if not touches(q, known) and not touches(q, before.quotes)]
    seen = after.status == "found" and before.status != "found" and fact.chance < 0.5
    unseen = after.unsure and not before.unsure
    if not (seen or unseen):
        return fact
    cited = (
        Passage(quote=q, chance=0.5, binds=SIDES, values=tuple(v for v in after.values if touches(v.quote, [q])))
        for q in added
    )
    passages = tuple(sorted((*fact.passages, *cited), key=lambda passage: -passage.chance))
    if fact.chance <= 0.5:
        return fact.but(chance=0.5, binds={}, passages=passages)
    kept = min(1, DISPUTED / fact.chance)
    binds = {side: chance * kept for side, chance in fact.binds.items()}
    return fact.but(chance=min(fact.chance, DISPUTED), binds=binds, passages=passages)


def _checked(excerpt: Excerpt, reply: Extraction) -> dict[str, Clause]:
    """The types that were given once, and with a real sentence for every claim."""
    names, clauses = [sighting.type for sighting in reply.clauses], {}
    for sighting in reply.clauses:
        try:
            quotes = tuple(map(excerpt.sentence, dict.fromkeys(sighting.ids)))
        except Unusable:
            continue
        if names.count(sighting.type) == 1 and (quotes or sighting.status in ("absent", "unsure")):
            status = "absent" if sighting.status == "unsure" else sighting.status
            unsure = sighting.status == "unsure"
            clauses[sighting.type] = Clause(type=sighting.type, status=status, unsure=unsure, quotes=quotes)
    return clauses


def _reconciled(local: Clause, claude: Clause) -> Clause:
    """Claude can confirm, add and cast doubt. It can't take away a clause or a quote that the local model found."""
    has_local, has_claude = (clause.status in ("found", "denied") for clause in (local, claude))
    if claude.unsure:
        return local.but(unsure=True, quotes=local.quotes or claude.quotes)
    if claude.status == "denied" and local.type != "ai_training" and local.type not in public()["contractnli"]:
        has_claude = False  # for such a type, "non-exclusive" is just the absence of an exclusivity
    if not has_claude:
        if local.status == "found":
            return local.but(unsure=True)
        return local.but(unsure=False, quotes=()) if local.status == "absent" and local.unsure else local
    if not has_local:
        return claude.but(unsure=not local.unsure and local.status == "absent", confidence=1 - local.confidence)
    added = (q for q in claude.quotes if not touches(q, local.quotes))
    return local.but(unsure=claude.status != local.status, quotes=(*local.quotes, *added))
