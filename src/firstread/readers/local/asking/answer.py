"""A question in plain words, answered with the contract's own words."""

import re
from collections.abc import Mapping, Sequence

from firstread.documents.cache import per_document
from firstread.documents.screening import objection
from firstread.domain.clause import OTHER_SIDE, SIDES, Clause, Party, Side
from firstread.domain.document import Document, Quote
from firstread.domain.facts import Brief
from firstread.domain.portfolio.question import Reply
from firstread.readers.catalogue.clause_types import built_in
from firstread.readers.local import scales
from firstread.readers.local.asking import candidates, figures, grammar, subjects, term_dates
from firstread.readers.local.clauses import clauses as every_clause
from firstread.readers.local.models.vectors import terms
from firstread.readers.local.passages import MARKS
from firstread.readers.local.scores import Scores, score
from firstread.readers.local.signs import Subject, Weighed

YES, NO = 0.5, 0.3  # between these chances of a yes it is unsure
DEALT_WITH, NEARLY = 0.5, 0.15  # the chance that some sentence decides; below the second, the contract is silent
SURELY = 0.35  # the share that one passage needs for its value to be given without a doubt
MOST_QUOTES, BESIDE = 3, 0.2  # a further passage is shown if its share is this much of the first one's

_WHO = re.compile(
    rf"who(?:'s| is| are) (?:({'|'.join(MARKS.values())})|(?:the|{'|'.join(MARKS.values())}'s) "
    r"(?:(other (?:party|side)|counterparty)|parties))\W*",
    re.IGNORECASE,
)


def answer(document: Document, brief: Brief, clauses: Sequence[Clause], question: str) -> Reply:
    """`clauses` are those that a review has found, if there was one."""
    asked, scores = subjects.spelt_out(grammar.plain(question)), score(document, brief.parties)
    yes_or_no = grammar.is_yes_or_no(question)
    reply = Reply(question=question, answered=False, answer="", kind="yes_no" if yes_or_no else "value")
    if not terms(asked):
        return _doubting(reply, "That is not a question in words.", ())
    if yes_or_no:
        return _yes_or_no(reply, scores, asked, brief.we)
    known = {clause.type: clause for clause in clauses or _clauses(scores)}
    return _of_own_type(reply, asked, known) or _value(reply, scores, asked, brief.we or "customer", known)


def _yes_or_no(reply: Reply, scores: Scores, asked: str, we: Side | None) -> Reply:
    """Where our side isn't known, it is read both ways."""
    ways = (subjects.subject(scores.evidence.passages, asked, side, yes_or_no=True) for side in ([we] if we else SIDES))
    distinct = {tuple(each.wordings): each for each in ways}.values()
    readings = [_weighed(scores, each) for each in distinct]
    chances = [sum(each.share * each.says for each in reading) for reading in readings]
    weighed = max(readings, key=_dealt_with)
    dealt_with, nearest = _dealt_with(weighed), _quotes(scores, {each.at: each.share for each in weighed})
    if min(chances) >= YES:
        quotes = _quotes(scores, {each.at: each.share * each.says for each in weighed})
        return reply.but(answered=True, short="yes", answer=f"Yes{_cited(quotes)}.", quotes=quotes)
    if max(chances) > NO:
        words = f"Unsure, but probably {'yes' if min(chances) > (YES + NO) / 2 else 'no'}."
        if max(chances) >= YES:
            words = "That turns on which party we are: set our name or side."
        return _doubting(reply, words, nearest).but(answered=dealt_with >= DEALT_WITH)
    if dealt_with < DEALT_WITH:
        return _silent(reply, scores.document, nearest if dealt_with >= NEARLY else ())
    quotes = _quotes(scores, {each.at: each.share * (1 - each.says) for each in weighed})
    if sum(each.share * each.denies for each in weighed) >= DEALT_WITH:
        return reply.but(answered=True, short="no", answer=f"No{_cited(quotes)}.", quotes=quotes)
    if _out_of_sight(scores.document):
        return _silent(reply, scores.document, nearest)
    words = f"No: the contract deals with the subject{_cited(quotes)}, but doesn't say that."
    return reply.but(answered=True, short="no", answer=words, quotes=quotes)


def _weighed(scores: Scores, subject: Subject) -> list[Weighed]:
    alike = candidates.look_alikes(scores, subject)
    weighed = scales.YES_OR_NO.weigh(*candidates.for_yes_or_no(scores, subject))
    return [each._replace(says=0.0) if each.at in alike else each for each in weighed]


def _value(reply: Reply, scores: Scores, asked: str, we: Side, known: Mapping[str, Clause]) -> Reply:
    subject = subjects.subject(scores.evidence.passages, asked, we, yes_or_no=False)
    if (who := _WHO.fullmatch(subject.wordings[0])) and (named := _parties(reply, scores, who, we)):
        return named
    kinds, clause = grammar.kinds_asked(asked), known.get(candidates.type_of(subject))
    weighed = scales.VALUE.weigh(*candidates.for_a_value(scores, subject, kinds, clause))
    dealt_with, quotes = _dealt_with(weighed), _quotes(scores, {each.at: each.share for each in weighed})
    if dealt_with < NEARLY:
        return _silent(reply, scores.document, ())
    if dealt_with < DEALT_WITH:
        return _doubting(reply, "The contract doesn't seem to say.", quotes)
    is_of_the_term = grammar.asks_for_a_day(asked) and candidates.type_of(subject) in term_dates.TYPES
    if is_of_the_term and (day := term_dates.dated(reply, scores.document, known, subject.types, quotes[0])):
        return day
    figure = (
        term_dates.stated(scores.document, candidates.type_of(subject), quotes[0])
        if is_of_the_term
        else figures.answering(scores, subject.wordings[0], quotes[0], kinds, clause)
    )
    is_unsure = weighed[0].share < SURELY or ("money" in kinds and not figures.listed(scores, quotes[0], kinds, ""))
    words = f"{figure[0].upper()}{figure[1:]}{_cited(quotes)}." if figure else f"See {quotes[0].citation or 'below'}."
    return reply.but(
        answered=True,
        short=figure or " ".join(quotes[0].text.split()),
        answer="Unsure, but this may be it. " * is_unsure + words,
        quotes=quotes,
        unsure=is_unsure,
    )


def _parties(reply: Reply, scores: Scores, who: re.Match[str], we: Side) -> Reply | None:
    def is_meant(party: Party) -> bool:
        mark = who[1] or (who[2] and MARKS[OTHER_SIDE[we]])
        return not mark or (party.side is not None and MARKS[party.side] == mark)

    text = scores.document.text
    places = {party.name: text.find(party.name) for party in scores.parties if party.name and is_meant(party)}
    outline = scores.evidence.passages.outline
    quotes = tuple(
        dict.fromkeys(
            scores.document.quote(each.start, each.end)
            for at in places.values()
            for each in outline
            if each.start <= at < each.end
        )
    )
    names = "; ".join(places)
    return reply.but(answered=True, short=names, answer=f"{names}{_cited(quotes)}.", quotes=quotes) if quotes else None


def _of_own_type(reply: Reply, asked: str, known: Mapping[str, Clause]) -> Reply | None:
    """A team's own type is asked about by its name."""
    for name, clause in known.items():
        if name not in built_in() and clause.status == "found" and set(terms(name)) <= set(terms(asked)):
            short = " ".join((clause.values[0].quote if clause.value else clause.quotes[0]).text.split())
            words = f"See {clause.quotes[0].citation or 'below'}."
            return reply.but(answered=True, short=short, answer=words, quotes=clause.quotes, unsure=clause.unsure)
    return None


def _silent(reply: Reply, document: Document, nearest: tuple[Quote, ...]) -> Reply:
    if why := _out_of_sight(document):
        return _doubting(reply, f"Can't tell: nothing on it was found, but {why}.", nearest)
    words = "No: nothing in the contract says so." if reply.kind == "yes_no" else "The contract doesn't say."
    short = "no" if reply.kind == "yes_no" else None
    return reply.but(short=short, answer=words + " These passages come nearest." * bool(nearest), quotes=nearest)


def _doubting(reply: Reply, words: str, nearest: tuple[Quote, ...]) -> Reply:
    short = "unsure" if reply.kind == "yes_no" else None
    words += " These passages come nearest." * bool(nearest)
    return reply.but(short=short, unsure=True, answer=words, quotes=nearest)


@per_document
def _out_of_sight(document: Document) -> str | None:
    if document.unread:
        return "part of the file could not be read"
    return "this file can't be read as a contract in English" if objection(document) else None


@per_document
def _clauses(scores: Scores) -> Sequence[Clause]:
    return every_clause(scores)


def _dealt_with(weighed: Sequence[Weighed]) -> float:
    return sum(each.share for each in weighed)


def _quotes(scores: Scores, shares: Mapping[int, float]) -> tuple[Quote, ...]:
    kept: list[Quote] = []
    for at in sorted(shares, key=lambda at: -shares[at]):
        quote = figures.passage(scores, at)
        is_new = not any(each.start < quote.end and quote.start < each.end for each in kept)
        if is_new and shares[at] >= BESIDE * max(shares.values()):
            kept.append(quote)
    return tuple(kept[:MOST_QUOTES])


def _cited(quotes: Sequence[Quote]) -> str:
    return f" ({quotes[0].citation})" if quotes and quotes[0].citation else ""
