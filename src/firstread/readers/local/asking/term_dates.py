"""When a contract starts or ends: the day that its deadlines use, in place of a figure from the sentence."""

from collections.abc import Mapping, Sequence
from datetime import date

from firstread.contract.deadlines import dating, term
from firstread.contract.figures.dates import dates, spelt
from firstread.domain.clause import Clause
from firstread.domain.document import Document, Quote
from firstread.domain.portfolio.dates import Day
from firstread.domain.portfolio.question import Reply

TYPES = ("effective_date", "expiration_date")
SURELY = 0.9  # that the question is about this clause type


def dated(
    reply: Reply, document: Document, known: Mapping[str, Clause], types: Mapping[str, float], best: Quote
) -> Reply | None:
    """`types` are those that the question may be about, and `best` is the passage that answers it."""
    found = {name: clause for name, clause in known.items() if clause.status == "found"}
    if types.get("effective_date", 0) >= SURELY:
        return _reply(reply, document, term.starts(document, found), "")
    quoted = found["expiration_date"].quotes if "expiration_date" in found else ()
    if types.get("expiration_date", 0) < SURELY or not any(q.start < best.end and best.start < q.end for q in quoted):
        return None
    renewal = next(iter(found["renewal_term"].quotes), None) if "renewal_term" in found else None
    ends, is_open = term.ends(document, found, term.starts(document, found), renewal)
    return _reply(reply, document, ends, " at the earliest" * bool(is_open) + " (first term)" * bool(renewal))


def stated(document: Document, clause_type: str, quote: Quote) -> str | None:
    """Where no day can be counted: the passage's one date of that kind, and never a length of time."""
    text, is_end = document.text, clause_type == "expiration_date"
    days = {day.text for day in dates(text, quote.start, quote.end) if dating.ends_on(text, day.start) == is_end}
    return spelt(date.fromisoformat(days.pop())) if len(days) == 1 else None


def _reply(reply: Reply, document: Document, days: Sequence[Day], note: str) -> Reply | None:
    if not days:
        return None
    quotes = tuple(dict.fromkeys(document.quote(each.start, each.end) for day in days for each in day.sources))
    readings = dict.fromkeys(spelt(day.on) for day in days)
    short = " or ".join(readings) + note
    words = " ".join([f"{short}.", *dict.fromkeys(day.basis for day in days), quotes[0].citation]).rstrip()
    return reply.but(answered=True, short=short, answer=words, quotes=quotes, unsure=len(readings) > 1)
