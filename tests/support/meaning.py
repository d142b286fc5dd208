"""Short contracts, and clauses quoted from them by hand."""

from firstread.contract.figures import fees
from firstread.contract.figures.blanks import gaps
from firstread.contract.figures.listing import figures_in
from firstread.contract.figures.places import narrowest
from firstread.documents.read import read
from firstread.domain.clause import Clause
from firstread.domain.document import File
from firstread.readers.catalogue.statements import reading_of
from tests.support.reading import quote_of

OPENING = 'This Agreement is between Larch Cloud Ltd ("Vendor") and Quince Foods, Inc. ("Customer").\n\n'


def contract(text, opening=OPENING):
    return read(File(name="contract.txt", data=(opening + text.replace("\n", "\n\n")).encode()))


def values_in(document, clause_type, start, end):
    """Every figure between two offsets that is of the type's kinds, or else the blanks. No model picks among them."""
    text, kinds = document.text, reading_of(clause_type).kinds
    figures = narrowest(fees.formula(text, start, end, figures_in(text, start, end, kinds, clause_type)))
    return tuple(figure.value(document) for figure in figures or gaps(text, [(start, end)])) if kinds else ()


def found(document, clause_type, words, *figures):
    """A clause with these words. Its values are in `figures`, if any are given, and else anywhere in the words."""
    quote = quote_of(document, words)
    spans = [(at := quote.start + words.index(each), at + len(each)) for each in figures or [words]]
    values = tuple(value for span in spans for value in values_in(document, clause_type, *span))
    return Clause(type=clause_type, status="found", quotes=(quote,), values=values)
