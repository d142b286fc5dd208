"""AWS clients, each built when it is first needed and then kept."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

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


C = TypeVar("C")


class _Client(Generic[C]):
    def __init__(self, service: Any, config: Config = CONFIG) -> None:
        self._service, self._config = service, config

    def __get__(self, clients: Clients, owner: type) -> C:
        with clients.lock:
            if self._service not in clients.built:
                clients.built[self._service] = clients.session.client(self._service, config=self._config)
            return cast(C, clients.built[self._service])


class Clients:
    cloudformation: _Client[CloudFormationClient] = _Client("cloudformation")
    cloudwatch: _Client[CloudWatchClient] = _Client("cloudwatch")
    dynamodb: _Client[DynamoDBClient] = _Client("dynamodb")
    functions: _Client[LambdaClient] = _Client("lambda")
    s3: _Client[S3Client] = _Client("s3", S3_CONFIG)
    secrets: _Client[SecretsManagerClient] = _Client("secretsmanager")
    ses: _Client[SESV2Client] = _Client("sesv2")
    sns: _Client[SNSClient] = _Client("sns")
    sqs: _Client[SQSClient] = _Client("sqs")
    textract: _Client[TextractClient] = _Client("textract")

    def __init__(self) -> None:
        self.built: dict[str, object] = {}
        self.lock = Lock()  # clients are thread-safe; the session that builds them is not

    @cached_property
    def session(self) -> boto3.Session:
        return boto3.Session()


def code(error: ClientError) -> str:
    return error.response.get("Error", {}).get("Code", "")


@contextmanager
def ignoring(expected: str) -> Iterator[None]:
    """`suppress`, for one of AWS's error codes."""
    try:
        yield
    except ClientError as error:
        if code(error) != expected:
            raise


class PartlyDone(Exception):
    """A batch request that answered 200 but left some of its entries undone."""
