"""Games in the admin, read-only. Admins play too, so it shows what a spectator may see."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string

from games.events.reading import events_after
from games.models import Game, Kind
from games.online.position import read_position
from games.records.record import game_record
from games.records.scorecard import scorecard
from games.records.storage import load_sheet
from games.round_view import describe_round
from games.rules import seat_view
from games.tables import Table

RECENT_EVENTS = 30


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


def _section(name: str, **context: Any) -> str:
    return render_to_string(f"admin/games/game/{name}.html", context)


@admin.register(Game)
class GameAdmin(ReadOnly, admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["__str__", "players", "kind", "status", "progress", "played_on"]
    list_filter = ["kind", "status", "public", "played_on"]
    search_fields = ["id", "seats__player__name"]
    search_help_text = "A player's name, or part of a game's id."
    ordering = ["-created_at"]
    show_full_result_count = False
    fieldsets = [
        (
            None,
            {
                "fields": [
                    "id",
                    ("kind", "owner"),
                    "status",
                    "progress",
                    "public",
                    "rules_in_use",
                    "turn_seconds",
                ]
            },
        ),
        ("Times", {"fields": [("played_on", "created_at"), ("started_at", "ended_at")]}),
        ("Score", {"fields": ["scorecard", "on_the_table"]}),
        ("Card by card", {"fields": ["finished_rounds", "recent_events"], "classes": ["collapse"]}),
    ]

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        if obj is not None and obj.kind == Kind.PAPER:
            return [*self.fieldsets[:2], ("Score", {"fields": ["scorecard", "changes"]})]
        return self.fieldsets

    class Media:
        css = {"all": ["games/admin.css"]}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return Game.objects.with_seats()

    def players(self, game: Game) -> str:
        return ", ".join(seat.name or "(empty)" for seat in game.seats.all())

    @admin.display(description="Round")
    def progress(self, game: Game) -> str:
        return (
            f"{game.round_number} of {len(game.hand_sizes)}" if game.hand_sizes else "totals only"
        )

    @admin.display(description="Rules")
    def rules_in_use(self, game: Game) -> str:
        options = {name.replace("_", " "): value for name, value in game.rules.items()}
        return ", ".join(
            name if value is True else f"{name}: {value}"
            for name, value in options.items()
            if value
        )

    def scorecard(self, game: Game) -> str:
        table = Table.of(game)
        return _section("scorecard", seats=table.seats, **scorecard(load_sheet(table)))

    def on_the_table(self, game: Game) -> str:
        position = read_position(game.id) if game.kind == Kind.ONLINE else None
        if position is None or position.round is None:
            return "No round is being played online."
        round = describe_round(seat_view(position.round.state, None), game.deadline)
        return _section("round", round=round, to_move=position.seats[round["turn"]].name)

    def finished_rounds(self, game: Game) -> str:
        return _section("rounds", rounds=game_record(Table.of(game))["rounds"])

    def changes(self, game: Game) -> str:
        revisions = game.revisions.select_related("author").order_by("-number")
        return _section("changes", revisions=revisions[:RECENT_EVENTS])

    def recent_events(self, game: Game) -> str:
        events = events_after(game.id, game.last_event - RECENT_EVENTS)
        return _section("events", events=events.values("seq", "at", "type", "data"))
