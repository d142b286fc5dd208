"""Trying a review again: one that failed, was cut short, or that its language model didn't read."""

from dataclasses import replace
from functools import partial

from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review
from firstread.review.files import ReviewFiles
from firstread.workflow import libraries, reviews
from firstread.workflow.backlog import backlog_files
from firstread.workflow.intake import arrivals, submit
from firstread.workflow.intake.submit import Order
from firstread.workflow.rounds import drafts


def retry(home: Home, review: Review) -> list[Review]:
    """What is now to be run: the review itself, or new ones that take its place."""
    if review.is_finishing:
        return [review]
    if review.awaits_its_model:
        return _in_place_of(home, review, [_submitted_again(home, review)])
    if review.files or review.status != "failed" or not review.uploads or arrivals.is_mail(home, review.uploads[-1]):
        return [submit.requeue(home, review)]
    received = _read_in_again(home, review)
    if not received or review.id in (each.id for each in received):
        return received
    received = _in_place_of(home, review, received)
    drafts.supersede(home, received[0], review.id)
    return received


def _submitted_again(home: Home, review: Review) -> Review:
    """As a new review, so that no choice made on the local findings is applied to the model's."""
    files, library = ReviewFiles(home.blobs, review), libraries.kept(home, review.team, review.playbooks)
    first, *others = files.originals()
    order = Order(
        review.context, review.engine, library, precedents=tuple(files.precedents()), identity=review.identity
    )
    return submit.submit(home, review.team, [first.but(name=review.file), *others], order)


def _read_in_again(home: Home, review: Review) -> list[Review]:
    """For an upload that was never taken in."""
    order = replace(
        arrivals.ordered(home, review.uploads[-1])[1],
        context=review.context,
        engine=review.engine,
        backlog=review.backlog,
        restricted_to=review.restricted_to,
    )
    return arrivals.read_in(home, review.team, review.file, order)


def _in_place_of(home: Home, old: Review, new: list[Review]) -> list[Review]:
    new = [reviews.update(home, each, partial(submit.with_copies_of, old)) for each in new]
    backlog_files.relist(home, old, new)
    return new
