"""The last check on words for the other side. Their drafter never sees our secrets; this holds it to that."""

import re
from collections.abc import Iterable, Iterator

from firstread.contract.quotes import words_of
from firstread.drafting.context import DraftingContext
from firstread.playbook.words import describe

# How many words in a row make a text recognisable. Positions are in contract language, whose stock phrases are long.
_RUN_OF_ADVICE, _RUN_OF_A_POSITION = 5, 8
_ADDRESS = re.compile(r"https?://\S+[\w/]|www\.\S+\w|[\w.+-]{1,64}@[\w-]+\.[\w.-]*\w")


def gives_away(
    outgoing: str, ctx: DraftingContext, rule_id: str, *, public: Iterable[str], notes: Iterable[str]
) -> bool:
    """True if it holds something that is nowhere in `public`: a run of words that only our lawyers may read, a
    figure from such words under this rule, or any web or e-mail address."""
    known = " | ".join(public)
    said, allowed = _words(outgoing), _words(known)
    new_figures = {word for word in said if word[0].isdigit()}.difference(allowed)
    for text, run, rule in _secrets(ctx, rule_id, notes):
        secret = _words(text or "")
        size = min(run, len(secret))
        if size > 2 and (_runs(said, size) & _runs(secret, size)) - _runs(allowed, size):
            return True
        if rule == rule_id and new_figures.intersection(secret):
            return True
    return any(address not in known for address in _ADDRESS.findall(outgoing))


def _secrets(ctx: DraftingContext, rule_id: str, notes: Iterable[str]) -> Iterator[tuple[str | None, int, str]]:
    """Each text, the run of it that counts, and the rule that it belongs to."""
    yield from ((text, _RUN_OF_ADVICE, rule_id) for text in (ctx.deal.instructions, *notes))
    for rule in ctx.playbook.rules:
        yield rule.guidance, _RUN_OF_ADVICE, rule.id
        for position in (*rule.fallbacks, *rule.unacceptable):
            yield from ((text, _RUN_OF_A_POSITION, rule.id) for text in (describe(position), position.wording))


def _words(text: str) -> list[str]:
    return [word.replace(",", "") for word in words_of(text) if word[:1].isalnum()]


def _runs(words: list[str], size: int) -> set[tuple[str, ...]]:
    return {tuple(words[at : at + size]) for at in range(len(words) - size + 1)}
