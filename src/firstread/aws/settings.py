"""Where a stack's parts are. A function reads them from its environment, the command line from the outputs."""

import os
from typing import Self

from botocore.exceptions import BotoCoreError, ClientError
from pydantic.alias_generators import to_snake

from firstread.aws.clients import Clients, code
from firstread.domain.deal import EngineName
from firstread.domain.errors import NotFound, Refused
from firstread.domain.model import Model


class Settings(Model):
    table: str
    inbox_bucket: str
    work_bucket: str
    results_bucket: str
    review_queue: str
    backlog_queue: str
    dead_letter_queue: str
    reviewer_topics: str
    operator_topic: str
    events_topic: str
    topic_key: str
    signing_secret: str
    base_url: str
    engine: EngineName = "local"
    claude_secret: str = ""
    claude_settings: str = ""  # an output only: the functions' FIRSTREAD_CLAUDE_ settings, as name=value;…
    textract: bool = False
    mail_domain: str = ""
    review_concurrency: int = 0  # outputs only
    backlog_concurrency: int = 0

    @property
    def for_claude(self) -> dict[str, str]:
        pairs = (pair.partition("=") for pair in self.claude_settings.split(";"))
        return {name: value for name, _, value in pairs if value}

    @classmethod
    def from_environment(cls) -> Self:
        values = {name: os.environ.get(f"FIRSTREAD_{name.upper()}") for name in cls.model_fields}
        return cls.model_validate({name: value for name, value in values.items() if value})

    @classmethod
    def from_stack(cls, clients: Clients, stack: str) -> Self:
        try:
            (described,) = clients.cloudformation.describe_stacks(StackName=stack)["Stacks"]
        except ClientError as error:
            if code(error) == "ValidationError":
                region = clients.cloudformation.meta.region_name
                raise NotFound(f"There is no stack named {stack} in {region}.") from None
            raise Refused(f"AWS would not describe the stack {stack}: {code(error)}.") from None
        except BotoCoreError as error:
            raise Refused(f"The stack {stack} can't be reached: {str(error).rstrip('.')}.") from None
        outputs = {to_snake(output["OutputKey"]): output["OutputValue"] for output in described.get("Outputs", [])}
        if any(field.is_required() and name not in outputs for name, field in cls.model_fields.items()):
            raise Refused(f"The stack {stack} ({described['StackStatus']}) is no finished deployment of Firstread.")
        return cls.model_validate({name: outputs[name] for name in cls.model_fields if name in outputs})
