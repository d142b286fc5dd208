"""Yes, no, or not known."""

from collections.abc import Sequence


def any_of(answers: Sequence[bool | None]) -> bool | None:
    return True if True in answers else (None if None in answers else False)


def all_of(answers: Sequence[bool | None]) -> bool | None:
    return False if False in answers else (None if None in answers else True)
