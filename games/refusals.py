"""Why a request is turned down, apart from the rules of play."""


class Refusal(Exception):
    """A stable code and a sentence for a player. Raising one changes nothing."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class Missing(Refusal):
    """No such thing, or a private one: an outsider must not be able to tell the difference."""

    def __init__(self, message: str = "There is no such game, or it is private.") -> None:
        super().__init__("not_found", message)


class Forbidden(Refusal):
    """The caller is not the one who may do this."""


class Conflict(Refusal):
    """Things are not in a state that allows this."""
