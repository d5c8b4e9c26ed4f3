"""Games in the admin. Importing `games` registers its pages."""

from games.admin import games

__all__ = ["games"]
