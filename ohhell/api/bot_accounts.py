"""Marking the caller's account as a bot's, and finding bot accounts to invite."""

from datetime import datetime
from typing import Annotated, TypedDict
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.bot_accounts import mark_as_bot
from games.online import contacts
from games.tables import read_table
from ohhell.api.accounts import ProfileJSON, confirmed_user, describe_profile, password_field
from ohhell.api.authentication import caller_of
from ohhell.api.inputs import Input
from ohhell.api.pages import ByName, Page, PagedView
from ohhell.api.people import ContactFilter
from ohhell.guards import limits
from players.bot_label import BotAccountJSON
from players.models import Player
from players.work import Work, does


class InvitableBotJSON(TypedDict):
    player_id: UUID
    name: str
    bot_account: BotAccountJSON
    created_at: Annotated[datetime, "Names are not unique. This tells namesakes apart."]


class BotMark(Input):
    password = password_field()


@does(Work.PASSWORD)
class BotMarkView(APIView):
    rate_limits = [limits.CHANGES]

    @extend_schema(operation_id="mark_as_bot_account", request=BotMark, responses=ProfileJSON)
    def post(self, request: Request) -> Response:
        """Mark the caller's account as a bot's. It cannot be undone, and is safe to repeat.

        403 `guest`; 409 `account_in_use`: it has games or a group, or runs the server.
        """
        user = confirmed_user(request, BotMark.from_body(request), "password")
        mark_as_bot(player := caller_of(request))
        user.refresh_from_db(fields=["turn_mails"])
        return Response(describe_profile(user, player))


class BotAccountsView(PagedView):
    pagination_class = ByName
    queryset = Player.objects.all()

    @extend_schema(
        operation_id="list_bot_accounts",
        parameters=[ContactFilter],
        responses=Page[InvitableBotJSON],
    )
    def get(self, request: Request) -> Response:
        """The bot accounts, by name. Anyone may invite one, unless either has blocked the other."""
        me, query = caller_of(request), ContactFilter.among(request)
        found = contacts.bot_accounts_for(me).filter(name__icontains=query.get("search", ""))
        if "game" in query:
            found = contacts.fit_for(found, read_table(query["game"]), me)
        rows = self.rows_on_page(found, list(ContactFilter().fields))
        return self.get_paginated_response([_describe(bot) for bot in rows])


def _describe(bot: Player) -> InvitableBotJSON:
    return {
        "player_id": bot.id,
        "name": bot.name,
        "bot_account": bot.bot_account,
        "created_at": bot.created_at,
    }
