"""Rectangles on a page, and the text that stands in them. Lengths are in points."""

from collections.abc import Iterable
from dataclasses import dataclass

Rect = tuple[float, float, float, float]  # left, bottom, right, top


@dataclass(slots=True)
class Strip:
    """Some text on one baseline, placed as if the page were upright."""

    text: str
    left: float
    bottom: float
    right: float
    top: float
    index: int = -1  # of its first character on the page; -1 if the text is not a plain stretch of the page's

    @property
    def height(self) -> float:
        height = self.top - self.bottom
        return height if height > 1 else 1.0

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def rect(self) -> Rect:
        return self.left, self.bottom, self.right, self.top

    def is_level_with(self, other: "Strip") -> bool:
        return min(self.top, other.top) - max(self.bottom, other.bottom) > min(self.height, other.height) / 2

    def touches(self, other: "Strip") -> bool:
        """Whether they share some height."""
        return self.bottom <= other.top and other.bottom <= self.top

    def overlaps(self, other: "Strip") -> bool:
        """Whether they share some width."""
        return self.left < other.right and other.left < self.right


def around(rects: Iterable[Rect], margin: float = 0) -> Rect:
    lefts, bottoms, rights, tops = zip(*rects, strict=True)
    return min(lefts) - margin, min(bottoms) - margin, max(rights) + margin, max(tops) + margin


def overlap(a: Rect, b: Rect) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def mid_height(rect: Rect) -> float:
    return (rect[1] + rect[3]) / 2


def turned(rect: Rect, quarter_turns: int) -> Rect:
    """Anticlockwise about the origin."""
    left, bottom, right, top = rect
    for _ in range(quarter_turns):
        left, bottom, right, top = -top, left, -bottom, right
    return left, bottom, right, top
