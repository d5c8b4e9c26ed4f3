"""Who is meant by a name that a scorer writes on a sheet."""

from uuid import UUID

from games.codes import Code
from games.models import Game
from games.refusals import Conflict
from games.sentences import Sentence
from players.folding import tidy_name
from players.models import Player, Role
from players.roster import Roster


class Names:
    """A game's roster as one scorer may use it. It locks the game's club or owner."""

    def __init__(self, game: Game, author: Player) -> None:
        self.roster = Roster.locked(game.owner, game.club)
        self._may_change_roster = True
        self._left: set[UUID] = set()
        if game.club is not None:
            members = game.club.memberships
            self._may_change_roster = members.filter(player=author, role=Role.ORGANISER).exists()
            left = members.filter(role=Role.FORMER, player__user__isnull=False)
            self._left = set(left.values_list("player", flat=True))

    def player(self, name: str, field: str, *, seated: UUID | None = None) -> Player:
        """Find or add the player. If they are `seated` already, the name is a new spelling."""
        player = self.roster.find(name)
        if player is None:
            if not self._may_change_roster:
                message = Sentence(
                    "%(name)s is not a member. An organiser can add them.", name=tidy_name(name)
                )
                raise Conflict(Code.NOT_A_MEMBER, message, field)
            return self.roster.player_named(name)
        if player.id == seated:
            if self._may_change_roster:
                self.roster.respell(player, name)
        elif player.id in self._left:
            message = Sentence(
                "%(name)s has left the club, so no game can be entered in their name.",
                name=self.roster.names[player.id],
            )
            raise Conflict(Code.LEFT_CLUB, message, field)
        return player


def player_named(game: Game, author: Player, name: str, *, seated: UUID | None = None) -> Player:
    """The player for one seat of a locked game, stored if they are new."""
    names = Names(game, author)
    player = names.player(name, "name", seated=seated)
    names.roster.save()
    return player
