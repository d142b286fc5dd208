"""From the models' scores to probabilities, by logistic models fitted on contracts that the others never saw."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from firstread.contract.definitions.references import cited
from firstread.domain.document import Document, Span
from firstread.readers.catalogue.statements import reading_of, statements
from firstread.readers.local.evidence import Evidence
from firstread.readers.local.models.features import Floats
from firstread.readers.local.topics import BINDS, DENIES, FREES, SAYS, public, topics

SENTENCE_SIGNS = ("bias", "encoder", "linear", "linear_high", "short", "akin", "neighbour")
CONTRACT_SIGNS = ("bias", "best", "second", "linear", "opposite", "length", "best_if_long", "anyone")
IF_TENTATIVE = 0.3  # a drafting note or an unticked option is in the text, but perhaps no term
NO_CHANCE = 1e-5


@dataclass(frozen=True)
class Chances:
    """The last axis of each array is what a sentence says, then what it denies."""

    sentences: Floats  # [row, topic, 2]
    sides: Floats  # [row, topic, 2, side]: whom it binds or frees, if it says or denies that
    contract: Floats  # [topic, 2]
    by_side: Floats  # [topic, 2, side]


@dataclass(frozen=True)
class Calibration:
    sentence_weights: Floats  # [topic, 2, sign]
    contract_weights: Floats  # [topic, 2, sign]
    side_slope: Floats

    def chances(self, document: Document, evidence: Evidence) -> Chances:
        return self.summed(evidence, *self.sentences(document, evidence))

    def summed(self, evidence: Evidence, sentences: Floats, sides: Floats) -> Chances:
        contract, *by_side = (
            chance((signs * self.contract_weights).sum(axis=-1)) * bool(len(sentences))
            for signs in contract_signs(evidence, sentences, sides)
        )
        return Chances(sentences, sides, contract, np.minimum(np.stack(by_side, axis=-1), contract[..., None]))

    def sentences(self, document: Document, evidence: Evidence) -> tuple[Floats, Floats]:
        said = chance((sentence_signs(evidence) * self.sentence_weights).sum(axis=-1))
        sides = chance(self.side_slope * np.stack([evidence.logits[..., BINDS], evidence.logits[..., FREES]], axis=2))
        sides /= np.minimum(1 - (1 - sides).prod(axis=-1, keepdims=True), 1).clip(min=0.05)  # it binds somebody
        column, own = topics(), slice(0, len(statements()))
        special = said[:, column["special_case"], SAYS].copy()
        said[:, own] *= 1 - special[:, None, None] * (special > 0.3)[:, None, None]
        for row, undone in _undone(document, evidence, said[:, column["undoes"], SAYS].copy()):
            lost = said[row] * undone  # a promise becomes its denial, and a denial the thing itself
            sides[row] = np.where(lost[:, ::-1, None] > 0.1, sides[row, :, ::-1], sides[row])
            said[row] = np.maximum(said[row] - lost, lost[:, ::-1])
        tentative = np.array([evidence.passages.outline[at].tentative for at in evidence.encoded], bool)
        said[tentative] = np.minimum(said[tentative], IF_TENTATIVE)
        return said, np.minimum(sides, 1)


def sentence_signs(evidence: Evidence) -> Floats:
    """[row, topic, 2, sign]."""
    encoder = evidence.logits[..., [SAYS, DENIES]].clip(-12, 12)
    # The linear model knows a topic, but not whether it is denied; and it knows little of wording that is new to it.
    short = _shortness(evidence)
    linear = (1 - short) * 2 * (evidence.linear[evidence.read][..., None] + 0.3)
    every = np.zeros((len(evidence.linear) + 2, *encoder.shape[1:]), np.float32)
    every[evidence.read + 1] = chance(encoder)
    akin = np.zeros_like(encoder)
    for column, others in _akin():
        akin[:, column] = encoder[:, others].max(axis=1).clip(-6, 6) / 2
    signs: dict[str, ArrayLike] = {
        "bias": 1,
        "encoder": encoder,
        "linear": linear,
        "linear_high": linear.clip(min=0),
        "short": short,
        "akin": akin,
        "neighbour": np.maximum(every[evidence.read], every[evidence.read + 2]),
    }
    return np.stack([np.broadcast_to(signs[name], encoder.shape) for name in SENTENCE_SIGNS], -1, dtype=np.float32)


def contract_signs(evidence: Evidence, sentences: Floats, sides: Floats) -> Iterator[Floats]:
    """[topic, 2, sign]: whoever is bound, and then for each side."""
    length = 1 - _shortness(evidence)
    linear = length * evidence.linear.max(axis=0, initial=-1)[:, None].clip(max=0.5)
    for at, chances in enumerate([sentences, sentences * sides[..., 0], sentences * sides[..., 1]]):
        padded = np.concatenate([chances, np.zeros((2, *chances.shape[1:]), np.float32)])
        second, best = np.sort(padded, axis=0)[-2:]
        signs = {
            "bias": 1,
            "best": logit(best),
            "second": 2 * second,
            "linear": linear * (not at),
            "opposite": 2 * best[:, ::-1],
            "length": length,
            "best_if_long": length * logit(best) / 2,  # one sentence settles less of a contract than of a lone clause
            "anyone": length * (not at),
        }
        yield np.stack([np.broadcast_to(signs[name], best.shape) for name in CONTRACT_SIGNS], -1, dtype=np.float32)


def _shortness(evidence: Evidence) -> float:
    """One for a clause or two, and nothing for a whole contract."""
    return float(np.clip(np.log(6000 / max(len(evidence.passages.text), 1)) / np.log(10), 0, 1))


def _undone(document: Document, evidence: Evidence, undoes: Floats) -> Iterator[tuple[int, float]]:
    """The rows that a later sentence cancels: those that it cites, or else the one before it."""
    outline, rows = evidence.passages.outline, {at: row for row, at in enumerate(evidence.encoded)}
    for at, row in rows.items():
        if undoes[row] > 0.2:
            spans = list(cited(document, Span(start=outline[at].start, end=outline[at].end)))
            before = next((n for n in range(at - 1, -1, -1) if not outline[n].is_heading), -1)
            targets = [n for n in rows if n != at and any(a <= outline[n].start < b for a, b in spans)]
            yield from ((rows[n], float(undoes[row])) for n in targets or [before] if n in rows)


@cache
def _akin() -> list[tuple[int, list[int]]]:
    """Each of CUAD's types and the statements that make it are a second opinion on one another."""
    column, pairs = topics(), []
    for name in public()["cuad"]:
        if own := [column[each] for each in (*reading_of(name).by, *reading_of(name).wider)]:
            pairs.append((column[f"cuad:{name}"], own))
    return pairs


def chance(logits: Floats) -> Floats:
    result: Floats = 1 / (1 + np.exp(-logits.clip(-30, 30)))
    return result


def logit(chances: Floats) -> Floats:
    bounded = chances.clip(NO_CHANCE, 1 - NO_CHANCE)
    result: Floats = np.log(bounded / (1 - bounded))
    return result
