"""The local reader's weights, each part loaded when it is first needed."""

from functools import cache, cached_property
from pathlib import Path

import numpy as np

from firstread.domain.errors import Refused
from firstread.readers.local.calibration import CONTRACT_SIGNS, Calibration
from firstread.readers.local.models.bags import BagClassifier
from firstread.readers.local.models.folder import arrays, model_file, model_folder
from firstread.readers.local.models.linear import Linear
from firstread.readers.local.models.networks import CrossEncoder, Encoder
from firstread.readers.local.topics import topics

FORMAT = 2


class Weights:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        stamp = arrays(self._folder, "stamp") if (folder / "stamp.npz").exists() else {}
        if not stamp and not (folder / "linear.npz").exists():
            raise Refused(f"{folder} holds no model.")
        if not stamp or stamp["format"] != FORMAT or stamp["topics"].tolist() != list(topics()):
            raise Refused(f"The model in {folder} was trained by another version of Firstread: train it again.")

    @cached_property
    def contract_types(self) -> BagClassifier:
        return BagClassifier(**arrays(self._folder, "contract_types"))

    @cached_property
    def parties(self) -> BagClassifier:
        return BagClassifier(**arrays(self._folder, "parties"))

    @cached_property
    def linear(self) -> Linear:
        return Linear(**arrays(self._folder, "linear"))

    @cached_property
    def calibration(self) -> Calibration:
        stored = arrays(self._folder, "calibration")
        unknown = len(CONTRACT_SIGNS) - stored["contract_weights"].shape[-1]  # newer than the model: they weigh nothing
        stored["contract_weights"] = np.pad(stored["contract_weights"], [(0, 0), (0, 0), (0, unknown)])
        return Calibration(**stored)

    @cached_property
    def encoder(self) -> Encoder:
        return Encoder(model_file(self._folder, "encoder.onnx"))

    @cached_property
    def cross_encoder(self) -> CrossEncoder:
        return CrossEncoder(model_file(self._folder, "cross_encoder.onnx"))


@cache
def weights() -> Weights:
    return Weights(model_folder())
