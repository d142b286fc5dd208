"""Are a Word file's clause numbers those that LibreOffice shows?

python -m benchmarks.accuracy.documents.clause_numbers CORPUS
"""

import re
import subprocess
import sys
from difflib import SequenceMatcher
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.targets import at_least, finish
from firstread.documents.read import read
from firstread.domain.document import Document, File

NUMBERED = re.compile(
    r"\s*((?:(?:Article|Section) )?\(?(?:\d{1,3}(?:\.\d{1,3})*|[a-zA-Z]|[ivxIVX]+)[.)]?)(?:\s+(.*)|$)"
)


def numbers(text: str) -> list[tuple[str, str]]:
    """Each numbered line's number, and its first letters."""
    lines = (NUMBERED.match(line) for line in re.split(r"[\n\t]", text))
    return [(line[1], re.sub(r"\W", "", line[2] or "")[:12]) for line in lines if line and not line[1].isalpha()]


def body(document: Document) -> str:
    """LibreOffice's text leaves out headers and footers."""
    margins = (section.start for section in document.sections if section.heading == "Header or footer")
    return document.text[: next(margins, None)]


def main(corpus: Path) -> None:
    paths = sorted(corpus.glob("*/*.docx"))
    equal = total = 0
    with TemporaryDirectory() as folder:
        convert = ["soffice", f"-env:UserInstallation=file://{folder}/profile", "--headless", "--convert-to"]
        subprocess.run(
            [*convert, "txt:Text (encoded):UTF8", "--outdir", folder, *paths], check=True, capture_output=True
        )
        for path in paths:
            theirs = numbers(Path(folder, f"{path.stem}.txt").read_text(encoding="utf-8-sig"))
            ours = numbers(body(read(File(name=path.name, data=path.read_bytes()))))
            for tag, start, end, our_start, our_end in SequenceMatcher(
                None, theirs, ours, autojunk=False
            ).get_opcodes():
                total += max(end - start, our_end - our_start)
                if tag == "equal":
                    equal += end - start
                else:
                    print(f"{path.name}: LibreOffice {theirs[start:end][:3]}, Firstread {ours[our_start:our_end][:3]}")
    at_least(f"{equal} of {total} clause numbers in {len(paths)} files equal LibreOffice's", equal / total, 0.99)
    finish()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
