"""Games in the admin, read-only. Admins play too, so it shows what a spectator may see."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.admin.events import VOTES, event_sentences
from games.admin.labels import describe_rules, trump_label
from games.admin.sheets import recent_revisions, scorecard_context
from games.events.reading import events_after
from games.models import Game, Kind, Tournament
from games.online.position import read_position
from games.records.record import game_record
from games.round_view import describe_round
from games.rules import Rules, seat_view
from games.table_view import seat_label
from games.tables import Table
from players.models import Player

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


def _names(game: Game) -> list[str]:
    return [seat_label(seat) or _("(empty)") for seat in game.seats.all()]


def _trump(round: Mapping[str, Any]) -> str:
    if round["trump_card"]:
        return _("Trump card: %(card)s.") % {"card": round["trump_card"]}
    if round["trump"]:
        return _("Trump: %(suit)s.") % {"suit": trump_label(round["trump"])}
    return _("There is no trump.")


def _with_names(round: Mapping[str, Any], names: Sequence[str]) -> dict[str, Any]:
    """A round of an online game's record, with players' names in place of seat numbers."""
    return {
        **round,
        "dealer": names[round["dealer"]],
        "trump": _trump(round),
        "hands": list(zip(names, round["hands"], strict=True)),
        "tricks": [
            {**trick, "leader": names[trick["leader"]], "winner": names[trick["winner"]]}
            for trick in round["tricks"]
        ],
    }


@admin.register(Game)
class GameAdmin(ReadOnly, admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["__str__", "players", "kind", "status", "progress", "played_on"]
    list_filter = ["kind", "status", "public", "played_on"]
    search_fields = ["id", "seats__player__name"]
    search_help_text = gettext_lazy("A player's name, or part of a game's id.")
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
        (
            gettext_lazy("Times"),
            {"fields": [("played_on", "created_at"), ("started_at", "ended_at")]},
        ),
        (gettext_lazy("Score"), {"fields": ["scorecard", "on_the_table", "votes"]}),
        (
            gettext_lazy("Card by card"),
            {"fields": ["finished_rounds", "recent_events"], "classes": ["collapse"]},
        ),
    ]

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        if obj is not None and obj.kind == Kind.PAPER:
            return [*self.fieldsets[:2], (_("Score"), {"fields": ["scorecard", "changes"]})]
        return self.fieldsets

    class Media:
        css = {"all": ["games/admin.css"]}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        viewer = Player.objects.filter(user=request.user.pk).first()
        revealed = Q(tournament=None) | Q(tournament__closed_at__isnull=False)
        revealed |= Q(tournament__in=Tournament.objects.revealed_to(viewer))
        return Game.objects.filter(revealed).with_seats()

    @admin.display(description=gettext_lazy("Players"))
    def players(self, game: Game) -> str:
        return ", ".join(_names(game))

    @admin.display(description=gettext_lazy("Round"))
    def progress(self, game: Game) -> str:
        if not game.hand_sizes:
            return _("totals only")
        return _("%(part)s of %(whole)s") % {
            "part": game.round_number,
            "whole": len(game.hand_sizes),
        }

    @admin.display(description=gettext_lazy("Rules"))
    def rules_in_use(self, game: Game) -> str:
        return "; ".join(describe_rules(Rules.from_json(game.rules)))

    @admin.display(description=gettext_lazy("Scorecard"))
    def scorecard(self, game: Game) -> str:
        return _section("scorecard", **scorecard_context(Table.of(game), _names(game)))

    @admin.display(description=gettext_lazy("On the table"))
    def on_the_table(self, game: Game) -> str:
        position = read_position(game.id) if game.kind == Kind.ONLINE else None
        if position is None or position.round is None or position.game.turn is None:
            return _("No round is being played online.")
        round = describe_round(seat_view(position.round.state, None), game.deadline)
        played = " ".join(play["card"] for play in round["trick"])
        to_move = seat_label(position.seats[position.game.turn])
        return _section("round", round=round, trump=_trump(round), played=played, to_move=to_move)

    @admin.display(description=gettext_lazy("Votes"))
    def votes(self, game: Game) -> str:
        cast = [
            _(VOTES[seat.vote]) % {"name": seat_label(seat)}
            for seat in game.seats.all()
            if seat.vote
        ]
        return " ".join(cast) or _("Nobody is asking to stop or to play more rounds.")

    @admin.display(description=gettext_lazy("Finished rounds"))
    def finished_rounds(self, game: Game) -> str:
        rounds = game_record(Table.of(game))["rounds"]
        return _section("rounds", rounds=[_with_names(round, _names(game)) for round in rounds])

    @admin.display(description=gettext_lazy("Changes"))
    def changes(self, game: Game) -> str:
        return _section("changes", revisions=recent_revisions(game, _names(game)))

    @admin.display(description=gettext_lazy("Recent events"))
    def recent_events(self, game: Game) -> str:
        events = events_after(game.id, max(game.last_event - RECENT_EVENTS, 0), RECENT_EVENTS)
        names = _names(game)
        return _section("events", events=[(each, event_sentences(each, names)) for each in events])
