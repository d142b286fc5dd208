"""The pages as a client meets them: behind API Gateway's events, or on the real local server."""

import base64
import json
import re
from contextlib import contextmanager
from dataclasses import replace
from urllib.parse import quote

import httpx
import lxml.html
from apig_wsgi import make_lambda_handler

from firstread.domain.document import File
from firstread.local import server
from firstread.web.app import build
from firstread.workflow import libraries, teams
from firstread.workflow.decisions import access
from testbed.serving import serving
from tests.support.homes import COUNSEL, DEPUTY, US, Office

LAMBDA_REPLY_BYTES = 6 * 1024 * 1024
DESKTOP, PHONE = {"width": 1360, "height": 850}, {"width": 375, "height": 700}
THEM = "Quillfeather Systems Inc."
RENEWAL = (
    "This Agreement shall automatically renew for successive one (1) year terms unless either party gives written"
    " notice of non-renewal at least ninety (90) days before the end of the then-current term."
)
PUBLICITY = "Vendor may name Customer in its marketing and on its website."
CONTRACT = f"""SOFTWARE AS A SERVICE AGREEMENT

This Software as a Service Agreement is made on March 1, 2027 (the "Effective Date") between {THEM}, a Delaware \
corporation ("Vendor"), and {US}, an English company ("Customer").

1. Services

1.1 Access. Vendor shall make its hosted subscription service available to Customer during the Term.

1.2 Fees. Customer shall pay each invoice within thirty (30) days of receipt.

2. Term

2.1 Initial Term. The term of this Agreement begins on the Effective Date and continues for twelve (12) months.

2.2 Renewal. {RENEWAL}

3. Data

3.1 Security. Vendor shall protect Customer's personal data and tell Customer of any security incident promptly.

4. General

4.1 Publicity. {PUBLICITY}

4.2 Governing Law. This Agreement shall be governed by and construed in accordance with the laws of the State of \
New York.
"""
PLAYBOOK = """
name: Test vendors
version: 1
applies_to: [msa, saas, other, licence]
rules:
  - id: renewal-notice
    clause: renewal_notice
    risk: high
    standard: {at_most: 30 days}
    fallbacks: [{at_most: 60 days}]
    guidance: Concede sixty days if they push.
    comment: Thirty days fits our budgeting cycle.
  - id: governing-law
    clause: governing_law
    risk: low
    standard: {one_of: [New York, Delaware]}
  - id: breach-notice
    clause: data_protection
    risk: medium
    when: {paper: theirs}  # nobody says whose paper it is, so this rule is always unsure
    standard: {says: They tell us of a security incident within 48 hours.}
"""


def contract(name="saas.txt", text=CONTRACT):
    return File(name=name, data=text.encode())


class Gateway(httpx.BaseTransport):
    """API Gateway's HTTP API: it takes its prefix off the path, and Lambda refuses a large reply."""

    BASE = "https://pages.example.com/stage"

    def __init__(self, home):
        self.app = make_lambda_handler(build(home))

    def handle_request(self, request):
        assert str(request.url).startswith(f"{self.BASE}/"), f"{request.url} is outside the gateway's prefix"
        path, headers = quote(request.url.path.removeprefix("/stage")), dict(request.headers)
        event = {
            "version": "2.0",
            "rawPath": path,
            "cookies": [each for each in headers.pop("cookie", "").split("; ") if each],
            "headers": headers,
            "rawQueryString": request.url.query.decode(),
            "requestContext": {"http": {"method": request.method, "protocol": "HTTP/1.1", "sourceIp": "192.0.2.1"}},
            "body": base64.b64encode(request.read()).decode(),
            "isBase64Encoded": True,
        }
        reply = self.app(event, None)
        assert len(json.dumps(reply)) < LAMBDA_REPLY_BYTES
        body = base64.b64decode(reply["body"]) if reply["isBase64Encoded"] else reply["body"].encode()
        headers = [*reply["headers"].items(), *(("set-cookie", cookie) for cookie in reply["cookies"])]
        return httpx.Response(reply["statusCode"], headers=headers, content=body)


class Site(Office):
    """An office with two reviewers, a small playbook, and pages."""

    def __init__(self, folder, base, **ports):
        super().__init__(folder, reviewers=(COUNSEL, DEPUTY))
        self.base, self.transport = base, None
        self.home = replace(self.home, base_url=lambda: base, **ports)
        self.use_playbook(PLAYBOOK)

    def use_playbook(self, text, team="default"):
        libraries.use(self.home, team, File(name="vendors.yaml", data=text.encode()))

    def review(self, file=None, team="default", order=None, **context):
        return super().review(file or contract(), team, order, **context)

    def member(self, email=COUNSEL, team="default"):
        found = teams.get(self.home, team)
        return access.Member(found, found.reviewer(email))

    def link(self, review, email=COUNSEL):
        member = self.member(email, review.team)
        return access.review_link(self.home, member.team, member.reviewer, self.fresh(review))

    def last_link(self, email=COUNSEL):
        return re.search(r"https?://\S+/(?:r|signin)/\S+", self.mail.of(email)[-1].body)[0]

    def client(self, **headers):
        return httpx.Client(
            base_url=self.base,
            transport=self.transport or httpx.HTTPTransport(verify=False),  # plain HTTP, so no need to load the CAs
            headers=headers,
            follow_redirects=True,
            timeout=60,
        )

    def signed_in(self, email=COUNSEL, team="default"):
        client = self.client()
        client.post(access.sign_in_link(self.home, self.member(email, team)))
        return client

    def program(self, email=COUNSEL, team="default"):
        return self.client(authorization=f"Bearer {access.api_key(self.home, self.member(email, team))}")


def behind_gateway(folder, **ports):
    site = Site(folder, Gateway.BASE, **ports)
    site.transport = Gateway(site.home)
    return site


@contextmanager
def on_loopback(folder, **ports):
    with server.listen(0) as listener:
        site = Site(folder, f"http://127.0.0.1:{listener.getsockname()[1]}", **ports)
        with serving(site.home, listener):
            yield site


def tree(reply):
    return lxml.html.fromstring(reply.text, base_url=str(reply.url))


def text(reply):
    """What a reader sees of the page."""
    return " ".join(tree(reply).body.text_content().split())


def fields(reply, button="Approve"):
    return dict(_button(reply, button).xpath("ancestor::form")[0].form_values())


def press(client, reply, button, typed=None, **options):
    """Sends the form as a browser without JavaScript does."""
    pressed = _button(reply, button)
    named = {pressed.get("name"): pressed.get("value")} if pressed.get("name") else {}
    form, sent = pressed.xpath("ancestor::form")[0], {**fields(reply, button), **(typed or {}), **named}
    return client.request(form.method, form.action, **{"params" if form.method == "GET" else "data": sent}, **options)


def buttons(reply):
    return [button.text_content() for button in tree(reply).iter("button")]


def follow(client, reply, label):
    [address, *_] = tree(reply).xpath("//a[starts-with(normalize-space(), $label)]/@href", label=label)
    return client.get(reply.url.join(address))


def _button(reply, label):
    found = tree(reply).xpath("//button[normalize-space() = $label]", label=label)
    assert found, f"No {label} button on: {text(reply)[:400]}"
    return found[0]
