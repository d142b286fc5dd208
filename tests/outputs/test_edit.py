from hypothesis import given, settings
from hypothesis import strategies as st

from firstread.domain.reviews.collisions import collisions, merged_splices, without_collisions
from firstread.domain.reviews.edit import Edit, diff
from firstread.domain.spans import spliced

TEXT = "The Vendor may raise fees by $1,500.00 on ninety (90) days’ notice."
PROSE = st.lists(st.sampled_from([*TEXT.split(), " ", " ", " ", "\n", "\t", ","]), max_size=30).map("".join)


def replace(old, new):
    return Edit(rule=new, kind="replace", start=0, end=len(TEXT), old=TEXT, new=TEXT.replace(old, new))


def delete(old):
    return Edit(rule=old, kind="delete", start=TEXT.index(old), end=TEXT.index(old) + len(old), old=old)


def marked(edit):
    return [piece.text for piece in edit.diff if piece.kind != "same"]


def test_a_figure_is_struck_out_whole_and_alone():
    assert marked(replace("ninety (90)", "thirty (30)")) == ["ninety (90)", "thirty (30)"]
    assert marked(replace("$1,500.00", "$1,000.00")) == ["$1,500.00", "$1,000.00"]
    assert replace("ninety (90)", "thirty (30)").words_changed == 2


def test_a_word_shared_by_chance_does_not_break_a_rewording_into_scraps():
    edit = replace("raise fees by $1,500.00 on", "not change its prices except by written agreement and on")
    assert marked(edit) == ["raise fees by $1,500.00", "not change its prices except by written agreement and"]


@settings(derandomize=True, deadline=None)
@given(PROSE, PROSE)
def test_a_diff_holds_both_texts_exactly(old, new):
    pieces = diff(old, new)
    assert "".join(piece.text for piece in pieces if piece.kind != "added") == old
    assert "".join(piece.text for piece in pieces if piece.kind != "removed") == new


def test_edits_collide_only_where_they_want_different_things_of_the_same_words():
    thirty, sixty, no_notice = replace("ninety", "thirty"), replace("ninety", "sixty"), delete("on ninety (90) days’")
    assert collisions([thirty, replace("Vendor", "Supplier"), thirty.but(rule="same"), delete("raise")]) == ()
    assert collisions([thirty, sixty]) == ((thirty, sixty),)
    assert without_collisions([no_notice, thirty]) == ([no_notice], [(thirty, no_notice)])


def test_words_added_inside_a_sentence_collide_with_its_deletion():
    assert collisions([replace("notice.", "notice in writing."), delete(TEXT)])


def test_whole_sentences_that_are_added_struck_and_replaced_all_stand_together():
    added, more = replace("notice.", "notice. It must be written."), replace("notice.", "notice. It must be signed.")
    instead = replace(TEXT, "Fees are fixed.").but(whole=True)
    assert collisions([added, more, instead, delete(TEXT)]) == ()
    assert spliced(TEXT, merged_splices([added, delete(TEXT)])) == "It must be written."
    assert spliced(TEXT, merged_splices([added, more])) == f"{TEXT} It must be signed. It must be written."
    assert spliced(TEXT, merged_splices([added, instead])) == "Fees are fixed. It must be written."
    assert [piece.kind for piece in instead.diff] == ["removed", "added"]


def test_what_two_edits_both_ask_for_is_done_once():
    assert merged_splices([delete("may raise"), delete("raise fees")]) == list(delete("may raise fees").splices)
    assert len(merged_splices([replace("ninety", "thirty")] * 2)) == 1
