import numpy as np
import pytest

from firstread.domain.errors import Refused
from firstread.readers.catalogue.clause_types import built_in, catalogue, packaged_yaml
from firstread.readers.catalogue.statements import reading_of, statements
from firstread.readers.local.models.folder import SHIPPED, arrays
from firstread.readers.local.models.weights import FORMAT, Weights
from firstread.readers.local.topics import public_topic, topics


def test_every_type_has_statements_or_public_labels_to_go_by():
    assert [name for name in catalogue() if not (reading_of(name).by or public_topic(name))] == []


def test_the_catalogue_refers_only_to_what_it_has():
    assert set(packaged_yaml("readings.yaml")) <= set(built_in())
    named = {
        name for each in map(reading_of, catalogue()) for name in (*each.by, *each.wider, each.figure, each.left_to)
    }
    assert named | {each.excludes for each in statements().values()} <= {"", *statements()}


def test_a_missing_model_or_half_of_one_is_refused(tmp_path):
    with pytest.raises(Refused, match="holds no model"):
        Weights(tmp_path)
    np.savez(tmp_path / "stamp.npz", format=FORMAT, topics=list(topics()))
    with pytest.raises(Refused, match=r"encoder\.onnx is missing"):
        Weights(tmp_path).encoder.read("", "Customer shall pay.")


@pytest.mark.parametrize(("number", "first"), [(FORMAT - 1, 0), (FORMAT, 1)], ids=["format", "topics"])
def test_a_model_of_another_version_is_refused(tmp_path, number, first):
    np.savez(tmp_path / "stamp.npz", format=number, topics=list(topics())[first:])
    with pytest.raises(Refused, match="another version"):
        Weights(tmp_path)


def test_a_model_that_was_calibrated_on_fewer_signs_gives_the_others_no_weight(tmp_path):
    stored = arrays(SHIPPED, "calibration")
    np.savez(tmp_path / "stamp.npz", format=FORMAT, topics=list(topics()))
    np.savez(tmp_path / "calibration.npz", **stored | {"contract_weights": stored["contract_weights"][..., :6]})
    read = Weights(tmp_path).calibration.contract_weights
    assert read.shape == stored["contract_weights"].shape
    assert np.array_equal(read[..., :6], stored["contract_weights"][..., :6])
    assert not read[..., 6:].any()
