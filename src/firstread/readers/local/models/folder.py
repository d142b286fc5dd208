"""Where the model's files are. Search reads one of them, and so starts without the networks' libraries."""

import os
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from firstread.domain.errors import Refused

SHIPPED = Path(__file__).parents[1] / "weights"


def model_folder() -> Path:
    return Path(os.environ.get("FIRSTREAD_MODEL") or SHIPPED).expanduser()


def model_file(folder: Path, name: str) -> Path:
    if not (path := folder / name).is_file():
        raise Refused(f"{folder} holds no whole model: {name} is missing.")
    return path


def arrays(folder: Path, name: str) -> dict[str, NDArray[Any]]:
    with np.load(model_file(folder, f"{name}.npz")) as stored:
        return dict(stored)
