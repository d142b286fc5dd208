"""Words to look for in a passage, in any case and across any white space."""

import re
from collections.abc import Iterator
from functools import cached_property


class Cue:
    """`needs` is a simple pattern in lower case that every match holds: a passage without it is not searched."""

    def __init__(self, pattern: str, flags: int = re.IGNORECASE, *, needs: str = "") -> None:
        self._pattern, self._flags, self._needs = pattern, flags, needs

    @cached_property
    def regex(self) -> re.Pattern[str]:
        """Compiled when first used: most never are."""
        return re.compile(self._pattern.replace(" ?", r"\s*+").replace(" ", r"\s++"), self._flags)

    def within(self, text: str, start: int = 0, end: int | None = None) -> re.Match[str] | None:
        return next(self._matches(text, start, end), None)

    def each(self, text: str, start: int = 0, end: int | None = None) -> list[re.Match[str]]:
        return list(self._matches(text, start, end))

    def at(self, text: str, start: int = 0, end: int | None = None) -> re.Match[str] | None:
        return self.regex.match(text, start, len(text) if end is None else end)

    def before(self, text: str, offset: int, reach: int = 80) -> re.Match[str] | None:
        """For a pattern that ends in `$`: whether it runs up to `offset`."""
        return self.within(text, offset - reach, offset)

    def _matches(self, text: str, start: int, end: int | None) -> Iterator[re.Match[str]]:
        start, end = max(start, 0), len(text) if end is None else end
        if self._needs and not re.search(self._needs, text[start:end].lower()):
            return iter(())
        return self.regex.finditer(text, start, end)
