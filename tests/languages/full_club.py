"""A club that has one of everything. Its own words are Greek, so they pass for no English."""

from random import Random

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from games.leagues import disputes, merging, nights, seasons, voiding
from games.leagues.models import Night
from games.leagues.tournaments import counting
from games.models import Tournament
from games.own_reasons import EVERYONE_LEFT
from players.club_admin import admin_url
from players.models import Club
from tests.leagues.admin.pages import submit
from tests.leagues.tournaments.playing import close, score
from tests.support.clubs import TestClub
from tests.support.people import PASSWORD, Person
from tests.support.tables import TestTable
from tests.support.tournaments import TestTournament

TOTALS = "Date,Άννα,Βάρτ,Δάφνη\n2026-02-14,30,20,10\n2026-02-21,5,25,15\n"
UPLOADS = [
    "Date,Άννα,Βάρτ,Δάφνη,Δάφνης\n2026-02-14,30,20,11,\n2026-02-28,5,25,15,12\n",
    "Date,Άννα,Βάρτ\n03/04/2026,1,2\n05/04/2026,χ,2\n",
    "Round,Cards,Άννα bid,Άννα tricks,Βάρτ bid,Βάρτ tricks\n1,1,1,1,1,1\n2,2,1,0,0,2\n",
]


class FullClub(TestClub):
    def __init__(self):
        super().__init__("Λέσχη")
        self.club.memberships.update(name="Όλγα")
        Club.objects.update(time_zone="Europe/Brussels")
        self.league.name, self.league.public = "Κύπελλο", True
        self.league.rules = {"hand_sizes": [1, 2], "trumps": ["S", "none"], "hook": True}
        self.league.save()
        self.season.name, self.season.best_results, self.season.minimum_games = "Φέτος", 3, 2
        self.season.save()
        self.ana, self.bart, leaver = map(Person, ("άννα", "βάρτ", "λέων"))
        for person in (self.ana, self.bart, leaver):
            self.member(person.user.username.title(), person)
        self.admin = self.browser(self.organiser)
        self._add_results()
        self._add_tournaments()
        self._add_night()
        self.uploads = [self.upload(TOTALS)]
        submit(self.admin, self.uploads[0])
        self.uploads += map(self.upload, UPLOADS)
        leaver.post("me/delete/", {"password": PASSWORD}).ok()
        self.ratings()

    @staticmethod
    def browser(person=None, language="en"):
        client = Client(headers={"Accept-Language": language})
        if person:
            client.force_login(person.user)
        return client

    def upload(self, text):
        file = SimpleUploadedFile("αρχείο", text.encode())
        return self.admin.post(admin_url(self.league, "upload"), {"file": file}).url

    def _add_results(self):
        self.disputed = self.play(Άννα=30, Βάρτ=20, Λέων=10, Δάφνη=5)
        disputes.dispute_result(self.disputed, self.ana.player, "Λάθος")
        corrected = self.play("2026-03-15", "20:15", Άννα=3, Βάρτ=20, Δάφνη=20)
        disputes.dispute_result(corrected, self.bart.player, "Λάθος")
        submit(self.admin, admin_url(corrected, "correct"), {"total-0": 4}, reason="Λάθος")
        voided = self.play("2026-03-16", Άννα=1, Βάρτ=2)
        submit(self.admin, admin_url(voided, "void"), reason="Δοκιμή")
        voiding.void(self.play("2026-03-17", Άννα=1, Βάρτ=3), EVERYONE_LEFT)
        TestTable.for_season(self.season, [self.ana, self.bart], seats=3, bots=["easy"]).finish()
        merging.merge_members(self.member("Δάφνη"), self.member("Δαφνούλα"))
        past = self.league.seasons.create(
            name="Πέρυσι", starts_on="2019-01-01", ends_on="2019-12-31"
        )
        past.refresh_from_db()
        self.play("2019-05-05", season=past, Άννα=1, Βάρτ=2)
        seasons.close_season(past.id)
        self.league.seasons.create(name="Κάποτε", starts_on="2018-01-01", ends_on="2018-12-31")
        submit(self.admin, admin_url(self.season), minimum_games=1)
        submit(self.admin, admin_url(self.league), hook_from_cards=2)

    def _add_tournaments(self):
        season = str(self.season.id)
        cup = TestTournament(self.organiser, rules={}, name="Άνοιξη", season=season)
        score(cup, self.ana, 11), score(cup, self.bart, -1)
        close(cup, self.organiser)
        TestTournament(self.organiser, rules={}, name="Θέρος", season=season).play(self.ana)
        voided = TestTournament(self.organiser, rules={}, name="Χειμώνας", season=season)
        counting.void(Tournament.objects.get(id=voided.id), "Δοκιμή")

    def _add_night(self):
        self.night = Night.objects.create(season=self.season, held_on="2026-03-20")
        names = ("Άννα", "Βάρτ", "Δάφνη", "Ζωή", "Ηλίας", "Θάνος", "Ιώ", "Κώστας")
        nights.set_attendance(self.night, [self.member(name) for name in names], Random(1))
        self.invitations = [self.invite(), self.invite(self.member("Ζωή"))]
