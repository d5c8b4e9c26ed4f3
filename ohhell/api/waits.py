"""Fewer and shorter waits: a card chosen in advance, a clock on a silent seat, and time away."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.online import away, silent_seats
from games.online.game_view import game_view
from games.online.in_advance import choose_next_card
from games.online.last_look import mark_seen
from games.rules import parse_card
from games.table_view import GameViewJSON
from ohhell.api.authentication import caller_of
from ohhell.api.inputs import Input, Integer, Text
from ohhell.guards import limits
from players.work import Work, does


class AtMove(Input):
    move_number = Integer(
        min_value=0, max_value=2**31 - 1, help_text="The `move_number` of the view being answered."
    )


class NextCard(AtMove):
    card = Text(required=False, allow_null=True, help_text="Without one, the choice is taken back.")


class Seen(Input):
    seq = Integer(min_value=0, help_text="The last event that the person has looked at.")


class AwayUntil(Input):
    until = serializers.DateTimeField(help_text="When the clocks start again.")


@does(Work.MOVE)
class NextCardView(APIView):
    @extend_schema(operation_id="choose_next_card", request=NextCard, responses=GameViewJSON)
    def put(self, request: Request, id: UUID) -> Response:
        """Choose your next card in advance. It is played if it is legal then, and dropped if not.

        Nobody else is told. 403 `not_seated`; 409 `game_not_playing`, `seat_held_by_bot`, and
        `stale_move` if you have played another card since; 400 `card_not_in_hand`.
        """
        player, body = caller_of(request), NextCard.from_body(request)
        card = None if body.get("card") is None else parse_card(body["card"])
        return Response(game_view(choose_next_card(id, player, body["move_number"], card), player))


class ClockView(APIView):
    @extend_schema(operation_id="get_clock_offer", responses=silent_seats.ClockOfferJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """In a game without a clock: how long the table has waited, and what a clock would give.

        403 `not_seated`; 409 `game_not_playing`, `seat_held_by_bot`, `no_clock_to_start`.
        """
        return Response(silent_seats.clock_offer(id, caller_of(request)))

    @extend_schema(operation_id="start_clock", request=AtMove, responses=GameViewJSON)
    def post(self, request: Request, id: UUID) -> Response:
        """Start a clock on the person who is to move. If it runs out, a bot keeps their seat.

        Safe to repeat. 403 `not_seated`; 409 `game_not_playing`, `stale_move`, `seat_held_by_bot`,
        `no_clock_to_start`.
        """
        player, body = caller_of(request), AtMove.from_body(request)
        return Response(game_view(silent_seats.start_clock_on_turn(id, player, **body), player))


class SeenView(APIView):
    @extend_schema(operation_id="mark_seen", request=Seen, responses={204: None})
    def put(self, request: Request, id: UUID) -> Response:
        """Move `me.last_seen` forward, for showing what is new on any device. 403 `not_seated`."""
        mark_seen(id, caller_of(request), **Seen.from_body(request))
        return Response(status=204)


class AwayView(APIView):
    rate_limits = [limits.ARRANGEMENTS]

    @extend_schema(operation_id="get_away", responses=away.AwayJSON)
    def get(self, request: Request) -> Response:
        """Whether the caller is away, and what is left of their allowance."""
        return Response(away.describe_away(caller_of(request)))

    @extend_schema(operation_id="go_away", request=AwayUntil, responses=away.AwayJSON)
    def put(self, request: Request) -> Response:
        """Stop your clocks of an hour or more, from now until then. 409 `away_too_long`."""
        away.set_away(caller_of(request), **AwayUntil.from_body(request))
        return self.get(request)

    @extend_schema(operation_id="come_back", responses={200: away.AwayJSON})
    def delete(self, request: Request) -> Response:
        """Come back early. Each turn goes on with the time that it had left."""
        away.set_away(caller_of(request), None)
        return self.get(request)
