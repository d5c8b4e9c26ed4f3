"""Keeping a league's ratings equal to a replay of its counted games.

A worker computes without a lock. It then stores its work, unless the ledger's revision shows that
another worker stored first. A result that changes meanwhile adds a new `RatingChore`, so the next
pass picks it up.
"""

import logging
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias
from uuid import UUID

from django.db import transaction
from django.db.models import F, QuerySet

from games.broker import send_task
from games.leagues.change_log import log_change, shorten_log
from games.leagues.maths.skill import NEWCOMER, Skill, rate
from games.leagues.models import League, Rating, RatingChange, RatingChore, RatingLedger, Result
from games.leagues.played import Played, played
from games.records.imports.bulk import BulkInsert
from players.steps import short_step

logger = logging.getLogger(__name__)

MOST_IDS = 500
CHANGES_AT_ONCE = 4000
_CHANGE_FIELDS = ("result_id", "member_id", "change", *Skill._fields)
_Change: TypeAlias = tuple[Any, ...]


@dataclass
class _Work:
    skills: dict[UUID, Skill]
    changes: list[_Change]
    outdated: list[int]
    """The ids of stored changes that no longer hold."""
    last_rated: int | None
    replaces_all: bool


def mark_stale(league_id: UUID, result_id: int | None = None) -> None:
    """Call this in the transaction that changes a result. Leave out `result_id` for several.

    Both the ratings and the cached standings depend on it.
    """
    log_change(league_id, result_id)
    RatingChore.objects.create(league_id=league_id, result_id=result_id)
    transaction.on_commit(lambda: send_task("leagues.update_ratings"))


def disown_work_in_progress(league_id: UUID) -> None:
    """Make running workers discard their work, which may rate a member who is being removed."""
    RatingLedger.objects.get_or_create(league_id=league_id)
    RatingLedger.objects.filter(league=league_id).update(revision=F("revision") + 1)


def update_stale_ratings() -> None:
    for league in League.objects.filter(id__in=RatingChore.objects.values("league")):
        try:
            shorten_log(league.id)
            update_ratings(league)
        except Exception:
            logger.exception("league=%s could not be rated", league.id)


def update_ratings(league: League) -> None:
    """Bring the league's ratings up to date. Safe to call at any time, also concurrently."""
    while True:
        ledger, _ = RatingLedger.objects.get_or_create(league=league)
        chores = dict(league.rating_chores.values_list("id", "result"))
        if not chores:
            return
        work = _append(league, ledger, set(chores.values())) or _rebuild(league)
        _store(league, ledger, work, list(chores))


def _append(league: League, ledger: RatingLedger, result_ids: Collection[Any]) -> _Work | None:
    """Rate only these results, if none was rated before and all come after those that were."""
    if None in result_ids or len(result_ids) > MOST_IDS:
        return None
    if RatingChange.objects.filter(result__in=result_ids).exists():
        return None
    games = played(Result.objects.counted().filter(id__in=result_ids), league.club_id)
    last = played(Result.objects.filter(id=ledger.last_rated_id or 0), league.club_id)
    if games and last and games[0].order < last[0].order:
        return None
    members = {member for game in games for member in game.finishes}
    skills = {row.member_id: row.skill for row in league.ratings.filter(member__in=members)}
    changes = list(_replay(games, skills))
    last_rated = games[-1].result_id if games else ledger.last_rated_id
    return _Work(skills, changes, [], last_rated, replaces_all=False)


def _rebuild(league: League) -> _Work:
    games = played(Result.objects.counted().filter(season__league=league), league.club_id)
    rows: Any = RatingChange.objects.filter(result__season__league=league)
    stored = {row[1:]: row[0] for row in rows.values_list("id", *_CHANGE_FIELDS)}
    skills: dict[UUID, Skill] = {}
    # Write only the rows that differ, because on SQLite a long write blocks every move.
    changes = [change for change in _replay(games, skills) if stored.pop(change, None) is None]
    last_rated = games[-1].result_id if games else None
    return _Work(skills, changes, list(stored.values()), last_rated, replaces_all=True)


def _replay(games: Iterable[Played], skills: dict[UUID, Skill]) -> Iterator[_Change]:
    """Yield each game's rating changes, and update `skills` in place."""
    for game in games:
        before = [skills.get(member, NEWCOMER) for member in game.finishes]
        after = rate(before, list(game.finishes.values()))
        for member, old, new in zip(game.finishes, before, after, strict=True):
            skills[member] = new
            yield game.result_id, member, new.rating - old.rating, *new


def _store(league: League, ledger: RatingLedger, work: _Work, chores: list[int]) -> None:
    """Much work is stored in steps. The ratings themselves change in the last one."""
    steps: list[tuple[list[int], list[_Change]]] = [(work.outdated, work.changes)]
    if len(work.outdated) + len(work.changes) > CHANGES_AT_ONCE:
        steps = [(ids, []) for ids in _parts(work.outdated)]
        steps += [([], changes) for changes in _parts(work.changes)]
    for done, (outdated, changes) in enumerate(steps):
        revision = ledger.revision + done
        unchanged_ledger = RatingLedger.objects.filter(league=league, revision=revision)
        with short_step():
            if not unchanged_ledger.update(revision=revision + 1):
                return
            if done == 0 and len(steps) > 1:
                # If the last step never comes, this makes the next worker replay everything.
                chores.append(RatingChore.objects.create(league=league).id)
            _delete(RatingChange.objects.all(), outdated)
            rows = BulkInsert(RatingChange)
            for change in changes:
                rows.add(**dict(zip(_CHANGE_FIELDS, change, strict=True)))
            rows.flush()
            if done == len(steps) - 1:
                _store_ratings(league, work, chores)


def _parts(rows: list[Any]) -> list[list[Any]]:
    return [rows[at : at + CHANGES_AT_ONCE] for at in range(0, len(rows), CHANGES_AT_ONCE)]


def _store_ratings(league: League, work: _Work, chores: list[int]) -> None:
    RatingLedger.objects.filter(league=league).update(last_rated=work.last_rated)
    ratings = league.ratings.all()
    (ratings if work.replaces_all else ratings.filter(member__in=work.skills)).delete()
    Rating.objects.bulk_create(
        Rating(league=league, member_id=member, **skill._asdict())
        for member, skill in work.skills.items()
    )
    _delete(RatingChore.objects.all(), chores)


def _delete(rows: QuerySet[Any], ids: Sequence[int]) -> None:
    for start in range(0, len(ids), MOST_IDS):
        rows.filter(id__in=ids[start : start + MOST_IDS]).delete()
