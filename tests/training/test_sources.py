"""From texts and labels to examples."""

import json
from zlib import crc32

import pytest

from firstread.domain.document import Span
from firstread.domain.errors import Refused
from firstread.readers.local.topics import DENIES, SAYS, topics
from firstread.training import sources
from firstread.training.examples import example, labelled_parties
from firstread.training.labelled import CUAD, Label, Labelled
from firstread.training.sources import HELD_OUT, Source, gather
from firstread.training.tags import TaggedContract
from tests.support.meaning import contract

FIRST, SECOND = "Larch may not assign this Agreement.", "Quince shall pay within 30 days."
DOCUMENT = contract(f"{FIRST} {SECOND} The gate is blue.", "")
AT = DOCUMENT.text.index("30 days")
TAGGED = TaggedContract(
    source="larch/terms.md",
    crc=crc32(DOCUMENT.text.encode()),
    type="saas",
    customer=("-", "Quince"),
    provider=("Larch Cloud Ltd", "Larch"),
    roles=("customer", "vendor"),
    sentences=(
        (0, len(FIRST), "anti_assignment:P"),
        (len(FIRST) + 1, len(FIRST) + 1 + len(SECOND), f"payment_terms{{{AT}-{AT + 7}}}"),
    ),
    statements=(),
)


def held_out(name, **labels):
    return [Source(name, DOCUMENT, **labels).is_held_out(seed) for seed in range(60)]


def example_of(**labels):
    return example(Source("terms", DOCUMENT, **labels), labelled_parties(TAGGED), seed=0)


def truth(found, topic, way=SAYS):
    return found.truth[:, topics()[topic], way].tolist()


@pytest.mark.parametrize(
    ("one", "kin", "stranger"),
    [
        ("archive:Larch/Terms of Service.md", "archive:larch/Privacy Terms.md", "archive:Quince/Terms of Service.md"),
        ("LarchInc_2019_Supply Agreement", "LarchInc_2021_Reseller Agreement", "QuinceInc_2019_Supply Agreement"),
    ],
)
def test_the_documents_of_one_vendor_or_filer_are_held_out_together(one, kin, stranger):
    assert held_out(one) == held_out(kin) != held_out(stranger)


def test_about_one_contract_in_six_is_held_out():
    held = sum(Source(f"Filer{number}_lease", DOCUMENT).is_held_out(0) for number in range(1200))
    assert held == pytest.approx(1200 / HELD_OUT, rel=0.2)


def test_a_reviewers_corrections_are_never_held_out():
    def labelled(names):
        return Labelled("terms", DOCUMENT, dict.fromkeys(names, Label("absent", ())))

    assert any(held_out("terms", public=labelled(CUAD)))
    assert not any(held_out("terms", public=labelled(["rent"])))


@pytest.mark.parametrize(("more", "joined"), [("", 1), (" It has changed.", 0)])
def test_labels_are_joined_only_to_the_text_that_they_were_made_on(tmp_path, monkeypatch, more, joined):
    monkeypatch.setattr(sources, "tagged_contracts", lambda: {TAGGED.source: TAGGED})
    records = [{"source": TAGGED.source, "text": DOCUMENT.text + more}, {"source": "other.md", "text": "Unlabelled."}]
    (tmp_path / "texts.jsonl").write_text("\n".join(map(json.dumps, records)))
    corpus = gather([tmp_path / "texts.jsonl"])
    assert ([each.tagged for each in corpus.sources], corpus.missing) == ([TAGGED] * joined, 1 - joined)


@pytest.mark.parametrize("content", ["not json", '{"text": "No source."}', "[]"])
def test_a_broken_file_of_texts_is_refused_by_name(tmp_path, monkeypatch, content):
    monkeypatch.setattr(sources, "tagged_contracts", dict)
    (tmp_path / "texts.jsonl").write_text(content)
    with pytest.raises(Refused, match=r"texts\.jsonl"):
        gather([tmp_path / "texts.jsonl"])


def test_an_example_has_its_parties_marked_and_its_figures_in_place():
    found = example_of(tagged=TAGGED)
    assert [found.passages.sentence(at).split()[0] for at in (0, 1)] == ["ⓟ", "ⓒ"]
    assert found.tags[0][0].binds == ("provider",)
    assert [found.passages.sentence(1)[start:end] for start, end in found.tags[1][0].figures] == ["30 days"]


def test_a_sentence_with_no_tag_says_nothing_only_if_somebody_read_it():
    assert truth(example_of(tagged=TAGGED), "anti_assignment") == [1, 0, 0]
    assert truth(example_of(tagged=TAGGED), "anti_assignment", DENIES) == [0, 0, 0]
    assert truth(example_of(tagged=TAGGED.but(whole=False)), "anti_assignment") == [1, 0, -1]


def test_lawyers_labels_teach_their_own_types_and_no_other():
    labels = {"anti_assignment": Label("found", (Span(start=0, end=len(FIRST)),)), "insurance": Label("absent", ())}
    found = example_of(public=Labelled("terms", DOCUMENT, labels))
    assert (truth(found, "cuad:anti_assignment"), truth(found, "cuad:insurance")) == ([1, 0, 0], [0, 0, 0])
    assert truth(found, "cuad:audit_rights") == truth(found, "anti_assignment") == [-1, -1, -1]
