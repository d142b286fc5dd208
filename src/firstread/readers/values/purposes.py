"""What a period is for, told from the words on either side of it. One sentence often holds three."""

from typing import Literal

from firstread.contract.figures.figure import Cue, Figure

Purpose = Literal["notice", "earliest", "cure", "renewal", "length", "deadline", "overdue", "aside", "unknown"]

_BOUND = r"(?:(?:at least|a minimum of|(?:not?|nor) (?:less|fewer|later|more) than|up to|of|an?|the) ){0,3}\[?$"
_NOTICE_AFTER = Cue(
    r"[\])]?(?:['’]s?)?[,-]? ?(?:(?:prior|advanced?|written|previous|and|of|calendar|formal|express|non-?renewal"
    r"|termination|period),? ){0,4}noti(?:ce|fication)"
)
_NOTICE_BEFORE = Cue(
    rf"\bnotice(?: period)?(?: in writing| to (?:the )?\w+(?: party)?)?(?: (?:of|is|shall be|will be|must be|at least)"
    rf"|:) {_BOUND}"
)
_AHEAD = Cue(
    r"[\])]?['’]?(?: \([^()]{0,60}\))?,?(?:,? (?:but|and|nor) [^.;]{0,70}?days)? (?:written )?(?:prior|before"
    r"|in advance|ahead of|preceding)\b"
)
_TAKES_EFFECT = Cue(r"\b(?:effective|take effect|terminat\w+|end) (?:(?!within)\w+ ){0,4}$")
_AFTER_NOTICE = Cue(r" (?:after|from|following) [^.;]{0,60}(?:notice|receipt)")
_NOTIFIES = Cue(r"noti(?:ce|f)|terminat|cancel|advise|inform|elect|tells?\b|let \w+ know|intimat|request|opts? out")
_LOWER_BOUND = Cue(r",? (?:n?or|and not?|but not?) more than [^.;]{0,60}(?:notice|prior|before)")
_EARLIEST = Cue(r"\b(?:(?:not?|nor) (?:more|earlier|sooner|greater)|or more) than $|\bat most $")
_CURES = Cue(
    r"\b(?:(?:un)?cur(?:e|ed|ing)|(?:un)?remed(?:y|ied)|rectif\w+|(?:un)?correct(?:ed)?"
    r"|(?:breach|default|failure)[^.;]{0,50} continues)\b[^.;]{0,110}$"
)
_TO_CURE = Cue(r"[^.;,]{0,70}?\b(?:to (?:cure|remedy|correct)|cure period|opportunity)|['’]? (?:cure|grace)")
_RENEWS = Cue(
    r"(?:\b(?:successive|additional|consecutive|further|subsequent|succeeding|another|renewal|extension|extended"
    r"|renewable|new)\b"
    r"(?:(?!initial|original|\bnotice|unless|at least|within|prior|first)[^.;]){0,55}"
    r"|\b(?:renew|extend|continu\w+ (?:thereafter|automatically)|thereafter|roll)(?:(?!initial (?:term|period) of"
    r"|unless|notice|, and (?!for))[^.;]){0,140}\b(?:for|by|every|in) "
    r"(?:(?:an?|one|the|up to|\w+ \(\d+\)) )?(?:(?:periods?|terms?) of )?)$"
)
_RENEWAL_WORD = Cue(r"(?:successive|additional|further|another|subsequent|more year)")
_RENEWAL_AFTER = Cue(
    r"[-\s]{1,3}(?:renewal|extension|increments|(?:terms|periods)\b)|[^.;(]{0,20}\([^()]{0,20}(?:renewal|extension)"
)
_INITIAL = Cue(
    r"\b(?:initial|original|first) (?:(?:term|period) (?:(?!successive|additional|further|another|renew)\w+ ){0,6})?$"
)
_NAMED_INITIAL = Cue(r"[^.;,(]{0,50}\((?:the )?[“\"]?(?:initial|original) (?:term|period)")
_FROM_THE_START = Cue(
    r"\b(?:commence|begin|start)s? (?:(?!renew)[^.;]){0,70} and (?:shall |will )?(?:extend|continue)s? "
    r"(?:thereafter )?for (?:an? (?:period|term) of )?$"
)
_DEADLINE = Cue(
    r"\b(?:within|(?:not?|nor) later than|due(?: and payable)?(?: in)?|payable|in no (?:event|case) (?:later"
    r"|more) than|net"
    r"|terms(?: are|:)) (?:(?:a period of|the) )?\[?$"
)
_LOOKS_BACK = Cue(
    r"\b(?:preceding|prior|previous|last|past|final|trailing|first|every|each|per|any|once(?: in)?|twice|times"
    r"|the age of|total of) (?:(?:period of|rolling) )?$"
)
_OVERDUE = Cue(r"['’]? (?:or more )?(?:past due|overdue|late\b|in arrears|delinquent|of age)")
_RATE = Cue(r"(?:%\)?|percent|once|twice|times|hours|days|\d) $")
_LENGTH = Cue(
    rf"(?:\b(?:for|period of|term of|duration of|shall be|will be|is|means|lasts?|during|until|through|survives?"
    rf"|expires?|ends?|ending|on|and|equal to|than)|:) {_BOUND}"
)
_LENGTH_AFTER = Cue(
    r"[\])]?(?:[-\s](?:period|term)\b|['’]? (?:after|following|from|thereafter|commencing|beginning|starting))"
)
_ANOTHER_STEP = Cue(
    r"\b(?:(?:shall|will|may) (?:invoice|bill)(?: the)?(?: \w+)?|(?:submit|issue|send)s? (?:\w+ ){0,2}invoices?"
    r"|(?:shall|will) (?:begin (?:to )?)?(?:investigat|contain)\w* (?:(?!and\b)\w+ ){0,4}\w+) within $"
    r"|\b(?:remind (?:the )?\w+(?: at least)?"
    r"|(?:shall|will) (?:send|provide) (?:\w+ )?a (?:written )?(?:renewal notice|reminder)(?: to \w+)?(?: at least)?"
    r"|(?:is|are|be) (?:issued|invoiced|billed)|beginning|commencing|starting) $"
)
_OF_SERVICE = Cue(r"['’]? (?:of )?(?:continuous )?(?:service|employment)\b(?! (?:fees|charges))")
_FIRST = Cue(r"\bfirst $")
_PROBATION = Cue(r"probation|trial period")
_UNITS_ONLY = Cue(r"an? \w+$")


def purpose(text: str, figure: Figure, start: int, end: int) -> Purpose:
    """`start` and `end` bound the sentence."""

    def before(cue: Cue, reach: int = 70) -> bool:
        return bool(cue.within(text, max(start, figure.start - reach), figure.start))

    def after(cue: Cue) -> bool:
        return bool(cue.at(text, figure.end, end))

    words = text[figure.start : figure.end]
    if before(_ANOTHER_STEP, 100) or after(_OF_SERVICE):
        return "aside"
    if before(_FIRST) and _PROBATION.within(text, start, end):
        return "length"
    if (_UNITS_ONLY.at(words) and before(_RATE)) or (
        before(_LOOKS_BACK) and not after(_NOTICE_AFTER) and "anniv" not in words
    ):
        return "aside"
    if after(_OVERDUE):
        return "overdue"
    if after(_NOTICE_AFTER) or after(_LOWER_BOUND) or before(_NOTICE_BEFORE) or after(_AHEAD):
        if before(_EARLIEST):
            return "earliest"
        return "notice" if _NOTIFIES.within(text, start, end) else "aside"
    if before(_CURES, 130) or after(_TO_CURE):
        return "cure"
    if before(_DEADLINE) or words[:3].lower() == "net":
        return "deadline"
    if before(_TAKES_EFFECT) and after(_AFTER_NOTICE):
        return "notice"
    if after(_NAMED_INITIAL) or before(_FROM_THE_START, 160):
        return "length"
    if not before(_INITIAL) and (before(_RENEWS, 190) or _RENEWAL_WORD.within(words) or after(_RENEWAL_AFTER)):
        return "renewal"
    return "length" if before(_LENGTH) or after(_LENGTH_AFTER) else "unknown"
