"""Clubs, members, leagues and seasons as JSON."""

from datetime import date, datetime
from typing import Annotated, Any, TypedDict
from uuid import UUID

from games.leagues.joining import invitation_link, invitation_token
from games.leagues.maths.standings import FORMULAS, TIE_BREAKS
from games.leagues.models import League, Merge, Season
from games.leagues.seasons import running_season
from games.leagues.standings_cache import Member
from games.shapes import Reference, known
from players.bot_label import BotAccountJSON
from players.models import Invitation, Membership, Role


class ClubNameJSON(TypedDict):
    id: UUID
    name: str


class MyClubJSON(ClubNameJSON):
    role: Annotated[str, known([Role.MEMBER, Role.ORGANISER])]
    member_id: UUID
    member_name: Annotated[str, "The caller's name in this club."]


class ClubJSON(MyClubJSON):
    time_zone: Annotated[str, "An IANA name. A game gets the date that it is there."]
    league: Annotated[UUID | None, "Its first league."]
    season: Annotated[UUID | None, "That league's running season."]
    member_limit: int | None
    self_started: Annotated[bool, "Not made by the server's admin, so it can be deleted."]


class MemberNameJSON(TypedDict):
    member_id: UUID
    player_id: Annotated[UUID, "Changes when a login claims the member's results."]
    name: Annotated[str, "As the club writes it."]
    bot_account: BotAccountJSON


class MemberJSON(MemberNameJSON):
    role: Annotated[str, known(Role.values)]
    has_login: bool
    games: Annotated[int, "Those that count, in all of the club's leagues."]


class InvitationJSON(TypedDict):
    id: UUID
    link: str
    token: Annotated[str, "As in the link, for `clubs/join/`."]
    role: Annotated[str, known([Role.MEMBER, Role.ORGANISER])]
    member: Annotated[MemberNameJSON | None, "Whose results it hands over."]
    lets_pick: bool
    works_once: bool
    expires_at: datetime


class MergeJSON(TypedDict):
    id: UUID
    member_id: Annotated[UUID, "The entry that stayed."]
    name: Annotated[str, "Its name."]
    merged_name: Annotated[str | None, "The entry that went, if there was one."]
    claimed_by: Annotated[str | None, "The username that the entry got, if it had none before."]
    at: datetime


class SeasonJSON(TypedDict):
    id: UUID
    name: str
    starts_on: date
    ends_on: Annotated[date, "Inclusive."]
    has_start: Annotated[bool, "If not, `starts_on` is far in the past."]
    has_end: Annotated[bool, "If not, `ends_on` is far ahead."]
    closed: bool
    formula: Annotated[str, known(FORMULAS)]
    best_results: Annotated[int | None, "How many count; null for all."]
    minimum_games: Annotated[int, "Whoever has played fewer has no rank."]
    tie_breaks: Annotated[list[Annotated[str, known(TIE_BREAKS)]], "In the order they apply."]


class LeagueNameJSON(TypedDict):
    id: UUID
    name: str


class LeagueJSON(LeagueNameJSON):
    club: ClubNameJSON
    public: bool
    rules: Annotated[
        dict[str, Any],
        Reference("ChosenRules"),
        "The options that the club set. Each table resolves them.",
    ]
    decks: Annotated[int, "At a real table."]
    seasons: Annotated[list[SeasonJSON], "Latest first."]
    time_zone: Annotated[str, "The club's, in which its games are dated."]
    current_season: Annotated[UUID | None, "The open season that covers today."]
    members_score: Annotated[bool, "Any member may add a game, not only an organiser."]
    can_add_games: bool
    member_id: Annotated[UUID | None, "The caller's, in the club."]
    is_organiser: bool


def describe_my_club(own: Membership) -> MyClubJSON:
    return {
        "id": own.club_id,
        "name": own.club.name,
        "role": own.role,
        "member_id": own.id,
        "member_name": own.name,
    }


def describe_club(own: Membership) -> ClubJSON:
    club = own.club
    league = club.leagues.order_by("created_at").first()
    season = running_season(league) if league else None
    return {
        **describe_my_club(own),
        "time_zone": club.time_zone,
        "league": league.id if league else None,
        "season": season.id if season else None,
        "member_limit": club.member_limit,
        "self_started": club.founder_id is not None,
    }


def describe_member(member: Membership | Member) -> MemberNameJSON:
    """Fetch a `Membership` with its `player`."""
    return {
        "member_id": member.id,
        "player_id": member.player_id,
        "name": member.name,
        "bot_account": member.bot_account,
    }


def describe_membership(member: Membership) -> MemberJSON:
    """For a member who was fetched `with_game_counts`."""
    return {
        **describe_member(member),
        "role": member.role,
        "has_login": member.player.user_id is not None,
        "games": vars(member)["game_count"],
    }


def describe_invitation(invitation: Invitation) -> InvitationJSON:
    return {
        "id": invitation.id,
        "link": invitation_link(invitation),
        "token": invitation_token(invitation),
        "role": invitation.role,
        "member": describe_member(invitation.member) if invitation.member else None,
        "lets_pick": invitation.lets_pick,
        "works_once": invitation.works_once,
        "expires_at": invitation.expires_at,
    }


def describe_merges(merges: list[Merge]) -> list[MergeJSON]:
    """Leaves out those whose entry was merged away since, until that is undone."""
    kept = Membership.objects.select_related("player__user")
    members = kept.in_bulk([merge.member_id for merge in merges])
    return [
        {
            "id": merge.id,
            "member_id": member.id,
            "name": member.name,
            "merged_name": merge.extra["name"] if merge.extra else None,
            "claimed_by": user.username
            if merge.login_moved and (user := member.player.user)
            else None,
            "at": merge.created_at,
        }
        for merge in merges
        if (member := members.get(merge.member_id))
    ]


def describe_season(season: Season) -> SeasonJSON:
    return {
        "id": season.id,
        "name": season.name,
        "starts_on": season.starts_on,
        "ends_on": season.ends_on,
        "has_start": season.has_start,
        "has_end": season.has_end,
        "closed": season.closed,
        "formula": season.formula,
        "best_results": season.best_results,
        "minimum_games": season.minimum_games,
        "tie_breaks": season.tie_breaks,
    }


def describe_league_name(league: League) -> LeagueNameJSON:
    return {"id": league.id, "name": league.name}


def describe_league(league: League, own: Membership | None) -> LeagueJSON:
    """`own` is the reader's entry in the club."""
    season, is_organiser = running_season(league), own is not None and own.role == Role.ORGANISER
    return {
        **describe_league_name(league),
        "club": {"id": league.club_id, "name": league.club.name},
        "public": league.public,
        "rules": league.rules,
        "decks": league.decks,
        "seasons": [describe_season(season) for season in league.seasons.all()],
        "time_zone": league.club.time_zone,
        "current_season": season.id if season else None,
        "members_score": league.members_score,
        "can_add_games": is_organiser or (own is not None and league.members_score),
        "member_id": own.id if own else None,
        "is_organiser": is_organiser,
    }
