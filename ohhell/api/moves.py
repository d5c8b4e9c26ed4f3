"""Bidding, playing cards, and voting on the length of the game."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import ChoiceField
from rest_framework.views import APIView

from games.codes import Code
from games.models import Vote
from games.online.game_view import game_view
from games.online.moves import make_move
from games.online.votes import cast_vote
from games.refusals import Refusal
from games.rules import parse_card
from games.sentences import Sentence
from games.table_view import GameViewJSON
from ohhell.api.authentication import caller_of
from ohhell.api.inputs import Input, Integer, Text
from players.work import Work, does


class Move(Input):
    move_number = Integer(help_text="The `move_number` of the view that this move answers.")
    bid = Integer(required=False, allow_null=True)
    card = Text(required=False, allow_null=True, help_text="Such as `TH`; `10h` is read too.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if (attrs.get("bid") is None) == (attrs.get("card") is None):
            raise Refusal(Code.BID_OR_CARD, Sentence("A move is either a bid or a card."))
        return attrs


class NewVote(Input):
    # Optional too, because generated Kotlin and Swift models cannot send a null.
    vote = ChoiceField(
        Vote.values, required=False, allow_null=True, help_text="Without one, it is withdrawn."
    )
    rounds = Integer(min_value=1, help_text="The length of the view's `hand_sizes`.")


@does(Work.MOVE)
class VoteView(APIView):
    @extend_schema(operation_id="cast_vote", request=NewVote, responses=GameViewJSON)
    def put(self, request: Request, id: UUID) -> Response:
        """Ask to stop after this round, or to play the sequence once more. Safe to repeat.

        It happens once every person at the table has voted alike. 403 `not_seated`;
        409 `game_not_playing`, `seat_held_by_bot`, `stale_vote`, `game_too_long`.
        """
        player, body = caller_of(request), NewVote.from_body(request)
        vote = Vote(body["vote"]) if body.get("vote") else None
        return Response(game_view(cast_vote(id, player, vote, body["rounds"]), player))


@does(Work.MOVE)
class MovesView(APIView):
    @extend_schema(
        operation_id="make_move",
        request=Move,
        responses=GameViewJSON,
        examples=[
            OpenApiExample("A bid", {"move_number": 17, "bid": 2}, request_only=True),
            OpenApiExample("A card", {"move_number": 22, "card": "TH"}, request_only=True),
        ],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Bid or play a card. Sending a move again is safe: it answers with the current view.

        Refusals, in the order in which they are checked: 404 `not_found`; 403 `not_seated`;
        409 `game_not_playing`, `stale_move`, `seat_held_by_bot`, `not_your_turn`, `wrong_phase`;
        400 `bid_out_of_range`, `hook`, `card_not_in_hand`, `must_follow_suit`,
        `trump_not_broken`.
        """
        player = caller_of(request)
        body = Move.from_body(request)
        move = body["bid"] if body.get("card") is None else parse_card(body["card"])
        return Response(game_view(make_move(id, player, body["move_number"], move), player))
