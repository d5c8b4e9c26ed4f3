"""A scorecard in which each round has a line for bids, one for points, and so on, with labels."""

from itertools import product

from games.records.sheets.headings import role_of
from games.records.sheets.layout import MAX_STEP, PER_PLAYER, Holds, Role
from games.records.sheets.proposing.frames import Frame
from games.records.sheets.proposing.owners import could_be_name
from games.records.sheets.proposing.proposals import Fit, Proposal, fields_of


def by_line_labels(frame: Frame) -> Proposal | None:
    for step, labels in product(range(2, MAX_STEP + 1), range(3)):
        found = [role_of(row.cell(labels)) for row in frame.rows[: 3 * step]]
        own = [role for role in found[:step] if role in PER_PLAYER]
        if len(set(own)) == step and found == own * 3:
            return _proposal(frame, own, labels)
    return None


def _proposal(frame: Frame, own: list[Role], labels: int) -> Proposal:
    step = len(own)
    roles: dict[int, tuple[Role, str | None]] = {
        column * step: (role, None)
        for role, column in frame.columns.items()
        if role not in PER_PLAYER
    }
    for column, name in enumerate(frame.header.cells):
        if column > labels and could_be_name(name):
            roles |= {column * step + offset: (role, name) for offset, role in enumerate(own)}
    view = frame.view.unfolded(frame.rows, step, (), 1)
    return Proposal(frame.layout(Holds.ROUNDS, fields_of(frame, roles, view), step), Fit.PROVEN)
