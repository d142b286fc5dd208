"""The sample events in events/."""

import json
from pathlib import Path
from types import SimpleNamespace

EVENTS = Path(__file__).parents[1] / "events"
KEY = "default/Hosting + support.txt"
CONTEXT = SimpleNamespace(
    function_name="firstread",
    memory_limit_in_mb=2048,
    invoked_function_arn="arn:aws:lambda:us-east-1:123456789012:function:firstread",
    aws_request_id="request",
    get_remaining_time_in_millis=lambda: 120_000,
)


def sample(name, **replacements):
    text = (EVENTS / f"{name}.json").read_text()
    for placeholder, value in replacements.items():
        text = text.replace(f"example-{placeholder}", value)
    return json.loads(text)


def posted(token, form):
    event = sample("pages", token=token) | {"body": form}
    event["requestContext"]["http"]["method"] = "POST"
    event["headers"]["content-type"] = "application/x-www-form-urlencoded"
    return event
