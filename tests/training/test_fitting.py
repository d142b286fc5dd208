"""The stages that need no network."""

from itertools import islice

import numpy as np
import pytest

from firstread.documents.structure.sentences import outline
from firstread.domain.document import Document
from firstread.readers.local.evidence import Evidence
from firstread.readers.local.models.features import features
from firstread.readers.local.models.networks import Encoded
from firstread.readers.local.topics import SAYS, topics
from firstread.training.examples import FAMILY, example, written_examples
from firstread.training.fit_calibration import fit_calibration
from firstread.training.fit_linear import fit_linear
from firstread.training.sources import Source
from firstread.training.tags import TaggedContract

TOPIC = "audit_rights"
CLAUSE, OTHER = "The walrus keeps the ledger under glass.", "The gate is painted blue."
FILLER = "Deliveries are made on weekdays. The buyer provides the pallets. "


def labelled(sentence, there):
    document = Document(text=FILLER + sentence, parts=())
    sentences = ((len(FILLER), len(document.text), TOPIC),) * there
    fields = {"source": "", "crc": 0, "type": "other", "customer": (), "provider": (), "roles": (None, None)}
    return example(Source("", document, tagged=TaggedContract(**fields, sentences=sentences, statements=())), (), 0)


def scored(linear, text):
    sentences = outline(Document(text=text, parts=()))
    return linear.score(features(text, sentences), len(sentences))[:, topics()[TOPIC]]


def evidence(found, logit):
    """An encoder that gives the last sentence this score for the topic, and plainly no to all else."""
    logits = np.full((3, len(topics()), 6), -10, np.float32)
    logits[2, topics()[TOPIC], SAYS] = logit
    encoded = {at: Encoded(each, np.zeros(0), np.zeros(0), np.zeros(0)) for at, each in enumerate(logits)}
    return Evidence(found.passages, np.full((3, len(topics())), -1, np.float32), encoded)


def test_labels_teach_the_linear_model_a_wording_that_it_has_never_met():
    linear = fit_linear([labelled(CLAUSE, True), labelled(OTHER, False)] * 12, seed=0)
    *_, there = scored(linear, f"{FILLER}A walrus keeps our ledger under glass.")
    assert max(scored(linear, FILLER + OTHER)) < 0 < there


def test_a_name_that_only_one_contract_has_stays_out_of_the_model():
    common = [labelled(CLAUSE, True), labelled(OTHER, False)] * 12
    linear = fit_linear([*common, labelled("The walrus keeps Zorblatt under glass.", True)], seed=0)
    named, unknown = (
        scored(linear, f"{FILLER}The walrus keeps {name} under glass.") for name in ("Zorblatt", "Quenth")
    )
    assert named.tolist() == unknown.tolist()


def test_calibration_brings_an_overconfident_score_to_how_often_it_is_right():
    cases = [(4, True)] * 60 + [(4, False)] * 40 + [(-6, False)] * 100
    examples = [labelled(CLAUSE, there) for _, there in cases]
    seen = [evidence(each, logit) for each, (logit, _) in zip(examples, cases, strict=True)]
    fitted = fit_calibration(examples, seen)
    high, low = (
        fitted.chances(examples[at].source.document, seen[at]).contract[topics()[TOPIC], SAYS] for at in (0, -1)
    )
    assert high == pytest.approx(0.6, abs=0.08)
    assert low < 0.1


def test_written_clauses_that_stand_together_are_held_out_together():
    held = [each.held_out for each in islice(written_examples(seed=0), 24 * FAMILY)]
    families = [set(held[first : first + FAMILY]) for first in range(0, len(held), FAMILY)]
    assert (families.count({True}), families.count({False})) == (2, 22)
