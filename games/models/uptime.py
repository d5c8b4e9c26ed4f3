from django.db import models


class Uptime(models.Model):
    """A stretch of time in which a web process could reach the database, so people could move."""

    start = models.DateTimeField()
    end = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.start} to {self.end}"
