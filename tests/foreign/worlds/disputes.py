from functools import cached_property

from games.leagues.disputes import dispute_result


class Disputes:
    @cached_property
    def dispute(self):
        return self._disputed("2026-02-07")

    @cached_property
    def dispute_to_answer(self):
        return self._disputed("2026-02-14")

    def _disputed(self, played_on):
        player = self.member.player
        result = self.club.play(played_on, Mia=30, Noor=35, Otto=10)
        return dispute_result(result, player, "I had 40.")
