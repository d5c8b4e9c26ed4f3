"""Games in the admin. Importing these modules registers their pages."""

from games.admin import games, reports

__all__ = ["games", "reports"]
