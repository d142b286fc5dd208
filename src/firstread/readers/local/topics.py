"""What the encoder scores each sentence for: the catalogue's statements, and the types that public data sets label."""

from collections.abc import Mapping
from functools import cache

from firstread.readers.catalogue.clause_types import built_in, catalogue, packaged_yaml
from firstread.readers.catalogue.statements import reading_of, statements

BURDEN = "burden"  # whom a sentence binds, whatever it is about
NO_TYPE = "none"

# The columns of a topic's scores. The last four hold if the first or the second does, and are per side.
SAYS, DENIES, BINDS, FREES = 0, 1, slice(2, 4), slice(4, 6)


@cache
def public() -> Mapping[str, Mapping[str, str]]:
    """For "cuad" and "contractnli": the set's own label for each of our types."""
    return {name: labels for name, labels in packaged_yaml("public.yaml").items() if name != "headline"}


def public_topic(clause_type: str) -> str | None:
    """CUAD's lawyers drew their types wider than a playbook means them, so theirs are scored apart."""
    if clause_type in public()["cuad"]:
        return f"cuad:{clause_type}"
    return clause_type if clause_type in public()["contractnli"] else None


@cache
def topics() -> Mapping[str, int]:
    names = [*statements(), *filter(None, map(public_topic, catalogue())), BURDEN]
    return {name: column for column, name in enumerate(names)}


@cache
def figure_topics() -> Mapping[str, int]:
    return {name: column for column, name in enumerate(name for name, each in statements().items() if each.figure)}


@cache
def main_statements() -> frozenset[str]:
    """Those of the main catalogue's types, on which most rules turn."""
    return frozenset(name for each in catalogue() for name in reading_of(each).by)


@cache
def sought() -> list[int]:
    """The topics for which a sentence is worth reading. The others teach the encoder, and help to find passages."""
    names = {"undoes", "open_figure", "terms_elsewhere"}
    for name in built_in():
        reading = reading_of(name)
        names |= {*reading.by, reading.figure, reading.left_to, public_topic(name) or ""}
    return [column for name, column in topics().items() if name in names]


def question_types() -> list[str]:
    return [*catalogue(), NO_TYPE]
