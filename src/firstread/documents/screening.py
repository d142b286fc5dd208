"""Whether a document is one that can be reviewed at all: an English contract with some text read."""

import re

from firstread.documents.languages import foreign_language
from firstread.domain.document import Document

_SAMPLES, _SAMPLE = 12, 2_000  # stretches, and characters in each

# Signs of parties binding themselves. A contract of any length shows several different ones.
_BINDING = re.compile(
    r"\b(agreement|contract|amendment|addendum|lease|licen[cs]e|part(?:y|ies)|shall|hereby|here(?:in|to|under|of)"
    r"|agree[sd]?|undertakes?|whereas|witness|terms|conditions|governed|liab(?:le|ility)|terminat(?:e|ion)"
    r"|confidential|effective date|sign(?:ed|ature|ing)|accept(?:ed|ance|s)?|offer|warrants?|obligations?"
    r"|renew(?:s|al)|indemnif(?:y|ies)|order form|statement of work|will not|must"
    r"|fees?|notice|services?|customer|supplier|vendor|employ(?:ee|ment))\b"
)
_PROMISE = re.compile(r"\b(?:shall|hereby|agrees?|undertakes?|governed by|subject to the|in witness)\b")
_PLAIN_PROMISE = re.compile(r"\b(?:terms are between|you (?:must|will|may|are responsible)|we(?: will| may|['’]ll))\b")
_OTHER_PAPERS = {
    "an invoice": re.compile(
        r"\b(invoice (?:no|number|date|#)|tax invoice|bill(?:ed)? to|(?:amount|balance|total) due|sub-?total|due date"
        r"|remit(?:tance)?|qty|unit price)\b|^(invoice)\b",
        re.MULTILINE,
    ),
    "a CV": re.compile(
        r"^(curriculum vitae|r[eé]sum[eé]|education|(?:work |professional )?experience|(?:key |technical )?skills"
        r"|employment history|references|languages|certifications|interests)\b[^\n]{0,25}$",
        re.MULTILINE,
    ),
}
_LEAST_SIGNS = 3
_WORDS_TO_A_SIGN = 100  # the sparsest of a thousand real contracts has one in 50


def objection(document: Document) -> str | None:
    """Why the document goes straight to a person, in a sentence; None if it can be reviewed.

    A partly read contract is reviewed as far as it goes, and each file of a deal must be in English.
    """
    for part in document.parts:
        if language := foreign_language(_sample(document.text[part.start : part.end])):
            subject = part.file if len(document.parts) > 1 else "It"
            return f"{subject} is written in {language}, and only contracts in English are reviewed."
    text = _sample(document.text).lower()
    signs, words = _BINDING.findall(text), len(text.split())
    binds = len(set(signs)) >= min(_LEAST_SIGNS, 1 + words // 30) and len(signs) * _WORDS_TO_A_SIGN >= words
    if document.unread and (not binds or words < 50):
        return " ".join(document.unread)
    promises = len(_PROMISE.findall(text))
    for paper, marks in _OTHER_PAPERS.items():
        if promises < _LEAST_SIGNS and len(set(marks.findall(text))) >= _LEAST_SIGNS:
            return f"It looks like {paper}, not a contract."
    promises += len(_PLAIN_PROMISE.findall(text))  # only now, since an invoice says "you must pay" too
    if not binds and promises * _WORDS_TO_A_SIGN * 10 <= words:
        return "It does not read like a contract: nobody in it agrees to anything."
    return None


def _sample(text: str) -> str:
    if len(text) <= _SAMPLES * _SAMPLE:
        return text
    return "\n".join(text[at : at + _SAMPLE] for at in range(0, len(text), len(text) // _SAMPLES))
