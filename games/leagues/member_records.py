"""A member's rating history and statistics in a league, as JSON."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from typing import Annotated
from uuid import UUID

from games.leagues.league_view import MemberNameJSON, describe_member
from games.leagues.maths.finishes import finishing_places
from games.leagues.models import League, RatingChange, Result
from games.leagues.played import Played, played
from games.leagues.reports import SkillJSON, describe_skill
from games.records.statistics import (
    HeadToHeadJSON,
    PlayerFiguresJSON,
    bidding_statistics,
    describe_player,
)
from players.models import Membership


class RatedGameJSON(SkillJSON):
    game_id: UUID
    played_on: date
    change: float


class MemberHeadToHeadJSON(HeadToHeadJSON):
    member_id: UUID


class MemberStatisticsJSON(PlayerFiguresJSON):
    head_to_head: list[MemberHeadToHeadJSON]


class MemberRecordJSON(MemberNameJSON):
    rating_history: Annotated[list[RatedGameJSON], "The rating after each game, oldest first."]
    statistics: Annotated[MemberStatisticsJSON, "Over the league's counted games."]


def member_record(league: League, member: Membership) -> MemberRecordJSON:
    changes = member.rating_changes.filter(result__season__league=league).order_by("games")
    history = [_describe_change(change) for change in changes.select_related("result__game")]
    counted = Result.objects.counted().filter(season__league=league)
    seats = member.player.seats.filter(game__result__in=counted)
    games = played(Result.objects.filter(game__in=seats.values("game")), league.club_id)
    places, head_to_head = _places(member, games)
    statistics: MemberStatisticsJSON = {
        "player": {**describe_player(member.player), "name": member.name},
        "games": len(places),
        "wins": places.count(1),
        "average_place": sum(places) / len(places) if places else None,
        **bidding_statistics(seats),
        "head_to_head": head_to_head,
    }
    return {**describe_member(member), "rating_history": history, "statistics": statistics}


def _describe_change(change: RatingChange) -> RatedGameJSON:
    game = change.result.game
    assert game.played_on is not None
    return {
        "game_id": game.id,
        "played_on": game.played_on,
        "change": change.change,
        **describe_skill(change.skill),
    }


def _places(
    member: Membership, games: Sequence[Played]
) -> tuple[list[int], list[MemberHeadToHeadJSON]]:
    """The member's places, and how they compare with each opponent's.

    These are the standings' places and not the seats': bots are left out and the absent are last.
    """
    own: list[int] = []
    meetings: defaultdict[UUID, Counter[str]] = defaultdict(Counter)
    for game in games:
        finishes = list(game.finishes.values())
        places = dict(zip(game.finishes, finishing_places(finishes), strict=True))
        if (place := places.pop(member.id, None)) is None:
            continue
        own.append(place)
        for other, theirs in places.items():
            outcome = "ahead" if place < theirs else "behind" if place > theirs else "tied"
            meetings[other][outcome] += 1
    members = Membership.objects.filter(club=member.club_id).select_related("player")
    opponents = sorted(
        (each for each in members if each.id in meetings),
        key=lambda each: (-meetings[each.id].total(), each.folded_name),
    )
    return own, [
        {
            **describe_member(each),
            "games": meetings[each.id].total(),
            "ahead": meetings[each.id]["ahead"],
            "behind": meetings[each.id]["behind"],
            "tied": meetings[each.id]["tied"],
        }
        for each in opponents
    ]
