"""Whom a clause binds and whom it favours. Where the grammar leaves doubt, the answer is None."""

from collections.abc import Sequence

from firstread.contract.figures.figure import Cue
from firstread.contract.nearby import sentence_at
from firstread.contract.parties.statements import EVERYONE, Mention, Statement, Who, mentions, statements
from firstread.domain.clause import Party
from firstread.domain.document import Document, Quote

_SOLICIT = Cue(r"solicit|hir(?:e|ing)|induc|entic|employ|recruit|divert")
_SECRECY = Cue(r"confiden|disclos|\buse\b|protect|secre")
_PAY = Cue(r"\b(?:pay|paid|owes|reimburs|bear|deposit)")
# The party that must, or must not, do this bears the clause.
_DUTIES = {
    "non_compete": Cue(r"compet|engag|\bsell|market|develop|operat|carry on|work for|enter|provid|\bown\b"),
    "no_solicit_customers": _SOLICIT,
    "no_solicit_employees": _SOLICIT,
    "nda_no_solicit": _SOLICIT,
    "non_disparagement": Cue(r"disparag|derogat|negative|defam"),
    "exclusivity": Cue(r"exclusiv|\bonly\b|\bsole|third part|\bany(?:one| other)|requirements"),
    "anti_assignment": Cue(r"assign|transfer|delegat"),
    "subletting": Cue(r"assign|suble|transfer"),
    "ip_assignment": Cue(r"assign|transfer|convey"),
    "indemnity": Cue(r"\bindemnif(?:y|ies)\b|be indemnified|\bdefend\b|harmless"),
    "confidentiality": _SECRECY,
    "nda_limited_use": _SECRECY,
    "insurance": Cue(r"insur|coverage"),
    "payment_terms": _PAY,
    "late_fees": _PAY,
    "legal_fees": _PAY,
    "liquidated_damages": _PAY,
    "audit_rights": Cue(
        r"(?:permit|allow|grant|give|provide|make|submit)\b[^.;]{0,200}(?:audit|inspect|examin|access)"
    ),
    "warranties": Cue(r"warrant|represent"),
    "change_of_control": Cue(r"notif|consent|undergo"),
}
_END = Cue(r"terminat|cancel(?!\w* (?:any |all )?(?:open|pending|outstanding))|\bend\b")
# The party that may do this is favoured by the clause.
_RIGHTS = {
    "termination_for_convenience": _END,
    "termination_for_cause": _END,
    "change_of_control": _END,
    "at_will": _END,
    "suspension": Cue(r"suspend|disabl"),
    "unilateral_changes": Cue(r"modif|chang|amend|updat|revis"),
    "price_increase": Cue(r"increas|adjust|rais|chang|revis"),
    "audit_rights": Cue(r"audit|inspect|examin|review|verify"),
    "late_fees": Cue(r"charg|interest"),
    "legal_fees": Cue(r"recover|fees"),
    "indemnity": Cue(r"to (?:be )?indemni"),
    "publicity": Cue(r"\bname|logo|identif|announc"),
    "ai_training": Cue(r"train|improv|machine"),
    "residuals": Cue(r"residual|memor"),
    "first_refusal": Cue(r"first|purchase|option"),
}
_SHIELDS = frozenset({"liability_cap", "indirect_damages_waiver", "warranty_disclaimer", "force_majeure"})
_OWNS_LIABILITY = Cue(r"(?:['’]s?|(?<=our))(?: \([^()]{0,80}\))?(?: (?!for\b)[\w,’'-]+){0,7}? liabilit")
_LIABILITY_OF = Cue(r"(?:liabilit(?:y|ies)|\band that) of (?:the )?$")
_LIABLE = Cue(r"[^.;]{0,70}?\b(?:liable|liability|responsible)|disclaims")
_EXCEPTING = Cue(r"\b(?:except|excluding|other than|save)\b[^,.;)]{0,40}$")
# "Acme shall be the exclusive supplier" and "shall own" give Acme something; they ask nothing of it.
_GAINS = {
    "exclusivity": Cue(
        r"(?:(?:shall|will) (?:be|remain|act as|serve as|have)|is|are|has)(?: appointed(?: as)?)? (?:[\w’'-]+ ){0,3}"
        r"(?:sole|exclusive|only)\b(?!ly)"
    ),
    "ip_assignment": Cue(r"(?:shall|will) (?:\w+ly )?(?:own|be the (?:\w+ ){0,3}owner)\b"),
}
_IS_THE = Cue(r" (?:is|are|remains|acts as) (?:[\w’'-]+ ){1,4}(?:sole|exclusive) (?!right|remedy)")
_PASSES_TO = Cue(
    r"\b(?:property of|owned (?:\w+ly )?by|vests? (?:\w+ly )?in|belongs? (?:\w+ly )?to|assigned to) (?:the )?$"
)
_NEGATED = Cue(r"\b(?:(?<!or\s)not(?! patentable| limited)|no|nothing|neither|non-?exclusive)\b")
_ONLY_WITH = Cue(r"[^.;]{0,80}\b(?:only (?:with|after|if)|subject to)\b[^.;]{0,60}(?:consent|approval)")
_LEFT_OUT = Cue(r"[^.;]{0,12}\b(?:obligation|duty|required|obliged|obligated|liable|need)\b")
_UNLIMITED = Cue(r"(?:(?!exceed|limited|capped)[^.;]){0,90}\b(?:unlimited|uncapped|not (?:be )?(?:limited|capped))")
_ONLY = Cue(r"\bonly\b|up to|disclaims")
_FREELY = Cue(r"\bfreely\b|without (?:[\w’']+ ){0,5}(?:consent|restriction)")
_CONDITION = Cue(r"\b(?:except|unless|other than|save|only|if|provided|but)\b")
_ASSENTS = Cue(r"(?:hereby|shall|will) (?:accepts?\b|have (?:\w+ly )?consented)")
_ASSIGNS = Cue(r"\bmay (?:assign|transfer)")
_CONTROL_OF = Cue(r"\b(?:control|ownership|merger)[”\"]? (?:shall occur )?(?:of|with respect to) (?:the )?$")
_IS_SOLD = Cue(r" (?:undergoes|experiences|merges|is (?:merged|acquired|sold))\b")
_WAIVED_AGAINST = Cue(r"(?<!not\s)\b(?:waives? (?:\w+ ){1,5}(?:against|from)|recover from) (?:the )?$")
_HELD_BACK = Cue(r" (?:to (?:compete|carry on|engage)|(?:had|has) (?:agreed|undertaken) not to)\b")
# Statements that use the clause's words, and are not its duty.
_NO_DUTY = {
    "indemnity": Cue(
        r"(?s)(?:(?!indemnif(?:y|ies)\b|harmless|defend).)*\b(?:(?:consider|whether)\b"
        r"|(?:let|allow|permit|opportunity|notice|notify)\b(?!.*(?:indemnif(?:y|ies)\b|harmless)))"
    ),
    "confidentiality": Cue(r"(?s)(?:shall|will) (?:disclose|provide|furnish|mark|label|designate)\b(?!.*\bonly\b)"),
    "warranties": Cue(r"(?:hereby )?disclaims"),
    "liquidated_damages": Cue(r"\w+ (?:pay|owe) nothing"),
    "exclusivity": Cue(r"\w+ (?:serve|supply|provide|act)\b[^.;]{0,80}exclusive basis"),  # either side may be meant
}
_WINNER = Cue(r"(?<!\bis\sthe\s)\b(?:prevailing|successful|losing) party")
_MIRRORED = Cue(r"\bvice versa|\bmutual(?:ly)? (?:indemn|appl)|\beach other\b")


def bound_by(document: Document, quote: Quote, clause_type: str, parties: Sequence[Party]) -> tuple[Party, ...] | None:
    """Who bears the clause: every party (perhaps none known) if it is mutual."""
    bound, favoured = _read(document.text, quote, clause_type, parties)
    if not (bound or favoured) and len(parties) > 1 and _frees(document.text, quote, clause_type, parties):
        return ()
    return _resolve(bound, favoured, parties)


def favours(document: Document, quote: Quote, clause_type: str, parties: Sequence[Party]) -> tuple[Party, ...] | None:
    bound, favoured = _read(document.text, quote, clause_type, parties)
    return _resolve(favoured, bound, parties)


def mutual(document: Document, quotes: Sequence[Quote], clause_type: str, parties: Sequence[Party]) -> bool | None:
    """Two sentences that mirror each other make a mutual clause; so does one about "each party"."""
    readings = [bound_by(document, quote, clause_type, parties) for quote in quotes]
    told = [reading for reading in readings if reading is not None]
    if told and {party for reading in told for party in reading} == set(parties):
        return True
    untold = [quote for quote, reading in zip(quotes, readings, strict=True) if reading is None]
    return False if told and all(_is_aside(document.text, quote, clause_type, parties) for quote in untold) else None


def _frees(text: str, quote: Quote, clause_type: str, parties: Sequence[Party]) -> bool:
    """ "Acme has no duty to repair" and "Acme may assign freely" bind nobody."""
    said = statements(text, quote.start, quote.end, parties)
    if len(said) != 1 or not said[0].who or _CONDITION.within(quote.text):
        return False
    if clause_type == "anti_assignment":
        return said[0].mood == "may" and bool(_FREELY.within(quote.text))
    return clause_type in ("repairs", "indemnity", "insurance") and _excused(text, said[0])


def _excused(text: str, statement: Statement) -> bool:
    return statement.mood == "must not" and bool(_LEFT_OUT.at(text, statement.start + 5))


def _is_aside(text: str, quote: Quote, clause_type: str, parties: Sequence[Party]) -> bool:
    """A sentence about the clause that lays its duty on nobody."""
    said = statements(text, quote.start, quote.end, parties)
    plain = clause_type in _DUTIES and said and all(s.passive and not s.who for s in said)
    return bool(plain) and not _duties(text, said, clause_type)


def _resolve(named: Who, opposite: Who, parties: Sequence[Party]) -> tuple[Party, ...] | None:
    if EVERYONE in named | opposite:
        return tuple(parties)
    # One party alone would read as "every party"; among three, a right doesn't show whom it is against.
    if len(parties) < 2 or not (named or (opposite and len(parties) == 2)):
        return None
    return tuple(p for p in parties if p.label in named or (len(parties) == 2 and opposite - {p.label}))


def _read(text: str, quote: Quote, clause_type: str, parties: Sequence[Party]) -> tuple[Who, Who]:
    """The parties that the words bind, and those that they favour."""
    if _MIRRORED.within(text, quote.start, quote.end) or (clause_type == "legal_fees" and _WINNER.within(quote.text)):
        return Who({EVERYONE}), Who()
    if clause_type in _SHIELDS:
        return Who(), shielded(text, quote.start, quote.end, parties)
    if clause_type == "change_of_control" and (sold := _changing_hands(text, quote, parties)):
        return sold, Who()
    said = statements(text, _lead_in(text, quote.start), quote.end, parties)
    gains = [s for s in said if clause_type in _GAINS and _GAINS[clause_type].at(text, s.start)]
    duties = [s for s in _duties(text, said, clause_type) if s not in gains]
    free = [s for s in said if s.mood == "may" and not s.passive and not _ONLY_WITH.at(text, s.start, s.end)]
    rights = gains + [s for s in free if _about(text, s, _RIGHTS.get(clause_type))]
    if clause_type == "non_compete" and _restrains_another(text, quote, parties):
        return Who(), Who()
    if any(s.doubtful for s in duties + rights) and not any(EVERYONE in s.who for s in duties + rights):
        return Who(), Who()
    favoured = [s.who for s in rights] + [s.who for s in duties if s.passive and clause_type == "indemnity"]
    plainly = clause_type in _GAINS and not duties and not _NEGATED.within(quote.text)
    for mention in mentions(text, quote.start, quote.end, parties) if plainly else ():
        if _IS_THE.at(text, mention.end) or _PASSES_TO.before(text, mention.start, 40):
            favoured.append(mention.who)
    return Who().union(*(s.who for s in duties if not s.passive)), Who().union(*favoured)


def _restrains_another(text: str, quote: Quote, parties: Sequence[Party]) -> bool:
    """In "Acme shall not permit Birch to compete" the subject is not who is held back."""
    named = (m for m in mentions(text, quote.start, quote.end, parties) if EVERYONE not in m.who)
    return any(_HELD_BACK.at(text, mention.end) for mention in named)


def _changing_hands(text: str, quote: Quote, parties: Sequence[Party]) -> Who:
    """The party whose owners change, unless the passage lets it do so freely."""
    if _FREELY.within(quote.text) or _ASSIGNS.within(quote.text):
        return Who()
    named = mentions(text, quote.start, quote.end, parties)
    sold = (m for m in named if _CONTROL_OF.before(text, m.start, 60) or _IS_SOLD.at(text, m.end))
    return Who().union(*(mention.who for mention in sold))


def _duties(text: str, said: Sequence[Statement], clause_type: str) -> list[Statement]:
    duties = [s for s in said if s.mood != "may" and not _excused(text, s) and not _ASSENTS.at(text, s.start)]
    duties += [s._replace(mood="must not") for s in said if s.mood == "may" and _ONLY_WITH.at(text, s.start, s.end)]
    if clause_type not in _DUTIES:
        plain = clause_type not in _RIGHTS and len({s.who for s in said if s.who}) == 1 and len(duties) == len(said)
        return duties if plain else []
    duties = [s for s in duties if _about(text, s, _DUTIES[clause_type])]
    if clause_type in ("non_compete", "anti_assignment", "subletting") or "solicit" in clause_type:
        return [s for s in duties if s.mood == "must not"] or [s for s in duties if "consent" in text[s.start : s.end]]
    if clause_type in _NO_DUTY:
        duties = [s for s in duties if s.passive or not _NO_DUTY[clause_type].at(text[s.start : s.end])]
    if clause_type in ("indemnity", "audit_rights", "ip_assignment", "warranties", "insurance", "legal_fees"):
        return [s for s in duties if s.mood == "must" and (s.who or clause_type != "ip_assignment")]
    return duties


def _about(text: str, statement: Statement, deed: Cue | None) -> bool:
    return bool(deed and deed.within(text, statement.start, statement.end))


def _lead_in(text: str, start: int) -> int:
    """An item of a list takes its subject from the words that open the list."""
    if not (text[start : start + 1].islower() or text[start : start + 1] == "("):
        return start
    colon = text.rfind(":", max(start - 800, 0), start)
    return start if colon < 0 else sentence_at(text, colon)[0]


def liable(text: str, start: int, end: int, parties: Sequence[Party]) -> Who:
    """Whose liability these words speak of."""
    return Who().union(*(mention.who for mention in _owners(text, start, end, parties)))


def shielded(text: str, start: int, end: int, parties: Sequence[Party]) -> Who:
    """Whose liability these words limit."""
    owners = [m.who for m in _owners(text, start, end, parties) if not _UNLIMITED.at(text, m.end, end)]
    subjects = [
        s.who
        for s in statements(text, start, end, parties)
        if _LIABLE.at(text, s.start, s.end) and (s.mood == "must not" or _ONLY.within(text, s.start, s.end))
    ]
    waived = [m.who for m in mentions(text, start, end, parties) if _WAIVED_AGAINST.before(text, m.start, 70)]
    return Who().union(*owners, *subjects, *waived)


def _owners(text: str, start: int, end: int, parties: Sequence[Party]) -> list[Mention]:
    return [
        mention
        for mention in mentions(text, start, end, parties)
        if (_OWNS_LIABILITY.at(text, mention.end, end) or _LIABILITY_OF.before(text, mention.start, 24))
        and not _EXCEPTING.within(text, max(start, mention.start - 60), mention.start)
    ]
