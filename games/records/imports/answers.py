"""Reading a file with the answers that earlier files needed.

A file is first read without them. An answer is tried only where that leaves its question open, and
kept only if the result is better, so that it cannot spoil a file that needs none.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from games.codes import Code
from games.models import ImportedGame, RememberedReading
from games.records.import_options import ReadOptions
from games.records.imports import importer
from games.records.imports.destinations import Destination
from games.records.imports.files import Content
from games.records.imports.memory import OPTIONS
from games.records.imports.outcome import Outcome
from games.records.imports.stored_games import games_of
from games.records.reading import Progress

# The problems that ask for each option. An encoding comes first, because all else depends on it.
_QUESTIONS = {
    "encoding": {Code.ENCODING_GUESSED, Code.AMBIGUOUS_ENCODING},
    "date_order": {Code.AMBIGUOUS_DATE, Code.SHORT_YEAR, Code.NOT_A_DATE},
    "scores": {Code.AMBIGUOUS_SCORES, Code.SCORES_PER_ROUND},
}
_RULES = ("rules", "scoring")


def read_for(
    destination: Destination,
    content: Content,
    options: ReadOptions,
    progress: Progress,
    *,
    quick: bool = False,
) -> Outcome:
    """Read a file as this destination would: by its rules, and with what it remembers."""
    given = {name: value for name in OPTIONS if (value := getattr(options, name))}
    uses_memory = isinstance(content, bytes) and not options.ignore_memory
    layouts = destination.memory.layouts() if uses_memory else []
    shown = 0.0

    def forwards(share: float) -> None:
        nonlocal shown
        progress(shown := max(shown, share))

    def read(answers: Mapping[str, Any]) -> Outcome:
        answered = replace(options, **answers)
        if not answered.rule_options:
            answered = replace(answered, rules=destination.rules)
        outcome = importer.read_file(content, answered, forwards, layouts, quick)
        outcome.remembered_options = list(answers)
        outcome.answers = {**given, **answers}
        return outcome

    outcome = read({})
    if uses_memory and (readings := destination.memory.readings()):
        return _Answers(destination, readings, given, read).applied_to(outcome)
    return outcome


class _Answers:
    def __init__(
        self,
        destination: Destination,
        readings: list[RememberedReading],
        given: Collection[str],
        read: Callable[[Mapping[str, Any]], Outcome],
    ) -> None:
        self._destination, self._readings = destination, readings
        self._given, self._read = given, read
        self._kept: dict[str, Any] = {}

    def applied_to(self, outcome: Outcome) -> Outcome:
        for name, codes in _QUESTIONS.items():
            if any(problem.code in codes for problem in outcome.reading.problems):
                first = outcome
                for value in self._values(name):
                    other = self._read(self._kept | {name: value})
                    if self._is_better(other, outcome, settled=outcome is not first):
                        outcome, self._kept[name] = other, value
        if outcome.reading.refused and self._values("accept_impossible"):
            other = self._read(self._kept | {"accept_impossible": True})
            impossible = {game.key for game in other.outlines if game.is_impossible}
            # Only for the rounds that were accepted then. A new one may be a typing mistake.
            if impossible and impossible <= self._stored_keys:
                outcome, self._kept["accept_impossible"] = other, True
        if rules := self._rules_of_spreadsheet(outcome):
            other = self._read(self._kept | rules)
            outcome = other if _errors(other) <= _errors(outcome) else outcome
        return outcome

    def _values(self, name: str) -> list[Any]:
        values = (each.options[name] for each in self._readings if name in each.options)
        return [] if name in self._given else list(dict.fromkeys(values))[:3]

    def _is_better(self, other: Outcome, outcome: Outcome, *, settled: bool) -> bool:
        """`settled` says that `outcome` has a remembered answer already, and a newer one."""
        if bool(other.outlines) != bool(outcome.outlines):
            return bool(other.outlines) or _errors(other) < _errors(outcome)
        if _errors(other) != _errors(outcome):
            return _errors(other) < _errors(outcome)
        if not settled and other.outlines == outcome.outlines:
            return len(other.reading.problems) < len(outcome.reading.problems) or not other.outlines
        return self._familiarity(other) > self._familiarity(outcome)

    def _familiarity(self, outcome: Outcome) -> tuple[int, int]:
        games = sum(game.key in self._stored_keys for game in outcome.outlines)
        return games, len(outcome.cast.people.keys() & self._known_names)

    def _rules_of_spreadsheet(self, outcome: Outcome) -> dict[str, Any]:
        """Nothing in a file asks for rules, so they go only to one that has grown from theirs."""
        if any(name in self._given for name in _RULES):
            return {}
        keys = {game.key for game in outcome.outlines}
        for reading in self._readings:
            if rules := {name: reading.options[name] for name in _RULES if name in reading.options}:
                versions = self._versions.filter(source=reading.source)
                if not keys.isdisjoint(versions.values_list("key", flat=True)):
                    return rules
        return {}

    @cached_property
    def _versions(self) -> Any:
        return ImportedGame.objects.filter(game__in=games_of(self._destination.roster()))

    @cached_property
    def _stored_keys(self) -> set[str]:
        first = games_of(self._destination.roster()).values_list("import_key", flat=True)
        return {*first, *self._versions.values_list("key", flat=True)}

    @cached_property
    def _known_names(self) -> set[str]:
        return set(self._destination.memory.matches(self._destination.roster()))


def _errors(outcome: Outcome) -> int:
    return sum(problem.level == "error" for problem in outcome.reading.problems)
