"""Keeps Python's garbage collector from going over the imported libraries, which took a fifth of a short review."""

import atexit
import gc


def collect_seldom() -> None:
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)  # so that the last collection has nothing to visit
