"""Tables: making one, its grid, a cell with its quotes, and its workbook."""

from collections import Counter
from collections.abc import Sequence

from werkzeug import Response

from firstread.domain.document import Document, File, Quote
from firstread.domain.errors import NotFound, Refused
from firstread.domain.portfolio.tables import QuestionTable, TableRow, column
from firstread.outputs import words
from firstread.outputs.tables import lines, research_report
from firstread.web.pages import page
from firstread.web.request import Request, whole_number
from firstread.web.responses import as_json, download, redirect
from firstread.web.tables import forms
from firstread.web.team.uploads import MAX_FILES, base_name
from firstread.workflow.decisions.access import Member
from firstread.workflow.hashing import digest
from firstread.workflow.intake import metadata
from firstread.workflow.tables import budget, saved, showing, tables
from firstread.workflow.tables.store import Contents
from firstread.workflow.viewers import Viewer

ROWS_A_PAGE = 100
CELLS_A_DOWNLOAD, BYTES_A_DOWNLOAD = 10_000, 4 * 2**20  # on a stack: 30 seconds, and 6 MB in base64
AROUND = 400  # characters of a quote's own paragraph, on either side


def index(request: Request, member: Member, problem: str | None = None) -> Response:
    viewer = member.viewer(request.home)
    return page(
        request,
        "tables/index.html",
        status=422 if problem else 200,
        member=member,
        problem=problem,
        tables=tables.all_of(viewer),
        saved=saved.all_of(request.home, viewer.team),
        lines=lines,
        **forms.choices(request, viewer),
    )


def create(request: Request, member: Member) -> Response:
    try:
        table = _started(request, member.viewer(request.home))
    except Refused as refusal:
        return index(request, member, str(refusal))
    return redirect(request.url(f"/tables/{table.id}"))


def forget_questions(request: Request, member: Member) -> Response:
    saved.forget(request.home, member.team.name, request.form.get("name", ""))
    return redirect(request.url("/tables"))


def show(request: Request, member: Member, key: str) -> Response:
    viewer = member.viewer(request.home)
    table = tables.get(viewer, key)
    rows = showing.rows(viewer, table)
    chosen, start = _filtered(request, table, rows), whole_number(request.query.get("from"))
    return page(
        request,
        "tables/table.html",
        member=member,
        table=table,
        is_theirs=tables.is_theirs(viewer, table.owner),
        total=len(rows),
        done=_done(table, rows),
        unread=sum(bool(row.error) for row in rows),
        faults={cell.fault for row in rows for cell in row.cells.values() if cell.fault},
        tallies={each: Counter(lines.standing(row, each)[0] for row in rows) for each in table.questions},
        matched=len(chosen),
        rows=chosen[start : start + ROWS_A_PAGE],
        start=start,
        step=ROWS_A_PAGE,
        filters=_filters(request, table),
        cost=research_report.dollars(budget.spent(request.home, table.team, table.id)),
        stamp=_stamp(table, rows),
        lines=lines,
        column=column,
    )


def progress(request: Request, member: Member, key: str) -> Response:
    viewer = member.viewer(request.home)
    table = tables.get(viewer, key)
    return as_json({"stamp": _stamp(table, showing.rows(viewer, table))})


def change(request: Request, member: Member, key: str) -> Response:
    viewer, form = member.viewer(request.home), request.form
    table, told = tables.get(viewer, key), None
    match form.get("do"):
        case "resume":
            tables.resume(viewer, table, cap=forms.cap(form))
        case "ask":
            tables.resume(viewer, table, add=form.get("question", "").splitlines())
        case "remove":
            tables.remove_question(viewer, table, _question(table, form.get("column", "")))
        case "pause":
            tables.pause(viewer, table)
        case "save":
            saved.save(request.home, table.team, form.get("name", ""), table.questions)
            told = "yes"
        case "share" | "unshare":
            tables.share(viewer, table, is_shared=form["do"] == "share")
        case "delete":
            tables.delete(viewer, table)
            return redirect(request.url("/tables"))
        case _:
            raise Refused("That is not something that a table can do.")
    return redirect(request.url(f"/tables/{table.id}", saved=told))


def cell(request: Request, member: Member, key: str, row_key: str, asked: str) -> Response:
    viewer = member.viewer(request.home)
    table = tables.get(viewer, key)
    row, question = showing.row(viewer, table, row_key), _question(table, asked)
    [line] = showing.lines(viewer, table, [row], [question])
    [answer], document = line.answers, Contents(request.home, table.team, table.id).document(row)
    return page(
        request,
        "tables/cell.html",
        member=member,
        table=table,
        row=row,
        answer=answer,
        cell=row.cells.get(asked),
        passages=[_in_place(document, each) for each in answer.quotes or answer.nearest] if document else [],
        filters={**_filters(request, table), "from": request.query.get("from")},
        lines=lines,
    )


def correct(request: Request, member: Member, key: str, row_key: str, asked: str) -> Response:
    viewer, form = member.viewer(request.home), request.form
    table = tables.get(viewer, key)
    row, answer = showing.row(viewer, table, row_key), None if form.get("undo") else form.get("answer", "")
    tables.correct(viewer, table, row, _question(table, asked), answer, member.reviewer.email, form.get("note", ""))
    back = request.url(f"/tables/{table.id}", **_filters(request, table), **{"from": request.query.get("from")})
    return redirect(f"{back}#{row.key}")


def export(request: Request, member: Member, key: str) -> Response:
    """Written at the click and never stored, so it holds nothing that was deleted or is kept from this person."""
    from firstread.outputs.tables.workbook import workbook

    viewer = member.viewer(request.home)
    table = tables.get(viewer, key)
    chosen = _filtered(request, table, showing.rows(viewer, table))
    is_limited = request.home.owner is None
    too_much = Refused(
        f"That is more than a page can send: {CELLS_A_DOWNLOAD:,} cells, or 4 MB. Filter the table, or run "
        f"`firstread tables show {table.id} --xlsx FILE`."
    )
    if is_limited and len(chosen) * len(table.questions) > CELLS_A_DOWNLOAD:
        raise too_much
    data = workbook(table.questions, list(showing.lines(viewer, table, chosen)))
    if is_limited and len(data) > BYTES_A_DOWNLOAD:
        raise too_much
    return download(File(name=f"{words.stem(table.name + '.')}.xlsx", data=data))


def _started(request: Request, viewer: Viewer) -> QuestionTable:
    form, files = request.form, [each.but(name=base_name(each.name)) for each in request.files]
    kept = saved.get(request.home, viewer.team, form["saved"]).questions if form.get("saved") else ()
    scope, is_over_files = forms.scope(viewer, form), form.get("over") == "files"
    if is_over_files != bool(files):
        raise Refused("Choose the files." if is_over_files else "You chose files, so ask about “Files”, or none.")
    if len(files) > MAX_FILES:
        raise Refused(f"Choose {MAX_FILES} files at most, or one .zip.")
    if not (files or any(map(scope.takes, viewer.all()))):
        raise Refused("No review fits that.")
    usual = ", ".join(each.name for each in files) or lines.scope_in_words(scope)
    terms = tables.Settings(
        questions=[*kept, *form.get("questions", "").splitlines()],
        name=form.get("name") or usual,
        context=metadata.context_from({each: form.get(each, "") for each in ("party", "side") if files}),
        cap=forms.cap(form),
        is_shared={"team": True, "me": False}.get(form.get("audience", "")),
    )
    if not files:
        return tables.over_reviews(viewer, scope, terms)
    origin = ascii([(each.name, digest(each.data)) for each in files])
    return tables.over_files(viewer, origin, files, terms)


def _filters(request: Request, table: QuestionTable) -> dict[str, str]:
    names = ("file", *map(column, table.questions))
    return {name: request.query[name] for name in names if request.query.get(name)}


def _filtered(request: Request, table: QuestionTable, rows: Sequence[TableRow]) -> list[TableRow]:
    filters = _filters(request, table)
    wanted = {each: filters[column(each)] for each in table.questions if column(each) in filters}
    return showing.matching(rows, wanted, filters.get("file", "").strip())


def _question(table: QuestionTable, asked: str) -> str:
    if question := next((each for each in table.questions if column(each) == asked), None):
        return question
    raise NotFound("The table no longer has that question.")


def _in_place(document: Document, quote: Quote) -> tuple[str, Quote, str]:
    """With the words before and after it in its paragraph, where an exception would be."""
    before = document.text[max(quote.start - AROUND, 0) : quote.start].rpartition("\n")[2]
    after = document.text[quote.end : quote.end + AROUND].partition("\n")[0]
    return (
        "… " + before.partition(" ")[2] if len(before) == AROUND else before,
        quote,
        after.rpartition(" ")[0] + " …" if len(after) == AROUND else after,
    )


def _done(table: QuestionTable, rows: Sequence[TableRow]) -> int:
    return sum(not row.unanswered(table) for row in rows)


def _stamp(table: QuestionTable, rows: Sequence[TableRow]) -> str:
    return f"{table.state}-{_done(table, rows)}-{len(rows)}"
