"""The real package and the real template, deployed by SAM to the emulator. For tests and benchmarks alike."""

import json
import platform
import secrets
import shutil
import subprocess
import tempfile
import zipfile
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import boto3
from botocore.config import Config

from firstread.aws import home as aws
from firstread.aws.clients import Clients
from firstread.aws.settings import Settings
from firstread.workflow import reviews, teams, timers
from infra import package
from infra.deploy import sam_deploy
from infra.tools import ROOT, lambda_python
from testbed.emulator import emulator, wait_for
from testbed.mailbox import Mailbox

NAME = "firstread"
ARCHITECTURE = "arm64" if platform.machine() == "aarch64" else "x86_64"
INVOKE = """
import importlib, json, pathlib, types
name, events, replies = sys.argv[1:]
handler = importlib.import_module(f"firstread.aws.handlers.{name}").handler
context = types.SimpleNamespace(
    function_name=name, memory_limit_in_mb=2048, invoked_function_arn="", aws_request_id="",
    get_remaining_time_in_millis=lambda: 300_000,
)
pathlib.Path(replies).write_text(json.dumps([handler(event, context) for event in json.loads(events)]))
"""


class Stack:
    """Used as its administrator would; its functions run under their own roles."""

    def __init__(self, running):
        self.emulator = running
        self.package = running.folder / "build" / "lambda.zip"
        self.clients = Clients()

    def deploy(self, template=None, **parameters):
        """A template of another checkout comes with its own package."""
        folder = self.emulator.folder
        if not (template or self.package.exists()):
            package.build(self.package, ARCHITECTURE)
        overrides = [f"{name}={value}" for name, value in {"Architecture": ARCHITECTURE, **parameters}.items()]
        command = sam_deploy(template or Path(shutil.copy(ROOT / "template.yaml", folder)), NAME, overrides, ask=False)
        environment = self.emulator.environment | {"SAM_CLI_POLL_DELAY": "0.5"}
        done = subprocess.run(command, env=environment, cwd=folder, capture_output=True, text=True, check=False)
        if done.returncode:
            raise RuntimeError(f"sam deploy failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
        self.settings = Settings.from_stack(self.clients, NAME)
        self.home = aws.wire(self.clients, self.settings)

    def add_reviewer(self, team, email):
        """Returns their mailbox."""
        reviewer = teams.add_reviewer(self.home, team, email)
        return Mailbox(self.clients, self.home.notifier.topic(team, reviewer))

    def command_line_user(self):
        """The keys of a new user who has the policies that the stack offers for the command line, and no other."""
        iam, (described,) = self.client("iam"), self.clients.cloudformation.describe_stacks(StackName=NAME)["Stacks"]
        (policies,) = (
            each["OutputValue"] for each in described["Outputs"] if each["OutputKey"] == "CommandLinePolicies"
        )
        user = iam.create_user(UserName=f"operator-{secrets.token_hex(4)}")["User"]["UserName"]
        for policy in policies.split(","):
            iam.attach_user_policy(UserName=user, PolicyArn=policy)
        key = iam.create_access_key(UserName=user)["AccessKey"]
        return {"AWS_ACCESS_KEY_ID": key["AccessKeyId"], "AWS_SECRET_ACCESS_KEY": key["SecretAccessKey"]}

    def upload(self, key, data, **metadata):
        reply = self.clients.s3.put_object(Bucket=self.settings.inbox_bucket, Key=key, Body=data, Metadata=metadata)
        return reply["VersionId"]

    def settled(self, team, file, seconds=180):
        """The review of that file, once it has stopped working."""

        def find():
            return [
                review for review in reviews.all_of(self.home, team) if review.file == file and not review.is_working
            ]

        return wait_for(f"the review of {file}", find, seconds)[0]

    def get(self, url, **options):
        return self.emulator.request("GET", url, **options)

    def post(self, url, **options):
        return self.emulator.request("POST", url, **options)

    def resource(self, logical_id):
        detail = self.clients.cloudformation.describe_stack_resource(StackName=NAME, LogicalResourceId=logical_id)
        return detail["StackResourceDetail"]["PhysicalResourceId"]

    def invoke(self, function):
        """Run a scheduled function now."""
        patient = Config(read_timeout=180, retries={"total_max_attempts": 1})  # a second try would run it twice
        reply = (
            boto3.Session().client("lambda", config=patient).invoke(FunctionName=self.resource(function), Payload=b"{}")
        )
        if "FunctionError" in reply:
            raise RuntimeError(f"{function} failed: {json.load(reply['Payload'])}")

    def stop_schedules(self):
        events = self.client("events")
        for rule in events.list_rules()["Rules"]:
            events.disable_rule(Name=rule["Name"])

    def sweep(self, minutes_on=11):
        """Run the sweeper as if that much time had passed for its alarms."""
        later = replace(self.home, now=lambda: self.home.now() + timedelta(minutes=minutes_on))
        for key, job in list(timers.due(later)):
            timers.clear(self.home, key)
            timers.set_alarm(self.home, job, datetime(2000, 1, 1, tzinfo=UTC))
        self.invoke("Sweeper")

    def waiting(self):
        """How many jobs no worker has taken yet."""
        state, queues = "ApproximateNumberOfMessages", (self.settings.review_queue, self.settings.backlog_queue)
        replies = (self.clients.sqs.get_queue_attributes(QueueUrl=url, AttributeNames=[state]) for url in queues)
        return sum(int(reply["Attributes"][state]) for reply in replies)

    def is_idle(self):
        states = ["ApproximateNumberOfMessages", "ApproximateNumberOfMessagesNotVisible"]
        queues = (self.settings.review_queue, self.settings.backlog_queue, self.settings.dead_letter_queue)
        replies = (self.clients.sqs.get_queue_attributes(QueueUrl=url, AttributeNames=states) for url in queues)
        return all(number == "0" for reply in replies for number in reply["Attributes"].values())

    def versions(self, bucket, prefix):
        pages = self.clients.s3.get_paginator("list_object_versions").paginate(Bucket=bucket, Prefix=prefix)
        return [entry["Key"] for page in pages for entry in page.get("Versions", [])]

    def logs(self):
        """All that the functions have logged."""
        logs = self.client("logs")
        groups = [group["logGroupName"] for group in logs.describe_log_groups()["logGroups"]]
        pages = (
            page for name in groups for page in logs.get_paginator("filter_log_events").paginate(logGroupName=name)
        )
        return "\n".join(event["message"] for page in pages for event in page["events"])

    def client(self, service):
        return boto3.Session().client(service)


class PackageAlone:
    """The unzipped package on a bare Python. The emulator's own functions can import the emulator's libraries too."""

    def __init__(self, stack):
        self.folder, self._replies = stack.emulator.folder / "unzipped", stack.emulator.folder / "replies.json"
        with zipfile.ZipFile(stack.package) as archive:
            archive.extractall(self.folder)
        worker = stack.clients.functions.get_function_configuration(FunctionName=stack.resource("Worker"))
        self._environment = stack.emulator.environment | worker["Environment"]["Variables"]

    def run(self, code, *arguments):
        command = [lambda_python(), "-I", "-S", "-B", "-c", f"import sys; sys.path.insert(0, '')\n{code}", *arguments]
        subprocess.run(command, cwd=self.folder, env=self._environment, check=True)

    def invoke(self, handler, *events):
        self.run(INVOKE, handler, json.dumps(events), self._replies)
        return json.loads(self._replies.read_text())


@contextmanager
def deployed(function_environment=None, **parameters):
    with tempfile.TemporaryDirectory() as folder, emulator(Path(folder), function_environment) as running:
        stack = Stack(running)
        stack.deploy(**parameters)
        yield stack
