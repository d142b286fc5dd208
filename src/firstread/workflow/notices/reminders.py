"""Reminders of a waiting review, and of a last day to give notice. Each function returns when to look again."""

from datetime import UTC, date, datetime, time, timedelta

from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review
from firstread.domain.team import Team
from firstread.outputs import words
from firstread.workflow.notices import digests, notices
from firstread.workflow.portfolio import register

MORNING = time(7, tzinfo=UTC)  # reminders fall due together, and so make one mail
DAYS_BEFORE_NOTICE = (7, 30)


def remind(home: Home, team: Team, review: Review) -> datetime | None:
    if not team.reminder_days:
        return None
    waited = (home.now().date() - review.updated.date()).days
    count = waited // team.reminder_days
    if count:
        _once(home, review, f"reminder {review.round}.{count}", "reminder", f"It has waited {waited} days.")
    return _morning(review.updated.date() + timedelta(days=(count + 1) * team.reminder_days))


def warn_of_notice(home: Home, review: Review) -> datetime | None:
    signed_but_unread = review.context.executed and review.status == "awaiting_review"
    if review.status not in ("approved", "cleared", "recorded") and not signed_but_unread:
        return None
    today = home.now().date()
    last_day = min(
        (d.on for d in register.roll_forward(home, review) if d.kind == "notice" and d.on >= today), default=None
    )
    if last_day is None:
        return None
    warnings = [last_day - timedelta(days=days) for days in DAYS_BEFORE_NOTICE]
    if reached := [day for day in warnings if day <= today]:
        text = f"The last day to give notice is {words.day(last_day)}."
        _once(home, review, f"notice {max(reached)}", "deadline", text)
    return _morning(min(day for day in [*warnings, last_day + timedelta(days=1)] if day > today))


def _once(home: Home, review: Review, name: str, kind: digests.Kind, text: str) -> None:
    if name not in review.told:
        digests.hold(home, review, kind, text)
        notices.mark_told(home, review, name)


def _morning(day: date) -> datetime:
    return datetime.combine(day, MORNING)
