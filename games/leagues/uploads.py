"""Importing a file into a league: each game goes to the season that covers its date."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from itertools import groupby
from typing import Any, Self
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.codes import Code
from games.leagues import notices
from games.leagues.access import Reader
from games.leagues.merging import has_left_with_login
from games.leagues.models import Attendance, League, Result, Season, Upload
from games.leagues.ratings import mark_stale
from games.leagues.seasons import closed_message
from games.records.import_options import PLAYED_ON
from games.records.imports import importer
from games.records.reading import Problem, Progress, ReadGame
from games.records.sheet import MIN_PLAYERS
from games.refusals import Conflict
from games.rules.catalogue import OPTIONS
from games.sentences import Sentence
from players.folding import fold
from players.models import Club, Membership, Player, Role
from players.roster import Roster

KEPT_FOR = timedelta(days=1)


@dataclass(frozen=True)
class IntoLeague:
    """The destination of a file that an organiser sends through the API."""

    league: League
    organiser: Player

    @classmethod
    def open(cls, league_id: UUID, player: Player) -> Self:
        return cls(Reader(player).organised_league(league_id), player)

    @property
    def rules(self) -> dict[str, Any]:
        return rules_for_files(self.league)

    def check(self, outcome: importer.Outcome) -> None:
        check_for_league(outcome, self.league)

    def store(self, outcome: importer.Outcome) -> None:
        with transaction.atomic():
            # Reading a large file takes long enough for the organiser to lose the role.
            Club.objects.lock(self.league.club_id)
            league = Reader(self.organiser).organised_league(self.league.id)
            store_in_league(outcome, league, lambda share: None, self.organiser)


def check_for_league(outcome: importer.Outcome, league: League) -> None:
    _check(outcome, Roster(None, league.club), list(league.seasons.all()))


def store_in_league(
    outcome: importer.Outcome, league: League, progress: Progress, author: Player | None = None
) -> None:
    """All of the new games, with a member for each new name, or nothing after an error."""
    with transaction.atomic():
        roster = Roster.locked(None, league.club)
        seasons = list(league.seasons.order_by("id").select_for_update(no_key=True))
        _check(outcome, roster, seasons)
        importer.store_checked(outcome, roster, progress)
        tables, results, seated = _tables_without_a_result(league), [], []
        for index, game_id in outcome.created.items():
            game = outcome.reading.games[index]
            players = frozenset(seat.player_id for seat in game.sheet.seats)
            seated.append(players)
            table = tables.pop((game.sheet.played_on, players), {})
            results.append(Result(season=season_for(game, seasons), game_id=game_id, **table))
        if Result.objects.bulk_create(results, batch_size=1000):
            mark_stale(league.id)
            by_result = dict(zip((result.id for result in results), seated, strict=True))
            notices.results_imported(league.club, by_result, author)


def rules_for_files(league: League) -> dict[str, Any]:
    """The league's rules without its hand sizes, because a file gives its own.

    They stay where the middle round or the deck follows from them: a game that stopped early
    shows neither. The preset stays too, because it sets much else.
    """
    rules = league.rules
    if rules.get("middle_no_trump") or rules.get("strip_deck"):
        return dict(rules)
    sizes = {option.name for option in OPTIONS if option.sets_hand_sizes} - {"preset"}
    return {name: value for name, value in rules.items() if name not in sizes}


def _tables_without_a_result(league: League) -> dict[Any, dict[str, Any]]:
    """Keyed by date and players, so that a game can be matched to the table that played it."""
    entered = Result.objects.filter(night=OuterRef("night"), table=OuterRef("table"), voided=False)
    waiting = Attendance.objects.filter(~Exists(entered), night__season__league=league)
    rows = waiting.order_by("night", "table").values_list(
        "night", "table", "night__held_on", "member__player"
    )
    return {
        (day, frozenset(row[3] for row in seated)): {"night_id": night, "table": table}
        for (night, table, day), seated in groupby(rows, lambda row: row[:3])
    }


def season_for(game: ReadGame, seasons: Iterable[Season]) -> Season | None:
    return next((season for season in seasons if season.covers(game.sheet.played_on)), None)


def _check(outcome: importer.Outcome, roster: Roster, seasons: list[Season]) -> None:
    importer.check_against_stored(outcome, roster)
    left = Membership.objects.filter(club=roster.club, role=Role.FORMER).select_related("player")
    gone = {member.folded_name for member in left if has_left_with_login(member)}
    outcome.reading.problems += [
        game.problem("error", code, message)
        for game in outcome.new_games().values()
        for code, message in _faults(game, seasons, gone)
    ]
    newcomers = {
        fold(seat.name)
        for game in outcome.new_games().values()
        for number, seat in enumerate(game.sheet.seats)
        if number not in game.bots and roster.find(seat.name) is None
    }
    try:
        assert roster.club is not None
        roster.club.require_room_for(len(newcomers))
    except Conflict as full:
        outcome.reading.problems.append(Problem("error", full.code, full.sentence))


def _faults(
    game: ReadGame, seasons: list[Season], gone: set[str]
) -> Iterator[tuple[Code, Sentence]]:
    season, day = season_for(game, seasons), game.sheet.played_on
    if day is None:
        message = Sentence(
            "A league's game needs a date. Write it in, or give one with the option %(option)s.",
            option=PLAYED_ON.term,
        )
        yield Code.NO_DATE, message
    elif season is None:
        message = Sentence(
            "The league has no season on %(date)s. Add one that covers it.", date=day
        )
        yield Code.OUTSIDE_SEASON, message
    elif season.closed:
        yield Code.SEASON_CLOSED, closed_message(season)
    for name in (seat.name for seat in game.sheet.seats if fold(seat.name) in gone):
        message = Sentence(
            "%(name)s has left with their login. Invite them, or write another name.", name=name
        )
        yield Code.LEFT_CLUB, message
    if len(game.sheet.seats) - len(game.bots) < MIN_PLAYERS:
        message = Sentence("A game counts only with %(least)s people in it.", least=MIN_PLAYERS)
        yield Code.TOO_FEW_PLAYERS, message


def forget_old_uploads() -> None:
    Upload.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
