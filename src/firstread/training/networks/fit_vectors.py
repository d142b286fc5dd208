"""Fit the word vectors: first to imitate a sentence encoder, then to find the sentence that a label was written for."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.functional import normalize
from transformers import AutoModel

from firstread.readers.local.models.vectors import WORD, Vectors, general, term, terms
from firstread.readers.local.passages import in_words
from firstread.training.networks.searches import Search, subjects
from firstread.training.networks.tuning import batches, padded, prepare

BASE = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH = 256
WORDS, PAIRS = 15_000, 11_000
EVERYDAY = 14_000  # the encoder's commonest pieces, kept for words that people ask with and contracts lack
IMITATED, LONGEST = 45_000, 72  # passages, and the tokens of each
IMITATING, SEARCHING = 6, 4  # passes
SHARPNESS = 14.0
VERY_LIKE, SUBJECTS = 0.7, 10  # a cosine; and how many written subjects one contract is searched for at a time
LOYALTY = 3.0  # the weight of imitation while it learns to search, which keeps the words that no label has


class Lesson(NamedTuple):
    """What the sentence encoder makes of the vocabulary, and of some texts."""

    blank: Vectors
    words: Tensor
    texts: list[list[str]]
    targets: Tensor


def fit_vectors(searches: Sequence[Search], effort: float, seed: int) -> Vectors:
    return tuned(lesson(searches, effort, seed), searches, effort, seed)


def lesson(searches: Sequence[Search], effort: float, seed: int) -> Lesson:
    chance, pieces = prepare(seed), Tokenizer.from_pretrained(BASE)
    pieces.no_padding()
    pieces.enable_truncation(LONGEST)
    passages = sorted({passage for each in searches for passage in each.passages})
    queries = sorted({query for each in searches for ways, _ in each.queries for query in ways})
    everyday = [piece for n in range(EVERYDAY) if (piece := pieces.id_to_token(n) or "").isalpha() and piece.isascii()]
    blank, spellings = _vocabulary(passages, queries, everyday)
    texts = [*chance.sample(passages, min(round(IMITATED * effort), len(passages))), *queries]
    read = _encoded([*spellings, *map(in_words, texts)], pieces, chance)
    words, targets = read[: len(spellings)], read[len(spellings) :]
    centre = targets.mean(dim=0) / 2
    axes = torch.linalg.eigh((read - centre).T @ (read - centre)).eigenvectors.flip(1)[:, :WIDTH]
    return Lesson(blank, (words - words.mean(dim=0)) @ axes, [*map(terms, texts)], normalize((targets - centre) @ axes))


def tuned(taught: Lesson, searches: Sequence[Search], effort: float, seed: int) -> Vectors:
    chance, blank = prepare(seed), taught.blank
    start = normalize(taught.words) * torch.tensor(blank.rarity.clip(max=7))[:, None] / 7
    table = nn.EmbeddingBag.from_pretrained(
        torch.cat([start, torch.zeros(len(blank.pairs), WIDTH)]), freeze=False, mode="sum", sparse=True
    )

    def placed(bags: Sequence[Tensor]) -> Tensor:
        rows, owners = torch.unique(torch.cat(list(bags)), return_inverse=True)
        starts = torch.tensor([0, *map(len, bags[:-1])]).cumsum(0)
        own = nn.functional.embedding(rows, table.weight, sparse=True)
        return normalize(nn.functional.embedding_bag(owners, own, starts, mode="sum"))

    def bagged(texts: Sequence[Sequence[str]]) -> Sequence[Tensor]:
        rows, starts = blank.bags(texts)
        return torch.tensor(rows).tensor_split(starts[1:].tolist())

    imitated = bagged(taught.texts)

    def imitation(size: int) -> Tensor:
        some = chance.sample(range(len(imitated)), min(size, len(imitated)))
        return 1 - (placed([imitated[at] for at in some]) * taught.targets[some]).sum(dim=1).mean()

    clauses, wordings = zip(*subjects(), strict=True)
    written = bagged([*map(terms, clauses)])

    def on_subjects(passages: Tensor) -> list[tuple[Sequence[str], dict[int, float]]]:
        """A real sentence that is very like a written clause answers the same questions."""
        with torch.no_grad():
            alike, best = (placed(written) @ passages.T).max(dim=1)
        found = [(wordings[n], {int(best[n]): 0.6}) for n in (alike > VERY_LIKE).nonzero().flatten().tolist()]
        return chance.sample(found, min(SUBJECTS, len(found)))

    def searching(search: Search, passages: Sequence[Tensor]) -> Tensor:
        own = placed(passages)
        queries = [*search.queries, *(on_subjects(own.detach()) if search.is_contract else ())]
        asked = placed(bagged([terms(chance.choice(ways)) for ways, _ in queries]))
        logits, wanted = SHARPNESS * asked @ own.T, torch.zeros(len(asked), len(passages))
        for row, (_, answers) in enumerate(queries):
            wanted[row, list(answers)] = torch.tensor(list(answers.values()))
        lost = -(logits.log_softmax(dim=1) * normalize(wanted, p=1)).sum(dim=1)
        return (lost * torch.tensor([max(answers.values()) for _, answers in queries])).sum() / 16

    steps = max(round(IMITATING * len(imitated) / 512), 1)
    _descend(table, (imitation(512) for _ in range(steps)), steps, 0.006)
    shown = [(each, bagged([*map(terms, each.passages)])) for each in searches if each.queries]
    shown = [each for _ in range(SEARCHING) for each in chance.sample(shown, len(shown))]
    shown = shown[: max(round(len(shown) * effort), 1)]
    _descend(table, (searching(*each) + LOYALTY * imitation(48) for each in shown), len(shown), 0.003)
    exact = table.weight.detach().numpy()
    scales = np.abs(exact).max(axis=1).clip(min=1e-9) / 63
    return Vectors(blank.words, blank.pairs, np.round(exact / scales[:, None]).astype(np.int8), scales, blank.rarity)


def _descend(table: nn.Module, losses: Iterator[Tensor], steps: int, rate: float) -> None:
    optimiser = torch.optim.SparseAdam(table.parameters(), lr=rate)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: 1 - step / steps)
    for loss in losses:
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        optimiser.step()  # type: ignore[no-untyped-call]
        schedule.step()


def _vocabulary(passages: Sequence[str], queries: Sequence[str], everyday: Sequence[str]) -> tuple[Vectors, list[str]]:
    """With no vectors yet; and the commonest spelling of each word."""
    spelt = Counter(word for text in (*passages, *queries) for word in WORD.findall(text.casefold()))
    spelt.update(dict.fromkeys(everyday, 5) | dict.fromkeys(WORD.findall(" ".join(queries).casefold()), 5))
    used: Counter[str] = Counter()
    spelling: dict[str, str] = {}
    for word, count in spelt.most_common():
        used[general(term(word))] += count
        spelling.setdefault(general(term(word)), word)
    row = {word: at for at, (word, _) in enumerate(used.most_common(WORDS))}
    holding: Counter[str] = Counter()
    paired: Counter[tuple[str, str]] = Counter()
    for texts, weight in ((passages, 1), (queries, 8)):
        for stems in ([*map(general, terms(text))] for text in texts):
            holding.update(set(stems) if texts is passages else ())
            paired.update(dict.fromkeys(pairwise(stems), weight))
    known = (row[one] * len(row) + row[two] for (one, two), _ in paired.most_common(PAIRS) if {one, two} <= row.keys())
    rarity = np.log(len(passages) / np.array([holding[word] + 1 for word in row])).astype(np.float32)
    none = np.zeros((0, WIDTH), np.int8)
    return Vectors(np.array(list(row)), np.array(sorted(known)), none, rarity[:0], rarity), [spelling[w] for w in row]


def _encoded(texts: Sequence[str], pieces: Tokenizer, chance: random.Random) -> Tensor:
    model, tokens = AutoModel.from_pretrained(BASE).bfloat16().eval(), pieces.encode_batch(list(texts))
    read = torch.zeros(len(texts), model.config.hidden_size)
    for batch in batches(range(len(texts)), lambda at: len(tokens[at]), 2048, chance):
        ids, mask = (padded([tokens[at] for at in batch], field) for field in ("ids", "attention_mask"))
        with torch.no_grad():
            states = model(input_ids=ids, attention_mask=mask).last_hidden_state.float()
        read[batch] = normalize((states * mask[..., None]).sum(dim=1))
    return read
