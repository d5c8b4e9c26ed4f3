"""Players, and their statistics."""

from typing import Any
from uuid import UUID

from django.db.models import Q
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.codes import Code
from games.models import ClaimStatus, Kind
from games.records.statistics import (
    PlayerNameJSON,
    StatisticsJSON,
    describe_player,
    is_known_to,
    player_statistics,
)
from games.refusals import Missing, Refusal
from games.sentences import Sentence
from ohhell.api.authentication import caller_of
from ohhell.api.inputs import Input
from ohhell.api.pages import ByName, Page, PagedView
from players.models import Player
from players.roster import kept_entries
from players.work import Work, does


class Period(Input):
    played_from = serializers.DateField(required=False, help_text="Inclusive.")
    played_to = serializers.DateField(required=False, help_text="Inclusive.")
    kind = serializers.ChoiceField(Kind.values, required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        first, last = attrs.get("played_from"), attrs.get("played_to")
        if first and last and first > last:
            raise Refusal(Code.INVALID, Sentence("The period ends before it begins."), "played_to")
        return attrs


class RosterView(PagedView):
    pagination_class = ByName
    queryset = Player.objects.all()

    @extend_schema(operation_id="list_my_players", responses=Page[PlayerNameJSON])
    def get(self, request: Request) -> Response:
        """The caller, and the players whom they have written on score sheets.

        A name that someone has claimed, and the caller confirmed, has that person's id.
        """
        me = caller_of(request)
        own_names = me.name_claims.filter(status=ClaimStatus.CONFIRMED).values("written")
        players = self.get_queryset().filter(Q(id=me.id) | Q(keeper=me, user=None))
        claimed = {entry.written_id: entry.player.id for entry in kept_entries(me)}
        return self.page(
            players.exclude(id__in=own_names),
            lambda player: {**describe_player(player), "id": claimed.get(player.id, player.id)},
        )


@does(Work.REPORT)
class StatisticsView(APIView):
    @extend_schema(operation_id="get_statistics", parameters=[Period], responses=StatisticsJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """From the player's finished games, as far as the caller may see them."""
        period = Period.from_query(request)
        player = Player.objects.filter(id=id).first()
        if player is None or not is_known_to(player, caller_of(request)):
            raise Missing(Sentence("There is no such player."))
        return Response(player_statistics(player, caller_of(request), **period))
