"""AWS clients, each built when it is first needed and then kept."""

from __future__ import annotations

from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING, Any, cast

import boto3
from botocore.config import Config
from botocore.exceptions import ClientError

if TYPE_CHECKING:
    from mypy_boto3_cloudformation import CloudFormationClient
    from mypy_boto3_cloudwatch import CloudWatchClient
    from mypy_boto3_dynamodb import DynamoDBClient
    from mypy_boto3_lambda import LambdaClient
    from mypy_boto3_s3 import S3Client
    from mypy_boto3_secretsmanager import SecretsManagerClient
    from mypy_boto3_sesv2 import SESV2Client
    from mypy_boto3_sns import SNSClient
    from mypy_boto3_sqs import SQSClient
    from mypy_boto3_textract import TextractClient

CONFIG = Config(
    # The default of 60 s each would let one dead connection use up a page's 29 s.
    connect_timeout=3,
    read_timeout=10,
    max_pool_connections=20,  # the default is 10, and the sweeper has more threads than that
    retries={"mode": "standard", "total_max_attempts": 6},
)
# Without this a presigned URL has the old signature and the global host, which redirects for a new bucket.
S3_CONFIG = CONFIG.merge(Config(signature_version="s3v4", s3={"addressing_style": "virtual"}))


class Clients:
    def __init__(self) -> None:
        self._built: dict[str, object] = {}
        self._lock = Lock()  # clients are thread-safe; the session that builds them is not

    @cached_property
    def _session(self) -> boto3.Session:
        return boto3.Session()

    def _client(self, service: Any) -> object:
        with self._lock:
            if service not in self._built:
                self._built[service] = self._session.client(service, config=S3_CONFIG if service == "s3" else CONFIG)
            return self._built[service]

    @property
    def cloudformation(self) -> CloudFormationClient:
        return cast("CloudFormationClient", self._client("cloudformation"))

    @property
    def cloudwatch(self) -> CloudWatchClient:
        return cast("CloudWatchClient", self._client("cloudwatch"))

    @property
    def functions(self) -> LambdaClient:
        return cast("LambdaClient", self._client("lambda"))

    @property
    def dynamodb(self) -> DynamoDBClient:
        return cast("DynamoDBClient", self._client("dynamodb"))

    @property
    def s3(self) -> S3Client:
        return cast("S3Client", self._client("s3"))

    @property
    def secrets(self) -> SecretsManagerClient:
        return cast("SecretsManagerClient", self._client("secretsmanager"))

    @property
    def ses(self) -> SESV2Client:
        return cast("SESV2Client", self._client("sesv2"))

    @property
    def sns(self) -> SNSClient:
        return cast("SNSClient", self._client("sns"))

    @property
    def sqs(self) -> SQSClient:
        return cast("SQSClient", self._client("sqs"))

    @property
    def textract(self) -> TextractClient:
        return cast("TextractClient", self._client("textract"))


def code(error: ClientError) -> str:
    return error.response.get("Error", {}).get("Code", "")


class PartlyDone(Exception):
    """A batch request that answered 200 but left some of its entries undone."""
