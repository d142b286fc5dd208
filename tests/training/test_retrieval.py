import json

import pytest

from firstread.domain.errors import Refused
from firstread.training import retrieval

CLAUSES = {
    "law": "This Agreement is governed by the laws of Ontario.",
    "exit": "Either party may terminate this Agreement without cause on notice.",
    "fees": "Invoices are payable in thirty (30) days.",
}


def beir(folder, clauses=CLAUSES):
    for name, texts in (("corpus", clauses), ("queries", {"q1": "termination for convenience", "q2": "net 30"})):
        lines = (json.dumps({"_id": key, "text": text}) for key, text in texts.items())
        (folder / f"{name}.jsonl").write_text("\n".join(lines))
    return folder


def test_each_query_is_ranked_and_saved_as_a_trec_run(tmp_path):
    lines = [line.split() for line in retrieval.trec(retrieval.ranked(beir(tmp_path)))]
    assert [line[:4] for line in lines[::3]] == [["q1", "Q0", "exit", "1"], ["q2", "Q0", "fees", "1"]]


def test_ndcg_counts_only_rated_passages_with_the_rating_as_the_gain():
    run = {"q": [("unrated", 3), ("fair", 2), ("best", 1)]}
    assert retrieval.scored("test", run, {"q": {"fair": 1, "best": 3}}).ndcg_at_5 == pytest.approx(0.7967, abs=1e-4)


def test_an_id_that_a_trec_run_cannot_hold_is_refused(tmp_path):
    with pytest.raises(Refused, match="has a space"):
        retrieval.ranked(beir(tmp_path, {"a b": "Text."}))


@pytest.mark.heavy
def test_fitted_vectors_find_the_passage_that_a_query_was_written_for():
    from firstread.readers.local.models.ranking import Query, Ranker
    from firstread.training.networks.fit_vectors import fit_vectors
    from firstread.training.networks.searches import Search

    passages = list(CLAUSES.values())
    fitted = fit_vectors([Search(passages, [(["zebra"], {2: 1.0}), (["walrus"], {0: 1.0})])] * 40, 1, 0)
    assert [
        Ranker(fitted, passages).match(Query.of(fitted, each)).meaning.argmax() for each in ("zebra", "walrus")
    ] == [2, 0]
