"""The local reader's weights, each part loaded when it is first needed."""

import os
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from firstread.domain.errors import Refused
from firstread.readers.local.calibration import Calibration
from firstread.readers.local.models.bags import BagClassifier
from firstread.readers.local.models.linear import Linear
from firstread.readers.local.models.networks import CrossEncoder, Encoder
from firstread.readers.local.topics import topics

SHIPPED = Path(__file__).parents[1] / "weights"
FORMAT = 2


class Weights:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        stamp = self._arrays("stamp") if (folder / "stamp.npz").exists() else {}
        if not stamp and not (folder / "linear.npz").exists():
            raise Refused(f"{folder} holds no model.")
        if not stamp or stamp["format"] != FORMAT or stamp["topics"].tolist() != list(topics()):
            raise Refused(f"The model in {folder} was trained by another version of Firstread: train it again.")

    @cached_property
    def contract_types(self) -> BagClassifier:
        return BagClassifier(**self._arrays("contract_types"))

    @cached_property
    def parties(self) -> BagClassifier:
        return BagClassifier(**self._arrays("parties"))

    @cached_property
    def linear(self) -> Linear:
        return Linear(**self._arrays("linear"))

    @cached_property
    def calibration(self) -> Calibration:
        return Calibration(**self._arrays("calibration"))

    @cached_property
    def encoder(self) -> Encoder:
        return Encoder(self._file("encoder.onnx"))

    @cached_property
    def cross_encoder(self) -> CrossEncoder:
        return CrossEncoder(self._file("cross_encoder.onnx"))

    def _arrays(self, name: str) -> dict[str, NDArray[Any]]:
        with np.load(self._file(f"{name}.npz")) as arrays:
            return dict(arrays)

    def _file(self, name: str) -> Path:
        if not (path := self._folder / name).is_file():
            raise Refused(f"{self._folder} holds no whole model: {name} is missing.")
        return path


@cache
def weights() -> Weights:
    return Weights(Path(os.environ.get("FIRSTREAD_MODEL") or SHIPPED).expanduser())
