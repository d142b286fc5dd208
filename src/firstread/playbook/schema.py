"""A playbook: rules, each with the positions that a clause may take. The descriptions are what editors show."""

import re
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from firstread.domain.clause import ClauseType, ContractType
from firstread.domain.errors import NotFound
from firstread.domain.model import Model
from firstread.domain.reviews.finding import Risk, Verdict
from firstread.domain.reviews.report import PlaybookStamp
from firstread.playbook.formulas import formula_of
from firstread.playbook.phrases import GROUPS, as_key, read_phrase

NO_CLAUSE = "other"  # the type of a rule that has none
PLACEHOLDERS = ("us", "them", "limit", "place")  # in approved wording
PLACEHOLDER = re.compile(r"\{\s*(\w+)\s*\}")


def _word(value: object) -> object:
    return as_key(value) if isinstance(value, str) else value


def _role(value: object) -> object:
    return as_key(value).replace("_", " ").removeprefix("the ") if isinstance(value, str) else value


def _type(value: object) -> object:
    return "licence" if _word(value) == "license" else _word(value)


def _limits(value: object) -> object:
    if not isinstance(value, str):
        return value
    return [value] if formula_of(value) else re.split(r"\s+or\s+", value)


def _list(value: object) -> object:
    return [value] if isinstance(value, str | dict) else value


def _names(value: object) -> object:
    return [name for name in re.split(r"\s*[,;\n]\s*", value) if name] if isinstance(value, str) else value


def _share(value: object) -> object:
    figure = re.fullmatch(r"(\d*[.,]?\d+)\s*(%?)", str(value))
    share = float(figure[1].replace(",", ".")) / (100 if figure[2] else 1) if figure else -1
    if not 0 <= share <= 1:
        raise ValueError("Write spot_check as a share, such as 0.1 or 10%")
    return share


Word = BeforeValidator(_word)
Text = Annotated[str, Field(min_length=1)]
Claim = Literal["data_breach", "confidentiality", "indemnity", "misconduct"]
Who = Annotated[Literal["us", "them"], Word]
Names = Annotated[tuple[Text, ...], BeforeValidator(_names, json_schema_input_type=list[str] | str)]
Limits = Annotated[tuple[Text, ...], BeforeValidator(_limits, json_schema_input_type=list[str] | str | float)]
ContractTypes = Annotated[tuple[Annotated[ContractType, BeforeValidator(_type)], ...], BeforeValidator(_names)]


class Position(Model):
    """What a clause must be like. Every condition that is given must hold."""

    clause: Annotated[Text, Word] | None = Field(None, description="The clause type, if it is not the rule's own.")
    present: bool | None = Field(None, description="The contract has the clause.")
    absent: bool | None = Field(None, description="The contract has no such clause, or says the opposite.")
    denied: bool | None = Field(None, description="The contract says the opposite, in so many words.")
    at_least: Limits = Field((), description="30 days, 99.9%, or the greater of 12 months of fees and $1m.")
    at_most: Limits = Field((), description="30 days, $1m, 2x annual fees, or the lesser of CPI and 4%.")
    claim: Annotated[Claim, Word] | None = Field(None, description="The kind of claim that the limit on a cap is for.")
    one_of: Names = Field((), description="The places that are acceptable, the preferred one first.")
    none_of: Names = Field((), description="The places that are not acceptable.")
    mutual: bool | None = Field(None, description="The clause applies to both sides alike.")
    binds: Who | None = Field(None, description="This side bears the clause's burden.")
    favours: Who | None = Field(None, description="This side has the clause's right or protection.")
    says: Text | None = Field(None, description="A position in prose: one thing that the contract must say.")
    all: "Positions" = Field((), description="Conditions that must all hold.")
    any: "Positions" = Field((), description="Conditions of which at least one must hold.")
    none: "Positions" = Field((), description="Conditions of which none may hold.")
    wording: Text | None = Field(None, description="Approved wording for this position.")

    @model_validator(mode="before")
    @classmethod
    def _shorthand(cls, value: object) -> object:
        return read_phrase(value, [*cls.model_fields]) if isinstance(value, str) else value

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        given = set(self.model_dump(exclude_defaults=True)) - {"wording"}
        if not given:
            raise ValueError("a position needs a condition, such as present: true or at_most: 30 days")
        if self.claim and not (self.at_least or self.at_most):
            raise ValueError("claim needs a limit beside it, such as at_least: $2m")
        clash = given - {"clause", "present", "absent", "denied", "binds", "favours", *GROUPS}
        if (self.wants_none or self.denied) and clash:
            raise ValueError(f"a clause that isn't there can't also meet {min(clash)}; make that a fallback")
        if self.wants_none and (self.present or self.absent is False):
            raise ValueError("a clause can't be both present and absent")
        return self

    @property
    def if_there_is_one(self) -> "Position | None":
        """The condition, where `any` only adds that there need be no such clause."""
        is_so = len(self.any) == 2 and self.any[1].wants_none and self.any[0].clause == self.any[1].clause
        return self.any[0] if is_so else None

    @property
    def wants_none(self) -> bool:
        return self.absent is True or self.present is False

    @property
    def parts(self) -> tuple["Position", ...]:
        return *self.all, *self.any, *self.none

    @property
    def beyond(self) -> "Position | None":
        """The limit that the clause's figure has to miss: {present: true, none: [{at_least: 30 days}]} is under 30."""
        only = self.none[0] if self.present and len(self.none) == 1 else None
        is_a_limit = (
            only and only == only.but_only("at_least", "at_most", "claim") and not (only.at_least and only.at_most)
        )
        return only if is_a_limit else None

    def but_only(self, *names: str) -> "Position":
        return Position.model_construct(**{name: getattr(self, name) for name in names})

    @property
    def needs_the_clause(self) -> bool:
        """It sets a condition on the clause itself. A statement in prose may stand in a clause of any type."""
        given = {name for name, value in self if value not in (None, ())} - {"wording"}
        return given == {"clause"} or bool(given - {"clause", "says", *GROUPS})


Positions = Annotated[tuple[Position, ...], BeforeValidator(_list)]


class Range(Model):
    at_least: Text | None = None
    at_most: Text | None = None


class When(Model):
    """The deals to which a rule applies. Every condition that is given must hold."""

    side: Names = Field((), description="Our side: customer, vendor, tenant…")
    paper: Annotated[Literal["ours", "theirs"], Word] | None = Field(None, description="Whose draft it is.")
    value: Range | None = Field(None, description="The deal's value.")
    governing_law: Names = Field((), description="A country covers its states.")
    contract_type: ContractTypes = ()
    says: Text | None = Field(None, description="The contract says this: They process personal data.")
    contract: Position | None = Field(None, description="The contract takes this position: {clause: auto_renewal}.")

    @property
    def condition(self) -> Position | None:
        """What the contract itself has to say for the rule to apply."""
        asked = [each for each in (Position(says=self.says) if self.says else None, self.contract) if each]
        return Position(all=tuple(asked)) if asked else None

    @model_validator(mode="before")
    @classmethod
    def _shorthand(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        fields = read_phrase(value, [*cls.model_fields, "value_at_least", "value_at_most"])
        bounds = {name: fields.pop(f"value_{name}") for name in Range.model_fields if f"value_{name}" in fields}
        return fields | ({"value": bounds} if bounds else {})


class Example(Model):
    """A clause and the verdict that it should get. `firstread playbook test` runs it."""

    text: Text
    verdict: Annotated[Verdict, Word]
    party: Text | None = Field(None, description="What the text calls us.")
    side: Text | None = None
    paper: Annotated[Literal["ours", "theirs"], Word] | None = None
    value: float | None = None


class Rule(Model):
    id: Annotated[Text, Field(max_length=80, description="Unique. A rule with an inherited id changes that rule.")]
    title: Text | None = Field(None, description="Shown to the reviewer. The default is the clause type's title.")
    clause: Annotated[Text, Word] = Field(NO_CLAUSE, description="The clause type that the rule judges, if any.")
    risk: Annotated[Risk, Word, Field(description="What is at stake if the rule is broken.")]
    optional: bool = Field(False, description="An absent clause is fine. Without this it is missing.")
    binds: Who | None = Field(None, description="Judge the clause only so far as it burdens this side.")
    favours: Who | None = Field(None, description="Judge the clause only so far as it benefits this side.")
    when: When | None = None
    standard: Position
    fallbacks: Positions = Field((), description="What we can concede, the best first.")
    unacceptable: Positions = Field((), description="What we never accept, whatever else the clause says.")
    guidance: Text | None = Field(None, description="For our lawyers only.")
    wording: Text | None = Field(None, description="Approved wording. {us} and {them} become the parties' names.")
    heading: Text | None = Field(None, description="The heading of the clause, if it has to be inserted.")
    comment: Text | None = Field(None, description="Goes to the other side, beside the edit.")
    approver: Text | None = Field(None, description="The reviewer to whom a breach of this rule escalates.")
    source: Text | None = Field(None, description="Where the rule came from, such as its row in the team's own table.")
    examples: Annotated[tuple[Example, ...], BeforeValidator(_list)] = ()

    @property
    def positions(self) -> tuple[Position, ...]:
        return self.standard, *self.fallbacks, *self.unacceptable

    @property
    def is_prose(self) -> bool:
        return any(position.says or position.parts for position in self.positions)


class Settings(Model):
    """All that a playbook file holds but its rules."""

    name: Text
    version: Text = "1"
    description: Text | None = None
    extends: Names = Field((), description="The playbooks whose rules this one starts from.")
    remove: Names = Field((), description="The ids of inherited rules to leave out.")
    applies_to: ContractTypes | None = Field(None, description="Left out: every type. Empty: only when named.")
    side: Annotated[Text, BeforeValidator(_role)] | None = Field(
        None, description="Our side: customer, vendor, tenant…"
    )
    may_clear: bool = Field(False, description="A contract with no concern is cleared without a person.")
    spot_check: Annotated[float, BeforeValidator(_share, json_schema_input_type=float | str)] = Field(
        0.1, description="The share of cleared contracts that still go to a reviewer: 0.1 or 10%."
    )
    clause_types: tuple[ClauseType, ...] = Field((), description="The team's own clause types, from examples.")


class Playbook(Settings):
    """With what it inherits folded in."""

    rules: tuple[Rule, ...]
    hash: str = ""

    @property
    def stamp(self) -> PlaybookStamp:
        return PlaybookStamp(name=self.name, version=self.version, hash=self.hash)

    def rule(self, rule_id: str) -> Rule:
        for rule in self.rules:
            if rule.id == rule_id:
                return rule
        raise NotFound(f"The playbook {self.name} has no rule {rule_id}.")
