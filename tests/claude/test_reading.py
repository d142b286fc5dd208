"""One reading of the whole contract, from what the model points at to facts."""

import pytest

from firstread.domain.clause import ClauseType
from firstread.judging.assess import assess
from firstread.readers.catalogue.clause_types import catalogue
from firstread.readers.local.reader import LocalReader
from tests.support.claude_cases import CONTRACT, GUIDANCE, INCIDENT, LAW, PARTIES, brief, case, document, engine
from tests.support.claude_replies import cite, reading, sighting, stock_answer, subjects_in
from tests.support.claude_server import error, reply

EXIT = "Vendor may terminate this Agreement at any time on ten (10) days' notice."
CAP = "Vendor's liability shall not exceed the greater of $100 and the fees paid in the twelve months before the claim."
NOTHING = "Vendor shall not be liable for any damages whatsoever."
LATE = "Late sums bear interest of 2% per month, or a rate that Vendor finds fair, after 10 days."
SIDED = """\
name: Vendors
side: customer
rules:
  - {id: our-exit, clause: termination_for_convenience, risk: low, standard: {favours: us}}
  - {id: their-exit, clause: termination_for_convenience, risk: low, favours: them, standard: {absent: true}}
  - {id: cap, clause: liability_cap, risk: low, optional: true, favours: them, standard: {at_least: [12 months of fees, $1m]}}
  - {id: late, clause: late_fees, risk: low, optional: true, standard: {at_most: 1% a month}}
"""  # noqa: E501
TEXT = CONTRACT.replace("4.1 Visitors", f"4.1 {EXIT}\n4.2 {CAP}\n4.3 {NOTHING}\n4.4 {LATE}\n4.5 Visitors")


def sees(*, us="", them="", left_to=None, **subjects):
    """Each subject's one sighting is given as its words, whose it is, and its figures; a dict at the end holds more."""

    def one(request, *given):
        *plain, more = given if isinstance(given[-1], dict) else (*given, {})
        return sighting(request, *plain, **more)

    def answer(request):
        passages = {name: [one(request, *given)] for name, given in subjects.items()}
        return reply(reading(request, passages, us, them, left_to))

    return answer


@pytest.fixture
def verdicts(claude, home, monkeypatch):
    """The local reader is sure of nothing here, so that a reading may be as sparse as its test needs."""
    monkeypatch.setattr("firstread.readers.llm.reader.PLAINLY_THERE", 1)

    def judged(**subjects):
        claude.always("reading", sees(**subjects))
        return {each.rule: each for each in assess(case(TEXT, SIDED).read_by(engine(home)))}

    return judged


def test_one_request_holds_the_whole_contract_as_a_cached_prefix_and_nothing_of_our_positions(claude, home):
    case().read_by(engine(home))
    [request] = claude.requests
    contract = request.body["messages"][0]["content"][0]
    assert "cache_control" in contract
    assert all(words in contract["text"] for words in (INCIDENT, LAW, "wear a badge", "nightly backups"))
    assert {"breach_notice", "data_protection", "governing_law"} <= subjects_in(request).keys()
    assert GUIDANCE not in request.text and "Delaware" not in request.text


@pytest.mark.parametrize(
    ("whose", "ours", "theirs"),
    [("them", "violates", "violates"), ("us", "meets", "meets"), ("both", "meets", "violates")],
)
def test_a_right_is_the_sides_that_the_model_names(verdicts, whose, ours, theirs):
    found = verdicts(termination_for_convenience=("may terminate", whose))
    assert (found["our-exit"].verdict, found["their-exit"].verdict) == (ours, theirs)
    assert found["our-exit"].quotes[0].text == EXIT


@pytest.mark.parametrize(("limit", "verdict"), [("greater", "meets"), ("lesser", "violates")])
def test_code_reads_the_figures_that_are_pointed_at_and_compares_the_formula(verdicts, limit, verdict):
    cap = ("shall not exceed", "them", "$100", "fees paid in the twelve months", {"limit": limit})
    assert verdicts(liability_cap=cap)["cap"].verdict == verdict


@pytest.mark.parametrize("figures", [("$100",), ("$100", "before the claim")])
def test_half_a_formula_decides_nothing(verdicts, figures):
    assert (
        verdicts(liability_cap=("shall not exceed", "them", *figures, {"limit": "greater"}))["cap"].verdict == "unsure"
    )


def test_to_exclude_all_liability_is_a_cap_of_nothing(verdicts):
    cap = verdicts(no_liability=("any damages whatsoever", "them"))["cap"]
    assert (cap.verdict, cap.value) == ("violates", "nothing")


def test_only_the_figure_pointed_at_counts(verdicts):
    late = verdicts(late_fees=("bear interest", "us", "2% per month"))["late"]
    assert (late.verdict, late.value) == ("violates", "2% a month")


def test_an_unclear_sentence_makes_its_rule_unsure(verdicts):
    found = verdicts(termination_for_convenience=("may terminate", "them", {"says": "unclear"}))
    assert found["their-exit"].verdict == "unsure"


def test_a_subject_left_to_another_document_is_not_called_absent(verdicts):
    late = verdicts(left_to={"late_fees": "Exhibit A"})["late"]
    assert late.verdict == "unsure" and "Exhibit A" in late.reason


def law(request, **changes):
    return [sighting(request, "governed by the laws", "both", "New York") | changes]


BAD = {
    "an unknown id": {"id": 999},
    "words that are not there": {"words": "governed by the laws of Ohio"},
    "an invented figure": {"figures": [{"id": 1, "words": "Ohio"}]},
}


@pytest.mark.parametrize("bad", BAD.values(), ids=BAD)
def test_a_subject_that_fails_its_checks_is_asked_again_alone_and_then_keeps_the_local_fact(claude, home, bad):
    def answer(request):
        seen = {"breach_notice": [sighting(request, "notify Customer")], "governing_law": law(request, **bad)}
        return reply(reading(request, seen | {"data_protection": [sighting(request, "shall encrypt")]}))

    claude.always("reading", answer)
    read, local = case().read_by(engine(home)), case().read_by(LocalReader())
    assert read.fact("governing_law") == local.fact("governing_law")
    assert [each.quote.text for each in read.fact("breach_notice").passages] == [INCIDENT]
    correction = claude.requests[1].body["messages"][-1]["content"]
    assert "governing_law" in correction and "breach_notice" not in correction
    assert (len(claude.requests), len(engine(home).usage().warnings), engine(home).usage().unanswered) == (2, 1, None)


POOR = {
    "prose": lambda request: reply("The contract looks fine."),
    "no subjects": lambda request: reply({"us": "", "them": "", "subjects": [], "concerns": []}),
    "silence on what is plainly there": lambda request: reply(reading(request, {})),
    "an outage": error(529),
}


@pytest.mark.parametrize("poor", POOR.values(), ids=POOR)
def test_a_poor_reading_gives_the_local_one_and_says_so(claude, home, poor):
    plain = CONTRACT + "1.2 Each party shall keep the other party's Confidential Information confidential.\n"
    plain += "1.3 Vendor shall indemnify and defend Customer against all third-party claims.\n"
    asked = brief("governing_law", "confidentiality", "indemnity")
    claude.always("reading", poor)
    assert engine(home).read(document(plain), asked) == LocalReader().read(document(plain), asked)
    assert "Claude did not read this contract" in engine(home).usage().unanswered


def test_a_long_contract_goes_in_parts_that_hold_every_sentence_once(claude, home, monkeypatch):
    monkeypatch.setenv("FIRSTREAD_CLAUDE_PART_CHARACTERS", "1000")
    rooms = [f"Visitors shall sign the register before they enter room {number}." for number in range(25)]
    long = document(CONTRACT.replace("4.1 ", f"4.1 {' '.join(rooms)} "))

    def answer(request):
        seen = {"governing_law": law(request)} if LAW in request.prompt else {}
        seen |= {"breach_notice": [sighting(request, "notify Customer")]} if INCIDENT in request.prompt else {}
        return reply(reading(request, seen))

    claude.always("reading", answer)
    facts = engine(home).read(long, brief("governing_law", "breach_notice")).facts
    assert [[each.quote.text for each in fact.passages] for fact in facts.entries] == [[LAW], [INCIDENT]]
    shown = [text for request in claude.requests for text in request.sentences.values()]
    assert len(claude.requests) > 2 and [shown.count(room) for room in rooms] == [1] * 25


def test_a_teams_own_type_is_read_from_its_description(claude, home):
    badges = ClauseType(name="badges", title="Badges", description="Visitors must wear a badge.")
    claude.always("reading", sees(badges=("wear a badge", "both")))
    read = engine(home).read(document(), brief("badges").but(custom=(badges,)))
    assert (read.facts.about("badges").chance, read.clauses[-1].status) == (0.99, "found")


@pytest.mark.parametrize(
    ("them", "name"), [("Quillon Systems, Inc.", "Quillon Systems, Inc."), ("Other Ltd", None), ("not required", None)]
)
def test_the_model_supplies_a_name_only_if_it_is_a_companys_in_the_contract(claude, home, them, name):
    claude.always("reading", sees(them=them, governing_law=("governed by", "both")))
    asked = brief("governing_law").but(parties=(PARTIES[0].but(name=None), PARTIES[1]))
    assert engine(home).read(document(), asked).parties[0].name == name


def test_the_model_can_doubt_which_party_we_are_but_not_change_it(claude, home):
    claude.always("reading", sees(us="Quillon Systems, Inc.", governing_law=("governed by", "both")))
    assert engine(home).read(document(), brief("governing_law")).parties == PARTIES
    assert "which party we are" in engine(home).usage().warnings[0]


def test_every_type_of_the_catalogue_can_be_asked_about(claude, home):
    read = engine(home).read(document(), brief(*catalogue()))
    assert [fact.subject for fact in read.facts.entries] == list(catalogue())
    assert (engine(home).usage().unanswered, engine(home).usage().warnings) == (None, ())


def test_the_model_may_raise_a_point_of_its_own_but_only_with_words_that_are_there(claude, home):
    def answer(request):
        point = {"title": "Exit", "reason": "We could lose it.", "risk": "high", "comment": "We need longer."}
        longer = point | cite(request, "terminate this Agreement") | {"new": EXIT.replace("ten (10)", "ninety (90)")}
        return reply(stock_answer(request) | {"concerns": [longer, longer | {"words": "on a whim"}]})

    claude.always("reading", answer)
    ctx = case(TEXT)
    (concern,) = engine(home).read(ctx.document, ctx.brief).concerns
    assert (concern.quotes[0].text, concern.edits[0].comment) == (EXIT, "We need longer.")
    assert [piece.text for piece in concern.edits[0].diff if piece.kind == "added"] == ["ninety (90)"]


def test_the_schema_lists_every_field_that_it_requires(claude, home):
    case().read_by(engine(home))
    schema = claude.requests[0].body["output_config"]["format"]["schema"]
    assert all(set(each["required"]) == set(each["properties"]) for each in (schema, *schema["$defs"].values()))
