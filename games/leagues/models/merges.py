import uuid

from django.db import models

from players.models import Club


class Merge(models.Model):
    """Two of a club's entries made one, or a login claiming one, with what an undo needs.

    Members are named by plain ids, because a later merge may delete one and its undo bring it back.
    """

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="merges")
    member_id = models.UUIDField(db_index=True, help_text="The entry that stayed.")
    login_moved = models.BooleanField(help_text="That entry had no login before, and got one.")
    earlier_role = models.CharField(max_length=10, help_text="That entry's role before.")
    paper_player_id = models.UUIDField(help_text="The player without a login who was deleted.")
    extra = models.JSONField(
        null=True, blank=True, help_text="The entry that went: `id`, `name`, `role` and `nights`."
    )
    games = models.JSONField(default=list, blank=True, help_text="The ids of that entry's games.")
    adopted_name = models.BooleanField(default=False, help_text="The login took the entry's name.")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Merge {str(self.id)[:8]}"
