"""The stages that need no download."""

from firstread.domain.document import Document, Span
from firstread.readers.local.everyday import LEAST_FIT
from firstread.readers.local.heads import heads
from firstread.readers.local.model import local_model
from firstread.readers.local.stack import Evidence
from firstread.training.fit_everyday import fit_everyday
from firstread.training.fit_linear import LinearFitter
from firstread.training.fit_stack import fit_stack
from firstread.training.folds import assign
from firstread.training.labelled import Label, Labelled
from firstread.training.table import Table

CLAUSE = "The walrus keeps the ledger under glass."
FILLER = "Deliveries are made on weekdays. The buyer provides the pallets. "


def contract(number):
    there = number % 2 == 0
    text = FILLER + (CLAUSE if there else "The gate is painted blue.")
    spans = (Span(start=len(FILLER), end=len(text)),) if there else ()
    labels = {"audit_rights": Label("found" if there else "absent", spans)}
    return Labelled(f"contract {number}", Document(text=text, parts=()), labels)


TABLE = Table.of([contract(number) for number in range(24)])


def test_labels_teach_the_model_a_wording_that_no_cue_knows():
    linear = LinearFitter(TABLE).fit(TABLE.owner >= 2, seed=0)
    entries = TABLE.entries[:24]
    evidence = [Evidence(each.outline, linear.score(each.features, len(each.outline)), each.marks) for each in entries]
    stack = fit_stack(entries[2:], evidence[2:])
    there, missing = (stack.weigh(each)[1][heads()["audit_rights"]] for each in evidence[:2])
    assert missing < 0.5 < there


def test_a_contract_stays_in_one_fold_however_often_it_is_labelled():
    folds = assign(Table.of([contract(number % 10) for number in range(20)]), seed=0)
    assert list(folds[:10]) == list(folds[10:20])
    assert set(folds[20:]) == {-1}


def test_the_safety_net_learns_a_type_from_its_written_examples():
    vectors = local_model().vectors
    net = fit_everyday(vectors, TABLE.entries, seed=0)
    fit = net.fit_of(vectors, ["You can't join a rival firm.", "The gate is painted blue."])
    rival, gate = fit[:, list(net.columns).index(heads()["non_compete"])]
    assert gate < LEAST_FIT < rival
