"""Statements that are in no catalogue: a playbook's positions in prose, and a team's own clause types."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

import numpy as np

from firstread.contract.definitions.glossary import terms_used
from firstread.domain.clause import SIDES, ClauseType, Side
from firstread.domain.facts import Fact, Passage
from firstread.readers.catalogue.statements import statements
from firstread.readers.local.facts import WORTH_KEEPING, burdened
from firstread.readers.local.models.weights import weights
from firstread.readers.local.passages import in_words, marked
from firstread.readers.local.scores import Scores
from firstread.readers.local.search import Index, search_terms
from firstread.readers.local.topics import SAYS
from firstread.readers.local.values import values_at

BY_TYPE, BY_WORDS = 4, 7  # how many sentences each way of looking puts forward
FEW = 8  # a text of so few sentences is read whole
EXAMPLES = 3


def stated(scores: Scores, statement: str, clause_type: str, we: Side | None) -> Fact:
    """Where our side isn't known, it is read both ways, and holds for sure only if it holds either way."""
    special = dict(zip(scores.evidence.read.tolist(), scores.of(["special_case"])[:, SAYS].tolist(), strict=True))
    readings = list(dict.fromkeys(marked(statement, side) for side in ([we] if we else SIDES)))
    sentences = _candidates(scores, readings[0], clause_type)
    weight = {at: 0.3 if scores.evidence.passages.outline[at].tentative else 1 - special.get(at, 0) for at in sentences}
    answers = [{at: [weight[at] * p for p in scores.compared(at, each)] for at in sentences} for each in readings]
    for at in scores.likely_sentences(clause_type)[:2]:
        for each, answer in zip(readings, answers, strict=True):
            if at in answer and max(answer[at]) < 0.5:
                answer[at][0] = max(answer[at][0], weight[at] * _with_its_term(scores, at, each))
    says, denies = (
        sum(max((chances[way] for chances in each.values()), default=0) for each in answers) / len(answers)
        for way in (0, 1)
    )
    passages, denials = (
        _ranked(
            [Passage(quote=scores.quote(at), chance=round(max(a[at][way] for a in answers), 4)) for at in sentences]
        )
        for way in (0, 1)
    )
    return Fact(subject=statement, chance=round(says, 4), denied=round(denies, 4), passages=passages, denials=denials)


def custom(scores: Scores, kind: ClauseType) -> Fact:
    """A sentence is of the type if it fits the description, or says much the same as an example."""
    passages, examples = scores.evidence.passages, [marked(each, "customer") for each in kind.examples]
    found = []
    for at in _candidates(scores, " ".join([kind.title, kind.description, *examples]), ""):
        alike = max((scores.compared(at, each)[0] for each in examples[:EXAMPLES]), default=0)
        described = scores.compared(at, kind.description)[0]
        binds = burdened(weights().encoder.read(passages.context(at), passages.sentence(at)).topics)
        values = values_at(scores, at, "", "", binds[0])
        surely = round(0.75 * max(alike, described) + 0.25 * min(alike, described), 4)
        found.append(Passage(quote=scores.quote(at), chance=surely, binds=binds, values=values))
    return Fact(
        subject=kind.name,
        chance=max((each.chance for each in found), default=0),
        binds={side: max((each.chance for each in found if side in each.binds), default=0) for side in SIDES},
        passages=_ranked(found),
    )


def _candidates(scores: Scores, words: str, clause_type: str) -> list[int]:
    passages = scores.evidence.passages
    if len(passages.outline) <= FEW:
        return [at for at, sentence in enumerate(passages.outline) if not sentence.is_heading]
    typed = scores.likely_sentences(clause_type)[:BY_TYPE]
    akin = scores.of(_akin(words)).max(axis=1, initial=0)
    stating = scores.evidence.read[[row for row in np.argsort(-akin)[:BY_TYPE] if akin[row] > WORTH_KEEPING]].tolist()
    return list(dict.fromkeys([*typed, *stating, *Index.of(passages).best(words, BY_WORDS)]))


@lru_cache(maxsize=256)
def _akin(words: str) -> list[str]:
    """The catalogue's statement that shares most of these words, if any shares enough."""
    own = set(search_terms(words))
    shared = {name: len(own & terms) / len(own | terms) for name, terms in _catalogue_terms().items()}
    return [name for name in [max(shared, key=shared.__getitem__)] if shared[name] > 0.2]


@cache
def _catalogue_terms() -> Mapping[str, set[str]]:
    return {name: set(search_terms(each.says)) - {"x", "y"} for name, each in statements().items()}


def _with_its_term(scores: Scores, sentence: int, statement: str) -> float:
    """The chance that it says so, once the defined term that has most of the statement's words is spelt out."""
    passages, wanted = scores.evidence.passages, set(search_terms(statement))
    own = passages.outline[sentence]
    used = (entries[0] for *_, entries in terms_used(scores.document, own.start, own.end))
    meanings = [passages.text[slice(*each.whole(scores.document))] for each in used if each.style == "means"]
    lacking = wanted - set(search_terms(passages.sentence(sentence)))
    best = max(meanings, key=lambda words: len(lacking.intersection(search_terms(words))), default="")
    if len(lacking.intersection(search_terms(best))) < 2:
        return 0
    return weights().cross_encoder.compare(in_words(f"{passages.whole(sentence)} {best}"), in_words(statement))[0]


def _ranked(passages: Sequence[Passage]) -> tuple[Passage, ...]:
    return tuple(sorted((each for each in passages if each.chance >= WORTH_KEEPING), key=lambda each: -each.chance))
