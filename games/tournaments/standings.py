"""A tournament's standings as JSON. They hold totals, and nothing of a single round."""

from typing import Annotated, Any, TypeAlias, TypedDict
from uuid import UUID

from django.db.models import Count, F, OuterRef, QuerySet, Subquery, Window
from django.db.models.functions import Coalesce, Rank

from games.models import ENTRANT_SEAT, Entry, Seat, Tournament
from games.records.accuracy import AccuracyJSON, accuracy_of_seats
from games.shapes import known
from games.tournaments.access import is_revealed
from players.bot_label import BotAccountJSON
from players.models import Player

MOST_ROWS = 1000
MOST_PLAYING = 20

EntryStatus: TypeAlias = Annotated[str, known(Entry.Status.values)]


class EntrantJSON(TypedDict):
    player_id: UUID
    name: str
    bot_account: BotAccountJSON
    total: int
    rank: Annotated[int, "Equal totals share one. People and bot accounts are ranked apart."]
    finished: Annotated[bool, "Otherwise each round not finished has scored the least possible."]
    game_id: Annotated[UUID | None, "Null while the deals are hidden from the caller."]
    accuracy: Annotated[AccuracyJSON | None, "Null until a finished table has been reviewed."]


class ParJSON(TypedDict):
    """What the `strong` bot scored in the entrants' seat."""

    total: int
    game_id: Annotated[UUID | None, "Null while the deals are hidden from the caller."]


class PlayingEntrantJSON(TypedDict):
    player_id: UUID
    name: str
    bot_account: BotAccountJSON


class TournamentStandingsJSON(TypedDict):
    final: Annotated[bool, "The tournament has closed."]
    count: Annotated[int, "The people with a result, also beyond `limit`."]
    standings: Annotated[list[EntrantJSON], "The people whose table has ended, best first."]
    bot_accounts: Annotated[list[EntrantJSON], "Likewise, under the same `limit` and `offset`."]
    playing: Annotated[
        list[PlayingEntrantJSON], f"The first {MOST_PLAYING} whose table has not ended."
    ]
    me: Annotated[EntrantJSON | None, "The caller's own line, wherever it stands."]
    par: Annotated[ParJSON | None, "Null until it has been played, soon after the first entry."]


def results(*, bot_account: Any) -> QuerySet[Entry]:
    """The entries that are ranked together."""
    return Entry.objects.filter(total__isnull=False, player__bot_account=bot_account)


def describe_standings(
    tournament: Tournament, viewer: Player | None, *, limit: int = MOST_ROWS, offset: int = 0
) -> TournamentStandingsJSON:
    revealed = is_revealed(tournament, viewer)
    lines = slice(offset, offset + limit)
    own = (
        _field(tournament, viewer.bot_account).filter(player=viewer)
        if viewer
        else Entry.objects.none()
    )
    par = tournament.entries.filter(player=None, total__isnull=False).first()
    return {
        "final": tournament.closed_at is not None,
        "count": _field(tournament, False).count(),
        "standings": _page(_field(tournament, False), lines, revealed),
        "bot_accounts": _page(_field(tournament, True), lines, revealed),
        "playing": _still_playing(tournament),
        "me": next(iter(_describe(with_rank(own), revealed)), None),
        "par": {"total": par.total or 0, "game_id": par.game_id if revealed else None}
        if par
        else None,
    }


def describe_leaders(tournament: Tournament, count: int, *, revealed: bool) -> list[EntrantJSON]:
    return _page(_field(tournament, False), slice(count), revealed)


def _field(tournament: Tournament, bot_account: bool) -> QuerySet[Entry]:
    return results(bot_account=bot_account).filter(tournament=tournament)


def _page(field: QuerySet[Entry], lines: slice, revealed: bool) -> list[EntrantJSON]:
    ranked = field.annotate(rank=Window(Rank(), order_by="-total"))
    return _describe(ranked.order_by("-total", "id")[lines], revealed)


def _still_playing(tournament: Tournament) -> list[PlayingEntrantJSON]:
    entries = tournament.entries.filter(total=None).exclude(player=None).order_by("id")
    rows: Any = entries.values(
        "player_id", name=F("player__name"), bot_account=F("player__bot_account")
    )
    return list(rows[:MOST_PLAYING])


def with_rank(entries: QuerySet[Entry]) -> QuerySet[Any]:
    """For a few entries. Each one's rank counts those ahead of it."""
    ahead = results(bot_account=OuterRef("player__bot_account")).filter(
        tournament=OuterRef("tournament"), total__gt=OuterRef("total")
    )
    count = ahead.values("tournament").annotate(count=Count("*")).values("count")
    return entries.annotate(rank=Coalesce(Subquery(count), 0) + 1)


def _describe(ranked: QuerySet[Any], revealed: bool) -> list[EntrantJSON]:
    person = ("player", "player__name", "player__bot_account")
    rows = list(ranked.values_list(*person, "total", "rank", "status", "game"))
    seats = Seat.with_hidden.filter(game__in=[row[-1] for row in rows], number=ENTRANT_SEAT)
    accuracies = accuracy_of_seats(seats)
    by_game = {
        game_id: accuracies.get(seat_id) for seat_id, game_id in seats.values_list("id", "game")
    }
    return [
        {
            "player_id": player_id,
            "name": name,
            "bot_account": bot_account,
            "total": total,
            "rank": rank,
            "finished": status == Entry.Status.FINISHED,
            "game_id": game_id if revealed else None,
            "accuracy": by_game.get(game_id),
        }
        for player_id, name, bot_account, total, rank, status, game_id in rows
    ]
