from functools import cached_property

from tests.support.people import Person
from tests.support.tables import TestTable


class Games:
    @cached_property
    def club_waiting(self):
        """A table that another member has opened for the club."""
        host = Person(f"host-{self.season.id.hex[:8]}")
        self.club.member("Hanna", host)
        return TestTable.for_season(self.season, [host], seats=4)

    @cached_property
    def friend(self):
        """Someone with whom the holder has played."""
        return self.playing.people[1]

    @cached_property
    def inviting(self):
        """A friend's private table, to which the holder is invited."""
        table = TestTable([self.friend], seats=3)
        self.friend.post(f"{table.path}invitations/", {"invite": [str(self.holder.player.id)]}).ok()
        return table

    @cached_property
    def silent(self):
        """A table without a clock, at which another person than the holder is to move."""
        table = TestTable([self.holder, self.friend], bots=1, min_cards=5)
        table.play_until(lambda game: game.turn == 1)
        return table
