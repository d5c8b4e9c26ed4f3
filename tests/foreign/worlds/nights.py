from datetime import timedelta
from random import Random

from games.leagues import nights
from games.leagues.night_state import NightState


class Nights:
    def _night(self, days_ahead):
        """Made again once a request has deleted it or started its table."""
        assert self.member
        season, day = self.club.season, self.club.club.today() + timedelta(days_ahead)
        found = season.nights.filter(held_on=day, results=None).order_by("created_at").first()
        return found or nights.create_night(season, day, self.came, Random(1))

    @property
    def came(self):
        """Members with a login, so that their table can play online."""
        assert self.member
        organiser = self.club.club.memberships.get(player=self.organiser.player)
        return [self.club.member("Mia"), organiser]

    @property
    def night(self):
        return self._night(1)

    @property
    def night_to_start(self):
        return self._night(2)

    @property
    def night_to_delete(self):
        return self._night(3)

    def version_of(self, name):
        return NightState.of(getattr(self, name)).version
