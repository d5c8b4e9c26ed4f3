"""Tournaments as JSON, for one viewer. A list takes as many queries as one."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Annotated, Any, TypedDict
from uuid import UUID

from django.db.models import Count, Max, Q

from games.models import Entry, Tournament
from games.rules import Rules
from games.rules.options import with_defaults
from games.shapes import known
from games.table_view import BotLevelName, RulesJSON
from games.tournaments import daily
from games.tournaments.access import is_run_by, organised_clubs
from games.tournaments.closing import GRACE
from games.tournaments.leagues import TournamentSeasonJSON, seasons_wanted
from games.tournaments.standings import EntrantJSON, EntryStatus, describe_leaders, with_rank
from players.bot_label import BotAccountJSON
from players.models import Club, Player

OPEN, CLOSING, CLOSED = "open", "closing", "closed"
LEADERS = 3


class OwnEntryJSON(TypedDict):
    game_id: UUID
    status: EntryStatus
    total: Annotated[int | None, "Null while it is being played."]
    rank: int | None


class TournamentJSON(TypedDict):
    id: UUID
    name: Annotated[str, "It may be empty."]
    day: Annotated[date | None, "Of a daily tournament, in UTC. Null for any other."]
    status: Annotated[str, known([OPEN, CLOSING, CLOSED])]
    creator_name: str | None
    creator_bot_account: BotAccountJSON
    club_id: Annotated[UUID | None, "Only its members may enter."]
    season: Annotated[TournamentSeasonJSON | None, "Where it counts, if the caller may read that."]
    join_code: Annotated[str | None, "Null for a daily tournament, which needs none."]
    seats: int
    bot: Annotated[BotLevelName, "The level of every entrant's opponents."]
    rules: RulesJSON
    hand_sizes: list[int]
    created_at: datetime
    closes_at: Annotated[datetime, "Nobody can enter after this."]
    finish_by: Annotated[datetime, "A table that is still being played then ends unfinished."]
    entered: Annotated[int, "The people who have entered, without bot accounts."]
    ranked: Annotated[int, "Those of them whose table has ended."]
    par: Annotated[int | None, "What `strong` scored in the entrants' seat, once it has played."]
    entry: Annotated[OwnEntryJSON | None, "The caller's."]
    can_enter: Annotated[bool, "Whether the caller can open a new table, once logged in."]
    can_manage: Annotated[bool, "Whether the caller may change, close or delete it."]
    can_compare: Annotated[bool, "Whether the caller may see the deals and the others' tables."]


class YesterdayJSON(TypedDict):
    tournament: TournamentJSON
    leaders: Annotated[list[EntrantJSON], f"The first {LEADERS} people."]


class DailyTournamentJSON(TournamentJSON):
    streak: Annotated[int, "The days in a row that the caller finished, to today or yesterday."]
    yesterday: Annotated[YesterdayJSON | None, "Null if nobody asked for that day's."]


def describe_tournament(tournament: Tournament, viewer: Player | None) -> TournamentJSON:
    return describe_tournaments([tournament], viewer)[0]


def describe_tournaments(
    tournaments: Sequence[Tournament], viewer: Player | None
) -> list[TournamentJSON]:
    listed = Tournament.objects.filter(id__in=[each.id for each in tournaments])
    people = Q(entries__player__bot_account=False)
    rows: Any = listed.values("id", "creator__name", "creator__bot_account").annotate(
        entered=Count("entries", filter=people),
        ranked=Count("entries__total", filter=people),
        par=Max("entries__total", filter=Q(entries__player=None)),
    )
    figures = {row["id"]: row for row in rows}
    revealed = set(listed.revealed_to(viewer).values_list("id", flat=True))
    entries, organised = _own_entries(tournaments, viewer), organised_clubs(viewer)
    clubs = set(Club.objects.of(viewer).values_list("id", flat=True)) if viewer else set()
    answers: Any = seasons_wanted.send(Tournament, ids=list(figures), viewer=viewer)
    seasons = {key: season for _, found in answers for key, season in found.items()}
    return [
        {
            "id": each.id,
            "name": each.name,
            "day": each.day,
            "status": CLOSED if each.closed_at else OPEN if each.is_open else CLOSING,
            "creator_name": figures[each.id]["creator__name"],
            "creator_bot_account": bool(figures[each.id]["creator__bot_account"]),
            "club_id": each.club_id,
            "season": seasons.get(each.id),
            "join_code": None if each.day else each.join_code,
            "seats": each.seats,
            "bot": each.bot,
            "rules": with_defaults(each.rules),
            "hand_sizes": Rules.from_json(each.rules).hand_sizes(),
            "created_at": each.created_at,
            "closes_at": each.closes_at,
            "finish_by": each.closes_at + GRACE,
            "entered": figures[each.id]["entered"],
            "ranked": figures[each.id]["ranked"],
            "par": figures[each.id]["par"],
            "entry": entries.get(each.id),
            "can_enter": each.is_open and each.id not in entries and each.club_id in {None, *clubs},
            "can_manage": is_run_by(each, viewer, organised),
            "can_compare": each.id in revealed,
        }
        for each in tournaments
        if each.id in figures
    ]


def _own_entries(
    tournaments: Sequence[Tournament], viewer: Player | None
) -> dict[UUID, OwnEntryJSON]:
    own = viewer.entries.filter(tournament__in=tournaments) if viewer else Entry.objects.none()
    rows: Any = with_rank(own).values_list("tournament", "game", "status", "total", "rank")
    return {
        tournament_id: {
            "game_id": game_id,
            "status": status,
            "total": total,
            "rank": None if total is None else rank,
        }
        for tournament_id, game_id, status, total, rank in rows
    }


def describe_daily(viewer: Player | None) -> DailyTournamentJSON:
    day = daily.today()
    earlier = Tournament.objects.filter(day=day - daily.DAY).first()
    return {
        **describe_tournament(daily.daily_tournament(day), viewer),
        "streak": daily.streak(viewer, day) if viewer else 0,
        "yesterday": _describe_yesterday(earlier, viewer) if earlier else None,
    }


def _describe_yesterday(tournament: Tournament, viewer: Player | None) -> YesterdayJSON:
    described = describe_tournament(tournament, viewer)
    leaders = describe_leaders(tournament, LEADERS, revealed=described["can_compare"])
    return {"tournament": described, "leaders": leaders}
