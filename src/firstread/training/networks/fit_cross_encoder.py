"""Tune the cross-encoder, from a model that already knows when one sentence follows from another."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import torch
from tokenizers import Encoding, Tokenizer
from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification

from firstread.readers.local.passages import in_words
from firstread.training.networks.pairs import Pair
from firstread.training.networks.tuning import PRETRAINED, Progress, batches, export, padded, prepare, tune

BASE = "cross-encoder/nli-deberta-v3-xsmall"
LONGEST = 288  # tokens
BATCH_TOKENS = 1536
RATE = 6e-5
REACH = 64  # tokens; positions further apart all look alike, which halves the cost of attention
COMMON_PIECES = 9000  # of the 128,000, kept beside those that contracts use; any other word is spelt from these


class Network(nn.Module):
    def __init__(self, kept: Sequence[int]) -> None:
        super().__init__()
        self.model = AutoModelForSequenceClassification.from_pretrained(BASE, **PRETRAINED)
        table = self.model.get_input_embeddings().weight.data[list(kept)]
        self.model.set_input_embeddings(nn.Embedding.from_pretrained(table))  # type: ignore[no-untyped-call]
        body = self.model.deberta.encoder
        middle = len(body.rel_embeddings.weight) // 2
        body.rel_embeddings.weight = nn.Parameter(body.rel_embeddings.weight.data[middle - REACH : middle + REACH])
        for layer in body.layer:
            layer.attention.self.pos_ebd_size = REACH

    def forward(self, ids: Tensor, mask: Tensor | None = None) -> Tensor:
        logits: Tensor = self.model(input_ids=ids, attention_mask=mask).logits
        return logits


def fit_cross_encoder(pairs: Sequence[Pair], path: Path, passes: float, seed: int, say: Progress) -> Network:
    chance = prepare(seed)
    texts = [(in_words(pair.passage), in_words(pair.statement)) for pair in pairs]
    pieces, kept = _pruned(texts)
    network = Network(kept)
    shown = [(pieces.encode(*text), pair.answers) for text, pair in zip(texts, pairs, strict=True)]
    steps = [
        batch for _ in range(int(passes) + 1) for batch in batches(shown, lambda s: len(s[0]), BATCH_TOKENS, chance)
    ]
    steps = steps[: max(round(len(steps) * passes / (int(passes) + 1)), 1)]

    def loss(batch: Sequence[tuple[Encoding, tuple[int, ...]]]) -> Tensor:
        tokens = [each for each, _ in batch]
        logs: Tensor = network(padded(tokens, "ids"), padded(tokens, "attention_mask")).float().log_softmax(dim=-1)
        wrong = torch.tensor([[answer not in answers for answer in range(3)] for _, answers in batch])
        return -logs.masked_fill(wrong, -1e4).logsumexp(dim=-1).sum() / 24

    tune(network, steps, loss, lambda name: 0 if "word_embeddings" in name else RATE, say)
    export(network, {"ids": torch.tensor([pieces.encode(*texts[0]).ids])}, path)
    pieces.save(str(path.with_suffix(".json")), pretty=False)
    return network


def _pruned(texts: Sequence[tuple[str, str]]) -> tuple[Tokenizer, list[int]]:
    """The full vocabulary would weigh twice as much as the network."""
    whole = Tokenizer.from_pretrained(BASE)
    whole.no_padding()
    whole.enable_truncation(LONGEST)
    used = Counter(piece for text in {part for text in texts for part in text} for piece in set(whole.encode(text).ids))
    spec = json.loads(whole.to_str())
    known = spec["model"]["vocab"]
    kept = [
        n
        for n, (piece, _) in enumerate(known)
        if n < COMMON_PIECES or used[n] > 2 or (len(piece) < 3 and piece.isascii())
    ]
    spec["model"]["vocab"] = [known[number] for number in kept]
    spec["added_tokens"] = [token for token in spec["added_tokens"] if token["id"] < COMMON_PIECES]
    return Tokenizer.from_str(json.dumps(spec)), kept
