"""The sample events in events/."""

import json
from pathlib import Path

EVENTS = Path(__file__).parents[2] / "events"


def sample(name, **replacements):
    text = (EVENTS / f"{name}.json").read_text()
    for placeholder, value in replacements.items():
        text = text.replace(f"example-{placeholder}", value)
    return json.loads(text)
