from functools import cached_property

from tests.support.tournaments import TestTournament


class Tournaments:
    @cached_property
    def tournament(self):
        """The holder has started it, and played it through."""
        tournament = TestTournament(self.holder, seats=2, rules={"hand_sizes": [1], "blind": True})
        tournament.play(self.holder)
        return tournament

    @cached_property
    def empty_tournament(self):
        return TestTournament(self.holder)

    @cached_property
    def open_tournament(self):
        """No route closes this one."""
        return TestTournament(self.holder)

    @cached_property
    def daily(self):
        return TestTournament.daily(self.holder)

    @cached_property
    def own_tournament(self):
        """The organiser started it outside the club."""
        return TestTournament(self.organiser)

    @cached_property
    def season_tournament(self):
        return TestTournament(self.organiser, season=str(self.season.id))
