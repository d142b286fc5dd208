"""Whether a contract gives the same findings in another format as in the Word file that it was saved from.

LibreOffice saves each .docx in FOLDER in each format. Exits with 1 if any rule's verdict differs.

python -m benchmarks.accuracy.documents.formats FOLDER
"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

FORMATS = ("rtf", "odt", "doc")


def verdicts(files: list[Path], home: Path) -> dict[str, dict[str, str]]:
    """By contract, then by rule."""
    command = [sys.executable, "-m", "firstread", "--home", home, "review", *files, "--side", "customer", "--json"]
    reviews = map(json.loads, subprocess.run(command, capture_output=True, check=False).stdout.splitlines())
    return {
        Path(review["file"]).stem: {"status": review["status"]} | {f["rule"]: f["verdict"] for f in review["findings"]}
        for review in reviews
    }


def main(folder: Path) -> bool:
    originals, is_same = sorted(folder.glob("*.docx")), True
    with TemporaryDirectory() as temporary:
        saved = Path(temporary)
        expected = verdicts(originals, saved / "home")
        for kind in FORMATS:
            options = [f"-env:UserInstallation={saved.as_uri()}/profile", "--headless"]
            subprocess.run(
                ["soffice", *options, "--convert-to", kind, "--outdir", saved, *originals],
                capture_output=True,
                check=True,
            )
            found = verdicts(sorted(saved.glob(f"*.{kind}")), saved / f"home-{kind}")
            differing = [
                (name, rule, own.get(rule), other.get(rule))
                for name, own in expected.items()
                for other in [found.get(name, {})]
                for rule in own | other
                if own.get(rule) != other.get(rule)
            ]
            contracts = len(expected) - len({name for name, *_ in differing})
            rules = sum(len(own) - 1 for own in expected.values())
            print(
                f".{kind}: {contracts} of {len(expected)} contracts alike; {len(differing)} of {rules} verdicts differ"
            )
            for difference in differing:
                print("  ", *difference)
            is_same &= bool(expected) and not differing
    return is_same


if __name__ == "__main__":
    sys.exit(not main(Path(sys.argv[1])))
