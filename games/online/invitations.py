"""Inviting people to a waiting table. They accept by joining it."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction

from games.codes import Code
from games.events.announcements import announce
from games.models import EventType, Game, GameInvitation, Status
from games.online import clocks, club_tables
from games.online.admission import lock_players
from games.online.alerts import Alert, AlertKind, send_alerts
from games.online.contacts import invitable_by
from games.online.moves import require_waiting
from games.online.position import Position, changing
from games.refusals import Conflict, Missing, Refusal
from games.sentences import Sentence
from players.models import Player

MOST_INVITATIONS = 50


def invite(game_id: UUID, inviter: Player, player_ids: Sequence[UUID]) -> Position:
    """Anyone at the table may, since they could pass on the code. Safe to repeat."""
    with changing(game_id, inviter) as position:
        position.require_seat(inviter)
        wanted = [each for each in player_ids if each not in position.player_ids]
        if wanted:
            require_waiting(position)
            add_invitations(position, inviter, lock_invitees(position.game, inviter, wanted))
    return position


def lock_invitees(game: Game, inviter: Player, player_ids: Sequence[UUID]) -> list[Player]:
    """Lock them with the inviter, and check that each may be invited.

    One refusal covers a stranger, a block and an id that is nobody's, so that none can be told.
    """
    members = club_tables.lock_members(game.club_id) if game.club_id else None
    lock_players([inviter, *invitable_by(inviter).filter(id__in=player_ids)])
    contacts = invitable_by(inviter).in_bulk(player_ids)
    for player_id in player_ids:
        if player_id not in contacts:
            message = Sentence(
                "You can only invite people you have played with, or share a group with. "
                "Send anyone else the invitation link.",
                player_id=player_id,
            )
            raise Refusal(Code.CANNOT_INVITE, message, "invite")
        if members is not None and player_id not in members:
            message = Sentence(
                "%(name)s is no member of the group for which this game counts.",
                name=contacts[player_id].name,
                player_id=player_id,
            )
            raise Refusal(Code.CANNOT_INVITE, message, "invite")
    return list(contacts.values())


def add_invitations(position: Position, inviter: Player, players: Sequence[Player]) -> None:
    """Someone who is invited already, or has declined, is not asked again."""
    game, now = position.game, position.log.now
    asked = set(game.invitations.values_list("player", flat=True))
    new = [player.id for player in players if player.id not in asked]
    if not new:
        return
    if len(asked) + len(new) > MOST_INVITATIONS:
        message = Sentence("A table has at most %(most)s invitations.", most=MOST_INVITATIONS)
        raise Conflict(Code.TOO_MANY_INVITATIONS, message, "invite")
    times = {"created_at": now, "remind_at": clocks.mail_time(game, now)}
    GameInvitation.objects.bulk_create(
        GameInvitation(game=game, player_id=each, inviter=inviter, **times) for each in new
    )
    position.log.add({"type": EventType.INVITATIONS_CHANGED})
    send_alerts(Alert(each, game.id, AlertKind.INVITATION) for each in new)
    transaction.on_commit(lambda: announce(new))


def invitation_for(game_id: UUID, player: Player) -> GameInvitation:
    if (invitation := player.game_invitations.filter(game=game_id).first()) is None:
        raise Missing(Sentence("You have no invitation to this game."))
    return invitation


def decline(game_id: UUID, player: Player) -> None:
    """Safe to repeat. The person can still change their mind while a seat is free."""
    invitation = invitation_for(game_id, player)
    with changing(game_id) as position:
        if GameInvitation.objects.open().filter(id=invitation.id).update(declined=True):
            position.log.add({"type": EventType.INVITATIONS_CHANGED})


def withdraw(game_id: UUID, caller: Player, player_id: UUID) -> Position:
    with changing(game_id, caller) as position:
        position.require_seat(caller)
        remove_invitation(position, player_id)
    return position


def remove_invitation(position: Position, player_id: UUID) -> None:
    """One that was declined stays, so that the person is not asked again."""
    if position.game.status == Status.WAITING:
        removed, _ = position.game.invitations.filter(player=player_id, declined=False).delete()
        if removed:
            position.log.add({"type": EventType.INVITATIONS_CHANGED})
