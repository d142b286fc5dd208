import pytest

from firstread.domain.document import Document, Span
from firstread.training.labelled import Label, Labelled
from firstread.training.predictions import Prediction, Said
from firstread.training.scoring import score

DOCUMENT = Document(text="Ohio law governs. The gate is blue.", parts=())
THERE, ABSENT = Label("found", (Span(start=0, end=16),)), Label("absent", ())


def figures(*cases):
    """Each case is a contract's label for its governing law, and what was said of it."""
    contracts = [Labelled(str(n), DOCUMENT, {"governing_law": label}) for n, (label, _) in enumerate(cases)]
    run = {
        str(n): Prediction(file=f"{n}.txt", clauses=(Said(type="governing_law", **said),))
        for n, (_, said) in enumerate(cases)
    }
    return next(score(contracts, run)).figures


def found(start, end):
    return {"status": "found", "quotes": (DOCUMENT.quote(start, end),)}


def test_each_figure_is_the_ratio_that_it_names():
    result = figures(
        (THERE, found(0, 8)),
        (THERE, {"status": "absent"}),
        (THERE, {"status": "absent", "unsure": True}),
        (ABSENT, found(18, 34)),
        (ABSENT, {"status": "absent"}),
    )
    assert {name: figure.value for name, figure in result.items()} == pytest.approx(
        {
            "accuracy": 2 / 5,
            "micro_f1": 2 / 5,
            "span_hit": 1,
            "jaccard": 8 / 16,
            "unsure_share": 1 / 5,
            "silent_misses": 1 / 3,
            "errors_when_sure": 2 / 4,
        },
        abs=1e-4,
    )


def test_more_contracts_give_a_narrower_interval():
    few, many = (figures(*[(THERE, found(0, 16)), (THERE, {"status": "absent"})] * n)["accuracy"] for n in (5, 50))
    assert few.low < many.low < many.value == 0.5 < many.high < few.high
