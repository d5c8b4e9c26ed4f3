"""Notices and disputes as JSON, for the API and for mail."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Annotated, TypedDict
from uuid import UUID

from games.leagues.disputes import was_on_sheet
from games.leagues.league_view import (
    ClubNameJSON,
    LeagueNameJSON,
    MemberNameJSON,
    describe_league_name,
    describe_member,
)
from games.leagues.models import Dispute, Result, ResultNotice, Season
from games.leagues.reports import ResultJSON, describe_results
from games.shapes import known

RELATED = ("member__player", "result__game", "result__season__league__club")
"""What to fetch with notices and disputes that are to be described."""


class DisputeJSON(TypedDict):
    id: UUID
    game_id: UUID
    member: MemberNameJSON
    reason: str
    outcome: Annotated[str | None, known(Dispute.Outcome.values), "Null while it is open."]
    answer: Annotated[str, "What the organiser wrote, if the result stands."]
    created_at: datetime
    settled_at: datetime | None


class OpenDisputeJSON(DisputeJSON):
    league: LeagueNameJSON
    result: ResultJSON


class ResultNoticeJSON(TypedDict):
    id: Annotated[int, "A notice is replaced by one with a higher id when there is more news."]
    club: ClubNameJSON
    league: LeagueNameJSON
    result: ResultJSON
    named: Annotated[bool, "False if a correction took the caller out, or with `as_organiser`."]
    as_organiser: Annotated[
        bool, "The caller was never in the game, which was reopened or cancelled."
    ]
    corrected: Annotated[bool, "It tells of a change to the result."]
    seen: bool
    told_at: datetime
    dispute: Annotated[DisputeJSON | None, "The caller's, unless it ended before this notice."]


def describe_dispute(dispute: Dispute) -> DisputeJSON:
    return {
        "id": dispute.id,
        "game_id": dispute.result.game_id,
        "member": describe_member(dispute.member),
        "reason": dispute.reason,
        "outcome": dispute.outcome or None,
        "answer": dispute.answer,
        "created_at": dispute.created_at,
        "settled_at": dispute.settled_at,
    }


def describe_open_disputes(disputes: Sequence[Dispute]) -> list[OpenDisputeJSON]:
    results = _described(dispute.result for dispute in disputes)
    return [
        {
            **describe_dispute(dispute),
            "league": describe_league_name(dispute.result.season.league),
            "result": results[dispute.result_id],
        }
        for dispute in disputes
    ]


def describe_notices(notices: Sequence[ResultNotice]) -> list[ResultNoticeJSON]:
    results = _described(notice.result for notice in notices)
    disputes = Dispute.objects.filter(
        result__in=list(results), member__in={notice.member_id for notice in notices}
    )
    latest = {
        (dispute.result_id, dispute.member_id): dispute
        for dispute in disputes.select_related("member__player", "result").order_by(
            *Dispute.LATEST_LAST
        )
    }
    described: list[ResultNoticeJSON] = []
    for notice in notices:
        league, result = notice.result.season.league, results[notice.result_id]
        dispute = latest.get((notice.result_id, notice.member_id))
        if dispute and dispute.settled_at and dispute.settled_at < notice.told_at:
            dispute = None
        named = any(each["member_id"] == notice.member_id for each in result["players"])
        described.append(
            {
                "id": notice.id,
                "club": {"id": league.club_id, "name": league.club.name},
                "league": describe_league_name(league),
                "result": result,
                "named": named,
                "as_organiser": not (named or was_on_sheet(notice.result, notice.member)),
                "corrected": notice.corrected,
                "seen": notice.seen,
                "told_at": notice.told_at,
                "dispute": describe_dispute(dispute) if dispute else None,
            }
        )
    return described


def _described(results: Iterable[Result]) -> dict[int, ResultJSON]:
    by_season: dict[Season, list[Result]] = defaultdict(list)
    for result in set(results):
        by_season[result.season].append(result)
    return {
        result.id: described
        for season, own in by_season.items()
        for result, described in zip(own, describe_results(season, own), strict=True)
    }
