"""What a playbook's sentence does with each of its subjects: wants it, refuses it, concedes it, or only talks of it.

The networks learned from contracts, which never say "strike this" or "we can live with that". So this learns from
stances.yaml. A sentence is clauses, and a clause is a remark, or a frame ("We can live with _") around a contract's
term. The likeliest such reading wins. Frames are narrow and terms are wide, so in doubt a word stays in the term.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, product
from math import inf
from pathlib import Path
from typing import Literal, NamedTuple

from firstread.authoring.stances.ngrams import TOKEN, Ngrams, labelled, words_of

Stance = Literal["want", "refuse", "lack", "insist", "concede", "silence", "escalate", "blank", "worse", "advice"]

SUBJECT = "_"
LONGEST, MOST_JOINTS = 120, 12  # in a sentence that is worth cutting
LONGEST_FRAME = 12  # words on each side of the subject
JOINT = 6  # what a further clause costs, in log odds
REMARK = 1  # and each unknown word of a remark, since a term that is taken for one is lost
UNLIKELY = -30  # an opening or a closing that is not worth trying
_REASONS = ("because", "since", "so", "as", "which")
_TURNS = ("but", "though", "although", "because", "since")
_JOINTS = (*_REASONS, *_TURNS, "and", "or", "otherwise", ":", ",")


class Stated(NamedTuple):
    stance: Stance
    subject: str  # in the sentence's own words; empty if it has none, as "Not accepted" has not
    clause: str  # the subject with its frame

    @property
    def is_framed(self) -> bool:
        return self.subject != self.clause


class _Clause(NamedTuple):
    score: float
    stance: Stance
    subject: range
    words: range


def stances(sentence: str, *, is_prose: bool = False) -> list[Stated]:
    """One for each of its clauses."""
    plain = sentence.replace(SUBJECT, " ")
    found, words = list(TOKEN.finditer(plain)), words_of(plain)

    def text(span: range) -> str:
        start = found[span.start - 1].end() if span.start else 0
        end = found[span.stop].start() if span.stop < len(found) else None
        return sentence[start:end].strip(" ,.:;–—-") if span else ""

    if len(words) > LONGEST:
        return [Stated("want", sentence, sentence)]
    clauses = _likeliest(words, is_prose=is_prose) if words else []
    return [Stated(each.stance, text(each.subject), text(each.words)) for each in clauses]


def stance_of(text: str) -> Stated:
    """Of a few words, such as a header."""
    return next(iter(stances(text)), Stated("blank", "", text))


def _likeliest(words: Sequence[str], *, is_prose: bool) -> list[_Clause]:
    joints = [at for at, word in enumerate(words[:-2]) if at and word in (_JOINTS if is_prose else _TURNS)]
    joints = [at for at in joints if not (words[at] == "," and at + 1 in joints)][:MOST_JOINTS]
    best: dict[int, tuple[float, list[_Clause]]] = {-1: (0, [])}  # by where the reading ends
    for end in (*joints, len(words)):
        ways = [
            (score + each.score - JOINT, [*before, each])
            for joint, (score, before) in best.items()
            for each in _readings(words, range(joint + 1, end - (words[end - 1] == ",")))
            if not before or _may_follow(before[-1], words[joint], each)
        ]
        best[end] = max(ways, key=lambda way: way[0], default=(-inf, []))
    return best[len(words)][1]


def _may_follow(before: _Clause, joint: str, clause: _Clause) -> bool:
    """The rest of a term must never be taken for another clause."""
    is_closed = not before.subject or before.subject.stop < before.words.stop
    if not clause.subject:
        return is_closed or joint in _TURNS
    opens_as_a_term = clause.stance in ("lack", "blank") or (clause.subject and clause.subject[0] == clause.words[0])
    is_a_reason = joint in _REASONS and before.stance != "advice"
    return not is_a_reason and (is_closed or joint in _TURNS or not opens_as_a_term)


def _readings(words: Sequence[str], span: range) -> Iterator[_Clause]:
    own, (frames, terms, approvers, remarks) = words[span.start : span.stop], _models()
    if not own:
        return
    yield _Clause(remarks.whole(own) - REMARK * sum(not remarks.has(word) for word in own), "advice", range(0), span)
    yield _Clause(terms.whole(own), "want", span, span)
    for stance, frame in frames.items():
        yield _Clause(frame.whole(own), stance, range(0), span)
        opened = list(accumulate(frame.each(own[:LONGEST_FRAME]), initial=0))
        starts = [at for at, score in enumerate(opened) if score > UNLIKELY]
        if stance in ("lack", "insist"):  # one word turns these over: "Supplier gives no _", "We never waive _"
            starts = [at for at in starts if frame.has(SUBJECT, own[:at][-1:])]
        ends = [at for at in range(len(own) + 1)[-LONGEST_FRAME:] if frame.whole(own[at:], [SUBJECT]) > UNLIKELY]
        for start, end in product(starts, ends):
            is_a_sign = stance == "lack" and "than" in own[start : start + 2]  # "No more than 3%"
            if 0 < end - start < len(own) and not is_a_sign:
                subject = (approvers if stance == "escalate" else terms).whole(own[start:end])
                around = opened[start] + frame.whole([SUBJECT, *own[end:]], own[:start])
                yield _Clause(around + subject, stance, span[start:end], span)


@cache
def _models() -> tuple[dict[Stance, Ngrams], Ngrams, Ngrams, Ngrams]:
    listed = labelled(Path(__file__).with_name("stances.yaml"))
    frames = {stance: Ngrams(texts, 3, discount=0.08, unseen=1e-7) for stance, texts in listed["frames"].items()}
    return frames, Ngrams(listed["terms"]), Ngrams(listed["approvers"]), Ngrams(listed["remarks"])
