"""Words for the other side. The call that writes them is given Asks and the contract, and nothing else of ours."""

from collections.abc import Mapping, Sequence

from firstread.contract.figures.blanks import placeholders
from firstread.contract.parties.names import plain_name
from firstread.contract.quotes import holds_words
from firstread.domain.document import Span
from firstread.domain.model import Model
from firstread.domain.reviews.edit import Edit
from firstread.domain.reviews.finding import Finding
from firstread.domain.spans import touches
from firstread.drafting.context import DraftingContext
from firstread.drafting.llm.amendments import amendments
from firstread.drafting.llm.clauses import CUT, Clauses, in_ranges
from firstread.drafting.llm.precedents import Precedent, passages_on
from firstread.drafting.llm.secrecy import gives_away
from firstread.drafting.placement import place_for
from firstread.drafting.wording import in_their_terms
from firstread.llm.errors import Fault, Unusable
from firstread.playbook.words import describe, subject
from firstread.readers.llm.conversation import Chat
from firstread.readers.llm.excerpt import Excerpt
from firstread.readers.llm.replies import DraftedEdit, DraftsReply

SENTENCES_AT_ISSUE = 12


class Ask(Model):
    """All that a drafter knows of our side. The other side could read any of it but the precedents."""

    key: str
    rule: str
    at_issue: tuple[Span, ...] = ()
    nearest: tuple[Span, ...] = ()  # to a missing clause, which they may contradict
    subject: str = ""
    position: str = ""
    wording: str | None = None
    precedents: tuple[str, ...] = ()
    versions: tuple[str, ...] = ()
    has_comment: bool = False  # the playbook's, to which the drafter's is added


def to_the_standard(ctx: DraftingContext, finding: Finding, precedents: Sequence[Precedent] = ()) -> Ask:
    rule = ctx.playbook.rule(finding.rule)
    approved = rule.standard.wording or rule.wording
    position = describe(rule.standard.but(one_of=rule.standard.one_of[:1]))  # not the others that we would also take
    return as_asked(ctx, finding, position).but(
        wording=approved and in_their_terms(ctx, approved, rule.standard),
        precedents=passages_on(precedents, rule),
        has_comment=bool(rule.comment),
    )


def as_asked(ctx: DraftingContext, finding: Finding, position: str) -> Ask:
    spans = (*finding.quotes, *(edit for edit in finding.edits if edit.old and edit.kind != "comment"))
    about = subject(ctx.playbook.rule(finding.rule))
    ask = Ask(key=finding.rule, rule=finding.rule, subject=about, position=position)
    return ask.but(nearest=spans) if finding.verdict == "missing" else ask.but(at_issue=spans)


def merging(key: str, edits: Sequence[Edit]) -> Ask:
    return Ask(key=key, rule=edits[0].rule, at_issue=tuple(edits), versions=tuple(edit.new for edit in edits))


def draft(
    chat: Chat,
    ctx: DraftingContext,
    asks: Sequence[Ask],
    *,
    relied_on: Sequence[Span] = (),
    precedents: Sequence[Precedent] = (),
    notes: Sequence[str] = (),
) -> tuple[Mapping[str, tuple[Edit, ...]], Fault | None]:
    """In one request: the edits by key, and why any are lacking. No sentence that we rely on may be struck out."""
    excerpt, drafted = Excerpt(ctx.document), dict[str, tuple[Edit, ...]]()
    at_issue = {ask.key: excerpt.ids(ask.at_issue)[:SENTENCES_AT_ISSUE] for ask in asks}
    clauses = Clauses(excerpt)
    around = {a.key: clauses.around(at_issue[a.key] or excerpt.ids(a.nearest)[:SENTENCES_AT_ISSUE]) for a in asks}
    shown = {number for ids in around.values() for number in ids}
    editable = {key: around[key] if ids else shown for key, ids in at_issue.items()}
    passages = clauses.show(shown)
    parties = [party.label for party in ctx.parties]
    here = " ".join(plain_name(ctx.document.text))
    strangers = [name for each in precedents for name in each.names if f" {name} " not in f" {here} "]

    def checked(ask: Ask, given: DraftedEdit) -> tuple[Edit, ...]:
        changed = {change.id for change in given.changes}
        if strays := changed - editable[ask.key]:
            detail = f"it may not change {in_ranges(strays)} (the ids that it may: {in_ranges(editable[ask.key])})"
            raise Unusable("its edit strayed into another clause", detail)
        edits = amendments(excerpt, ask.rule, given.changes)
        if any(edit.kind == "delete" and touches(edit, relied_on) for edit in edits):
            raise Unusable("its edit struck out a right of ours", "that sentence protects us too, so keep our part")
        if given.new_clause:
            at, heading = place_for(ctx, ctx.playbook.rule(ask.rule).clause), given.heading or None
            edits.append(Edit(rule=ask.rule, kind="insert", start=at, end=at, new=given.new_clause, heading=heading))
        if any(_blanks(edit.new) > max(map(_blanks, (edit.old, *ask.versions))) for edit in edits):
            raise Unusable("its edit left a blank to fill in", "leave no blank or bracket: use a customary measure")
        outgoing = " | ".join([*(edit.new for edit in edits), given.heading, given.comment])
        public = [*parties, ask.subject, ask.position, ask.wording or "", *ask.versions]
        public += [excerpt.sentence(number).text for number in around[ask.key] | changed]
        names_a_stranger = any(holds_words(" ".join(plain_name(outgoing)), name) for name in strangers)
        if edits and (names_a_stranger or gives_away(outgoing, ctx, ask.rule, public=public, notes=notes)):
            raise Unusable("its edit held words that are not for the other side", "use only what was asked for")
        return tuple(edit if n else edit.but(comment=given.comment or None) for n, edit in enumerate(edits))

    def accept(reply: DraftsReply) -> None:
        given, problems = {each.key: each for each in reply.drafts}, dict[str, Unusable]()
        for ask in (ask for ask in asks if ask.key not in drafted):
            try:
                if ask.key not in given:
                    raise Unusable("it left out an edit", "it has no draft")
                drafted[ask.key] = checked(ask, given[ask.key])
            except Unusable as unusable:
                problems[ask.key] = unusable
        if problems:
            detail = "; ".join(f"{key}: {problem.detail}" for key, problem in problems.items())
            raise Unusable(str(next(iter(problems.values()))), f"{detail}. Give these drafts alone")

    listed, us = [(ask, at_issue[ask.key], in_ranges(editable[ask.key])) for ask in asks], ctx.us and ctx.us.label
    try:
        chat.ask("draft", DraftsReply, accept, us=us, parties=parties, asks=listed, passages=passages, cut=CUT)
    except Fault as fault:
        return drafted, fault
    return drafted, None


def _blanks(text: str) -> int:
    """Brackets count too: in a draft "[12]" is a figure to be confirmed, where a contract has a footnote."""
    return len(placeholders(text, 0, len(text))) + text.count("[")
