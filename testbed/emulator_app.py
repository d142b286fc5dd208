"""ministack behind a layer that counts the functions' requests and, when told to, spoils some of them.

This runs in the emulator's own environment. Only requests signed by a function's role are counted or spoiled.
"""

import json
import math
import random
import re
import threading
import zipfile
from collections import Counter
from pathlib import Path
from urllib.parse import parse_qs

from ministack.app import app as ministack
from ministack.core import iam_actions
from ministack.services.cloudformation import provisioners

ROLE_SIGNATURE = re.compile(r"Credential=ASIA\w+/\d+/[\w-]+/([\w-]+)/")
THROTTLED = {
    "dynamodb": (400, "ProvisionedThroughputExceededException"),
    "s3": (503, "SlowDown"),
    "sqs": (400, "RequestThrottled"),
    "sns": (429, "Throttled"),
}

counts = Counter()
faults = {}  # service: {"throttled" | "refused" | "reply lost": share of requests}
dice = random.Random(0)


def unzip_once(archive, folder, extract=zipfile.ZipFile.extractall, lock=threading.Lock()):  # noqa: B008
    """The emulator unzips the package anew for each instance of a function, which takes longer than a review."""
    shared = Path(f"unzipped-{hash(tuple(entry.CRC for entry in archive.infolist()))}").resolve()
    with lock:
        if not shared.exists():
            extract(archive, shared)
    for entry in shared.iterdir():
        Path(folder, entry.name).symlink_to(entry)


zipfile.ZipFile.extractall = unzip_once

# The emulator receives no mail, and knows neither resource. Tests write the object that the rule would.
for kind in ("AWS::SES::ReceiptRuleSet", "AWS::SES::ReceiptRule"):
    provisioners._RESOURCE_HANDLERS[kind] = {"create": lambda name, *_: (name, {}), "delete": lambda *_: None}


def ses_resource(method, path, body, region, account, others=iam_actions._ses_v2_resource_arn):
    """SES authorises a mail against its sender's identity, and the emulator against "*"."""
    if not path.endswith("/outbound-emails"):
        return others(method, path, body, region, account)
    return f"arn:aws:ses:{region}:{account}:identity/{json.loads(body)['FromEmailAddress'].rpartition('@')[2]}"


iam_actions._ses_v2_resource_arn = ses_resource


async def app(scope, receive, send):
    if scope["type"] != "http":
        return await ministack(scope, receive, send)
    headers = {name.decode(): value.decode("latin-1") for name, value in scope["headers"]}
    signature = ROLE_SIGNATURE.search(headers.get("authorization", ""))
    if not signature and not scope["path"].startswith("/_test/"):
        return await ministack(scope, receive, send)

    body = b""
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if not message.get("more_body"):
            break
    else:
        return None  # the caller died halfway through its request

    if not signature:
        if scope["path"] == "/_test/faults":
            faults.clear()
            faults.update(json.loads(body))
        return await reply(send, 200, json.dumps(counts))

    unread = [{"type": "http.request", "body": body}]

    async def replay():
        return unread.pop() if unread else await receive()

    async def counted(message):
        counts[f"{service} bytes out"] += len(message.get("body", b""))
        await send(message)

    async def lose(message):
        pass

    service = signature[1]
    count(service, scope, headers, body)
    fault = next((name for name, share in faults.get(service, {}).items() if dice.random() < share), None)
    if fault is None:
        return await ministack(scope, replay, counted)
    counts[f"fault {service} {fault}"] += 1
    if fault == "reply lost":
        await ministack(scope, replay, lose)
    # boto3 tries again after the first two, and raises the third at once.
    status, code = {"throttled": THROTTLED[service], "reply lost": (500, "InternalError")}.get(fault, (400, "Spoiled"))
    error = f"<Error><Code>{code}</Code><Message>On purpose</Message></Error>"
    shapes = {"s3": error, "sns": f"<ErrorResponse>{error}</ErrorResponse>"}
    return await reply(send, status, shapes.get(service, json.dumps({"__type": code})))


def count(service, scope, headers, body):
    if "x-amz-target" in headers:
        operation = headers["x-amz-target"].rpartition(".")[2]
    elif service == "s3":
        operation = "LIST" if re.search(rb"(^|&)(versions|list-type)", scope["query_string"]) else scope["method"]
    elif service == "ses":
        operation = scope["path"].rpartition("/")[2]
    else:
        operation = parse_qs(body.decode())["Action"][0]
    counts[f"{service} {operation}"] += 1
    counts[f"{service} bytes in"] += len(body)
    if operation in ("PutItem", "UpdateItem", "DeleteItem"):
        request = json.loads(body)
        units = math.ceil(len(body) * 0.75 / 1024)  # values travel as base64
        counts["dynamodb write units"] += units
        counts[f"units in partition {request.get('Key', request.get('Item'))['pk']['S']}"] += units


async def reply(send, status, text):
    await send({"type": "http.response.start", "status": status, "headers": []})
    await send({"type": "http.response.body", "body": text.encode()})
