"""A page's lines in the order in which a person reads them.

The order in which the file draws them is kept where it can be, since only that holds a table's cells together.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from firstread.documents.pdf.geometry import Strip, around
from firstread.documents.pdf.letters import Letters
from firstread.documents.structure.labels import BULLETS, is_only_a_label

_WIDE_GAP = 1.0  # in line heights: wider than the spaces of justified text
_PROSE = 25  # characters in a line of a column of prose
_LEAST_COLUMN = 4  # lines
_EDGE = 40  # points: the depth of a header or footer
_MOST_COMPARED = 400  # past this many pieces on a page, they are simply sorted by position


def columns_of(letters: Letters | None, lines: Sequence[Strip], fillings: Sequence[Strip]) -> list[list[Strip]]:
    """Runs of lines, each of which shares a right-hand margin. Cells on one line are parted by tabs."""
    strips = _split_at_gaps(letters, lines) if letters else list(lines)
    strips = _with_strays_placed(letters, strips, fillings)
    return [_rows(_top_down(column)) for column in _columns(strips) if column]


def _split_at_gaps(letters: Letters, lines: Sequence[Strip]) -> list[Strip]:
    """Cuts lines at wide spaces. Measuring every word is slow, so only lines that look stretched are measured."""
    long = [line for line in lines if len(line.text) > 2 * _PROSE]
    sample = long[len(long) // 8 :: len(long) // 4 + 1]
    has_gutter = any(_spans_a_gutter(letters, line) for line in sample)
    usual = median(line.width / len(line.text) for line in long) if long else 0
    return [
        piece
        for line in lines
        for piece in (
            _pieces(letters, line) if has_gutter or line.width > (len(line.text) + 3) * usual * 1.2 else [line]
        )
    ]


def _spans_a_gutter(letters: Letters, line: Strip) -> bool:
    """Whether it is two pieces of prose. Most lines have no wide space in the middle, which is quicker to see."""
    middle = range(_PROSE, len(line.text) - _PROSE)
    has_gap = any(abs(gap) > line.height * _WIDE_GAP for gap in letters.spaces(line, _PROSE))
    return has_gap and len(_pieces(letters, line)[-1].text) in middle


def _pieces(letters: Letters, line: Strip) -> list[Strip]:
    words = letters.words(line)
    gaps = [after.left - before.right for before, after in pairwise(words)]
    is_justified = len(gaps) > 1 and (max(gaps) < min(gaps) * 1.1 or (len(gaps) > 3 and median(gaps) < min(gaps) * 2))
    wide = max(line.height * _WIDE_GAP, 2.5 * median(gaps) if is_justified else 0)
    for word in words:
        word.bottom, word.top = line.bottom, line.top
    pieces = words[:1]
    for word, gap in zip(words[1:], gaps, strict=True):
        piece = pieces[-1]
        if abs(gap) > wide:
            pieces.append(word)
        else:
            piece.text = letters.text[piece.index : word.index + len(word.text)]
            piece.right = max(word.right, piece.right)
    return pieces if len(pieces) > 1 else [line]


def _with_strays_placed(letters: Letters | None, strips: list[Strip], fillings: Sequence[Strip]) -> list[Strip]:
    """Clause numbers and filled-in blanks are often drawn apart from the line that they stand in."""
    everything = [*strips, *fillings]
    if len(everything) > _MOST_COMPARED:
        return everything
    strays_in: dict[int, list[Strip]] = {}
    placed = set[int]()
    upwards = sorted(enumerate(strips), key=lambda each: each[1].bottom)
    floors, tallest = [host.bottom for _, host in upwards], max((host.height for host in strips), default=0)
    for index, stray in enumerate(everything):
        is_filling, is_label = index >= len(strips), _is_label(stray.text)
        if index in strays_in or (len(stray.text) > 60 and not is_filling):
            continue
        level = [
            (max(host.left - stray.right, stray.left - host.right), at)
            for at, host in upwards[bisect_left(floors, stray.bottom - tallest) : bisect_left(floors, stray.top)]
            if stray.bottom < host.top and at != index and at not in placed
            and host.is_level_with(stray) and (not is_label or host.right > stray.right)
        ]  # fmt: skip
        distance, host = min(level, default=(0, -1))
        is_inset = distance < stray.height * _WIDE_GAP and len(strips[host].text) > len(stray.text) if level else False
        if level and (is_filling or (is_label and distance < 6 * stray.height) or (is_inset and abs(host - index) > 1)):
            strays_in.setdefault(host, []).append(stray)
            placed.add(index)
    return [
        _merged(letters, strip, strays_in[index]) if index in strays_in else strip
        for index, strip in enumerate(everything)
        if index not in placed
    ]


def _merged(letters: Letters | None, host: Strip, strays: Sequence[Strip]) -> Strip:
    left, right = min(strip.left for strip in [host, *strays]), max(strip.right for strip in [host, *strays])
    words = letters.words(host) if letters and any(stray.overlaps(host) for stray in strays) else [host]
    for stray in strays:
        if blank := next((word for word in words if "__" in word.text and word.overlaps(stray)), None):
            before, _, after = blank.text.partition("__")
            blank.text = before + stray.text + after.lstrip("_")
        else:
            words.append(stray)
    words.sort(key=lambda word: word.left + min(word.width / 2, word.height))
    return Strip(" ".join(word.text for word in words), left, host.bottom, right, host.top)


def _is_label(text: str) -> bool:
    return len(text) <= 12 and (text in BULLETS or is_only_a_label(text))


def _columns(strips: list[Strip]) -> list[list[Strip]]:
    """Lines that cross the gutter divide the page into bands; a band with prose on both sides is read side by side."""
    gutter = _gutter(strips)
    if gutter is None:
        return [strips]
    order = {id(strip): index for index, strip in enumerate(strips)}
    downwards = sorted(strips, key=lambda strip: -strip.top)
    bands: list[list[Strip]] = [[]]
    for strip in downwards:
        last = bands[-1][-1] if bands[-1] else None
        at_edge = last and (last.bottom > downwards[0].top - _EDGE or strip.top < downwards[-1].bottom + _EDGE / 2)
        if strip.left < gutter < strip.right:
            bands += [[strip], []]
        elif last and last.bottom - strip.top > (2 if at_edge else 5) * strip.height:
            bands.append([strip])
        else:
            bands[-1].append(strip)
    columns: list[list[Strip]] = [[]]
    for band in bands:
        left, right = [s for s in band if s.right <= gutter], [s for s in band if s.left >= gutter]
        if _is_prose(left) and (_is_prose(right) or (len(columns) > 1 and right)):
            columns += [*_columns(left), *_columns(right), []]
        else:
            columns[-1] += band
    if len(columns) == 1:
        return [strips]
    return [sorted(column, key=lambda strip: order[id(strip)]) for column in columns]


def _gutter(strips: Sequence[Strip]) -> float | None:
    """Where two columns part: just left of where many lines of prose start, if many others end before it."""
    prose = [strip for strip in strips if len(strip.text) >= _PROSE]
    if len(prose) < 2 * _LEAST_COLUMN:
        return None
    first_end = sorted(strip.right for strip in prose)[_LEAST_COLUMN - 1]
    starts = {round(strip.left) - 2 for strip in prose if strip.left > first_end}

    def balance(x: float) -> tuple[int, float]:
        return min(sum(strip.right <= x for strip in prose), sum(strip.left >= x for strip in prose)), -x

    best = max(sorted(starts)[:_MOST_COMPARED], key=balance, default=None)
    if best is None or balance(best)[0] < _LEAST_COLUMN:
        return None
    ends = [strip.right for strip in prose if strip.right <= best]
    return max(ends) + min(2, (best - max(ends)) / 2)


def _is_prose(strips: Sequence[Strip]) -> bool:
    """A table's column has short or scattered cells."""
    if len(strips) < _LEAST_COLUMN:
        return False
    right = max(strip.right for strip in strips)
    reach = right - (right - min(strip.left for strip in strips)) * 0.3
    filled = [strip for strip in strips if len(strip.text) >= _PROSE and strip.right > reach]
    return len(filled) > len(strips) * 0.4 and sum(strip.text[0].islower() for strip in strips) > len(strips) * 0.2


def _top_down(strips: Sequence[Strip]) -> list[Strip]:
    """A block drawn late, such as a header or a text box, goes before whatever stands beneath it."""
    blocks: list[list[Strip]] = [[strips[0]]]
    for before, strip in pairwise(strips):
        if -strip.height * 1.2 < before.bottom - strip.top < strip.height * 0.8 or strip.is_level_with(before):
            blocks[-1].append(strip)
        else:
            blocks.append([strip])
    if len(blocks) > _MOST_COMPARED:
        return sorted(strips, key=lambda strip: (-round(strip.bottom / 3), strip.left))
    ordered: list[tuple[Strip, list[Strip]]] = []
    floor, ceiling = min(strip.bottom for strip in strips), max(strip.top for strip in strips)
    place = -1
    for block in blocks:
        bounds = Strip("", *around(strip.rect for strip in block))
        # A table's next cell may start above the last one too, but beside it. Headers and footers pass regardless.
        is_header = bounds.bottom > ceiling - _EDGE and not any(other.touches(bounds) for other, _ in ordered)
        beneath = (
            index
            for index, (other, _) in enumerate(ordered)
            if other.top <= bounds.bottom + 3
            and (other.overlaps(bounds) or index > place or is_header or other.top < floor + _EDGE)
        )
        place = next(beneath, len(ordered))
        ordered.insert(place, (bounds, block))
    return [strip for _, block in ordered for strip in block]


def _rows(strips: Sequence[Strip]) -> list[Strip]:
    rows = [strips[0]]
    for strip in strips[1:]:
        row = rows[-1]
        gap = strip.left - row.right
        if not strip.is_level_with(row) or gap < -strip.height:
            rows.append(strip)
            continue
        in_sentence = gap < 2 * strip.height or _is_label(row.text)
        joint = "" if gap < strip.height / 10 and strip.index >= 0 else " " if in_sentence else "\t"
        body = max(row, strip, key=lambda piece: len(piece.text))
        rows[-1] = Strip(row.text + joint + strip.text, row.left, body.bottom, strip.right, body.top)
    return rows
