import shutil

import numpy as np
import pytest

from firstread.domain.errors import Refused
from firstread.readers.catalogue.clause_types import catalogue
from firstread.readers.local.cues import cues, fitting
from firstread.readers.local.model import SHIPPED, LocalModel
from firstread.training.labelled import CONTRACT_NLI, CUAD


def test_every_type_has_public_labels_or_cues_to_go_by():
    assert set(catalogue()) == {*CUAD, *CONTRACT_NLI, *cues()}


def test_every_pattern_of_the_cues_compiles_and_needs_some_words():
    for name, cue in cues().items():
        for rule in (cue.heading, *(rule for rules in cue.rules.values() for rule in rules)):
            assert not any(fitting(part.removeprefix("!"), [""], [0]) for part in rule.split(" & ")), name


def test_a_model_for_other_types_or_a_missing_one_is_refused(tmp_path):
    with pytest.raises(Refused, match="holds no model"):
        LocalModel(tmp_path)
    shutil.copy(SHIPPED / "stack.npz", tmp_path)
    arrays = dict(np.load(tmp_path / "stack.npz"))
    np.savez(tmp_path / "stack.npz", **arrays | {"heads": arrays["heads"][1:]})
    with pytest.raises(Refused, match="another version"):
        LocalModel(tmp_path)
