"""Telling which rows of a table make up one game."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import pairwise

from games.codes import Code
from games.records.sheets.cells import Cells
from games.records.sheets.dates import Moment
from games.records.sheets.drafts import Line
from games.records.sheets.grid import Row
from games.records.sheets.layout import LineRole, Role
from games.records.sheets.midnight import carry_over
from games.records.sheets.numbers import plain_number
from games.records.sheets.tables import Table
from games.sentences import Sentence, gettext_noop
from players.folding import fold

_UNDATED = Moment()


class Grouper:
    """Gathers rows by date, game number and table. An empty cell repeats the one above."""

    def __init__(self, table: Table, cells: Cells) -> None:
        self._table, self._cells = table, cells
        self._when = cells.table_moment(table)
        self._labels: tuple[int | str, int | str] = ("", "")
        self._latest: list[Line] = []
        self._dates: dict[tuple[object, ...], Moment] = {}
        self._groups: defaultdict[tuple[object, ...], list[Line]] = defaultdict(list)

    def note(self, row: Row) -> None:
        """A date between the rows holds for those below it."""
        dated = Role.DATE not in self._table.columns and row is not self._table.rows[-1]
        if dated and (moment := self._cells.title_moment([(self._table.view, row)])):
            self._when = moment
        else:
            self._cells.skip_note(self._table.view, row)

    def add(self, line: Line) -> None:
        at, row = self._table.columns, line.row
        game, table = _label(row.cell(at.get(Role.GAME))), _label(row.cell(at.get(Role.TABLE)))
        when = self._cells.row_moment(self._table, row)
        if when is None and Role.DATE in at and not self._table.layout.repeat_dates:
            when = _UNDATED
        line.numbered = game != ""
        labels = (game, table)
        if when is None or when.day == self._when.day:
            game = game if line.numbered else self._labels[0]
            labels = (game, table if table != "" or game != self._labels[0] else self._labels[1])
        if when is None:
            when = self._when
            if Role.DATE in at and line.numbered:
                when = self._dates.get(labels, _UNDATED)
            elif Role.DATE in at and when.day and self._cells.problems.is_new(Code.DATE_ABOVE):
                place = self._table.view.place(row.line, at[Role.DATE])
                message = Sentence("Empty dates repeat the one above.")
                self._cells.problems.warn(Code.DATE_ABOVE, message, place)
        line.when = self._when = self._dates[labels] = when
        self._labels = labels
        self._latest = self._groups[when.day, when.unreadable, labels]
        self._latest.append(line)

    def add_below(self, line: Line) -> None:
        """Add a total or a penalty to the latest group. Its label may be in the date column."""
        line.when = self._when
        self._latest = self._latest or self._groups[()]
        self._latest.append(line)

    def groups(self) -> list[list[Line]]:
        for key, morning in self._groups.items():
            if key and isinstance(day := key[0], date):
                evening = self._groups.get((day - timedelta(days=1), *key[1:]), [])
                carry_over(evening, morning, self._table, self._cells.problems)
        return [group for group in self._groups.values() if group]


def _label(text: str) -> int | str:
    number = plain_number(text)
    return fold(text) if number is None else number


def games_in(group: list[Line], table: Table, cells: Cells) -> Iterator[list[Line]]:
    """The games among lines that share a date and a game number, or have none."""
    starts = [at for at, line in enumerate(group) if at and line.begins_game]
    for start, end in pairwise([0, *starts, None]):
        yield from _games(group[start:end], table, cells)


def _games(group: list[Line], table: Table, cells: Cells) -> Iterator[list[Line]]:
    if table.by_player:
        repeats = table.has_rounds and Role.ROUND not in table.columns
        for game in [group] if repeats else _by_players(group, table, cells):
            _warn_of_second_table(game, table, cells)
            yield game
    elif table.has_rounds:
        for game in _by_rounds(group):
            _warn_of_second_game(game, table, cells)
            yield game
    else:
        yield from ([line] for line in group)


def _by_rounds(lines: list[Line]) -> Iterator[list[Line]]:
    """A new game begins where the first round's number comes again, or after a total."""
    game: list[Line] = []
    ended, first = False, None
    for line in lines:
        is_round = line.role is LineRole.RESULT
        again = line.round is not None and line.round == first and len(game) > 1
        if again or (ended and is_round and line.round in (None, 1)):
            yield game
            game, ended, first = [], False, None
        if line.role is LineRole.TOTALS:
            ended = True
        elif ended and is_round:
            # It was a subtotal.
            while game and game[-1].role is LineRole.TOTALS:
                game.pop()
            ended = False
        first = line.round if first is None else first
        game.append(line)
    yield game


def _warn_of_second_game(game: list[Line], table: Table, cells: Cells) -> None:
    """Some groups play the same hands twice in one game, so a jump back splits nothing."""
    if Role.ROUND in table.columns or (column := table.columns.get(Role.CARDS)) is None:
        return
    rounds = [line.row for line in game if line.role is LineRole.RESULT]
    sizes = [plain_number(row.cell(column)) for row in rounds]
    for at in range(3, len(sizes) - 2):
        if sizes[at : at + 3] == sizes[:3] and len(set(sizes[:3])) == 3:
            message = Sentence(
                "The hand sizes start again here, but the game was taken to go on. If a new one "
                "begins, add a Round column, or say so in the layout."
            )
            cells.problems.warn(Code.ONE_GAME, message, table.view.place(rounds[at].line))
            return


def _by_players(lines: list[Line], table: Table, cells: Cells) -> list[list[Line]]:
    if any(line.damaged for line in lines) and not _repeats(lines):
        return [lines]
    if not all(line.numbered for line in lines):
        for games in (_by_time(lines), _by_restart(lines)):
            if len(games) > 1 and all(_is_whole(game) for game in games):
                return games
        games = _by_repeat(lines)
        if len(games) == 1:
            return games
        if all(_is_whole(game) for game in games):
            for before, game in pairwise(games):
                if game[0].seat is None and game[0].row.line == before[-1].row.line + 1:
                    message = Sentence(
                        "A player repeats, so a new game was begun here. "
                        "If it begins elsewhere, add a Game column."
                    )
                    cells.problems.warn(Code.NEW_GAME, message, table.view.place(game[0].row.line))
            return games
    first: dict[tuple[str, int | None], Line] = {}
    for line in lines:
        earlier = first.setdefault((line.name, line.round), line)
        if earlier is not line and not line.damaged:
            earlier.damaged = True
            if line.round is None:
                fault = gettext_noop(
                    "This player already has a row for this game, on line %(line)s."
                )
            else:
                fault = gettext_noop(
                    "This player already has a row for this round, on line %(line)s."
                )
            message = Sentence(fault, line=table.view.place(earlier.row.line).line).then(
                Sentence("Remove one, or give each game its own number in a Game column.")
            )
            place = table.view.place(line.row.line, table.columns[Role.PLAYER])
            cells.problems.error(Code.REPEATED_ROW, message, place)
    return [list(first.values())]


def _warn_of_second_table(game: list[Line], table: Table, cells: Cells) -> None:
    """Warn if an empty row separates two sets of players. It may be stray, so it splits no game."""
    if len(game) < 4 or any(
        line.numbered or line.row.cell(table.columns.get(Role.TABLE)) for line in game
    ):
        return
    steps = [below.row.line - above.row.line for above, below in pairwise(game)]
    last_rows = {line.name: index for index, line in enumerate(game)}
    usual, reach, names = min(steps), 0, set()
    for index, step in enumerate(steps):
        names.add(game[index].name)
        reach = max(reach, last_rows[game[index].name])
        if step > usual and reach == index and 2 <= len(names) <= len(last_rows) - 2:
            message = Sentence(
                "The players from here on were put in one game with those above the gap. If they "
                "played at another table, give each table its own number in a Game column."
            )
            cells.problems.warn(Code.ONE_GAME, message, table.view.place(game[index + 1].row.line))
            return


def _repeats(lines: list[Line]) -> bool:
    return len({(line.name, line.round) for line in lines}) < len(lines)


def _is_whole(game: list[Line]) -> bool:
    players = Counter(line.round for line in game)
    numbers = sorted(number for number in players if number is not None)
    in_order = not numbers or (numbers[0] <= 1 and numbers[-1] - numbers[0] < len(numbers))
    return in_order and min(players.values()) > 1 and not _repeats(game)


def _by_time(lines: list[Line]) -> list[list[Line]]:
    games = defaultdict(list)
    for line in lines:
        games[line.when.clock].append(line)
    return list(games.values())


def _by_restart(lines: list[Line]) -> list[list[Line]]:
    games, highest = [[lines[0]]], lines[0].round or 0
    for line in lines[1:]:
        if line.round is not None:
            if line.round < highest:
                games.append([])
            highest = line.round
        games[-1].append(line)
    # A late row for the first round is no game of its own.
    if not _repeats(lines) and any(len({line.round for line in game}) < 2 for game in games):
        return [lines]
    return games


def _by_repeat(lines: list[Line]) -> list[list[Line]]:
    games: list[list[Line]] = [[]]
    seen: set[tuple[object, int | None]] = set()
    by_seat = _repeats(lines) or _seats_begin_again(lines)
    for line in lines:
        if (line.name, line.round) in seen or (by_seat and (line.seat or "", line.round) in seen):
            game = games[-1]
            # A newcomer may open the next game: an empty line shows where it really begins.
            gaps = [n for n in range(2, len(game)) if game[n].row.line > game[n - 1].row.line + 1]
            cut = gaps[-1] if gaps and line.row.line == game[-1].row.line + 1 else len(game)
            games[-1:] = [game[:cut], game[cut:]]
            seen = {key for moved in games[-1] for key in _keys(moved)}
        games[-1].append(line)
        seen.update(_keys(line))
    return games


def _keys(line: Line) -> list[tuple[object, int | None]]:
    # Without rounds a position may be the place, and places can be shared.
    counts = line.seat is not None and line.round is not None
    return [(line.name, line.round), *([(line.seat, line.round)] if counts else [])]


def _seats_begin_again(lines: list[Line]) -> bool:
    return len({line.name for line in lines if line.seat == 1 and line.round == 1}) > 1
