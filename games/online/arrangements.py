"""A person's invitations, blocks and times away, when their login is merged or deleted."""

from django.db.models import Q

from games.models import Block, GameInvitation
from players.models import Player


def hand_over_arrangements(guest: Player, account: Player) -> None:
    """Blocks follow the person both ways, so that logging in is no way around one."""
    pairs = Block.objects.filter(Q(blocker=guest) | Q(blocked=guest))
    for blocker, blocked in pairs.values_list("blocker", "blocked"):
        blocker, blocked = (account.id if each == guest.id else each for each in (blocker, blocked))
        if blocker != blocked:
            Block.objects.get_or_create(blocker_id=blocker, blocked_id=blocked)
    invitations = guest.game_invitations.exclude(game__in=account.game_invitations.values("game"))
    invitations.update(player=account)
    GameInvitation.objects.filter(inviter=guest).update(inviter=account)
    account.game_invitations.filter(game__in=account.seats.values("game")).delete()
    forget_arrangements(guest)


def forget_arrangements(player: Player) -> None:
    Block.objects.filter(Q(blocker=player) | Q(blocked=player)).delete()
    GameInvitation.objects.filter(Q(player=player) | Q(inviter=player)).delete()
    player.times_away.all().delete()
    Player.objects.filter(id=player.id).update(away_until=None)
