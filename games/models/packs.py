from django.db import models

from games.models.games import Game


class Pack(models.Model):
    """What an ended game keeps in place of its played cards and most events. See `games.packing`.

    It is inserted in the transaction that deletes those rows, and never changes. So a reader needs
    no lock: it reads the rows first, and the pack if some are missing.
    """

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    events = models.BinaryField()
    cards = models.BinaryField()

    def __str__(self) -> str:
        return f"Pack of game {str(self.pk)[:8]}"
