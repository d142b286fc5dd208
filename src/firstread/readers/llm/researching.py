"""A language model's part in research: it plans the questions, and writes and then checks each contract's claims."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from firstread.domain.clause import ContractType
from firstread.domain.document import Document, Quote
from firstread.domain.model import Model
from firstread.domain.portfolio.research import Authority, Claim, Flag, PlanQuestion, Stance
from firstread.domain.portfolio.tables import MAX_QUESTION, MAX_QUESTIONS, Scope
from firstread.llm.errors import Unusable
from firstread.readers.llm.conversation import Chat
from firstread.readers.llm.excerpt import Excerpt
from firstread.readers.llm.replies import Text

MAX_CLAIMS, MAX_PASSAGES, MAX_CLAIM = 8, 5, 800


class ProposedQuestion(Model):
    ask: Text
    flag: Literal["yes", "no", "neither"]


class InquiryReply(Model):
    types: tuple[ContractType, ...]
    signed_only: bool
    counterparty: Text
    questions: tuple[ProposedQuestion, ...]


class WrittenClaim(Model):
    passages: tuple[int, ...]
    text: Text
    calls_for_action: bool


class OpinionReply(Model):
    claims: tuple[WrittenClaim, ...]
    stance: Literal["act", "check", "clear"]


class ClaimCheck(Model):
    claim: int
    supported: bool


class SupportReply(Model):
    checks: tuple[ClaimCheck, ...]


class AnsweredQuestion(NamedTuple):
    question: str
    flag: Flag | None
    answer: str


class SourcePassage(NamedTuple):
    quote: Quote
    reference: str = ""  # empty for the contract's own

    @property
    def words(self) -> str:
        """On one line, so that none can pass itself off as another."""
        return " ".join([f"({self.quote.citation})" * bool(self.quote.citation), *self.quote.text.split()]).strip()


class CheckedOpinion(NamedTuple):
    stance: Stance
    claims: tuple[Claim, ...]
    dropped: int  # claims that their quotes did not bear out


def plan(
    chat: Chat, question: str, counts: Mapping[ContractType, tuple[int, int]], references: Mapping[str, str]
) -> tuple[Scope, tuple[PlanQuestion, ...]]:
    """It is shown no contract and no contract's name: only how many there are of each type, and how many are signed."""

    def accept(reply: InquiryReply) -> tuple[Scope, tuple[PlanQuestion, ...]]:
        flags = {each.ask: each.flag for each in reply.questions if each.ask}
        if not 0 < len(flags) <= MAX_QUESTIONS or max(map(len, flags)) > MAX_QUESTION:
            detail = f"give 1 to {MAX_QUESTIONS} questions, of {MAX_QUESTION} characters at most"
            raise Unusable("its questions could not be used", detail)
        questions = (PlanQuestion(ask=ask, flag=None if flag == "neither" else flag) for ask, flag in flags.items())
        return Scope(types=reply.types, signed=reply.signed_only, counterparty=reply.counterparty), tuple(questions)

    return chat.ask(
        "deep", InquiryReply, accept, question=question, counts=counts, references=references, most=MAX_QUESTIONS
    )


def write(
    chat: Chat,
    question: str,
    document: Document,
    we: str,
    points: Sequence[AnsweredQuestion],
    passages: Sequence[SourcePassage],
) -> CheckedOpinion:
    """The writer points at passages by id. A second request sees each claim with its own passages and no more."""
    numbered = dict(enumerate(dict.fromkeys(passages), 1))

    def accept(reply: OpinionReply) -> tuple[Stance, list[tuple[WrittenClaim, list[SourcePassage]]]]:
        claims = []
        for said in reply.claims[:MAX_CLAIMS]:
            cited = [numbered[each] for each in dict.fromkeys(said.passages) if each in numbered][:MAX_PASSAGES]
            if not numbered.keys() >= set(said.passages) or all(each.reference for each in cited):
                raise Unusable("it made a claim with no quote", "each claim must list a passage of the contract")
            if not 0 < len(said.text) <= MAX_CLAIM:
                raise Unusable("its claims could not be used", "a claim is one sentence")
            Excerpt(document).check_quotations(said.text, *(each.quote.text for each in cited))
            claims.append((said, cited))
        return reply.stance, claims

    stance, claims = chat.ask(
        "judge", OpinionReply, accept, question=question, we=we, points=points, passages=numbered, most=MAX_CLAIMS
    )

    def borne_out(reply: SupportReply) -> list[bool]:
        if sorted(each.claim for each in reply.checks) != list(range(1, len(claims) + 1)):
            raise Unusable("it did not check every claim", "give one check for each claim")
        return [each.supported for each in sorted(reply.checks, key=lambda each: each.claim)]

    supported = chat.ask("judge", SupportReply, borne_out, we=we, claims=claims) if claims else []
    kept = tuple(_claim(*claim) for claim, holds in zip(claims, supported, strict=True) if holds)
    return CheckedOpinion(stance, kept, len(claims) - len(kept))


def _claim(said: WrittenClaim, cited: Sequence[SourcePassage]) -> Claim:
    return Claim(
        text=said.text,
        matters=said.calls_for_action,
        quotes=tuple(each.quote for each in cited if not each.reference),
        authorities=tuple(Authority(reference=each.reference, quote=each.quote) for each in cited if each.reference),
    )
