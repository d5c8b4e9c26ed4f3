"""Who each name in a file is."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from enum import StrEnum
from functools import cached_property

from games.codes import Code
from games.records.import_options import SAME
from games.records.imports.outlines import Outline, Person, rounds_played
from games.records.reading import Problem, ReadGame
from games.records.sheet import Sheet
from games.sentences import Sentence
from players.folding import fold
from players.roster import Entry, Roster


class MatchedBy(StrEnum):
    GIVEN = "given"
    REMEMBERED = "remembered"
    GAMES = "games"


class Cast:
    """Each name is a new person, until `look_up` or `match` says otherwise.

    Its dictionaries are by folded name, in the order of the file.
    """

    def __init__(self, outlines: Sequence[Outline]) -> None:
        self._outlines = outlines
        names = dict.fromkeys(name for outline in outlines for name in outline.names)
        self.folded = {name: fold(name) for name in names}
        self.spellings: dict[str, str] = {}
        for name, key in self.folded.items():
            self.spellings.setdefault(key, name)
        self.people = {key: Person(name, key) for key, name in self.spellings.items()}
        self.matched_by: dict[str, MatchedBy] = {}
        self.suggestions: dict[str, str] = {}

    def __getitem__(self, written: str) -> Person:
        return self.people[self.folded[written]]

    def look_up(self, key: str, roster: Roster) -> None:
        """Take the name for what it says."""
        self.people[key] = person_named(self.spellings[key], roster)
        self.matched_by.pop(key, None)

    def match(self, key: str, person: Person, by: MatchedBy) -> None:
        self.people[key], self.matched_by[key] = person, by

    def match_as_given(self, same: Mapping[str, str], roster: Roster | None) -> None:
        before = dict(self.people)
        for written, meant in same.items():
            if (key := fold(written)) not in self.people:
                continue
            person = person_named(meant, roster)
            if person.player_id is None and person.key != key and person.key in self.matched_by:
                person = before[person.key]
            self.match(key, person, MatchedBy.GIVEN)

    def shares_a_round(self, key: str, person: Person) -> bool:
        """Whether this name ever plays a round with another name for that person."""
        for outline in self._games_by_name[key]:
            own = others = 0
            for name, rounds in zip(outline.names, outline.played, strict=True):
                if self.folded[name] == key:
                    own |= rounds
                elif self[name].key == person.key:
                    others |= rounds
            if own & others:
                return True
        return False

    @cached_property
    def _games_by_name(self) -> dict[str, list[Outline]]:
        games = defaultdict(list)
        for outline in self._outlines:
            for name in outline.names:
                games[self.folded[name]].append(outline)
        return games

    def first_game(self, key: str) -> Outline:
        return self._games_by_name[key][0]

    def result(self, outline: Outline) -> dict[str, int]:
        """The total of each person, by their key."""
        totals: dict[str, int] = {}
        for name, total in zip(outline.names, outline.totals, strict=True):
            totals[self[name].key] = totals.get(self[name].key, 0) + total
        return totals

    def shown(self, written: str) -> str:
        """A name that was matched becomes the person's. Any other stays as it is written."""
        return self[written].name if self.folded[written] in self.matched_by else written

    def seated(self, game: ReadGame, outline: Outline) -> ReadGame:
        """A copy of the game with its players, and with the columns of each joined."""
        seats = [
            replace(
                seat,
                name=self.shown(seat.name),
                player_id=None if number in game.bots else self[seat.name].player_id,
            )
            for number, seat in enumerate(game.sheet.seats)
        ]
        sheet, keys = replace(game.sheet, seats=seats), [self[name].key for name in outline.names]
        if len(set(keys)) < len(keys):
            sheet = deepcopy(sheet)
            _join_columns(sheet, keys)
        return replace(game, sheet=sheet)

    def problems(self, same: Mapping[str, str]) -> Iterator[Problem]:
        for outline in filter(self._seats_someone_twice, self._outlines):
            message = Sentence(
                "Two players of this game would get the same name. Check the option %(option)s.",
                option=SAME.term,
            ).on_screen(
                Sentence("Two players of this game would be one member. Check the names below.")
            )
            yield outline.problem("error", Code.DUPLICATE_NAME, message)
        for written in same:
            if fold(written) not in self.people:
                message = Sentence(
                    'The option %(option)s names "%(name)s", but the file does not.',
                    option=SAME.term,
                    name=written,
                )
                yield Problem("warning", Code.UNUSED_NAME, message)

    def _seats_someone_twice(self, outline: Outline) -> bool:
        played: dict[str, int] = {}
        for name, rounds in zip(outline.names, outline.played, strict=True):
            if played.get(key := self[name].key, 0) & rounds:
                return True
            played[key] = played.get(key, 0) | rounds
        return False


def person_named(name: str, roster: Roster | None) -> Person:
    entry = roster.entry(name) if roster else None
    if roster is None or entry is None:
        return Person(name, fold(name))
    return person_of(entry, roster)._replace(name=name)


def person_of(entry: Entry, roster: Roster) -> Person:
    return Person(entry.name, fold(roster.names[entry.player.id]), entry.player.id)


def _join_columns(sheet: Sheet, keys: Sequence[str]) -> None:
    """Columns that play the same round stay apart. `problems` refuses those."""
    for extra in reversed(range(len(keys))):
        kept = keys.index(keys[extra])
        if kept == extra or rounds_played(sheet, kept) & rounds_played(sheet, extra):
            continue
        renumbered = {
            at: kept if at == extra else at - (at > extra) for at in range(len(sheet.seats))
        }
        sheet.seats[kept].away &= sheet.seats.pop(extra).away
        for round in sheet.rounds:
            entry = round.entries.pop(extra)
            round.entries[kept] = round.entries[kept] or entry
            round.dealer = None if round.dealer is None else renumbered[round.dealer]
        for adjustment in sheet.adjustments:
            adjustment.seat = renumbered[adjustment.seat]
        sheet.seating = [renumbered[seat] for seat in sheet.seating if seat != extra]
        sheet.first_dealer = renumbered[sheet.first_dealer]
