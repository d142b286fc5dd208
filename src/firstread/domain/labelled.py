"""Contracts with labels, in the layout of CUAD's release."""

from firstread.domain.clause import ContractType, Side
from firstread.domain.deal import DealContext
from firstread.domain.model import Model, Stored
from firstread.domain.reviews.finding import Verdict


class LabelledSpan(Model):
    text: str
    answer_start: int


class LabelledClause(Model):
    id: str  # "<title>__<clause type>"
    answers: tuple[LabelledSpan, ...]  # none: the clause is absent
    denied: bool = False


class LabelledText(Model):
    context: str
    qas: tuple[LabelledClause, ...]  # a type that is left out is unlabelled, not absent


class NotBound(Model):
    """No such clause burdens this side. One may well burden the other."""

    clause: str
    side: Side


class LabelledContract(Model):
    title: str
    paragraphs: tuple[LabelledText]
    contract_type: ContractType
    deal: DealContext
    verdicts: dict[str, Verdict]  # by rule, as the reviewer settled them
    not_bound: tuple[NotBound, ...] = ()


class LabelledSet(Stored):
    version: str = "firstread-1"
    data: tuple[LabelledContract, ...]
