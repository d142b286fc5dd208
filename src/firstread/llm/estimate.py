"""A rough cost for one review, to show before a backlog starts. Light to import."""

# From benchmarks/claude_cost.py, with the default models and the starter playbooks. Only passages are sent, so cost
# follows the number of rules in doubt far more than the contract's length.
_A_REVIEW = 0.03
_A_CHARACTER = 1e-8


def dollars(characters: int, batch: bool = False) -> float:
    return (_A_REVIEW + _A_CHARACTER * characters) * (0.5 if batch else 1)
