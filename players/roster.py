"""The players whom someone, or a club, may write on a score sheet by name."""

from uuid import UUID

from players.folding import fold, tidy_name
from players.models import Club, Membership, Player


class Roster:
    """The keeper themselves, and the players without a login whom they wrote down before.

    Nobody else is ever found, so typing a name cannot attach a result to a stranger's account.
    A club's roster is its members. With neither, it is the server's own list of such players.
    """

    def __init__(self, keeper: Player | None, club: Club | None = None) -> None:
        self.keeper, self.club = None if club else keeper, club
        if club is not None:
            members = club.memberships.select_related("player")
            known = [(member.name, member.player) for member in members]
        else:
            kept = Player.objects.filter(keeper=keeper, user=None, deleted=False, memberships=None)
            players = [*([keeper] if keeper else []), *kept.order_by("-created_at")]
            known = [(player.name, player) for player in players]
        self._players = {fold(name): player for name, player in known}
        self.names: dict[UUID, str] = {player.id: name for name, player in known}
        self._new: list[Player] = []

    @classmethod
    def locked(cls, keeper: Player | None, club: Club | None = None) -> "Roster":
        """Lock the club or keeper first, so that two transactions cannot add the same name."""
        if club is not None:
            Club.objects.lock(club.pk)
        elif keeper is not None:
            Player.objects.select_for_update(no_key=True).get(pk=keeper.pk)
        return cls(keeper, club)

    def find(self, name: str) -> Player | None:
        return self._players.get(fold(name))

    def player_named(self, name: str) -> Player:
        """The player of that name. A new one is stored by `save`."""
        if (player := self.find(name)) is None:
            player = self._players[fold(name)] = Player(name=tidy_name(name), keeper=self.keeper)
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

    def save(self) -> None:
        if self.club is not None:
            self.club.require_room_for(len(self._new))
        Player.objects.bulk_create(self._new, batch_size=1000)
        if self.club is not None:
            members = (Membership(club=self.club, player=new, name=new.name) for new in self._new)
            Membership.objects.bulk_create(members, batch_size=1000)
        self._new = []
