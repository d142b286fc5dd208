"""Words for the other side. The call that writes them is given a Brief and the passage, and nothing else of ours."""

from collections import defaultdict
from collections.abc import Sequence

from firstread.contract.quotes import locate, words_of
from firstread.domain.document import Document, Quote, Span
from firstread.domain.edit import Edit, Splice
from firstread.domain.finding import Finding
from firstread.domain.model import Model
from firstread.drafting.context import DraftingContext
from firstread.drafting.llm.secrecy import gives_away
from firstread.drafting.placement import place_for
from firstread.drafting.wording import in_their_terms
from firstread.llm.errors import Unusable
from firstread.playbook.words import describe, subject
from firstread.readers.llm.conversation import Claude
from firstread.readers.llm.excerpt import MISQUOTED, Excerpt
from firstread.readers.llm.replies import Change, Draft

_MARKS = " .,;:\"'“”‘’"


class Brief(Model):
    """All that a drafter knows of our side. The other side could read any of it."""

    us: str | None
    parties: tuple[str, ...]
    subject: str = ""
    ask: str = ""
    wording: str | None = None
    versions: tuple[str, ...] = ()


def to_the_standard(claude: Claude, ctx: DraftingContext, finding: Finding) -> tuple[Edit, ...]:
    rule = ctx.playbook.rule(finding.rule)
    approved = rule.standard.wording or rule.wording
    wording = approved and in_their_terms(ctx, approved, rule.standard)
    ask = describe(rule.standard.but(one_of=rule.standard.one_of[:1]))  # not the others that we would also take
    brief = _brief(ctx).but(subject=subject(rule), ask=ask, wording=wording)
    edits = _draft(claude, ctx, finding, brief, _passages(finding))
    return (edits[0].but(comment=rule.comment), *edits[1:]) if rule.comment else edits


def as_asked(claude: Claude, ctx: DraftingContext, finding: Finding, ask: str, notes: str) -> tuple[Edit, ...]:
    """The playbook's comment argues for the standard, so it is not used here."""
    brief = _brief(ctx).but(subject=subject(ctx.playbook.rule(finding.rule)), ask=ask)
    return _draft(claude, ctx, finding, brief, _passages(finding), notes)


def merged(claude: Claude, ctx: DraftingContext, finding: Finding, edits: Sequence[Edit]) -> tuple[Edit, ...]:
    return _draft(claude, ctx, finding, _brief(ctx).but(versions=tuple(edit.new for edit in edits)), edits)


def _brief(ctx: DraftingContext) -> Brief:
    return Brief(us=ctx.us.label if ctx.us else None, parties=tuple(party.label for party in ctx.parties))


def _passages(finding: Finding) -> Sequence[Span]:
    """A missing clause's quotes are only the nearest passages, which are not to be amended."""
    return () if finding.verdict == "missing" else (*finding.quotes, *(e for e in finding.edits if e.old))


def _draft(
    claude: Claude, ctx: DraftingContext, finding: Finding, brief: Brief, spans: Sequence[Span], *notes: str
) -> tuple[Edit, ...]:
    excerpt = Excerpt(ctx.document)
    ids = excerpt.ids(spans)[:20]
    passages = excerpt.show(ids)
    public = [*brief.parties, brief.subject, brief.ask, brief.wording or "", *brief.versions]
    public += [excerpt.sentence(number).text for number in ids]

    def accept(draft: Draft) -> tuple[Edit, ...]:
        edits = _amendments(excerpt, finding.rule, draft.changes)
        if draft.new_clause:
            at = place_for(ctx, finding.clause)
            heading = draft.heading or None
            edits.append(
                Edit(rule=finding.rule, kind="insert", start=at, end=at, new=draft.new_clause, heading=heading)
            )
        if not edits:
            raise Unusable("its edit changed nothing")
        outgoing = " | ".join([*(edit.new for edit in edits), draft.heading, draft.comment])
        if gives_away(outgoing, ctx, finding.rule, public=public, notes=notes):
            raise Unusable("its edit held words that are not for the other side", "use only what was asked for")
        return (edits[0].but(comment=draft.comment or None), *edits[1:])

    return claude.ask("draft", Draft, accept, brief=brief, passages=passages)


def _amendments(excerpt: Excerpt, rule: str, changes: Sequence[Change]) -> list[Edit]:
    """Claude names the words to change, and code keeps every other character of the sentence as it was."""
    splices: defaultdict[Quote, list[Splice]] = defaultdict(list)
    for change in changes:
        sentence = excerpt.sentence(change.id)
        splices[sentence].append(_splice(excerpt.document, sentence, change))
    edits = []
    for sentence, within in splices.items():
        new = _spliced(excerpt.document, sentence, within)
        edit = Edit(rule=rule, kind="replace", start=sentence.start, end=sentence.end, old=sentence.text, new=new)
        if not any(map(str.isalnum, new)):
            edits.append(edit.but(kind="delete", new=""))
        elif words_of(new) != words_of(sentence.text):
            edits.append(edit)
    return edits


def _splice(document: Document, sentence: Quote, change: Change) -> Splice:
    place = locate(document, change.old, within=sentence)
    if not place:
        raise Unusable(MISQUOTED, f"sentence {change.id} does not have the words that you gave as old")
    if locate(document, change.old, within=Span(start=place.end, end=sentence.end)):
        raise Unusable("its edit could go in two places", f"the old words occur twice in sentence {change.id}")
    # `locate` passes over quote marks and stops at either end. Those that `old` took in are replaced with it.
    start, end = place.start, place.end
    before = len(change.old) - len(change.old.lstrip("\"'“‘"))
    after = len(change.old) - len(change.old.rstrip(_MARKS))
    while start > max(sentence.start, place.start - before) and document.text[start - 1] in _MARKS[1:]:
        start -= 1
    while end < min(sentence.end, place.end + after) and document.text[end] in _MARKS[1:]:
        end += 1
    if not change.new and start > sentence.start and document.text[start - 1] == " ":
        start -= 1
    return Splice(start, end, change.new)


def _spliced(document: Document, sentence: Span, splices: Sequence[Splice]) -> str:
    pieces, at = [], sentence.start
    for splice in sorted(splices):
        if splice.start < at:
            raise Unusable("its changes overlapped")
        pieces += [document.text[at : splice.start], splice.text]
        at = splice.end
    return "".join([*pieces, document.text[at : sentence.end]]).strip()
