"""The register's summary page: what became of the files, the risk, and the rules broken most."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from firstread.domain.reviews.finding import RISKS, Risk
from firstread.outputs import words
from firstread.outputs.outline import Bar, Block, Chart, Outline, Prose, Run, paragraph, section, table, text
from firstread.outputs.register.rows import Row
from firstread.outputs.register.sheets import RankedRow

LISTED = 15  # in each chart and table; the spreadsheet has the rest


class _Tally:
    """Statuses count files. All else counts contracts, so that identical copies weigh no more than one."""

    def __init__(self, entries: Iterable[RankedRow], today: date | None) -> None:
        self.statuses: Counter[str] = Counter()
        self.risks: Counter[Risk | None] = Counter()
        self.doubted: Counter[Risk | None] = Counter()  # those of `risks` that no broken rule bears out
        self.broken: Counter[str] = Counter()
        self.rule_risks: dict[str, Risk] = {}
        self.unjudged: list[Row] = []
        self.worst: list[Row] = []
        self.notices: list[tuple[date, str, str]] = []
        self.undated: list[Row] = []
        self.read = self.lacking_dates = 0
        for entry in entries:
            self.statuses[words.STATUSES[entry.row.status]] += 1
            if entry.copy_of is None:
                self._add(entry.row, today)

    def _add(self, row: Row, today: date | None) -> None:
        self.risks[row.risk] += 1
        self.doubted[row.risk] += row.risk != "low" and row.risk not in row.broken.values()
        self.read += bool(row.read_by)
        self.broken.update(row.broken.keys())
        self.rule_risks = row.broken | self.rule_risks
        listed = self.worst if row.risk else self.unjudged
        if len(listed) < LISTED and (row.broken or row.unsure or not row.risk):
            listed.append(row)
        if row.is_signed and row.is_live and row.dates_unknown:
            self.lacking_dates += 1
            self.undated += [row][: LISTED - len(self.undated)]
        if today and row.is_live:
            due = [(d.on, row.file, d.citation) for d in row.dates if d.kind == "notice" and d.on >= today]
            self.notices = sorted(self.notices + due)[:LISTED]


def overview(entries: Iterable[RankedRow], today: date | None) -> Outline:
    tally = _Tally(entries, today)
    risks = []
    for risk in RISKS:
        risks.append(Bar(risk.capitalize(), tally.risks[risk] - tally.doubted[risk], risk))
        if tally.doubted[risk]:
            risks.append(Bar(f"{risk.capitalize()}, on an unsure finding alone", tally.doubted[risk], risk))
    broken = [Bar(rule, number, tally.rule_risks[rule]) for rule, number in tally.broken.most_common(LISTED)]
    statuses = [Bar(status, number, "muted") for status, number in tally.statuses.most_common()]
    unjudged = ((row.file, words.STATUSES[row.status], row.reason) for row in tally.unjudged)
    worst = (
        (row.file, row.risk and Run(row.risk.capitalize(), row.risk), "; ".join(row.broken), str(len(row.unsure)))
        for row in tally.worst
    )
    notices = ((words.day(on), file, citation) for on, file, citation in tally.notices)
    undated = ((row.file, row.dates_unknown) for row in tally.undated)
    key = paragraph(Run("Contracts that break each rule or lack its clause. The colour is the rule’s risk.", "muted"))
    blocks: list[Block] = [
        _headline(tally),
        *_charted("Contracts by risk", [*risks, Bar("Not assessed", tally.risks[None], "muted")]),
        *([*_charted("Rules broken most", broken), key] if broken else []),
        *section("Not assessed", table({"File": 35, "Status": 15, "Reason": 50}, unjudged)),
        *_more(tally.risks[None] - len(tally.unjudged)),
        *section("Worst first", table({"File": 35, "Risk": 10, "Broken or missing": 45, "Unsure": 10}, worst)),
        *section("Notice windows closing next", table({"Last day": 22, "File": 58, "Clause": 20}, notices)),
        *section("Signed, with dates unknown", table({"File": 40, "Why": 60}, undated)),
        *_more(tally.lacking_dates - len(tally.undated)),
        *_charted("Files by status", statuses),
    ]
    title = words.count(tally.statuses.total(), "file")
    return Outline(
        "Contract register", title, "Confidential. The register’s spreadsheet has a row for every file.", blocks
    )


def _headline(tally: _Tally) -> Prose:
    contracts = tally.risks.total()
    copies = tally.statuses.total() - contracts
    lead = f"{tally.risks['high']:,} of {words.count(contracts, 'contract')} at high risk."
    rest = [
        tally.doubted["high"] and f"For {tally.doubted['high']:,} of them, that rests on an unsure finding alone.",
        tally.risks[None] and f"No risk is known for {tally.risks[None]:,}.",
        f"A person has read {tally.read:,}." if tally.read else "No person has read any of these contracts.",
        copies and f"The register also lists {words.count(copies, 'identical copy', 'identical copies')}.",
    ]
    return Prose(text(Run(lead, "strong"), *(f" {said}" for said in rest if said)), "outcome")


def _charted(title: str, bars: list[Bar]) -> list[Block]:
    return section(title, [Chart(title, bars)] if bars else [])


def _more(number: int) -> list[Block]:
    return [paragraph(Run(f"The spreadsheet lists {number:,} more.", "muted"))] if number else []
