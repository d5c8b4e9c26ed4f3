"""Keeping a game together when its rows have timestamps and it runs past midnight."""

from datetime import datetime, time, timedelta

from games.codes import Code
from games.records.sheets.drafts import Line
from games.records.sheets.layout import Role
from games.records.sheets.problems import Problems
from games.records.sheets.tables import Table
from games.sentences import Sentence

_LONGEST_PAUSE = timedelta(hours=3)


def carry_over(evening: list[Line], morning: list[Line], table: Table, problems: Problems) -> None:
    """Moves the morning's first lines to the evening, as far as they continue its last game."""
    timed = [line for line in evening if line.when.clock]
    if not timed:
        return
    last = max(timed, key=lambda line: (_instant(line), line.round or 0))
    counted = Role.ROUND in table.columns
    if not counted and not last.numbered and len({line.when.clock for line in timed}) < 2:
        return
    # Without a Round column, a player has several rows only if each row is a round.
    may_repeat = not counted and table.has_rounds
    if not (counted or may_repeat or last.numbered):
        return
    at = _instant(last)
    number = max(line.round or 0 for line in timed if _instant(line) == at)
    seen = {(line.name, line.round) for line in timed if _instant(line) == at}
    morning.sort(key=lambda line: (_instant(line), line.round is None, line.round or 0))
    moved = 0
    for line in morning:
        again = not may_repeat and (line.name, line.round) in seen
        restarts = line.round is not None and line.round < number
        if again or restarts or _instant(line) - at > _LONGEST_PAUSE:
            break
        at, number, moved = _instant(line), line.round or number, moved + 1
        seen.add((line.name, line.round))
    if moved and not counted and not last.numbered:
        message = Sentence("The game was taken to go on past midnight. If not, add a Game column.")
        problems.warn(Code.PAST_MIDNIGHT, message, table.view.place(morning[0].row.line))
    evening += morning[:moved]
    del morning[:moved]
    for lines in (evening, morning):
        lines.sort(key=lambda line: line.row.line)


def _instant(line: Line) -> datetime:
    assert line.when.day
    return datetime.combine(line.when.day, line.when.clock or time())
