"""Whether a table that holds nothing but points lists rounds or games."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise
from typing import TypeAlias

from games.records.sheet import MAX_ROUNDS
from games.records.sheets.dates import is_date, mention
from games.records.sheets.headings import is_sum, is_summary, role_of
from games.records.sheets.layout import POINTS, Holds, Role, TableLayout
from games.records.sheets.numbers import is_number, plain_number
from games.records.sheets.proposing.frames import Frame, Shape
from games.records.sheets.proposing.proposals import Fit, Proposal, Roles, fields_of
from games.records.sheets.score_patterns import are_round_scores, are_running_totals, recurrence
from players.folding import fold

SAMPLE_ROWS = 2_000
# Fewer lines than this on one date are as likely to be games as rounds.
_ROUNDS_OF_A_GAME = 5
_GAME_NAMES = re.compile(
    r"oh?.?hell|boeren|bridge|wizard|whist|blackout|ascenseur|rikiki|stiche.?raten|kachuful"
)

Evening: TypeAlias = dict[object, list[int]]
"""Each player's points, on the lines that have one date and game number."""


def is_game_name(frame: Frame, column: int) -> bool:
    """Whether a Game column says which card game was played, and so tells no games apart."""
    rows = [row for row in frame.rows if row.cell(column) and any(map(is_number, row.cells))]
    names = {fold(row.cell(column)) for row in rows if not is_sum(row.cell(column))}
    if len(names) != 1 or any(map(str.isdigit, name := names.pop())):
        return False
    dates = {row.cell(frame.columns.get(Role.DATE)) for row in rows}
    return len(dates) > 1 or bool(_GAME_NAMES.search(name))


def rounds_or_games(frame: Frame, roles: Roles) -> Proposal:
    at = {role: column for column, (role, _) in roles.items()}
    rounds, games = (_layout(frame, roles, holds) for holds in (Holds.ROUNDS, Holds.GAMES))
    evenings = _evenings(frame, roles, at)
    lines = _usual_length(evenings)
    scores = [value for evening in evenings for values in evening.values() for value in values]
    is_dated = Role.DATE in at or Role.GAME in at
    if frame.shape is Shape.SCORECARD and (not is_dated or _repeats_game_number(frame, at)):
        return Proposal(rounds, Fit.LIKELY)
    if lines == 1 and Role.GAME in at:
        # Some groups call a round a game.
        evenings = _evenings(frame, roles, {r: c for r, c in at.items() if r is not Role.GAME})
        doubt = _usual_length(evenings) >= _ROUNDS_OF_A_GAME and _hold_round_scores(evenings)
        return Proposal(games, Fit.LIKELY, runners_up=[rounds] * doubt)
    if 2 < lines <= MAX_ROUNDS and _hold_round_scores(evenings):
        if lines >= _ROUNDS_OF_A_GAME:
            return Proposal(rounds, Fit.LIKELY, runners_up=[games], scores=scores)
        return Proposal(games, Fit.LIKELY, rivals=[rounds])
    if lines > MAX_ROUNDS and not is_dated and _hold_round_scores(evenings):
        # These are the rounds of many games, and nothing tells where one ends.
        return Proposal(rounds, Fit.LIKELY)
    if is_dated or frame.shape is Shape.PLAYER_ROWS:
        doubt = _ROUNDS_OF_A_GAME < lines <= MAX_ROUNDS and _have_one_table(evenings)
        if doubt and _may_hold_round_scores(evenings):
            return Proposal(games, Fit.LIKELY, rivals=[rounds])
        is_evident = (
            frame.shape is not None or role_of(frame.header.cell(at.get(Role.DATE))) is Role.DATE
        )
        return Proposal(games, Fit.LIKELY, runners_up=[rounds] * doubt, is_evident=is_evident)
    return Proposal(games, Fit.POSSIBLE, rivals=[rounds], is_evident=False, scores=scores)


def _layout(frame: Frame, roles: Roles, holds: Holds) -> TableLayout:
    is_bare = frame.shape in (Shape.GAME_ROWS, None) and (Role.PLAYER, None) not in roles.values()
    if holds is Holds.ROUNDS:
        # A Cards or Round column beside a date describes whole games, and a number numbers them.
        kept = {c: r for c, r in roles.items() if r[0] is not Role.GAME or _is_shared(frame, c)}
        return frame.layout(holds, fields_of(frame, kept))
    season = _season_sums(frame, roles)
    roles = {column: found for column, found in roles.items() if column not in season}
    roles = {c: (Role.FINAL, r[1]) if is_bare and r[0] in POINTS else r for c, r in roles.items()}
    return replace(frame.layout(holds, fields_of(frame, roles)), repeat_dates=not is_bare)


def _season_sums(frame: Frame, roles: Roles) -> set[int]:
    """The columns of totals that only add up the games so far."""
    scores = {
        name: c for c, (role, name) in roles.items() if role in (Role.SCORE, Role.ROUND_SCORE)
    }
    names = next((c for c, (role, _) in roles.items() if role is Role.PLAYER), None)
    found = set()
    for column, (role, name) in roles.items():
        if role in (Role.TOTAL, Role.RUNNING) and name in scores:
            sums, results = Counter[str](), []
            for row in frame.rows[:SAMPLE_ROWS]:
                score, total = (plain_number(row.cell(c)) for c in (scores[name], column))
                sums[player := fold(row.cell(names))] += score or 0
                if score is not None and total != score:
                    results.append(total == sums[player])
            if results and sum(results) >= 0.8 * len(results):
                found.add(column)
    return found


def _is_shared(frame: Frame, column: int) -> bool:
    """Whether a game's number holds for more than one of a player's lines."""
    rows = frame.rows[:SAMPLE_ROWS]
    players = len({row.cell(frame.columns.get(Role.PLAYER)) for row in rows})
    labels = {(row.cell(frame.columns.get(Role.DATE)), row.cell(column)) for row in rows}
    return len(labels) * players < len(rows) / 1.5


def _repeats_game_number(frame: Frame, at: dict[Role, int]) -> bool:
    rows = [row for row in frame.rows if row.cell(at.get(Role.GAME)) and not is_sum(row.cells[0])]
    keys = [tuple(row.cell(at.get(r)) for r in (Role.DATE, Role.GAME, Role.TABLE)) for row in rows]
    names = {game for _, game, _ in keys}
    # A name that comes back on other dates is that of a card game.
    is_named = not any(map(is_number, names)) and len({key[:2] for key in keys}) > len(names)
    return len(set(keys)) < len(keys) and not is_named


def _evenings(frame: Frame, roles: Roles, at: dict[Role, int]) -> list[Evening]:
    columns = [column for column, (role, _) in roles.items() if role in POINTS]
    if Role.PLAYER in at:
        columns = columns[:1]
    evenings: defaultdict[object, Evening] = defaultdict(lambda: defaultdict(list))
    day: object = None
    game = ""
    for row in frame.rows[:SAMPLE_ROWS]:
        numbers = {c: n for c in columns if (n := plain_number(row.cell(c))) is not None}
        label = "" if 0 in columns or at.get(Role.PLAYER) == 0 else row.cells[0]
        if not numbers or is_sum(label) or is_summary(label):
            continue
        if is_date(text := row.cell(at.get(Role.DATE))):
            day = next(iter(found.days.values()), None) if (found := mention(text)) else text[:5]
        game = row.cell(at.get(Role.GAME)) or game
        for column, number in numbers.items():
            player = column, fold(row.cell(at.get(Role.PLAYER)))
            evenings[day, game, row.cell(at.get(Role.TABLE))][player].append(number)
    return [_without_sums(evening) for evening in evenings.values()]


def _without_sums(evening: Evening) -> Evening:
    for end, rest in ((-1, slice(-1)), (0, slice(1, None))):
        if all(len(own) > 2 and 2 * own[end] == sum(own) for own in evening.values()):
            return {player: own[rest] for player, own in evening.items()}
    return evening


def _usual_length(evenings: list[Evening]) -> int:
    """The number of lines in the evening that a line is typically part of."""
    lengths = [max(map(len, evening.values())) for evening in evenings]
    by_line = sorted(length for length in lengths for _ in range(length))
    return by_line[len(by_line) // 2] if by_line else 0


def _have_one_table(evenings: list[Evening]) -> bool:
    """Whether much the same people are on all of an evening's lines."""
    filled = sum(len(values) for evening in evenings for values in evening.values())
    return filled >= 0.8 * sum(len(each) * max(map(len, each.values())) for each in evenings)


def _may_hold_round_scores(evenings: list[Evening]) -> bool:
    """Under a scoring whose amounts grow with the hand, they recur less."""
    lists = [values for evening in evenings for values in evening.values()]
    if are_running_totals(lists):
        steps = [after - before for own in lists for before, after in pairwise([0, *own])]
        return recurrence(steps) >= 0.015 and len(set(steps)) > 4 and all(o[0] < 50 for o in lists)
    scores = [value for own in lists for value in own]
    return recurrence(scores) >= 0.015 and 5 * sum(score < 0 for score in scores) >= len(scores)


def _hold_round_scores(evenings: list[Evening]) -> bool:
    """Either as they stand, or as running totals."""
    lists = [values for evening in evenings for values in evening.values()]
    lines = [line for evening in evenings for line in zip(*evening.values(), strict=False)]
    # League points, such as 3, 1 and 0, come to the same in every game.
    if not _have_one_table(evenings) or len(set(map(sum, lines))) < 2:
        return False
    steps = [after - before for values in lists for before, after in pairwise([0, *values])]
    return are_round_scores([v for values in lists for v in values]) or are_round_scores(steps)
