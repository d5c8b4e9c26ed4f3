"""A table's roles, as its known headings give them."""

import re
from collections import Counter
from typing import NamedTuple

from games.records.sheets.dates import is_date
from games.records.sheets.headings import (
    is_average,
    is_no_player,
    named_role,
    read_made,
    role_of,
    round_text,
)
from games.records.sheets.layout import PER_PLAYER, POINTS, Holds, Role
from games.records.sheets.line_roles import game_row_roles
from games.records.sheets.numbers import is_number
from games.records.sheets.problems import Problems
from games.records.sheets.proposing.frames import Frame, Shape
from games.records.sheets.proposing.name_columns import player_columns
from games.records.sheets.proposing.points_only import is_game_name, rounds_or_games
from games.records.sheets.proposing.proposals import (
    Fit,
    Proposal,
    Roles,
    fields_of,
    has_numbers,
    skip_column,
    unread,
)
from games.records.sheets.views import width_of
from games.sentences import gettext_noop
from players.folding import fold

_SEAT_CODE = re.compile(r"[^\W\d]{0,8} ?\d{1,2}")


class _Heading(NamedTuple):
    name: str
    role: Role
    column: int


def by_headings(frame: Frame) -> Proposal:
    problems = Problems()
    starts_with_dates = any(is_date(row.cells[0]) for row in frame.rows[:2])
    if frame.shape is Shape.GAME_ROWS and not frame.header.cell(0) and starts_with_dates:
        frame.columns.setdefault(Role.DATE, 0)
    roles: dict[int, tuple[Role, str | None]] = {
        column: (role, None) for role, column in frame.columns.items() if role not in PER_PLAYER
    }
    if frame.shape is Shape.PLAYER_ROWS:
        roles = {column: (role, None) for column, role in _player_rows(frame, problems).items()}
    else:
        for name, role, column in _without_averages(_seats(frame, problems), frame, problems):
            roles[column] = (role, name or None)
    if frame.made_counts_tricks:
        roles |= {c: (Role.TRICKS, name) for c, (role, name) in roles.items() if role is Role.MADE}
    return _proposal(frame, roles, problems)


def _proposal(frame: Frame, roles: Roles, problems: Problems) -> Proposal:
    used = {role for role, _ in roles.values()}
    has_points = not used.isdisjoint(POINTS)
    if Role.GAME in used and is_game_name(frame, frame.columns[Role.GAME]):
        roles = {column: found for column, found in roles.items() if found[0] is not Role.GAME}
    if frame.shape is Shape.PLAYER_ROWS:
        has_rounds = not has_points or not used.isdisjoint({Role.ROUND, Role.CARDS, Role.BID})
    else:
        has_keys = not used.isdisjoint({Role.ROUND, Role.CARDS})
        has_rounds = has_keys or not used & PER_PLAYER <= {*POINTS}
    if frame.shape is Shape.GAME_ROWS or not has_rounds:
        proposal = rounds_or_games(frame, roles)
    else:
        proposal = Proposal(frame.layout(Holds.ROUNDS, fields_of(frame, roles)), Fit.LIKELY)
    proposal.problems = problems
    if used.isdisjoint(PER_PLAYER) and _is_blank(frame):
        return unread(frame)
    if used.isdisjoint(PER_PLAYER):
        proposal.fit = Fit.POSSIBLE
    # Where the headings are only names, they may as well be unknown words for bids and tricks.
    is_worded = frame.shape is Shape.PLAYER_ROWS or frame.names or _has_names_inside(frame)
    proposal.is_complete = bool(is_worded) and (
        (has_points and used >= {Role.BID, Role.TRICKS})
        or not any(
            c not in roles and has_numbers(frame.rows, c) for c in range(width_of(frame.rows))
        )
    )
    return proposal


def _is_blank(frame: Frame) -> bool:
    """Whether it is a scorecard with nothing but its rounds filled in."""
    keys = {frame.columns.get(role) for role in (Role.ROUND, Role.CARDS)}
    rounds = [row for row in frame.rows if any(is_number(row.cell(key)) for key in keys)]
    others = (text for row in rounds for c, text in enumerate(row.cells) if c not in keys)
    return bool(rounds) and all(text in ("", "0") for text in others)


def _player_rows(frame: Frame, problems: Problems) -> dict[int, Role]:
    """Two columns that hold different things under one heading both keep it, and are refused."""
    roles: dict[int, Role] = {}
    for column, text in enumerate(frame.header.cells):
        if not (role := role_of(text)):
            skip_column(frame, column, problems)
            continue
        first = frame.columns[role]
        copies = (row.cell(column) in ("", row.cell(first)) for row in frame.rows)
        if first == column or not (role is Role.MADE or all(copies)):
            roles[column] = role
    names = [column for column, role in roles.items() if role is Role.PLAYER]
    codes = [column for column in names if len(names) > 1 and _holds_seat_codes(frame, column)]
    for column in codes if len(codes) < len(names) else ():
        del roles[column]
    made = frame.columns.get(Role.MADE)
    # A Status column may say "played" of every round.
    say_nothing = (read_made(row.cell(made)) is None for row in frame.rows)
    if made is not None and Role.TRICKS in frame.columns and all(say_nothing):
        del roles[made]
    return roles


def _holds_seat_codes(frame: Frame, column: int) -> bool:
    """Such as J1 and J2, beside a column with the real names."""
    texts = [text for row in frame.rows if (text := row.cell(column))]
    return 2 * sum(bool(_SEAT_CODE.fullmatch(text)) for text in texts) > len(texts)


def _seats(frame: Frame, problems: Problems) -> list[_Heading]:
    if frame.names:
        return _names_above(frame, problems)
    if frame.shape is Shape.GAME_ROWS:
        headings = enumerate(frame.header.cells)
        named = {column for column, text in headings if text and not is_no_player(text)}
        others = {row.line for row, _ in game_row_roles(frame.rows, frame.columns, named)}
        rows = [row for row in frame.rows if row.line not in others]
    elif _has_names_inside(frame):
        return _names_inside(frame, problems)
    elif len(PER_PLAYER & frame.columns.keys()) > 1:
        return []
    else:
        label = frame.columns.get(Role.ROUND, frame.columns.get(Role.CARDS))
        rows = [row for row in frame.rows if is_number(round_text(row.cell(label)))]
    columns = player_columns(frame, rows, problems)
    return [_Heading(frame.header.cell(column), Role.SCORE, column) for column in columns]


def _without_averages(headings: list[_Heading], frame: Frame, problems: Problems) -> list[_Heading]:
    """Somebody may be called Average, but then bids like everyone else."""
    bidders = {heading.name for heading in headings if heading.role is Role.BID}
    kept = []
    for heading in headings:
        if is_average(heading.name) and heading.name not in bidders:
            why = gettext_noop('The column "%(heading)s" holds averages.')
            skip_column(frame, heading.column, problems, why)
        else:
            kept.append(heading)
    return kept


def _names_above(frame: Frame, problems: Problems) -> list[_Heading]:
    names = frame.names or frame.header
    own = []
    for column, text in enumerate(frame.header.cells):
        if (role := role_of(text)) and role in PER_PLAYER:
            own.append(_Heading(names.cell(column), role, column))
        elif text and not role:
            skip_column(frame, column, problems)
    if all(heading.name for heading in own):
        return own
    groups: list[list[_Heading]] = [[]]
    for heading in own:
        name = fold(heading.name)
        if any(
            other.role is heading.role or (name and other.name and fold(other.name) != name)
            for other in groups[-1]
        ):
            groups.append([])
        groups[-1].append(heading)
    found, after = [], 0
    for group in groups:
        # The name may stand above any of the player's columns, also one that is not known.
        unknown = range(after, group[0].column)
        above = [heading.name for heading in group]
        above += [names.cell(c) for c in unknown if not role_of(frame.header.cell(c)) and after]
        after = group[-1].column + 1
        if name := next(filter(None, above), ""):
            found += [heading._replace(name=name) for heading in group]
        elif len(group) == 1 and max(map(len, groups)) > 1:
            why = gettext_noop('The column "%(heading)s" has no name above it.')
            skip_column(frame, group[0].column, problems, why)
        elif any(row.cell(h.column) not in ("", "0") for row in frame.rows for h in group):
            found += group
    return found


def _has_names_inside(frame: Frame) -> bool:
    named = (named_role(text) for text in frame.header.cells)
    return frame.shape is Shape.SCORECARD and sum(map(bool, named)) > 1


def _names_inside(frame: Frame, problems: Problems) -> list[_Heading]:
    header = frame.header
    found = [
        _Heading(*both, c) for c, text in enumerate(header.cells) if (both := named_role(text))
    ]
    sizes = Counter(fold(heading.name) for heading in found)
    # "Total bid" is a sum, unless Total has all the columns that the others have.
    most = max(sizes.values())
    found = [h for h in found if not is_no_player(h.name) or sizes[fold(h.name)] == most > 1]
    used = {heading.column for heading in found}
    for column, text in enumerate(header.cells):
        role = role_of(text)
        if column in used or (role and role not in PER_PLAYER):
            continue
        if fold(text) in sizes and not role:
            found.append(_Heading(text, Role.SCORE, column))
        else:
            skip_column(frame, column, problems)
    return sorted(found, key=lambda heading: heading.column)
