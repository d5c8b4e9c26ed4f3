"""Writing the games of a file, many rows at a time."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db.models import Model
from django.utils import timezone

from games.bots import NORMAL
from games.events.log import EventLog
from games.models import Adjustment, Bid, Event, Game, Kind, MadeBy, PlayedCard, Round, Seat, Trick
from games.records import storage
from games.records.paper.revisions import announce_end
from games.records.reading import Progress, ReadGame
from games.records.replay import moves_of
from games.round_view import describe_last_trick
from games.rules import RoundState
from players.roster import Roster

ROWS_AT_ONCE = 5000
Scorer = Game.scorers.through
_IN_ORDER: Sequence[type[Model]] = (
    Game,
    Scorer,
    Seat,
    Event,
    Adjustment,
    Round,
    Bid,
    Trick,
    PlayedCard,
)

Rows = defaultdict[type[Model], list[Any]]


def store_games(
    games: Sequence[tuple[ReadGame, str]], roster: Roster, progress: Progress
) -> list[UUID]:
    """Store each game under its import key, inside the caller's transaction."""
    ids, now = [], timezone.now()
    rows: Rows = defaultdict(list)
    for index, (read, key) in enumerate(games, 1):
        # A microsecond apart, which keeps the order of the file.
        created_at = now - timedelta(microseconds=len(games) - index)
        game = Game(kind=Kind.PAPER, owner=roster.keeper, import_key=key, created_at=created_at)
        _add_game(rows, game, read, roster)
        ids.append(game.id)
        if index == len(games) or sum(map(len, rows.values())) >= ROWS_AT_ONCE:
            roster.save()
            for model in _IN_ORDER:
                model._default_manager.bulk_create(rows.pop(model, []))
            progress(index / len(games))
    return ids


def _add_game(rows: Rows, game: Game, read: ReadGame, roster: Roster) -> None:
    sheet = read.sheet
    for number, seat in enumerate(sheet.seats):
        seat.player_id = None if number in read.bots else roster.player_named(seat.name).id
    storage.fill_game(game, sheet)
    seats = storage.fill_seats(game, sheet)
    log = EventLog(game)
    announce_end(log, seats)
    rows[Game].append(game)
    rows[Seat] += seats
    rows[Event] += log.pending
    rows[Adjustment] += storage.adjustment_rows(game, seats, sheet)
    if game.owner_id:
        rows[Scorer].append(Scorer(game_id=game.id, player_id=game.owner_id))
    for number in range(1, len(sheet.rounds) + 1):
        round, bids = storage.round_rows(game, seats, sheet, number)
        rows[Round].append(round)
        rows[Bid] += bids
        if read.played:
            _add_cards(rows, game, round, bids, read.played[number - 1], read)
    if read.played:
        game.kind, game.last_trick = Kind.ONLINE, describe_last_trick(read.played[-1])
        for row in seats:
            row.bot = read.bots.get(row.number, NORMAL if row.absence else "")


def _add_cards(
    rows: Rows, game: Game, round: Round, bids: list[Bid], state: RoundState, read: ReadGame
) -> None:
    round.hands, round.trump_card = state.deal.hands, state.deal.trump_card or ""
    for index, (seat, move) in enumerate(moves_of(state)):
        made_by = MadeBy.BOT if seat in read.bots else MadeBy.PLAYER
        if isinstance(move, int):
            bids[seat].move_number, bids[seat].made_by = game.move_number, made_by
        else:
            rows[PlayedCard].append(
                PlayedCard(
                    round=round,
                    trick_number=index // state.seats,
                    seat_number=seat,
                    card=move,
                    move_number=game.move_number,
                    made_by=MadeBy.SERVER if state.blind else made_by,
                )
            )
        game.move_number += 1
    rows[Trick] += [
        Trick(round=round, number=number, leader=trick.leader, winner=trick.winner)
        for number, trick in enumerate(state.tricks, 1)
    ]
