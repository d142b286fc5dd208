"""Fit the classifiers of a contract's type and of its parties' names."""

import random
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from firstread.contract.parties.names import plain_name
from firstread.readers.local import contract_type, parties
from firstread.readers.local.models.bags import BUCKETS, Bag, BagClassifier, buckets
from firstread.training.examples import labelled_parties
from firstread.training.sources import Source
from firstread.training.tags import rows


def fit_contract_types(sources: Sequence[Source], seed: int) -> BagClassifier:
    return _fit([(contract_type.described(text), kind) for text, kind in _typed(sources, random.Random(seed))], 100)


def fit_parties(sources: Sequence[Source]) -> BagClassifier:
    labelled = []
    for document, tagged in ((each.document, each.tagged) for each in sources if each.tagged and each.tagged.whole):
        sides = {plain_name(name): party.side for party in labelled_parties(tagged) for name in party.names}
        for name, bag in parties.described(document, tagged.type)[0].items():
            # Where neither buys from the other, which is called the customer is chance.
            if tagged.roles[0] or plain_name(name) not in sides:
                labelled.append((bag, sides.get(plain_name(name)) or parties.NEITHER))
    return _fit(labelled, 6)


def _typed(sources: Sequence[Source], chance: random.Random) -> Iterator[tuple[str, str]]:
    for source in sources:
        if source.tagged and source.tagged.whole:
            yield from ((source.document.text[:length], source.tagged.type) for length in (2500, contract_type.SAMPLE))
    clauses = [words for _, words, _ in rows("written.txt")]
    leases = [words for words in clauses if "Tenant" in words]
    for kind, title, words in rows("openings.txt"):
        yield f"{title}\n{words}", kind
        if kind == "lease":  # there are hardly any real ones to learn from
            yield "\n".join([title, words, *chance.sample(leases, 80), *chance.sample(clauses, 20)]), kind
    for _ in range(100):
        yield "\n".join(chance.sample(clauses, chance.randint(1, 2))), "unknown"


def _fit(labelled: Sequence[tuple[Bag, str]], looseness: float) -> BagClassifier:
    cells = [(row, *cell) for row, (bag, _) in enumerate(labelled) for cell in zip(buckets(bag), bag.values())]  # noqa: B905
    row, column, value = zip(*cells, strict=True)
    matrix = csr_matrix((value, (row, column)), shape=(len(labelled), BUCKETS))
    model = LogisticRegression(C=looseness, max_iter=300).fit(matrix, [label for _, label in labelled])
    return BagClassifier(model.classes_, model.coef_.T.astype(np.float16), model.intercept_.astype(np.float32))
