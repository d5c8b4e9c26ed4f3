"""Importing a file into a league: each game goes to the season that covers its date."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from datetime import date
from functools import partial
from itertools import groupby
from typing import Any, Self
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.codes import Code
from games.leagues import notices
from games.leagues.access import Reader
from games.leagues.merging import has_left_with_login
from games.leagues.models import Attendance, League, Result, ResultNotice, Season
from games.leagues.ratings import disown_work_in_progress, mark_stale
from games.leagues.results import people_in
from games.leagues.seasons import closed_message
from games.models import Game, Import, ImportedGame, RememberedName, RememberedReading, Seat, Status
from games.records.import_options import PLAYED_ON
from games.records.imports.bulk import BulkInsert
from games.records.imports.destinations import Destination
from games.records.imports.files import discard_imports
from games.records.imports.memory import Memory
from games.records.imports.outcome import Action, Outcome
from games.records.reading import Problem
from games.records.sheet import MIN_PLAYERS
from games.refusals import Conflict
from games.rules.catalogue import OPTIONS
from games.sentences import Plural, Sentence
from players.locks import lock_rows
from players.models import Batch, Club, Membership, Player, Role
from players.roster import Roster
from players.steps import ROWS_AT_ONCE


class IntoLeague(Destination):
    """Without a sender, it is the command's, and nobody's role is checked."""

    def __init__(
        self, league: League, sender: Player | None = None, *, from_admin: bool = False
    ) -> None:
        super().__init__(sender)
        self.league, self.league_id, self.from_admin = league, league.id, from_admin

    @classmethod
    def open(cls, league_id: UUID, sender: Player, from_admin: bool) -> Self:
        return cls(_league_run_by(sender, league_id, from_admin), sender, from_admin=from_admin)

    @classmethod
    def find(cls, league_id: UUID, sender: Player | None) -> Self | None:
        league = League.objects.select_related("club").filter(id=league_id).first()
        return cls(league, sender) if league else None

    @property
    def memory(self) -> Memory:
        return Memory(league_id=self.league.id)

    @property
    def rules(self) -> dict[str, Any]:
        return rules_for_files(self.league)

    @property
    def _seasons(self) -> list[Season]:
        return list(self.league.seasons.order_by("id"))

    def imports(self) -> QuerySet[Import]:
        return Import.objects.filter(league_id=self.league.id)

    def roster(self) -> Roster:
        return Roster(None, self.league.club)

    @property
    def scope(self) -> str:
        return f"club {self.league.club_id}"

    def lock(self) -> None:
        lock_rows(Club.objects.filter(id=self.league.club_id))
        lock_rows(self.league.seasons.all())

    def require_right(self) -> None:
        if self.sender is not None:
            _league_run_by(self.sender, self.league.id, self.from_admin)

    def version(self) -> object:
        members = Membership.objects.filter(club=self.league.club_id).order_by("id")
        seasons = self.league.seasons.order_by("id")
        return (
            list(members.values_list("id", "player", "name", "role")),
            list(seasons.values_list("id", "starts_on", "ends_on", "closed")),
        )

    def placing(self) -> object:
        return [(season.id, season.starts_on, season.ends_on) for season in self._seasons]

    def locked_games(self, game_ids: Collection[UUID]) -> set[UUID]:
        if not game_ids:
            return set()
        in_open = Result.objects.filter(season__league=self.league, season__closed=False)
        return set(game_ids) - set(in_open.values_list("game", flat=True))

    def check(self, outcome: Outcome) -> None:
        club, seasons, problems = self.league.club, self._seasons, outcome.reading.problems
        left = Membership.objects.filter(club=club, role=Role.FORMER).select_related("player")
        gone = {member.player_id for member in left if has_left_with_login(member)}
        newcomers, lacks_a_date = set(), False
        for at in outcome.indexes_to(Action.ADD, Action.CORRECT):
            outline, day = outcome.outlines[at], outcome.date_to_store(at)
            faults = [*_date_faults(day, seasons), *_player_faults(outcome, at, gone)]
            problems += [outline.problem("error", code, message) for code, message in faults]
            people = map(outcome.cast.__getitem__, outline.names_of_people)
            newcomers |= {person.key for person in people if person.player_id is None}
            lacks_a_date |= day is None
        if lacks_a_date:
            # The reader's warning gives the same advice as the error.
            problems[:] = [p for p in problems if (p.level, p.code) != ("warning", Code.NO_DATE)]
        problems += self._also_in_own_list(outcome)
        try:
            club.require_room_for(len(newcomers))
        except Conflict as full:
            problems.append(Problem("error", full.code, full.sentence))

    def _also_in_own_list(self, outcome: Outcome) -> Iterator[Problem]:
        """A family often imports its spreadsheet before it starts a group."""
        if self.sender is None:
            return
        own = self.sender.owned_games.filter(club=None).exclude(status=Status.CANCELLED)
        keys = set(own.values_list("import_key", flat=True))
        if count := sum(outcome.outlines[at].key in keys for at in outcome.indexes_to(Action.ADD)):
            message = Plural(
                "%(count)s of these games is in your own list too, and would count twice in your "
                "statistics. Undo that import, or add the game to the group as an earlier game.",
                "%(count)s of these games are in your own list too, and would count twice in your "
                "statistics. Undo that import, or add them to the group as earlier games.",
                count,
            )
            yield Problem("warning", Code.IN_OWN_LIST, message)

    def results(self, outcome: Outcome) -> Iterator[BulkInsert]:
        rows, seasons = BulkInsert(Result), self._seasons
        for done, (index, game_id) in enumerate(outcome.created.items(), 1):
            # Without one, the seasons have just changed, and the import will start again.
            if season := _season_on(outcome.outlines[index].played_on, seasons):
                rows.add(season_id=season.id, game_id=game_id)
            if done % (2 * ROWS_AT_ONCE) == 0 or done == len(outcome.created):
                yield rows

    def counting(self, outcome: Outcome, roster: Roster) -> Callable[[], None]:
        """A hidden result gets no table, because it would keep another from being entered."""
        games: dict[Any, UUID] = {}
        for index, game_id in outcome.created.items():
            outline = outcome.outlines[index]
            people = map(outcome.cast.__getitem__, outline.names_of_people)
            players = frozenset(p.player_id or roster.player_named(p.name).id for p in people)
            if not outline.bots:
                games.setdefault((outline.played_on, players), game_id)

        def count() -> None:
            for key, table in _tables_without_a_result(self.league).items():
                if key in games:
                    Result.objects.filter(game=games[key]).update(**table)
            mark_stale(self.league.id)

        return count if outcome.created else lambda: None

    def announce(self, batch: Batch) -> Iterator[Callable[[], None]]:
        members = self.league.club.memberships.filter(player__user__isnull=False)
        seats = Seat.objects.filter(
            game__batch=batch,
            game__result__isnull=False,
            player__in=members.exclude(player=self.sender).values("player"),
        )
        rows = seats.order_by("game__result").values_list("game__result", "player")
        players: dict[int, list[UUID]] = {}
        count = 0
        for result_id, seated in groupby(rows, lambda row: row[0]):
            players[result_id] = [player_id for _, player_id in seated]
            if (count := count + len(players[result_id])) >= ROWS_AT_ONCE:
                yield partial(self._tell, players)
                players, count = {}, 0
        if players:
            yield partial(self._tell, players)

    def _tell(self, players: dict[int, list[UUID]]) -> None:
        told = ResultNotice.objects.filter(result=OuterRef("id"))
        untold = Result.objects.filter(~Exists(told), id__in=players).order_by("id")
        by_result = {each: players[each] for each in untold.values_list("id", flat=True)}
        notices.results_imported(self.league.club, by_result, self.sender)

    def move(self, game: Game, day: date | None) -> None:
        """To the season of the new date, and to the table that waits for it there, if any."""
        result, seasons = Result.objects.select_related("season").get(game=game), self._seasons
        if result.season.closed:
            raise Conflict(Code.SEASON_CLOSED, closed_message(result.season))
        if day == game.played_on:
            return
        for code, message in _date_faults(day, seasons):
            raise Conflict(code, message)
        waiting = _tables_without_a_result(self.league).get((day, frozenset(people_in(game))), {})
        place = {"night_id": None, "table": None} | waiting
        Result.objects.filter(id=result.id).update(season=_season_on(day, seasons), **place)

    def withdraw(self, batch: Batch) -> None:
        versions = ImportedGame.objects.filter(batch=batch, effect=ImportedGame.Effect.CORRECTED)
        for season in self.league.seasons.filter(closed=True):
            if season.results.filter(
                Q(game__batch=batch) | Q(game__in=versions.values("game"))
            ).exists():
                raise Conflict(Code.SEASON_CLOSED, closed_message(season))
        at_tables = Result.objects.filter(night__season__league=self.league, game__batch=batch)
        at_tables.update(night=None, table=None)
        self.recount()

    def recount(self) -> None:
        disown_work_in_progress(self.league.id)
        mark_stale(self.league.id)

    def release(self, game_ids: Sequence[UUID]) -> None:
        Result.with_hidden.filter(game__in=game_ids).only("id").delete()

    def unused(self, players: QuerySet[Player]) -> QuerySet[Player]:
        members = Membership.objects.filter(player__in=players)
        needed = members.filter(
            ~Q(club=self.league.club_id)
            | Q(attendances__isnull=False)
            | Q(invitations__isnull=False)
            | Q(id__in=self.league.club.merges.values("member_id"))
        )
        return players.exclude(id__in=needed.values("player"))


def _league_run_by(sender: Player, league_id: UUID, from_admin: bool) -> League:
    user = sender.user
    if from_admin and user is not None and user.is_superuser and user.is_active:
        return Reader(sender, sees_all=True).league(league_id)
    return Reader(sender).organised_league(league_id)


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


def _season_on(day: date | None, seasons: Iterable[Season]) -> Season | None:
    return next((season for season in seasons if season.covers(day)), None)


def _date_faults(day: date | None, seasons: list[Season]) -> Iterator[tuple[Code, Sentence]]:
    season = _season_on(day, seasons)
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


def _player_faults(
    outcome: Outcome, index: int, gone: set[UUID]
) -> Iterator[tuple[Code, Sentence]]:
    names, verdict = outcome.outlines[index].names_of_people, outcome.verdicts[index]
    is_correction = verdict.action == Action.CORRECT
    seated = verdict.stored.result if verdict.stored and is_correction else {}
    people = [outcome.cast[name] for name in names]
    for person in people:
        if person.player_id in gone and person.key not in seated:
            message = Sentence(
                "%(name)s has left with their login. Invite them, or write another name.",
                name=person.name,
            )
            yield Code.LEFT_CLUB, message
    if len(people) < MIN_PLAYERS:
        message = Sentence("A game counts only with %(least)s people in it.", least=MIN_PLAYERS)
        yield Code.TOO_FEW_PLAYERS, message


def forget_league(instance: League, **_: Any) -> None:
    """Receives `post_delete`. These rows have no foreign key, because games know no leagues."""
    for model in (RememberedName, RememberedReading):
        model.objects.filter(league_id=instance.id).delete()
    discard_imports(Import.objects.filter(league_id=instance.id))
