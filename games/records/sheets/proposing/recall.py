"""Applying a layout that was given or remembered, to a file that may have changed since."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches

from games.records.sheets.dates import is_date
from games.records.sheets.grid import Row
from games.records.sheets.headings import is_title
from games.records.sheets.layout import (
    OF_A_ROUND,
    PER_PLAYER,
    Field,
    FixedLine,
    Holds,
    Layout,
    Role,
    TableLayout,
)
from games.records.sheets.name_rows import holds_names
from games.records.sheets.numbers import plain_number
from games.records.sheets.proposing.choosing import propose, propose_for
from games.records.sheets.proposing.frames import Frame, shape_of
from games.records.sheets.proposing.proposals import Fit, Proposal, has_numbers, heading_text
from games.records.sheets.views import Page, View
from players.folding import fold

_ALIKE = 0.6


def line_text(row: Row) -> str:
    """By which a line is found again. It has no dates, as each format spells those its own way."""
    texts = [text for text in row.cells if text and not is_date(text)] or row.cells
    return heading_text(" ".join(str(plain_number(text) or text) for text in texts))[:40].strip()


def follow(page: Page, tables: Sequence[TableLayout]) -> list[Proposal] | None:
    """The tables as they are given, completed. None if the worksheet has changed under them."""
    if not all(_still_fits(page, table) for table in tables):
        return None
    found = [proposal for table in tables for proposal in _completed(page, table)]
    if not found:
        return None
    final, end = found[-1].layout, max(each.layout.last or 0 for each in found)
    below = [
        each
        for each in (propose(page, final.direction) if final.last else ())
        if (each.layout.headings_at or 0) > end and each.layout.first_field == final.first_field
    ]
    return found + _carried_to(page, [each.layout for each in found], below)


def _view(page: Page, table: TableLayout) -> View:
    return page.view(table.direction, table.first_field, table.last_field)


def _still_fits(page: Page, table: TableLayout) -> bool:
    view, fields = _view(page, table), table.fields or ()
    if table.tentative or _has_filled_up(page, table):
        return False
    header = view.row(table.headings_at)
    if header is None or all(each.heading is None for each in fields):
        return True
    now = {c + table.first_field: heading_text(t) for c, t in enumerate(header.cells) if t}
    if now != {each.at: each.heading for each in fields if each.heading}:
        return False
    names = view.row(table.names_at) or header
    if any(
        f.above not in (None, heading_text(names.cell(f.at - table.first_field))) for f in fields
    ):
        return False
    fixed = [(line.text, view.row(line.at)) for line in table.lines if line.text]
    if any(row is None or text != line_text(row) for text, row in fixed):
        return False
    own = {f.at - table.first_field for f in fields if f.player and f.role in PER_PLAYER}
    shared = {f.role: f.at - table.first_field for f in fields if f.role not in PER_PLAYER}
    rows = view.between(table.first or 1, table.last)
    skipped = {line.at for line in table.lines}
    rows = [row for row in rows if row.line not in skipped]
    return not any(row.cells == header.cells or holds_names(row, own, shared) for row in rows)


def _has_filled_up(page: Page, table: TableLayout) -> bool:
    """Whether a field that showed nothing before is now worth a role."""
    rows = _view(page, table).between(table.first or 1, table.last)
    waiting = {
        (each.at, each.offset, each.part)
        for each in table.fields or ()
        if each.tentative and has_numbers(rows, each.at - table.first_field)
    }
    if not waiting or table.headings_at is None:
        return False
    fresh = _at(page, table).layout.fields or ()
    return any((f.at, f.offset, f.part) in waiting and f.role in PER_PLAYER for f in fresh)


def _completed(page: Page, table: TableLayout) -> list[Proposal]:
    above = table.headings_at or table.names_at
    if table.fields is not None:
        roles = {each.role for each in table.fields}
        has_rounds = roles & {*OF_A_ROUND, Role.ROUND_SCORE, Role.RUNNING}
        holds = table.holds or (Holds.ROUNDS if has_rounds else Holds.GAMES)
        first = table.first or (above or 0) + 1
        return [Proposal(replace(table, holds=holds, first=first), Fit.PROVEN)]
    if above is None:
        found = propose(page, table.direction)
    else:
        found = [_at(page, replace(table, headings_at=above))]
        found[0].layout = replace(found[0].layout, last=table.last, lines=table.lines)
    for each in found if table.holds else ():
        options = (each.layout, *each.rivals, *each.runners_up)
        chosen = next((other for other in options if other.holds is table.holds), each.layout)
        each.layout = replace(
            chosen, holds=table.holds, tentative=False, last=each.layout.last, lines=table.lines
        )
        each.rivals = [other for other in each.rivals if other.holds is table.holds]
        each.runners_up, each.is_evident = [], True
    return found


def _at(page: Page, table: TableLayout) -> Proposal:
    """A proposal for the table whose lines are given."""
    view, at = _view(page, table), table.headings_at or 1
    header = view.row(at) or Row(at, [])
    names = view.row(table.names_at) if table.names_at != at else None
    title = [row for row in view.between(1, at - 1)[-8:] if row != names]
    while title and not all(map(is_title, title)):
        title.pop(0)
    rows = view.between(table.first or max(at, table.names_at or 0) + 1, table.last)
    frame = Frame(view, shape_of(header), header, names, title, rows)
    return propose_for(frame, table.step if table.step > 1 else None)


def recall(page: Page, layouts: Sequence[Layout]) -> list[Proposal] | None:
    """Proposals, with the roles of the known tables that they resemble. None if none does."""
    proposed = propose(page)
    for layout in layouts:
        found = proposed
        known = [table for table in layout if table.fields]
        # A table is likeliest to be on the worksheet where it was.
        known.sort(key=lambda table: table.sheet != page.grid.name)
        if not any(_likest(each.layout, known) for each in found):
            found = next(filter(None, (_search(page, table) for table in known[:5])), [])
        if any(_likest(each.layout, known) for each in found):
            return _carried_to(page, known, found)
    return None


def _carried_to(page: Page, known: Sequence[TableLayout], found: list[Proposal]) -> list[Proposal]:
    """Once a worksheet is recognised, its tables need to be less alike."""
    pairs = ((_likest(each.layout, known, 0.4), each) for each in found)
    return [_carried_over(page, old, each) if old else each for old, each in pairs]


def _headings(table: TableLayout) -> set[str]:
    return {_bare(each) or fold(each.heading) for each in table.fields or () if each.heading}


def _bare(field: Field) -> str:
    """The heading without its player's name."""
    heading = fold(field.heading or "")
    return heading.replace(fold(field.player), "").strip() if field.player else heading


def _likest(
    new: TableLayout, known: Sequence[TableLayout], least: float = _ALIKE
) -> TableLayout | None:
    def likeness(old: TableLayout) -> tuple[float, bool]:
        ours, theirs = ({fold(f.heading) for f in t.fields or () if f.heading} for t in (old, new))
        shares = (_share(ours, theirs), _share(_headings(old), _headings(new)))
        return max(shares), old.headings_at == new.headings_at

    # A worksheet that was skipped says nothing about any other.
    alike = [old for old in known if old.holds is not Holds.NOTHING or old.sheet == new.sheet]
    alike = [old for old in alike if not old.tentative]
    alike = [old for old in alike if (old.direction, old.step) == (new.direction, new.step)]
    best = max(alike, key=likeness, default=None)
    return best if best and likeness(best)[0] > least else None


def _share(old: set[str], new: set[str]) -> float:
    """New columns count less against a likeness than lost ones, because spreadsheets grow."""
    kept = len(old & new)
    return kept / (len(old) + len(new - old) / 3) if kept > 1 else 0


def _search(page: Page, old: TableLayout) -> list[Proposal]:
    """Tables at the lines that have the known headings."""
    view = page.view(old.direction, old.first_field, old.last_field)
    headings = {fold(each.heading) for each in old.fields or () if each.heading}
    starts = [
        row.line
        for row in view.rows
        if len(row.cells) > 1 and _share(headings, {fold(t) for t in row.cells if t}) > _ALIKE
    ]
    above = (old.headings_at or 0) - (old.names_at or old.headings_at or 0)
    return [
        _at(page, replace(old, headings_at=at, names_at=at - above, first=None, last=last))
        for at, last in zip(starts, [*(at - above - 1 for at in starts[1:]), None], strict=False)
    ]


def _carried_over(page: Page, old: TableLayout, proposal: Proposal) -> Proposal:
    new, fields = proposal.layout, []
    known = {key: f for f, keys in _keyed(old.fields or ()) for key in keys if not f.tentative}
    roles = Counter(f.role for f in old.fields or () if f.player and f.role in PER_PLAYER)
    # The heading of a column that was left out may have been respelled.
    present = {fold(f.heading or "") for f in new.fields or ()}
    chosen = (f for f in old.fields or () if f.role is Role.IGNORE and not f.tentative)
    left_out = list({fold(f.heading or "") for f in chosen} - present)
    for field, keys in _keyed(new.fields or ()):
        if match := next((known[key] for key in keys if key in known), None):
            is_own = field.heading and not new.names_at and match.heading == field.heading
            player = match.player if is_own or not field.player else field.player
            field = replace(field, role=match.role, player=match.player and player, tentative=False)
        elif field.heading and get_close_matches(fold(field.heading), left_out, cutoff=0.7):
            field = replace(field, role=Role.IGNORE, tentative=False)
        elif len(roles) == 1 and field.role in PER_PLAYER:
            field = replace(field, role=next(iter(roles)))
        fields.append(field)
    lines = tuple(_lines_found_again(_view(page, new), new, old.lines))
    table = replace(
        new, holds=old.holds, repeat_dates=old.repeat_dates, tentative=False, fields=tuple(fields)
    )
    # What is still in doubt is whether a column that is new may be left out.
    is_grown = len(fields) > len(old.fields or ())
    carried = Proposal(replace(table, lines=lines), Fit.PROVEN)
    return replace(carried, problems=proposal.problems) if is_grown else carried


def _keyed(fields: Sequence[Field]) -> Iterator[tuple[Field, list[Hashable]]]:
    """The ways to recognise each field, the surest first."""
    headings = Counter((fold(f.heading or ""), f.offset, f.part) for f in fields)
    turns = Counter[Hashable]()
    for field in fields:
        heading = fold(field.heading or ""), field.offset, field.part
        keys: list[Hashable] = [heading] if field.heading and headings[heading] == 1 else []
        if field.player:
            # Among a player's own columns. If names are all the headings say, there is only one.
            turns[fold(field.player)] += 1
            is_named = _bare(field) or field.part is not None or not keys
            keys += [(_bare(field), turns[fold(field.player)])] if is_named else []
        if not field.heading:
            keys.append((field.at, field.offset, field.part, None))
        yield field, keys


def _lines_found_again(
    view: View, table: TableLayout, lines: Sequence[FixedLine]
) -> Iterator[FixedLine]:
    roles = {line.text: line.role for line in lines if line.text}
    for row in view.between(table.first or 1, table.last) if roles else ():
        if (text := _known_beginning(line_text(row), roles)) is not None:
            yield FixedLine(row.line, roles[text], line_text(row))


def _known_beginning(text: str, known: Collection[str]) -> str | None:
    """A line stays the same when a column is added to it, unless it is too short to tell."""
    return next(
        (k for k in known if text == k or (k.count(" ") > 1 and text.startswith(f"{k} "))), None
    )
