"""What a benchmark must reach. Each prints its figures through these, and ends with `finish()`."""

import sys
from typing import NoReturn

_short: list[str] = []


def require(what: str, holds: bool) -> None:
    print(f"{'ok   ' if holds else 'SHORT'} {what}", flush=True)
    if not holds:
        _short.append(what)


def at_least(what: str, figure: float, target: float, form: str = ".1%") -> None:
    require(f"{what}: {figure:{form}} (at least {target:{form}})", figure >= target)


def at_most(what: str, figure: float, target: float, form: str = ".1%") -> None:
    require(f"{what}: {figure:{form}} (at most {target:{form}})", figure <= target)


def finish() -> NoReturn:
    sys.exit(f"Short of {len(_short)} target{'s' * (len(_short) > 1)}." if _short else 0)
