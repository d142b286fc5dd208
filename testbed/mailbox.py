"""Reading what an SNS topic sends, through a queue subscribed to it. Works on moto and on ministack."""

import json
import re
import secrets


class Mailbox:
    def __init__(self, clients, topic):
        self._sqs, self._received = clients.sqs, []
        self._url = self._sqs.create_queue(QueueName=f"mailbox-{secrets.token_hex(4)}")["QueueUrl"]
        arn = self._sqs.get_queue_attributes(QueueUrl=self._url, AttributeNames=["QueueArn"])["Attributes"]["QueueArn"]
        allow = {"Effect": "Allow", "Principal": {"Service": "sns.amazonaws.com"}, "Action": "sqs:SendMessage"}
        policy = {"Version": "2012-10-17", "Statement": [allow | {"Resource": arn}]}
        self._sqs.set_queue_attributes(QueueUrl=self._url, Attributes={"Policy": json.dumps(policy)})
        clients.sns.subscribe(TopicArn=topic, Protocol="sqs", Endpoint=arn)

    def all(self):
        """Every notification so far, each with its Subject and Message."""
        while messages := self._sqs.receive_message(QueueUrl=self._url, MaxNumberOfMessages=10).get("Messages"):
            for message in messages:
                self._received.append(json.loads(message["Body"]))
                self._sqs.delete_message(QueueUrl=self._url, ReceiptHandle=message["ReceiptHandle"])
        return list(self._received)

    def about(self, words):
        return [mail for mail in self.all() if words in f"{mail.get('Subject')}\n{mail['Message']}"]


def link_in(mail, kind="r"):
    return re.search(rf"https?://\S+/{kind}/[\w.-]*[\w-]", mail["Message"])[0]
