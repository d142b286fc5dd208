"""Rough costs, to show before a backlog or a table starts. Light to import."""

# At the list prices of Claude's default models: the contract read once, its edits, and a few second readings.
_A_REVIEW = 0.008
_A_CHARACTER = 5e-8
_A_CONTRACT_ASKED, _A_QUESTION = 0.002, 0.0005  # its text is cached by the first question, for the others


def dollars(characters: int, batch: bool = False) -> float:
    return (_A_REVIEW + _A_CHARACTER * characters) * (0.5 if batch else 1)


def dollars_for_questions(contracts: int, questions: int) -> float:
    return contracts * (_A_CONTRACT_ASKED + _A_QUESTION * questions)
