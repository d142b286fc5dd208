"""A playbook tried on clauses whose verdicts are known: its own examples, and reviewers' corrections."""

from collections.abc import Iterator

from firstread.contract.parties.identify import with_our_name
from firstread.documents.read import read
from firstread.domain.clause import ContractType
from firstread.domain.deal import DealContext
from firstread.domain.document import Document, File
from firstread.domain.labelled import LabelledSet
from firstread.domain.model import Model
from firstread.domain.reviews.finding import Verdict
from firstread.drafting.context import DraftingContext
from firstread.judging.assess import assess_rule
from firstread.judging.context import JudgingContext
from firstread.judging.opening import opened
from firstread.playbook.library import Library
from firstread.readers.local.reader import LocalReader


class Trial(Model):
    rule: str
    source: str  # "example 2", or the contract's title
    expected: Verdict
    verdict: Verdict
    reason: str

    @property
    def passed(self) -> bool:
        return self.verdict == self.expected


def read_locally(library: Library, document: Document, deal: DealContext, kind: ContractType) -> DraftingContext:
    reader = LocalReader()
    parties = with_our_name(document, reader.parties(document, deal.contract_type or kind), deal.names)
    ctx = opened(library, kind, parties, deal)
    return DraftingContext.of(ctx, document).read_by(reader)


def context_for(library: Library, text: str, deal: DealContext, kind: ContractType = "other") -> DraftingContext:
    return read_locally(library, read(File(name="example.txt", data=text.encode())), deal, kind)


def try_examples(library: Library, name: str) -> Iterator[Trial]:
    playbook = library.playbook(name)
    for rule in playbook.rules:
        for number, example in enumerate(rule.examples, 1):
            names = (example.party,) if example.party else ()
            context = DealContext(
                playbook=name, names=names, side=example.side, paper=example.paper, value=example.value
            )
            ctx = context_for(library, example.text, context, next(iter(playbook.applies_to or ()), "other"))
            yield _trial(ctx, rule.id, f"example {number}", example.verdict)


def try_corrections(library: Library, name: str, corrections: LabelledSet) -> Iterator[Trial]:
    """Only on contracts of the playbook's types: another playbook may use the same rule ids."""
    playbook = library.playbook(name)
    for contract in corrections.data:
        rules = [rule.id for rule in playbook.rules if rule.id in contract.verdicts]
        fits = not playbook.applies_to or contract.contract_type in playbook.applies_to
        if rules and (fits or contract.deal.playbook == name):
            context = contract.deal.but(playbook=name)
            ctx = context_for(library, contract.paragraphs[0].context, context, contract.contract_type)
            yield from (_trial(ctx, rule, contract.title, contract.verdicts[rule]) for rule in rules)


def _trial(ctx: JudgingContext, rule_id: str, source: str, expected: Verdict) -> Trial:
    finding = assess_rule(ctx, ctx.playbook.rule(rule_id))
    return Trial(rule=rule_id, source=source, expected=expected, verdict=finding.verdict, reason=finding.reason)
