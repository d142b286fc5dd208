"""Notifications, on SNS. Each reviewer has a topic of their own: a shared one would hand everyone every link."""

import json
from dataclasses import dataclass
from hashlib import sha256

from firstread.aws.clients import Clients, ignoring
from firstread.domain.messages import Event, Notice
from firstread.domain.team import Reviewer
from firstread.workflow.notices.wording import one_line

MAX_SUBJECT_CHARACTERS = 99
MAX_BODY_BYTES = 256_000


@dataclass(frozen=True)
class SnsNotifier:
    clients: Clients
    reviewer_topics: str  # how the ARN of every reviewer's topic begins
    operator_topic: str
    events_topic: str
    key: str  # the KMS key that encrypts the topics

    def tell(self, team: str, reviewer: Reviewer, notice: Notice) -> None:
        with ignoring("NotFound"):
            self._publish(self.topic(team, reviewer), notice)
            return
        # No retry can cure this, and the team's other reviewers must still be told.
        body = f"A notice for {reviewer.email} of team {team} was not sent, because their SNS topic is gone."
        self.alert(Notice(subject="A reviewer can't be reached", body=f"{body} Add them to the team again."))

    def alert(self, notice: Notice) -> None:
        self._publish(self.operator_topic, notice)

    def announce(self, event: Event) -> None:
        self.clients.sns.publish(
            TopicArn=self.events_topic,
            Message=event.model_dump_json(),
            MessageAttributes={  # for subscribers' filter policies
                "team": {"DataType": "String", "StringValue": event.team},
                "status": {"DataType": "String", "StringValue": event.status},
            },
        )

    def subscribe(self, team: str, reviewer: Reviewer) -> None:
        topic = self.topic(team, reviewer)
        self.clients.sns.create_topic(Name=topic.rpartition(":")[2])
        # Set apart from creation, which fails when a topic exists with other attributes.
        self.clients.sns.set_topic_attributes(TopicArn=topic, AttributeName="KmsMasterKeyId", AttributeValue=self.key)
        self.clients.sns.set_topic_attributes(TopicArn=topic, AttributeName="Policy", AttributeValue=_policy(topic))
        self.clients.sns.set_topic_attributes(TopicArn=topic, AttributeName="DisplayName", AttributeValue="Firstread")
        self.clients.sns.subscribe(TopicArn=topic, Protocol="email", Endpoint=reviewer.email)

    def unsubscribe(self, team: str, reviewer: Reviewer) -> None:
        with ignoring("NotFound"):
            self.clients.sns.delete_topic(TopicArn=self.topic(team, reviewer))

    def is_confirmed(self, team: str, reviewer: Reviewer) -> bool:
        return reviewer.email in self.subscribers(self.topic(team, reviewer))

    def subscribers(self, topic: str) -> list[str]:
        """The addresses that a topic reaches: not those still to confirm, nor those that unsubscribed."""
        pages = self.clients.sns.get_paginator("list_subscriptions_by_topic").paginate(TopicArn=topic)
        with ignoring("NotFound"):
            subscriptions = (subscription for page in pages for subscription in page["Subscriptions"])
            return [each["Endpoint"] for each in subscriptions if each["SubscriptionArn"].startswith("arn:")]
        return []

    def topic(self, team: str, reviewer: Reviewer) -> str:
        return self.reviewer_topics + sha256(f"{team}\n{reviewer.email}".encode()).hexdigest()[:32]

    def _publish(self, topic: str, notice: Notice) -> None:
        body = notice.body.encode(errors="replace")[:MAX_BODY_BYTES].decode(errors="ignore")
        subject = _subject(notice.subject)
        self.clients.sns.publish(TopicArn=topic, Subject=subject, Message=body.strip() or subject)


def _subject(text: str) -> str:
    """SNS refuses a subject that is empty, has a control character or a line break, or runs to 100 characters."""
    line = one_line(text) or "Firstread"
    if len(line.encode()) <= MAX_SUBJECT_CHARACTERS:  # counted in bytes, which is within the limit however SNS counts
        return line
    return line.encode()[: MAX_SUBJECT_CHARACTERS - 3].decode(errors="ignore") + "..."


def _policy(topic: str) -> str:
    """Replaces the default policy, which grants more than the account's own IAM policies do."""
    tls_only = {
        "Sid": "TlsOnly",
        "Effect": "Deny",
        "Principal": "*",
        "Action": "sns:Publish",
        "Resource": topic,
        "Condition": {"Bool": {"aws:SecureTransport": "false"}},
    }
    return json.dumps({"Version": "2012-10-17", "Statement": [tls_only]})
