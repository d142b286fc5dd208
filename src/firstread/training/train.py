"""Train the local model, and predict each training contract with the folds that never saw it."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from firstread.domain.errors import Refused
from firstread.readers.local.encoder import Encoder, WordVectors
from firstread.readers.local.extract import clauses_from
from firstread.readers.local.features import Floats
from firstread.readers.local.heads import heads
from firstread.readers.local.model import FORMAT, Scores
from firstread.readers.local.passages import candidates
from firstread.readers.local.stack import Evidence
from firstread.training.fit_everyday import fit_everyday
from firstread.training.fit_linear import LinearFitter
from firstread.training.fit_stack import fit_stack
from firstread.training.fit_topics import fit_topics, known_questions
from firstread.training.folds import FOLDS, Arrays, assign
from firstread.training.labelled import Labelled
from firstread.training.predictions import Prediction
from firstread.training.pretrained import packed_encoder
from firstread.training.table import Table

Progress = Callable[[str], None]


def train(contracts: Sequence[Labelled], folder: Path, seed: int, progress: Progress) -> list[Prediction]:
    """Writes the model to `folder`."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refused(f"{folder} can't be made: {error.strerror}.") from None
    progress("Fitting the questions")
    encoder = packed_encoder((each.document.text for each in contracts), (text for _, text in known_questions()))
    topics = fit_topics(Encoder(encoder))
    parts, predictions = fit_clauses(contracts, WordVectors(encoder), seed, progress)
    np.savez_compressed(folder / "topics.npz", **vars(topics))
    for name, arrays in (parts | {"encoder": encoder}).items():
        np.savez(folder / f"{name}.npz", allow_pickle=False, **arrays)
    return predictions


def fit_clauses(
    contracts: Sequence[Labelled], vectors: WordVectors, seed: int, progress: Progress
) -> tuple[dict[str, Arrays], list[Prediction]]:
    """The linear stage, the stack and the safety net, from all the contracts; and the cross-validated predictions."""
    progress(f"Reading the sentences of {len(contracts)} contracts")
    table = Table.of(contracts)
    folds, fitter = assign(table, seed), LinearFitter(table)
    entries, scores = table.entries[: len(contracts)], dict[int, Floats]()
    for fold in range(FOLDS):
        progress(f"Linear stage, fold {fold + 1} of {FOLDS}")
        model = fitter.fit(folds[table.owner] != fold, seed)
        scores |= {
            at: model.score(entries[at].features, len(entries[at].outline))
            for at in np.flatnonzero(folds == fold).tolist()
        }
    linear = fitter.fit(np.ones(len(table.owner), bool), seed)
    progress("Weighing the evidence")
    # The stack learns from out-of-fold linear scores, which are like those of a new contract.
    evidence = [Evidence(entry.outline, scores[at], entry.marks) for at, entry in enumerate(entries)]
    kept = [np.flatnonzero(folds != fold).tolist() for fold in range(FOLDS + 1)]  # the last leaves nothing out
    real = [[at for at in own if at < len(entries)] for own in kept]
    stacks = [fit_stack([entries[at] for at in own], [evidence[at] for at in own]) for own in real]
    nets = [fit_everyday(vectors, [table.entries[at] for at in own], seed) for own in kept]
    stamp = {"format": np.array(FORMAT), "heads": np.array(list(heads()))}
    parts = {"linear": vars(linear), "stack": vars(stacks[-1]) | stamp, "everyday": vars(nets[-1])}
    predictions = []
    for contract, each, fold in zip(contracts, evidence, folds, strict=False):
        chances = nets[fold].doubted(vectors, contract.document.text, each, *stacks[fold].weigh(each))
        predictions.append(predicted(contract, Scores(each.outline, *chances)))
    return parts, predictions


def predicted(contract: Labelled, scores: Scores) -> Prediction:
    passages = {name: candidates(scores, name) for name in contract.labels}
    return Prediction.of(contract.title, clauses_from(contract.document, scores), passages)
