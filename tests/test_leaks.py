"""Every route and every command, tried by people from whom a contract is kept.

Both lists come from the product's own tables, so a new route is walked without being named here, and a new command
fails until it is given arguments below.
"""

import re
import zipfile
from email import message_from_bytes, policy
from io import BytesIO
from itertools import product
from types import SimpleNamespace

import pytest
import typer

from firstread.cli.main import TARGETS, Commands
from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.domain.portfolio.research import Plan, PlanQuestion
from firstread.domain.portfolio.tables import Scope, column
from firstread.domain.reviews.finding import Choice
from firstread.domain.reviews.review import Answer
from firstread.domain.reviews.submission import Submission, Words
from firstread.web import routes
from firstread.workflow import teams
from firstread.workflow.backlog import backlog
from firstread.workflow.decisions import access, restrictions
from firstread.workflow.decisions.decide import decide
from firstread.workflow.intake.submit import Order
from firstread.workflow.playbooks.drafts import Desk
from firstread.workflow.requesters.requester import Requester
from firstread.workflow.research import research
from firstread.workflow.tables import tables
from tests.support.cli import Cli
from tests.support.homes import COUNSEL, DEPUTY
from tests.support.mail import BUYER, SALES, Post, word_file
from tests.support.site import CONTRACT, PLAYBOOK, THEM, behind_gateway, contract

STRANGER = "stranger@example.org"  # a reviewer in team other
# In the contract's party, its text, its files' names, its matter, its requester's words and the reviewer's note.
SECRETS = re.compile("zanzibar|marmalade|kingfisher|nightjar|tamarind|walkaway", re.IGNORECASE)
# What not even the one who sent it may see: the guidance, the fallback, the note and the matter.
LEGALS_OWN = re.compile(r"concede|walkaway|nightjar|at most 60|high risk", re.IGNORECASE)
SECRET = CONTRACT.replace(THEM, "Zanzibar Holdings Inc.").replace("then-current term", "then-current marmalade term")
QUESTION = "Does it renew automatically?"
LENIENT = PLAYBOOK.replace("at_most: 30 days", "at_most: 95 days").replace("60 days", "99 days")
ASKERS = {
    "a reviewer outside it": ("default", DEPUTY),
    "another requester": ("default", BUYER),
    "another team": ("other", STRANGER),
}


def build_world(folder):
    """Restricted contracts in each state that a page shows, beside an open one that draws on them."""
    site = behind_gateway(folder / "home", mailer=Post())
    home = site.home
    teams.add_reviewer(home, "other", STRANGER)
    for email in (COUNSEL, DEPUTY):
        teams.add_reviewer(home, "default", email, ["playbook editor"])
    teams.add_requesters(home, "default", [SALES, BUYER])
    said = Submission(requester=SALES, subject="Tamarind", words=Words.of("About tamarind.", site.time))
    deal = DealContext(matter="Nightjar")
    first = site.review(word_file("kingfisher.docx", SECRET), order=Order(deal, submission=said))
    fallback = Choice(rule="renewal-notice", action="fallback", fallback=0, note="Walkaway.")
    decide(home, first, "approve", COUNSEL, Answer(notes="Walkaway.", choices=(fallback,)))
    second = site.review(contract("kingfisher-2.txt", SECRET.replace("ninety (90)", "eighty (80)")), follows=first.id)
    sent = site.review(
        word_file("kingfisher-3.docx", SECRET + "\n5. Other"),
        order=Order(deal.but(matter="Nightjar 2"), submission=said),
    )
    decide(home, sent, "approve", COUNSEL, Answer(notes="Walkaway."))
    site.review(contract("kingfisher-signed.txt", SECRET), executed=True)
    site.review(File(name="kingfisher-broken.pdf", data=b"%PDF-1.7"))
    for folder_name, people in (("open", ()), ("room", (COUNSEL,))):
        home.inbox.put(f"default/backlog/{folder_name}/kingfisher.txt", f"{SECRET}\n{folder_name}".encode())
        order = Order(DealContext(executed=True), restricted_to=people)
        backlog.start(home, "default", f"default/backlog/{folder_name}/", "Kingfisher" if people else "Open", order)
    site.work()
    site.later(minutes=2)
    secret, old_link = site.all(), site.link(second, DEPUTY)
    shown = site.review(contract("plain.txt"))
    world = SimpleNamespace(site=site, folder=folder, shown=shown, second=second, sent=sent, old_link=old_link)
    world.blends = blends(world)
    for review in secret:
        restrictions.restrict(home, site.fresh(review), [COUNSEL])
    site.mail.told.clear()
    site.later(minutes=2)
    world.secret = [site.fresh(each) for each in secret]
    world.backlogs = backlog.all_of(home, "default")
    return world


def blends(world):
    """The ids of what is drawn from many contracts, most of them still open to all."""
    site, ids = world.site, []
    viewer, room = (
        site.viewer(COUNSEL),
        next(each for each in backlog.all_of(site.home, "default") if each.restricted_to),
    )
    ids.append(tables.over_reviews(viewer, Scope(), tables.Settings([QUESTION], "Renewals")).id)
    ids.append(tables.over_reviews(viewer, Scope(backlog=room.id), tables.Settings([QUESTION], "Kingfisher")).id)
    ids.append(tables.over_reviews(viewer, Scope(counterparty="Zanzibar"), tables.Settings([QUESTION], "Zanzibar")).id)
    plan = Plan(questions=(PlanQuestion(ask=QUESTION, flag="yes"),), cap=1)
    for author, is_approved in ((COUNSEL, True), (DEPUTY, True), (DEPUTY, False)):
        ids.append(research.start(site.viewer(author), "Which renew?", plan, is_shared=True).id)
        site.work()
        if is_approved:
            research.rule(site.viewer(author), research.get(site.viewer(author), ids[-1]), "approve", author)
    site.work()
    site.later(minutes=2)
    Desk(site.home, site.member(DEPUTY), "vendors").begin(LENIENT, ())
    return ids


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    return build_world(tmp_path_factory.mktemp("leaks"))


def readable(data):
    """With Word files, workbooks and mails opened."""
    if data.startswith(b"PK"):
        with zipfile.ZipFile(BytesIO(data)) as archive:
            return " ".join(re.sub("<[^>]*>", "", readable(archive.read(name))) for name in archive.namelist())
    parts = message_from_bytes(data, policy=policy.default).walk() if b"MIME-Version:" in data[:2000] else ()
    inner = (readable(part.get_payload(decode=True)) for part in parts if not part.is_multipart())
    return " ".join([data.decode(errors="replace"), *inner])


def headers_of(site, team, email):
    """Every pass that they can hold at once."""
    if teams.get(site.home, team).reviewer(email) is None:
        cookie = access.requester_cookie(Requester(site.home, team, email))
        return {"cookie": f"firstread={cookie}", "authorization": f"Bearer {cookie}"}
    member = site.member(email, team)
    key = access.api_key(site.home, member)
    return {"cookie": f"firstread={access.cookie(site.home, member)}", "authorization": f"Bearer {key}"}


def addresses(world, rule, links):
    """The rule with each id, link and file name that could fit it."""
    reviews = [each.id for each in (*world.secret, world.shown)]
    keys = {"r": links, "reviews": reviews, "requests": reviews, "playbooks": ["vendors"]}
    keys |= {"backlogs": [each.id for each in world.backlogs], "tables": world.blends, "research": world.blends}
    owners = world.backlogs if rule.startswith("/backlogs") else world.secret
    options = {
        "key": keys.get(rule.removeprefix("/api").split("/")[1], [*reviews, *world.blends]),
        "token": links,
        "name": sorted({name for each in owners for name in each.outputs}),
        "row_key": [world.sent.id, world.second.id, world.shown.id],
        "asked": [column(QUESTION)],
        "kind": ["docx", "html"],
    }
    for values in product(*(options[part] for part in re.findall(r"<(\w+)>", rule))):
        yield re.sub(r"<\w+>", "{}", rule).format(*values)


def requests_to(world, route, path):
    """Asked plainly, and with a restricted review named wherever a request can name one."""
    hidden = world.second.id
    plain = {"view": "all", "q": "renew", "question": QUESTION, "questions": QUESTION}
    naming = plain | dict.fromkeys(("with", "earlier", "follows", "after", "review", "id", "ids", "q"), hidden)
    naming |= {f"pick.{hidden}": "1", "round": "1"}
    is_closed = any(each.id in path for each in world.secret)
    if route.method == "GET":
        return [{"params": fields} for fields in ([plain] if is_closed else [plain, naming])]
    if route.rule.startswith("/api/"):
        decision = {"action": "revise", "round": 1, "context": {"follows": hidden}}
        return [{"json": body, "params": naming} for body in ({"question": QUESTION}, {"to": []}, decision)]
    is_the_open_one = "<" in route.rule and not is_closed  # which must stay as it is, for the next asker
    pressed = {"action": "past" if is_the_open_one else "reject", "do": "resume"}
    return [{"data": plain}, {"data": naming | pressed}]


def replies(world, team, email, links, methods=("GET", "POST", "GET")):
    """The second round of GET sees what the posts have made."""
    site = world.site
    for route in (route for method in methods for route in routes.guarded() if route.method == method):
        client = site.client(**headers_of(site, team, email))  # anew, since one route signs out
        for path in addresses(world, route.rule, links):
            for sent in requests_to(world, route, path):
                reply = client.request(route.method, path, follow_redirects=False, **sent)
                if reply.next_request and not re.search("/requests|/signin", reply.next_request.url.path):
                    reply = client.send(reply.next_request, follow_redirects=False)
                assert reply.status_code != 500, (route.method, path)
                yield f"{route.method} {route.rule}", f"{dict(reply.headers)} {readable(reply.content)}"
        if route.method == "POST":
            site.work()


def telling(found, words=SECRETS):
    return {where: match[0] for where, text in found if (match := words.search(text))}


def changed(world):
    """The fields of restricted reviews that are no longer as they were."""
    now = ((dict(before), dict(world.site.fresh(before))) for before in world.secret)
    return {(after["file"], name) for before, after in now for name in before if before[name] != after[name]}


def token(link):
    return link.rpartition("/")[2]


@pytest.mark.heavy
def test_the_walk_finds_the_secrets_for_one_who_may_see_them(world):
    found = telling(replies(world, "default", COUNSEL, [token(world.site.link(world.second))], ["GET"]))
    pages = ["/inbox", "/deadlines", "/deadlines/calendar", "/backlogs", "/backlogs/<key>/files/<name>", "/r/<key>"]
    pages += ["/api/reviews", "/api/reviews/<key>/text", "/reviews/<key>/files/<name>", "/reviews/<key>/changes"]
    pages += ["/tables", "/tables/<key>/xlsx", "/tables/<key>/rows/<row_key>/<asked>", "/research/<key>/report/<kind>"]
    assert {f"GET {page}" for page in pages} <= found.keys()
    assert "kingfisher" in world.site.signed_in().get(f"/reviews/{world.shown.id}").text  # as a precedent
    assert "kingfisher" in world.site.signed_in().post("/playbooks/vendors", data={"action": "past"}).text
    assert "kingfisher" in world.site.signed_in().get("/search", params={"q": "renew"}).text


@pytest.mark.parametrize("asker", ASKERS)
@pytest.mark.heavy
def test_no_route_tells_of_a_restricted_contract_or_changes_it(world, asker):
    links = [token(world.old_link), token(world.site.link(world.shown, DEPUTY))]
    found = list(replies(world, *ASKERS[asker], links))
    assert {where for where, _ in found} == {f"{route.method} {route.rule}" for route in routes.guarded()}
    assert telling(found) == {}
    assert changed(world) == set()


@pytest.mark.heavy
def test_whoever_sent_it_finds_it_only_on_their_own_pages_and_nothing_of_legals_there(world):
    found = list(replies(world, "default", SALES, [world.second.id]))
    own = {"GET /requests", "POST /requests", "GET /requests/<key>", "GET /requests/<key>/files/<name>"}
    assert telling(found).keys() == own
    mails = [(each["Subject"], readable(each.as_bytes())) for each in world.site.home.mailer.sent]
    assert telling(mails)
    assert telling([*(each for each in found if each[0] in own and "<style>" not in each[1]), *mails], LEGALS_OWN) == {}
    pages = [(where, text.partition("<body")[2]) for where, text in found if where in own]
    assert telling(pages, LEGALS_OWN) == {}


# By command, the arguments to try. ID stands for each restricted review, and MANY for each backlog and blend.
COMMANDS = {
    "review": ["{file}", "{file} --set follows=ID"],
    "approve": ["ID"],
    "reject": ["ID"],
    "revise": ["ID --notes x", "{shown} --set follows=ID"],
    "status": ["", "ID", "MANY", "{shown}"],
    "history": ["ID", "ID --rerun 1", "{shown}"],
    "restrict": ["ID", "ID --everyone"],
    "serve": ["--port 0"],
    "backlog": ["MANY --pause"],
    "text": ["{file}"],
    "extract": ["{file}"],
    "compare": ["{file} {file}"],
    "ask": ["ID renew?", "{shown} renew?"],
    "search": ["renew", "--type renewal_notice"],
    "deadlines": ["", "--ics {out}"],
    "overrides": [""],
    "team": [""],
    "team set": [f"--reviewer {BUYER}"],
    "team remove": [f"--reviewer {COUNSEL}"],
    "team list": [""],
    "team key": [COUNSEL],
    "team sign-in": [COUNSEL],
    "doctor": [""],
    "mail": [""],
    "retry": ["", "ID"],
    "delete": ["ID"],
    "corrections": ["{out}"],
    "eval": ["{missing}"],
    "train": ["{missing} --out {missing}"],
    "playbook test": ["{playbook}"],
    "playbook check": [""],
    "playbook clauses": [""],
    "playbook schema": [""],
    "playbook export": ["vendors {missing}.xlsx"],
    "playbook import": ["{missing}.csv"],
    "playbook draft": ["{missing} --out {missing}.yaml"],
    "table": ["--ask renew? --xlsx {out}", "--ask renew? --backlog MANY"],
    "tables list": [""],
    "tables show": ["MANY --quotes --xlsx {out}"],
    "tables resume": ["MANY"],
    "tables pause": ["MANY"],
    "tables correct": ["{table} ID 1 no"],
    "tables questions": [""],
    "tables delete": ["{table}"],
    "research": ["MANY", "", "renew? --if-yes renew?"],
    "references": [""],
    "dates": ["ID", "ID --end none"],
}


def every_command():
    root = Commands(name="firstread")
    for name in TARGETS:
        _, command, _ = root.resolve_command(typer.Context(root), [name])
        inner = [f"{name} {each}" for each in getattr(command, "commands", ())]
        yield from [name] * (not inner or command.invoke_without_command) + inner


def outputs(world, capfd, *who, commands=COMMANDS):
    cli, folder = Cli(world.folder, capfd), world.folder
    places = {name: folder / name for name in ("out", "missing")}
    places |= {
        "file": folder / "own.txt",
        "playbook": folder / "vendors.yaml",
        "shown": world.shown.id,
        "table": world.blends[0],
    }
    places["file"].write_text(CONTRACT.replace(THEM, "Another Company Inc."))
    places["playbook"].write_text(LENIENT)
    stand_ins = {"ID": [each.id for each in world.secret], "MANY": [each.id for each in world.backlogs] + world.blends}
    for command in commands:
        for arguments in commands[command]:
            name = next((each for each in stand_ins if each in arguments), "")
            for value in stand_ins.get(name, [""]):
                places["out"].write_bytes(b"")
                written = (arguments.replace(name, value) if name else arguments).split()
                done = cli.run(*who, "--json", *command.split(), *(each.format(**places) for each in written))
                assert done.code != 2, (command, done.err)
                yield command, f"{done.out} {done.err} {readable(places['out'].read_bytes())}"


def test_every_command_has_arguments_to_try():
    assert set(every_command()) == set(COMMANDS)


@pytest.mark.heavy
def test_the_commands_find_the_secrets_for_one_who_may_see_them(world, capfd):
    reading = [
        "status",
        "history",
        "ask",
        "search",
        "deadlines",
        "corrections",
        "playbook test",
        "tables show",
        "research",
    ]
    first_tries = {name: COMMANDS[name][:1] for name in reading}  # which change nothing
    assert list(telling(outputs(world, capfd, "--as", COUNSEL, commands=first_tries))) == reading


@pytest.mark.parametrize(("team", "email"), [*ASKERS.values(), ("default", STRANGER)])
@pytest.mark.heavy
def test_no_command_tells_of_a_restricted_contract_or_changes_it(world, capfd, team, email):
    assert telling(outputs(world, capfd, "--team", team, "--as", email)) == {}
    assert changed(world) == set()


@pytest.mark.heavy
def test_no_notice_or_digest_tells_of_it(world):
    site = world.site
    for days in (4, 310, 20):  # reminders, then each warning of a last day for notice
        site.later(days=days)
    told = [(to, f"{notice.subject} {notice.body}") for to, notice in site.mail.told]
    assert telling(told).keys() == {COUNSEL}
    assert "last day to give notice" in " ".join(text for to, text in told if to == COUNSEL)
    assert site.mail.of(DEPUTY)
