"""Who may read a league: its club's current members, and anyone if it is public."""

from dataclasses import dataclass
from uuid import UUID

from games.leagues.models import League, Result, Season
from games.refusals import Missing
from games.sentences import Sentence
from players.models import Membership, Player


@dataclass(frozen=True)
class Reader:
    player: Player | None
    sees_all: bool = False

    def is_inside(self, league: League) -> bool:
        if self.sees_all or self.player is None:
            return self.sees_all
        return self.player.memberships.current().filter(club=league.club_id).exists()

    def league(self, league_id: UUID) -> League:
        league = League.objects.select_related("club").filter(id=league_id).first()
        if league is None or not (league.public or self.is_inside(league)):
            raise Missing(Sentence("There is no such league, or it is private."))
        return league

    def season(self, season_id: UUID) -> Season:
        season = Season.objects.select_related("league__club").filter(id=season_id).first()
        if season is None or not (season.league.public or self.is_inside(season.league)):
            raise Missing(Sentence("There is no such season, or its league is private."))
        return season

    def member(self, league: League, member_id: UUID) -> Membership:
        """Outsiders see only the members who have played in the league, not the whole club."""
        member = league.club.memberships.select_related("player").filter(id=member_id).first()
        if member is None or not (self.is_inside(league) or _has_played(member, league)):
            raise Missing(Sentence("This league has no such player."))
        return member


def _has_played(member: Membership, league: League) -> bool:
    results = Result.objects.filter(season__league=league)
    return results.filter(game__seats__player=member.player_id).exists()
