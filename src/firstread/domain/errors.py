"""Errors whose message is one plain sentence for the user, and never holds contract text."""


class FirstreadError(Exception):
    pass


class Refused(FirstreadError):
    """A request that can't be carried out as it stands."""


class NotFound(Refused):
    """No such review, file or setting in this team."""


class Unreadable(FirstreadError):
    """A file that gives no text: empty, corrupt, locked, too large or of an unsupported kind."""


class NotStored(FirstreadError):
    """The disk is full, or can't be written to."""


class Undelivered(FirstreadError):
    """A mail was not sent."""

    def __init__(self, message: str, *, is_final: bool) -> None:
        super().__init__(message)
        self.is_final = is_final  # another try would end the same way


class Waiting(Exception):
    """Not a fault: an outside service is still working. The step is run again later."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = seconds
