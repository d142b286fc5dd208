"""Short contracts, and clauses quoted from them as the model would."""

from firstread.documents.read import read
from firstread.domain.clause import Clause
from firstread.domain.document import Document, File, Quote
from firstread.readers.values.values import with_values

OPENING = 'This Agreement is between Larch Cloud Ltd ("Vendor") and Quince Foods, Inc. ("Customer").\n\n'


def contract(text: str, opening: str = OPENING) -> Document:
    return read(File(name="contract.txt", data=(opening + text.replace("\n", "\n\n")).encode()))


def quote_of(document: Document, words: str) -> Quote:
    start = document.text.index(words)
    return document.quote(start, start + len(words))


def found(document: Document, clause_type: str, words: str) -> Clause:
    return Clause(type=clause_type, status="found", quotes=(quote_of(document, words),))


def read_clause(clause_type: str, words: str, elsewhere: str = "") -> Clause:
    document = contract(f"{elsewhere}\n{words}\n")
    return with_values(document, [found(document, clause_type, words)])[0]
