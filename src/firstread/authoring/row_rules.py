"""A row as a rule."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from firstread.authoring.meaning.amounts import spelt_out
from firstread.authoring.meaning.composing import composed
from firstread.authoring.meaning.issue import Issue
from firstread.authoring.meaning.names import named, terms_of, written_out
from firstread.authoring.meaning.phrase import Phrase, chances_for
from firstread.authoring.meaning.positions import Positions
from firstread.authoring.meaning.reading import positions_of
from firstread.authoring.meaning.voice import Voice
from firstread.authoring.sources.columns import POSITIONS
from firstread.authoring.sources.rows import Row
from firstread.authoring.stances.stance import Stated, stance_of
from firstread.authoring.stances.tiers import tiers_of
from firstread.contract.figures.comparisons import comparison
from firstread.contract.figures.money import sums
from firstread.domain.reviews.finding import Risk
from firstread.playbook.contradictions import contradictions
from firstread.playbook.phrases import rule_id
from firstread.playbook.plain import FOR_A_REVIEWER
from firstread.playbook.schema import PLACEHOLDER, PLACEHOLDERS, Range, Rule, When
from firstread.playbook.topics import topic

LONGEST_ROLE = 6  # words
_RISKS: dict[Risk, str] = {
    "high": r"high|critical|severe|red|must|major|h|p0|p1|1|a|tier 1",
    "low": r"low|minor|green|nice|l|p3|3|c|tier 3",
    "medium": r"med|medium|moderate|amber|yellow|important|should|m|p2|2|b|tier 2",
}
_ONLY_IF = re.compile(r"(?i)(?:applies )?(?:only )?(?:if|where|when)\b:? ")
_ALWAYS = re.compile(r"(?i)always|all\b.*|every\b.*|any")


def none_is_a_lack(rows: Sequence[Row]) -> bool:
    """Where rows with no walk-away leave the cell empty or write "n/a", "none" is what we walk away from."""
    cells = [" ".join(row.texts("walk_away")).casefold().strip(" .") for row in rows if row.is_labelled]
    return any(each != "none" and stance_of(each).stance == "blank" for each in cells)


def read_row(row: Row, voice: Voice, *, lacks: bool = False) -> Positions:
    """Figures that seem to clash, in a row that says more than figures, were misread. They keep their words."""
    cells = [cell._replace(text=written_out(voice.by_role(cell.text))) for cell in row.cells]
    if not row.texts(*POSITIONS, "prose"):  # then its wording, or failing that its notes, is all that it asks for
        role = "wording" if row.texts("wording") else "guidance"
        cells = [cell._replace(role="prose") if cell.role == role else cell for cell in cells]
    row = replace(row, issue=written_out(row.issue), cells=cells)
    phrases = (Phrase(row.issue, text, voice.we) for text in row.texts("standard", "fallback", "prose", "wording"))
    issue = Issue(row.issue, voice.we, chances_for(row.issue, (each for each in phrases if len(each.text.split()) > 4)))
    tiers = tiers_of(row, issue, none_is_a_lack=lacks)
    if not (tiers.standard or tiers.fallbacks or tiers.walk_aways) and named(row.issue):
        # All of it read as advice, under the name of a clause. Better a rule in its own words than none.
        tiers.standard += [Stated("want", text, text) for text in row.texts("prose")]
    found = positions_of(issue, tiers)
    every = [*found.accepted, *found.walk_aways]
    says_more = any(each.limit for each in every) and any(
        not each.limit or len(terms_of(each.words)) > 3 for each in every
    )
    if says_more and any(contradictions(rule_for(row, found, voice, ()))):
        return positions_of(Issue(row.issue, voice.we, issue.chances, codes_figures=False), tiers)
    return found


def rule_for(row: Row, found: Positions, voice: Voice, taken: Collection[str]) -> Rule:
    fields, tiers = composed(found), found.tiers
    title = row.issue or topic(fields["clause"]).heading
    when, unread = _when(" ".join(row.texts("when")) or tiers.only_if or "", voice, found.issue)
    kept = [
        *tiers.advice,
        *(f"{FOR_A_REVIEWER}: {each}." for each in tiers.for_a_reviewer),
        *unread,
        *(f"{cell.header}: {cell.text}".removeprefix(": ") for cell in _extras(row)),
    ]
    if (wording := _wording(row, "fallback_wording", voice)) and fields["fallbacks"]:
        fields["fallbacks"] = (fields["fallbacks"][0].but(wording=wording), *fields["fallbacks"][1:])
    return Rule(
        id=rule_id(title, taken),
        title=title,
        risk=_risk(row) or ("high" if found.walk_aways else "medium"),
        when=when,
        guidance="\n".join(kept) or None,
        wording=_wording(row, "wording", voice),
        heading=title if row.texts("wording") else None,
        comment=next(iter(row.texts("comment")), None),
        approver=_approver(next(iter(row.texts("approver")), tiers.approver or "")),
        source=row.source,
        **fields,
    )


def _extras(row: Row) -> list[Any]:
    """With what only partly fits a field, so that none of it is lost."""
    unfit = {"risk": not _risk(row), "approver": any(len(each.split()) > 4 for each in row.texts("approver"))}
    unfit |= {"wording": not _is_a_clause(" ".join(row.texts("wording")))}
    unfit |= {"guidance": True, "group": True, "fallback_wording": not row.texts("fallback")}
    return [cell for cell in row.cells if unfit.get(cell.role)]


def _risk(row: Row) -> Risk | None:
    text = " ".join(row.texts("risk")).casefold()
    return next(
        (risk for risk, names in _RISKS.items() if re.match(rf"\W*(?:{names})(?:$|\b(?<=\w\w)| ?[-–(])", text)), None
    )


def _wording(row: Row, role: Any, voice: Voice) -> str | None:
    text = " ".join(" ".join(row.texts(role)).split())
    text = found[1] if (found := re.fullmatch(r"[“\"]([^“”\"]+)[”\"]\.?", text)) else text
    if not _is_a_clause(text):
        return None
    return voice.in_wording(PLACEHOLDER.sub(lambda name: name[0] if name[1] in PLACEHOLDERS else f"[{name[1]}]", text))


def _is_a_clause(text: str) -> bool:
    """ "See the template, section 4" must never go to the other side as our wording."""
    return len(text.split()) > 5 and not re.match(
        r"(?i)(?:see|use (?:the|our)|per|as (?:in|per)|refer|n/a|none) ", text
    )


def _approver(text: str) -> str | None:
    """The first one named. The rule's guidance has the whole cell, if that says more."""
    if address := re.search(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+", text):
        return address[0].lower()
    stated = stance_of(text)
    text = stated.subject if stated.stance == "escalate" else "" if stated.stance == "blank" else text
    name = re.split(r"[(;\n]|,| (?:for|if|or|and|above|over|below) | [/+&–—-] ", text)[0].strip(" .")
    return re.sub(r"(?i)^the ", "", name) if 0 < len(name.split()) <= LONGEST_ROLE else None


def _when(text: str, voice: Voice, issue: Issue) -> tuple[When | None, list[str]]:
    """And what is kept as guidance. A condition that can't be read leaves the rule applying always."""
    text = text.strip(" .")
    if not text or _ALWAYS.fullmatch(text) or stance_of(text).stance == "blank":
        return None, []
    if found := sums(text, 0, len(text)):
        text = spelt_out(text)
        figure = sums(text, 0, len(text))[0]
        said = comparison(text, figure)
        if len(found) == 1 and said and len(text.split()) <= 7 and not re.search(r"\b(?:or|and) (?!more|less)", text):
            bound = "at_least" if said in ("at_least", "above", "or_more") else "at_most"
            return When(value=Range(**{bound: text[figure.start : figure.end]})), []
    elif len(text.split()) > 2 and (_ONLY_IF.match(text) or issue.is_a_premise(text)):
        return When(says=voice.by_role(_ONLY_IF.sub("", text, 1) if _ONLY_IF.match(text) else text)), []
    return None, [f"Applies to: {text}"]
