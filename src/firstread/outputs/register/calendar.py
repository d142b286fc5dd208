"""Contracts' dates as an .ics calendar. Calendars get shared and synced, so it cites clauses and never quotes them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, time, timedelta
from io import BytesIO
from zlib import crc32

from icalendar import Alarm, Calendar, Event, Timezone

from firstread.outputs import words
from firstread.outputs.register.rows import KeyDate, Row

NOTICE_ALARMS = (timedelta(days=30), timedelta(days=7))
DUTY_ALARMS = (timedelta(days=7),)
EPOCH = datetime(2020, 1, 1, tzinfo=UTC)  # a sequence has 31 bits


def calendar(rows: Iterable[Row], today: date | None = None) -> bytes:
    """Identical copies give their dates once. Importing it again updates the events and doubles none."""
    frame = Calendar()
    frame.add("version", "2.0")
    frame.add("prodid", "-//Firstread//Contract dates//EN")
    frame.add("x-wr-calname", "Contract dates")
    head, end, tail = frame.to_ical().partition(b"END:VCALENDAR")
    out = BytesIO()
    out.write(head)
    # One at a time: as objects, a large backlog's events would fill the memory.
    out.writelines(event.to_ical() for event in _events(rows, today or date.min))
    if out.tell() == len(head):  # RFC 5545 wants at least one component, and a time zone adds nothing to a diary
        out.write(Timezone.from_tzid("UTC").to_ical())
    out.write(end + tail)
    return out.getvalue()


def _events(rows: Iterable[Row], today: date) -> Iterator[Event]:
    seen: set[str] = set()
    for row in rows:
        contract = (row.content_hash or row.id or "")[:24]
        if row.dates and row.is_live and contract not in seen:
            seen.add(contract)
            alike, coming = Counter[str](), row.coming(today)
            # The id holds no date, so that a corrected event takes the wrong one's place.
            for key_date in dict.fromkeys(row.dates):
                name = key_date.kind + f"-{crc32(key_date.basis.encode()):08x}" * key_date.is_duty
                alike[name] += 1
                if key_date in coming:
                    yield _event(row, key_date, f"{contract}-{name}-{alike[name]}@firstread", today)


def _event(row: Row, key_date: KeyDate, uid: str, today: date) -> Event:
    who = f"{', '.join(row.counterparties)} ({row.file})" if row.counterparties else row.file
    title = words.printable(f"{words.DEADLINES[key_date.kind]}: {who}")
    rivals = (each for each in row.dates if (each.kind, each.party) == (key_date.kind, key_date.party))
    others = [words.day(each.on) for each in rivals if each.on != key_date.on and not each.is_duty]
    notes = [
        words.sentence(key_date.basis),
        key_date.citation and f"See {key_date.citation}.",
        others and f"The contract also gives {words.series(others)}.",
        not row.is_signed and "This was reviewed as a draft; the signed contract may differ.",
        key_date.owner and f"Owner: {key_date.owner}.",
        not (row.read_by or row.is_entered) and "No person has checked this date.",
        f"Review {row.id}.",
    ]
    event = Event()
    event.add("uid", uid)
    # A calendar takes the higher sequence, and a date moves when it is corrected or when its day has passed.
    revised = max(row.updated or EPOCH, datetime.combine(today, time(), UTC))
    event.add("dtstamp", revised)
    event.add("sequence", int((revised - EPOCH).total_seconds()))
    event.add("dtstart", key_date.on)  # a date with no end lasts the day
    event.add("summary", title)
    event.add("description", words.printable("\n".join(note for note in notes if isinstance(note, str) and note)))
    event.add("status", "CONFIRMED" if row.is_signed else "TENTATIVE")
    event.add("transp", "TRANSPARENT")
    for before in NOTICE_ALARMS if key_date.kind == "notice" else DUTY_ALARMS if key_date.is_duty else ():
        alarm = Alarm()
        alarm.add("action", "DISPLAY")
        alarm.add("description", title)
        alarm.add("trigger", -before)
        event.add_component(alarm)
    return event
