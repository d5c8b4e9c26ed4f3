"""Who sits at a table: joining, leaving, returning, bots and cancelling."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.bots import NORMAL
from games.online import absence, lobby
from games.online.game_view import game_view
from games.table_view import GameViewJSON
from ohhell.api.authentication import caller_of
from ohhell.api.games import BotLevel
from ohhell.api.inputs import Input
from ohhell.api.join_codes import code_field
from ohhell.guards import limits


class JoinCode(Input):
    code = code_field("The game's `join_code`, in any case.")


class OptionalJoinCode(Input):
    code = code_field(
        required=False,
        allow_blank=True,
        allow_null=True,
        help_text="The game's `join_code`. None for a public or your club's game, or if invited.",
    )


class NewBot(Input):
    level = BotLevel(default=NORMAL)


class JoinByCodeView(APIView):
    rate_limits = [limits.JOINS]

    @extend_schema(operation_id="join_by_code", request=JoinCode, responses=GameViewJSON)
    def post(self, request: Request) -> Response:
        """Join the game that has this code. Joining again changes nothing.

        409 `game_not_waiting`: it has started or was cancelled. For a club's game, 403
        `not_a_member` and 409 `outside_season`.
        """
        player = caller_of(request)
        position = lobby.join_by_code(player, JoinCode.from_body(request)["code"])
        return Response(game_view(position, player))


class JoinView(APIView):
    rate_limits = [limits.JOINS]

    @extend_schema(operation_id="join_game", request=OptionalJoinCode, responses=GameViewJSON)
    def post(self, request: Request, id: UUID) -> Response:
        """Take the first empty seat, or accept an invitation. Joining again changes nothing.

        409 `game_not_waiting`: the game has started or was cancelled. For a public game, 403
        `blocked` and 409 `seats_reserved`. For a club's, 403 `not_a_member` and 409
        `outside_season`.
        """
        player = caller_of(request)
        code = OptionalJoinCode.from_body(request).get("code") or ""
        return Response(game_view(lobby.join_game(id, player, code), player))


class LeaveView(APIView):
    @extend_schema(operation_id="leave_game", request=None, responses={204: None})
    def post(self, request: Request, id: UUID) -> Response:
        """Free your seat, or after the start leave it to a bot.

        The last person to leave cancels the game.
        """
        Input.from_body(request)
        absence.leave_game(id, caller_of(request))
        return Response(status=204)


class ReclaimView(APIView):
    @extend_schema(operation_id="reclaim_seat", request=None, responses=GameViewJSON)
    def post(self, request: Request, id: UUID) -> Response:
        """Take your seat back from the bot that keeps it.

        409 `game_not_playing`.
        """
        Input.from_body(request)
        player = caller_of(request)
        return Response(game_view(absence.reclaim_seat(id, player), player))


class CancelView(APIView):
    @extend_schema(operation_id="cancel_game", request=None, responses=GameViewJSON)
    def post(self, request: Request, id: UUID) -> Response:
        """Call the game off before the start.

        403 `not_host`; 409 `game_not_waiting`.
        """
        Input.from_body(request)
        player = caller_of(request)
        return Response(game_view(lobby.cancel_lobby(id, player), player))


class BotView(APIView):
    @extend_schema(operation_id="add_bot", request=NewBot, responses=GameViewJSON)
    def put(self, request: Request, id: UUID, seat: int) -> Response:
        """Put a bot in an empty seat before the start, or change its level.

        403 `not_host`; 409 `seat_taken`, `game_not_waiting`, and for a club's game
        `too_few_players`, `outside_season`.
        """
        player = caller_of(request)
        level = NewBot.from_body(request)["level"]
        return Response(game_view(lobby.add_bot(id, player, seat, level), player))

    @extend_schema(operation_id="remove_bot", responses={200: GameViewJSON})
    def delete(self, request: Request, id: UUID, seat: int) -> Response:
        """Take a bot out of its seat before the start.

        403 `not_host`; 409 `seat_taken`, `game_not_waiting`.
        """
        player = caller_of(request)
        return Response(game_view(lobby.remove_bot(id, player, seat), player))
