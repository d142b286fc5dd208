"""A small finished review, for tests of the documents that are written from one."""

from datetime import UTC, datetime

from firstread.domain.deal import DealContext
from firstread.domain.reviews.edit import Edit
from firstread.domain.reviews.finding import Fallback, Finding, worst_first
from firstread.domain.reviews.report import PlaybookStamp, Report
from firstread.domain.reviews.review import Answer, Decision, Review

RECEIVED = datetime(2027, 3, 1, 9, 0, tzinfo=UTC)
DECIDED = datetime(2027, 3, 2, 14, 30, tzinfo=UTC)


def review(file="msa.docx", status="approved", notes="", **fields):
    action = {"approved": "approve", "rejected": "reject"}.get(status)
    by = {"round": 1, "by": "counsel@example.com", "at": DECIDED, "answer": Answer(notes=notes)}
    return Review(
        id="r1",
        team="default",
        file=file,
        files=(file,),
        content_hash="c" * 64,
        playbooks="p" * 64,
        context=DealContext(),
        engine="local",
        created=RECEIVED,
        updated=DECIDED,
        status=status,
        decisions=(Decision(action=action, **by),) if action else (),
    ).but(**fields)


def report(*findings, **fields):
    stamp = PlaybookStamp(name="Vendor contracts", version="3", hash="ab12" * 16)
    return Report(contract_type="msa", playbook=stamp, findings=worst_first(findings), **fields)


def quote(document, words):
    start = document.text.index(words)
    return document.quote(start, start + len(words))


def edit(document, old, new="", kind=None, rule="renewal-notice", **fields):
    """An inserted clause follows the paragraph that holds `old`."""
    start = document.text.index(old)
    if kind == "insert":
        end = (document.text + "\n").index("\n", start)
        return Edit(rule=rule, kind=kind, start=end, end=end, new=new, **fields)
    kind = kind or ("replace" if new else "delete")
    return Edit(rule=rule, kind=kind, start=start, end=start + len(old), old=old, new=new, **fields)


def finding(*edits, rule=None, **fields):
    rule = rule or (edits[0].rule if edits else "renewal-notice")
    return Finding(
        rule=rule,
        title=rule.replace("-", " ").capitalize(),
        clause="renewal_notice",
        verdict="violates",
        risk="medium",
        reason="The notice period is longer than we allow.",
        standard="at most 30 days",
        guidance="Concede sixty if they push.",
        fallbacks=(Fallback(position="at most 60 days"),),
        edits=edits,
    ).but(**fields)
