"""A clause's figures. Code lists those of a sentence, and the encoder has marked the words of the ones that count."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from firstread.contract.cue import Cue
from firstread.contract.definitions import lookup
from firstread.contract.definitions.glossary import terms_used
from firstread.contract.figures import fees
from firstread.contract.figures.blanks import chosen, gaps
from firstread.contract.figures.figure import NOT_PLAIN, Figure
from firstread.contract.figures.listing import figures_in
from firstread.contract.figures.places import narrowest
from firstread.domain.clause import OTHER_SIDE, SIDES, Side, Value, ValueKind
from firstread.readers.catalogue.clause_types import built_in
from firstread.readers.catalogue.statements import reading_of, statements
from firstread.readers.local.calibration import chance
from firstread.readers.local.models.weights import weights
from firstread.readers.local.passages import MARKS, in_words
from firstread.readers.local.scores import Scores
from firstread.readers.local.topics import SAYS, figure_topics, topics

MARKED, FAINTLY = 0.4, 0.05  # a figure counts if its words are marked this surely; failing that, the best one does
OF_A_CUSTOM_TYPE: tuple[ValueKind, ...] = ("period", "money", "percent")
CHOSEN, DOUBTED = (
    0.9,
    0.7,
)  # how sure the cross-encoder must be of one figure, and how unsure of another, to drop it
ASSIGNED = 0.5  # by how much it must prefer one way of sharing two figures between the sides
OPEN_FROM = -0.5  # the logit from which a figure is taken to be qualified
FAINT = "it may be the figure of something else"
OPEN = "the wording qualifies that figure"

_OF_NOTICE = re.compile(r"['’]? (?:\w+ ){0,2}notice")
_JOINT = Cue(r"\b(?:or|and|but)\b|;")

Marks = Callable[[int, int], float]  # how surely the words between two offsets are the figure


def values_at(scores: Scores, sentence: int, clause_type: str, statement: str, bound: Side) -> tuple[Value, ...]:
    """The figures that this sentence gives for `statement`, where it binds this side."""
    key = sentence, clause_type, statement, bound
    if key not in scores.figures:
        scores.figures[key] = _values_at(scores, *key)
    return scores.figures[key]


def _values_at(scores: Scores, sentence: int, clause_type: str, statement: str, bound: Side) -> tuple[Value, ...]:
    reading, document = reading_of(clause_type), scores.document
    kinds = reading.kinds if clause_type in built_in() else OF_A_CUSTOM_TYPE
    if not kinds:
        return ()
    own, text = scores.evidence.passages.outline[sentence], document.text
    listed = figures_in(text, own.start, own.end, kinds, clause_type)
    marked = _marks(scores, sentence, reading.figure or statement, bound)
    if marked and reading.with_figure and not any(f.among for f in fees.formula(text, own.start, own.end, listed)):
        possible = [figure for figure in listed if marked(figure.start, figure.end) > FAINTLY] or listed
        listed = _without_strays(scores, sentence, possible, reading.with_figure)
    if marked and reading.whose_figure:
        pair = [each for each in listed if marked(each.start, each.end) > FAINTLY or _OF_NOTICE.match(text, each.end)]
        if len(pair) == len(SIDES) and len(assigned := _own(scores, sentence, pair, reading.whose_figure, bound)) == 1:
            listed, marked = assigned, None
    figures = _picked(listed, marked) if marked else listed
    figures = chosen(text, own.start, own.end, narrowest(fees.formula(text, own.start, own.end, figures)))
    if not figures:
        for start, end, entries in terms_used(document, own.start, own.end):
            if lookup.is_named(entries[0].name, reading.label) or (marked and marked(start, end) > MARKED):
                figures += [
                    figure for entry in entries for figure in lookup.defined(document, entry, kinds, clause_type)
                ]
    figures = figures or gaps(text, [(own.start, own.end)])
    if not figures and marked and reading.unstated != "unlimited" and marked(own.start, own.end) > 2 * MARKED:
        figures = [Figure("words", NOT_PLAIN, own.start, own.end)]
    if _is_open(scores, sentence, statement):
        figures = [figure._replace(caveat=figure.caveat or OPEN) for figure in figures]
    return tuple(figure.value(document) for figure in figures)


def from_the_cover(scores: Scores, clause_type: str) -> tuple[Value, ...]:
    reading, document = reading_of(clause_type), scores.document
    rows = lookup.rows(document, reading.label) if reading.label else ()
    return tuple(f.value(document) for row in rows for f in lookup.defined(document, row, reading.kinds, clause_type))


def _without_strays(scores: Scores, sentence: int, listed: list[Figure], statement: str) -> list[Figure]:
    """Of several figures, one is dropped if the cross-encoder doubts it and is sure of another."""
    if len(listed) < 2:
        return listed
    said = [scores.compared(sentence, statement.format(scores.document.text[f.start : f.end]))[0] for f in listed]
    return [figure for figure, sure in zip(listed, said, strict=True) if sure > DOUBTED or max(said) < CHOSEN]


def _own(scores: Scores, sentence: int, pair: list[Figure], statement: str, bound: Side) -> list[Figure]:
    """This side's, where each figure stands in a limb of the sentence that names a party, and the two limbs differ."""
    text, whole = scores.evidence.passages.text, scores.evidence.passages.outline[sentence]
    joints = _JOINT.each(text, pair[0].end, pair[1].start)
    limbs = [text[whole.start : joints[-1].start()], text[joints[-1].end() : whole.end]] if joints else [""]
    if not all(any(mark in limb for mark in MARKS.values()) for limb in limbs):
        return pair

    def said(limb: str, side: Side) -> float:
        return weights().cross_encoder.compare(in_words(limb), in_words(statement.format(MARKS[side])))[0]

    first, second = (said(limb, bound) - said(limb, OTHER_SIDE[bound]) for limb in limbs)
    is_clear = first * second < 0 and abs(first - second) >= ASSIGNED
    return [pair[first < second]] if is_clear else pair


def _picked(listed: Sequence[Figure], marked: Marks) -> list[Figure]:
    sureness = [marked(figure.start, figure.end) for figure in listed]
    bar = min(MARKED, max(max(sureness, default=0), FAINTLY))
    picked = [figure for figure, sure in zip(listed, sureness, strict=True) if sure >= bar]
    return picked if bar >= MARKED / 2 else [figure._replace(caveat=FAINT) for figure in picked]


def _marks(scores: Scores, sentence: int, statement: str, bound: Side) -> Marks | None:
    encoded = scores.evidence.encoded.get(sentence)
    if encoded is None or statement not in figure_topics() or not len(encoded.offsets):
        return None
    logits = encoded.figures[:, figure_topics()[statement]].astype(np.float32)
    tokens = chance(logits[:, SIDES.index(bound)] if statements()[statement].x else logits.mean(axis=1))
    starts, ends = (encoded.offsets + scores.evidence.passages.outline[sentence].start).T

    def marked(start: int, end: int) -> float:
        inside = tokens[(starts < end) & (ends > start)]
        # The encoder reads only so far. A figure beyond that may well be the one.
        return float(np.sort(inside)[-2:].mean()) if len(inside) else MARKED / 2

    return marked


def _is_open(scores: Scores, sentence: int, statement: str) -> bool:
    """The sentence qualifies its figure; or the next one does, and has no figure of another kind to qualify."""
    encoded, outline, column = scores.evidence.encoded, scores.evidence.passages.outline, topics()["open_figure"]
    if sentence in encoded and encoded[sentence].topics[column, SAYS] > OPEN_FROM:
        return True
    following = encoded.get(sentence + 1)
    if following is None or outline[sentence + 1].heading != outline[sentence].heading:
        return False
    others = [topics()[name] for name in figure_topics() if name != statement]
    return bool(following.topics[column, SAYS] > OPEN_FROM and following.topics[others, SAYS].max() < 0)
