import pytest

from firstread.domain.clause import Clause
from firstread.domain.facts import Fact, Facts, Passage, Reading
from firstread.readers.llm import extraction, prompting
from firstread.readers.local.reader import LocalReader
from firstread.review.claude.engine import RESTS_ON_CLAUDE
from firstread.review.claude.verdicts import worth_asking
from tests.support.claude_cases import INCIDENT, LAW, PLAYBOOK, brief, case, document, engine, finding, quote
from tests.support.claude_server import error, reply

OTHER = "Vendor shall encrypt Customer Data at rest and in transit."


def sees(**types):
    def answer(request):
        clauses = [
            {"type": name, "status": status, "ids": [w if isinstance(w, int) else request.id_of(w) for w in cited]}
            for name, (status, *cited) in types.items()
        ]
        return reply({"clauses": clauses})

    return answer


def local(status, unsure=False, words=OTHER, name="breach_notice"):
    quoted = status == "found" or unsure
    return Clause(type=name, status=status, unsure=unsure, quotes=(quote(words),) if quoted else ())


def fact_of(clause):
    chance = {"found": 0.6 if clause.unsure else 0.99}.get(clause.status, 0.4 if clause.unsure else 0.01)
    passages = tuple(Passage(quote=each, chance=chance, binds=("provider",)) for each in clause.quotes)
    return Fact(subject=clause.type, chance=chance, binds={"provider": chance}, passages=passages)


def read(home, clause):
    """A second clause brings its sentence among the passages."""
    clauses = (clause, local("found", name="data_protection"))
    before = Reading(clauses=clauses, facts=Facts(entries=tuple(map(fact_of, clauses))))
    likely = {each.type: () for each in clauses}
    return extraction.settle(engine(home)._claude, document(), brief(*likely), before, likely)


def settle(home, clause):
    return read(home, clause).clauses


@pytest.mark.parametrize(
    ("before", "claude_says", "status", "unsure"),
    [
        (local("found"), ("found", OTHER), "found", False),
        (local("found", unsure=True), ("found", OTHER), "found", False),
        (local("absent", unsure=True), ("found", OTHER), "found", False),
        (local("absent", unsure=True), ("absent",), "absent", False),
        (local("absent"), ("unsure",), "absent", True),
        (local("absent"), ("found", OTHER), "found", True),
        (local("found"), ("absent",), "found", True),
        (local("found", unsure=True), ("absent",), "found", True),
        (local("found"), ("denied", OTHER), "found", True),
        (local("absent"), ("denied", OTHER), "absent", False),
        (local("unread"), ("absent",), "unread", False),
    ],
)
def test_claude_settles_doubts_but_a_disagreement_is_unsure(claude, home, before, claude_says, status, unsure):
    claude.script("extraction", sees(breach_notice=claude_says, data_protection=("found", OTHER)))
    after = settle(home, before)[0]
    assert (after.status, after.unsure) == (status, unsure)


@pytest.mark.parametrize(
    ("before", "claude_says", "chance", "quotes"),
    [
        (local("found"), ("found", OTHER), 0.99, [OTHER]),
        (local("absent"), ("absent",), 0.01, []),
        (local("found"), ("absent",), 0.7, [OTHER]),
        (local("absent"), ("found", OTHER), 0.5, [OTHER]),
    ],
)
def test_a_disagreement_puts_the_fact_in_doubt_but_never_reverses_it(claude, home, before, claude_says, chance, quotes):
    claude.script("extraction", sees(breach_notice=claude_says, data_protection=("found", OTHER)))
    fact = read(home, before).facts.about("breach_notice")
    assert (fact.chance, [each.quote.text for each in fact.passages]) == (chance, quotes)


def law_read_by_both(claude, home, fact, claude_says, wanted):
    """The case and its finding on the governing law, where the local reader states this fact."""
    ctx = case(playbook=PLAYBOOK.replace("New York, Delaware", wanted))
    clause = local("found" if fact.chance > 0.5 else "absent", words=LAW, name="governing_law")
    claude.script("extraction", sees(governing_law=claude_says))
    before, likely = Reading(clauses=(clause,), facts=Facts(entries=(fact,))), {"governing_law": [quote(LAW)]}
    ctx = ctx.having(extraction.settle(engine(home)._claude, document(), ctx.brief, before, likely))
    return ctx, finding("governing-law", ctx)


@pytest.mark.parametrize(
    ("wanted", "verdict", "leaning"), [("New York", "unsure", "meets"), ("Ohio", "violates", None)]
)
def test_a_clause_that_claude_overlooks_is_never_reported_missing(claude, home, wanted, verdict, leaning):
    _, found = law_read_by_both(claude, home, case().fact("governing_law"), ("absent",), wanted)
    assert (found.verdict, found.leaning, found.value) == (verdict, leaning, "New York")


@pytest.mark.parametrize("wanted", ["New York", "Ohio"])
def test_a_clause_that_only_claude_sees_leads_the_passages_with_its_figure_and_gets_a_worker(claude, home, wanted):
    faint = Fact(subject="governing_law", chance=0.05, passages=(Passage(quote=quote(OTHER), chance=0.05),))
    ctx, found = law_read_by_both(claude, home, faint, ("found", LAW), wanted)
    best = ctx.fact("governing_law").passages[0]
    assert (best.quote.text, [value.text for value in best.values]) == (LAW, ["New York"])
    assert found.is_concern and worth_asking(ctx, found)


def test_claude_cannot_swap_the_quote_for_a_kinder_one(claude, home):
    claude.script("extraction", sees(breach_notice=("found", OTHER), data_protection=("found", OTHER)))
    assert [each.text for each in settle(home, local("found", words=INCIDENT))[0].quotes] == [INCIDENT, OTHER]


@pytest.mark.parametrize("bad", [{"breach_notice": ("found", 999)}, {"breach_notice": ("found",)}, {}])
def test_a_type_with_a_bad_id_or_none_is_asked_again_and_then_is_unsure_alone(claude, home, bad):
    claude.always("extraction", sees(**bad, data_protection=("found", OTHER)))
    failed, other = settle(home, local("absent"))
    assert (failed.status, failed.unsure, failed.quotes, other.unsure) == ("absent", True, (), False)
    assert claude.requests[1].body["messages"][-1]["content"].count("breach_notice") == 1
    assert len(claude.requests) == 2


def test_one_call_covers_the_types_asked_for_with_their_look_alikes_and_every_type_comes_back(claude, home):
    claude.script("extraction", sees(governing_law=("found", LAW), uncapped_liability=("absent",)))
    clauses = {c.type: c for c in engine(home).read(document(), brief("governing_law", "uncapped_liability")).clauses}
    [request] = claude.requests
    assert "indemnit" in request.system and "audit_rights" not in request.system
    assert clauses.keys() == {clause.type for clause in LocalReader().read(document(), brief()).clauses}
    assert (clauses["governing_law"].value, clauses["governing_law"].unsure) == ("New York", False)
    assert engine(home).usage().prompt_version == prompting.version()


def test_an_outage_leaves_the_local_result_and_says_so(claude, home):
    claude.always("extraction", error(529))
    asked = brief("governing_law")
    assert engine(home).read(document(), asked) == LocalReader().read(document(), asked)
    [warning] = engine(home).usage().warnings
    assert "overloaded" in warning


def test_a_review_is_marked_once_claude_has_changed_anything(claude, home):
    claude.script("extraction", sees(governing_law=("found", LAW), audit_rights=("found", LAW)))
    engine(home).read(document(), brief("governing_law", "audit_rights"))
    assert engine(home).usage().warnings == (RESTS_ON_CLAUDE,)
