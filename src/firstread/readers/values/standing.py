"""Whether the words that were found are the clause at all, or only its heading, or its opposite."""

from collections.abc import Sequence

from firstread.contract.figures.figure import Cue
from firstread.contract.parties.sides import bound_by
from firstread.contract.parties.statements import statements
from firstread.domain.clause import Clause, Party
from firstread.domain.document import Document, Quote
from firstread.readers.values.reversals import negated, negated_twice

_EMPTY = (
    r"[\[(]? ?(?:(?:this \w+ (?:is|has been) )?(?:intentionally|deliberately) (?:omitted|deleted|(?:left )?blank)"
    r"|reserved|not used|omitted|deleted|not applicable|n/a)\b[.\])\s]*"
)
_OMITTED = Cue(rf"(?:[^.\n]{{0,70}}[.:\n\t–—-] ?|[^.\n]{{0,70}}(?=\[))?{_EMPTY}$")
_OMITTED_NEXT = Cue(rf"[.:\s–—-]{{0,6}}{_EMPTY}(?<=[.\])\n])")
_QUALIFIED = Cue(
    r"\b(?:unless|except|provided|save|other than|if|until|prior to|before|during|more than|but|however|subject to"
    r"|only)\b|without (?!cause|limit|reason)"
)
_NO_RENEWAL = Cue(
    r"(?:(?:agreement|term|subscription|order|lease|contract|it|and)s? (?:shall|will|does|do|is) not (?:be )?"
    r"(?:automatically |auto-?)?(?:renew|extend)"
    r"|\bno (?:automatic |auto-?)renewal|not subject to (?:automatic )?renewal)"
)
_ON_NOTICE = Cue(r"(?<!no\s)noti(?:ce|f)|\bif\b|\b(?:shall|will) (?:automatically )?(?:be )?renew")
_NOTHING = r"\bnothing\b[^.;]{0,120}?\b(?:restrict|prevent|prohibit|limit|preclude|bar)\w*[^.;]{0,120}?"
_FREE = (
    r"\b(?:(?:is|are|be|remains?) free to|not (?:be )?(?:restricted|prohibited|prevented)"
    r"|no restriction)\b[^.;]{0,120}?"
)
_OPPOSITES = {
    "non_compete": Cue(rf"(?:{_NOTHING}|{_FREE})(?:compet|similar)"),
    "no_solicit_employees": Cue(rf"(?:{_NOTHING}|{_FREE})(?:solicit|hir)"),
    "no_solicit_customers": Cue(rf"(?:{_NOTHING}|{_FREE})solicit"),
    "late_fees": Cue(
        r"\bno (?:interest|late (?:fees?|charges?))(?: or [\w\s]{3,24}?)? (?:shall|will|is|are|accrues?)\b"
    ),
    "security_deposit": Cue(
        r"\b(?:is|be|requires?) no (?:security )?deposit|\bno (?:security )?deposit (?:is|shall)"
        r"|deposit[.:\s]{1,4}none\b"
    ),
    "exclusivity": Cue(r"\b(?:is|are) (?:non-?|not )exclusive|\bno exclusivity|nothing\b[^.;]{0,80}exclusiv"),
    "anti_assignment": Cue(
        r"\bmay (?:freely assign|assign[^.;]{0,80}without (?:[\w’']+ ){0,6}consent(?= ?(?:of [^.;,]{0,30})?\.))"
    ),
}
_STILL_RESTRICTS = Cue(
    r"\b(?:shall|will|may|must) not(?! be (?:restricted|prohibited|prevented))|\bneither\b|\bcannot|agrees not"
    r"|\bno party"
)
# A clause of these types grants a right or lays a duty; to say that there is none is the opposite.
_DEEDS = {
    "termination_for_convenience": Cue(r"terminat|cancel"),
    "audit_rights": Cue(r"audit|inspect"),
    "suspension": Cue(r"suspend"),
    "unilateral_changes": Cue(r"modif|chang|amend"),
    "price_increase": Cue(r"increas|rais"),
    "indemnity": Cue(r"indemnif"),
    "late_fees": Cue(r"interest|late (?:fee|charge)"),
    "ai_training": Cue(r"train"),
    "insurance": Cue(r"(?:no obligation|not be required) to (?:carry|maintain|obtain)"),
}
# To take one of these for denied can only raise a concern; others are left unsure.
_SAFEGUARDS = frozenset(
    {"data_deletion", "nda_return_or_destroy", "indemnity", "warranties", "force_majeure", "at_will", "confidentiality"}
)
_PLAIN_LENGTH = 160  # characters; a longer sentence usually denies only a part
_IN_PART = Cue(r"\b(?:that|which|where|extent|copies|back-?ups?|arising|caused|resulting|other|such)\b")
_NOT_A_DUTY_OF = {
    "breach_notice": "customer",
    "data_deletion": "customer",
    "ip_assignment": "employer",
    "confidentiality": "employer",
}
_FIGURE = Cue(r"\d ?%|per ?cent|exceed")


def hollow(document: Document, quote: Quote) -> bool:
    """A line of the contents, or a heading over "intentionally omitted"."""
    if any(span.start <= quote.start and quote.end <= span.end for span in document.furniture):
        return True
    after = f"{document.text[quote.end : quote.end + 80]}\n"
    return bool(_OMITTED.at(quote.text) or (len(quote.text) < 60 and _OMITTED_NEXT.at(after)))


def for_the_wrong_side(document: Document, quote: Quote, clause_type: str, parties: Sequence[Party]) -> bool:
    """A customer's duty to report a stolen password is not the vendor's duty to report a breach."""
    role = _NOT_A_DUTY_OF.get(clause_type)
    if not any(party.role == role for party in parties if role):
        return False
    return [party.role for party in bound_by(document, quote, clause_type, parties) or ()] == [role]


def denies(document: Document, clause: Clause, parties: Sequence[Party]) -> bool:
    """Only where every quote says the opposite, with no "unless"."""
    return all(_denies(document.text, quote, clause.type, parties) for quote in clause.quotes)


def _denies(text: str, quote: Quote, clause_type: str, parties: Sequence[Party]) -> bool:
    words = quote.text
    if clause_type in ("renewal_term", "renewal_notice"):
        return bool(_NO_RENEWAL.within(words)) and not _ON_NOTICE.within(words)
    if opposite := _OPPOSITES.get(clause_type):
        qualified = clause_type != "anti_assignment" and _QUALIFIED.within(words)
        if opposite.within(words) and not _STILL_RESTRICTS.within(words) and not qualified:
            return True
    if clause_type in _SAFEGUARDS and negated(clause_type, [quote]) and len(words) < _PLAIN_LENGTH:
        return not _QUALIFIED.within(words) and not _IN_PART.within(words)
    deed = _DEEDS.get(clause_type)
    if not deed or _QUALIFIED.within(words) or _FIGURE.within(words) or negated_twice(quote):
        return False
    said = [s for s in statements(text, quote.start, quote.end, parties) if deed.within(text, s.start, s.end)]
    return bool(said) and all(statement.mood == "must not" for statement in said)
