"""What a contract says, before any playbook has judged it."""

from datetime import date
from typing import Literal

from firstread.domain.document import Quote
from firstread.domain.model import Model
from firstread.domain.portfolio.dates import DateKind

ContractType = Literal["nda", "msa", "saas", "dpa", "employment", "lease", "licence", "supply", "other", "unknown"]
ClauseStatus = Literal["found", "absent", "denied", "unread"]
# The customer buys or receives: also a licensee, tenant, controller, employer or recipient. The provider supplies.
Side = Literal["customer", "provider"]
SIDES: tuple[Side, Side] = ("customer", "provider")
OTHER_SIDE: dict[Side, Side] = {"customer": "provider", "provider": "customer"}
ValueKind = Literal[
    "place", "period", "date", "money", "percent", "fee_multiple", "name", "unlimited", "blank", "words"
]


class ClauseType(Model):
    """An entry of the catalogue, or a type that a team defines from examples."""

    name: str  # "renewal_notice"
    title: str  # "Notice to stop renewal"
    description: str
    look_alikes: str = ""
    examples: tuple[str, ...] = ()


class Value(Model):
    """One figure, date, place or name, read by code from the words in `quote`."""

    kind: ValueKind  # "blank": a placeholder or an unticked option. "words": a figure that can't be measured
    text: str  # canonical: "New York", "2027-03-01", "P90D", "USD 50000", "1.5%", "2x P12M fees"
    quote: Quote
    amount: float | None = None  # days, money, per cent, or multiples of a year's fees
    currency: str | None = None
    scope: str | None = None  # None for the general case; else "data breach", "trial"
    protects: tuple[str, ...] = ()  # defined names; empty if that can't be told
    among: Literal["greater", "lesser", "sum"] | None = None  # one limb of "the greater of $1m and a year's fees"
    caveat: str | None = None  # why it can come to more: "only business hours count"


class Clause(Model):
    type: str
    status: ClauseStatus
    unsure: bool = False
    confidence: float = 1.0  # the probability that `status` is right
    quotes: tuple[Quote, ...] = ()  # best first; on an unsure absence, the nearest passages
    values: tuple[Value, ...] = ()  # the main one first

    @property
    def value(self) -> str | None:
        return next((value.text for value in self.values[:1] if value.kind != "blank" and not value.scope), None)

    @property
    def stating(self) -> tuple[Quote, ...]:
        """The quotes that hold its value. There are none if that is defined elsewhere."""
        return tuple(each for each in self.quotes if self.value and each.start <= self.values[0].quote.start < each.end)


class Party(Model):
    name: str | None = None  # "Acme Ltd"; None where a form leaves it blank
    defined_name: str | None = None  # "Customer"
    role: str | None = None  # customer, vendor, discloser, recipient, employer, employee, landlord, tenant…
    aliases: tuple[str, ...] = ()  # its other defined names: "we", "Acme"
    side: Side | None = None

    @property
    def label(self) -> str:
        return self.defined_name or self.name or (f"the {self.role}" if self.role else "an unnamed party")

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (self.name, self.defined_name, *self.aliases))))


class Deadline(Model):
    kind: DateKind
    on: date
    basis: str  # how it was worked out
    party: str | None = None  # whose notice or duty it is, unless both parties'
    quotes: tuple[Quote, ...]
