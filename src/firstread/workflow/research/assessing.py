"""From one contract's answers to what the report says of it. No claim is made without a quote that holds."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from firstread.domain.deal import DealContext
from firstread.domain.document import Document
from firstread.domain.portfolio.research import Assessment, Authority, Claim, Gap, PlanQuestion, Research, Stance
from firstread.domain.portfolio.tables import Evidence, TableRow
from firstread.domain.ports import Home
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Review
from firstread.llm.errors import Fault
from firstread.outputs import words
from firstread.outputs.tables.lines import AnswerLine, line
from firstread.workflow import reviews
from firstread.workflow.tables.store import Contents

if TYPE_CHECKING:
    from firstread.readers.llm.conversation import Chat

Authorities = Mapping[str, tuple[Authority, ...]]  # by question
QUOTES = MAX_AUTHORITIES = 2


def authorities(home: Home, research: Research) -> dict[str, tuple[Authority, ...]]:
    """What the reference documents say on each question."""
    contents, asked = Contents(home, research.team, research.id), [each.ask for each in research.plan.questions]
    found: dict[str, tuple[Authority, ...]] = dict.fromkeys(asked, ())
    for row in contents.rows.all("reference-"):
        document = contents.document(row)
        for answer in line(row, contents.evidence.get(row.key) or Evidence(), asked).answers:
            quotes = [quote for quote in answer.quotes if document and document.holds(quote)]
            found[answer.question] += tuple(Authority(reference=row.file, quote=quote) for quote in quotes[:1])
    return found


def assessment(
    home: Home, research: Research, review: Review, row: TableRow, cited: Authorities, chat: "Chat | None"
) -> Assessment:
    contents, questions = Contents(home, research.team, research.id), research.plan.questions
    document = reviews.document(home, review)
    assert document
    found = line(row, contents.evidence.get(row.key) or Evidence(), [each.ask for each in questions])
    answers = [each.but(quotes=tuple(filter(document.holds, each.quotes))) for each in found.answers]
    plain = by_flags(questions, answers, cited, is_whole=not document.unread)
    faults = {each.fault for each in answers if each.fault}
    notes = [f"Some answers are the local engine's: the language model gave none, as {fault}." for fault in faults]
    plain = plain.but(parties=_who_we_are(home, research, review), notes=(*row.warnings, *notes))
    if chat is None:
        return plain
    try:
        return _by_model(chat, research, document, answers, cited, plain)
    except Fault as fault:
        return plain.but(notes=(*plain.notes, f"These are the bare answers. {chat.name} wrote no more, as {fault}."))


def by_flags(
    questions: Sequence[PlanQuestion], answers: Sequence[AnswerLine], cited: Authorities, *, is_whole: bool = True
) -> Assessment:
    """Each quoted answer is a claim. A contract is clear only if every flagged question surely went the other way."""
    claims, gaps, stances = [], [], set[Stance]()
    for question, answer in zip(questions, answers, strict=True):
        beside = cited.get(question.ask, ())[:MAX_AUTHORITIES]
        is_silent = answer.standing in ("no", "none") and not answer.quotes
        is_sure = is_silent or (answer.standing in ("yes", "no", "value") and bool(answer.quotes))
        is_flagged = is_sure and question.flag == ("no" if is_silent else answer.standing)
        if question.flag:
            is_settled = is_sure and answer.standing != "value"  # a value is neither the yes nor the no
            stances.add("act" if is_flagged else "clear" if is_settled and is_whole else "check")
        if is_sure and not is_silent:
            text = f"{question.ask} {words.sentence(answer.in_words)}"
            claims.append(Claim(text=text, quotes=answer.quotes[:QUOTES], matters=is_flagged, authorities=beside))
        else:
            matters = is_flagged or (bool(question.flag) and not is_sure)
            kind = "not_found" if is_silent else "unsure"
            gaps.append(Gap(question=question.ask, kind=kind, matters=matters, authorities=beside if matters else ()))
    order: tuple[Stance, ...] = ("act", "check", "clear")
    return Assessment(
        round=0,
        stance=next((each for each in order if each in stances), "noted"),
        claims=tuple(sorted(claims, key=lambda claim: not claim.matters)),
        gaps=tuple(sorted(gaps, key=lambda gap: not gap.matters)),
    )


def _by_model(
    chat: "Chat",
    research: Research,
    document: Document,
    answers: Sequence[AnswerLine],
    cited: Authorities,
    plain: Assessment,
) -> Assessment:
    from firstread.readers.llm.researching import AnsweredQuestion, SourcePassage, write

    if not (passages := [SourcePassage(quote) for answer in answers for quote in answer.quotes]):
        return plain
    passages += [SourcePassage(each.quote, each.reference) for found in cited.values() for each in found]
    points = [
        AnsweredQuestion(
            asked.ask, asked.flag, f"({answer.standing}) {answer.reason}" if answer.quotes else _unquoted(answer)
        )
        for asked, answer in zip(research.plan.questions, answers, strict=True)
    ]
    stance, claims, dropped = write(chat, research.question, document, plain.parties, points, passages)
    covered = {quote for claim in claims for quote in claim.quotes}
    lost = (  # an answer that calls for action must not vanish with a claim that was dropped, or never written
        Gap(question=asked.ask, kind="unsure", matters=True)
        for asked, answer in zip(research.plan.questions, answers, strict=True)
        if answer.standing == asked.flag and answer.quotes and covered.isdisjoint(answer.quotes)
    )
    gaps = (*lost, *plain.gaps)
    open_points = [gap for gap in gaps if gap.matters]
    has_grounds = any(claim.matters for claim in claims) or any(gap.kind == "not_found" for gap in open_points)
    # Its word alone neither clears a contract nor condemns it.
    if (stance == "clear" and (has_grounds or open_points or dropped or document.unread)) or (
        stance == "act" and not has_grounds
    ):
        stance = "check"
    notes = [f"Left out: {words.count(dropped, 'claim')} that the quotes did not bear out."] if dropped else []
    return plain.but(stance=stance, claims=claims, gaps=gaps, notes=(*plain.notes, *notes))


def _unquoted(answer: AnswerLine) -> str:
    return "Not found." if answer.standing in ("no", "none") else "Unsure."


def _who_we_are(home: Home, research: Research, review: Review) -> str:
    report, given = reviews.report(home, review) or Report(), research.context
    us, side = report.us if given == DealContext() else None, given.side or report.side
    name = words.party(us) if us and us.name else "; ".join(given.names)
    ours = ", ".join(filter(None, [name, side and f"the {side}"]))
    said = words.sentence(f"We are {ours}" if ours else "It is not known which party we are")
    others = ", ".join(words.party(each) for each in report.parties if each != us)
    return f"{said} {'They are' if us else 'Parties:'} {words.sentence(others)}" if others else said
