"""Each process's cache of standings, which is checked against the database on every read.

| input | how a change is noticed |
|---|---|
| results, with their games and seats | `ratings.mark_stale` adds to the league's change log |
| which player each member is | it is read and compared each time |
| the season's formula | it is compared each time |
| names | they are read each time, and never cached |

The log and the members are read before the results. So a snapshot may be newer than its log says,
which costs a reload, but never older. Snapshots are immutable, so threads can share them.
"""

from collections import OrderedDict
from dataclasses import dataclass
from threading import Lock
from typing import NamedTuple
from uuid import UUID

from games.leagues.change_log import Log, changed_results, read_log
from games.leagues.maths.standings import Record, Scoring, Standing, standings, with_games
from games.leagues.models import Season
from games.leagues.played import counted_finishes, id_as_text
from players.models import Membership

MOST_CACHED_ROWS = 200_000
MOST_RELOADED = 500


class Member(NamedTuple):
    id: UUID
    player_id: UUID
    name: str
    folded_name: str
    bot_account: bool


@dataclass(frozen=True)
class _Snapshot:
    log: Log
    players: dict[str, UUID]
    """By member."""
    records: dict[str, Record]
    scoring: Scoring
    rows: list[Standing]


class _Snapshots:
    """The latest of each season. Those that were read longest ago make room for others."""

    def __init__(self) -> None:
        self._kept: OrderedDict[UUID, tuple[_Snapshot, int]] = OrderedDict()
        self._size, self._lock = 0, Lock()

    def get(self, season_id: UUID) -> _Snapshot | None:
        kept = self._kept.get(season_id)
        return kept[0] if kept else None

    def put(self, season_id: UUID, snapshot: _Snapshot) -> None:
        seats = sum(len(record.games) for record in snapshot.records.values())
        # A member takes about as much memory as ten seats.
        size = seats + len(snapshot.log) + 10 * (len(snapshot.players) + 1)
        with self._lock:
            if season_id in self._kept:
                self._size -= self._kept.pop(season_id)[1]
            self._kept[season_id] = snapshot, size
            self._size += size
            while self._size > MOST_CACHED_ROWS and len(self._kept) > 1:
                self._size -= self._kept.popitem(last=False)[1][1]


_snapshots = _Snapshots()


def current_standings(season: Season) -> list[tuple[Member, Standing]]:
    club_id = season.league.club_id
    # Read the members first, so that one who is merged before the results are read is still known.
    members = _members(club_id)
    players = {key: member.player_id for key, member in members.items()}
    log, old = read_log(season.league_id), _snapshots.get(season.id)
    records = _updated(old, season, log, players) if old else None
    if records is None:
        records = with_games({}, counted_finishes(season))
    scoring = Scoring(season.formula, season.best_results, season.minimum_games, season.tie_breaks)
    if old and old.records is records and old.scoring == scoring:
        rows = old.rows
    else:
        rows = standings(records, scoring)
    _snapshots.put(season.id, _Snapshot(log, players, records, scoring, rows))
    if records.keys() - members.keys():
        members |= _members(club_id)
    return [(members[row.who], row) for row in rows]


def _updated(
    old: _Snapshot, season: Season, log: Log, players: dict[str, UUID]
) -> dict[str, Record] | None:
    """Its records with the changed results reloaded, or None if all have to be."""
    if (changed := changed_results(old.log, log)) is None:
        return None
    if players != old.players:
        changed |= _results_of_changed_members(old, season, players)
    if len(changed) > MOST_RELOADED:
        return None
    if not changed:
        return old.records
    games = counted_finishes(season, changed)
    # A transaction that committed meanwhile would show in these results, and not in the others.
    if read_log(season.league_id) != log:
        return None
    return with_games(old.records, games, without=changed)


def _results_of_changed_members(
    old: _Snapshot, season: Season, players: dict[str, UUID]
) -> set[int]:
    """The results in which a member who came, went or got another player was, or is now."""
    differences = old.players.items() ^ players.items()
    seated = season.results.filter(game__seats__player__in={player for _, player in differences})
    earlier = [old.records[member].games for member, _ in differences if member in old.records]
    return set(seated.values_list("id", flat=True)).union(*earlier)


def _members(club_id: UUID) -> dict[str, Member]:
    members = Membership.objects.filter(club=club_id).order_by()
    rows = members.values_list(
        id_as_text("id"), "id", "player", "name", "folded_name", "player__bot_account"
    )
    return {row[0]: Member(*row[1:]) for row in rows}
