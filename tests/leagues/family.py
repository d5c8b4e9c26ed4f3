"""A group that is started and run through the API."""

from django.test import Client

from games.leagues.models import League
from games.leagues.ratings import update_ratings
from players.models import Membership
from tests.support.people import Person


class Family:
    def __init__(self, members=("Ana de Vries", "Bo", "Cas"), **body):
        self.founder = Person("papa")
        body = {"name": "Peeters", "members": ["Papa", *members], **body}
        made = self.founder.post("clubs/", body).ok()
        self.id, self.league_id, self.season_id = made["id"], made["league"], made["season"]
        self.path, self.league = f"clubs/{self.id}/", f"leagues/{self.league_id}/"
        self.season = f"seasons/{self.season_id}/"

    def members(self):
        rows = self.founder.get(f"{self.path}members/").ok()["results"]
        return {row["name"]: row for row in rows}

    def member_id(self, name):
        return self.members()[name]["member_id"]

    def row(self, name):
        return Membership.objects.get(club=self.id, name=name)

    def add(self, *names):
        return self.founder.post(f"{self.path}members/", {"names": names})

    def change(self, member, /, **body):
        return self.founder.patch(f"{self.path}members/{self.member_id(member)}/", body)

    def invite(self, name=None, **body):
        body |= {"member_id": self.member_id(name)} if name else {}
        return self.founder.post(f"{self.path}invitations/", body).ok()["token"]

    def join(self, person, name=None, **body):
        """With `name`, by a link that claims that member."""
        return person.post("clubs/join/", {"token": self.invite(name, **body)})

    def pick(self, person, name):
        body = {"token": self.invite(lets_pick=True), "member_id": self.member_id(name)}
        return person.post("clubs/join/", body)

    def play(self, totals, **body):
        """The id of a counted game with these totals by name."""
        body |= {"names": list(totals), "totals": list(totals.values()), "season": self.season_id}
        return self.founder.post("paper-games/", {"played_on": "2026-03-14", **body}).ok()["id"]

    def merge(self, kept, other):
        path = f"{self.path}members/{self.member_id(kept)}/merge/"
        return self.founder.post(path, {"other": self.member_id(other)})

    def merges(self, by=None):
        return (by or self.founder).get(f"{self.path}merges/").ok()["results"]

    def undo(self, merge, by=None):
        return (by or self.founder).delete(f"{self.path}merges/{merge['id']}/")

    def standings(self):
        return self.founder.get(f"{self.season}standings/").ok()["standings"]

    def games_by_name(self):
        return {row["name"]: row["games"] for row in self.standings()}

    def state(self):
        """All that the group's members see of who played what."""
        update_ratings(League.objects.get(id=self.league_id))
        paths = f"{self.league}ratings/", f"{self.season}results/"
        return self.members(), self.standings(), *(self.founder.get(path).ok() for path in paths)

    def browser(self):
        client = Client()
        client.force_login(self.founder.user)
        return client
