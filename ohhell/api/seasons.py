"""Adding, changing and closing a league's seasons."""

from typing import Annotated, Any
from uuid import UUID

from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.leagues import seasons
from games.leagues.league_view import SeasonJSON, describe_season
from games.leagues.maths.standings import FORMULAS, TIE_BREAKS
from games.leagues.models import Season
from games.leagues.models.leagues import NO_END
from games.shapes import Component, Keywords
from ohhell.api.clubs import OrganiserView
from ohhell.api.idempotency import IDEMPOTENCY_KEY, once_per_key
from ohhell.api.inputs import Input, Integer, name_field
from ohhell.api.leagues import LeagueReadingView
from players.models import Club

_MOST_GAMES = 32767


class Formula(serializers.ChoiceField):
    schema_type = Annotated[str, Keywords(enum=list(FORMULAS)), Component("FormulaChoice")]


class TieBreak(serializers.ChoiceField):
    schema_type = Annotated[str, Keywords(enum=list(TIE_BREAKS)), Component("TieBreakChoice")]


class SeasonChange(Input):
    name = name_field(required=False)
    starts_on = serializers.DateField(required=False)
    ends_on = serializers.DateField(
        required=False, allow_null=True, help_text="Inclusive. Null: until the next season starts."
    )
    formula = Formula(list(FORMULAS), required=False)
    best_results = Integer(min_value=1, max_value=_MOST_GAMES, required=False, allow_null=True)
    minimum_games = Integer(min_value=0, max_value=_MOST_GAMES, required=False)
    tie_breaks = serializers.ListField(
        child=TieBreak(list(TIE_BREAKS)), max_length=3, required=False
    )


class NewSeason(SeasonChange):
    name = name_field()
    starts_on = serializers.DateField()


def _save(season: Season, given: dict[str, Any]) -> Season:
    for name, value in given.items():
        setattr(season, name, NO_END if (name, value) == ("ends_on", None) else value)
    seasons.save_season(season)
    return season


class SeasonsView(OrganiserView):
    @extend_schema(
        operation_id="create_season",
        parameters=[IDEMPOTENCY_KEY],
        request=NewSeason,
        responses={201: SeasonJSON},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """An earlier season without a last day ends the day before.

        409 `seasons_overlap`, `outside_season`.
        """
        league, body = self.reader.organised_league(id), NewSeason.from_body(request)
        made = once_per_key(request, lambda: _save(Season(league=league, ends_on=NO_END), body).id)
        return Response(describe_season(self.reader.season(made)), status=201)


class SeasonView(LeagueReadingView):
    @extend_schema(operation_id="get_season", responses=SeasonJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """Its dates, and how its standings are made."""
        return Response(describe_season(self.reader.season(id)))

    @extend_schema(operation_id="update_season", request=SeasonChange, responses=SeasonJSON)
    def patch(self, request: Request, id: UUID) -> Response:
        """Change the fields that are given.

        409 `season_closed`, `seasons_overlap`, `outside_season`.
        """
        club_id = self.reader.organised_season(id).league.club_id
        body = SeasonChange.from_body(request)
        with transaction.atomic():
            # Read it under the lock, or this would write back what another device has changed.
            Club.objects.lock(club_id)
            return Response(describe_season(_save(self.reader.season(id), body)))

    @extend_schema(operation_id="delete_season", responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Delete a season without games. 409 `has_results`, `season_closed`."""
        seasons.delete_season(self.reader.organised_season(id))
        return Response(status=204)


class CloseSeasonView(OrganiserView):
    @extend_schema(operation_id="close_season", request=None, responses=SeasonJSON)
    def post(self, request: Request, id: UUID) -> Response:
        """Freeze its results and standings. 409 `games_running`."""
        season = self.reader.organised_season(id)
        Input.from_body(request)
        seasons.close_season(season.id)
        return Response(describe_season(self.reader.season(id)))


class ReopenSeasonView(OrganiserView):
    @extend_schema(operation_id="reopen_season", request=None, responses=SeasonJSON)
    def post(self, request: Request, id: UUID) -> Response:
        """Let its results change again."""
        season = self.reader.organised_season(id)
        Input.from_body(request)
        seasons.reopen_season(season.id)
        return Response(describe_season(self.reader.season(id)))
