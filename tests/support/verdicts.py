"""Cases whose facts are built by hand, with no model. A test marks the clause, and code lists its figures.

    «Neither party may compete.»               states the rule's clause, for both sides, surely
    «customer 0.6|Customer may not compete.»   binds the customer, with a chance of 0.6
    «denied provider|Vendor may compete.»      says the opposite, for the provider
    «prose|…» and «prose denied|…»             says, or contradicts, the rule's statement in prose; prose1 is its next
    «payment_terms|…» and «rule prose|…»       is about that subject instead; is about several
    ⟨90 days⟩                                  only these figures count; outside «…», for its first passage

Whom a cap or a right binds is the side that it works against: a cap on the Vendor's liability binds the customer.
"""

import re
from functools import cache
from typing import NamedTuple

from firstread.contract.parties.identify import introduced_parties
from firstread.contract.parties.roles import side_of
from firstread.documents.read import read
from firstread.domain.clause import SIDES, Clause
from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.domain.facts import Fact, Facts, Passage, Reading
from firstread.drafting.context import DraftingContext
from firstread.drafting.findings import findings
from firstread.judging.opening import opened
from firstread.playbook.aspects import statements
from firstread.playbook.library import Library
from firstread.readers.catalogue.clause_types import built_in, catalogue
from firstread.readers.catalogue.statements import reading_of
from tests.support.meaning import values_in

US = "Birchfield Retail Inc."
OPENING = f'This Agreement is made between Alder Systems Ltd ("Vendor") and {US} ("Customer").\n\n'
SURELY = 0.999

_PASSAGE = re.compile(r"«(?:([\w. ]*)\|)?([^»]*)»")
_FIGURE = re.compile(r"⟨([^⟩]*)⟩")


class _Mark(NamedTuple):
    subject: str
    denies: bool
    passage: Passage


def library_of(text, name="team.yaml"):
    return Library.starters().including(name, text.encode())


@cache
def library_with(rule):
    """`rule` is the inside of one rule's braces. The playbook is called "team", and the rule "rule"."""
    return library_of(f"rules:\n  - {{id: rule, risk: high, {rule}}}")


def case_of(rule, text, *, unread=(), left_to=None, opening=OPENING, **deal):
    """A DraftingContext in which we are the Customer. `left_to` is by clause type; `deal` goes to DealContext."""
    library = library_with(rule)
    document = read(File(name="contract.txt", data=(opening + unmarked(text)).encode())).but(unread=unread)
    parties = [party.but(side=side_of(party.role)) for party in introduced_parties(document)]
    ctx = opened(library, "msa", parties, DealContext(**{"names": (US,), "playbook": "team", **deal}))
    marks = list(_marks(document, text, ctx.playbook.rules[0]))
    subjects = dict.fromkeys([*built_in(), *ctx.brief.types, *dict(ctx.brief.statements)])
    facts = [_fact(subject, marks).but(left_to=(left_to or {}).get(subject)) for subject in subjects]
    clauses = tuple(_clause(fact) for fact in facts if fact.subject in catalogue())
    return DraftingContext.of(ctx, document).having(Reading(clauses=clauses, facts=Facts(entries=tuple(facts))))


def finding_of(rule, text, **options):
    return findings(case_of(rule, text, **options))[0]


def renewal(notice, marks=""):
    return (
        f"«{marks}|This Agreement renews for successive one-year terms unless either party gives notice of "
        f"non-renewal at least ⟨{notice}⟩ before the end of the term.»"
    )


def unmarked(text):
    return _FIGURE.sub(r"\1", _PASSAGE.sub(r"\2", text))


def _marks(document, text, rule):
    own = {"rule": rule.clause} | {f"prose{n or ''}": each for n, each in enumerate(statements(rule))}
    elsewhere = [_span(document, words) for words in _FIGURE.findall(_PASSAGE.sub("", text))]
    start = 0
    for head, marked in _PASSAGE.findall(text):
        words = head.split()
        start, end = _span(document, unmarked(marked), start)
        picked = [
            (at := start + len(unmarked(marked[: figure.start()])), at + len(figure[1]))
            for figure in _FIGURE.finditer(marked)
        ]
        subjects = [own.get(word, word) for word in words if word in (*own, *built_in())] or [rule.clause]
        spans, elsewhere = picked or elsewhere or [(start, end)], []
        passage = Passage(
            quote=document.quote(start, end),
            chance=next((float(word) for word in words if word[0].isdigit()), SURELY),
            binds=tuple(side for side in SIDES if side in words) or SIDES,
        )
        for subject in subjects:
            values = (
                () if "denied" in words else tuple(v for span in spans for v in values_in(document, subject, *span))
            )
            yield _Mark(subject, "denied" in words, passage.but(values=values))
            # A notice that stops a renewal shows that there is one.
            if subject == "renewal_notice":
                yield _Mark("auto_renewal", "denied" in words, passage)


def _span(document, words, after=0):
    start = document.text.index(words, after)
    return start, start + len(words)


def _fact(subject, marks):
    own = sorted((mark for mark in marks if mark.subject == subject), key=lambda mark: -mark.passage.chance)
    passages, denials = (tuple(mark.passage for mark in own if mark.denies == way) for way in (False, True))
    return Fact(
        subject=subject,
        chance=_best(passages),
        denied=_best(denials),
        binds={side: _best(each for each in passages if side in each.binds) for side in SIDES},
        passages=passages,
        denials=denials,
        unstated=reading_of(subject).unstated,
    )


def _best(passages):
    return max((each.chance for each in passages), default=0)


def _clause(fact):
    status = "found" if fact.chance > 0.5 else "denied" if fact.denied > 0.5 else "absent"
    passages = {"found": fact.passages, "denied": fact.denials, "absent": ()}[status]
    values = tuple(value for each in passages for value in each.values)
    return Clause(type=fact.subject, status=status, quotes=tuple(each.quote for each in passages), values=values)


def changes(edit):
    return [piece.text.strip() for piece in edit.diff if piece.kind != "same"]
