"""Tune the encoder on every tagged sentence, and on those others that the linear model takes for one."""

import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from tokenizers import Encoding, Tokenizer
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from firstread.domain.clause import OTHER_SIDE, SIDES
from firstread.readers.catalogue.statements import statements
from firstread.readers.local.models.features import Floats
from firstread.readers.local.models.linear import Linear
from firstread.readers.local.passages import MARKS, swapped
from firstread.readers.local.topics import BINDS, BURDEN, FREES, figure_topics, question_types, topics
from firstread.training.examples import Example
from firstread.training.networks.encoder import Network, tokenizer
from firstread.training.networks.tuning import Progress, batches, export, padded, prepare, tune
from firstread.training.tags import Tag, listing

BATCH_TOKENS = 2048
BODY_RATE, HEAD_RATE = 2.5e-4, 1.5e-3
SWAPPED = 0.35  # the share of sentences shown with the parties changed round, so that names count for more than habit
UNHEADED = 0.15
POSITIVE, SIDED, FIGURES = 2.0, 3.0, 0.5  # weights in the loss
WRITTEN_SHOWN = 1.5  # times in each pass


class Shown(NamedTuple):
    tokens: Encoding
    tags: Sequence[Tag]
    trust: Floats
    frees: Sequence[tuple[str, str]] = ()
    question: int = -100  # which the loss ignores


def fit_encoder(
    examples: Sequence[Example], linear: Linear, path: Path, passes: float, seed: int, say: Progress
) -> Network:
    chance, pieces = prepare(seed), tokenizer()
    network = Network(pieces)
    odds = [_odds_of_showing(each, linear) for each in examples]
    steps: list[list[Shown]] = []
    for done in range(int(np.ceil(passes))):
        shown = [*_sentences(examples, odds, pieces, chance), *_questions(pieces)]
        made = batches(shown, lambda each: len(each.tokens), BATCH_TOKENS, chance)
        steps += made[: max(round(len(made) * (passes - done)), 1)]
    tune(network, steps, lambda batch: _loss(network, batch), _rate, say)
    sample = pieces.encode("Term", "Either party may end it.")
    export(network, {"ids": torch.tensor([sample.ids]), "type_ids": torch.tensor([sample.type_ids])}, path)
    pieces.save(str(path.with_suffix(".json")), pretty=False)
    return network


def _rate(name: str) -> float:
    return 0 if "word_embeddings" in name else BODY_RATE if name.startswith("body.") else HEAD_RATE


def _odds_of_showing(example: Example, linear: Linear) -> Floats:
    """For each sentence, in one pass. The encoder will only ever read what the linear model gives it."""
    passages = example.passages
    if example.written or not passages.outline:
        return np.array([WRITTEN_SHOWN * (at in example.tags) for at in range(len(passages.outline))], np.float32)
    scores = example.scored_by(linear)
    best = np.where(example.truth[..., 0] >= 0, scores, -9).max(axis=1)
    odds: Floats = np.interp(best, [-0.95, -0.8, -0.55], [0.01, 0.12, 1]).astype(np.float32)
    odds[list(example.tags)] = 1
    return odds


def _sentences(
    examples: Sequence[Example], odds: Sequence[Floats], pieces: Tokenizer, chance: random.Random
) -> Iterator[Shown]:
    for example, own in zip(examples, odds, strict=True):
        passages = example.passages
        for at in (at for at, times in enumerate(own.tolist()) for _ in range(int(times + chance.random()))):
            context, sentence, tags = passages.context(at), passages.sentence(at), example.tags.get(at, ())
            if passages.outline[at].lead_in is None and not passages.outline[at].in_row and chance.random() < UNHEADED:
                context = ""
            if not example.frees and any(mark in sentence for mark in MARKS.values()) and chance.random() < SWAPPED:
                context, sentence = swapped(context), swapped(sentence)
                tags = [tag._replace(binds=tuple(OTHER_SIDE[side] for side in tag.binds)) for tag in tags]
            yield Shown(pieces.encode(context, sentence), tags, example.trust_at(at), example.frees)


def _questions(pieces: Tokenizer) -> Iterator[Shown]:
    unknown = np.zeros(len(topics()), np.float32)
    for name, text in listing("questions.yaml").items():
        for question in re.findall(r"[^?\s][^?]*\?", str(text)):
            yield Shown(pieces.encode("?", question), (), unknown, question=question_types().index(name))


def _loss(network: Network, batch: Sequence[Shown]) -> Tensor:
    ids, type_ids, mask = (padded([each.tokens for each in batch], f) for f in ("ids", "type_ids", "attention_mask"))
    scores, figures, question = network(ids, type_ids, mask)
    wanted, weights = np.zeros((2, *scores.shape), np.float32)
    marked, marked_weights = np.zeros((2, *figures.shape), np.float32)
    for row, shown in enumerate(batch):
        _aim(shown, wanted[row], weights[row])
        _aim_figures(shown, marked[row], marked_weights[row])
    total = cross_entropy(question.float(), torch.tensor([each.question for each in batch]), reduction="sum")
    for logits, aim, weight in ((scores, wanted, weights), (figures, marked, marked_weights)):
        counted = torch.from_numpy(weight > 0)
        target, scale = (torch.from_numpy(each)[counted] for each in (aim, weight))
        total = total + binary_cross_entropy_with_logits(logits[counted].float(), target, scale, reduction="sum")
    return total / 32


def _aim(shown: Shown, wanted: Floats, weights: Floats) -> None:
    """Fills in [topic, column]. Whom a sentence binds is taught only where it says or denies the thing."""
    weights[:, :2] = shown.trust[:, None]
    for tag in shown.tags:
        column = topics()[tag.topic]
        wanted[column, int(tag.denies)], weights[column, int(tag.denies)] = 1, POSITIVE
        for topic, sides in ((column, FREES if tag.denies else BINDS), (topics()[BURDEN], BINDS))[: 2 - tag.denies]:
            if tag.binds:
                wanted[topic, sides] = np.maximum(wanted[topic, sides], [side in tag.binds for side in SIDES])
                weights[topic, sides] = SIDED if topic == column else 0.3
    for name, side in shown.frees:
        if name in statements():
            weights[topics()[name], BINDS][SIDES.index(side)] = 0.1


def _aim_figures(shown: Shown, wanted: Floats, weights: Floats) -> None:
    """Fills in [token, figure topic, side]."""
    tags = [tag for tag in shown.tags if tag.topic in figure_topics() and tag.figures is not None and not tag.denies]
    if not tags:
        return
    own = np.flatnonzero(np.array(shown.tokens.sequence_ids) == 1)
    starts, ends = np.array(shown.tokens.offsets)[own].T
    for tag in tags:
        inside = np.zeros(len(own), bool)
        for start, end in tag.figures or ():
            inside |= (starts < end) & (ends > start)
        for side in map(SIDES.index, tag.binds or SIDES):
            at = own, figure_topics()[tag.topic], side
            wanted[at] = np.maximum(wanted[at], inside)
            weights[at] = FIGURES
