"""Whom a player may invite: those they have played with, their groups' members, and any bot."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, TypedDict
from uuid import UUID

from django.db.models import OuterRef, Q, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce

from games.models import Kind, Seat
from games.online.blocks import blocked_with
from games.tables import Table
from players.bot_label import BotAccountJSON
from players.models import Membership, Player

# Stands for "never" in an order, which a cursor cannot follow over nulls.
_NEVER = datetime(1970, 1, 1, tzinfo=UTC)


class SharedClubJSON(TypedDict):
    id: UUID
    name: str


class ContactJSON(TypedDict):
    player_id: UUID
    name: str
    bot_account: BotAccountJSON
    last_game_at: Annotated[datetime | None, "When their latest game together was set up."]
    clubs: Annotated[list[SharedClubJSON], "Those of which both are members."]


def contacts_of(player: Player) -> QuerySet[Player]:
    return _reachable(player, _known_to(player))


def bot_accounts_for(player: Player) -> QuerySet[Player]:
    return _reachable(player, Q(bot_account=True))


def invitable_by(player: Player) -> QuerySet[Player]:
    return _reachable(player, _known_to(player) | Q(bot_account=True))


def _known_to(player: Player) -> Q:
    played_with = Q(id__in=_seats_beside(player).values("player"))
    return played_with | Q(id__in=_fellow_members(player).values("player"))


def _reachable(player: Player, among: Q) -> QuerySet[Player]:
    people = Player.objects.filter(among, user__is_active=True)
    return people.exclude(id__in={player.id, *blocked_with(player.id)})


def fit_for(contacts: QuerySet[Player], table: Table, player: Player) -> QuerySet[Player]:
    """A club's table is for its members only."""
    table.require_seat(player)
    if table.game.club_id is None:
        return contacts
    members = Membership.objects.current().filter(club=table.game.club_id)
    return contacts.filter(id__in=members.values("player"))


def with_last_game(contacts: QuerySet[Player], player: Player) -> QuerySet[Any]:
    latest = _seats_beside(player).filter(player=OuterRef("id")).order_by("-game__created_at")
    last_game = Subquery(latest.values("game__created_at")[:1])
    return contacts.annotate(last_game_at=Coalesce(last_game, Value(_NEVER)))


def describe_contacts(contacts: Sequence[Any], player: Player) -> list[ContactJSON]:
    """`contacts` come from `with_last_game`."""
    clubs: defaultdict[UUID, list[SharedClubJSON]] = defaultdict(list)
    members = _fellow_members(player).filter(player__in=contacts).order_by("club__name")
    for player_id, club_id, name in members.values_list("player", "club", "club__name"):
        clubs[player_id].append({"id": club_id, "name": name})
    return [
        {
            "player_id": contact.id,
            "name": contact.name,
            "bot_account": contact.bot_account,
            "last_game_at": None if contact.last_game_at == _NEVER else contact.last_game_at,
            "clubs": clubs[contact.id],
        }
        for contact in contacts
    ]


def _seats_beside(player: Player) -> QuerySet[Seat]:
    """A file can name anyone, so an imported game makes no contacts."""
    played = Q(game__started_at__isnull=False) | Q(game__kind=Kind.PAPER)
    return Seat.objects.filter(
        game__in=player.seats.filter(played, game__import_key="").values("game")
    )


def _fellow_members(player: Player) -> QuerySet[Membership]:
    clubs = player.memberships.current().values("club")
    return Membership.objects.current().filter(club__in=clubs)
