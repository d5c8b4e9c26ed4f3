"""A sheet as cells. A change says what each of its cells held, so changes to others can merge.

The web client's `paper/model/cells.js` does the same on the phone, and a test holds the two equal.
"""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, Protocol, TypedDict
from uuid import UUID

from games.codes import Code
from games.records.paper import edits
from games.records.paper.progress import clockwise_from
from games.records.paper.round_edits import begin_round, require_seat
from games.records.paper.settling import settle
from games.records.sheet import Adjustment, Ending, Entry, Sheet, SheetRound, SheetSeat
from games.refusals import Conflict, Refusal
from games.sentences import Sentence
from games.shapes import known

ENTRY_FIELDS = ("bid", "tricks", "made", "score", "plays")
"""These cells have a round and a seat."""
ROUND_FIELDS = ("cards", "dealer", "trump")
SEAT_FIELDS = ("name", "absent", "total")
GAME_FIELDS = ("hand_sizes", "seating", "decks", "played_on", "ending", "adjustment")
FIELDS = (*ENTRY_FIELDS, *ROUND_FIELDS, *SEAT_FIELDS, *GAME_FIELDS)


@dataclass(frozen=True)
class Cell:
    """`was` and `value` are JSON. `round` and `seat` count only where the field has them."""

    field: str
    was: Any
    value: Any
    round: int = 0
    seat: int = 0
    player_id: UUID | None = None
    """Who a name means, where there are namesakes."""


class ClashJSON(TypedDict):
    index: Annotated[int, "Of the cell in its change, from 0."]
    field: Annotated[str, known(FIELDS)]
    current: Annotated[Any, "Any JSON value: what the sheet has instead of the cell's `was`."]


class Clash(Conflict):
    def __init__(self, clashes: list[ClashJSON]) -> None:
        super().__init__(Code.CLASH, Sentence("Someone else has written something else there."))
        self.clashes = clashes


class People(Protocol):
    """Who a name stands for, which a sheet alone cannot tell."""

    def is_called(self, seat: SheetSeat, name: str) -> bool: ...

    def put(self, sheet: Sheet, number: int, name: str, player_id: UUID | None) -> None:
        """Write the name on that seat, which may be the one after the last."""


def write_cells(
    sheet: Sheet, cells: Sequence[Cell], people: People, *, hook_broken: bool = False
) -> None:
    """Write in order, and check the sheet only at the end. After a refusal, discard the sheet."""
    before, clashes = deepcopy(sheet), list[ClashJSON]()
    try:
        for index, cell in enumerate(cells):
            current = _read(sheet, cell)
            if _is_done(sheet, cell, current, people):
                continue
            if not _is_as_it_was(sheet, cell, current, people):
                clashes.append({"index": index, "field": cell.field, "current": current})
            _write(sheet, cell, people)
    except Refusal:
        # What follows a clash may make no sense, and the clash is what must be decided.
        if not clashes:
            raise
    if clashes:
        raise Clash(clashes)
    settle(sheet, before, hook_broken=hook_broken)


def _is_done(sheet: Sheet, cell: Cell, current: Any, people: People) -> bool:
    """Whether the cell holds the value already, as when two scorers heard the same bid."""
    if cell.field != "name" or current is None or cell.value is None:
        return bool(current == cell.value)
    seat = sheet.seats[cell.seat]
    same = people.is_called(seat, cell.value) if cell.was is None else current == cell.value
    return same and cell.player_id in (None, seat.player_id)


def _is_as_it_was(sheet: Sheet, cell: Cell, current: Any, people: People) -> bool:
    if cell.field != "name" or current is None or cell.was is None:
        return bool(current == cell.was)
    return people.is_called(sheet.seats[cell.seat], cell.was)


def _round(sheet: Sheet, number: int) -> SheetRound:
    return sheet.rounds[number - 1] if number <= len(sheet.rounds) else begin_round(sheet, number)


def _seat(sheet: Sheet, number: int) -> SheetSeat:
    require_seat(sheet, number, "seat")
    return sheet.seats[number]


def _read(sheet: Sheet, cell: Cell) -> Any:
    if cell.field in ENTRY_FIELDS:
        require_seat(sheet, cell.seat, "seat")
        entry = _round(sheet, cell.round).entries[cell.seat]
        return entry is not None if cell.field == "plays" else getattr(entry or Entry(), cell.field)
    match cell.field:
        case "cards" | "dealer" | "trump":
            return getattr(_round(sheet, cell.round), cell.field)
        case "name":
            return None if cell.seat == len(sheet.seats) else _seat(sheet, cell.seat).name
        case "absent":
            return _seat(sheet, cell.seat).away
        case "total":
            return _seat(sheet, cell.seat).total
        case "seating":
            return sheet.clockwise
        case "played_on":
            return sheet.played_on and sheet.played_on.isoformat()
        case "adjustment":
            # An adjustment is found by its content, because its index changes with the others.
            sides = (each for each in (cell.was, cell.value) if each is not None)
            found = (each for each in sides if Adjustment(**each) in sheet.adjustments)
            return None if cell.was is None else next(found, None)
        case _:
            return deepcopy(getattr(sheet, cell.field))


def _write(sheet: Sheet, cell: Cell, people: People) -> None:
    value = cell.value
    match cell.field:
        case "bid" | "tricks" | "made" | "score":
            setattr(_entry(sheet, cell), cell.field, value)
        case "plays":
            _write_plays(sheet, cell.round, cell.seat, plays=value)
        case "cards":
            sheet.rounds[cell.round - 1].cards = sheet.hand_sizes[cell.round - 1] = value
        case "dealer":
            require_seat(sheet, value or 0, "dealer")
            sheet.rounds[cell.round - 1].dealer = value
        case "trump":
            sheet.rounds[cell.round - 1].trump = value
        case "name" if value is None:
            _remove_seat(sheet, cell.seat)
        case "name":
            people.put(sheet, cell.seat, value, cell.player_id)
        case "absent":
            _write_absent(sheet, cell.seat, away=value)
        case "total":
            sheet.seats[cell.seat].total = value
        case "hand_sizes":
            sheet.hand_sizes = list(value)
            for round, cards in zip(sheet.rounds, value, strict=False):
                round.cards = cards
        case "seating":
            edits.change_seating(sheet, value)
        case "decks":
            sheet.decks = value
        case "played_on":
            sheet.played_on = value and date.fromisoformat(value)
        case "ending":
            sheet.ending = Ending(value)
        case _:
            _write_adjustment(sheet, cell.was, value)


def _entry(sheet: Sheet, cell: Cell) -> Entry:
    if (entry := sheet.rounds[cell.round - 1].entries[cell.seat]) is None:
        message = Sentence(
            "%(name)s does not play round %(round)s.",
            name=sheet.seats[cell.seat].name,
            round=cell.round,
        )
        raise Refusal(Code.SEAT_AWAY, message, "seat")
    return entry


def _write_plays(sheet: Sheet, number: int, seat: int, *, plays: bool) -> None:
    entries = sheet.rounds[number - 1].entries
    if entries[seat] not in (None, Entry()):
        message = Sentence(
            "%(name)s has a bid or a score in round %(round)s. Empty those first.",
            name=sheet.seats[seat].name,
            round=number,
        )
        raise Conflict(Code.ROUND_IN_PROGRESS, message)
    entries[seat] = Entry() if plays else None


def _write_absent(sheet: Sheet, seat: int, *, away: bool) -> None:
    """They leave or join the open round too. The others' bids stay, unless the change says so."""
    sheet.seats[seat].away = away
    edits.require_enough_players(sheet)
    if sheet.rounds_scored() < len(sheet.rounds):
        _write_plays(sheet, len(sheet.rounds), seat, plays=not away)
        if away and sheet.rounds[-1].dealer == seat:
            sheet.rounds[-1].dealer = clockwise_from(sheet, seat)[0]


def _remove_seat(sheet: Sheet, seat: int) -> None:
    """Takes back the last seat that was added."""
    is_used = any(round.entries[seat] not in (None, Entry()) for round in sheet.rounds)
    if seat < len(sheet.seats) - 1 or is_used or any(a.seat == seat for a in sheet.adjustments):
        message = Sentence(
            "Only the last to join can be taken off the sheet, while nothing is written for "
            "them. %(name)s can leave the table instead.",
            name=sheet.seats[seat].name,
        )
        raise Conflict(Code.HAS_GAMES, message)
    _write_absent(sheet, seat, away=True)
    order = [each for each in sheet.clockwise if each != seat]
    sheet.seats.pop()
    edits.change_seating(sheet, order)
    sheet.first_dealer %= len(sheet.seats)
    for round in sheet.rounds:
        round.entries.pop()
        round.dealer = None if round.dealer == seat else round.dealer


def _write_adjustment(sheet: Sheet, was: Any, value: Any) -> None:
    at = len(sheet.adjustments)
    if was is not None and Adjustment(**was) in sheet.adjustments:
        at = sheet.adjustments.index(Adjustment(**was))
        del sheet.adjustments[at]
    if value is not None:
        edits.add_adjustment(sheet, Adjustment(**value))
        sheet.adjustments.insert(at, sheet.adjustments.pop())
