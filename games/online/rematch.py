"""Playing again at the same table."""

from uuid import UUID

from django.db import transaction

from games.bots import NORMAL
from games.codes import Code
from games.models import Game, Kind, Seat, Status
from games.online.lobby import join_game, open_table
from games.online.position import Position, read_position
from games.refusals import Conflict
from games.rules import Rules
from games.sentences import Sentence
from games.tables import lock_table
from players.models import Player


def rematch(game_id: UUID, player: Player) -> Position:
    """Start the game's one rematch, or return it if someone already has.

    That of a game started for a club waits until each person has asked for it. It counts, so
    someone who was seated unasked, and had gone to bed, would lose it.
    """
    with transaction.atomic():
        table = lock_table(game_id)
        table.require_seat(player)
        old = table.game
        if old.kind != Kind.ONLINE or old.import_key:
            message = Sentence("This game was not played on this server.")
            raise Conflict(Code.NOT_AN_ONLINE_GAME, message)
        if old.status != Status.FINISHED:
            message = Sentence("Only a finished game can have a rematch.")
            raise Conflict(Code.GAME_NOT_FINISHED, message)
        Game.objects.filter(rematch_of=old, status=Status.CANCELLED).update(rematch_of=None)
        if started := Game.objects.filter(rematch_of=old).first():
            if started.status == Status.WAITING:
                return join_game(started.id, player, started.join_code)
            position = read_position(started.id)
            if position.seat_of(player) is None:
                message = Sentence("The rematch began while you were away.")
                raise Conflict(Code.REMATCH_STARTED, message)
            return position
        game = Game(public=old.public, turn_seconds=old.turn_seconds, rematch_of=old)
        game.largest_hand_chosen = old.largest_hand_chosen
        if old.started_for_club:
            game.club, game.started_for_club = old.club, True
            occupants = [_occupant_for_club(seat, player) for seat in table.seats]
        else:
            occupants = [_occupant(seat, player) for seat in table.seats]
        return open_table(game, Rules.from_json(old.rules), occupants, host=player)


def _occupant_for_club(seat: Seat, caller: Player) -> Player | str | None:
    if seat.player is None:
        return seat.bot
    return caller if seat.player == caller else None


def _occupant(seat: Seat, caller: Player) -> Player | str:
    """A bot replaces someone who was absent at the end, or whose account was deleted."""
    person = seat.player
    if person is not None and (person == caller or (person.user_id and not seat.absence)):
        return person
    return seat.bot or NORMAL
