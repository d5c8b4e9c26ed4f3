"""People, and one of everything that a route can name. Each is made when first asked for."""

from datetime import date
from functools import cached_property
from uuid import uuid4

from games.leagues.groups import start_group
from games.leagues.merging import merge_members
from games.records import reviews
from players import guests, links, tokens
from tests.foreign.worlds.accounts import Accounts
from tests.foreign.worlds.disputes import Disputes
from tests.foreign.worlds.games import Games
from tests.foreign.worlds.nights import Nights
from tests.foreign.worlds.paper import Paper
from tests.foreign.worlds.push import Push
from tests.foreign.worlds.tournaments import Tournaments
from tests.support.clubs import TestClub
from tests.support.paper import PaperGame
from tests.support.people import Caller, Person
from tests.support.tables import TestTable

SHEET = "date,Ana,Bart,Els\n2026-03-14,41,62,27\n"


def unique(name):
    return f"{name}-{uuid4().hex[:8]}"


class World(Accounts, Push, Paper, Games, Nights, Disputes, Tournaments):
    """The holder has a seat in each online game, keeps each paper game, and is in no club."""

    @cached_property
    def anonymous(self):
        return Caller()

    @cached_property
    def guest(self):
        user = guests.create_guest()
        return Caller(tokens.issue_token(user))

    @cached_property
    def outsider(self):
        return Person(unique("outsider"))

    @cached_property
    def holder(self):
        return Person(unique("holder"))

    @cached_property
    def member(self):
        person = Person(unique("member"))
        self.club.member("Mia", person)
        return person

    @cached_property
    def organiser(self):
        return self.club.organiser

    @cached_property
    def rival(self):
        """The organiser of another club."""
        return TestClub(unique("Rival")).organiser

    @cached_property
    def waiting(self):
        return TestTable([self.holder], seats=4, bots=1)

    @cached_property
    def public_waiting(self):
        return TestTable([self.holder], seats=4, bots=1, public=True)

    @cached_property
    def playing(self):
        return self._at_holders_turn()

    @cached_property
    def public_playing(self):
        return self._at_holders_turn(public=True)

    @cached_property
    def finished(self):
        return self._played_out()

    @cached_property
    def public_finished(self):
        return self._played_out(public=True)

    @cached_property
    def paper(self):
        """One round and a penalty in."""
        game = PaperGame(self.holder).play(1)
        game.post("adjustments", seat=0, points=-5, reason="Revoke").ok()
        return game

    @cached_property
    def public_paper(self):
        return PaperGame(self.holder, public=True).play(1)

    @cached_property
    def upload(self):
        return self.holder.upload(SHEET).ok()

    @cached_property
    def preview(self):
        assert self.upload
        return self.holder.upload("date,Ana,Els\n2026-03-21,7,9\n", dry_run="true").ok()

    @cached_property
    def league_preview(self):
        return self.organiser.upload(SHEET, dry_run="true", league=str(self.league.id)).ok()

    @cached_property
    def note(self):
        """A player without a login, on the holder's sheet."""
        return self.paper.read()["seats"][0]

    @cached_property
    def club(self):
        return TestClub(unique("Club"))

    @cached_property
    def league_game(self):
        assert self.member
        game = self.club.play(Mia=30, Noor=20, Otto=10).game
        self.club.ratings()
        return game

    @property
    def league(self):
        return self.league_game.result.season.league

    @property
    def season(self):
        return self.league_game.result.season

    @property
    def mia(self):
        assert self.league_game
        return self.club.member("Mia")

    @cached_property
    def newcomer(self):
        """A member without a login or games."""
        return self.club.member("Nina")

    @cached_property
    def merge(self):
        return merge_members(self.club.member("Ria"), self.club.member("Rya"))

    @cached_property
    def invitation(self):
        return self.club.club.invitations.create(member=self.club.member("Ivo"))

    @cached_property
    def empty_season(self):
        return self.league.seasons.create(
            name="Long ago", starts_on=date(2001, 1, 1), ends_on=date(2001, 12, 31)
        )

    @cached_property
    def group(self):
        """The organiser's second club, which they started themselves."""
        return start_group(self.organiser.player, unique("Group"), ["Ana"])

    @cached_property
    def own_sheet(self):
        """A game of members that the organiser scored outside the club."""
        assert self.league_game
        sheet = {"names": ["Noor", "Otto"], "totals": [3, 2]}
        return self.organiser.post("paper-games/", sheet).ok()

    @cached_property
    def public_club(self):
        club = TestClub(unique("Public"))
        club.play(Pia=30, Quinn=20, Rosa=10)
        club.publish()
        return club

    @property
    def pia(self):
        return self.public_club.member("Pia")

    @cached_property
    def _mailed(self):
        user = Person(unique("mailed")).user
        user.email = "mailed@example.org"
        user.save()
        return user

    def confirmation_token(self):
        return links.confirmation_link(self._mailed).partition("token=")[2]

    def reset_token(self):
        self._mailed.refresh_from_db()
        return links.reset_link(self._mailed).partition("token=")[2]

    @cached_property
    def _opponents(self):
        # People, since a bot would move by itself on a real server.
        return [Person(unique("opponent")) for _ in range(2)]

    def _at_holders_turn(self, **options):
        table = TestTable([self.holder, *self._opponents], sequence="down", max_cards=3, **options)
        table.play_until(lambda game: game.turn == 0)
        return table

    def _played_out(self, **options):
        table = TestTable([self.holder, *self._opponents], sequence="up", max_cards=1, **options)
        table.finish()
        reviews.request_review(table.game.seats.get(number=0))
        return table
