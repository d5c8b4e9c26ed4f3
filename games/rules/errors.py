"""The ways in which the rule book says no."""

from collections.abc import Sequence


class RuleError(Exception):
    """A refusal: a stable code, a sentence for a player, and the field that caused it."""

    def __init__(self, code: str, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.field = field


class NotACard(RuleError):
    """Text that names no card at all."""


class OutOfOrder(RuleError):
    """A move at the wrong moment, whatever its value."""


class IllegalMove(RuleError):
    """A bid or card that the rules forbid."""


class InvalidRules(Exception):
    """Everything that is wrong with a set of options."""

    def __init__(self, problems: Sequence[RuleError]) -> None:
        super().__init__(" ".join(problem.message for problem in problems))
        self.problems = tuple(problems)
