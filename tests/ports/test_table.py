import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from firstread.domain.ports import MAX_ITEM_BYTES, Item


@pytest.fixture
def table(home):
    return home.table


@pytest.mark.parametrize("value", [b"", bytes(range(256)), b"x" * MAX_ITEM_BYTES], ids=len)
def test_a_value_comes_back_as_it_was_written(table, value):
    table.put("p", "put", value)
    assert table.swap("p", "swapped", value, 0)
    assert table.get("p", "put") == Item("put", value, 1)
    assert table.get("p", "swapped") == Item("swapped", value, 1)


def test_only_the_writer_who_saw_the_current_version_wins(table):
    assert table.swap("p", "k", b"first", 0)
    assert not table.swap("p", "k", b"first", 0)
    assert table.swap("p", "k", b"second", 1)
    assert not table.swap("p", "k", b"late", 1)
    assert table.get("p", "k") == Item("k", b"second", 2)


def test_a_swap_does_not_bring_back_what_was_deleted(table):
    table.put("p", "k", b"v")
    table.delete("p", "k")
    table.delete("p", "k")
    assert not table.swap("p", "k", b"v", 1)
    assert table.get("p", "k") is None


def test_partitions_see_nothing_of_each_other(table):
    table.put("reviews#a", "k", b"v")
    assert table.get("reviews#ab", "k") is None
    assert list(table.scan("reviews#")) == []


def test_a_scan_goes_on_past_one_page_in_both_directions(table):
    keys = [f"{number:03}" for number in range(230)]
    for key in keys:
        table.put("p", key, b"x" * 6000)  # more than DynamoDB's megabyte in all
    assert [item.key for item in table.scan("p")] == keys
    assert [item.key for item in table.scan("p", reverse=True)] == keys[::-1]


def test_items_can_be_deleted_while_they_are_scanned(table):
    for number in range(12):
        table.put("p", f"{number:02}", b"")
    for item in table.scan("p", reverse=True):
        table.delete("p", item.key)
    assert list(table.scan("p")) == []


KEYS = st.text("aB/%_é契😀", min_size=1, max_size=2)


@settings(max_examples=12, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(st.sampled_from(["put", "swap", "delete"]), KEYS, st.integers(0, 2)), max_size=10), KEYS)
def test_it_behaves_as_a_sorted_dictionary_with_versions(table, steps, prefix):
    for item in list(table.scan("p")):
        table.delete("p", item.key)
    expected = {}
    for number, (action, key, version) in enumerate(steps):
        value = bytes([number])
        if action == "put":
            table.put("p", key, value)
            expected[key] = Item(key, value, 1)
        elif action == "delete":
            table.delete("p", key)
            expected.pop(key, None)
        else:
            wins = version == (expected[key].version if key in expected else 0)
            assert table.swap("p", key, value, version) == wins
            if wins:
                expected[key] = Item(key, value, version + 1)
    assert list(table.scan("p")) == sorted(expected.values())
    assert list(table.scan("p", prefix[0])) == [item for item in sorted(expected.values()) if item.key[0] == prefix[0]]


def test_a_scan_can_be_taken_up_after_a_key_even_one_that_is_gone(table):
    for key in ("a", "c", "ca", "d"):
        table.put("p", key, b"")
    assert [item.key for item in table.scan("p", after="b")] == ["c", "ca", "d"]
    assert [item.key for item in table.scan("p", "c", after="c")] == ["ca"]
    assert [item.key for item in table.scan("p", reverse=True, after="ca")] == ["c", "a"]
