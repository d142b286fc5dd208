"""Why a model gave no usable answer. Kept apart from the SDKs, which are slow to import."""


class Fault(Exception):
    """The message is a phrase for the reviewer, and never holds contract text."""


class Unusable(Fault):
    """A reply failed a check. `detail` tells the model what to put right."""

    def __init__(self, phrase: str, detail: str | None = None) -> None:
        super().__init__(phrase)
        self.detail = detail or phrase
