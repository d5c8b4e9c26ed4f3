"""Filtering lists of games."""

from datetime import datetime
from typing import Any

from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.utils.translation import gettext_lazy as _
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema_field
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from games.models import Game, Kind, Seat, Status
from games.records.sheet import MAX_PLAYERS, MIN_PLAYERS
from games.refusals import Refusals
from games.table_view import game_summary
from games.tables import Table
from ohhell.api.authentication import caller_of, viewer_of
from ohhell.api.errors import drf_problems
from ohhell.api.inputs import in_utc, with_limits
from ohhell.api.pages import PagedView


@extend_schema_field({"type": "boolean"})
class YesOrNoFilter(filters.TypedChoiceFilter):
    """Refuses what is neither, where `BooleanFilter` would silently not filter."""

    def __init__(self, **kwargs: Any) -> None:
        words = {"true": True, "True": True, "1": True, "false": False, "False": False, "0": False}
        super().__init__(
            choices=[(word, word) for word in words],
            coerce=words.get,
            error_messages={"invalid_choice": _("Use true or false.")},
            **kwargs,
        )


@extend_schema_field({"type": "integer", "minimum": MIN_PLAYERS, "maximum": MAX_PLAYERS})
class TableSizeFilter(filters.TypedChoiceFilter):
    def __init__(self, **kwargs: Any) -> None:
        sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1)
        super().__init__(choices=[(size, size) for size in sizes], coerce=int, **kwargs)


class TimeFilter(filters.IsoDateTimeFilter):
    def filter(self, games: QuerySet[Game], moment: datetime | None) -> Any:
        name = "created_after" if self.lookup_expr == "gte" else "created_before"
        return super().filter(games, moment and in_utc(moment, name))


class GameFilter(filters.FilterSet):
    status = filters.MultipleChoiceFilter(
        choices=Status.choices, distinct=False, help_text="Repeat it to allow several."
    )
    seats = TableSizeFilter(method="with_size", help_text="The size of the table.")
    created_after = TimeFilter("created_at", "gte", help_text="Inclusive.")
    created_before = TimeFilter("created_at", "lt", help_text="Exclusive.")

    def with_size(self, games: QuerySet[Game], name: str, seats: int) -> QuerySet[Game]:
        sizes = Seat.objects.filter(game=OuterRef("pk")).values("game").annotate(size=Count("*"))
        return games.alias(size=Subquery(sizes.values("size"))).filter(size=seats)


class MyGamesFilter(GameFilter):
    my_turn = YesOrNoFilter(method="with_my_turn", help_text="Whether the caller is to move.")
    public = YesOrNoFilter()
    in_club = YesOrNoFilter(method="with_club", help_text="Whether the game is a club's.")
    kind = filters.ChoiceFilter(choices=Kind.choices)
    played_from = filters.DateFilter("played_on", "gte")
    played_to = filters.DateFilter("played_on", "lte")

    def with_club(self, games: QuerySet[Game], name: str, wanted: bool) -> QuerySet[Game]:
        return games.filter(club__isnull=not wanted)

    def with_my_turn(self, games: QuerySet[Game], name: str, wanted: bool) -> QuerySet[Game]:
        awaiting = Game.objects.awaiting(caller_of(self.request)).values("pk")
        return games.filter(pk__in=awaiting) if wanted else games.exclude(pk__in=awaiting)


class LobbyFilter(GameFilter):
    def filter_queryset(self, queryset: QuerySet[Game]) -> QuerySet[Game]:
        if not self.form.cleaned_data["status"]:
            queryset = queryset.filter(status=Status.WAITING)
        return super().filter_queryset(queryset)  # type: ignore[no-any-return]


class GameListView(PagedView):
    filter_backends = [filters.DjangoFilterBackend]
    filterset_class: type[GameFilter]

    def list_games(self, request: Request) -> Response:
        viewer = viewer_of(request)
        try:
            games = self.filter_queryset(self.get_queryset())
        except ValidationError as error:
            fields = {name: each.field for name, each in self.filterset_class.base_filters.items()}
            raise Refusals(
                [with_limits(each, fields) for each in drf_problems(error.detail)]
            ) from None
        return self.page(
            games,
            lambda game: game_summary(Table.of(game), viewer),
            self.filterset_class.base_filters,
        )
