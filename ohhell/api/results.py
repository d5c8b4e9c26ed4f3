"""A season's results: listing them, bringing a game in, and voiding one."""

from datetime import date
from typing import Annotated, Any, TypedDict
from uuid import UUID

from django.db.models import CharField, Value
from django.db.models.functions import Cast, Coalesce, Concat, Left, LPad
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.codes import Code
from games.leagues import bringing_in, voiding
from games.leagues.access import Reader
from games.leagues.league_view import LeagueNameJSON, describe_league_name
from games.leagues.models import Result
from games.leagues.reports import ResultJSON, describe_results
from games.models import OPEN, Game
from games.models.paper import REASON_LENGTH
from games.records.sheet import MAX_PLAYERS
from games.refusals import Refusal
from games.sentences import Sentence
from games.table_view import GameSummaryJSON, game_summary
from games.tables import Table, read_table
from ohhell.api.authentication import caller_of
from ohhell.api.clubs import OrganiserView
from ohhell.api.idempotency import IDEMPOTENCY_KEY, once_per_key
from ohhell.api.inputs import Boolean, Input, Text, body_of
from ohhell.api.join_codes import code_field
from ohhell.api.leagues import LeagueReadingView
from ohhell.api.pages import NewestFirst, Page, PagedView
from ohhell.guards import limits
from players.bot_label import BotAccountJSON

# DRF's cursor holds only one value, so date, time and id are joined into one sortable text.
_ORDER_OF_PLAY = Concat(
    Cast("game__played_on", CharField()),
    Coalesce(Left(Cast("game__start_time", CharField()), 8), Value("99:99:99")),
    LPad(Cast("id", CharField()), 19, Value("0")),
)
_GUESSES = limits.Limit(
    lambda request: limits.JOINS.counters(request) if "code" in body_of(request) else ()
)


class GameToCount(Input):
    game_id = serializers.UUIDField(
        required=False, help_text="One that the caller played or scored."
    )
    code = code_field("Or the `join_code` of anyone's game.", required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("game_id" in attrs) == ("code" in attrs):
            raise Refusal(
                Code.REQUIRED, Sentence("Give either a game's id or its code."), "game_id"
            )
        return {"code": str(attrs.pop("game_id", "")), **attrs}


class NewResult(GameToCount):
    members = serializers.ListField(
        child=serializers.UUIDField(allow_null=True),
        required=False,
        max_length=MAX_PLAYERS,
        help_text="By seat, the `member_id` that a written name stands for. Null matches by name.",
    )


class Voiding(Input):
    reason = Text(max_length=REASON_LENGTH, help_text="The club's members can read it.")
    discard = Boolean(
        default=False, help_text="Also cancel a sheet: it can be imported again, but not restored."
    )


class LeagueResultJSON(ResultJSON):
    league: LeagueNameJSON
    season_id: UUID


class SeatMatchJSON(TypedDict):
    seat: int
    name: Annotated[str, "As in the game."]
    bot_account: BotAccountJSON
    total: int
    member_id: Annotated[UUID | None, "The member whom they seem to be."]
    written: Annotated[bool, "A name on a sheet, which may stand for any member."]
    needs_confirming: Annotated[bool, "Only the name matches, and that member has a login."]


class ResultPreviewJSON(TypedDict):
    game_id: UUID
    played_on: date | None
    seats: int
    players: Annotated[list[SeatMatchJSON], "Without bots."]


def describe_result(reader: Reader, game_id: UUID) -> LeagueResultJSON:
    result = reader.result(game_id)
    return {
        **describe_results(result.season, [result], reader)[0],
        "league": describe_league_name(result.season.league),
        "season_id": result.season_id,
    }


class _LatestPlayedFirst(NewestFirst):
    ordering = ("-order_of_play",)


class ResultsView(LeagueReadingView, PagedView):
    pagination_class = _LatestPlayedFirst
    queryset = Result.objects.begun().select_related("game").annotate(order_of_play=_ORDER_OF_PLAY)
    rate_limits = [limits.CHANGES, _GUESSES]

    @extend_schema(operation_id="list_results", responses=Page[ResultJSON])
    def get(self, request: Request, id: UUID) -> Response:
        """The season's games, latest played first, voided and unfinished ones too."""
        season = self.reader.season(id)
        shown = self.rows_on_page(self.get_queryset().filter(season=season))
        return self.get_paginated_response(describe_results(season, shown, self.reader))

    @extend_schema(
        operation_id="count_game",
        parameters=[IDEMPOTENCY_KEY],
        request=NewResult,
        responses={201: LeagueResultJSON},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Bring in a finished game. The club's members then see it, and organisers correct it.

        409 `names_unconfirmed`, `not_a_member`, `left_club`, `already_counted`, `outside_season`.
        """
        season, body = self.reader.season_to_add_to(id), NewResult.from_body(request)
        player = caller_of(request)
        game_id = once_per_key(
            request, lambda: bringing_in.count_by_code(season, by=player, **body).game_id
        )
        return Response(describe_result(self.reader, game_id), status=201)


class ResultPreviewView(OrganiserView):
    rate_limits = [limits.CHANGES, _GUESSES]

    @extend_schema(operation_id="preview_result", request=GameToCount, responses=ResultPreviewJSON)
    def post(self, request: Request, id: UUID) -> Response:
        """Which member each player of a game seems to be. It changes nothing."""
        season, player = self.reader.season_to_add_to(id), caller_of(request)
        table = read_table(bringing_in.find_game(GameToCount.from_body(request)["code"], player))
        preview: ResultPreviewJSON = {
            "game_id": table.game.id,
            "played_on": table.game.played_on,
            "seats": len(table.seats),
            "players": [
                {
                    "seat": match.seat.number,
                    "name": match.player.name,
                    "bot_account": match.player.bot_account,
                    "total": match.seat.total,
                    "member_id": match.member.id if match.member else None,
                    "written": match.written,
                    "needs_confirming": match.doubtful,
                }
                for match in bringing_in.match_players(table, season.league.club, player)
            ],
        }
        return Response(preview)


class GamesUnderWayView(OrganiserView, PagedView):
    queryset = Game.objects.filter(status__in=OPEN, result__voided=False).with_seats()

    @extend_schema(operation_id="list_league_games", responses=Page[GameSummaryJSON])
    def get(self, request: Request, id: UUID) -> Response:
        """The league's games that wait for players or are being played. Only for members."""
        self.reader.club(self.reader.league(id).club_id)
        games = self.get_queryset().filter(result__season__league=id)
        return self.page(games, lambda game: game_summary(Table.of(game), caller_of(request)))


class ResultView(LeagueReadingView):
    @extend_schema(operation_id="get_result", responses=LeagueResultJSON)
    def get(self, request: Request, game_id: UUID) -> Response:
        """Where a game counts, and for how much. 404 if it is in no league."""
        return Response(describe_result(self.reader, game_id))


class VoidView(OrganiserView):
    @extend_schema(operation_id="void_result", request=Voiding, responses={204: None})
    def post(self, request: Request, game_id: UUID) -> Response:
        """The game stops counting. One that is being played online ends. 409 `season_closed`."""
        result, body = self.reader.organised_result(game_id), Voiding.from_body(request)
        voiding.void(result, body["reason"], caller_of(request) if body["discard"] else None)
        return Response(status=204)


class RestoreView(OrganiserView):
    @extend_schema(operation_id="restore_result", request=None, responses={204: None})
    def post(self, request: Request, game_id: UUID) -> Response:
        """A voided game counts again.

        409 `game_not_finished` if it was cancelled, `season_closed`, `table_has_result`.
        """
        result = self.reader.organised_result(game_id)
        Input.from_body(request)
        voiding.restore(result)
        return Response(status=204)
