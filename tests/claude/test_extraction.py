import pytest

from firstread.domain.clause import Clause
from firstread.readers.llm import extraction, prompting
from firstread.readers.local.reader import LocalReader
from tests.support.claude_cases import INCIDENT, LAW, brief, document, engine, quote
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


def settle(home, clause):
    """A second clause brings its sentence among the passages."""
    clauses = (clause, local("found", name="data_protection"))
    likely = {each.type: () for each in clauses}
    return extraction.settle(engine(home).chat, document(), brief(*likely), clauses, likely)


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
    clauses = {c.type: c for c in engine(home).clauses(document(), brief("governing_law", "uncapped_liability"))}
    [request] = claude.requests
    assert "indemnit" in request.system and "audit_rights" not in request.system
    assert clauses.keys() == {clause.type for clause in LocalReader().read(document(), brief()).clauses}
    assert (clauses["governing_law"].value, clauses["governing_law"].unsure) == ("New York", False)
    assert engine(home).usage().prompt_version == prompting.version()


def test_an_outage_leaves_the_local_result_and_says_so(claude, home):
    claude.always("extraction", error(529))
    asked = brief("governing_law")
    assert engine(home).clauses(document(), asked) == LocalReader().read(document(), asked).clauses
    [warning] = engine(home).usage().warnings
    assert "overloaded" in warning
