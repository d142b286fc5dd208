"""The pages of someone in the business, and what a reviewer can say as they upload."""

import re

import pytest

from firstread.domain.ports import UploadForm
from firstread.domain.reviews.review import Answer
from firstread.outputs.audiences import audience
from firstread.workflow import jobs, teams
from firstread.workflow.backlog import backlog
from firstread.workflow.decisions.decide import decide
from tests.support.homes import COUNSEL, DEPUTY
from tests.support.mail import SALES, Post, body_of, word_file
from tests.support.site import CONTRACT, behind_gateway, fields, follow, press, text, tree

FILE = {"files": ("saas.docx", word_file().data)}


@pytest.fixture
def site(tmp_path):
    site = behind_gateway(tmp_path, mailer=Post())
    teams.add_requesters(site.home, "default", ["@example.com"])
    return site


@pytest.fixture
def bucket(site, monkeypatch):
    """As on AWS: gives a function that asks for a form and puts the file where it says."""
    monkeypatch.setattr(
        site.home.inbox, "upload_form", lambda key, *_: UploadForm("https://b.example.com", {"key": key})
    )

    def send(client, path, data, **written):
        return site.drop(client.post(path, data=written).json()["fields"]["key"], data)

    return send


def link_for(site, email=SALES):
    site.client().post("/signin", data={"email": email, "team": "default"})
    return re.search(r"https://\S+", body_of(site.home.mailer.sent[-1]))[0]


def requester(site):
    client = site.client()
    press(client, client.get(link_for(site)), "Sign in")
    return client


def test_a_requester_sends_a_contract_follows_it_and_gets_only_their_files(site):
    client = requester(site)
    typed = {"words": "For the <b>Leeds</b> office.", "executed": "true", "playbook": "nda", "strictness": "strict"}
    waiting = press(client, client.get("/requests"), "Send to legal", typed, files=FILE)
    assert "With legal" in text(waiting)
    site.work()
    (review,) = site.all()
    assert review.context == teams.get(site.home, "default").context.but(from_uploader=True)
    assert "For the <b>Leeds</b> office." in text(site.client().get(site.link(review)))
    assert not tree(client.get(waiting.url)).xpath("//a[contains(@href, '/files/')]")

    review = decide(site.home, review, "approve", COUNSEL, Answer(notes="Between ourselves."))
    decided = follow(client, client.get("/"), "saas.docx")
    assert "Changes needed" in text(decided)
    assert follow(client, decided, "saas-redline.docx").content == site.home.results.get(review.outputs["redline"])
    given = {name for name in review.outputs if client.get(f"/requests/{review.id}/files/{name}").status_code == 200}
    assert given == {name for name in review.outputs if audience(name) != "legal"}
    assert not given & {"memo", "memo_docx", "json"}
    assert "Changes needed" in body_of(site.home.mailer.sent[-1])

    next_draft = word_file("v2.docx", CONTRACT.replace("ninety (90)", "forty (40)"))
    press(client, decided, "Send to legal", files={"files": (next_draft.name, next_draft.data)})
    site.work()
    assert [each.text for each in tree(client.get("/requests")).xpath("//tbody//a")] == ["v2.docx"]
    assert "Replaced" in text(client.get(decided.url))


def test_whoever_sent_a_contract_follows_the_next_draft_that_a_lawyer_uploads(site):
    client = requester(site)
    client.post("/requests", files=FILE)
    site.work()
    (first,) = site.all()
    second = site.review(word_file("v2.docx", CONTRACT.replace("ninety (90)", "forty (40)")), follows=first.id)
    assert "v2.docx" in text(client.get("/requests"))

    counsel = site.signed_in()
    press(counsel, counsel.get(f"/reviews/{second.id}/access"), "Save", {"drop_requester": "true"})
    decide(site.home, site.fresh(second), "reject", COUNSEL)
    assert ".docx" not in text(client.get("/requests"))
    assert len(site.home.mailer.sent) == 1


def test_a_requesters_pass_works_once_ends_when_they_are_removed_and_is_no_reviewers(site):
    link, client = link_for(site), site.client()
    assert client.post(link.replace("/requests/signin/", "/signin/")).status_code == 403
    assert client.post(link).url.path == "/stage/requests"
    assert site.client().post(link).status_code == 403
    assert client.get("/inbox").url.path == "/stage/requests"
    teams.remove_requester(site.home, "default", "@example.com")
    assert client.get("/requests").url.path == "/stage/signin"

    site.client().post("/signin", data={"email": SALES, "team": "default"})
    assert len(site.home.mailer.sent) == 1


def test_signing_out_ends_a_copy_of_a_requesters_cookie(site):
    client = requester(site)
    copy = site.client(cookie=f"firstread={client.cookies['firstread']}")
    assert copy.get("/requests").url.path == "/stage/requests"
    client.post("/signout")
    assert copy.get("/requests").url.path == "/stage/signin"


def test_a_reviewer_restricts_on_the_page_but_not_by_a_link_alone(site):
    review, counsel, deputy = site.review(), site.signed_in(), site.signed_in(DEPUTY)
    assert site.client().post(f"{site.link(review)}/access", data={"restricted": "true"}).status_code == 403

    saved = press(counsel, counsel.get(f"/reviews/{review.id}/access"), "Save", {"restricted": "true"})
    assert f"only by {COUNSEL}" in text(saved)
    assert deputy.get(f"/reviews/{review.id}").status_code == 404
    press(counsel, saved, "Save", {f"see.{DEPUTY}": "on"})
    assert deputy.get(f"/reviews/{review.id}").status_code == 200
    assert counsel.post(f"/reviews/{review.id}/access", data={"restrict": SALES}).status_code == 422
    assert site.program().post(f"/api/reviews/{review.id}/restrict", json={"to": []}).json()["restricted_to"] == []


def test_an_upload_can_be_marked_as_signed_and_restricted(site):
    client = site.signed_in()
    press(client, client.get("/upload"), "Upload and review", {"executed": "true", "restricted": "true"}, files=FILE)
    site.work()
    assert [(each.status, each.restricted_to) for each in site.all()] == [("recorded", (COUNSEL,))]
    assert site.mail.of(DEPUTY) == []


def test_what_was_said_of_a_file_that_goes_to_the_bucket_holds_even_if_it_cannot_be_read(site, bucket):
    said = {"executed": "true", "restricted": "true"}
    jobs.run(site.home, bucket(site.signed_in(), "/upload/forms", CONTRACT.encode(), name="a.txt", **said))
    jobs.give_up(site.home, bucket(site.signed_in(), "/upload/forms", b"", name="b.txt", **said), "It crashed.")
    jobs.run(site.home, bucket(requester(site), "/requests/forms", CONTRACT.encode(), name="c.txt", **said))
    assert sorted((each.file, each.status, each.restricted_to, each.requester) for each in site.all()) == [
        ("a.txt", "recorded", (COUNSEL,), None),
        ("b.txt", "failed", (COUNSEL,), None),
        ("c.txt", "awaiting_review", (), SALES),
    ]


@pytest.mark.parametrize("has_bucket", [False, True])
def test_the_page_starts_a_backlog_with_its_context_sheet(site, request, has_bucket):
    client, contracts = site.signed_in(), {f"{n}.txt": f"{CONTRACT}\n{n}".encode() for n in ("a", "b")}
    form = follow(client, client.get("/backlogs"), "Start a backlog")
    typed = fields(form, "Upload and review") | {"executed": "true", "backlog_name": "Suppliers"}
    files = [("files", ("context.csv", b"file,matter\na.txt,M-9\n"))]
    if has_bucket:
        for name, data in contracts.items():
            jobs.run(site.home, request.getfixturevalue("bucket")(client, "/upload/forms", data, name=name, **typed))
        assert site.all() == []
        typed["uploaded"] = "/".join(contracts)
    else:
        files += [("files", each) for each in contracts.items()]
    assert "Suppliers" in text(client.post("/upload", data=typed, files=files))
    site.work()
    site.later(minutes=2)

    (started,) = backlog.all_of(site.home, "default")
    assert started.counts == {"recorded": 2}
    assert {each.file: each.context.matter for each in site.all()} == {"a.txt": "M-9", "b.txt": None}
    assert len(site.mail.of(COUNSEL)) == 1
