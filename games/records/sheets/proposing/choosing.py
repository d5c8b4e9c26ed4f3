"""Choosing among the ways to read each worksheet."""

from collections.abc import Iterable
from dataclasses import replace

from games.records.sheets.grid import Row
from games.records.sheets.layout import Direction, Holds, Role, TableLayout
from games.records.sheets.numbers import is_number
from games.records.sheets.problems import Problems
from games.records.sheets.proposing.blocks import bands, beside, find_blocks
from games.records.sheets.proposing.by_headings import by_headings
from games.records.sheets.proposing.by_shape import by_shape, is_packed
from games.records.sheets.proposing.frames import Frame, find_frames
from games.records.sheets.proposing.proposals import Fit, Proposal, unread
from games.records.sheets.proposing.renaming import split_at_names
from games.records.sheets.score_patterns import are_round_scores
from games.records.sheets.views import Page, View

# Another way to read a worksheet must be this much better to replace the one by known headings.
_MARGIN = 1.25


def propose(page: Page, direction: Direction | None = None) -> list[Proposal]:
    """A proposal for each table on the worksheet."""
    down = [] if direction is Direction.ACROSS else [page.view()]
    best = _headed(page, down)
    if best and all(each.is_complete for each in best) and not _has_numbers_above(page, best):
        return _to_the_end(best)
    weight, numbers = _weight(page, best), sum(map(_count_numbers, page.grid.rows))
    if best and weight >= 0.9 * Fit.LIKELY * numbers:
        return _to_the_end(best)
    across = [] if direction is Direction.DOWN else list(bands(page))
    is_headed = bool(best)
    parted = [part for view in down for part in beside(page, view)]
    for found in (_unheaded(down), _unheaded(parted), _headed(page, across), _unheaded(across)):
        if not _is_credible(page, found, numbers):
            found = [
                Proposal(replace(each.layout, holds=Holds.NOTHING, tentative=True), Fit.NONE)
                for each in found
            ]
        other = _weight(page, found)
        is_sure = all(each.fit is not Fit.POSSIBLE for each in found)
        if other > weight * (_MARGIN if best else 1) and (is_sure or not is_headed):
            best, weight, is_headed = found, other, False
        elif not best:
            best = found
        elif other * _MARGIN >= weight > 0 and not is_headed and len(found) == len(best) == 1:
            best[0].rivals.append(found[0].layout)
    view = next(iter(down or across), page.view())
    if not best and view.rows:
        best = [unread(Frame(view, None, view.rows[0], rows=view.rows[1:]))]
    return _to_the_end(best)


def propose_for(frame: Frame, step: int | None = None) -> Proposal:
    """Headings decide, unless they leave room for doubt and the arithmetic shows otherwise."""
    if frame.shape is None or (step or 1) > 1:
        return by_shape(frame, step)
    headed = by_headings(frame)
    if headed.is_complete and not any(
        map(is_packed, frame.rows[0].cells[1:] if frame.rows else ())
    ):
        return headed
    shaped = by_shape(frame, step)
    adds_roles = _roles(shaped.layout) - _roles(headed.layout) - {Role.GAME, Role.TRUMP}
    return shaped if shaped.fit is Fit.PROVEN and adds_roles else headed


def _roles(layout: TableLayout) -> set[Role]:
    return {each.role for each in layout.fields or ()} - {Role.IGNORE}


def _headed(page: Page, views: Iterable[View]) -> list[Proposal]:
    found = []
    for frame in (frame for view in views for frame in find_frames(page, view)):
        renamings = Problems()
        parts = [propose_for(part) for part in split_at_names(frame, renamings)]
        parts[0].problems.extend(renamings)
        found += parts
    return found


def _unheaded(views: Iterable[View]) -> list[Proposal]:
    return [by_shape(frame) for view in views for frame in find_blocks(view)]


def _count_numbers(row: Row, columns: Iterable[int] | None = None) -> int:
    texts = row.cells if columns is None else map(row.cell, columns)
    return sum(is_number(text) or is_packed(text) for text in texts if text)


def _has_numbers_above(page: Page, found: list[Proposal]) -> bool:
    above = page.view().between(1, (found[0].layout.headings_at or 1) - 1)
    return sum(_count_numbers(row) > 2 for row in above) > 1


def _rows(page: Page, table: TableLayout) -> list[Row]:
    view = page.view(table.direction, table.first_field, table.last_field)
    return view.between(table.first or 1, table.last)


def _numbers_read(page: Page, table: TableLayout) -> int:
    used = {f.at - table.first_field for f in table.fields or () if f.role is not Role.IGNORE}
    return sum(_count_numbers(row, used) for row in _rows(page, table))


def _weight(page: Page, found: list[Proposal]) -> int:
    """The numbers that these tables account for, each counted by how well its table fits."""
    return sum(each.fit * _numbers_read(page, each.layout) for each in found)


def _is_credible(page: Page, found: list[Proposal], numbers: int) -> bool:
    """A few lines fit by chance in any large table, so those must be most of the worksheet."""
    read = sum(_numbers_read(page, each.layout) for each in found if each.fit)
    return read >= 0.6 * numbers or any(
        (each.fit is Fit.PROVEN or (each.fit is Fit.LIKELY and each.scores))
        and len(_rows(page, each.layout)) > 5
        for each in found
    )


def _to_the_end(found: list[Proposal]) -> list[Proposal]:
    """The last table takes in whatever is added below it."""
    lowest = {(each.layout.direction, each.layout.first_field): each for each in found}
    for each in lowest.values():
        each.layout = replace(each.layout, last=None)
        each.rivals = [replace(other, last=None) for other in each.rivals]
        each.runners_up = [replace(other, last=None) for other in each.runners_up]
    return found


def settle_doubtful(proposals: list[Proposal]) -> None:
    """Judge the tables that show too little by the others in their file."""
    if not any(each.fit >= Fit.LIKELY and each.is_evident for each in proposals):
        return
    rounds = [each for each in proposals if each.layout.holds is Holds.ROUNDS]
    pool = [score for each in rounds for score in each.scores]
    known, is_pattern = set(pool), are_round_scores(pool)
    for each in proposals:
        if each.is_evident or each.fit is Fit.NONE:
            continue
        familiar = sum(score in known for score in each.scores)
        if each.scores and familiar >= 0.75 * len(each.scores) and is_pattern:
            each.layout, each.runners_up, each.rivals = each.rivals[0], [each.layout], []
        else:
            each.layout = replace(each.layout, holds=Holds.NOTHING, tentative=True)
            each.rivals, each.runners_up, each.problems = [], [], Problems()
