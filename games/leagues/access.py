"""Who may read a league: its club's current members, and anyone if it is public.

Only the club's organisers may change it.
"""

from dataclasses import dataclass
from uuid import UUID

from games.codes import Code
from games.leagues.models import League, Result, Season
from games.refusals import Forbidden, Missing
from games.sentences import Sentence
from players.models import Club, Membership, Player, Role

NO_CLUB = Sentence("There is no such club, or you are not in it.")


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

    def club(self, club_id: UUID) -> Club:
        return self.own_entry(club_id).club

    def own_entry(self, club_id: UUID) -> Membership:
        if (own := self.membership(club_id)) is None:
            raise Missing(NO_CLUB)
        return own

    def result(self, game_id: UUID) -> Result:
        results = Result.objects.select_related("game", "night", "season__league__club")
        result = results.filter(game=game_id).first()
        if result is None or not (
            result.season.league.public or self.is_inside(result.season.league)
        ):
            raise Missing(Sentence("There is no such result, or its league is private."))
        return result

    def membership(self, club_id: UUID) -> Membership | None:
        """The reader's own entry, unless they have left."""
        own = Membership.objects.current().filter(club=club_id, player=self.player)
        return own.select_related("club").first() if self.player else None

    def is_organiser(self, club_id: UUID) -> bool:
        own = self.membership(club_id)
        return own is not None and own.role == Role.ORGANISER

    def require_organiser(self, club_id: UUID) -> None:
        if not self.is_organiser(club_id):
            raise Forbidden(Code.NO_ORGANISER, Sentence("Only the club's organisers can do this."))

    def organised_club(self, club_id: UUID) -> Club:
        club = self.club(club_id)
        self.require_organiser(club.id)
        return club

    def organised_league(self, league_id: UUID) -> League:
        league = self.league(league_id)
        self.require_organiser(league.club_id)
        return league

    def organised_season(self, season_id: UUID) -> Season:
        season = self.season(season_id)
        self.require_organiser(season.league.club_id)
        return season

    def organised_result(self, game_id: UUID) -> Result:
        result = self.result(game_id)
        self.require_organiser(result.season.league.club_id)
        return result

    def season_to_add_to(self, season_id: UUID) -> Season:
        """A season in which the reader may start a game, or count one."""
        season = self.season(season_id)
        if not (season.league.members_score and self.is_inside(season.league)):
            self.require_organiser(season.league.club_id)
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
