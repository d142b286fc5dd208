"""Alarms for the sweeper, in time order, so that it reads only what is due however many reviews there are.

An alarm is set before the write that creates work, so no crash leaves work that nobody will look at.
"""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import takewhile

from firstread.domain.messages import AdvanceJob, Timed, parse_job
from firstread.domain.model import Stored
from firstread.domain.ports import Home
from firstread.workflow.records import Records

PARTITION = "agenda"  # as stored
STUCK_AFTER = timedelta(minutes=10)


class Swept(Stored):
    at: datetime
    teams: frozenset[str] = frozenset()  # all whose alarms have rung, since a team need not have been set up


def set_alarm(home: Home, job: Timed, when: datetime) -> None:
    subject = "#".join(job.model_dump(exclude={"format", "team"}, exclude_none=True).values())
    # Rounded up. One that rang early would be set again under its own key, and then cleared.
    stamp = _stamp(when + timedelta(microseconds=999_999))
    home.table.put(PARTITION, f"{stamp}#{job.team}#{subject}", job.model_dump_json().encode())


def watch(home: Home, team: str, review_id: str) -> None:
    set_alarm(home, AdvanceJob(team=team, review=review_id), home.now() + STUCK_AFTER)


def poll(home: Home, team: str, review_id: str, wait: timedelta) -> None:
    """Looks again after `wait`. Rounded like `next_round`, or a long wait would pile up alarms."""
    set_alarm(home, AdvanceJob(team=team, review=review_id), next_round(home, wait) + wait)


def next_round(home: Home, every: timedelta = STUCK_AFTER) -> datetime:
    """The next multiple of `every`, so that several alarms for one review get one key and become one."""
    now = home.now()
    return now + every - (now - datetime.fromtimestamp(0, UTC)) % every


def due(home: Home) -> Iterator[tuple[str, Timed]]:
    now = _stamp(home.now())
    for item in takewhile(lambda item: item.key.partition("#")[0] <= now, home.table.scan(PARTITION)):
        job = parse_job(item.value)
        assert job.kind != "receive"
        yield item.key, job


def lag(home: Home) -> timedelta:
    """How long the oldest alarm has been due."""
    oldest = next((key for key, _ in due(home)), None)
    return home.now() - datetime.fromisoformat(f"{oldest.partition('#')[0]}Z") if oldest else timedelta()


def last_sweep(home: Home) -> Swept | None:
    return _sweeps(home).get("last")


def note_sweep(home: Home, *teams: str) -> frozenset[str]:
    def noted(last: Swept | None) -> Swept:
        return Swept(at=home.now(), teams=(last.teams if last else frozenset()).union(teams))

    return _sweeps(home).update("last", noted).teams


def _sweeps(home: Home) -> Records[Swept]:
    return Records(home.table, "sweeps", Swept)


def clear(home: Home, key: str) -> None:
    home.table.delete(PARTITION, key)


def _stamp(when: datetime) -> str:
    return f"{when:%Y-%m-%dT%H:%M:%S}"
