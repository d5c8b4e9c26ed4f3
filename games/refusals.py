"""The exceptions that turn a request down. Raising one changes nothing."""

from collections.abc import Sequence

from games.codes import Code
from games.sentences import Audience, Sentence


class Refusal(Exception):
    """Input that cannot be accepted: a stable code, a sentence, and the field that caused it.

    Subclasses stand for the other reasons to refuse, each with its HTTP status.
    """

    status = 400

    def __init__(self, code: Code, message: Sentence, field: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.sentence = message
        self.field = field

    @property
    def message(self) -> str:
        """The sentence, with fields under their names in the API."""
        return str(self.sentence)

    def text(self, audience: Audience) -> str:
        return self.sentence.text(audience)


class Forbidden(Refusal):
    """The caller is not the one who may do this."""

    status = 403


class Missing(Refusal):
    """No such thing, or a private one: an outsider must not be able to tell the difference."""

    status = 404

    def __init__(self, message: Sentence | None = None, code: Code = Code.NOT_FOUND) -> None:
        super().__init__(code, message or Sentence("There is no such game, or it is private."))


class Conflict(Refusal):
    """Things are not in a state that allows this."""

    status = 409


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    """A limit was reached. The sentence's value `wait` says for how many seconds."""

    status = 429


class Unavailable(Refusal):
    """The server cannot do this now. The sentence's value `wait` says when to try again."""

    status = 503


class Refusals(Exception):
    """Several things that are wrong with one input."""

    def __init__(self, problems: Sequence[Refusal]) -> None:
        super().__init__(problems)
        self.problems = tuple(problems)

    def __str__(self) -> str:
        return self.text(Audience.API)

    def text(self, audience: Audience) -> str:
        return " ".join(problem.text(audience) for problem in self.problems)
