"""Sentences that speak of a clause's subject in everyday words. Beside one, that the clause is absent is not sure."""

from collections.abc import Iterator

from firstread.contract.figures.figure import Cue
from firstread.contract.nearby import sentences_with
from firstread.domain.document import Document, Quote

_RISES = (
    r"go(?:es)? up|rises?\b|raises?\b|uplift|escalat|(?-i:increas)|increases|(?-i:higher)\b|re-?pric|indexed"
    r"|list (?:price|rate)"
    r"|(?:may|can|will|shall) (?:be )?(?:adjust|revis|review|reset|chang|var)"
)
_RENEWS = (
    r"(?:starts?|begins?) (?:over|again|afresh)|rolls? (?:over|on)|carr(?:y|ies) on for|evergreen|renews\b"
    r"|(?:will|shall) (?:\w+ )?renew\b|auto-?renew"
)
# A sentence speaks of a subject if it has a word from each group. The rarest group comes first.
_WORDS = {
    "ai_training": (
        r"algorithm|ai\b|artificial|neural|machine|models\b|llm",
        r"train|learn|fine-?tun|teach|improv|develop|feed|build",
        r"data|content|upload|input|prompt|material|document",
    ),
    "change_of_control": (
        r"(?:is|be|been|gets?) (?:bought|acquired|taken over)\b|new owner|changes? (?:\w+ )?(?:hands|owner)|takeover",
        r"terminat|end\b|consent|cancel",
    ),
    "exclusivity": (
        r"(?:from|with) (?:any|no) ?(?:one|body) else|(?:any|no) other (?:supplier|vendor|provider|source)"
        r"|(?:only|solely|exclusively) (?:from|through)|(?:sole|only|(?<!non-)exclusive) (?:supplier|provider|vendor)",
        r"not?\b|no(?:body|ne)|never|only|sole|(?<!non-)exclusi",
    ),
    "holdover": (r"holds? over|holding over|(?:remains?|stays?|still) (?:in|on)\b", r"after|beyond", r"rent\b"),
    "ip_assignment": (
        r"title (?:to|in)|ownership of|copyright|intellectual property",
        r"(?:pass(?:es)?|vests?|transfers?|goes) (?:\w+ )?(?:to|in)\b|will acquire",
    ),
    "late_fees": (r"late\b|overdue|past due|due date|arrears", r"interest\b|surcharge|adds?\b|extra\b|per ?cent"),
    "liquidated_damages": (
        r"penalty|forfeit|on top of|(?:exit|cancellation|termination|break) (?:fee|charge)|estimate of|fixed sum",
        r"(?:must|shall|will) (?:\w+ )?(?:pay|owe|forfeit)|owes|forfeits|payable",
    ),
    "most_favored_nation": (
        r"(?:better|lower|lowest|best|(?:more|most|less|as) favou?rable) (?:\w+ )?(?:terms|pric|rates?|deal)",
        r"other|any(?:one|body)",
    ),
    "non_compete": (
        r"stay out|keep out|rival|same (?:line of )?business|(?:not|never) (?:enter|engage in|operate|carry on)",
        r"business|market|industry|field\b",
        r"years?\b|months\b|term\b",
    ),
    "payment_terms": (r"(?:invoices?|fees|charges) (?:are|is|falls?) (?:due|payable)", r"days|advance|receipt|front"),
    "price_increase": (_RISES, r"fees?\b|prices?\b|charges\b|rates\b|you pay\b"),
    "renewal_notice": (_RENEWS, r"unless|cancel|notice|object"),
    "renewal_term": (_RENEWS, r"term|year|month|time|period"),
    "rent_increase": (_RISES, r"rent\b"),
    "residuals": (r"remember|memor(?:y|ies)\b|recall|mental impression|in their heads", r"us(?:e|ing)\b"),
    "unilateral_changes": (
        r"(?:change|amend|modify|update|revise|rewrite|replace|vary) (?:these terms|this agreement)"
        r"(?![^.]*(?:both|sign))"
        r"|(?:version|changes) (?:of|to) (?:this agreement|these terms)|(?:new|revised|updated) terms",
        r"website|post|publish|online|any (?:given )?time|time to time|without|need|continu",
    ),
}
_SUBJECTS = {name: [Cue(rf"\b(?:{group})") for group in groups] for name, groups in _WORDS.items()}


def mentions(document: Document, clause_type: str) -> Iterator[Quote]:
    if cues := _SUBJECTS.get(clause_type):
        for span in sentences_with(document.text, cues[0]):
            if all(cue.within(document.text, *span) for cue in cues[1:]):
                yield document.quote(*span)
