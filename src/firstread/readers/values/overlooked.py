"""Values that a contract plainly states, in a sentence that the model did not quote."""

from collections.abc import Sequence
from itertools import islice

from firstread.contract.deadlines import dating
from firstread.contract.figures.blanks import chosen
from firstread.contract.figures.figure import Cue, Figure
from firstread.contract.figures.places import jurisdictions
from firstread.contract.nearby import sentence_at, sentences_in, sentences_with
from firstread.contract.parties.identify import parties
from firstread.domain.clause import Clause
from firstread.domain.document import Document
from firstread.readers.values import reader
from firstread.readers.values.lookup import labelled
from firstread.readers.values.readings import Reading

_SPEAKS_OF = {
    "renewal_term": Cue(
        r"\b(?<!not\sto\s)(?<!not\s)(?:renew|extend)|continu[^.;]{0,80}successive|year[-\s]to[-\s]year"
    ),
    "renewal_notice": Cue(
        r"renew|(?:prior to|before|in advance of) [^.;]{0,30}(?:expir|\bend\b|anniversary)"
        r"|\bthereafter\b[^.;]{0,120}notice"
        r"|(?:after|following) the (?:initial|original) term"
    ),
}
_BY_AGREEMENT = Cue(
    r"mutual|this option|negotiat|discuss|shall agree|(?<!not\s)\b(?:option|election|wish\w*|desires?|right) to "
    r"(?:renew|extend)"
    r"|\bmay,? [^.;]{0,200}\bextend\b|meeting"
)
_LAW = Cue(r"[Ll]aw|LAW", 0)
_TERSE = 90  # characters: "New York law applies."
_GOVERNED = Cue(
    r"\b(?:governed|construed|interpreted)\b[^.;]{0,140}\blaws?\b|\blaws?\b[^.;]{0,140}\b(?:governs?|appl(?:y|ies))\b"
    r"|governing law|(?:subject to|in accordance with) (?:\w+ ){0,5}laws? of"
)
_THE_CONTRACT = Cue(
    r"\b(?:th(?:is|e) (?:[\w-]+ ){0,3}(?:agreement|contract|lease|amendment|addendum|letter)|these terms"
    r"|here(?:of|under)"
    r"|this (?-i:[A-Z])|governed by)"
)
_PLAINEST = Cue(r"governed|construed|governs?\b")
_FULL_STOP = Cue(r"\w{3}[.;]")
_ROLLS_ON = Cue(r"auto-?renew|continues? for (?:additional|successive|further) (?:[\w()-]+ ){0,3}(?:terms|periods)", 0)
# Beside such words, that a contract lacks the clause is not sure.
_HINTS = {
    "liability_cap": Cue(
        r"recover (?:\w+ ){0,2}more than|no liability (?:to \w+ )?(?:of any kind|whatsoever"
        r"|at all)(?: under this \w+)?\.",
        0,
    ),
    "ip_assignment": Cue(r"become (?:the )?[A-Z]\w+['’]s (?:\w+ ){0,3}property", 0),
    "ai_training": Cue(r"(?:Data|data|Content|content) (?:to train|for training)\b", 0),
    "unilateral_changes": Cue(r"changes to (?:these [Tt]erms|this Agreement)[^.]{0,80}(?:post|take effect)", 0),
    "renewal_term": _ROLLS_ON,
    "renewal_notice": _ROLLS_ON,
}
_BY_ITSELF = Cue(r"automatic|(?:shall|will) (?:\w+ )?(?:renew|continue|be (?:renewed|extended))")
_INCIDENTAL = Cue(r"\b(?:compl(?:y|iance)|duly|good standing|tax(?:es)?|export)\b")


def if_plainly_stated(document: Document, clause: Clause, reading: Reading, others: Sequence[Clause]) -> Clause:
    """The model reads sentences one by one, and may pass over a date in the preamble or a row of the cover page."""
    figures = [figure for figure in labelled(document, clause.type, reading, rows_only=True) if figure.kind != "blank"]
    if clause.type == "agreement_date":
        figures = figures or dating.made_on(document)
    figures = figures or elsewhere(document, clause.type, reading, others)
    if not figures:
        return if_hinted(document, clause, others)
    quote = document.quote(*sentence_at(document.text, figures[0].start))
    values = tuple(figure.value(document) for figure in figures)
    return clause.but(status="found", unsure=True, confidence=0.5, quotes=(quote,), values=values)


def if_hinted(document: Document, clause: Clause, others: Sequence[Clause]) -> Clause:
    if clause.status != "absent" or clause.unsure or clause.type not in _HINTS:
        return clause
    hints = [document.quote(*span) for span in islice(sentences_with(document.text, _HINTS[clause.type]), 3)]
    if clause.type == "renewal_notice" and not hints:  # an automatic renewal should have a way out
        renewals = (other for other in others if other.type == "renewal_term" and other.status == "found")
        hints = [quote for other in renewals for quote in other.quotes if _BY_ITSELF.within(quote.text)]
    return clause.but(unsure=True, quotes=tuple(hints)) if hints else clause


def elsewhere(document: Document, clause_type: str, reading: Reading, clauses: Sequence[Clause]) -> list[Figure]:
    if clause_type != "governing_law":
        return _beside_the_term(document, clause_type, reading, clauses)
    text = document.text
    spans = [s for s in sentences_with(text, _LAW) if _GOVERNED.within(text, *s) and not _INCIDENTAL.within(text, *s)]
    for start, end in sorted(spans, key=lambda span: not _PLAINEST.within(text, *span)):
        laws = [figure for figure in jurisdictions(text, start, end) if not figure.scope]
        if laws and (_THE_CONTRACT.within(text, start, end) or end - start < _TERSE):
            return chosen(text, start, end, laws)
    # A page's number or footer may cut the sentence before its place.
    cut = (
        quote
        for clause in clauses
        if clause.type == clause_type and clause.status == "found"
        for quote in clause.quotes
    )
    for quote in cut:
        if not quote.text.rstrip('”")').endswith(".") and (stop := _FULL_STOP.within(text, quote.end, quote.end + 300)):
            return [figure for figure in jurisdictions(text, quote.start, stop.end()) if not figure.scope]
    return []


def _beside_the_term(document: Document, clause_type: str, reading: Reading, clauses: Sequence[Clause]) -> list[Figure]:
    """The renewal and its notice stand in the sentence on the term, or just after it."""
    if clause_type not in _SPEAKS_OF:
        return []
    text, near = document.text, (*_SPEAKS_OF, "expiration_date")
    quotes = [
        quote for clause in clauses if clause.type in near and clause.status == "found" for quote in clause.quotes
    ]
    for quote in quotes:
        spans = sentences_in(text, quote.start, min(quote.end + 1500, len(text)))
        for start, end in spans[: sum(start < quote.end for start, _ in spans) + 2]:
            if _SPEAKS_OF[clause_type].within(text, start, end) and not _BY_AGREEMENT.within(text, start, end):
                found = reader.read(text, start, end, clause_type, reading, parties(document))
                if figures := [
                    figure for rank, figure in found if rank < 1 + (clause_type == "renewal_term") and not figure.scope
                ]:
                    return chosen(text, start, end, figures)
    return []
