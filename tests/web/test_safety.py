"""Users' text stays text, links stay private, and each visitor sees only what is theirs."""

import logging
import re
import socket
import subprocess
import sys
from datetime import timedelta

import pytest

from firstread.web import routes
from firstread.workflow import reviews, teams
from firstread.workflow.decisions import access
from tests.support.homes import COUNSEL
from tests.support.site import CONTRACT, PLAYBOOK, RENEWAL, THEM, contract, press, text, tree

MARKUP = "\"'></textarea></title><img src=x onerror=alert(1)><script>alert(2)</script>"
OUTSIDER = "outsider@example.com"
TEAM_PAGES = ("/inbox?view=all", "/upload", "/search", "/deadlines", "/backlogs", "/overrides")


def test_markup_in_a_contract_a_name_a_note_or_a_query_stays_text(site):
    hostile = CONTRACT.replace("successive", f"successive {MARKUP}").replace("4. General", f"4. {MARKUP}")
    client, review = site.signed_in(), site.review(contract(f"{MARKUP}.txt", hostile), matter=MARKUP)
    base = f"/reviews/{review.id}"
    typed = dict.fromkeys(["notes", "note.renewal-notice", "wording.renewal-notice", "add.0.title"], MARKUP)

    pages = [press(client, client.get(base), "Save", {**typed, "choice.renewal-notice": "reword"})]
    pages += [client.post(f"{base}/ask", data={"question": MARKUP}), client.get("/inbox", params={"q": MARKUP})]
    pages += [press(client, pages[0], "Approve"), client.get(f"{base}/history"), client.get("/inbox?view=all")]
    pages += [client.get("/search", params={"q": "renews"}), client.get("/deadlines")]
    pages += [client.get("/signin", params={"team": MARKUP}), client.post("/upload", data={"party": MARKUP})]

    for page in pages:
        assert "onerror=alert(1)&gt;" in page.text, page.url
        assert not tree(page).xpath("//img | //body//script | //*[@onerror]"), page.url


def test_every_reply_forbids_caching_referrers_and_anything_from_outside(either_site):
    site = either_site
    review, client = site.review(), site.signed_in()
    link = site.link(review)
    replies = [client.get(link), client.post(link, data={"action": "approve"}, follow_redirects=False)]
    replies += [client.get(address) for address in (f"{link}/files/memo", f"{link}x", "/nowhere", "/api/reviews")]
    replies += [client.get(address) for address in TEAM_PAGES]

    for reply in replies:
        policy = reply.headers["content-security-policy"]
        assert policy.startswith("default-src 'none'")
        assert "frame-ancestors 'none'" in policy
        assert not re.search(r"unsafe-|\*|http", policy)
        assert (reply.headers["cache-control"], reply.headers["referrer-policy"]) == ("no-store", "no-referrer")
        assert not re.search(r"""(?:href|src|action)=["']?(?:https?:)?//""", reply.text)


def test_a_fault_is_logged_without_the_link_or_the_contract(either_site, monkeypatch, caplog, capfd):
    link = either_site.link(either_site.review())

    def broken(home, review):
        raise ValueError(RENEWAL)

    monkeypatch.setattr(reviews, "report", broken)
    with caplog.at_level(logging.INFO), caplog.at_level(logging.ERROR, "httpx"):
        reply = either_site.client().get(link)

    logged = caplog.text + "".join(capfd.readouterr())
    assert reply.status_code == 500
    assert "ValueError" in logged
    assert link.rpartition("/")[2] not in logged
    assert RENEWAL not in logged + reply.text


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "https://elsewhere.example.com"},
        {"origin": "null"},
        {"origin": "null", "sec-fetch-site": "cross-site"},
        {"origin": "null", "sec-fetch-site": "same-site"},
        {"origin": "http://127.0.0.1:1"},
    ],
)
def test_another_site_cannot_post_with_the_reviewers_cookie(either_site, headers):
    review, client = either_site.review(), either_site.signed_in()

    reply = client.post(f"/reviews/{review.id}", data={"action": "approve", "round": "1"}, headers=headers)

    assert reply.status_code == 403
    assert either_site.fresh(review).decisions == ()


def test_the_local_server_answers_to_no_other_name(local_site):
    link, port = local_site.link(local_site.review()), local_site.base.rpartition(":")[2]

    assert local_site.client(host=f"rebound.example.com:{port}").get(link).status_code == 421
    assert local_site.client(host=f"localhost:{port}").get(link).status_code == 200


def test_the_local_server_refuses_an_outsize_form(local_site):
    body = b"x" * (6 * 2**20 + 1)

    for sent in (body, iter([body])):  # with its length, and in chunks
        assert local_site.client().post("/signin", content=sent).status_code == 413


def test_the_local_server_takes_a_requesters_file_that_is_larger_than_a_form(local_site):
    reply = local_site.signed_in().post("/requests", files={"file": ("scan.txt", b"x " * 4 * 2**20)})

    assert (reply.status_code, len(local_site.all())) == (200, 1)


def test_half_a_form_decides_nothing(local_site):
    review, host = local_site.review(), local_site.base.removeprefix("http://")
    head = f"POST {local_site.link(review).removeprefix(local_site.base)} HTTP/1.1\r\nHost: {host}\r\n"
    head += "Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 99\r\n\r\n"

    with socket.create_connection(("127.0.0.1", int(host.partition(":")[2]))) as connection:
        connection.sendall(f"{head}action=approve".encode())
        connection.shutdown(socket.SHUT_WR)
        connection.recv(1)

    assert local_site.fresh(review).decisions == ()


def test_another_local_sites_odd_cookie_does_not_sign_a_reviewer_out(local_site):
    ours = access.cookie(local_site.home, local_site.member())

    reply = local_site.client(cookie=b'a=\xff; b={"c": 1}; firstread=' + ours.encode()).get("/inbox")

    assert "Nothing is waiting" in text(reply)


def test_every_route_that_is_not_public_turns_a_stranger_away(site):
    review, client = site.review(), site.client()
    public = {route.rule for route in routes.PUBLIC}

    for route in (route for route in routes.guarded() if route.rule not in public):
        path = route.rule.replace("<key>", review.id).replace("<name>", "memo")
        reply = client.request(route.method, path, follow_redirects=False)
        assert reply.status_code in (401, 403) or reply.headers["location"].partition("?")[0].endswith("/signin"), path


def test_one_kind_of_pass_is_no_good_as_another(site):
    token, key = site.link(site.review()).rpartition("/")[2], access.api_key(site.home, site.member())

    assert site.client(authorization=f"Bearer {token}").get("/api/reviews").status_code == 401
    assert site.client(cookie=f"firstread={token}").get("/inbox").url.path.endswith("/signin")
    assert site.client().post(f"/signin/{token}").status_code == 403
    assert site.client().get(f"/r/{key}").status_code == 403
    assert site.signed_in().get("/api/reviews").status_code == 401


def test_a_review_link_opens_only_its_review(site):
    other = site.review(contract("secret-deal.txt", CONTRACT.replace(THEM, "Marlowe Hosting LLC")))
    client = site.client()
    client.post(site.link(other), data={"action": "approve", "note.renewal-notice": "A private remark."})
    link = site.link(site.review())

    for page in (client.get(link + path) for path in ("", "/changes", "/history")):
        assert not re.search(f"secret-deal|Marlowe|private remark|{other.id}", page.text)
    assert "1 earlier decision on similar wording" in text(client.get(link))
    assert client.get(f"{link}/changes", params={"with": other.id}).status_code == 403
    assert client.post(f"{link}/follows", data={"earlier": other.id}).status_code == 403
    assert client.post(f"{link}/rerun", data={"step": "1"}).status_code == 403
    assert "A private remark." in text(site.signed_in().get(link))


def test_one_team_sees_nothing_of_anothers(site):
    done, waiting = site.review(contract("secret-deal.txt")), site.review(contract("secret-too.txt"))
    site.client().post(site.link(done), data={"action": "approve", "choice.renewal-notice": "reject"})
    teams.add_reviewer(site.home, "rivals", OUTSIDER)
    site.use_playbook(PLAYBOOK, "rivals")
    theirs = site.review(contract("theirs.txt"), team="rivals")
    browser, program = site.signed_in(OUTSIDER, "rivals"), site.program(OUTSIDER, "rivals")

    pages = [browser.get(path) for path in (*TEAM_PAGES, "/deadlines/calendar", f"/reviews/{theirs.id}/changes")]
    pages += [browser.get("/search", params={"q": "renews"}), program.get("/api/reviews")]
    assert [page.url for page in pages if "secret-" in page.text or page.status_code != 200] == []
    assert "earlier decision" not in text(browser.get(f"/reviews/{theirs.id}"))
    assert "renewal-notice" not in text(browser.get("/overrides"))
    for path in ("", "/history", "/files/memo", "/calendar"):
        assert browser.get(f"/reviews/{done.id}{path}").status_code == 404
    for path in ("", "/text", "/files/memo"):
        assert program.get(f"/api/reviews/{done.id}{path}").status_code == 404
    assert browser.get(f"/reviews/{theirs.id}/changes", params={"with": done.id}).status_code == 404
    browser.post("/inbox", data={"action": "approve", f"pick.{waiting.id}": "1"})
    assert site.fresh(waiting).decisions == ()


def test_signing_in_takes_a_mailed_link_that_works_once_and_ends(either_site):
    site, client = either_site, either_site.client()

    stranger = press(client, client.get("/"), "Send me a link", {"email": OUTSIDER})
    reviewer = press(client, client.get("/"), "Send me a link", {"email": f" {COUNSEL.upper()}"})
    assert stranger.text == reviewer.text
    assert [to for to, _ in site.mail.told] == [COUNSEL]
    inbox = press(client, client.get(site.last_link()), "Sign in")

    cookie = inbox.history[0].headers["set-cookie"]
    assert "Nothing is waiting" in text(inbox)
    assert "HttpOnly" in cookie
    assert ("Secure" in cookie) == site.base.startswith("https")
    assert site.client().post(site.last_link()).status_code == 403
    site.time += access.COOKIE_LIFE + timedelta(seconds=1)
    assert client.get("/inbox").url.path.endswith("/signin")


def test_signing_out_ends_a_copy_of_the_cookie_too(site):
    client = site.signed_in()
    copy = site.client(cookie=f"firstread={client.cookies['firstread']}")
    assert copy.get("/inbox").url.path.endswith("/inbox")

    press(client, client.get("/inbox"), "Sign out")

    assert client.get("/inbox").url.path.endswith("/signin")
    assert copy.get("/inbox").url.path.endswith("/signin")


def test_showing_a_page_loads_neither_the_graph_nor_a_model(site):
    path = site.link(site.review()).removeprefix(site.base)
    script = f"""
import dataclasses, pathlib, sys
from werkzeug.test import Client
from firstread.local.home import open_home
from firstread.web.app import build
import datetime
home = dataclasses.replace(open_home(pathlib.Path({str(site.folder)!r})), now=lambda: {site.time!r})
print(Client(build(home)).get({path!r}).status_code)
print(sorted({{"langgraph", "anthropic", "numpy", "docx", "pypdfium2", "openpyxl"}} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "200\n[]\n"
