"""Reading a file in the other ways that may fit, and naming those that give other games."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from games.codes import Code
from games.records.import_options import LAYOUT
from games.records.reading import ReadGame
from games.records.sheets.layout import Direction, Holds, Layout, Role, TableLayout
from games.records.sheets.layout_reader import Result, with_points_as
from games.records.sheets.problems import Place, Problems, column_name, excerpt
from games.records.sheets.proposing.proposals import Proposal
from games.sentences import Plural, Sentence, gettext_noop

_MOST_OTHERS = 3
_ROLE_WORDS = {
    Role.BID: gettext_noop("Bids are in %(place)s."),
    Role.TRICKS: gettext_noop("Tricks are in %(place)s."),
    Role.MADE: gettext_noop("Made or missed is in %(place)s."),
    Role.PLAYER: gettext_noop("Names are in %(place)s."),
    Role.ROUND: gettext_noop("Round numbers are in %(place)s."),
    Role.ROUND_SCORE: gettext_noop("Each round's own points are in %(place)s."),
    Role.RUNNING: gettext_noop("Running totals are in %(place)s."),
    Role.SCORE: gettext_noop("Points are in %(place)s."),
}


class _Other(NamedTuple):
    layout: Layout
    at: int
    """The first table that differs."""
    is_rival: bool


def name_other_readings(
    proposals: Sequence[Proposal],
    taken: Result,
    read: Callable[[Layout, Problems], Result],
    problems: Problems,
) -> list[tuple[Sentence, Layout]]:
    """A rival refuses the file, and a runner-up gets a warning. One with errors is neither."""
    layout, found = tuple(table.layout for table in taken.tables), []
    seen, errors = [_essence(taken.games)], problems.errors
    for other in _others(proposals, layout):
        its_problems = Problems()
        result = read(other.layout, its_problems)
        if its_problems.errors > errors + len(result.undecided) or _essence(result.games) in seen:
            continue
        seen.append(_essence(result.games))
        ours, theirs = layout[other.at], other.layout[other.at]
        first, second = _describe(ours, theirs, taken.games), _describe(theirs, ours, result.games)
        found.append((second, other.layout))
        place = taken.tables[other.at].view.place(ours.headings_at or ours.first or 1)
        _report(first, second, other.is_rival, place, problems)
    for role in (Role.ROUND_SCORE, Role.RUNNING) if taken.undecided else ():
        decided = tuple(
            with_points_as(table, role) if at in taken.undecided else table
            for at, table in enumerate(layout)
        )
        at = min(taken.undecided)
        found.append((_describe(decided[at], layout[at], read(decided, Problems()).games), decided))
    return found


def _others(proposals: Sequence[Proposal], layout: Layout) -> Iterator[_Other]:
    """Tables that share a doubt are read the other way together."""
    for is_rival in (True, False):
        choices = [each.rivals if is_rival else each.runners_up for each in proposals]
        for turn in range(min(_MOST_OTHERS, max(map(len, choices), default=0))):
            changed = {at: own[turn] for at, own in enumerate(choices) if turn < len(own)}
            tables = tuple(changed.get(at, table) for at, table in enumerate(layout))
            yield _Other(tables, min(changed), is_rival)


def _report(
    first: Sentence, second: Sentence, is_rival: bool, place: Place, problems: Problems
) -> None:
    if is_rival:
        message = Sentence(
            "This table can be read in two ways. One: %(first)s The other: %(second)s",
            first=first,
            second=second,
        )
    else:
        message = Sentence(
            "This table can be read in two ways. The likelier was taken: %(first)s The other: "
            "%(second)s",
            first=first,
            second=second,
        )
    remedy = Sentence(
        "To choose, send one of the report's layouts as the option %(option)s.", option=LAYOUT.term
    )
    message = message.then(remedy).on_screen(message)
    if is_rival:
        problems.error(Code.AMBIGUOUS_LAYOUT, message, place)
    else:
        problems.warn(Code.OTHER_LAYOUT, message, place)


def _essence(games: list[ReadGame]) -> list[object]:
    """Whatever two readings must agree on to be the same."""
    return [
        (
            game.sheet.played_on,
            dict(zip((seat.name for seat in game.sheet.seats), game.sheet.totals(), strict=True)),
            [(round.bids, round.tricks_won) for round in game.sheet.rounds],
        )
        for game in games
    ]


def _describe(table: TableLayout, other: TableLayout, games: list[ReadGame]) -> Sentence:
    """What sets this reading apart from the other, and what comes of it."""
    down = table.direction is Direction.DOWN
    if table.holds is Holds.ROUNDS:
        text = Sentence("The rows are rounds.") if down else Sentence("The columns are rounds.")
    else:
        text = (
            Sentence("The rows are whole games.")
            if down
            else Sentence("The columns are whole games.")
        )
    if (table.holds, table.direction) == (other.holds, other.direction):
        shared = {(f.at, f.offset, f.part, f.role) for f in other.fields or ()}
        own = [f for f in table.fields or () if (f.at, f.offset, f.part, f.role) not in shared]
        for role, field in {f.role: f for f in reversed(own) if f.role in _ROLE_WORDS}.items():
            place = Sentence("column %(column)s", column=column_name(field.at - 1))
            place = place if down else Sentence("row %(row)s", row=str(field.at))
            text = text.then(Sentence(_ROLE_WORDS[role], place=place))
    if not games:
        return text
    sheet = games[0].sheet
    totals = zip(sheet.seats, sheet.totals(), strict=True)
    return text.then(
        Plural(
            "That gives %(count)s game: %(totals)s.",
            "That gives %(count)s games, the first: %(totals)s.",
            len(games),
            totals=[f"{excerpt(seat.name)} {total}" for seat, total in totals],
        )
    )
