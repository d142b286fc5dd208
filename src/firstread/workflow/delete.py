"""Erases a review: every stored version of its text, checkpoints, cache entries and results."""

import time

from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review
from firstread.llm import batches
from firstread.review.files import ReviewFiles, erase_thread, thread_id
from firstread.workflow import reviews, timers, viewers
from firstread.workflow.backlog import backlog
from firstread.workflow.decisions import precedents, saved_work
from firstread.workflow.intake import arrivals, submit, tickets
from firstread.workflow.portfolio import register, search
from firstread.workflow.requesters import submissions
from firstread.workflow.rounds import drafts
from firstread.workflow.tables import store as tables

LEASE_SECONDS = 120


def delete(home: Home, review: Review) -> bool:
    """It is gone for users at once. False if a worker still holds it: the sweeper then finishes the erasure."""
    timers.watch(home, review.team, review.id)
    return erase(home, reviews.update(home, review, lambda stored: stored.but(deleted=True)))


def erase(home: Home, review: Review) -> bool:
    """The record goes last, so that an interrupted erasure is found and finished."""
    is_out_of_tables = tables.withdraw(home, review)
    with home.leases.hold(thread_id(review), time.time() + LEASE_SECONDS) as lease:
        if lease is None or not is_out_of_tables:
            return False
        for upload in review.uploads:
            arrivals.give_receipt(home, upload)  # the tombstone: a redelivered event finds it and stops
            home.inbox.erase(upload)
            tickets.forget(home, upload)
        if review.engine != "local":
            batches.abandon(home, review.team, review.id)
            home.table.delete(f"spend#{review.team}", f"review/{review.id}")
        drafts.forget(home, review)
        saved_work.forget(home, review)
        submissions.forget(home, review)
        search.forget(home, review)
        precedents.records(home, review.team).delete(review.id)
        register.rows(home, review.team).delete(review.id)
        backlog.withdraw(home, review)
        erase_thread(home.table, home.blobs, thread_id(review))
        for store in (home.results, home.blobs):
            store.erase(ReviewFiles(home.blobs, review).prefix)
        submit.forget(home, review)
        viewers.unmark(home, review.team, review.id)
        reviews.records(home, review.team).delete(review.id)
    return True
