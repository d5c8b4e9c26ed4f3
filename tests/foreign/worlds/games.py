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
