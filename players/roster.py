"""The players whom someone, or a club, may write on a score sheet by name."""

from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, F, Max, QuerySet

from players.folding import fold, tidy_name
from players.models import Club, Membership, Player


class Entry(NamedTuple):
    name: str
    player: Player
    written_id: UUID | None = None
    """The written-down player who turned out to be this one."""


def _kept_by(keeper: Player | None) -> QuerySet[Player]:
    return Player.objects.filter(keeper=keeper, user=None, deleted=False, memberships=None)


def _claimed_names(keeper: Player) -> dict[UUID, Player]:
    # The claims are `games.models.NameClaim`, which this layer cannot import.
    claimants = Player.objects.filter(
        name_claims__written__keeper=keeper, name_claims__status="confirmed", deleted=False
    ).annotate(written_id=F("name_claims__written"))
    return {player.written_id: player for player in claimants}


def list_version(keeper: Player | None) -> object:
    """Changes when a name is added, removed or claimed. It is quick however long the list is."""
    kept = _kept_by(keeper).aggregate(Count("id"), Max("created_at"))
    return kept, keeper and _claimed_names(keeper)


def kept_entries(keeper: Player | None) -> list[Entry]:
    """The keeper's list: themselves, and then whom they wrote down, oldest first."""
    kept = _kept_by(keeper)
    if keeper is None:
        return [Entry(player.name, player) for player in kept.order_by("created_at")]
    claimed = _claimed_names(keeper)
    return [Entry(keeper.name, keeper)] + [
        Entry(each.name, claimed[each.id], each.id)
        if each.id in claimed
        else Entry(each.name, each)
        for each in kept.order_by("created_at")
    ]


class Roster:
    """The keeper themselves, and the players without a login whom they wrote down before.

    Another account is found only under a name that its owner claimed and the keeper confirmed, so
    typing a name cannot attach a result to a stranger. Of namesakes, a name means the first.
    A club's roster is its members. With neither, it is the server's own list of such players.
    """

    def __init__(self, keeper: Player | None, club: Club | None = None) -> None:
        self.keeper, self.club = None if club else keeper, club
        if club is not None:
            members = club.memberships.select_related("player")
            self.entries = [Entry(member.name, member.player) for member in members]
        else:
            self.entries = kept_entries(keeper)
        self._by_name = {fold(entry.name): entry for entry in reversed(self.entries)}
        self.names: dict[UUID, str] = {
            entry.player.id: entry.name for entry in reversed(self.entries)
        }
        self._new: list[Player] = []

    @classmethod
    def locked(cls, keeper: Player | None, club: Club | None = None) -> "Roster":
        """Lock the club or keeper first, so that two transactions cannot add the same name."""
        if club is not None:
            Club.objects.lock(club.pk)
        elif keeper is not None:
            # Read the keeper again, because they may have just changed their name.
            keeper = Player.objects.select_for_update(no_key=True).get(pk=keeper.pk)
        return cls(keeper, club)

    def find(self, name: str) -> Player | None:
        entry = self.entry(name)
        return entry.player if entry else None

    def entry(self, name: str, player_id: UUID | None = None) -> Entry | None:
        """By name, unless an id says who is meant."""
        if player_id is None:
            return self._by_name.get(fold(name))
        return next((entry for entry in self.entries if entry.player.id == player_id), None)

    def player_named(self, name: str) -> Player:
        """The player of that name. A new one is stored by `save`."""
        if (player := self.find(name)) is None:
            player = Player(name=tidy_name(name), keeper=self.keeper)
            self._by_name[fold(name)] = Entry(player.name, player)
            self.names[player.id] = player.name
            self._new.append(player)
        return player

    def respell(self, player: Player, name: str) -> None:
        """Rename a player. For one with a login, only their name in the club changes."""
        name = tidy_name(name)
        if player.user_id is None:
            player.name = name
            player.save(update_fields=["name"])
        if self.club is not None:
            self.club.memberships.filter(player=player).update(name=name, folded_name=fold(name))

    def take_new(self) -> list[Player]:
        """The players that `player_named` has added, for a caller who stores them itself."""
        new, self._new = self._new, []
        return new

    def save(self) -> None:
        if self.club is not None:
            self.club.require_room_for(len(self._new))
        Player.objects.bulk_create(self._new, batch_size=1000)
        if self.club is not None:
            members = (Membership(club=self.club, player=new, name=new.name) for new in self._new)
            Membership.objects.bulk_create(members, batch_size=1000)
        self._new = []
