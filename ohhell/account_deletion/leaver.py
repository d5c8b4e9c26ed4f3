"""The person whose account is being deleted, with locks on what the deletion changes."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet

from games.models import Adjustment, Game, Kind, Revision, Seat
from ohhell.account_deletion.clubs import groups_to_delete, merges_of
from ohhell.account_deletion.names import Names
from players.admin_history import entries_about
from players.locks import lock_rows
from players.models import Club, Membership, Player, User


@dataclass(frozen=True)
class Leaver:
    user: User
    player: Player
    names: Names

    @property
    def clubs(self) -> QuerySet[Club]:
        """Also those that they have left."""
        return Club.objects.filter(id__in=self.player.memberships.values("club"))

    @property
    def games(self) -> QuerySet[Game]:
        """Those that may hold their name, or something that they wrote."""
        player = self.player
        mentioned = self.names.perhaps_in("reason") | Q(changes__icontains='"adjustments"')
        sources = [
            Game.objects.filter(owner=player).values("id"),
            Game.scorers.through.objects.filter(player=player).values("game"),
            Seat.objects.filter(player__in=player.kept_players.all()).order_by().values("game"),
            Revision.objects.filter(author=player).values("game"),
            Revision.objects.filter(mentioned, game__club__in=self.clubs).values("game"),
            Adjustment.objects.filter(game__club__in=self.clubs).values("game"),
        ]
        seated = player.seats.order_by().values("game")
        return Game.objects.filter(id__in=seated.union(*sources))


def lock_leaver(user: User) -> Leaver | None:
    """Lock games, clubs and then players, the order in which other changes do.

    Imports come after all of these. A running one locks the player or club for each of its steps.

    None for a login without a player, or one that another request has just deleted.
    """
    if (player := Player.objects.filter(user=user).first()) is None:
        return None
    leaver = Leaver(user, player, _names_of(user, player))
    in_groups = Game.objects.filter(club__in=groups_to_delete(player))
    lock_rows(Game.objects.filter(id__in=leaver.games.values("id").union(in_groups.values("id"))))
    lock_rows(leaver.clubs)
    # From here on the player cannot take another seat. The others may get names on their lists.
    sheets = leaver.games.filter(club=None, kind=Kind.PAPER)
    scorers = Game.scorers.through.objects.filter(game__in=sheets).values("player")
    lock_rows(
        Player.objects.filter(
            id__in=scorers.union(Player.objects.filter(id=player.id).values("id"))
        )
    )
    if not Player.objects.filter(id=player.id, user=user).exists():
        return None
    # Games that were added while this waited.
    lock_rows(leaver.games)
    return leaver


def _names_of(user: User, player: Player) -> Names:
    """With earlier names, as far as merges and the admin's log remember them."""
    members = list(player.memberships.all())
    merged = [merge.extra for merge in merges_of(player) if merge.extra]
    member_ids = [*(member.id for member in members), *(entry["id"] for entry in merged)]
    logged = entries_about(Player, [player.id]) | entries_about(Membership, member_ids)
    own = [
        *(user.username, user.email, user.confirmed_email, player.name),
        *(member.name for member in members),
        *(entry["name"] for entry in merged),
        *logged.values_list("object_repr", flat=True),
    ]
    fellows = Membership.objects.filter(~Q(player=player), club__in=[m.club_id for m in members])
    # A name that they have in one club is theirs, even if it is someone else's in another.
    fellows = fellows.exclude(folded_name__in=[member.folded_name for member in members])
    return Names(own, fellows.values_list("name", flat=True))
