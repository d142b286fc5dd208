"""What someone in the business may see: how their own contracts stand, and the files that are written for them."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import PurePosixPath
from typing import Literal

from firstread.domain.errors import NotFound
from firstread.domain.model import Model
from firstread.domain.ports import Home
from firstread.domain.reviews.requests import requests
from firstread.domain.reviews.review import Review, Status
from firstread.outputs.audiences import audience
from firstread.workflow import reviews
from firstread.workflow.requesters import submissions

Stage = Literal["waiting", "manual", "approved", "changes", "rejected", "recorded", "replaced", "failed"]

STAGES: dict[Status, Stage] = {
    "approved": "approved",
    "cleared": "approved",
    "rejected": "rejected",
    "recorded": "recorded",
    "superseded": "replaced",
    "manual": "manual",
    "failed": "failed",
}
HEADLINES: dict[Stage, str] = {
    "waiting": "With legal",
    "manual": "With a lawyer",
    "approved": "Reviewed",
    "changes": "Changes needed",
    "rejected": "Do not sign",
    "recorded": "Recorded",
    "replaced": "Replaced",
    "failed": "Could not be read",
}
ADVICE: dict[Stage, str] = {
    "waiting": "Please don't sign it until you have heard from them.",
    "manual": "A lawyer has to read this one, and will answer you directly. Please don't sign it until then.",
    "approved": "There are no changes to send. Read the summary before you sign: it says if anything is still open.",
    "changes": "Legal asks for changes. Don't sign this draft: send the other side their files.",
    "rejected": "Legal has rejected this contract.",
    "recorded": "It is in the register of signed contracts.",
    "replaced": "A later review has taken its place.",
    "failed": "Nobody has reviewed it, so please don't sign it. Legal has been told.",
}


class Progress(Model):
    """All that a requester is shown. Their pages and mails are given this, and never the review."""

    id: str
    file: str
    sent: datetime
    updated: datetime
    stage: Stage
    headline: str
    advice: str
    for_them: dict[str, str]  # output keys to file names
    for_the_other_side: dict[str, str]


@dataclass(frozen=True)
class Requester:
    home: Home
    team: str
    email: str

    def owns(self, review: Review) -> bool:
        return review.team == self.team and review.requester == self.email

    def get(self, review_id: str) -> Progress:
        return progress(self.home, self._review(review_id))

    def all(self) -> Iterator[Progress]:
        """The latest draft of each contract."""
        for review in filter(None, map(self._find, submissions.ids_sent_by(self.home, self.team, self.email))):
            if not self._find(review.superseded_by or ""):
                yield progress(self.home, review)

    def files(self, review_id: str) -> dict[str, str]:
        """Output keys to keys in the results store."""
        return _released(self._review(review_id))

    def _find(self, review_id: str) -> Review | None:
        review = reviews.find(self.home, self.team, review_id)
        return review if review and self.owns(review) else None

    def _review(self, review_id: str) -> Review:
        if review := self._find(review_id):
            return review
        raise NotFound("You have sent no such contract.")


def progress(home: Home, review: Review) -> Progress:
    names = {key: PurePosixPath(place).name for key, place in _released(review).items()}
    theirs = {key: name for key, name in names.items() if audience(key) == "other_side"}
    stage = STAGES.get(review.status, "waiting")
    if review.status == "approved" and _asks_for_changes(home, review):
        stage = "changes"
    return Progress(
        id=review.id,
        file=review.file,
        sent=review.created,
        updated=review.updated,
        stage=stage,
        headline=HEADLINES[stage],
        advice=" ".join(filter(None, [_fault_of_the_file(review), ADVICE[stage]])),
        for_them={key: name for key, name in names.items() if key not in theirs},
        for_the_other_side=theirs if stage == "changes" else {},
    )


def _released(review: Review) -> dict[str, str]:
    is_decided = review.status in ("approved", "rejected", "cleared", "recorded")
    return {key: place for key, place in review.outputs.items() if is_decided and audience(key) != "legal"}


def _asks_for_changes(home: Home, review: Review) -> bool:
    """A cover note settles it, which spares a list the reading of each report."""
    if "cover_note" in review.outputs:
        return True
    report = reviews.report(home, review)
    return bool(report and requests(report.findings).edits)


def _fault_of_the_file(review: Review) -> str | None:
    """Such as a password, which they can mend. Other reasons are about the team's set-up."""
    reason = review.reason if review.status == "failed" else None
    return reason if reason and (not review.files or PurePosixPath(review.file).name in reason) else None
