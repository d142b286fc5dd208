"""Cases built without the model: a test says which sentences are the clause, and how sure that is."""

from firstread.documents.read import read
from firstread.domain.clause import Clause
from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.judging.assess import assess
from firstread.judging.context import open_context
from firstread.playbook.library import Library
from firstread.readers.catalogue.clause_types import catalogue
from firstread.readers.values.values import with_values

US = "Birchfield Retail Inc."
OPENING = f'This Agreement is made between Alder Systems Ltd ("Vendor") and {US} ("Customer").\n\n'


def library_of(text, name="team.yaml"):
    return Library.starters().including(name, text.encode())


def case_of(rule, text, *, status="found", unsure=False, unread=(), others=None, opening=OPENING, **context):
    """`rule` is the inside of one rule's braces. In `text`, «these marks» surround the clause's sentences."""
    library = library_of(f"rules:\n  - {{id: rule, risk: high, {rule}}}")
    plain = text.replace("«", "").replace("»", "")
    document = read(File(name="contract.txt", data=(opening + plain).encode())).but(unread=unread)
    marked = {
        library.playbook("team").rules[0].clause: [piece.partition("»")[0] for piece in text.split("«")[1:]],
        **{name: [sentence] for name, sentence in (others or {}).items()},
    }

    def clause(name):
        starts = [(document.text.index(sentence), len(sentence)) for sentence in marked.get(name, ())]
        quotes = tuple(document.quote(start, start + length) for start, length in starts)
        lacking = "unread" if unread else "absent"
        return Clause(type=name, status=status if quotes else lacking, quotes=quotes, unsure=unsure)

    clauses = with_values(document, [clause(name) for name in catalogue()])
    return open_context(
        library, document, "msa", clauses, DealContext(**{"names": (US,), "playbook": "team", **context})
    )


def finding_of(rule, text, **options):
    return assess(case_of(rule, text, **options))[0]


def renewal(notice):
    return (
        "«This Agreement renews for successive one-year terms unless either party gives notice of non-renewal at "
        f"least {notice} before the end of the term.»"
    )
