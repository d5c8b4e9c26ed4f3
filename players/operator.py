"""The author of the changes that a command makes in nobody's name."""

from uuid import UUID

from players.models import Player

OPERATOR_ID = UUID("00000000-0000-4000-8000-000000000001")


def operator() -> Player:
    """It is marked as deleted, which keeps it off every list of players."""
    # Stored as the name in a sheet's history, so it is not translated.
    values = {"name": "Server admin", "deleted": True}
    return Player.objects.get_or_create(id=OPERATOR_ID, defaults=values)[0]
