"""The edits that would bring a clause to a position: a few words if they will do, and a comment if nothing is safe."""

import re
from collections.abc import Sequence

from firstread.contract.nearby import sentence_at
from firstread.domain.clause import Clause
from firstread.domain.document import Document, Quote
from firstread.domain.edit import Edit, Splice
from firstread.domain.finding import Fallback, Finding
from firstread.domain.spans import spliced
from firstread.drafting.placement import ends_a_sentence, has_room, place_for
from firstread.drafting.striking import may_strike
from firstread.drafting.swaps import swaps
from firstread.drafting.wording import PLACEHOLDER, in_their_terms
from firstread.judging.conditions import Outcome, outcomes
from firstread.judging.context import JudgingContext
from firstread.judging.evidence import Evidence, readings
from firstread.playbook.schema import Position, Rule
from firstread.playbook.topics import topic
from firstread.playbook.words import describe, listed

_OPTIONAL = re.compile(r"\boption\b|\bmay (?:be )?(?:\w+ )?(?:renew|extend)|right to (?:renew|extend)", re.IGNORECASE)
_AUTOMATIC = re.compile(r"automatic|unless (?:either|a|one|\w+ (?:gives|notifies))", re.IGNORECASE)
_BOTH_SIDES = re.compile(r"\b(?:neither|either|each) party\b", re.IGNORECASE)
_EXCLUSIVE_RIGHT = re.compile(r"(?<!non-)(?<!non )\bexclusive\b,? (?:[\w-]+,? ){0,4}(?:right|licen|distribut)", re.I)
_ASSIGNS = r",? (?:hereby|shall|will|agrees to)(?: \w+ly)?(?: \w+ and)? (?:assign|transfer|convey)"

SURE = 0.9  # the confidence in a clause that striking it needs
BESIDE = 3000  # characters


def _cues(**patterns: str) -> dict[str, re.Pattern[str]]:
    return {name: re.compile(pattern, re.IGNORECASE) for name, pattern in patterns.items()}


# A sentence that plainly is the clause, and not one that defines it, limits it or shares a word with it.
_PLAINLY = _cues(
    non_compete=r"(?s)^(?!.*(?:liquidated|not require)).*(?:compet|similar|\bany other\b|engage in)",
    exclusivity=r"(?s)^(?!.*hereby assigns).*(?<!non-)(?<!non)exclusiv(?!e (?:\w+ )?(?:owner|propert|remed|territor))"
    r"|\bsolely from|\bnot\b.{0,120}\b(?:any other|third part|another)"
    r"|\bonly (?:from|distributor|supplier)|\b(?:sole|any other) (?:\w+ )?(?:vendor|suppl|provid|distribut|sourc)"
    r"|\ball (?:of )?its requirements",
    most_favored_nation=r"favou?r|lowe(?:r|st)|better|best",
    unilateral_changes=r"^(?!.*\b(?:means|renewal term)\b)"
    r".*\b(?:may|right to)\b.{0,60}\b(?:amend|modif|chang|updat|revis)",
    liquidated_damages=r"^(?!.*(?:reimburs|refund)).*\bpa(?:y|id)\b.*(?:liquidated|penalt|termination (?:fee|charge))",
    ip_assignment=r"\bassigns?\b|made? for hire|\b(?:shall|will) (?:own|vest|belong|be(?:come)? the \w[\w ]+property)",
    change_of_control=r"change (?:of|in) (?:\w+ ){0,3}(?:control|ownership)|\bmerge|\bacquire|control(?:ling| of)",
)
# Words that show that the contract may deal with a clause that was not found. A second one could contradict it.
_TRACES = _cues(
    governing_law=r"(?:governed|construed|interpreted)\b[^.]{0,80}\blaws? of",
    force_majeure=r"force majeure|acts? of god|beyond (?:\S+ ){1,3}control",
    indirect_damages_waiver=r"(?:\bnot|\bno|neither)\b[^.]{0,200}\bconsequential",
    liability_cap=r"liability\b[^.]{0,160}(?:not exceed|(?<!not )(?<!not be )limited to)",
    warranty_disclaimer=r"merchantab|implied warrant",
    insurance=r"(?:maintain|carry|obtain)\b[^.]{0,100}\binsurance",
    termination_for_cause=r"terminat[^.]{0,200}\b(?:breach|default)|\b(?:breach|default)[^.]{0,200}\bmay terminate",
    confidentiality=r"(?:keep|hold|treat)\b[^.]{0,80}\bconfiden",
    payment_terms=r"\b(?:pay|paid|payable|payment|due)\b[^.]{0,80}\b(?:within \S+ (?:\S+ ){0,2}days|in advance|upon)",
    uncapped_liability=r"(?:nothing|except)\b[^.]{0,200}\b(?:limits?|excludes?)\b[^.]{0,60}liabilit",
)
# What a new clause takes for granted: the words that show it, and the condition to state where they are lacking.
_PREMISES = {
    "ip_assignment": (r"deliverable|work product|statements? of work|consult", "If work is to be created for us"),
    "payment_terms": (r"invoic", "If any sums are to be invoiced"),
    "liability_cap": (r"\b(?:pay|paid|fees?\b|price)", "If any sums are payable under this contract"),
}


def with_edits(ctx: JudgingContext, finding: Finding) -> Finding:
    """Approving accepts a finding's edits, so one that is unsure or acceptable proposes none."""
    rule = ctx.playbook.rule(finding.rule)
    proposed = finding.verdict in ("violates", "missing") and not ctx.context.executed
    offered = proposed and ctx.context.strictness != "strict"
    return finding.but(
        edits=draft(ctx, rule, rule.standard, finding) if proposed else (),
        fallbacks=tuple(
            Fallback(position=describe(position), edits=draft(ctx, rule, position, finding))
            for position in (rule.fallbacks if offered else ())
        ),
    )


def draft(ctx: JudgingContext, rule: Rule, position: Position, finding: Finding) -> tuple[Edit, ...]:
    evidence = _evidence(ctx, rule, finding)
    drafter = _Drafter(ctx, rule, position, evidence.clause)
    failed = [found for found in outcomes(ctx, rule, position, evidence) if not found.holds]
    return tuple(edit.but(comment=None) if index else edit for index, edit in enumerate(drafter.edits(failed)))


def passage_at(document: Document, offset: int, quotes: Sequence[Quote] = ()) -> Quote:
    """The quote that holds this offset, or else its paragraph."""
    if quote := next((q for q in quotes if q.start <= offset < q.end and len(q.text.split()) > 6), None):
        return quote
    end = document.text.find("\n", offset)
    return document.quote(document.text.rfind("\n", 0, offset) + 1, len(document.text) if end < 0 else end)


def _evidence(ctx: JudgingContext, rule: Rule, finding: Finding) -> Evidence:
    """What the rule read; unless a model or the reviewer has put the verdict on other passages."""
    evidence = next((each for each in reversed(readings(ctx, rule)) if each.clause.status == "found"), None)
    clause = ctx.clause(rule.clause)
    if finding.verdict == "missing":
        return Evidence(clause.but(status="absent", quotes=(), values=()))
    if evidence and any(quote in finding.quotes for quote in evidence.clause.quotes):
        kept = tuple(quote for quote in evidence.clause.quotes if quote in finding.quotes)
        return Evidence(evidence.clause.but(quotes=kept))
    status = "denied" if clause.status == "denied" else ("found" if finding.quotes else "absent")
    return Evidence(clause.but(status=status, quotes=finding.quotes, unsure=clause.status == "absent"))


class _Drafter:
    def __init__(self, ctx: JudgingContext, rule: Rule, position: Position, clause: Clause) -> None:
        self.ctx, self.rule, self.position, self.clause = ctx, rule, position, clause
        self.is_standard = position is rule.standard
        # A comment that states the standard's figure would contradict a fallback's edit.
        self.comment = rule.comment if self.is_standard else None

    def edits(self, failed: Sequence[Outcome]) -> list[Edit]:
        quotes, wording = self.clause.quotes, self._wording()
        if self.clause.status == "absent":
            if self.rule.clause == "uncapped_liability" and self.ctx.clause("liability_cap").status == "absent":
                return []  # there is no limit yet to make an exception to
            return [] if self.position.wants_none else [self._inserted(wording) if wording else self._asked(None)]
        if self.position.wants_none or self.position.denied:
            return self._struck(wording)
        if _is_an_option(self.clause):
            return []
        if self.clause.status == "denied":
            return [self._asked(wording)]
        if failed and (swapped := self._swapped(failed)):
            return [_with_its_courts(edit) for edit in swapped] if self.clause.type == "governing_law" else swapped
        if wording and failed and all(found.condition in ("binds", "favours") for found in failed):
            return [self._matched(wording)]
        if wording and len(quotes) == 1 and self._may_strike():
            return [self._edit("replace", quotes[0], wording)]
        return [self._asked(wording)]

    def _wording(self) -> str | None:
        wording = self.position.wording or self.rule.wording
        if wording and not (self.position.wording or self.is_standard):
            # The rule's wording states the standard, unless the figure is left to the position.
            same = self.position.model_fields_set == self.rule.standard.model_fields_set
            wording = wording if same and {"limit", "place"} & set(PLACEHOLDER.findall(wording)) else None
        return wording and in_their_terms(self.ctx, wording, self.position)

    def _swapped(self, failed: Sequence[Outcome]) -> list[Edit]:
        found = [swaps(self.ctx, self.clause, self.position, each) for each in failed]
        if None in found:
            return []
        by_passage: dict[Quote, list[Splice]] = {}
        for splice in sorted({splice for splices in found for splice in splices or ()}):
            passage = passage_at(self.ctx.document, splice.start, [*by_passage, *self.clause.quotes])
            if splice.end > passage.end:
                return []
            by_passage.setdefault(passage, []).append(splice)
        return [
            self._edit("replace", passage, spliced(passage.text, splices, passage.start))
            for passage, splices in by_passage.items()
        ]

    def _is_plain(self, quote: Quote) -> bool:
        cue, us, them = _PLAINLY.get(self.clause.type), self.ctx.us, self.ctx.them
        if self.clause.type == "ip_assignment" and self.rule.binds == "us" and us and them:
            ours, theirs = (re.search(re.escape(party.label) + _ASSIGNS, quote.text) for party in (us, them))
            if theirs and not ours:
                return False
        return not cue or bool(cue.search(quote.text))

    def _may_strike(self) -> bool:
        quotes = self.clause.quotes
        plain = self.clause.confidence >= SURE and all(map(self._is_plain, quotes))
        return plain and may_strike(self.ctx, self.clause, quotes)

    def _struck(self, wording: str | None) -> list[Edit]:
        quotes = self.clause.quotes
        if not self._may_strike():
            return [self._asked(wording)]
        edits = [self._edit("delete", quote) for quote in quotes]
        return [self._edit("replace", quotes[0], wording), *edits[1:]] if wording else edits

    def _matched(self, wording: str) -> Edit:
        """For a one-sided clause. Our half can go beside theirs, but a mutual clause would say theirs again."""
        quotes, at = self.clause.quotes, place_for(self.ctx, self.rule.clause)
        if any(_BOTH_SIDES.search(quote.text) for quote in quotes):
            return self._comment(f"Unless the contract already covers it, please add this: “{wording}”")
        if _BOTH_SIDES.search(wording):
            return self._comment(f"Please make this apply to both sides. We propose: “{wording}”")
        beside = any(0 <= at - quote.end <= BESIDE for quote in quotes)
        return self._inserted(wording) if beside else self._asked(wording)

    def _inserted(self, wording: str) -> Edit:
        document, kind = self.ctx.document, self.rule.clause
        trace = _TRACES[kind].search(document.text) if kind in _TRACES and self.clause.status == "absent" else None
        passage = document.quote(*sentence_at(document.text, trace.end() - 1)) if trace else None
        if kind in _PREMISES and not re.search(_PREMISES[kind][0], document.text, re.IGNORECASE):
            return self._comment(f"{_PREMISES[kind][1]}, please add this clause: “{wording}”", passage)
        if trace or "agreement that this amends" in self.ctx.not_supplied:
            return self._comment(f"Unless the contract already covers it, please add this clause: “{wording}”", passage)
        at = place_for(self.ctx, kind)
        if not has_room(document, at):
            return self._asked(wording)
        heading = self.rule.heading or topic(kind).heading
        return Edit(
            rule=self.rule.id, kind="insert", start=at, end=at, new=wording, heading=heading, comment=self.comment
        )

    def _asked(self, wording: str | None) -> Edit:
        about, position = topic(self.rule.clause), self.position
        if position.wants_none:
            return self._objection()
        if wording and self.clause.status == "absent":
            return self._comment(f"Please add this clause: “{wording}”")
        if wording:
            instead = " instead" if self.clause.status == "denied" else ""
            return self._comment(f"We propose this wording{instead}: “{wording}”")
        terms = _terms(position)
        verb = (
            f"revise the {about.noun}" if self.clause.status == "found" else f"add a clause on {about.heading.lower()}"
        )
        return self._comment(f"Please {verb}{f': we ask for {terms}' if terms else ''}.")

    def _objection(self) -> Edit:
        """On the sentence that says it most plainly. Where none does, we ask what is meant."""
        about, passage = topic(self.rule.clause), next(filter(self._is_plain, self.clause.quotes), None)
        if not passage:
            ours = " so far as it applies to us" if self.rule.binds == "us" else ""
            return self._comment(f"If this is meant as {about.a_noun}, please remove it{ours}.")
        if self.clause.type == "exclusivity" and _EXCLUSIVE_RIGHT.search(passage.text):
            return self._comment("Please make this non-exclusive.", passage)
        us = self.ctx.us
        unnamed = self.rule.binds == "us" and us and us.label.casefold() not in passage.text.casefold()
        return self._comment(
            f"Please remove the {about.noun}{' so far as it applies to us' if unnamed else ''}.", passage
        )

    def _comment(self, request: str, passage: Quote | None = None) -> Edit:
        passage = passage or (self.clause.quotes[0] if self.clause.quotes else self._anchor())
        return self._edit("comment", passage).but(comment=" ".join(filter(None, [self.comment, request])))

    def _anchor(self) -> Quote:
        """For a comment on what isn't there: the last sentence before its place, or else the contract's first."""
        document, at = self.ctx.document, place_for(self.ctx, self.rule.clause)
        start, end = sentence_at(document.text, max(at - 2, 0) if ends_a_sentence(document.text, at) else 0)
        return document.quote(start, end)

    def _edit(self, kind: str, passage: Quote, new: str = "") -> Edit:
        fields = {"start": passage.start, "end": passage.end, "old": passage.text, "new": new, "comment": self.comment}
        return Edit.model_validate({"rule": self.rule.id, "kind": kind, **fields})


def _with_its_courts(edit: Edit) -> Edit:
    """A new law beside the old courts would look like a slip."""
    if not re.search(r"\bcourts?\b", edit.new, re.IGNORECASE):
        return edit
    return edit.but(comment=" ".join(filter(None, [edit.comment, "Please bring the choice of courts into line."])))


def _is_an_option(clause: Clause) -> bool:
    """A renewal that someone has to ask for locks nobody in, and shortening it may cut our own right."""
    words = " ".join(quote.text for quote in clause.quotes)
    return clause.type.startswith("renewal") and bool(_OPTIONAL.search(words)) and not _AUTOMATIC.search(words)


def _terms(position: Position) -> str:
    """What we ask for, less the alternatives that we would also take."""
    terms = [
        position.at_least and f"no less than {position.at_least[0]}",
        position.at_most and f"no more than {position.at_most[0]}",
        position.one_of and position.one_of[0],
        position.mutual and "the same terms for both sides",
    ]
    return listed([term for term in terms if isinstance(term, str)])
