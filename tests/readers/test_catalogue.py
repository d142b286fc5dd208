import numpy as np
import pytest

from firstread.domain.errors import Refused
from firstread.readers.catalogue.clause_types import built_in, catalogue, packaged_yaml
from firstread.readers.catalogue.statements import reading_of, statements
from firstread.readers.local.models.folder import SHIPPED, arrays
from firstread.readers.local.models.weights import FORMAT, Weights
from firstread.readers.local.topics import public_topic, topics
from firstread.training.fit_calibration import tempered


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


def test_tempering_makes_a_short_text_less_sure_and_leaves_a_whole_contract_alone():
    fitted = np.zeros_like(arrays(SHIPPED, "calibration")["contract_weights"])
    fitted[..., :2] = 0.5, 2
    short, whole = np.array([1, 1, 0, 0, 0, 0, 0, 0]), np.array([1, 1, 0, 0, 0, 1, 0.5, 1])  # best sentence: log odds 1
    assert tempered(fitted)[0, 0] @ short == pytest.approx(1.3)
    assert tempered(fitted)[0, 0] @ whole == pytest.approx(2.5)
