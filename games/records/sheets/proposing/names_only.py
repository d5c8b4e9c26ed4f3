"""A table of names over points, whose other headings are not known."""

from dataclasses import replace

from games.records.sheets.grid import Row
from games.records.sheets.headings import is_evening, role_of
from games.records.sheets.layout import PER_PLAYER, Holds, Role
from games.records.sheets.numbers import is_number
from games.records.sheets.problems import Problems
from games.records.sheets.proposing.arithmetic import is_hand_sequence
from games.records.sheets.proposing.frames import Frame
from games.records.sheets.proposing.name_columns import player_columns
from games.records.sheets.proposing.owners import are_numbered, could_be_name
from games.records.sheets.proposing.points_only import rounds_or_games
from games.records.sheets.proposing.proposals import Fit, Proposal, fields_of
from games.records.sheets.proposing.shared_columns import holds_dates, is_numbering, numbers_of
from games.records.sheets.views import width_of


def names_over_points(frame: Frame, rows: list[Row]) -> Proposal | None:
    if len(set(filter(None, frame.header.cells[1:]))) == 1 and (frame.names or frame.title):
        # One word, such as "Puntos", stands under every name.
        frame = replace(frame, header=frame.names or frame.title[-1], names=None)
    columns = {r: c for r, c in frame.columns.items() if r not in {*PER_PLAYER, Role.PLAYER}}
    for column, text in enumerate(frame.header.cells):
        if is_evening(text):
            columns.setdefault(Role.GAME, column)
    counters = _label_columns(rows, columns)
    frame, problems = replace(frame, shape=None), Problems()
    frame.columns = dict(columns)
    kept = [Row(r.line, ["" if c in counters else t for c, t in enumerate(r.cells)]) for r in rows]
    players = player_columns(frame, kept, problems)
    names = [frame.header.cell(column) for column in players]
    if sum(map(could_be_name, names)) < 2 or are_numbered(names):
        return None
    roles: dict[int, tuple[Role, str | None]] = {c: (role, None) for role, c in columns.items()}
    roles |= {c: (Role.SCORE, name or None) for c, name in zip(players, names, strict=True)}
    if columns.keys().isdisjoint({Role.ROUND, Role.CARDS}):
        proposal = rounds_or_games(frame, roles)
    else:
        proposal = Proposal(frame.layout(Holds.ROUNDS, fields_of(frame, roles)), Fit.LIKELY)
    numbering = next((c for c in reversed(counters) if is_numbering(_numbers(rows, c))), None)
    if (
        numbering is not None
        and proposal.layout.holds is Holds.ROUNDS
        and Role.ROUND not in columns
    ):
        fields = fields_of(frame, {**roles, numbering: (Role.ROUND, None)})
        proposal.layout = replace(proposal.layout, fields=fields)
    proposal.problems = problems
    return proposal


def _numbers(rows: list[Row], column: int) -> list[int | None]:
    return numbers_of([text for row in rows if (text := row.cell(column))])


def _label_columns(rows: list[Row], columns: dict[Role, int]) -> list[int]:
    """Adds the roles that the first columns show, and gives those that only count the lines."""
    counters: list[int] = []
    follows_points = False
    for column in range(min(width_of(rows) - 2, 5)):
        texts = [text for row in rows if (text := row.cell(column))]
        numbers = _numbers(rows, column)
        if column in columns.values() or not texts:
            continue
        if holds_dates(texts):
            columns.setdefault(Role.DATE, column)
        elif are_numbered(texts) and not any(map(is_number, texts)):
            word = texts[0].rstrip("0123456789 ")
            role = Role.ROUND if None not in numbers else role_of(word)
            if role in (Role.ROUND, Role.GAME):
                columns.setdefault(role, column)
            else:
                counters.append(column)
        elif is_numbering(numbers) and (len(numbers) > 2 or numbers == [1, 2]):
            # What stands before it, such as a game's number, is no player either.
            counters = [c for c in range(column + 1) if c not in columns.values()]
            follows_points = False
        elif is_hand_sequence(numbers) and len(numbers) > 3 and len(set(numbers)) > 1:
            # Hand sizes stand before the first player, and begin or end with a small hand.
            if not follows_points and min(filter(None, numbers)) <= 3:
                columns.setdefault(Role.CARDS, column)
        elif any(map(is_number, texts)):
            follows_points = True
    return counters
