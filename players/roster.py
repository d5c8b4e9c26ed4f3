"""The players whom someone may write on a score sheet by name."""

from players.folding import fold
from players.models import Player


class Roster:
    """The keeper themselves, and the players without a login whom they wrote down before.

    Nobody else is ever found, so typing a name cannot attach a result to a stranger's account.
    Without a keeper, it is the server's own list of such players.
    """

    def __init__(self, keeper: Player | None) -> None:
        self.keeper = keeper
        kept = Player.objects.filter(keeper=keeper, user=None, deleted=False)
        self._players = {fold(player.name): player for player in kept.order_by("-created_at")}
        if keeper is not None:
            self._players.setdefault(fold(keeper.name), keeper)
        self._new: list[Player] = []

    @classmethod
    def locked(cls, keeper: Player | None) -> "Roster":
        """For a transaction that may add names, which a concurrent one must not add too."""
        if keeper is not None:
            Player.objects.select_for_update(no_key=True).get(pk=keeper.pk)
        return cls(keeper)

    @property
    def names(self) -> list[str]:
        return [player.name for player in self._players.values()]

    def player_named(self, name: str) -> Player:
        """The player of that name. A new one is stored by `save`."""
        key = fold(name)
        if key not in self._players:
            self._players[key] = Player(name=" ".join(name.split()), keeper=self.keeper)
            self._new.append(self._players[key])
        return self._players[key]

    def save(self) -> None:
        Player.objects.bulk_create(self._new, batch_size=1000)
        self._new = []
