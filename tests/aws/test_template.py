"""What the template and the package's pins promise, where the emulator would let a lapse pass."""

import json
import re
from importlib import import_module

import boto3
import pytest
import yaml
from pydantic.alias_generators import to_pascal

from firstread.aws.handlers.worker import RETRY_SECONDS
from firstread.aws.settings import Settings
from firstread.llm.settings import ClaudeSettings
from infra import package, tools


class Loader(yaml.SafeLoader):
    """Reads `!Ref X` as "X"."""


Loader.add_multi_constructor("!", lambda loader, _, node: getattr(loader, f"construct_{node.id}")(node))
TEMPLATE = yaml.load((tools.ROOT / "template.yaml").read_text(), Loader)


def resources(kind):
    found = {name: each for name, each in TEMPLATE["Resources"].items() if each["Type"] == f"AWS::{kind}"}
    assert found
    return found


def test_data_outlives_the_stack_and_never_expires_by_itself():
    for store in (resources("S3::Bucket") | resources("DynamoDB::Table")).values():
        assert (store["DeletionPolicy"], store["UpdateReplacePolicy"]) == ("RetainExceptOnCreate", "Retain")
        assert not re.search("Expiration|TimeToLive", json.dumps(store))


def test_buckets_are_private_encrypted_and_versioned():
    for bucket in (each["Properties"] for each in resources("S3::Bucket").values()):
        assert list(bucket["PublicAccessBlockConfiguration"].values()) == [True] * 4
        assert bucket["BucketEncryption"]
        assert bucket["VersioningConfiguration"] == {"Status": "Enabled"}


@pytest.mark.parametrize("kind", ["S3::Bucket", "SQS::Queue", "SNS::Topic"])
def test_plain_http_is_refused(kind):
    for name in resources(kind):
        statements = TEMPLATE["Resources"][f"{name}Policy"]["Properties"]["PolicyDocument"]["Statement"]
        (denial,) = (each for each in statements if "Effect" in each and each["Effect"] == "Deny")
        assert denial["Condition"]["Bool"]["aws:SecureTransport"] == "false"


def test_no_function_has_a_wildcard_action_or_resource_where_aws_allows_better():
    policies = resources("IAM::ManagedPolicy") | resources("IAM::Role")
    assert not re.search(r'"\w+:\*"', json.dumps(policies))
    assert {name for name, each in policies.items() if '"*"' in json.dumps(each)} == {
        "TextractPolicy",
        "CommandLinePolicy",
    }


def test_only_the_sweeper_can_erase_a_contract():
    roles = resources("IAM::Role")
    assert [name for name in roles if "ErasePolicy" in roles[name]["Properties"]["ManagedPolicyArns"]] == [
        "SweeperRole"
    ]


def test_the_access_log_holds_no_link():
    line = resources("ApiGatewayV2::Stage")["ApiStage"]["Properties"]["AccessLogSettings"]["Format"]
    assert json.loads(line)
    assert "path" not in line.lower()
    assert "\n" not in line


def test_the_access_log_is_named_as_vended_logs_are():
    assert TEMPLATE["Resources"]["AccessLogs"]["Properties"]["LogGroupName"].startswith("/aws/vendedlogs/")


def test_textract_is_allowed_in_just_the_regions_that_botocore_knows_it_in():
    session = boto3.Session()
    known = {r for part in session.get_available_partitions() for r in session.get_available_regions("textract", part)}
    (assertion,) = TEMPLATE["Rules"]["TextractIsInTheRegion"]["Assertions"]
    assert set(assertion["Assert"][0]) == known


def test_no_alarm_takes_a_new_stacks_silence_for_a_fault_and_the_sweepers_later_silence_is_one():
    alarms = {name: each["Properties"] for name, each in resources("CloudWatch::Alarm").items()}
    assert "breaching" not in {each["TreatMissingData"] for each in alarms.values()}
    stopped = alarms["SweeperStoppedAlarm"]
    assert (stopped["TreatMissingData"], stopped["InsufficientDataActions"]) == ("missing", ["OperatorTopic"])


def test_a_worker_takes_one_job_at_a_time_and_has_a_pause_for_each_try():
    for event in TEMPLATE["Resources"]["Worker"]["Properties"]["Events"].values():
        queue = TEMPLATE["Resources"][event["Properties"]["Queue"].removesuffix(".Arn")]["Properties"]
        assert event["Properties"]["BatchSize"] == 1
        assert queue["RedrivePolicy"]["maxReceiveCount"] == len(RETRY_SECONDS)
        table, parameter, name = queue["VisibilityTimeout"]
        for seconds in TEMPLATE["Parameters"][parameter]["AllowedValues"]:
            assert TEMPLATE["Mappings"][table][str(seconds)][name] == 6 * seconds


def test_functions_and_the_command_line_are_given_every_setting():
    variables = TEMPLATE["Globals"]["Function"]["Environment"]["Variables"]
    for name in Settings.model_fields:
        assert to_pascal(name) in TEMPLATE["Outputs"]
        assert f"FIRSTREAD_{name.upper()}" in variables or name.endswith(("_concurrency", "_settings"))


def test_no_function_lets_onnx_runtime_send_telemetry():
    assert TEMPLATE["Globals"]["Function"]["Environment"]["Variables"]["ORT_DISABLE_TELEMETRY"] == "1"


def test_each_function_names_a_handler_that_exists():
    for function in resources("Serverless::Function").values():
        module, _, name = function["Properties"]["Handler"].rpartition(".")
        assert callable(getattr(import_module(module), name))


def test_the_dashboard_is_json_and_the_runbook_covers_each_alarm():
    assert json.loads(resources("CloudWatch::Dashboard")["Dashboard"]["Properties"]["DashboardBody"])["widgets"]
    runbook = (tools.ROOT / "docs" / "runbook.md").read_text()
    assert [name for name in resources("CloudWatch::Alarm") if f"`{name.removesuffix('Alarm')}`" not in runbook] == []


def test_the_package_is_built_for_the_templates_python_and_pins_every_library():
    assert TEMPLATE["Globals"]["Function"]["Runtime"] == f"python{tools.LAMBDA_PYTHON}"
    pinned = set(re.findall(r"^([\w-]+)==", package.REQUIREMENTS.read_text(), re.MULTILINE))
    missing = {re.split(r"[^\w-]", line)[0].lower() for line in package.needed_libraries()} - pinned
    assert not missing, "Run: python -m infra.package --pin"


def test_the_command_line_is_given_the_settings_that_the_functions_have_for_claude():
    variables = TEMPLATE["Globals"]["Function"]["Environment"]["Variables"]
    given = Settings.model_construct(claude_settings=TEMPLATE["Outputs"]["ClaudeSettings"]["Value"]).for_claude
    assert given.keys() <= ClaudeSettings.model_fields.keys()
    assert given.pop("bedrock_region") == "${AWS::Region}"
    assert {f"FIRSTREAD_CLAUDE_{name.upper()}": value for name, value in given.items()} == {
        name: f"${{{value}}}" for name, value in variables.items() if "CLAUDE" in name and "SECRET" not in name
    }
