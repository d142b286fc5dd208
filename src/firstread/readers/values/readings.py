"""For each type of clause, which of the figures in it is its value."""

from collections.abc import Mapping
from typing import NamedTuple

from firstread.contract.figures.figure import Cue
from firstread.domain.clause import ValueKind
from firstread.readers.values.purposes import Purpose


class Reading(NamedTuple):
    kinds: tuple[ValueKind, ...]
    purposes: tuple[
        Purpose, ...
    ] = ()  # of a period, the likeliest first: a later one counts only if no earlier is there
    label: Cue | None = None  # the name of a cover page's row, or of a defined term, that holds the value
    about: Cue | None = None  # a figure counts only in a sentence with such words
    scopes: Mapping[str, Cue] = {}  # words that make a figure a special case


def _label(names: str) -> Cue:
    return Cue(rf"(?:the )?(?:{names})$")


def _period(*purposes: Purpose, label: str = "", about: str = "", **scopes: Cue) -> Reading:
    named = {scope.replace("_", " "): cue for scope, cue in scopes.items()}
    return Reading(("period",), purposes, _label(label) if label else None, Cue(about) if about else None, named)


def _lasting(label: str = "", **scopes: Cue) -> Reading:
    return _period("length", "renewal", label=label, about="", **scopes)._replace(kinds=("period", "unlimited"))


_BREACH = Cue(r"breach|default|(?<!without\s)(?<!no\s)\bfor cause|insolven|bankrupt")
_UNPAID = Cue(
    r"non-?payment|(?:fail\w*|failure) to (?:pay|make (?:any )?pay)|payment (?:default|breach|obligation)|monetary"
)
_PRICE = Cue(
    r"(?:price|fee|rate)s? (?:increase|change|adjust)|(?:increase|change|adjust|raise)s? (?:\w+ ){0,2}(?:price|fee"
    r"|rate)"
)
_NO_PAYMENT = Cue(
    r"(?s)(?<!un)\bdisput|term of \d|refund|rebate|reimburs|\bcredit\b|interest|late (?:fee|charge)|suspend|terminat"
    r"|^(?!.*(?:pay|paid|\bdue\b|\bnet\b|remit|settle|terms)).*\b(?:send|request|issue|submit|provide|deliver|notif)"
)
_SECRETS = Cue(r"trade secret")
_SECRECY = _lasting(
    r"term of confidentiality|confidentiality (?:period|term)|other confidential information duration",
    trade_secrets=_SECRETS,
)
_RESTRAINT = _lasting()._replace(kinds=("period",))
_BREACH_NOTICE = _period(
    "deadline",
    label=r"(?:breach|incident) notifi\w+ period",
    about=r"^(?=.*(?:notif|notice|report|inform|tell|alert))(?=.*(?:breach|incident|unauthori[sz]ed|compromise))",
    later_report=Cue(r"(?:full|final|detailed|follow-up) (?:written )?report|root cause"),
    regulator=Cue(r"notif\w+ (?:the |any )?(?:\w+ )?(?:regulators?|authorit(?:y|ies)) (?!and\b)"),
)
_RISE = Reading(("percent",), about=Cue(r"increas|rais|rise|escalat|adjust|uplift|exceed|\bup by"))

READINGS: Mapping[str, Reading] = {
    "governing_law": Reading(("place",), label=_label(r"(?:governing|applicable|choice of) law|governing state")),
    "disputes": Reading(("place",), label=_label(r"(?:chosen )?courts|jurisdiction|venue|seat(?: of arbitration)?")),
    "agreement_date": Reading(
        ("date",), label=_label(r"(?:agreement|contract|execution) date|date of (?:this )?agreement")
    ),
    "effective_date": Reading(("date",), label=_label(r"effective date|(?:commencement|start) date")),
    "expiration_date": Reading(
        ("date", "period", "unlimited"),
        ("length", "unknown"),
        _label(
            r"(?:initial |lease |m?nda |subscription )?term|term of m?nda|subscription period"
            r"|(?:expiration|expiry|end) date"
        ),
    ),
    "renewal_term": _period("renewal", label=r"renewal (?:term|period)s?|auto(?:matic)?[-\s]renewal"),
    "renewal_notice": _period(
        "notice",
        "deadline",
        "earliest",
        label=r"(?:non-?)?renewal notice(?: period| date)?|auto(?:matic)?[-\s]renewal"
        r"|(?:opt-?out|non-?renewal) (?:date|deadline|period)",
        breach=_BREACH,
        price_change=_PRICE,
    ),
    "termination_for_convenience": _period("notice", breach=_BREACH),
    "termination_for_cause": _period(
        "cure",
        "notice",
        label="cure period",
        non_payment=_UNPAID,
        insolvency=Cue(r"^(?!.*breach).*(?:insolven|bankrupt|receiver|dismissed)"),
        convenience=Cue(r"convenience|without cause|for any reason"),
    ),
    "non_compete": _RESTRAINT._replace(
        label=_label(r"non-?compet\w+(?: period| duration)?"),
        scopes={"soliciting": Cue(r"(?s)^(?!.*compet).*solicit.*(?:month|year)")},
    ),
    "no_solicit_customers": _RESTRAINT._replace(label=_label(r"customer non-?solicit\w*(?: period| duration)?")),
    "no_solicit_employees": _RESTRAINT._replace(label=_label(r"employee non-?solicit\w*(?: period| duration)?")),
    "nda_no_solicit": _RESTRAINT,
    "exclusivity": _RESTRAINT,
    "post_termination_services": _RESTRAINT,
    "warranty_duration": _period("length", "deadline", label="warranty period"),
    "warranties": _period("length", label="warranty period"),
    "confidentiality": _SECRECY,
    "nda_survival": _SECRECY,
    "nda_return_or_destroy": _period("deadline"),
    "data_deletion": _period("deadline", "length"),
    "payment_terms": _period(
        "deadline",
        "length",
        label=r"payment (?:terms?|period|process)",
        about=r"pay|paid|\bdue\b|invoice|\bnet\b",
        other_sums=_NO_PAYMENT,
    ),
    "data_protection": _BREACH_NOTICE,
    "breach_notice": _BREACH_NOTICE._replace(about=None),
    "subprocessors": _period("notice"),
    "audit_rights": _period("notice"),
    "suspension": _period("notice"),
    "unilateral_changes": _period("notice"),
    "at_will": _period("notice"),
    "force_majeure": _period("length", "cure", about=r"terminat"),
    "probation": _period("length", "unknown", label=r"probation(?:ary)?(?: period)?"),
    "severance": _period("length", "unknown", about=r"salary|pay|severance|compensation"),
    "liability_cap": Reading(
        ("money", "fee_multiple", "unlimited"), label=_label(r"(?:general |liability |increased )cap(?: amount)?")
    ),
    "late_fees": Reading(("percent",), about=Cue(r"interest|late|overdue|past due|charge")),
    "price_increase": _RISE,
    "rent_increase": _RISE,
    "service_levels": Reading(
        ("percent",), label=_label(r"target (?:uptime|availability)|uptime"), about=Cue(r"uptime|availab")
    ),
    "revenue_sharing": Reading(("percent",)),
    "holdover": Reading(("percent",)),
    "bonus": Reading(("percent", "money")),
    "insurance": Reading(("money",)),
    "liquidated_damages": Reading(("money",)),
    "minimum_commitment": Reading(("money",)),
    "rent": Reading(("money",), label=_label(r"(?:base |monthly |annual )?rent")),
    "security_deposit": Reading(("money", "period"), ("length", "unknown"), _label(r"(?:security )?deposit")),
    "salary": Reading(("money",), label=_label(r"(?:base |annual )*salary")),
    "parties": Reading(("name",)),
}
CUSTOM = Reading(("period", "money", "percent"))
