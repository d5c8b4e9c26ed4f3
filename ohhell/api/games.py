"""Creating a game, looking at one, and lists of them."""

from typing import Annotated, Any
from uuid import UUID

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.functional import lazystr
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.bots import LEVELS
from games.codes import Code
from games.leagues.access import Reader
from games.leagues.online_games import rematch_that_counts, start_for_season
from games.models import Game, Kind
from games.online import lobby
from games.online.admission import open_to
from games.online.clocks import MAX_TURN_SECONDS, MIN_TURN_SECONDS
from games.online.game_view import game_view
from games.online.invitations import MOST_INVITATIONS
from games.online.position import Position, position_of
from games.records.paper.view import paper_view
from games.refusals import Refusal
from games.rules import MAX_SEATS, MIN_SEATS, resolve_rules
from games.sentences import Sentence
from games.shapes import Component, Keywords, Reference
from games.table_view import GameSummaryJSON, GameViewJSON
from games.tables import read_table
from ohhell.api.access import SpectatorView
from ohhell.api.authentication import caller_of, viewer_of
from ohhell.api.game_lists import GameListView, LobbyFilter, MyGamesFilter
from ohhell.api.idempotency import IDEMPOTENCY_KEY, once_per_key
from ohhell.api.inputs import Boolean, Input, Integer
from ohhell.api.pages import Page
from ohhell.guards import limits
from players.models import Player
from players.work import Work, does


def _said(message: Sentence, *codes: str) -> dict[str, Any]:
    """A field's `error_messages`. They are lazy, so that each request gets its own language."""
    return dict.fromkeys(codes, lazystr(message))


class BotLevel(serializers.ChoiceField):
    schema_type = Annotated[str, Keywords(enum=list(LEVELS)), Component("BotLevelChoice")]

    def __init__(self, **kwargs: Any) -> None:
        message = Sentence(
            "There is no such bot level. The levels are: %(levels)s.", levels=list(LEVELS)
        )
        super().__init__(list(LEVELS), error_messages=_said(message, "invalid_choice"), **kwargs)


class RuleOptions(serializers.DictField):
    """Passed on as it is: the rule book checks it."""

    schema_type = Annotated[Any, Reference("RuleOptions")]


def invitees_field(**options: Any) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.UUIDField(),
        max_length=MOST_INVITATIONS,
        help_text="The ids of players to invite, from `me/contacts/` or `bot-accounts/`.",
        **options,
    )


class TableRules(Input):
    seats = Integer(
        min_value=MIN_SEATS,
        max_value=MAX_SEATS,
        error_messages=_said(
            Sentence("A game has %(least)s to %(most)s seats.", least=MIN_SEATS, most=MAX_SEATS),
            "min_value",
            "max_value",
        ),
    )
    rules = RuleOptions(default=dict)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        decks, paper = attrs.get("decks", 1), "decks" in attrs
        rules = resolve_rules(attrs["seats"], attrs["rules"], decks=decks, paper=paper)
        return {**attrs, "rules": rules}


class NewGame(TableRules):
    bots = serializers.ListField(
        child=BotLevel(), default=list, help_text="A level for each bot. They take the last seats."
    )
    public = Boolean(default=False, help_text="Listed in the lobby; anyone may join or watch.")
    turn_seconds = Integer(
        min_value=MIN_TURN_SECONDS,
        max_value=MAX_TURN_SECONDS,
        allow_null=True,
        default=None,
        help_text="The time for each move, or null for no clock.",
        error_messages=_said(
            Sentence(
                "A turn takes %(least)s to %(most)s seconds (14 days), or null.",
                least=MIN_TURN_SECONDS,
                most=MAX_TURN_SECONDS,
            ),
            "min_value",
            "max_value",
        ),
    )

    wait_when_away = Boolean(
        default=False,
        help_text="With every person away, the game waits for 7 days and is then cancelled. "
        "Otherwise the bots play it out.",
    )
    invite = invitees_field(default=list)

    season = serializers.UUIDField(
        required=False,
        allow_null=True,
        help_text="A season in which the game counts. Only its club's members take a seat, and "
        "without `rules` they play by the league's.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        seats = attrs["seats"]
        if len(attrs["bots"]) >= seats:
            message = Sentence(
                "You take a seat yourself, so %(seats)s seats hold at most %(most)s bots.",
                seats=seats,
                most=seats - 1,
            )
            raise Refusal(Code.TOO_MANY_BOTS, message, "bots")
        if (season := attrs.pop("season", None)) is None:
            return {**super().validate(attrs), "largest_hand_chosen": "max_cards" in attrs["rules"]}
        if attrs.pop("public"):
            message = Sentence("A group's game is for its members, so it cannot be public.")
            raise Refusal(Code.INVALID, message, "public")
        options = attrs.pop("rules") or None
        return {**attrs, "season": season, "options": options}


class GamesView(GameListView):
    filterset_class = MyGamesFilter
    rate_limits = [limits.NEW_GAMES]

    def get_queryset(self) -> QuerySet[Game]:
        if getattr(self, "swagger_fake_view", False):
            return Game.objects.none()
        # A season's sheet of a tournament's totals repeats the game that the caller had in it.
        games = Game.objects.of(caller_of(self.request)).filter(result__counting=None)
        return games.with_seats().prefetch_related("tournament")

    @extend_schema(operation_id="list_my_games", responses=Page[GameSummaryJSON])
    def get(self, request: Request) -> Response:
        """The games in which the caller has a seat or keeps the score, newest first."""
        return self.list_games(request)

    @extend_schema(
        operation_id="create_game",
        parameters=[IDEMPOTENCY_KEY],
        request=NewGame,
        responses={201: GameViewJSON},
        examples=[
            OpenApiExample(
                "Against three bots", {"seats": 4, "bots": ["normal"] * 3}, request_only=True
            ),
            OpenApiExample(
                "A short public game",
                {"seats": 5, "public": True, "rules": {"preset": "classic", "max_cards": 5}},
                request_only=True,
            ),
        ],
    )
    def post(self, request: Request) -> Response:
        """Create a game and take seat 0. Play starts when the table is full.

        400 `cannot_invite`. With `season`: 403 `no_organiser`; 409 `season_closed`,
        `outside_season`, `scores_needed`, `too_few_players`.
        """
        player = caller_of(request)
        body = NewGame.from_body(request)
        game_id = once_per_key(request, lambda: _create(player, **body).game.id)
        return created(view_of(game_id, player))


def _create(player: Player, season: UUID | None = None, **table: Any) -> Position:
    if season is None:
        return lobby.create_game(player, **table)
    return start_for_season(player, Reader(player).season_to_add_to(season), **table)


class Rematch(Input):
    offer = Boolean(default=False, help_text="Invite the other people instead of seating them.")


class RematchView(APIView):
    rate_limits = [limits.NEW_GAMES]

    @extend_schema(operation_id="start_rematch", request=Rematch, responses={201: GameViewJSON})
    def post(self, request: Request, id: UUID) -> Response:
        """Start a game with the same table and rules. Later calls answer with that same game.

        A bot replaces whoever was absent at the end. With `offer`, and for someone who has set
        `rematch_offers`, the game waits until they call this too or accept the invitation.
        409 `game_not_finished`, `rematch_started`, `seats_reserved`.

        The rematch of a game started for a club counts in the season now running, and waits until
        the others call this too, or members join. 403 `not_a_member`, `no_organiser`; 409
        `outside_season`.
        """
        player, body = caller_of(request), Rematch.from_body(request)
        return created(game_view(rematch_that_counts(id, player, **body), player))


def view_of(game_id: UUID, viewer: Player | None) -> GameViewJSON:
    table = read_table(game_id)
    if table.game.kind == Kind.PAPER:
        return paper_view(table, viewer)
    return game_view(position_of(table), viewer)


def created(view: GameViewJSON) -> Response:
    return Response(view, status=201, headers={"Location": reverse("api:game", args=[view["id"]])})


class LobbyView(GameListView):
    permission_classes = [AllowAny]
    filterset_class = LobbyFilter

    def get_queryset(self) -> QuerySet[Game]:
        if getattr(self, "swagger_fake_view", False):
            return Game.objects.none()
        public = Game.objects.filter(public=True, kind=Kind.ONLINE).with_seats()
        return open_to(public, viewer_of(self.request))

    @extend_schema(operation_id="list_public_games", responses=Page[GameSummaryJSON])
    def get(self, request: Request) -> Response:
        """Public games, newest first: those waiting for players, unless `status` says otherwise."""
        return self.list_games(request)


@does(Work.MOVE)
class GameDetailView(SpectatorView):
    @extend_schema(operation_id="get_game", responses=GameViewJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """All that the caller may know, and all that a client needs to draw the table."""
        return Response(view_of(id, viewer_of(request)))
