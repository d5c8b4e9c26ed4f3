"""Correcting who is in a result."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.leagues import corrections
from games.leagues.access import Reader
from games.models import Game
from games.models.paper import REASON_LENGTH
from games.records.sheet import MAX_CARDS, MAX_ROUNDS, MAX_TOTALS, MIN_PLAYERS, Sheet
from games.table_view import GameViewJSON
from ohhell.api.authentication import caller_of
from ohhell.api.games import view_of
from ohhell.api.inputs import Boolean, Input, Integer, Text
from ohhell.api.paper_inputs import points
from ohhell.guards import limits


class CorrectedRound(Input):
    number = Integer(min_value=1, max_value=MAX_ROUNDS, help_text="Alone, it says they sat it out.")
    bid = Integer(min_value=0, max_value=MAX_CARDS, required=False)
    tricks = Integer(min_value=0, max_value=MAX_CARDS, required=False)
    made = Boolean(required=False, help_text="Where the tricks are unknown.")
    score = points(required=False, help_text="A written score wins over the rules.")


class CorrectedPlayer(Input):
    member_id = serializers.UUIDField()
    total = points(required=False, help_text="In a game of totals only.")
    absent = Boolean(required=False, help_text="They left early, and rank last.")
    rounds = serializers.ListField(
        child=CorrectedRound(),
        max_length=MAX_ROUNDS,
        required=False,
        help_text="Each replaces all that this player had in that round.",
    )


class Correction(Input):
    revision = Integer(help_text="The `paper.revision` of the view that this change answers.")
    reason = Text(max_length=REASON_LENGTH, help_text="For the history.")
    players = serializers.ListField(
        child=CorrectedPlayer(),
        min_length=MIN_PLAYERS,
        max_length=MAX_TOTALS,
        help_text="Everyone who played. Whoever is left out is removed, and newcomers sit last.",
    )
    hook_broken = Boolean(default=False, help_text="Confirms that changed bids really added up.")


class CorrectionView(APIView):
    rate_limits = [limits.CHANGES]

    @extend_schema(operation_id="correct_result", request=Correction, responses=GameViewJSON)
    def post(self, request: Request, id: UUID) -> Response:
        """Add, remove or rescore a paper game's players, as one revision. `id` is the game's.

        What is not given of a player who stays is kept. 409 `stale_revision`, `not_a_member`,
        `not_a_paper_game`, `season_closed`, `too_few_players`; 400 as for writing a round.
        """
        author = caller_of(request)
        result, body = Reader(author).organised_result(id), Correction.from_body(request)

        def edit(sheet: Sheet, game: Game) -> Sheet:
            club, players = result.season.league.club, body["players"]
            return corrections.with_players(sheet, club, players, hook_broken=body["hook_broken"])

        change = corrections.correction(result, author, body["revision"], body, body["reason"])
        corrections.correct(result, change, edit)
        return Response(view_of(id, author))
