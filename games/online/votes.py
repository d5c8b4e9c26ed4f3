"""A table agreeing to stop after this round, or to go on for longer."""

from uuid import UUID

from games.codes import Code
from games.models import EventType, Vote
from games.online.moves import require_own_seat, require_playing
from games.online.play import set_round_count
from games.online.position import Position, changing
from games.refusals import Conflict
from games.sentences import Sentence
from games.tables import require_room_to_go_on
from players.models import Player


def cast_vote(game_id: UUID, player: Player, vote: Vote | None, rounds_seen: int) -> Position:
    """Set, or with None withdraw, the player's vote. It stands until the table agrees.

    `rounds_seen` makes a retry harmless: once the table has done as asked, it changes nothing.
    """
    with changing(game_id, player) as position:
        seat = position.require_seat(player)
        if position.game.tournament_id:
            message = Sentence("Everyone in a tournament plays the same number of rounds.")
            raise Conflict(Code.ROUNDS_ARE_FIXED, message)
        planned = len(position.game.hand_sizes)
        if vote == Vote.GO_ON and planned > rounds_seen:
            return position
        if vote == Vote.STOP and planned < rounds_seen:
            return position
        require_playing(position)
        require_own_seat(seat)
        if vote == Vote.GO_ON:
            _require_current(planned, rounds_seen)
            require_room_to_go_on(planned)
        if seat.vote != (vote or ""):
            seat.vote = vote or ""
            seat.save(update_fields=["vote"])
            position.log.add({"type": EventType.VOTE_CAST, "seat": seat.number, "vote": vote})
            act_if_agreed(position)
    return position


def act_if_agreed(position: Position) -> None:
    """Bots have no vote, and nor has someone whose seat a bot keeps."""
    game = position.game
    votes = {seat.vote for seat in position.seats if not seat.bot}
    if votes == {Vote.STOP}:
        rounds = game.round_number
    elif votes == {Vote.GO_ON}:
        rounds = position.rules.rounds_after_going_on(len(game.hand_sizes))
    else:
        return
    for seat in position.seats:
        seat.vote = ""
    game.seats.update(vote="")
    set_round_count(position, rounds, agreed=votes.pop())


def _require_current(planned: int, rounds_seen: int) -> None:
    if planned != rounds_seen:
        message = Sentence(
            "The game now has %(current)s rounds, not %(given)s. Look at the table again.",
            current=planned,
            given=rounds_seen,
        )
        raise Conflict(Code.STALE_VOTE, message)
