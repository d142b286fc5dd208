"""Verdicts against labels: the measure of a whole review, for any engine. docs/claude.md gives the folder's layout."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import Literal

from pydantic import ConfigDict, TypeAdapter, ValidationError

from firstread.contract.quotes import words_of
from firstread.domain.errors import Refused
from firstread.domain.model import Model, Stored
from firstread.domain.reviews.finding import Finding
from firstread.domain.reviews.report import Usage

LABELS = "labels.json"
QUOTES_READ = 3  # of a finding's, for one of them to be a deciding sentence
PHRASE = 5  # words


class Label(Model):
    model_config = ConfigDict(extra="ignore")

    label: Literal["ok", "flag", "either"]
    why: str = ""
    quotes: tuple[str, ...] = ()  # the deciding sentences


class Contract(Model):
    model_config = ConfigDict(extra="ignore")

    file: str
    playbook: str
    party: str | None = None  # without one, we are the playbook's side
    rules: dict[str, Label]


class Reviewed(Stored):
    """One line of a saved run."""

    file: str
    findings: tuple[Finding, ...] = ()
    in_prose: tuple[str, ...] = ()  # rule ids
    warnings: tuple[str, ...] = ()
    usage: Usage | None = None


class Score(Model):
    """A share is None where there was nothing to count."""

    rules: str  # "coded" or "prose"
    verdicts: int
    right: float | None
    unsure: float | None
    false_all_clears: float | None  # of the points to raise
    false_alarms: float | None  # of the acceptable points
    quote_hit: float | None  # of the breaches rightly raised


class Effort(Model):
    """Medians, and the greatest, for one contract."""

    contracts: int
    unanswered: int  # those that the model did not read, so that the local engine was scored
    requests: float
    most_requests: int
    input_tokens: float
    output_tokens: float
    dollars: float
    most_dollars: float


def load(folder: Path) -> list[Contract]:
    try:
        return TypeAdapter(list[Contract]).validate_json((folder / LABELS).read_bytes())
    except OSError as error:
        raise Refused(f"{folder / LABELS} can't be read: {error.strerror}.") from None
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"])) or "the top"
        raise Refused(f"{folder / LABELS} is not a list of labelled contracts: at {where}, {problem['msg']}.") from None


def playbook_of(folder: Path, contract: Contract) -> Path:
    """Several folders may share the playbooks in the one above them."""
    for place in (folder, folder.resolve().parent):
        if (place / contract.playbook).is_file():
            return place / contract.playbook
    raise Refused(f"The playbook {contract.playbook} is neither in {folder} nor beside it.")


def read_run(path: Path) -> list[Reviewed]:
    try:
        return [Reviewed.model_validate_json(line) for line in path.read_bytes().split(b"\n") if line.strip()]
    except ValidationError:
        raise Refused(f"{path} is not the output of `firstread eval FOLDER --save`.") from None


def scores(run: Sequence[tuple[Contract, Reviewed]]) -> list[Score]:
    counts: Mapping[str, Counter[object]] = defaultdict(Counter)
    for reviewed, rule, label, finding in _scored(run):
        said, count = _answer(finding), counts["prose" if rule in reviewed.in_prose else "coded"]
        count.update(["all", label.label, (label.label, said)])
        if said == label.label and finding and finding.verdict == "violates" and label.quotes:
            count.update({"quoted": 1, "hit": int(_hits(finding, label))})
    return [
        Score(
            rules=kind,
            verdicts=count["all"],
            right=_share(count["ok", "ok"] + count["flag", "flag"], count["all"]),
            unsure=_share(count["ok", "unsure"] + count["flag", "unsure"], count["all"]),
            false_all_clears=_share(count["flag", "ok"], count["flag"]),
            false_alarms=_share(count["ok", "flag"], count["ok"]),
            quote_hit=_share(count["hit"], count["quoted"]),
        )
        for kind, count in sorted(counts.items())
    ]


def misses(run: Sequence[tuple[Contract, Reviewed]]) -> Iterator[str]:
    for reviewed, rule, label, finding in _scored(run):
        if (said := _answer(finding)) != label.label:
            reason = finding.reason if finding else "no finding"
            yield f"{reviewed.file} {rule}: {label.label} ({label.why}), called {said} ({reason})"


def effort(run: Sequence[tuple[Contract, Reviewed]]) -> Effort | None:
    if not (used := [reviewed.usage for _, reviewed in run if reviewed.usage]):
        return None
    return Effort(
        contracts=len(used),
        unanswered=sum(bool(each.unanswered) for each in used),
        requests=median(each.requests for each in used),
        most_requests=max(each.requests for each in used),
        input_tokens=median(each.input_tokens for each in used),
        output_tokens=median(each.output_tokens for each in used),
        dollars=median(each.cost for each in used),
        most_dollars=max(each.cost for each in used),
    )


def _scored(run: Sequence[tuple[Contract, Reviewed]]) -> Iterator[tuple[Reviewed, str, Label, Finding | None]]:
    for contract, reviewed in run:
        findings = {finding.rule: finding for finding in reviewed.findings}
        labels = ((rule, label) for rule, label in contract.rules.items() if label.label != "either")
        yield from ((reviewed, rule, label, findings.get(rule)) for rule, label in labels)


def _answer(finding: Finding | None) -> str:
    """A review that failed has answered nothing, and counts as unsure."""
    return "unsure" if not finding or finding.verdict == "unsure" else "flag" if finding.is_raised else "ok"


def _hits(finding: Finding, label: Label) -> bool:
    """A quote and a deciding sentence share half of the shorter one's phrases."""
    ours = [_phrases(quote.text) for quote in finding.quotes[:QUOTES_READ]]
    return any(2 * len(a & b) >= min(len(a), len(b)) for a in ours for b in map(_phrases, label.quotes))


def _phrases(text: str) -> set[tuple[str, ...]]:
    words = [word for word in words_of(text) if word[:1].isalnum()]
    return {tuple(words[at : at + PHRASE]) for at in range(max(1, len(words) - PHRASE + 1))}


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None
