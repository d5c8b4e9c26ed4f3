"""Starting a paper game, sharing it, and its history."""

from functools import partial
from typing import TypedDict, cast
from uuid import UUID

from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.codes import Code
from games.leagues.paper_games import SheetContextJSON, sheet_context, start_for_season
from games.models import Kind, Revision
from games.records.paper import scorers, setup
from games.records.paper.edits import Details
from games.records.paper.revisions import require_scorer
from games.records.paper.view import RevisionJSON, describe_revision
from games.refusals import Conflict
from games.sentences import Sentence
from games.table_view import GameViewJSON
from games.tables import read_table
from ohhell.api.access import SpectatorView
from ohhell.api.authentication import caller_of, viewer_of
from ohhell.api.games import created, view_of
from ohhell.api.idempotency import IDEMPOTENCY_KEY, once_per_key
from ohhell.api.inputs import Input
from ohhell.api.pages import NewestFirst, Page, PagedView
from ohhell.api.paper_inputs import NewPaperGame, Sharing
from ohhell.api.seats import JoinCode
from ohhell.guards import limits


class PaperGamesView(APIView):
    rate_limits = [limits.NEW_GAMES]

    @extend_schema(
        operation_id="create_paper_game",
        parameters=[IDEMPOTENCY_KEY],
        request=NewPaperGame,
        responses={201: GameViewJSON},
        examples=[
            OpenApiExample("At the table", {"names": ["Ana", "Bart", "Els"]}, request_only=True),
            OpenApiExample(
                "Totals only",
                {
                    "names": ["Ana", "Bart", "Els"],
                    "totals": [41, 62, 27],
                    "played_on": "2026-03-14",
                },
                request_only=True,
            ),
        ],
    )
    def post(self, request: Request) -> Response:
        """Start keeping the score of a game with real cards. It is read like any other game.

        409 `id_taken`. With `season`: 403 `no_organiser`; 409 `not_a_member`, `left_club`,
        `season_closed`, `outside_season`, `table_has_result`, `stale_night`.
        """
        player = caller_of(request)
        body = NewPaperGame.from_body(request)
        names, public = body.pop("names"), body.pop("public")
        season, night, table = (body.pop(name, None) for name in ("season", "night", "table"))
        own_id, player_ids = body.pop("id", None), body.pop("player_ids", ())
        details = cast(Details, body)

        def create() -> UUID:
            if season is None:
                return setup.create_paper_game(
                    player, names, details, public=public, player_ids=player_ids, game_id=own_id
                )
            return start_for_season(
                player,
                names,
                details,
                public=public,
                player_ids=player_ids,
                game_id=own_id,
                season_id=season,
                night_id=night,
                table=table,
            )

        once = partial(setup.create_under_id, player, own_id, create) if own_id else create
        game_id = once_per_key(request, once)
        return created(view_of(game_id, player))


class JoinView(APIView):
    rate_limits = [limits.JOINS]

    @extend_schema(operation_id="join_as_scorer", request=JoinCode, responses=GameViewJSON)
    def post(self, request: Request) -> Response:
        """Keep the score of a paper game too, with its `join_code`. A club's is for its members."""
        player = caller_of(request)
        game_id = scorers.join_as_scorer(player, JoinCode.from_body(request)["code"])
        return Response(view_of(game_id, player))


class SharingView(APIView):
    @extend_schema(operation_id="share_paper_game", request=Sharing, responses=GameViewJSON)
    def put(self, request: Request, id: UUID) -> Response:
        """Let anyone who has the game's id watch it, or stop that. It is never listed."""
        player = caller_of(request)
        scorers.share(id, player, public=Sharing.from_body(request)["public"])
        return Response(view_of(id, player))


class ScorersJSON(TypedDict):
    scorers: list[scorers.ScorerJSON]


class ScorersView(APIView):
    @extend_schema(operation_id="list_scorers", responses=ScorersJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """Who keeps the score. 403 `not_scorer`."""
        table, player = read_table(id), caller_of(request)
        table.admit(player)
        require_scorer(table, player)
        return Response(ScorersJSON(scorers=scorers.list_scorers(table, player)))


class ScorerView(APIView):
    @extend_schema(operation_id="remove_scorer", responses={204: None})
    def delete(self, request: Request, id: UUID, player_id: UUID) -> Response:
        """Stop keeping score, or remove someone else, which also gives the game a new code."""
        scorers.remove_scorer(id, caller_of(request), player_id)
        return Response(status=204)


class NewCodeView(APIView):
    rate_limits = [limits.CHANGES]

    @extend_schema(operation_id="renew_join_code", request=None, responses=GameViewJSON)
    def post(self, request: Request, id: UUID) -> Response:
        """Withdraw the `join_code` for a new one. Those who keep the score already go on."""
        player = caller_of(request)
        Input.from_body(request)
        scorers.withdraw_code(id, player)
        return Response(view_of(id, player))


class ContextView(SpectatorView):
    @extend_schema(operation_id="get_sheet_context", responses=SheetContextJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """The league that the game counts for, and what its players are called there."""
        return Response(sheet_context(read_table(id), viewer_of(request)))


class _LatestRevisionFirst(NewestFirst):
    ordering = ("-number",)


class HistoryView(SpectatorView, PagedView):
    pagination_class = _LatestRevisionFirst
    queryset = Revision.objects.select_related("author")

    @extend_schema(operation_id="list_revisions", responses=Page[RevisionJSON])
    def get(self, request: Request, id: UUID) -> Response:
        """Who changed what and when, latest first. 409 `not_a_paper_game`."""
        table = read_table(id)
        table.admit(viewer_of(request))
        if table.game.kind != Kind.PAPER:
            message = Sentence("A game that was played online has events instead.")
            raise Conflict(Code.NOT_A_PAPER_GAME, message)
        return self.page(self.get_queryset().filter(game=id), describe_revision)
