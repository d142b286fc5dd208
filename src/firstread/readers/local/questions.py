"""A question in plain words, answered with the contract's own words."""

from collections.abc import Sequence

import numpy as np

from firstread.contract.figures.limits import in_words
from firstread.domain.clause import Clause
from firstread.domain.document import Document, Quote
from firstread.domain.facts import Brief
from firstread.domain.question import Reply
from firstread.readers.catalogue.clause_types import catalogue
from firstread.readers.local.clauses import clauses as every_clause
from firstread.readers.local.models.features import stem, words
from firstread.readers.local.models.weights import weights
from firstread.readers.local.prose import stated
from firstread.readers.local.scores import score
from firstread.readers.local.search import search, search_terms
from firstread.readers.local.topics import NO_TYPE, question_types

WORTH_SHOWING = 0.22  # the chance that the contract has what was asked about
ENOUGH_WORDS = 0.6  # the share of a question's own words that a passage must hold to count as its answer
ALSO = 0.25  # a second type is shown too if its chance is this share of the first one's
MOST_QUOTES = 4
# Alone, these words are a lawyer's shorthand, and too little for the encoder to go on.
_SHORTHAND = {"cap": "What is the liability cap?", "term": "How long is the term?"}
_FRAME = frozenset(("what", "whats", "s", "is", "the", "there", "a", "our", "their"))


_AUXILIARIES = frozenset("is are was were do does did can could may must will would shall should has have".split())  # noqa: SIM905


def answer(document: Document, brief: Brief, clauses: Sequence[Clause], question: str) -> Reply:
    scores = score(document, brief.parties)
    reply = _by_type(document, clauses or every_clause(scores), question)
    if next(iter(words(question)), "") not in _AUXILIARIES:
        return reply.but(short=reply.quotes[0].text if reply.answered else None)
    chance = stated(scores, question, "", brief.we).chance
    short = "yes" if chance > 0.7 else "no" if chance < 0.2 else "unsure"
    return reply.but(kind="yes_no", short=short, unsure=short == "unsure")


def _by_type(document: Document, clauses: Sequence[Clause], question: str) -> Reply:
    about = _about(question, clauses)
    likeliest = max(about, key=about.__getitem__)
    if likeliest not in {clause.type for clause in clauses}:
        return _by_words(document, question)
    chances = {clause.type: about.get(clause.type, 0) * _presence(clause) for clause in clauses}
    clause, *others = sorted(clauses, key=lambda each: -chances[each.type])
    if sum(chances.values()) < WORTH_SHOWING:
        asked = next(each for each in clauses if each.type == likeliest)
        return _not_said(document, question, f"no clause of the type “{_title(asked)}” was found", asked.quotes)
    value = f": {_value(clause)}" if clause.value else ""
    if clause.status == "denied":
        value = ": the contract says the opposite"
    doubt = "Unsure, but this may be it. " if clause.unsure or about.get(clause.type, 0) < 0.5 else ""
    source = clause.stating or ([clause.values[0].quote] if clause.value else [])
    quotes = tuple(dict.fromkeys([*source, *clause.quotes]))[:MOST_QUOTES]
    text = f"{doubt}{_title(clause)}{value}{_cited(quotes[0])}."
    for other in others[:1]:
        if chances[other.type] >= ALSO * chances[clause.type] and other.quotes[0] not in quotes:
            text, quotes = f"{text} See also: {_title(other)}{_cited(other.quotes[0])}.", (*quotes, other.quotes[0])
    return Reply(question=question, answered=True, answer=text, quotes=quotes)


def _about(question: str, clauses: Sequence[Clause]) -> dict[str, float]:
    """A team's own type is asked about by its name."""
    asked = set(map(stem, words(question)))
    for clause in clauses:
        if clause.type not in catalogue() and set(map(stem, words(clause.type.replace("_", " ")))) <= asked:
            return {clause.type: 1.0}
    question = _SHORTHAND.get(" ".join(word for word in words(question) if word not in _FRAME), question)
    if not asked:
        return {NO_TYPE: 1.0}
    logits = weights().encoder.read("?", question).question
    odds = np.exp(logits - logits.max())
    return dict(zip(question_types(), (odds / odds.sum()).tolist(), strict=True))


def _presence(clause: Clause) -> float:
    if not clause.quotes:
        return 0
    return clause.confidence if clause.status in ("found", "denied") else 1 - clause.confidence


def _by_words(document: Document, question: str) -> Reply:
    terms = set(search_terms(question))
    quotes = [document.quote(span.start, span.end) for span in search(document, question, 3)]

    def answers(quote: Quote) -> bool:
        section = document.section_at(quote.start)
        held = map(stem, words(f"{(section and section.heading) or ''} {quote.text}"))
        return len(terms.intersection(held)) >= ENOUGH_WORDS * len(terms)

    if best := tuple(filter(answers, quotes)):
        return Reply(question=question, answered=True, answer=f"The closest passage{_cited(best[0])}.", quotes=best)
    return _not_said(document, question, "no passage holds the words of the question", ())


def _not_said(document: Document, question: str, why: str, nearest: Sequence[Quote]) -> Reply:
    text = f"The contract doesn't say: {why}."
    if document.unread:
        text = f"Can't tell: {why}, but part of the file could not be read."
    elif nearest:
        text = f"The contract doesn't seem to say: {why}, though that is unsure."
    return Reply(question=question, answered=False, answer=text)


def _title(clause: Clause) -> str:
    return catalogue()[clause.type].title if clause.type in catalogue() else clause.type.replace("_", " ").capitalize()


def _value(clause: Clause) -> str:
    """A period reads better in the contract's words than as "P90D"."""
    value = clause.values[0]
    return (
        in_words(value)
        if value.kind in ("place", "date", "name", "fee_multiple")
        else " ".join(value.quote.text.split())
    )


def _cited(quote: Quote) -> str:
    return f" ({quote.citation})" if quote.citation else ""
