"""The encoder: a small BERT in which each topic attends to a sentence for itself."""

import json

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AutoModel

from firstread.readers.catalogue.clause_types import catalogue
from firstread.readers.catalogue.statements import statements
from firstread.readers.local.passages import MARKS
from firstread.readers.local.topics import BURDEN, figure_topics, question_types, topics
from firstread.training.networks.tuning import PRETRAINED

BASE = "sentence-transformers/all-MiniLM-L6-v2"
LONGEST = 256  # tokens

# Each mark starts as its role's word and a first name, so that it is read as somebody in particular.
_STARTS_AS = {"customer": ("customer", "alice"), "provider": ("provider", "bob")}


def tokenizer() -> Tokenizer:
    """The marks take the places of two pieces that the model never used."""
    spec = json.loads(Tokenizer.from_pretrained(BASE).to_str())
    pieces = spec["model"]["vocab"]
    for number, mark in enumerate(MARKS.values()):
        pieces[mark] = pieces.pop(f"[unused{number}]")
    made = Tokenizer.from_str(json.dumps(spec))
    made.no_padding()
    made.enable_truncation(LONGEST)
    return made


class Network(nn.Module):
    def __init__(self, pieces: Tokenizer) -> None:
        super().__init__()
        self.body = AutoModel.from_pretrained(BASE, add_pooling_layer=False, **PRETRAINED)
        table, width = self.body.get_input_embeddings().weight.data, self.body.config.hidden_size
        for side, mark in MARKS.items():
            table[pieces.token_to_id(mark)] = 0.7 * table[[pieces.token_to_id(word) for word in _STARTS_AS[side]]].sum(
                0
            )
        meanings = self._meanings(pieces, list(map(_described, topics())))
        self.attention = nn.Linear(width, len(topics()), bias=False)
        self.attention.weight.data = 0.5 * meanings
        self.own = nn.Parameter(torch.zeros(len(topics()), 6, width))
        self.own.data[:, :2] = 0.5 * meanings[:, None]
        self.bias = nn.Parameter(torch.tensor([-5.0, -6.5, 0, 0, 0, 0]).repeat(len(topics()), 1))
        # Denials and parties are worded alike in every topic, so a rare one can lean on the rest.
        self.shared = nn.Parameter(torch.zeros(3, 6, width))
        kinds = [statements()[name].x if name in statements() else None for name in topics()]
        self.kinds = [[None, "bound", "favoured"].index(kind) for kind in kinds]
        self.figures = nn.Linear(width, 2 * len(figure_topics()))
        self.any_figure = nn.Linear(width, 1)
        self.any_figure.bias.data.fill_(-3)
        self.question = nn.Linear(width, len(question_types()))
        asked = [catalogue()[name].title if name in catalogue() else name for name in question_types()]
        self.question.weight.data = self._meanings(pieces, asked)

    def forward(self, ids: Tensor, type_ids: Tensor, mask: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor]:
        hidden = self.body(input_ids=ids, token_type_ids=type_ids, attention_mask=mask).last_hidden_state
        ignored = 0 if mask is None else (1 - mask[..., None].to(hidden.dtype)) * -1e4
        attended = (self.attention(hidden) + ignored).transpose(1, 2).softmax(dim=-1) @ hidden + 0.5 * hidden[:, :1]
        own = self.own + self.shared[self.kinds]
        # The same sum: the first is quick for a batch in PyTorch, and the second for one sentence in ONNX Runtime.
        summed = torch.einsum("btw,tcw->btc", attended, own) if self.training else (own * attended[:, :, None]).sum(-1)
        scores = summed + self.bias
        figures = (self.figures(hidden) + self.any_figure(hidden)).reshape(len(ids), -1, len(figure_topics()), 2)
        mean = ((hidden[..., :1] * 0 + ignored).softmax(dim=1) * hidden).sum(dim=1)
        return scores, figures, self.question(mean)

    @torch.no_grad()
    def _meanings(self, pieces: Tokenizer, texts: list[str]) -> Tensor:
        """A topic starts from what its statement means to the pretrained model."""
        means = torch.cat([self.body(torch.tensor([pieces.encode(text).ids]))[0].mean(dim=1) for text in texts])
        return nn.functional.normalize(means - means.mean(dim=0))


def _described(topic: str) -> str:
    if topic in statements():
        return f"{topic.replace('_', ' ')}. {statements()[topic].says}"
    return "shall may" if topic == BURDEN else catalogue()[topic.removeprefix("cuad:")].description
