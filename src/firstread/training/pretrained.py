"""Pack the published sentence encoder for `clauses.encoder`: a byte a weight, and only the vocabulary that matters."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

from firstread.domain.errors import Refused
from firstread.readers.local.wordpieces import LONGEST, WordPieces
from firstread.training.folds import Arrays

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
LAYERS = 6
COMMON_PIECES = 7000  # the vocabulary is in order of frequency; a rarer piece stays only if contracts often use it
_THEIR_NAMES = {
    "mix": "attention.output.dense",
    "mix_norm": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "down_norm": "output.LayerNorm",
}


def packed_encoder(contracts: Iterable[str], questions: Iterable[str]) -> Arrays:
    every, theirs = (
        _download("vocab.txt").read_text(encoding="utf-8").splitlines(),
        load_file(_download("model.safetensors")),
    )
    kept = _kept_pieces(every, contracts, questions)
    places = theirs["embeddings.position_embeddings.weight"][:LONGEST]
    arrays = {
        "pieces": np.frombuffer(" ".join(every[at] for at in kept).encode(), np.uint8),
        "words": theirs["embeddings.word_embeddings.weight"][kept],
        "places": places + theirs["embeddings.token_type_embeddings.weight"][0],
    }
    for part in ("weight", "bias"):
        arrays[f"norm.{part}"] = theirs[f"embeddings.LayerNorm.{part}"]
        for layer in range(LAYERS):
            source = f"encoder.layer.{layer}"
            attention = [theirs[f"{source}.attention.self.{name}.{part}"] for name in ("query", "key", "value")]
            arrays[f"layers.{layer}.qkv.{part}"] = np.concatenate(attention)
            arrays |= {
                f"layers.{layer}.{ours}.{part}": theirs[f"{source}.{name}.{part}"]
                for ours, name in _THEIR_NAMES.items()
            }
    for name, array in list(arrays.items()):
        if name == "words" or (name.endswith("weight") and array.ndim == 2):
            arrays[f"{name}.scale"] = scale = (np.abs(array).max(axis=1, keepdims=True) / 127).clip(min=1e-9)
            arrays[name] = np.rint(array / scale).astype(np.int8)
    return arrays


def _kept_pieces(every: list[str], contracts: Iterable[str], questions: Iterable[str]) -> list[int]:
    splitter = WordPieces(every)
    used = Counter(piece for text in contracts for piece in set(splitter.of(" ".join(set(text.split())))))
    asked = set(splitter.of(" ".join(questions)))
    return [
        at
        for at, piece in enumerate(every)
        if piece.isascii()
        and not piece.startswith("[unused")
        and (at < COMMON_PIECES or used[at] >= 12 or at in asked or len(piece.removeprefix("##")) == 1)
    ]


def _download(name: str) -> Path:
    try:
        return Path(hf_hub_download(PRETRAINED, name))
    except OSError:
        raise Refused(f"Training needs {PRETRAINED} from Hugging Face, and it could not be downloaded.") from None
