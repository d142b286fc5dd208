"""Contracts' dates as an .ics calendar. Calendars get shared and synced, so it cites clauses and never quotes them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from io import BytesIO

from icalendar import Alarm, Calendar, Event, Timezone

from firstread.outputs import words
from firstread.outputs.register.rows import KeyDate, Row

NOTICE_ALARMS = (timedelta(days=30), timedelta(days=7))
DUTY_ALARMS = (timedelta(days=7),)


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
            alike: Counter[str] = Counter()
            for key_date in dict.fromkeys(row.coming(today)):
                name = f"{contract}-{key_date.kind}-{key_date.on:%Y%m%d}"
                alike[name] += 1
                yield _event(row, key_date, f"{name}{f'-{alike[name]}' * (alike[name] > 1)}@firstread")


def _event(row: Row, key_date: KeyDate, uid: str) -> Event:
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
    event.add("dtstamp", row.updated)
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
