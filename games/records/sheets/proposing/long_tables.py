"""Finding the players and the rounds of a table that may have a row for each player."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from games.records.sheets.dates import is_date
from games.records.sheets.grid import Row
from games.records.sheets.headings import read_made
from games.records.sheets.layout import PER_PLAYER, Holds, Role
from games.records.sheets.numbers import is_number, plain_number
from games.records.sheets.proposing.arithmetic import Round
from games.records.sheets.proposing.frames import Frame
from games.records.sheets.proposing.owners import are_numbered
from games.records.sheets.proposing.points_only import rounds_or_games
from games.records.sheets.proposing.proposals import Proposal, Roles, fields_of, skip_column
from games.records.sheets.proposing.shared_columns import holds_dates
from games.records.sheets.views import width_of
from players.folding import fold

_MOST_COLUMNS = 30


def rounds_by_player(frame: Frame, rows: list[Row]) -> Iterator[tuple[int, list[Round], list[int]]]:
    """For each column that may hold the names: the rounds, and the columns that those share."""
    width = max(width_of([frame.header, *rows]), 1)
    for player in _name_columns(frame, rows):
        named = [row for row in rows if row.cell(player)]
        keys, turns = _keys(frame, named, player), Counter[Hashable]()
        rounds: defaultdict[Hashable, dict[Hashable, Sequence[str]]] = defaultdict(dict)
        for row in named:
            key, name = tuple(row.cell(column) for column in keys), fold(row.cell(player))
            turns[key, name] += 1
            rounds[key, turns[key, name]][name] = [row.cell(column) for column in range(width)]
        played = [round for round in rounds.values() if len(round) > 1]
        if played and len(played) >= 0.8 * len(rounds):
            shared = [
                column
                for column in range(width)
                if column in keys
                or all(len({cells[column] for cells in round.values()}) == 1 for round in played)
            ]
            yield player, list(played), shared


def _name_columns(frame: Frame, rows: list[Row]) -> list[int]:
    if width_of(rows) > _MOST_COLUMNS:
        return []
    headed = [c for c, text in enumerate(frame.header.cells) if c == frame.columns.get(Role.PLAYER)]
    # Only dates can part games among names that are each there once.
    is_dated, found = any(map(is_date, rows[0].cells)), []
    for column in range(width_of(rows)):
        texts = [row.cell(column) for row in rows]
        words = [text for text in texts if text and not is_number(text) and not is_date(text)]
        names = set(map(fold, words))
        is_flag = all(read_made(name) is not None for name in names)
        if (
            len(words) >= 0.9 * len(texts)
            and 1 < len(names) < len(words) + is_dated
            and not is_flag
        ):
            found.append((are_numbered(sorted(names)) or _are_codes(names), column))
    found = [(is_code, c) for is_code, c in found if c in headed or c not in frame.columns.values()]
    names_first = [column for is_code, column in found if not is_code] or [c for _, c in found]
    return [column for column in names_first if column in headed] or names_first[:4]


def _are_codes(names: set[str]) -> bool:
    return all(len(name) <= 3 and name[-1].isdigit() for name in names)


def _keys(frame: Frame, rows: list[Row], player: int) -> list[int]:
    """The columns whose values part the rows so that each part has its players equally often."""
    own = {column for role, column in frame.columns.items() if role in PER_PLAYER}
    keys = [c for c in range(width_of(rows)) if holds_dates([row.cell(c) for row in rows])][:1]
    values = {c: {row.cell(c) for row in rows} for c in range(width_of(rows))}
    # Rounds and games count from 1. The finest is tried first, and again once games are parted.
    counts = [
        c
        for c, texts in values.items()
        if all((plain_number(t) or 0) >= 0 and t != "0" for t in texts)
    ]
    for column in sorted(counts, key=lambda column: -len(values[column])) * 2:
        if column not in {player, *own, *keys} and _is_even(rows, [*keys, column], player):
            keys.append(column)
    return keys


def _is_even(rows: list[Row], keys: list[int], player: int) -> bool:
    parts: defaultdict[Hashable, Counter[str]] = defaultdict(Counter)
    for row in rows:
        key, name = tuple(row.cell(column) for column in keys), fold(row.cell(player))
        parts[key][name] += 1
    sizes = Counter(len(counts) for counts in parts.values())
    even = sum(c.total() for c in parts.values() if len(c) > 1 and len(set(c.values())) == 1)
    # A bid or a score parts a round's players, which a round's number or a game's never does.
    return even >= 0.85 * len(rows) and sizes[1] <= len(parts) / 10


def lists_players(frame: Frame, rows: list[Row]) -> bool:
    """Whether a column holds names that are not those of the headings, as a dealer's would be."""
    headings = set(map(fold, frame.header.cells))
    return any(headings.isdisjoint(rounds[0]) for _, rounds, _ in rounds_by_player(frame, rows))


def long_totals(frame: Frame, rows: list[Row]) -> Proposal | None:
    """A name and points on each row, and nothing to check them by."""
    for player, rounds, shared in rounds_by_player(frame, rows):
        roles: dict[int, tuple[Role, str | None]] = {player: (Role.PLAYER, None)}
        for column in shared:
            texts = [next(iter(round.values()))[column] for round in rounds]
            if holds_dates(texts):
                roles[column] = (Role.DATE, None)
                break
        most = max(map(len, rounds))
        points = [
            column
            for column in range(width_of(rows))
            if column not in shared and _holds_points([row.cell(column) for row in rows], most)
        ]
        labels = [c for c in shared if c not in roles and len({r.cell(c) for r in rows}) > 1]
        if points and (len(roles) > 1 or labels or all(len(round) == most for round in rounds)):
            first, *others = (_with_points(frame, roles, column, labels) for column in points)
            if others and any(each.layout.holds is Holds.ROUNDS for each in (first, *others)):
                # These may be bids beside points, under a scoring that shows no pattern.
                return None
            # Any column of points may be the one that counts.
            first.rivals += [other.layout for other in others]
            used = {each.at for each in first.layout.fields or () if each.role is not Role.IGNORE}
            for column in (*labels, *points):
                if column + frame.view.first_field not in used:
                    skip_column(frame, column, first.problems)
            return first
    return None


def _holds_points(texts: list[str], players: int) -> bool:
    """Places and seats never pass the number of players."""
    numbers = [number for text in texts if (number := plain_number(text)) is not None]
    return len(numbers) >= 0.9 * len(texts) and not all(1 <= n <= players for n in numbers)


def _with_points(frame: Frame, known: Roles, points: int, labels: list[int]) -> Proposal:
    """The last label may number rounds, and then one before it numbers games."""
    roles = {**known, points: (Role.SCORE, None)}
    if not labels:
        return rounds_or_games(frame, roles)
    *before, label = sorted(labels, key=lambda column: _changes(frame.rows, column))
    games = rounds_or_games(frame, {**roles, label: (Role.GAME, None)})
    if not all(is_number(row.cell(label)) for row in frame.rows[:2]):
        return games
    roles |= dict.fromkeys(before[-1:], (Role.GAME, None))
    unlabelled = rounds_or_games(frame, roles)
    rounds = frame.layout(Holds.ROUNDS, fields_of(frame, {**roles, label: (Role.ROUND, None)}))
    if unlabelled.layout.holds is Holds.ROUNDS:
        return replace(unlabelled, layout=rounds, runners_up=[games.layout])
    if unlabelled.rivals or unlabelled.runners_up:
        games.rivals, games.runners_up = [rounds], []
    return games


def _changes(rows: list[Row], column: int) -> int:
    return sum(1 for _ in groupby(row.cell(column) for row in rows))
