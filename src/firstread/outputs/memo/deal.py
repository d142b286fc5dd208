"""The deal in four lines: who, what, how much and how long. They hold nothing but the contract and its value."""

import re
from collections.abc import Iterator

from firstread.domain.clause import Clause, Party
from firstread.domain.document import Document, Quote
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Review
from firstread.outputs import words
from firstread.outputs.memo.passages import abridged
from firstread.outputs.memo.price import clause_on_price, price
from firstread.outputs.outline import Run, Text, text

# By clause type, how its figure is put.
_WHAT = {"governing_law": "Governing law: {}"}
_HOW_MUCH = {
    "rent": "Rent: {}",
    "salary": "Salary: {}",
    "minimum_commitment": "Minimum commitment: {}",
    "payment_terms": "Payment is due within {}",
}
_HOW_LONG = {"effective_date": "Starts {}", "expiration_date": "Runs for {}"}
_RENEWAL = {"renewal_term": "Renewal term: {}", "renewal_notice": "Notice to stop renewal: {}"}
_TITLE = re.compile(r"[\w &,.'’()/-]{5,80}")
_PRICELESS = ("nda", "dpa")


def headline(review: Review, report: Report) -> str:
    """ "SaaS agreement with Acme Ltd", or the file's name where that can't be told."""
    if not (report.findings and report.us and report.counterparties):
        return review.file
    kind = "Contract" if report.contract_type in ("other", "unknown") else words.CONTRACT_TYPES[report.contract_type]
    return f"{kind} with {words.series(report.counterparties[:2])}"


def own_title(report: Report) -> str | None:
    """What the contract calls itself, if that stands on a line of its own."""
    titles = (each.quotes[0].text for each in report.clauses if each.type == "document_name" and _is_stated(each))
    title = next(titles, "").strip(" .")
    return (title.title() if title.isupper() else title) if _TITLE.fullmatch(title) else None


def the_deal(review: Review, report: Report, document: Document | None) -> list[tuple[str, Text]]:
    if not report.findings:
        return [("Who", text("; ".join(map(words.party, report.parties))))]
    clauses = {clause.type: clause for clause in report.clauses if _is_stated(clause)}
    return [
        ("Who", text(_who(report))),
        ("What", text(_what(review, report), *_figures(clauses, _WHAT))),
        ("How much", _how_much(review, report, document, clauses)),
        ("How long", _how_long(report, clauses)),
    ]


def _is_stated(clause: Clause) -> bool:
    return clause.status == "found" and bool(clause.quotes)


def _who(report: Report) -> str:
    others = [_named(party) for party in report.parties if party != report.us]
    if not report.us:
        ours = f"We are the {report.side}." if report.side else "Which side we are on could not be told."
        return f"{words.sentence(words.series(others))} {ours}" if others else ours
    side = report.side if report.side and report.side not in words.party(report.us).lower() else None
    ours = words.sentence(", ".join(filter(None, [f"We are {_named(report.us)}", side and f"the {side}"])))
    return f"{ours} {words.sentence(f'They are {words.series(others)}')}" if others else ours


def _named(party: Party) -> str:
    return f"“{party.defined_name}”" if party.defined_name and not party.name else words.party(party)


def _what(review: Review, report: Report) -> str:
    paper = {"ours": ", on our paper", "theirs": ", on their paper", None: ""}[review.context.paper]
    together = f" Read together: {'; '.join(review.files)}." if len(review.files) > 1 else ""
    return f"{own_title(report) or words.CONTRACT_TYPES[report.contract_type]}{paper}.{together} "


def _how_much(review: Review, report: Report, document: Document | None, clauses: dict[str, Clause]) -> Text:
    """A price is not among the clause types, so it is quoted or pointed to, and never said to be absent."""
    value = review.context.value
    figures = text(*_figures(clauses, _HOW_MUCH))
    given = f"{value:,.0f}, as given with the contract. " if value else None
    is_read = any(clauses[name].value for name in clauses.keys() & {"rent", "salary"})
    if not document or report.contract_type in _PRICELESS or is_read:
        return text(given, figures)
    if stated := price(document, report.contract_type, clauses):
        return text(given, stated, figures)
    where = clause_on_price(document, report.contract_type)
    return text(given or f"No deal value was entered{where and f': see {where}'}. ", figures)


def _how_long(report: Report, clauses: dict[str, Clause]) -> Text:
    term = clauses.get("expiration_date")
    where = _where(term.quotes[0]) if term else ""
    unknown = f"No end date was found{where and f': see {where}'}. "
    renews = report.schedule.term.renews if report.schedule else "unsure"
    is_automatic = renews in ("once", "once_or_more", "always")
    return text(
        *_figures(clauses, _HOW_LONG),
        None if term and term.value else unknown,
        "It renews by itself. " if is_automatic else None,
        *_figures(clauses, _RENEWAL),
    )


def _figures(clauses: dict[str, Clause], phrases: dict[str, str]) -> Iterator[Text]:
    for name, phrase in phrases.items():
        if not ((clause := clauses.get(name)) and clause.value):
            continue
        main = clause.values[0]
        # Two dates for one thing can't both be right; other figures may each be right for something.
        rivals = [each for each in clause.values if each.kind == "date" == main.kind and not each.scope] or [main]
        phrase = "Ends {}" if name == "expiration_date" and main.kind == "date" else phrase
        figure = " or ".join(dict.fromkeys(map(words.value, rivals[:2])))
        yield text(phrase.format(figure), _cited(main.quote, clause), ". ")


def _where(quote: Quote) -> str:
    is_numbered = "§" in quote.citation or " " not in (quote.section or "")  # if not, it is cited by a long heading
    return (quote if is_numbered else quote.but(section=None)).citation or abridged(quote.citation, 6)


def _cited(quote: Quote, clause: Clause) -> Run | None:
    notes = "; ".join(filter(None, [_where(quote), "unsure" if clause.unsure else None]))
    return Run(f" ({notes})", "muted") if notes else None
