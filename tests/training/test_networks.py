"""Both networks, from the pretrained models to the files that a reader loads. The first run downloads those."""

from itertools import islice

import numpy as np
import pytest

from firstread.readers.local.models.networks import OPPOSITE, SAYS_SO, SILENT, CrossEncoder, Encoder
from firstread.readers.local.topics import figure_topics, question_types, topics
from firstread.training.examples import written_examples
from firstread.training.fit_linear import fit_linear

SENTENCE = "Provider shall report a breach within 48 hours."


@pytest.mark.heavy
def test_both_networks_are_tuned_exported_and_read_as_they_were_tuned(tmp_path):
    import torch
    from tokenizers import Tokenizer

    from firstread.training.networks.fit_cross_encoder import fit_cross_encoder
    from firstread.training.networks.fit_encoder import fit_encoder
    from firstread.training.networks.pairs import Pair

    examples, steps = list(islice(written_examples(seed=0), 24)), []
    tuned = fit_encoder(examples, fit_linear(examples, 0), tmp_path / "encoder.onnx", 0.08, 0, steps.append)
    assert len(steps) > 1
    read = Encoder(tmp_path / "encoder.onnx").read("Security", SENTENCE)
    assert (read.topics.shape, read.question.shape) == ((len(topics()), 6), (len(question_types()),))
    assert read.figures.shape == (len(read.offsets), len(figure_topics()), 2)
    assert "".join(SENTENCE[start:end] for start, end in read.offsets) == SENTENCE.replace(" ", "")
    tokens = Tokenizer.from_file(str(tmp_path / "encoder.json")).encode("Security", SENTENCE)
    exact = tuned(torch.tensor([tokens.ids]), torch.tensor([tokens.type_ids]))[0][0].detach().numpy()
    assert np.abs(read.topics - exact).mean() < 0.1

    statements = {
        SAYS_SO: "Provider must report a breach.",
        OPPOSITE: "Provider never has to report a breach.",
        SILENT: "Customer pays in euros.",
    }
    pairs = [Pair(SENTENCE, statement, (answer,)) for answer, statement in statements.items()]
    fit_cross_encoder(pairs, tmp_path / "cross_encoder.onnx", 4, 0, steps.append)
    model = CrossEncoder(tmp_path / "cross_encoder.onnx")
    chances = [model.compare(SENTENCE, statement) for statement in statements.values()]
    assert [(says > 0.5, denies > 0.5) for says, denies in chances] == [(True, False), (False, True), (False, False)]
