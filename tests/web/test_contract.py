"""The contract pane: it shows the document's own text, at its own offsets, whatever is marked."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firstread.domain.document import Document, Part, Section, Span
from firstread.review.files import ReviewFiles
from firstread.web.review.contract import Highlight, paragraphs, passage_at
from tests.support.site import follow, tree

texts = st.text("ab <&\t\n§😀.", min_size=1, max_size=60)


def document(text, **spans):
    return Document(text=text, parts=(Part(start=0, end=len(text), file="a.txt", kind="text"),), **spans)


@given(texts, st.lists(st.tuples(st.integers(0, 60), st.integers(1, 30), st.sampled_from(["high", "low", "aside"]))))
def test_overlapping_marks_cover_exactly_their_spans_and_lose_no_text(text, spans):
    highlights = [Highlight(start, start + length, tone) for start, length, tone in spans]
    headed = document(text, sections=(Section(start=0, end=len(text), heading=text[1:4]),))

    shown = list(paragraphs(headed, Span(start=0, end=len(text)), highlights))

    runs = [[run for cell in paragraph.cells for run in cell] for paragraph in shown]
    assert ["".join(run.text for run in line) for line in runs] == [line for line in text.split("\n") if line.strip()]
    for run in (run for line in runs for run in line):
        assert text.startswith(run.text, run.start)
        for offset in range(run.start, run.start + len(run.text)):
            tones = {each.tone for each in highlights if each.start <= offset < each.end}
            gravest = next((tone for tone in ("high", "low", "aside") if tone in tones), None)
            assert (run.highlight and run.highlight.tone) == gravest


def test_a_selected_passage_is_found_where_it_was_selected():
    twice = document("Fees are due.\nLater\tthe fees change.\nFees are due.")

    pasted = Span(start=0, end=0)
    assert passage_at(twice, "Fees are\ndue.", Span(start=36, end=50)) == Span(start=37, end=50)
    assert passage_at(twice, "Later the fees", pasted) == Span(start=14, end=28)
    assert passage_at(twice, "Fees are not due.", pasted) is None
    assert passage_at(twice, "Fees are due.", pasted) is None


PAGE = (
    "The “Supplier” shall keep the Buyer’s records & make them available on request, at its own cost. " * 8 + "\n"
) * 4


@pytest.mark.parametrize(
    ("filler", "is_whole"),
    [(PAGE * 300, True), (PAGE * 1500, False), ("“<\t>”\n" * 40_000, False), ("😀" * 500_000, False)],
    ids=["300 pages", "1500 pages", "short rows", "one line of wide characters"],
)
def test_a_long_contract_fits_lambdas_reply_uncompressed_and_its_end_can_be_reached(site, filler, is_whole):
    review = site.review()
    files = ReviewFiles(site.home.blobs, review)
    files.save_document(files.document().but(text=f"{files.document().text}\n{filler}\nThe last words."))
    client = site.client(**{"accept-encoding": "identity"})

    page = client.get(site.link(review))

    assert ("The last words." in page.text) == is_whole
    if not is_whole:
        last = tree(page).xpath("//*[@id='contract']/div/a")[-1].text
        assert "The last words." in follow(client, page, last).text
