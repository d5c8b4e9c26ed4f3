"""The organiser's pages. Importing a module registers its admin."""

from games.leagues.admin import (
    clubs,
    disputes,
    leagues,
    members,
    nights,
    results,
    seasons,
    tournaments,
)

__all__ = ["clubs", "disputes", "leagues", "members", "nights", "results", "seasons", "tournaments"]
