"""Invitations as JSON: for the person who is invited, and for the table."""

from datetime import datetime
from typing import Annotated, TypedDict
from uuid import UUID

from games.models import GameInvitation, Status
from games.table_view import GameSummaryJSON, StatusJSON, game_summary
from games.tables import Table
from players.bot_label import BotAccountJSON
from players.models import Player


class GameInvitationJSON(TypedDict):
    game_id: UUID
    inviter_id: UUID
    inviter_name: str
    inviter_bot_account: BotAccountJSON
    created_at: datetime
    declined: bool
    status: Annotated[StatusJSON, "The game's."]
    game: Annotated[GameSummaryJSON | None, "Null once it has started or was cancelled."]


class InviteeJSON(TypedDict):
    player_id: UUID
    name: str
    bot_account: BotAccountJSON
    declined: bool


class InviteesJSON(TypedDict):
    invited: Annotated[list[InviteeJSON], "Those who were asked and have not taken a seat."]


def describe_invitation(invitation: GameInvitation) -> GameInvitationJSON:
    game = invitation.game
    return {
        "game_id": game.id,
        "inviter_id": invitation.inviter_id,
        "inviter_name": invitation.inviter.name,
        "inviter_bot_account": invitation.inviter.bot_account,
        "created_at": invitation.created_at,
        "declined": invitation.declined,
        "status": game.status,
        "game": game_summary(Table.of(game), None) if game.status == Status.WAITING else None,
    }


def describe_invitees(table: Table, viewer: Player) -> InviteesJSON:
    table.require_seat(viewer)
    invitations = table.game.invitations.select_related("player").order_by("id")
    return {
        "invited": [
            {
                "player_id": each.player_id,
                "name": each.player.name,
                "bot_account": each.player.bot_account,
                "declined": each.declined,
            }
            for each in invitations
        ]
    }
