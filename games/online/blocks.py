"""Who must be kept apart. `games.online.blocking` makes and lifts the blocks."""

from uuid import UUID

from django.db.models import Q

from games.models import Block


def blocked_with(player_id: UUID) -> set[UUID]:
    """The players whom this one has blocked, and those who have blocked this one."""
    blocks = Block.objects.filter(Q(blocker=player_id) | Q(blocked=player_id))
    return {each for pair in blocks.values_list("blocker", "blocked") for each in pair} - {
        player_id
    }
