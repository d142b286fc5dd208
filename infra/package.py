"""Build the Lambda package, with no Docker and on any system.

python -m infra.package [--architecture arm64]    writes build/lambda.zip
python -m infra.package --pin                     rewrites infra/requirements.txt
"""

import argparse
import hashlib
import re
import shutil
import struct
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from pathlib import Path

from infra.tools import LAMBDA_PYTHON, ROOT, lambda_python, uv

REQUIREMENTS = ROOT / "infra" / "requirements.txt"
BUILD = ROOT / "build"
MAX_BYTES = 262_144_000  # Lambda takes less than this, unzipped
PLATFORMS = {"x86_64": "x86_64-manylinux_2_34", "arm64": "aarch64-manylinux_2_34"}  # Amazon Linux 2023

LAPTOP_LIBRARIES = {"filelock", "imapclient", "pebble", "rich", "typer", "waitress"}
UNUSED_LIBRARIES = (  # which others declare, and need only for what Firstread never asks of them
    "huggingface-hub",  # tokenizers: downloading
    "flatbuffers",  # onnxruntime: its tools
    "protobuf",  # likewise
    "zstandard",  # langsmith: sending traces
)
LAPTOP_PACKAGES = ("cli", "local", "training")
AWS_SERVICES = {"dynamodb", "s3", "secretsmanager", "sesv2", "sns", "sqs", "sts", "textract"}
UNUSED = (
    *("bin", ".lock", "**/*.pyi", "**/*.pyx", "**/*.pxi", "**/*.pxd", "*.dist-info/RECORD"),
    *("numpy/**/tests", "numpy/_core/include", "numpy/_core/_simd.*", "numpy/f2py"),
    *("lxml/includes", "lxml/objectify.*", "lxml/html/*diff*", "icalendar/tests"),
    *("onnxruntime/backend", "onnxruntime/quantization", "onnxruntime/tools", "onnxruntime/transformers"),
    "onnxruntime/capi/libonnxruntime.so.*",  # for C programs: the Python module holds a copy of its own
    "rapidfuzz/**/*_x86_64_v3.*",  # second builds for newer processors, without which it takes the first
    "aws_lambda_powertools/event_handler",
    "olefile/olefile2.py",  # for Python 2, so it can't be compiled
    *(f"PIL/_{part}.*.so" for part in ("avif", "imagingcms", "imagingft", "imagingtk", "webp")),  # scans need none
    *(
        f"pillow.libs/lib{part}*"
        for part in ("avif", "brotli", "freetype", "harfbuzz", "lcms", "png", "sharpyuv", "webp")
    ),
)


def build(target: Path, architecture: str) -> int:
    """Returns the size unzipped."""
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(_libraries(architecture), target)
    with tempfile.TemporaryDirectory() as temporary:
        source = Path(temporary) / "firstread"
        shutil.copytree(ROOT / "src" / "firstread", source, ignore=shutil.ignore_patterns("__pycache__", "__main__.py"))
        for package in LAPTOP_PACKAGES:
            shutil.rmtree(source / package)
        (source / "llm" / "providers" / "completions.py").unlink()  # its library is too large, so no stack offers it
        _add(Path(temporary), target, with_source=True)
    with zipfile.ZipFile(target) as archive:
        size = sum(entry.file_size for entry in archive.infolist())
    if size >= MAX_BYTES:
        sys.exit(f"{target} is {size:,} bytes unzipped, and Lambda takes less than {MAX_BYTES:,}.")
    return size


def needed_libraries() -> list[str]:
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    return [line for line in dependencies if re.split(r"[^\w-]", line)[0] not in LAPTOP_LIBRARIES]


def pin() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        wanted, unwanted = Path(temporary) / "requirements.in", Path(temporary) / "excludes.in"
        wanted.write_text("\n".join(needed_libraries()))
        unwanted.write_text("\n".join(UNUSED_LIBRARIES))
        options = ["--quiet", "--no-header", "--no-annotate", "--constraints", str(ROOT / "constraints.txt")]
        pins = uv("pip", "compile", *options, "--excludes", unwanted, *_for_lambda("x86_64"), wanted)
    REQUIREMENTS.write_text(f"# All that the Lambda package holds. Written by: python -m infra.package --pin\n{pins}")


def _libraries(architecture: str) -> Path:
    """A zip of the libraries alone, kept until the pins or this script change."""
    recipe = hashlib.sha256(REQUIREMENTS.read_bytes() + Path(__file__).read_bytes()).hexdigest()[:12]
    kept = BUILD / f"libraries-{architecture}-{recipe}.zip"
    if kept.exists():
        return kept
    BUILD.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=BUILD) as temporary:
        folder, archive = Path(temporary) / "libraries", Path(temporary) / "libraries.zip"
        uv("pip", "install", "--quiet", "--no-deps", "--target", folder, *_for_lambda(architecture), "-r", REQUIREMENTS)
        services = [path for path in folder.glob("botocore/data/*") if path.is_dir() and path.name not in AWS_SERVICES]
        for path in [*services, *(path for pattern in UNUSED for path in folder.glob(pattern))]:
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
        _add(folder, archive, with_source=False)
        for stale in BUILD.glob(f"libraries-{architecture}-*.zip"):
            stale.unlink()
        archive.replace(kept)
    return kept


def _for_lambda(architecture: str) -> list[str]:
    platform = PLATFORMS[architecture]
    return ["--python", lambda_python(), "--python-version", LAMBDA_PYTHON, "--python-platform", platform, "--no-build"]


def _add(folder: Path, target: Path, *, with_source: bool) -> None:
    # Lambda's disk is read-only, so without bytecode every cold start compiles every module that it imports.
    # Unchecked, because the file times that Python would compare don't survive a zip.
    options = ["-q", "--invalidation-mode", "unchecked-hash", "-s", str(folder), "-p", "/var/task"]
    if not with_source:
        options.append("-b")  # in the source's place: Python looks in __pycache__ only for a source that exists
    # Columns serve only the carets of a traceback, and no function logs one.
    python = [lambda_python(), "-W", "ignore", "-X", "no_debug_ranges"]
    subprocess.run([*python, "-m", "compileall", *options, folder], check=True)
    with zipfile.ZipFile(target, "a") as archive:
        for path in sorted(folder.rglob("*")):
            if path.is_dir() or (path.suffix == ".py" and not with_source):
                continue
            entry = zipfile.ZipInfo(path.relative_to(folder).as_posix())  # undated, so equal code is an equal zip
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # Unix, and readable by Lambda's user
            archive.writestr(entry, without_symbols(path.read_bytes()), zipfile.ZIP_DEFLATED)


def without_symbols(data: bytes) -> bytes:
    """Cuts a 64-bit ELF library after its last segment. Only debuggers read the rest, and `strip` is not everywhere."""
    if not data.startswith(b"\x7fELF\x02\x01"):
        return data
    start, size, count = struct.unpack_from("<32xQ14xHH", data)
    end = max(sum(struct.unpack_from("<8xQ16xQ", data, start + size * number)) for number in range(count))
    return data[:40] + bytes(8) + data[48:60] + bytes(4) + data[64:end]  # and the header lists no sections


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the Lambda package.")
    parser.add_argument("--architecture", choices=PLATFORMS, default="x86_64")
    parser.add_argument("--pin", action="store_true", help="pin the libraries at the tested versions instead")
    options = parser.parse_args()
    if options.pin:
        pin()
    else:
        size = build(BUILD / "lambda.zip", options.architecture)
        print(f"build/lambda.zip is {size / 1e6:.0f} MB unzipped, of Lambda's {MAX_BYTES / 1e6:.0f}.")


if __name__ == "__main__":
    main()
