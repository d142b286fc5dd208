"""Fit the mapping from questions to clause types."""

from collections.abc import Iterator
from importlib.resources import files

import numpy as np
import yaml

from firstread.readers.catalogue.clause_types import catalogue
from firstread.readers.local.encoder import Encoder
from firstread.readers.local.topics import STEP, Topics, described, kernel, vectors

RIDGE = 0.1


def known_questions() -> Iterator[tuple[str, str]]:
    for name, text in yaml.safe_load(files("firstread.training").joinpath("questions.yaml").read_bytes()).items():
        yield from ((name, f"{question.strip()}?") for question in text.split("?")[:-1])
    yield from ((name, text) for name, kind in catalogue().items() for text in (kind.title, kind.description))


def fit_topics(encoder: Encoder) -> Topics:
    types, questions = zip(*known_questions(), strict=True)
    meanings, bags = described(encoder, questions)
    centre, rarity = meanings.mean(axis=0), np.log(len(bags) / (bags.sum(axis=0) + 1), dtype=np.float32) + 1
    known, names = vectors(meanings, bags, centre, rarity), np.unique(types)
    truth = np.array(types)[:, None] == names
    weights = np.linalg.solve(kernel(known, known) + RIDGE * np.eye(len(known)), truth).astype(np.float32)
    return Topics(names, centre, rarity, np.rint(known / STEP).astype(np.int8), weights)
