"""The real template, through `make deploy`'s own code. No function runs, so the package is a stand-in."""

import re
import zipfile

import boto3
import pytest

from infra.deploy import deploy
from infra.tools import ROOT
from testbed.emulator import emulator

pytestmark = pytest.mark.heavy

FAILS_LAST = """
  Bus:
    Type: AWS::Events::EventBus
    Properties: {Name: taken}
  Failure:
    Type: AWS::Events::EventBus
    DependsOn: [Bus, ApiStage, Dashboard, InboxBucketPolicy, SweeperStoppedAlarm]
    Properties: {Name: taken}

Outputs:
"""


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with emulator(tmp_path_factory.mktemp("emulator")) as running:
        (running.folder / "build").mkdir()
        with zipfile.ZipFile(running.folder / "build" / "lambda.zip", "w") as archive:
            archive.writestr("empty", "")
        yield running


def deployed(running, *parameters, region="us-east-1", ending="\nOutputs:\n"):
    template = running.folder / "template.yaml"
    template.write_text((ROOT / "template.yaml").read_text().replace("\nOutputs:\n", ending))
    environment = running.environment | {"SAM_CLI_POLL_DELAY": "0.5", "AWS_DEFAULT_REGION": region}
    return deploy(template, "first", parameters, environment, ask=False) == 0


def left(region="us-east-1"):
    session = boto3.Session(region_name=region)
    names = [
        *(each["Name"] for each in session.client("s3").list_buckets()["Buckets"]),
        *session.client("dynamodb").list_tables()["TableNames"],
        *session.client("sqs").list_queues().get("QueueUrls", []),
        *(each["logGroupName"] for each in session.client("logs").describe_log_groups()["logGroups"]),
        *(each["FunctionName"] for each in session.client("lambda").list_functions()["Functions"]),
        *(each["StackName"] for each in session.client("cloudformation").describe_stacks()["Stacks"]),
    ]
    return [name for name in names if "aws-sam-cli" not in name]


def test_textract_is_refused_in_a_region_that_has_none(running, capfd):
    assert not deployed(running, "Textract=true", region="eu-north-1")
    assert "no Amazon Textract" in " ".join("".join(capfd.readouterr()).split())
    assert left("eu-north-1") == []


def test_a_failed_first_deploy_leaves_nothing_and_the_next_ends_with_a_protected_table(running, capfd):
    assert not deployed(running, "MailDomain=contracts.example.com", ending=FAILS_LAST)
    assert re.search(r"CREATE_FAILED +AWS::Events::EventBus +Failure", capfd.readouterr().out)
    assert left() == []

    assert deployed(running, "MailDomain=contracts.example.com", "Textract=true")
    session = boto3.Session()
    (table,) = session.client("dynamodb").list_tables()["TableNames"]
    assert session.client("dynamodb").describe_table(TableName=table)["Table"]["DeletionProtectionEnabled"]
    assert session.client("cloudformation").describe_stack_resource(StackName="first", LogicalResourceId="MailRule")
    assert "/aws/vendedlogs/first/access" in left()
