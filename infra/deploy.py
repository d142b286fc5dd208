"""Build the package and deploy the stack with SAM, to the account and region of the current AWS profile.

python -m infra.deploy [--stack NAME] [--yes] [Parameter=value ...]

A parameter that is left out keeps the value that it has in the stack.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from infra import package
from infra.tools import ROOT, program


def sam_deploy(template: Path, stack: str, parameters: Sequence[str], *, ask: bool) -> list[str | Path]:
    # SAM would cut a bare value at its first space.
    quoted = [f"{name}={json.dumps(value)}" for name, _, value in (each.partition("=") for each in parameters)]
    return [
        *(program("sam", "sam"), "deploy", "--template-file", template, "--stack-name", stack),
        *("--capabilities", "CAPABILITY_IAM", "--resolve-s3", "--no-fail-on-empty-changeset"),
        "--confirm-changeset" if ask else "--no-confirm-changeset",
        *("--parameter-overrides", *quoted),
    ]


def deploy(template: Path, stack: str, parameters: Sequence[str], environment: Mapping[str, str], *, ask: bool) -> int:
    """A new stack takes two passes, since a protected table or a bucket that SES has tested can't be rolled back."""

    def exists() -> bool:
        command = [program("sam", "python"), "-I", Path(__file__).with_name("stack_exists.py"), stack]
        done = subprocess.run(command, env=environment, check=False, stdout=subprocess.PIPE, text=True)
        if done.returncode:
            sys.exit(done.returncode)
        return done.stdout.strip() == "True"

    def run(creating: str, ask: bool) -> int:
        command = sam_deploy(template, stack, [*parameters, f"Creating={creating}"], ask=ask)
        return subprocess.run(command, env=environment, cwd=template.parent, check=False).returncode

    if exists():
        return run("false", ask)
    failure = run("true", ask)
    return run("false", ask=False) if exists() and not failure else failure


def main() -> int:
    parser = argparse.ArgumentParser(description="Build and deploy Firstread.")
    parser.add_argument("--stack", default="firstread")
    parser.add_argument("--architecture", choices=package.PLATFORMS, default="x86_64")
    parser.add_argument("--yes", action="store_true", help="apply the changes without asking, even at a terminal")
    parser.add_argument("parameters", nargs="*", metavar="Parameter=value", help="see template.yaml")
    options = parser.parse_args()
    package.build(package.BUILD / "lambda.zip", options.architecture)
    parameters = [*options.parameters, f"Architecture={options.architecture}"]
    environment, ask = {"SAM_CLI_TELEMETRY": "0"} | os.environ, sys.stdin.isatty() and not options.yes
    return deploy(ROOT / "template.yaml", options.stack, parameters, environment, ask=ask)


if __name__ == "__main__":
    sys.exit(main())
