"""Installed as a user would, outside the checkout, it has its model, playbooks, prompts and templates."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from infra.tools import ROOT, uv
from tests.support.homes import EXAMPLES, US

pytestmark = pytest.mark.heavy


def wheel(folder):
    uv("build", "--quiet", "--wheel", "--python", sys.executable, "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_the_weights_the_catalogue_and_the_labels(tmp_path):
    with zipfile.ZipFile(wheel(tmp_path)) as archive:
        held = set(archive.namelist())
    for pattern in (
        "readers/local/weights/*.onnx",
        "readers/local/weights/*",
        "readers/**/*.yaml",
        "training/labels/*",
    ):
        wanted = {path.relative_to(ROOT / "src").as_posix() for path in (ROOT / "src" / "firstread").glob(pattern)}
        assert wanted, pattern
        assert wanted - held == set()


@pytest.mark.parametrize("source", [wheel, lambda folder: f"git+{ROOT.as_uri()}"], ids=["wheel", "git URL"])
def test_it_reviews_and_approves_once_installed(tmp_path, source):
    """With the newest versions that pyproject.toml allows, as a user's pip takes them."""
    uv("venv", "--quiet", "--python", sys.executable, tmp_path / "env")
    uv("pip", "install", "--quiet", "--python", tmp_path / "env", source(tmp_path))
    shutil.copy(EXAMPLES / "vendor-saas.md", tmp_path)

    def firstread(*arguments):
        command = [tmp_path / "env" / "bin" / "firstread", "--home", "home", "--json", *arguments]
        return json.loads(subprocess.run(command, cwd=tmp_path, stdout=subprocess.PIPE, check=True).stdout)

    review = firstread("review", "vendor-saas.md", "--party", US)
    assert {each["clause"]: each["verdict"] for each in review["findings"]}["renewal_notice"] == "violates"
    assert "notice of non-renewal" in Path(firstread("approve", review["id"])["outputs"]["memo"]).read_text()
