"""A player's statistics, from finished games that are not voided."""

from datetime import date
from typing import Annotated, Any, TypedDict
from uuid import UUID

from django.db.models import Avg, Count, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from games.models import Bid, Game, Kind, MadeBy, Seat, Status
from games.records.accuracy_history import AccuracyHistoryJSON, accuracy_history
from games.records.sheet import Flag
from players.bot_label import BotAccountJSON
from players.models import Club, Player

_PLACE = Coalesce("earned_place", "place")
_TRICKS_KNOWN = Q(value__isnull=False, tricks_won__isnull=False)
_BID_COUNTS = {
    "rounds": Count("id"),
    "exact": Count("id", filter=Q(made=True)),
    "with_tricks": Count("id", filter=_TRICKS_KNOWN),
    "overbid": Count("id", filter=Q(value__gt=F("tricks_won"))),
    "underbid": Count("id", filter=Q(value__lt=F("tricks_won"))),
    "zero": Count("id", filter=Q(value=0)),
    "zero_made": Count("id", filter=Q(value=0, made=True)),
}


class PlayerNameJSON(TypedDict):
    id: UUID
    name: str
    bot_account: BotAccountJSON


class ExactnessJSON(TypedDict):
    rounds: Annotated[int, "In which it is known whether the player made their own bid."]
    exact_bids: int
    exact_rate: Annotated[float | None, "From 0 to 1; null without rounds."]


class HandSizeExactnessJSON(ExactnessJSON):
    cards: int


class BiddingJSON(ExactnessJSON):
    by_hand_size: list[HandSizeExactnessJSON]
    rounds_with_tricks: Annotated[int, "What the next four are counted over."]
    overbids: Annotated[int, "Rounds with fewer tricks than bid."]
    overbid_rate: float | None
    underbids: Annotated[int, "Rounds with more tricks than bid."]
    underbid_rate: float | None
    zero_bids: int
    zero_bids_made: int


class HeadToHeadJSON(TypedDict):
    player_id: UUID
    name: str
    bot_account: BotAccountJSON
    games: int
    ahead: Annotated[int, "How often the player finished ahead of this opponent."]
    behind: int
    tied: int


class PlayerFiguresJSON(BiddingJSON):
    player: PlayerNameJSON
    games: int
    wins: Annotated[int, "First places, shared ones too. A forfeited seat ranks last."]
    average_place: float | None


class StatisticsJSON(PlayerFiguresJSON):
    head_to_head: list[HeadToHeadJSON]
    accuracy: AccuracyHistoryJSON


def describe_player(player: Player) -> PlayerNameJSON:
    return {"id": player.id, "name": player.name, "bot_account": player.bot_account}


def _visible_to(viewer: Player) -> Q:
    # A public paper game is only for those who were given its id.
    public = Q(game__public=True, game__kind=Kind.ONLINE)
    return public | Q(game__in=Game.objects.of(viewer)) | Q(game__club__in=Club.objects.of(viewer))


def is_known_to(player: Player, viewer: Player) -> bool:
    """A player without a login is visible to their keeper, and through a shared club or game."""
    if player.user_id is not None or player.keeper_id == viewer.id:
        return True
    shared_clubs = player.memberships.filter(club__in=Club.objects.of(viewer))
    return shared_clubs.exists() or player.seats.filter(_visible_to(viewer)).exists()


def counted_seats(
    player: Player,
    viewer: Player,
    *,
    played_from: date | None = None,
    played_to: date | None = None,
    kind: str | None = None,
) -> QuerySet[Seat]:
    """In the games that `viewer` may see, which for the player themselves is all."""
    filters = {"played_on__gte": played_from, "played_on__lte": played_to, "kind": kind}
    seats = player.seats.filter(
        game__status=Status.FINISHED,
        game__voided=False,
        # A tournament's sheet of totals repeats the game that the player had in it.
        game__result__counting=None,
        **{f"game__{name}": value for name, value in filters.items() if value is not None},
    )
    if viewer != player:
        seats = seats.filter(_visible_to(viewer))
    return seats


def player_statistics(
    player: Player,
    viewer: Player,
    *,
    played_from: date | None = None,
    played_to: date | None = None,
    kind: str | None = None,
) -> StatisticsJSON:
    seats = counted_seats(player, viewer, played_from=played_from, played_to=played_to, kind=kind)
    results = seats.annotate(rank=_PLACE).aggregate(
        games=Count("id"), wins=Count("id", filter=Q(rank=1)), average_place=Avg("rank")
    )
    return {
        "player": describe_player(player),
        "games": results["games"],
        "wins": results["wins"],
        "average_place": results["average_place"],
        **bidding_statistics(seats),
        "head_to_head": _head_to_head(player, seats),
        "accuracy": accuracy_history(seats),
    }


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def bidding_statistics(seats: QuerySet[Seat]) -> BiddingJSON:
    """Only bids that the player chose, in rounds that can have happened, of known outcome."""
    rows: Any = (
        Bid.objects.filter(
            seat__in=seats, made_by=MadeBy.PLAYER, made__isnull=False, round__finished=True
        )
        .exclude(round__flags__icontains=Flag.IMPOSSIBLE)
        .values(cards=F("round__cards"))
        .annotate(**_BID_COUNTS)
        .order_by("cards")
    )
    total = {name: sum(row[name] for row in rows) for name in _BID_COUNTS}
    return {
        **_exactness(total),
        "by_hand_size": [
            {"cards": row["cards"], **_exactness(row)} for row in rows if row["cards"]
        ],
        "rounds_with_tricks": total["with_tricks"],
        "overbids": total["overbid"],
        "overbid_rate": _share(total["overbid"], total["with_tricks"]),
        "underbids": total["underbid"],
        "underbid_rate": _share(total["underbid"], total["with_tricks"]),
        "zero_bids": total["zero"],
        "zero_bids_made": total["zero_made"],
    }


def _exactness(counts: dict[str, int]) -> ExactnessJSON:
    rounds, exact = counts["rounds"], counts["exact"]
    return {"rounds": rounds, "exact_bids": exact, "exact_rate": _share(exact, rounds)}


def _head_to_head(player: Player, seats: QuerySet[Seat]) -> list[HeadToHeadJSON]:
    own_place = Subquery(player.seats.filter(game=OuterRef("game")).order_by().values(rank=_PLACE))
    rows: Any = (
        Seat.objects.filter(game__in=seats.values("game"), player__isnull=False)
        .exclude(player=player)
        .alias(rank=_PLACE)
        .values("player_id", name=F("player__name"), bot_account=F("player__bot_account"))
        .annotate(
            games=Count("id"),
            ahead=Count("id", filter=Q(rank__gt=own_place)),
            behind=Count("id", filter=Q(rank__lt=own_place)),
            tied=Count("id", filter=Q(rank=own_place)),
        )
        .order_by("-games", "name")
    )
    return list(rows)
