"""What a question's form says: whether it takes a yes or a no, and what kind of figure would answer it."""

import re

from firstread.domain.clause import ValueKind

_VERBS = "is|are|am|was|were|do|does|did|can|could|may|might|must|will|would|shall|should|has|have|need"
_ASKING = r"what|whats|which|who|whom|whose|when|where|why|how"
_PREAMBLE = r"(?:(?:please|(?:can|could) you|tell me|show me|check|confirm|do you know|so|and|also)\b[ ,:]*)*"
_POLITE = re.compile(rf"[\W\d]*{_PREAMBLE}(?:(whether|if(?![^,]*,)) )?", re.IGNORECASE)
# "If we are late, can they suspend?" is asked by its last clause; "Can we leave, and when?" by its first.
_OPENS = re.compile(rf"(?:^|[,:;.] )(?:({_VERBS})(?:n?['’]t|not)?|(?:\w+ )?(?:{_ASKING}))\b", re.IGNORECASE)
_SUBORDINATE = re.compile(r"(?:when|where) (?:we|they|the|our|their|an?|it|he|she|this|either)\b[^,]*, ", re.IGNORECASE)
_SUBJECT = r"we|they|he|she|i|it|there|(?:either|each|an?|one) (?:party|side)|(?:the|our|their|this) \w+"
_INVERTED = re.compile(rf"({_VERBS}) ({_SUBJECT}) (.+?)\W*", re.IGNORECASE)
_HELPING = {"can": "may", "do": ""}
_TIME = r"how (?:long|soon|quickly|fast|often|early|far|much (?:\w+ )?(?:notice|time|warning))"
_SUMS = "fee|price|cost|charge|rent|salary|interest|deposit|allowance|amount|royalty|commission|discount|bonus"
_AMOUNTS: tuple[ValueKind, ...] = ("money", "percent", "fee_multiple")
_KINDS: tuple[tuple[str, tuple[ValueKind, ...]], ...] = (
    (rf"\b{_TIME}\b|\bhow many (?:\w+ )?(?:days|weeks|months|years)\b", ("period", "date", "unlimited")),
    (r"\b(?:what|which) (?:is the |was the )?(?:\w+ ){0,2}date\b", ("date",)),
    (r"^(?:by |until |from )?when\b", ("date", "period")),
    (r"\bhow (?:many|big|large|old)\b", ("words", "unlimited")),
    (rf"\bhow much (?:{_VERBS}|money|(?:\w+ )?(?:{_SUMS})s?)\b", _AMOUNTS),
    (r"\bhow much\b", (*_AMOUNTS, "period")),
    (rf"^what (?:is|are) (?:\w+ ){{0,4}}(?:{_SUMS})s?\b|^what do(?:es)? .*\b(?:pay|charge|cost)\b", _AMOUNTS),
    (r"\b(?:what|which) (?:is the )?(?:\w+ ){0,2}(?:percent|percentage|rate)\b", ("percent", "money")),
    (r"\bwhat (?:is the )?(?:\w+ ){0,2}(?:period|deadline|notice)\b", ("period", "date")),
    (r"^where\b|\b(?:what|which) (?:state|country|court|city)", ("place",)),
)
_SUMMARY = re.compile(
    r"(?:(?:give me|write|i need) an? (?:short |brief )?)?(?:summari[sz]e|summary|overview|tl;?dr|sum up)"
    r"(?: of)?(?: (?:this|it|the))?(?: (?:contract|agreement|deal|document|lease|nda|review))?(?: for me| please)?\W*",
    re.IGNORECASE,
)


def plain(question: str) -> str:
    """Without its number, its courtesies or stray white space."""
    words = " ".join(question.split())
    opening = _POLITE.match(words)
    return words[opening.end() if opening else 0 :] or words


def is_yes_or_no(question: str) -> bool:
    """A bare topic ("Governing law") asks for a value, and a statement ("They may audit us.") whether it holds."""
    words, opening = plain(question), _POLITE.match(question)
    clause = _SUBORDINATE.match(words)
    if first := _OPENS.search(words[clause.end() if clause else 0 :]):
        return bool(first[1])
    return bool((opening and opening[1]) or re.search(rf"^(?:any|we|they)\b|\b(?:{_VERBS})\b", words, re.IGNORECASE))


def as_statement(question: str) -> str:
    """ "Can we assign it?" as "We may assign it." One whose subject can't be told stays as it is."""
    if not (inverted := _INVERTED.fullmatch(question)):
        return question
    verb, subject, rest = inverted.groups()
    helping = _HELPING.get(verb.lower(), verb.lower())
    return " ".join(filter(None, [subject[0].upper() + subject[1:], helping, rest])) + "."


def kinds_asked(question: str) -> tuple[ValueKind, ...]:
    """ "words" stands for a plain count."""
    return next((kinds for form, kinds in _KINDS if re.search(form, question, re.IGNORECASE)), ())


def asks_for_a_summary(question: str) -> bool:
    return bool(_SUMMARY.fullmatch(plain(question)))


def asks_for_a_day(question: str) -> bool:
    """ "When can we…" asks in what circumstances."""
    return kinds_asked(question)[:1] == ("date",) and not question.lower().startswith(("when can", "when may"))
