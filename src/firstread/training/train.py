"""Train the local reader, and predict the contracts that were held out of it."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from random import Random

import numpy as np

from firstread.domain.errors import Refused
from firstread.readers.local import contract_type, parties
from firstread.readers.local.clauses import clauses
from firstread.readers.local.evidence import Evidence
from firstread.readers.local.models.weights import FORMAT, Weights, weights
from firstread.readers.local.scores import Scores
from firstread.readers.local.topics import topics
from firstread.training.examples import Example, example, labelled_parties, written_examples
from firstread.training.fit_bags import fit_contract_types, fit_parties
from firstread.training.fit_calibration import fit_calibration
from firstread.training.fit_linear import fit_linear
from firstread.training.networks.fit_cross_encoder import fit_cross_encoder
from firstread.training.networks.fit_encoder import fit_encoder
from firstread.training.networks.fit_vectors import fit_vectors
from firstread.training.networks.hard_pairs import second_opinions
from firstread.training.networks.pairs import Pair, pairs
from firstread.training.networks.searches import searches
from firstread.training.networks.tuning import Progress
from firstread.training.predictions import Prediction
from firstread.training.sources import Corpus

ENCODER_PASSES, CROSS_ENCODER_PASSES = 4, 1.5
FOLDS = 5


def train(corpus: Corpus, folder: Path, seed: int, effort: float, say: Progress) -> list[Prediction]:
    """Writes the model to `folder`. The two networks are tuned side by side, on a core each."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refused(f"{folder} can't be made: {error.strerror}.") from None
    say(f"Reading the sentences of {len(corpus.sources)} contracts")
    examples = prepared(corpus, folder, seed)
    learned = [each for each in examples if not each.held_out]
    say("Fitting the linear model")
    linear = fit_linear(learned, seed)
    _save(folder, "linear", linear)
    say("Fitting the word vectors")
    fitted = fit_vectors(searches(learned, corpus.rated, seed), effort, seed)
    np.savez_compressed(folder / "vectors.npz", allow_pickle=False, **fitted.arrays())
    shown = [*pairs(learned, corpus.rated, Random(seed)), *second_opinions(learned, linear, Random(seed))]
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        crossing = pool.submit(_cross_encoder, shown, folder, CROSS_ENCODER_PASSES * effort, seed)
        passes, path = ENCODER_PASSES * effort, folder / "encoder.onnx"
        fit_encoder(learned, linear, path, passes, seed, lambda words: say(f"Encoder: {words}"))
        say("Waiting for the cross-encoder")
        crossing.result()
    say("Calibrating")
    with _in_use(folder):
        return calibrate([each for each in examples if each.held_out], folder)


def prepared(corpus: Corpus, folder: Path, seed: int) -> list[Example]:
    """Fits the two small classifiers first, since they name the parties where no label does."""
    learned = [source for source in corpus.sources if not source.is_held_out(seed)]
    types, names = fit_contract_types(learned, seed), fit_parties(learned)
    np.savez(folder / "stamp.npz", format=FORMAT, topics=list(topics()))
    _save(folder, "contract_types", types)
    _save(folder, "parties", names)
    examples = list(written_examples(seed))
    for source in corpus.sources:
        if source.tagged:
            named = labelled_parties(source.tagged)
        else:
            kind = contract_type.contract_type(source.document.text, types)
            named = list(parties.parties(source.document, kind, names))
        examples.append(example(source, named, seed))
    return examples


def calibrate(held_out: Sequence[Example], folder: Path) -> list[Prediction]:
    """Each prediction comes from a calibration that was fitted without its contract."""
    model = Weights(folder)
    evidence = [Evidence.of(each.passages, model.linear, model.encoder) for each in held_out]
    _save(folder, "calibration", fit_calibration(held_out, evidence))
    predictions = []
    for fold in range(FOLDS):
        rest = [n for n in range(len(held_out)) if n % FOLDS != fold]
        fitted = fit_calibration([held_out[n] for n in rest], [evidence[n] for n in rest])
        for each, seen in list(zip(held_out, evidence, strict=True))[fold::FOLDS]:
            if public := each.source.public:
                scores = Scores(public.document, (), seen, fitted.chances(public.document, seen))
                passages = {name: scores.likely(name) for name in public.labels}
                predictions.append(Prediction.of(public.title, clauses(scores), passages))
    return predictions


@contextmanager
def _in_use(folder: Path) -> Iterator[None]:
    """Figures are chosen by the new cross-encoder. The shipped model may not even fit today's catalogue."""
    before = os.environ.get("FIRSTREAD_MODEL", "")
    os.environ["FIRSTREAD_MODEL"] = str(folder)
    weights.cache_clear()
    try:
        yield
    finally:
        os.environ["FIRSTREAD_MODEL"] = before
        weights.cache_clear()


def _cross_encoder(shown: Sequence[Pair], folder: Path, passes: float, seed: int) -> None:
    fit_cross_encoder(shown, folder / "cross_encoder.onnx", passes, seed, lambda words: None)


def _save(folder: Path, name: str, part: object) -> None:
    np.savez_compressed(folder / f"{name}.npz", allow_pickle=False, **vars(part))
