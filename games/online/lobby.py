"""Setting up a table: creating a game, and who sits down or gets up before it starts."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from django.conf import settings
from django.db import transaction

from games.codes import Code
from games.join_codes import read_join_code
from games.models import OPEN, Absence, EventType, Game, Kind, Seat, Status
from games.models.bot_names import bot_name
from games.online import clocks, club_tables
from games.online.moves import GAME_ENDED
from games.online.play import cancel_game, start_game
from games.online.position import Position, changing
from games.refusals import Conflict, Forbidden, Missing
from games.rules import Rules
from games.sentences import Sentence
from games.tables import no_such_seat
from players.models import Club, Player

_NOT_WAITING: dict[str, Sentence] = {
    Status.PLAYING: Sentence("The table is full and the game has started.", status=Status.PLAYING),
    **GAME_ENDED,
}


def create_game(
    host: Player,
    *,
    seats: int,
    rules: Rules,
    bots: Sequence[str] = (),
    public: bool = False,
    turn_seconds: int | None = None,
    largest_hand_chosen: bool = False,
    club: Club | None = None,
) -> Position:
    """A new game with the host in seat 0 and the bots in the last seats."""
    game = Game(public=public, turn_seconds=turn_seconds, largest_hand_chosen=largest_hand_chosen)
    game.club, game.started_for_club = club, club is not None
    empty = [None] * (seats - 1 - len(bots))
    return open_table(game, rules, [host, *empty, *bots], host=host)


def open_table(
    game: Game, rules: Rules, occupants: Sequence[Player | str | None], *, host: Player
) -> Position:
    """Store a new game, with a player, a bot's level or nobody for each seat."""
    game.rules, game.hand_sizes = rules.to_json(), rules.hand_sizes()
    game.host = occupants.index(host)
    game.deadline = clocks.lobby_expiry(game)
    with transaction.atomic():
        if game.club and game.started_for_club:
            club_tables.require_member(game.club, host)
        _lock_players([occupant for occupant in occupants if isinstance(occupant, Player)])
        _require_room_for_a_game(host)
        game.save(force_insert=True)
        Seat.objects.bulk_create(Seat(game=game, number=number) for number in range(len(occupants)))
        with changing(game.id) as position:
            for seat, occupant in zip(position.seats, occupants, strict=True):
                if isinstance(occupant, Player):
                    _seat_player(position, seat, occupant)
                elif occupant:
                    _seat_bot(position, seat, occupant)
            _start_if_full(position)
    return position


def join_by_code(player: Player, code: str) -> Position:
    game = Game.objects.filter(join_code=read_join_code(code), kind=Kind.ONLINE).only("id").first()
    if game is None:
        raise Missing(Sentence("No game has that code."))
    return join_game(game.id, player, code)


def join_game(game_id: UUID, player: Player, code: str = "") -> Position:
    """Take the first empty seat. Joining again changes nothing."""
    with changing(game_id, player) as position:
        if position.seat_of(player) is None:
            game = position.game
            invited = secrets.compare_digest(read_join_code(code).encode(), game.join_code.encode())
            if not (game.public or invited or (game.club_id and position.is_insider(player))):
                raise Missing
            _require_waiting(position)
            if game.club:
                club_tables.require_member(game.club, player)
            _lock_players([player])
            _require_room_for_a_game(player)
            _seat_player(position, next(seat for seat in position.seats if seat.is_empty), player)
            _start_if_full(position)
    return position


def free_seat(position: Position, seat: Seat) -> None:
    """Get up before the start. The last person to leave cancels the game."""
    others = [other for other in position.seats if other.player_id and other is not seat]
    if not others:
        cancel_game(position, "abandoned")
        return
    seat.player = None
    seat.save(update_fields=["player"])
    position.log.add({"type": EventType.PLAYER_LEFT, "seat": seat.number})
    if position.game.host == seat.number:
        position.game.host = others[0].number
        position.log.add({"type": EventType.HOST_CHANGED, "seat": position.game.host})


def introduce_again(player: Player, among: Sequence[UUID] | None = None) -> None:
    """Tell the player's open tables who sits in their seat, now that it has another name."""
    games = Game.objects.filter(seats__player=player, kind=Kind.ONLINE, status__in=OPEN)
    if among is not None:
        games = games.filter(id__in=among)
    for game_id in games.order_by("id").values_list("id", flat=True):
        with changing(game_id) as position:
            if position.game.status in OPEN and (seat := position.seat_of(player)):
                _log_occupant(position, seat, player)


@contextmanager
def renaming(player: Player) -> Iterator[None]:
    """Around whatever may change a name. Use it outside a transaction: games are locked first."""
    earlier = player.name
    yield
    if renamed := Player.objects.filter(id=player.id).exclude(name=earlier).first():
        introduce_again(renamed)


def cancel_lobby(game_id: UUID, player: Player) -> Position:
    with changing(game_id, player) as position:
        _require_host(position, player)
        if position.game.status != Status.CANCELLED:
            _require_waiting(position)
            cancel_game(position, "host")
    return position


def add_bot(game_id: UUID, player: Player, seat_number: int, level: str) -> Position:
    """Put a bot in an empty seat, or change the level of the one that is there."""
    with changing(game_id, player) as position:
        seat = _seat_for_a_bot(position, player, seat_number)
        if seat.bot != level:
            _require_waiting(position)
            _seat_bot(position, seat, level)
            _start_if_full(position)
    return position


def remove_bot(game_id: UUID, player: Player, seat_number: int) -> Position:
    with changing(game_id, player) as position:
        seat = _seat_for_a_bot(position, player, seat_number)
        if seat.bot:
            _require_waiting(position)
            seat.bot = ""
            seat.save(update_fields=["bot"])
            position.log.add({"type": EventType.BOT_REMOVED, "seat": seat.number})
    return position


def _seat_for_a_bot(position: Position, player: Player, number: int) -> Seat:
    _require_host(position, player)
    if number >= len(position.seats):
        raise no_such_seat(len(position.seats))
    seat = position.seats[number]
    if seat.player_id is not None:
        raise Conflict(Code.SEAT_TAKEN, Sentence("A person sits in seat %(seat)s.", seat=number))
    return seat


def _lock_players(players: Sequence[Player]) -> None:
    """Lock their rows, so that a concurrent join or account deletion waits and sees this seat."""
    rows = Player.objects.filter(id__in=[player.id for player in players]).order_by("id")
    if any(rows.select_for_update(no_key=True).values_list("deleted", flat=True)):
        raise Conflict(Code.ACCOUNT_DELETED, Sentence("A player's account has just been deleted."))


def _require_room_for_a_game(player: Player) -> None:
    if not settings.THROTTLE:
        return
    seats = player.seats.filter(game__status__in=OPEN, game__kind=Kind.ONLINE).exclude(
        absence=Absence.LEFT
    )
    if seats.count() >= settings.OPEN_GAMES_PER_ACCOUNT:
        message = Sentence(
            "You are in %(most)s open games, which is the most allowed. Finish or leave one first.",
            most=settings.OPEN_GAMES_PER_ACCOUNT,
        )
        raise Conflict(Code.TOO_MANY_GAMES, message)


def _require_host(position: Position, player: Player) -> None:
    if position.require_seat(player).number != position.game.host:
        raise Forbidden(Code.NOT_HOST, Sentence("Only the game's host can do that."))


def _require_waiting(position: Position) -> None:
    if position.game.status != Status.WAITING:
        raise Conflict(Code.GAME_NOT_WAITING, _NOT_WAITING[position.game.status])


def _seat_player(position: Position, seat: Seat, player: Player) -> None:
    seat.player = player
    seat.save(update_fields=["player"])
    _log_occupant(position, seat, player)


def _log_occupant(position: Position, seat: Seat, player: Player) -> None:
    position.log.add(
        {
            "type": EventType.PLAYER_JOINED,
            "seat": seat.number,
            "player_id": player.id,
            "name": player.name,
        }
    )


def _seat_bot(position: Position, seat: Seat, level: str) -> None:
    seat.bot = level
    club_tables.require_room_for_people(position)
    seat.save(update_fields=["bot"])
    position.log.add(
        {
            "type": EventType.BOT_ADDED,
            "seat": seat.number,
            "bot": level,
            "name": bot_name(seat.number),
        }
    )


def _start_if_full(position: Position) -> None:
    if position.game.started_for_club:
        _unseat_former_members(position)
    if position.game.status == Status.WAITING and not any(seat.is_empty for seat in position.seats):
        start_game(position)


def _unseat_former_members(position: Position) -> None:
    """Someone who has left the club since sitting down gets no result in it."""
    assert position.game.club_id is not None
    members = club_tables.lock_members(position.game.club_id)
    for seat in position.seats:
        if seat.player_id and seat.player_id not in members:
            free_seat(position, seat)
