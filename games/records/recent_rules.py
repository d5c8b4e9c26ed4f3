"""The rules that someone played by lately, in a form that suits a table of any size."""

from dataclasses import replace
from datetime import date
from typing import Annotated, Any, TypedDict

from games.models import Game, Kind
from games.records.sheet import WRITTEN
from games.rules import MAX_SEATS, MIN_SEATS, Rules
from games.rules.presets import preset_rules
from games.rules.resolve import chosen_options
from games.shapes import Reference
from games.table_view import KindJSON
from players.models import Player

GAMES_READ = 20
MOST_OFFERED = 3


class PlayedRulesJSON(TypedDict):
    rules: Annotated[
        dict[str, Any],
        Reference("ChosenRules"),
        "The preset and what was changed in it, to send as a new game's `rules`.",
    ]
    seats: int
    kind: KindJSON
    played_on: date | None


class RecentRulesJSON(TypedDict):
    recent: Annotated[list[PlayedRulesJSON], f"Up to {MOST_OFFERED} that differ, latest first."]


def recent_rules(player: Player) -> RecentRulesJSON:
    """Imports, written scores and daily tournaments are left out: nobody chose their rules."""
    games = Game.objects.of(player).filter(import_key="", tournament__day=None)
    games = games.exclude(rules__scoring=WRITTEN)
    recent: list[PlayedRulesJSON] = []
    for game in games.order_by("-created_at").prefetch_related("seats")[:GAMES_READ]:
        seats = min(len(game.seats.all()), MAX_SEATS)
        options = options_of(game, seats)
        if options is not None and all(options != other["rules"] for other in recent):
            recent.append(
                {"rules": options, "seats": seats, "kind": game.kind, "played_on": game.played_on}
            )
        if len(recent) == MOST_OFFERED:
            break
    return {"recent": recent}


def options_of(game: Game, seats: int) -> dict[str, Any] | None:
    """The rules were resolved for those who began the game, and others may have joined since."""
    rules, paper = Rules.from_json(game.rules), game.kind == Kind.PAPER
    if rules.scoring == WRITTEN:
        # The other options can only be checked beside a method that works the scores out.
        usual = preset_rules(rules.preset, MIN_SEATS)
        rules = replace(rules, scoring=usual.scoring, house_scoring=usual.house_scoring)
    fitting = (
        chosen_options(rules, size, decks=game.decks, paper=paper)
        for size in (range(min(seats, MAX_SEATS), MIN_SEATS - 1, -1) if paper else [seats])
    )
    options = next(filter(None, fitting), None)
    if options and game.largest_hand_chosen and rules.listed_hand_sizes is None:
        # At this table the preset may give the same, but at a smaller one it would deal more.
        options["max_cards"] = rules.max_cards
    return options
