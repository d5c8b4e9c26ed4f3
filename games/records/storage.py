"""Between a `Sheet` and the rows of a game."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, TypeAlias

from games import models
from games.models import Absence, Game, Round, Status
from games.records.sheet import Adjustment, Ending, Entry, Flag, Sheet, SheetRound, SheetSeat
from games.rules import Rules, places
from games.tables import Table

Values: TypeAlias = dict[str, Any]
"""A row's fields by name."""

_ROUND_COLUMNS = ("number", "cards", "dealer", "trump", "flags")
_BID_COLUMNS = ("seat", "value", "tricks_won", "made", "written_score")


def load_sheet(table: Table) -> Sheet:
    """Any game as a sheet. It holds no card, so it is safe to show of a running one."""
    game = table.game
    numbers = {seat.id: seat.number for seat in table.seats}
    sheet = Sheet(
        rules=Rules.from_json(game.rules),
        seats=[
            SheetSeat(seat.name or "", seat.written_total, bool(seat.absence), seat.player_id)
            for seat in table.seats
        ],
        rounds=list(_load_rounds(game, numbers)),
        hand_sizes=list(game.hand_sizes),
        decks=game.decks,
        played_on=game.played_on,
        start_time=game.start_time,
        ending=Ending.STOPPED if game.stopped else Ending.NONE,
        seating=list(game.seating),
        first_dealer=game.first_dealer,
    )
    if game.status == Status.CANCELLED:
        sheet.ending = Ending.CANCELLED
    if game.kind == models.Kind.PAPER:
        sheet.adjustments = [
            Adjustment(numbers[row.seat_id], row.points, row.reason, row.round_number)
            for row in game.adjustments.order_by("id")
            if row.seat_id in numbers
        ]
    return sheet


def _load_rounds(game: Game, numbers: dict[int, int]) -> Iterator[SheetRound]:
    # One query, so that a round that changes meanwhile is read either before or after.
    rows: Any = (
        Round.objects.filter(game=game)
        .order_by("number")
        .values_list(*_ROUND_COLUMNS, *(f"bids__{column}" for column in _BID_COLUMNS))
    )
    split = len(_ROUND_COLUMNS)
    for (_, cards, dealer, trump, flags), bids in groupby(rows, key=lambda row: row[:split]):
        # Online, a seat that has yet to bid has no row.
        entries = [Entry() if game.kind == models.Kind.ONLINE else None for _ in numbers]
        for seat_id, bid, tricks, made, score in (row[split:] for row in bids):
            if seat_id in numbers:
                known = bid is not None and tricks is not None
                entries[numbers[seat_id]] = Entry(bid, tricks, None if known else made, score)
        yield SheetRound(cards, entries, dealer, trump or None, [Flag(flag) for flag in flags])


def status_of(sheet: Sheet) -> Status:
    if sheet.ending == Ending.CANCELLED:
        return Status.CANCELLED
    over = sheet.ending == Ending.STOPPED or sheet.rounds_scored() == len(sheet.hand_sizes)
    return Status.FINISHED if over else Status.PLAYING


def game_values(sheet: Sheet) -> Values:
    status = status_of(sheet)
    return {
        "status": status.value,
        "rules": sheet.rules.to_json(),
        "hand_sizes": sheet.hand_sizes,
        "decks": sheet.decks,
        "played_on": sheet.played_on,
        "start_time": sheet.start_time,
        "seating": sheet.seating,
        "first_dealer": sheet.first_dealer,
        "stopped": sheet.ending == Ending.STOPPED,
        "round_number": sheet.rounds_scored() + (status == Status.PLAYING),
    }


def seat_values(sheet: Sheet) -> list[Values]:
    totals, finished = sheet.totals(), status_of(sheet) == Status.FINISHED
    return [
        {
            "number": number,
            "player_id": seat.player_id,
            "absence": Absence.LEFT.value if seat.away else "",
            "written_total": seat.total,
            "total": totals[number],
            "place": place if finished else None,
        }
        for number, (seat, place) in enumerate(zip(sheet.seats, places(totals), strict=True))
    ]


def round_values(sheet: Sheet, number: int, seat_ids: Sequence[int]) -> tuple[Values, list[Values]]:
    """The round, and the bid of each seat that plays it."""
    written, scores = sheet.rounds[number - 1], sheet.scores(number)
    round = {
        "number": number,
        "cards": written.cards,
        "dealer": written.dealer,
        "trump": written.trump or "",
        "flags": written.flags,
        "finished": scores is not None,
    }
    return round, [
        {
            "seat_id": seat_ids[seat],
            "value": entry.bid,
            "tricks_won": entry.tricks,
            "made": entry.outcome,
            "written_score": entry.score,
            "score": scores[seat] if scores else None,
        }
        for seat, entry in enumerate(written.entries)
        if entry is not None
    ]


def adjustment_values(sheet: Sheet, seat_ids: Sequence[int]) -> list[Values]:
    return [
        {
            "seat_id": seat_ids[adjustment.seat],
            "points": adjustment.points,
            "reason": adjustment.reason,
            "round_number": adjustment.round,
        }
        for adjustment in sheet.adjustments
    ]


def add_rounds(game: Game, sheet: Sheet, numbers: Iterable[int], seat_ids: Sequence[int]) -> None:
    values = [round_values(sheet, number, seat_ids) for number in numbers]
    rounds = Round.objects.bulk_create(Round(game=game, **round) for round, _ in values)
    models.Bid.objects.bulk_create(
        models.Bid(round=round, **bid)
        for round, (_, bids) in zip(rounds, values, strict=True)
        for bid in bids
    )


def add_adjustments(game: Game, sheet: Sheet, seat_ids: Sequence[int]) -> None:
    models.Adjustment.objects.bulk_create(
        models.Adjustment(game=game, **values) for values in adjustment_values(sheet, seat_ids)
    )
