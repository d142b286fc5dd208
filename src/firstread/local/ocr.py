"""Scans on one machine, read by Tesseract. A page goes to it through a pipe, and never touches the disk."""

import os
import shutil
import subprocess
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from statistics import mean, median
from typing import TYPE_CHECKING, NamedTuple

from firstread.domain.ports import Ocr

if TYPE_CHECKING:
    from PIL.Image import Image

DPI = 250
_LONGEST_SIDE = 5_000  # pixels
_GUTTER = DPI // 6  # pixels
_PAGE_SECONDS = 180


def local_ocr() -> Ocr | None:
    """None without the `tesseract` program."""
    program = shutil.which("tesseract")
    return Tesseract(program) if program else None


class _Word(NamedTuple):
    line: tuple[str, ...]
    left: int
    top: int
    width: int
    height: int
    confidence: float
    text: str


@dataclass(frozen=True)
class Tesseract:
    program: str

    def read(self, data: bytes, pages: Sequence[int]) -> Mapping[int, str]:
        with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
            texts = pool.map(partial(self._read_page, data), pages)
            return {page: text for page, text in zip(pages, texts, strict=True) if text}

    def _read_page(self, data: bytes, number: int) -> str:
        from firstread.documents.pdf.ocr_lines import OcrLine, page_text

        image = _rendered(data, number)
        for turn in (0, 180, 90, 270):  # a sheet fed in upside down, or a schedule in landscape
            lines = list(_lines(self._words(image.rotate(turn, expand=True))))
            if not lines:
                break
            scale = 72 / DPI
            ocr_lines = [
                OcrLine(
                    text=" ".join(word.text for word in words),
                    confidence=mean(word.confidence for word in words),
                    left=words[0].left * scale,
                    right=(words[-1].left + words[-1].width) * scale,
                    middle=median(word.top + word.height / 2 for word in words[:4]) * scale,
                    height=max(word.height for word in words[:4]) * scale * 1.1,
                )
                for words in lines
            ]
            is_level = 3 * sum(line.right - line.left > 3 * line.height for line in ocr_lines) > len(lines)
            if is_level and (text := page_text(ocr_lines)):
                return text
        return ""

    def _words(self, image: "Image") -> Iterator[_Word]:
        image.save(picture := BytesIO(), "PPM")
        try:
            table = subprocess.run(
                [self.program, "stdin", "stdout", "--dpi", str(DPI), "-c", "tessedit_create_tsv=1"],
                input=picture.getvalue(),
                env=os.environ | {"OMP_THREAD_LIMIT": "1"},  # its threads only slow each other; pages run side by side
                capture_output=True,
                check=True,
                timeout=_PAGE_SECONDS,
            ).stdout.decode(errors="replace")
        except subprocess.SubprocessError:
            return  # the page is then reported as unread
        for row in table.splitlines()[1:]:
            _, _, *line, _, left, top, width, height, confidence, text = row.split("\t")
            if text.strip():
                yield _Word(tuple(line), int(left), int(top), int(width), int(height), float(confidence), text)


def _lines(words: Iterable[_Word]) -> Iterator[list[_Word]]:
    """Parted at a gutter or between a table's cells."""
    line: list[_Word] = []
    for word in words:
        last = line[-1] if line else word
        if word.line != last.line or word.left - last.left - last.width > _GUTTER:
            yield line
            line = []
        line.append(word)
    if line:
        yield line


def _rendered(data: bytes, number: int) -> "Image":
    from firstread.documents.pdf.pdfium import reopened

    with reopened(data) as pdf, closing(pdf[number - 1]) as page:
        scale = min(DPI / 72, _LONGEST_SIDE / max(page.get_size()))
        with closing(page.render(scale=scale, grayscale=True)) as bitmap:
            image: Image = bitmap.to_pil().copy()
            return image
