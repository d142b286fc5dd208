import pytest

from firstread.domain.errors import NotFound, Unreadable
from firstread.domain.reviews.review import Upload

AWKWARD = ["t/a b+c%20.pdf", "t/契約 – Müller.docx", "t/one/msa.pdf", "t/two/msa.pdf", "t/a&b=c?#.txt"]


@pytest.fixture(params=["blobs", "results"])
def blobs(request, home):
    return getattr(home, request.param)


def test_a_file_comes_back_as_it_was_last_written(blobs):
    for key in AWKWARD:
        blobs.put(key, b"earlier")
        blobs.put(key, key.encode())
    blobs.put("t/empty", b"")
    assert [blobs.get(key).decode() for key in AWKWARD] == AWKWARD
    assert blobs.get("t/empty") == b""
    assert blobs.locate("t/one/msa.pdf").endswith("t/one/msa.pdf")


def test_erasing_one_review_leaves_its_neighbours(blobs):
    for key in ("t/r1/text", "t/r1/deep/cache", "t/r10/text"):
        blobs.put(key, b"x")
    blobs.erase("t/r1/")
    blobs.erase("t/r1/")
    for key in ("t/r1/text", "t/r1/deep/cache"):
        with pytest.raises(NotFound):
            blobs.get(key)
    assert blobs.get("t/r10/text") == b"x"


def test_working_files_and_results_are_kept_apart(home):
    home.blobs.put("t/r/text", b"x")
    with pytest.raises(NotFound):
        home.results.get("t/r/text")


def test_the_inbox_lists_and_reads_any_name(home):
    for key in [*AWKWARD, "tt/other.pdf"]:
        home.inbox.put(key, key.encode())
    listed = list(home.inbox.list("t/"))
    assert [upload.key for upload in listed] == sorted(AWKWARD)
    assert [home.inbox.read(upload, 100).data.decode() for upload in listed] == sorted(AWKWARD)
    assert [upload.key for upload in home.inbox.list("t/o")] == ["t/one/msa.pdf"]
    assert list(home.inbox.list("nobody/")) == []


def test_a_listing_runs_past_a_thousand_and_can_be_taken_up_again(home):
    keys = [f"t/backlog/{number:04}.txt" for number in range(1003)]
    for key in keys:
        home.inbox.put(key, b"")
    assert [upload.key for upload in home.inbox.list("t/backlog/")] == keys
    assert [upload.key for upload in home.inbox.list("t/backlog/", after=keys[1000])] == keys[1001:]


def test_an_overwritten_object_is_never_read_in_place_of_the_one_that_was_announced(home):
    home.inbox.put("t/msa.txt", b"first")
    (first,) = home.inbox.list("t/")
    home.inbox.put("t/msa.txt", b"the second")
    (second,) = home.inbox.list("t/")
    assert home.inbox.read(second, 100).data == home.inbox.read(Upload(key="t/msa.txt"), 100).data == b"the second"
    try:
        assert home.inbox.read(first, 100).data == b"first"
    except NotFound as gone:  # a folder keeps one version
        assert "replaced" in str(gone)
    home.inbox.erase(first)
    assert home.inbox.read(second, 100).data == b"the second"


@pytest.mark.parametrize("by_version", [True, False])
def test_an_erased_object_is_not_found(home, by_version):
    home.inbox.put("t/msa.txt", b"text")
    home.inbox.put("t/msa.txt.bak", b"text")
    upload = next(home.inbox.list("t/")) if by_version else Upload(key="t/msa.txt")
    home.inbox.erase(upload)
    home.inbox.erase(upload)
    with pytest.raises(NotFound):
        home.inbox.read(upload, 100)
    assert [each.key for each in home.inbox.list("t/")] == ["t/msa.txt.bak"]


def test_an_object_over_the_limit_is_refused(home):
    home.inbox.put("t/big.pdf", b"x" * 11)
    assert home.inbox.read(Upload(key="t/big.pdf"), 11).data
    with pytest.raises(Unreadable, match="larger than"):
        home.inbox.read(Upload(key="t/big.pdf"), 10)
