"""Inviting people to a table, answering an invitation, and blocking someone."""

from datetime import datetime
from typing import TypedDict
from uuid import UUID

from django.db.models import Prefetch
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.models import Block, Game, GameInvitation
from games.online import blocking, contacts, invitations
from games.online.invitation_view import (
    GameInvitationJSON,
    InviteesJSON,
    describe_invitation,
    describe_invitees,
)
from games.tables import read_table
from ohhell.api.authentication import caller_of
from ohhell.api.games import invitees_field
from ohhell.api.inputs import Input, Text
from ohhell.api.pages import NewestFirst, Page, PagedView
from ohhell.guards import limits
from players.bot_label import BotAccountJSON
from players.folding import NAME_LENGTH
from players.models import Player


class BlockJSON(TypedDict):
    player_id: UUID
    name: str
    bot_account: BotAccountJSON
    created_at: datetime


class NewInvitations(Input):
    invite = invitees_field()


class ContactFilter(Input):
    search = Text(
        required=False, allow_blank=True, max_length=NAME_LENGTH, help_text="A part of the name."
    )
    game = serializers.UUIDField(
        required=False, help_text="Only those whom the caller could invite to this table of theirs."
    )


class LatestGameFirst(NewestFirst):
    ordering = ("-last_game_at", "name", "id")


class ContactsView(PagedView):
    pagination_class = LatestGameFirst
    queryset = Player.objects.all()

    @extend_schema(
        operation_id="list_contacts",
        parameters=[ContactFilter],
        responses=Page[contacts.ContactJSON],
    )
    def get(self, request: Request) -> Response:
        """Whom the caller may invite: people they have played with, and their groups' members."""
        me, query = caller_of(request), ContactFilter.among(request)
        found = contacts.contacts_of(me).filter(name__icontains=query.get("search", ""))
        if "game" in query:
            found = contacts.fit_for(found, read_table(query["game"]), me)
        rows = self.rows_on_page(contacts.with_last_game(found, me), list(ContactFilter().fields))
        return self.get_paginated_response(contacts.describe_contacts(rows, me))


class MyInvitationsView(PagedView):
    queryset = GameInvitation.objects.all()

    @extend_schema(operation_id="list_my_invitations", responses=Page[GameInvitationJSON])
    def get(self, request: Request) -> Response:
        """The invitations that wait for an answer. `POST games/{id}/join/` accepts one."""
        rows = caller_of(request).game_invitations.open().select_related("inviter")
        games = Prefetch("game", Game.objects.with_seats())
        return self.page(rows.prefetch_related(games), describe_invitation)


class MyInvitationView(APIView):
    @extend_schema(operation_id="get_my_invitation", responses=GameInvitationJSON)
    def get(self, request: Request, game_id: UUID) -> Response:
        """One invitation, also if it was declined or came to nothing."""
        invitation = invitations.invitation_for(game_id, caller_of(request))
        return Response(describe_invitation(invitation))

    @extend_schema(operation_id="decline_invitation", responses={204: None})
    def delete(self, request: Request, game_id: UUID) -> Response:
        """Decline. The table is told, and you can still join while a seat is free."""
        invitations.decline(game_id, caller_of(request))
        return Response(status=204)


class InviteesView(APIView):
    rate_limits = [limits.ARRANGEMENTS]

    @extend_schema(operation_id="list_invitees", responses=InviteesJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """Who is invited to this table. 403 `not_seated`."""
        return Response(describe_invitees(read_table(id), caller_of(request)))

    @extend_schema(operation_id="invite_players", request=NewInvitations, responses=InviteesJSON)
    def post(self, request: Request, id: UUID) -> Response:
        """Invite more people. Nobody is asked twice, so it is safe to repeat.

        400 `cannot_invite`; 403 `not_seated`; 409 `game_not_waiting`, `too_many_invitations`.
        """
        me, body = caller_of(request), NewInvitations.from_body(request)
        return Response(describe_invitees(invitations.invite(id, me, body["invite"]), me))


class InviteeView(APIView):
    @extend_schema(operation_id="withdraw_invitation", responses={200: InviteesJSON})
    def delete(self, request: Request, id: UUID, player_id: UUID) -> Response:
        """Withdraw an invitation that has no answer yet. 403 `not_seated`."""
        me = caller_of(request)
        return Response(describe_invitees(invitations.withdraw(id, me, player_id), me))


def _describe_block(block: Block) -> BlockJSON:
    return {
        "player_id": block.blocked_id,
        "name": block.blocked.name,
        "bot_account": block.blocked.bot_account,
        "created_at": block.created_at,
    }


class BlocksView(PagedView):
    queryset = Block.objects.all()

    @extend_schema(operation_id="list_blocks", responses=Page[BlockJSON])
    def get(self, request: Request) -> Response:
        """The people whom the caller has blocked."""
        return self.page(caller_of(request).blocks.select_related("blocked"), _describe_block)


class BlockView(APIView):
    rate_limits = [limits.ARRANGEMENTS]

    @extend_schema(operation_id="block_player", request=None, responses={204: None})
    def put(self, request: Request, player_id: UUID) -> Response:
        """Stop invitations, messages and sharing a public table, both ways. They are not told.

        409 `too_many_blocks`.
        """
        Input.from_body(request)
        blocking.block(caller_of(request), player_id)
        return Response(status=204)

    @extend_schema(operation_id="unblock_player", responses={204: None})
    def delete(self, request: Request, player_id: UUID) -> Response:
        """Lift the caller's block. Safe to repeat."""
        blocking.unblock(caller_of(request), player_id)
        return Response(status=204)
