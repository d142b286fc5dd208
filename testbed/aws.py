"""The AWS adapters on moto, with the resources that the template would make."""

import os
from contextlib import contextmanager
from unittest import mock

from moto import mock_aws

from firstread.aws.clients import Clients
from firstread.aws.settings import Settings

SIGNING_KEY = "k" * 64


@contextmanager
def moto_stack():
    """Yields the clients and the settings. The environment is a function's."""
    with mock.patch.dict(os.environ), mock_aws(config={"core": {"reset_boto3_session": False}}):
        del os.environ["AWS_ENDPOINT_URL"]  # moto catches requests by their usual address, before they leave
        clients = Clients()
        settings = _resources(clients)
        os.environ.update({f"FIRSTREAD_{name.upper()}": str(value) for name, value in settings})
        yield clients, settings


def _resources(clients):
    clients.dynamodb.create_table(
        TableName="records",
        BillingMode="PAY_PER_REQUEST",
        AttributeDefinitions=[{"AttributeName": name, "AttributeType": "S"} for name in ("pk", "sk")],
        KeySchema=[{"AttributeName": "pk", "KeyType": "HASH"}, {"AttributeName": "sk", "KeyType": "RANGE"}],
    )
    for bucket in ("inbox", "work", "results"):
        clients.s3.create_bucket(Bucket=bucket)
        clients.s3.put_bucket_versioning(Bucket=bucket, VersioningConfiguration={"Status": "Enabled"})
    operator = clients.sns.create_topic(Name="operator")["TopicArn"]
    return Settings(
        table="records",
        inbox_bucket="inbox",
        work_bucket="work",
        results_bucket="results",
        review_queue=clients.sqs.create_queue(QueueName="reviews")["QueueUrl"],
        backlog_queue=clients.sqs.create_queue(QueueName="backlogs")["QueueUrl"],
        dead_letter_queue=clients.sqs.create_queue(QueueName="dead-letters")["QueueUrl"],
        reviewer_topics=operator.removesuffix("operator") + "firstread_reviewer_",
        operator_topic=operator,
        events_topic=clients.sns.create_topic(Name="events")["TopicArn"],
        topic_key="alias/aws/sns",
        signing_secret=clients.secrets.create_secret(Name="signing", SecretString=SIGNING_KEY)["ARN"],
        base_url="https://pages.example.com",
    )


def drain(clients, url):
    """The bodies of the messages in a queue, which is left empty."""
    bodies = []
    while messages := clients.sqs.receive_message(QueueUrl=url, MaxNumberOfMessages=10).get("Messages"):
        for message in messages:
            bodies.append(message["Body"])
            clients.sqs.delete_message(QueueUrl=url, ReceiptHandle=message["ReceiptHandle"])
    return bodies
