"""A question as the models take it: under the parties' marks, and with the clause types that it may be about."""

import re

import numpy as np

from firstread.contract.parties.mentions import is_pronoun, renamed
from firstread.domain.clause import OTHER_SIDE, Side
from firstread.readers.local.asking.grammar import as_statement
from firstread.readers.local.models.weights import weights
from firstread.readers.local.passages import MARKS, Passages, marked
from firstread.readers.local.signs import Subject
from firstread.readers.local.topics import NO_TYPE, question_types

MOST_TYPES = 3
# Alone, these words are a lawyer's shorthand, and too little to go on.
_SHORTHAND = {"cap": "What is the liability cap?", "term": "How long is the initial term?"}
_BARE = re.compile(r"(?:what(?:['’]?s| is) )?(?:the |our |their )?(\w+)\W*", re.IGNORECASE)
_PERSON = re.compile(r"\b(?:(he|she|him)|his|her(?= (?!to|a|an|the|for|on|if|without)\b\w)|(her))\b", re.IGNORECASE)


def spelt_out(question: str) -> str:
    bare = _BARE.fullmatch(question)
    return _SHORTHAND.get(bare[1].casefold(), question) if bare else question


def subject(passages: Passages, question: str, we: Side, *, yes_or_no: bool) -> Subject:
    wordings = dict.fromkeys([question, as_statement(question)] if yes_or_no else [question])
    return Subject([_marked(passages, each, we) for each in wordings], _types(question))


def _marked(passages: Passages, question: str, we: Side) -> str:
    """A party may be named, as in the contract. "He" or "she" is the other side, and "I" am we."""
    names = {name: mark for name, mark in passages.marks.items() if not is_pronoun(name)}
    words = _PERSON.sub(lambda person: MARKS[OTHER_SIDE[we]] + ("" if person[1] or person[2] else "'s"), question)
    return " ".join(marked(renamed(words, names | {"i": MARKS[we]}), we).split())


def _types(question: str) -> dict[str, float]:
    logits = weights().encoder.read("?", question).question
    chances = (odds := np.exp(logits - logits.max())) / odds.sum()
    likeliest = {question_types()[at]: float(chances[at]) for at in np.argsort(-chances)[:MOST_TYPES].tolist()}
    return {name: chance for name, chance in likeliest.items() if name != NO_TYPE}
