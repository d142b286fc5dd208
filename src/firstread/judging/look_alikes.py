"""Passages that the catalogue files under a type, and that a lawyer writing a rule on that type does not mean."""

import re

from firstread.domain.clause import Clause

_CEILING = re.compile(
    r"\bexceed|(?<!not )limited,? (?:[\w ,]{0,40} )?to\b"
    r"|(?:more|greater) than (?!\w+ (?:\(\d+\) )?(?:year|month)s? after)"
    r"|\bcapped\b|in excess of|(?:aggregate|maximum|total|cumulative) (?:\w+ ){0,2}liability|whatsoever\.",
    re.IGNORECASE,
)
_HEADING = re.compile(r"[A-Z][A-Za-z-]+(?: (?:of|and|[A-Z][A-Za-z-]+)){0,3}[.:]?")
_WAIVER = re.compile(r"consequential|indirect|lost profits|loss of profit|punitive", re.IGNORECASE)
_MISUSE = re.compile(
    r"\b(?:use|access) (?:of )?the [A-Z][\w ]{2,30}? (?:in order )?to (?:develop|build|create)\b[^.;]{0,60}compet\w+"
)
# Beside the clause itself, these lay its duty on nobody.
_ASIDES = {
    "indemnity": re.compile(
        r"^(?!.*(?:indemnif(?:y|ies)\b|be indemnified|(?<!/hold )harmless|defend|reimburs))", re.I | re.S
    ),
    "anti_assignment": re.compile(r"^any (?:attempt|purported)[^;]{0,160} void[^.;]{0,40}\.$", re.I),
}


def proper(clause: Clause) -> Clause:
    if clause.status == "found" and len(clause.quotes) > 1:
        clause = clause.but(quotes=tuple(q for q in clause.quotes if not _HEADING.fullmatch(q.text)) or clause.quotes)
    if clause.status == "found" and clause.type == "liability_cap":
        return _ceilings(clause)
    if clause.status == "found" and clause.type == "non_compete":
        # A ban on using their product to build a rival leaves us free to compete.
        rest = tuple(q for q in clause.quotes if not _MISUSE.search(q.text) or "compet" in _MISUSE.sub("", q.text))
        return clause.but(quotes=rest) if rest else clause.but(status="absent", values=())
    if clause.status == "found" and (aside := _ASIDES.get(clause.type)):
        return clause.but(quotes=tuple(q for q in clause.quotes if not aside.search(q.text)) or clause.quotes)
    return clause


def _ceilings(clause: Clause) -> Clause:
    """A waiver of lost profits limits recovery, but is no cap."""
    caps = tuple(
        quote
        for quote in clause.quotes
        if _CEILING.search(quote.text) or any(quote.start <= value.quote.start < quote.end for value in clause.values)
    )
    if caps or not any(_WAIVER.search(quote.text) for quote in clause.quotes):
        return clause.but(quotes=caps or clause.quotes)
    return clause.but(status="absent", values=())
