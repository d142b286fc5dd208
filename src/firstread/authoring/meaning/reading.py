"""A row's sorted sentences read as its positions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from firstread.authoring.meaning.fallbacks import made_whole
from firstread.authoring.meaning.issue import Issue
from firstread.authoring.meaning.positions import Positions
from firstread.authoring.meaning.requirement import Requirement, Who
from firstread.authoring.meaning.walk_aways import barred
from firstread.authoring.meaning.wording import asked
from firstread.authoring.stances.stance import Stated
from firstread.authoring.stances.tiers import Tiers
from firstread.playbook.plain import NOT_CHECKED


def positions_of(issue: Issue, tiers: Tiers) -> Positions:
    standard, implied = _standard(issue, tiers.standard)
    steps = [*implied, *(step for fallback in tiers.fallbacks for step in _steps(issue, fallback))]
    if steps and not standard:
        standard = steps.pop(0)
    whole = made_whole(issue, standard, steps)
    untied = ["; ".join(each.words for each in step) for step, tied in zip(steps, whole, strict=True) if tied is None]
    tiers = replace(tiers, for_a_reviewer=[*tiers.for_a_reviewer, *untied])
    found = Positions(issue, tiers, standard, [each for each in whole if each], ())
    read = [(stated, barred(found, stated)) for stated in tiers.walk_aways]
    advice = [*tiers.advice, *(f"{NOT_CHECKED}: the walk-away “{stated.clause}”." for stated, own in read if not own)]
    return replace(found, tiers=replace(tiers, advice=advice), walk_aways=[each for _, own in read for each in own])


def _standard(issue: Issue, sentences: Sequence[Stated]) -> tuple[list[Requirement], list[list[Requirement]]]:
    """And the fallbacks among its sentences: a limit on what it has just refused is one."""
    if len(sentences) > 1 and sentences[0].stance == "want" and not sentences[0].subject:
        sentences = sentences[1:]  # "Yes.", before the sentences that say what
    found: list[Requirement] = []
    fallbacks = []
    for stated in sentences:
        own = asked(issue, stated)
        if not _of(own, limit=True).isdisjoint(_of(found, absent=True)):
            fallbacks.append(own)
        elif not _of(own, absent=True).isdisjoint(_of(found, limit=True)):
            found.append(issue.in_words(stated.clause))  # it rules out only some of what the figure allows
        else:
            found += [each for each in own if each not in found]
    keys = [each.key for each in found]
    clashes = [each for each in found if each.key and keys.count(each.key) > 1]  # such as two kinds of cover
    issue.earlier[:] = [each for each in issue.earlier if each not in clashes]
    implied = [
        each for each in found if each.binds == "them" and not each.key and _of([each]) <= _of(found, limit=True)
    ]
    return [issue.in_words(each.words) if each in clashes else each for each in found if each not in implied], fallbacks


def _of(
    requirements: Sequence[Requirement], *, limit: bool = False, absent: bool = False
) -> set[tuple[str, Who | None]]:
    """The clause types, each with its side, of those that set a limit or want none."""
    fitting = (each for each in requirements if (each.limit or not limit) and (each.absent or not absent))
    return {(each.clause, each.binds) for each in fitting if each.clause}


def _steps(issue: Issue, sentences: Sequence[Stated]) -> Iterator[list[Requirement]]:
    """A second figure for one thing is a further step."""
    step: list[Requirement] = []
    for each in (each for stated in sentences for each in asked(issue, stated, conceded=True)):
        if each.key and each.key in [own.key for own in step]:
            yield step
            step = []
        step.append(each)
    yield step
