"""The refusals of the rule book."""

from games.refusals import Conflict, Refusal, Refusals


class RuleError(Refusal):
    """Something that the rules do not allow."""


class NotACard(RuleError):
    """Text that names no card at all."""


class OutOfOrder(RuleError, Conflict):
    """A move at the wrong moment, whatever its value."""


class IllegalMove(RuleError):
    """A bid or card that the rules forbid."""


class InvalidRules(Refusals):
    """Everything that is wrong with a set of options. Each problem's field is an option."""
