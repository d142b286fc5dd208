"""Words that turn a clause round. The model knows a clause by its subject, and may miss that it says the opposite."""

from collections.abc import Sequence

from firstread.contract.figures.figure import Cue
from firstread.domain.document import Quote

_EXCUSED = (
    r"no (?:\w+ )?(?:obligation|duty|responsibility)(?: or \w+)?|need not"
    r"|not (?:be |have |under ){0,2}(?:an?y? (?:obligation|duty)|required|obliged|obligated|responsible|bound)"
    r"|(?:nothing|neither)\b[^.;]{0,60}?\b(?:requir|oblig)\w+"
)
_NOT = (
    r"(?:shall|will|does|do|may|must|is|are) (?:not|never)(?! only| (?:be )?(?:\w+ly )?(?:less|later|more|fail|delay"
    r"|withh|limit|exceed))|cannot|\w+n['’]t|(?:makes?|gives?|offers?|provides?) no|neither \w+ (?:may|makes|gives)"
    r"|nothing in this \w+(?= (?:shall |will )?(?:assign|transfer))"
)
# The words from a denial to the deed that it governs, with no new statement between.
_UP_TO = (
    r"(?:,? (?!(?:and|but|unless|except|without|until|if|that|which|shall|will|must|may)\b)[\w’'/-]+){0,8},? "
    r"(?:and )?$"
)
_DENIAL = Cue(rf"\b(?:{_EXCUSED}|{_NOT}){_UP_TO}|\b(?:no|without) (?:(?:any|prior|advance|giving|written) ){{0,3}}$")
_EXCUSE = Cue(rf"\b(?:{_EXCUSED}){_UP_TO}")

_RETURN = Cue(r"\b(?:delet|return|destr[ou]|eras|purg)")
_NOTIFY = Cue(r"\b(?:notif|notice|report|inform\b|tell|alert|advise\b)")
_END = Cue(r"\b(?:terminate|cancel)")
# A clause of these types is there only if its deed is affirmed somewhere.
_DEEDS = {
    "data_deletion": _RETURN,
    "nda_return_or_destroy": _RETURN,
    "breach_notice": _NOTIFY,
    "nda_compelled_disclosure_notice": _NOTIFY,
    "termination_for_cause": _END,
    "warranties": Cue(r"\bwarrant"),
    "warranty_disclaimer": Cue(r"\b(?:disclaim|exclude)"),
    "indemnity": Cue(r"\b(?:indemnif(?:y|ies|ied)|defend)"),
    "insurance": Cue(r"\b(?:carry|maintain|obtain|procure|insure\b)"),
    "repairs": Cue(r"\b(?:repair|maint)"),
    "ip_assignment": Cue(r"\b(?:assign|transfer|property of|own\b|belong|vest)"),
    "force_majeure": Cue(r"\b(?:excuse|reliev|(?:not|neither \w+ \w+) be (?:liable|responsible|held|deemed)|means\b)"),
    "at_will": Cue(r"\bat[-\s]will"),
    "severance": Cue(r"\bseverance"),
    "suspension": Cue(r"\bsuspend"),
    "audit_rights": Cue(r"\b(?:audit|inspect)"),
}
# These forbid, so "shall not" affirms them, and only being excused denies them.
_BANS = dict.fromkeys(("confidentiality", "data_protection"), Cue(r"\b(?:confiden|secre|protect|safeguard|secur)"))

_NO_EXCEPTION = (
    r"(?s)^(?!.*\b(?:except|exclu|other than|unless|save|only|without|need|provided|not (?:\w+ )?(?:includ|appl)))"
)
_REFUSED = rf"{_NO_EXCEPTION}.*\b(?:not|never|neither \w+ \w+) (?:disclose|share)|\bnot (?:to|with) (?:[\w,]+ ){{0,5}}"
_STILL_COVERED = (
    rf"{_NO_EXCEPTION}(?!.*\b(?:no|nothing)\b).*\b(?:even (?:if|where|when)|includes|remains)\b[^;:]{{0,90}}"
)
_NOT_LIMITED = (
    r"(?s)^(?!.*(?:exceed|in no event|(?<!not\s)(?<!not\sbe\s)limited to|not be liable|(?:shall|will) be liable))"
    r".*(?:\bnothing\b[^.;]{0,60}(?:exclude|limit)|\bnot (?:be )?(?:limited|capped|excluded"
    r"|waived)\b(?<!but\snot\slimited)"
    r"|\b(?:neither|no) [^.;]{0,70}liability[^.;]{0,50} (?:is|be) (?:limited|capped|excluded))"
)
# Words that leave a passage open to doubt, or show that it is not the clause.
_CONTRARY = {
    "residuals": Cue(r"\bno (?:\w+ )?residual"),
    "at_will": Cue(r"at[-\s]will \w+ (?:does|shall|will) not apply"),
    "warranties": Cue(
        r"(?s)^(?!.*(?:service|software|product|goods|deliverable|conform|workmanlike|infring)).*authority"
    ),
    "liability_cap": Cue(_NOT_LIMITED),
    "indirect_damages_waiver": Cue(_NOT_LIMITED),
    "nda_share_with_employees": Cue(rf"{_REFUSED}(?:employees|staff|personnel)"),
    "nda_share_with_advisors": Cue(rf"{_REFUSED}(?:advis[eo]rs|consultants|lawyers|attorneys)"),
    "nda_independent_development": Cue(rf"{_STILL_COVERED}independent|(?:shall|will|may) not independently"),
    "nda_third_party_source": Cue(rf"{_STILL_COVERED}third"),
    "nda_no_license": Cue(
        r"(?s)^(?!.*\b(?:no\b(?! royalt| fee| charge)|not|nothing|neither|nor\b|none|remain|retain|reserv|property"
        r"|own(?:s|ed|er)))"
    ),
    "nda_limited_use": Cue(
        r"(?s)^(?!.*\b(?:neither|no|nor)\b).*\b(?:may|free to) use(?:(?!\bnot\b)[^.;]){0,90} any (?:\w+ )?purpose"
    ),
}
_TWICE = Cue(
    r"\b(?:not|never) (?:be )?(?:liable for|responsible for|disput|object|contest|challeng|prevent|restrict|prohibit"
    r"|need\b|refus|fail|interfer|opt out)"
)
# One such passage is enough.
_WEAKENED = {
    "liability_cap": Cue(r"(?:benefits?|protects?) only|\ball (?:of )?(?:its |our )?customers|\b(?:less|minus) \d+ ?%"),
    "payment_terms": Cue(r"%[^.;]{0,40} (?:up)?on (?:sign|execution)"),
    "governing_law": Cue(
        r"\bor (?:\w+ ){0,4}other (?:\w+ ){1,6}?(?:chooses|selects|elects|designates|may (?:choose|select))"
        r"|governed by the laws? of (?:the (?:state|country|jurisdiction) (?:in which|where)|\w+['’]s )"
        r"|governed by[^;]{0,80}; (?:(?!not\b)\w+ ){1,6}governed by"
    ),
    "nda_marking_required": Cue(
        r"reasonabl[ey] [^.;]{0,50}(?:underst|consider|regard|know)|whether or not (?:\w+ )?marked"
    ),
    "service_levels": Cue(
        r"non-?binding|not (?:an? )?(?:binding|commitment|guarantee\b(?! that))|no commitment|goal only|aspiration"
    ),
}


def negated_twice(quote: Quote) -> bool:
    """ "Shall not be prevented from training" and "shall not dispute the interest" deny nothing."""
    return bool(_TWICE.within(quote.text))


def negated(clause_type: str, quotes: Sequence[Quote]) -> bool:
    """Whether the passages name the clause's deed, and deny it each time."""
    deed, denial = (_BANS[clause_type], _EXCUSE) if clause_type in _BANS else (_DEEDS.get(clause_type), _DENIAL)
    uses = [(quote.text, use.start()) for quote in quotes for use in (deed.each(quote.text) if deed else ())]
    return bool(uses) and all(denial.before(words, at, 160) for words, at in uses)


def undercut(clause_type: str, quotes: Sequence[Quote]) -> bool:
    """Whether a person should read the passages before they are taken for the clause."""
    contrary, weakened = _CONTRARY.get(clause_type), _WEAKENED.get(clause_type)
    return (
        negated(clause_type, quotes)
        or bool(contrary and all(contrary.within(quote.text) for quote in quotes))
        or bool(weakened and any(weakened.within(quote.text) for quote in quotes))
    )
