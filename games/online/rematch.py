"""Playing again at the same table."""

from uuid import UUID

from django.db import transaction

from games.bots import NORMAL
from games.codes import Code
from games.models import Absence, Game, Kind, Seat, Status
from games.online.admission import has_room_for_a_game, is_blocked_at
from games.online.blocks import blocked_with
from games.online.club_tables import lock_members
from games.online.lobby import is_expected_at, open_table, take_seat
from games.online.position import Position, changing
from games.refusals import Conflict
from games.rules import Rules
from games.sentences import Sentence
from games.tables import Table, lock_table
from players.models import Player


def rematch(game_id: UUID, player: Player, *, offer: bool = False) -> Position:
    """Set up the game's one rematch, or take a seat in it if someone already has.

    With `offer`, the other people are invited. Without, they are seated at once where that is
    allowed, which is what clients of release 1.0.0 expect.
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
            return _join(started.id, player)
        game = Game(public=old.public, turn_seconds=old.turn_seconds, rematch_of=old)
        game.largest_hand_chosen, game.wait_when_away = old.largest_hand_chosen, old.wait_when_away
        if old.started_for_club:
            game.club, game.started_for_club = old.club, True
        others = _others_to_ask(table, player, offer)
        invited = [each for each in others if offer or not _may_be_seated_unasked(table, each)]

        def occupant(seat: Seat) -> Player | str | None:
            if seat.player == player or seat.player in others:
                return None if seat.player in invited else seat.player
            # A club's game needs people, so a bot does not take a person's place in it.
            return None if game.club and seat.player else seat.bot or NORMAL

        occupants = [occupant(seat) for seat in table.seats]
        return open_table(game, Rules.from_json(old.rules), occupants, host=player, invited=invited)


def _join(game_id: UUID, player: Player) -> Position:
    with changing(game_id) as position:
        if position.seat_of(player) is None:
            if position.game.status != Status.WAITING:
                message = Sentence("The rematch began while you were away.")
                raise Conflict(Code.REMATCH_STARTED, message)
            take_seat(position, player, is_expected=is_expected_at(position, player))
    return position


def _others_to_ask(table: Table, caller: Player, offer: bool) -> list[Player]:
    """Not someone blocked or deleted. Outside a club, not someone who walked out either.

    One who only missed their turns is asked if it is an offer, which seats nobody.
    """
    old = table.game
    wanted = table.player_ids - {caller.id} - blocked_with(caller.id)
    if old.started_for_club and old.club_id:
        wanted &= lock_members(old.club_id)
    else:
        gone = [Absence.LEFT] if offer else Absence.values
        wanted -= {seat.player_id for seat in table.seats if seat.absence in gone}
    people = [seat.player for seat in table.seats if seat.player]
    return [person for person in people if person.id in wanted and person.user_id]


def _may_be_seated_unasked(table: Table, person: Player) -> bool:
    """Never for a club: its game counts, so someone who had gone to bed would lose it."""
    if table.game.started_for_club or person.rematch_offers:
        return False
    return has_room_for_a_game(person) and not is_blocked_at(table, person)
