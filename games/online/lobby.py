"""Setting up a table: creating a game, and who sits down or gets up before it starts."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from games.codes import Code
from games.join_codes import holds_join_code, read_join_code
from games.models import OPEN, EventType, Game, Kind, Seat, Status
from games.models.bot_names import bot_name
from games.online import admission, clocks, club_tables, invitations
from games.online.alerts import alert_of_ending
from games.online.moves import require_waiting
from games.online.play import cancel_game, start_game
from games.online.position import Position, changing
from games.refusals import Conflict, Forbidden, Missing, Refusal
from games.rules import Rules
from games.sentences import Sentence
from games.tables import no_such_seat
from players.models import Club, Player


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
    wait_when_away: bool = False,
    invite: Sequence[UUID] = (),
) -> Position:
    """A new game with the host in seat 0 and the bots in the last seats."""
    game = Game(public=public, turn_seconds=turn_seconds, largest_hand_chosen=largest_hand_chosen)
    game.club, game.started_for_club = club, club is not None
    game.wait_when_away = wait_when_away
    empty = [None] * (seats - 1 - len(bots))
    if invite and not empty:
        raise Refusal(
            Code.INVALID, Sentence("The bots leave no seat for anyone you invite."), "invite"
        )
    with transaction.atomic():
        invited = invitations.lock_invitees(game, host, invite) if invite else []
        return open_table(game, rules, [host, *empty, *bots], host=host, invited=invited)


def open_table(
    game: Game,
    rules: Rules,
    occupants: Sequence[Player | str | None],
    *,
    host: Player | None,
    invited: Sequence[Player] = (),
) -> Position:
    """Store a new game, with a player, a bot's level or nobody for each seat.

    Only a table of bots has no host.
    """
    game.rules, game.hand_sizes = rules.to_json(), rules.hand_sizes()
    game.host = occupants.index(host) if host else 0
    game.deadline = clocks.lobby_expiry(game)
    with transaction.atomic():
        if host and game.club and game.started_for_club:
            club_tables.require_member(game.club, host)
        admission.lock_players(
            [each for each in (*occupants, *invited) if isinstance(each, Player)]
        )
        if host:
            admission.require_room_for_a_game(host)
        game.save(force_insert=True)
        Seat.objects.bulk_create(Seat(game=game, number=number) for number in range(len(occupants)))
        with changing(game.id) as position:
            for seat, occupant in zip(position.seats, occupants, strict=True):
                if isinstance(occupant, Player):
                    _seat_player(position, seat, occupant)
                elif occupant:
                    _seat_bot(position, seat, occupant)
            if host and invited:
                invitations.add_invitations(position, host, invited)
            _start_if_full(position)
    return position


def join_by_code(player: Player, code: str) -> Position:
    game = Game.objects.filter(join_code=read_join_code(code), kind=Kind.ONLINE).only("id").first()
    if game is None:
        raise Missing(Sentence("No game has that code."))
    return join_game(game.id, player, code)


def join_game(game_id: UUID, player: Player, code: str = "") -> Position:
    """Take a seat. Joining again changes nothing."""
    with changing(game_id, player) as position:
        if position.seat_of(player) is None:
            game = position.game
            is_expected = holds_join_code(code, game.join_code) or is_expected_at(position, player)
            if not (game.public or is_expected):
                raise Missing
            take_seat(position, player, is_expected=is_expected)
    return position


def is_expected_at(position: Position, player: Player) -> bool:
    """Whether they were invited, or are a member of the table's club."""
    game = position.game
    is_member = game.club_id is not None and position.is_insider(player)
    return is_member or game.invitations.filter(player=player).exists()


def take_seat(position: Position, player: Player, *, is_expected: bool) -> None:
    """Only someone who is expected may take a seat that is kept for the people invited."""
    game = position.game
    require_waiting(position)
    if game.club:
        club_tables.require_member(game.club, player)
    admission.lock_players([player])
    # A private table is for those whom its people let in, so a block does not close it to them.
    if game.public or not is_expected:
        admission.require_no_block(position, player)
    seat = _seat_for(position, player)
    if seat.is_empty and not is_expected:
        admission.require_unreserved_seat(position)
    admission.require_room_for_a_game(player)
    game.invitations.filter(player=player).delete()
    if seat.bot:
        _unseat_bot(position, seat)
    _seat_player(position, seat, player)
    _start_if_full(position)


def _seat_for(position: Position, player: Player) -> Seat:
    """The first empty seat. In a rematch, the one that they had, also if a bot stands in there."""
    if earlier := position.game.rematch_of_id:
        had = player.seats.filter(game=earlier).values_list("number", flat=True).first()
        if had is not None and position.seats[had].player_id is None:
            return position.seats[had]
    return next(seat for seat in position.seats if seat.is_empty)


def free_seat(position: Position, seat: Seat) -> None:
    """Get up before the start. The last person to leave cancels the game."""
    others = [other for other in position.seats if other.player_id and other is not seat]
    if not others:
        cancel_game(position, "abandoned")
        return
    seat.player, seat.last_seen = None, 0
    seat.save(update_fields=["player", "last_seen"])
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
            require_waiting(position)
            cancel_game(position, "host")
            alert_of_ending(position, but=player.id)
    return position


def add_bot(game_id: UUID, player: Player, seat_number: int, level: str) -> Position:
    """Put a bot in an empty seat, or change the level of the one that is there."""
    with changing(game_id, player) as position:
        seat = _seat_for_a_bot(position, player, seat_number)
        if seat.bot != level:
            require_waiting(position)
            _seat_bot(position, seat, level)
            _start_if_full(position)
    return position


def remove_bot(game_id: UUID, player: Player, seat_number: int) -> Position:
    with changing(game_id, player) as position:
        seat = _seat_for_a_bot(position, player, seat_number)
        if seat.bot:
            require_waiting(position)
            _unseat_bot(position, seat)
    return position


def _seat_for_a_bot(position: Position, player: Player, number: int) -> Seat:
    _require_host(position, player)
    if number >= len(position.seats):
        raise no_such_seat(len(position.seats))
    seat = position.seats[number]
    if seat.player_id is not None:
        raise Conflict(Code.SEAT_TAKEN, Sentence("A person sits in seat %(seat)s.", seat=number))
    return seat


def _require_host(position: Position, player: Player) -> None:
    if position.require_seat(player).number != position.game.host:
        raise Forbidden(Code.NOT_HOST, Sentence("Only the game's host can do that."))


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
            "bot_account": player.bot_account,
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


def _unseat_bot(position: Position, seat: Seat) -> None:
    seat.bot = ""
    seat.save(update_fields=["bot"])
    position.log.add({"type": EventType.BOT_REMOVED, "seat": seat.number})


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
