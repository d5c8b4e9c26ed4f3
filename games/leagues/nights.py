"""A club night: who came, who sits where, and starting its tables online.

A change takes the `version` of the night that its author saw, and is refused if that is outdated.
One that asks for what is already so succeeds, which makes a retry safe.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date
from random import Random
from uuid import UUID, uuid4

from django.db import transaction

from games.codes import Code
from games.leagues.maths.draw import draw_tables, table_sizes
from games.leagues.models import Attendance, Night, Result, Season
from games.leagues.night_state import NightState, is_stale, require_version
from games.leagues.played import played
from games.leagues.results import count_game, require_no_result
from games.leagues.seasons import lock_open_season, require_within
from games.leagues.seating import store_seating
from games.leagues.table_rules import rules_for
from games.models import Game, Kind
from games.online.lobby import open_table
from games.records.sheet import WRITTEN
from games.refusals import Conflict, Missing
from games.rules import MAX_SEATS, MIN_SEATS
from games.sentences import Plural, Sentence
from players.models import Club, Membership, Role

GOOD_SIZES = range(4, 7)
SMALLEST_DRAWN = 3
"""Two sit by themselves only if the organiser puts them there, or no other table is open."""
MAX_TABLE = 1000
_TRIES_FOR_ANOTHER_DRAW = 5
NO_NIGHT = Sentence("There is no such night, or you are not in its club.")


@dataclass
class NightTable:
    number: int
    members: list[Membership]
    result: Result | None

    @property
    def without_login(self) -> list[Membership]:
        return [
            member
            for member in self.members
            if member.player.user_id is None or member.role == Role.FORMER
        ]


def tables_of(night: Night) -> dict[int, NightTable]:
    results = {row.table: row for row in night.results.filter(voided=False).select_related("game")}
    tables: dict[int, NightTable] = {}
    for row in night.attendances.select_related("member__player"):
        table = tables.setdefault(row.table, NightTable(row.table, [], results.get(row.table)))
        table.members.append(row.member)
    return tables


def create_night(
    season: Season,
    day: date,
    members: Sequence[Membership],
    random: Random,
    night_id: UUID | None = None,
) -> Night:
    with transaction.atomic():
        Club.objects.lock(season.league.club_id)
        require_within(lock_open_season(season.id), day)
        night = season.nights.create(id=night_id or uuid4(), held_on=day)
        set_attendance(night, members, random)
        return night


def delete_night(night: Night, version: str | None = None) -> None:
    with _locked_tables(night):
        require_version(night, version)
        if night.results.exists():
            message = Sentence("This night has games, so it cannot be deleted.")
            raise Conflict(Code.HAS_RESULTS, message)
        night.delete()


def set_attendance(
    night: Night, members: Sequence[Membership], random: Random, version: str | None = None
) -> None:
    """Seat whoever has no table. The others stay, as they may be playing on paper already."""
    with _locked_tables(night) as tables:
        wanted, seating = {member.id for member in members}, _seating(tables)
        if wanted == seating.keys():
            return
        require_version(night, version)
        new = wanted - seating.keys()
        if night.season.league.club.memberships.current().filter(id__in=new).count() < len(new):
            raise Conflict(Code.NOT_A_MEMBER, Sentence("Tick only members of this season's club."))
        seating = {member: table for member, table in seating.items() if member in wanted}
        _require_begun_tables_unchanged(tables, seating)
        sizes = Counter(table for table in seating.values() if tables[table].result is None)
        late = [member.id for member in members if member.id not in seating]
        room = sum(max(GOOD_SIZES[-1] - size, 0) for size in sizes.values())
        if sizes and (len(late) < SMALLEST_DRAWN or len(late) <= min(room, GOOD_SIZES[0] - 1)):
            _join_smallest(seating, sizes, late)
            late = []
        # Reseat the players of any table that has become too small.
        shrunk = {
            table
            for table, size in sizes.items()
            if size < min(SMALLEST_DRAWN, len(tables[table].members))
        }
        late += [member for member, table in seating.items() if table in shrunk]
        seating = {member: table for member, table in seating.items() if member not in late}
        sizes = Counter({table: size for table, size in sizes.items() if table not in shrunk})
        if sizes and len(late) < SMALLEST_DRAWN:
            _join_smallest(seating, sizes, late)
        if max(sizes.values(), default=0) > MAX_SEATS:
            seating = _seating(tables, begun_only=True)
        store_seating(night, _draw(night, seating, [member.id for member in members], random))


def _join_smallest(seating: dict[UUID, int], sizes: Counter[int], people: Sequence[UUID]) -> None:
    for member in people:
        seating[member] = min(sizes, key=sizes.__getitem__)
        sizes[seating[member]] += 1


def is_unbalanced(night: Night) -> bool:
    """Whether a table is too small or too large, and drawing again would change that."""
    sizes = sorted(len(table.members) for table in tables_of(night).values() if not table.result)
    return any(size not in GOOD_SIZES for size in sizes) and sizes != sorted(_sizes_for(sum(sizes)))


def change_date(night: Night, day: date, version: str | None = None) -> None:
    with _locked_tables(night):
        if day == night.held_on:
            return
        require_version(night, version)
        night.season.refresh_from_db()
        require_within(night.season, day)
        night.held_on = day
        night.save(update_fields=["held_on"])


def redraw(night: Night, version: str | None = None) -> None:
    """Draw again among those whose table has not begun.

    The version seeds the draw, so a retry finds that its tables are there already.
    """
    with _locked_tables(night) as tables:
        now, people = NightState.of(night), sorted(_seating(tables))
        seen = version or now.version
        random = Random(f"{night.id} {seen}")
        for _ in range(_TRIES_FOR_ANOTHER_DRAW):
            seating = _draw(night, _seating(tables, begun_only=True), people, random)
            seats = sorted(((str(who), at) for who, at in seating.items()), key=lambda s: s[1])
            if (drawn := replace(now, seats=seats)).version != seen:
                break
        if drawn != now:
            require_version(night, version)
            store_seating(night, seating)


def move(night: Night, moves: Mapping[UUID, int], version: str | None = None) -> None:
    with _locked_tables(night) as tables:
        before = _seating(tables)
        moved = {who: to for who, to in moves.items() if before.get(who) != to}
        if moves and not moved:
            return
        require_version(night, version)
        if moved.keys() - before.keys():
            raise Conflict(Code.NOT_A_MEMBER, Sentence("Only those who came can be moved."))
        seating = {who: table for who, table in before.items() if who not in moved} | moved
        _require_begun_tables_unchanged(tables, seating)
        touched = {*moved.values(), *(before[who] for who in moved)}
        for number in sorted(touched & set(seating.values())):
            if not MIN_SEATS <= (size := list(seating.values()).count(number)) <= MAX_SEATS:
                message = Plural(
                    "Table %(table)s would have %(count)s player. "
                    "A table seats %(least)s to %(most)s.",
                    "Table %(table)s would have %(count)s players. "
                    "A table seats %(least)s to %(most)s.",
                    size,
                    table=number,
                    least=MIN_SEATS,
                    most=MAX_SEATS,
                )
                raise Conflict(Code.TABLE_SIZE, message)
        store_seating(night, seating)


def start_online(
    night: Night, number: int, turn_seconds: int, version: str | None = None
) -> Result:
    with _locked_tables(night) as tables:
        league, table = night.season.league, tables.get(number)
        result = table.result if table and is_stale(night, version) else None
        if result and (result.game.kind, result.game.turn_seconds) == (Kind.ONLINE, turn_seconds):
            return result
        require_version(night, version)
        require_no_result(night, number)
        if table is None or len(table.members) < MIN_SEATS:
            message = Sentence("Table %(table)s has too few players. Draw again.", table=number)
            raise Conflict(Code.TABLE_SIZE, message)
        if table.without_login:
            message = Sentence(
                "Table %(table)s cannot play online. No login: %(names)s.",
                table=number,
                names=[member.name for member in table.without_login],
            )
            raise Conflict(Code.NO_LOGIN, message)
        rules = rules_for(league, len(table.members), online=True)
        if rules.scoring == WRITTEN:
            message = Sentence("To play online, the league needs a scoring method.")
            raise Conflict(Code.SCORES_NEEDED, message)
        people = [member.player for member in table.members]
        game = Game(club=league.club, turn_seconds=turn_seconds)
        started = open_table(game, rules, people, host=people[0])
        return count_game(started.game, night.season_id, night, number)


def lock_night(night: Night) -> None:
    """Hold off other changes until the transaction ends, and read the night again."""
    Club.objects.lock(night.season.league.club_id)
    lock_open_season(night.season_id)
    try:
        night.refresh_from_db(fields=["held_on"])
    except Night.DoesNotExist:
        raise Missing(NO_NIGHT) from None


@contextmanager
def _locked_tables(night: Night) -> Iterator[dict[int, NightTable]]:
    with transaction.atomic():
        lock_night(night)
        yield tables_of(night)


def _seating(tables: Mapping[int, NightTable], *, begun_only: bool = False) -> dict[UUID, int]:
    return {
        member.id: number
        for number, table in tables.items()
        if table.result or not begun_only
        for member in table.members
    }


def _require_begun_tables_unchanged(
    tables: Mapping[int, NightTable], seating: Mapping[UUID, int]
) -> None:
    for number, table in tables.items():
        seated = {member for member, at in seating.items() if at == number}
        if table.result and seated != {member.id for member in table.members}:
            message = Sentence(
                "Table %(table)s has a game, so its players stay. Void the game to move them.",
                table=number,
            )
            raise Conflict(Code.TABLE_HAS_RESULT, message)


def _sizes_for(people: int) -> list[int]:
    return table_sizes(people) if people >= MIN_SEATS else []


def _draw(
    night: Night, seating: dict[UUID, int], people: Sequence[UUID], random: Random
) -> dict[UUID, int]:
    """Those of `people` who are not in `seating` get new tables."""
    waiting = [member for member in people if member not in seating]
    if 0 < len(waiting) < MIN_SEATS:
        message = Plural(
            "A table needs %(least)s players, and there is %(count)s to seat.",
            "A table needs %(least)s players, and there are %(count)s to seat.",
            len(waiting),
            least=MIN_SEATS,
        )
        raise Conflict(Code.TABLE_SIZE, message)
    numbers = sorted(set(range(1, len(people) + 1)) - set(seating.values()))
    drawn = draw_tables(waiting, _earlier_tables(night), random) if waiting else []
    for number, table in zip(numbers, drawn, strict=False):
        seating |= dict.fromkeys(table, number)
    return seating


def _earlier_tables(night: Night) -> list[list[UUID]]:
    """The season's games, and the tables of its other nights whose sheets are not in yet."""
    season = night.season
    results = season.results.filter(voided=False)
    drawn: defaultdict[tuple[UUID | None, int | None], list[UUID]] = defaultdict(list)
    for row in Attendance.objects.filter(night__season=season).exclude(night=night):
        drawn[row.night_id, row.table].append(row.member_id)
    games = [list(game.finishes) for game in played(results, season.league.club_id)]
    entered = set(results.values_list("night", "table"))
    return games + [table for key, table in drawn.items() if key not in entered]
