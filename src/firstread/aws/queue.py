"""Jobs, on SQS: how they are sent, and what a message that arrives stands for."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import unquote_plus

from firstread.aws.clients import Clients, PartlyDone
from firstread.domain.messages import Job, ReceiveJob, parse_job
from firstread.domain.reviews.review import Upload

BATCH = 10
PAUSES = (0, 0.1, 0.4, 1.6)  # seconds before each try


@dataclass(frozen=True)
class SqsQueue:
    clients: Clients
    url: str

    def send(self, *jobs: Job) -> None:
        for start in range(0, len(jobs), BATCH):
            self._send_batch(jobs[start : start + BATCH])

    def _send_batch(self, jobs: Sequence[Job]) -> None:
        # In ASCII, since SQS refuses some characters that a key may hold.
        unsent = {str(number): job.model_dump_json(ensure_ascii=True) for number, job in enumerate(jobs)}
        for pause in PAUSES:
            time.sleep(pause)
            reply = self.clients.sqs.send_message_batch(
                QueueUrl=self.url, Entries=[{"Id": number, "MessageBody": body} for number, body in unsent.items()]
            )
            unsent = {failure["Id"]: unsent[failure["Id"]] for failure in reply.get("Failed", [])}
            if not unsent:
                return
        raise PartlyDone(f"SQS refused {len(unsent)} jobs: {reply['Failed'][0]['Code']}.")


def jobs_in(body: str) -> list[Job]:
    """A message is a job of ours or a notification from the inbox bucket. Raises ValueError for anything else."""
    match json.loads(body):
        case {"Event": "s3:TestEvent"}:
            return []
        case {"Records": [*records]}:
            return [job for job in map(_arrival, records) if not job.upload.key.endswith("/")]
    return [parse_job(body)]


def _arrival(record: object) -> ReceiveJob:
    match record:
        case {"s3": {"object": {"key": str(key), **details}}, **rest}:
            upload = Upload(key=unquote_plus(key), version=details.get("versionId"))
            return ReceiveJob(upload=upload, arrived=rest.get("eventTime"))
    raise ValueError("The record names no S3 object.")
