"""How statuses, verdicts, values and dates are put to a lawyer, the same in every document."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, date, datetime
from textwrap import shorten

from firstread.contract.figures.periods import UNIT_NAMES
from firstread.domain.clause import ContractType, Party, Value
from firstread.domain.document import Quote
from firstread.domain.reviews.finding import Finding, Risk, Verdict
from firstread.domain.reviews.review import Status
from firstread.playbook.words import listed

STATUSES: dict[Status, str] = {
    "queued": "Queued",
    "running": "Being read",
    "awaiting_review": "Waiting",
    "approved": "Approved",
    "rejected": "Rejected",
    "cleared": "Cleared",
    "recorded": "Recorded",
    "superseded": "Superseded",
    "manual": "Needs a person",
    "failed": "Failed",
}
VERDICTS: dict[Verdict, str] = {
    "violates": "Breaks the rule",
    "missing": "Missing",
    "unsure": "Unsure",
    "fallback": "Within a fallback",
    "meets": "Meets the rule",
    "not_applicable": "Does not apply",
}
CONTRACT_TYPES: dict[ContractType, str] = {
    "nda": "NDA",
    "msa": "Services agreement",
    "saas": "SaaS agreement",
    "dpa": "Data processing agreement",
    "employment": "Employment agreement",
    "lease": "Lease",
    "licence": "Licence",
    "supply": "Supply agreement",
    "other": "Other contract",
    "unknown": "Type not known",
}
RESPONSES = {"taken_up": "Taken up", "dismissed": "Dismissed", None: "Not taken up"}
RELATED = {"carve_out": "Carve-out", "definition": "Definition", "reference": "Refers to", "conflict": "Conflicts with"}
DECIDED = {"approve": "Approved", "reject": "Rejected", "revise": "Revision asked for", "sign_off": "Approved in part"}
DEADLINES = {
    "start": "Starts",
    "expiry": "Expires",
    "renewal": "Renews",
    "notice": "Last day to give notice",
    "their_notice": "Their last day to give notice",
    "report": "Report due",
    "certificate": "Certificate due",
    "price_review": "Price review",
}

WHOSE = {"ours": "our right", "theirs": "their right", "both": "both sides’ right"}

_PERIOD = re.compile(r"\bPT?(\d+(?:\.\d+)?)(BD|[HDWMY])\b")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """PDFs and file names hold characters that XML forbids, and one of them would make an Office file unopenable."""
    return _UNPRINTABLE.sub(" ", text)


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def series(items: Iterable[str]) -> str:
    return listed(list(items))


def first_few(titles: Sequence[str], most: int) -> str:
    more = [f"and {len(titles) - most} more"] * (len(titles) > most)
    return f"{'; '.join([*(each.rstrip('.') for each in titles[:most]), *more])}." if titles else ""


def sentence(text: str) -> str:
    text = text.strip()
    return text if text.endswith((".", "?", "!", ".”", '."')) else f"{text}."


def day(on: date) -> str:
    return f"{on.day} {on:%B %Y}"


def moment(at: datetime) -> str:
    at = at.astimezone(UTC)
    return f"{day(at)} at {at:%H:%M} UTC"


def citations(quotes: Iterable[Quote]) -> str:
    """A clause with no number is cited by its heading, which can be a whole sentence."""
    cited = (quote.but(section=quote.section and shorten(quote.section, 40, placeholder=" …")) for quote in quotes)
    return "; ".join(dict.fromkeys(quote.citation for quote in cited if quote.citation))


def party(who: Party) -> str:
    return f"{who.name} (“{who.defined_name}”)" if who.name and who.defined_name not in (None, who.name) else who.label


def value(found: Value) -> str:
    if found.kind == "blank":
        return "left blank"
    if found.kind == "date" and re.fullmatch(r"\d{4}-\d\d-\d\d", found.text):
        return day(date.fromisoformat(found.text))
    words = _PERIOD.sub(lambda m: f"{m[1]} {UNIT_NAMES[m[2]]}{'' if m[1] == '1' else 's'}", found.text)
    if found.kind == "money":
        words = re.sub(r"(?<![.\d])\d{4,}", lambda m: f"{int(m[0]):,}", words)
    return f"{words} ({found.scope})" if found.scope else words


def stem(path: str) -> str:
    """What a contract's results are named after."""
    name = path.rpartition("/")[2]
    return safe_name(name.rpartition(".")[0] or name)


def safe_name(name: str) -> str:
    """On any disk, and in a download header."""
    safe = re.sub(r"[^\w ()&+,.-]", "_", name)
    return safe.encode()[:150].decode(errors="ignore").strip(" .") or "contract"


def verdict(finding: Finding) -> str:
    """What a reviewer raised breaks no rule, since there is none."""
    return "Raised by the reviewer" if finding.is_raised and not finding.standard else VERDICTS[finding.verdict]


def risk(level: Risk, score: int | None) -> str:
    return f"{level.capitalize()} risk" + ("" if score is None else f" · score {score}")


def raised(counts: Mapping[Verdict, int]) -> str:
    """Blank where no rule was judged: that is not the same as none broken."""
    named: dict[Verdict, str] = {"violates": "broken", "missing": "missing", "unsure": "unsure"}
    found = ", ".join(f"{counts[verdict]} {name}" for verdict, name in named.items() if counts.get(verdict))
    return found or ("None broken" if counts else "")
