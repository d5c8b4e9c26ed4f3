"""The arguments with which a command says whose imports it means."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.core.management import CommandError, CommandParser

from games.leagues.models import League
from games.leagues.uploads import IntoLeague
from games.records.imports.destinations import Destination
from games.records.imports.text import storable
from players.accounts import player_of
from players.models import User


def add_target_options(parser: CommandParser, league_help: str, owner_help: str) -> None:
    target = parser.add_mutually_exclusive_group()
    target.add_argument("--league", type=UUID, metavar="ID", help=league_help)
    target.add_argument("--owner", type=storable, metavar="USERNAME", help=owner_help)


def given_destination(given: Mapping[str, Any]) -> Destination:
    """Without either argument, the server's own list. That needs no database yet."""
    if (league_id := given["league"]) is not None:
        if (league := League.objects.filter(id=league_id).first()) is None:
            raise CommandError(f"There is no league {league_id}. Its page's address has its id.")
        return IntoLeague(league)
    if (username := given["owner"]) is None:
        return Destination(None)
    try:
        return Destination(player_of(User.objects.get_by_natural_key(username)))
    except User.DoesNotExist:
        raise CommandError(f"There is no user {username}.") from None
