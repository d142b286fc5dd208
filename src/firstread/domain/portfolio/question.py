"""The answer to a question about one contract."""

from typing import Literal

from firstread.domain.document import Quote
from firstread.domain.model import Model

QuestionKind = Literal["yes_no", "value"]


class Reply(Model):
    question: str
    answered: bool  # the contract deals with it, in the first of the quotes
    answer: str  # in a sentence or two
    quotes: tuple[Quote, ...] = ()  # best first; where it is not answered, the nearest passages
    kind: QuestionKind = "value"
    short: str | None = None  # "yes", "no" or "unsure"; for any other question the value, or None
    unsure: bool = False
    fault: str | None = None  # why the language model gave no answer, so that this is the local engine's
