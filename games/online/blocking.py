"""Blocking a person, and what that does to the tables that have not started yet."""

from uuid import UUID

from django.db import transaction

from games.codes import Code
from games.models import Block, Game, GameInvitation, Status
from games.online import invitations
from games.online.admission import lock_players
from games.online.lobby import free_seat
from games.online.position import changing
from games.refusals import Conflict, Missing, Refusal
from games.sentences import Sentence
from players.models import Player

MOST_BLOCKS = 1000


def block(player: Player, other_id: UUID) -> None:
    """Safe to repeat. A game under way goes on, so that a block is no way out of losing it."""
    if other_id == player.id:
        raise Refusal(Code.INVALID, Sentence("You cannot block yourself."))
    if (other := Player.objects.filter(id=other_id, user__isnull=False).first()) is None:
        raise Missing(Sentence("There is no such player."))
    with transaction.atomic():
        # A join or an invitation locks them too, so it sees this block or is found below.
        lock_players([player, other])
        if player.blocks.exclude(blocked=other).count() >= MOST_BLOCKS:
            message = Sentence(
                "You have blocked %(most)s people, which is the most allowed.", most=MOST_BLOCKS
            )
            raise Conflict(Code.TOO_MANY_BLOCKS, message)
        Block.objects.get_or_create(blocker=player, blocked=other)
    open_invitations = GameInvitation.objects.open().values_list("game", flat=True)
    for game_id in open_invitations.filter(player=player, inviter=other):
        invitations.decline(game_id, player)
    for game_id in open_invitations.filter(player=other, inviter=player):
        with changing(game_id) as position:
            invitations.remove_invitation(position, other.id)
    shared = Game.objects.filter(public=True, status=Status.WAITING, seats__player=player)
    for game_id in shared.filter(seats__player=other).values_list("id", flat=True):
        _part(game_id, player, other)


def unblock(player: Player, other_id: UUID) -> None:
    player.blocks.filter(blocked=other_id).delete()


def _part(game_id: UUID, blocker: Player, blocked: Player) -> None:
    """The blocker gets up, unless it is their own table."""
    with changing(game_id) as position:
        own, theirs = position.seat_of(blocker), position.seat_of(blocked)
        if position.game.status == Status.WAITING and own and theirs:
            free_seat(position, theirs if own.number == position.game.host else own)
