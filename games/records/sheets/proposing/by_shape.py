"""A table's roles, from its shape and its arithmetic. Known headings only narrow the search."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from games.records.sheets.grid import Row
from games.records.sheets.headings import (
    ABSENT,
    adjustment_kind,
    is_sum,
    is_summary,
    named_role,
    read_made,
    role_of,
)
from games.records.sheets.layout import MAX_PARTS, MAX_STEP, PER_PLAYER, Holds, Role, TableLayout
from games.records.sheets.numbers import is_number, plain_number
from games.records.sheets.problems import Problems
from games.records.sheets.proposing.arithmetic import Round, is_hand_sequence, solve
from games.records.sheets.proposing.frames import Frame
from games.records.sheets.proposing.labelled_lines import by_line_labels
from games.records.sheets.proposing.long_tables import lists_players, long_totals, rounds_by_player
from games.records.sheets.proposing.names_only import names_over_points
from games.records.sheets.proposing.owners import Owners, ways_to_own
from games.records.sheets.proposing.places import names_beside_totals
from games.records.sheets.proposing.proposals import (
    Fit,
    Proposal,
    Roles,
    fields_of,
    skip_column,
    unread,
)
from games.records.sheets.proposing.shared_columns import (
    cards_and_trump,
    is_numbering,
    numbers_of,
    orders,
)
from games.records.sheets.views import View, parts_of, width_of

_SAMPLE_ROUNDS = 60
_SAMPLE_ROWS = 600
_PACKED = re.compile(r"\d{1,2}(?:(?:\s*[/=|:(]\s*|\s+)[-+\u2212]?\d{1,4}){1,3}\)?")


class _Found(NamedTuple):
    checks: int
    layout: TableLayout


def is_packed(text: str) -> bool:
    """Whether a cell is like `2/2=15`."""
    return bool(_PACKED.fullmatch(text)) and not is_number(text)


def by_shape(frame: Frame, step: int | None = None) -> Proposal:
    """`step` is the number of lines that a round takes, if that is given."""
    if labelled := by_line_labels(frame):
        return labelled
    rows = _results(frame.rows[:_SAMPLE_ROWS])
    if not rows:
        return unread(frame)
    view = _unfolded(frame, step or _step(rows))
    found = [*_scorecards(frame, view), *_long_tables(frame, rows)]
    if found:
        return _best(frame, found)
    if not frame.columns.keys() & {Role.ROUND, Role.CARDS, Role.BID} and (
        listed := names_beside_totals(frame, rows)
    ):
        return listed
    ways = _ways(frame, view)
    if view.step == view.parts == 1 and not ways:
        bare_points = long_totals if lists_players(frame, rows) else names_over_points
        return bare_points(frame, rows) or unread(frame)
    owners = ways[0] if ways else {}
    roles = {column: (Role.IGNORE, name) for name, own in owners.items() for column in own}
    return Proposal(frame.layout(Holds.NOTHING, fields_of(frame, roles, view), view.step), Fit.NONE)


def _best(frame: Frame, found: list[_Found]) -> Proposal:
    most = max(each.checks for each in found)
    best, *rivals = dict.fromkeys(each.layout for each in found if each.checks == most)
    problems = Problems()
    used = {each.at for each in best.fields or () if each.role is not Role.IGNORE}
    for at in sorted({each.at for each in best.fields or ()} - used):
        skip_column(frame, at - best.first_field, problems)
    return Proposal(best, Fit.PROVEN, problems, rivals)


def _results(rows: list[Row]) -> list[Row]:
    """Without the sums at the end, whose labels stand where the other rows have numbers."""
    rows = [row for row in rows if _is_result(row)]
    while len(rows) > 2 and is_number(rows[0].cell(0)) and any(map(str.isalpha, rows[-1].cell(0))):
        rows.pop()
    return rows


def _is_result(row: Row) -> bool:
    label = next(filter(None, row.cells))
    if is_sum(label) or is_summary(label) or adjustment_kind(label):
        return False
    return any(is_number(text) or is_packed(text) for text in row.cells)


def _step(rows: list[Row]) -> int:
    """The period with which the pattern of filled cells repeats."""
    patterns = [tuple(c for c, text in enumerate(r.cells) if _is_value(text)) for r in rows[:40]]
    # Rounds that were not played have only their label.
    patterns = [pattern for pattern in patterns if len(pattern) > 1]
    for step in range(1, MAX_STEP + 1):
        alike = [one == other for one, other in zip(patterns, patterns[step:], strict=False)]
        if len(alike) >= step and sum(alike) >= 0.6 * len(alike):
            return step
    return 1


def _is_value(text: str) -> bool:
    return is_number(text) or is_packed(text) or text in ABSENT


def _unfolded(frame: Frame, step: int) -> View:
    rows = frame.rows[: _SAMPLE_ROUNDS * step]
    parts: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for row in rows:
        for column, text in enumerate(row.cells):
            if is_packed(text):
                parts[column][len(parts_of(text, MAX_PARTS))] += 1
    packed = {c: counts.most_common(1)[0][0] for c, counts in parts.items() if counts.total() > 1}
    # A time of day looks the same, but stands in only one column.
    packed = packed if len(packed) > 1 else {}
    fields = (column + frame.view.first_field for column in packed)
    return frame.view.unfolded(rows, step, fields, max(packed.values(), default=1))


def _lines_above(frame: Frame) -> list[Row]:
    return [frame.header, *([frame.names] if frame.names else frame.title[-1:])]


def _ways(frame: Frame, view: View, lines: Sequence[Row] = ()) -> list[Owners]:
    rows = _results(view.rows)
    counts = Counter(c for row in rows for c, text in enumerate(row.cells) if _is_own(text))
    used = sorted(column for column, count in counts.items() if 4 * count > len(rows))
    above = [view.joined([line], split=False) for line in lines or _lines_above(frame)]
    # The numbers in one cell are one player's.
    ways = ways_to_own(above, used)
    return [owners for owners in ways if not any(own[0] % view.parts for own in owners.values())]


def _is_own(text: str) -> bool:
    """Whether this may stand in a player's column."""
    return bool(text) and (_is_value(text) or read_made(text) is not None)


def _scorecards(frame: Frame, view: View) -> Iterator[_Found]:
    header = view.joined([frame.header], split=False)
    results = _results(view.rows)
    headed = {
        c * view.step * view.parts: r for r, c in frame.columns.items() if r not in PER_PLAYER
    }
    for line in _lines_above(frame):
        above = frame if line is frame.header else replace(frame, names=line)
        for owners in _ways(frame, view, [line]):
            own = {column for columns in owners.values() for column in columns}
            shared = [column for column in range(width_of(results)) if column not in own]
            rounds = [r for row in results if (r := _round(row, owners, shared))]
            known = {n: headed[c] for n, c in enumerate(shared) if c in headed}
            for slot, column in enumerate(next(iter(owners.values())), len(shared)):
                text = header.cell(column)
                if (role := role_of(text) or (named_role(text) or ("", None))[1]) in PER_PLAYER:
                    known[slot] = role
            for checks, roles in _solutions(rounds, known, range(len(shared))):
                found: dict[int, tuple[Role, str | None]] = {
                    column: (roles.get(slot, Role.IGNORE), name)
                    for name, columns in owners.items()
                    for slot, column in enumerate(columns, len(shared))
                }
                found |= {
                    shared[slot]: (r, None) for slot, r in roles.items() if slot < len(shared)
                }
                found |= _hands_not_rounds(found, results)
                fields = fields_of(above, found, view)
                yield _Found(checks, above.layout(Holds.ROUNDS, fields, view.step))


def _hands_not_rounds(roles: Roles, rows: list[Row]) -> Roles:
    """Hand sizes look like round numbers in a game that stopped on the way up."""
    for column, (role, _) in roles.items():
        if role is Role.ROUND and (Role.CARDS, None) not in roles.values():
            numbers = numbers_of([text for row in rows if (text := row.cell(column))])
            if is_hand_sequence(numbers) and not is_numbering(numbers):
                return {column: (Role.CARDS, None)}
    return {}


def _round(row: Row, owners: Owners, shared: list[int]) -> Round:
    """Empty for a line that is no round, such as one of totals without a label."""
    cells = {name: [row.cell(column) for column in own] for name, own in owners.items()}
    playing = {name: own for name, own in cells.items() if sum(map(is_number, own)) > 1}
    start = [row.cell(column) for column in shared]
    return {name: start + own for name, own in playing.items()} if len(playing) > 1 else {}


def _long_tables(frame: Frame, rows: list[Row]) -> Iterator[_Found]:
    for player, rounds, shared in rounds_by_player(frame, rows):
        known = {c: role for role, c in frame.columns.items() if role is not Role.PLAYER}
        if frame.made_counts_tricks:
            known[frame.columns[Role.MADE]] = Role.TRICKS
        for checks, roles in _solutions(rounds, known | {player: Role.PLAYER}, shared):
            found: Roles = {column: (role, None) for column, role in roles.items()}
            yield _Found(checks, frame.layout(Holds.ROUNDS, fields_of(frame, found)))


def _solutions(
    rounds: list[Round], known: Mapping[int, Role], shared: Sequence[int]
) -> Iterator[tuple[int, dict[int, Role]]]:
    if len(rounds) < 2:
        return
    firsts = [next(iter(round.values())) for round in rounds]
    columns = {slot: [cells[slot] for cells in firsts] for slot in shared}
    given = {slot: role for slot, role in known.items() if slot in columns}
    for order, keys in orders(columns, given) if shared else [(list(range(len(rounds))), {})]:
        played = [rounds[index] for index in order]
        ordered = {slot: [texts[index] for index in order] for slot, texts in columns.items()}
        for checks, roles in solve(played, {**known, **keys}, shared):
            tricks = [slot for slot, role in roles.items() if role is Role.TRICKS]
            sums = [
                sum(plain_number(cells[slot]) or 0 for cells in round.values())
                for slot in tricks
                for round in played
            ]
            yield checks, {**known, **keys, **roles, **cards_and_trump(ordered, keys, sums)}
