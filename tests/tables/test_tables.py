"""Tables, from the question to the workbook."""

import time
from dataclasses import replace
from io import BytesIO
from itertools import count

import pytest
from openpyxl import load_workbook

from firstread.domain.document import File
from firstread.domain.errors import NotFound, Refused
from firstread.domain.portfolio.tables import Scope
from firstread.outputs.tables.workbook import workbook
from firstread.workflow import jobs, teams
from firstread.workflow.decisions import restrictions
from firstread.workflow.delete import delete
from firstread.workflow.intake.submit import Order, submit
from firstread.workflow.tables import budget, showing, tables
from firstread.workflow.tables.store import Contents
from tests.support.claude_replies import cite
from tests.support.claude_server import error, reply
from tests.support.homes import COUNSEL, DEPUTY, Doomed
from tests.support.site import CONTRACT, PLAYBOOK, contract
from tests.support.tables import LAW, RENEWS, SECRET, answered, first, lines, second, stored


@pytest.fixture
def both(site):
    return site.review(first()), site.review(second())


@pytest.fixture
def model(site, claude):
    site.home = replace(site.home, claude_key=lambda: claude.KEY)
    return claude


def over_files(site, *files, questions=(LAW,)):
    table = tables.over_files(site.viewer(COUNSEL), "a folder", files, tables.Settings(questions, "Data room"))
    site.work()
    return tables.get(site.viewer(COUNSEL), table.id)


def correct(site, table, file, question, answer):
    viewer = site.viewer(COUNSEL)
    row = next(row for row in showing.rows(viewer, table) if row.file == file)
    return tables.correct(viewer, table, row, question, answer, COUNSEL)


def test_each_review_gets_a_row_and_each_answer_its_quote(site, both):
    table = answered(site)
    found = lines(site, table)
    assert table.state == "finished"
    assert "New York" in found["alpha.txt"].answers[0].answer
    assert "Delaware" in found["beta.txt"].answers[0].answer
    assert SECRET in found["beta.txt"].answers[0].quotes[0].text
    assert [line.id for line in found.values()] == [review.id for review in both]


def test_a_file_that_cannot_be_read_has_a_row_that_says_why_and_no_filter_hides_it(site):
    table = over_files(site, first(), File(name="empty.pdf", data=b""), tables.Unopened(name="big.pdf", reason="Big."))
    found = lines(site, table)
    assert (table.state, site.all()) == ("finished", [])
    assert "empty" in found["empty.pdf"].error and found["big.pdf"].error == "Big."
    assert [(each.answer, each.standing) for each in found["empty.pdf"].answers] == [(None, "unread")]
    kept = showing.matching(showing.rows(site.viewer(), table), {LAW: "Texas"})
    assert [row.file for row in kept] == ["big.pdf", "empty.pdf"]


def test_the_same_folder_again_keeps_corrections_and_erases_what_has_left_it(site):
    table = over_files(site, first(), second())
    correct(site, table, "alpha.txt", LAW, "Ohio")
    assert over_files(site, first()).id == table.id
    assert {file: line.answers[0].answer for file, line in lines(site, table).items()} == {"alpha.txt": "Ohio"}
    assert SECRET not in stored(site)


def test_a_correction_decides_the_filter_survives_a_new_review_of_the_file_and_can_be_taken_back(site, both):
    table = answered(site)
    correct(site, table, "alpha.txt", LAW, "Ohio")
    site.use_playbook(PLAYBOOK.replace("version: 1", "version: 2"))
    again = site.review(first())
    table = answered(site)
    assert [row.key for row in showing.matching(showing.rows(site.viewer(), table), {LAW: "ohio"})] == [again.id]
    correct(site, table, "alpha.txt", LAW, None)
    assert "New York" in lines(site, table)["alpha.txt"].answers[0].answer


def test_a_yes_or_no_cell_takes_no_other_answer(site, both):
    table = answered(site)
    with pytest.raises(Refused, match="yes, no or unsure"):
        correct(site, table, "alpha.txt", RENEWS, "perhaps")
    correct(site, table, "alpha.txt", RENEWS, " No. ")
    assert lines(site, table)["alpha.txt"].answers[1].answer == "no"


def test_a_review_that_is_still_queued_is_waited_for(site):
    submit(site.home, "default", [first()], Order())
    table = answered(site)
    assert table.state == "running"
    site.later(minutes=11)
    site.later(minutes=2)
    assert "New York" in lines(site, table)["alpha.txt"].answers[0].answer


def test_a_contract_of_unknown_type_is_not_left_out_by_a_choice_of_type(site, both):
    site.review(File(name="locked.pdf", data=b"%PDF-1.7 nothing"))
    assert list(lines(site, answered(site, scope=Scope(types=("lease",))))) == ["locked.pdf"]


def test_a_review_that_is_restricted_later_leaves_the_table_for_others_alone(site, both):
    table = answered(site)
    restrictions.restrict(site.home, both[1], [COUNSEL])
    assert list(lines(site, table, DEPUTY)) == ["alpha.txt"]
    with pytest.raises(NotFound):
        showing.row(site.viewer(DEPUTY), table, both[1].id)
    tables.resume(site.viewer(DEPUTY), table, add=["When are invoices due?"])
    site.work()
    beta = lines(site, table)["beta.txt"]
    assert "Delaware" in beta.answers[0].answer
    assert beta.answers[2].standing == "unread"  # not with the deputy's rights


def test_a_table_stops_when_whoever_started_it_leaves_and_another_can_resume_it(site, both):
    table = tables.over_reviews(site.viewer(DEPUTY), Scope(), tables.Settings([LAW], "Ours"))
    teams.remove_reviewer(site.home, "default", DEPUTY)
    site.work()
    table = tables.get(site.viewer(COUNSEL), table.id)
    assert (table.state, lines(site, table)) == ("paused", {}) and "no longer a reviewer" in table.reason
    tables.resume(site.viewer(COUNSEL), table)
    site.work()
    assert len(lines(site, table)) == 2


def test_a_table_over_files_is_its_makers_until_they_share_it(site):
    table = over_files(site, first())
    assert tables.all_of(site.viewer(DEPUTY)) == []
    tables.share(site.viewer(COUNSEL), table, is_shared=True)
    assert list(lines(site, table, DEPUTY)) == ["alpha.txt"]
    with pytest.raises(Refused, match="who made it"):
        tables.delete(site.viewer(DEPUTY), table)


def test_deleting_a_review_takes_its_words_out_of_tables_and_the_models_cache(site, both, model):
    table = answered(site, engine="claude")
    assert stored(site).count(SECRET)
    assert delete(site.home, both[1])
    assert list(lines(site, table)) == ["alpha.txt"]
    assert SECRET not in stored(site) and "beta.txt" not in stored(site)


def test_a_review_deleted_while_its_row_is_being_answered_is_gone_at_once_and_erased_after(site, both):
    table = answered(site)
    with Contents(site.home, "default", table.id).hold(both[1].id, None):
        assert not delete(site.home, both[1])
        assert list(lines(site, table)) == ["alpha.txt"]
    site.later(minutes=11)
    assert SECRET not in stored(site)


@pytest.mark.parametrize("how", ["by hand", "by retention"])
def test_a_deleted_table_leaves_nothing(site, how):
    table = over_files(site, second())
    site.later(minutes=2)
    if how == "by hand":
        tables.delete(site.viewer(COUNSEL), table)
    else:
        teams.update(site.home, "default", lambda team: team.but(retention_days=30))
        site.later(days=29)
        assert tables.all_of(site.viewer())
    site.later(days=2)
    assert SECRET not in stored(site) and table.id not in stored(site)


def test_a_table_stops_at_its_cap_and_goes_on_under_a_higher_one_without_paying_twice(site, both, model):
    table = answered(site, engine="claude", cap=0.0001)
    assert (table.state, model.requests) == ("paused", []) and "its budget of $0.0001" in table.reason
    assert {each.standing for line in lines(site, table).values() for each in line.answers} == {"waiting"}
    assert answered(site, engine="claude", cap=1).state == "finished"
    asked, cost = len(model.requests), budget.spent(site.home, "default", table.id)
    answered(site, engine="claude")
    assert asked == len(model.requests) > 0 and 0 < cost < 1


def test_an_answer_that_the_model_did_not_give_is_marked_and_asked_again(site, both, model):
    model.script("answer", error(401))
    table = answered(site, [LAW], engine="claude")
    assert sum(bool(line.answers[0].fault) for line in lines(site, table).values()) == 1
    assert not any(line.answers[0].fault for line in lines(site, answered(site, [LAW], engine="claude")).values())


def test_a_worker_that_runs_out_of_time_keeps_what_it_has_and_queues_the_rest(site):
    table = tables.over_files(site.viewer(COUNSEL), "a folder", [first()], tables.Settings([LAW, RENEWS], "Room"))
    for queue in (site.home.queue, site.home.backlog_queue):
        [(receipt, job)] = queue.waiting()
        jobs.run(site.home, job, time.time() + 10)
        queue.done(receipt)
    assert [each.standing == "waiting" for each in lines(site, table)["alpha.txt"].answers] == [False, True]
    site.work()
    assert tables.get(site.viewer(), table.id).state == "finished"


def test_a_row_that_keeps_killing_its_worker_fails_alone(site, both):
    table = tables.over_reviews(site.viewer(COUNSEL), Scope(), tables.Settings([LAW], "Ours"))
    [(_, listing)] = site.home.queue.waiting()
    jobs.run(site.home, listing)
    jobs.give_up(site.home, listing.but(row=both[0].id), "It crashed.")
    site.work()
    assert [line.error for line in lines(site, table).values()] == ["It crashed.", None]
    assert tables.get(site.viewer(), table.id).state == "finished"


@pytest.mark.heavy
def test_a_table_finishes_after_a_crash_at_any_write_even_if_its_jobs_are_lost(site):
    site.review(first())
    for writes in count(1):
        table = tables.over_reviews(site.viewer(COUNSEL), Scope(), tables.Settings([f"{LAW} ({writes})"], "Ours"))
        survived = Doomed(site.home, writes).survives(site.work)
        for queue in (site.home.queue, site.home.backlog_queue):
            for receipt, _ in list(queue.waiting()):
                queue.done(receipt)
        for _ in range(3):
            site.later(minutes=11)
        assert tables.get(site.viewer(), table.id).state == "finished"
        assert lines(site, table)["alpha.txt"].answers[0].reason
        if survived:
            break
    assert writes > 5


def test_the_workbook_links_each_answer_to_its_quote_and_keeps_text_as_text(site):
    table = over_files(site, second().but(name="=1+1.txt"), questions=["=What is the governing law?"])
    correct(site, table, "=1+1.txt", table.questions[0], "=HYPERLINK(1)")
    book = load_workbook(BytesIO(workbook(table.questions, list(lines(site, table).values()))))
    cell = book["Answers"]["B2"]
    assert (cell.value, cell.hyperlink.location) == ("=HYPERLINK(1)", "Quotes!A2")
    assert SECRET in book["Quotes"]["E2"].value and COUNSEL in book["Quotes"]["F2"].value
    assert not any(cell.data_type == "f" for sheet in book for row in sheet for cell in row)


@pytest.mark.parametrize(
    "terms", [{"questions": [" "]}, {"questions": ["x" * 501]}, {"cap": float("nan")}, {"cap": -1}]
)
def test_bad_terms_are_refused_before_anything_is_stored(site, terms):
    with pytest.raises(Refused):
        answered(site, **terms)
    assert tables.all_of(site.viewer()) == []


def test_an_item_of_a_list_is_quoted_with_the_words_that_open_the_list(site, model):
    ending = (
        "\n5. Termination\n\n5.1 This Agreement may be terminated:\n\n(a) by Vendor at will; or\n\n(b) by consent.\n"
    )
    site.review(contract("list.txt", CONTRACT + ending))
    cited = {"answered": True, "short": "yes", "answer": "Yes."}
    model.always("answer", lambda request: reply(cited | {"citations": [cite(request, "by Vendor at will")]}))
    [quote] = lines(site, answered(site, ["Can they terminate?"], engine="claude"))["list.txt"].answers[0].quotes
    assert "may be terminated" in quote.text and "by Vendor at will" in quote.text
