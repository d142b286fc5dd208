"""A waiting review with two concerns of our own making, whatever the reader found."""

from firstread.domain.reviews.concern import Concern
from firstread.review.files import ReviewFiles
from firstread.workflow import reviews
from tests.support.outputs import edit, quote
from tests.support.site import PUBLICITY

LOGO, INCIDENTS = "concern-our-name", "concern-incidents"
WITH_CONSENT = PUBLICITY.replace("website", "website with Customer's consent")


def with_concerns(home, review):
    document = reviews.document(home, review)
    named = Concern(
        id=LOGO,
        title="They may use our name",
        reason="We could not stop it.",
        risk="medium",
        quotes=(quote(document, PUBLICITY),),
        edits=(edit(document, PUBLICITY, WITH_CONSENT, rule=LOGO, comment="We approve each use of our name."),),
    )
    vague = named.but(id=INCIDENTS, title="No deadline", risk="low", quotes=(quote(document, "promptly"),), edits=())
    report = reviews.report(home, review).but(concerns=(named, vague))
    # The paused thread names its report, so the new one takes that name.
    home.blobs.put(
        f"{ReviewFiles(home.blobs, review).prefix}report-{review.report}.json", report.model_dump_json().encode()
    )
    return reviews.update(home, review, lambda stored: stored.summarising(report))
