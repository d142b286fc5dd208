"""Statements that are in no catalogue: a playbook's positions in prose, and a team's own clause types."""

from collections.abc import Sequence
from statistics import mean

import numpy as np

from firstread.contract.figures.comparisons import figures_agree
from firstread.domain.clause import SIDES, ClauseType, Side
from firstread.domain.facts import Fact, Passage
from firstread.readers.local.calibration import chance, logit
from firstread.readers.local.facts import WORTH_KEEPING, burdened
from firstread.readers.local.models.weights import weights
from firstread.readers.local.passages import marked
from firstread.readers.local.scales import STATEMENTS
from firstread.readers.local.scores import Scores
from firstread.readers.local.search import found as sentences_for
from firstread.readers.local.signs import Search, Sentence, Signs, Subject, Weighed
from firstread.readers.local.values import values_at

SHARPER = 1.7  # the scales were fitted with made-up near misses too, and doubt too much on real contracts
READ = 5  # sentences for a statement
READ_FOR_A_TYPE, EXAMPLES = 8, 3
UNRELATED, RELATED = 0.25, 0.55  # cosines with a type's description and examples
FLATLY, RIVAL = 0.95, 0.1  # a sentence that says the opposite this surely, and is this near the best, prevails


def stated(scores: Scores, statement: str, clause_type: str, we: Side | None) -> Fact:
    """Where our side isn't known, it is read both ways, and holds for sure only if it holds either way."""
    wordings = dict.fromkeys(marked(statement, side) for side in ([we] if we else SIDES))
    readings = [_reading(scores, each, clause_type) for each in wordings]
    says, denies = mean(each[0] for each in readings), mean(each[1] for each in readings)
    weighed = [each for *_, own in readings for each in own]
    return Fact(
        subject=statement,
        chance=round(min(says / max(1 - denies, 1e-4), 1), 4),
        denied=round(denies, 4),
        passages=_passages(scores, {each.at: each.share * each.says for each in weighed}),
        denials=_passages(scores, {each.at: each.share * each.denies for each in weighed}),
    )


def _candidates(scores: Scores, statement: str, clause_type: str) -> tuple[list[Sentence], Signs]:
    search = Search(scores, Subject([statement], {clause_type: 1} if clause_type else {}))
    return [search.sentence(at, closely=not rank) for rank, at in enumerate(search.likeliest(READ))], search.silence()


def custom(scores: Scores, kind: ClauseType) -> Fact:
    """A sentence is of the type if it fits the description, or says much the same as an example."""
    passages, examples = scores.evidence.passages, [marked(each, "customer") for each in kind.examples]
    found = []
    words = " ".join([kind.title, kind.description, *examples])
    near = sentences_for(passages, words).meaning
    for at in Search(scores, Subject([words])).likeliest(READ_FOR_A_TYPE):
        related = float(np.interp(near[at], (UNRELATED, RELATED), (0, 1)))
        if not related:
            continue
        alike = max((scores.compared(at, each)[0] for each in examples[:EXAMPLES]), default=0)
        described = scores.compared(at, kind.description)[0]
        binds = burdened(weights().encoder.read(passages.context(at), passages.sentence(at)).topics)
        values = values_at(scores, at, "", "", binds[0])
        surely = round(related * (0.75 * max(alike, described) + 0.25 * min(alike, described)), 4)
        found.append(Passage(quote=scores.quote(at), chance=surely, binds=binds, values=values))
    return Fact(
        subject=kind.name,
        chance=max((each.chance for each in found), default=0),
        binds={side: max((each.chance for each in found if side in each.binds), default=0) for side in SIDES},
        passages=_ranked(found),
    )


def _reading(scores: Scores, statement: str, clause_type: str) -> tuple[float, float, list[Weighed]]:
    """The chances that the contract says so, and that it says the opposite."""
    sentences, silence = _candidates(scores, statement, clause_type)
    weighed = [_by_its_figures(scores, statement, each) for each in STATEMENTS.weigh(sentences, silence)]
    flat = {each.at for each in sentences if each.denies > FLATLY}
    rivals = [each for each in weighed if each.at in flat and each.share > RIVAL * weighed[0].share]
    weighed = [each._replace(share=weighed[0].share) if each in rivals else each for each in weighed]
    total = max(sum(each.share for each in weighed), 1)
    says, denies = sum(each.share * each.says for each in weighed), sum(each.share * each.denies for each in weighed)
    yes = float(chance(SHARPER * logit(np.array(says / total, np.float32))))
    return yes, (1 - yes) * denies / max(total - says, 1e-4), weighed


def _by_its_figures(scores: Scores, statement: str, read: Weighed) -> Weighed:
    """The networks match words, and can't tell that 90 days is not within 30."""
    agree = figures_agree(statement, scores.quote(read.at).text)
    if agree is None:
        return read._replace(says=min(read.says, 0.5))
    return read if agree else read._replace(says=0, denies=read.says + read.denies)


def _passages(scores: Scores, chances: dict[int, float]) -> tuple[Passage, ...]:
    return _ranked([Passage(quote=scores.quote(at), chance=round(each, 4)) for at, each in chances.items()])


def _ranked(passages: Sequence[Passage]) -> tuple[Passage, ...]:
    return tuple(sorted((each for each in passages if each.chance >= WORTH_KEEPING), key=lambda each: -each.chance))
