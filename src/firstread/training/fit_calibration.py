"""Fit the calibration. Each topic's weights are drawn toward those of its family, which suits the rare ones."""

from collections.abc import Sequence

import numpy as np

from firstread.domain.clause import SIDES
from firstread.readers.catalogue.statements import statements
from firstread.readers.local import calibration
from firstread.readers.local.calibration import CONTRACT_SIGNS, SENTENCE_SIGNS, Calibration, chance
from firstread.readers.local.evidence import Evidence
from firstread.readers.local.models.features import Floats
from firstread.readers.local.topics import BINDS, DENIES, SAYS, public, topics
from firstread.training.examples import BORROWED, Example

PULL = 25.0  # how strongly a topic's weights are held to its family's
LOOSER = {"bias": 3.0, "encoder": 150.0, "best": 60.0}
POOLED_ROWS = 200_000
STEEPEST_WHEN_SHORT = 1.3  # of a short text's log odds, against those of its best sentence


def fit_calibration(examples: Sequence[Example], evidence: Sequence[Evidence]) -> Calibration:
    """`evidence` comes from models that never saw these examples."""
    both = list(zip(examples, evidence, strict=True))
    signs = np.concatenate([calibration.sentence_signs(each) for each in evidence])
    truth = np.concatenate([_own(example, example.truth[each.read]) for example, each in both])
    fitted = Calibration(_fit(signs, truth, SENTENCE_SIGNS, "encoder"), np.zeros(0, np.float32), _side_slope(both))
    rows, present = list[Floats](), []
    for example, each in both:
        rows += calibration.contract_signs(each, *fitted.sentences(example.source.document, each))
        present += [_own(example, known) for known in _present(example)]
    weights = _fit(np.array(rows), np.array(present), CONTRACT_SIGNS, "best")
    return Calibration(fitted.sentence_weights, tempered(weights), fitted.side_slope)


def tempered(contract_weights: Floats) -> Floats:
    """Short texts are fitted on invented clauses, which are plainer than real ones. Whole contracts stay as fitted."""
    weights = contract_weights.copy()
    said = dict(zip(CONTRACT_SIGNS, weights[: len(statements()), SAYS].T, strict=True))
    slope, bias = max(said["best"].mean() - STEEPEST_WHEN_SHORT, 0), max(said["bias"].mean(), 0)
    for name, change in (("best", -slope), ("best_if_long", 2 * slope), ("bias", -bias), ("length", bias)):
        said[name] += change
    return weights


def _own(example: Example, truth: np.ndarray) -> np.ndarray:
    """Without what a real contract only borrowed for a public type."""
    column, public_labels = topics(), example.source.public.labels if example.source.public else {}
    unlabelled = [
        column[f"cuad:{name}" if name in public()["cuad"] else name]
        for labels in public().values()
        for name in labels
        if name not in public_labels
    ]
    own = truth.copy()
    own[..., [n for n in unlabelled if not example.written or example.trust[n] < BORROWED], :] = -1
    return own


def _present(example: Example) -> list[np.ndarray]:
    """[topic, 2]: whoever is bound, and then for each side."""
    whole = example.written or example.only is None
    known = np.where((example.trust > 0) & (whole | (np.arange(len(topics())) >= len(statements()))), 0, -1)
    sided = np.array([name in statements() and bool(statements()[name].x) for name in topics()])
    present = [np.repeat(each[:, None], 2, axis=1) for each in (known, *[np.where(sided, known, -1)] * 2)]
    for tags in example.tags.values():
        special = any(tag.topic == "special_case" for tag in tags)
        for tag in (tag for tag in tags if known[topics()[tag.topic]] == 0):
            if not (special and tag.topic in statements()):
                for row in (0, *(1 + SIDES.index(side) for side in tag.binds)):
                    present[row][topics()[tag.topic], int(tag.denies)] = 1
    return present


def _side_slope(both: Sequence[tuple[Example, Evidence]]) -> Floats:
    logits, truth = [np.zeros(0, np.float32)], []
    for example, evidence in both:
        for at, encoded in evidence.encoded.items():
            for tag in (tag for tag in example.tags.get(at, ()) if tag.binds and not tag.denies):
                logits.append(encoded.topics[topics()[tag.topic], BINDS])
                truth += [side in tag.binds for side in SIDES]
    one = np.ones(1, np.float32)
    return _logistic(np.concatenate(logits)[:, None], np.array(truth), one, one) if truth else one


def _fit(signs: Floats, truth: np.ndarray, names: Sequence[str], main: str) -> Floats:
    """`signs` is [row, topic, 2, sign], and `truth` is [row, topic, 2], negative where it is unknown."""
    weights = np.zeros(signs.shape[1:], np.float32)
    weights[..., names.index(main)] = 1
    usual = np.array([LOOSER.get(name, PULL) for name in names], np.float32)
    cuad, ndas = [topics()[f"cuad:{name}"] for name in public()["cuad"]], [topics()[n] for n in public()["contractnli"]]
    # Few of CUAD's contracts are held out, and its types do best with next to no weights of their own.
    for members, stiffness in ((range(len(statements())), 1), (cuad, 20), (ndas, 1)):
        family, pulls = np.array(members), stiffness * usual
        for way in (SAYS, DENIES):
            own, known = signs[:, family, way], truth[:, family, way]
            # What is plainly not the topic is most of the rows, and says nothing about the doubtful ones.
            telling = (known >= 0) & ((own[..., names.index(main)] > -7) | (known == 1))
            if not (known == 1).any():
                continue
            some = np.random.default_rng(0).permutation(telling.sum())[:POOLED_ROWS]
            prior = weights[family[0], way]
            pooled = _logistic(own[telling][some], known[telling][some], prior, np.full_like(prior, 3))
            for n, column in enumerate(family):
                rows = telling[:, n]
                weights[column, way] = _logistic(own[rows, n], known[rows, n], pooled, pulls) if rows.any() else pooled
    return weights


def _logistic(signs: Floats, truth: np.ndarray, prior: Floats, ridge: Floats) -> Floats:
    """Newton's method with a ridge around `prior`, which scikit-learn can only centre on zero."""
    weights = prior.copy()
    for _ in range(20):
        chances = chance(signs @ weights)
        curvature = (signs.T * (chances * (1 - chances) + 1e-3)) @ signs + np.diag(ridge)
        step = np.linalg.solve(curvature, signs.T @ (chances - truth) + ridge * (weights - prior))
        weights -= (step / max(1, np.abs(signs @ step).mean() / 2)).astype(np.float32)
        if np.abs(step).max() < 1e-2:
            break
    return weights
