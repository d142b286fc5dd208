"""Contracts and questions for tables and research, and a search of all that a home has stored."""

import sqlite3
from contextlib import closing

from firstread.domain.portfolio.research import Plan, PlanQuestion
from firstread.domain.portfolio.tables import Scope
from firstread.workflow.research import reporting, research
from firstread.workflow.tables import showing, tables
from tests.support.homes import COUNSEL
from tests.support.site import CONTRACT, contract

LAW, RENEWS = "What is the governing law?", "Does it renew automatically?"
SECRET = "Zanzibar"  # only in the second contract's governing-law clause
POLICY = """CONTRACTING POLICY

1. Renewal. No contract may renew automatically for successive terms unless the finance director has agreed.

2. Law. Each contract shall be governed by the laws of England.
"""


def first():
    return contract("alpha.txt")


def second():
    return contract("beta.txt", CONTRACT.replace("State of New York.", f"State of Delaware, as applied in {SECRET}."))


def answered(site, questions=(LAW, RENEWS), email=COUNSEL, scope=Scope(), **terms):  # noqa: B008
    table = tables.over_reviews(site.viewer(email), scope, tables.Settings(questions, "Ours", **terms))
    site.work()
    return tables.get(site.viewer(email), table.id)


def lines(site, table, email=COUNSEL):
    viewer = site.viewer(email)
    table = tables.get(viewer, table.id)
    return {line.file: line for line in showing.lines(viewer, table, showing.rows(viewer, table))}


def planned(site, email=COUNSEL, engine=None, is_shared=False, **changes):
    plan = Plan(questions=(PlanQuestion(ask=RENEWS, flag="yes"), PlanQuestion(ask=LAW)), cap=5).but(**changes)
    started = research.start(site.viewer(email), "Which must we leave?", plan, engine=engine, is_shared=is_shared)
    return settled(site, started, email)


def ruled(site, study, action="approve", email=COUNSEL, **more):
    viewer = site.viewer(email)
    return settled(site, research.rule(viewer, research.get(viewer, study.id), action, email, **more), email)


def settled(site, study, email=None):
    site.work()
    return research.get(site.viewer(email), study.id)


def report(site, study, email=COUNSEL):
    viewer = site.viewer(email)
    return reporting.report(viewer, research.get(viewer, study.id))


def stored(site):
    """Every key and value of the table, and every file."""
    with closing(sqlite3.connect(site.folder / "store" / "firstread.db")) as database:
        rows = database.execute("SELECT partition, key, value FROM items WHERE partition != 'agenda'").fetchall()
    files = [path for path in (site.folder / "store" / "blobs").rglob("*") if path.is_file()]
    return repr(rows) + "".join(f"{path} {path.read_bytes()!r}" for path in files)
