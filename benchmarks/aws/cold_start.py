"""The cold start of the built package, against importing the core libraries from a plain `sam build`.

python -m benchmarks.aws.cold_start CONTRACT

Times are processor seconds of a new Python 3.13, the median of seven, with nothing cached but the files themselves.
"""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
import zipfile
from pathlib import Path

from benchmarks.aws.cost import used
from benchmarks.targets import at_most, finish
from infra import package
from infra.tools import LAMBDA_PYTHON, lambda_python, program
from testbed.emulator import wait_for
from testbed.mailbox import link_in
from testbed.stack import ARCHITECTURE, deployed

CORE = {
    "langgraph": "langgraph.graph",
    "boto3": "boto3",
    "aws-lambda-powertools": "aws_lambda_powertools",
    "anthropic": "anthropic",
    "pydantic": "pydantic",
    "pypdf": "pypdf",
    "pypdfium2": "pypdfium2",
    "python-docx": "docx",
    "rapidfuzz": "rapidfuzz",
}
HANDLERS = "firstread.aws.handlers"


def plain_sam_build(folder):
    (folder / "code").mkdir()
    pins = {line.partition("==")[0]: line for line in package.REQUIREMENTS.read_text().splitlines()}
    (folder / "code" / "requirements.txt").write_text("\n".join(pins.get(name, name) for name in CORE))
    function = {"CodeUri": "code", "Handler": "app.handler", "Runtime": f"python{LAMBDA_PYTHON}"}
    resource = {"Type": "AWS::Serverless::Function", "Properties": function | {"Architectures": [ARCHITECTURE]}}
    template = {"Transform": "AWS::Serverless-2016-10-31", "Resources": {"Plain": resource}}
    (folder / "template.json").write_text(json.dumps(template))
    (folder / "metadata.json").write_text(json.dumps({"lastVersionCheck": time.time()}))
    settings = {"SAM_CLI_TELEMETRY": "0", "__SAM_CLI_APP_DIR": str(folder), "AWS_EC2_METADATA_DISABLED": "true"}
    path = {"PATH": f"{Path(lambda_python()).parent}{os.pathsep}{os.environ['PATH']}"}
    subprocess.run(
        [program("sam", "sam"), "build"], cwd=folder, env=os.environ | settings | path, check=True, capture_output=True
    )
    return folder / ".aws-sam" / "build" / "Plain"


def import_seconds(folder, modules):
    code = f"import sys, time; sys.path.insert(0, ''); import {', '.join(modules)}; print(time.process_time())"
    command = [lambda_python(), "-I", "-S", "-B", "-c", code]  # -B: Lambda's disk is read-only
    environment = {"OPENBLAS_NUM_THREADS": "1"}
    return statistics.median(float(subprocess.check_output(command, cwd=folder, env=environment)) for _ in range(7))


def first_and_second(stack, contract):
    """The processor seconds of each function's first piece of work in a new process, and of the same again."""
    counsel, seconds = stack.add_reviewer("default", "counsel@example.com"), {}

    def timed(name, work):
        before = used(stack)["seconds"]
        work()
        wait_for("the job to end", stack.is_idle)
        seconds.setdefault(name, []).append(used(stack)["seconds"] - before)

    for name in (f"first{contract.suffix}", f"second{contract.suffix}"):
        timed("review", lambda name=name: stack.upload(f"default/{name}", contract.read_bytes()))
        link = link_in(counsel.about(name)[0])
        timed("page", lambda link=link: stack.get(link).raise_for_status())
        timed("approval", lambda link=link: stack.post(link, data={"action": "approve"}))
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("contract", type=Path)
    contract = parser.parse_args().contract
    with tempfile.TemporaryDirectory() as plain, tempfile.TemporaryDirectory() as ours:
        baseline = import_seconds(plain_sam_build(Path(plain)), CORE.values())
        print(f"Core libraries from a plain sam build: {baseline:.2f} s")
        with deployed() as stack:
            stack.stop_schedules()
            with zipfile.ZipFile(stack.package) as archive:
                archive.extractall(ours)
                print(f"The package: {sum(entry.file_size for entry in archive.infolist()) / 1e6:.0f} MB unzipped")
            for name in ("worker", "pages", "sweeper"):
                seconds = import_seconds(ours, [f"{HANDLERS}.{name}"])
                print(f"Importing the {name} handler: {seconds:.2f} s, {seconds / baseline:.0%}")
            for name, (cold, warm) in first_and_second(stack, contract).items():
                start = cold - warm
                at_most(f"First {name} {cold:.2f} s, second {warm:.2f} s; of the baseline", start / baseline, 0.6)
    finish()


if __name__ == "__main__":
    main()
